#include "record/orders.h"

#include "record/free-orders.h"
#include "rules/artillery.h"
#include "rules/fire.h"
#include "rules/morale.h"
#include "rules/reactions.h"
#include "rules/sequence.h"

/* Keeps the first legal order that it is offered, or else the first of all. */
typedef struct {
  const StIntent *intent;
  const StBattle *battle;
  StPointing pointing;
  StStep *order;
  gboolean legal;
} Search;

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

static const StVerb *
usual_verb(StTrait trait)
{
  return st_step_kind_with(trait)->action->verbs;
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
consider(const StStep *order, gpointer data)
{
  Search *search = data;

  search->legal = st_order_is_allowed(search->battle, order, NULL);
  if (search->legal || !search->order) {
    st_node_free(search->order);
    search->order = st_node_copy_values(order);
  }
  return !search->legal;
}

/* Pointing near a gun's last aim means that aim, and a gun that could stray ranges in first. */
static gboolean
consider_mission(const StStep *order, gpointer data)
{
  Search *search = data;
  const StBattle *battle = search->battle;
  const StBarrageRules *rules = battle->rules->barrage;
  StStep mission = *order;
  StCase c = {.battle = battle, .order = &mission};
  const StCounter *gun = st_case_actor(&c), *spotter = order->spotter ? st_case_partner(&c) : gun;
  StPoint last = st_battle_counter_record(battle, gun)->shoot.aim;

  if (st_distance(last, order->at) <= MAX(search->pointing.reach, battle->tolerance + 0.005))
    mission.at = last;
  mission.mission = search->intent->verb ? search->intent->verb->mission : ST_MISSION_EFFECT;
  if (!search->intent->verb && st_case_is_sound(&c, NULL) && !st_case_continues_effect(&c)) {
    StAim aim = st_case_aim(&c);

    if (st_scatter_most_steps(battle->rules, &aim) > 0)
      mission.mission = ST_MISSION_RANGING;
  }
  if (st_battle_metres(battle, rules->area_length) != st_battle_metres(battle, rules->area_width) &&
      st_point_is_set(spotter->at))
    mission.facing = (int)round(st_bearing(spotter->at, mission.at)) % 360;
  return consider(&mission, search);
}

static void
offer(Search *search, const StOrderPattern *pattern)
{
  gboolean mission = st_verb_has(pattern->verb, ST_TRAIT_SCATTERS);

  if (!search->legal)
    st_orders_each(search->battle, pattern, mission ? consider_mission : consider, search);
}

/* All that the intent and the pointing say. */
static StOrderPattern
pattern_for(const Search *search, const StVerb *verb, const StCounter *unit)
{
  return (StOrderPattern){.side = unit->side,
                          .actor = unit,
                          .target = st_battle_find(search->battle, search->pointing.counter),
                          .partner = st_battle_find(search->battle, search->intent->partner),
                          .verb = verb,
                          .choice = search->intent->weapon,
                          .at = search->pointing.at};
}

static void
offer_move(Search *search, const StVerb *verb, const StCounter *mover)
{
  StOrderPattern move = pattern_for(search, verb, mover);
  StPath waypoints = search->intent->waypoints;
  g_autofree StPoint *points = g_new(StPoint, waypoints.n + 1);

  for (guint i = 0; i < waypoints.n; i++)
    points[i] = waypoints.points[i];
  points[waypoints.n] = search->pointing.at;
  move.path = (StPath){points, waypoints.n + 1};
  offer(search, &move);
}

/* A reaction is at the place on the mover's path that is pointed at, or else at the last one where
 * it can be made. */
static void
offer_attack(Search *search, const StVerb *verb, const StCounter *unit, StId weapon)
{
  StOrderPattern attack = pattern_for(search, verb, unit);

  attack.choice = weapon;
  if (unit->kind != ST_COUNTER_UNIT) {
    attack.choice = NULL;
    attack.partner = NULL;
  }
  if (verb->kind->action->timing == ST_IN_TURN_OR_REACTION && attack.target &&
      st_rules_have_reactions(search->battle->rules) &&
      st_has_just_moved(search->battle, attack.target)) {
    StOrderPattern reaction = attack;

    reaction.reacts = TRUE;
    reaction.open = st_point_equal(attack.at, attack.target->at) ? ST_ANY_PLACE : 0;
    offer(search, &reaction);
  }
  offer(search, &attack);
}

/* As the gun, with each spotter; or as the spotter, with each gun. */
static void
offer_missions(Search *search, const StCounter *unit)
{
  const StBattle *battle = search->battle;
  StOrderPattern mission = pattern_for(search, usual_verb(ST_TRAIT_SCATTERS), unit);
  const StCounter *other = mission.partner;
  gboolean beside = other && other != unit && other->side == unit->side;

  mission.at = mission.target ? mission.target->at : mission.at;
  if (st_counter_is_gun(battle, unit)) {
    mission.open = other ? 0 : ST_ANY_PARTNER;
    if (!other || (beside && st_counter_is_spotter(battle, other)))
      offer(search, &mission);
    mission.open = 0;
    mission.partner = NULL;
    if (!search->order)
      offer(search, &mission);
  } else if (st_counter_is_spotter(battle, unit) &&
             (!other || (beside && st_counter_is_gun(battle, other)))) {
    mission.open = other ? 0 : ST_ANY_ACTOR;
    mission.actor = other;
    mission.partner = unit;
    offer(search, &mission);
  }
}

/* Fire is offered first so that its refusal is the one given, but a melee in reach comes before. */
static void
offer_usual_attacks(Search *search, const StCounter *unit)
{
  StOrderPattern melee = pattern_for(search, usual_verb(ST_TRAIT_MUTUAL), unit);

  if (!search->legal)
    st_orders_each_legal(search->battle, &melee, consider, search);
  offer_attack(search, usual_verb(ST_TRAIT_DIRECT_FIRE), unit, NULL);
  ST_EACH(const StWeapon, weapon, unit->piece, st_weapon_element)
    offer_attack(search, usual_verb(ST_TRAIT_DIRECT_FIRE), unit, weapon->type);
  if (st_counter_is_gun(search->battle, unit))
    offer_missions(search, unit);
  offer_attack(search, usual_verb(ST_TRAIT_LOOKS), unit, NULL);
}

/* Pointing at a friendly hip is pointing at each unit under it. */
static void
offer_own_action(Search *search, const StVerb *verb, const StCounter *unit)
{
  StOrderPattern action = pattern_for(search, verb, unit);
  const StCounter *there = action.target;
  gboolean friendly = verb->aim == ST_AIM_FRIEND;

  if ((friendly || verb->aim == ST_AIM_ENEMY) &&
      (!there || (there->side == unit->side) != friendly))
    return;

  StIds targets = friendly ? st_counter_dup_members(search->battle, there) : (StIds){0};

  for (guint i = 0; i < MAX(targets.n, 1); i++) {
    action.target = targets.n > 0 ? st_battle_find(search->battle, targets.items[i]) : there;
    offer(search, &action);
  }
  g_free(targets.items);
}

static void
offer_for_unit(Search *search, const StVerb *verb, const StCounter *unit, gboolean at_enemy)
{
  const StIntent *intent = search->intent;
  StOrderPattern pattern = pattern_for(search, verb, unit);

  if (intent->die > 0) {
    offer(search, &(StOrderPattern){
                      .actor = unit, .kind = st_due_step_kind(ST_DUE_ASSIGN), .die = intent->die});
  } else if (st_verb_has(verb, ST_TRAIT_SCATTERS)) {
    offer_missions(search, unit);
  } else if (verb && ST_KIND_FIELD(verb->kind, procedure)) {
    offer_own_action(search, verb, unit);
  } else if (verb && !ST_KIND_FIELD(verb->kind, target)) {
    pattern.partner = intent->alone ? unit : pattern.partner;
    offer(search, &pattern);
  } else if (at_enemy && verb) {
    offer_attack(search, verb, unit, intent->weapon);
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
    return at_enemy ? NULL : usual_verb(ST_TRAIT_MOVES);
  return st_counter_is_gun(battle, actor) &&
                 (st_battle_type(battle, actor)->off_table || !st_battle_is_awaited(actor))
             ? usual_verb(ST_TRAIT_SCATTERS) /* offer_mission() chooses which */
             : usual_verb(ST_TRAIT_ARRIVES);
}

static StStep *
dup_sniper_order(const StIntent *intent, const StBattle *battle, const StCounter *target)
{
  Search search = {.intent = intent, .battle = battle};
  const StSide *side = st_scenario_side(battle->scenario, intent->sniper);

  if (side && target && target->side != side)
    offer(&search, &(StOrderPattern){
                       .side = side, .target = target, .kind = st_due_step_kind(ST_DUE_SNIPER)});
  return search.order;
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
    return dup_sniper_order(intent, battle, there);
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
    offer_move(&search, verb, verb->comes_out ? actor : st_position_top(battle->position, actor));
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
        (mission ? (gun ? st_counter_is_spotter(battle, other) : st_counter_is_gun(battle, other))
                 : led &&
                       (st_verb_has(verb, ST_TRAIT_RECOVERS) ||
                        st_fire_can_be_directed(battle->rules)) &&
                       st_leader_can_help(&(StCase){.battle = battle}, other, unit)))
      st_ids_append(&partners, st_counter_id(other));
  return partners;
}
