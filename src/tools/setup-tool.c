/* A player's hand as he sets up: it puts down what is selected, and drags what is down. */
#include "draw/step-marks.h"
#include "model/markers.h"
#include "model/setup.h"
#include "session/setting-up.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

enum {
  TURN_DEGREES = 15
};

static StPoint
centre_of(const StPiece *piece)
{
  return ST_IS(piece, st_marker_element) ? st_marker_centre((const StMarker *)piece)
                                         : st_piece_place(piece);
}

static StPiece *
marker_at(const StToolState *state, StPoint at)
{
  double reach = ST_PICK_PIXELS * state->host->get_pixel(state);

  ST_EACH(StMarker, marker, st_setup_side(state->session), st_marker_element)
    if (st_marker_is_placed(marker) && st_setup_may_place(state->session, marker) &&
        (st_marker_covers(marker, st_tool_map(state)->metres_per_cm, at) ||
         st_distance(st_marker_centre(marker), at) <= reach))
      return &marker->piece;
  return NULL;
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StPiece *held = st_setup_in_hand(state->session), *under = st_tool_piece_at(state, at);

  st_tool_state_reset(state);
  st_history_stop_merging(st_session_get_history(state->session));
  /* A marker goes under a counter, but a click on a counter is otherwise meant for that. */
  if (held && !st_is_placed(held) &&
      (!under || ST_IS(held, st_marker_element) ||
       (ST_IS(held, st_unit_element) && ST_IS(under, st_hip_element)))) {
    st_setup_put(state->session, held, under ? under->at : at, under);
    return TRUE;
  }
  under = under ? under : marker_at(state, at);
  st_session_select(state->session, under);
  if (!st_setup_in_hand(state->session))
    return FALSE;
  state->gesture = ST_GESTURE_MOVE;
  state->start = at;
  state->handle = centre_of(under);
  return TRUE;
}

static void
drag(StToolState *state, StPoint at)
{
  StPiece *held = state->gesture == ST_GESTURE_MOVE ? st_setup_in_hand(state->session) : NULL;

  if (held)
    st_setup_move_towards(
        state->session, held,
        (StPoint){state->handle.x + at.x - state->start.x, state->handle.y + at.y - state->start.y},
        state);
}

/* His hip that the dragged unit lies on, or NULL. */
static const StPiece *
hip_under_unit(const StToolState *state)
{
  const StPiece *unit = state->gesture == ST_GESTURE_MOVE ? st_setup_in_hand(state->session) : NULL;

  if (!unit)
    return NULL;
  ST_EACH(const StPiece, hip, unit->node.parent, st_hip_element)
    if (st_distance(hip->at, unit->at) < state->host->get_counters(state)->size * 0.6 &&
        st_setup_may_hide(state->session, unit, hip->number))
      return hip;
  return NULL;
}

static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  const StPiece *hip = dragged ? hip_under_unit(state) : NULL;

  if (hip)
    st_setup_hide(state->session, st_setup_in_hand(state->session), hip->number);
  else if (dragged && state->gesture == ST_GESTURE_MOVE && st_setup_in_hand(state->session))
    st_setup_warn_of_ground(state->session, st_setup_in_hand(state->session));
  st_history_stop_merging(st_session_get_history(state->session));
  st_tool_state_reset(state);
}

static gboolean
key(StToolState *state, StToolKey pressed, gboolean shift)
{
  StPiece *held = st_setup_in_hand(state->session);

  if (pressed == ST_KEY_ESCAPE)
    st_session_select(state->session, NULL);
  else if (held && (pressed == ST_KEY_DELETE || pressed == ST_KEY_BACKSPACE))
    st_setup_lift(state->session, held);
  else if (held && (pressed == ST_KEY_TURN_LEFT || pressed == ST_KEY_TURN_RIGHT))
    st_setup_turn(state->session, held, pressed == ST_KEY_TURN_LEFT ? -TURN_DEGREES : TURN_DEGREES);
  else
    return FALSE;
  return TRUE;
}

/* A HIP counter has no arrowhead of its own, so turning what is under it would show nothing. */
static void
paint_hidden_facings(const StToolState *state, const StPen *pen, const StPiece *top)
{
  double size = state->host->get_counters(state)->size;

  ST_EACH(const StUnit, unit, st_is_placed(top) ? top : NULL, st_unit_element) {
    if (unit->facing == ST_UNSET)
      continue;

    StPoint from = st_point_at_bearing(top->at, unit->facing, 0.75 * size);
    StPoint tip = st_point_at_bearing(top->at, unit->facing, 1.6 * size);

    st_pen_line(pen, from, tip);
    st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 2, 0);
    st_paint_arrowhead(pen, from, tip, 9, ST_TOOL_ACCENT);
  }
}

static void
paint(StToolState *state, const StPen *pen)
{
  const StPiece *held = st_setup_in_hand(state->session), *hip = hip_under_unit(state);
  const StZone *zone = held ? st_side_zone(st_setup_side(state->session), st_deploys(held)) : NULL;

  if (zone && (!st_is_placed(held) || state->gesture == ST_GESTURE_MOVE)) {
    st_pen_path(pen, zone->shape.points, TRUE);
    st_pen_fill_keeping(pen, ST_TOOL_ACCENT, 0.1);
    /* It lies over the map's names, which must show through. */
    st_pen_stroke(pen, ST_TOOL_ACCENT, 0.3, 6 * pen->point);
  }
  st_tool_paint_selection(state, pen);
  if (held)
    paint_hidden_facings(state, pen, st_piece_top(held));
  if (hip) {
    st_pen_circle(pen, hip->at, state->host->get_counters(state)->size);
    st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 1.5, 4);
  }
}

static const char *
hint(const StToolState *state)
{
  const StPiece *held = st_setup_in_hand(state->session);

  if (!st_side_has_choices(st_setup_side(state->session)))
    return _("This is all that the side knows. The scenario leaves it nothing to set up.");
  if (held && !st_is_placed(held))
    return _("Click in the lit zone to put it down.");
  if (held && st_setup_may_turn(state->session, held))
    return _("Drag to move it. [ and ] turn it, and Delete takes it off.");
  return _("Drag a counter to move it, or onto a HIP counter to hide it there.");
}

const StTool st_setup_tool = {"setup", press, drag, release, key, paint, hint, "default"};
