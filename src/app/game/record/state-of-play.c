#include "app/game/record/state-of-play.h"

#include "base/arrays.h"
#include "record/free-orders.h"
#include "record/hand.h"
#include "record/order-titles.h"
#include "record/standing-words.h"
#include "rules/calls.h"

#include <glib/gi18n.h>

/* As the players named them. */
static void
add_turn_and_phase(GString *text, const StPosition *position)
{
  const StSide *side = st_scenario_side(position->scenario, position->side);

  if (position->turn == 0)
    g_string_append(text, _("Before the First Turn"));
  else if (position->turn_name)
    g_string_printf(text, _("Turn %d: %s"), position->turn, position->turn_name);
  else
    g_string_printf(text, _("Turn %d"), position->turn);
  if (side)
    g_string_append_printf(text, " · %s", st_node_name(side));
  if (position->phase_name)
    g_string_append_printf(text, " · %s", position->phase_name);
  else if (position->phase > 0)
    g_string_append_printf(g_string_append(text, " · "), _("Phase %d"), position->phase);
}

static char *
dup_heading(const StRecorder *recorder)
{
  const StBattle *battle = recorder->battle;
  const StSide *side = recorder->due.side;
  GString *text = g_string_new(NULL);

  if (recorder->edit != ST_EDIT_APPEND)
    g_string_printf(
        text, recorder->edit == ST_EDIT_INSERT ? _("Inserting Step %u") : _("Correcting Step %u"),
        recorder->number);
  else if (st_ruleset_is_free(battle->rules))
    add_turn_and_phase(text, battle->position);
  else if (battle->position->phase > 0)
    g_string_printf(text, _("Turn %d of %d, Phase %d"), battle->turn, battle->last_turn,
                    battle->position->phase);
  else
    g_string_printf(text, _("Turn %d of %d"), MAX(battle->turn, 1), battle->last_turn);
  if (side && recorder->due.kind == ST_DUE_REACTION && battle->acting)
    /* Translators: after the turn's number come the side whose turn it is, and the other. */
    g_string_append_printf(text, _(" · %s; reaction by %s"), st_node_name(battle->acting),
                           st_node_name(side));
  else if (side)
    g_string_append_printf(text, " · %s", st_node_name(side));
  return g_string_free(text, FALSE);
}

static gboolean
has_rolled(const StBattle *battle, const StSide *side)
{
  for (ST_ITEMS(const StPlatoon, platoon, battle->platoons))
    if (platoon->rolled && st_node_enclosing(platoon->owner, &st_side_element) == side)
      return TRUE;
  return FALSE;
}

static void
describe_chance(StStateOfPlay *state, const StRecorder *recorder)
{
  const char *next;

  switch (recorder->due.kind) {
  case ST_DUE_REACTION:
    state->prompt = !recorder->viewer && st_recorder_waiting_side(recorder)
                        ? _("This side may fire at the mover, which then goes on.")
                    : recorder->battle->rules->reactions->along_path
                        ? _("To react, click a unit, then the mover or a place on its path.")
                    : recorder->viewer
                        ? _("You may fire at the counter that has just moved.")
                        : _("This side may fire at the mover. Any other order passes that up.");
    next = _("Hold Fire");
    break;
  case ST_DUE_ASSIGN:
    state->prompt =
        has_rolled(recorder->battle, recorder->due.side)
            ? _("Drag each command die onto a squad, or click the die and then the squad.")
            : _("You have no command dice in this round.");
    next = _("Done with the Dice");
    break;
  case ST_DUE_RALLY:
    state->prompt = _("Select each unit that is to rally.");
    next = _("Done Rallying");
    break;
  case ST_DUE_SNIPER:
    state->prompt = _("That roll woke the sniper. Click his target.");
    next = _("Hold Fire");
    break;
  default:
    state->prompt = recorder->intent.counter ? _("Click a place or a target.")
                                             : _("Drag a counter to a place, or onto an enemy.");
    next = _(recorder->battle->sequence->done);
  }
  state->next = g_strdup(next);
}

static void
describe_own_rules(StStateOfPlay *state, const StRecorder *recorder)
{
  g_autoptr(StStep) turn = st_free_dup_next_turn(recorder->battle, recorder->steps);
  g_autofree char *title = st_order_dup_title(recorder->known, turn);

  state->prompt = recorder->intent.counter
                      ? _("Click a place or a target.")
                      : _("Drag a counter to a place, or onto an enemy. Then type any dice.");
  state->next =
      st_recorder_has_passed_the_turn(recorder)
          ? g_strdup_printf(_("Hand Over to %s"), st_node_name(st_recorder_next_player(recorder)))
          : g_strdup_printf(_("Begin %s"), title);
}

static gboolean
can_call(const StRecorder *recorder)
{
  ST_EACH_COUNTER(squad, recorder->battle->position)
    if (squad->side == recorder->due.side && st_calls_first_phase(recorder->battle, squad, 0) > 0)
      return TRUE;
  return FALSE;
}

static StStateOfPlay
describe_play(const StRecorder *recorder)
{
  StStateOfPlay state = {.heading = dup_heading(recorder),
                         .points = st_recorder_dup_standing(recorder)};

  switch (st_recorder_waits_for(recorder)) {
  case ST_WAIT_ORDERS:
    (st_ruleset_is_free(recorder->battle->rules) ? describe_own_rules : describe_chance)(&state,
                                                                                         recorder);
    break;
  case ST_WAIT_CALL:
    state.prompt = can_call(recorder)
                       ? _("Call your next squad: click it, or one of its phases below. Those "
                           "before it lose their turns. If all sides pass, the round ends.")
                       : _("None of your squads can act again in this round.");
    state.next = g_strdup(_("Pass"));
    break;
  case ST_WAIT_GO_AHEAD:
    if (st_step_action(recorder->due.order)->dup_outcomes)
      state.prompt = _("Click what was drawn at the table, or let the program draw.");
    state.next = st_order_dup_title(recorder->known, recorder->due.order);
    break;
  case ST_WAIT_OTHER_SIDE:
    if (recorder->due.kind == ST_DUE_REACTION)
      state.prompt = _("The other side may react to that move.");
    state.next = g_strdup_printf(_("Hand Over to %s"), st_node_name(recorder->due.side));
    break;
  case ST_WAIT_COMPUTER:
    state.prompt = _("The computer is playing. Step back to make it wait.");
    break;
  default:
    state.next = g_strdup(st_recorder_can_decline(recorder)          ? _("Pass")
                          : st_recorder_can_leave_dice_out(recorder) ? _("No Dice, No Effect")
                                                                     : NULL);
  }
  if (recorder->edit != ST_EDIT_APPEND)
    state.prompt = _("Enter the step as it should be. Esc leaves the game as it was.");
  if (st_hand_request(recorder))
    state.prompt = st_hand_request(recorder);
  return state;
}

StStateOfPlay
st_state_of_play(StRecording *recording)
{
  const StRecorder *recorder = st_recording_get_live(recording);
  guint step = st_game_session_get_replay(st_recording_get_session(recording))->step;

  if (!st_recording_is_possible(recording))
    return (StStateOfPlay){
        .heading = g_strdup(_("This Game Cannot Be Played On")),
        .prompt = _("That takes the umpire’s copy of a game, and one that has no errors.")};
  if (!st_recording_get_recorder(recording))
    return (StStateOfPlay){.heading = g_strdup(_("Not Being Recorded")),
                           .prompt =
                               _("Start a new game from the current step, or add to and correct "
                                 "this one.")};
  if (!recorder)
    return (StStateOfPlay){.heading = g_strdup_printf(_("Looking Back at Step %u"), step),
                           .next = g_strdup(_("Back to the Game"))};
  if (st_recorder_waits_for(recorder) == ST_WAIT_NOTHING)
    return (StStateOfPlay){
        .heading = g_strdup(_("The Game Is Over")),
        .prompt = _("Review it under Charts and Luck, or press Shift+Ctrl+R for a report.")};
  return describe_play(recorder);
}

void
st_state_of_play_clear(StStateOfPlay *state)
{
  g_free(state->heading);
  g_free(state->points);
  g_free(state->next);
}
