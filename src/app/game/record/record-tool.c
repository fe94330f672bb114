#include "app/game/record/record-tool.h"

#include "app/game/record/command-tray.h"
#include "app/game/record/hand-input.h"
#include "app/game/record/order-overlay.h"
#include "app/game/record/order-preview.h"
#include "record/hand.h"
#include "record/verb-options.h"

#include <glib/gi18n.h>

typedef struct {
  StRecording *recording;
  StIds targets;      /* of the intent, found once for each change */
  StPointing pressed; /* where the button went down */
  gboolean grouping;  /* with Ctrl */
  gboolean dragging;
} Tool;

static StCanvas *
canvas_of(const Tool *tool)
{
  return st_page_get_canvas(st_recording_get_page(tool->recording));
}

static gboolean
press(gpointer data, StPoint at, int clicks, GdkModifierType modifiers)
{
  Tool *tool = data;
  StRecorder *recorder = st_recording_get_live(tool->recording);

  if (!recorder)
    return FALSE;
  if (modifiers & GDK_SHIFT_MASK) {
    st_recorder_add_waypoint(recorder, at);
    st_recording_go_on(tool->recording);
    return FALSE;
  }
  tool->pressed = st_pointing_at(canvas_of(tool), at);
  tool->grouping = (modifiers & GDK_CONTROL_MASK) != 0;
  tool->dragging = FALSE;
  /* With nothing to point at, a drag pans. */
  return recorder->prompt || recorder->intent.counter || tool->pressed.counter || tool->grouping ||
         st_hand_can_grab(recorder, tool->pressed);
}

static void
drag(gpointer data, StPoint at)
{
  Tool *tool = data;
  StRecording *recording = tool->recording;
  StRecorder *recorder = st_recording_get_live(recording);
  StPointing pressed = tool->pressed;

  if (!recorder || tool->dragging)
    return;
  tool->dragging = TRUE;
  if (tool->grouping)
    return;
  /* This may end the game, and the tool with it. */
  if (st_recorder_may_select(recorder, pressed.counter) && st_recorder_leave_dice_out(recorder))
    st_recording_go_on(recording);
  if ((recorder = st_recording_get_live(recording)))
    st_recorder_grab(recorder, pressed);
  st_recording_go_on(recording);
}

static void
release(gpointer data, StPoint at, gboolean dragged)
{
  Tool *tool = data;
  StRecorder *recorder = st_recording_get_live(tool->recording);
  StPointing pointing = st_pointing_at(canvas_of(tool), at);

  tool->dragging = FALSE;
  if (!recorder)
    return;
  if (!tool->grouping && recorder->hand.deed != ST_DEED_NONE) {
    st_hand_input_point(tool->recording, pointing, dragged);
    return;
  }
  if (tool->grouping && dragged)
    st_recorder_select_within(recorder, st_rect_spanning(tool->pressed.at, at));
  else if (tool->grouping)
    st_recorder_toggle_in_group(recorder, pointing.counter);
  else if (dragged)
    st_recorder_let_go(recorder, pointing);
  else
    st_recorder_point(recorder, pointing);
  st_recording_go_on(tool->recording);
}

static void
drop(gpointer data, StPoint at, const char *text)
{
  Tool *tool = data;
  StRecorder *recorder = st_recording_get_live(tool->recording);

  if (recorder && st_command_die_face(text) > 0) {
    st_recorder_choose_die(recorder, st_command_die_face(text));
    tool->grouping = FALSE;
    release(data, at, FALSE);
  }
}

static void
paint(gpointer data, const StPen *pen)
{
  const Tool *tool = data;

  if (tool->dragging && tool->grouping)
    st_paint_selection_band(
        pen, st_rect_spanning(tool->pressed.at, st_canvas_get_pointer(canvas_of(tool))));
  else
    st_paint_order_overlay(pen, tool->recording, tool->targets);
}

static void
free_tool(gpointer data)
{
  g_free(((Tool *)data)->targets.items);
  g_free(data);
}

void
st_record_tool_update(StRecording *recording, gboolean wanted)
{
  static const StCanvasHandler handler = {
      .press = press, .drag = drag, .release = release, .paint = paint, .drop = drop};
  StReplayPage *page = ST_REPLAY_PAGE(st_recording_get_page(recording));
  const StRecorder *recorder = wanted ? st_recording_get_live(recording) : NULL;
  Tool *tool = g_object_get_data(G_OBJECT(recording), "tool");

  if (!recorder || recorder->due.kind == ST_DUE_NOTHING) {
    if (tool)
      st_replay_page_set_tool(page, NULL, NULL, NULL);
    g_object_set_data(G_OBJECT(recording), "tool", NULL);
    return;
  }
  if (!tool) {
    tool = g_new0(Tool, 1);
    tool->recording = recording;
    g_object_set_data_full(G_OBJECT(recording), "tool", tool, free_tool);
    st_replay_page_set_tool(
        page, &handler, tool,
        _("Shift+click adds a waypoint. Ctrl+click or Ctrl+drag selects several."));
  }
  g_free(tool->targets.items);
  tool->targets = st_recorder_waits_for(recorder) == ST_WAIT_ORDERS
                      ? st_intent_dup_targets(&recorder->intent, recorder->known)
                      : (StIds){0};
  gtk_widget_queue_draw(GTK_WIDGET(canvas_of(tool)));
}
