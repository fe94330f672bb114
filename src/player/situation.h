/* How a player reads the table before each choice. All of it comes from the side's own view.
 * Worth, stakes and gains are in victory points. */
#pragma once

#include "player/map-analysis.h"
#include "player/temper.h"
#include "rules/sequence.h"

enum {
  ST_KEPT_HARMS = 16,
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

/* The best move that the last search found for a counter, and what it was searched under. */
typedef struct {
  guint64 circumstances;
  gboolean found;
  guint waypoint;
  double cost, metres, gain;
} StMovePlan;

/* A counter. A flag or a fake is read as the unit that it might be, and a hip as its best unit. */
typedef struct {
  const StCounter *counter;
  const StType *type;
  StCounter state; /* of that unit */
  StArms arms;
  StWaypoint place;
  guint waypoint; /* the nearest */
  gboolean on_waypoint;
  double move; /* metres */
  double real; /* the chance that there is a unit there at all */
  double worth, damage;
  int objective;             /* the one that it stands in, or -1 */
  int direction;             /* the columns that the best leader in range adds to its fire */
  const StCounter *director; /* that leader, or NULL */
  guint last_move;           /* its number among all the moves seen, from 1, or 0 */
  int moved_in;              /* the turn of its last move, or 0 */

  /* Of the side's own counters that show. */
  StMobility *mobility; /* NULL if it cannot move */
  double stride;        /* metres: the farthest that a move takes it, by road or not */
  StAssignment assignment;
  StMovePlan plan;

  /*< private >*/
  guint n_under;
  int storey;
  gboolean typed;
  double base_worth;
  struct {
    int column; /* plus 1 */
    double harm;
  } harms[ST_KEPT_HARMS];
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
  guint64 noise_seed;

  StTroops movers;          /* the side's counters that show */
  StTroops units;           /* its units on the table, hidden or not */
  StTroops enemies;         /* that show */
  StObjectiveState *stakes; /* by objective */
  guint n_stakes;
  GPtrArray *goals;  /* all that it knows of */
  double point_rate; /* the gain for each victory point */
  StPace pace;
  gboolean has_guns;                  /* that can fire missions, or will */
  int turns_left;                     /* after this one */
  guint64 picture;                    /* changes when an enemy moves, appears or goes */
  StShellSeen shells[ST_KEPT_SHELLS]; /* the enemy's latest aim points */
  double loss_rate;                   /* the worth of a unit for each point of its type's value */
  double melee_reach, leader_range, stack_reach, hidden_limit; /* metres */

  /*< private >*/
  StTroop *troops; /* by counter */
  guint n_troops, n_shells, n_moves;
} StSituation;

/* Borrows all that it is given. */
void st_situation_init(StSituation *situation, const StMapAnalysis *analysis,
                       const StBattle *battle, const StSide *side, const StTemperWeights *weights,
                       guint64 noise_seed);
void st_situation_clear(StSituation *situation);

/* Takes note of what leaves no trace in the battle. */
void st_situation_watch(StSituation *situation, const StStep *step);
/* Brings it up to date with the battle. */
void st_situation_read(StSituation *situation);

static inline StTroop *
st_situation_troop(const StSituation *situation, const StCounter *counter)
{
  return &situation->troops[st_counter_index(situation->battle->position, counter)];
}

/* Whether this is the side's last turn, and no enemy has one after it. */
gboolean st_situation_has_last_word(const StSituation *situation);
/* NULL unless the type has a move. */
StMobility *st_situation_mobility(const StSituation *situation, const StType *type);
/* Whether there is a line of sight, exactly. */
gboolean st_situation_sees(const StSituation *situation, const StTroop *from, const StTroop *to);

/* The column of a shot between those places, or -1 if there is no such shot. */
static inline int
st_situation_column(const StSituation *situation, const StTroop *firer, const StWaypoint *from,
                    const StTroop *target, const StWaypoint *to, double distance)
{
  const StFireChart *chart = &situation->analysis->fire;
  const StEffectTable *table = chart->rules->effect_table;
  const StRangeBand *band = st_arms_at(&firer->arms, distance);
  gboolean armoured = !!target->type->armoured;

  if (!band || band->column[armoured] < 0 || firer->state.status >= ST_ROUTED)
    return -1;
  if (chart->to_hit)
    return band->column[armoured];

  int column = band->column[armoured] + (armoured ? MIN(-to->cover, table->armour) : -to->cover) +
               (firer->state.status == ST_PINNED ? table->pinned_firer : 0) +
               (from->level > to->level ? table->high_ground : 0) + firer->direction;

  return CLAMP(column, 0, chart->n_columns - 1);
}

/* What a shot in that column, which may be -1, is expected to cost the target's side. */
static inline double
st_situation_loss(const StSituation *situation, StTroop *target, int column)
{
  if (column < 0)
    return 0;

  int slot = column % ST_KEPT_HARMS;

  if (target->harms[slot].column != column + 1) {
    target->harms[slot].column = column + 1;
    target->harms[slot].harm =
        st_fire_chart_harm(&situation->analysis->fire, column, &target->state);
  }
  return target->harms[slot].harm * target->worth * target->real;
}

/* What the attacker may expect to gain by a melee, less what it may lose. */
double st_melee_gain(const StTroop *attacker, const StTroop *defender);
