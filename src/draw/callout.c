#include "draw/callout.h"

enum {
  DIE = ST_DIE_POINTS,
  GAP = 3,
  PADDING = 4,
  DICE_IN_A_ROW = 8,
  MOST_DICE = 3 * DICE_IN_A_ROW,
  WIDEST_TEXT = 210,
  TALLEST_PROSE = 80
};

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
      st_pen_clip(pen);
    }
  }
  st_pen_line(pen, from, to);
  st_pen_stroke_cased(pen, accent, 1.1, 0);
  cairo_restore(pen->cr);
}

/* Of more than fit, the last, which decide a long melee. */
static void
paint_dice(const StPen *card, const StStep *roll, double top)
{
  guint n = MIN(roll->dice.n, MOST_DICE), first = roll->dice.n - n;

  for (guint i = 0; i < n; i++) {
    guint row = i / DICE_IN_A_ROW;
    StPoint at = {PADDING + DIE / 2.0 + i % DICE_IN_A_ROW * (DIE + GAP),
                  top + (row + 0.5) * (DIE + GAP)};

    if (i == 0 && first > 0)
      st_pen_text(card, at, "…", &(StFont){11, ST_INK, .bold = TRUE});
    else
      st_paint_die_of_size(card, at, st_step_die_faces(roll, first + i),
                           roll->dice.items[first + i]);
  }
}

/* Prose wraps, and other text keeps to its lines. */
static void
paint_card(const StPen *pen, StLabelSpace *space, StRect anchor, const StStep *roll,
           const char *text, gboolean prose, StColour accent)
{
  const StFont font = {11, ST_INK, .bold = !prose, .italic = prose};
  g_autoptr(PangoLayout) layout = st_layout_new(text, &font);
  guint n_dice = MIN(roll->dice.n, MOST_DICE), rows = (n_dice + DICE_IN_A_ROW - 1) / DICE_IN_A_ROW;
  double dice_width = MIN(n_dice, DICE_IN_A_ROW) * (DIE + GAP) + (n_dice > 0),
         dice_height = rows * (DIE + GAP);
  StRect box;

  pango_layout_set_width(layout, WIDEST_TEXT * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, prose ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_MIDDLE);
  if (prose)
    pango_layout_set_height(layout, TALLEST_PROSE * PANGO_SCALE);
  pango_layout_set_auto_dir(layout, FALSE);

  StPoint words = st_layout_size(layout);
  StPoint size = {dice_width + words.x + 2 * PADDING + 2,
                  fmax(fmax(words.y, DIE), dice_height - GAP) + 2 * PADDING - 2};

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
  paint_dice(&card, roll, (size.y - dice_height) / 2);
  st_pen_layout(&card, (StPoint){PADDING + 1 + dice_width, (size.y - words.y) / 2}, layout, &font);
  cairo_restore(pen->cr);
}

void
st_paint_callout(const StPen *pen, StLabelSpace *space, StRect anchor, StInts dice,
                 const char *text, StColour accent)
{
  paint_card(pen, space, anchor, &(StStep){.dice = dice}, text, FALSE, accent);
}

void
st_paint_roll_callout(const StPen *pen, StLabelSpace *space, StRect anchor, const StStep *roll,
                      const char *text, StColour accent)
{
  paint_card(pen, space, anchor, roll, text, FALSE, accent);
}

void
st_paint_note_callout(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
                      StColour accent)
{
  paint_card(pen, space, anchor, &(StStep){0}, text, TRUE, accent);
}
