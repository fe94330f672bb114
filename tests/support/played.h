/* Whole games, played by the computer. */
#pragma once

#include "model/position.h"
#include "support/table.h"

/* A file of tests/support. */
StDocument *played_scenario(const char *name);
/* The one that has something for every mechanism. */
StDocument *played_rich_scenario(void);

/* It fails the test unless the game ends. `reached` may be NULL. */
StDocument *played_game(const StDocument *scenario, StRuleset *rules, guint64 seed,
                        StPosition **reached);
/* With seed 1. It fails the test if the referee finds anything. */
StDocument *played_setup(const Setup *setup);
