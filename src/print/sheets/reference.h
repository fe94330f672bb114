/* The sections of the quick reference. Every figure in them comes from the sheet's rules. */
#pragma once

#include "print/sheets/sheet.h"
#include "rules/rulebook.h"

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
void st_write_hidden_rules(StFlow *flow, const StSheet *sheet);
void st_write_morale_rules(StFlow *flow, const StSheet *sheet);
void st_write_ground_rules(StFlow *flow, const StSheet *sheet);

/* reference-combat.c */
void st_write_fire_rules(StFlow *flow, const StSheet *sheet);
void st_write_artillery_rules(StFlow *flow, const StSheet *sheet);
void st_write_close_rules(StFlow *flow, const StSheet *sheet);
