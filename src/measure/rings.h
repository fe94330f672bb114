/* How far a unit moves, fires and leads over open ground. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

typedef enum {
  ST_RING_MOVE,
  ST_RING_ROAD_MOVE,
  ST_RING_RANGE,
  ST_RING_LEADER
} StRingKind;

typedef struct {
  StRingKind kind;
  double radius;     /* in metres */
  const StType *arm; /* for a range, the unit or weapon type that has it */
} StRing;

/* An array of StRing for a unit, or for all the units under a hip, each ring once. What the rules
 * do not know or do not say is left out, so they may have errors. */
GArray *st_piece_dup_rings(const StPiece *piece, const StRuleset *rules, double metres_per_cm);
