#include "draw/terrain.h"

#include "draw/grid-lines.h"
#include "draw/terrain-areas.h"
#include "draw/terrain-lines.h"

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
  guint start = 0, ground = 0;

  while (ground < n && features[ground]->stacking.layer <= ST_LAYER_GROUND_COVER)
    ground++;
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 1; i <= n; i++) {
    if (i < n && features[i]->batch == features[start]->batch)
      continue;
    paint_batch(pen, features + start, i - start);
    start = i;
    for (guint hill = 0; i == ground && hill < n && features[hill]->look == ST_LOOK_HILL; hill++)
      if (features[hill]->is_area)
        st_paint_contour(pen, features[hill]);
  }
}

static void
lay_paper(const StPen *pen, StRect box)
{
  cairo_rectangle(pen->cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
  st_pen_clip(pen);
  st_pen_flood(pen, ST_PAPER, 1);
}

void
st_paint_terrain(const StPen *pen, const StTerrainPlan *plan)
{
  cairo_save(pen->cr);
  lay_paper(pen, st_map_bounds(plan->map));
  st_paint_raster(pen, &plan->underlay, plan->underlay_box,
                  plan->underlay_opacity * (st_pen_saves_ink(pen) ? 0.5 : 1));

  g_autoptr(GPtrArray) features = st_terrain_plan_dup_in(
      plan, st_rect_grow(st_pen_visible(pen),
                         ST_TERRAIN_SPILL_METRES + ST_TERRAIN_SPILL_POINTS * pen->point));

  paint_features(pen, (const StFeature *const *)features->pdata, features->len);
  if (!plan->without_grid)
    st_paint_grid(pen, plan->map);
  cairo_restore(pen->cr);
}

void
st_paint_terrain_swatch(const StPen *pen, StLook look, StRect box)
{
  double height = box.y1 - box.y0;
  StRect inner = st_rect_grow(box, st_look_is_building(look) ? -height / 4 : -height / 10);
  StPoint corners[] = {
      {inner.x0, inner.y0}, {inner.x1, inner.y0}, {inner.x1, inner.y1}, {inner.x0, inner.y1}};
  StPoint ends[] = {{inner.x0 + height / 8, inner.y1 - height / 5},
                    {inner.x1 - height / 8, inner.y0 + height / 5}};
  StPath ring = st_look_is_line(look) ? (StPath){ends, 2} : (StPath){corners, 4};
  StFeature sample = {.look = look,
                      .is_area = ring.n > 2,
                      .width = look < ST_LOOK_TRENCH && look != ST_LOOK_DITCH ? height / 6 : 0,
                      .bounds = inner,
                      .rings = &ring,
                      .n_rings = 1};

  cairo_save(pen->cr);
  lay_paper(pen, box);
  paint_features(pen, (const StFeature *const[]){&sample}, 1);
  cairo_restore(pen->cr);
}

void
st_paint_bank_swatch(const StPen *pen, double rise, StRect box)
{
  double middle = st_rect_centre(box).y;
  StPoint ends[] = {{box.x0, middle}, {box.x1, middle}};
  StPath line = {ends, 2};
  StFeature sample = {.look = ST_LOOK_ROAD,
                      .width = (box.y1 - box.y0) / 5,
                      .rise = copysign((box.y1 - box.y0) / 6, rise),
                      .bounds = box,
                      .rings = &line,
                      .n_rings = 1};

  cairo_save(pen->cr);
  lay_paper(pen, box);
  paint_features(pen, (const StFeature *const[]){&sample}, 1);
  cairo_restore(pen->cr);
}
