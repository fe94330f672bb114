/* Keeps the statistics of a session's view. They are counted in idle moments, and only while they
 * are wanted. It emits "changed" when they are dropped, and when they are complete. */
#pragma once

#include "app/game/game-session.h"
#include "review/statistics.h"

#define ST_TYPE_GAME_FIGURES (st_game_figures_get_type())
G_DECLARE_FINAL_TYPE(StGameFigures, st_game_figures, ST, GAME_FIGURES, GObject)

/* Adds a reference to the session. */
StGameFigures *st_game_figures_new(StGameSession *session);
StGameSession *st_game_figures_get_session(StGameFigures *self);

/* FALSE for a game with validation errors. */
gboolean st_game_figures_are_possible(StGameFigures *self);
/* Borrowed until "changed". NULL while a long game is being counted, which this sets going. */
const StStatistics *st_game_figures_want(StGameFigures *self);
