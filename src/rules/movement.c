#include "rules/movement.h"

#include "model/usual-types.h"
#include "rules/action.h"
#include "rules/ground-private.h"
#include "rules/markers.h"
#include "rules/profile.h"

#include <glib/gi18n.h>

/* What is on top; off the roads, the hill beneath if that is dearer. */
static const StTerrain *
deciding_terrain(const StGround *ground, StFooting footing, gboolean vehicle)
{
  const StTerrain *top = st_ground_terrain(ground, footing);

  return footing.hill && !top->road &&
                 st_terrain_cost(footing.hill->terrain, vehicle) > st_terrain_cost(top, vehicle)
             ? footing.hill->terrain
             : top;
}

/* Whether it is inside impassable terrain, and not merely at its edge. */
static gboolean
is_stranded(const StGround *ground, StPoint at, gboolean vehicle)
{
  for (int degrees = 0; degrees < 360; degrees += 90) {
    StFooting near = st_ground_footing(ground, st_point_at_bearing(at, degrees, 2 * ST_TOUCH));

    if (!near.top || !isinf(st_terrain_cost(deciding_terrain(ground, near, vehicle), vehicle)))
      return FALSE;
  }
  return TRUE;
}

/* `start` is where the whole path starts, on its first leg; otherwise unset. */
static StGoing
going_along(const StGround *ground, const StProfile *profile, gboolean vehicle, StPoint start)
{
  const StTerrain *leaving = NULL;
  StGoing going = {0};

  for (const StProfileSpan *span = profile->spans; span < profile->spans + profile->n; span++) {
    const StTerrain *terrain = deciding_terrain(ground, span->footing, vehicle);
    double metres = span->to - span->from, cost = st_terrain_cost(terrain, vehicle);

    if (span == profile->spans && isinf(cost) && st_point_is_set(start) &&
        (metres < ST_BRINK || is_stranded(ground, start, vehicle)))
      leaving = terrain;
    else if (terrain != leaving)
      leaving = NULL;
    if (isinf(cost) && leaving) {
      going.across += metres;
    } else if (isinf(cost)) {
      going.impassable += metres;
      going.obstacle = terrain;
    } else {
      *(terrain && terrain->road ? &going.along_road : &going.across) += metres * cost;
    }
  }
  return going;
}

static gboolean
is_easier(StGoing a, StGoing b)
{
  return fabs(a.impassable - b.impassable) > 1e-6
             ? a.impassable < b.impassable
             : a.across + a.along_road < b.across + b.along_road;
}

static StGoing
walk_leg(const StGround *ground, StPoint from, StPoint to, gboolean vehicle, gboolean first_leg)
{
  StPoint start = first_leg ? from : ST_NOWHERE;
  g_auto(StProfile) profile;

  st_profile_init(&profile, ground, from, to);

  StGoing leg = going_along(ground, &profile, vehicle, start);

  if (st_profile_try_other_side(&profile)) {
    StGoing other = going_along(ground, &profile, vehicle, start);

    leg = is_easier(other, leg) ? other : leg;
  }
  leg.across += st_ground_climbing(ground, from, to);
  return leg;
}

static void
add_leg(StGoing *going, const StGround *ground, StPoint from, StPoint to, gboolean vehicle,
        gboolean first_leg)
{
  guint64 key =
      st_key_with_point(st_key_with_point(st_key_with(!vehicle, first_leg ? 2 : 4), from), to);
  StGoing leg;

  if (!st_memo_find(&ground->legs, key, &leg, sizeof leg)) {
    leg = walk_leg(ground, from, to, vehicle, first_leg);
    st_memo_keep(&ground->legs, key, &leg, sizeof leg);
  }
  going->across += leg.across;
  going->along_road += leg.along_road;
  going->impassable += leg.impassable;
  going->obstacle = leg.obstacle ? leg.obstacle : going->obstacle;
}

StGoing
st_going(const StGround *ground, StPoint start, StPath path, gboolean vehicle)
{
  StGoing going = {0};

  for (guint i = 0; i < path.n; i++)
    add_leg(&going, ground, i > 0 ? st_point_round(path.points[i - 1]) : start,
            st_point_round(path.points[i]), vehicle, i == 0);
  return going;
}

/* How one unit, or a fake, fares on a path. */
typedef struct {
  const StCounter *who;
  double allowance, share;
  const StTerrain *obstacle;
} Effort;

/* A NULL type goes on foot, as far as a hidden counter may. */
static Effort
effort_as(const StBattle *battle, const StCounter *counter, const StType *type, StGoing going,
          double slack)
{
  double move = st_battle_metres(battle, type ? type->move : battle->rules->hidden->move_limit);
  double road =
      type && !isnan(type->road_move.amount) ? st_battle_metres(battle, type->road_move) : move;
  Effort effort = {counter, move, INFINITY,
                   going.impassable > slack + 0.005 ? going.obstacle : NULL};

  if (move > 0 && road > 0 && !effort.obstacle)
    effort.share =
        (going.across + going.impassable - slack - 0.005) / move + going.along_road / road;
  return effort;
}

static gboolean
may_pass_for(const StBattle *battle, const StCounter *fake, const StType *type)
{
  if (!st_node_is_house_type(type) && !st_entry_is_later(type))
    return TRUE;
  ST_EACH_COUNTER(unit, battle->position)
    if (unit->side == fake->side && unit->kind == ST_COUNTER_UNIT &&
        st_counter_unit(unit)->type == type->id)
      return TRUE;
  return FALSE;
}

/* A path that only a vehicle could take would prove a flag real, so a fake may take it too. */
static void
ease_for_fake(Effort *effort, const StBattle *battle, StPath path, StGoing on_foot, double slack)
{
  StGoing driving = st_battle_going(battle, effort->who->side, effort->who->at, path, TRUE);

  ST_EACH(const StType, type, battle->rules->tree, st_unit_type_element) {
    Effort other = effort_as(battle, effort->who, type, type->vehicle ? driving : on_foot, slack);

    if (other.share < effort->share && may_pass_for(battle, effort->who, type)) {
      effort->share = other.share;
      effort->obstacle = NULL;
    }
  }
}

static Effort
effort_of(const StBattle *battle, const StCounter *counter, StPath path, double slack)
{
  const StType *type = st_battle_type(battle, counter);
  StGoing going = st_battle_going(battle, counter->side, counter->at, path, type && type->vehicle);
  Effort effort = effort_as(battle, counter, type, going, slack);
  /* Rules that fix a fake's activation also fix what its moves cost. */
  gboolean fixed = battle->rules->mechanisms->sequence == ST_SEQUENCE_COMMAND_DICE &&
                   battle->rules->command_dice->fake_activation != ST_UNSET;

  if (counter->kind == ST_COUNTER_FAKE && path.n > 0 && !fixed)
    ease_for_fake(&effort, battle, path, going, slack);
  return effort;
}

static Effort
greatest_effort(const StBattle *battle, const StCounter *mover, StPath path, double slack)
{
  const StCounter *unit = st_position_next_under(battle->position, mover, NULL);
  Effort greatest = effort_of(battle, unit ? unit : mover, path, slack);

  while (unit && (unit = st_position_next_under(battle->position, mover, unit))) {
    Effort effort = effort_of(battle, unit, path, slack);
    double least = MIN(effort.allowance, greatest.allowance);

    if (effort.share > greatest.share)
      greatest = effort;
    greatest.allowance = least;
  }
  return greatest;
}

double
st_move_share(const StBattle *battle, const StCounter *mover, StPath path, double slack)
{
  return greatest_effort(battle, mover, path, slack).share;
}

double
st_move_allowance(const StBattle *battle, const StCounter *mover)
{
  return greatest_effort(battle, mover, (StPath){0}, 0).allowance;
}

const StCounter *
st_nearest_enemy(const StBattle *battle, const StSide *side, StPoint at)
{
  const StCounter *nearest = NULL;
  double least = INFINITY;

  ST_EACH_COUNTER(other, battle->position) {
    if (other->side == side || !st_counter_shows(other))
      continue;

    double distance = st_distance(at, other->at);

    /* The place settles a tie, because the order of the enemy's counters is his secret. */
    if (distance < least || (distance == least && nearest &&
                             st_value_compare(&st_point_type, &other->at, &nearest->at) < 0)) {
      least = distance;
      nearest = other;
    }
  }
  return nearest;
}

static gboolean
move_is_sound(const StCase *c, GError **error)
{
  if (c->order->path.n == 0)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, "%s", _("A move needs a path."));
  return st_case_need_on_table(c, st_case_actor(c), error);
}

static gboolean
unit_may_move(const StCase *c, const StCounter *unit, GError **error)
{
  StPoint end = st_point_round(c->order->path.points[c->order->path.n - 1]);
  const StCounter *left =
      unit->status == ST_ROUTED ? st_nearest_enemy(c->battle, unit->side, unit->at) : NULL;
  const StCounter *enemy = left ? st_nearest_enemy(c->battle, unit->side, end) : NULL;

  if (unit->status == ST_PINNED)
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s is pinned and cannot move."),
                     st_case_name(c, unit));
  if (enemy && !st_case_within(c, st_distance(unit->at, left->at), st_distance(end, enemy->at)) &&
      !st_case_move_is_cut_short(c))
    return ST_REFUSE(error, ST_RULE_MORALE,
                     _("%s is routed and must retreat, but this move ends closer to %s."),
                     st_case_name(c, unit), st_case_name(c, enemy));
  return TRUE;
}

gboolean
st_move_may_end_at(const StBattle *battle, const StCounter *mover, StPoint end)
{
  StCase c = {.battle = battle, .order = &(StStep){.path = {&end, 1}}};
  gboolean may = unit_may_move(&c, mover, NULL);

  for (const StCounter *unit = NULL;
       may && (unit = st_position_next_under(battle->position, mover, unit));)
    may = unit_may_move(&c, unit, NULL);
  return may;
}

StMoveLimits
st_move_limits(const StBattle *battle, const StCounter *mover)
{
  gboolean by_ap = battle->rules->mechanisms->sequence == ST_SEQUENCE_COMMAND_DICE;
  double left = st_battle_metres(battle, battle->rules->hidden->move_limit) -
                st_battle_counter_record(battle, mover)->turn.moved;

  return (StMoveLimits){by_ap ? battle->rules->command_dice->move_share : 1, by_ap,
                        mover->kind == ST_COUNTER_FAKE ? fmax(left, 0) : INFINITY};
}

static double
moved_with(const StCase *c, const StCounter *mover)
{
  return st_battle_counter_record(c->battle, mover)->turn.moved +
         st_path_length_from(mover->at, c->order->path);
}

static gboolean
path_is_possible(const StCase *c, const StCounter *mover, GError **error)
{
  StPath path = c->order->path;
  StRect table = st_map_bounds(st_scenario_map(c->battle->scenario));
  Effort effort = greatest_effort(c->battle, mover, path, c->slack);

  for (guint i = 0; i < path.n; i++)
    if (!st_rect_contains(table, st_point_round(path.points[i])))
      return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s may not leave the table."),
                       st_case_name(c, mover));
  if (effort.obstacle)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s cannot cross this terrain: %s."),
                     st_case_name(c, effort.who), st_rules_entry_name(effort.obstacle));
  if (isinf(effort.share))
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s cannot move."), st_case_name(c, effort.who));
  /* Under command dice a long move just costs more AP. */
  if (effort.share > 1 && c->battle->rules->mechanisms->sequence != ST_SEQUENCE_COMMAND_DICE)
    return ST_REFUSE(
        error, ST_RULE_MOVEMENT,
        _("%s moves too far: over this ground the path counts as %s, and one move is %s."),
        st_case_name(c, effort.who),
        ST_FINE_DISTANCE(effort.share * effort.allowance + c->slack, c->battle->scenario),
        ST_FINE_DISTANCE(effort.allowance, c->battle->scenario));
  return TRUE;
}

static gboolean
move_is_possible(const StCase *c, GError **error)
{
  const StCounter *mover = st_case_actor(c);
  double limit = st_battle_metres(c->battle, c->battle->rules->hidden->move_limit);

  if (mover->kind == ST_COUNTER_FAKE && !st_case_within(c, moved_with(c, mover), limit))
    return ST_REFUSE(
        error, ST_RULE_HIDDEN, _("%s covers %s in this turn, but a fake may not go past %s."),
        st_case_name(c, mover), ST_FINE_DISTANCE(moved_with(c, mover), c->battle->scenario),
        ST_FINE_DISTANCE(limit, c->battle->scenario));
  if (!unit_may_move(c, mover, error))
    return FALSE;
  for (const StCounter *unit = NULL;
       (unit = st_position_next_under(c->battle->position, mover, unit));)
    if (!unit_may_move(c, unit, error))
      return FALSE;
  return path_is_possible(c, mover, error);
}

static void
work_out_move(StCase *c)
{
  const StCounter *mover = st_case_actor(c);
  double limit = st_battle_metres(c->battle, c->battle->rules->hidden->move_limit);
  double before = st_battle_counter_record(c->battle, mover)->turn.moved;
  /* If it was already well past the limit, that move was the one to give it away. */
  gboolean missed = before > limit + c->battle->tolerance + 0.005 &&
                    !st_node_find(c->order, &st_reveal_element, c->order->actor);

  for (guint i = 0; i < c->step->path.n; i++)
    c->step->path.points[i] = st_point_round(c->step->path.points[i]);
  st_case_reveal_unit(c, mover);
  if (mover->kind == ST_COUNTER_HIP && !mover->typed && !missed &&
      !st_case_within(c, moved_with(c, mover), limit)) {
    StReveal *reveal = st_node_add(c->step, &st_reveal_element);

    reveal->counter = st_counter_id(mover);
    reveal->extent = ST_EXTENT_TYPE;
  }
}

static void
record_move(StBattle *battle, const StStep *move)
{
  const StCounter *mover = st_position_mover(battle->position, move);

  if (!mover || !st_point_is_set(mover->at))
    return;
  st_battle_counter_record(battle, mover)->turn.moved += st_path_length_from(mover->at, move->path);
  st_battle_counter_record(battle, mover)->turn.moves++;
  for (const StCounter *unit = NULL;
       (unit = st_position_next_under(battle->position, mover, unit));)
    st_battle_counter_record(battle, unit)->turn.moves++;
}

static int
move_ap_cost(const StBattle *battle, const StStep *step)
{
  const StCommandDiceRules *rules = battle->rules->command_dice;
  const StCounter *actor = st_battle_find(battle, step->actor);
  double share = actor && st_counter_in_play(actor)
                     ? st_move_share(battle, actor, step->path, battle->tolerance)
                     : 0;

  return rules->move_cost *
         (isinf(share) ? 1 : (int)CLAMP(ceil(share / rules->move_share), 1, 1000));
}

static void
forecast_move(const StCase *c, const StStep *tried, StForecast *forecast)
{
  const StCounter *actor = st_case_actor(c);
  const StReveal *reveal = st_node_child(tried, &st_reveal_element);

  forecast->distance = st_path_length_from(actor->at, c->order->path);
  forecast->share = st_move_share(c->battle, actor, c->order->path, 0);
  forecast->gives_type_away = reveal && reveal->extent == ST_EXTENT_TYPE;
}

static gboolean
is_in_play(const StBattle *battle, const StCounter *counter)
{
  return st_counter_in_play(counter);
}

static gboolean
is_under_hip(const StBattle *battle, const StCounter *counter)
{
  return counter->hip >= 0;
}

static void
tell_move(const StStory *story)
{
  const StStep *step = story->step;
  g_autofree char *square = st_story_dup_square(story, step->path.points[step->path.n - 1]);

  if (story->actor && st_point_is_set(story->actor->at))
    /* Translators: a counter, a distance and a grid square, such as I8. */
    st_story_add(
        story->text, _("%s moves %s to %s."), story->actor_name,
        ST_DISTANCE(st_path_length_from(story->actor->at, step->path), story->after->scenario),
        square);
  else
    st_story_add(story->text, _("%s moves to %s."), story->actor_name, square);
}

static const StAction move_action = {
    .rule = ST_RULE_MOVEMENT,
    .limit = ST_LIMIT_OF_MOVES,
    .verbs = ST_VERBS({&st_move_step, N_("Move"), .suits = is_in_play},
                      {&st_move_step, N_("Move Out"), .suits = is_under_hip, .comes_out = TRUE}),
    .is_sound = move_is_sound,
    .is_possible = move_is_possible,
    .work_out = work_out_move,
    .record = record_move,
    .ap_cost = move_ap_cost,
    .forecast = forecast_move,
};

const StStepKind st_move_step = {
    ST_STEP_ELEMENT("move"),
    .element.doc = "A counter moves.",
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "counter", st_id_type, ST_REQUIRED, ST_AS_SEEN, "A unit, hip or fake."),
        ST_DECISION(path, "path", st_path_type, ST_REQUIRED, ST_PUBLIC,
                    "The points after its present place."),
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_MOVES,
    .category = ST_CATEGORY_MOVES,
    .drawing = ST_DRAW_TRAIL,
    .title = N_("%s moves"),
    .tell = tell_move,
    .action = &move_action,
};
