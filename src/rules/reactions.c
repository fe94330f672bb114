#include "rules/reactions.h"

#include "rules/action.h"
#include "rules/sequence.h"

/* Metres by which a typed place may miss the path. */
#define PATH_ALLOWANCE 0.1

/* A side's copy gains the units of an enemy flag from the reveal that shows them. */
static gboolean
was_carried(const StBattle *battle, const StCounter *counter)
{
  const StNode *holder = counter->piece->node.parent;

  return battle->move.counter &&
         (st_battle_counter_record(battle, counter)->moved_by == battle->move.serial ||
          (st_counter_index(battle->position, counter) >= battle->move.n_counters &&
           ST_IS(holder, st_reveal_element) &&
           ((const StReveal *)holder)->counter == battle->move.counter));
}

gboolean
st_has_just_moved(const StBattle *battle, const StCounter *counter)
{
  const StCounter *mover = st_battle_find(battle, battle->move.counter);

  return mover && counter->side == mover->side &&
         (counter == mover || was_carried(battle, counter) ||
          (mover->kind != ST_COUNTER_UNIT && st_point_equal(counter->at, mover->at)));
}

gboolean
st_is_reaction(const StBattle *battle, const StStep *step)
{
  if (st_step_action(step)->timing != ST_IN_TURN_OR_REACTION)
    return FALSE;

  const StSide *side = st_position_side_of(battle->position, step);
  const StCounter *mover = st_battle_find(battle, battle->move.counter);
  const StCounter *unit = st_battle_find(battle, step->actor);
  const StCounter *target = st_battle_find(battle, step->target);

  /* Where points are kept for the enemy's turn, whatever is fired in it is meant as one. */
  if (battle->sequence->currency == ST_PAYS_POINTS)
    return battle->acting && side != battle->acting;
  if (!mover || mover->side == side)
    return FALSE;
  return step->reaction == TRUE || st_point_is_set(st_step_meeting_place(step)) ||
         (unit && target && st_rules_have_reactions(battle->rules) &&
          st_has_just_moved(battle, target) && !st_sequence_may_order(battle, unit));
}

static gboolean
has_unpaid_reaction(const StBattle *battle, const StCounterRecord *record)
{
  return record->turn.reactions < battle->rules->reactions->unpaid;
}

gboolean
st_reacts_for_nothing(const StBattle *battle, const StCounter *unit)
{
  const StCounterRecord *record = st_battle_counter_record(battle, unit);

  return record->overwatch > 0 || has_unpaid_reaction(battle, record);
}

/* What the unit pays from. NULL if its side acted without counting its points. */
static int *
points_of(const StBattle *battle, const StCounter *unit)
{
  StSideRecord *command = st_battle_side_record(battle, unit->side);

  if (battle->sequence->currency == ST_PAYS_AP)
    return &st_battle_counter_record(battle, unit)->turn.pool;
  return command->uncounted ? NULL : &command->points;
}

static gboolean
can_pay(const StBattle *battle, const StCounter *unit)
{
  int cost = st_reaction_cost(battle->rules);
  const int *points = points_of(battle, unit);

  return st_reacts_for_nothing(battle, unit) || (cost != ST_UNSET && (!points || *points >= cost));
}

gboolean
st_may_react(const StBattle *battle, const StCounter *unit)
{
  return st_battle_counter_record(battle, unit)->reacted_to != battle->move.serial &&
         can_pay(battle, unit);
}

/* A place on the path of the last move. */
typedef struct {
  StPoint at;
  double along, off; /* metres from its start, and from the place that was asked for */
} Milestone;

/* Where the path passes the place more than once, `last` takes the last time. */
static Milestone
nearest_milestone(const StLastMove *move, StPoint at, gboolean last)
{
  Milestone best = {ST_NOWHERE, 0, INFINITY};
  StPoint from = move->from;
  double along = 0;

  for (guint i = 0; i < move->path.n; i++) {
    StPoint to = st_point_round(move->path.points[i]), near = st_segment_nearest(from, to, at);

    if (st_distance(near, at) < best.off + (last ? 0.02 : -0.02))
      best = (Milestone){near, along + st_distance(from, near), st_distance(near, at)};
    along += st_distance(from, to);
    from = to;
  }
  return best;
}

static StPoint
place_along(const StLastMove *move, double metres)
{
  StPoint from = move->from;

  for (guint i = 0; i < move->path.n; i++) {
    StPoint to = st_point_round(move->path.points[i]);
    double leg = st_distance(from, to);

    if (metres < leg)
      return st_point_round(st_point_between(from, to, metres / leg));
    metres -= leg;
    from = to;
  }
  return from;
}

StPath
st_reaction_dup_places(const StBattle *battle, const StCounter *mover, guint most)
{
  double length = battle->rules->reactions->along_path && was_carried(battle, mover)
                      ? nearest_milestone(&battle->move, mover->at, TRUE).along
                      : 0;
  guint n = (guint)fmax(fmin(length / battle->scale, most), 1);
  StPath places = {g_new(StPoint, n), n};

  places.points[0] = mover->at;
  for (guint i = 1; i < n; i++)
    places.points[i] = place_along(&battle->move, length * (n - i) / n);
  return places;
}

StPoint
st_reaction_nearest_place(const StBattle *battle, StPoint at)
{
  return battle->move.counter && battle->rules->reactions->along_path
             ? st_point_round(nearest_milestone(&battle->move, at, FALSE).at)
             : ST_NOWHERE;
}

const StBattle *
st_moment_of(StMoment *moment, const StBattle *battle, const StStep *order)
{
  StPoint place = st_step_action(order)->timing == ST_IN_TURN_OR_REACTION
                      ? st_step_meeting_place(order)
                      : ST_NOWHERE;
  const StCounter *target = st_point_is_set(place) ? st_battle_find(battle, order->target) : NULL;

  if (!target || st_point_equal(target->at, place))
    return battle;
  moment->position = st_position_copy(battle->position);
  moment->battle = *battle;
  moment->battle.position = moment->position;
  ST_EACH_COUNTER(counter, battle->position)
    if (counter == target ||
        (was_carried(battle, counter) && st_point_equal(counter->at, target->at)))
      moment->position->counters[st_counter_index(battle->position, counter)].at = place;
  return &moment->battle;
}

void
st_moment_clear(StMoment *moment)
{
  g_clear_pointer(&moment->position, st_position_free);
}

static gboolean
allows_place(const StCase *c, const StCounter *target, GError **error)
{
  const StLastMove *move = &c->battle->move;
  StPoint place = st_step_meeting_place(c->order);

  if (!st_point_is_set(place) || st_case_within(c, st_distance(place, target->at), PATH_ALLOWANCE))
    return TRUE;
  if (!c->battle->rules->reactions->along_path)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s",
                     _("Under these rules a reaction comes at the end of the move."));

  Milestone met = nearest_milestone(move, place, FALSE);

  if (!was_carried(c->battle, target) || !st_case_within(c, met.off, PATH_ALLOWANCE))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("That place is not on the path of %s."),
                     st_case_name(c, target));
  if (!st_case_within(c, met.along,
                      nearest_milestone(move, target->at, TRUE).along + PATH_ALLOWANCE))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("%s was stopped before it reached that place."),
                     st_case_name(c, target));
  return TRUE;
}

static gboolean
refuse_payment(const StCase *c, const StCounter *unit, GError **error)
{
  if (st_reaction_cost(c->battle->rules) == ST_UNSET)
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     c->battle->rules->reactions->overwatch > 0
                         ? _("%s cannot react: it is not on overwatch.")
                         : _("%s has no reaction left in this turn."),
                     st_case_name(c, unit));
  return ST_REFUSE(error, ST_RULE_COMMAND,
                   c->battle->sequence->currency == ST_PAYS_AP
                       ? _("%s cannot react: too few AP are left of its command die (%d).")
                       : _("%s cannot react: too few command points were kept (%d)."),
                   st_case_name(c, unit), *points_of(c->battle, unit));
}

gboolean
st_reaction_is_allowed(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c), *target = st_case_target(c);

  if (!st_rules_have_reactions(c->battle->rules))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("These rules have no reaction fire."));
  if (!target || !st_has_just_moved(c->battle, target))
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("In the enemy’s turn, %s may fire only at a counter that has just moved."),
                     st_case_name(c, unit));
  if (st_battle_counter_record(c->battle, unit)->reacted_to == c->battle->move.serial)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("%s has already reacted to this move."),
                     st_case_name(c, unit));
  if (!can_pay(c->battle, unit))
    return refuse_payment(c, unit, error);
  return allows_place(c, target, error);
}

void
st_reaction_stop_movers(const StBattle *battle, StStep *step)
{
  StPoint place = st_step_meeting_place(step);

  ST_EACH(StCondition, condition, st_point_is_set(place) ? step : NULL, st_condition_element) {
    const StCounter *unit = st_battle_find(battle, condition->unit);

    if (unit && was_carried(battle, unit) && condition->status > (int)unit->status)
      condition->at = place;
  }
}

static int
price_for(const StBattle *battle, const StCounter *unit)
{
  return st_reacts_for_nothing(battle, unit) ? 0 : MAX(st_reaction_cost(battle->rules), 0);
}

void
st_reaction_work_out(StCase *c)
{
  const StCounter *unit = st_case_actor(c);
  const int *points = points_of(c->battle, unit);

  c->step->reaction = TRUE;
  if (points && c->battle->sequence->currency != ST_PAYS_NOTHING)
    c->step->points_left = MAX(*points - price_for(c->battle, unit), 0);
  st_reaction_stop_movers(c->battle, c->step);
}

void
st_reaction_record(StBattle *battle, const StStep *step)
{
  const StCounter *unit = st_battle_find(battle, step->actor);

  if (!unit)
    return;

  StCounterRecord *record = st_battle_counter_record(battle, unit);
  int *points = points_of(battle, unit);

  record->reacted_to = battle->move.serial;
  if (record->overwatch > 0)
    record->overwatch--;
  else if (has_unpaid_reaction(battle, record))
    record->turn.reactions++;
  else if (points)
    *points = MAX(*points - price_for(battle, unit), 0);
}

static void
note_order(StBattle *battle, const StCounter *counter, gboolean moves)
{
  StCounterRecord *record = st_battle_counter_record(battle, counter);

  record->overwatch = 0;
  if (moves)
    record->moved_by = battle->move.serial;
}

void
st_reactions_watch(StBattle *battle, const StStep *step)
{
  const StPosition *position = battle->position;
  gboolean moves = st_step_has(step, ST_TRAIT_MOVES);
  const StCounter *actor =
      moves ? st_position_mover(position, step) : st_battle_find(battle, step->actor);

  if (!st_step_is_order(step) && !st_sequence_has(battle->sequence, st_step_kind(step)))
    return;
  battle->move = (StLastMove){.serial = battle->move.serial + 1};
  if (moves && actor && st_point_is_set(actor->at))
    battle->move = (StLastMove){battle->move.serial, st_counter_id(actor), actor->at, step->path,
                                position->n_counters};
  if (!actor || !st_step_is_order(step))
    return;
  note_order(battle, actor, moves);
  for (const StCounter *unit = NULL; (unit = st_position_next_under(position, actor, unit));)
    note_order(battle, unit, moves);
}
