/* Whole games, played by the computer. */
#pragma once

#include "model/position.h"
#include "support/fixture.h"

/* A file of tests/support. */
StDocument *played_scenario(const char *name);
/* The one that has something for every mechanism. */
StDocument *played_rich_scenario(void);

/* It fails the test unless the game ends. `reached` may be NULL. */
StDocument *played_game(const StDocument *scenario, StRuleset *rules, guint64 seed,
                        StPosition **reached);
