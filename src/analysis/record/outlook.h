/* A battle as one side knows it, kept up with the true one. */
#pragma once

#include "model/view.h"
#include "rules/battle.h"

typedef struct {
  StBattle *battle;
  StViewer *viewer;

  /*< private >*/
  StNode *memory;
} StOutlook;

/* At the set-up. `side` is one of the true battle's, whose scenario, rules and ground it borrows.
 */
StOutlook *st_outlook_new(const StBattle *truth, const StSide *side);
void st_outlook_free(StOutlook *outlook);

/* Every true step, in order. It borrows each for good. */
void st_outlook_show(StOutlook *outlook, const StStep *step);
