#include "player/options.h"
#include "player/prospects.h"

static double
rally_gain(const StSituation *situation, const StRoutine *rally, const StTroop *unit)
{
  StCase c = {.battle = situation->battle};
  StSetting setting = st_troops_setting(&c, unit, NULL);
  double gain = 0;

  if (st_routine_unmet(rally, st_setting_facts(&setting)))
    return 0;

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&setting, rally);

  for (guint i = 0; i < outcomes->n; i++) {
    const double *values = st_outcome_values(outcomes, i);
    StStatus after = st_setting_state_after(&setting, rally, values, ST_WHO_UNIT).status;
    double good = -st_outcome_harm(&setting, rally, values, ST_WHO_UNIT) * unit->worth;

    /* Once it is no longer routed it holds its objective again, and once fresh it can go on. */
    if (unit->objective >= 0 && unit->state.status == ST_ROUTED && after < ST_ROUTED)
      good += situation->stakes[unit->objective].points / (1 + situation->turns_left);
    if (unit->state.status == ST_PINNED && after == ST_FRESH)
      good += unit->assignment.per_move;
    gain += outcomes->chances[i] * good;
  }
  return gain;
}

void
st_options_add_rallies(StOptions *options)
{
  const StSituation *situation = options->situation;
  const StRoutine *rally = st_ruleset_routine(situation->battle->rules, ST_ROUTINE_RALLY);

  for (guint i = 0; rally && i < situation->units.n; i++) {
    const StTroop *unit = situation->units.items[i];

    if ((unit->damage > 0 || unit->tracks_key != 0) &&
        !st_battle_counter_record(situation->battle, unit->counter)->turn.rallied)
      st_options_add(options, (StOption){&st_rally_step, rally_gain(situation, rally, unit),
                                         .actor = unit->counter});
  }
}
