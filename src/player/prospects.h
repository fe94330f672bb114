/* What one troop may expect of an attack on another, wherever the two might stand. Gains and losses
 * are in victory points. */
#pragma once

#include "player/situation.h"

enum {
  ST_RANGE_STEPS = 12 /* of a unit's reach, where a procedure reads the range */
};

/* Stands for all that a procedure can read of the troop, but for its place. */
guint64 st_troop_key(const StTroop *troop);
/* Brings the troop's keys up to date with its state. */
void st_troop_rekey(const StSituation *situation, StTroop *troop);

/* What a chart tells apart, beside the two troops. */
typedef struct {
  int cover, own_cover, rating, moved; /* each under 256 */
  int height;                          /* from -2 to 2 */
  int range;                           /* in steps */
} StCircumstances;

/* For st_shot_expected(). */
StExpectation st_shot_work_out(const StSituation *situation, const StTroop *firer,
                               const StTroop *target, gboolean rough, const StRangeBand *band,
                               StCircumstances circumstances, guint64 key);

static inline StCircumstances
st_circumstances(const StChart *chart, const StTroop *unit, const StWaypoint *from,
                 const StWaypoint *to)
{
  StCircumstances circumstances = {.cover = MIN(to->cover, G_MAXUINT8)};

  if (chart->reads_own_cover)
    circumstances.own_cover = MIN(from->cover, 99);
  if (chart->reads_moved)
    circumstances.moved = from != &unit->place;
  if (chart->reads_height) {
    double rise =
        from->level - to->level + st_rise_that_counts(from->relief - to->relief, chart->least_rise);

    circumstances.height = rise > 0;
    if (!chart->only_high_ground)
      circumstances.height += (rise > 10) - (rise < 0) - (rise < -10);
  }
  return circumstances;
}

static inline guint64
st_circumstances_key(guint64 parties, StCircumstances circumstances)
{
  guint64 bits =
      (guint)(circumstances.cover | circumstances.own_cover << 8 | circumstances.rating << 16) |
      (guint64)circumstances.moved << 24 | (guint64)(circumstances.height + 2) << 32 |
      (guint64)circumstances.range << 40;

  return st_key_with(parties, bits);
}

/* For the two below. */
G_ALWAYS_INLINE static inline StExpectation
st_shot_look_up(const StSituation *situation, const StTroop *firer, const StWaypoint *from,
                const StTroop *target, const StWaypoint *to, double distance, gboolean rough)
{
  const StChart *chart = &situation->analysis->charts[ST_ROUTINE_FIRE];
  const StRangeBand *band = st_arms_at(&firer->arms, distance);

  if (!band || firer->state.status >= ST_ROUTED)
    return (StExpectation){0};

  StCircumstances circumstances = st_circumstances(chart, firer, from, to);

  circumstances.rating = (guint8)firer->direction;
  if (chart->reads_range && distance > 0)
    circumstances.range = (int)(distance * (ST_RANGE_STEPS - 1e-6) / firer->arms.range);

  guint64 key = st_circumstances_key(
      band->key[!!target->type->armoured] + firer->keys.exact[ST_ROUTINE_FIRE][ST_WHO_UNIT] +
          (rough ? target->keys.rough : target->keys.exact)[ST_ROUTINE_FIRE][ST_WHO_TARGET],
      circumstances);
  const StExpectation *known = st_chart_find(chart, key);

  return known ? *known
               : st_shot_work_out(situation, firer, target, rough, band, circumstances, key);
}

/* Of a shot between those places; all 0 if there is no such shot. */
static inline StExpectation
st_shot_expected(const StSituation *situation, const StTroop *firer, const StWaypoint *from,
                 const StTroop *target, const StWaypoint *to, double distance)
{
  return st_shot_look_up(situation, firer, from, target, to, distance, FALSE);
}

/* About what such a shot is expected to cost the target's side. It is for shots that are only
 * imagined, which are too many to be charted for every point of the target's suppression. */
static inline double
st_shot_loss(const StSituation *situation, const StTroop *firer, const StWaypoint *from,
             const StTroop *target, const StWaypoint *to, double distance)
{
  return st_shot_look_up(situation, firer, from, target, to, distance, TRUE).harm * target->worth *
         target->real;
}

/* What the attacker may expect to gain by a melee, less what it may lose. */
double st_melee_gain(const StSituation *situation, const StTroop *attacker,
                     const StTroop *defender);
/* About the same, for one that is only imagined. */
double st_melee_prospect(const StSituation *situation, const StTroop *attacker,
                         const StTroop *defender);
double st_spotting_chance(const StSituation *situation, const StTroop *unit, const StTroop *flag,
                          double distance);
/* What a round of fire for effect that covers the target is expected to cost its side. */
double st_shell_loss(const StSituation *situation, const StType *gun, const StTroop *target,
                     gboolean later_turn);

/* The two as they stand, with every fact that the side knows. `c` has only its battle. `target` may
 * be NULL. */
StSetting st_troops_setting(const StCase *c, const StTroop *unit, const StTroop *target);
