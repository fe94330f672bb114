/* A game's steps as sentences, with search and filters. It emits "opened" when the user activates
 * a step. */
#pragma once

#include "session/game-session.h"

#include <adwaita.h>

#define ST_TYPE_STEP_LIST (st_step_list_get_type())
G_DECLARE_FINAL_TYPE(StStepList, st_step_list, ST, STEP_LIST, AdwBin)

void st_step_list_attach(StStepList *self, StGameSession *session);
void st_step_list_focus_search(StStepList *self);
void st_step_list_focus_rows(StStepList *self);
