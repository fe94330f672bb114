/* The computer player proper. It weighs every order that it might give in victory points, and gives
 * the best while that is worth what it costs. docs/playtests.md describes how it plays. */
#pragma once

#include "player/situation.h"

/* A legal order, or NULL to pass the chance up. `others` gets at most so many of the next best, for
 * the caller to own. */
StStep *st_tactician_choose_among(StSituation *situation, const StDue *due, GPtrArray *others,
                                  guint most);

static inline StStep *
st_tactician_choose(StSituation *situation, const StDue *due)
{
  return st_tactician_choose_among(situation, due, NULL, 0);
}
