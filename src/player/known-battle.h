/* A battle as one side knows it, kept up with the true one. */
#pragma once

#include "player/step-store.h"
#include "rules/battle.h"
#include "view/view.h"

typedef struct {
  StBattle *battle;
  StViewer *viewer;
  /* The steps that it saw follow its copy of the scenario, as siblings; at first, all of them. */
  StStepStore memory;
} StKnownBattle;

/* At the set-up. It borrows all, and `side` is one of the umpire's scenario. */
StKnownBattle *st_known_battle_new(const StScenario *scenario, const StRuleset *rules,
                                   const StGround *ground, const StSide *side);
void st_known_battle_free(StKnownBattle *known);

/* Every true step, in order. It borrows each as a battle does. Returns what the side saw of it,
 * which lasts at least until the next, or NULL. */
const StStep *st_known_battle_show(StKnownBattle *known, const StStep *step);
