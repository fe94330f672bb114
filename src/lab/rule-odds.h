/* What a designer asks of a ruleset, as plain numbers. Every chance comes from the game's own
 * mechanisms on enumerated dice. The rules must be free of validation errors. */
#pragma once

#include "base/exact-odds.h"
#include "model/ruleset.h"

/* One attack on a fresh unit, with no leader near either and no shift but for protection. */
typedef struct {
  const StType *firer; /* a unit or weapon type, or NULL for `firepower` */
  int firepower;
  gboolean barrage;     /* the firer's fire for effect on its first turn, not its direct fire */
  const StType *target; /* NULL is a squad with no armour */
  int quality, cover;
} StAttack;

/* Whether the rules let it be made at all. */
gboolean st_attack_is_possible(const StRuleset *rules, const StAttack *attack);
/* Its outcomes are ST_CELL_ELIMINATED, or else the suppression that it gives. One that is not
 * possible does nothing. */
StOdds *st_attack_odds(const StRuleset *rules, const StAttack *attack);
/* The chance that it leaves the target in that state or a worse one. */
double st_attack_chance(const StRuleset *rules, const StAttack *attack, StStatus at_least);
/* How many it takes on average to rout or eliminate a target that never rallies; may be INFINITY.
 */
double st_attacks_to_rout(const StRuleset *rules, const StAttack *attack);

/* How many rallies it takes on average until a unit that has just routed is fresh. It is INFINITY
 * if that may never happen, and NAN if nothing routs. With no leader, both of his figures are 0. */
double st_turns_to_rally(const StRuleset *rules, int quality, int leader_quality,
                         int leader_rating);

typedef struct {
  double distance; /* in metres, from the spotter to the aim point */
  StId nation;
  int round; /* from 1 */
} StShell;

/* Its outcomes are the error in centimetres of ground, at the usual scale. NULL with no artillery.
 */
StOdds *st_shell_odds(const StRuleset *rules, const StShell *shell);
/* In metres; NAN with no artillery. */
double st_shell_mean_error(const StRuleset *rules, const StShell *shell);
/* The first round that is on target for certain; 0 with no artillery. */
int st_shell_certain_round(const StRuleset *rules, const StShell *shell);

/* Its outcomes are StMeleeOutcome. NULL if the two cannot fight, or never decide it. */
StOdds *st_melee_odds(const StRuleset *rules, const StType *attacker, const StType *defender);

/* 0 for what cannot happen, and NAN if `odds` is NULL. */
double st_odds_chance_of(const StOdds *odds, int outcome);

/* The type that stands for infantry: the first on foot with that symbol, or the first on foot. */
const StType *st_ruleset_infantry(const StRuleset *rules);
