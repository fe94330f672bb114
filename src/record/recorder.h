/* Turns a player's pointing and dice into steps. It never changes the game: its owner takes each
 * finished step, stores it, and tells it so. Ids that go in or come out are those of the viewer's
 * own view, except in `battle`, `due` and `prompt`. */
#pragma once

#include "player/known-battle.h"
#include "record/agenda.h"
#include "record/deeds.h"
#include "record/dice-prompt.h"
#include "record/orders.h"
#include "record/reach.h"

typedef enum {
  ST_WAIT_ORDERS,     /* a player may use the chance that is due, or pass it up */
  ST_WAIT_CALL,       /* a player must call a squad, or pass */
  ST_WAIT_DICE,       /* `prompt` has an open question */
  ST_WAIT_GO_AHEAD,   /* the step that is due is held back until it is asked for */
  ST_WAIT_OTHER_SIDE, /* a player who is not the viewer must take over */
  ST_WAIT_COMPUTER,
  ST_WAIT_STORING, /* a step is ready to be taken */
  ST_WAIT_NOTHING  /* the game is over */
} StWait;

typedef enum {
  ST_EDIT_APPEND,
  ST_EDIT_INSERT,
  ST_EDIT_REPLACE
} StEdit;

/* See hand.h. */
typedef struct {
  StDeed deed;      /* that waits to be pointed */
  StId held_marker; /* that it moves */
  StPoint from;     /* where its drag began, or unset */
  char *track;      /* that is raised and lowered */
  StMarker *marker; /* the model of the next one; `hidden` and `radius` may be set */

  /*< private >*/
  StDeed after; /* its deed once the step that is ready has been taken */
  guint closed; /* so many steps are closed for good */
} StHand;

/* The members may be read. */
typedef struct {
  const StDocument *document;
  StEdit edit;
  guint number;          /* that the next step gets */
  StBattle *battle;      /* the truth before that step */
  const StSide *viewer;  /* NULL for the umpire */
  const StBattle *known; /* what the viewer knows of it */
  StDue due;
  StIntent intent;
  StIds group; /* the counters that are selected besides the intent's */
  StHand hand;
  gboolean amends;  /* the step that is ready takes the place of the last one */
  GPtrArray *steps; /* those before `number` */
  StDicePrompt *prompt;
  char *title;   /* of the prompt's order */
  char *refusal; /* why the last order was not taken, or NULL */

  /*< private >*/
  StGround *ground;
  GHashTable *unseen; /* the steps that the viewer did not see */
  StAgenda agenda;
  StKnownBattle *as_known;
  StSeededDice seeds;
  gboolean held;
  StStep *ready, *refused;
  StPoint refused_impact;
  StReach *reach;
  GQueue waiting; /* orders that one gesture gave, and whose turn is still to come */
} StRecorder;

/* Borrows the umpire's copy of a game that has no validation errors, and starts at its end. `seed`
 * is for the dice of corrections, and of a game that has no seed of its own. */
StRecorder *st_recorder_new(const StDocument *document, guint64 seed);
void st_recorder_free(StRecorder *recorder);

/* Following the game. Each of these drops what was half entered. */

/* The game has gained a step at its end. */
void st_recorder_follow(StRecorder *recorder, const StStep *step);
/* Goes to the end of the game as it now is. Call it as soon as the game has changed in any other
 * way. */
void st_recorder_restart(StRecorder *recorder);
/* The next step goes before the one with that number, or in its place. */
void st_recorder_edit(StRecorder *recorder, StEdit edit, guint number);
void st_recorder_set_viewer(StRecorder *recorder, StId side);

StWait st_recorder_waits_for(const StRecorder *recorder);
/* The step that is ready, for the caller to store; or NULL. A live step gets `now` as its time. */
StStep *st_recorder_take_step(StRecorder *recorder, gint64 now);
/* Rolls for the order that the computer chose. NULL, or one that the rules refuse, passes. */
void st_recorder_take_computers_order(StRecorder *recorder, const StStep *order);
/* How many steps to keep so that the last thing a player did is undone; G_MAXUINT if there is none.
 * It never stops at a step that the viewer did not see, or he could count them. */
guint st_recorder_find_take_back(const StRecorder *recorder);

/* Who gets the screen next. Under the players' own rules it can be handed over at any time, and it
 * is due when the viewer has just begun another side's turn. */
const StSide *st_recorder_next_player(const StRecorder *recorder);
gboolean st_recorder_has_passed_the_turn(const StRecorder *recorder);
/* What the viewer calls the counter with that true id. */
const char *st_recorder_name(const StRecorder *recorder, StId id);

/* What a player does. */

gboolean st_recorder_may_select(const StRecorder *recorder, StId id);
/* NULL selects nothing. */
void st_recorder_select(StRecorder *recorder, StId counter);
/* One that needs no pointing, such as a rally, starts at once. */
void st_recorder_choose_verb(StRecorder *recorder, const StVerb *verb, StId weapon);
void st_recorder_choose_partner(StRecorder *recorder, StId partner, gboolean alone);
/* The next counter that is pointed at gets this command die, or is shot at by that side's sniper.
 */
void st_recorder_choose_die(StRecorder *recorder, int face);
void st_recorder_choose_sniper(StRecorder *recorder, StId side);
/* Calls the squad for the first phase from that one on in which it can act, if there is one. */
void st_recorder_call(StRecorder *recorder, StId squad, int phase);
void st_recorder_add_waypoint(StRecorder *recorder, StPoint at);
/* Selects, gives an order, or says where a shell fell. */
void st_recorder_point(StRecorder *recorder, StPointing pointing);
/* A drag begins there, and selects the counter. It gives its order when it is let go. */
void st_recorder_grab(StRecorder *recorder, StPointing pointing);
void st_recorder_let_go(StRecorder *recorder, StPointing pointing);
/* A group is of one side. Its counters move in step with the intent's, or shoot at its target. */
void st_recorder_toggle_in_group(StRecorder *recorder, StId id);
void st_recorder_select_within(StRecorder *recorder, StRect band);
/* Of StStep: what the rest of the group would do, if that pointing gave that order. */
GPtrArray *st_recorder_dup_group_orders(const StRecorder *recorder, const StStep *order,
                                        StPointing pointing);

/* Where the selected counter can move to, or NULL. Good until the recorder changes. */
StReach *st_recorder_get_reach(StRecorder *recorder);
/* Of StStep: the legal orders that a move becomes. It goes straight, unless another way takes
 * fewer. NULL if there are none, and for any other kind of step. */
GPtrArray *st_recorder_dup_legs(StRecorder *recorder, const StStep *order);
/* Whether a move was refused, and its counter could set out all the same. */
gboolean st_recorder_can_go_part_way(const StRecorder *recorder);
void st_recorder_go_part_way(StRecorder *recorder);
/* The side that has orders waiting, as while the enemy may react to a move's first leg; or NULL. */
const StSide *st_recorder_waiting_side(const StRecorder *recorder);

/* Takes the order, and starts to ask for its dice or sets `refusal`. */
void st_recorder_give(StRecorder *recorder, StStep *order);
/* Whether the viewer may give it, and if not, why. */
gboolean st_recorder_allows(const StRecorder *recorder, const StStep *order, GError **error);

/* Whether what was refused can be recorded all the same. */
gboolean st_recorder_can_overrule(const StRecorder *recorder);
/* With a NULL reason there is no ruling, so the referee will find the mistake. */
void st_recorder_overrule(StRecorder *recorder, const char *reason);

/* Whether there is a chance, or a leader roll, to pass up. */
gboolean st_recorder_can_decline(const StRecorder *recorder);
void st_recorder_decline(StRecorder *recorder);
void st_recorder_go_ahead(StRecorder *recorder);
/* While it waits to hear what was drawn at the table: the steps to choose from for
 * st_recorder_finish_with(). Otherwise NULL. Going ahead lets the program draw. */
GPtrArray *st_recorder_dup_outcomes(const StRecorder *recorder);
/* Drops the latest part of what is half entered. FALSE if there was nothing. */
gboolean st_recorder_cancel(StRecorder *recorder);
/* Whether the step that waits for dice can be given its result instead. */
gboolean st_recorder_can_skip_dice(const StRecorder *recorder);
/* Whether it is an attack that has had no die yet, and so can go down with no dice and no effect.
 */
gboolean st_recorder_can_leave_dice_out(const StRecorder *recorder);
/* Does so if it can. */
gboolean st_recorder_leave_dice_out(StRecorder *recorder);
/* Takes that step. */
void st_recorder_finish_with(StRecorder *recorder, StStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRecorder, st_recorder_free)
