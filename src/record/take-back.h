/* Keeps Take Back honest where a person has an opponent, behind the curtain or in the computer: the
 * program's dice come from the game's secret seed, and each take-back stays in the log. */
#pragma once

#include "model/document.h"

/* Gives such a game its seed if it has none. Returns whether it did. */
gboolean st_game_ensure_seed(StDocument *document);

/* The seed of the program's dice for `order`, which follows `steps`, in a game that has a seed. It
 * depends only on who acts, the kind of step, and how many such steps he has made. So no other
 * order, and no change of target or aim, gets round a bad roll. */
guint64 st_game_dice_seed(const StGame *game, const GPtrArray *steps, const StStep *order);
/* The seed of the computer's choices: the game's own, or else a random one. */
guint64 st_game_computer_seed(const StGame *game);

/* Keeps the first `n_steps` with their notes, and every earlier take-back. `side` takes the rest
 * back, or the umpire if it is NULL. */
void st_game_take_back(StDocument *document, guint n_steps, StId side);
