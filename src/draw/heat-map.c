#include "draw/heat-map.h"

enum {
  CELLS = 240, /* along the longer side */
  SPREAD = 7,  /* of one attack: the standard deviation, in cells */
  REACH = 3 * SPREAD
};

struct StHeatMap {
  StRect ground;
  double cell;
  int width, height;
  float *values;
  cairo_surface_t *picture; /* NULL while there is no fire */
};

StHeatMap *
st_heat_map_new(StRect ground)
{
  StHeatMap *heat = g_new0(StHeatMap, 1);

  heat->ground = ground;
  heat->cell = fmax(ground.x1 - ground.x0, ground.y1 - ground.y0) / CELLS;
  heat->width = CLAMP((int)ceil((ground.x1 - ground.x0) / heat->cell), 1, CELLS);
  heat->height = CLAMP((int)ceil((ground.y1 - ground.y0) / heat->cell), 1, CELLS);
  heat->values = g_new0(float, (gsize)heat->width * heat->height);
  return heat;
}

void
st_heat_map_free(StHeatMap *heat)
{
  g_clear_pointer(&heat->picture, cairo_surface_destroy);
  g_free(heat->values);
  g_free(heat);
}

static int
cell_at(const StHeatMap *heat, StPoint at)
{
  int x = (int)((at.x - heat->ground.x0) / heat->cell),
      y = (int)((at.y - heat->ground.y0) / heat->cell);

  return MIN(y, heat->height - 1) * heat->width + MIN(x, heat->width - 1);
}

void
st_heat_map_add(StHeatMap *heat, StPoint at)
{
  if (st_rect_contains(heat->ground, at))
    heat->values[cell_at(heat, at)]++;
}

/* Blurs along the rows, or else along the columns. Most cells are empty, and cost nothing. */
static void
spread(StHeatMap *heat, gboolean rows)
{
  int length = rows ? heat->width : heat->height, stride = rows ? 1 : heat->width;
  float *blurred = g_new0(float, (gsize)heat->width * heat->height);
  float bell[REACH + 1];

  for (int i = 0; i <= REACH; i++)
    bell[i] = expf((float)(-i * i) / (2 * SPREAD * SPREAD));
  for (int i = 0; i < heat->width * heat->height; i++) {
    int along = rows ? i % heat->width : i / heat->width;

    if (heat->values[i] > 0)
      for (int off = -MIN(REACH, along); off <= MIN(REACH, length - 1 - along); off++)
        blurred[i + off * stride] += heat->values[i] * bell[ABS(off)];
  }
  g_free(heat->values);
  heat->values = blurred;
}

/* Amber through red to dark red, with premultiplied alpha. The root lets a lone shot show. */
static guint32
pixel_of(float value)
{
  static const double ramp[3][3] = {{250, 190, 60}, {226, 84, 28}, {122, 14, 30}};
  double level = sqrtf(value), alpha = 0.7 * CLAMP((level - 0.1) * 1.7, 0, 1);
  int low = level > 0.6;
  double share = low ? (level - 0.6) / 0.4 : level / 0.6;
  guint32 pixel = (guint32)(255 * alpha);

  for (int i = 0; i < 3; i++)
    pixel =
        pixel << 8 | (guint32)(alpha * (ramp[low][i] + share * (ramp[low + 1][i] - ramp[low][i])));
  return pixel;
}

void
st_heat_map_finish(StHeatMap *heat)
{
  float most = 0;

  spread(heat, TRUE);
  spread(heat, FALSE);
  for (int i = 0; i < heat->width * heat->height; i++)
    most = MAX(most, heat->values[i]);
  if (most == 0)
    return;
  heat->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, heat->width, heat->height);

  /* Rows of this format have no padding. */
  guint32 *pixels = (gpointer)cairo_image_surface_get_data(heat->picture);

  for (int i = 0; i < heat->width * heat->height; i++) {
    heat->values[i] /= most;
    pixels[i] = heat->values[i] > 0 ? pixel_of(heat->values[i]) : 0;
  }
  cairo_surface_mark_dirty(heat->picture);
}

double
st_heat_map_at(const StHeatMap *heat, StPoint at)
{
  return st_rect_contains(heat->ground, at) ? heat->values[cell_at(heat, at)] : 0;
}

void
st_paint_heat_map(const StPen *pen, const StHeatMap *heat)
{
  if (!heat->picture)
    return;
  cairo_save(pen->cr);
  st_pen_box(pen, heat->ground, 0);
  st_pen_clip(pen);
  cairo_translate(pen->cr, heat->ground.x0, heat->ground.y0);
  cairo_scale(pen->cr, heat->cell, heat->cell);
  st_pen_image(pen, heat->picture, CAIRO_FILTER_BILINEAR, 1);
  cairo_restore(pen->cr);
}
