/* A game that the computer has played under the rules, for a very long time. */
#pragma once

#include "model/document.h"

#define LONG_GAME_STEPS 100000

StDocument *long_game_new(void);
