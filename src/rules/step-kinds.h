/* The list of every kind of step: X(spot) is st_spot_step. A counter's buttons come in this order.
 */
#pragma once

#include "model/step-kind.h"

// clang-format off
#define ST_EACH_STEP_KIND(X) \
  X(turn) \
  X(initiative) \
  X(command) \
  X(leader_roll) \
  X(pass) \
  X(assign) \
  X(phase) \
  X(tie_break) \
  X(activate) \
  X(card) \
  X(chit) \
  X(arrival) \
  X(enter) \
  X(move) \
  X(face) \
  X(mount) \
  X(dismount) \
  X(climb) \
  X(fire) \
  X(melee) \
  X(spot) \
  X(overwatch) \
  X(rally) \
  X(order) \
  X(check) \
  X(artillery) \
  X(sniper) \
  X(exit) \
  X(action) \
  X(extra_turn) \
  X(end)
// clang-format on

#define ST_DECLARE_STEP_KIND(name) extern const StStepKind st_##name##_step;
ST_EACH_STEP_KIND(ST_DECLARE_STEP_KIND)
