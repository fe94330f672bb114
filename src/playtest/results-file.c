#include "playtest/results-file.h"

#include "base/arrays.h"
#include "base/text.h"
#include "playtest/wording.h"

#include <glib/gi18n.h>

#define WHOLE "Playtest"
#define LARGEST 1e15

/* Writing and reading go through the same keys in the same way. */
typedef struct {
  GKeyFile *keys;
  gboolean reading;
  char group[32];
  char *bad_key;
} Passage;

static void
enter(Passage *passage, const char *name, guint number)
{
  g_snprintf(passage->group, sizeof passage->group, "%s %u", name, number + 1);
}

static void
refuse(Passage *passage, const char *key)
{
  if (!passage->bad_key)
    passage->bad_key = g_strdup_printf("[%s] %s", passage->group, key);
}

/* NAN passes for a bound of an interval. What is refused stays as it was. */
static void
pass_numbers(Passage *passage, const char *key, double *values, gsize n, double least, double most)
{
  if (!passage->reading) {
    g_key_file_set_double_list(passage->keys, passage->group, key, values, n);
    return;
  }

  gsize length = 0;
  g_autofree double *read =
      g_key_file_get_double_list(passage->keys, passage->group, key, &length, NULL);
  gboolean good = read && length == n;

  for (gsize i = 0; good && i < n; i++)
    good = (read[i] >= least && read[i] <= most) || (isnan(read[i]) && isnan(values[i]));
  if (good)
    memcpy(values, read, n * sizeof *values);
  else
    refuse(passage, key);
}

static double
pass(Passage *passage, const char *key, double value, double least, double most)
{
  pass_numbers(passage, key, &value, 1, least, most);
  return value;
}

static void
pass_game(Passage *passage, const char *key, StNotableGame *game, guint n_sides)
{
  double values[] = {game->winner, game->margin, game->turns, game->outright};
  g_autofree char *seed = g_strconcat(key, "-seed", NULL);

  pass_numbers(passage, key, values, G_N_ELEMENTS(values), -G_MAXINT, G_MAXINT);
  if (values[0] >= n_sides)
    refuse(passage, key);
  *game = (StNotableGame){(guint64)pass(passage, seed, (double)game->seed, 0, LARGEST),
                          (int)values[0], (int)values[1], (int)values[2], values[3] != 0};
}

static void
pass_figures(Passage *passage, StPlaytest *playtest, int side)
{
  for (StFigure *figure = playtest->figures; figure < playtest->figures + playtest->n_figures;
       figure++) {
    double values[] = {figure->estimate.mean, passage->reading ? NAN : figure->estimate.low,
                       passage->reading ? NAN : figure->estimate.high, figure->most};

    if (figure->side != side)
      continue;
    pass_numbers(passage, st_measure_id(figure->measure), values, G_N_ELEMENTS(values), -LARGEST,
                 LARGEST);
    figure->estimate = (StEstimate){values[0], values[1], values[2]};
    figure->most = values[3];
  }
}

static void
pass_temper(Passage *passage, StTemper *temper)
{
  g_autofree char *id = g_key_file_get_string(passage->keys, passage->group, "played-as", NULL);

  if (!passage->reading)
    g_key_file_set_string(passage->keys, passage->group, "played-as", st_temper_ids[*temper]);
  else if (!id || !g_strv_contains(st_temper_ids, id))
    refuse(passage, "played-as");
  for (StTemper each = 0; id && each < ST_N_TEMPERS; each++)
    *temper = g_str_equal(id, st_temper_ids[each]) ? each : *temper;
}

static void
pass_side(Passage *passage, StPlaytest *playtest, guint index)
{
  StSideResults *side = &playtest->sides[index];
  gsize n = (gsize)playtest->columns * playtest->rows;
  g_autofree double *falls = g_new(double, n);

  enter(passage, "Side", index);
  pass_temper(passage, &side->temper);
  side->wins = (guint)pass(passage, "games-won", side->wins, 0, playtest->games);
  pass_game(passage, "most-lopsided", &side->most_lopsided, playtest->n_sides);
  pass_figures(passage, playtest, (int)index);
  for (StFactor factor = 0; factor < ST_N_FACTORS; factor++) {
    StSpread *spread = &side->spreads[factor];
    double values[] = {spread->measured, spread->clear, spread->low, spread->high};

    pass_numbers(passage, st_factor_id(factor), values, G_N_ELEMENTS(values), 0, 1);
    *spread = (StSpread){values[0] != 0, values[1] != 0, values[2], values[3]};
  }
  for (gsize i = 0; i < n; i++)
    falls[i] = side->falls[i];
  pass_numbers(passage, "falls", falls, n, 0, G_MAXUINT);
  for (gsize i = 0; i < n; i++)
    side->falls[i] = (guint)falls[i];
}

static void
pass_playtest(Passage *passage, StPlaytest *playtest)
{
  g_strlcpy(passage->group, WHOLE, sizeof passage->group);
  playtest->games = (guint)pass(passage, "games", playtest->games, 1, ST_MAX_PLAYTEST_GAMES);
  playtest->draws = (guint)pass(passage, "games-drawn", playtest->draws, 0, playtest->games);
  playtest->extra_games = (guint)pass(passage, "extra-games", playtest->extra_games, 0, G_MAXINT);
  pass_game(passage, "typical", &playtest->typical, playtest->n_sides);
  pass_figures(passage, playtest, ST_WHOLE_GAME);
  for (guint i = 0; i < playtest->n_sides; i++)
    pass_side(passage, playtest, i);
}

void
st_results_write(GKeyFile *keys, const StPlaytest *playtest)
{
  Passage passage = {.keys = keys};
  guint n = 0;

  g_key_file_set_uint64(keys, WHOLE, "seed", playtest->seed);
  if (playtest->label)
    g_key_file_set_string(keys, WHOLE, "label", playtest->label);
  /* On the way out, each value is put back as it was. */
  pass_playtest(&passage, (StPlaytest *)playtest);
  for (ST_ITEMS(const StPlaytestFinding, finding, playtest->findings)) {
    enter(&passage, "Finding", n++);
    g_key_file_set_string(keys, passage.group, "kind", finding->kind);
    g_key_file_set_integer(keys, passage.group, "side", finding->side);
    if (finding->subject)
      g_key_file_set_string(keys, passage.group, "subject", finding->subject);
    g_key_file_set_double(keys, passage.group, "share", finding->share);
    g_key_file_set_string(keys, passage.group, "text", finding->text);
  }
}

static void
read_findings(Passage *passage, StPlaytest *playtest)
{
  for (guint n = 0;
       enter(passage, "Finding", n), g_key_file_has_group(passage->keys, passage->group); n++) {
    g_autofree char *kind = g_key_file_get_string(passage->keys, passage->group, "kind", NULL);
    g_autofree char *subject =
        g_key_file_get_string(passage->keys, passage->group, "subject", NULL);
    g_autofree char *text = g_key_file_get_string(passage->keys, passage->group, "text", NULL);
    int side = (int)pass(passage, "side", 0, ST_WHOLE_GAME, playtest->n_sides - 1.0);
    double share = pass(passage, "share", NAN, 0, 1);

    if (!kind || !text)
      refuse(passage, kind ? "text" : "kind");
    else
      st_playtest_add_finding(playtest, (StPlaytestFinding){kind, side, g_intern_string(subject),
                                                            share, st_text_dup_clean(text)});
  }
}

StPlaytest *
st_results_read(GKeyFile *keys, StSubject subject, GError **error)
{
  StPlaytestSettings settings = {.seed = g_key_file_get_uint64(keys, WHOLE, "seed", NULL)};
  g_autoptr(StPlaytest) playtest = st_playtest_new(subject, &settings);
  Passage passage = {.keys = keys, .reading = TRUE};

  playtest->label = g_key_file_get_string(keys, WHOLE, "label", NULL);
  pass_playtest(&passage, playtest);
  read_findings(&passage, playtest);
  if (playtest->n_sides < 2)
    refuse(&passage, "side");
  if (!passage.bad_key)
    return g_steal_pointer(&playtest);
  g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
              _("“%s” is missing or wrong."), passage.bad_key);
  g_free(passage.bad_key);
  return NULL;
}
