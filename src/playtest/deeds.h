/* What was done in one game that may explain its result, and the sum of that over many. */
#pragma once

#include "rules/battle.h"

typedef enum {
  /* A unit harms the enemy, helps a friend, stands on an objective or leaves the table. */
  ST_DEED_COUNTS,
  ST_DEED_HOLDS,   /* an objective, as a turn ends */
  ST_DEED_WINS_BY, /* the goal of that `number` */

  /* Tactics. Only the first half of a game is watched for them, since what a side does later
   * follows from whether it is winning. */
  ST_DEED_RUSHES, /* a move onto an objective that it does not hold */
  ST_DEED_CHARGES,
  ST_DEED_SHELLS,
  ST_DEED_SMOKES,
  ST_DEED_RIDES,
  ST_DEED_ACTS, /* one of the rules' own actions */
  ST_DEED_MOVES,
  ST_DEED_FIRES,
  ST_N_DEEDS
} StDeedKind;

typedef struct {
  StDeedKind kind;
  int side;
  StId subject; /* the unit, objective or action, or NULL */
  int number;
  int harm; /* enemy units that it routed or eliminated */
} StDeed;

/* Appends StDeeds for a step that the battle is about to record. */
void st_deeds_watch(GArray *deeds, const StBattle *battle, const StStep *step);

typedef struct {
  StDeed deed;
  guint games, wins; /* in which it was done, and of those the ones that its side won */
  double harm;
  guint last_game;
} StLedgerEntry;

/* It grows with the scenario, and not with the games. */
typedef struct {
  GPtrArray *entries; /* in the order in which they were first done */
  GHashTable *lookup;
  guint games;
} StLedger;

StLedger *st_ledger_new(void);
void st_ledger_free(StLedger *ledger);
void st_ledger_add(StLedger *ledger, const GArray *deeds, int winner);
/* All zeros if it was never done. */
StLedgerEntry st_ledger_find(const StLedger *ledger, StDeedKind kind, int side, StId subject);
