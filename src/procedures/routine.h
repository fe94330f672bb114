/* A procedure, action or check as compiled, with all that it calls written out in place. It never
 * changes, so threads may share it. */
#pragma once

#include "model/position.h"
#include "procedures/facts.h"
#include "procedures/graph.h"
#include "procedures/pool.h"

/* A roll. The one at index i has stage i + 1. */
typedef struct {
  const StStatement *statement;
  StWho who;
  StRef result;
  StRef n, faces, keep, bonus; /* n is 0 where it is skipped */
  gboolean keeps, keeps_lowest;
  StFacesKind kinds[ST_N_FACE_RULES];
  StRef operands[ST_N_FACE_RULES];
  StRef again; /* while this is so afterwards, play goes back to the roll at `again_from` */
  guint again_from;
} StThrow;

typedef enum {
  ST_EFFECT_CHANGE, /* its value is the fact's new one */
  ST_EFFECT_REVEAL, /* for these it is whether it happens */
  ST_EFFECT_PLACE,
  ST_EFFECT_REMOVE
} StEffectKind;

typedef struct {
  StEffectKind kind;
  StWho who;
  const StFact *fact;
  const StStatement *statement; /* of a marker */
  StRef value;
} StEffect;

/* What a line came to, for showing the working. Modifiers come before the line that they change. */
typedef struct {
  const StStatement *statement; /* a requirement, number, roll, lookup or modifier */
  StRef applies, value;
  StFactType type;
  guint roll;                /* the index of a roll */
  const StRuleTable *table;  /* of a lookup, like the rest */
  StRef row, column;         /* from 0, or -1 */
  StRef column_value, shift; /* what picked the column */
} StLine;

typedef struct {
  StId id;
  StRef value;
  StFactType type;
} StVariable;

typedef struct StPlan StPlan;

typedef struct {
  const StProcedure *source; /* NULL for the test of a status */
  StGraph graph;
  GArray *throws, *effects, *lines; /* of StThrow, StEffect and StLine */
  GArray *variables;                /* of StVariable: the ids of its lines, as they end up */
  GPtrArray *facts;                 /* of StFact: those that matter to it */
  StRef applies;                    /* the `when` of an action, check or status */
  gboolean fixed_dice; /* the same dice are thrown, whatever the target and the earlier faces */

  /*< private >*/
  StPlan *whole, *for_odds, *for_checks;
  GPtrArray *owned;
} StRoutine;

/* Gives a fact's value, which is finite but for an input's. */
typedef double (*StFactReader)(const StFact *fact, gconstpointer data);

typedef struct {
  StFactReader read;
  gconstpointer data;
} StFactSource;

/* Its first lookup on the HE effect table, or NULL. */
const StLine *st_routine_effect_table_line(const StRoutine *routine);
/* Whether dice decide any effect that is not on the target. */
gboolean st_routine_rolls_for_unit(const StRoutine *routine);
/* NULL if it reads no such fact. */
const StFact *st_routine_find_fact(const StRoutine *routine, StFactKind kind);
/* The index among its effects of the change to that fact of that unit, or -1. `about` is the track,
 * or else NULL. For a reveal, give ST_FACT_HIDDEN. */
int st_routine_find_effect(const StRoutine *routine, StWho who, StFactKind kind,
                           gconstpointer about);
/* NULL if none of its lines has that id. */
const StVariable *st_routine_find_variable(const StRoutine *routine, StId id);

/* Gives a copy of a counter the status, suppression and figures that `values`, one for each effect,
 * leave that party with. */
void st_routine_change_counter(const StRoutine *routine, const double *values, StWho who,
                               StCounter *state);

/* Whether its `when` holds. Nothing is rolled for this or the next. */
gboolean st_routine_applies(const StRoutine *routine, StFactSource facts);
/* The first <require> that is not met, or NULL. */
const StStatement *st_routine_unmet(const StRoutine *routine, StFactSource facts);

/* One roll as it fell. */
typedef struct {
  guint index; /* among the routine's */
  StPool pool;
  StInts faces;
  int result;
} StThrown;

typedef struct {
  double *values; /* by StRef */
  GArray *thrown; /* of StThrown, in order, without rolls of no dice */
} StRun;

/* Plays it once. `roll` says what its dice are for; each roll adds its own particulars. */
StRun st_routine_run(const StRoutine *routine, StFactSource facts, StDice *dice, StRoll roll);
void st_run_clear(StRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StRun, st_run_clear)
