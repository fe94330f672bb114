#include "record/free-orders.h"

#include "base/arrays.h"

gboolean
st_free_verb_suits(const StVerb *verb, const StCounter *counter)
{
  if (!st_counter_in_play(counter))
    return st_verb_has(verb, ST_TRAIT_ARRIVES) && counter->kind == ST_COUNTER_UNIT &&
           !counter->carrier;
  if (st_verb_has(verb, ST_TRAIT_MOVES))
    return !verb->comes_out || counter->hip >= 0;
  return counter->kind == ST_COUNTER_UNIT && verb == verb->kind->action->verbs &&
         st_verb_has(verb,
                     ST_TRAIT_DIRECT_FIRE | ST_TRAIT_MUTUAL | ST_TRAIT_LOOKS | ST_TRAIT_RECOVERS);
}

static StStep *
dup_move(const StIntent *intent, const StBattle *battle, const StCounter *actor, StPoint to)
{
  StStep *move = st_step_new(st_step_kind_with(ST_TRAIT_MOVES));
  gboolean comes_out = intent->verb && intent->verb->comes_out;
  guint n = intent->waypoints.n;

  move->actor = st_counter_id(comes_out ? actor : st_position_top(battle->position, actor));
  move->path = (StPath){g_new(StPoint, n + 1), n + 1};
  for (guint i = 0; i <= n; i++)
    move->path.points[i] = i < n ? intent->waypoints.points[i] : to;
  if (comes_out)
    st_case_reveal_unit(&(StCase){.battle = battle, .step = move}, actor);
  return move;
}

/* Of a verb that completes its own order. No rule works it out, so here it gets its reveals. */
static StStep *
dup_filled(const StIntent *intent, const StBattle *battle, const StCounter *actor, StPoint at)
{
  const StVerb *verb = intent->verb;
  const StCounter *unit = NULL;
  StStep *order = st_step_new(verb->kind);

  while ((unit = st_position_next_under(battle->position, actor, unit)) &&
         !verb->suits(battle, unit))
    continue;
  order->actor = st_counter_id(unit ? unit : actor);
  verb->fill(battle, order, intent->weapon, at);
  if (verb->kind->action->work_out)
    verb->kind->action->work_out(&(StCase){.battle = battle, .order = order, .step = order});
  return order;
}

StStep *
st_free_intent_dup_order(const StIntent *intent, const StBattle *battle, StPointing pointing)
{
  const StCounter *actor = st_battle_find(battle, intent->counter);
  const StCounter *there = st_battle_find(battle, pointing.counter);
  const StCounter *first = st_position_next_under(battle->position, actor, NULL);
  const StCounter *unit = first ? first : actor;
  gboolean at_enemy = there && there->side != actor->side;
  StPoint at = st_point_round(st_point_clamp(there ? there->at : pointing.at,
                                             st_map_bounds(st_scenario_map(battle->scenario))));
  StTrait usual = actor->carrier                              ? ST_TRAIT_MOVES
                  : !st_counter_in_play(actor)                ? ST_TRAIT_ARRIVES
                  : at_enemy && unit->kind == ST_COUNTER_UNIT ? ST_TRAIT_DIRECT_FIRE
                                                              : ST_TRAIT_MOVES;
  const StStepKind *kind = intent->verb ? intent->verb->kind : st_step_kind_with(usual);

  if (intent->verb && intent->verb->fill)
    return dup_filled(intent, battle, actor, at);
  if (kind->traits & ST_TRAIT_MOVES)
    return dup_move(intent, battle, actor, at);
  if (unit->kind != ST_COUNTER_UNIT || (ST_KIND_FIELD(kind, target) && !at_enemy))
    return NULL;

  StStep *order = st_step_new(kind);

  order->actor = st_counter_id(unit);
  order->target = ST_STEP_USES(order, target) ? pointing.counter : NULL;
  order->weapon = ST_STEP_USES(order, weapon) ? intent->weapon : NULL;
  if (kind->traits & ST_TRAIT_ARRIVES)
    order->at = at;
  return order;
}

StStep *
st_free_dup_next_turn(const StBattle *battle, const GPtrArray *steps)
{
  const StSide *acting = st_scenario_side(battle->scenario, battle->position->side);
  StStep *turn = st_step_new(st_step_kind_with(ST_TRAIT_BEGINS_TURN));
  gboolean played = FALSE;

  if (battle->position->turn == 0) {
    turn->turn = 1;
    turn->side = battle->scenario->first;
    return turn;
  }
  turn->side = acting ? st_side_next(acting)->id : NULL;
  for (ST_POINTERS(const StStep, step, steps))
    played |= st_step_has(step, ST_TRAIT_BEGINS_TURN) && step->turn == battle->position->turn &&
              step->side == turn->side;
  turn->turn = MIN(battle->position->turn + played, (int)st_ordinal_type.max);
  return turn;
}

StStep *
st_free_dup_next_phase(const StBattle *battle, const GPtrArray *steps)
{
  StStep *phase = st_step_new(st_step_kind_with(ST_TRAIT_BEGINS_PHASE));

  phase->phase = MIN(battle->position->phase + 1, (int)st_ordinal_type.max);
  for (ST_POINTERS(const StStep, step, steps))
    if (st_step_has(step, ST_TRAIT_BEGINS_PHASE) && step->phase == phase->phase)
      st_value_assign(&st_text_type, &phase->name, &step->name);
  return phase;
}
