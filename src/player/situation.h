/* How a player reads the table before each choice. All of it comes from the side's own view.
 * Worth, stakes and gains are in victory points. */
#pragma once

#include "player/battle-plan.h"
#include "player/known-markers.h"
#include "player/map-analysis.h"
#include "rules/markers.h"
#include "rules/scatter.h"
#include "rules/sequence.h"

/* The chance that a flag hides a unit, until it gives its type away. */
#define ST_FLAG_IS_REAL 0.6

enum {
  ST_KEPT_SHELLS = 4
};

/* Where a counter is heading. */
typedef struct {
  const float *costs; /* by waypoint; NULL if it has no goal */
  StPoint at;
  double radius;
  double per_move, on_arrival; /* gains */
  const StGoal *leaves_for;    /* it is to leave the table there, or else NULL */
} StAssignment;

/* The best move that the last search found for a counter. */
typedef struct {
  guint64 moment, mood; /* in which it was made, as in manoeuvre.c */
  double gain;
  StRouteNode lead;    /* the waypoint that it sets out by */
  const float *led_to; /* the assignment's costs for which that was chosen */
  guint stop;          /* among those of that waypoint */
  guint after_move;    /* the number of the last that had been seen */
  guint64 content_in;  /* a stand that it will have no wish to leave, or 0 */
  gboolean strides;    /* it stops short of any waypoint instead */
} StMovePlan;

/* A counter. A flag or a fake is read as the unit that it might be, and a hip as its best unit. */
typedef struct {
  const StCounter *counter;
  const StType *type;
  StWaypoint place;
  guint waypoint; /* the nearest */
  gboolean on_waypoint;
  int storey;
  int objective; /* the one that it stands in, or -1 */
  double move;   /* metres */
  double real;   /* the chance that there is a unit there at all */
  double worth, damage;
  int direction;             /* the rating of the best leader who could direct its fire */
  const StCounter *director; /* that leader, or NULL */
  StCounter state;           /* of that unit */
  StArms arms;
  guint64 unseen_in;    /* the circumstances in which it last had no need to run */
  guint last_move;      /* its number among all the moves seen, from 1, or 0 */
  int moved_in;         /* the turn of its last move, or 0 */
  StPoint set_out_from; /* in that turn */

  /* Of the side's own counters that show. */
  StMobility *mobility; /* NULL if it cannot move */
  double stride;        /* metres: the farthest that a move takes it, by road or not */
  StAssignment assignment;
  StMovePlan plan;

  /* Of its own units. */
  guint64 targets, targets_in; /* see shooting.c; and the picture for which they hold, or 0 */
  StRallyOdds rally;
  guint64 rallies_in; /* the circumstances in which those were found */
  double need;        /* of a command die, and the circumstances in which that was found */
  guint64 needs_in;

  /*< private >*/
  guint n_under;
  gboolean typed;
  double base_worth, passengers_worth;
  StTroopKeys keys;
  guint64 tracks_key; /* 0 if it has none */
} StTroop;

typedef struct {
  StTroop **items;
  guint n;
} StTroops;

typedef struct {
  const StObjective *objective;
  double points;       /* with the goals to hold it */
  double final_points; /* for holding it at the end */
  int turns_left;      /* until it next counts */
  double holders;      /* enemies in it */
  double opponents;    /* enemies in it or near it */
  guint sent[2];       /* the side's real counters, and its fakes */
} StObjectiveState;

/* Moves in a turn: what a counter usually gets, and the most that it can hope for. */
typedef struct {
  double usual, best;
} StPace;

typedef struct {
  StPoint at;
  int turn;
} StShellSeen;

typedef struct {
  const StMapAnalysis *analysis;
  const StBattle *battle;
  const StSide *side;
  const StTemperWeights *weights;
  const StBattlePlan *plan; /* may be NULL */
  guint64 noise_seed;

  StTroops movers;          /* the side's counters that show */
  StTroops units;           /* its units on the table, hidden or not */
  StTroops enemies;         /* that show */
  StTroops leaders;         /* of all sides, who could direct fire */
  StTroops guns;            /* its own that can fire missions, or will */
  StObjectiveState *stakes; /* by objective */
  guint n_stakes;
  GPtrArray *goals;  /* all that it knows of */
  double point_rate; /* the gain for each victory point */
  StPace pace;
  StKnownMarkers markers;
  gboolean has_carriers, awaits_units;
  int turns_left;    /* after this one */
  guint64 picture;   /* goes up when an enemy moves, appears or goes, and when a marker does */
  guint64 spirits;   /* goes up when a counter's status changes */
  guint64 silent_in; /* the circumstances in which its guns last had nothing to fire at */
  GArray *options;   /* room for those of one choice */
  StShellSeen shells[ST_KEPT_SHELLS]; /* the enemy's latest aim points */
  double
      accuracies[ST_MOST_SCATTER_STEPS + 1]; /* of its guns by greatest error, or 0 until asked */
  double loss_rate; /* the worth of a unit for each point of its type's value */
  double melee_reach, leader_range, stack_reach, hidden_limit; /* metres */

  /*< private >*/
  StTroop *troops;  /* by counter */
  StCounter *known; /* each as it was last read */
  gboolean has_tracks;
  guint first_unread, end_unread; /* the counters that may have changed since */
  gboolean must_regroup, is_weighed, is_assigned;
  int turn, phase; /* in which it was last read */
  guint n_troops, room, n_shells, n_moves;
} StSituation;

/* Borrows all that it is given. */
void st_situation_init(StSituation *situation, const StMapAnalysis *analysis,
                       const StBattle *battle, const StSide *side, const StTemperWeights *weights,
                       guint64 noise_seed);
void st_situation_clear(StSituation *situation);

/* It must be shown each step that the battle has recorded, and notes what leaves no trace there. */
void st_situation_watch(StSituation *situation, const StStep *step);
/* For a battle that has recorded steps which it was not shown. */
void st_situation_outdate(StSituation *situation);
/* For a battle that has been taken back to where the model's is: it remembers what the model does,
 * and no more. The steps that were taken back must not have been freed yet. */
void st_situation_rewind(StSituation *situation, const StSituation *model);
/* It borrows the plan, and plays by that from now on. */
void st_situation_follow(StSituation *situation, const StBattlePlan *plan);
/* Brings it up to date with the battle. */
void st_situation_read(StSituation *situation);
/* The same but for the assignments, which a reaction does not need. */
void st_situation_glance(StSituation *situation);

static inline StTroop *
st_situation_troop(const StSituation *situation, const StCounter *counter)
{
  return &situation->troops[st_counter_index(situation->battle->position, counter)];
}

/* An enemy counter of which it does not know what it hides. In an imagined battle these are the
 * enemy's own hips and fakes. */
static inline gboolean
st_situation_is_flag(const StSituation *situation, const StCounter *counter)
{
  return counter->kind != ST_COUNTER_UNIT && counter->side != situation->side;
}

/* A hidden leader keeps nobody company, since that would give him away, and a routed one is no
 * help. */
static inline gboolean
st_troop_leads_openly(const StTroop *troop)
{
  return troop->type->leader && troop->counter->kind == ST_COUNTER_UNIT &&
         troop->counter->hip < 0 && troop->state.status != ST_ROUTED;
}

/* A waypoint, with the cover of the markers that the side knows of. */
static inline StWaypoint
st_situation_place(const StSituation *situation, guint waypoint)
{
  StWaypoint place = situation->analysis->waypoints->items[waypoint];

  if (situation->markers.cover)
    place.cover = MAX(place.cover, situation->markers.cover[waypoint]);
  return place;
}

/* The index of the objective that its plan sends it to, ST_STAND_FAST or ST_NO_ERRAND. */
static inline int
st_situation_errand(const StSituation *situation, const StTroop *mover)
{
  const StBattlePlan *plan = situation->plan;

  for (guint i = plan && plan->turn == situation->battle->turn ? plan->n_errands : 0; i-- > 0;)
    if (plan->errands[i].mover == st_counter_id(mover->counter))
      return plan->errands[i].objective;
  return ST_NO_ERRAND;
}

/* Whether this is the side's last turn, and no enemy has one after it. */
gboolean st_situation_has_last_word(const StSituation *situation);
/* NULL unless the type has a move. */
StMobility *st_situation_mobility(const StSituation *situation, const StType *type);
/* Between two waypoints, as far as the ground and smoke allow. */
static inline gboolean
st_situation_sees_between(const StSituation *situation, guint from, guint to)
{
  const StWaypoint *places = situation->analysis->waypoints->items;

  return st_map_analysis_sees(situation->analysis, from, to) &&
         !st_known_markers_screen(&situation->markers, places[from].at, places[to].at);
}

/* Whether it has already been found that the ground hides the two from each other. It is quick. */
static inline gboolean
st_situation_knows_hidden(const StSituation *situation, const StTroop *from, const StTroop *to)
{
  return from->on_waypoint && to->on_waypoint && from->storey <= 1 && to->storey <= 1 &&
         atomic_load_explicit(st_map_analysis_sights(situation->analysis, to->waypoint) +
                                  from->waypoint,
                              memory_order_relaxed) == ST_SIGHT_BLOCKED;
}

/* Whether there is a line of sight, exactly. */
gboolean st_situation_sees(const StSituation *situation, const StTroop *from, const StTroop *to);
