#include "export/web-page.h"

#include "base/arrays.h"
#include "base/prose.h"
#include "draw/terrain.h"
#include "io/resources.h"
#include "words/goal-words.h"

#include <glib/gi18n.h>

static void
add_escaped(GString *html, const char *format, va_list args)
{
  g_autofree char *text = g_markup_vprintf_escaped(format, args);

  g_string_append(html, text);
}

G_GNUC_PRINTF(2, 3)
static void
add(GString *html, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  add_escaped(html, format, args);
  va_end(args);
}

void
st_web_add(StWebPage *page, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  add_escaped(page->html, format, args);
  va_end(args);
}

static void
add_resource(StWebPage *page, const char *tag, const char *name)
{
  g_autoptr(GBytes) bytes = st_resources_dup("web", name);

  st_web_add(page, "<%s>\n", tag);
  g_string_append_len(page->html, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  st_web_add(page, "</%s>\n", tag);
}

StWebPage
st_web_page_begin(const StDocument *document, const char *owner, int longer_side)
{
  const StMap *map = st_scenario_map(document->scenario);
  double scale = longer_side / fmax(map->width, map->height);
  StWebPage page = {g_string_new(NULL),
                    st_svg_new(),
                    {fmax(map->width * scale, 1), fmax(map->height * scale, 1)},
                    scale};

  /* Translators: the code of your language, for a web page. */
  st_web_add(&page, "<!DOCTYPE html>\n<html lang=\"%s\">\n", C_("language code", "en"));
  st_web_add(&page,
             "<head>\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
             "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
             "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
             "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n",
             st_document_title(document));
  add_resource(&page, "style", "page.css");
  st_web_add(&page, "</head>\n<body>\n<header><div><h1>%s</h1><p>%s</p></div>",
             st_document_title(document), owner);
  return page;
}

GBytes *
st_web_page_finish(StWebPage *page, const char *script)
{
  g_autofree char *definitions = st_svg_dup_definitions(page->svg);

  g_string_append_printf(page->html, "<svg class=\"definitions\" aria-hidden=\"true\">%s</svg>\n",
                         definitions);
  add_resource(page, "script", "map.js");
  add_resource(page, "script", script);
  st_web_add(page, "</body>\n</html>\n");
  return g_string_free_to_bytes(g_steal_pointer(&page->html));
}

void
st_web_page_clear(StWebPage *page)
{
  if (page->html)
    g_string_free(page->html, TRUE);
  g_clear_pointer(&page->svg, st_svg_free);
}

void
st_web_add_data_uri(StWebPage *page, const char *type, GBytes *bytes)
{
  g_autofree char *base64 = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

  g_string_append_printf(page->html, "data:%s;base64,%s", type, base64);
}

static guint
marks_at(const StParagraph *paragraph, guint place)
{
  guint marks = 0;

  for (ST_ITEMS(const StSpan, span, paragraph->spans))
    if (span->start <= place && place < span->end)
      marks |= span->bold ? 1 : 2;
  return marks;
}

static void
add_paragraph(GString *html, const StParagraph *paragraph)
{
  static const char *const opening[] = {"", "<b>", "<i>", "<b><i>"};
  static const char *const closing[] = {"", "</b>", "</i>", "</i></b>"};

  if (paragraph->bullet)
    add(html, "<p style=\"margin-left:%uem;text-indent:-1em\">%s ", 1 + paragraph->depth,
        paragraph->bullet);
  else
    add(html, "<p>");
  for (guint start = 0, end; paragraph->text[start]; start = end) {
    guint marks = marks_at(paragraph, start);

    for (end = start; paragraph->text[end] && marks_at(paragraph, end) == marks;)
      end++;

    g_autofree char *text = g_markup_escape_text(paragraph->text + start, end - start);

    g_string_append_printf(html, "%s%s%s", opening[marks], text, closing[marks]);
  }
  add(html, "</p>\n");
}

static void
add_prose(GString *html, const char *heading, const char *prose)
{
  g_autoptr(GArray) paragraphs = st_prose_parse(prose);

  if (heading && paragraphs->len > 0)
    add(html, "<h2>%s</h2>\n", heading);
  for (ST_ITEMS(const StParagraph, paragraph, paragraphs))
    add_paragraph(html, paragraph);
}

void
st_html_add_briefings(GString *html, const StDocument *document)
{
  const StScenario *scenario = document->scenario;
  g_auto(GStrv) victory = st_victory_dup_paragraphs(scenario, document->rules);

  add_prose(html, _("Situation"), st_briefing_of(scenario));
  add_prose(html, _("Special rules"), st_prose_of(scenario, &st_special_rules_element));
  ST_EACH(const StSide, side, scenario, st_side_element) {
    add_prose(html, st_node_name(side), st_briefing_of(side));
    add_prose(html, st_briefing_of(side) ? NULL : st_node_name(side),
              st_prose_of(side, &st_special_rules_element));
  }
  if (victory[0] || st_prose_of(scenario, &st_victory_conditions_element))
    add(html, "<h2>%s</h2>\n", _("Victory"));
  for (char **paragraph = victory; *paragraph; paragraph++)
    add(html, "<p>%s</p>\n", *paragraph);
  add_prose(html, NULL, st_prose_of(scenario, &st_victory_conditions_element));
}

cairo_t *
st_web_page_begin_drawing(const StWebPage *page)
{
  return st_svg_begin(page->svg, page->size.x, page->size.y);
}

void
st_web_add_drawing(StWebPage *page, cairo_t *cr)
{
  g_autoptr(GPtrArray) elements = st_svg_dup_elements(cr);

  for (guint i = 0; i < elements->len; i++)
    g_string_append(page->html, elements->pdata[i]);
}

cairo_t *
st_web_page_draw_step(const StWebPage *page, const StReplay *replay, const StTerrainPlan *plan,
                      StTextCache *texts)
{
  cairo_t *cr = st_web_page_begin_drawing(page);

  if (texts)
    st_text_cache_attach(texts, cr);
  st_paint_over_map(cr, (StRect){0, 0, page->size.x, page->size.y}, 1, replay, plan, NULL);
  return cr;
}

static void
open_picture(StWebPage *page, const char *id)
{
  st_web_add(page, "<svg id=\"%s\" aria-hidden=\"true\" viewBox=\"0 0 %ld %ld\"", id,
             lround(page->size.x * ST_SVG_UNITS), lround(page->size.y * ST_SVG_UNITS));
}

void
st_web_page_begin_map(StWebPage *page, const StTerrainPlan *plan)
{
  g_autoptr(cairo_t) cr = st_web_page_begin_drawing(page);

  cairo_scale(cr, page->scale, page->scale);
  st_paint_terrain(&(StPen){cr, 1 / page->scale}, plan);
  st_web_add(page, "<main id=\"map\" aria-label=\"%s\"><div id=\"stage\">\n", _("Map"));
  open_picture(page, "ground");
  st_web_add(page, ">");
  st_web_add_drawing(page, cr);
  st_web_add(page, "</svg>\n");
  open_picture(page, "top");
}

void
st_web_page_end_map(StWebPage *page)
{
  st_web_add(page,
             "</svg></div>\n<div id=\"zoom\"><button id=\"zoom-in\" aria-label=\"%s\">+</button>"
             "<button id=\"zoom-out\" aria-label=\"%s\">−</button></div></main>\n",
             _("Zoom In"), _("Zoom Out"));
}
