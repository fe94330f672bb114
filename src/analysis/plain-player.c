#include "analysis/plain-player.h"

#include "rules/artillery.h"
#include "rules/command-dice.h"
#include "rules/effect-table.h"
#include "rules/fire.h"
#include "rules/morale.h"
#include "rules/movement.h"

/* The player's habits. None of these is a rule. */
enum {
  POINTS_KEPT = 2,
  LUCKY_ROLL = 4,
  SAFE_MARGIN_CM = 3,
  WIDEST_DETOUR = 100,
  DETOUR_STEP = 25,
  MOVE_TRIES = 4
};

typedef struct {
  const StBattle *battle;
  const StDue *due;
  StDice *whim;
} Player;

typedef StStep *(*Tactic)(const Player *player, const StCounter *counter);

static StStep *
order_for(StStepKind kind, const StCounter *actor, const StCounter *target)
{
  StStep *order = st_step_new(kind);

  order->actor = actor ? st_counter_id(actor) : NULL;
  order->target = target ? st_counter_id(target) : NULL;
  return order;
}

static StStep *
if_legal(const Player *player, StStep *order)
{
  if (!st_order_is_legal(player->battle, order, NULL))
    g_clear_pointer(&order, st_node_free);
  return order;
}

static gboolean
is_enemy(const Player *player, const StCounter *counter)
{
  return counter->side != player->due->side && st_counter_shows(counter);
}

static StStep *
rally(const Player *player, const StCounter *unit)
{
  gboolean free = player->due->kind == ST_DUE_RALLY;

  return unit->status != ST_FRESH || (free && unit->suppression > 0)
             ? if_legal(player, order_for(ST_STEP_RALLY, unit, NULL))
             : NULL;
}

static StStep *
take_die(const Player *player, const StCounter *unit)
{
  for (int face = ST_D6; face >= 1 && unit->kind == ST_COUNTER_UNIT; face--) {
    if (st_platoon_of(player->battle, unit)->unassigned[face] > 0) {
      StStep *order = order_for(ST_STEP_ASSIGN, unit, NULL);

      order->number = face;
      return if_legal(player, order);
    }
  }
  return NULL;
}

/* Whether a shell there would fall within `margin` of a friend, or else of an enemy. */
static gboolean
would_hit(const Player *player, StPoint impact, gboolean friends, double margin)
{
  ST_EACH_COUNTER(counter, player->battle->position)
    if (st_counter_in_play(counter) &&
        (friends ? counter->side == player->due->side && counter->kind == ST_COUNTER_UNIT
                 : is_enemy(player, counter)) &&
        st_impact_margin(player->battle, impact, 0, counter->at) <= margin)
      return TRUE;
  return FALSE;
}

/* It ranges until it cannot miss, and then fires for effect. */
static StStep *
mission_at(const Player *player, const StCounter *gun, const StCounter *spotter, StPoint aim)
{
  const StBattle *battle = player->battle;
  StStep *order = order_for(ST_STEP_ARTILLERY, gun, NULL);

  order->helper = st_counter_id(spotter);
  order->at = aim;
  order->mission = ST_MISSION_EFFECT;
  if (would_hit(player, aim, TRUE, SAFE_MARGIN_CM * battle->scale) ||
      !would_hit(player, aim, FALSE, 0))
    g_clear_pointer(&order, st_node_free);
  if (!order || !(order = if_legal(player, order)))
    return NULL;

  StAim stage = st_case_aim(&(StCase){.battle = battle, .order = order});

  if (st_scatter_most_steps(battle->rules, &stage) > 0)
    order->mission = ST_MISSION_RANGING;
  return order;
}

static StStep *
call_artillery(const Player *player, const StCounter *spotter)
{
  const StBattle *battle = player->battle;
  StStep *order = NULL;

  if (!battle->rules->barrage || !st_battle_is_steady(spotter) ||
      !st_battle_type(battle, spotter)->spotter)
    return NULL;
  ST_EACH_COUNTER(gun, battle->position) {
    const StLedger *ledger = st_battle_ledger(battle, gun);

    if (gun->side != spotter->side || !ledger->type || ledger->type->barrage == 0 ||
        ledger->turn.missions > 0)
      continue;
    if (st_point_is_set(ledger->shoot.aim) &&
        (order = mission_at(player, gun, spotter, ledger->shoot.aim)))
      return order;
    ST_EACH_COUNTER(target, battle->position)
      if (is_enemy(player, target) && (order = mission_at(player, gun, spotter, target->at)))
        return order;
  }
  return NULL;
}

/* Nothing if even a lucky roll would do nothing. Any open unit beats a flag. */
static int
worth_of(const Player *player, const StStep *order, const StCounter *target)
{
  const StRuleset *rules = player->battle->rules;
  StShot shot = st_case_shot(&(StCase){.battle = player->battle, .order = order}, target);
  int bonus = target->kind == ST_COUNTER_UNIT ? G_MAXINT / 2 : 0;

  if (rules->mechanisms->fire == ST_FIRE_TO_HIT)
    return bonus + (int)shot.hits_on.n;
  if (st_effect_cell(rules, shot.firepower, shot.shift, LUCKY_ROLL) == 0)
    return 0;
  return bonus + 1 + st_effect_column(rules, shot.firepower, shot.shift);
}

/* A leader who adds to the shot and has no secret to lose by it, or NULL. */
static StId
director_for(const Player *player, const StCounter *unit)
{
  const StCounter *leader = st_best_leader(&(StCase){.battle = player->battle}, unit);

  return leader && player->battle->rules->mechanisms->fire == ST_FIRE_EFFECT_TABLE &&
                 st_counter_unit(leader)->rating > 0 &&
                 (leader->hip < 0 || leader->hip == unit->hip)
             ? st_counter_id(leader)
             : NULL;
}

static void
consider_shot(const Player *player, const StCounter *unit, const StCounter *target, StId weapon,
              StStep **best, int *most)
{
  if (st_distance(unit->at, target->at) > st_fire_range(player->battle, unit, weapon))
    return;

  g_autoptr(StStep) order = order_for(ST_STEP_FIRE, unit, target);

  order->weapon = weapon;
  order->helper = director_for(player, unit);

  int worth = st_order_is_legal(player->battle, order, NULL) ? worth_of(player, order, target) : 0;

  if (worth > *most) {
    *most = worth;
    st_node_free(*best);
    *best = g_steal_pointer(&order);
  }
}

static StStep *
fire(const Player *player, const StCounter *unit)
{
  StStep *best = NULL;
  int most = 0;

  if (!st_battle_is_steady(unit))
    return NULL;
  ST_EACH_COUNTER(target, player->battle->position) {
    /* A hidden unit does not give itself away for a flag. */
    if (!is_enemy(player, target) || (unit->hip >= 0 && target->kind != ST_COUNTER_UNIT))
      continue;
    consider_shot(player, unit, target, NULL, &best, &most);
    ST_EACH(const StWeapon, weapon, unit->piece, st_weapon_element)
      consider_shot(player, unit, target, weapon->type, &best, &most);
  }
  return best;
}

static StStep *
close_combat(const Player *player, const StCounter *unit)
{
  const StBattle *battle = player->battle;
  const StCounter *enemy = st_battle_is_steady(unit) ? st_nearest_enemy(battle, unit) : NULL;

  if (!enemy)
    return NULL;

  const StType *type = st_battle_type(battle, enemy);
  StStep *order = type && type->melee_power > st_battle_type(battle, unit)->melee_power
                      ? NULL
                      : if_legal(player, order_for(ST_STEP_MELEE, unit, enemy));

  if (order || type || st_battle_ledger(battle, unit)->turn.attacks > 0 ||
      st_distance(unit->at, enemy->at) > st_move_allowance(battle, unit))
    return order;
  return if_legal(player, order_for(ST_STEP_SPOT, unit, enemy));
}

/* The nearest objective that no friend is in, or else the nearest enemy. Unset to stay. */
static StPoint
goal_for(const Player *player, const StCounter *counter)
{
  const StBattle *battle = player->battle;
  const StCounter *enemy = st_nearest_enemy(battle, counter);
  const StObjective *nearest = NULL;

  if (counter->status == ST_ROUTED)
    return enemy ? st_point_between(enemy->at, counter->at, 3) : ST_NOWHERE;
  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element) {
    gboolean guarded = FALSE;

    if (st_distance(counter->at, objective->at) <= objective->radius)
      return enemy && st_distance(enemy->at, objective->at) <= objective->radius ? enemy->at
                                                                                 : ST_NOWHERE;
    ST_EACH_COUNTER(other, battle->position)
      guarded |= other->side == counter->side && st_battle_is_steady(other) &&
                 st_distance(other->at, objective->at) <= objective->radius;
    if (!guarded && (!nearest || st_distance(counter->at, objective->at) <
                                     st_distance(counter->at, nearest->at)))
      nearest = objective;
  }
  return nearest ? nearest->at : enemy ? enemy->at : ST_NOWHERE;
}

static gboolean
should_stay(const StBattle *battle, const StCounter *counter, StId active)
{
  const StCounter *first = st_position_next_under(battle->position, counter, NULL);
  const StType *type = st_battle_type(battle, first ? first : counter);

  /* Under command dice a hip moves on the AP of its first unit. */
  if (active && first && st_counter_id(first) != active)
    return TRUE;
  /* Observers keep their view, and a hip keeps its secret. */
  if (counter->status != ST_ROUTED && type && type->spotter && !type->leader && !type->vehicle &&
      battle->rules->barrage)
    return TRUE;
  return counter->kind != ST_COUNTER_UNIT && st_battle_ledger(battle, counter)->turn.moves > 0 &&
         battle->sequence != &st_command_dice_sequence;
}

/* One straight leg, as far as it may go, turning aside until the way is open. */
static StStep *
advance(const Player *player, const StCounter *unit)
{
  const StBattle *battle = player->battle;
  const StCounter *mover = st_position_top(battle->position, unit);
  StPoint goal = st_counter_in_play(mover) && mover->status != ST_PINNED &&
                         !should_stay(battle, mover, player->due->active)
                     ? goal_for(player, mover)
                     : ST_NOWHERE;
  double distance = st_distance(mover->at, goal);

  if (!(distance > battle->scale * 2))
    return NULL;

  double share =
      battle->sequence == &st_command_dice_sequence ? battle->rules->command_dice->move_share : 1;
  double reach = fmin(distance - battle->scale, st_move_allowance(battle, mover) * share * 0.99);
  int hand = st_dice_one(player->whim, NULL, 2) == 1 ? 1 : -1,
      drift = st_dice_one(player->whim, NULL, 15) - 8;
  StPoint way = {(goal.x - mover->at.x) / distance, (goal.y - mover->at.y) / distance};
  g_autoptr(StStep) order = order_for(ST_STEP_MOVE, mover, NULL);

  order->path = st_path_new(&goal, 1);
  for (int turn = 0; turn * DETOUR_STEP <= 2 * WIDEST_DETOUR; turn++) {
    int degrees = drift + (turn + 1) / 2 * DETOUR_STEP * (turn % 2 == 0 ? hand : -hand);

    for (int part = MOVE_TRIES; part > 0; part--) {
      StPoint leg = st_point_at_bearing((StPoint){0, 0}, degrees, reach * part / MOVE_TRIES);
      StPoint end = {mover->at.x - way.x * leg.y - way.y * leg.x,
                     mover->at.y - way.y * leg.y + way.x * leg.x};

      order->path.points[0] =
          st_point_round(st_point_clamp(end, st_map_bounds(st_scenario_map(battle->scenario))));
      if (st_distance(mover->at, order->path.points[0]) > battle->scale / 2 &&
          st_order_is_legal(battle, order, NULL))
        return g_steal_pointer(&order);
    }
  }
  return NULL;
}

static StStep *
enter(const Player *player, const StCounter *unit)
{
  const StMap *map = st_scenario_map(player->battle->scenario);

  if (!st_battle_is_awaited(unit) || st_battle_type(player->battle, unit)->off_table)
    return NULL;

  double along = (st_dice_one(player->whim, NULL, 61) + 19) / 100.0;
  const StPoint places[] = {[ST_EDGE_NORTH] = {map->width * along, 0},
                            [ST_EDGE_EAST] = {map->width, map->height * along},
                            [ST_EDGE_SOUTH] = {map->width * along, map->height},
                            [ST_EDGE_WEST] = {0, map->height * along}};
  StStep *order = order_for(ST_STEP_ENTER, unit, NULL);

  order->at = st_point_round(places[MAX(st_counter_unit(unit)->edge, 0)]);
  return if_legal(player, order);
}

/* A unit shoots once and moves once before any does either again. */
static StStep *
first_fire(const Player *player, const StCounter *unit)
{
  return st_battle_ledger(player->battle, unit)->turn.attacks == 0 ? fire(player, unit) : NULL;
}

static StStep *
first_advance(const Player *player, const StCounter *unit)
{
  return st_battle_ledger(player->battle, unit)->turn.moves == 0 ? advance(player, unit) : NULL;
}

/* An open leader if there is one, or else any enemy. */
static StStep *
snipe(const Player *player)
{
  const StCounter *best = NULL;
  int most = -1;

  ST_EACH_COUNTER(target, player->battle->position) {
    const StType *type = st_battle_type(player->battle, target);
    int worth = !type ? 1 : type->armoured ? 0 : 2 + type->leader;

    if (is_enemy(player, target) && worth > most) {
      best = target;
      most = worth;
    }
  }

  StStep *order = order_for(ST_STEP_SNIPER, NULL, best);

  order->side = player->due->side->id;
  return if_legal(player, order);
}

/* Each tactic in turn, on every counter from a random one on. NULL ends the tactics. */
static StStep *
first_of(const Player *player, const Tactic *tactics)
{
  const StPosition *position = player->battle->position;
  g_autoptr(GPtrArray) own = g_ptr_array_new();

  ST_EACH_COUNTER(counter, position)
    if (counter->side == player->due->side && counter->kind != ST_COUNTER_HIP && !counter->gone &&
        counter->status != ST_ELIMINATED &&
        (!player->due->active || player->due->active == st_counter_id(counter)))
      g_ptr_array_add(own, (gpointer)counter);

  guint start = own->len > 1 ? (guint)st_dice_one(player->whim, NULL, (int)own->len) : 0;
  StStep *order = NULL;

  for (; *tactics && !order; tactics++)
    for (guint i = 0; i < own->len && !order; i++)
      order = (*tactics)(player, own->pdata[(start + i) % own->len]);
  return order;
}

StStep *
st_plain_player_choose(const StBattle *battle, const StDue *due, StDice *whim)
{
  Player player = {battle, due, whim};
  gboolean thrifty = battle->sequence == &st_command_points_sequence &&
                     st_battle_purse(battle, due->side)->points <= POINTS_KEPT;

  switch (due->kind) {
  case ST_DUE_SNIPER:
    return snipe(&player);
  case ST_DUE_ASSIGN:
    return first_of(&player, (const Tactic[]){take_die, NULL});
  case ST_DUE_RALLY:
    return first_of(&player, (const Tactic[]){rally, NULL});
  case ST_DUE_REACTION:
    return first_of(&player, (const Tactic[]){fire, NULL});
  default:
    if (thrifty)
      return first_of(&player, (const Tactic[]){rally, call_artillery, enter, NULL});
    return first_of(&player, (const Tactic[]){rally, call_artillery, enter, close_combat,
                                              first_fire, first_advance, fire, advance, NULL});
  }
}
