/* One spotter's shoot at one aim point: every ranging stage, and the detail of the one on show. */
#pragma once

#include "measure/shell-fall.h"
#include "measure/smoke-screens.h"
#include "model/document.h"

typedef struct {
  const StCounter *unit;
  double chance;
} StDanger;

typedef struct {
  const StCounter *spotter;
  StPoint aim;
  StObstacle obstacle; /* between them */
  StBattle *battle;
  GPtrArray *stages; /* of StShellFall, by the ranging rounds already fired */

  guint stage;
  StLattice chances;
  GArray *friends; /* of StDanger, the greatest first */
} StFirePlan;

/* Borrows its pointers. The rules must have artillery and no errors; the scenario may have errors.
 */
StFirePlan *st_fire_plan_new(const StDocument *document, const StGround *ground,
                             const StSmokeScreens *screens, const StCounter *spotter, StPoint aim);
void st_fire_plan_free(StFirePlan *plan);

/* Fills in the second group of members. A stage past the last is taken as the last. */
void st_fire_plan_choose_stage(StFirePlan *plan, guint stage);
