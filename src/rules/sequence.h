/* Who acts when. Each sequence of play is one StSequence, which is all that other folders know of
 * it. */
#pragma once

#include "rules/resolver.h"
#include "rules/rulebook.h"

typedef enum {
  ST_DUE_STEP,     /* nobody has a choice: `order` comes next */
  ST_DUE_ORDERS,   /* the side may give an order; only to `active`, if that is set */
  ST_DUE_REACTION, /* the side may fire at the counter that has just moved */
  ST_DUE_ASSIGN,   /* the side may hand out a command die */
  ST_DUE_RALLY,
  ST_DUE_SNIPER,
  ST_DUE_CALL,    /* the side must call a squad, or pass; see calls.h */
  ST_DUE_NOTHING, /* the game is over */
} StDueKind;

typedef struct {
  StDueKind kind;
  const StSide *side;
  StId active;
  StStep *order; /* the caller owns it */
} StDue;

/* What comes next, once the first `declined` chances since the last step have been passed up. */
StDue st_battle_due(const StBattle *battle, guint declined);
/* The one kind of step that such a chance is for, or NULL. */
const StStepKind *st_due_step_kind(StDueKind chance);

/* What an order is paid with. */
typedef enum {
  ST_PAYS_NOTHING,
  ST_PAYS_POINTS, /* the side's, which it may keep for the enemy's turn */
  ST_PAYS_AP,     /* the squad's, in its phases; they take the place of the limits of a turn */
} StCurrency;

/* Who acts first, unless the scenario says. */
typedef enum {
  ST_FIRST_SIDE_STARTS,
  ST_HIGHER_ROLL_STARTS,
  ST_NOBODY_STARTS, /* chance orders each turn, whatever the scenario says */
} StStart;

struct StSequence {
  const StStepKind *const *steps; /* the kinds that are its own; NULL ends them */
  gboolean sides_take_turns;      /* each side has a turn step of its own in every turn */
  gboolean (*allows)(const StCase *c, GError **error);
  /* Rolls for its own steps, and adds its working to any. */
  void (*work_out)(StCase *c);
  /* Called before the step changes the position or the battle's turn. */
  void (*record)(StBattle *battle, const StStep *step);
  StDue (*due)(const StBattle *battle, guint declined);
  /* By default any counter of the acting side may have an order. */
  gboolean (*may_order)(const StBattle *battle, const StCounter *counter);
  StCurrency currency;
  StStart start;
  const char *done; /* untranslated: the button with which a side gives no more orders */
  void (*explain)(StRulebook *book);
  const StLogLine *log; /* for its own steps, or NULL */
};

extern const StSequence st_command_points_sequence, st_leader_roll_sequence,
    st_command_dice_sequence, st_alternating_sequence, st_free_sequence, st_deck_sequence,
    st_bag_sequence;

const StSequence *st_sequence_of(const StRuleset *rules);
/* Whether it could be this counter's turn now, whatever the order and its cost. */
gboolean st_sequence_may_order(const StBattle *battle, const StCounter *counter);

/* What the sequences share. */

#define ST_KINDS(...) ((const StStepKind *const[]){__VA_ARGS__, NULL})

gboolean st_sequence_has(const StSequence *sequence, const StStepKind *kind);

/* Whose turn an order uses: a hip's first unit's, a mission's spotter's, or else the actor's. */
const StCounter *st_sequence_payer(const StBattle *battle, const StStep *step);
/* A hip's first unit, or else the counter itself, which may be NULL. */
const StCounter *st_sequence_bearer(const StBattle *battle, const StCounter *counter);
/* Whether it could still do anything within the limits of this turn. */
gboolean st_sequence_has_action_left(const StBattle *battle, const StCounter *counter);

const StSide *st_sequence_first_side(const StBattle *battle);

/* The leader on the table with the highest rank, then quality, or NULL. */
const StUnit *st_sequence_commander(const StBattle *battle, const StSide *side);

gboolean st_sequence_allows_turn_number(const StCase *c, GError **error);
gboolean st_sequence_need_acting(const StCase *c, GError **error);
/* Whether the unit has a move or an attack left in this turn. */
gboolean st_sequence_within_limits(const StCase *c, GError **error);

StDue st_due_step(const StStepKind *kind, const StSide *side);
StDue st_due_turn(int turn, const StSide *side);
/* The turn step that starts the next turn, or the end of the game. */
StDue st_due_next_turn(const StBattle *battle, const StSide *side);
