/* The texts of the table that shows a plan before it is applied. */
#pragma once

#include "import/forces/plan.h"

enum {
  ST_FORCES_PREVIEW_CHANGE = ST_FORCES_Y + 1, /* whether it is new or updated */
  ST_FORCES_PREVIEW_COLUMNS
};

/* For each of the plan's counters, its cells in the order of StForcesColumn with tabs between. */
char **st_forces_plan_dup_preview(const StForcesPlan *plan, const StRuleset *rules);

/* A column's heading and its first few different cells, so that the user can tell what it holds. */
char *st_spreadsheet_dup_sample(const StSpreadsheet *sheet, guint source);
