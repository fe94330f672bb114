#include "player/assignments.h"

#include "player/goal-tactics.h"
#include "rules/draws.h"

typedef struct {
  StTroop *mover;
  double claim;       /* the lowest chooses first */
  const double *ways; /* in moves, by objective */
} Turn;

static StPace
pace_of(const StRuleset *rules)
{
  double moves = fmax(rules->limits->moves, 0.1), draws = st_draws_per_turn(rules);

  switch (st_sequence_of(rules)->currency) {
  case ST_PAYS_POINTS:
    return (StPace){MIN(moves, 1.2), moves};
  case ST_PAYS_AP:
    return (StPace){1.6, 4};
  default:
    /* Where a card may not come up, it is unwise to count on the average. */
    return (StPace){moves * 0.8 * draws * fmin(draws, 1), moves * fmax(draws, 1)};
  }
}

/* From 1 in the last turn down towards 0. Only who holds an objective at the end counts. */
static double
lateness(const StSituation *situation, int turns_left)
{
  return 1 / (1 + situation->weights->patience * turns_left * turns_left);
}

double
st_assignment_haste(const StSituation *situation, double spare_turns)
{
  return situation->weights->haste + 0.26 / ((1 + spare_turns) * (1 + spare_turns));
}

double
st_assignment_promise(const StSituation *situation, const StTroop *mover, const float *costs,
                      int turns_left)
{
  double strain = costs[mover->waypoint] / (situation->pace.usual * (turns_left + 1));

  return (1 - mover->damage) * (mover->state.status == ST_ROUTED ? 0.3 : 1) /
         (1 + 4 * strain * strain);
}

static void
count_opponents(StSituation *situation)
{
  for (guint i = 0; i < situation->n_stakes; i++) {
    StObjectiveState *stake = &situation->stakes[i];
    double near = 0;

    stake->holders = 0;
    stake->sent[0] = stake->sent[1] = 0;
    for (guint j = 0; j < situation->enemies.n; j++) {
      const StTroop *enemy = situation->enemies.items[j];

      if (enemy->state.status == ST_ROUTED)
        continue;
      if (enemy->objective == (int)i)
        stake->holders += enemy->real;
      else
        near += enemy->real * st_point_within(enemy->place.at, stake->objective->at,
                                              stake->objective->radius + 2 * enemy->move);
    }
    stake->opponents = stake->holders + near / 2;
  }
}

/* How much an objective needs one more counter: much until the enemy there is outnumbered. */
static double
need_of(const StObjectiveState *stake, guint sent)
{
  double wanted = 1 + 1.3 * stake->opponents;

  return sent < wanted ? 1 - 0.4 * sent / wanted : 0.22 / (1 + sent - wanted);
}

/* An observer does more good where he can see, until the end is near. */
static double
keenness(const StSituation *situation, const StTroop *mover)
{
  return mover->type->spotter && !mover->type->leader && situation->guns.n > 0
             ? 0.15 + 0.85 * lateness(situation, situation->turns_left)
             : 1;
}

static double
moves_to(const StSituation *situation, const StTroop *mover, guint stake)
{
  const StObjective *objective = situation->stakes[stake].objective;

  if (mover->objective >= 0 && st_distance(mover->place.at, objective->at) <= objective->radius)
    return 0;
  if (!mover->mobility)
    return INFINITY;
  return st_mobility_costs_to(mover->mobility, stake)[mover->waypoint] + 0.1 +
         (mover->state.status == ST_PINNED ? 1.5 : 0);
}

/* With no objective in reach, it goes for the nearest enemy. */
static void
send_hunting(const StSituation *situation, StTroop *mover)
{
  const StTroop *prey = NULL;

  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];

    if (!prey || st_distance(mover->place.at, enemy->place.at) <
                     st_distance(mover->place.at, prey->place.at))
      prey = enemy;
  }
  if (prey && mover->mobility && situation->turns_left > 0)
    mover->assignment = (StAssignment){
        st_mobility_costs_to(mover->mobility,
                             st_routes_district(situation->analysis->routes, prey->place.at)),
        prey->place.at,
        0,
        20 * situation->weights->haste * keenness(situation, mover),
        0,
        NULL};
}

static void
send(StSituation *situation, StTroop *mover, const double *ways)
{
  StPace pace = situation->pace;
  gboolean fake = mover->counter->kind == ST_COUNTER_FAKE;
  int errand = st_situation_errand(situation, mover);
  double most = 0, moves = 0;
  guint chosen = 0;

  for (guint i = 0; i < situation->n_stakes; i++) {
    const StObjectiveState *stake = &situation->stakes[i];
    double way = ways[i];
    double appeal = stake->points * need_of(stake, stake->sent[fake]) /
                    (1 + way / (pace.usual * (1 + stake->turns_left / 2.0))) * (way == 0 ? 1.5 : 1);

    if (way <= pace.best * (stake->turns_left + 1) + 0.1 && appeal > most) {
      most = appeal;
      moves = way;
      chosen = i;
    }
  }
  if (errand >= 0) {
    chosen = (guint)errand;
    moves = ways[chosen];
  } else if (most == 0) {
    send_hunting(situation, mover);
    return;
  }

  StObjectiveState *stake = &situation->stakes[chosen];
  guint before = stake->sent[fake]++;
  double pull = situation->weights->ambition * stake->points *
                (errand >= 0 ? 1.5 : need_of(stake, before) * keenness(situation, mover));
  double spare_turns = MAX(stake->turns_left - moves / pace.usual, 0);

  mover->assignment =
      (StAssignment){mover->mobility ? st_mobility_costs_to(mover->mobility, chosen) : NULL,
                     stake->objective->at,
                     stake->objective->radius,
                     pull * st_assignment_haste(situation, spare_turns),
                     pull * ((before == 0 ? 1 : 0.2) * situation->weights->early +
                             0.6 * lateness(situation, stake->turns_left)),
                     NULL};
  if (moves == 0 && before == 0 && stake->holders == 0)
    mover->worth += stake->points * 0.5 * lateness(situation, stake->turns_left);
}

/* A routed unit makes for the nearest leader in the open, who can rally it. */
static void
send_to_leader(const StSituation *situation, StTroop *mover)
{
  const StTroop *nearest = NULL;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *leader = situation->units.items[i];

    if (st_troop_leads_openly(leader) &&
        (!nearest || st_distance(mover->place.at, leader->place.at) <
                         st_distance(mover->place.at, nearest->place.at)))
      nearest = leader;
  }
  if (nearest && mover->mobility && situation->turns_left > 0)
    mover->assignment = (StAssignment){
        st_mobility_costs_to(mover->mobility,
                             st_routes_district(situation->analysis->routes, nearest->place.at)),
        nearest->place.at,
        0,
        0.1 * mover->worth,
        0,
        NULL};
}

static int
compare_turns(const void *first, const void *second)
{
  const Turn *a = first, *b = second;

  if (a->claim != b->claim)
    return a->claim < b->claim ? -1 : 1;
  /* Whoever was in an objective first keeps it, or two would swap places for ever. */
  if (a->mover->last_move != b->mover->last_move)
    return a->mover->last_move < b->mover->last_move ? -1 : 1;
  return a->mover < b->mover ? -1 : 1;
}

static void
sort_turns(Turn *turns, guint n)
{
  if (n > 32) {
    qsort(turns, n, sizeof *turns, compare_turns);
    return;
  }
  /* For a few, this is several times as quick. */
  for (guint i = 1; i < n; i++) {
    Turn next = turns[i];
    guint place = i;

    for (; place > 0 && compare_turns(&turns[place - 1], &next) > 0; place--)
      turns[place] = turns[place - 1];
    turns[place] = next;
  }
}

static void
weigh_units(StSituation *situation)
{
  st_goals_weigh_units(situation);
  for (guint i = 0; i < situation->enemies.n; i++) {
    StTroop *enemy = situation->enemies.items[i];
    const StObjectiveState *stake =
        enemy->objective >= 0 ? &situation->stakes[enemy->objective] : NULL;

    if (stake && enemy->state.status != ST_ROUTED)
      enemy->worth += stake->points *
                      (situation->weights->early +
                       situation->weights->jealousy * lateness(situation, stake->turns_left)) /
                      MAX(stake->holders, 1);
  }
}

void
st_assign_objectives(StSituation *situation)
{
  g_autofree Turn *turns = g_new(Turn, situation->movers.n + 1);
  g_autofree double *ways = g_new(double, situation->movers.n * situation->n_stakes + 1);
  guint n = 0;

  situation->pace = pace_of(situation->battle->rules);
  count_opponents(situation);
  for (guint i = 0; i < situation->movers.n; i++)
    situation->movers.items[i]->assignment = (StAssignment){0};
  st_goals_raise_stakes(situation);
  st_goals_assign(situation);
  for (guint i = 0; i < situation->movers.n; i++) {
    StTroop *mover = situation->movers.items[i];
    gboolean has_errand = st_situation_errand(situation, mover) >= 0;
    double nearest = G_MAXFLOAT;

    if (mover->assignment.costs && !has_errand)
      continue;
    if (mover->state.status == ST_ROUTED) {
      send_to_leader(situation, mover);
      continue;
    }

    double *own = ways + n * situation->n_stakes;

    for (guint stake = 0; stake < situation->n_stakes; stake++) {
      own[stake] = moves_to(situation, mover, stake);
      nearest = MIN(nearest, own[stake]);
    }
    turns[n++] = (Turn){mover, has_errand ? 0 : (nearest + 0.5) / keenness(situation, mover), own};
  }
  sort_turns(turns, n);
  for (guint i = 0; i < n; i++)
    send(situation, turns[i].mover, turns[i].ways);
  weigh_units(situation);
}

void
st_weigh_enemies(StSituation *situation)
{
  situation->pace = pace_of(situation->battle->rules);
  count_opponents(situation);
  st_goals_raise_stakes(situation);
  weigh_units(situation);
}
