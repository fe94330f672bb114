#include "draw/callout.h"

enum {
  DIE = ST_DIE_POINTS,
  GAP = 2,
  PADDING = 4,
  MOST_DICE = 6,
  WIDEST_TEXT = 210
};

static void
paint_die(const StPen *pen, StPoint centre, int face)
{
  /* A bit for each of the nine places, row by row. */
  static const guint pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};

  st_pen_box(pen, st_rect_around(centre, DIE / 2.0), 2.5);
  st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 0.9);
  for (int place = 0; place < 9; place++) {
    int column = place % 3 - 1, row = place / 3 - 1;

    if (pips[face] >> place & 1)
      st_pen_circle(pen, (StPoint){centre.x + column * 3.6, centre.y + row * 3.6}, 1.35);
  }
  st_pen_fill(pen, ST_INK, 1);
}

void
st_paint_die(const StPen *pen, StPoint centre, int face)
{
  StPen own = st_pen_enter_points(pen, centre);

  paint_die(&own, (StPoint){0, 0}, face);
  cairo_restore(pen->cr);
}

/* It passes behind the other labels. The last in `space` is its own card. */
static void
paint_thread(const StPen *pen, const StLabelSpace *space, StPoint from, StPoint to, StColour accent)
{
  StRect reach = st_rect_grow(st_rect_spanning(from, to), 4 * pen->point);

  cairo_save(pen->cr);
  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (guint i = 0; i + 1 < space->labels->len; i++) {
    StRect label = g_array_index(space->labels, StRect, i);

    if (st_rect_overlaps(label, reach)) {
      st_pen_box(pen, reach, 0);
      st_pen_box(pen, label, 0);
      cairo_clip(pen->cr);
    }
  }
  st_pen_line(pen, from, to);
  st_pen_stroke_cased(pen, accent, 1.1, 0);
  cairo_restore(pen->cr);
}

void
st_paint_callout(const StPen *pen, StLabelSpace *space, StRect anchor, StInts dice,
                 const char *text, StColour accent)
{
  const StFont font = {11, ST_INK, .bold = TRUE};
  g_autoptr(PangoLayout) layout = st_layout_new(text, &font);
  /* Of a long melee, the dice that decided it. */
  guint n_dice = MIN(dice.n, MOST_DICE), first = dice.n - n_dice;
  double dice_width = n_dice * (DIE + GAP) + (n_dice > 0 ? GAP : 0);
  StRect box;

  pango_layout_set_width(layout, WIDEST_TEXT * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_auto_dir(layout, FALSE);

  StPoint words = st_layout_size(layout);
  StPoint size = {dice_width + words.x + 2 * PADDING + 2, MAX(words.y, DIE) + 2 * PADDING - 2};

  if (!st_rect_overlaps(anchor, space->within) ||
      !st_label_space_place(space, st_rect_grow(anchor, 6 * pen->point),
                            (StPoint){(size.x + 2) * pen->point, (size.y + 2) * pen->point}, 6,
                            TRUE, &box))
    return;

  StPoint near = st_point_clamp(st_rect_centre(anchor), st_rect_grow(box, -2 * pen->point));

  paint_thread(pen, space, st_point_clamp(near, anchor), near, accent);

  StPen card = st_pen_enter_points(pen, (StPoint){box.x0 + pen->point, box.y0 + pen->point});

  st_pen_box(&card, (StRect){1, 1.5, size.x + 1, size.y + 1.5}, 4);
  st_pen_fill(&card, ST_INK, 0.25);
  st_pen_box(&card, (StRect){0, 0, size.x, size.y}, 4);
  st_pen_fill_and_stroke(&card, ST_WHITE, accent, 1.2);
  for (guint i = 0; i < n_dice; i++)
    paint_die(&card, (StPoint){PADDING + DIE / 2.0 + i * (DIE + GAP), size.y / 2},
              dice.items[first + i]);
  st_pen_layout(&card, (StPoint){PADDING + 1 + dice_width, (size.y - words.y) / 2}, layout, &font);
  cairo_restore(pen->cr);
}
