#include "rules/legal-orders.h"

#include "rules/artillery.h"
#include "rules/fire-groups.h"
#include "rules/fire.h"
#include "rules/morale.h"
#include "rules/movement.h"
#include "rules/reactions.h"
#include "rules/reinforcements.h"

enum {
  BEARINGS = 8
};

/* Each stage below settles one part of `now`, and goes on to the next for each value of it. All
 * return FALSE once the visitor has stopped. */
typedef struct {
  const StBattle *battle;
  const StOrderPattern *pattern;
  StOrderPattern now;
  gboolean only_legal;
  StOrderVisitor visit;
  gpointer data;
} Walk;

gboolean
st_order_is_allowed(const StBattle *battle, const StStep *order, GError **error)
{
  StCase c = {.battle = battle, .order = order, .slack = battle->tolerance};

  return st_case_is_legal(&c, error);
}

gboolean
st_counter_is_spotter(const StBattle *battle, const StCounter *counter)
{
  return counter->kind == ST_COUNTER_UNIT && st_counter_in_play(counter) &&
         st_battle_type(battle, counter)->spotter;
}

static gboolean
is_open(const Walk *walk, StOpenPart part)
{
  return (walk->pattern->open & part) != 0;
}

static gboolean
has(const Walk *walk, guint traits)
{
  return (walk->now.kind->traits & traits) != 0;
}

static StId
id_of(const StCounter *counter)
{
  return counter ? st_counter_id(counter) : NULL;
}

static const StVerb *
filling_verb(const StStepKind *kind)
{
  return kind->action->verbs && kind->action->verbs->fill ? kind->action->verbs : NULL;
}

/* What one of the rules' own actions is aimed at; ST_UNSET for any other order. */
static int
own_aim(const Walk *walk)
{
  if (!(walk->now.kind->traits & ST_TRAIT_OWN_ACTION))
    return ST_UNSET;
  if (walk->now.verb)
    return (int)walk->now.verb->aim;

  const StProcedure *action = st_rules_procedure(walk->battle->rules->tree, walk->now.choice);

  return action ? action->aim : ST_AIM_NONE;
}

static void
fill_order(const Walk *walk, StStep *order, StPoint *end)
{
  const StOrderPattern *now = &walk->now;

  order->actor = id_of(now->actor);
  if (filling_verb(now->kind)) {
    filling_verb(now->kind)->fill(walk->battle, order, now->choice, now->at);
  } else if (has(walk, ST_TRAIT_MOVES)) {
    order->path = now->path.n > 0 ? now->path : (StPath){end, st_point_is_set(*end)};
  } else if (has(walk, ST_TRAIT_SCATTERS)) {
    order->spotter = now->partner != now->actor ? id_of(now->partner) : NULL;
    order->mission = (int)(now->verb ? now->verb->mission : now->mission);
    order->at = st_point_round(now->at);
  } else if (now->kind->traits & ST_TRAIT_OWN_ACTION) {
    order->procedure = now->choice;
    order->target = id_of(now->target);
    if (own_aim(walk) == ST_AIM_POINT)
      order->at = st_point_round(now->at);
  } else if (has(walk, ST_TRAIT_ARRIVES)) {
    order->at = st_point_round(now->at);
  } else {
    order->target = id_of(now->target);
    order->weapon = has(walk, ST_TRAIT_DIRECT_FIRE) ? now->choice : NULL;
    order->leader =
        has(walk, ST_TRAIT_DIRECT_FIRE | ST_TRAIT_RECOVERS) ? id_of(now->partner) : NULL;
    order->die = now->die;
    order->side = now->actor ? NULL : now->side->id;
  }
  if (now->reacts && now->target) {
    order->reaction = TRUE;
    order->meeting_place = st_point_equal(now->at, now->target->at) ? ST_NOWHERE : now->at;
  }
}

static gboolean
visit_group(Walk *walk, StStep *order)
{
  st_fire_group_gather(walk->battle, order);

  /* With nobody to join in it is plain fire, which has been visited. */
  gboolean go_on =
      (order->with.n == 0 && is_open(walk, ST_ANY_VERB)) || walk->visit(order, walk->data);

  g_free(order->with.items);
  return go_on;
}

static gboolean
visit_at(Walk *walk, StPoint at)
{
  gboolean gathers = walk->now.verb && walk->now.verb->gathers;
  StStep order;

  walk->now.at = at;
  st_node_init(&order, &walk->now.kind->element);
  fill_order(walk, &order, &at);
  if ((walk->only_legal || gathers) && !st_order_is_allowed(walk->battle, &order, NULL))
    return walk->only_legal || walk->visit(&order, walk->data);
  return gathers ? visit_group(walk, &order) : walk->visit(&order, walk->data);
}

static gboolean
each_meeting_place(Walk *walk)
{
  StPath places = st_reaction_dup_places(walk->battle, walk->now.target, ST_MOST_REACTION_PLACES);
  gboolean go_on = TRUE;

  for (guint i = 0; go_on && i < places.n; i++)
    go_on = visit_at(walk, places.points[i]);
  st_path_clear(&places);
  return go_on;
}

static gboolean
each_move_end(Walk *walk)
{
  StMoveLimits limits = st_move_limits(walk->battle, walk->now.actor);
  /* Rounding the end must not take it past the limit. */
  double metres =
      fmin(st_move_allowance(walk->battle, walk->now.actor) * limits.share, limits.metres) - 0.01;

  for (int i = 0; metres > 0 && i < 2 * BEARINGS; i++)
    if (!visit_at(walk, st_point_round(st_point_at_bearing(walk->now.actor->at, i % BEARINGS * 45,
                                                           i < BEARINGS ? metres : metres / 2))))
      return FALSE;
  return TRUE;
}

static gboolean
each_entry(Walk *walk)
{
  const StMap *map = st_scenario_map(walk->battle->scenario);
  StPoint places[] = {{map->width / 2, map->height / 2},
                      {0, 0},
                      {map->width, 0},
                      {map->width, map->height},
                      {0, map->height}};

  for (guint i = 0; st_battle_is_awaited(walk->now.actor) && i < G_N_ELEMENTS(places); i++) {
    guint earlier = 0;

    places[i] = st_unit_entry_nearest(st_counter_unit(walk->now.actor), places[i]);
    while (!st_point_equal(places[earlier], places[i]))
      earlier++;
    if (earlier == i && !visit_at(walk, places[i]))
      return FALSE;
  }
  return TRUE;
}

static gboolean
each_aim_point(Walk *walk)
{
  StPoint last = st_battle_counter_record(walk->battle, walk->now.actor)->shoot.aim;

  if (!has(walk, ST_TRAIT_SCATTERS))
    last = ST_NOWHERE;
  if (st_point_is_set(last) && !visit_at(walk, last))
    return FALSE;
  ST_EACH_COUNTER(enemy, walk->battle->position)
    if (enemy->side != walk->now.actor->side && st_counter_shows(enemy) &&
        !st_point_equal(enemy->at, last) && !visit_at(walk, enemy->at))
      return FALSE;
  return TRUE;
}

static gboolean
each_place(Walk *walk)
{
  if (!is_open(walk, ST_ANY_PLACE))
    return visit_at(walk, walk->pattern->at);
  if (walk->now.reacts && walk->now.target)
    return each_meeting_place(walk);
  if (has(walk, ST_TRAIT_MOVES))
    return each_move_end(walk);
  if (has(walk, ST_TRAIT_ARRIVES))
    return each_entry(walk);
  if (has(walk, ST_TRAIT_SCATTERS | ST_TRAIT_TURNS) || own_aim(walk) == ST_AIM_POINT)
    return each_aim_point(walk);
  return visit_at(walk, ST_NOWHERE);
}

/* A rally that names nobody gets the best leader, so it needs no others. */
static gboolean
each_partner(Walk *walk)
{
  const StBattle *battle = walk->battle;
  const StCounter *actor = walk->now.actor;
  gboolean mission = has(walk, ST_TRAIT_SCATTERS);

  if (!is_open(walk, ST_ANY_PARTNER))
    return each_place(walk);
  walk->now.partner = NULL;
  if ((!mission || st_counter_in_play(actor)) && !each_place(walk))
    return FALSE;
  if (!mission && !(has(walk, ST_TRAIT_DIRECT_FIRE) && st_fire_can_be_directed(battle->rules)))
    return TRUE;
  ST_EACH_COUNTER(other, battle->position) {
    walk->now.partner = other;
    if (other->side == actor->side && other != actor &&
        (mission ? st_counter_is_spotter(battle, other)
                 : st_leader_can_help(&(StCase){.battle = battle}, other, actor)) &&
        !each_place(walk))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_a_target(const Walk *walk, const StCounter *other, gboolean friendly)
{
  const StSide *side = walk->now.actor ? walk->now.actor->side : walk->now.side;

  if (friendly)
    return other->side == side && other != walk->now.actor &&
           st_suits_unit_in_play(walk->battle, other);
  return other->side != side && st_counter_shows(other) &&
         (!walk->now.reacts || st_has_just_moved(walk->battle, other));
}

static gboolean
each_target(Walk *walk)
{
  int aim = own_aim(walk);
  gboolean wanted = aim == ST_UNSET ? ST_KIND_FIELD(walk->now.kind, target) != NULL
                                    : aim == ST_AIM_ENEMY || aim == ST_AIM_FRIEND;

  walk->now.target = wanted ? walk->pattern->target : NULL;
  if (!wanted || !is_open(walk, ST_ANY_TARGET))
    return each_partner(walk);
  ST_EACH_COUNTER(other, walk->battle->position) {
    walk->now.target = other;
    if (is_a_target(walk, other, aim == ST_AIM_FRIEND) && !each_partner(walk))
      return FALSE;
  }
  return TRUE;
}

static gboolean
each_choice_of_verb(Walk *walk)
{
  StIds choices = walk->now.verb->dup_choices(walk->battle, walk->now.actor);
  gboolean go_on = TRUE;

  for (guint i = 0; go_on && i < choices.n; i++) {
    walk->now.choice = choices.items[i];
    go_on = each_target(walk);
  }
  g_free(choices.items);
  return go_on;
}

static gboolean
each_choice(Walk *walk)
{
  const StVerb *verb = walk->now.verb;

  if (!is_open(walk, ST_ANY_CHOICE))
    return each_target(walk);
  walk->now.choice = NULL;
  if (verb && verb->dup_choices)
    return each_choice_of_verb(walk);
  if (ST_KIND_FIELD(walk->now.kind, die)) {
    for (walk->now.die = 1; walk->now.die <= ST_D6; walk->now.die++)
      if (!each_target(walk))
        return FALSE;
    return TRUE;
  }
  if (!each_target(walk))
    return FALSE;
  if (!has(walk, ST_TRAIT_DIRECT_FIRE) || (verb && verb->gathers))
    return TRUE;
  ST_EACH(const StWeapon, weapon, walk->now.actor->piece, st_weapon_element) {
    walk->now.choice = weapon->type;
    if (st_node_find(walk->now.actor->piece, &st_weapon_element, weapon->type) == weapon &&
        !each_target(walk))
      return FALSE;
  }
  return TRUE;
}

/* A counter's buttons include what it does through another. An order names that other. */
static gboolean
is_its_own(const Walk *walk, const StVerb *verb, const StCounter *actor)
{
  guint traits = verb->kind->traits;

  if (traits & ST_TRAIT_SCATTERS)
    return st_counter_is_gun(walk->battle, actor);
  if (traits & ST_TRAIT_DISMOUNTS)
    return !actor->carrier;
  return !(traits & (ST_TRAIT_MOVES | ST_TRAIT_CLIMBS)) || verb->comes_out || actor->hip < 0;
}

static gboolean
suits(const Walk *walk, const StVerb *verb, const StCounter *actor)
{
  return is_its_own(walk, verb, actor) && verb->suits(walk->battle, actor);
}

static gboolean
each_verb_of(Walk *walk, const StStepKind *kind)
{
  walk->now.kind = kind;
  walk->now.verb = NULL;
  if (!kind->action->verbs)
    return each_choice(walk);
  for (const StVerb *verb = kind->action->verbs; verb->label; verb++) {
    walk->now.verb = verb;
    if (suits(walk, verb, walk->now.actor) && !each_choice(walk))
      return FALSE;
  }
  return TRUE;
}

static gboolean
each_verb(Walk *walk)
{
  if (!is_open(walk, ST_ANY_VERB))
    return each_choice(walk);
  if (walk->pattern->kind)
    return each_verb_of(walk, walk->pattern->kind);
  for (const StStepKind *const *kind = st_step_kinds; *kind; kind++)
    if ((*kind)->taker == ST_UNIT_ORDER && (*kind)->action->verbs && !each_verb_of(walk, *kind))
      return FALSE;
  return TRUE;
}

static gboolean
each_actor(Walk *walk)
{
  const StStepKind *kind = walk->now.kind;

  if (is_open(walk, ST_ANY_ACTOR))
    walk->now.actor = NULL;
  if (!is_open(walk, ST_ANY_ACTOR) || (kind && !ST_KIND_FIELD(kind, actor)))
    return each_verb(walk);
  ST_EACH_COUNTER(actor, walk->battle->position) {
    walk->now.actor = actor;
    if (actor->side != walk->now.side || actor->gone || actor->status >= ST_ELIMINATED ||
        (!is_open(walk, ST_ANY_VERB) && walk->now.verb && !suits(walk, walk->now.verb, actor)))
      continue;
    if (!each_verb(walk))
      return FALSE;
  }
  return TRUE;
}

static gboolean
walk_orders(Walk *walk)
{
  walk->now = *walk->pattern;
  if (!is_open(walk, ST_ANY_VERB) && walk->now.verb) {
    walk->now.kind = walk->now.verb->kind;
    g_assert(walk->now.kind);
  }
  if (is_open(walk, ST_ANY_PLACE))
    walk->now.path = (StPath){0};
  return each_actor(walk);
}

/* Who is active is left to the rules: a gun answers an active spotter, and a hip moves for its
 * squad. */
StOrderPattern
st_due_pattern(const StBattle *battle, const StDue *due)
{
  return (StOrderPattern){.open = ST_ANY_ORDER,
                          .side = due->side,
                          .kind = st_due_step_kind(due->kind),
                          .at = ST_NOWHERE,
                          .reacts = due->kind == ST_DUE_REACTION};
}

gboolean
st_orders_each(const StBattle *battle, const StOrderPattern *pattern, StOrderVisitor visit,
               gpointer data)
{
  return walk_orders(&(Walk){battle, pattern, .visit = visit, .data = data});
}

gboolean
st_orders_each_legal(const StBattle *battle, const StOrderPattern *pattern, StOrderVisitor visit,
                     gpointer data)
{
  return walk_orders(&(Walk){battle, pattern, .only_legal = TRUE, .visit = visit, .data = data});
}

static gboolean
keep_first(const StStep *order, gpointer data)
{
  *(StStep **)data = st_node_copy_values(order);
  return FALSE;
}

StStep *
st_orders_dup_first_legal(const StBattle *battle, const StOrderPattern *pattern)
{
  StStep *first = NULL;

  st_orders_each_legal(battle, pattern, keep_first, &first);
  return first;
}
