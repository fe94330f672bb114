#include "print/report/report-parts.h"
#include "review/game-words.h"

#include <glib/gi18n.h>

static void
write_title(StReport *report)
{
  g_autofree char *setting = st_scenario_dup_setting(report->document->scenario);
  StFlow *flow = &report->flow;

  st_page_writer_bookmark(report->writer, _("After-action report"));
  st_flow_text(flow, _("After-action report"), &(StFont){11, ST_FADED_INK, .bold = TRUE});
  flow->y -= 4;
  st_flow_text(flow, st_document_title(report->document),
               &(StFont){26, ST_INK, .bold = TRUE, .serif = TRUE});
  if (*setting)
    st_flow_text(flow, setting, &(StFont){12, ST_INK, .serif = TRUE});
  st_flow_rule(flow, ST_INK, 1);
  flow->y += 8;
}

static void
write_result(StReport *report)
{
  static const double widths[ST_N_STANDINGS] = {0.27, 0.11, 0.14, 0.14, 0.14, 0.2};
  g_autofree char *result = st_result_dup_text(report->replay);
  g_autofree char *length = st_length_of_game_dup_text(report->statistics);
  StColumn columns[ST_N_STANDINGS];

  st_flow_item(&report->flow, result, length, &(StFont){11.5, ST_INK, .serif = TRUE});
  report->flow.y += 4;
  for (guint i = 0; i < ST_N_STANDINGS; i++)
    columns[i] = (StColumn){st_standing_name(i), widths[i]};

  StTable table = st_table_begin_styled(&report->flow, columns, ST_N_STANDINGS, "Lc");

  for (guint side = 0; side < report->statistics->sides->len; side++) {
    g_auto(GStrv) row = st_side_dup_standings(report->statistics, side);

    st_table_row(&table, (const char **)row, 0);
  }
}

void
st_report_write_cover(StReport *report)
{
  StFlow *flow = &report->flow;

  write_title(report);
  write_result(report);
  flow->y += 14;
  st_flow_need(flow, 300);

  StPoint size =
      st_report_fit_map(report, (StPoint){st_flow_width(flow), flow->body.y1 - flow->y - 32});
  double left = (flow->body.x0 + flow->body.x1 - size.x) / 2;

  st_report_paint_map(report, (StRect){left, flow->y, left + size.x, flow->y + size.y},
                      (StStepRange){0, report->replay->n_steps},
                      ST_TRACE_TRAILS | ST_TRACE_HEAT | ST_TRACE_IMPACTS);
  flow->y += size.y + 5;
  st_flow_text(flow,
               _("The table at the end, with every trail, the ground that drew the most fire, and "
                 "each shell’s fall from its aim point."),
               &st_report_caption_font);
}
