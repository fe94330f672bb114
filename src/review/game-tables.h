/* A game as CSV. Headers and keywords are the same in every locale; stories and names are
 * translated. The tables tell all that they are given: hand them a side's view to keep a secret. */
#pragma once

#include "model/document.h"

/* A row for each step. */
GBytes *st_game_dup_steps_csv(const StDocument *document);
/* A row for each numbered die. */
GBytes *st_game_dup_dice_csv(const StDocument *document);
