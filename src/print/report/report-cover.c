#include "base/text.h"
#include "print/report/report-parts.h"
#include "review/game-charts.h"
#include "review/luck-words.h"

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
write_result(StReport *report, const StStep *end)
{
  const StStatistics *statistics = report->statistics;
  int turns = st_statistics_turn(statistics, statistics->turns->len - 1)->number;
  const StSide *winner = end ? st_scenario_side(report->document->scenario, end->side) : NULL;
  g_autofree char *lead = winner ? g_strdup_printf(_("Winner: %s."), st_node_name(winner))
                                 : g_strdup(end ? _("A draw.") : _("The game is unfinished."));
  g_autoptr(GString) rest = g_string_new(NULL);
  double seconds = 0;

  for (guint i = 0; i < statistics->turns->len; i++)
    seconds += fmax(st_statistics_turn(statistics, i)->seconds, 0);

  long minutes = lround(seconds / 60);

  st_story_add(rest, ngettext("%d turn was played.", "%d turns were played.", (gulong)turns),
               turns);
  if (minutes > 0)
    st_story_add(rest, ngettext("It took %ld minute.", "It took %ld minutes.", (gulong)minutes),
                 minutes);
  st_flow_item(&report->flow, lead, rest->str, &(StFont){11.5, ST_INK, .serif = TRUE});
}

static void
write_side_row(StTable *table, const StStatistics *statistics, guint side)
{
  const StSideTurn *last = &st_statistics_turn(statistics, statistics->turns->len - 1)->sides[side];
  const StLuck *luck = statistics->luck->pdata[side];
  gboolean judged = st_ruleset_is_free(statistics->document->rules) ? luck->sizes.n > 0
                                                                    : luck->damage_tallies->len > 0;
  g_autofree char *name = st_statistics_dup_side_name(statistics, side);
  g_autofree char *points =
      last->score != ST_UNSET ? g_strdup_printf("%d", last->score) : g_strdup("–");
  g_autofree char *objectives = g_strdup_printf("%u", last->objectives);
  g_autofree char *units = g_strdup_printf("%u", last->strength.units);
  g_autofree char *lost = g_strdup_printf("%u", last->strength.lost);

  st_table_row(table,
               (const char *[]){name, points, objectives, units, lost,
                                judged ? st_luck_verdict(statistics, side, G_MAXUINT) : "–"},
               0);
}

void
st_report_write_cover(StReport *report)
{
  const StColumn columns[] = {{_("Side"), 0.27},       {_("Score"), 0.11},
                              {_("Objectives"), 0.14}, {_("Units left"), 0.14},
                              {_("Units lost"), 0.14}, {_("Luck"), 0.2}};
  const StStep *last = st_replay_step(report->replay, report->replay->n_steps);
  const StStep *end = last && st_step_has(last, ST_TRAIT_ENDS_GAME) ? last : NULL;
  StFlow *flow = &report->flow;

  write_title(report);
  write_result(report, end);
  flow->y += 4;

  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "Lc");

  for (guint side = 0; side < report->statistics->sides->len; side++)
    write_side_row(&table, report->statistics, side);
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
