/* The actions that a rules file adds, valued by their odds alone. */
#include "rules/own-actions.h"
#include "base/arrays.h"
#include "player/options.h"
#include "player/prospects.h"

/* What it is worth to see under a flag, to lay a marker near the enemy, and to lift one of his. */
static const double knowledge = 0.6, laying = 0.12, lifting = 0.35;

typedef struct {
  StOptions *options;
  const StSituation *situation;
  StCase c;
  const StRoutine *action;
  const StTroop *unit;
} Choice;

static const StTroop *
nearest_opponent(const StSituation *situation, const StTroop *troop)
{
  StTroops others = troop->counter->side == situation->side ? situation->enemies : situation->units;
  const StTroop *nearest = NULL;

  for (guint i = 0; i < others.n; i++)
    if (!nearest || st_distance(others.items[i]->place.at, troop->place.at) <
                        st_distance(nearest->place.at, troop->place.at))
      nearest = others.items[i];
  return nearest;
}

/* What a track's new value changes in a shot by the troop, or at it, to the troop's own good. */
static double
gain_in_shot(const Choice *choice, const StTroop *troop, const StTroop *opponent, StWho who,
             StGiven track)
{
  const StRoutine *fire = choice->situation->analysis->charts[ST_ROUTINE_FIRE].routine;
  const StTroop *firer = who == ST_WHO_UNIT ? troop : opponent;
  const StTroop *target = who == ST_WHO_UNIT ? opponent : troop;
  StSetting setting = st_troops_setting(&choice->c, firer, target);
  g_autofree char *id =
      g_strconcat(who == ST_WHO_UNIT ? "unit" : "target", strchr(track.id, '.'), NULL);
  double before = st_expect(&setting, fire).harm;
  double distance = st_distance(firer->place.at, target->place.at);

  track.who = who;
  track.id = g_intern_string(id);
  setting.given = &track;
  setting.n_given = 1;
  return (st_expect(&setting, fire).harm - before) * target->worth * (who == ST_WHO_UNIT ? 1 : -1) *
         (distance <= firer->arms.range + firer->move ? 1.5 : 0.2);
}

static double
gain_from_tracks(const Choice *choice, const StSetting *setting, const double *values,
                 const StTroop *troop, StWho who)
{
  double gain = 0;

  for (guint i = 0; i < choice->action->effects->len; i++) {
    const StEffect *effect = &g_array_index(choice->action->effects, StEffect, i);

    if (effect->who != who || !effect->fact || effect->fact->kind != ST_FACT_TRACK ||
        values[i] == st_setting_read(effect->fact, setting))
      continue;

    const StTroop *opponent = nearest_opponent(choice->situation, troop);

    for (StWho part = ST_WHO_UNIT; opponent && part <= ST_WHO_TARGET; part++)
      gain += gain_in_shot(choice, troop, opponent, part, st_given(effect->fact, values[i]));
  }
  return gain;
}

static double
gain_on(const Choice *choice, const StSetting *setting, const double *values, const StTroop *troop,
        StWho who)
{
  StVictim victim = st_victim(setting, choice->action, who);
  double good = gain_from_tracks(choice, setting, values, troop, who) -
                st_outcome_harm(&victim, values) * troop->worth;

  if (troop->counter->side == choice->situation->side)
    return good;
  return -good * troop->real + (st_situation_is_flag(choice->situation, troop->counter) &&
                                        st_setting_touches(setting, choice->action, values, who)
                                    ? knowledge
                                    : 0);
}

static const StPlacedMarker *
marker_at(const Choice *choice, const StStatement *about, StPoint at)
{
  const StBattle *battle = choice->c.battle;
  double reach = ST_IS(about, st_remove_statement) ? st_battle_metres(battle, about->radius) : 0;

  ST_EACH_MARKER(placed, battle->position)
    if (placed->marker->type == about->subject &&
        st_marker_is_near(placed->marker, battle->scale, at, reach))
      return placed;
  return NULL;
}

static double
gain_from_markers(const Choice *choice, const double *values, StPoint aim)
{
  const StTroop *enemy = nearest_opponent(choice->situation, choice->unit);
  double gain = 0;

  for (guint i = 0; i < choice->action->effects->len; i++) {
    const StEffect *effect = &g_array_index(choice->action->effects, StEffect, i);
    StPoint at = effect->who == ST_WHO_UNIT ? choice->unit->place.at : aim;

    if (!effect->statement || values[i] == 0)
      continue;

    const StPlacedMarker *there = marker_at(choice, effect->statement, at);

    if (effect->kind == ST_EFFECT_REMOVE)
      gain += there && there->side != choice->situation->side ? lifting : 0;
    else if (!there && enemy && st_distance(enemy->place.at, at) <= enemy->arms.range + enemy->move)
      gain += laying;
  }
  return gain;
}

/* `whole` counts what happens to the unit and to markers too. */
static double
expected_gain(const Choice *choice, const StTroop *target, StPoint aim, gboolean whole)
{
  StSetting setting = st_troops_setting(&choice->c, choice->unit, target);
  StGiven range = {ST_FACT_RANGE, ST_WHO_UNIT, st_distance(choice->unit->place.at, aim), NULL};
  double gain = 0;

  setting.given = &range;
  setting.n_given = 1;
  if (whole && st_routine_unmet(choice->action, st_setting_facts(&setting)))
    return -INFINITY;

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&setting, choice->action);

  for (guint i = 0; i < outcomes->n; i++) {
    const double *values = st_outcome_values(outcomes, i);

    if (target)
      gain += outcomes->chances[i] * gain_on(choice, &setting, values, target, ST_WHO_TARGET);
    if (whole)
      gain += outcomes->chances[i] * (gain_on(choice, &setting, values, choice->unit, ST_WHO_UNIT) +
                                      gain_from_markers(choice, values, aim));
  }
  return gain;
}

static void
add(const Choice *choice, const StTroop *target, StPoint aim, double gain)
{
  const StProcedure *source = choice->action->source;

  st_options_add(choice->options, (StOption){.does = ST_TRAIT_OWN_ACTION,
                                             .gain = gain / MAX(source->cost, 1),
                                             .actor = choice->unit->counter,
                                             .target = target ? target->counter : NULL,
                                             .at = aim,
                                             .action = source->id});
}

static void
add_at_troops(const Choice *choice, StTroops troops)
{
  double range = st_action_range(choice->c.battle, choice->action);

  for (guint i = 0; i < troops.n; i++) {
    const StTroop *target = troops.items[i];

    if (target != choice->unit && st_distance(choice->unit->place.at, target->place.at) <= range &&
        (!choice->action->source->sight ||
         st_situation_sees(choice->situation, choice->unit, target)))
      add(choice, target, ST_NOWHERE, expected_gain(choice, target, target->place.at, TRUE));
  }
}

static void
add_at_point(const Choice *choice, StPoint aim)
{
  const StTroops sides[] = {choice->situation->enemies, choice->situation->units};
  StLength area = choice->action->source->area;

  if (st_distance(choice->unit->place.at, aim) > st_action_range(choice->c.battle, choice->action))
    return;

  double gain = expected_gain(choice, NULL, aim, TRUE);

  for (guint side = 0; !isnan(area.amount) && side < G_N_ELEMENTS(sides); side++)
    for (guint i = 0; i < sides[side].n; i++)
      if (sides[side].items[i] != choice->unit &&
          st_distance(sides[side].items[i]->place.at, aim) <=
              st_battle_metres(choice->c.battle, area))
        gain += expected_gain(choice, sides[side].items[i], aim, FALSE);
  add(choice, NULL, st_point_round(aim), gain);
}

/* On the way to the nearest enemy, on each enemy, and on each marker. */
static void
add_at_points(const Choice *choice)
{
  const StTroop *enemy = nearest_opponent(choice->situation, choice->unit);
  StPoint own = choice->unit->place.at;

  if (enemy) {
    double share = st_action_range(choice->c.battle, choice->action) * 0.9 /
                   fmax(st_distance(own, enemy->place.at), 1);

    add_at_point(choice, st_point_between(own, enemy->place.at, fmin(share, 0.5)));
  }
  for (guint i = 0; enemy && i < choice->situation->enemies.n; i++)
    add_at_point(choice, choice->situation->enemies.items[i]->place.at);
  ST_EACH_MARKER(placed, choice->c.battle->position)
    add_at_point(choice, st_marker_centre(placed->marker));
}

static gboolean
may_take(const Choice *choice)
{
  const StCounter *unit = choice->unit->counter;
  StCountsAs counts_as = choice->action->source->counts_as;

  return unit->status != ST_ROUTED &&
         (!choice->options->active || unit == choice->options->active) &&
         st_sequence_may_order(choice->c.battle, unit) &&
         st_action_uses_left(choice->c.battle, unit, choice->action) > 0 &&
         (counts_as != ST_COUNTS_AS_ATTACK || st_options_attacks_left(choice->options, unit) > 0) &&
         st_unit_has_action(choice->c.battle, unit, choice->action);
}

void
st_options_add_own_actions(StOptions *options)
{
  const StSituation *situation = options->situation;

  for (ST_POINTERS(const StRoutine, action,
                   st_ruleset_program(situation->battle->rules)->actions)) {
    for (guint i = 0; i < situation->units.n; i++) {
      Choice choice = {
          options, situation, {.battle = situation->battle}, action, situation->units.items[i]};
      StAimKind aim = action->source->aim;

      if (!may_take(&choice))
        continue;
      if (aim == ST_AIM_NONE)
        add(&choice, NULL, ST_NOWHERE, expected_gain(&choice, NULL, choice.unit->place.at, TRUE));
      else if (aim == ST_AIM_POINT)
        add_at_points(&choice);
      else
        add_at_troops(&choice, aim == ST_AIM_ENEMY ? situation->enemies : situation->units);
    }
  }
}
