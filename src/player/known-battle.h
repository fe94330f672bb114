/* A battle as one side knows it, kept up with the true one. */
#pragma once

#include "rules/battle.h"
#include "view/view.h"

typedef struct {
  StBattle *battle;
  StViewer *viewer;

  /*< private >*/
  StNode *memory; /* owns its copy of the scenario and, as its siblings, every step that it saw */
} StKnownBattle;

/* At the set-up. It borrows all, and `side` is one of the umpire's scenario. */
StKnownBattle *st_known_battle_new(const StScenario *scenario, const StRuleset *rules,
                                   const StGround *ground, const StSide *side);
void st_known_battle_free(StKnownBattle *known);

/* Every true step, in order. It borrows each for good. Returns what the side saw of it, or NULL. */
const StStep *st_known_battle_show(StKnownBattle *known, const StStep *step);
