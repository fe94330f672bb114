#include "support/editor.h"

#include "session/arrange.h"

static const StCounterLayout *
get_counters(const StToolState *state)
{
  Editor *editor = state->view;

  st_counter_layout_clear(&editor->counters);
  editor->counters =
      st_counter_layout_new(st_session_get_position(state->session), editor->pixel, ST_NOWHERE);
  return &editor->counters;
}

static double
get_pixel(const StToolState *state)
{
  return ((Editor *)state->view)->pixel;
}

static StPoint
get_pointer(const StToolState *state)
{
  return ((Editor *)state->view)->pointer;
}

static void
put_cursor(StToolState *state, StPoint at)
{
  ((Editor *)state->view)->pointer = at;
}

static void
switch_tool(StToolState *state, const char *spec)
{
  state->tool = st_tool_find(spec, &state->detail);
  g_assert_nonnull(state->tool);
  st_tool_state_reset(state);
}

static void
ask_name(StToolState *state)
{
  ((Editor *)state->view)->asked = "name";
}

static void
ask_distance(StToolState *state)
{
  ((Editor *)state->view)->asked = "distance";
}

static void
keep(char **slot, const char *text)
{
  g_free(*slot);
  *slot = g_strdup(text);
}

static void
set_clipboard(StToolState *state, const char *text)
{
  keep(&((Editor *)state->view)->clipboard, text);
}

static void
paste(StToolState *state)
{
  const char *text = ((Editor *)state->view)->clipboard;

  st_arrange_paste(state->session, text ? text : "", get_pointer(state));
}

Editor *
editor_open(StDocument *document)
{
  static const StToolHost host = {get_counters, get_pixel,     get_pointer,
                                  put_cursor,   switch_tool,   ask_name,
                                  ask_distance, set_clipboard, paste};
  g_autoptr(StSession) session = st_session_new(document);
  Editor *editor = g_new0(Editor, 1);

  editor->pointer = ST_NOWHERE;
  editor->pixel = 1;
  st_tool_state_init(&editor->state, session, &host, editor);
  g_signal_connect_swapped(session, "notice", G_CALLBACK(keep), &editor->notice);
  return editor;
}

void
editor_free(Editor *editor)
{
  st_counter_layout_clear(&editor->counters);
  st_tool_state_clear(&editor->state);
  g_free(editor->clipboard);
  g_free(editor->notice);
  g_free(editor);
}
