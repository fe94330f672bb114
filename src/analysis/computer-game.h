/* One whole game, computer against computer. Each player is handed only its own side's view. */
#pragma once

#include "model/document.h"
#include "model/position.h"

/* Returns the game, which embeds the scenario and the rules; they must be free of errors of sense.
 * The same seed gives the same game. `*reached`, if asked for, gets the engine's last position. */
StDocument *st_computer_game_play(const StScenario *scenario, StRuleset *rules, guint64 seed,
                                  StPosition **reached, GError **error);
