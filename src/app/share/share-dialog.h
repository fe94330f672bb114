/* Asks what to pass on and for whom, then writes it: a game's report, a turn's picture or its
 * tables, or a side's copy of a game or scenario. */
#pragma once

#include "app/page/page.h"

void st_share_dialog_show(StPage *page);
