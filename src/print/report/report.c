#include "print/report/report.h"

#include "base/limits.h"
#include "print/fit.h"
#include "print/report/report-parts.h"
#include "review/game-words.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  STEPS_ON_A_PAGE = 120,
  OTHER_PAGES = 4
};

const StFont st_report_body_font = {10, ST_INK, .serif = TRUE};
const StFont st_report_caption_font = {.size = 8, .colour = ST_FADED_INK};

void
st_report_begin_part(StReport *report, const char *title, double room)
{
  StFlow *flow = &report->flow;

  st_flow_set_columns(flow, 1);
  if (!st_flow_need(flow, room + 18) && flow->y > flow->body.y0)
    flow->y += 18;
  st_page_writer_bookmark(report->writer, title);
  st_flow_text(flow, title, &(StFont){17, ST_INK, .bold = TRUE, .serif = TRUE});
  flow->y -= 3;
  st_flow_rule(flow, ST_INK, 1);
  flow->y += 8;
}

StPoint
st_report_fit_map(const StReport *report, StPoint room)
{
  return st_map_size_within(st_scenario_map(report->document->scenario), room);
}

void
st_report_paint_map(StReport *report, StRect box, StStepRange steps, StTraceLayers layers)
{
  if (st_flow_is_trial(&report->flow))
    return;

  const StPen *pen = &report->flow.pen;
  g_autoptr(StTraces) traces = st_traces_new(report->replay, steps, layers);
  double point = sqrt((box.x1 - box.x0) * (box.y1 - box.y0)) / 640;

  st_paint_terrain_print(pen, report->terrain, box);
  st_paint_over_map(pen->cr, box, CLAMP(point, 0.55, 1), report->replay, report->plan, traces);
  st_pen_box(pen, box, 0);
  st_pen_stroke(pen, ST_INK, 1, 0.7);
}

static GBytes *
refuse_length(GError **error)
{
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
              _("The report would pass the limit of %d pages. The steps of so long a game can be "
                "had as CSV."),
              ST_MAX_PAGES);
  return NULL;
}

/* Pages that run on until something needs a new one. */
typedef struct {
  const StReport *report;
  const StTurnStatistics *turn; /* NULL for all that follows the turns */
} Ending;

static void
write_ending(StFlow *flow, gconstpointer data)
{
  const Ending *ending = data;
  StReport report = *ending->report;

  report.flow = *flow;
  report.writer = flow->writer;
  if (ending->turn) {
    st_report_write_turn(&report, ending->turn);
  } else {
    st_report_write_charts(&report);
    st_report_write_luck(&report);
    st_report_write_remarks(&report);
  }
  *flow = report.flow;
}

static void
write_parts(StReport *report)
{
  const StStatistics *statistics = report->statistics;

  st_page_writer_expect(report->writer, statistics->turns->len +
                                            statistics->n_steps / STEPS_ON_A_PAGE + OTHER_PAGES);
  st_report_write_cover(report);
  for (guint i = 0; i + 1 < statistics->turns->len && !st_flow_has_stopped(&report->flow); i++)
    st_report_write_turn(report, st_statistics_turn(statistics, i));
  st_flow_fitted(&report->flow, write_ending,
                 &(Ending){report, st_statistics_turn(statistics, statistics->turns->len - 1)});
  st_flow_fitted(&report->flow, write_ending, &(Ending){report, NULL});
}

GBytes *
st_report_dup_pdf(const StDocument *document, const GArray *findings, StPaper paper,
                  StProgress *progress, GError **error)
{
  g_autoptr(StReplay) replay = st_replay_new(document);
  g_autoptr(StStatistics) statistics = st_statistics_count_all(replay, progress, error);

  if (!statistics)
    return NULL;
  if (statistics->turns->len + OTHER_PAGES > ST_MAX_PAGES)
    return refuse_length(error);

  g_autofree char *owner = st_report_dup_owner(document);
  g_autofree char *footer = g_strdup_printf(_("Rules: %s"), st_ruleset_title(document->rules));
  g_autoptr(StTerrainPlan) plan =
      st_terrain_plan_new_whole(st_scenario_map(document->scenario), document->rules);
  g_autoptr(StTerrainPrint) terrain = st_terrain_print_new(plan);
  g_autoptr(StPageWriter) writer = st_page_writer_new_pdf(st_document_title(document), progress);
  g_autoptr(StParagraphCache) paragraphs = st_paragraph_cache_new();
  StMargins margins = {.title = st_document_title(document), .footer = footer, .owner = owner};
  StReport report = {.document = document,
                     .findings = findings,
                     .statistics = statistics,
                     .plan = plan,
                     .terrain = terrain,
                     .replay = replay,
                     .writer = writer,
                     .flow = st_flow_open(writer, st_paper_size(paper), &margins)};

  report.flow.paragraphs = paragraphs;
  write_parts(&report);
  return st_page_writer_count(writer) > ST_MAX_PAGES ? refuse_length(error)
                                                     : st_page_writer_finish_pdf(writer, error);
}
