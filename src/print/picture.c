#include "print/picture.h"

#include "base/limits.h"
#include "draw/large-image.h"
#include "draw/scene.h"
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

static GBytes *
dup_picture(const StReplay *replay, const StTraces *traces, StPictureFormat format, int width,
            GError **error)
{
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

  /* Counters and text grow with the picture, but stay readable in a small one. */
  double point = fmax(sqrt(width * height) / 1200, 0.7);

  if (format == ST_PICTURE_PNG) {
    st_paint_map_image(surface, point, replay, traces);
  } else {
    g_autoptr(StTerrainPlan) plan = st_terrain_plan_new_whole(map, replay->document->rules);

    st_pen_colour(&(StPen){cr, 1}, ST_PAPER, 1);
    cairo_paint(cr);
    st_paint_map(cr, (StRect){0, 0, width, height}, point, replay, plan, traces);
  }
  return st_surface_finish(cr, out, error);
}

GBytes *
st_picture_dup_bytes(const StReplay *replay, StPictureFormat format, int width, GError **error)
{
  return dup_picture(replay, NULL, format, width, error);
}

static gboolean
begins_turn(const StStep *step, int turn)
{
  return step && st_step_kind(step) == ST_STEP_TURN && step->number == turn;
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

  return dup_picture(replay, traces, format, width, error);
}
