#include "draw/scene.h"

#include "draw/annotation-marks.h"
#include "draw/entry-marks.h"
#include "draw/furniture.h"
#include "draw/goal-marks.h"
#include "draw/map-marks.h"
#include "draw/marker-marks.h"
#include "draw/overlay.h"
#include "draw/terrain-pixels.h"
#include "draw/terrain.h"
#include "draw/text-cache.h"

const char *const st_map_part_names[] = {"counters",   "grid",     "zones", "labels", "markers",
                                         "objectives", "overlays", "scale", NULL};

void
st_paint_scene(const StPen *pen, const StScene *scene)
{
  const StScenario *scenario = scene->counters->position->scenario;
  const StMap *map = scene->plan->map;
  StRect visible = st_pen_visible(pen), frame = st_rect_intersection(visible, st_map_bounds(map));
  g_auto(StLabelSpace) space = st_label_space_new(visible);
  gboolean forces =
      !(scene->hidden & ST_PART_ZONES) && (scene->zones || scene->counters->placed->len > 0);
  StColour paper = st_pen_set_paper(pen, st_theme_colours(map)->paper);

  if (scene->covered)
    st_label_space_take(&space, *scene->covered);
  if (scene->zones)
    st_paint_zones(pen, scenario);
  if (!(scene->hidden & ST_PART_LABELS))
    st_paint_annotations(pen, scenario, scene->zones);
  if (!(scene->hidden & ST_PART_MARKERS))
    st_paint_markers(pen, scene->counters->position, scene->sprites);
  if (forces)
    st_paint_entries(pen, scene->counters->position);
  if (scene->traces)
    st_paint_traces(pen, scene->traces);
  if (!(scene->hidden & ST_PART_OBJECTIVES))
    st_paint_objectives(pen, scenario);
  if (!(scene->hidden & ST_PART_OBJECTIVES))
    st_paint_goals(pen, scene->counters);
  st_counter_layout_reserve(scene->counters, &space);
  if (!(scene->hidden & ST_PART_LABELS))
    st_paint_place_names(pen, map, scene->counters, &space);
  st_paint_some_furniture(pen, map, frame, !(scene->hidden & ST_PART_GRID),
                          !(scene->hidden & ST_PART_SCALE), &space);
  if (scene->replay)
    st_paint_overlay_ground(pen, scene->replay, scene->counters, &space);
  st_paint_counters(pen, scene->counters, scene->rules, scene->sprites);
  if (scene->replay)
    st_paint_overlay_cards(pen, scene->replay, scene->counters, &space);
  if (!(scene->hidden & ST_PART_LABELS))
    st_paint_annotation_texts(pen, scenario, scene->zones, &space);
  if (!(scene->hidden & (ST_PART_LABELS | ST_PART_OBJECTIVES)))
    st_paint_objective_names(pen, scenario, scene->rules, &space);
  if (!(scene->hidden & ST_PART_LABELS))
    st_paint_counter_names(pen, scene->counters, &space);
  if (scene->counters->position->turn == 0 && !(scene->hidden & ST_PART_LABELS))
    st_reserve_terrain_figures(pen, scene->plan, &space);
  if (!(scene->hidden & ST_PART_MARKERS))
    st_reserve_markers(pen, scene->counters->position, &space);
  if (!(scene->hidden & (ST_PART_LABELS | ST_PART_OBJECTIVES)))
    st_paint_goal_names(pen, scene->counters, scene->rules, &space);
  if (!(scene->hidden & (ST_PART_LABELS | ST_PART_MARKERS)))
    st_paint_marker_names(pen, scene->counters->position, &space);
  if (forces && !(scene->hidden & ST_PART_LABELS))
    st_paint_entry_names(pen, scene->counters->position, &space);
  if (scene->zones && !(scene->hidden & ST_PART_LABELS))
    st_paint_zone_names(pen, scenario, &space);
  st_paint_credit(pen, map, frame);
  st_pen_set_paper(pen, paper);
}

StRect
st_map_picture_ground(const StMapPicture *picture)
{
  return picture->crop.x1 > picture->crop.x0 ? picture->crop : st_map_bounds(picture->plan->map);
}

/* Leaves `cr` saved, in metres and clipped to the ground that fills the box. */
static StPen
enter_map(cairo_t *cr, StRect box, double point, StRect ground)
{
  double scale = (box.x1 - box.x0) / (ground.x1 - ground.x0);
  StPen pen = {cr, point / scale};

  cairo_save(cr);
  cairo_translate(cr, box.x0, box.y0);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -ground.x0, -ground.y0);
  cairo_rectangle(cr, ground.x0, ground.y0, ground.x1 - ground.x0, ground.y1 - ground.y0);
  st_pen_clip(&pen);
  return pen;
}

static void
paint_top(const StPen *pen, const StMapPicture *picture, StSprites *sprites)
{
  const StReplay *replay = picture->replay;
  const StMap *map = picture->plan->map;
  g_auto(StCounterLayout) counters = st_counter_layout_new(replay->after, pen->point, ST_NOWHERE);

  if (picture->hidden & ST_PART_COUNTERS)
    st_counter_layout_hide(&counters);
  st_counter_layout_keep_within(&counters, st_map_bounds(map));
  st_paint_scene(pen, &(StScene){.plan = picture->plan,
                                 .rules = replay->document->rules,
                                 .counters = &counters,
                                 .replay = picture->explains_step ? replay : NULL,
                                 .sprites = sprites,
                                 .zones = replay->step == 0 && !(picture->hidden & ST_PART_ZONES),
                                 .traces = picture->traces,
                                 .covered = picture->covered,
                                 .hidden = picture->hidden});
}

static void
paint_as_vectors(cairo_t *cr, StRect box, double point, const StMapPicture *picture)
{
  StPen pen = enter_map(cr, box, point, st_map_picture_ground(picture));

  st_paint_terrain(&pen, picture->plan);
  paint_top(&pen, picture, NULL);
  cairo_restore(cr);
}

void
st_paint_over_map(cairo_t *cr, StRect box, double point, const StReplay *replay,
                  const StTerrainPlan *plan, const StTraces *traces)
{
  StPen pen = enter_map(cr, box, point, st_map_bounds(plan->map));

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
  StPen pen = enter_map(cr, layer->box, layer->point, st_map_picture_ground(layer->picture));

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
  StRect ground = st_map_picture_ground(picture);
  double scale = width / (ground.x1 - ground.x0);
  StRect box = {0, 0, width, ceil((ground.y1 - ground.y0) * scale)};

  if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE) {
    st_pen_flood(&(StPen){cr, 1}, ST_PAPER, 1);
    paint_as_vectors(cr, box, point, picture);
    return;
  }

  g_autoptr(GHashTable) sprites = st_sprites_new();
  Layer layer = {picture, box, point, sprites, st_text_cache_new()};

  st_paint_terrain_picture(surface, &(StTerrainScale){picture->plan, scale, point / scale},
                           (StPoint){ground.x0, ground.y0}, rehearse, &layer);
  paint_layer(&layer, surface);
  st_text_cache_free(layer.texts);
}
