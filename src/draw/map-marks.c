#include "draw/map-marks.h"

#include "base/arrays.h"
#include "base/text.h"
#include "draw/counter-face.h"
#include "draw/furniture.h"
#include "model/setup.h"

#include <glib/gi18n.h>

enum {
  OBJECTIVE_INK = 0x6B3FA0,
  MOST_PLACE_NAMES = 300,
  MOST_SQUEEZED_NAMES = 20, /* of objectives in one picture; more would bury the counters */
  NAME_REACH = 200,         /* in points: a place name further off than this is out of sight */
  SMALL_RING = 32,          /* its radius in points */
  /* The points that they take along the edge. */
  GRID_NAMES = 18,
  NORTH_ARROW = 20
};

static const StFont place_fonts[] = {
    [ST_LABEL_SMALL] = {11.5, ST_INK, .italic = TRUE, .serif = TRUE, .halo = TRUE},
    [ST_LABEL_MEDIUM] = {15, ST_INK, .italic = TRUE, .serif = TRUE, .halo = TRUE},
    [ST_LABEL_LARGE] = {20, ST_INK, .bold = TRUE, .serif = TRUE, .halo = TRUE},
};

/* How far to shift a span so that it lies between 0 and `end`, if its middle does. */
static double
shift_onto_table(double middle, double half, double end)
{
  return middle < 0 || middle > end || 2 * half > end ? 0
                                                      : CLAMP(middle, half, end - half) - middle;
}

static StRect
box_of(const StLabel *label, PangoLayout *layout, double point)
{
  const StMap *map = st_node_enclosing(label, &st_map_element);
  StPoint at = label->at;
  StRect turned = st_layout_turned_box(layout, (StPoint){0, 0}, label->angle, point);
  StPoint size = {MAX(turned.x1, place_fonts[label->size].size * point / 2), turned.y1};

  if (map) {
    at.x += shift_onto_table(at.x, size.x + GRID_NAMES * point, map->width);
    at.y += shift_onto_table(at.y, size.y + GRID_NAMES * point, map->height);
  }
  return (StRect){at.x - size.x, at.y - size.y, at.x + size.x, at.y + size.y};
}

static StPoint
star_of(const StObjective *objective)
{
  return (StPoint){objective->at.x, objective->at.y - objective->radius};
}

static StRect
ring_of(const StObjective *objective)
{
  return st_rect_around(objective->at, objective->radius);
}

static void
reserve_stars(const StScenario *scenario, double point, StLabelSpace *space)
{
  ST_EACH(const StObjective, objective, scenario, st_objective_element) {
    StPoint star = star_of(objective);

    st_label_space_take(space, st_rect_around(star, 7 * point));
  }
}

/* All that a place name gives way to. None of it moves in a game, so neither does the name. A ring
 * that is large on the page has room for a name inside it. */
static StLabelSpace
obstacles_new(const StMap *map, const StCounterLayout *counters, double point, StRect within)
{
  const StScenario *scenario =
      counters ? counters->position->scenario : st_node_enclosing(map, &st_scenario_element);
  StLabelSpace space = st_label_space_new(within);

  if (counters)
    st_counter_layout_reserve_set_up(counters, &space);
  reserve_stars(scenario, point, &space);
  st_reserve_scale_bar(map, point, &space);
  ST_EACH(const StObjective, objective, scenario, st_objective_element)
    if (objective->radius <= SMALL_RING * point)
      st_label_space_take(&space, ring_of(objective));
  return space;
}

/* By one of the first `n` boxes that were taken. */
static gboolean
is_covered(const StLabelSpace *space, guint n, StRect box)
{
  for (guint i = 0; i < n; i++)
    if (st_rect_overlaps(box, g_array_index(space->taken, StRect, i)))
      return TRUE;
  return FALSE;
}

typedef struct {
  const StLabel *label;
  PangoLayout *layout;
  StRect box;
} PlaceName;

static void
clear_place_name(gpointer name)
{
  g_object_unref(((PlaceName *)name)->layout);
}

static PangoLayout *
dup_layout(const StPen *pen, const StLabel *label)
{
  g_autofree char *text = st_text_dup_flowed(label->text);

  return pen->cr ? st_pen_dup_layout(pen, text, &place_fonts[label->size])
                 : st_layout_new(text, &place_fonts[label->size]);
}

/* The largest come first. Only an obstacle makes one step aside, and then it keeps off the names
 * before it too. */
GArray *
st_place_names_new(const StPen *pen, const StMap *map, const StCounterLayout *counters, StRect seen)
{
  StRect near = st_rect_grow(seen, NAME_REACH * pen->point);
  GArray *names = g_array_new(FALSE, FALSE, sizeof(PlaceName));
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  g_auto(StLabelSpace) ground = obstacles_new(map, counters, pen->point, near);
  guint tried = 0, n_obstacles = ground.taken->len;

  g_array_set_clear_func(names, clear_place_name);
  ST_EACH(StLabel, label, map, st_label_element)
    if (st_rect_contains(near, label->at))
      g_ptr_array_add(labels, label);
  for (int size = ST_LABEL_LARGE; size >= ST_LABEL_SMALL; size--) {
    for (ST_POINTERS(const StLabel, label, labels)) {
      if (label->size != size || tried++ >= MOST_PLACE_NAMES)
        continue;

      g_autoptr(PangoLayout) layout = dup_layout(pen, label);
      StRect box = box_of(label, layout, pen->point);

      if (is_covered(&ground, n_obstacles, box))
        box = st_label_space_dodge(&ground, box, st_map_bounds(map));
      if (size == ST_LABEL_SMALL && is_covered(&ground, ground.taken->len, box))
        continue;
      st_label_space_take(&ground, box);
      g_array_append_vals(names, &(PlaceName){label, g_steal_pointer(&layout), box}, 1);
    }
  }
  return names;
}

StRect
st_label_box(const StLabel *label, double point, const GArray *names)
{
  g_autoptr(PangoLayout) layout = dup_layout(&(StPen){NULL, point}, label);
  StRect box = box_of(label, layout, point);

  for (guint i = 0; i < names->len; i++)
    if (g_array_index(names, PlaceName, i).label == label)
      return st_rect_union(box, g_array_index(names, PlaceName, i).box);
  return box;
}

void
st_paint_place_names(const StPen *pen, const StMap *map, const StCounterLayout *counters,
                     StLabelSpace *space)
{
  g_autoptr(GArray) names = st_place_names_new(pen, map, counters, st_pen_visible(pen));

  for (ST_ITEMS(const PlaceName, name, names)) {
    st_pen_turned_layout(pen, st_rect_centre(name->box), name->label->angle, name->layout,
                         &place_fonts[name->label->size]);
    if (space)
      st_label_space_take(space, name->box);
  }
}

void
st_reserve_place_names(const StMap *map, double point, StLabelSpace *space)
{
  g_autoptr(GArray) names = st_place_names_new(&(StPen){NULL, point}, map, NULL, space->within);

  for (guint i = 0; i < names->len; i++)
    st_label_space_take(space, g_array_index(names, PlaceName, i).box);
}

/* A band inside the edge marks the zone without tinting the ground. */
void
st_paint_zone(const StPen *pen, StPath ring, StColour colour)
{
  cairo_save(pen->cr);
  st_pen_path(pen, ring, TRUE);
  st_pen_clip(pen);
  st_pen_path(pen, ring, TRUE);
  st_pen_stroke(pen, colour, 0.16, 16 * pen->point);
  cairo_restore(pen->cr);
  st_pen_path(pen, ring, TRUE);
  st_pen_dash(pen, 9 * pen->point, 4 * pen->point);
  st_pen_stroke(pen, colour, 0.85, 1.5 * pen->point);
  st_pen_dash(pen, 0, 0);
}

void
st_paint_zones(const StPen *pen, const StScenario *scenario)
{
  ST_EACH(const StSide, side, scenario, st_side_element)
    ST_EACH(const StShape, zone, side, st_zone_element)
      st_paint_zone(pen, zone->points, st_side_line_colour(side));
}

void
st_paint_objective(const StPen *pen, const StObjective *objective)
{
  st_pen_circle(pen, objective->at, objective->radius);
  st_pen_fill_keeping(pen, OBJECTIVE_INK, 0.07);
  st_pen_stroke(pen, OBJECTIVE_INK, 0.8, 1.3 * pen->point);
  st_pen_star(pen, star_of(objective), 5, 8 * pen->point, 3.3 * pen->point);
  st_pen_fill_and_stroke(pen, OBJECTIVE_INK, ST_WHITE, 0.8 * pen->point);
}

void
st_paint_objectives(const StPen *pen, const StScenario *scenario)
{
  ST_EACH(const StObjective, objective, scenario, st_objective_element)
    st_paint_objective(pen, objective);
}

static void
count_unplaced(const StPen *pen, const StZone *zone, StRect name, StLabelSpace *space)
{
  guint n = st_zone_count_unplaced(zone);
  g_autofree char *text = g_strdup_printf(ngettext("%u to place", "%u to place", n), n);
  const StFont font = {10, st_side_line_colour(st_node_enclosing(zone, &st_side_element)),
                       .halo = TRUE};

  if (n > 0)
    st_pen_label(pen, space, name, text, &font);
}

static void
name_zone(const StPen *pen, const StSide *side, const StShape *zone, StLabelSpace *space)
{
  StRect seen = st_rect_intersection(st_path_bounds(zone->points), space->within);
  const char *own = ((const StZone *)zone)->name;
  g_autofree char *text = g_strdup_printf(_("Set-up: %s"), own ? own : st_node_name(side));
  const StFont font = {11, st_side_line_colour(side), .bold = TRUE, .halo = TRUE};
  g_autoptr(PangoLayout) layout = st_pen_dup_layout(pen, text, &font);
  StPoint size = st_layout_size(layout);
  double half = (size.x / 2 + 2) * pen->point;
  const StMap *map = st_scenario_map(st_node_enclosing(side, &st_scenario_element));

  for (int try = 0; try < 8; try++) {
    StPoint at = {st_rect_centre(seen).x, seen.y0 + (30 + 25 * try) * pen->point};
    double x = at.x + shift_onto_table(at.x, half + GRID_NAMES * pen->point,
                                       map->width - NORTH_ARROW * pen->point);
    StRect box = {x - half, at.y, x + half, at.y + size.y * pen->point};

    /* Further down and not aside, where it would seem to name other ground. */
    if (at.y < seen.y1 && seen.x0 < seen.x1 && st_ring_contains(zone->points, at) &&
        !is_covered(space, space->taken->len, box)) {
      st_pen_label(pen, space, (StRect){x, at.y, x, at.y}, text, &font);
      count_unplaced(pen, (const StZone *)zone, box, space);
      return;
    }
  }
}

void
st_paint_zone_names(const StPen *pen, const StScenario *scenario, StLabelSpace *space)
{
  ST_EACH(const StSide, side, scenario, st_side_element)
    ST_EACH(const StShape, zone, side, st_zone_element)
      name_zone(pen, side, zone, space);
}

void
st_paint_objective_names(const StPen *pen, const StScenario *scenario, const StRuleset *rules,
                         StLabelSpace *space)
{
  const StFont font = {10.5, OBJECTIVE_INK, .bold = TRUE, .halo = TRUE};
  double points_a_value = st_scenario_scoring(scenario, rules->victory).per_objective_value;
  g_autoptr(GArray) rivals = g_array_new(FALSE, FALSE, sizeof(StRect));
  guint squeezed = 0;

  reserve_stars(scenario, pen->point, space);
  ST_EACH(const StObjective, objective, scenario, st_objective_element)
    if (st_rect_overlaps(ring_of(objective), space->within))
      g_array_append_vals(rivals, (StRect[]){ring_of(objective)}, 1);
  ST_EACH(const StObjective, objective, scenario, st_objective_element) {
    StRect ring = ring_of(objective), centre = st_rect_spanning(objective->at, objective->at);

    ring.y0 -= 8 * pen->point;
    if (!st_rect_overlaps(ring, space->within))
      continue;

    g_autofree char *text =
        g_strdup_printf("%s (%.0f)", st_node_name(objective), points_a_value * objective->value);
    gboolean roomy = objective->radius > SMALL_RING * pen->point;

    if (st_pen_name(pen, space, ring, rivals, text, &font) ||
        (roomy && st_pen_label(pen, space, centre, text, &font)))
      continue;
    if (st_rect_contains(space->within, objective->at) && squeezed++ < MOST_SQUEEZED_NAMES)
      st_pen_squeeze_label(pen, space, roomy ? centre : ring, text, &font);
  }
}
