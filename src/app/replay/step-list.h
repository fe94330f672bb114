/* A game's steps as sentences, with a mark on each that the referee disputes. Rows are made only as
 * they scroll into sight. It emits "step-chosen" with the step's number. */
#pragma once

#include "analysis/referee.h"

#include <adwaita.h>

#define ST_TYPE_STEP_LIST (st_step_list_get_type())
G_DECLARE_FINAL_TYPE(StStepList, st_step_list, ST, STEP_LIST, AdwBin)

/* Borrows both until the next call. `findings` may be NULL. */
void st_step_list_set_game(StStepList *self, const StDocument *game, const StFindings *findings);
/* Selects the step and scrolls to it, without emitting. */
void st_step_list_show_step(StStepList *self, guint step);
