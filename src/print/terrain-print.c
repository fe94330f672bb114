#include "print/terrain-print.h"

#include "draw/terrain.h"

/* Trees and lines are sized for a map that fills this box, in points of the terrain's pen. */
#define USUAL_ROOM ((StPoint){760, 760})

struct StTerrainPrint {
  const StTerrainPlan *plan;
  cairo_surface_t *recording;
  StPoint size;
};

StTerrainPrint *
st_terrain_print_new(const StTerrainPlan *plan)
{
  StTerrainPrint print = {plan, NULL, st_map_size_within(plan->map, USUAL_ROOM)};

  return g_memdup2(&print, sizeof print);
}

void
st_terrain_print_free(StTerrainPrint *print)
{
  g_clear_pointer(&print->recording, cairo_surface_destroy);
  g_free(print);
}

static void
record(StTerrainPrint *print, gboolean saves_ink)
{
  static const char id[] = "terrain";
  double scale = print->size.x / print->plan->map->width;

  print->recording = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){0, 0, ceil(print->size.x), ceil(print->size.y)});

  g_autoptr(cairo_t) cr = cairo_create(print->recording);

  st_pen_save_ink(cr, saves_ink);
  cairo_scale(cr, scale, scale);
  st_paint_terrain(&(StPen){cr, 1 / scale}, print->plan);
  cairo_surface_set_mime_data(print->recording, CAIRO_MIME_TYPE_UNIQUE_ID, (const guchar *)id,
                              sizeof id - 1, NULL, NULL);
}

void
st_paint_terrain_print(const StPen *pen, StTerrainPrint *print, StRect box)
{
  double scale = (box.x1 - box.x0) / print->size.x;

  if (!print->recording)
    record(print, st_pen_saves_ink(pen));
  cairo_save(pen->cr);
  cairo_translate(pen->cr, box.x0, box.y0);
  cairo_scale(pen->cr, scale, scale);
  cairo_set_source_surface(pen->cr, print->recording, 0, 0);
  cairo_paint(pen->cr);
  cairo_restore(pen->cr);
}
