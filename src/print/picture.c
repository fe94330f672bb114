#include "print/picture.h"

#include "base/limits.h"
#include "draw/large-image.h"
#include "draw/scene.h"
#include "model/annotations.h"
#include "print/margins.h"
#include "print/surface.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

gboolean
st_picture_format_of(const char *path, StPictureFormat *format)
{
  static const char *const endings[] = {".png", ".svg", ".pdf"};
  g_autofree char *lower = g_ascii_strdown(path, -1);

  for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
    if (g_str_has_suffix(lower, endings[i])) {
      *format = i;
      return TRUE;
    }
  }
  return FALSE;
}

int
st_picture_usual_width(const StMap *map)
{
  return (int)CLAMP(ST_MAX_PICTURE_SIDE * map->width / map->height, 1, ST_USUAL_PICTURE_WIDTH);
}

/* A step's dice and a shell's aim are secret even where nothing is hidden. */
static gboolean
shows_secrets(const StMapPicture *picture)
{
  const StReplay *replay = picture->replay;
  const StUnderlay *underlay =
      st_node_child(st_scenario_map(replay->document->scenario), &st_underlay_element);
  gboolean secret = picture->plan->underlay.pixels && !underlay->is_public;

  if (picture->without_forces)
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
  double scale = fmin(1.5 * point, size.x / 220),
         metres = picture.plan->map->width / size.x * scale;
  StPoint room = {size.x / scale, size.y / scale}, best = {0};
  /* A guess, since to lay it out now would hold the terrain back until the fonts have loaded. */
  StPoint text = {fmin(5 * (double)g_utf8_strlen(owner, -1), room.x - 3 * inset), 11};
  StRect covered = {0};
  guint fewest = G_MAXUINT;

  for (int i = 0; i < 3; i++) {
    StPoint at = {i == 0 ? inset : (room.x - text.x) / 2,
                  i < 2 ? fmin(inset, (room.y - text.y) / 2)
                        : fmax(room.y - text.y - 2 * inset, 0)};
    StRect ground = {at.x * metres, at.y * metres, (at.x + text.x) * metres,
                     (at.y + text.y) * metres};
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

static GBytes *
dup_picture(StMapPicture picture, GHashTable *hidden_terrain, StPictureFormat format, int width,
            GError **error)
{
  const StReplay *replay = picture.replay;
  const StMap *map = st_scenario_map(replay->document->scenario);
  double height = fmax(round(width * map->height / map->width), 1);

  if (width > ST_MAX_PICTURE_SIDE || height > ST_MAX_PICTURE_SIDE) {
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
        _("A picture of %d × %.0f pixels passes the limit of %d a side. Give a smaller width."),
        width, height, ST_MAX_PICTURE_SIDE);
    return NULL;
  }

  g_autoptr(GByteArray) out = g_byte_array_new();
  g_autoptr(cairo_surface_t) surface =
      format == ST_PICTURE_PNG ? st_large_image_new(CAIRO_FORMAT_RGB24, width, (int)height)
      : format == ST_PICTURE_SVG
          ? st_svg_surface_new(out, width, height)
          : st_pdf_surface_new(out, width, height, st_document_title(replay->document));
  g_autoptr(cairo_t) cr = cairo_create(surface);
  g_autoptr(StTerrainPlan) plan =
      st_terrain_plan_new_without(map, replay->document->rules, hidden_terrain);
  /* Counters and text grow with the picture, but stay readable in a small one. */
  double point = fmax(sqrt(width * height) / 1200, 0.7);

  picture.plan = plan;
  if (shows_secrets(&picture))
    paint_with_label(cr, (StPoint){width, height}, point, picture);
  else
    st_paint_map_picture(cr, width, point, &picture);
  return st_surface_finish(cr, out, error);
}

GBytes *
st_picture_dup_bytes(StReplay *replay, const StPictureLayers *layers, StPictureFormat format,
                     int width, GError **error)
{
  StPictureLayers chosen = layers ? *layers : (StPictureLayers){0};
  guint step = replay->step;
  g_autoptr(StTraces) traces =
      chosen.traces ? st_traces_new(replay, chosen.traced, chosen.traces) : NULL;

  st_replay_seek(replay, step);
  return dup_picture(
      (StMapPicture){replay, NULL, traces, TRUE, .without_forces = chosen.without_forces},
      chosen.hidden_terrain, format, width, error);
}

static gboolean
begins_turn(const StStep *step, int turn)
{
  return step && st_step_has(step, ST_TRAIT_BEGINS_TURN) && step->turn == turn;
}

GBytes *
st_turn_picture_dup_bytes(StReplay *replay, int turn, StPictureFormat format, int width,
                          GError **error)
{
  guint first = 0;

  while (turn != 0 && !begins_turn(st_replay_step(replay, first), turn)) {
    if (++first > replay->n_steps) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The game has no turn %d."), turn);
      return NULL;
    }
  }

  g_autoptr(StTraces) traces =
      st_traces_new(replay, st_replay_turn_range(replay, first), ST_TURN_LAYERS);

  return dup_picture((StMapPicture){replay, .traces = traces}, NULL, format, width, error);
}
