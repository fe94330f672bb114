/* Fills in the working that a typed game lacks, for display only: do not save the result. */
#pragma once

#include "model/document.h"
#include "rules/battle.h"

/* The document has no errors of sense. It does nothing to a scenario or to a side's copy. */
void st_derive_working(StDocument *document);

/* A copy of a game with its working, which can go on growing. */
typedef struct {
  StDocument *document;
  GPtrArray *steps;

  /*< private >*/
  StGround *ground;
  StBattle *battle;
} StWorkedGame;

/* Unless the game is `sound`, with no errors of sense, it is only copied. */
StWorkedGame *st_worked_game_new(const StDocument *document, gboolean sound);
void st_worked_game_free(StWorkedGame *game);
/* Adds a copy of the step, and gives that copy. */
const StStep *st_worked_game_append(StWorkedGame *game, const StStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StWorkedGame, st_worked_game_free)
