#include "draw/terrain.h"

#include "base/arrays.h"
#include "draw/grid-lines.h"
#include "draw/relief-marks.h"
#include "draw/terrain-areas.h"
#include "draw/terrain-lines.h"
#include "draw/underlay.h"

enum {
  MOST_SHAPES_RESERVED = 1000,
  MOST_POINTS_RESERVED = 2000, /* of all hills */
  FIGURE_REACH = 7             /* points */
};

/* All edges go under all fills, so that roads and rivers join, and trees over them. */
static void
paint_batch(const StPen *pen, const StFeature *const *features, guint n)
{
  for (guint i = 0; i < n; i++)
    if (features[i]->rise != 0)
      st_paint_line_banks(pen, features[i]);
  for (guint i = 0; i < n; i++) {
    if (features[i]->is_area)
      st_paint_area_casing(pen, features[i]);
    else
      st_paint_line_casing(pen, features[i]);
  }
  for (guint i = 0; i < n; i++) {
    if (features[i]->is_area)
      st_paint_area(pen, features[i]);
    else
      st_paint_line_core(pen, features[i]);
  }
  for (guint i = 0; i < n; i++)
    if (features[i]->is_area)
      st_paint_area_symbols(pen, features[i]);
}

static void
paint_features(const StPen *pen, const StFeature *const *features, guint n)
{
  guint start = 0;

  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 1; i <= n; i++) {
    if (i < n && features[i]->batch == features[start]->batch)
      continue;
    paint_batch(pen, features + start, i - start);
    start = i;
  }
}

/* Contours go over whatever grows on the ground, and under all else. `plan` is NULL for a sample.
 */
static void
paint_layers(const StPen *pen, const StTerrainPlan *plan, const StFeature *const *features, guint n)
{
  guint ground = 0;

  while (ground < n && features[ground]->stacking.layer <= ST_LAYER_GROUND_COVER)
    ground++;
  paint_features(pen, features, ground);
  if (plan)
    st_paint_relief(pen, plan);
  for (guint hill = 0; hill < ground && features[hill]->look == ST_LOOK_HILL; hill++)
    if (features[hill]->is_area)
      st_paint_contour(pen, features[hill], plan && plan->relief);
  if (ground < n)
    paint_features(pen, features + ground, n - ground);
}

/* How the pen was before a theme took it. */
typedef struct {
  StColour paper;
  gboolean saves_ink;
} Before;

static Before
lay_paper(const StPen *pen, const StThemeColours *theme, StRect box)
{
  Before before = {st_pen_set_paper(pen, theme->paper), st_pen_saves_ink(pen)};

  cairo_save(pen->cr);
  st_pen_save_ink(pen->cr, before.saves_ink || theme->outlines);
  cairo_rectangle(pen->cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
  st_pen_clip(pen);
  st_pen_flood(pen, ST_PAPER, 1);
  return before;
}

static void
lift_paper(const StPen *pen, Before before)
{
  st_pen_set_paper(pen, before.paper);
  st_pen_save_ink(pen->cr, before.saves_ink);
  cairo_restore(pen->cr);
}

double
st_terrain_spill(const StMap *map, double point)
{
  return ST_TERRAIN_SPILL_METRES * fmax(st_map_grain(map), 1) + 20 * point;
}

void
st_paint_terrain(const StPen *pen, const StTerrainPlan *plan)
{
  Before before = lay_paper(pen, st_theme_colours(plan->map), st_map_bounds(plan->map));

  st_paint_underlay(pen, &plan->underlay, &plan->underlay_matrix,
                    plan->underlay_opacity * (before.saves_ink ? 0.5 : 1));

  g_autoptr(GPtrArray) features = st_terrain_plan_dup_in(
      plan, st_rect_grow(st_pen_visible(pen), st_terrain_spill(plan->map, pen->point)));

  paint_layers(pen, plan, (const StFeature *const *)features->pdata, features->len);
  if (!plan->without_grid)
    st_paint_grid(pen, plan->map);
  lift_paper(pen, before);
}

void
st_paint_terrain_swatch(const StPen *pen, const StTerrain *terrain, const StMap *map, StRect box)
{
  StLook look = terrain->look;
  double height = box.y1 - box.y0;
  StRect inner = st_rect_grow(box, st_look_is_building(look) ? -height / 4 : -height / 10);
  StPoint corners[] = {
      {inner.x0, inner.y0}, {inner.x1, inner.y0}, {inner.x1, inner.y1}, {inner.x0, inner.y1}};
  StPoint ends[] = {{inner.x0 + height / 8, inner.y1 - height / 5},
                    {inner.x1 - height / 8, inner.y0 + height / 5}};
  StPath ring = st_look_is_line(look) ? (StPath){ends, 2} : (StPath){corners, 4};
  StFeature sample = {.look = look,
                      .style = st_terrain_style(terrain, map),
                      .is_area = ring.n > 2,
                      .width = look < ST_LOOK_TRENCH && look != ST_LOOK_DITCH ? height / 6 : 0,
                      .bounds = inner,
                      .rings = &ring,
                      .n_rings = 1};
  Before before = lay_paper(pen, sample.style.theme, box);

  sample.style.grain = (float)fmin(pen->point, 1);
  paint_layers(pen, NULL, (const StFeature *const[]){&sample}, 1);
  lift_paper(pen, before);
}

void
st_paint_bank_swatch(const StPen *pen, double rise, const StMap *map, StRect box)
{
  double middle = st_rect_centre(box).y;
  StPoint ends[] = {{box.x0, middle}, {box.x1, middle}};
  StPath line = {ends, 2};
  StFeature sample = {.look = ST_LOOK_ROAD,
                      .style = st_look_style(ST_LOOK_ROAD, map),
                      .width = (box.y1 - box.y0) / 5,
                      .rise = copysign((box.y1 - box.y0) / 6, rise),
                      .bounds = box,
                      .rings = &line,
                      .n_rings = 1};
  Before before = lay_paper(pen, sample.style.theme, box);

  sample.style.grain = 1;
  paint_layers(pen, NULL, (const StFeature *const[]){&sample}, 1);
  lift_paper(pen, before);
}

void
st_reserve_terrain_figures(const StPen *pen, const StTerrainPlan *plan, StLabelSpace *space)
{
  if (st_terrain_plan_count(plan) > MOST_SHAPES_RESERVED)
    return;

  g_autoptr(GPtrArray) features = st_terrain_plan_dup_in(plan, space->within);
  guint n_points = 0;

  for (ST_POINTERS(const StFeature, feature, features)) {
    StPoint at = feature->storeys > 1 ? st_rect_centre(feature->bounds) : ST_NOWHERE;

    if (feature->is_area && feature->look == ST_LOOK_HILL) {
      n_points += feature->rings[0].n;
      at = n_points <= MOST_POINTS_RESERVED ? st_contour_height_place(pen, feature) : ST_NOWHERE;
    }
    if (st_point_is_set(at))
      st_label_space_take(space, st_rect_around(at, FIGURE_REACH * pen->point));
  }
}
