#include "playtest/dependence.h"

#include "base/text.h"
#include "playtest/free-setup.h"
#include "playtest/wording.h"

#include <glib/gi18n.h>

#define SHARE_FOR_SETUPS 0.65
#define SHARE_TO_CONFIRM 0.3 /* of a side's games for set-ups */

enum {
  USUAL_GAMES_A_SETUP = 25,
  FEWEST_SETUPS = 3,
  MOST_SETUPS = 40
};

typedef struct {
  StPlaytest *playtest;
  const StPlaytestSettings *settings;
  StGameCount *count;
  guint n_batches;
} Study;

/* `tempers` may be NULL for those that were asked for. */
static StPlaytest *
play(Study *study, const StScenario *scenario, const StTemper *tempers, double games,
     GError **error)
{
  StPlaytestSettings settings = st_batch_further(study->settings, ++study->n_batches, (guint)games);

  if (tempers)
    settings.tempers = (StTempers){tempers, study->playtest->n_sides};
  study->playtest->extra_games += settings.games;
  return st_batch_play_one((StSubject){scenario, study->playtest->rules}, &settings, study->count,
                           error);
}

/* `wins` has a sample for each side of each trial. */
static void
add_trial(GArray *wins, const StPlaytest *trial)
{
  for (guint i = 0; i < trial->n_sides; i++)
    g_array_append_vals(wins, &(StSample){.n = trial->games, .mean = st_playtest_wins(trial, i)},
                        1);
}

static void
widen(StSpread *spread, double share)
{
  spread->low = spread->measured ? MIN(spread->low, share) : share;
  spread->high = spread->measured ? MAX(spread->high, share) : share;
  spread->measured = TRUE;
}

/* The playtest itself counts as one more trial. The best and worst of many small ones owe much to
 * the dice, so they are drawn in towards their mean. */
static void
add_spreads(StPlaytest *playtest, StFactor factor, GArray *wins)
{
  guint n = wins->len / MAX(playtest->n_sides, 1);
  g_autofree StSample *samples = g_new(StSample, n + 1);

  add_trial(wins, playtest);
  for (guint side = 0; side < playtest->n_sides; side++) {
    StSpread *spread = &playtest->sides[side].spreads[factor];

    for (guint i = 0; i <= n; i++)
      samples[i] = g_array_index(wins, StSample, i * playtest->n_sides + side);

    /* The designer's set-up is not one of the computer's kind, but his tempers are of theirs. */
    StScatter scatter =
        st_estimate_scatter(samples, factor == ST_FACTOR_SETUP && n > 1 ? n : n + 1);

    spread->clear |= st_estimate_scatter(samples, n + 1).clear;
    widen(spread, samples[n].mean);
    for (guint i = 0; i < n; i++)
      widen(spread, scatter.mean + scatter.real * (samples[i].mean - scatter.mean));
  }
}

/* All bold, each side alone careful, then all careful. FALSE if they are those of the playtest. */
static gboolean
mix_tempers(const StPlaytest *playtest, guint mix, StTemper *tempers)
{
  gboolean differ = FALSE;

  for (guint i = 0; i < playtest->n_sides; i++) {
    tempers[i] = mix == i + 1 || mix > playtest->n_sides ? ST_TEMPER_CAREFUL : ST_TEMPER_BOLD;
    differ |= tempers[i] != playtest->sides[i].temper;
  }
  return differ;
}

static gboolean
try_tempers(Study *study, double games, GError **error)
{
  StPlaytest *playtest = study->playtest;
  g_autofree StTemper *tempers = g_new(StTemper, playtest->n_sides);
  g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(StSample));
  guint n_mixes = playtest->n_sides + 2, n_new = 0;

  for (guint mix = 0; mix < n_mixes; mix++)
    n_new += (guint)mix_tempers(playtest, mix, tempers);
  for (guint mix = 0; mix < n_mixes; mix++) {
    if (!mix_tempers(playtest, mix, tempers))
      continue;

    g_autoptr(StPlaytest) trial = play(study, playtest->scenario, tempers, games / n_new, error);

    if (!trial)
      return FALSE;
    add_trial(wins, trial);
  }
  add_spreads(playtest, ST_FACTOR_TEMPER, wins);
  return TRUE;
}

static void
tell_of_strongest(StPlaytest *playtest, guint side, const StPlaytest *trial, guint n, guint64 seed)
{
  const StFigure *wins = st_playtest_figure(trial, ST_MEASURE_WINS, (int)side);
  g_autofree char *share = st_figure_dup_text(wins);
  g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, seed);
  GString *text = g_string_new(NULL);

  st_story_add(
      text, _("The strongest of %u set-ups that the computer tried for %s wins %s in fresh games."),
      n, st_node_name(playtest->sides[side].side), share);
  if (st_estimate_difference(st_playtest_figure(playtest, ST_MEASURE_WINS, (int)side)->estimate,
                             wins->estimate)
          .low <= 0)
    st_story_add(text, "%s", _("That is not clearly more than in the main games."));
  st_playtest_add_finding(
      playtest, (StPlaytestFinding){"strongest-set-up", (int)side, g_intern_string(number),
                                    wins->estimate.mean, g_string_free(text, FALSE)});
}

/* The winner of the trials was lucky as well as good, so it is played again. */
static gboolean
confirm(Study *study, guint side, guint n, guint64 seed, double games, GError **error)
{
  StPlaytest *playtest = study->playtest;
  g_autoptr(StPlaytest) trial = play(study, playtest->sides[side].strongest, NULL, games, error);

  if (!trial)
    return FALSE;
  tell_of_strongest(playtest, side, trial, n, seed);
  for (guint i = 0; i < playtest->n_sides; i++)
    widen(&playtest->sides[i].spreads[ST_FACTOR_SETUP], st_playtest_wins(trial, i));
  return TRUE;
}

/* The other sides stay as the file has them. */
static gboolean
try_setups(Study *study, guint side, double games, GError **error)
{
  StPlaytest *playtest = study->playtest;
  StSideResults *results = &playtest->sides[side];
  double to_try = games * (1 - SHARE_TO_CONFIRM), most = -INFINITY;
  guint wanted = (guint)CLAMP(to_try / USUAL_GAMES_A_SETUP, FEWEST_SETUPS, MOST_SETUPS), n = 0;
  g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(StSample));
  guint64 best = 0;

  for (guint i = 0; i < wanted; i++) {
    guint64 seed = st_playtest_game_seed(playtest->seed, i);
    g_autoptr(StNode) copy = st_node_copy(playtest->scenario);

    /* A zone that the designer has filled by hand may have no room for the computer. */
    if (!st_scenario_set_up_afresh((StScenario *)copy, playtest->rules, results->side->id, seed,
                                   NULL))
      continue;

    g_autoptr(StPlaytest) trial = play(study, (StScenario *)copy, NULL, to_try / wanted, error);

    if (!trial)
      return FALSE;
    add_trial(wins, trial);
    n++;
    if (st_playtest_wins(trial, side) > most) {
      most = st_playtest_wins(trial, side);
      best = seed;
      st_node_free(results->strongest);
      results->strongest = (StScenario *)g_steal_pointer(&copy);
    }
  }
  if (n == 0)
    return TRUE;
  add_spreads(playtest, ST_FACTOR_SETUP, wins);
  return confirm(study, side, n, best, games * SHARE_TO_CONFIRM, error);
}

static void
tell_of_factor(StPlaytest *playtest, StFactor factor)
{
  const StSideResults *widest = playtest->sides;

  for (const StSideResults *each = widest; each < playtest->sides + playtest->n_sides; each++)
    if (each->spreads[factor].clear > widest->spreads[factor].clear)
      widest = each;

  const StSpread *spread = &widest->spreads[factor];
  g_autofree char *low = st_share_dup_text(spread->low), *high = st_share_dup_text(spread->high);
  const char *name = st_node_name(widest->side);
  char *text;

  if (!spread->measured)
    text = g_strdup(_("The players have no choice of set-up."));
  else if (!spread->clear)
    text = g_strdup(factor == ST_FACTOR_SETUP
                        ? _("Other set-ups moved the wins by no more than the dice could.")
                        : _("Other tempers moved the wins by no more than the dice could."));
  else if (factor == ST_FACTOR_SETUP)
    text =
        g_strdup_printf(_("The set-up moves the wins for %s between %s and %s."), name, low, high);
  else
    text = g_strdup_printf(_("Bold or careful play moves the wins for %s between %s and %s."), name,
                           low, high);
  st_playtest_add_finding(playtest,
                          (StPlaytestFinding){st_factor_id(factor), (int)(widest - playtest->sides),
                                              NULL, spread->high - spread->low, text});
}

static int
rank_of(const StPlaytestFinding *finding)
{
  return g_str_equal(finding->kind, st_factor_id(ST_FACTOR_SETUP)) ||
                 g_str_equal(finding->kind, st_factor_id(ST_FACTOR_TEMPER))
             ? 0
             : 2 - g_str_equal(finding->kind, "strongest-set-up");
}

static int
compare_findings(gconstpointer a, gconstpointer b)
{
  return rank_of(a) - rank_of(b);
}

gboolean
st_dependence_measure(StPlaytest *playtest, const StPlaytestSettings *settings, StGameCount *count,
                      GError **error)
{
  Study study = {playtest, settings, count, 0};
  double games = settings->extra_games;
  guint n_free = 0;

  if (settings->extra_games == 0)
    return TRUE;
  for (guint i = 0; i < playtest->n_sides; i++)
    n_free += (guint)st_side_is_free_to_set_up(playtest->sides[i].side);
  for (guint i = 0; i < playtest->n_sides; i++)
    if (st_side_is_free_to_set_up(playtest->sides[i].side) &&
        !try_setups(&study, i, games * SHARE_FOR_SETUPS / n_free, error))
      return FALSE;
  if (!try_tempers(&study, n_free > 0 ? games * (1 - SHARE_FOR_SETUPS) : games, error))
    return FALSE;
  if (n_free == 0 || playtest->sides[0].spreads[ST_FACTOR_SETUP].measured)
    tell_of_factor(playtest, ST_FACTOR_SETUP);
  tell_of_factor(playtest, ST_FACTOR_TEMPER);
  g_array_sort(playtest->findings, compare_findings);
  return TRUE;
}
