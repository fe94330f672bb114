/* How a step looks in any list of steps. */
#pragma once

#include "analysis/review/game-index.h"
#include "app/replay/list-row.h"

void st_step_row_fill(StGameIndex *index, guint number, StRowContent *content);
