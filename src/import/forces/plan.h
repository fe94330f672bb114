/* What importing a sheet would do to a scenario. The preview shows it, and then it is applied. */
#pragma once

#include "edit/history.h"
#include "import/forces/spreadsheet.h"
#include "model/ruleset.h"
#include "model/scenario.h"

/* A text of the type or side column or of a heading row, and what it was taken for. */
typedef struct {
  char *text; /* "" for rows that give none */
  guint n_rows;
  StId id; /* NULL for an unknown type; of a heading, one of st_forces_heading_kinds */
  gboolean is_guess;
} StForcesMatch;

typedef struct {
  StScenario *scenario; /* the target's sides as they will be, on a bare table */
  GPtrArray
      *counters; /* the units and fakes that the rows add or update, by row; each knows its line */
  GPtrArray *types, *sides, *headings; /* of StForcesMatch, as they first occur */
  StProblems *problems;                /* with an error, it cannot be applied */

  gboolean needs_columns; /* the error is in which columns are read */
  guint n_sightings;      /* the enemy's rows of a side's export, which are left out */

  /*< private >*/
  GHashTable *added, *met, *changed; /* sets of nodes; the last two of those counters */
} StForcesPlan;

/* It keeps none of the three. With no scenario to go `into`, it plans for a new one, whose table
 * is large enough for every place. */
StForcesPlan *st_forces_plan_new(const StSpreadsheet *sheet, const StScenario *into,
                                 const StRuleset *rules);
void st_forces_plan_free(StForcesPlan *plan);

/* Whether a node of its scenario comes from the sheet. */
gboolean st_forces_plan_adds(const StForcesPlan *plan, gconstpointer node);
/* Whether it is a counter that the scenario has already, and that the sheet changes. */
gboolean st_forces_plan_changes(const StForcesPlan *plan, gconstpointer node);
/* The first, or NULL. */
const StForcesMatch *st_forces_plan_find_unknown_type(const StForcesPlan *plan);
/* "Americans: 7 units, 2 fakes, 1 updated", a line for each side that has rows. */
char *st_forces_plan_dup_summary(const StForcesPlan *plan);

/* Goes between st_history_begin() and st_history_end(). `into` is as it was when planned. */
void st_forces_plan_apply(const StForcesPlan *plan, StHistory *history, StScenario *into);
/* For a plan without one. It is named after the sheet's file. */
StScenario *st_forces_plan_dup_scenario(const StForcesPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StForcesPlan, st_forces_plan_free)
