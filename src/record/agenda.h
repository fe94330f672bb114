/* What a recorded game waits for. It passes over the chances that nobody could use, and remembers
 * those that were passed up. */
#pragma once

#include "rules/sequence.h"

/* All zero at the start. */
typedef struct {
  guint declined;
  StIds assigned, rallied; /* the sides that are done with that in this round */
} StAgenda;

/* `game` says who plays, and whether behind a curtain. The caller owns the order in it. */
StDue st_agenda_next(StAgenda *agenda, const StBattle *battle, const StGame *game);
/* Passes up what st_agenda_next() last gave. */
void st_agenda_decline(StAgenda *agenda, const StDue *due);
void st_agenda_note_step(StAgenda *agenda, const StStep *step);
void st_agenda_clear(StAgenda *agenda);

/* FALSE for NULL. */
gboolean st_game_leaves_to_computer(const StGame *game, const StSide *side);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StAgenda, st_agenda_clear)
