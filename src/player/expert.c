#include "player/expert.h"

#include "base/arrays.h"
#include "player/race.h"
#include "player/tactician.h"
#include "rules/rout.h"

#include <string.h>

enum {
  PLANNED_TURNS = 2, /* that a plan is rehearsed for; an order gets one */
  SMALL_BATTLE = 16, /* counters; a larger one gets more work, up to */
  MOST_EFFORTS = 3
};

/* Factors on a temper's weights. */
typedef struct {
  double caution, cover, aggression, ambition;
} Mood;

/* Those that it may keep from turn to turn, and those that only put other orders into its head. */
static const Mood lasting_moods[] = {{2.2, 1, 1, 1},  {0.45, 1, 1, 1}, {1, 1, 1, 2.2},
                                     {1, 1, 1, 0.45}, {1, 2.2, 1, 1},  {1, 0.45, 1, 1},
                                     {1, 1, 2.2, 1},  {1, 1, 0.45, 1}};
static const Mood passing_moods[] = {
    {1, 1, 1, 1}, {2.5, 2, 1, 1}, {0.33, 0.5, 2, 1}, {1, 1, 1, 4}, {1, 1, 3, 0.5}};

typedef struct {
  StExpert *expert;
  StSituation *situation;
  const StDue *due;
  guint64 seed;
  StRace *race;
  StBattlePlan trying; /* the situation follows it for a while */
} Thought;

static StBattlePlan
in_mood(StBattlePlan plan, Mood mood)
{
  plan.weights.caution *= mood.caution;
  plan.weights.exposure *= mood.caution;
  plan.weights.passage *= mood.caution;
  plan.weights.cover *= mood.cover;
  plan.weights.aggression *= mood.aggression;
  plan.weights.ambition *= mood.ambition;
  return plan;
}

static StBattlePlan
with_errand(StBattlePlan plan, StErrand errand)
{
  if (plan.n_errands == ST_MAX_ERRANDS)
    memmove(plan.errands, plan.errands + 1, --plan.n_errands * sizeof errand);
  plan.errands[plan.n_errands++] = errand;
  return plan;
}

static StStep *
choose_by(Thought *thought, StBattlePlan plan, GPtrArray *others, guint most)
{
  thought->trying = plan;
  st_situation_follow(thought->situation, &thought->trying);
  return st_tactician_choose_among(thought->situation, thought->due, others, most);
}

/* Takes the order. */
static void
enter_if_new(const Thought *thought, const StBattlePlan *plan, StStep *order)
{
  if (st_race_has_room(thought->race) && !st_race_has_order(thought->race, order))
    st_race_enter(thought->race, plan, order);
  else
    st_node_free(order);
}

static void
enter_plan(Thought *thought, StBattlePlan plan, gboolean must_differ_now)
{
  if (!st_race_has_room(thought->race))
    return;
  if (must_differ_now)
    enter_if_new(thought, &plan, choose_by(thought, plan, NULL, 0));
  else
    st_race_enter(thought->race, &plan, choose_by(thought, plan, NULL, 0));
}

/* Each counter may stand fast, or go to any objective in reach. The seed says which come first, in
 * case there is no room for all. */
static void
enter_errands(Thought *thought, gboolean must_differ_now)
{
  const StSituation *situation = thought->situation;

  for (guint i = 0; i < situation->movers.n; i++) {
    const StTroop *mover =
        situation->movers.items[(i + thought->seed % 1024) % situation->movers.n];

    if (!mover->mobility || mover->counter->kind == ST_COUNTER_FAKE ||
        mover->state.status != ST_FRESH)
      continue;
    for (int k = ST_STAND_FAST; k < (int)situation->n_stakes; k++)
      if (k == ST_STAND_FAST || st_mobility_costs_to(mover->mobility, (guint)k)[mover->waypoint] <=
                                    situation->pace.best * (situation->turns_left + 1))
        enter_plan(thought,
                   with_errand(thought->expert->plan, (StErrand){st_counter_id(mover->counter), k}),
                   must_differ_now);
  }
}

static StEntrant *
finish_race(const Thought *thought, GArray **field)
{
  GArray *entrants = st_race_run(thought->race);
  StEntrant *winner = &g_array_index(entrants, StEntrant, 0);

  thought->expert->plan = winner->plan;
  st_situation_follow(thought->situation, &thought->expert->plan);
  if (field)
    *field = entrants;
  return winner;
}

static gint64
effort_for(const Thought *thought)
{
  guint n = thought->situation->battle->position->n_counters;

  return thought->expert->effort * CLAMP(n, SMALL_BATTLE, MOST_EFFORTS * SMALL_BATTLE) /
         SMALL_BATTLE;
}

static void
plan_turn(Thought *thought)
{
  StExpert *expert = thought->expert;
  g_autoptr(StRace) race = st_race_new(thought->situation, thought->due, ~thought->seed,
                                       PLANNED_TURNS, effort_for(thought) / 3);

  thought->race = race;
  expert->purse = effort_for(thought);
  expert->plan.turn = thought->situation->battle->turn;
  expert->plan.n_errands = 0;
  st_race_enter(race, &expert->plan, choose_by(thought, expert->plan, NULL, 0));
  for (guint i = 0; i < G_N_ELEMENTS(lasting_moods); i++)
    enter_plan(thought, in_mood(expert->plan, lasting_moods[i]), FALSE);
  enter_errands(thought, FALSE);
  finish_race(thought, NULL);
  thought->race = NULL;
}

static void
enter_orders(Thought *thought)
{
  const StBattlePlan *plan = &thought->expert->plan;

  for (guint i = 0; i < G_N_ELEMENTS(passing_moods) && st_race_has_room(thought->race); i++) {
    g_autoptr(GPtrArray) others = g_ptr_array_new();

    enter_if_new(thought, plan,
                 choose_by(thought, in_mood(*plan, passing_moods[i]), others, i == 0 ? 3 : 2));
    for (ST_POINTERS(StStep, other, others))
      enter_if_new(thought, plan, other);
  }
  enter_if_new(thought, plan, NULL);
  if (thought->situation->turns_left == 0)
    enter_errands(thought, TRUE);
}

/* With its entrants. Only orders are thought about: the tactician reacts, rallies and runs. */
static StRace *
dup_race(Thought *thought)
{
  StExpert *expert = thought->expert;
  StSituation *situation = thought->situation;
  gboolean orders = thought->due->kind == ST_DUE_ORDERS;

  if (!situation->plan)
    expert->plan = (StBattlePlan){*situation->weights, .turn = -1};

  g_autoptr(StStep) order = choose_by(thought, expert->plan, NULL, 0);
  gboolean thinks = orders && !(order && st_is_run(situation->battle, order));

  if (thinks && expert->plan.turn != situation->battle->turn) {
    plan_turn(thought);
    st_node_free(order);
    order = choose_by(thought, expert->plan, NULL, 0);
  }
  /* A squad that has the floor is one of many that will. */
  thought->race = st_race_new(situation, thought->due, thought->seed, 1,
                              thinks ? expert->purse / (thought->due->active ? 12 : 6)
                                     : effort_for(thought) / 6);
  st_race_enter(thought->race, &expert->plan, g_steal_pointer(&order));
  if (thinks)
    enter_orders(thought);
  return thought->race;
}

StStep *
st_expert_choose(StExpert *expert, StSituation *situation, const StDue *due, guint64 seed)
{
  Thought thought = {expert, situation, due, seed, .race = NULL};
  g_autoptr(StRace) race = dup_race(&thought);
  StEntrant *winner = finish_race(&thought, NULL);

  expert->purse -= st_race_work(race);
  return g_steal_pointer(&winner->order);
}

StCounsel
st_expert_advise(StExpert *expert, StSituation *situation, const StDue *due, guint64 seed)
{
  Thought thought = {expert, situation, due, seed, .race = NULL};
  g_autoptr(StRace) race = dup_race(&thought);
  GArray *field;
  StEntrant *winner = finish_race(&thought, &field);
  StCounsel counsel = {.others = winner->games > 0 ? field->len - 1 : 0};

  st_situation_read(situation);
  for (ST_ITEMS(const StEntrant, entrant, field))
    counsel.trials += entrant->games;
  counsel.games = st_race_play_out(race, winner, &counsel.wins);
  counsel.order = g_steal_pointer(&winner->order);
  counsel.runner_up = counsel.others > 0 ? g_steal_pointer(&winner[1].order) : NULL;
  return counsel;
}

void
st_counsel_clear(StCounsel *counsel)
{
  g_clear_pointer(&counsel->order, st_node_free);
  g_clear_pointer(&counsel->runner_up, st_node_free);
}
