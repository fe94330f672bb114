/* How long a person waits for a suggested order. That is the expert's own choice, with its plan for
 * the turn and the games that it plays to the end on top. */
#include "record/new-game.h"
#include "record/opponents.h"
#include "support/played.h"

#include <time.h>

/* From a cold start, at the first order of each turn of a game between bold players. */
static void
time_advice(const char *name)
{
  g_autofree char *file = g_strconcat(name, ".scenario.xml", NULL);
  g_autoptr(StDocument) scenario = fixture_example(file);
  g_autoptr(StDocument) game = played_game(scenario, scenario->rules, 1, NULL);
  g_autoptr(StGround) ground = st_ground_new(st_scenario_map(game->scenario), game->rules);
  g_autoptr(StBattle) battle = st_battle_new(game->scenario, game->rules, ground);
  double total = 0, most = 0;
  guint n_steps = 0, n = 0;
  int turn = 0;

  ST_EACH_CHILD(child, game->game) {
    if (!st_node_is_step(child))
      continue;

    StDue due = st_battle_due(battle, 0);
    g_autoptr(StStep) order = due.order;

    if (!order && due.kind == ST_DUE_ORDERS && battle->turn > turn) {
      g_autoptr(StDocument) so_far = st_game_dup_beginning(game, n_steps);
      clock_t start = clock();
      g_autoptr(StOpponents) opponents = st_opponents_new(so_far, (StTempers){0}, 1);

      due.side = st_scenario_side(so_far->scenario, due.side->id);
      st_advice_free(st_opponents_dup_advice(opponents, &due));

      double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

      total += seconds;
      most = MAX(most, seconds);
      turn = battle->turn;
      n++;
    }
    st_battle_record(battle, (const StStep *)child);
    n_steps++;
  }
  g_print("%s: %u suggestions, %.2f s of CPU on average and %.2f s at most\n", name, n, total / n,
          most);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const char *const *name = ST_WORDS("ford", "ridge", "village", "bridges"); *name; name++)
    time_advice(*name);
  return 0;
}
