/* What a playtest measures in each game. */
#pragma once

#include <glib.h>

/* An order is something that a side has a counter do in its own turn: not a reaction. */
typedef enum {
  /* Of the whole game. */
  ST_MEASURE_DRAWS,
  ST_MEASURE_TURNS,
  ST_MEASURE_GAME_ORDERS,
  ST_MEASURE_HANDOVERS, /* orders that follow one by another side */

  /* Of each side. */
  ST_MEASURE_WINS,
  ST_MEASURE_POINTS,
  ST_MEASURE_OBJECTIVES,
  ST_MEASURE_LOSSES,
  ST_MEASURE_LOST_TO_FIRE,
  ST_MEASURE_LOST_TO_ARTILLERY,
  ST_MEASURE_LOST_TO_MELEE,
  ST_MEASURE_LOST_TO_SNIPERS,
  ST_MEASURE_SHELLED_BY_OWN, /* attacks on its units by its own shells */
  ST_MEASURE_PINNED,         /* the share of its units on the table, over all that anyone does */
  ST_MEASURE_ROUTED,
  ST_MEASURE_ROUTS,
  ST_MEASURE_RECOVERIES, /* rallies that left a pinned or routed unit fresh */
  ST_MEASURE_ORDERS,
  ST_MEASURE_REACTIONS,
  ST_MEASURE_LONGEST_WAIT, /* the most enemy orders in a row */
  ST_MEASURE_LONGEST_IDLE, /* the same, but a reaction ends the wait too */
  ST_N_MEASURES
} StMeasure;

enum {
  ST_WHOLE_GAME = -1 /* in place of a side's index */
};

/* "lost-to-fire"; stable, for scripts. */
const char *st_measure_id(StMeasure measure);
/* "Units lost to fire"; translated. */
const char *st_measure_name(StMeasure measure);
/* Whether it runs from 0 to 1, and is best shown in per cent. */
gboolean st_measure_is_share(StMeasure measure);

/* A game's values lie in one array: those of the whole game, then each other measure by side. */
guint st_measure_count(guint n_sides);

static inline guint
st_measure_slot(StMeasure measure, int side, guint n_sides)
{
  return measure < ST_MEASURE_WINS
             ? measure
             : ST_MEASURE_WINS + (measure - ST_MEASURE_WINS) * n_sides + (guint)side;
}
