/* Shows the selected reinforcements where to come on: a click for a point, a drag for a stretch. */
#include "base/arrays.h"
#include "edit/zones.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

enum {
  EDGE_PIXELS = 24
};

/* What is near an edge of the table is meant for it. */
static StPoint
snap(const StToolState *state, StPoint at)
{
  const StMap *map = st_tool_map(state);
  double reach = EDGE_PIXELS * state->host->get_pixel(state);

  at.x = at.x < reach ? 0 : at.x > map->width - reach ? map->width : round(at.x);
  at.y = at.y < reach ? 0 : at.y > map->height - reach ? map->height : round(at.y);
  return at;
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  state->gesture = ST_GESTURE_STROKE;
  state->start = state->last = snap(state, at);
  return TRUE;
}

static void
drag(StToolState *state, StPoint at)
{
  state->last = snap(state, at);
}

static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  if (state->gesture != ST_GESTURE_STROKE)
    return;

  const GPtrArray *selection = st_session_get_selection(state->session);
  StPoint ends[] = {state->start, state->last};
  StEntryPlace place = {ST_UNSET, {ends, st_point_equal(ends[0], ends[1]) ? 1 : 2}, NULL};
  StHistory *history = st_session_begin(state->session, _("Change Arrival"), NULL);

  for (ST_POINTERS(StNode, node, selection))
    st_edit_set_entry(history, node, place);
  st_session_end(state->session);
  state->host->switch_tool(state, "select");
}

static void
paint(StToolState *state, const StPen *pen)
{
  if (state->gesture == ST_GESTURE_STROKE) {
    st_pen_line(pen, state->start, state->last);
    st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 4, 0);
  }
}

static const char *
hint(const StToolState *state)
{
  return _("Click the point where they come on, or drag along a stretch of the edge.");
}

const StTool st_entry_tool = {"entry", press, drag, release, st_tool_key, paint, hint, "crosshair"};
