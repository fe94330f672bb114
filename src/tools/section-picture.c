#include "tools/section-picture.h"

#include "draw/lettering.h"
#include "draw/terrain-style.h"
#include "tools/measuring.h"

#include <glib/gi18n.h>

enum {
  MARGIN = 9,
  LINE_HEIGHT = 16,
  LEAST_SPAN = 10 /* in metres */
};

static const StFont font = {.size = 10, .colour = ST_FADED_INK};

typedef struct {
  const StPen *pen;
  const StCrossSection *section;
  StRect plot; /* from the highest to the lowest */
  double highest;
} Picture;

static StPoint
place_of(const Picture *picture, double share, double level)
{
  StRect plot = picture->plot;
  double lowest = picture->section->lowest;

  return (StPoint){plot.x0 + (plot.x1 - plot.x0) * share,
                   plot.y1 - (plot.y1 - plot.y0) * (level - lowest) / (picture->highest - lowest)};
}

static void
line_to(const Picture *picture, double slices, double level)
{
  StPoint at = place_of(picture, slices / ST_SECTION_SLICES, level);

  cairo_line_to(picture->pen->cr, at.x, at.y);
}

static void
paint_obstacles(const Picture *picture, const StMap *map)
{
  const StSlice *slices = picture->section->slices;

  for (int first = 0, end; first < ST_SECTION_SLICES; first = end) {
    for (end = first; end < ST_SECTION_SLICES && slices[end].terrain == slices[first].terrain;)
      end++;
    if (!slices[first].terrain)
      continue;

    StTerrainStyle style = st_terrain_style(slices[first].terrain, map);

    line_to(picture, first, picture->section->lowest);
    line_to(picture, first, slices[first].top);
    for (int i = first; i < end; i++)
      line_to(picture, i + 0.5, slices[i].top);
    line_to(picture, end, slices[end - 1].top);
    line_to(picture, end, picture->section->lowest);
    st_pen_fill_and_stroke(picture->pen, style.fill, style.edge, 0.7);
  }
}

static void
paint_ground(const Picture *picture, const StMap *map)
{
  const StSlice *slices = picture->section->slices;
  StTerrainStyle style = st_look_style(ST_LOOK_HILL, map);

  cairo_move_to(picture->pen->cr, picture->plot.x1, picture->plot.y1 + 5);
  cairo_line_to(picture->pen->cr, picture->plot.x0, picture->plot.y1 + 5);
  line_to(picture, 0, slices[0].ground);
  for (int i = 0; i < ST_SECTION_SLICES; i++)
    line_to(picture, i + 0.5, slices[i].ground);
  line_to(picture, ST_SECTION_SLICES, slices[ST_SECTION_SLICES - 1].ground);
  cairo_close_path(picture->pen->cr);
  st_pen_fill_and_stroke(picture->pen, st_colour_tint(style.fill, 0.7), style.edge, 1);
}

static void
paint_line(const Picture *picture)
{
  const StCrossSection *section = picture->section;
  StPoint eye = place_of(picture, 0, section->start), target = place_of(picture, 1, section->end);
  gboolean blocked = !isnan(section->stop);

  st_measure_paint_sight_line(
      picture->pen, eye, target,
      (StObstacle){blocked ? &st_rising_ground : NULL,
                   st_point_between(eye, target, section->stop / section->length)});
  st_measure_paint_dot(picture->pen, target, blocked ? ST_FIRE : ST_TOOL_ACCENT);
}

/* `hand` is 0 for text that starts at `at`, and 1 for text that ends there. */
static void
write_metres(const StPen *pen, StPoint at, double hand, double metres)
{
  g_autofree char *text = g_strdup_printf(_("%ld m"), lround(metres));
  g_autoptr(PangoLayout) layout = st_layout_new(text, &font);
  StPoint size = st_layout_size(layout);

  st_pen_layout(pen, (StPoint){at.x - size.x * hand, at.y - size.y / 2}, layout, &font);
}

void
st_paint_cross_section(const StPen *pen, const StCrossSection *section, const StMap *map,
                       StRect box)
{
  Picture picture = {
      pen,
      section,
      {box.x0 + 46, box.y0 + MARGIN + 2, box.x1 - MARGIN, box.y1 - LINE_HEIGHT - MARGIN},
      fmax(section->highest, section->lowest + LEAST_SPAN)};
  StRect plot = picture.plot;

  st_pen_box(pen, box, 6);
  st_pen_fill(pen, ST_WHITE, 1);
  for (int i = 0; i <= 2; i++) {
    double level = section->lowest + (picture.highest - section->lowest) * i / 2;

    st_pen_line(pen, place_of(&picture, 0, level), place_of(&picture, 1, level));
    st_pen_stroke(pen, ST_FADED_INK, 0.25, 1);
    write_metres(pen, (StPoint){plot.x0 - 7, place_of(&picture, 0, level).y}, 1, level);
  }
  write_metres(pen, (StPoint){plot.x0, box.y1 - MARGIN - 1}, 0, 0);
  write_metres(pen, (StPoint){plot.x1, box.y1 - MARGIN - 1}, 1, section->length);
  paint_obstacles(&picture, map);
  paint_ground(&picture, map);
  paint_line(&picture);
}
