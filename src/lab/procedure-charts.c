#include "lab/procedure-charts.h"

#include "base/arrays.h"
#include "base/sorting.h"
#include "base/text.h"
#include "lab/chart-facts.h"
#include "measure/procedure-odds.h"
#include "procedures/wording.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

enum {
  MOST_ROWS = 12,
  MOST_TRIED = 40, /* pairs of an outcome and a fact, to find one worth showing */
  MOST_UPRIGHT_WORDS = 4
};

#define NEGLIGIBLE 0.005

typedef struct {
  StChartSetting asked;
  GCancellable *cancellable;
  GPtrArray *odds; /* for each value of the charted fact; NULL where the rules cannot show it */
} Series;

static void
free_odds(gpointer odds)
{
  if (odds)
    st_procedure_odds_free(odds);
}

static void
series_clear(Series *series)
{
  st_chart_setting_clear(&series->asked);
  g_clear_pointer(&series->odds, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Series, series_clear)

static StProcedureOdds *
odds_at(Series *series, const char *show, const StChartFact *by, guint i)
{
  const StSetting *setting = st_chart_setting_with(
      &series->asked, by ? by->id : NULL, by ? g_array_index(by->values, StOffer, i).text : NULL);

  return g_cancellable_is_cancelled(series->cancellable)
             ? NULL
             : st_procedure_odds_new(setting, series->asked.routine, show, NULL);
}

static guint
count_points(const StChartFact *by)
{
  return by ? by->values->len : 1;
}

static void
work_out(Series *series, const char *show, const StChartFact *by)
{
  series->odds = g_ptr_array_new_with_free_func(free_odds);
  for (guint i = 0; i < count_points(by); i++)
    g_ptr_array_add(series->odds, odds_at(series, show, by, i));
}

/* The last comes first, since it is nearest to the outcome. */
static void
add_line_shows(GArray *shows, const StRoutine *routine)
{
  for (guint i = routine->lines->len; i-- > 0;) {
    const StStatement *line = g_array_index(routine->lines, StLine, i).statement;
    const StVariable *variable = line->id ? st_routine_find_variable(routine, line->id) : NULL;
    g_autofree char *label =
        g_strdup_printf(line->needs ? _("Successes in “%s”") : _("“%s”"), st_rule_part_name(line));

    if (variable && variable->type <= ST_TYPE_LENGTH)
      st_offers_add(shows, line->id, label);
  }
}

typedef enum {
  OF_HIS_OWN,
  OF_FIGURES,
  OF_TARGET_STATUS,
  OF_OTHER_STATE,
  OF_LEAST_INTEREST
} Rank;

static Rank
rank_of(const StSetting *setting, const StEffect *effect)
{
  if (effect->statement || (effect->fact && effect->fact->about))
    return OF_HIS_OWN;
  if (!effect->fact)
    return OF_LEAST_INTEREST;
  if (effect->fact->kind == ST_FACT_FIGURES)
    return st_setting_number(setting, ST_FACT_COUNTS_FIGURES, effect->who) != 0 ? OF_FIGURES
                                                                                : OF_LEAST_INTEREST;
  return effect->fact->kind == ST_FACT_STATUS && effect->who == ST_WHO_TARGET ? OF_TARGET_STATUS
                                                                              : OF_OTHER_STATE;
}

static GArray *
dup_shows(const StSetting *setting, const StRoutine *routine)
{
  GArray *shows = st_offers_new();

  for (Rank rank = 0; rank <= OF_LEAST_INTEREST; rank++) {
    for (ST_ITEMS(const StEffect, effect, routine->effects)) {
      g_autofree char *label = st_effect_dup_label(effect);

      if (rank_of(setting, effect) == rank)
        st_offers_add(shows, st_effect_id(effect), label);
    }
  }
  add_line_shows(shows, routine);
  return shows;
}

/* Whether chance plays a part, and the fact changes it. A few of its values are tried. */
static gboolean
is_telling(Series *series, const char *show, const StChartFact *by)
{
  guint n = count_points(by), step = by && by->type == ST_TYPE_WORD ? 1 : MAX(n / 2, 1);
  gboolean differs = by == NULL, is_chancy = FALSE;
  double first = NAN;

  for (guint i = 0; i < n + step - 1 && !(differs && is_chancy); i += step) {
    g_autoptr(StProcedureOdds) odds = odds_at(series, show, by, MIN(i, n - 1));

    if (!odds || odds->unmet)
      continue;
    is_chancy |= odds->outcomes->len > 1;
    first = isnan(first) ? st_procedure_odds_mean(odds) : first;
    differs |= fabs(st_procedure_odds_mean(odds) - first) > ST_HAIR;
  }
  return differs && is_chancy;
}

static void
choose(StProcedureCharts *charts, Series *series, const StChartQuestion *question)
{
  int show = st_offers_find(charts->shows, question->show), by = -1, tried = 0;

  for (guint i = 0; i < charts->facts->len; i++)
    by = g_array_index(charts->facts, StChartFact, i).id == question->by ? (int)i : by;
  charts->show = (guint)MAX(show, 0);
  charts->by = (guint)MAX(by, 0);
  for (guint i = charts->show; i < (show < 0 ? charts->shows->len : charts->show + 1); i++) {
    const char *shown = g_array_index(charts->shows, StOffer, i).text;

    for (guint j = charts->by; j < (by < 0 ? MAX(charts->facts->len, 1) : charts->by + 1); j++) {
      if ((show >= 0 && by >= 0) || tried++ >= MOST_TRIED)
        return;
      if (is_telling(series, shown,
                     charts->facts->len > 0 ? &g_array_index(charts->facts, StChartFact, j)
                                            : NULL)) {
        charts->show = i;
        charts->by = j;
        return;
      }
    }
  }
}

static StChart *
chart_new(StChartKind kind, const char *title, const StChartFact *by)
{
  StChart *chart = st_chart_new(kind, title);

  st_chart_set_axes(chart, by ? by->label : NULL, NULL);
  for (guint i = 0; i < count_points(by); i++)
    st_chart_add_category(chart, "%s", by ? g_array_index(by->values, StOffer, i).label : "");
  return chart;
}

/* NAN where the order would be refused. */
static double
chance_between(const StProcedureOdds *odds, double least, double most)
{
  double chance = 0;

  if (!odds || odds->unmet)
    return NAN;
  for (ST_ITEMS(const StProcedureOutcome, outcome, odds->outcomes))
    chance += outcome->value >= least && outcome->value <= most ? outcome->chance : 0;
  return chance;
}

static double
in_shown_units(StFactType type, double value)
{
  return type == ST_TYPE_LENGTH ? value / ST_USUAL_METRES_PER_CM : value;
}

/* With `least` NAN it is the average. */
static double
trend_at(const Series *series, guint i, double least)
{
  const StProcedureOdds *odds = series->odds->pdata[i];

  if (!isnan(least) || !odds || odds->unmet)
    return chance_between(odds, least, INFINITY);
  return in_shown_units(odds->type, st_procedure_odds_mean(odds));
}

static void
add_trend(StChart *chart, const Series both[2], const char *name, double least)
{
  guint colour =
      chart->series->len > 0 ? st_chart_series(chart, chart->series->len - 1)->colour + 1 : 0;
  gboolean differs = FALSE, happens = isnan(least) || least <= ST_PINNED;

  for (guint i = 0; i < chart->categories->len; i++) {
    differs |=
        both[1].odds && fabs(trend_at(&both[0], i, least) - trend_at(&both[1], i, least)) > ST_HAIR;
    happens |= differs || trend_at(&both[0], i, least) > 0;
  }
  for (guint side = 0; happens && side <= (guint)differs; side++) {
    g_autofree char *other = g_strdup_printf(_("%s, other rules"), name);
    StSeries *series = st_chart_add_series(chart, side == 0 ? name : other);

    series->colour = colour;
    series->secondary = side == 1;
    for (guint i = 0; i < chart->categories->len; i++)
      series->values[i] = trend_at(&both[side], i, least);
  }
}

static StChart *
trend_new(const Series both[2], StFactType type, const char *title, const StChartFact *by)
{
  gboolean is_scale =
      by && (by->type == ST_TYPE_NUMBER || by->type == ST_TYPE_LENGTH) && by->values->len > 2;
  StChart *chart = chart_new(is_scale ? ST_CHART_LINES : ST_CHART_BARS, title, by);

  chart->sideways = !is_scale && count_points(by) > MOST_UPRIGHT_WORDS;
  chart->percent = type == ST_TYPE_STATUS || type == ST_TYPE_TRUTH;
  chart->decimals = chart->percent ? 1 : 2;
  if (type == ST_TYPE_STATUS) {
    add_trend(chart, both, _("Pinned or worse"), ST_PINNED);
    add_trend(chart, both, _("Routed or worse"), ST_ROUTED);
    add_trend(chart, both, _("Eliminated"), ST_ELIMINATED);
  } else {
    add_trend(chart, both, chart->percent ? _("Chance") : _("Average"), chart->percent ? 1 : NAN);
  }
  return chart;
}

/* Of double, rising. Values at either end that hardly ever come about are left out. */
static GArray *
dup_outcome_values(const Series *series)
{
  GArray *values = g_array_new(FALSE, FALSE, sizeof(double));

  for (ST_POINTERS(const StProcedureOdds, odds, series->odds)) {
    double below = 0;

    for (guint i = 0; odds && !odds->unmet && i < odds->outcomes->len; i++) {
      const StProcedureOutcome *outcome = &g_array_index(odds->outcomes, StProcedureOutcome, i);

      if (odds->outcomes->len <= MOST_ROWS ||
          (below + outcome->chance > NEGLIGIBLE && below < 1 - NEGLIGIBLE))
        g_array_append_val(values, outcome->value);
      below += outcome->chance;
    }
  }
  g_array_sort(values, st_compare_doubles);

  guint n = 0;

  for (ST_ITEMS(const double, value, values))
    if (n == 0 || *value != g_array_index(values, double, n - 1))
      g_array_index(values, double, n++) = *value;
  return g_array_set_size(values, n);
}

static char *
dup_row_name(const Series *series, StFactType type, double least, double most, gboolean is_last)
{
  gboolean more_beyond = FALSE;

  if (type == ST_TYPE_STATUS || type == ST_TYPE_TRUTH)
    return g_strdup(type == ST_TYPE_TRUTH
                        ? st_choice_name(&st_switch_type, least != 0)
                        : st_choice_name(&st_status_type, CLAMP((int)least, 0, ST_ELIMINATED)));
  for (ST_POINTERS(const StProcedureOdds, odds, series->odds))
    more_beyond |= is_last && chance_between(odds, most + ST_HAIR, INFINITY) > 0;
  return more_beyond ? g_strdup_printf("%.4g+", in_shown_units(type, least))
         : least < most
             ? g_strdup_printf("%.4g–%.4g", in_shown_units(type, least), in_shown_units(type, most))
             : g_strdup_printf("%.4g", in_shown_units(type, least));
}

/* Many long names go down the side, and the outcomes across. Takes the chart. */
static StChart *
turned(StChart *chart)
{
  g_autoptr(StChart) upright = chart;
  StChart *other = st_chart_new(ST_CHART_HEAT, upright->title);

  for (ST_POINTERS(const StSeries, row, upright->series))
    st_chart_add_category(other, "%s", row->name);
  for (guint i = 0; i < upright->categories->len; i++) {
    StSeries *row =
        st_chart_add_series(other, upright->category_title ? upright->categories->pdata[i] : NULL);

    for (guint j = 0; j < upright->series->len; j++)
      row->values[j] = st_chart_series(upright, j)->values[i];
  }
  return other;
}

/* Each column adds up to 1: the first and last rows take all that lies beyond them. */
static StChart *
spread_new(const Series *series, StFactType type, const StChartFact *by)
{
  StChart *chart = chart_new(ST_CHART_HEAT, _("The chance of each outcome"), by);
  g_autoptr(GArray) values = dup_outcome_values(series);
  guint each = (values->len + MOST_ROWS - 1) / MOST_ROWS;

  for (guint first = 0; first < values->len; first += each) {
    gboolean is_last = first + each >= values->len;
    double least = g_array_index(values, double, first);
    g_autofree char *name =
        dup_row_name(series, type, least,
                     g_array_index(values, double, MIN(first + each, values->len) - 1), is_last);
    StSeries *row = st_chart_add_series(chart, name);

    for (guint i = 0; i < series->odds->len; i++)
      row->values[i] = chance_between(
          series->odds->pdata[i], first > 0 ? least : -INFINITY,
          is_last ? INFINITY : g_array_index(values, double, first + each) - ST_HAIR);
  }
  chart = !by || (by->type == ST_TYPE_WORD && count_points(by) > MOST_UPRIGHT_WORDS) ? turned(chart)
                                                                                     : chart;
  chart->kind = by ? ST_CHART_HEAT : ST_CHART_BARS;
  chart->percent = TRUE;
  chart->most = by ? 1 : 0;
  return chart;
}

static void
add_notes(GString *notes, const Series *series)
{
  g_auto(StWording) wording = {.rules = series->asked.setting.rules};
  const StStatement *unmet = NULL;
  guint trials = 0;

  for (ST_POINTERS(const StProcedureOdds, odds, series->odds)) {
    unmet = unmet || !odds ? unmet : odds->unmet;
    trials =
        odds && odds->trials > 0 && (trials == 0 || odds->trials < trials) ? odds->trials : trials;
  }
  if (trials > 0)
    st_story_add(
        notes,
        _("This is too large to solve exactly. These are estimates from %u seeded trials or more."),
        trials);
  if (unmet && st_word_line(&wording, unmet))
    st_story_add(notes, _("A gap is an order that would be refused. %s"),
                 st_word_line(&wording, unmet));
}

static const StRoutine *
routine_of(const StRuleset *rules, StId id)
{
  const StProgram *program = rules ? st_ruleset_program(rules) : NULL;

  if (!program || st_problems_count(program->problems, ST_ERROR) > 0)
    return NULL;
  for (ST_POINTERS(const StRoutine, routine, program->routines))
    if (routine->source->id == id)
      return routine;
  return st_program_routine(program, id);
}

StProcedureCharts *
st_procedure_charts_new(const StRuleset *rules, const StRuleset *other,
                        const StChartQuestion *question, GCancellable *cancellable)
{
  const StRoutine *routine = routine_of(rules, question->procedure),
                  *rival = routine_of(other, question->procedure);
  g_auto(Series) own = {.cancellable = cancellable}, others = {.cancellable = cancellable};

  if (!routine)
    return NULL;
  st_chart_setting_init(&own.asked, rules, routine, question->given);

  StProcedureCharts *charts = g_new(StProcedureCharts, 1);

  *charts =
      (StProcedureCharts){dup_shows(&own.asked.setting, routine),
                          st_chart_setting_dup_facts(&own.asked), .notes = g_string_new(NULL)};
  if (charts->shows->len == 0)
    return charts;
  choose(charts, &own, question);

  const StOffer *show = &g_array_index(charts->shows, StOffer, charts->show);
  const StChartFact *by =
      charts->facts->len > 0 ? &g_array_index(charts->facts, StChartFact, charts->by) : NULL;

  work_out(&own, show->text, by);
  if (rival && (g_str_has_prefix(show->text, "target.") || g_str_has_prefix(show->text, "unit.") ||
                !st_routine_is_standard(rival))) {
    st_chart_setting_init(&others.asked, other, rival, question->given);
    work_out(&others, show->text, by);
  }

  const StProcedureOdds *first = own.odds->len > 0 ? own.odds->pdata[0] : NULL;

  if (!first)
    return charts;
  charts->trend = by ? trend_new((Series[]){own, others}, first->type, show->label, by) : NULL;
  charts->spread = spread_new(&own, first->type, by);
  if (!by && first->type == ST_TYPE_NUMBER)
    st_story_add(charts->notes, _("The average is %.2f."), st_procedure_odds_mean(first));
  add_notes(charts->notes, &own);
  return charts;
}

void
st_procedure_charts_free(StProcedureCharts *charts)
{
  g_array_unref(charts->shows);
  g_array_unref(charts->facts);
  g_clear_pointer(&charts->trend, st_chart_free);
  g_clear_pointer(&charts->spread, st_chart_free);
  g_string_free(charts->notes, TRUE);
  g_free(charts);
}
