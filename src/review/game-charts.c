#include "review/game-charts.h"
#include "base/text.h"
#include "rules/sequence.h"
#include "rules/traits.h"

#include <glib/gi18n.h>

typedef double (*Reading)(const StSideTurn *figures);

gboolean
st_game_chart_runs_by_turns(StGameChart which)
{
  return which != ST_GAME_CHART_LOSSES && which != ST_GAME_CHART_FACES &&
         which != ST_GAME_CHART_TOTALS;
}

/* Lines start from the set-up. Bars tell what happened in a turn, so they start from the first. */
static guint
first_turn_of(StGameChart which)
{
  return which == ST_GAME_CHART_POINTS || which == ST_GAME_CHART_TIME ||
                 which == ST_GAME_CHART_OBJECTIVES
             ? 1
             : 0;
}

double
st_game_chart_cursor(const StStatistics *statistics, StGameChart which, guint step)
{
  guint index = st_statistics_find_turn(statistics, step);
  StStepRange steps = st_statistics_turn(statistics, index)->steps;
  double to_come = (steps.last - MIN(step, steps.last)) / (steps.last - steps.first + 1.0);

  return first_turn_of(which) > 0 ? fmax(index - to_come, 0) - 0.5 : fmax(index - to_come, 0);
}

guint
st_game_chart_step(const StStatistics *statistics, StGameChart which, guint category)
{
  guint index = MIN(category + first_turn_of(which), statistics->turns->len - 1);

  return st_statistics_turn(statistics, index)->steps.last;
}

char *
st_statistics_dup_side_name(const StStatistics *statistics, guint side)
{
  const StSide *named = statistics->sides->pdata[side];
  StId viewer = st_document_view(statistics->document);

  /* Translators: a side's name, beside figures that lack what the enemy has not seen. */
  return viewer && viewer != named->id ? g_strdup_printf(_("%s (as seen)"), st_node_name(named))
                                       : g_strdup(st_node_name(named));
}

static StChart *
turn_chart_new(const StStatistics *statistics, StGameChart which, StChartKind kind,
               const char *title, const char *value_title)
{
  StChart *chart = st_chart_new(kind, title);

  st_chart_set_axes(chart, _("Turn"), value_title);
  chart->most = 4; /* so that the scale has whole numbers */
  for (guint i = first_turn_of(which); i < statistics->turns->len; i++)
    st_chart_add_category(chart, "%d", st_statistics_turn(statistics, i)->number);
  return chart;
}

/* Takes `name`. */
static StSeries *
add_side_series(StChart *chart, const StStatistics *statistics, guint side, char *name,
                Reading read)
{
  StSeries *series = st_chart_add_series(chart, name);
  guint first = statistics->turns->len - chart->categories->len;

  g_free(name);
  series->colour = st_side_palette(statistics->sides->pdata[side]);
  series->stack = side;
  for (guint i = 0; i < chart->categories->len; i++)
    series->values[i] = read(&st_statistics_turn(statistics, first + i)->sides[side]);
  return series;
}

static StChart *
add_each_side(StChart *chart, const StStatistics *statistics, Reading read)
{
  for (guint side = 0; side < statistics->sides->len; side++)
    add_side_series(chart, statistics, side, st_statistics_dup_side_name(statistics, side), read);
  return chart;
}

static double
read_units(const StSideTurn *figures)
{
  return figures->strength.units;
}

static double
read_fresh(const StSideTurn *figures)
{
  return figures->strength.fresh;
}

static double
read_suppression(const StSideTurn *figures)
{
  return figures->strength.suppression;
}

static double
read_objectives(const StSideTurn *figures)
{
  return figures->objectives;
}

static double
read_orders(const StSideTurn *figures)
{
  return figures->orders;
}

static double
read_spent(const StSideTurn *figures)
{
  return figures->points - figures->kept;
}

static double
read_kept(const StSideTurn *figures)
{
  return figures->kept;
}

static gboolean
has_morale(const StStatistics *statistics)
{
  return st_fire_shakes(statistics->document->rules);
}

static StChart *
strength_chart_new(const StStatistics *statistics)
{
  StChart *chart = turn_chart_new(statistics, ST_GAME_CHART_STRENGTH, ST_CHART_LINES, _("Strength"),
                                  _("Units on the table"));

  for (guint side = 0; side < statistics->sides->len; side++) {
    const char *name = st_node_name(statistics->sides->pdata[side]);

    add_side_series(chart, statistics, side, st_statistics_dup_side_name(statistics, side),
                    read_units);
    if (has_morale(statistics))
      /* Translators: those of a side's units that are neither pinned nor routed. */
      add_side_series(chart, statistics, side, g_strdup_printf(_("%s, fresh"), name), read_fresh)
          ->secondary = TRUE;
  }
  return chart;
}

static StChart *
losses_chart_new(const StStatistics *statistics, guint step)
{
  StChart *chart = st_chart_new(ST_CHART_BARS, _("Losses by cause"));
  StCause causes[ST_N_CAUSES];

  st_chart_set_axes(chart, NULL, _("Units lost"));
  chart->sideways = TRUE;
  chart->most = 4;
  /* The rows and the scale are those of the whole game, so they keep still as the step changes. */
  for (StCause cause = 0; cause < ST_N_CAUSES; cause++) {
    guint most = 0;

    for (guint side = 0; side < statistics->sides->len; side++) {
      guint lost = st_statistics_losses(statistics, side, cause, G_MAXUINT);

      most = MAX(most, lost);
    }
    chart->most = fmax(chart->most, most);
    if (most > 0 || cause == ST_CAUSE_FIRE || cause == ST_CAUSE_MELEE) {
      causes[chart->categories->len] = cause;
      st_chart_add_category(chart, "%s", st_cause_name(cause));
    }
  }
  for (guint side = 0; side < statistics->sides->len; side++) {
    g_autofree char *name = st_statistics_dup_side_name(statistics, side);
    StSeries *series = st_chart_add_series(chart, name);

    for (guint i = 0; i < chart->categories->len; i++)
      series->values[i] = st_statistics_losses(statistics, side, causes[i], step);
  }
  return chart;
}

static gboolean
has_points(const StStatistics *statistics, guint side)
{
  for (guint i = 1; i < statistics->turns->len; i++)
    if (!isnan(st_statistics_turn(statistics, i)->sides[side].kept))
      return TRUE;
  return FALSE;
}

static StChart *
points_chart_new(const StStatistics *statistics)
{
  gboolean dice = st_sequence_of(statistics->document->rules)->currency == ST_PAYS_AP;
  g_autoptr(StChart) chart =
      turn_chart_new(statistics, ST_GAME_CHART_POINTS, ST_CHART_STACKED, _("Points spent and kept"),
                     dice ? _("AP from command dice") : _("Command points"));

  for (guint side = 0; side < statistics->sides->len; side++) {
    const char *name = st_node_name(statistics->sides->pdata[side]);

    if (!has_points(statistics, side))
      continue;
    /* Translators: a side's command points. */
    add_side_series(chart, statistics, side, g_strdup_printf(_("%s, spent"), name), read_spent);
    /* Translators: a side's command points. */
    add_side_series(chart, statistics, side, g_strdup_printf(_("%s, kept"), name), read_kept)
        ->secondary = TRUE;
  }
  if (chart->series->len > 0)
    return g_steal_pointer(&chart);
  return add_each_side(turn_chart_new(statistics, ST_GAME_CHART_POINTS, ST_CHART_BARS,
                                      _("Orders given"), _("Orders")),
                       statistics, read_orders);
}

static StChart *
time_chart_new(const StStatistics *statistics)
{
  g_autoptr(StChart) chart = turn_chart_new(statistics, ST_GAME_CHART_TIME, ST_CHART_BARS,
                                            _("Length of turns"), _("Minutes"));
  StSeries *series = st_chart_add_series(chart, NULL);
  gboolean timed = FALSE;

  chart->decimals = 1;
  chart->most = 1;
  series->colour = statistics->sides->len;
  for (guint i = 0; i < chart->categories->len; i++) {
    series->values[i] = st_statistics_turn(statistics, i + 1)->seconds / 60;
    timed |= !isnan(series->values[i]);
  }
  return timed ? g_steal_pointer(&chart) : NULL;
}

static StChart *
damage_chart_new(const StStatistics *statistics, guint side)
{
  const StLuck *luck = statistics->luck->pdata[side];

  if (luck->damage_tallies->len == 0)
    return NULL;

  StChart *chart = turn_chart_new(statistics, ST_GAME_CHART_DAMAGE, ST_CHART_LINES,
                                  _("Damage done"), _("Running total"));
  StSeries *actual = st_chart_add_series(chart, _("Actual"));
  StSeries *expected = st_chart_add_series(chart, _("Expected"));

  actual->colour = st_side_palette(statistics->sides->pdata[side]);
  expected->expected = TRUE;
  for (guint i = 0; i < chart->categories->len; i++) {
    StDamageTally damage_tally =
        st_luck_damage_at(luck, st_statistics_turn(statistics, i)->steps.last);

    actual->values[i] = damage_tally.actual;
    expected->values[i] = damage_tally.expected;
    expected->low[i] = damage_tally.low;
    expected->high[i] = damage_tally.high;
  }
  return chart;
}

/* Adds the counts of `n` rolls, beside what those chances would give. */
static StChart *
add_rolls(StChart *chart, guint palette, guint n, const guint *counts, const double *chances)
{
  StSeries *rolled = st_chart_add_series(chart, _("Rolled"));
  StSeries *expected = st_chart_add_series(chart, _("Expected"));

  chart->most = 4;
  rolled->colour = palette;
  expected->expected = TRUE;
  for (guint i = 0; i < chart->categories->len; i++) {
    rolled->values[i] = counts[i];
    expected->values[i] = n * chances[i];
    st_usual_counts(n, chances[i], &expected->low[i], &expected->high[i]);
  }
  return chart;
}

static StChart *
faces_chart_new(const StLuck *luck, guint palette, int faces, guint step)
{
  StDiceTally tally = st_luck_dice_at(luck, faces, step);
  g_autofree char *title = faces == ST_D6 && luck->sizes.n == 1
                               ? g_strdup(_("All dice"))
                               : g_strdup_printf(_("All D%d"), faces);
  StChart *chart = st_chart_new(ST_CHART_BARS, title);
  int width = st_face_group_width(faces);
  double chances[ST_MOST_FACE_GROUPS] = {0};

  st_chart_set_axes(chart, width > 1 ? _("Faces up to") : _("Face"), _("Times rolled"));
  for (int group = 0; group < st_face_groups(faces); group++) {
    st_chart_add_category(chart, "%d", MIN((group + 1) * width, faces));
    chances[group] = st_face_group_chance(faces, group);
  }
  return add_rolls(chart, palette, tally.n, tally.counts, chances);
}

static StChart *
totals_chart_new(const StLuck *luck, guint palette, guint step)
{
  StDiceTally tally = st_luck_dice_at(luck, ST_D6, step);
  double chances[2 * ST_D6 - 1];

  if (st_luck_dice_at(luck, ST_D6, G_MAXUINT).n_pairs == 0)
    return NULL;

  StChart *chart = st_chart_new(ST_CHART_BARS, _("Attack rolls on 2D6"));

  st_chart_set_axes(chart, _("Total"), _("Times rolled"));
  for (int total = 2; total <= 2 * ST_D6; total++) {
    st_chart_add_category(chart, "%d", total);
    chances[total - 2] = (ST_D6 - ABS(total - 7)) / 36.0;
  }
  return add_rolls(chart, palette, tally.n_pairs, tally.totals + 2, chances);
}

static StChart *
track_chart_new(const StStatistics *statistics, guint track)
{
  g_autofree char *title = st_text_dup_capitalised(statistics->tracks->pdata[track]);
  StChart *chart = add_each_side(turn_chart_new(statistics, ST_GAME_CHART_TRACKS, ST_CHART_LINES,
                                                title, _("Total on all units")),
                                 statistics, read_units);

  for (guint side = 0; side < statistics->sides->len; side++)
    for (guint i = 0; i < statistics->turns->len; i++)
      st_chart_series(chart, side)->values[i] =
          st_statistics_track(statistics, st_statistics_turn(statistics, i), side, track);
  return chart;
}

static double
read_score(const StSideTurn *figures)
{
  return MAX(figures->score, 0);
}

/* A score that is stated only at the end makes no line. */
static StChart *
score_chart_new(const StStatistics *statistics)
{
  for (guint i = 0; i + 1 < statistics->turns->len; i++)
    for (guint side = 0; side < statistics->sides->len; side++)
      if (st_statistics_turn(statistics, i)->sides[side].score != ST_UNSET)
        return add_each_side(turn_chart_new(statistics, ST_GAME_CHART_SCORE, ST_CHART_LINES,
                                            _("Score"), _("At the end of the turn")),
                             statistics, read_score);
  return NULL;
}

guint
st_game_chart_count(const StStatistics *statistics, StGameChart which, guint side)
{
  if (which == ST_GAME_CHART_FACES)
    return ((const StLuck *)statistics->luck->pdata[side])->sizes.n;
  return which == ST_GAME_CHART_TRACKS ? statistics->tracks->len : 1;
}

StChart *
st_game_chart_new(const StStatistics *statistics, StGameChart which, guint nth, guint side,
                  guint step)
{
  if (statistics->sides->len == 0 || first_turn_of(which) >= statistics->turns->len)
    return NULL;

  const StLuck *luck = statistics->luck->pdata[side];

  switch (which) {
  case ST_GAME_CHART_TRACKS:
    return track_chart_new(statistics, nth);
  case ST_GAME_CHART_SCORE:
    return score_chart_new(statistics);
  case ST_GAME_CHART_FACES:
    return faces_chart_new(luck, st_side_palette(statistics->sides->pdata[side]),
                           luck->sizes.items[nth], step);
  case ST_GAME_CHART_STRENGTH:
    return strength_chart_new(statistics);
  case ST_GAME_CHART_SUPPRESSION:
    if (!has_morale(statistics))
      return NULL;
    return add_each_side(turn_chart_new(statistics, which, ST_CHART_LINES, _("Suppression"),
                                        _("Points on all units")),
                         statistics, read_suppression);
  case ST_GAME_CHART_LOSSES:
    return losses_chart_new(statistics, step);
  case ST_GAME_CHART_POINTS:
    return points_chart_new(statistics);
  case ST_GAME_CHART_OBJECTIVES:
    if (!st_node_child(statistics->document->scenario, &st_objective_element))
      return NULL;
    return add_each_side(turn_chart_new(statistics, which, ST_CHART_BARS, _("Objectives held"),
                                        _("At the end of the turn")),
                         statistics, read_objectives);
  case ST_GAME_CHART_TIME:
    return time_chart_new(statistics);
  case ST_GAME_CHART_DAMAGE:
    return damage_chart_new(statistics, side);
  default:
    return totals_chart_new(luck, st_side_palette(statistics->sides->pdata[side]), step);
  }
}
