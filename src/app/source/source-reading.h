/* The slow part of keeping the source text: writing a scenario out, and parsing text. A reading
 * shares nothing with the window, so any thread may work on it. */
#pragma once

#include "base/problems.h"
#include "model/document.h"

/* It owns every member. All but `text` are empty until it has been run. */
typedef struct {
  char *text;
  StDocument *parsed; /* NULL, with the reasons in `problems`, unless it can be edited */
  StProblems *problems;

  /*< private >*/
  StNode *unwritten;
} StSourceReading;

/* Takes the text. */
StSourceReading *st_source_reading_new_for_text(char *text);
/* Copies the file node. Running it gives it its text. */
StSourceReading *st_source_reading_new_for_file(const StNode *file);
void st_source_reading_free(StSourceReading *reading);

/* Once. */
void st_source_reading_run(StSourceReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSourceReading, st_source_reading_free)
