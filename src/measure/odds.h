/* Exact odds. Each question runs the mechanism that the game itself uses, on enumerated dice. */
#pragma once

#include "rules/setting.h"

typedef enum {
  ST_ODDS_MELEE,
  ST_ODDS_SCATTER,
  ST_ODDS_FIRE,
  ST_ODDS_RALLY,
  ST_ODDS_COMMAND,
  ST_ODDS_SNIPER
} StOddsKind;

/* Each kind reads only the members that it needs. */
typedef struct {
  StOddsKind kind;
  const StRuleset *rules;
  const StType *attacker; /* for fire it may be NULL, and then `firepower` counts */
  const StType *defender; /* for fire NULL is an unarmoured squad */
  int firepower, shift;
  int quality, suppression, status;  /* ST_UNSET takes the status from the suppression */
  int leader_quality, leader_rating; /* both 0 for no leader */
  double distance, metres_per_cm;
  int round;
  StId nation;
  int concealed, open;
  const StGiven *given; /* for fire, melee and rallying: further facts, which come first */
  guint n_given;
  guint *trials; /* NULL, or it gets 0 for exact odds and else the runs of an estimate */
} StQuestion;

/* NULL, with the reason, when the rules have no answer to it. */
StOdds *st_odds_answer(const StQuestion *question, GError **error);

/* The procedure that answers a question of fire, melee or rallying, and its setting, which borrows
 * `*given`. NULL, with the reason, when the rules have no answer. */
const StRoutine *st_question_setting(const StQuestion *question, StSetting *setting, GArray **given,
                                     GError **error);

/* As scripts read it: "attacker", "25", "pinned 4". */
char *st_odds_dup_outcome_name(const StQuestion *question, int outcome);
/* The same, translated. */
char *st_odds_dup_outcome_label(const StQuestion *question, int outcome);
