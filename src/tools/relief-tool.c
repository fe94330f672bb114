/* The brush that raises, lowers and smooths the ground. A stroke is one step to undo. */
#include "edit/relief.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

static StBrushKind
kind_of(const StToolState *state, gboolean reversed)
{
  if (state->tool == &st_smooth_tool)
    return ST_BRUSH_SMOOTH;
  return (state->tool == &st_raise_tool) == !reversed ? ST_BRUSH_RAISE : ST_BRUSH_LOWER;
}

static void
drag(StToolState *state, StPoint at)
{
  if (!state->stroke)
    return;

  StRect changed = st_brush_stroke_add(state->stroke, state->last, at);
  StHistory *history = st_session_begin(state->session, _("Shape the Ground"), &state->stroke);

  state->last = at;
  st_edit_set_heights(history, st_tool_map(state), st_brush_stroke_get_heights(state->stroke));
  st_session_set_damage(state->session, changed);
  st_session_end(state->session);
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  const StMap *map = st_tool_map(state);

  st_tool_state_reset(state);
  if (!st_rect_contains(st_rect_grow(st_map_bounds(map), state->brush.width / 2), at))
    return FALSE;
  state->stroke = st_brush_stroke_new(map, kind_of(state, shift), state->brush);
  state->last = at;
  if (!state->stroke)
    st_session_notify(state->session, _("The relief is damaged. Import it again, or remove it."));
  st_history_stop_merging(st_session_get_history(state->session));
  drag(state, at);
  return TRUE;
}

/* The stroke may have changed the interval of the contours everywhere. */
static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  if (!state->stroke)
    return;
  st_tool_state_reset(state);
  st_session_begin(state->session, _("Shape the Ground"), NULL);
  st_session_set_damage(state->session, st_rect_grow((StRect){0}, INFINITY));
  st_session_end(state->session);
}

static void
paint(StToolState *state, const StPen *pen)
{
  StPoint at = state->host->get_pointer(state);

  if (!st_point_is_set(at))
    return;
  st_pen_circle(pen, at, state->brush.width / 2);
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 1.5, 0);
}

static const char *
hint(const StToolState *state)
{
  if (state->tool == &st_smooth_tool)
    return _("Drag over the ground to even it out.");
  return state->tool == &st_raise_tool
             ? _("Click for a knoll, or drag for a ridge. Shift lowers.")
             : _("Click for a hollow, or drag for a valley. Shift raises.");
}

const StTool st_raise_tool = {"raise", press, drag, release, st_tool_key, paint, hint, "crosshair"};
const StTool st_lower_tool = {"lower", press, drag, release, st_tool_key, paint, hint, "crosshair"};
const StTool st_smooth_tool = {"smooth",    press, drag, release,
                               st_tool_key, paint, hint, "crosshair"};
