/* What the lab's form calls the parts of a designer's own rules, their lines and their fields. */
#pragma once

#include "procedures/wording.h"
#include "words/rule-words.h"

/* Of a kind of part or of line. */
const char *st_part_kind_name(const StElement *kind);

const char *st_part_title(gconstpointer part);
/* When a part comes into play, in sentences. */
const char *st_part_use(StWording *wording, gconstpointer part);

typedef struct {
  const StField *field;
  const char *label, *hint; /* translated; the hint stands in an empty field, and may be NULL */
  gboolean is_rare;
} StFormField;

/* The fields of a kind, in the order to show them. FALSE past the last. */
gboolean st_form_field(const StElement *kind, guint index, StFormField *found);

/* A problem with the node, without the words of a file. `field`, which may be NULL, gets the one
 * that is to blame, or NULL. */
char *st_problem_dup_for_form(const StProblem *problem, const StField **field);
