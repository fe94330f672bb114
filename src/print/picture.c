#include "print/picture.h"

#include "base/limits.h"
#include "draw/large-image.h"
#include "draw/svg-brush.h"
#include "io/file-paths.h"
#include "model/annotations.h"
#include "print/margins.h"
#include "print/surface.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

const char *const st_picture_endings[] = {".png", ".svg", ".pdf", ".jpg", ".jpeg", NULL};

gboolean
st_picture_format_of(const char *path, StPictureFormat *format)
{
  int found = st_file_path_find_ending(path, st_picture_endings);

  if (found >= 0)
    *format = MIN((StPictureFormat)found, ST_PICTURE_JPEG);
  return found >= 0;
}

double
st_picture_point(double width, double height)
{
  return fmax(sqrt(width * height) / 1200, 0.7);
}

/* Widens a span to `length`, and shifts it to lie between 0 and `end`. */
static void
widen(double *from, double *to, double length, double end)
{
  length = fmin(fmax(length, *to - *from), end);
  *from = CLAMP((*from + *to - length) / 2, 0, end - length);
  *to = *from + length;
}

StRect
st_picture_crop_around(const StMap *map, StRect ground)
{
  double side = fmax(map->width, map->height);

  if (!(ground.x1 >= ground.x0))
    return st_map_bounds(map);
  ground = st_rect_grow(ground, side / 16);
  widen(&ground.x0, &ground.x1, fmax(side / 2.5, ground.y1 - ground.y0), map->width);
  widen(&ground.y0, &ground.y1, (ground.x1 - ground.x0) * 0.6, map->height);
  return ground;
}

int
st_picture_usual_width(const StMap *map)
{
  return (int)CLAMP(ST_MAX_PICTURE_SIDE * map->width / map->height, 1, ST_USUAL_PICTURE_WIDTH);
}

int
st_picture_width_for(const StMap *map, StRect crop, int dpi)
{
  StRect ground = crop.x1 > crop.x0 ? crop : st_map_bounds(map);
  StMap shown = {.width = ground.x1 - ground.x0, .height = ground.y1 - ground.y0};

  return dpi > 0 ? (int)CLAMP(round(shown.width / map->metres_per_cm / ST_CM_PER_INCH * dpi), 1,
                              G_MAXINT)
                 : st_picture_usual_width(&shown);
}

/* A step's dice and a shell's aim are secret even where nothing is hidden. */
static gboolean
shows_secrets(const StMapPicture *picture)
{
  const StReplay *replay = picture->replay;
  const StUnderlay *underlay =
      st_node_child(st_scenario_map(replay->document->scenario), &st_underlay_element);
  gboolean secret = picture->plan->underlay.pixels && !underlay->is_public;

  ST_EACH_MARKER(placed, replay->after)
    secret |= placed->marker->hidden && !(picture->hidden & ST_PART_MARKERS);
  if ((picture->hidden & ST_PARTS_OF_FORCES) == ST_PARTS_OF_FORCES && !picture->traces &&
      (replay->step == 0 || !picture->explains_step))
    return secret;
  ST_EACH_COUNTER(counter, replay->after)
    secret |= counter->kind == ST_COUNTER_HIP || counter->kind == ST_COUNTER_FAKE;
  ST_EACH(const StSide, side, replay->document->scenario, st_side_element)
    ST_EACH_CHILD(child, side)
      secret |=
          replay->step == 0 && (ST_IS(child, st_zone_element) || st_node_is_annotation(child));
  return secret || (picture->explains_step && replay->step > 0) ||
         (picture->traces && picture->traces->impacts->len > 0);
}

static guint
count_counters_near(const StPosition *position, StRect ground)
{
  guint n = 0;

  ST_EACH_COUNTER(counter, position)
    n += st_counter_shows(counter) && st_rect_contains(ground, counter->at);
  return n;
}

/* At the top or the bottom, clear of the grid's names and wherever it covers fewest counters. */
static void
paint_with_label(cairo_t *cr, StPoint size, double point, StMapPicture picture)
{
  const double inset = 22;
  const StDocument *document = picture.replay->document;
  g_autofree char *owner =
      st_secret_dup_label(st_scenario_side(document->scenario, st_document_view(document)));
  StRect shown = st_map_picture_ground(&picture);
  double scale = fmin(1.5 * point, size.x / 220), metres = (shown.x1 - shown.x0) / size.x * scale;
  StPoint room = {size.x / scale, size.y / scale}, best = {0};
  /* A guess, since to lay it out now would hold the terrain back until the fonts have loaded. */
  StPoint text = {fmin(5 * (double)g_utf8_strlen(owner, -1), room.x - 3 * inset), 11};
  StRect covered = {0};
  guint fewest = G_MAXUINT;

  for (int i = 0; i < 3; i++) {
    StPoint at = {i == 0 ? inset : (room.x - text.x) / 2,
                  i < 2 ? fmin(inset, (room.y - text.y) / 2)
                        : fmax(room.y - text.y - 2 * inset, 0)};
    StRect ground = {shown.x0 + at.x * metres, shown.y0 + at.y * metres,
                     shown.x0 + (at.x + text.x) * metres, shown.y0 + (at.y + text.y) * metres};
    guint counters =
        count_counters_near(picture.replay->after, st_rect_grow(ground, inset * metres));

    if (counters < fewest) {
      best = at;
      covered = st_rect_grow(ground, 5 * metres);
      fewest = counters;
    }
  }
  picture.covered = &covered;
  st_paint_map_picture(cr, size.x, point, &picture);

  g_autoptr(PangoLayout) layout = st_secret_label_new(owner, room.x - best.x - 2 * inset);

  cairo_scale(cr, scale, scale);
  st_paint_secret_label(&(StPen){cr, 1}, layout, best);
}

/* A picture that is ready to paint. */
typedef struct {
  StMapPicture map;
  StTerrainPlan *plan;
  StTraces *traces;
  StPoint size;
  double point;
} Picture;

static void
picture_clear(Picture *picture)
{
  g_clear_pointer(&picture->plan, st_terrain_plan_unref);
  g_clear_pointer(&picture->traces, st_traces_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

static gboolean
prepare(Picture *picture, StReplay *replay, const StPictureLayers *layers, int width,
        GError **error)
{
  const StMap *map = st_scenario_map(replay->document->scenario);
  StPictureLayers chosen = layers ? *layers : (StPictureLayers){0};
  StRect ground = chosen.crop.x1 > chosen.crop.x0 ? chosen.crop : st_map_bounds(map);
  double height = fmax(round(width * (ground.y1 - ground.y0) / (ground.x1 - ground.x0)), 1);
  gboolean overlays = !(chosen.hidden & ST_PART_OVERLAYS);
  guint step = replay->step;

  if (width > ST_MAX_PICTURE_SIDE || height > ST_MAX_PICTURE_SIDE) {
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
        _("A picture of %d × %.0f pixels passes the limit of %d a side. Give a smaller width."),
        width, height, ST_MAX_PICTURE_SIDE);
    return FALSE;
  }
  picture->size = (StPoint){width, height};
  picture->point = st_picture_point(width, height) * (chosen.large_text ? 1.8 : 1);
  picture->traces =
      chosen.traces && overlays ? st_traces_new(replay, chosen.traced, chosen.traces) : NULL;
  st_replay_seek(replay, step);
  picture->plan = st_terrain_plan_new_without(map, replay->document->rules, chosen.hidden_terrain);
  picture->plan->without_grid = (chosen.hidden & ST_PART_GRID) != 0;
  picture->map = (StMapPicture){.replay = replay,
                                .plan = picture->plan,
                                .traces = picture->traces,
                                .explains_step = overlays && !chosen.traces_alone,
                                .hidden = chosen.hidden,
                                .crop = ground};
  return TRUE;
}

static void
paint(cairo_t *cr, const Picture *picture)
{
  if (shows_secrets(&picture->map))
    paint_with_label(cr, picture->size, picture->point, picture->map);
  else
    st_paint_map_picture(cr, picture->size.x, picture->point, &picture->map);
}

static cairo_surface_t *
image_new(const Picture *picture)
{
  return st_large_image_new(CAIRO_FORMAT_RGB24, (int)picture->size.x, (int)picture->size.y);
}

cairo_surface_t *
st_picture_dup_image(StReplay *replay, const StPictureLayers *layers, int width, GError **error)
{
  g_auto(Picture) picture = {0};

  if (!prepare(&picture, replay, layers, width, error))
    return NULL;

  cairo_surface_t *image = image_new(&picture);
  g_autoptr(cairo_t) cr = cairo_create(image);

  paint(cr, &picture);
  cairo_surface_flush(image);
  return image;
}

GBytes *
st_picture_dup_bytes(StReplay *replay, const StPictureLayers *layers, StPictureFormat format,
                     int width, GError **error)
{
  g_auto(Picture) picture = {0};

  if (!prepare(&picture, replay, layers, width, error))
    return NULL;
  if (format == ST_PICTURE_SVG) {
    g_autoptr(StSvg) svg = st_svg_new();
    g_autoptr(cairo_t) drawing = st_svg_begin(svg, picture.size.x, picture.size.y);

    paint(drawing, &picture);
    return st_svg_dup_file(drawing);
  }

  g_autoptr(GByteArray) out = g_byte_array_new();
  g_autoptr(cairo_surface_t) surface = format == ST_PICTURE_PDF
                                           ? st_pdf_surface_new(out, picture.size.x, picture.size.y,
                                                                st_document_title(replay->document))
                                           : image_new(&picture);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  paint(cr, &picture);
  return format == ST_PICTURE_JPEG && cairo_status(cr) == CAIRO_STATUS_SUCCESS
             ? st_image_dup_jpeg(surface)
             : st_surface_finish(cr, out, error);
}

static gboolean
begins_turn(const StStep *step, int turn)
{
  return step && st_step_has(step, ST_TRAIT_BEGINS_TURN) && step->turn == turn;
}

GBytes *
st_turn_picture_dup_bytes(StReplay *replay, int turn, const StPictureLayers *layers,
                          StPictureFormat format, int width, GError **error)
{
  guint first = 0;

  while (turn != 0 && !begins_turn(st_replay_step(replay, first), turn)) {
    if (++first > replay->n_steps) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The game has no turn %d."), turn);
      return NULL;
    }
  }

  StPictureLayers chosen = layers ? *layers : (StPictureLayers){0};

  chosen.traced = st_replay_turn_range(replay, first);
  chosen.traces = ST_TURN_LAYERS;
  chosen.traces_alone = TRUE;
  st_replay_seek(replay, chosen.traced.last);
  return st_picture_dup_bytes(replay, &chosen, format, width, error);
}
