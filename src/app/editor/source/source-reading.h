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
  const char *path; /* interned */
} StSourceReading;

/* Takes the text. Files that it names are relative to `path`, which may be NULL. */
StSourceReading *st_source_reading_new_for_text(char *text, const char *path);
/* Copies the document's tree. Running it gives it its text. */
StSourceReading *st_source_reading_new_for_document(const StDocument *document);
void st_source_reading_free(StSourceReading *reading);

/* Once. */
void st_source_reading_run(StSourceReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSourceReading, st_source_reading_free)
