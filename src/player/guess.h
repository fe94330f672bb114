/* One guess at the truth behind a side's view: a scenario in which each enemy flag has become a
 * hip or a fake. It is made from that view alone. */
#pragma once

#include "rules/battle.h"

/* For the set-up of `known`, which `side` knows. Every counter keeps its id, so the steps that the
 * side has seen can be played on it. */
StScenario *st_guess_dup_scenario(const StBattle *known, const StSide *side,
                                  const StType *usual_type, StDice *dice);
