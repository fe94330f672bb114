/* The computer player proper. It weighs every order that it might give in victory points, and gives
 * the best while that is worth what it costs. docs/playtests.md describes how it plays. */
#pragma once

#include "player/situation.h"

/* A legal order, or NULL to pass the chance up. */
StStep *st_tactician_choose(StSituation *situation, const StDue *due);
