/* A computer player's place at the table. The true game goes in, and the player behind it is handed
 * only its side's view. */
#pragma once

#include "player/expert.h"

typedef struct StSeat StSeat;

/* At the set-up. Borrows the analysis and the umpire's scenario, of which `side` is one. */
StSeat *st_seat_new(const StMapAnalysis *analysis, const StScenario *scenario, const StSide *side,
                    StTemper temper, guint64 seed);
void st_seat_free(StSeat *seat);

/* For an expert, in place of ST_USUAL_EFFORT. */
void st_seat_set_effort(StSeat *seat, gint64 effort);
/* For a game whose every step comes from the resolver; see StBattle. */
void st_seat_trust_working(StSeat *seat);

/* Every step of the true game, in order. It borrows each for good. */
void st_seat_show(StSeat *seat, const StStep *step);

/* An order in the true game's ids, or NULL to pass the chance up. `due` is for its side. */
StStep *st_seat_choose(StSeat *seat, const StDue *due);
/* What an expert would do in a person's place, in the ids of the side's view. The seat's temper
 * must be the expert's, since the others forget the game's steps. */
StCounsel st_seat_advise(StSeat *seat, const StDue *due);
/* How it read the table for its last advice. */
const StSituation *st_seat_situation(const StSeat *seat);
/* The true id of what its side calls `id`. */
StId st_seat_resolve(const StSeat *seat, StId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSeat, st_seat_free)
