#include "player/random-player.h"

#include "player/options.h"
#include "rules/movement.h"

enum {
  TRIES = 80,
  FINENESS = 100
};

typedef struct {
  const StBattle *battle;
  StDice *dice;
  GPtrArray *own, *enemies;
} Player;

static const StCounter *
any_of(const Player *player, const GPtrArray *counters)
{
  return counters->pdata[st_dice_one(player->dice, NULL, (int)counters->len) - 1];
}

static double
any_share(const Player *player)
{
  return (double)st_dice_one(player->dice, NULL, FINENESS) / FINENESS;
}

static StPoint
any_edge_point(const Player *player)
{
  const StMap *map = st_scenario_map(player->battle->scenario);
  double along = any_share(player);
  const StPoint places[] = {{map->width * along, 0},
                            {map->width, map->height * along},
                            {map->width * along, map->height},
                            {0, map->height * along}};

  return st_point_round(places[st_dice_one(player->dice, NULL, G_N_ELEMENTS(places)) - 1]);
}

static void
aim_move(const Player *player, const StCounter *mover, StStep *order)
{
  int bearing = st_dice_one(player->dice, NULL, 360) - 1;
  StPoint end = st_point_round(st_point_at_bearing(
      mover->at, bearing, st_move_allowance(player->battle, mover) * any_share(player)));

  order->actor = st_counter_id(mover);
  order->path = st_path_new(&end, 1);
}

static StStep *
any_order(const Player *player, const StDue *due, StStepKind kind)
{
  const StBattle *battle = player->battle;
  const StCounter *active = st_battle_find(battle, due->active);
  const StCounter *actor = active ? active : any_of(player, player->own);
  const StCounter *enemy = player->enemies->len > 0 ? any_of(player, player->enemies) : NULL;
  const StTurnRecord *done = &st_battle_ledger(battle, actor)->turn;

  if (done->moves + done->attacks + done->missions >= ST_MOST_REPEATS && due->kind == ST_DUE_ORDERS)
    return NULL;

  StStep *order = st_step_new(kind);

  order->actor = kind == ST_STEP_SNIPER ? NULL : st_counter_id(actor);
  if (kind == ST_STEP_MOVE && st_counter_in_play(actor)) {
    aim_move(player, st_position_top(battle->position, actor), order);
  } else if (kind == ST_STEP_ENTER) {
    order->at = any_edge_point(player);
  } else if (kind == ST_STEP_ASSIGN) {
    order->number = st_dice_one(player->dice, NULL, ST_D6);
  } else if (kind == ST_STEP_ARTILLERY && enemy) {
    order->helper = order->actor;
    order->actor = st_counter_id(any_of(player, player->own));
    order->at = enemy->at;
    order->mission = st_dice_one(player->dice, NULL, 2) - 1;
  } else if (kind != ST_STEP_MOVE && kind != ST_STEP_RALLY && enemy) {
    order->target = st_counter_id(enemy);
    order->side = kind == ST_STEP_SNIPER ? due->side->id : NULL;
  }
  return order;
}

static StStepKind
any_kind(const Player *player, const StDue *due)
{
  switch (due->kind) {
  case ST_DUE_SNIPER:
    return ST_STEP_SNIPER;
  case ST_DUE_ASSIGN:
    return ST_STEP_ASSIGN;
  case ST_DUE_RALLY:
    return ST_STEP_RALLY;
  case ST_DUE_REACTION:
    return ST_STEP_FIRE;
  default:
    return ST_STEP_ENTER - 1 + st_dice_one(player->dice, NULL, ST_STEP_RALLY - ST_STEP_ENTER + 1);
  }
}

StStep *
st_random_player_choose(const StBattle *battle, const StDue *due, StDice *dice)
{
  g_autoptr(GPtrArray) own = g_ptr_array_new(), enemies = g_ptr_array_new();
  Player player = {battle, dice, own, enemies};

  ST_EACH_COUNTER(counter, battle->position) {
    if (counter->side != due->side && st_counter_shows(counter))
      g_ptr_array_add(enemies, (gpointer)counter);
    else if (counter->side == due->side && counter->kind != ST_COUNTER_HIP && !counter->gone &&
             counter->status != ST_ELIMINATED)
      g_ptr_array_add(own, (gpointer)counter);
  }
  for (int i = 0; i < TRIES && own->len > 0; i++) {
    g_autoptr(StStep) order = any_order(&player, due, any_kind(&player, due));

    if (order && st_order_is_legal(battle, order, NULL))
      return g_steal_pointer(&order);
  }
  return NULL;
}
