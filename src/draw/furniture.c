#include "draw/furniture.h"

#include "model/grid.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MARGIN = 10
};

/* Where the name of a column or row goes, on a frame from `from` to `to`; NAN if too little of it
 * shows. One that is wholly on show is always named. */
static double
middle_of(const StPen *pen, const StMap *map, int index, double extent, double from, double to)
{
  double spacing = st_grid_spacing(map), start = index * spacing;
  double end = index + 1 == st_grid_count(map, extent) ? extent : start + spacing;
  double shown = MIN(end, to) - MAX(start, from), edge = 6 * pen->point;

  if (index >= st_grid_count(map, extent) ||
      shown < MIN((end - start) * 0.9, 4 * MARGIN * pen->point))
    return NAN;
  return CLAMP(MAX(start, from) + shown / 2, from + edge, to - edge);
}

static void
paint_grid_name(const StPen *pen, StPoint at, const char *name, StLabelSpace *space)
{
  const StFont font = {10.5, 0x4A5568, .bold = TRUE, .halo = TRUE};
  StPoint half = {(1 + 3.2 * (double)strlen(name)) * pen->point, 5 * pen->point};

  st_pen_text(pen, at, name, &font);
  if (space)
    st_label_space_take(space,
                        (StRect){at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y});
}

static void
paint_grid_names(const StPen *pen, const StMap *map, StRect frame, StLabelSpace *space)
{
  double spacing = st_grid_spacing(map), inset = MARGIN * pen->point;
  gboolean two_letters = st_grid_count(map, map->width) > 26;
  int every = (int)ceil((two_letters ? 22 : 15) * pen->point / spacing);

  for (int i = 0; i * spacing < MAX(map->width, map->height); i += every) {
    double x = middle_of(pen, map, i, map->width, frame.x0, frame.x1);
    double y = middle_of(pen, map, i, map->height, frame.y0, frame.y1);
    g_autofree char *letter = st_grid_dup_column_name(i);
    g_autofree char *number = g_strdup_printf("%d", i + 1);
    /* The corner belongs to the first letter, so the number goes lower in its row if it can. */
    double clear = frame.y0 + 2.1 * inset;

    if (!isnan(x))
      paint_grid_name(pen, (StPoint){x, frame.y0 + inset}, letter, space);
    if (!isnan(y) && (y >= clear || clear + 3 * pen->point < (i + 1) * spacing))
      paint_grid_name(pen, (StPoint){frame.x0 + inset, MAX(y, clear)}, number, space);
  }
}

/* The greatest of 1, 2, 5, 10, 20 … that fits. */
static double
round_down(double most)
{
  double power = pow(10, floor(log10(most)));

  return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

/* A round length of table. Inches go by the grid's 6 and by feet. */
static StLength
scale_bar_length(const StPen *pen, const StMap *map, StRect frame)
{
  StLengthUnit unit = st_map_scale(map).unit;
  double most = MIN(190 * pen->point, (frame.x1 - frame.x0) / 4) / st_grid_step(map);

  if (unit == ST_UNIT_INCH && most >= 6)
    return (StLength){most >= 12 ? 12 * round_down(most / 12) : 6, unit};
  return (StLength){round_down(most), unit};
}

static double
scale_bar_metres(const StPen *pen, const StMap *map, StRect frame)
{
  return st_length_metres(scale_bar_length(pen, map, frame), map->metres_per_cm);
}

static StRect
scale_plate(const StPen *pen, const StMap *map, StRect frame)
{
  return (StRect){frame.x1 - scale_bar_metres(pen, map, frame) - 48 * pen->point,
                  frame.y1 - 53 * pen->point, frame.x1 - 8 * pen->point, frame.y1 - 9 * pen->point};
}

/* The ground above the bar and the table below it. */
static void
paint_scale_bar(const StPen *pen, const StMap *map, StRect frame)
{
  const StFont font = {.size = 9.5, .colour = ST_INK};
  StScale scale = st_map_scale(map);
  StLength table = scale_bar_length(pen, map, frame);
  double metres = scale_bar_metres(pen, map, frame), length = metres / pen->point;
  StLength ground = st_scale_length(scale, metres, st_scale_ground_unit(scale),
                                    metres >= 100  ? 0
                                    : metres >= 10 ? 1
                                                   : 3);
  int parts = table.amount == 6                                         ? 6
              : table.amount == 5 * pow(10, floor(log10(table.amount))) ? 5
                                                                        : 4;
  StRect box = scale_plate(pen, map, frame);

  st_pen_box(pen, box, 3 * pen->point);
  st_pen_fill_keeping(pen, ST_PAPER, 0.92);
  st_pen_stroke(pen, ST_FADED_INK, 0.6, 0.6 * pen->point);

  StPen plate =
      st_pen_enter_points(pen, (StPoint){box.x0 + 12 * pen->point, st_rect_centre(box).y});

  for (int i = 0; i < parts; i++) {
    cairo_rectangle(pen->cr, i * length / parts, -2.5, length / parts, 5);
    st_pen_fill_and_stroke(&plate, i % 2 == 0 ? ST_INK : ST_WHITE, ST_INK, 0.7);
  }
  st_pen_text(&plate, (StPoint){0, -11.5}, "0", &font);
  st_pen_text(&plate, (StPoint){0, 11}, "0", &font);
  st_pen_text(&plate, (StPoint){length, -11.5}, st_length_text(ground).text, &font);
  st_pen_text(&plate, (StPoint){length, 11}, st_length_text(table).text, &font);
  cairo_restore(pen->cr);
}

static void
paint_north_arrow(const StPen *pen, const StMap *map, StRect frame, StLabelSpace *space)
{
  double turn = -map->angle * G_PI / 180, inset = 26 + 14 * fabs(sin(turn));
  StPoint pivot = {frame.x1 - inset * pen->point, frame.y0 + 58 * pen->point};
  StPoint letter = {pivot.x + 26 * sin(turn) * pen->point, pivot.y - 26 * cos(turn) * pen->point};
  StPen arrow = st_pen_enter_points(pen, pivot);

  if (space)
    st_label_space_take(space, st_rect_union(st_rect_around(pivot, 12 * pen->point),
                                             st_rect_around(letter, 6 * pen->point)));
  cairo_save(pen->cr);
  cairo_rotate(pen->cr, turn);
  for (int half = -1; half <= 1; half += 2) {
    st_pen_path(&arrow, (StPath){(StPoint[]){{0, -17}, {7.0 * half, 14}, {0, 8}}, 3}, TRUE);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    st_pen_fill_and_stroke(&arrow, half < 0 ? ST_INK : ST_WHITE, ST_INK, 0.8);
  }
  cairo_restore(pen->cr);
  st_pen_text(&arrow, (StPoint){26 * sin(turn), -26 * cos(turn)}, C_("north", "N"),
              &(StFont){12, ST_INK, .bold = TRUE, .serif = TRUE, .halo = TRUE});
  cairo_restore(pen->cr);
}

/* In the bottom left corner, within `room` points. */
static void
paint_credit(const StPen *pen, const char *credit, StRect frame, double room)
{
  const StFont font = {.size = 9, .colour = ST_INK};
  g_autoptr(PangoLayout) layout = st_layout_new(credit, &font);

  pango_layout_set_width(layout, pango_units_from_double(CLAMP(room, 20, 600)));
  pango_layout_set_height(layout, -4);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);

  StPoint size = st_layout_size(layout);
  StPen plate = st_pen_enter_points(pen, (StPoint){frame.x0, frame.y1});

  st_pen_box(&plate, (StRect){1, -size.y - 3, size.x + 9, -1}, 2);
  st_pen_fill(&plate, ST_PAPER, 0.92);
  st_pen_layout(&plate, (StPoint){5, -size.y - 2}, layout, &font);
  cairo_restore(pen->cr);
}

static gboolean
has_room_for_furniture(const StPen *pen, StRect frame)
{
  return frame.x1 - frame.x0 >= 160 * pen->point && frame.y1 - frame.y0 >= 140 * pen->point;
}

/* A side at a time, since Cairo would go over every pixel inside a whole rectangle. */
static void
paint_border(const StPen *pen, const StMap *map)
{
  double half = 0.7 * pen->point;

  for (int far = 0; far <= 1; far++) {
    cairo_rectangle(pen->cr, -half, far * map->height - half, map->width + 2 * half, 2 * half);
    st_pen_fill(pen, ST_INK, 0.8);
    cairo_rectangle(pen->cr, far * map->width - half, half, 2 * half, map->height - 2 * half);
    st_pen_fill(pen, ST_INK, 0.8);
  }
}

void
st_paint_some_furniture(const StPen *pen, const StMap *map, StRect frame, gboolean grid_names,
                        gboolean scale, StLabelSpace *space)
{
  paint_border(pen, map);
  if (grid_names && has_room_for_furniture(pen, frame))
    paint_grid_names(pen, map, frame, space);
  if (scale && has_room_for_furniture(pen, frame)) {
    paint_scale_bar(pen, map, frame);
    paint_north_arrow(pen, map, frame, space);
    if (space)
      st_label_space_take(space, scale_plate(pen, map, frame));
  }
}

void
st_paint_furniture(const StPen *pen, const StMap *map, StLabelSpace *space)
{
  st_paint_some_furniture(pen, map, st_map_bounds(map), TRUE, TRUE, space);
}

void
st_reserve_scale_bar(const StMap *map, double point, StLabelSpace *space)
{
  const StPen pen = {NULL, point};

  if (has_room_for_furniture(&pen, st_map_bounds(map)))
    st_label_space_take(space, scale_plate(&pen, map, st_map_bounds(map)));
}

void
st_paint_credit(const StPen *pen, const StMap *map, StRect frame)
{
  double room = (frame.x1 - frame.x0) / pen->point;

  if (has_room_for_furniture(pen, frame))
    room -= scale_bar_metres(pen, map, frame) / pen->point + 48;
  if (map->credit && room > 0 && frame.y1 > frame.y0)
    paint_credit(pen, map->credit, frame, room - 12);
}
