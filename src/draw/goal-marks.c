#include "draw/goal-marks.h"

#include "draw/counter-face.h"
#include "words/goal-words.h"

#include <glib/gi18n.h>

/* In points. */
enum {
  RING_GAP = 3,
  STAR_ROOM = 19,   /* with a line of text */
  ARROW_INSET = 24, /* clear of the grid's names */
  ARROW_ARM = 7,
  ARROW_PITCH = 90,
  MOST_ARROWS = 200
};

static void
stroke(const StPen *pen, const StGoal *goal, double points)
{
  st_pen_stroke_cased(pen, st_side_line_colour(st_goal_side(goal)), points, goal->secret ? 4 : 0);
}

/* Sides that want the same thing each get a mark of their own, one step further along. */
static double
lane_of(const StGoal *goal)
{
  return st_side_index(st_goal_side(goal)) % 4;
}

static double
ring_radius(const StPen *pen, const StGoal *goal)
{
  return st_goal_objective(goal)->radius + RING_GAP * (1 + lane_of(goal)) * pen->point;
}

/* `share` runs from 0 to 1 along the edge. */
static StPoint
inside_edge(const StMap *map, StEdge edge, double share, double inset)
{
  return st_point_at_bearing(
      st_map_edge_point(map, edge, (StPoint){map->width * share, map->height * share}),
      90 * (int)edge + 180, inset);
}

static void
paint_edge(const StPen *pen, const StGoal *goal, const StMap *map, StEdge edge)
{
  double length = edge % 2 == 0 ? map->width : map->height;
  int bearing = 90 * (int)edge;
  int n = (int)CLAMP(length / (ARROW_PITCH * pen->point) - 1, 2, MOST_ARROWS);

  st_pen_line(pen, inside_edge(map, edge, 0, 3 * pen->point),
              inside_edge(map, edge, 1, 3 * pen->point));
  st_pen_stroke(pen, st_side_line_colour(st_goal_side(goal)), 0.25, 6 * pen->point);
  for (int i = 0; i < n; i++) {
    for (int rank = 0; rank < 2; rank++) {
      StPoint tip = inside_edge(map, edge, (i + 1 + 0.2 * lane_of(goal)) / (n + 1),
                                (ARROW_INSET + 6 * rank) * pen->point);
      StPoint corners[] = {st_point_at_bearing(tip, bearing + 130, ARROW_ARM * pen->point), tip,
                           st_point_at_bearing(tip, bearing + 230, ARROW_ARM * pen->point)};

      st_pen_path(pen, (StPath){corners, 3}, FALSE);
    }
  }
  stroke(pen, goal, 1.8);
}

static void
paint_brackets(const StPen *pen, const StGoal *goal, StRect box)
{
  double arm = (box.x1 - box.x0) / 3.5;

  for (int corner = 0; corner < 4; corner++) {
    StPoint at = {corner % 2 ? box.x1 : box.x0, corner / 2 ? box.y1 : box.y0};
    StPoint points[] = {
        {at.x + (corner % 2 ? -arm : arm), at.y}, at, {at.x, at.y + (corner / 2 ? -arm : arm)}};

    st_pen_path(pen, (StPath){points, 3}, FALSE);
  }
  stroke(pen, goal, 1.8);
}

static void
paint_targets(const StPen *pen, const StGoal *goal, const StCounterLayout *counters)
{
  for (guint i = 0; i < goal->units.n; i++) {
    const StCounter *unit = st_position_find(counters->position, goal->units.items[i]);
    StPoint centre =
        unit && st_counter_in_play(unit) ? st_counter_layout_centre(counters, unit) : ST_NOWHERE;

    if (st_point_is_set(centre))
      paint_brackets(pen, goal,
                     st_rect_grow(st_counter_layout_box(counters, centre), 4 * pen->point));
  }
}

void
st_paint_goals(const StPen *pen, const StCounterLayout *counters)
{
  const StScenario *scenario = counters->position->scenario;

  ST_EACH_GOAL(goal, scenario) {
    if (st_goal_objective(goal)) {
      st_pen_circle(pen, st_goal_objective(goal)->at, ring_radius(pen, goal));
      stroke(pen, goal, 1.3);
    } else if (goal->kind == ST_GOAL_DESTROY) {
      paint_targets(pen, goal, counters);
    }
    for (StEdge edge = ST_EDGE_NORTH; goal->kind == ST_GOAL_EXIT && edge <= ST_EDGE_WEST; edge++)
      if (goal->edge == ST_UNSET || goal->edge == (int)edge)
        paint_edge(pen, goal, st_scenario_map(scenario), edge);
  }
}

static void
name_hold(const StPen *pen, const StGoal *goal, const StFont *font, StLabelSpace *space)
{
  const char *side = st_node_name(st_goal_side(goal));
  StRect ring = st_rect_around(st_goal_objective(goal)->at, ring_radius(pen, goal));
  /* Translators: on the map, beside a place. %s is a side. */
  g_autofree char *text = goal->turn == ST_UNSET
                              ? g_strdup_printf(_("%s: hold"), side)
                              : g_strdup_printf(_("%s: hold, turn %d"), side, goal->turn);

  /* Above the star first, since a road mostly runs through the ring and houses stand beside it. */
  StPoint top = {st_rect_centre(ring).x, ring.y0 - STAR_ROOM * pen->point};

  if (st_rect_overlaps(ring, space->within) &&
      !st_pen_label(pen, space, st_rect_spanning(top, top), text, font))
    st_pen_label(pen, space, ring, text, font);
}

static void
name_exit(const StPen *pen, const StGoal *goal, StGoalProgress progress, const StFont *font,
          StLabelSpace *space)
{
  const StMap *map = st_scenario_map(st_node_enclosing(goal, &st_scenario_element));
  StEdge edge = goal->edge == ST_UNSET ? ST_EDGE_SOUTH : (StEdge)goal->edge;
  g_autofree char *so_far = st_goal_dup_progress(goal, progress);
  /* Translators: on the map, at an edge. A side, and a count such as “1 of 2”. */
  g_autofree char *text =
      g_strdup_printf(_("%s: exit (%s)"), st_node_name(st_goal_side(goal)), so_far);
  g_autoptr(PangoLayout) layout = st_pen_dup_layout(pen, text, font);
  StPoint size = st_layout_size(layout);
  double inset = ARROW_INSET + 2 * ARROW_ARM + (edge % 2 == 0 ? size.y : size.x / 2);

  for (int try = 0; try < 5; try++) {
    StPoint at =
        inside_edge(map, edge, 0.42 + 0.14 * (try % 2 ? -try - 1 : try) / 2, inset * pen->point);

    if (st_rect_contains(space->within, at) &&
        st_pen_label(pen, space, st_rect_spanning(at, at), text, font))
      return;
  }
}

void
st_paint_goal_names(const StPen *pen, const StCounterLayout *counters, const StRuleset *rules,
                    StLabelSpace *space)
{
  ST_EACH_GOAL(goal, counters->position->scenario) {
    const StFont font = {9.5, st_side_line_colour(st_goal_side(goal)), .bold = TRUE, .halo = TRUE};

    /* The fighting is thickest round a place to hold, so there the words make way for it. */
    if (st_goal_objective(goal) && counters->position->turn == 0)
      name_hold(pen, goal, &font, space);
    else if (goal->kind == ST_GOAL_EXIT && !counters->position->goals.over)
      name_exit(pen, goal, st_goal_progress(counters->position, rules, goal), &font, space);
  }
}
