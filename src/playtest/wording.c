#include "playtest/wording.h"

#include <glib/gi18n.h>

static char *
dup_number(StMeasure measure, double value, gboolean sign)
{
  gboolean share = st_measure_is_share(measure);
  /* Adding 0 turns −0 into 0. */
  double shown = (share ? round(value * 1000) / 10 : round(value * 100) / 100) + 0.0;

  return g_strdup_printf("%s%.*f",
                         shown < 0           ? "−"
                         : sign && shown > 0 ? "+"
                                             : "",
                         share ? 1 : 2, fabs(shown));
}

char *
st_measure_dup_text(StMeasure measure, double value)
{
  g_autofree char *number = dup_number(measure, value, FALSE);

  /* Translators: a percentage. */
  return st_measure_is_share(measure) ? g_strdup_printf(_("%s%%"), number) : g_strdup(number);
}

static char *
dup_with_interval(const char *mean, StMeasure measure, StEstimate estimate, gboolean sign)
{
  g_autofree char *low = dup_number(measure, estimate.low, sign);
  g_autofree char *high = dup_number(measure, estimate.high, sign);

  /* Translators: a mean, and the ends of its interval. */
  return isnan(estimate.low) ? g_strdup(mean)
                             : g_strdup_printf(_("%s (%s to %s)"), mean, low, high);
}

char *
st_figure_dup_text(const StFigure *figure)
{
  g_autofree char *mean = st_measure_dup_text(figure->measure, figure->estimate.mean);

  return dup_with_interval(mean, figure->measure, figure->estimate, FALSE);
}

char *
st_change_dup_text(const StChange *change)
{
  g_autofree char *mean = dup_number(change->measure, change->change.mean, TRUE);

  return dup_with_interval(mean, change->measure, change->change, TRUE);
}

char *
st_notable_game_dup_text(const StPlaytest *playtest, const StNotableGame *game)
{
  if (game->winner < 0)
    return g_strdup_printf(_("A draw in turn %d"), game->turns);
  if (game->outright)
    return g_strdup_printf(_("An outright win for %s in turn %d"),
                           st_node_name(playtest->sides[game->winner].side), game->turns);
  return g_strdup_printf(ngettext("A win for %s by %d point in turn %d",
                                  "A win for %s by %d points in turn %d", (gulong)game->margin),
                         st_node_name(playtest->sides[game->winner].side), game->margin,
                         game->turns);
}
