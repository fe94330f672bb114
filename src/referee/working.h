/* Fills in the working that a typed game lacks, for display only: do not save the filled-in game.
 */
#pragma once

#include "model/document.h"
#include "rules/battle.h"

/* The document has no validation errors. It does nothing to a scenario or to a side's copy. */
void st_derive_working(StDocument *document);

/* A copy of a game with its working, which can go on growing. */
typedef struct {
  StDocument *document;
  GPtrArray *steps;

  /*< private >*/
  StGround *ground;
  StBattle *battle;
} StWorkedGame;

/* Unless the game is `sound`, with no validation errors, it is only copied. */
StWorkedGame *st_worked_game_new(const StDocument *document, gboolean sound);
void st_worked_game_free(StWorkedGame *game);
/* Adds a copy of the step, and gives that copy. */
const StStep *st_worked_game_append(StWorkedGame *game, const StStep *step);
/* `changed` is the game that this was copied from, after steps were corrected, inserted or deleted.
 * If that alters the final score, its end gets the new one, and the new winner unless the umpire
 * ruled on that. A recorded mistake that the change does not touch stays for the referee. */
void st_worked_game_rescore(const StWorkedGame *game, StDocument *changed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StWorkedGame, st_worked_game_free)
