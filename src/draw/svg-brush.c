#include "draw/svg-private.h"

#include <string.h>

static const cairo_user_data_key_t brush_key;

StSvg *
st_svg_new(void)
{
  StSvg *svg = g_new(StSvg, 1);
  g_autoptr(cairo_surface_t) nothing = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
  GDestroyNotify unref = (GDestroyNotify)g_bytes_unref;

  *svg = (StSvg){.elements = g_string_chunk_new(1 << 16),
                 .classes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                 .symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                 .style = g_string_new(NULL),
                 .definitions = g_string_new(NULL),
                 .glyphs = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, unref, NULL),
                 .sprites = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, unref, NULL),
                 .fonts = g_ptr_array_new_with_free_func(g_object_unref),
                 .scratch = cairo_create(nothing)};
  return svg;
}

void
st_svg_free(StSvg *svg)
{
  g_string_chunk_free(svg->elements);
  g_hash_table_unref(svg->classes);
  g_hash_table_unref(svg->symbols);
  g_string_free(svg->style, TRUE);
  g_string_free(svg->definitions, TRUE);
  g_hash_table_unref(svg->glyphs);
  g_hash_table_unref(svg->sprites);
  g_ptr_array_unref(svg->fonts);
  cairo_destroy(svg->scratch);
  g_free(svg);
}

static void
brush_free(void *data)
{
  StSvgBrush *brush = data;

  g_ptr_array_unref(brush->elements);
  g_ptr_array_unref(brush->clips);
  g_string_free(brush->group, TRUE);
  g_string_free(brush->path, TRUE);
  g_string_free(brush->fill, TRUE);
  g_free(brush);
}

cairo_t *
st_svg_begin(StSvg *svg, double width, double height)
{
  g_autoptr(cairo_surface_t) nothing = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, width, height});
  StSvgBrush *brush = g_new(StSvgBrush, 1);

  *brush = (StSvgBrush){.svg = svg,
                        .cr = cairo_create(nothing),
                        .size = {width, height},
                        .elements = g_ptr_array_new(),
                        .clips = g_ptr_array_new_with_free_func(g_free),
                        .group = g_string_new(NULL),
                        .path = g_string_new(NULL),
                        .fill = g_string_new(NULL)};
  cairo_set_user_data(brush->cr, &brush_key, brush, brush_free);
  return brush->cr;
}

void
st_svg_name_clips_apart(cairo_t *cr)
{
  StSvgBrush *brush = st_svg_brush_of(cr);

  brush->apart = ++brush->svg->n_apart;
}

StSvgBrush *
st_svg_brush_of(cairo_t *cr)
{
  return cairo_get_user_data(cr, &brush_key);
}

void
st_svg_append_number(GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.4g", number));
}

void
st_svg_append_paint(GString *style, const char *what, StColour colour, double alpha)
{
  g_string_append_printf(style, "%s:#%06x;", what, colour);
  if (alpha < 1) {
    g_string_append_printf(style, "%s-opacity:", what);
    st_svg_append_number(style, round(alpha * 1000) / 1000);
    g_string_append_c(style, ';');
  }
}

/* A minus sign parts two numbers as well as a space does. */
static void
append_whole(GString *text, long number)
{
  char digits[24], *start = digits + sizeof digits;

  if (number >= 0 && text->len > 0 && g_ascii_isdigit(text->str[text->len - 1]))
    g_string_append_c(text, ' ');
  for (long left = labs(number); left > 0 || start == digits + sizeof digits; left /= 10)
    *--start = (char)('0' + left % 10);
  if (number < 0)
    *--start = '-';
  g_string_append_len(text, start, digits + sizeof digits - start);
}

void
st_svg_append_path(GString *text, cairo_t *cr, double scale)
{
  cairo_path_t *path = cairo_copy_path(cr);
  cairo_matrix_t matrix;
  long x = 0, y = 0, start_x = 0, start_y = 0;
  char last = 0;

  cairo_get_matrix(cr, &matrix);
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_t *part = &path->data[i];
    int n = part->header.length - 1;
    char command = "mlcz"[part->header.type];
    long from_x = x, from_y = y;

    /* Cairo follows each closing with a move that may lead nowhere. */
    if (command == 'm' && (i + 2 == path->num_data || part[2].header.type == CAIRO_PATH_MOVE_TO))
      continue;
    if (command != last || command == 'm')
      g_string_append_c(text, last = command);
    for (int k = 1; k <= n; k++) {
      StPoint p = {part[k].point.x, part[k].point.y};

      cairo_matrix_transform_point(&matrix, &p.x, &p.y);
      x = lround(p.x * scale);
      y = lround(p.y * scale);
      append_whole(text, x - from_x);
      append_whole(text, y - from_y);
    }
    start_x = command == 'm' ? x : start_x;
    start_y = command == 'm' ? y : start_y;
    x = command == 'z' ? start_x : x;
    y = command == 'z' ? start_y : y;
  }
  cairo_path_destroy(path);
}

guint
st_svg_class(StSvg *svg, const char *style)
{
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(svg->classes, style));

  if (number == 0) {
    number = g_hash_table_size(svg->classes) + 1;
    g_hash_table_insert(svg->classes, g_strdup(style), GUINT_TO_POINTER(number));
    g_string_append_printf(svg->style, ".c%u{%s}", number, style);
  }
  return number;
}

/* The clip's number rides in the font matrix, which nothing here uses and cairo_restore() puts
 * back. */
static guint
clip_in_force(const StSvgBrush *brush)
{
  cairo_matrix_t matrix;

  cairo_get_font_matrix(brush->cr, &matrix);
  return (guint)matrix.x0;
}

static void
add_in_clip(StSvgBrush *brush, const char *element)
{
  if (brush->clip > 0)
    g_string_append(brush->group, element);
  else
    g_ptr_array_add(brush->elements, g_string_chunk_insert_const(brush->svg->elements, element));
}

static void
add_path(StSvgBrush *brush, const GString *path, const GString *style)
{
  g_autofree char *element = g_strdup_printf("<path class=\"c%u\" d=\"%s\"/>",
                                             st_svg_class(brush->svg, style->str), path->str);

  if (path->len > 0)
    add_in_clip(brush, element);
}

static void
release_fill(StSvgBrush *brush)
{
  if (brush->fill->len > 0)
    add_path(brush, brush->path, brush->fill);
  g_string_truncate(brush->fill, 0);
}

static void
enter_clip(StSvgBrush *brush, guint clip)
{
  if (clip == brush->clip)
    return;
  release_fill(brush);
  if (brush->group->len > 0) {
    const char *opening = brush->clips->pdata[brush->clip - 1];

    g_string_prepend(brush->group, opening);
    for (const char *tag = opening; (tag = strstr(tag, "<g ")); tag++)
      g_string_append(brush->group, "</g>");
    brush->clip = 0;
    add_in_clip(brush, brush->group->str);
    g_string_truncate(brush->group, 0);
  }
  brush->clip = clip;
}

void
st_svg_brush_add(StSvgBrush *brush, const char *element)
{
  release_fill(brush);
  enter_clip(brush, clip_in_force(brush));
  add_in_clip(brush, element);
}

static gboolean
is_even_odd(const StSvgBrush *brush)
{
  return cairo_get_fill_rule(brush->cr) == CAIRO_FILL_RULE_EVEN_ODD;
}

void
st_svg_brush_fill(StSvgBrush *brush, StColour colour, double alpha)
{
  release_fill(brush);
  enter_clip(brush, clip_in_force(brush));
  st_svg_append_path(g_string_truncate(brush->path, 0), brush->cr, ST_SVG_UNITS);
  st_svg_append_paint(brush->fill, "fill", colour, alpha);
  g_string_append(brush->fill, is_even_odd(brush) ? "fill-rule:evenodd;" : "");
}

static double
units_in(const StSvgBrush *brush, double length)
{
  cairo_matrix_t matrix;

  cairo_get_matrix(brush->cr, &matrix);
  return length * ST_SVG_UNITS * sqrt(fabs(matrix.xx * matrix.yy - matrix.xy * matrix.yx));
}

static void
append_line_style(const StSvgBrush *brush, GString *style, double width)
{
  static const char *const caps[] = {"", "stroke-linecap:round;", "stroke-linecap:square;"};
  static const char *const joins[] = {"stroke-miterlimit:10;", "stroke-linejoin:round;",
                                      "stroke-linejoin:bevel;"};
  int n_dashes = cairo_get_dash_count(brush->cr);
  g_autofree double *dashes = g_new(double, n_dashes + 1);

  g_string_append(style, caps[cairo_get_line_cap(brush->cr)]);
  g_string_append(style, joins[cairo_get_line_join(brush->cr)]);
  st_svg_append_number(g_string_append(style, "stroke-width:"),
                       round(units_in(brush, width) * 10) / 10);
  cairo_get_dash(brush->cr, dashes, &dashes[n_dashes]);
  for (int i = 0; i < n_dashes; i++)
    st_svg_append_number(g_string_append(style, i == 0 ? ";stroke-dasharray:" : " "),
                         round(units_in(brush, dashes[i]) * 10) / 10);
  if (n_dashes > 0 && dashes[n_dashes] != 0)
    st_svg_append_number(g_string_append(style, ";stroke-dashoffset:"),
                         units_in(brush, dashes[n_dashes]));
}

void
st_svg_brush_stroke(StSvgBrush *brush, StColour colour, double alpha, double width)
{
  g_autoptr(GString) path = g_string_new(NULL);

  enter_clip(brush, clip_in_force(brush));
  st_svg_append_path(path, brush->cr, ST_SVG_UNITS);
  if (!g_string_equal(path, brush->path))
    release_fill(brush);

  g_autoptr(GString) style = g_string_new(brush->fill->len > 0 ? brush->fill->str : "fill:none;");

  g_string_truncate(brush->fill, 0);
  st_svg_append_paint(style, "stroke", colour, alpha);
  append_line_style(brush, style, width);
  add_path(brush, path, style);
}

/* Whether the current path is a box with the whole drawing in it, give or take a pixel. */
static gboolean
holds_everything(const StSvgBrush *brush)
{
  cairo_path_t *path = cairo_copy_path(brush->cr);
  gboolean holds = path->num_data <= 11;

  for (int corner = 0; holds && corner < 4; corner++) {
    StPoint p = {corner % 2 ? brush->size.x - 1 : 1, corner / 2 ? brush->size.y - 1 : 1};

    cairo_device_to_user(brush->cr, &p.x, &p.y);
    holds = cairo_in_fill(brush->cr, p.x, p.y);
  }
  cairo_path_destroy(path);
  return holds;
}

/* It is named after its shape, so that it means the same in whatever drawings it stands. */
void
st_svg_brush_clip(StSvgBrush *brush)
{
  if (holds_everything(brush))
    return;

  g_autoptr(GString) path =
      g_string_new(is_even_odd(brush) ? "clip-rule=\"evenodd\" d=\"" : "d=\"");
  guint outer = clip_in_force(brush);

  st_svg_append_path(path, brush->cr, ST_SVG_UNITS);

  g_autofree char *key = g_strdup_printf("%u %s", brush->apart, path->str);
  g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_MD5, key, -1);

  g_ptr_array_add(brush->clips,
                  g_strdup_printf("%s<clipPath id=\"k%.10s\"><path %s\"/></clipPath>"
                                  "<g clip-path=\"url(#k%.10s)\">",
                                  outer > 0 ? (char *)brush->clips->pdata[outer - 1] : "", name,
                                  path->str, name));
  cairo_set_font_matrix(brush->cr, &(cairo_matrix_t){1, 0, 0, 1, brush->clips->len, 0});
}

GPtrArray *
st_svg_dup_elements(cairo_t *cr)
{
  StSvgBrush *brush = st_svg_brush_of(cr);

  release_fill(brush);
  enter_clip(brush, 0);
  return g_ptr_array_copy(brush->elements, NULL, NULL);
}

char *
st_svg_dup_definitions(const StSvg *svg)
{
  return g_strconcat("<style>", svg->style->str, "</style>\n<defs>", svg->definitions->str,
                     "</defs>\n", NULL);
}

GBytes *
st_svg_dup_file(cairo_t *cr)
{
  const StSvgBrush *brush = st_svg_brush_of(cr);
  g_autoptr(GPtrArray) elements = st_svg_dup_elements(cr);
  g_autofree char *definitions = st_svg_dup_definitions(brush->svg);
  GString *text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  long width = lround(brush->size.x), height = lround(brush->size.y);

  g_string_append_printf(text,
                         "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%ldpx\" "
                         "height=\"%ldpx\" viewBox=\"0 0 %ld %ld\">\n",
                         width, height, width, height);
  st_svg_append_number(g_string_append(g_string_append(text, definitions), "<g transform=\"scale("),
                       1.0 / ST_SVG_UNITS);
  g_string_append(text, ")\">\n");
  for (guint i = 0; i < elements->len; i++)
    g_string_append_c(g_string_append(text, elements->pdata[i]), '\n');
  return g_string_free_to_bytes(g_string_append(text, "</g></svg>\n"));
}
