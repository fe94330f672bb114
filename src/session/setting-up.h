/* What a player does as he sets up. The session holds his side's view. Each change is a step of its
 * history and keeps within the rules of setting up; one that cannot gets a notice and no step. */
#pragma once

#include "session/session.h"

/* The side whose view it is. */
StSide *st_setup_side(StSession *session);
/* Its counter or marker of that id, or NULL. */
StPiece *st_setup_find(StSession *session, const char *id);
/* Whether he may put it on the table and move it there. */
gboolean st_setup_may_place(StSession *session, gconstpointer node);
/* The selection, if he may place it; or else NULL. */
StPiece *st_setup_in_hand(StSession *session);
/* The first that has no place, or NULL. */
StPiece *st_setup_next_unplaced(StSession *session);

/* A hidden unit moves its hip, and a line its middle. FALSE, without a notice, if that would be
 * outside its zone. `merge` is as for st_history_begin(). */
gboolean st_setup_move(StSession *session, StPiece *piece, StPoint at, gconstpointer merge);
/* The same for a drag of what has a place, which gets as near as its zone allows. */
void st_setup_move_towards(StSession *session, StPiece *piece, StPoint at, gconstpointer merge);
/* A notice, if it stands on ground that it could not enter. */
void st_setup_warn_of_ground(StSession *session, const StPiece *piece);
/* A move for a click or a drop, which hides a unit if it is on `under`, one of his hips. Then it
 * selects the next that has no place, if this had none. `under` may be NULL. */
void st_setup_put(StSession *session, StPiece *piece, StPoint at, const StPiece *under);
/* Whether it is a line or an area, or is or hides a unit that has a facing. */
gboolean st_setup_may_turn(StSession *session, const StPiece *piece);
void st_setup_turn(StSession *session, StPiece *piece, int degrees);
/* Off the table again. A fake goes back into the supply. */
void st_setup_lift(StSession *session, StPiece *piece);

/* Whether he may put a unit under the hip of that number, which need not be out yet. */
gboolean st_setup_may_hide(StSession *session, const StPiece *unit, int number);
/* Number 0 brings it into the open. A hip that is left empty goes. */
void st_setup_hide(StSession *session, StPiece *unit, int number);
/* Of all the side's players together. */
int st_setup_fakes_left(StSession *session);
/* It has no place yet, and is selected. */
void st_setup_add_fake(StSession *session);

/* Whether the budget has room for that support. */
gboolean st_setup_may_choose(StSession *session, gconstpointer support);
void st_setup_choose(StSession *session, StPiece *support, gboolean chosen);

/* The computer places the rest, or everything afresh if nothing is left. */
void st_setup_suggest(StSession *session, guint64 seed);
/* Declines the support that he has not chosen, and puts away fakes that he has not placed. FALSE,
 * with a notice, while anything else has no place. */
gboolean st_setup_finish(StSession *session);
