/* Taking a designer's table into the rules: its cells, what its codes do, and a rule that reads it.
 */
#pragma once

#include "base/csv.h"
#include "lab/rule-parts.h"

/* A new table. NULL if the cells are none, in which case the edit is spoilt. */
StRuleTable *st_table_import(StPartEdit *edit, const StCsv *csv, const char *name, GError **error);

typedef struct {
  char *code;     /* "#MC" */
  char *examples; /* "1MC, 2MC" */
} StOpenCode;

/* Of StOpenCode: the codes of which nothing says yet what they do. Those that differ only in their
 * number are one. */
GArray *st_table_dup_open_codes(const StRuleTable *table);
/* What codes commonly do, as named results. Those with the code "#" need a number in the cell. */
const StRuleTable *st_usual_meanings(void);
/* Adds a result. With no meaning it has no lines yet. */
StStatement *st_table_explain(StRuleTable *table, const char *code, const StStatement *meaning);

/* Makes fire or melee one roll on the table, in place of whatever it was. The dice and what picks
 * the column are guessed from the headings. */
StProcedure *st_table_use(StPartEdit *edit, const StRuleTable *table, StRoutineRole role);
