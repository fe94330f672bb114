#include "app/game/record/computer.h"

#include "record/opponents.h"
#include "record/take-back.h"

struct StComputer {
  const StNode *last_copied; /* the true game's scenario or a step, since notes come and go */
  StDocument *copy;
  guint64 seed;
  StTempers tempers;
  StIds sides;            /* that it plays */
  StOpponents *opponents; /* made on the thread, as studying the map is the slowest part */
};

typedef struct {
  StComputer *computer;
  StDue due; /* of the copy */
  StStep *order;
  StAdvice *advice;
} Choice;

StComputer *
st_computer_new(const StDocument *game)
{
  StComputer *computer = g_atomic_rc_box_new0(StComputer);
  guint n_sides = st_node_count(game->scenario, &st_side_element);
  StTemper *tempers = g_new(StTemper, n_sides);

  for (guint i = 0; i < n_sides; i++)
    tempers[i] = (StTemper)game->game->temper;
  computer->tempers = (StTempers){tempers, n_sides};
  st_value_assign(&st_ids_type, &computer->sides, &game->game->computer);
  computer->last_copied = &game->scenario->node;
  computer->copy = st_document_new_game(game->scenario, game->rules);
  computer->seed = st_game_computer_seed(game->game);
  return computer;
}

static void
clear_computer(gpointer data)
{
  StComputer *computer = data;

  g_clear_pointer(&computer->opponents, st_opponents_free);
  st_document_free(computer->copy);
  g_free((gpointer)computer->tempers.items);
  g_free(computer->sides.items);
}

void
st_computer_unref(StComputer *computer)
{
  g_atomic_rc_box_release_full(computer, clear_computer);
}

static void
copy_new_steps(StComputer *computer)
{
  for (const StNode *node = computer->last_copied->next; node; node = node->next) {
    if (st_node_is_step(node)) {
      st_node_append(computer->copy->game, st_node_copy(node));
      computer->last_copied = node;
    }
  }
}

static void
free_choice(gpointer data)
{
  Choice *choice = data;

  st_node_free(choice->order);
  g_clear_pointer(&choice->advice, st_advice_free);
  st_computer_unref(choice->computer);
  g_free(choice);
}

static void
think(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Choice *choice = data;
  StComputer *computer = choice->computer;

  if (!computer->opponents)
    computer->opponents = st_opponents_new(computer->copy, computer->tempers, computer->seed);
  if (st_ids_contain(computer->sides, choice->due.side->id))
    choice->order = st_opponents_choose(computer->opponents, &choice->due);
  else
    choice->advice = st_opponents_dup_advice(computer->opponents, &choice->due);
  g_task_return_boolean(task, TRUE);
}

void
st_computer_choose_async(StComputer *computer, const StDue *due, GAsyncReadyCallback chosen,
                         gpointer data)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, chosen, data);
  Choice choice = {.computer = g_atomic_rc_box_acquire(computer),
                   .due = {.kind = due->kind,
                           .side = st_scenario_side(computer->copy->scenario, due->side->id),
                           .active = due->active}};

  copy_new_steps(computer);
  g_task_set_task_data(task, g_memdup2(&choice, sizeof choice), free_choice);
  g_task_run_in_thread(task, think);
}

void
st_computer_choose_finish(GAsyncResult *result, StRecorder *recorder)
{
  const Choice *choice = g_task_get_task_data(G_TASK(result));
  const StDue *due = &recorder->due;

  if (st_recorder_waits_for(recorder) != ST_WAIT_COMPUTER || due->kind != choice->due.kind ||
      due->side->id != choice->due.side->id || due->active != choice->due.active)
    return;
  st_recorder_take_computers_order(recorder, choice->order);
}

StAdvice *
st_computer_advise_finish(GAsyncResult *result)
{
  Choice *choice = g_task_get_task_data(G_TASK(result));

  return g_steal_pointer(&choice->advice);
}
