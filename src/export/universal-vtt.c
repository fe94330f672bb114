#include "export/universal-vtt.h"

#include "base/json.h"
#include "print/picture.h"
#include "print/png.h"
#include "view/view.h"

enum {
  MOST_PIXELS = 4096, /* a side, which every graphics card takes */
  MOST_CELLS = 160,
  MOST_PIXELS_IN_A_CELL = 100
};

static void
add_point(StJson *json, const char *key, double x, double y)
{
  st_json_begin_object(json, key);
  st_json_number(json, "x", round(x * 1000) / 1000);
  st_json_number(json, "y", round(y * 1000) / 1000);
  st_json_close(json);
}

static void
add_wall(StJson *json, StPath path, gboolean closed, double cell)
{
  st_json_begin_array(json, NULL);
  for (guint i = 0; path.n > 0 && i < path.n + (closed ? 1 : 0); i++)
    add_point(json, NULL, path.points[i % path.n].x / cell, path.points[i % path.n].y / cell);
  st_json_close(json);
}

/* A hill has none, since whoever stands on it would be walled in. */
static void
add_walls(StJson *json, const StDocument *document, double cell)
{
  st_json_begin_array(json, "line_of_sight");
  ST_EACH_CHILD(child, st_scenario_map(document->scenario)) {
    const StShape *shape = (const StShape *)child;
    const StTerrain *terrain =
        st_node_is_terrain(child) ? st_ruleset_terrain(document->rules, shape->terrain) : NULL;

    if (!terrain || !terrain->blocks_sight || terrain->raises_ground)
      continue;
    add_wall(json, shape->points, ST_IS(child, st_area_element), cell);
    ST_EACH(const StShape, hole, shape, st_hole_element)
      add_wall(json, hole->points, TRUE, cell);
  }
  st_json_close(json);
}

/* The table, and paper beyond it up to a whole number of cells. */
static char *
dup_image(const StDocument *document, double pixels_in_a_metre, StPoint pixels, GError **error)
{
  g_autoptr(StReplay) replay = st_replay_new(document);
  double width = st_scenario_map(document->scenario)->width * pixels_in_a_metre;
  StPictureLayers layers = {.hidden = ST_PARTS_OF_FORCES | ST_PART_GRID | ST_PART_MARKERS};
  g_autoptr(cairo_surface_t) table =
      st_picture_dup_image(replay, &layers, (int)fmax(round(width), 1), error);

  if (!table)
    return NULL;

  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)pixels.x, (int)pixels.y);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_autoptr(GByteArray) png = g_byte_array_new();

  st_pen_flood(&(StPen){cr, 1}, ST_WHITE, 1);
  cairo_set_source_surface(cr, table, 0, 0);
  cairo_paint(cr);
  cairo_surface_flush(image);
  st_png_append(png, image);
  return g_base64_encode(png->data, png->len);
}

GBytes *
st_universal_vtt_dup_bytes(const StDocument *shown, GError **error)
{
  g_autoptr(StDocument) common = st_document_view(shown) ? NULL : st_view_setup(shown, NULL);
  const StMap *map = st_scenario_map(shown->scenario);
  double inch = 2.54 * map->metres_per_cm;
  double cell = inch * ceil(fmax(map->width, map->height) / inch / MOST_CELLS);
  /* A table of 72 inches must not get a 73rd cell from rounding. */
  StPoint cells = {fmax(ceil(map->width / cell - 0.01), 1),
                   fmax(ceil(map->height / cell - 0.01), 1)};
  double pixels = fmin(floor(MOST_PIXELS / fmax(cells.x, cells.y)), MOST_PIXELS_IN_A_CELL);
  g_autofree char *image = dup_image(common ? common : shown, pixels / cell,
                                     (StPoint){cells.x * pixels, cells.y * pixels}, error);
  StJson json = {0};

  if (!image)
    return NULL;
  st_json_begin_object(&json, NULL);
  st_json_number(&json, "format", 0.3);
  st_json_begin_object(&json, "resolution");
  add_point(&json, "map_origin", 0, 0);
  add_point(&json, "map_size", cells.x, cells.y);
  st_json_number(&json, "pixels_per_grid", pixels);
  st_json_close(&json);
  add_walls(&json, shown, cell);
  for (const char *const *key = ST_WORDS("objects_line_of_sight", "portals", "lights"); *key;
       key++) {
    st_json_begin_array(&json, *key);
    st_json_close(&json);
  }
  st_json_begin_object(&json, "environment");
  st_json_boolean(&json, "baked_lighting", TRUE);
  st_json_string(&json, "ambient_light", "ffffffff");
  st_json_close(&json);
  st_json_string(&json, "image", image);
  st_json_close(&json);

  char *text = st_json_steal(&json);

  return g_bytes_new_take(text, strlen(text));
}
