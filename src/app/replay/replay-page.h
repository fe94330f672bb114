/* The page that replays a game. */
#pragma once

#include "analysis/referee.h"
#include "app/shell/page.h"

#define ST_TYPE_REPLAY_PAGE (st_replay_page_get_type())
G_DECLARE_FINAL_TYPE(StReplayPage, st_replay_page, ST, REPLAY_PAGE, StPage)

/* Takes all three. `findings` is NULL for a game that the referee cannot judge. */
StPage *st_replay_page_new(StDocument *document, StProblems *problems, StFindings *findings);
