/* What a player expects of an attack, from the exact odds of the rules' procedures. Harm is a share
 * of a unit's worth: 1 eliminates it. */
#pragma once

#include "base/memo.h"
#include "rules/setting.h"

#include <stdatomic.h>

enum {
  ST_MAX_RANGE_BANDS = 5,
  ST_CHART_BITS = 16,
  ST_CHART_SEARCH = 16, /* entries, from a key's own; if all are in use, it is not kept */
  ST_CHART_SIZE = (1 << ST_CHART_BITS) + ST_CHART_SEARCH
};

typedef struct {
  float harm;     /* to the target */
  float own_harm; /* to the unit itself */
  float chance;   /* that it does anything to the target */
} StExpectation;

/* What a rally may do for a unit. */
typedef struct {
  double harm;      /* under 0, if it does any good */
  double ends_rout; /* chances */
  double ends_pinning;
} StRallyOdds;

typedef struct {
  _Atomic guint64 key; /* 0 while it is free, and 1 while it is being filled */
  StExpectation expected;
} StChartEntry;

/* One procedure's expectations, each worked out when it is first wanted. Threads may share it. */
typedef struct {
  const StRoutine *routine; /* NULL if the rules have none */
  gboolean reads_arms, reads_range, reads_height, reads_own_cover, reads_moved;
  gboolean reads_facing;
  gboolean reads_more; /* facts of the ground or the battle that a chart does not tell apart */
  gboolean only_high_ground; /* all that it asks of the height is whether it is over 0 */
  gboolean cover_helps, leaders_help;
  double least_rise;
  StChartEntry *entries;
} StChart;

void st_chart_init(StChart *chart, const StRuleset *rules, StRoutineRole role);
void st_chart_clear(StChart *chart);

/* `key` stands for all that the procedure reads. NULL until it has been kept. */
static inline const StExpectation *
st_chart_find(const StChart *chart, guint64 key)
{
  const StChartEntry *entry = chart->entries + (key >> (64 - ST_CHART_BITS));

  for (guint i = 0; i < ST_CHART_SEARCH; i++, entry++) {
    guint64 found = atomic_load_explicit(&entry->key, memory_order_acquire);

    if (found == (key | 2))
      return &entry->expected;
    if (found == 0)
      break;
  }
  return NULL;
}

void st_chart_keep(const StChart *chart, guint64 key, StExpectation expected);

/* Of one troop, for each chart: as the unit, and as the target. */
typedef guint64 StChartKeys[ST_N_ROUTINE_ROLES][2];

typedef struct {
  StChartKeys rough, exact; /* the first for attacks that are only imagined */
} StTroopKeys;

/* Stands for the facts of one party that the routine reads, but for those of its place. */
guint64 st_party_key(const StSetting *setting, const StRoutine *routine, StWho who);

/* How much of its worth a unit has lost to its present state. `type` may be NULL. */
double st_damage(const StCounter *unit, const StType *type);

/* One party to a routine, as it is before the dice. It borrows the setting. */
typedef struct {
  const StSetting *setting;
  const StRoutine *routine;
  StWho who;
  StCounter state;
  double quality, full_figures, damage;
} StVictim;

StVictim st_victim(const StSetting *setting, const StRoutine *routine, StWho who);
/* What one outcome adds to its damage, or takes from it. */
double st_outcome_harm(const StVictim *victim, const double *values);
/* All 0 if the routine is NULL or would be refused. */
StExpectation st_expect(const StSetting *setting, const StRoutine *routine);

/* The best that a unit can do up to a range. The arrays are by whether the target is armoured. */
typedef struct {
  double range;
  guint64 key[2]; /* stands for its firepower and the like */
  StId weapon[2]; /* to name in the order, or NULL */
} StRangeBand;

typedef struct {
  StRangeBand bands[ST_MAX_RANGE_BANDS]; /* the shortest first */
  guint n;
  double range;
} StArms;

/* Of the setting's unit. */
StArms st_arms_of(const StSetting *setting, const StChart *fire);

/* NULL beyond its range. */
static inline const StRangeBand *
st_arms_at(const StArms *arms, double distance)
{
  for (guint i = 0; i < arms->n; i++)
    if (distance <= arms->bands[i].range)
      return &arms->bands[i];
  return NULL;
}
