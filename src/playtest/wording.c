#include "playtest/wording.h"

#include "base/text.h"
#include "model/setup.h"
#include "playtest/evenness.h"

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

char *
st_share_dup_text(double share)
{
  return st_measure_dup_text(ST_MEASURE_WINS, share);
}

char *
st_side_results_dup_name(const StPlaytest *playtest, guint side)
{
  const StSideResults *results = &playtest->sides[side];

  return playtest->by_people ? g_strdup(st_node_name(results->side))
                             : g_strdup_printf(_("%s (%s)"), st_node_name(results->side),
                                               st_temper_name(results->temper));
}

const char *
st_factor_id(StFactor factor)
{
  return factor == ST_FACTOR_SETUP ? "set-up" : "temper";
}

const char *
st_factor_name(StFactor factor)
{
  return factor == ST_FACTOR_SETUP ? _("Wins, over set-ups") : _("Wins, over tempers");
}

char *
st_spread_dup_text(const StSpread *spread)
{
  g_autofree char *low = st_share_dup_text(spread->low), *high = st_share_dup_text(spread->high);

  /* Translators: the least and the greatest of some percentages. */
  return spread->clear ? g_strdup_printf(_("from %s to %s"), low, high)
                       : g_strdup(_("no clear change"));
}

char *
st_playtest_dup_wins_text(const StPlaytest *playtest)
{
  GString *list = g_string_new(NULL);

  for (guint i = 0; i < playtest->n_sides; i++) {
    g_autofree char *share = st_share_dup_text(st_playtest_wins(playtest, i));
    g_autofree char *item = g_strjoin(" ", st_node_name(playtest->sides[i].side), share, NULL);

    st_list_add(list, item);
  }
  return g_string_free(list, FALSE);
}

char *
st_playtest_dup_wins_and_intervals(const StPlaytest *playtest)
{
  g_autoptr(GString) list = g_string_new(NULL);
  g_autofree char *draws = st_share_dup_text((double)playtest->draws / playtest->games);

  for (int i = 0; i < (int)playtest->n_sides; i++) {
    g_autofree char *share = st_figure_dup_text(st_playtest_figure(playtest, ST_MEASURE_WINS, i));
    g_autofree char *item = g_strjoin(" ", st_node_name(playtest->sides[i].side), share, NULL);

    st_list_add(list, item);
  }
  return g_strdup_printf(_("Wins: %s. Draws: %s."), list->str, draws);
}

const char *
st_playtest_scope(const StPlaytest *playtest)
{
  return st_scenario_next_to_set_up(playtest->scenario)
             ? _("Each game is set up afresh. The intervals hold only for these tempers.")
             : _("The intervals allow only for the dice, with this set-up and these tempers.");
}

const char *
st_comparison_sameness(const StComparison *comparison)
{
  return comparison->of_rules
             ? _("There is no difference to be seen between these rules in these games.")
             : _("There is no difference to be seen in these games.");
}

char *
st_balance_dup_verdict(const StBalance *balance)
{
  const StPlaytest *before = balance->before;
  GString *text = g_string_new(NULL);

  if (balance->even)
    st_story_add(
        text, "%s",
        before->draws > before->games / 2
            ? _("Most games are drawn, so there is no lead to even out. Give the sides more "
                "turns, or more to fight for.")
            : _("The sides are within 5 points of each other already."));
  else if (st_playtest_gap(before) <= ST_EVEN_GAP)
    st_story_add(
        text, "%s",
        _("The sides are close, but these games do not show that they are within 5 points."));
  if (balance->proposals->len > 0)
    st_story_add(text,
                 _("The smallest changes that bring the sides within 5 points (%u tried), "
                   "each confirmed in fresh games:"),
                 balance->n_tried);
  else if (balance->nearest && st_playtest_gap(balance->nearest->playtest) <= 2 * ST_EVEN_GAP)
    st_story_add(text,
                 _("No change was confirmed to bring the sides within 5 points (%u tried), "
                   "but one came close. More games or another seed may find one."),
                 balance->n_tried);
  else if (!balance->even)
    st_story_add(text,
                 st_playtest_gap(before) <= 2 * ST_EVEN_GAP
                     ? _("No small change brought them closer (%u tried).")
                     : _("No small change brought the sides within 5 points (%u tried). The "
                         "scenario needs a larger one: other forces, ground or goals."),
                 balance->n_tried);
  return g_string_free(text, FALSE);
}
