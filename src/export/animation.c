#include "export/animation.h"

#include "base/limits.h"
#include "draw/scene.h"
#include "draw/terrain.h"
#include "draw/text-cache.h"
#include "export/gif.h"
#include "review/game-words.h"
#include "review/step-filter.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  WIDTH = 800,
  MOST_MAP_HEIGHT = 800,
  CAPTION_HEIGHT = 92,
  MARGIN = 12,
  SAMPLED_FRAMES = 12
};

typedef struct {
  guint step;
  const StStep *turn; /* that began the step's turn, or NULL */
} Frame;

typedef struct {
  StGameIndex *index;
  const StTerrainPlan *plan;
  StTextCache *texts;
  const char *owner;
  StRect map;
  cairo_surface_t *ground, *image;
} Painter;

static GArray *
list_frames(const StGameIndex *index, int first_turn, int last_turn)
{
  GArray *frames = g_array_new(FALSE, FALSE, sizeof(Frame));
  Frame frame = {0};

  for (; frame.step <= index->replay->n_steps; frame.step++) {
    const StStep *step = st_replay_step(index->replay, frame.step);

    if (step && st_step_has(step, ST_TRAIT_BEGINS_TURN) &&
        (!frame.turn || frame.turn->turn != step->turn))
      frame.turn = step;

    int turn = frame.turn ? frame.turn->turn : 0;

    if (turn >= first_turn && turn <= last_turn &&
        (frames->len == 0 || !st_step_is_foldable(index, frame.step)))
      g_array_append_val(frames, frame);
  }
  return frames;
}

static void
write_lines(const StPen *pen, StPoint at, double width, int lines, const char *text,
            const StFont *font, PangoAlignment alignment)
{
  g_autoptr(PangoLayout) layout = st_layout_new(text, font);

  pango_layout_set_width(layout, pango_units_from_double(width));
  pango_layout_set_height(layout, -lines);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment(layout, alignment);
  st_pen_layout(pen, at, layout, font);
}

/* Returns the seconds that its caption takes to read. */
static double
paint_frame(const Painter *painter, const Frame *frame)
{
  g_autoptr(cairo_t) cr = cairo_create(painter->image);
  g_autofree char *title = st_turn_dup_title(frame->turn);
  g_autofree char *story =
      g_strdelimit(st_game_index_dup_story(painter->index, frame->step), "\n", ' ');
  StReplay *replay = painter->index->replay;
  g_autofree char *heading = g_strdup_printf("%s · %s", title, st_document_title(replay->document));
  double top = painter->map.y1, room = WIDTH - 2 * MARGIN;
  StPen pen = {cr, 1};

  st_text_cache_attach(painter->texts, cr);
  cairo_set_source_surface(cr, painter->ground, 0, 0);
  cairo_paint(cr);
  st_replay_seek(replay, frame->step);
  st_paint_over_map(cr, painter->map, 0.85, replay, painter->plan, NULL);
  write_lines(&pen, (StPoint){MARGIN, top + 6}, room * 0.55, 1, heading,
              &(StFont){14, ST_INK, .bold = TRUE}, PANGO_ALIGN_LEFT);
  write_lines(&pen, (StPoint){MARGIN + room * 0.55, top + 8}, room * 0.45, 1, painter->owner,
              &(StFont){.size = 11, .colour = ST_FADED_INK}, PANGO_ALIGN_RIGHT);
  write_lines(&pen, (StPoint){MARGIN, top + 28}, room, 3, story,
              &(StFont){.size = 14, .colour = ST_INK}, PANGO_ALIGN_LEFT);
  return CLAMP(0.4 + (double)g_utf8_strlen(story, -1) / 60, 0.8, 3);
}

static void
paint_ground(const Painter *painter)
{
  const StMap *map = st_scenario_map(painter->index->replay->document->scenario);
  g_autoptr(cairo_t) cr = cairo_create(painter->ground);
  double scale = (painter->map.x1 - painter->map.x0) / map->width;

  st_pen_flood(&(StPen){cr, 1}, ST_WHITE, 1);
  st_pen_box(&(StPen){cr, 1}, painter->map, 0);
  cairo_clip(cr);
  cairo_translate(cr, painter->map.x0, 0);
  cairo_scale(cr, scale, scale);
  st_paint_terrain(&(StPen){cr, 0.85 / scale}, painter->plan);
  cairo_surface_flush(painter->ground);
}

/* What lies over the ground counts for more than the ground, since its colours carry the story. */
static GArray *
dup_samples(const Painter *painter, const GArray *frames)
{
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(guint32));
  const guint32 *ground = (gconstpointer)cairo_image_surface_get_data(painter->ground);
  const guint32 *pixels = (gconstpointer)cairo_image_surface_get_data(painter->image);
  guint n = WIDTH * (guint)cairo_image_surface_get_height(painter->image);

  for (guint frame = 0; frame < frames->len; frame += frames->len / SAMPLED_FRAMES + 1) {
    paint_frame(painter, &g_array_index(frames, Frame, frame));
    cairo_surface_flush(painter->image);
    for (guint i = 0; i < n; i++)
      if (pixels[i] != ground[i] || (i + frame) % 31 == 0)
        g_array_append_val(samples, pixels[i]);
  }
  return samples;
}

static GBytes *
dup_gif(const Painter *painter, const GArray *frames, StProgress *progress, GError **error)
{
  paint_ground(painter);

  g_autoptr(GArray) samples = dup_samples(painter, frames);
  g_autoptr(StGif) gif = st_gif_new(WIDTH, cairo_image_surface_get_height(painter->image), samples);

  for (guint i = 0; i < frames->len; i++) {
    if (!st_progress_report(progress, (double)i / frames->len, error))
      return NULL;

    double seconds = paint_frame(painter, &g_array_index(frames, Frame, i));

    st_gif_add_frame(gif, painter->image, i == 0 || i + 1 == frames->len ? seconds + 2 : seconds);
  }
  return st_gif_finish(gif);
}

GBytes *
st_animation_dup_bytes(const StDocument *shown, int first_turn, int last_turn, StProgress *progress,
                       GError **error)
{
  g_autoptr(StGameIndex) index = st_game_index_new(shown, TRUE);
  g_autoptr(GArray) frames = list_frames(index, first_turn, last_turn);

  if (frames->len == 0) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The game has no turn %d."), first_turn);
    return NULL;
  }
  if (frames->len > ST_MAX_ANIMATION_FRAMES) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                _("An animation holds at most %d steps. Choose fewer turns."),
                ST_MAX_ANIMATION_FRAMES);
    return NULL;
  }

  const StMap *map = st_scenario_map(shown->scenario);
  StPoint size = st_map_size_within(map, (StPoint){WIDTH, MOST_MAP_HEIGHT});
  int height = (int)ceil(size.y) + CAPTION_HEIGHT;
  g_autoptr(StTerrainPlan) plan = st_terrain_plan_new_whole(map, shown->rules);
  g_autofree char *owner = st_report_dup_owner(shown);
  g_autoptr(cairo_surface_t) ground = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, height);
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, height);
  Painter painter = {index,
                     plan,
                     st_text_cache_new(),
                     owner,
                     {(WIDTH - size.x) / 2, 0, (WIDTH + size.x) / 2, size.y},
                     ground,
                     image};
  GBytes *bytes = dup_gif(&painter, frames, progress, error);

  st_text_cache_free(painter.texts);
  return bytes;
}
