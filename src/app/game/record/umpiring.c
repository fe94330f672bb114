#include "app/game/record/umpiring.h"

#include "app/game/record/play-dialog.h"
#include "app/game/record/result-dialog.h"
#include "session/game-revisions.h"

static guint
step_on_show(StRecording *recording)
{
  return st_game_session_get_true_step(st_recording_get_session(recording));
}

void
st_umpire_correct(StRecording *recording)
{
  st_recording_edit(recording, ST_EDIT_REPLACE);
}

void
st_umpire_insert(StRecording *recording)
{
  st_recording_edit(recording, ST_EDIT_INSERT);
}

void
st_umpire_delete(StRecording *recording)
{
  st_recording_revise(recording, ST_EDIT_REPLACE, step_on_show(recording), NULL);
}

gboolean
st_umpire_can_change(const StRecorder *recorder, const StStep *step)
{
  return st_step_takes_effects(step) || st_step_has_outcome(recorder->battle, step);
}

static void
on_result_changed(StRecording *recording, StStep *step)
{
  StRecorder *recorder = st_recording_get_recorder(recording);
  guint number = recorder->number;

  if (step) {
    st_recording_revise(recording, ST_EDIT_REPLACE, number, step);
  } else {
    st_recorder_restart(recorder);
    st_recording_go_on_soon(recording);
  }
}

void
st_umpire_change_result(StRecording *recording)
{
  StRecorder *recorder = st_recording_get_recorder(recording);
  guint number = step_on_show(recording);

  /* The cursor stays on the step, so the recorder only lends its battle. */
  st_recorder_edit(recorder, ST_EDIT_INSERT, number);
  st_result_dialog_show(
      recording,
      st_result_new(recorder->battle, st_saved_step(st_recording_get_session(recording), number)),
      on_result_changed);
}

static void
on_result_given(StRecording *recording, StStep *step)
{
  if (step)
    st_recorder_finish_with(st_recording_get_recorder(recording), step);
  st_recording_go_on(recording);
}

void
st_umpire_skip_dice(StRecording *recording)
{
  StRecorder *recorder = st_recording_get_recorder(recording);
  g_autoptr(StResult) result = st_result_new_unrolled(recorder->battle, recorder->prompt->step);

  if (st_umpire_can_change(recorder, result->step))
    st_result_dialog_show(recording, g_steal_pointer(&result), on_result_given);
  else
    st_recorder_finish_with(recorder, st_result_dup_step(result, st_step_ruling(result->step)));
}

void
st_umpire_play_on(StRecording *recording)
{
  st_play_dialog_show_for_step(st_recording_get_page(recording), step_on_show(recording));
}

void
st_umpire_edit_play_options(StRecording *recording)
{
  st_play_dialog_show_for_recording(recording);
}
