#include "player/options.h"
#include "rules/morale.h"

static double
rally_gain(const StSituation *situation, const StTroop *unit)
{
  const StRuleset *rules = situation->battle->rules;
  const StCounter *leader = st_best_leader(&(StCase){.battle = situation->battle}, unit->counter);
  double gain = 0;

  for (int face = 1; face <= ST_D6; face++) {
    StTypedDice die = st_typed_dice(&face, 1);
    StCounter after = *unit->counter;

    st_morale_rally(rules, &after, leader ? st_counter_unit(leader) : NULL, &die.dice);
    gain += (unit->damage - st_damage(rules, &after)) * unit->worth;
    /* Once it is no longer routed it holds its objective again, and once fresh it can go on. */
    if (unit->objective >= 0 && unit->state.status == ST_ROUTED && after.status != ST_ROUTED)
      gain += situation->stakes[unit->objective].points / (1 + situation->turns_left);
    if (unit->state.status == ST_PINNED && after.status == ST_FRESH)
      gain += unit->assignment.per_move;
  }
  return gain / ST_D6;
}

void
st_options_add_rallies(StOptions *options)
{
  const StSituation *situation = options->situation;

  for (guint i = 0; situation->battle->rules->mechanisms->morale == ST_MORALE_SUPPRESSION &&
                    i < situation->units.n;
       i++) {
    const StTroop *unit = situation->units.items[i];

    if ((unit->state.suppression > 0 || unit->state.status != ST_FRESH) &&
        !st_battle_counter_record(situation->battle, unit->counter)->turn.rallied)
      st_options_add(
          options, (StOption){&st_rally_step, rally_gain(situation, unit), .actor = unit->counter});
  }
}
