/* How a step looks in any list of steps. */
#pragma once

#include "app/game/list-row.h"
#include "review/game-index.h"

void st_step_row_fill(StGameIndex *index, guint number, StRowContent *content);
