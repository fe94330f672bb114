/* A sequential test of whether the sides' shares of wins are within ST_EVEN_GAP of each other. It
 * may be asked after every game: however long that goes on, it calls a scenario even at most one
 * time in 20 if its true gap is wider. */
#pragma once

#include "playtest/playtest.h"

#define ST_EVEN_GAP 0.05

enum {
  ST_USUAL_EVENNESS_GAMES = 12000
};

typedef enum {
  ST_EVENNESS_OPEN, /* it takes more games */
  ST_EVENNESS_SHOWN,
  ST_EVENNESS_UNLIKELY /* to be shown within the limit, which need not mean that it is uneven */
} StEvenness;

/* From the most and the fewest wins of any side. It is not open at `limit` games, which must be
 * chosen before the first. A higher limit shows gaps nearer to ST_EVEN_GAP. */
StEvenness st_evenness(guint most, guint fewest, guint games, guint limit);
StEvenness st_playtest_evenness(const StPlaytest *playtest, guint limit);
/* The greatest share of wins less the smallest, in these games. */
double st_playtest_gap(const StPlaytest *playtest);
