#include "base/text.h"
#include "print/report/report-parts.h"

#include <glib/gi18n.h>

enum {
  LEAST_ROOM = 130
};

/* A note that is more than a cell can hold runs on in further rows. */
static void
write_note(StTable *table, const char **cells)
{
  const char *rest = cells[2];

  do {
    g_autofree char *piece = st_text_dup_first_piece(rest);

    cells[2] = piece;
    st_table_row(table, cells, 0);
    rest += strlen(piece);
  } while (*rest && !st_flow_has_stopped(table->flow));
}

static void
write_notes(StReport *report)
{
  const StStatistics *statistics = report->statistics;
  const StColumn columns[] = {
      {_("Step"), 0.09}, {_("Turn"), 0.09}, {_("Note"), 0.62}, {_("Secret of"), 0.2}};

  if (!st_node_child(report->document->game, &st_note_element))
    return;
  st_report_begin_part(report, _("Notes"), LEAST_ROOM);

  StTable table = st_table_begin_styled(&report->flow, columns, G_N_ELEMENTS(columns), "ccl");

  for (guint number = 0; number <= report->replay->n_steps; number++) {
    for (const StNote *note = NULL; (note = st_replay_next_note(report->replay, number, note));) {
      const StSide *side = st_scenario_side(report->document->scenario, note->side);
      g_autofree char *step = g_strdup_printf("%u", number);
      g_autofree char *turn = g_strdup_printf(
          "%d",
          st_statistics_turn(statistics, st_statistics_find_turn(statistics, number))->number);
      g_autofree char *text = st_text_dup_flowed(note->text);

      write_note(&table, (const char *[]){step, turn, text,
                                          note->umpire ? _("Umpire")
                                          : side       ? st_node_name(side)
                                                       : NULL});
    }
  }
}

static guint
count_findings(const StFindings *findings, gboolean rulings)
{
  guint n = 0;

  for (guint i = 0; i < findings->len; i++)
    n += g_array_index(findings, StFinding, i).ruling == rulings;
  return n;
}

static void
write_findings(StReport *report, gboolean rulings)
{
  const StColumn columns[] = {
      {_("Step"), 0.09}, {_("Rule"), 0.2}, {rulings ? _("Ruling") : _("Finding"), 0.71}};
  StTable table = st_table_begin_styled(&report->flow, columns, G_N_ELEMENTS(columns), "cl");

  for (guint i = 0; i < report->findings->len && !st_flow_has_stopped(&report->flow); i++) {
    const StFinding *finding = &g_array_index(report->findings, StFinding, i);
    g_autofree char *step = g_strdup_printf("%u", finding->step);

    if (finding->ruling == rulings)
      st_table_row(&table, (const char *[]){step, st_rule_name(finding->rule), finding->message},
                   0);
  }
}

void
st_report_write_remarks(StReport *report)
{
  write_notes(report);
  if (!report->findings)
    return;

  guint rulings = count_findings(report->findings, TRUE);
  guint breaches = count_findings(report->findings, FALSE);

  if (rulings > 0) {
    st_report_begin_part(report, _("The umpire’s rulings"), LEAST_ROOM);
    write_findings(report, TRUE);
  }
  if (st_ruleset_is_free(report->document->rules))
    return;
  st_report_begin_part(report, _("The referee’s findings"), breaches > 0 ? LEAST_ROOM : 52);
  if (breaches > 0)
    write_findings(report, FALSE);
  else
    st_flow_text(&report->flow,
                 rulings > 0 ? _("Apart from rulings, every step follows the rules.")
                             : _("Every step follows the rules."),
                 &st_report_body_font);
}
