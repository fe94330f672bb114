#include "draw/lettering.h"

#include "base/limits.h"
#include "draw/svg-brush.h"
#include "draw/text-cache.h"

#include <string.h>

enum {
  LONGEST_LABEL = 130,
  SQUEEZE_RINGS = 5,
  LEAST_TRACED_HALO = 16 /* the size of a font */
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

/* Cairo puts each glyph on a whole pixel, which makes a slanting line of them dance. */
static gboolean
is_askew_on_pixels(const StPen *pen)
{
  cairo_matrix_t matrix;

  cairo_get_matrix(pen->cr, &matrix);
  return fabs(matrix.xy * matrix.xx) > 1e-6 && st_pen_paints_pixels(pen);
}

/* A box within each glyph's ink, `inset` from its edges. */
static void
trace_glyph_boxes(const StPen *pen, const PangoGlyphItem *run, StPoint at, double inset)
{
  for (int i = 0; i < run->glyphs->num_glyphs; i++) {
    const PangoGlyphInfo *glyph = &run->glyphs->glyphs[i];
    PangoRectangle ink;

    pango_font_get_glyph_extents(run->item->analysis.font, glyph->glyph, &ink, NULL);

    StPoint centre = {at.x + (glyph->geometry.x_offset + ink.x + ink.width / 2.0) / PANGO_SCALE,
                      at.y + (glyph->geometry.y_offset + ink.y + ink.height / 2.0) / PANGO_SCALE};
    double x = fmax(ink.width / 2.0 / PANGO_SCALE - inset, 0.1);
    double y = fmax(ink.height / 2.0 / PANGO_SCALE - inset, 0.1);

    if (ink.width > 0)
      cairo_rectangle(pen->cr, centre.x - x, centre.y - y, 2 * x, 2 * y);
    at.x += pango_units_to_double(glyph->geometry.width);
  }
}

/* The outlines of small letters would be most of a PDF, so there each gets a rounded patch. */
static void
paint_halo(const StPen *pen, PangoLayout *layout, const StFont *font)
{
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  if (st_pen_paints_pixels(pen) || font->size >= LEAST_TRACED_HALO) {
    pango_cairo_layout_path(pen->cr, layout);
    st_pen_stroke(pen, ST_PAPER, ST_HALO_ALPHA, font->size * ST_HALO_WIDTH);
    return;
  }

  g_autoptr(PangoLayoutIter) runs = pango_layout_get_iter(layout);

  do {
    const PangoGlyphItem *run = pango_layout_iter_get_run_readonly(runs);
    PangoRectangle extent;

    pango_layout_iter_get_run_extents(runs, NULL, &extent);
    if (run)
      trace_glyph_boxes(pen, run,
                        (StPoint){pango_units_to_double(extent.x),
                                  pango_units_to_double(pango_layout_iter_get_baseline(runs))},
                        font->size * 0.2);
  } while (pango_layout_iter_next_run(runs));
  st_pen_stroke(pen, ST_PAPER, ST_HALO_ALPHA, font->size * 0.66);
}

void
st_pen_layout(const StPen *pen, StPoint at, PangoLayout *layout, const StFont *font)
{
  cairo_new_path(pen->cr);
  if (st_svg_brush_of(pen->cr)) {
    st_pen_enter_points(pen, at);
    st_svg_brush_text(st_svg_brush_of(pen->cr), layout, font);
    cairo_restore(pen->cr);
    return;
  }
  if (st_text_cache_stamp(pen, at, layout, font))
    return;

  StPen points = st_pen_enter_points(pen, at);

  if (font->halo)
    paint_halo(&points, layout, font);
  st_pen_colour(pen, font->colour, 1);
  if (is_askew_on_pixels(pen)) {
    pango_cairo_layout_path(pen->cr, layout);
    cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_WINDING);
    st_pen_fill(pen, font->colour, 1);
  } else {
    pango_cairo_show_layout(pen->cr, layout);
  }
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

void
st_pen_turned_layout(const StPen *pen, StPoint at, double degrees, PangoLayout *layout,
                     const StFont *font)
{
  StRect box = st_layout_turned_box(layout, (StPoint){0, 0}, 0, pen->point);

  cairo_save(pen->cr);
  cairo_translate(pen->cr, at.x, at.y);
  cairo_rotate(pen->cr, degrees * G_PI / 180);
  st_pen_layout(pen, (StPoint){box.x0, box.y0}, layout, font);
  cairo_restore(pen->cr);
}

StRect
st_layout_turned_box(PangoLayout *layout, StPoint at, double degrees, double point)
{
  StPoint size = st_layout_size(layout);
  double along = fabs(cos(degrees * G_PI / 180)), across = fabs(sin(degrees * G_PI / 180));
  double x = (size.x * along + size.y * across) * point / 2;
  double y = (size.x * across + size.y * along) * point / 2;

  return (StRect){at.x - x, at.y - y, at.x + x, at.y + y};
}

static gboolean
write_beside(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
             const StFont *font, gboolean insist)
{
  g_autoptr(PangoLayout) layout = dup_layout(pen, text, font, LONGEST_LABEL);
  StRect box = {0};
  StPoint size = st_layout_size(layout);

  if (!st_label_space_place(space, anchor,
                            (StPoint){(size.x + 4) * pen->point, size.y * pen->point},
                            insist ? SQUEEZE_RINGS : 1, insist, &box))
    return FALSE;
  st_pen_layout(pen, (StPoint){box.x0 + 2 * pen->point, box.y0}, layout, font);
  return TRUE;
}

gboolean
st_pen_label(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
             const StFont *font)
{
  return write_beside(pen, space, anchor, text, font, FALSE);
}

void
st_pen_squeeze_label(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
                     const StFont *font)
{
  write_beside(pen, space, anchor, text, font, TRUE);
}

gboolean
st_pen_name(const StPen *pen, StLabelSpace *space, StRect anchor, const GArray *rivals,
            const char *text, const StFont *font)
{
  g_autoptr(PangoLayout) layout = dup_layout(pen, text, font, LONGEST_LABEL);
  StPoint size = st_layout_size(layout), leader[2];
  StRect box;

  if (!st_label_space_place_name(space, anchor, rivals,
                                 (StPoint){(size.x + 4) * pen->point, size.y * pen->point}, &box,
                                 leader))
    return FALSE;
  if (st_point_is_set(leader[0])) {
    st_pen_line(pen, leader[0], leader[1]);
    st_pen_stroke_cased(pen, font->colour, 0.9, 0);
  }
  st_pen_layout(pen, (StPoint){box.x0 + 2 * pen->point, box.y0}, layout, font);
  return TRUE;
}
