/* Changes to the lie of the land. */
#pragma once

#include "edit/history.h"
#include "model/relief.h"

/* Within a step of the history. It copies `heights`; NULL makes the map flat. */
void st_edit_set_heights(StHistory *history, StMap *map, const StHeights *heights);
