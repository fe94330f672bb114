/* An order on its way to being a step. It asks for dice one by one, in the order that the rules
 * roll them, by working the order out again after each answer. */
#pragma once

#include "rules/resolver.h"

typedef struct {
  StRollPurpose purpose;
  StId subject; /* whom it is rolled against or for, or NULL */
  StIds among;  /* of a pick */
  int faces;
} StQuestion;

typedef struct {
  const StBattle *battle;
  StStep *order;
  StStep *step;      /* worthless while a question is open */
  GArray *questions; /* those answered, the open one, and a guess at the rest */
  GArray *answers;   /* of int */

  /*< private >*/
  const StSide *viewer;
  guint64 seed;
  guint rolled_from; /* the program rolls all but picks once this many answers are used */
  gboolean placed;   /* the impact was pointed at, so its dice were not seen */
  StPoint forced_impact;
} StRollCall;

/* Takes `order`, which is sound and may hold a ruling. Dice that would tell `viewer` of an enemy's
 * secret are rolled by the program, from `seed`. A NULL viewer is the umpire. */
StRollCall *st_roll_call_new(const StBattle *battle, StStep *order, const StSide *viewer,
                             guint64 seed);
void st_roll_call_free(StRollCall *call);

/* NULL once the step is whole. */
const StQuestion *st_roll_call_question(const StRollCall *call);
/* A sentence that asks the open question. */
char *st_roll_call_dup_request(const StRollCall *call);
/* The roll that the open question is part of: its faces so far, then 0 for each die to come. Free
 * the items. */
StInts st_roll_call_dup_roll(const StRollCall *call);

/* A face, or a pick counted from 1. FALSE if the open question has no such answer. */
gboolean st_roll_call_answer(StRollCall *call, int face);
/* Answers the scatter die with a bearing or ST_SCATTER_HIT. */
gboolean st_roll_call_answer_scatter(StRollCall *call, int bearing);
/* Forgets the last answer. FALSE if there is none. */
gboolean st_roll_call_back(StRollCall *call);
/* The program rolls the dice that are left. A pick is still the player's. */
void st_roll_call_roll(StRollCall *call);

/* Whether the open question is about where a shell falls. */
gboolean st_roll_call_awaits_impact(const StRollCall *call);
/* The nearest place to `at` where the shell can fall. Unset if `at` is well beyond them all. */
StPoint st_roll_call_snap_impact(const StRollCall *call, StPoint at);
/* Answers so that the shell falls at that nearest place, or else at `at` itself. */
void st_roll_call_place_impact(StRollCall *call, StPoint at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRollCall, st_roll_call_free)
