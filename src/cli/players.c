#include "cli/players.h"

#include "playtest/free-setup.h"

#include <string.h>

/* TEMPER, or SIDE=TEMPER. */
static gboolean
read_temper(const StCall *call, char *item, const char *const *sides, StTemper *tempers)
{
  char *equals = strchr(item, '=');
  int side = -1, temper;

  if (equals)
    *equals = '\0';
  if ((equals && !st_call_choose(call, item, sides, &side)) ||
      !st_call_choose(call, equals ? equals + 1 : item, st_temper_ids, &temper))
    return FALSE;
  for (int i = 0; sides[i]; i++)
    if (side < 0 || i == side)
      tempers[i] = (StTemper)temper;
  return TRUE;
}

static StExit
read_tempers(StPlayers *players, const StCall *call)
{
  const char *text = st_call_flag(call, "temper");
  g_autoptr(GPtrArray) sides = g_ptr_array_new_null_terminated(2, NULL, TRUE);
  g_auto(GStrv) items = g_strsplit(text ? text : "", ",", 0);

  ST_EACH(const StSide, side, players->input.source->scenario, st_side_element)
    g_ptr_array_add(sides, (gpointer)side->id);
  if (sides->len < 2)
    return st_input_refuse(&players->input,
                           _("A game needs at least two sides. Add them to the scenario."));

  StTemper *tempers = g_new0(StTemper, sides->len);

  players->tempers = (StTempers){tempers, sides->len};
  for (char **item = items; *item; item++)
    if (!read_temper(call, *item, (const char *const *)sides->pdata, tempers))
      return ST_EXIT_USAGE;
  return ST_EXIT_FINE;
}

gboolean
st_call_seed(const StCall *call, guint64 *seed)
{
  const char *text = st_call_flag(call, "seed");

  if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;
  st_call_misuse(call, _("--seed takes a whole number, 0 or more, not “%s”."), text);
  return FALSE;
}

gboolean
st_call_settings(const StCall *call, int least_games, int most_games, StPlaytestSettings *settings)
{
  int games = (int)settings->games, jobs = 0;

  if (st_call_flag(call, "json") && st_call_flag(call, "csv"))
    return !st_call_misuse(call, _("--%s and --%s do not go together."), "json", "csv");
  if (!st_call_int(call, "games", least_games, most_games, &games) ||
      !st_call_int(call, "jobs", 1, ST_MAX_PLAYTEST_JOBS, &jobs) ||
      (st_call_flag(call, "seed") && !st_call_seed(call, &settings->seed)))
    return FALSE;
  settings->games = (guint)games;
  settings->jobs = (guint)jobs;
  return TRUE;
}

StExit
st_players_open(StPlayers *players, const StCall *call)
{
  StExit status;

  if (!st_call_seed(call, &players->seed))
    return ST_EXIT_USAGE;
  if ((status = st_input_open(&players->input, call, ST_INPUT_WHOLE)) ||
      (status = st_input_change_rules(&players->input, call, &players->rules)))
    return status;
  if (!players->rules)
    players->rules = st_ruleset_ref(players->input.source->rules);
  if (st_ruleset_is_free(players->rules))
    return st_input_refuse(&players->input,
                           _("The computer cannot play under your own rules, as it does not know "
                             "them. Choose a ruleset with --rules."));
  if (st_call_flag(call, "afresh")) {
    players->as_read = st_document_copy(players->input.source);
    ST_EACH(StSide, side, players->input.source->scenario, st_side_element)
      st_side_free_setup(side);
  }
  return read_tempers(players, call);
}

void
st_players_clear(StPlayers *players)
{
  st_document_free(players->as_read);
  g_free((gpointer)players->tempers.items);
  g_clear_pointer(&players->rules, st_ruleset_unref);
  st_input_clear(&players->input);
}
