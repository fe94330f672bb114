#include "player/race.h"

#include "base/arrays.h"
#include "player/rehearsal.h"

enum {
  MOST_GUESSES = 12,
  MOST_GAMES = 200, /* for one entrant */
  LEAST_GAMES = 10  /* that there must be work for, for each */
};

/* The favourite's head start, as a sum of values. */
static const double head_start = 0.3;

struct StRace {
  const StSituation *situation;
  const StDue *due;
  guint64 seed;
  int turns;
  gint64 allowed, work;
  GArray *entrants;
  StRehearsal *rehearsals[MOST_GUESSES];
  guint n_rehearsals, n_guesses;
};

static void
clear_entrant(gpointer data)
{
  st_node_free(((StEntrant *)data)->order);
}

StRace *
st_race_new(const StSituation *situation, const StDue *due, guint64 seed, int turns, gint64 work)
{
  StRace *race = g_new(StRace, 1);

  *race = (StRace){situation, due,  seed,
                   turns,     work, .entrants = g_array_new(FALSE, FALSE, sizeof(StEntrant))};
  g_array_set_clear_func(race->entrants, clear_entrant);
  return race;
}

void
st_race_free(StRace *race)
{
  for (guint i = 0; i < race->n_rehearsals; i++)
    st_rehearsal_free(race->rehearsals[i]);
  g_array_unref(race->entrants);
  g_free(race);
}

/* A guess, from some two choices in a turn for each counter that shows. */
static gint64
work_of_game(const StSituation *situation, int turns)
{
  return (gint64)situation->battle->position->n_counters *
         (situation->movers.n + situation->enemies.n) * 2 * MIN(turns, situation->turns_left + 1);
}

gboolean
st_race_has_room(const StRace *race)
{
  return (race->entrants->len + 1) * (gint64)LEAST_GAMES *
             work_of_game(race->situation, race->turns) <=
         race->allowed;
}

gboolean
st_race_has_order(const StRace *race, const StStep *order)
{
  for (ST_ITEMS(const StEntrant, entrant, race->entrants))
    if (order && entrant->order ? st_node_compare(order, entrant->order) == 0
                                : order == entrant->order)
      return TRUE;
  return FALSE;
}

void
st_race_enter(StRace *race, const StBattlePlan *plan, StStep *order)
{
  StEntrant entrant = {*plan, order, .score = race->entrants->len == 0 ? head_start : 0,
                       .number = race->entrants->len};

  g_array_append_val(race->entrants, entrant);
}

/* NULL if no guess fits the chance that is due. */
static StRehearsal *
rehearsal_for(StRace *race, guint game)
{
  while (game >= race->n_rehearsals && race->n_guesses < MOST_GUESSES) {
    StRehearsal *rehearsal = st_rehearsal_new(
        race->situation, race->due, st_key_with(race->seed, race->n_guesses++), &race->work);

    if (rehearsal)
      race->rehearsals[race->n_rehearsals++] = rehearsal;
  }
  return race->n_rehearsals > 0 ? race->rehearsals[game % race->n_rehearsals] : NULL;
}

static StEnding
rehearse(StRace *race, const StEntrant *entrant, guint game, int turns)
{
  return st_rehearsal_play(
      rehearsal_for(race, game),
      &(StTrial){entrant->order, &entrant->plan, turns, st_key_with(race->seed + 1, game)});
}

static int
compare_entrants(const void *first, const void *second)
{
  const StEntrant *a = first, *b = second;

  if (a->score != b->score)
    return a->score > b->score ? -1 : 1;
  return a->number < b->number ? -1 : 1;
}

GArray *
st_race_run(StRace *race)
{
  StEntrant *field = &g_array_index(race->entrants, StEntrant, 0);
  guint game = 0;

  for (guint left = race->entrants->len; left > 1; left = (left + 1) / 2) {
    guint rounds = g_bit_storage(left - 1), last_game = game + (MOST_GAMES - game) / rounds;
    gint64 until = race->work + (race->allowed - race->work) / rounds;

    for (; race->work < until && game < last_game && rehearsal_for(race, game); game++) {
      for (StEntrant *entrant = field; entrant < field + left; entrant++) {
        entrant->score += rehearse(race, entrant, game, race->turns).value;
        entrant->games++;
      }
    }
    qsort(field, left, sizeof *field, compare_entrants);
  }
  return race->entrants;
}

gint64
st_race_work(const StRace *race)
{
  return race->work;
}

/* With other dice than those that it won the race with, which would flatter it. */
guint
st_race_play_out(StRace *race, const StEntrant *entrant, guint *wins)
{
  gint64 until = race->work + race->allowed;
  guint games = 0;

  *wins = 0;
  if (LEAST_GAMES * work_of_game(race->situation, G_MAXINT) > race->allowed)
    return 0;
  for (; race->work < until && games < MOST_GAMES && rehearsal_for(race, MOST_GAMES); games++)
    *wins += (guint)rehearse(race, entrant, MOST_GAMES + games, 0).won;
  return games;
}
