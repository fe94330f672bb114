/* Fire at an enemy who moves, under any sequence of play. The move is recorded whole. A reaction
 * may name a point of its path, and if it pins the mover, its effect puts him back there. */
#pragma once

#include "rules/resolver.h"

gboolean st_is_reaction(const StBattle *battle, const StStep *step);
/* The counter that moved, a unit that it carried, or one that has since come out from under it. */
gboolean st_has_just_moved(const StBattle *battle, const StCounter *counter);
/* Whether it has not yet reacted to the last move, and can pay to. */
gboolean st_may_react(const StBattle *battle, const StCounter *unit);
/* Whether that would use no points. */
gboolean st_reacts_for_nothing(const StBattle *battle, const StCounter *unit);

/* Enough for one in each centimetre of any usual move. */
enum {
  ST_MOST_REACTION_PLACES = 64
};

/* The places where a reaction may meet that mover, no more than `most` and evenly spaced: first
 * where it stands, then back along its path. Clear the path. */
StPath st_reaction_dup_places(const StBattle *battle, const StCounter *mover, guint most);
/* The nearest place to `at` on the path of the last move. Unset if reactions cannot come there. */
StPoint st_reaction_nearest_place(const StBattle *battle, StPoint at);

/* The battle with the mover where a reaction meets him. */
typedef struct {
  StBattle battle;
  StPosition *position;
} StMoment;

/* `moment` starts all zero. Gives `battle` itself for any other order. */
const StBattle *st_moment_of(StMoment *moment, const StBattle *battle, const StStep *order);
void st_moment_clear(StMoment *moment);

/* For the resolver and the battle, in place of the sequence's own. */
gboolean st_reaction_is_allowed(const StCase *c, GError **error);
void st_reaction_work_out(StCase *c);
void st_reaction_record(StBattle *battle, const StStep *step);

/* Gives the conditions that stop a mover their place. */
void st_reaction_stop_movers(const StBattle *battle, StStep *step);
/* Notes what may be reacted to after any other step, and whose overwatch that ends. */
void st_reactions_watch(StBattle *battle, const StStep *step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StMoment, st_moment_clear)
