/* Where every counter is and in what state, and how a recorded step changes that.
 * It knows no rules, so a step with a mistake in it applies as it was played. */
#pragma once

#include "model/id-index.h"
#include "model/rules.h"
#include "model/step-kind.h"

typedef enum {
  ST_COUNTER_UNIT,
  ST_COUNTER_HIP,
  ST_COUNTER_FAKE,
  ST_COUNTER_FLAG
} StCounterKind;

StCounterKind st_piece_kind(const StPiece *piece);

typedef struct {
  const StPiece *piece; /* borrowed from the scenario, or from the step that showed it */
  const StSide *side;
  const StIds *types; /* what a flag has given away, or NULL */
  StPoint at;    /* unset off the table; one that is eliminated or exits keeps its last place */
  int hip;       /* for a hidden unit, the index of its hip; otherwise -1 */
  guint carrier; /* see st_position_carrier() */
  int facing;    /* ST_UNSET for none; it means something only for vehicles and guns */
  int storey;    /* 1 is the ground */
  int suppression;
  int figures; /* ST_UNSET when it counts none */
  StStatus status;
  StCounterKind kind;
  gboolean typed; /* a hidden counter that has given its types away */
  gboolean gone;  /* a hip, fake or flag that has been revealed, or a unit taken off */
} StCounter;

typedef struct {
  guint counter; /* the unit's index */
  int value;
  const char *name; /* borrowed */
} StTrackValue;

/* One unit's, by name. Good until the position changes. */
typedef struct {
  const StTrackValue *items;
  guint n;
} StTracks;

/* The goals whose time has run out, each a bit in the scenario's order. See goal-progress.h. */
typedef struct {
  guint64 closed, failed, doubted;
  gboolean over; /* the game is */
} StSettledGoals;

/* Counters keep their index for the whole game. A hip's units follow it directly. */
typedef struct {
  const StScenario *scenario;
  StCounter *counters;
  guint n_counters;
  int turn;                           /* 0 at set-up */
  int phase;                          /* 0 outside combat phases */
  StId side;                          /* of the last turn step */
  const char *turn_name, *phase_name; /* borrowed, or NULL */
  StPlacedMarker *markers;            /* in the order that they came into play */
  guint n_markers;
  StSettledGoals goals;

  /*< private >*/
  gboolean has_passengers; /* or has had */
  StIdIndex *lookup;       /* shared among copies */
  StTrackValue *tracks;
  const StScore **scores;
  guint n_tracks, n_scores;
} StPosition;

#define ST_EACH_COUNTER(counter, position)                                                         \
  for (const StCounter *counter = (position)->counters;                                            \
       counter && counter < (position)->counters + (position)->n_counters; counter++)

#define ST_EACH_MARKER(placed, position)                                                           \
  for (const StPlacedMarker *placed = (position)->markers;                                         \
       placed && placed < (position)->markers + (position)->n_markers; placed++)

/* The set-up. The scenario, and each step that is applied, must outlive the position. */
StPosition *st_position_new(const StScenario *scenario);
/* Copies may follow only the same game, and only on one thread. */
StPosition *st_position_copy(const StPosition *position);
void st_position_assign(StPosition *position, const StPosition *from);
void st_position_free(StPosition *position);

/* NULL for an unknown id or NULL. The pointer is good until the position changes. */
static inline StCounter *
st_position_find(const StPosition *position, StId id)
{
  guint index = id ? st_id_index_find(position->lookup, id)->number - 1 : G_MAXUINT;

  /* A copy that went another way may have given that index to another unit. */
  return index < position->n_counters && position->counters[index].piece->id == id
             ? &position->counters[index]
             : NULL;
}

/* Parts that name an unknown counter do nothing. */
void st_position_apply(StPosition *position, const StStep *step);

/* Whether a position goes on reading the step once it has been applied. */
gboolean st_position_borrows(const StStep *step);

/* NULL unless it is on the table. The pointer is good until the position changes. */
const StPlacedMarker *st_position_marker(const StPosition *position, StId id);
StTracks st_position_tracks(const StPosition *position, const StCounter *unit);
/* ST_UNSET until a step has set it. */
int st_position_track(const StPosition *position, const StCounter *unit, const char *name);
/* Borrows the name. */
void st_position_set_track(StPosition *position, const StCounter *unit, const char *name,
                           int value);
/* The side's points as a step last stated them, or ST_UNSET. */
int st_position_score(const StPosition *position, const StSide *side);

/* Does nothing when `unit` is NULL or is not a unit. The condition is required. */
void st_counter_apply_condition(StCounter *unit, const StCondition *condition);

/* What a move carries: the hip of a hidden unit, unless the step brings that unit out. */
const StCounter *st_position_mover(const StPosition *position, const StStep *move);
/* The next unit after `previous` (NULL at first) that is under the hip. */
StCounter *st_position_next_in_hip(const StPosition *position, const StCounter *hip,
                                   const StCounter *previous);
/* For st_position_next_under(). */
const StCounter *st_position_search_under(const StPosition *position, const StCounter *hip,
                                          const StCounter *previous);

/* As st_position_next_in_hip(), without eliminated units. NULL for what is no hip. */
static inline const StCounter *
st_position_next_under(const StPosition *position, const StCounter *hip, const StCounter *previous)
{
  return hip->kind == ST_COUNTER_HIP ? st_position_search_under(position, hip, previous) : NULL;
}

/* The next unit after `previous` (NULL at first) that the carrier has aboard. */
const StCounter *st_position_next_aboard(const StPosition *position, const StCounter *carrier,
                                         const StCounter *previous);
/* In whole degrees. ST_UNSET unless the points differ. */
int st_facing_towards(StPoint from, StPoint to);
/* The types under a hip, or those that a flag has shown; sorted, each once. Free the items. */
StIds st_position_dup_types(const StPosition *position, const StCounter *counter);
/* The side that makes the step, or NULL. */
const StSide *st_position_side_of(const StPosition *position, const StStep *step);
/* Whether it attacks, or is an action against another side. */
gboolean st_step_is_hostile(const StStep *step, const StPosition *position);
/* The side that gets what is placed, or NULL. */
const StSide *st_position_side_of_place(const StPosition *position, const StPlacing *place);

static inline StId
st_counter_id(const StCounter *counter)
{
  return counter->piece->id;
}

static inline const StUnit *
st_counter_unit(const StCounter *counter)
{
  return (const StUnit *)counter->piece;
}

static inline guint
st_counter_index(const StPosition *position, const StCounter *counter)
{
  return (guint)(counter - position->counters);
}

/* What it is aboard, or NULL. A passenger has no place of its own, so it is not in play. */
static inline const StCounter *
st_position_carrier(const StPosition *position, const StCounter *counter)
{
  return counter->carrier ? &position->counters[counter->carrier - 1] : NULL;
}

/* It is on the table, in the open or hidden. */
static inline gboolean
st_counter_in_play(const StCounter *counter)
{
  return !counter->gone && counter->status < ST_ELIMINATED && st_point_is_set(counter->at);
}

/* It is on the table and not under another. */
static inline gboolean
st_counter_shows(const StCounter *counter)
{
  return counter->hip < 0 && st_counter_in_play(counter);
}

static inline gboolean
st_counter_is_concealed(const StCounter *counter)
{
  return counter->kind != ST_COUNTER_UNIT || counter->hip >= 0;
}

/* The counter that lies on the table for this one: its hip if it is hidden, or else itself. */
static inline const StCounter *
st_position_top(const StPosition *position, const StCounter *counter)
{
  return counter->hip < 0 ? counter : &position->counters[counter->hip];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPosition, st_position_free)
