#include "record/hand.h"
#include "record/new-game.h"
#include "record/order-titles.h"
#include "record/recorder-private.h"
#include "record/take-back.h"
#include "referee/referee.h"
#include "rules/calls.h"

guint64
st_recorder_seed_for(StRecorder *recorder, const GPtrArray *steps, const StStep *order)
{
  if (recorder->document->game->seed && recorder->edit == ST_EDIT_APPEND)
    return st_game_dice_seed(recorder->document->game, steps, order);

  guint64 high = (guint64)st_dice_one(&recorder->seeds.dice, NULL, G_MAXINT);

  return high << 32 | (guint64)st_dice_one(&recorder->seeds.dice, NULL, G_MAXINT);
}

void
st_recorder_forget_refusal(StRecorder *recorder)
{
  g_clear_pointer(&recorder->refusal, g_free);
  g_clear_pointer(&recorder->refused, st_node_free);
  recorder->refused_impact = ST_NOWHERE;
}

static void
drop_entry(StRecorder *recorder)
{
  st_recorder_forget_refusal(recorder);
  g_clear_pointer(&recorder->prompt, st_dice_prompt_free);
  g_clear_pointer(&recorder->title, g_free);
  g_clear_pointer(&recorder->ready, st_node_free);
  g_clear_pointer(&recorder->due.order, st_node_free);
  g_clear_pointer(&recorder->reach, st_reach_free);
  st_value_clear(&st_ids_type, &recorder->group);
  st_path_clear(&recorder->intent.waypoints);
  recorder->intent = (StIntent){0};
  recorder->amends = FALSE;
}

/* Only the umpire may know who ties, or what is on the cards. */
static gboolean
program_rolls(const StRecorder *recorder, const StBattle *battle, const StStep *order)
{
  const StGame *game = recorder->document->game;
  const StAction *action = st_step_action(order);

  if (recorder->edit != ST_EDIT_APPEND)
    return FALSE;

  const StCounter *actor = st_battle_find(battle, order->actor);

  /* To hand the screen over for a reinforcement's roll would tell that there is one, and for a
   * hidden unit's check that its flag is real. */
  if (actor && st_battle_is_awaited(actor) && st_step_has(order, ST_TRAIT_SECRET) &&
      (game->curtain || (recorder->viewer && actor->side != recorder->viewer)))
    return TRUE;
  if (st_step_has(order, ST_TRAIT_INTERRUPTS) && (recorder->viewer || game->curtain) && actor &&
      actor->side != recorder->viewer && st_counter_is_concealed(actor))
    return TRUE;
  return game->entry == ST_ENTRY_ROLLED || game->computer.n >= battle->side_records->len ||
         st_game_leaves_to_computer(game, st_position_side_of(battle->position, order)) ||
         (recorder->viewer && (ST_STEP_USES(order, tied) || (action->has_secret_outcomes &&
                                                             action->has_secret_outcomes(battle))));
}

static gboolean
is_picked_at_table(const StRecorder *recorder, const StBattle *battle, const StStep *order)
{
  const StAction *action = st_step_action(order);
  g_autoptr(GPtrArray) outcomes = action->dup_outcomes && !program_rolls(recorder, battle, order)
                                      ? action->dup_outcomes(battle, order)
                                      : NULL;

  return outcomes && outcomes->len > 1;
}

GPtrArray *
st_recorder_dup_outcomes(const StRecorder *recorder)
{
  const StStep *order = recorder->due.order;

  return st_recorder_waits_for(recorder) == ST_WAIT_GO_AHEAD &&
                 is_picked_at_table(recorder, recorder->battle, order)
             ? st_step_action(order)->dup_outcomes(recorder->battle, order)
             : NULL;
}

void
st_recorder_ask_for_dice(StRecorder *recorder, StStep *order)
{
  g_clear_pointer(&recorder->prompt, st_dice_prompt_free);
  recorder->prompt =
      st_dice_prompt_new(recorder->battle, order, recorder->viewer, recorder->as_known,
                         st_recorder_seed_for(recorder, recorder->steps, order));
  if (program_rolls(recorder, recorder->battle, order) || st_step_action(order)->dup_outcomes)
    st_dice_prompt_roll(recorder->prompt);
}

void
st_recorder_find_due(StRecorder *recorder)
{
  drop_entry(recorder);
  recorder->due = st_agenda_next(&recorder->agenda, recorder->battle, recorder->document->game);

  const StDue *due = &recorder->due;

  if (due->order && !recorder->held &&
      !is_picked_at_table(recorder, recorder->battle, due->order)) {
    recorder->title = st_order_dup_title(recorder->battle, due->order);
    st_recorder_ask_for_dice(recorder, st_node_copy(due->order));
  } else if (recorder->viewer && due->side && recorder->viewer != due->side) {
    return;
  } else if (due->kind == ST_DUE_SNIPER && due->side) {
    recorder->intent = (StIntent){.sniper = due->side->id};
  } else {
    recorder->intent.counter = due->active;
    st_recorder_give_waiting(recorder);
  }
}

static void
show_viewer(StRecorder *recorder, const StStep *step)
{
  if (recorder->as_known && !st_known_battle_show(recorder->as_known, step))
    g_hash_table_add(recorder->unseen, (gpointer)step);
}

static void
rebuild_known_battle(StRecorder *recorder)
{
  g_clear_pointer(&recorder->reach, st_reach_free);
  g_hash_table_remove_all(recorder->unseen);
  g_clear_pointer(&recorder->as_known, st_known_battle_free);
  recorder->known = recorder->battle;
  if (!recorder->viewer)
    return;
  recorder->as_known = st_known_battle_new(recorder->battle->scenario, recorder->battle->rules,
                                           recorder->ground, recorder->viewer);
  recorder->as_known->battle->tolerance = recorder->battle->tolerance;
  recorder->known = recorder->as_known->battle;
  for (guint i = 0; i < recorder->steps->len; i++)
    show_viewer(recorder, recorder->steps->pdata[i]);
}

/* The umpire's corrections wait for no calls. */
static StBattle *
battle_new(const StRecorder *recorder, StEdit edit)
{
  const StDocument *document = recorder->document;
  StBattle *battle = st_battle_new(document->scenario, document->rules, recorder->ground);

  battle->tolerance = st_game_tolerance(document);
  battle->asks_idle_sides = st_game_passes_screen(document);
  ST_EACH(const StSide, side, battle->asks_idle_sides ? document->scenario : NULL, st_side_element)
    if (edit == ST_EDIT_APPEND && !st_game_leaves_to_computer(document->game, side))
      st_calls_require(battle, side);
  return battle;
}

static void
drop_battle(StRecorder *recorder)
{
  drop_entry(recorder);
  st_recorder_drop_waiting(recorder);
  st_agenda_clear(&recorder->agenda);
  g_clear_pointer(&recorder->as_known, st_known_battle_free);
  g_clear_pointer(&recorder->battle, st_battle_free);
  g_ptr_array_set_size(recorder->steps, 0);
}

/* A step that is corrected starts out with its old order, so that new dice are all it takes. */
static void
start_from(StRecorder *recorder, const StStep *old)
{
  StCase c = {.battle = recorder->battle, .order = old};

  st_recorder_select(recorder, old->actor);
  if (!st_case_is_sound(&c, NULL))
    return;
  st_recorder_ask_for_dice(recorder, st_node_copy_values(old));
  g_free(recorder->title);
  recorder->title = st_order_dup_title(recorder->battle, old);
  if (!st_dice_prompt_question(recorder->prompt))
    g_clear_pointer(&recorder->prompt, st_dice_prompt_free);
}

void
st_recorder_edit(StRecorder *recorder, StEdit edit, guint number)
{
  const StStep *old = NULL;

  drop_battle(recorder);
  recorder->battle = battle_new(recorder, edit);
  ST_EACH_CHILD(child, recorder->document->game) {
    if (!st_node_is_step(child))
      continue;
    if (recorder->steps->len + 1 == number) {
      old = (const StStep *)child;
      break;
    }
    g_ptr_array_add(recorder->steps, child);
    st_battle_record(recorder->battle, (const StStep *)child);
  }
  recorder->edit = old ? edit : ST_EDIT_APPEND;
  recorder->number = recorder->steps->len + 1;
  recorder->held = old != NULL;
  recorder->hand.closed = MIN(recorder->hand.closed, recorder->steps->len);
  rebuild_known_battle(recorder);
  st_recorder_find_due(recorder);
  if (old && edit == ST_EDIT_REPLACE && !recorder->viewer)
    start_from(recorder, old);
}

void
st_recorder_restart(StRecorder *recorder)
{
  st_recorder_edit(recorder, ST_EDIT_APPEND, 0);
}

void
st_recorder_follow(StRecorder *recorder, const StStep *step)
{
  if (recorder->edit != ST_EDIT_APPEND) {
    st_recorder_restart(recorder);
    return;
  }
  g_ptr_array_add(recorder->steps, (gpointer)step);
  st_battle_record(recorder->battle, step);
  show_viewer(recorder, step);
  st_agenda_note_step(&recorder->agenda, step);
  if (st_step_has(step, ST_TRAIT_BEGINS_TURN))
    st_recorder_drop_waiting(recorder);
  recorder->number++;
  recorder->held = FALSE;
  st_recorder_find_due(recorder);
}

void
st_recorder_set_viewer(StRecorder *recorder, StId side)
{
  recorder->viewer = st_scenario_side(recorder->document->scenario, side);
  if (recorder->edit != ST_EDIT_APPEND) {
    st_recorder_restart(recorder);
  } else {
    rebuild_known_battle(recorder);
    st_recorder_find_due(recorder);
  }
  st_hand_start_afresh(recorder);
}

const StSide *
st_recorder_next_player(const StRecorder *recorder)
{
  const StSide *acting = recorder->battle->acting;

  /* Nobody need come to the screen for a roll that the program makes before the first turn. */
  if (recorder->battle->turn == 0 && recorder->due.side &&
      st_recorder_waits_for(recorder) == ST_WAIT_STORING)
    return st_sequence_first_side(recorder->battle);
  if (recorder->due.side || !recorder->viewer)
    return recorder->due.side;
  return acting && acting != recorder->viewer ? acting : st_side_next(recorder->viewer);
}

gboolean
st_recorder_has_passed_the_turn(const StRecorder *recorder)
{
  const StStep *open = st_hand_open_step(recorder);

  return recorder->viewer && recorder->document->game->curtain && open &&
         st_step_has(open, ST_TRAIT_BEGINS_TURN) && open->side &&
         open->side != recorder->viewer->id;
}

const char *
st_recorder_name(const StRecorder *recorder, StId id)
{
  ST_EACH_COUNTER(counter, recorder->known->position)
    if ((recorder->as_known ? st_viewer_resolve(recorder->as_known->viewer, st_counter_id(counter))
                            : st_counter_id(counter)) == id)
      return st_battle_name(recorder->known, counter);
  return st_battle_name(recorder->known, NULL);
}

StRecorder *
st_recorder_new(const StDocument *document, guint64 seed)
{
  StRecorder *recorder = g_new0(StRecorder, 1);

  recorder->document = document;
  recorder->ground = st_ground_new(st_scenario_map(document->scenario), document->rules);
  recorder->steps = g_ptr_array_new();
  recorder->unseen = g_hash_table_new(NULL, NULL);
  recorder->seeds = st_seeded_dice(seed);
  st_recorder_restart(recorder);
  st_hand_start_afresh(recorder);
  return recorder;
}

void
st_recorder_free(StRecorder *recorder)
{
  drop_battle(recorder);
  st_hand_clear(&recorder->hand);
  g_ptr_array_unref(recorder->steps);
  g_hash_table_unref(recorder->unseen);
  st_ground_free(recorder->ground);
  g_free(recorder);
}

StWait
st_recorder_waits_for(const StRecorder *recorder)
{
  const StDue *due = &recorder->due;
  gboolean another = recorder->viewer && due->side && due->side != recorder->viewer;

  if (recorder->ready || (recorder->prompt && !st_dice_prompt_question(recorder->prompt)))
    return ST_WAIT_STORING;
  if (recorder->prompt)
    return another ? ST_WAIT_OTHER_SIDE : ST_WAIT_DICE;
  if (due->kind == ST_DUE_NOTHING)
    return ST_WAIT_NOTHING;
  if (due->order)
    return ST_WAIT_GO_AHEAD;
  if (recorder->edit == ST_EDIT_APPEND &&
      st_game_leaves_to_computer(recorder->document->game, due->side))
    return ST_WAIT_COMPUTER;
  if (another)
    return ST_WAIT_OTHER_SIDE;
  return due->kind == ST_DUE_CALL ? ST_WAIT_CALL : ST_WAIT_ORDERS;
}

/* A correction is of the same moment as the step that it replaces. */
static void
inherit(const StRecorder *recorder, StStep *step)
{
  const StNode *old = recorder->steps->len > 0 ? recorder->steps->pdata[recorder->steps->len - 1]
                                               : (gpointer)recorder->document->scenario;

  for (old = old->next; !st_node_is_step(old);)
    old = old->next;
  st_value_assign(&st_time_type, &step->time, &((const StStep *)old)->time);
  ST_EACH(const StNode, photo, old, st_photo_element)
    st_node_append(step, st_node_copy_bare(photo));
}

StStep *
st_recorder_take_step(StRecorder *recorder, gint64 now)
{
  if (st_recorder_waits_for(recorder) != ST_WAIT_STORING)
    return NULL;

  StStep *step = recorder->ready ? g_steal_pointer(&recorder->ready)
                                 : g_steal_pointer(&recorder->prompt->step);

  g_clear_pointer(&recorder->prompt, st_dice_prompt_free);
  st_hand_drop_deed(recorder);
  recorder->hand.deed = recorder->hand.after;
  recorder->hand.after = ST_DEED_NONE;
  if (recorder->edit == ST_EDIT_REPLACE)
    inherit(recorder, step);
  else if (recorder->edit == ST_EDIT_APPEND && !recorder->amends &&
           recorder->document->game->entry != ST_ENTRY_NOTES)
    st_step_set_seconds(step, now);
  return step;
}

void
st_recorder_take_computers_order(StRecorder *recorder, const StStep *order)
{
  g_return_if_fail(st_recorder_waits_for(recorder) == ST_WAIT_COMPUTER);

  StSeededDice dice =
      st_seeded_dice(order ? st_recorder_seed_for(recorder, recorder->steps, order) : 0);
  StBattle exact = *recorder->battle;

  /* The computer measures exactly. See also work_out() in dice-prompt.c. */
  if (order && st_step_has(order, ST_TRAIT_SCATTERS))
    exact.tolerance = 0;
  recorder->ready = order ? st_resolve(&exact, order, &dice.dice, NULL) : NULL;
  if (!recorder->ready)
    st_recorder_decline(recorder);
}

/* Whether the step came of something that a player did, so that the game would stop before it. */
static gboolean
follows_a_player(const StRecorder *recorder, const StBattle *battle, const StStep *step)
{
  const StGame *game = recorder->document->game;
  g_auto(StAgenda) agenda = {0};
  const StStepKind *kind = st_step_kind(step);

  StDue due;

  if (kind->taker != ST_FALLS_DUE)
    return !st_game_leaves_to_computer(game, st_position_side_of(battle->position, step));
  while ((due = st_agenda_next(&agenda, battle, game)).side && !due.order &&
         st_game_leaves_to_computer(game, due.side))
    st_agenda_decline(&agenda, &due);

  g_autoptr(StStep) order = due.order;

  return !order || st_step_kind(order) != kind || is_picked_at_table(recorder, battle, order) ||
         (ST_STEP_USES(order, dice) && !program_rolls(recorder, battle, order));
}

guint
st_recorder_find_take_back(const StRecorder *recorder)
{
  const GPtrArray *steps = recorder->steps;
  guint found = G_MAXUINT;

  /* A battle runs only forwards, so it looks at ever longer stretches before the end. */
  for (guint end = steps->len, span = 16; found == G_MAXUINT && end > 0; span *= 8) {
    g_autoptr(StBattle) battle = battle_new(recorder, ST_EDIT_APPEND);
    guint start = end - MIN(end, span);

    for (guint i = 0; i < end; i++) {
      if (i >= start && !g_hash_table_contains(recorder->unseen, steps->pdata[i]) &&
          follows_a_player(recorder, battle, steps->pdata[i]))
        found = i;
      st_battle_record(battle, steps->pdata[i]);
    }
    end = start;
  }
  return found;
}
