#include "draw/scene.h"

#include "draw/annotation-marks.h"
#include "draw/entry-marks.h"
#include "draw/furniture.h"
#include "draw/goal-marks.h"
#include "draw/map-marks.h"
#include "draw/marker-marks.h"
#include "draw/overlay.h"
#include "draw/terrain-pixels.h"
#include "draw/text-cache.h"

void
st_paint_scene(const StPen *pen, const StScene *scene)
{
  const StScenario *scenario = scene->counters->position->scenario;
  const StMap *map = scene->map;
  StRect visible = st_pen_visible(pen), frame = st_rect_intersection(visible, st_map_bounds(map));
  g_auto(StLabelSpace) space = st_label_space_new(visible);
  gboolean forces = scene->zones || scene->counters->placed->len > 0;

  if (scene->covered)
    st_label_space_take(&space, *scene->covered);
  if (scene->zones)
    st_paint_zones(pen, scenario);
  st_paint_annotations(pen, scenario, scene->zones);
  st_paint_markers(pen, scene->counters->position, scene->sprites);
  if (forces)
    st_paint_entries(pen, scene->counters->position);
  if (scene->traces)
    st_paint_traces(pen, scene->traces);
  st_paint_objectives(pen, scenario);
  st_paint_goals(pen, scene->counters);
  st_counter_layout_reserve(scene->counters, &space);
  st_paint_place_names(pen, map, scene->counters, &space);
  st_paint_furniture(pen, map, frame);
  if (scene->replay)
    st_paint_overlay_ground(pen, scene->replay, scene->counters, &space);
  st_paint_counters(pen, scene->counters, scene->rules, scene->sprites);
  if (scene->replay)
    st_paint_overlay_cards(pen, scene->replay, scene->counters, &space);
  st_paint_annotation_texts(pen, scenario, scene->zones, &space);
  st_paint_objective_names(pen, scenario, scene->rules, &space);
  st_paint_counter_names(pen, scene->counters, &space);
  st_paint_goal_names(pen, scene->counters, scene->rules, &space);
  st_paint_marker_names(pen, scene->counters->position, &space);
  if (forces)
    st_paint_entry_names(pen, scene->counters->position, &space);
  if (scene->zones)
    st_paint_zone_names(pen, scenario, &space);
  st_paint_credit(pen, map, frame);
}

/* Leaves `cr` saved, in metres and clipped to the map. */
static StPen
enter_map(cairo_t *cr, StRect box, double point, const StMap *map)
{
  double scale = (box.x1 - box.x0) / map->width;

  cairo_save(cr);
  cairo_translate(cr, box.x0, box.y0);
  cairo_scale(cr, scale, scale);
  cairo_rectangle(cr, 0, 0, map->width, map->height);
  cairo_clip(cr);
  return (StPen){cr, point / scale};
}

static void
paint_top(const StPen *pen, const StMapPicture *picture, StSprites *sprites)
{
  const StReplay *replay = picture->replay;
  const StMap *map = picture->plan->map;
  g_auto(StCounterLayout) counters = st_counter_layout_new(replay->after, pen->point, ST_NOWHERE);

  if (picture->without_forces)
    st_counter_layout_hide(&counters);
  st_counter_layout_keep_within(&counters, st_map_bounds(map));
  st_paint_scene(pen, &(StScene){.map = map,
                                 .rules = replay->document->rules,
                                 .counters = &counters,
                                 .replay = picture->explains_step ? replay : NULL,
                                 .sprites = sprites,
                                 .zones = replay->step == 0 && !picture->without_forces,
                                 .traces = picture->traces,
                                 .covered = picture->covered});
}

static void
paint_as_vectors(cairo_t *cr, StRect box, double point, const StMapPicture *picture)
{
  StPen pen = enter_map(cr, box, point, picture->plan->map);

  st_paint_terrain(&pen, picture->plan);
  paint_top(&pen, picture, NULL);
  cairo_restore(cr);
}

void
st_paint_over_map(cairo_t *cr, StRect box, double point, const StReplay *replay,
                  const StTerrainPlan *plan, const StTraces *traces)
{
  StPen pen = enter_map(cr, box, point, plan->map);

  paint_top(&pen, &(StMapPicture){replay, plan, traces, .explains_step = !traces}, NULL);
  cairo_restore(cr);
}

typedef struct {
  const StMapPicture *picture;
  StRect box;
  double point;
  StSprites *sprites;
  StTextCache *texts;
} Layer;

static void
paint_layer(const Layer *layer, cairo_surface_t *surface)
{
  g_autoptr(cairo_t) cr = cairo_create(surface);
  StPen pen = enter_map(cr, layer->box, layer->point, layer->picture->plan->map);

  st_text_cache_attach(layer->texts, cr);
  paint_top(&pen, layer->picture, layer->sprites);
}

/* Loads the fonts and fills the caches of texts and counters, which need not wait for the terrain.
 * Painting again from those is quicker than replaying the recording. */
static void
rehearse(gpointer data)
{
  const Layer *layer = data;
  g_autoptr(cairo_surface_t) recording = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, layer->box.x1, layer->box.y1});

  paint_layer(layer, recording);
}

void
st_paint_map_picture(cairo_t *cr, double width, double point, const StMapPicture *picture)
{
  cairo_surface_t *surface = cairo_get_target(cr);
  double scale = width / picture->plan->map->width;
  StRect box = {0, 0, width, ceil(picture->plan->map->height * scale)};

  if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE) {
    st_pen_colour(&(StPen){cr, 1}, ST_PAPER, 1);
    cairo_paint(cr);
    paint_as_vectors(cr, box, point, picture);
    return;
  }

  g_autoptr(GHashTable) sprites = st_sprites_new();
  Layer layer = {picture, box, point, sprites, st_text_cache_new()};

  st_paint_terrain_picture(surface, &(StTerrainScale){picture->plan, scale, point / scale},
                           rehearse, &layer);
  paint_layer(&layer, surface);
  st_text_cache_free(layer.texts);
}
