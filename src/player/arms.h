/* What a player expects of fire and melee. Harm is a share of a unit's worth: 1 eliminates it. */
#pragma once

#include "model/position.h"
#include "model/ruleset.h"

enum {
  ST_MAX_RANGE_BANDS = 5
};

/* The results of an attack, by column. Fire that is rolled to hit has a column for each number of
 * faces that hit, and no shifts. */
typedef struct {
  const StRuleset *rules;
  gboolean to_hit;
  int n_columns, n_rolls;
  int *cells; /* column by column */
} StFireChart;

/* The best that a unit can do up to a range. The arrays are by whether the target is armoured. */
typedef struct {
  double range;
  int column[2];  /* -1 if it can do nothing */
  StId weapon[2]; /* to name in the order, or NULL */
} StRangeBand;

typedef struct {
  StRangeBand bands[ST_MAX_RANGE_BANDS]; /* the shortest first */
  guint n;
  double range;
} StArms;

/* Borrows the rules. */
void st_fire_chart_init(StFireChart *chart, const StRuleset *rules, gboolean to_hit);
void st_fire_chart_clear(StFireChart *chart);

/* How much of its worth a unit has lost to its present state. */
double st_damage(const StRuleset *rules, const StCounter *unit);
/* What one attack may be expected to add to that. */
double st_fire_chart_harm(const StFireChart *chart, int column, const StCounter *unit);
/* The chance that it does anything. */
double st_fire_chart_chance(const StFireChart *chart, int column);

/* `unit` has the weapons and figures, and may be NULL. */
StArms st_arms_of(const StRuleset *rules, double metres_per_cm, const StType *type,
                  const StCounter *unit);

/* NULL beyond its range. */
static inline const StRangeBand *
st_arms_at(const StArms *arms, double distance)
{
  for (guint i = 0; i < arms->n; i++)
    if (distance <= arms->bands[i].range)
      return &arms->bands[i];
  return NULL;
}

/* The chance that a melee ends with `victim` destroyed by `victor`, whatever becomes of that. */
double st_melee_kill_chance(const StType *victor, const StType *victim);
