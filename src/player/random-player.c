#include "player/random-player.h"

#include "player/options.h"
#include "rules/legal-orders.h"
#include "rules/movement.h"
#include "rules/reinforcements.h"

enum {
  TRIES = 80,
  FINENESS = 100
};

typedef struct {
  const StBattle *battle;
  const StDue *due;
  StDice *dice;
  GPtrArray *own, *enemies, *kinds;
  StStep *order;
  int n_found;
} Player;

static gconstpointer
any_of(const Player *player, const GPtrArray *items)
{
  return items->len > 0 ? items->pdata[st_dice_one(player->dice, NULL, (int)items->len) - 1] : NULL;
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

static StPoint
any_place(const Player *player, const StOrderPattern *pattern)
{
  const StCounter *actor = pattern->actor, *enemy = pattern->target;
  guint traits = pattern->kind->traits;

  if (traits & ST_TRAIT_MOVES && st_counter_in_play(actor)) {
    int bearing = st_dice_one(player->dice, NULL, 360) - 1;

    return st_point_round(st_point_at_bearing(
        actor->at, bearing, st_move_allowance(player->battle, actor) * any_share(player)));
  }
  if (traits & ST_TRAIT_ARRIVES && st_battle_is_awaited(actor))
    return st_unit_entry_nearest(st_counter_unit(actor), any_edge_point(player));
  if (traits & ST_TRAIT_TURNS)
    return any_edge_point(player);
  if (!enemy)
    return actor->at;
  return traits & ST_TRAIT_OWN_ACTION ? st_point_between(actor->at, enemy->at, any_share(player))
                                      : enemy->at;
}

/* Each that it is shown has the same chance to be the one that is kept. */
static gboolean
draw_lot(const StStep *order, gpointer data)
{
  Player *player = data;

  player->n_found++;
  if (player->n_found == 1 || st_dice_one(player->dice, NULL, player->n_found) == 1) {
    st_node_free(player->order);
    player->order = st_node_copy_values(order);
  }
  return TRUE;
}

/* It draws a kind of order, a counter, a target and a place, and leaves the rest to the rules. */
static void
try_an_order(Player *player)
{
  const StBattle *battle = player->battle;
  const StCounter *active = st_battle_find(battle, player->due->active);
  StOrderPattern pattern = st_due_pattern(battle, player->due);

  pattern.open = ST_ANY_VERB | ST_ANY_CHOICE | ST_ANY_PARTNER;
  pattern.kind = pattern.kind ? pattern.kind : any_of(player, player->kinds);
  pattern.actor = active ? active : any_of(player, player->own);

  const StTurnRecord *done = &st_battle_counter_record(battle, pattern.actor)->turn;

  if (done->moves + done->attacks + done->missions >= ST_MOST_REPEATS &&
      player->due->kind == ST_DUE_ORDERS)
    return;
  if (pattern.kind->traits & (ST_TRAIT_MOVES | ST_TRAIT_CLIMBS))
    pattern.actor = st_position_top(battle->position, pattern.actor);
  pattern.target = any_of(player, player->enemies);
  pattern.at = any_place(player, &pattern);
  if (!pattern.target || pattern.kind->traits & ST_TRAIT_OWN_ACTION)
    pattern.open |= ST_ANY_TARGET;
  if (!ST_KIND_FIELD(pattern.kind, actor) || (active && pattern.kind->traits & ST_TRAIT_SCATTERS))
    pattern.open |= ST_ANY_ACTOR;
  st_orders_each_legal(battle, &pattern, draw_lot, player);
}

StStep *
st_random_player_choose(const StBattle *battle, const StDue *due, StDice *dice)
{
  g_autoptr(GPtrArray) own = g_ptr_array_sized_new(battle->position->n_counters);
  g_autoptr(GPtrArray) enemies = g_ptr_array_sized_new(battle->position->n_counters);
  g_autoptr(GPtrArray) kinds = g_ptr_array_new();
  Player player = {battle, due, dice, own, enemies, .kinds = kinds};

  ST_EACH_COUNTER(counter, battle->position) {
    if (counter->side != due->side && st_counter_shows(counter))
      g_ptr_array_add(enemies, (gpointer)counter);
    else if (counter->side == due->side && counter->kind != ST_COUNTER_HIP && !counter->gone &&
             counter->status != ST_ELIMINATED)
      g_ptr_array_add(own, (gpointer)counter);
  }
  for (const StStepKind *const *kind = st_step_kinds; *kind; kind++)
    if ((*kind)->taker == ST_UNIT_ORDER && (*kind)->action->verbs)
      g_ptr_array_add(kinds, (gpointer)*kind);
  for (int i = 0; i < TRIES && own->len > 0 && !player.order; i++)
    try_an_order(&player);
  return player.order;
}
