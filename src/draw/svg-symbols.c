/* What an SVG defines once and then uses: letters, texts and sprites. Pictures are here too. */
#include "draw/svg-private.h"

enum {
  EM = 400,        /* the units in which letters are defined */
  SPRITE_ZOOM = 10 /* how much more finely than the drawing a sprite is */
};

/* `rest` follows the id in the opening tag, and runs to the end of the element. */
static guint
define(StSvg *svg, const char *tag, const char *rest)
{
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(svg->symbols, rest));

  if (number == 0) {
    number = g_hash_table_size(svg->symbols) + 1;
    g_hash_table_insert(svg->symbols, g_strdup(rest), GUINT_TO_POINTER(number));
    g_string_append_printf(svg->definitions, "<%s id=\"s%u\"%s", tag, number, rest);
  }
  return number;
}

static void
append_use(GString *text, guint symbol, long x, long y)
{
  g_string_append_printf(text, "<use href=\"#s%u\" x=\"%ld\" y=\"%ld\"/>", symbol, x, y);
}

/* Puts a symbol's origin at that place of the cairo_t. */
static void
use_at(StSvgBrush *brush, guint symbol, StPoint at)
{
  g_autoptr(GString) text = g_string_new(NULL);

  cairo_user_to_device(brush->cr, &at.x, &at.y);
  append_use(text, symbol, lround(at.x * ST_SVG_UNITS), lround(at.y * ST_SVG_UNITS));
  st_svg_brush_add(brush, text->str);
}

/* The cairo_t's turn and scale, times `scale`. */
static void
append_transform(GString *text, cairo_t *cr, double scale)
{
  cairo_matrix_t matrix;

  cairo_get_matrix(cr, &matrix);

  const double parts[] = {matrix.xx, matrix.yx, matrix.xy, matrix.yy};

  g_string_append(text, " transform=\"matrix(");
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    st_svg_append_number(text, parts[i] * scale * ST_SVG_UNITS);
    g_string_append_c(text, ' ');
  }
  g_string_append(text, "0 0)\"");
}

/* 0 for one with no outline. */
static guint
define_glyph(StSvg *svg, PangoFont *font, PangoGlyph glyph, double scale)
{
  gsize key[] = {GPOINTER_TO_SIZE(font), glyph, (gsize)lround(scale * 1000)};
  g_autoptr(GBytes) bytes = g_bytes_new(key, sizeof key);
  gpointer known = NULL;

  if (g_hash_table_lookup_extended(svg->glyphs, bytes, NULL, &known))
    return GPOINTER_TO_UINT(known);

  g_autoptr(GString) text = g_string_new(" d=\"");
  gsize empty = text->len;

  cairo_new_path(svg->scratch);
  cairo_set_matrix(svg->scratch, &(cairo_matrix_t){scale, 0, 0, scale, 0, 0});
  pango_cairo_glyph_string_path(
      svg->scratch, font,
      &(PangoGlyphString){.num_glyphs = 1, .glyphs = &(PangoGlyphInfo){.glyph = glyph}});
  st_svg_append_path(text, svg->scratch, 1);

  guint symbol = text->len > empty ? define(svg, "path", g_string_append(text, "\"/>")->str) : 0;

  if (!g_ptr_array_find(svg->fonts, font, NULL))
    g_ptr_array_add(svg->fonts, g_object_ref(font));
  g_hash_table_insert(svg->glyphs, g_steal_pointer(&bytes), GUINT_TO_POINTER(symbol));
  return symbol;
}

static guint
define_letters(StSvg *svg, PangoLayout *layout, double scale)
{
  g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(layout);
  g_autoptr(GString) text = g_string_new(">");

  do {
    const PangoLayoutRun *run = pango_layout_iter_get_run_readonly(iter);
    PangoRectangle box;

    pango_layout_iter_get_run_extents(iter, NULL, &box);
    for (int i = 0; run && i < run->glyphs->num_glyphs; i++) {
      const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
      guint glyph = define_glyph(svg, run->item->analysis.font, info->glyph, scale);
      int y = pango_layout_iter_get_baseline(iter) + info->geometry.y_offset;

      if (glyph > 0)
        append_use(text, glyph,
                   lround(pango_units_to_double(box.x + info->geometry.x_offset) * scale),
                   lround(pango_units_to_double(y) * scale));
      box.x += info->geometry.width;
    }
  } while (pango_layout_iter_next_run(iter));
  return define(svg, "g", g_string_append(text, "</g>")->str);
}

/* A layout that is painted again and again remembers its letters. */
static guint
letters_of(StSvg *svg, PangoLayout *layout, double scale)
{
  struct {
    const StSvg *svg;
    guint serial, symbol;
  } *known = g_object_get_data(G_OBJECT(layout), "st-svg-letters");

  if (!known) {
    known = g_malloc0(sizeof *known);
    g_object_set_data_full(G_OBJECT(layout), "st-svg-letters", known, g_free);
  }
  if (known->svg != svg || known->serial != pango_layout_get_serial(layout)) {
    known->symbol = define_letters(svg, layout, scale);
    known->svg = svg;
    known->serial = pango_layout_get_serial(layout);
  }
  return known->symbol;
}

void
st_svg_brush_text(StSvgBrush *brush, PangoLayout *layout, const StFont *font)
{
  /* Of the font, a caller need give only how it is painted. */
  double size = pango_units_to_double(
      pango_font_description_get_size(pango_layout_get_font_description(layout)));
  guint letters = letters_of(brush->svg, layout, EM / size);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) style = g_string_new(NULL);

  append_transform(text, brush->cr, size / EM);
  g_string_append_c(text, '>');
  for (gboolean halo = font->halo != FALSE; halo >= FALSE; halo--) {
    st_svg_append_paint(g_string_truncate(style, 0), halo ? "stroke" : "fill",
                        halo ? ST_PAPER : font->colour, halo ? ST_HALO_ALPHA : 1);
    if (halo)
      g_string_append_printf(style, "fill:none;stroke-linejoin:round;stroke-width:%d",
                             (int)(EM * ST_HALO_WIDTH));
    g_string_append_printf(text, "<use href=\"#s%u\" class=\"c%u\"/>", letters,
                           st_svg_class(brush->svg, style->str));
  }
  use_at(brush, define(brush->svg, "g", g_string_append(text, "</g>")->str), (StPoint){0, 0});
}

static guint
define_sprite(StSvg *svg, const StSprite *sprite, double pixels)
{
  double size = pixels * SPRITE_ZOOM, reach = ceil(size * sprite->reach);
  g_autoptr(cairo_t) cr = st_svg_begin(svg, 2 * reach, 2 * reach);
  g_autoptr(GString) text = g_string_new(NULL);

  sprite->paint(&(StPen){cr, 1}, sprite->subject, (StPoint){reach, reach}, size);

  g_autoptr(GPtrArray) elements = st_svg_dup_elements(cr);

  st_svg_append_number(g_string_append(text, " transform=\"scale("), 1.0 / SPRITE_ZOOM);
  g_string_append_printf(text, ")translate(-%ld -%ld)\">", lround(reach * ST_SVG_UNITS),
                         lround(reach * ST_SVG_UNITS));
  for (guint i = 0; i < elements->len; i++)
    g_string_append(text, elements->pdata[i]);
  return define(svg, "g", g_string_append(text, "</g>")->str);
}

void
st_svg_brush_stamp(StSvgBrush *brush, const StSprite *sprite, StPoint centre, double size)
{
  GByteArray *key = g_byte_array_new();
  double across = 0;

  cairo_user_to_device_distance(brush->cr, &size, &across);
  g_byte_array_append(key, (const guint8 *)&size, sizeof size);
  g_byte_array_append(key, sprite->subject, (guint)sprite->subject_size);

  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(key);
  guint symbol = GPOINTER_TO_UINT(g_hash_table_lookup(brush->svg->sprites, bytes));

  if (symbol == 0) {
    symbol = define_sprite(brush->svg, sprite, size);
    g_hash_table_insert(brush->svg->sprites, g_steal_pointer(&bytes), GUINT_TO_POINTER(symbol));
  }
  use_at(brush, symbol, centre);
}

static cairo_status_t
collect(void *out, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(out, data, length);
  return CAIRO_STATUS_SUCCESS;
}

void
st_svg_brush_image(StSvgBrush *brush, cairo_surface_t *image, double opacity)
{
  g_autoptr(GByteArray) png = g_byte_array_new();
  g_autoptr(GString) text = g_string_new(NULL);
  const char *type = CAIRO_MIME_TYPE_JPEG;
  const guchar *data = NULL;
  gulong size = 0;

  cairo_surface_get_mime_data(image, type, &data, &size);
  if (!data)
    cairo_surface_get_mime_data(image, type = CAIRO_MIME_TYPE_PNG, &data, &size);
  if (!data)
    cairo_surface_write_to_png_stream(image, collect, png);

  g_autofree char *base64 = g_base64_encode(data ? data : png->data, data ? size : png->len);

  append_transform(text, brush->cr, 1);
  st_svg_append_number(g_string_append(text, " opacity=\""), opacity);
  g_string_append_printf(text, "\" width=\"%d\" height=\"%d\" href=\"data:%s;base64,%s\"/>",
                         cairo_image_surface_get_width(image),
                         cairo_image_surface_get_height(image), type, base64);
  use_at(brush, define(brush->svg, "image", text->str), (StPoint){0, 0});
}
