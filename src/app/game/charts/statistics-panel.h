/* The Charts and Luck sections of a game's page. They follow its cursor and its view. */
#pragma once

#include "app/game/replay-page.h"

void st_statistics_add_sections(StReplayPage *page, StGameSession *session);
