#include "draw/terrain-pixels.h"

#include "draw/fine-brush.h"

enum {
  BAND_ROWS = 150,
  MOST_THREADS = 8
};

typedef struct {
  const StTerrainScale *scale;
  guchar *pixels;
  cairo_format_t format;
  int width, height, stride;
  int next_top;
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
    st_pen_colour(&pen, ST_PAPER, 1);
    cairo_paint(cr);
  }

  G_GNUC_UNUSED g_autoptr(StFineBrush) brush =
      st_fine_brush_attach(cr, st_map_bounds(scale->plan->map));

  st_paint_terrain(&pen, scale->plan);
}

static gpointer
paint_bands(gpointer data)
{
  Picture *picture = data;

  for (int top; (top = g_atomic_int_add(&picture->next_top, BAND_ROWS)) < picture->height;) {
    g_autoptr(cairo_surface_t) band = cairo_image_surface_create_for_data(
        picture->pixels + (gsize)top * (gsize)picture->stride, picture->format, picture->width,
        MIN(BAND_ROWS, picture->height - top), picture->stride);

    st_paint_terrain_tile(band, picture->scale, 0, top);
  }
  return NULL;
}

void
st_paint_terrain_picture(cairo_surface_t *image, const StTerrainScale *scale,
                         void (*meanwhile)(gpointer data), gpointer data)
{
  Picture picture = {scale,
                     cairo_image_surface_get_data(image),
                     cairo_image_surface_get_format(image),
                     cairo_image_surface_get_width(image),
                     cairo_image_surface_get_height(image),
                     cairo_image_surface_get_stride(image),
                     0};
  GThread *others[MOST_THREADS];
  guint n_others = MIN(g_get_num_processors(), MOST_THREADS) - 1;

  cairo_surface_flush(image);
  for (guint i = 0; i < n_others; i++)
    others[i] = g_thread_new("terrain", paint_bands, &picture);
  meanwhile(data);
  paint_bands(&picture);
  for (guint i = 0; i < n_others; i++)
    g_thread_join(others[i]);
  cairo_surface_mark_dirty(image);
}
