#include "record/orders.h"

#include "record/free-orders.h"
#include "rules/artillery.h"
#include "rules/fire-groups.h"
#include "rules/fire.h"
#include "rules/morale.h"
#include "rules/reactions.h"

/* Keeps the first legal order that it is offered, or else the first of all. */
typedef struct {
  const StIntent *intent;
  const StBattle *battle;
  StPointing pointing;
  StStep *order;
  gboolean legal;
} Search;

gboolean
st_order_is_allowed(const StBattle *battle, const StStep *order, GError **error)
{
  StCase c = {.battle = battle, .order = order, .slack = battle->tolerance};

  return st_case_is_legal(&c, error);
}

StIds
st_counter_dup_members(const StBattle *battle, const StCounter *counter)
{
  StIds members = {0};

  if (counter->kind != ST_COUNTER_HIP)
    st_ids_append(&members, st_counter_id(counter));
  for (const StCounter *unit = NULL;
       (unit = st_position_next_under(battle->position, counter, unit));)
    st_ids_append(&members, st_counter_id(unit));
  return members;
}

const StVerb *
st_verb_find(const char *label)
{
  for (const StStepKind *const *kind = st_step_kinds; *kind; kind++)
    for (const StVerb *verb = (*kind)->action->verbs; verb && verb->label; verb++)
      if (g_str_equal(verb->label, label))
        return verb;
  return NULL;
}

gboolean
st_verb_has(const StVerb *verb, guint traits)
{
  return verb && verb->kind->traits & traits;
}

gboolean
st_verb_needs_pointing(const StVerb *verb)
{
  if (verb && ST_KIND_FIELD(verb->kind, procedure))
    return verb->aim != ST_AIM_NONE;
  return !verb || (verb->fill && !verb->dup_choices) || ST_KIND_FIELD(verb->kind, target) ||
         ST_KIND_FIELD(verb->kind, at) || ST_KIND_FIELD(verb->kind, path);
}

static gboolean
is_spotter(const StBattle *battle, const StCounter *counter)
{
  return counter->kind == ST_COUNTER_UNIT && st_counter_in_play(counter) &&
         st_battle_type(battle, counter)->spotter;
}

static StStep *
order_new(const StStepKind *kind, const StCounter *actor)
{
  StStep *order = st_step_new(kind);

  order->actor = actor ? st_counter_id(actor) : NULL;
  return order;
}

static void
offer(Search *search, StStep *order)
{
  gboolean legal = !search->legal && st_order_is_allowed(search->battle, order, NULL);

  if (search->order && !legal) {
    st_node_free(order);
    return;
  }
  st_node_free(search->order);
  search->order = order;
  search->legal = legal;
}

static void
offer_move(Search *search, const StStepKind *kind, const StCounter *mover)
{
  StPath waypoints = search->intent->waypoints;
  StStep *order = order_new(kind, mover);

  order->path = (StPath){g_new(StPoint, waypoints.n + 1), waypoints.n + 1};
  for (guint i = 0; i < waypoints.n; i++)
    order->path.points[i] = waypoints.points[i];
  order->path.points[waypoints.n] = search->pointing.at;
  offer(search, order);
}

/* At the place on the mover's path that is pointed at, or else at the last one where it can be
 * made. */
static void
offer_reactions(Search *search, const StStep *order, const StCounter *mover)
{
  StPath places = st_point_equal(search->pointing.at, mover->at)
                      ? st_reaction_dup_places(search->battle, mover, ST_MOST_REACTION_PLACES)
                      : st_path_new(&search->pointing.at, 1);

  for (guint i = 0; i < places.n && !search->legal; i++) {
    StStep *reaction = st_node_copy(order);

    reaction->reaction = TRUE;
    if (!st_point_equal(places.points[i], mover->at))
      reaction->meeting_place = places.points[i];
    offer(search, reaction);
  }
  st_path_clear(&places);
}

static void
offer_attack(Search *search, const StStepKind *kind, const StCounter *unit, StId weapon)
{
  StStep *order = order_new(kind, unit);

  order->target = search->pointing.counter;
  if (st_step_has(order, ST_TRAIT_DIRECT_FIRE) && unit->kind == ST_COUNTER_UNIT) {
    order->weapon = weapon;
    order->leader = search->intent->partner;
  }

  const StCounter *target = st_battle_find(search->battle, order->target);

  if (search->intent->verb && search->intent->verb->gathers &&
      st_order_is_allowed(search->battle, order, NULL))
    st_fire_group_gather(search->battle, order);
  if (kind->action->timing == ST_IN_TURN_OR_REACTION && target &&
      st_rules_have_reactions(search->battle->rules) && st_has_just_moved(search->battle, target))
    offer_reactions(search, order, target);
  offer(search, order);
}

static void
offer_mission(Search *search, const StCounter *gun, const StCounter *spotter)
{
  const StBattle *battle = search->battle;
  const StBarrageRules *rules = battle->rules->barrage;
  const StGunRecord *shoot = &st_battle_counter_record(battle, gun)->shoot;
  const StCounter *target = st_battle_find(battle, search->pointing.counter);
  StStep *order = order_new(&st_artillery_step, gun);
  StCase c = {.battle = battle, .order = order};

  order->spotter = spotter != gun ? st_counter_id(spotter) : NULL;
  order->at = st_point_round(target ? target->at : search->pointing.at);
  if (st_distance(shoot->aim, order->at) <= MAX(search->pointing.reach, battle->tolerance + 0.005))
    order->at = shoot->aim;
  order->mission = search->intent->verb ? search->intent->verb->mission : ST_MISSION_EFFECT;
  if (!search->intent->verb && st_case_is_sound(&c, NULL) && !st_case_continues_effect(&c)) {
    StAim aim = st_case_aim(&c);

    if (st_scatter_most_steps(battle->rules, &aim) > 0)
      order->mission = ST_MISSION_RANGING;
  }
  if (st_battle_metres(battle, rules->area_length) != st_battle_metres(battle, rules->area_width) &&
      st_point_is_set(spotter->at))
    order->facing = (int)round(st_bearing(spotter->at, order->at)) % 360;
  offer(search, order);
}

static gboolean
is_wanted(const Search *search, const StCounter *unit, const StCounter *partner)
{
  return partner->side == unit->side && partner != unit &&
         (!search->intent->partner || search->intent->partner == st_counter_id(partner));
}

/* As the gun, with each spotter; or as the spotter, with each gun. */
static void
offer_missions(Search *search, const StCounter *unit)
{
  const StBattle *battle = search->battle;
  gboolean gun = st_counter_is_gun(battle, unit);

  if (gun && st_counter_in_play(unit) && !search->intent->partner)
    offer_mission(search, unit, unit);
  ST_EACH_COUNTER(other, battle->position) {
    if (!is_wanted(search, unit, other))
      continue;
    if (gun && is_spotter(battle, other))
      offer_mission(search, unit, other);
    else if (!gun && is_spotter(battle, unit) && st_counter_is_gun(battle, other))
      offer_mission(search, other, unit);
  }
  if (gun && !search->order)
    offer_mission(search, unit, unit);
}

/* Fire is offered first so that its refusal is the one given, but a melee in reach comes before. */
static void
offer_usual_attacks(Search *search, const StCounter *unit)
{
  g_autoptr(StStep) melee = order_new(&st_melee_step, unit);

  melee->target = search->pointing.counter;
  if (st_order_is_allowed(search->battle, melee, NULL))
    offer(search, g_steal_pointer(&melee));
  offer_attack(search, &st_fire_step, unit, NULL);
  ST_EACH(const StWeapon, weapon, unit->piece, st_weapon_element)
    offer_attack(search, &st_fire_step, unit, weapon->type);
  if (st_counter_is_gun(search->battle, unit))
    offer_missions(search, unit);
  offer_attack(search, &st_spot_step, unit, NULL);
}

static void
offer_own_action(Search *search, const StVerb *verb, const StCounter *unit)
{
  const StCounter *there = st_battle_find(search->battle, search->pointing.counter);
  gboolean at_unit = verb->aim == ST_AIM_ENEMY || verb->aim == ST_AIM_FRIEND;

  if (at_unit && (!there || (there->side == unit->side) != (verb->aim == ST_AIM_FRIEND)))
    return;

  StIds targets = at_unit && verb->aim == ST_AIM_FRIEND
                      ? st_counter_dup_members(search->battle, there)
                      : (StIds){0};

  for (guint i = 0; i < MAX(targets.n, 1); i++) {
    StStep *order = order_new(verb->kind, unit);

    order->procedure = search->intent->weapon;
    order->target = !at_unit ? NULL : targets.n > 0 ? targets.items[i] : st_counter_id(there);
    if (verb->aim == ST_AIM_POINT)
      order->at = st_point_round(search->pointing.at);
    offer(search, order);
  }
  g_free(targets.items);
}

static void
offer_for_unit(Search *search, const StVerb *verb, const StCounter *unit, gboolean at_enemy)
{
  const StIntent *intent = search->intent;
  const StStepKind *kind = intent->die > 0 ? &st_assign_step : verb ? verb->kind : NULL;

  if (verb && verb->fill) {
    StStep *order = order_new(verb->kind, unit);

    verb->fill(search->battle, order, intent->weapon, search->pointing.at);
    offer(search, order);
  } else if (st_verb_has(verb, ST_TRAIT_SCATTERS)) {
    offer_missions(search, unit);
  } else if (verb && kind == verb->kind && ST_KIND_FIELD(kind, procedure)) {
    offer_own_action(search, verb, unit);
  } else if (kind && !ST_KIND_FIELD(kind, target)) {
    StStep *order = order_new(kind, unit);

    order->die = intent->die;
    if (ST_STEP_USES(order, leader))
      order->leader = intent->alone ? order->actor : intent->partner;
    if (ST_STEP_USES(order, at))
      order->at = st_point_round(search->pointing.at);
    offer(search, order);
  } else if (at_enemy && kind) {
    offer_attack(search, kind, unit, intent->weapon);
  } else if (at_enemy) {
    offer_usual_attacks(search, unit);
  }
}

/* NULL is left for the attacks, where the target decides, and for a command die. */
static const StVerb *
verb_for(const StIntent *intent, const StBattle *battle, const StCounter *actor, gboolean at_enemy)
{
  if (intent->verb || intent->die > 0)
    return intent->verb;
  if (st_counter_in_play(actor) || actor->carrier)
    return at_enemy ? NULL : st_move_step.action->verbs;
  return st_counter_is_gun(battle, actor) &&
                 (st_battle_type(battle, actor)->off_table || !st_battle_is_awaited(actor))
             ? st_artillery_step.action->verbs /* offer_mission() chooses which */
             : st_enter_step.action->verbs;
}

static StStep *
dup_sniper_order(const StIntent *intent, StId target)
{
  StStep *order = target ? order_new(&st_sniper_step, NULL) : NULL;

  if (order) {
    order->side = intent->sniper;
    order->target = target;
  }
  return order;
}

/* Pointing at the path of an enemy who has just moved is aiming at him there. */
static StPointing
aim_along_path(const StIntent *intent, const StBattle *battle, StPointing pointing)
{
  const StCounter *actor = st_battle_find(battle, intent->counter);
  const StCounter *there = st_battle_find(battle, pointing.counter);
  StPoint place = st_reaction_nearest_place(battle, pointing.at);

  if (there) {
    pointing.at = there->at;
    return pointing;
  }
  if (!actor || !(st_distance(place, pointing.at) <= pointing.reach) ||
      !st_rules_have_reactions(battle->rules) ||
      (intent->verb && intent->verb->kind->action->timing != ST_IN_TURN_OR_REACTION))
    return pointing;
  ST_EACH_COUNTER(mover, battle->position)
    if (mover->side != actor->side && st_counter_shows(mover) && st_has_just_moved(battle, mover))
      return (StPointing){.at = place, .counter = st_counter_id(mover), .reach = pointing.reach};
  return pointing;
}

StStep *
st_intent_dup_order(const StIntent *intent, const StBattle *battle, StPointing pointing)
{
  gboolean own_rules = st_ruleset_is_free(battle->rules);

  pointing = own_rules ? pointing : aim_along_path(intent, battle, pointing);

  const StCounter *there = st_battle_find(battle, pointing.counter);
  const StCounter *actor = intent->die > 0 ? there : st_battle_find(battle, intent->counter);

  if (intent->sniper)
    return dup_sniper_order(intent,
                            there && there->side->id != intent->sniper ? pointing.counter : NULL);
  if (!actor ||
      (intent->dragged ? there == st_position_top(battle->position, actor)
                       : there && there->side == actor->side && !intent->verb && intent->die == 0))
    return NULL;
  if (own_rules)
    return st_free_intent_dup_order(intent, battle, pointing);

  gboolean at_enemy = there && there->side != actor->side;
  const StVerb *verb = verb_for(intent, battle, actor, at_enemy);
  Search search = {.intent = intent, .battle = battle, .pointing = pointing};
  StIds members = st_counter_dup_members(battle, actor);

  search.pointing.at =
      st_point_clamp(pointing.at, st_map_bounds(st_scenario_map(battle->scenario)));
  if (st_verb_has(verb, ST_TRAIT_MOVES)) {
    offer_move(&search, verb->kind,
               verb->comes_out ? actor : st_position_top(battle->position, actor));
  } else {
    for (guint i = 0; i < members.n; i++)
      offer_for_unit(&search, verb, st_battle_find(battle, members.items[i]), at_enemy);
  }
  g_free(members.items);
  return search.order;
}

StIds
st_intent_dup_partners(const StIntent *intent, const StBattle *battle)
{
  const StCounter *counter = st_battle_find(battle, intent->counter);
  const StCounter *first = counter ? st_position_next_under(battle->position, counter, NULL) : NULL;
  const StCounter *unit = first ? first : counter;
  StIds partners = {0};

  if (!unit || unit->kind != ST_COUNTER_UNIT || st_ruleset_is_free(battle->rules))
    return partners;

  gboolean gun = st_counter_is_gun(battle, unit);
  const StVerb *verb = verb_for(intent, battle, unit, TRUE);
  gboolean mission = st_verb_has(verb, ST_TRAIT_SCATTERS);
  gboolean led = !verb || ST_KIND_FIELD(verb->kind, leader);

  ST_EACH_COUNTER(other, battle->position)
    if (other->side == unit->side && other != unit &&
        (mission ? (gun ? is_spotter(battle, other) : st_counter_is_gun(battle, other))
                 : led &&
                       (st_verb_has(verb, ST_TRAIT_RECOVERS) ||
                        st_fire_can_be_directed(battle->rules)) &&
                       st_leader_can_help(&(StCase){.battle = battle}, other, unit)))
      st_ids_append(&partners, st_counter_id(other));
  return partners;
}
