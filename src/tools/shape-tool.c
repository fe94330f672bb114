/* Draws terrain, holes, zones and arrows: by clicks, freehand, as a rectangle or with a stamp. */
#include "tools/tool.h"

#include "base/smoothing.h"
#include "draw/terrain-looks.h"
#include "model/annotations.h"

#include <glib/gi18n.h>

enum {
  SAMPLE_PIXELS = 7,
  LEAST_STROKE_PIXELS = 14,
  ROAD_REACH_CM = 15
};

/* In centimetres of table: about a model cottage. At a large scale it is as big as a real one. */
static const StPoint stamp_size = {2.6, 1.8};
#define LEAST_STAMP_SCALE 5.0

/* NULL while it draws a zone or a hole. */
static const StTerrain *
terrain_in_hand(const StToolState *state)
{
  return st_ruleset_terrain(st_tool_document(state)->rules, state->detail);
}

static const StElement *
annotation_in_hand(const StToolState *state)
{
  if (state->tool == &st_arrow_tool)
    return &st_arrow_element;
  if (state->tool == &st_phase_line_tool)
    return &st_phase_line_element;
  return state->tool == &st_boundary_tool ? &st_boundary_element : NULL;
}

static gboolean
draws_line(const StToolState *state)
{
  return annotation_in_hand(state) ||
         (terrain_in_hand(state) && st_look_is_line(terrain_in_hand(state)->look));
}

static StShapeMode
mode_of(const StToolState *state)
{
  return terrain_in_hand(state) && !draws_line(state) ? state->mode : ST_SHAPE_OUTLINE;
}

static StPath
drawn(const StToolState *state)
{
  return (StPath){(StPoint *)(gpointer)state->points->data, state->points->len};
}

static StPoint
on_table(const StToolState *state, StPoint at)
{
  return st_point_round(st_point_clamp(at, st_map_bounds(st_tool_map(state))));
}

static StPoint
snapped(const StToolState *state, StPoint at)
{
  return on_table(state, st_tool_snap(state, at, FALSE));
}

static void
add_point(StToolState *state, StPoint point)
{
  if (state->points->len == 0 ||
      !st_point_equal(point, drawn(state).points[state->points->len - 1]))
    g_array_append_val(state->points, point);
}

/* The rectangle with these opposite corners, and sides turned by `degrees`. */
static void
find_rectangle(StPoint from, StPoint to, double degrees, StPoint corners[4])
{
  StPoint far =
      st_transform_apply((StTransform){.pivot = from, .degrees = -degrees, .scale = 1}, to);
  const StPoint upright[] = {from, {far.x, from.y}, far, {from.x, far.y}};

  for (int i = 0; i < 4; i++)
    corners[i] = st_point_round(st_transform_apply(
        (StTransform){.pivot = from, .degrees = degrees, .scale = 1}, upright[i]));
}

/* The turn that lays a building's long side along the nearest road. */
static double
facing_at(const StToolState *state, StPoint at)
{
  double bearing =
      st_pick_road_bearing(state->picker, at, ROAD_REACH_CM * st_tool_map(state)->metres_per_cm);

  return isnan(bearing) ? 0 : bearing - 90;
}

static void
find_stamp(const StToolState *state, StPoint at, StPoint corners[4])
{
  StTransform transform = {.shift = at,
                           .degrees = facing_at(state, at),
                           .scale = fmax(st_tool_map(state)->metres_per_cm, LEAST_STAMP_SCALE) / 2};

  find_rectangle(st_transform_apply(transform, (StPoint){-stamp_size.x, -stamp_size.y}),
                 st_transform_apply(transform, stamp_size), transform.degrees, corners);
}

/* On the side that has been drawn, and as deep as the pointer is from it. */
static void
find_box_on_side(StPath side, StPoint pointer, StPoint corners[4])
{
  StPoint a = side.points[0], b = side.points[1];
  double share = ((pointer.y - a.y) * (b.x - a.x) - (pointer.x - a.x) * (b.y - a.y)) /
                 pow(st_distance(a, b), 2);

  find_rectangle(a, (StPoint){b.x - share * (b.y - a.y), b.y + share * (b.x - a.x)},
                 st_bearing(a, b) - 90, corners);
}

/* A hill that is drawn on another is its next contour. */
static double
next_contour(const StToolState *state, const StTerrain *hill, StPoint at)
{
  const StMap *map = st_tool_map(state);
  double below = 0;

  ST_EACH(const StShape, area, map, st_area_element)
    if (area->terrain == hill->id && st_area_contains(area, at))
      below = fmax(below, st_shape_height(area, hill, map->metres_per_cm));
  return fmin(below + st_length_metres(hill->height, map->metres_per_cm),
              st_element_field(&st_area_element, "height")->type->max);
}

static void
add_shape(StToolState *state, StPath path)
{
  const StTerrain *terrain = terrain_in_hand(state);
  const StElement *element = draws_line(state) ? &st_line_element : &st_area_element;
  gpointer parent = st_tool_map(state);
  const char *label = _("Draw Terrain");

  if (state->tool == &st_zone_tool) {
    element = &st_zone_element;
    parent = st_session_get_side(state->session);
    label = _("Draw Set-up Zone");
  } else if (state->tool == &st_hole_tool) {
    element = &st_hole_element;
    parent = st_pick_area(state->picker, path.points[0]);
    label = _("Cut Hole");
  } else if (annotation_in_hand(state)) {
    element = annotation_in_hand(state);
    /* An arrow is a plan, so it starts as a secret. */
    parent = element == &st_arrow_element ? st_session_get_side(state->session) : NULL;
    parent = parent ? parent : st_tool_document(state)->scenario;
    label = _("Mark the Map");
  }
  if (parent) {
    StShape *shape = st_node_new(element);

    shape->terrain = state->detail;
    shape->points = st_path_new(path.points, path.n);
    if (terrain && terrain->raises_ground && !draws_line(state))
      shape->height = next_contour(state, terrain, path.points[0]);
    st_edit_add(st_session_begin(state->session, label, NULL), parent, shape);
    st_session_end(state->session);
    st_session_select(state->session, shape);
  }
  st_tool_state_reset(state);
}

static void
finish(StToolState *state)
{
  if (state->points->len >= (draws_line(state) ? 2 : 3))
    add_shape(state, drawn(state));
}

static gboolean
closes_ring(const StToolState *state, StPoint at)
{
  return !draws_line(state) && state->points->len >= 3 &&
         st_distance(drawn(state).points[0], at) <= ST_PICK_PIXELS * state->host->get_pixel(state);
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  StPoint corners[4];

  if (state->tool == &st_hole_tool && state->points->len == 0 && !st_pick_area(state->picker, at)) {
    st_session_notify(state->session, _("Start the hole inside an area"));
    return FALSE;
  }
  state->start = snapped(state, at);
  state->gesture = state->points->len == 0 ? ST_GESTURE_STROKE : ST_GESTURE_NONE;
  if (mode_of(state) == ST_SHAPE_RECTANGLE && state->points->len == 2) {
    find_box_on_side(drawn(state), state->start, corners);
    if (st_distance(corners[1], corners[2]) > state->host->get_pixel(state))
      add_shape(state, (StPath){corners, 4});
  } else if (clicks > 1 || closes_ring(state, at)) {
    finish(state);
    state->gesture = ST_GESTURE_NONE;
  } else {
    add_point(state, state->start);
  }
  return TRUE;
}

static gboolean
drags_box(const StToolState *state)
{
  return state->gesture == ST_GESTURE_STROKE &&
         (state->tool == &st_zone_tool || mode_of(state) == ST_SHAPE_STAMP);
}

static void
drag(StToolState *state, StPoint at)
{
  if (state->points->len == 0 || mode_of(state) == ST_SHAPE_RECTANGLE)
    return;
  if (drags_box(state)) {
    g_array_set_size(state->points, 4);
    find_rectangle(state->start, snapped(state, at),
                   state->detail ? facing_at(state, state->start) : 0, drawn(state).points);
  } else if (st_distance(at, drawn(state).points[state->points->len - 1]) >
             SAMPLE_PIXELS * state->host->get_pixel(state)) {
    add_point(state, on_table(state, at));
  }
}

static void
release(StToolState *state, StPoint at, gboolean dragged)
{
  double pixel = state->host->get_pixel(state);
  /* A stroke too short to be a shape was a click that slipped. */
  gboolean stroke =
      dragged && st_path_length_from(state->start, drawn(state)) + st_distance(state->start, at) >
                     LEAST_STROKE_PIXELS * pixel;
  StPoint corners[4];

  if (state->gesture != ST_GESTURE_STROKE)
    return;
  if (!stroke && mode_of(state) == ST_SHAPE_STAMP) {
    find_stamp(state, state->start, corners);
    add_shape(state, (StPath){corners, 4});
    return;
  }
  if (stroke && !drags_box(state)) {
    /* The end replaces a last sample beside it, which snapping would turn into a hook. */
    if (state->points->len > 1 &&
        st_distance(at, drawn(state).points[state->points->len - 1]) <= SAMPLE_PIXELS * pixel)
      g_array_set_size(state->points, state->points->len - 1);
    add_point(state, snapped(state, at));
    g_array_set_size(state->points, st_path_smooth(drawn(state), pixel));
  }
  if (stroke && mode_of(state) == ST_SHAPE_RECTANGLE)
    return;
  if (stroke)
    finish(state);
  g_array_set_size(state->points, MIN(state->points->len, 1));
}

static gboolean
key(StToolState *state, StToolKey pressed, gboolean shift)
{
  if (state->points->len == 0)
    return st_tool_key(state, pressed, shift);
  if (pressed == ST_KEY_ENTER)
    finish(state);
  else if (pressed == ST_KEY_ESCAPE)
    st_tool_state_reset(state);
  else if (pressed == ST_KEY_BACKSPACE || pressed == ST_KEY_DELETE)
    g_array_set_size(state->points, state->points->len - 1);
  else
    return FALSE;
  return TRUE;
}

/* Adds what a click at `pointer` would make to the path. */
static void
trace_preview(const StToolState *state, const StPen *pen, StPoint pointer)
{
  StPath path = drawn(state);
  StPoint corners[4];

  if (mode_of(state) == ST_SHAPE_STAMP && path.n < 4) {
    find_stamp(state, pointer, corners);
    st_pen_path(pen, (StPath){corners, 4}, TRUE);
  } else if (mode_of(state) == ST_SHAPE_RECTANGLE && path.n == 2) {
    find_box_on_side(path, pointer, corners);
    st_pen_path(pen, (StPath){corners, 4}, TRUE);
  } else if (drags_box(state) && path.n == 4) {
    st_pen_path(pen, path, TRUE);
  } else if (path.n > 0) {
    st_pen_path(pen, path, FALSE);
    cairo_line_to(pen->cr, pointer.x, pointer.y);
  }
}

static void
paint(StToolState *state, const StPen *pen)
{
  const StTerrain *terrain = terrain_in_hand(state);
  StPoint pointer = state->host->get_pointer(state);
  StPath path = drawn(state);

  if (!st_point_is_set(pointer) && path.n == 0)
    return;
  pointer = st_point_is_set(pointer) ? snapped(state, pointer) : path.points[path.n - 1];
  trace_preview(state, pen, pointer);
  if (!draws_line(state)) {
    st_pen_colour(pen,
                  terrain ? st_terrain_style(terrain, st_tool_map(state)).fill : ST_TOOL_ACCENT,
                  terrain ? 0.6 : 0.15);
    cairo_fill_preserve(pen->cr);
  }
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 1.5, 0);
  if (path.n > 0)
    st_pen_circle(pen, path.points[0], (closes_ring(state, pointer) ? 7 : 4) * pen->point);
  st_pen_circle(pen, pointer, 2.5 * pen->point);
  st_pen_fill_and_stroke(pen, ST_WHITE, ST_TOOL_ACCENT, 1.5 * pen->point);
}

static const char *
hint(const StToolState *state)
{
  if (draws_line(state))
    return _("Drag along it, or click its points and double-click or press Enter to finish.");
  if (mode_of(state) == ST_SHAPE_STAMP)
    return _("Click to stamp one, or drag out its size. It turns to face the nearest road.");
  if (mode_of(state) == ST_SHAPE_RECTANGLE)
    return _("Drag one side at any angle, then click where the opposite side goes.");
  if (state->tool == &st_zone_tool)
    return _("Drag a box, or click its corners and double-click or press Enter to finish.");
  return _("Drag around it, or click its corners and double-click or press Enter to finish.");
}

#define DRAWING press, drag, release, key, paint, hint, "crosshair"

const StTool st_terrain_tool = {"terrain", DRAWING};
const StTool st_zone_tool = {"zone", DRAWING};
const StTool st_hole_tool = {"hole", DRAWING};
const StTool st_arrow_tool = {"arrow", DRAWING};
const StTool st_phase_line_tool = {"phase-line", DRAWING};
const StTool st_boundary_tool = {"boundary", DRAWING};
