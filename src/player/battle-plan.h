/* What the expert tells its tactician: how to weigh things, and where some counters are to go. */
#pragma once

#include "model/value.h"
#include "player/temper.h"

enum {
  ST_MAX_ERRANDS = 8
};

/* In place of an objective. */
enum {
  ST_STAND_FAST = -1,
  ST_NO_ERRAND = -2
};

typedef struct {
  StId mover;
  int objective; /* by index */
} StErrand;

typedef struct {
  StTemperWeights weights;
  int turn; /* in which the errands hold; a later one overrides an earlier */
  StErrand errands[ST_MAX_ERRANDS];
  guint n_errands;
} StBattlePlan;
