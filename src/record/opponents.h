/* The computer's players in a game under way. Each is handed only its own side's view. */
#pragma once

#include "model/document.h"
#include "record/advice.h"

typedef struct StOpponents StOpponents;

/* Borrows the tempers and the umpire's game, which may gain steps at its end but must keep those
 * that it has. */
StOpponents *st_opponents_new(const StDocument *game, StTempers tempers, guint64 seed);
void st_opponents_free(StOpponents *opponents);

/* An order for st_resolve(), or NULL to pass the chance up. `due` is a choice for one side, after
 * the game's last step. */
StStep *st_opponents_choose(StOpponents *opponents, const StDue *due);
/* The same for a side that a person plays, by an expert whatever the tempers are. */
StAdvice *st_opponents_dup_advice(StOpponents *opponents, const StDue *due);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StOpponents, st_opponents_free)
