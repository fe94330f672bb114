#include "base/arrays.h"
#include "player/options.h"
#include "player/prospects.h"

static StRallyOdds
work_out_odds(const StSetting *setting, const StRoutine *rally)
{
  StRallyOdds odds = {0};

  if (st_routine_unmet(rally, st_setting_facts(setting)))
    return odds;

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(setting, rally);
  StVictim victim = st_victim(setting, rally, ST_WHO_UNIT);

  for (guint i = 0; i < outcomes->n; i++) {
    const double *values = st_outcome_values(outcomes, i);
    StCounter after = victim.state;

    st_routine_change_counter(rally, values, ST_WHO_UNIT, &after);
    odds.harm += outcomes->chances[i] * st_outcome_harm(&victim, values);
    if (victim.state.status == ST_ROUTED && after.status < ST_ROUTED)
      odds.ends_rout += outcomes->chances[i];
    if (victim.state.status == ST_PINNED && after.status == ST_FRESH)
      odds.ends_pinning += outcomes->chances[i];
  }
  return odds;
}

/* The unit's key stands for all that the rally reads but of its place and the battle. */
static StRallyOdds
find_odds(const StSituation *situation, const StRoutine *rally, const StTroop *unit)
{
  StCase c = {.battle = situation->battle};
  StSetting setting = st_troops_setting(&c, unit, NULL);
  guint64 key = st_troop_key(unit);
  StRallyOdds odds;

  for (ST_POINTERS(const StFact, fact, rally->facts))
    if (!st_fact_is_of_party(fact) || fact->kind >= ST_FACT_COVER)
      key = st_key_with_number(key, st_setting_read(fact, &setting));
  if (!st_memo_find(&situation->analysis->rallies, key, &odds, sizeof odds)) {
    odds = work_out_odds(&setting, rally);
    st_memo_keep(&situation->analysis->rallies, key, &odds, sizeof odds);
  }
  return odds;
}

/* The odds stand through a turn, until the unit acts or changes or a leader comes or goes. */
static guint64
circumstances_of(const StSituation *situation, const StTroop *unit)
{
  const StTurnRecord *done = &st_battle_counter_record(situation->battle, unit->counter)->turn;
  guint64 key = st_key_with_point(st_troop_key(unit), unit->place.at);

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *leader = situation->units.items[i];

    if (leader->type->leader &&
        st_distance(leader->place.at, unit->place.at) <= situation->leader_range)
      key = st_key_with(key, 4 * i + leader->state.status);
  }
  return st_key_with(key, (guint64)situation->battle->turn << 32 | (guint32)done->attacks);
}

static double
rally_gain(const StSituation *situation, const StRoutine *rally, StTroop *unit)
{
  guint64 circumstances = circumstances_of(situation, unit);

  if (unit->rallies_in != circumstances)
    unit->rally = find_odds(situation, rally, unit);
  unit->rallies_in = circumstances;

  /* Once it is no longer routed it holds its objective again, and once fresh it can go on. */
  double held = unit->objective >= 0 ? situation->stakes[unit->objective].points : 0;

  return unit->rally.ends_rout * held / (1 + situation->turns_left) +
         unit->rally.ends_pinning * unit->assignment.per_move - unit->rally.harm * unit->worth;
}

void
st_options_add_rallies(StOptions *options)
{
  const StSituation *situation = options->situation;
  const StRoutine *rally = st_ruleset_routine(situation->battle->rules, ST_ROUTINE_RALLY);

  for (guint i = 0; rally && i < situation->units.n; i++) {
    StTroop *unit = situation->units.items[i];

    if ((unit->damage > 0 || unit->tracks_key != 0) &&
        !st_battle_counter_record(situation->battle, unit->counter)->turn.rallied)
      st_options_add(options, (StOption){ST_TRAIT_RECOVERS, rally_gain(situation, rally, unit),
                                         .actor = unit->counter});
  }
}
