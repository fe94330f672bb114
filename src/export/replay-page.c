#include "export/replay-page.h"

#include "base/limits.h"
#include "base/text.h"
#include "draw/chart-painter.h"
#include "draw/overlay.h"
#include "export/web-page.h"
#include "review/game-charts.h"
#include "review/game-words.h"
#include "review/luck-words.h"
#include "review/step-filter.h"
#include "view/view.h"
#include "words/narration.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  MAP_SIDE = 1100,
  STEPS_IN_A_PACK = 400,
  MOST_SIDE_VIEWS = 6,
  CHART_WIDTH = 360,
  BOX_MARGIN = 130 /* pixels round a step's ground, for its cards */
};

typedef struct {
  StWebPage page;
  StTerrainPlan *plan;
  StTextCache *texts;
  StProgress *progress;
  GError **error;
  guint views_done, n_views;
} Writer;

static gboolean
report(Writer *writer, double share)
{
  return st_progress_report(writer->progress, (writer->views_done + share) / writer->n_views,
                            writer->error);
}

static void
add_button(StWebPage *page, const char *key, const char *label, const char *icon)
{
  st_web_add(page,
             "<button data-key=\"%s\" aria-label=\"%s\" title=\"%s\">"
             "<svg class=\"icon\" viewBox=\"0 0 16 16\"><path d=\"%s\"/></svg></button>",
             key, label, label, icon);
}

static void
add_bar(StWebPage *page)
{
  st_web_add(page, "<nav id=\"bar\">");
  add_button(page, "PageUp", _("Previous Turn"), "M2 3h2v10H2zm12 0v10L5 8z");
  add_button(page, "ArrowLeft", _("Previous Step"), "M10 2l2 2-4 4 4 4-2 2-6-6z");
  st_web_add(page,
             "<button id=\"play\" class=\"main\" data-key=\" \" aria-label=\"%s\" "
             "aria-pressed=\"false\"><svg class=\"icon\" viewBox=\"0 0 16 16\">"
             "<path d=\"M4 2v12l10-6z\"/></svg><svg class=\"icon\" viewBox=\"0 0 16 16\" hidden>"
             "<path d=\"M3 2h4v12H3zm6 0h4v12H9z\"/></svg></button>",
             C_("a replay", "Play"));
  add_button(page, "ArrowRight", _("Next Step"), "M6 2L4 4l4 4-4 4 2 2 6-6z");
  add_button(page, "PageDown", _("Next Turn"), "M12 3h2v10h-2zM2 3v10l9-5z");
  st_web_add(page,
             "<select id=\"speed\" aria-label=\"%s\"><option value=\"0.5\">½×<option value=\"1\" "
             "selected>1×<option value=\"2\">2×<option value=\"6\">6×</select>"
             "<input id=\"slider\" type=\"range\" value=\"0\" aria-label=\"%s\"></nav>\n",
             _("Speed"), _("Step"));
}

static void
add_packed(StWebPage *page, const GString *text)
{
  g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 6);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
  GMemoryOutputStream *packed = G_MEMORY_OUTPUT_STREAM(memory);

  g_output_stream_write_all(stream, text->str, text->len, NULL, NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);

  g_autofree char *base64 = g_base64_encode(g_memory_output_stream_get_data(packed),
                                            g_memory_output_stream_get_data_size(packed));

  g_string_append_printf(page->html, "<script type=\"application/gzip\">%s</script>\n", base64);
}

/* data/web/replay.js describes a pack. */
static gboolean
add_pack(Writer *writer, StReplay *replay, guint first)
{
  g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) steps = g_string_new(NULL);

  for (guint step = first; step < first + STEPS_IN_A_PACK && step <= replay->n_steps; step++) {
    if (!report(writer, step / (replay->n_steps + 1.0)))
      return FALSE;
    st_replay_seek(replay, step);

    g_autoptr(cairo_t) cr =
        st_web_page_draw_step(&writer->page, replay, writer->plan, writer->texts);
    g_autoptr(GPtrArray) elements = st_svg_dup_elements(cr);

    g_string_append_c(steps, '\n');
    for (guint i = 0; i < elements->len; i++) {
      const char *element = elements->pdata[i];

      if (!g_hash_table_contains(lines, element)) {
        g_hash_table_insert(lines, (gpointer)element, GUINT_TO_POINTER(g_hash_table_size(lines)));
        /* A clip and what it clips are two elements, which the script moves as one. */
        g_string_append_printf(
            text, g_str_has_prefix(element, "<clipPath") ? "<g>%s</g>\n" : "%s\n", element);
      }
      g_string_append_printf(steps, i > 0 ? " %u" : "%u",
                             GPOINTER_TO_UINT(g_hash_table_lookup(lines, element)));
    }
  }
  add_packed(&writer->page, g_string_append(text, steps->str));
  return TRUE;
}

static void
add_photos(StWebPage *page, const StStep *step)
{
  ST_EACH(const StText, photo, step, st_photo_element) {
    g_auto(StRaster) raster = st_picture_data_decode(photo->text, ST_RASTER_PHOTO);

    if (!raster.pixels)
      continue;
    st_web_add(page, "<img alt=\"%s\" src=\"", _("Photo"));
    st_web_add_data_uri(page, st_raster_is_png(&raster) ? "image/png" : "image/jpeg",
                        raster.encoded);
    st_web_add(page, "\">");
  }
}

static void
add_step(StWebPage *page, StGameIndex *index, guint number, const GArray *moments)
{
  g_autofree char *story = st_game_index_dup_story(index, number);
  const StFinding *finding = st_game_index_finding(index, number);
  StRect box = st_rect_grow(st_overlay_bounds(index->replay), BOX_MARGIN / page->scale);
  double units = page->scale * ST_SVG_UNITS;

  st_web_add(page, "<li value=\"%u\"", number);
  if (st_step_is_foldable(index, number))
    st_web_add(page, " class=\"minor\"");
  if (moments)
    st_web_add(page, " data-moment=\"%u\"", g_array_index(moments, guint, number));
  if (box.x1 > box.x0)
    st_web_add(page, " data-box=\"%ld %ld %ld %ld\"", lround(box.x0 * units),
               lround(box.y0 * units), lround((box.x1 - box.x0) * units),
               lround((box.y1 - box.y0) * units));
  st_web_add(page, ">%s", story);
  if (finding)
    st_web_add(page, "<span class=\"finding\">%s</span>", finding->message);
  for (const StNote *note = NULL; (note = st_replay_next_note(index->replay, number, note));) {
    g_autofree char *lead = st_note_dup_lead(note, index->replay->document->scenario);
    g_autofree char *text = st_text_dup_flowed(note->text);

    st_web_add(page, "<span class=\"note\">%s %s</span>", lead, text);
  }
  add_photos(page, st_replay_step(index->replay, number));
  st_web_add(page, "</li>\n");
}

static void
add_story(StWebPage *page, StGameIndex *index, const StStatistics *statistics,
          const GArray *moments)
{
  for (guint i = 0; i < statistics->turns->len; i++) {
    StStepRange steps = st_statistics_turn(statistics, i)->steps;
    g_autofree char *title = st_turn_dup_title(st_replay_step(index->replay, steps.first));

    st_web_add(page, "<details><summary>%s</summary><ol class=\"steps\">\n", title);
    for (guint number = steps.first; number <= steps.last; number++)
      add_step(page, index, number, moments);
    st_web_add(page, "</ol></details>\n");
  }
}

/* Takes the chart, which may be NULL. It is painted for a light page and for a dark one. */
static void
add_chart(StWebPage *page, StChart *taken)
{
  g_autoptr(StChart) chart = taken;
  g_autofree char *description = chart ? st_chart_dup_description(chart) : NULL;

  for (gboolean dark = FALSE; chart && dark <= TRUE; dark++) {
    StChartLook look = {.text_size = 11, .dark = dark};
    double height = ceil(st_chart_height(chart, CHART_WIDTH, look));
    g_autoptr(cairo_t) cr = st_svg_begin(page->svg, CHART_WIDTH, height);

    st_svg_name_clips_apart(cr);
    st_paint_chart(cr, (StRect){0, 0, CHART_WIDTH, height}, chart, look);
    st_web_add(page,
               "<svg class=\"chart %s\" role=\"img\" aria-label=\"%s\" viewBox=\"0 0 %d %ld\">",
               dark ? "dark" : "light", description, CHART_WIDTH * ST_SVG_UNITS,
               lround(height * ST_SVG_UNITS));
    st_web_add_drawing(page, cr);
    st_web_add(page, "</svg>\n");
  }
}

static void
add_charts(StWebPage *page, const StStatistics *statistics, StGameChart first, StGameChart end,
           guint side)
{
  for (StGameChart which = first; which < end; which++)
    for (guint nth = 0; nth < st_game_chart_count(statistics, which, side); nth++)
      add_chart(page, st_game_chart_new(statistics, which, nth, side, G_MAXUINT));
}

static void
add_figures(StWebPage *page, const StStatistics *statistics)
{
  st_web_add(page, "<details><summary>%s</summary>\n", _("Charts"));
  add_charts(page, statistics, 0, ST_FIRST_LUCK_CHART, 0);
  for (guint side = 0; side < MIN(statistics->sides->len, MOST_SIDE_VIEWS); side++) {
    const StLuck *luck = statistics->luck->pdata[side];
    g_autofree char *heading = st_luck_dup_heading(statistics, side, G_MAXUINT);
    g_autofree char *damage = st_luck_dup_damage_text(luck, G_MAXUINT);
    g_autofree char *dice = st_luck_dup_dice_text(luck, G_MAXUINT);

    st_web_add(page, "<h2>%s</h2><p>%s %s</p>\n", heading, damage, dice);
    add_charts(page, statistics, ST_FIRST_LUCK_CHART, ST_GAME_CHART_TOTALS, side);
  }
  st_web_add(page, "</details>\n");
}

static gboolean
add_view(Writer *writer, const StDocument *document, const StFindings *findings,
         const GArray *moments)
{
  g_autoptr(StGameIndex) index = st_game_index_new(document, TRUE);
  g_autoptr(StStatistics) statistics =
      st_statistics_count_all(index->replay, writer->progress, writer->error);
  StWebPage *page = &writer->page;

  if (!statistics)
    return FALSE;
  st_game_index_set_findings(index, findings);
  st_web_add(page, "<section%s>\n<details><summary>%s</summary>\n",
             writer->views_done > 0 ? " hidden" : "", _("Briefing"));
  st_html_add_briefings(page->html, document);
  st_web_add(page, "</details>\n");
  add_story(page, index, statistics, moments);
  add_figures(page, statistics);
  for (guint first = 0; first <= index->replay->n_steps; first += STEPS_IN_A_PACK)
    if (!add_pack(writer, index->replay, first))
      return FALSE;
  st_web_add(page, "</section>\n");
  writer->views_done++;
  return TRUE;
}

/* The umpire's number for each of the side's steps. */
static GArray *
dup_moments(const StDocument *game, const StSide *side)
{
  GArray *moments = g_array_new(FALSE, TRUE, sizeof(guint));
  StScenario *setup = NULL;
  g_autoptr(StViewer) viewer = st_viewer_new(game->scenario, game->rules, side, &setup);
  guint number = 0;

  g_array_set_size(moments, 1);
  ST_EACH_CHILD(child, game->game) {
    g_autoptr(StStep) seen = st_node_is_step(child) ? st_viewer_see(viewer, (StStep *)child) : NULL;

    number += st_node_is_step(child) ? 1 : 0;
    if (seen)
      g_array_append_val(moments, number);
  }
  st_node_free(setup);
  return moments;
}

static gboolean
add_views(Writer *writer, const StDocument *shown, const StFindings *findings)
{
  if (!add_view(writer, shown, findings, NULL))
    return FALSE;
  for (const StSide *side = st_node_child(shown->scenario, &st_side_element);
       writer->views_done < writer->n_views; side = st_node_next_alike(side)) {
    g_autoptr(StDocument) view = st_view_document(shown, side);
    g_autoptr(GArray) moments = dup_moments(shown, side);

    if (!add_view(writer, view, NULL, moments))
      return FALSE;
  }
  return TRUE;
}

static void
add_chooser(Writer *writer, const StDocument *shown)
{
  StWebPage *page = &writer->page;
  const StSide *reader = st_scenario_side(shown->scenario, st_document_view(shown));

  st_web_add(page, "<select id=\"view\" aria-label=\"%s\"%s><option value=\"\">%s", _("View"),
             reader ? " hidden" : "", reader ? st_node_name(reader) : _("Umpire"));
  ST_EACH(const StSide, side, reader ? NULL : shown->scenario, st_side_element) {
    if (writer->n_views > MOST_SIDE_VIEWS)
      break;
    writer->n_views++;
    st_web_add(page, "<option value=\"%s\">%s", side->id, st_node_name(side));
  }
  st_web_add(page, "</select></header>\n");
}

GBytes *
st_replay_page_dup_bytes(const StDocument *shown, const StFindings *findings, StProgress *progress,
                         GError **error)
{
  g_autoptr(StReplay) replay = st_replay_new(shown);

  if (replay->n_steps > ST_MAX_PAGE_STEPS) {
    g_set_error(
        error, G_IO_ERROR, G_IO_ERROR_FAILED,
        _("A web page holds at most %d steps. The steps of so long a game can be had as CSV."),
        ST_MAX_PAGE_STEPS);
    return NULL;
  }

  const StSide *reader = st_scenario_side(shown->scenario, st_document_view(shown));
  g_autofree char *owner = st_report_dup_owner(shown);
  /* The tracing picture is left out, since all views lie on one terrain. */
  g_autoptr(StDocument) common = reader ? NULL : st_view_setup(shown, NULL);
  g_autoptr(StTerrainPlan) plan =
      st_terrain_plan_new_whole(st_scenario_map((reader ? shown : common)->scenario), shown->rules);
  Writer writer = {
      st_web_page_begin(shown, owner, MAP_SIDE), plan, st_text_cache_new(), progress, error, 0, 1};
  StWebPage *page = &writer.page;
  g_autoptr(cairo_t) first = st_web_page_draw_step(page, replay, plan, NULL);

  add_chooser(&writer, shown);
  st_web_page_begin_map(page, plan);
  st_web_add(page, " data-steps-in-a-pack=\"%d\">", STEPS_IN_A_PACK);
  st_web_add_drawing(page, first);
  st_web_page_end_map(page);
  add_bar(page);
  st_web_add(page,
             "<aside><div id=\"now\" aria-live=\"polite\"><div class=\"faded\"></div><div>"
             "<noscript>%s</noscript></div></div>\n",
             _("To step through the game, open this file in a web browser."));

  gboolean whole = add_views(&writer, shown, findings);

  st_web_add(page, "</aside>\n");

  GBytes *bytes = whole ? st_web_page_finish(page, "replay.js") : NULL;

  st_text_cache_free(writer.texts);
  st_web_page_clear(page);
  return bytes;
}
