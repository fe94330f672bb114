#include "player/random-player.h"

#include "player/options.h"
#include "rules/action.h"
#include "rules/movement.h"
#include "rules/reinforcements.h"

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

/* FALSE if the verb has nothing to offer the counter. */
static gboolean
fill_at_random(const Player *player, const StVerb *verb, const StCounter *actor, StStep *order)
{
  if (!verb->suits(player->battle, actor))
    return FALSE;

  StIds choices = verb->dup_choices ? verb->dup_choices(player->battle, actor) : (StIds){0};
  StId choice =
      choices.n > 0 ? choices.items[st_dice_one(player->dice, NULL, (int)choices.n) - 1] : NULL;

  g_free(choices.items);
  verb->fill(player->battle, order, choice, any_edge_point(player));
  return choice || !verb->dup_choices;
}

static void
choose_action(const Player *player, const StCounter *enemy, StStep *order)
{
  const GPtrArray *actions = st_ruleset_program(player->battle->rules)->actions;
  const StRoutine *action = actions->pdata[st_dice_one(player->dice, NULL, (int)actions->len) - 1];
  const StCounter *other =
      action->source->aim == ST_AIM_FRIEND || !enemy ? any_of(player, player->own) : enemy;

  order->procedure = action->source->id;
  if (action->source->aim == ST_AIM_POINT)
    order->at = st_point_between(st_battle_find(player->battle, order->actor)->at, other->at,
                                 any_share(player));
  else if (action->source->aim != ST_AIM_NONE)
    order->target = st_counter_id(other);
}

/* Whether the rules have such an order at all. */
static gboolean
is_an_order(const Player *player, const StStepKind *kind)
{
  return kind->taker == ST_UNIT_ORDER &&
         (!ST_KIND_FIELD(kind, procedure) ||
          st_ruleset_program(player->battle->rules)->actions->len > 0);
}

static StStep *
any_order(const Player *player, const StDue *due, const StStepKind *kind)
{
  const StBattle *battle = player->battle;
  const StCounter *active = st_battle_find(battle, due->active);
  const StCounter *actor = active ? active : any_of(player, player->own);
  const StCounter *enemy = player->enemies->len > 0 ? any_of(player, player->enemies) : NULL;
  const StTurnRecord *done = &st_battle_counter_record(battle, actor)->turn;

  if (done->moves + done->attacks + done->missions >= ST_MOST_REPEATS && due->kind == ST_DUE_ORDERS)
    return NULL;

  StStep *order = st_step_new(kind);

  order->actor = ST_STEP_USES(order, actor) ? st_counter_id(actor) : NULL;
  if (kind->action->verbs && kind->action->verbs->fill) {
    if (!fill_at_random(player, kind->action->verbs, actor, order))
      g_clear_pointer(&order, st_node_free);
  } else if (st_step_has(order, ST_TRAIT_MOVES) && st_counter_in_play(actor)) {
    aim_move(player, st_position_top(battle->position, actor), order);
  } else if (st_step_has(order, ST_TRAIT_ARRIVES)) {
    order->at = any_edge_point(player);
    if (st_battle_is_awaited(actor))
      order->at = st_point_round(st_unit_entry_nearest(st_counter_unit(actor), order->at));
  } else if (ST_STEP_USES(order, procedure)) {
    choose_action(player, enemy, order);
  } else if (ST_STEP_USES(order, die)) {
    order->die = st_dice_one(player->dice, NULL, ST_D6);
  } else if (st_step_has(order, ST_TRAIT_SCATTERS) && enemy) {
    order->spotter = order->actor;
    order->actor = st_counter_id(any_of(player, player->own));
    order->at = enemy->at;
    order->mission = st_dice_one(player->dice, NULL, 2) - 1;
  } else if (ST_STEP_USES(order, target) && enemy) {
    order->target = st_counter_id(enemy);
    if (due->kind == ST_DUE_REACTION)
      order->reaction = TRUE;
    order->side = !st_step_is_order(order) ? due->side->id : NULL;
  }
  return order;
}

static const StStepKind *
any_kind(const Player *player, const StDue *due)
{
  if (st_due_step_kind(due->kind))
    return st_due_step_kind(due->kind);

  int n = 0;

  for (const StStepKind *const *kind = st_step_kinds; *kind; kind++)
    n += is_an_order(player, *kind);
  n = st_dice_one(player->dice, NULL, n);
  for (const StStepKind *const *kind = st_step_kinds; *kind; kind++) {
    n -= is_an_order(player, *kind);
    if (n == 0)
      return *kind;
  }
  g_assert_not_reached();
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
