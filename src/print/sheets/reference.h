/* The sections of the quick reference. Every figure in them comes from the sheet's rules. */
#pragma once

#include "print/sheets/sheet.h"
#include "procedures/wording.h"
#include "rules/rulebook.h"

/* The quick reference while it is written. */
typedef struct {
  StFlow *flow;
  const StSheet *sheet;
  StWording wording;
  GHashTable *written; /* the procedures and tables that it has already */
} StReference;

/* One rule: a paragraph that starts with `lead` in bold. */
void st_write_rule(StFlow *flow, const char *lead, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The rules and tables that a mechanism has for it. */
void st_write_from_rulebook(StFlow *flow, const StSheet *sheet, void (*explain)(StRulebook *book));
/* "2 left", "1 right" or "none". */
const char *st_name_shift(const StSheet *sheet, int shift);
/* A row for each band of a section: its span, and its value in `format`. */
void st_write_bands(StFlow *flow, const StSheet *sheet, gconstpointer section,
                    const StElement *element, const StColumn columns[2], const char *format);

/* reference-play.c */
void st_write_sequence_rules(StFlow *flow, const StSheet *sheet);
void st_write_hidden_rules(StReference *r);
void st_write_morale_rules(StReference *r);
void st_write_ground_rules(StFlow *flow, const StSheet *sheet);

/* reference-combat.c */
void st_write_fire_rules(StReference *r);
void st_write_artillery_rules(StReference *r);
void st_write_close_rules(StReference *r);

/* reference-procedures.c */
StReference st_reference_begin(StFlow *flow, const StSheet *sheet);
void st_reference_clear(StReference *reference);
/* The procedure that does that job, if any does, with the procedures and tables that it uses. */
void st_write_role(StReference *r, StRoutineRole role);
/* Actions, checks, tracks, statuses, and whatever else has not been written yet. */
void st_write_own_rules(StReference *r);

/* reference-standard.c. FALSE if it is not one that has words of its own. */
gboolean st_write_standard_procedure(StReference *r, const StProcedure *procedure);
/* The effect table or the spotting bands. */
void st_write_standard_table(StReference *r, const StStatement *lookup);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StReference, st_reference_clear)
