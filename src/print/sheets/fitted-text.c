#include "print/sheets/fitted-text.h"

#define LEAST_TYPE 4.5

/* Words stay whole for as long as the type can shrink instead. */
static PangoLayout *
fit(StPoint room, const char *text, StFont font)
{
  for (;;) {
    PangoLayout *layout = st_layout_new(text, &font);

    pango_layout_set_width(layout, pango_units_from_double(room.x));
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    if (font.size <= LEAST_TYPE) {
      pango_layout_set_height(layout, pango_units_from_double(room.y));
      pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
      return layout;
    }
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    if (st_layout_size(layout).x <= room.x && st_layout_size(layout).y <= room.y)
      return layout;
    g_object_unref(layout);
    font.size = MAX(font.size * 0.88, LEAST_TYPE);
  }
}

/* Line breaks would each get a line, whatever the room. */
static char *
dup_one_paragraph(const char *text)
{
  return g_strdelimit(g_strdup(text), "\r\n", ' ');
}

gboolean
st_text_fits(StPoint room, const char *text, const StFont *font)
{
  g_autofree char *line = dup_one_paragraph(text);
  g_autoptr(PangoLayout) layout = fit(room, line, *font);

  return !pango_layout_is_ellipsized(layout);
}

gboolean
st_paint_fitted(const StPen *pen, StRect box, const char *text, const StFont *font)
{
  g_autofree char *line = dup_one_paragraph(text);
  g_autoptr(PangoLayout) layout = fit((StPoint){box.x1 - box.x0, box.y1 - box.y0}, line, *font);

  st_pen_layout(pen, (StPoint){box.x0, (box.y0 + box.y1 - st_layout_size(layout).y) / 2}, layout,
                font);
  return !pango_layout_is_ellipsized(layout);
}
