#include "draw/terrain-pixels.h"

#include "base/cores.h"
#include "draw/fine-brush.h"

enum {
  BAND_ROWS = 150
};

typedef struct {
  const StTerrainScale *scale;
  guchar *pixels;
  cairo_format_t format;
  int width, height, stride, left, top;
} Picture;

void
st_paint_terrain_tile(cairo_surface_t *image, const StTerrainScale *scale, int left, int top)
{
  g_autoptr(cairo_t) cr = cairo_create(image);

  cairo_translate(cr, -left, -top);
  cairo_scale(cr, scale->scale, scale->scale);

  StPen pen = {cr, scale->point};
  StRect tile = st_pen_visible(&pen);

  /* Rounding may show a pixel from beyond the map's edge. */
  if (!st_rect_contains(st_map_bounds(scale->plan->map), (StPoint){tile.x1, tile.y1})) {
    st_pen_colour(&pen, st_theme_colours(scale->plan->map)->paper, 1);
    cairo_paint(cr);
  }

  G_GNUC_UNUSED g_autoptr(StFineBrush) brush =
      st_fine_brush_attach(cr, st_map_bounds(scale->plan->map));

  st_paint_terrain(&pen, scale->plan);
}

static void
paint_band(gpointer data, int number)
{
  const Picture *picture = data;
  int top = number * BAND_ROWS;
  g_autoptr(cairo_surface_t) band = cairo_image_surface_create_for_data(
      picture->pixels + (gsize)top * (gsize)picture->stride, picture->format, picture->width,
      MIN(BAND_ROWS, picture->height - top), picture->stride);

  st_paint_terrain_tile(band, picture->scale, picture->left, picture->top + top);
}

void
st_paint_terrain_picture(cairo_surface_t *image, const StTerrainScale *scale, StPoint origin,
                         void (*meanwhile)(gpointer data), gpointer data)
{
  Picture picture = {scale,
                     cairo_image_surface_get_data(image),
                     cairo_image_surface_get_format(image),
                     cairo_image_surface_get_width(image),
                     cairo_image_surface_get_height(image),
                     cairo_image_surface_get_stride(image),
                     (int)lround(origin.x * scale->scale),
                     (int)lround(origin.y * scale->scale)};

  cairo_surface_flush(image);
  st_run_in_parallel(&(StSharedWork){
      paint_band, &picture, (picture.height + BAND_ROWS - 1) / BAND_ROWS, meanwhile, data});
  cairo_surface_mark_dirty(image);
}
