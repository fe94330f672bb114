/* Reading the text of a designer's table. */
#pragma once

#include "model/ruleset.h"

/* Its headings or cells, which blanks divide. NULL gives none. */
GStrv st_table_dup_words(const char *text);

/* The code that covers it whatever its number: "#MC" for "2MC", and "#" for "-3". */
char *st_table_dup_pattern(const char *text);

/* What a cell says. */
typedef struct {
  double amount;             /* the number in it, or 0 */
  const StStatement *result; /* or NULL */
  gboolean known;            /* it is a plain number or "-", or has a result */
} StTableCell;

/* The lookup's results come before the table's. `lookup` may be NULL. */
StTableCell st_table_read_cell(const StRuleTable *table, const StStatement *lookup,
                               const char *text);

/* Appends the rules' own sections, <effect-table> and <spotting>, to `parent` as tables of those
 * ids, without results. */
void st_tables_add_built_in(StNode *parent, const StRuleset *rules);
