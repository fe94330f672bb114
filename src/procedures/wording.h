/* Procedures in the words of a rulebook, for the quick reference and the lab. The rules may have
 * mistakes, which are worded as they stand. */
#pragma once

#include "procedures/program.h"

/* Start it as `{.rules = …}`. All text that it gives is translated, and lasts until it is cleared.
 */
typedef struct {
  const StRuleset *rules;
  const char *(*distance)(gpointer data, StLength length); /* NULL leaves lengths as written */
  gpointer data;

  /*< private >*/
  GPtrArray *kept;
} StWording;

void st_wording_clear(StWording *wording);

/* "Fire", or "Standard melee". */
const char *st_procedure_title(const StProcedure *procedure);
/* The line before `place`, in its procedure, that gives that id its value; or NULL. */
const StStatement *st_line_defining(gconstpointer place, const char *id);

/* Whole sentences. */

/* What stands before a line in bold: "2. To hit:", "Cover:", "#MC:" or nothing. */
const char *st_word_lead(StWording *wording, const StStatement *line);
/* What a line does, without its own name, modifiers and results; for a result, all its lines. NULL
 * if it can never apply under these rules. */
const char *st_word_line(StWording *wording, const StStatement *line);
/* Who takes an action or a check and when, or what a track, status, trait or constant is. It is
 * empty for most plain procedures. */
const char *st_word_entry(StWording *wording, gconstpointer entry);

/* Parts of sentences, for an expression that stands in `place`. */

const char *st_word_amount(StWording *wording, gconstpointer place, const char *expression);
/* It can follow "if". It is "" if that is always so under these rules, and NULL if never. */
const char *st_word_condition(StWording *wording, gconstpointer place, const char *expression);
/* "the target’s cover" */
const char *st_word_fact(StWording *wording, const StFact *fact);
/* "the target is pinned" */
const char *st_word_fact_holds(StWording *wording, const StFact *fact, gboolean holds);
const char *st_word_length(StWording *wording, StLength length);
/* What a status may forbid: "moving", or an action's name. */
const char *st_word_deed(const StWording *wording, const char *id);
/* The name of a type or terrain in that domain, which may be NULL; or else the id. */
const char *st_word_id(const StWording *wording, const StElement *domain, const char *id);

/* Keeps a text of the caller's own. */
const char *st_phrase(StWording *wording, const char *format, ...) G_GNUC_PRINTF(2, 3);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StWording, st_wording_clear)
