#include "print/flow-private.h"

#include <glib/gi18n.h>

enum {
  SIDE = 42,
  EDGE = 26, /* at the top and bottom; clear of what office printers cannot reach */
  PLATE = 5,
  CHECK_BAR = 24,
  MOST_LINES = 4
};

static const StFont title_font = {8, ST_INK, .bold = TRUE};
static const StFont small_font = {.size = 7.5, .colour = ST_FADED_INK};

/* A long text wraps, and only an absurd one is shortened. */
static PangoLayout *
lay_out(const char *text, const StFont *font, double width, PangoAlignment side)
{
  PangoLayout *layout = st_layout_new_wrapped(text, font, width);

  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_height(layout, -MOST_LINES);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_alignment(layout, side);
  return layout;
}

/* The texts at the left and right of a header or footer. */
typedef struct {
  PangoLayout *left, *right;
  double height;
} Band;

static Band
band_new(const char *left, const char *right, const StFont *font, double width)
{
  Band band = {.right = lay_out(right, font, width * 0.45, PANGO_ALIGN_LEFT)};
  StPoint taken = st_layout_size(band.right);

  band.left = lay_out(left, font, width - taken.x - 4 * PLATE, PANGO_ALIGN_LEFT);
  band.height = MAX(taken.y, st_layout_size(band.left).y);
  return band;
}

static void
band_clear(Band *band)
{
  g_object_unref(band->left);
  g_object_unref(band->right);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Band, band_clear)

static Band
header_new(const StMargins *margins, StPoint size)
{
  return band_new(margins->title, margins->owner, &title_font, size.x - 2 * SIDE);
}

/* The left text has the same room on every page, so that the body never moves. */
static Band
footer_new(const StMargins *margins, StPoint size, guint page)
{
  double width = size.x - 2 * SIDE;
  g_autofree char *number = margins->part ? g_strdup_printf(_("%s · Page %u"), margins->part, page)
                                          : g_strdup_printf(_("Page %u"), page);
  Band band = {lay_out(margins->footer, &small_font, width * 0.58, PANGO_ALIGN_LEFT),
               lay_out(number, &small_font, width * 0.4, PANGO_ALIGN_RIGHT), 0};

  pango_layout_set_height(band.right, -1);
  band.height = st_layout_size(band.left).y;
  return band;
}

StRect
st_margins_body(const StMargins *margins, StPoint size)
{
  g_auto(Band) header = header_new(margins, size);
  g_auto(Band) footer = footer_new(margins, size, 1);

  return (StRect){SIDE,
                  EDGE + (!margins->cover  ? header.height + 14
                          : margins->owner ? header.height + 7
                                           : 6),
                  size.x - SIDE,
                  size.y - EDGE - footer.height - 8 - (margins->true_scale ? CHECK_BAR : 0)};
}

char *
st_secret_dup_label(const StSide *side)
{
  return side ? g_strdup_printf(_("Secret: for %s only"), st_node_name(side))
              : g_strdup(_("Secret: for the umpire only"));
}

PangoLayout *
st_secret_label_new(const char *text, double width)
{
  return lay_out(text, &title_font, width, PANGO_ALIGN_LEFT);
}

void
st_paint_secret_label(const StPen *pen, PangoLayout *layout, StPoint at)
{
  StPoint size = st_layout_size(layout);
  StFont font = title_font;

  font.colour = st_pen_saves_ink(pen) ? ST_FIRE : 0xFFFFFF;
  st_pen_box(pen, (StRect){at.x - PLATE, at.y - 1.5, at.x + size.x + PLATE, at.y + size.y + 1.5},
             2);
  st_pen_fill_and_stroke(pen, st_pen_saves_ink(pen) ? 0xFFFFFF : ST_FIRE, ST_FIRE, 0.8);
  st_pen_layout(pen, at, layout, &font);
}

/* The solid bar is exactly 100 mm from end to end. */
static void
paint_check_bar(const StPen *pen, StPoint at, double width)
{
  const StFont font = {.size = 7, .colour = ST_INK};
  double length = 100 * ST_MM;
  g_autoptr(PangoLayout) advice =
      lay_out(_("Print at 100%, not “fit to page”.\nThis bar must measure 100 mm."), &font,
              MAX(width - length - 10, 100), PANGO_ALIGN_LEFT);

  pango_layout_set_single_paragraph_mode(advice, FALSE);
  cairo_rectangle(pen->cr, at.x, at.y + 13, length, 2.5);
  for (int i = 0; i <= 10; i++) {
    double height = i % 5 == 0 ? 8 : 4;

    cairo_rectangle(pen->cr, at.x + i * (length - 0.6) / 10, at.y + 13 - height, 0.6, height);
  }
  st_pen_fill(pen, 0x000000, 1);
  st_pen_layout(pen, (StPoint){at.x + length + 10, at.y}, advice, &font);
}

void
st_paint_margins(const StPen *pen, const StMargins *margins, StPoint size, guint page)
{
  g_auto(Band) header = header_new(margins, size);
  g_auto(Band) footer = footer_new(margins, size, page);
  double width = size.x - 2 * SIDE, foot = size.y - EDGE - footer.height;
  double rule = EDGE + header.height + 4.5;

  if (!margins->cover) {
    st_pen_layout(pen, (StPoint){SIDE, EDGE}, header.left, &title_font);
    st_pen_line(pen, (StPoint){SIDE, rule}, (StPoint){size.x - SIDE, rule});
    st_pen_stroke(pen, ST_RULE, 1, 0.5);
  }
  if (margins->owner)
    st_paint_secret_label(pen, header.right,
                          (StPoint){size.x - SIDE - PLATE - st_layout_size(header.right).x, EDGE});
  if (margins->true_scale)
    paint_check_bar(pen, (StPoint){SIDE, foot - CHECK_BAR + 1}, width);
  st_pen_layout(pen, (StPoint){SIDE, foot}, footer.left, &small_font);
  st_pen_layout(pen, (StPoint){SIDE + width * 0.6, foot}, footer.right, &small_font);
}
