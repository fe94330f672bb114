#include "app/game/record/record-actions.h"

#include "app/game/record/hand-input.h"
#include "app/game/record/other-steps.h"
#include "app/game/record/photos.h"
#include "app/game/record/rework-dialog.h"
#include "app/game/record/state-of-play.h"
#include "app/game/record/umpiring.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "record/hand.h"
#include "record/verb-options.h"
#include "session/game-revisions.h"

#include <glib/gi18n.h>

static StId
id_from(const char *text)
{
  return *text ? g_intern_string(text) : NULL;
}

static void
assign(StRecorder *recorder, StId squad, int face)
{
  st_recorder_choose_die(recorder, face);
  st_recorder_point(recorder, (StPointing){.counter = squad});
}

static void
select_counter(StRecording *self, StRecorder *recorder, GVariant *value)
{
  StId id = id_from(g_variant_get_string(value, NULL));

  if (recorder->intent.die > 0)
    assign(recorder, id, recorder->intent.die);
  else
    st_recorder_select(recorder, id);
}

static void
choose_verb(StRecording *self, StRecorder *recorder, GVariant *value)
{
  const char *label, *weapon;

  g_variant_get(value, "(&s&s)", &label, &weapon);
  st_recorder_choose_verb(recorder, st_verb_find(label), id_from(weapon));
}

static void
choose_die(StRecording *self, StRecorder *recorder, GVariant *value)
{
  int face = g_variant_get_int32(value);

  if (face < 1 || face > ST_D6)
    return;
  if (recorder->intent.counter)
    assign(recorder, recorder->intent.counter, face);
  else
    st_recorder_choose_die(recorder, face);
}

static void
drop_die(StRecording *self, StRecorder *recorder, GVariant *value)
{
  int face;
  const char *squad;

  g_variant_get(value, "(&si)", &squad, &face);
  assign(recorder, id_from(squad), face);
}

static void
choose_sniper(StRecording *self, StRecorder *recorder, GVariant *value)
{
  if (recorder->prompt)
    st_recorder_cancel(recorder);
  st_recorder_choose_sniper(recorder, id_from(g_variant_get_string(value, NULL)));
}

static void
other_step(StRecording *self, StRecorder *recorder, GVariant *value)
{
  g_autoptr(GPtrArray) orders = st_sequence_orders_dup(recorder->battle);

  if (g_variant_get_uint32(value) < orders->len)
    st_recorder_give(recorder, g_ptr_array_steal_index(orders, g_variant_get_uint32(value)));
}

static void
choose_outcome(StRecording *self, StRecorder *recorder, GVariant *value)
{
  g_autoptr(GPtrArray) outcomes = st_recorder_dup_outcomes(recorder);

  if (outcomes && g_variant_get_uint32(value) < outcomes->len)
    st_recorder_finish_with(recorder,
                            g_ptr_array_steal_index(outcomes, g_variant_get_uint32(value)));
}

static void
answer(StRecording *self, StRecorder *recorder, GVariant *value)
{
  if (!st_dice_prompt_answer(recorder->prompt, g_variant_get_int32(value)))
    gtk_widget_error_bell(GTK_WIDGET(st_recording_get_page(self)));
}

static void
hit(StRecording *self, StRecorder *recorder, GVariant *value)
{
  st_dice_prompt_answer_scatter(recorder->prompt, ST_SCATTER_HIT);
}

static void
roll(StRecording *self, StRecorder *recorder, GVariant *value)
{
  st_dice_prompt_roll(recorder->prompt);
}

static void
erase(StRecording *self, StRecorder *recorder, GVariant *value)
{
  st_dice_prompt_back(recorder->prompt);
}

static void
cancel(StRecording *self, StRecorder *recorder, GVariant *value)
{
  guint number = recorder->number;

  if (st_recorder_cancel(recorder) || recorder->edit == ST_EDIT_APPEND)
    return;
  st_recorder_restart(recorder);
  st_game_session_go_to_true(st_recording_get_session(self), number);
}

static void
overrule(StRecording *self, StRecorder *recorder, GVariant *reason)
{
  st_recorder_overrule(recorder, reason ? g_variant_get_string(reason, NULL) : NULL);
}

static void
go_part_way(StRecording *self, StRecorder *recorder, GVariant *value)
{
  st_recorder_go_part_way(recorder);
}

static void
do_deed(StRecording *self, StRecorder *recorder, GVariant *value)
{
  st_hand_input_begin(self, st_deed_find(g_variant_get_string(value, NULL)), FALSE);
}

static void
repeat_action(StRecording *self, StRecorder *recorder, GVariant *name)
{
  st_hand_repeat_action(recorder, g_variant_get_string(name, NULL));
}

static void
choose_track(StRecording *self, StRecorder *recorder, GVariant *name)
{
  st_hand_choose_track(recorder, g_variant_get_string(name, NULL));
}

static void
choose_marker(StRecording *self, StRecorder *recorder, GVariant *name)
{
  st_hand_choose_marker(recorder, g_variant_get_string(name, NULL));
}

static void
go_on_and_hand_over(StRecording *self, const StRecorder *recorder)
{
  st_recording_go_on(self);
  if (st_recording_get_live(self) && st_recorder_waits_for(recorder) == ST_WAIT_OTHER_SIDE &&
      recorder->document->game->curtain)
    st_recording_hand_over(self);
}

static void
next(StRecording *self, StRecorder *recorder, GVariant *value)
{
  StWait wait = st_recorder_waits_for(recorder);

  if (!st_recording_get_live(self)) {
    st_recording_resume(self);
    return;
  }
  if (wait == ST_WAIT_OTHER_SIDE || st_recorder_has_passed_the_turn(recorder)) {
    st_recording_hand_over(self);
    return;
  }
  if (wait == ST_WAIT_GO_AHEAD)
    st_recorder_go_ahead(recorder);
  else if (!st_recorder_leave_dice_out(recorder))
    st_recorder_decline(recorder);
  go_on_and_hand_over(self, recorder);
}

static void
call_squad(StRecording *self, StRecorder *recorder, GVariant *value)
{
  const char *squad;
  int phase;

  g_variant_get(value, "(&si)", &squad, &phase);
  st_recorder_call(recorder, id_from(squad), phase);
  go_on_and_hand_over(self, recorder);
}

static void
follow_advice(StRecording *self, StRecorder *recorder, GVariant *value)
{
  StStep *order = st_advice_dup_order(st_recording_get_advice(self), !recorder->viewer);

  if (order)
    st_recorder_give(recorder, order);
  else
    next(self, recorder, NULL);
}

static void
lift(StRecording *self, StRecorder *recorder, GVariant *value)
{
  st_recording_lift_curtain(self);
}

static void
take_back(StRecording *self, StRecorder *recorder, GVariant *value)
{
  StGameSession *session = st_recording_get_session(self);

  if (!recorder->viewer && st_revision_undo(session))
    return;

  guint n_steps = st_recorder_find_take_back(recorder);

  if (n_steps == G_MAXUINT)
    st_widget_toast(GTK_WIDGET(st_recording_get_page(self)), _("There is nothing to take back"));
  else
    st_take_back(session, n_steps);
}

static void
put_back(StRecording *self, StRecorder *recorder, GVariant *value)
{
  st_put_back(st_recording_get_session(self));
}

static void
show_step(StRecording *self, StRecorder *recorder, GVariant *value)
{
  st_game_session_go_to_true(st_recording_get_session(self), g_variant_get_uint32(value));
}

typedef enum {
  POSSIBLE,
  UNLOCKED,
  CURTAINED,
  LIVE,
  ORDERS,
  COMMAND_DICE,
  CALL,
  OTHER_STEPS,
  DICE,
  DICE_OPTIONAL,
  REFUSAL,
  PART_WAY,
  DEEDS,
  BY_HAND,
  OWN_RULES,
  OWN_RULES_CURTAIN,
  LATER_STEPS,
  NEXT,
  CHOICE,
  ADVICE,
  APPENDING,
  TAKEN_BACK,
  STEP,
  UMPIRES_STEP,
  RESULT,
  PHOTOS
} Need;

typedef struct {
  const char *name, *parameter;
  Need need;
  void (*with_recorder)(StRecording *self, StRecorder *recorder, GVariant *value);
  void (*plain)(StRecording *self);
} Action;

static const Action actions[] = {
    {"select", "s", ORDERS, select_counter, NULL},
    {"verb", "(ss)", ORDERS, choose_verb, NULL},
    {"die", "i", COMMAND_DICE, choose_die, NULL},
    {"assign", "(si)", COMMAND_DICE, drop_die, NULL},
    {"call", "(si)", CALL, call_squad, NULL},
    {"sniper", "s", OTHER_STEPS, choose_sniper, NULL},
    {"other-step", "u", OTHER_STEPS, other_step, NULL},
    {"outcome", "u", LIVE, choose_outcome, NULL},
    {"answer", "i", DICE, answer, NULL},
    {"hit", NULL, DICE, hit, NULL},
    {"roll", NULL, DICE, roll, NULL},
    {"erase", NULL, DICE, erase, NULL},
    {"cancel", NULL, LIVE, cancel, NULL},
    {"overrule", "s", REFUSAL, overrule, NULL},
    {"as-played", NULL, REFUSAL, overrule, NULL},
    {"deed", "s", DEEDS, do_deed, NULL},
    {"repeat", "s", BY_HAND, repeat_action, NULL},
    {"track", "s", LIVE, choose_track, NULL},
    {"marker", "s", LIVE, choose_marker, NULL},
    {"phase", NULL, OWN_RULES, NULL, st_hand_input_next_phase},
    {"hand-over", NULL, OWN_RULES_CURTAIN, NULL, st_recording_hand_over},
    {"part-way", NULL, PART_WAY, go_part_way, NULL},
    {"rework", NULL, LATER_STEPS, NULL, st_rework_dialog_show},
    {"next", NULL, NEXT, next, NULL},
    {"suggest", NULL, CHOICE, NULL, st_recording_ask_for_advice},
    {"follow-advice", NULL, ADVICE, follow_advice, NULL},
    {"lift", NULL, CURTAINED, lift, NULL},
    {"take-back", NULL, APPENDING, take_back, NULL},
    {"put-back", NULL, TAKEN_BACK, put_back, NULL},
    {"show-step", "u", POSSIBLE, show_step, NULL},
    {"skip-dice", NULL, DICE_OPTIONAL, NULL, st_umpire_skip_dice},
    {"correct", NULL, UMPIRES_STEP, NULL, st_umpire_correct},
    {"insert", NULL, UMPIRES_STEP, NULL, st_umpire_insert},
    {"delete", NULL, UMPIRES_STEP, NULL, st_umpire_delete},
    {"change-result", NULL, RESULT, NULL, st_umpire_change_result},
    {"attach-photo", NULL, STEP, NULL, st_photos_attach},
    {"remove-photos", NULL, PHOTOS, NULL, st_photos_remove},
    {"play-on", NULL, UNLOCKED, NULL, st_umpire_play_on},
    {"arrange", NULL, POSSIBLE, NULL, st_umpire_edit_play_options},
};

static void
enable_actions(StRecording *self, GActionMap *map)
{
  StGameSession *session = st_recording_get_session(self);
  const StRecorder *live = st_recording_get_live(self);
  gboolean curtained = st_recording_is_curtained(self);
  const StRecorder *recorder = curtained ? NULL : st_recording_get_recorder(self);
  StWait wait = live ? st_recorder_waits_for(live) : ST_WAIT_NOTHING;
  gboolean appending = recorder && recorder->edit == ST_EDIT_APPEND;
  gboolean orders = live && st_recording_takes_orders(self);
  gboolean own_rules = orders && st_ruleset_is_free(live->battle->rules);
  const StStep *step =
      appending ? st_game_session_get_worked_step(session, st_game_session_get_true_step(session))
                : NULL;
  g_auto(StStateOfPlay) state = st_state_of_play(self);
  const gboolean met[] = {
      [POSSIBLE] = st_recording_is_possible(self) && !curtained,
      [UNLOCKED] =
          st_recording_is_possible(self) && !st_page_is_view_locked(st_recording_get_page(self)),
      [CURTAINED] = curtained,
      [LIVE] = live != NULL,
      [ORDERS] = orders,
      [COMMAND_DICE] = orders && live->due.kind == ST_DUE_ASSIGN,
      [CALL] = wait == ST_WAIT_CALL,
      [OTHER_STEPS] = st_record_takes_other_steps(live),
      [DICE] = wait == ST_WAIT_DICE,
      [DICE_OPTIONAL] = live && st_recorder_can_skip_dice(live),
      [REFUSAL] = live && st_recorder_can_overrule(live),
      [DEEDS] = st_hand_input_is_possible(self, ST_DEED_NOTE),
      [BY_HAND] = live && st_hand_is_free(live),
      [OWN_RULES] = own_rules,
      [OWN_RULES_CURTAIN] = own_rules && live->viewer && live->document->game->curtain,
      [PART_WAY] = live && st_recorder_can_go_part_way(live),
      [LATER_STEPS] = appending && !recorder->viewer &&
                      st_game_session_get_true_step(session) + 1 < recorder->number,
      [NEXT] = recorder && state.next,
      [CHOICE] = st_recording_can_advise(self),
      [ADVICE] = st_recording_get_advice(self) != NULL,
      [APPENDING] = appending,
      [TAKEN_BACK] = appending && st_can_put_back(session),
      [STEP] = step != NULL,
      [UMPIRES_STEP] = step && !recorder->viewer,
      [RESULT] = step && !recorder->viewer && st_umpire_can_change(recorder, step),
      [PHOTOS] = step && !recorder->viewer && st_node_child(step, &st_photo_element),
  };

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    st_action_set_enabled(map, actions[i].name, met[actions[i].need]);
}

static void
activate(GAction *action, GVariant *value, StRecording *self)
{
  const Action *entry = g_object_get_data(G_OBJECT(action), "entry");
  g_autoptr(GVariant) held = value ? g_variant_ref(value) : NULL; /* Its button may go. */

  if (entry->plain)
    entry->plain(self);
  else
    entry->with_recorder(self, st_recording_get_recorder(self), held);
  /* The next thing is nearly always a click on the map, or a die. A deed may want a field. */
  if (!st_recording_is_curtained(self) && entry->need != DEEDS && entry->need != OWN_RULES)
    gtk_widget_grab_focus(GTK_WIDGET(st_page_get_canvas(st_recording_get_page(self))));
  st_recording_go_on(self);
}

void
st_record_actions_add(StRecording *recording)
{
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(
        actions[i].name, actions[i].parameter ? G_VARIANT_TYPE(actions[i].parameter) : NULL);

    g_object_set_data(G_OBJECT(action), "entry", (gpointer)&actions[i]);
    g_signal_connect_object(action, "activate", G_CALLBACK(activate), recording, 0);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
  }
  enable_actions(recording, G_ACTION_MAP(group));
  g_signal_connect_object(recording, "changed", G_CALLBACK(enable_actions), group, 0);
  gtk_widget_insert_action_group(GTK_WIDGET(st_recording_get_page(recording)), "record",
                                 G_ACTION_GROUP(group));
}
