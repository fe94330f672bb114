/* The one resolver: a battle, an order and a source of dice give a step with its effects.
 * An order is a step without dice or effects. Nothing here changes the battle. */
#pragma once

#include "rules/battle.h"

/* The codes of a refusal: which rule the order breaks. */
#define ST_RULE_ERROR (g_quark_from_static_string("st-rule-error"))

typedef enum {
  ST_RULE_SEQUENCE,
  ST_RULE_COMMAND,
  ST_RULE_MOVEMENT,
  ST_RULE_HIDDEN,
  ST_RULE_SIGHT,
  ST_RULE_FIRE,
  ST_RULE_ARTILLERY,
  ST_RULE_MELEE,
  ST_RULE_MORALE,
  ST_RULE_SELECTION,
  ST_RULE_SNIPER,
  ST_RULE_ACTION,
  ST_RULE_CHECK,
  ST_RULE_VICTORY
} StRule;

/* "movement"; stable, for scripts. */
const char *st_rule_id(StRule rule);
/* "Movement"; translated. */
const char *st_rule_name(StRule rule);

/* Whether the order may be given now. It depends only on what the ordering side knows. */
gboolean st_order_is_legal(const StBattle *battle, const StStep *order, GError **error);

/* The step, for the caller to own and record. An illegal order gives NULL and rolls nothing. */
StStep *st_resolve(const StBattle *battle, const StStep *order, StDice *dice, GError **error);
/* The same for an order that its side has found legal, which is not checked again. */
StStep *st_resolve_legal(const StBattle *battle, const StStep *order, StDice *dice);

/* The stages of the above, for a referee who must carry on past a mistake. */

typedef struct {
  const StBattle *battle;
  const StStep *order;
  double
      slack; /* metres by which a distance may pass its limit; negative when it must fall short */

  gboolean as_played; /* `order` is a recorded step, and what follows from it builds on that */
  StDice *dice;
  StStep *step; /* being made */
} StCase;

/* Whether those that it names can take part at all. The other stages need this. */
gboolean st_case_is_sound(const StCase *c, GError **error);
/* Whether it is the side's turn and it can pay. */
gboolean st_case_is_in_sequence(const StCase *c, GError **error);
/* Whether the ground and the state of the units allow it. */
gboolean st_case_is_possible(const StCase *c, GError **error);
/* All three. */
gboolean st_case_is_legal(const StCase *c, GError **error);
/* The step that the order and the dice give, for the caller to own. */
StStep *st_case_work_out(StCase *c);
