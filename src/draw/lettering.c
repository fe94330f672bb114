#include "draw/lettering.h"

#include "base/limits.h"
#include "draw/text-cache.h"

#include <string.h>

enum {
  LONGEST_LABEL = 130
};

/* Pango's time grows with the square of a text's length. */
static void
set_text(PangoLayout *layout, const char *text)
{
  if (strnlen(text, ST_MAX_LAYOUT_BYTES + 1) <= ST_MAX_LAYOUT_BYTES) {
    pango_layout_set_text(layout, text, -1);
    return;
  }

  const char *end = g_utf8_prev_char(text + ST_MAX_LAYOUT_BYTES);
  g_autofree char *start = g_strdup_printf("%.*s…", (int)(end - text), text);

  pango_layout_set_text(layout, start, -1);
}

PangoLayout *
st_layout_new(const char *text, const StFont *font)
{
  PangoLayout *layout = st_font_layout_new(font);

  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  set_text(layout, text ? text : "");
  return layout;
}

/* Centred, or if it has a `width` in points, cut short there. */
static PangoLayout *
dup_layout(const StPen *pen, const char *text, const StFont *font, int width)
{
  PangoLayout *layout = st_text_cache_dup(pen, text, font, width);

  if (layout)
    return layout;
  layout = st_layout_new(text, font);
  if (width > 0) {
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_auto_dir(layout, FALSE);
  } else {
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  }
  st_text_cache_keep(pen, layout, font, width);
  return layout;
}

PangoLayout *
st_pen_dup_layout(const StPen *pen, const char *text, const StFont *font)
{
  return dup_layout(pen, text, font, 0);
}

StPoint
st_layout_size(PangoLayout *layout)
{
  int width, height;

  pango_layout_get_size(layout, &width, &height);
  return (StPoint){pango_units_to_double(width), pango_units_to_double(height)};
}

void
st_pen_layout(const StPen *pen, StPoint at, PangoLayout *layout, const StFont *font)
{
  cairo_new_path(pen->cr);
  if (st_text_cache_stamp(pen, at, layout, font))
    return;

  StPen points = st_pen_enter_points(pen, at);

  if (font->halo) {
    pango_cairo_layout_path(pen->cr, layout);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    st_pen_stroke(&points, ST_PAPER, 0.9, font->size * 0.3);
  }
  st_pen_colour(pen, font->colour, 1);
  pango_cairo_show_layout(pen->cr, layout);
  cairo_new_path(pen->cr);
  cairo_restore(pen->cr);
}

void
st_pen_text(const StPen *pen, StPoint at, const char *text, const StFont *font)
{
  g_autoptr(PangoLayout) layout = st_pen_dup_layout(pen, text, font);
  StPoint size = st_layout_size(layout);

  st_pen_layout(pen, (StPoint){at.x - size.x / 2 * pen->point, at.y - size.y / 2 * pen->point},
                layout, font);
}

StLabelSpace
st_label_space_new(StRect within)
{
  return (StLabelSpace){within, g_array_new(FALSE, FALSE, sizeof(StRect))};
}

void
st_label_space_clear(StLabelSpace *space)
{
  g_clear_pointer(&space->taken, g_array_unref);
}

void
st_label_space_take(StLabelSpace *space, StRect box)
{
  g_array_append_val(space->taken, box);
}

static double
shared_area(StRect a, StRect b)
{
  StRect both = st_rect_intersection(a, b);

  return both.x1 > both.x0 && both.y1 > both.y0 ? (both.x1 - both.x0) * (both.y1 - both.y0) : 0;
}

/* The share of the box that is covered, with what sticks out of the space counted double. */
static double
crowding(const StLabelSpace *space, StRect box)
{
  double area = shared_area(box, box);
  double covered = 2 * (area - shared_area(box, space->within));

  for (guint i = 0; i < space->taken->len; i++)
    covered += shared_area(box, g_array_index(space->taken, StRect, i));
  return area > 0 ? covered / area : 0;
}

gboolean
st_label_space_place(StLabelSpace *space, StRect anchor, StPoint size, int rings, gboolean insist,
                     StRect *box)
{
  static const StPoint ways[] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                 {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
  const double slight = 0.02;
  StPoint centre = st_rect_centre(anchor);
  double least = INFINITY;

  for (guint i = 0; i < (guint)rings * G_N_ELEMENTS(ways) && least > slight; i++) {
    StPoint way = ways[i % G_N_ELEMENTS(ways)];
    guint ring = i / G_N_ELEMENTS(ways);
    double gap = ring * size.y * 0.7;
    double x = centre.x + way.x * ((anchor.x1 - anchor.x0 + size.x) / 2 + gap) - size.x / 2;
    double y = centre.y + way.y * ((anchor.y1 - anchor.y0 + size.y) / 2 + gap) - size.y / 2;
    StRect candidate = {x, y, x + size.x, y + size.y};
    double crowd = crowding(space, candidate);

    if (crowd < least) {
      least = crowd;
      *box = candidate;
    }
  }
  if (isinf(least) || (least > slight && !insist))
    return FALSE;
  st_label_space_take(space, *box);
  return TRUE;
}

StRect
st_label_space_dodge(const StLabelSpace *space, StRect box, StRect within)
{
  const int most_steps = 5;
  /* In shares of the box that is covered: a step is worth taking only if it frees more. */
  const double cost_of_step = 0.004;
  double step = (box.y1 - box.y0) / 2, least = INFINITY;
  StRect reach = st_rect_grow(box, most_steps * step), best = box;
  g_auto(StLabelSpace) near = st_label_space_new(within);

  for (guint i = 0; i < space->taken->len; i++)
    if (st_rect_overlaps(g_array_index(space->taken, StRect, i), reach))
      st_label_space_take(&near, g_array_index(space->taken, StRect, i));
  for (int down = -most_steps; down <= most_steps; down++) {
    for (int right = -most_steps; right <= most_steps; right++) {
      StRect moved = {box.x0 + right * step, box.y0 + down * step, box.x1 + right * step,
                      box.y1 + down * step};
      double cost = cost_of_step * hypot(right, down);

      cost += cost < least ? crowding(&near, moved) : 0;
      if (cost < least) {
        least = cost;
        best = moved;
      }
    }
  }
  return best;
}

void
st_pen_label(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
             const StFont *font)
{
  g_autoptr(PangoLayout) layout = dup_layout(pen, text, font, LONGEST_LABEL);
  StRect box = {0};
  StPoint size = st_layout_size(layout);

  if (st_label_space_place(space, anchor, (StPoint){(size.x + 4) * pen->point, size.y * pen->point},
                           1, FALSE, &box))
    st_pen_layout(pen, (StPoint){box.x0 + 2 * pen->point, box.y0}, layout, font);
}
