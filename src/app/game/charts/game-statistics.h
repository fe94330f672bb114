/* Keeps the statistics of a session's view. They are counted in idle moments, and only while they
 * are wanted. It emits "changed" when they are dropped, and when they are complete. */
#pragma once

#include "review/statistics.h"
#include "session/game-session.h"

#define ST_TYPE_GAME_STATISTICS (st_game_statistics_get_type())
G_DECLARE_FINAL_TYPE(StGameStatistics, st_game_statistics, ST, GAME_STATISTICS, GObject)

/* Adds a reference to the session. */
StGameStatistics *st_game_statistics_new(StGameSession *session);
StGameSession *st_game_statistics_get_session(StGameStatistics *self);

/* FALSE for a game with validation errors. */
gboolean st_game_statistics_are_possible(StGameStatistics *self);
/* Borrowed until "changed". NULL while a long game is being counted, which this sets going. */
const StStatistics *st_game_statistics_want(StGameStatistics *self);
