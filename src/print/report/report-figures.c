#include "draw/chart-painter.h"
#include "print/report/report-parts.h"
#include "review/game-charts.h"
#include "review/luck-words.h"

#include <glib/gi18n.h>

enum {
  GUTTER = 18,
  SWINGS = 3
};

static const StChartLook look = {.text_size = 8};

/* Those of the charts from `first` to before `end` that have something to show. */
static GPtrArray *
dup_charts(const StStatistics *statistics, StGameChart first, StGameChart end, guint side)
{
  GPtrArray *charts = g_ptr_array_new_with_free_func((GDestroyNotify)st_chart_free);

  for (StGameChart which = first; which < end; which++) {
    for (guint nth = 0; nth < st_game_chart_count(statistics, which, side); nth++) {
      StChart *chart = st_game_chart_new(statistics, which, nth, side, G_MAXUINT);

      if (chart)
        g_ptr_array_add(charts, chart);
    }
  }
  return charts;
}

/* `stretch` is their height, against the one that suits a screen. */
static void
write_rows(StFlow *flow, const GPtrArray *charts, guint across, double stretch)
{
  double width = (st_flow_width(flow) + GUTTER) / across - GUTTER;

  for (guint first = 0; first < charts->len; first += across) {
    guint end = MIN(first + across, charts->len);
    double height = 0;

    for (guint i = first; i < end; i++)
      height = fmax(height, st_chart_height(charts->pdata[i], width, look) * stretch);
    st_flow_need(flow, height);
    for (guint i = first; i < end; i++) {
      double left = flow->body.x0 + (i - first) * (width + GUTTER);

      st_paint_chart(flow->pen.cr, (StRect){left, flow->y, left + width, flow->y + height},
                     charts->pdata[i], look);
    }
    flow->y += height + 12;
  }
}

void
st_report_write_charts(StReport *report)
{
  g_autoptr(GPtrArray) charts = dup_charts(report->statistics, 0, ST_FIRST_LUCK_CHART, 0);

  if (charts->len == 0)
    return;
  st_report_begin_part(report, _("Charts"), G_MAXINT);
  write_rows(&report->flow, charts, 2, 1.2);
}

static void
write_swings(StFlow *flow, const StLuck *luck)
{
  StDamageTally swings[SWINGS];
  guint n = st_luck_find_swings(luck, G_MAXUINT, swings, SWINGS);
  g_autoptr(GString) list = g_string_new(NULL);

  for (guint i = 0; i < n; i++) {
    g_autofree char *text = st_swing_dup_text(&swings[i]);

    g_string_append_printf(list, "%s%s", i > 0 ? " · " : "", text);
  }
  if (n > 0)
    st_flow_item(flow, _("Greatest swings:"), list->str, &st_report_caption_font);
}

static void
write_side_luck(StFlow *flow, const StStatistics *statistics, guint side)
{
  const StLuck *luck = statistics->luck->pdata[side];
  g_autofree char *heading = st_luck_dup_heading(statistics, side, G_MAXUINT);
  g_autofree char *damage = st_luck_dup_damage_text(luck, G_MAXUINT);
  g_autofree char *dice = st_luck_dup_dice_text(luck, G_MAXUINT);
  g_autoptr(GPtrArray) charts = dup_charts(statistics, ST_FIRST_LUCK_CHART, ST_N_GAME_CHARTS, side);

  st_flow_heading_over(flow, heading, charts->len > 0 ? 230 : 40);
  if (*damage)
    st_flow_text(flow, damage, &st_report_body_font);
  st_flow_text(flow, dice, &st_report_body_font);
  write_swings(flow, luck);
  flow->y += 4;
  write_rows(flow, charts, 3, 1.1);
}

void
st_report_write_luck(StReport *report)
{
  g_autofree char *explanation = st_luck_dup_explanation(report->document);

  if (report->statistics->sides->len == 0)
    return;
  st_report_begin_part(report, _("Luck"), G_MAXINT);
  st_flow_text(&report->flow, explanation, &st_report_caption_font);
  for (guint side = 0; side < report->statistics->sides->len; side++)
    write_side_luck(&report->flow, report->statistics, side);
}
