/* A game in figures, turn by turn and side by side. It counts all that it is given, so a side's
 * figures are made from that side's view. Sides go by st_side_index(). */
#pragma once

#include "base/progress.h"
#include "model/replay.h"
#include "review/losses.h"
#include "review/luck.h"

typedef struct {
  guint units; /* on the table, hidden or not */
  guint fresh; /* those of them that are neither pinned nor routed */
  guint suppression;
  guint lost;
} StSideStrength;

StSideStrength st_side_strength(const StPosition *position, const StSide *side);

typedef struct {
  StSideStrength strength; /* when the turn ends, as are the objectives */
  guint objectives;
  guint orders;
  /* Command points, or the AP of command dice. NAN if they are unknown or the rules have none. */
  double points, kept;
  int score; /* as a step last stated it, or ST_UNSET */
} StSideTurn;

typedef struct {
  int number; /* 0 for the set-up, with any steps before the first turn */
  StStepRange steps;
  double began, seconds; /* NAN unless its steps are timed */
  StSideTurn *sides;

  /*< private >*/
  double *tracks;
  guint n_tracks;
} StTurnStatistics;

typedef struct StCountingState StCountingState;

typedef struct {
  const StDocument *document;
  GPtrArray *sides;  /* of StSide */
  GArray *turns;     /* of StTurnStatistics; the first is the set-up */
  GPtrArray *luck;   /* of StLuck, one for each side */
  GPtrArray *tracks; /* the names of the first ST_MAX_TRACKS that steps set */
  guint n_steps;     /* counted so far */

  /*< private >*/
  StCountingState *state;
} StStatistics;

/* At the set-up. It borrows the document, a game with no validation errors. */
StStatistics *st_statistics_new(const StDocument *document);
void st_statistics_free(StStatistics *statistics);

/* Counts the steps that the document's replay has and it has not, and returns whether it got to the
 * last. It stops early once g_get_monotonic_time() passes `deadline`. */
gboolean st_statistics_catch_up(StStatistics *statistics, const StReplay *replay, gint64 deadline);

/* New ones for the whole of a game. NULL if it is cancelled. */
StStatistics *st_statistics_count_all(const StReplay *replay, StProgress *progress, GError **error);

static inline const StTurnStatistics *
st_statistics_turn(const StStatistics *statistics, guint index)
{
  return &g_array_index(statistics->turns, StTurnStatistics, index);
}

/* The total of a track on a side's units in play when the turn ends. */
double st_statistics_track(const StStatistics *statistics, const StTurnStatistics *turn, guint side,
                           guint track);
/* The index of the turn that has that step. */
guint st_statistics_find_turn(const StStatistics *statistics, guint step);
/* The units that a side has lost to a cause, up to and including that step. */
guint st_statistics_losses(const StStatistics *statistics, guint side, StCause cause, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StStatistics, st_statistics_free)
