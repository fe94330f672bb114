#include "app/game/record/hand-input.h"

#include "app/game/note-dialog.h"
#include "app/game/record/order-preview.h"
#include "app/game/record/step-form.h"
#include "app/kit/widgets.h"
#include "record/hand.h"

static StCanvas *
canvas_of(StRecording *recording)
{
  return st_page_get_canvas(st_recording_get_page(recording));
}

static StStepForm *
form_of(StRecording *recording)
{
  return ST_STEP_FORM(st_widget_find(GTK_WIDGET(st_recording_get_page(recording)), "StStepForm"));
}

static void
pin_note(StRecording *recording, StPoint at)
{
  StGameSession *session = st_recording_get_session(recording);
  StRecorder *recorder = st_recording_get_live(recording);

  st_recorder_cancel(recorder);
  st_note_dialog_present_at(GTK_WIDGET(st_recording_get_page(recording)), session,
                            st_point_round(st_point_clamp(
                                at, st_map_bounds(st_scenario_map(recorder->battle->scenario)))));
  st_recording_go_on(recording);
}

static void
store_and_focus(StRecording *recording, StDeed deed)
{
  gboolean done = st_recorder_waits_for(st_recording_get_recorder(recording)) == ST_WAIT_STORING;

  gtk_widget_grab_focus(GTK_WIDGET(canvas_of(recording)));
  st_recording_go_on(recording);
  if (done && (deed == ST_DEED_ACTION || deed == ST_DEED_ADD_UNIT || deed == ST_DEED_SPLIT ||
               deed == ST_DEED_SCORE || deed == ST_DEED_END))
    st_step_form_focus_first(form_of(recording));
}

gboolean
st_hand_input_is_possible(StRecording *recording, StDeed deed)
{
  const StRecorder *live = st_recording_get_live(recording);

  return live && (st_hand_may_do(live, deed) || st_recorder_can_leave_dice_out(live));
}

void
st_hand_input_begin(StRecording *recording, StDeed deed, gboolean at_pointer)
{
  StPoint at = at_pointer ? st_canvas_get_pointer(canvas_of(recording)) : ST_NOWHERE;
  StPointing pointing =
      st_point_is_set(at) ? st_pointing_at(canvas_of(recording), at) : (StPointing){.at = at};

  if (!st_hand_input_is_possible(recording, deed))
    return;
  /* The deed takes the place of the dice that a shot waits for. */
  if (st_recorder_leave_dice_out(st_recording_get_live(recording)))
    st_recording_go_on(recording);
  if (!st_recording_get_live(recording))
    return;
  st_hand_begin(st_recording_get_live(recording), deed, pointing);
  if (deed == ST_DEED_NOTE && st_point_is_set(at))
    pin_note(recording, at);
  else
    store_and_focus(recording, deed);
}

void
st_hand_input_point(StRecording *recording, StPointing pointing, gboolean dragged)
{
  StRecorder *recorder = st_recording_get_live(recording);
  StDeed deed = recorder->hand.deed;

  if (deed == ST_DEED_NOTE) {
    pin_note(recording, pointing.at);
    return;
  }
  if (dragged)
    st_recorder_let_go(recorder, pointing);
  else
    st_recorder_point(recorder, pointing);
  store_and_focus(recording, deed);
}

void
st_hand_input_type_dice(StRecording *recording, int digit)
{
  st_hand_open_roll(st_recording_get_live(recording));
  st_recording_go_on(recording);
  st_step_form_focus_dice(form_of(recording), digit);
}

void
st_hand_input_next_phase(StRecording *recording)
{
  StRecorder *recorder = st_recording_get_live(recording);

  st_hand_next_phase(recorder);

  gboolean named = st_step_name(recorder->ready) != NULL;

  store_and_focus(recording, named ? ST_DEED_NONE : ST_DEED_ACTION);
}
