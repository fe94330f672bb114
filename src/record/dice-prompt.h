/* An order on its way to being a step. It asks for dice one by one, in the order that the rules
 * roll them, by working the order out again after each answer. */
#pragma once

#include "player/known-battle.h"
#include "rules/resolver.h"

typedef struct {
  StRollPurpose purpose;
  StId subject; /* whom it is rolled against or for, or NULL */
  StIds among;  /* of a pick */
  int faces;
  const StStatement *line; /* the roll of one of the rules' own procedures, or NULL */
  guint serial;
  StDieStage stage;
} StDiceQuestion;

typedef struct {
  const StBattle *battle;
  StStep *order;
  StStep *step;      /* worthless while a question is open */
  GArray *questions; /* those answered, the open one, and a guess at the rest */
  GArray *answers;   /* of int */

  /*< private >*/
  const StSide *viewer;
  const StKnownBattle *known;
  guint64 seed;
  guint rolled_from; /* the program rolls all but picks once this many answers are used */
  gboolean placed;   /* the impact was pointed at, so its dice were not seen */
  StPoint forced_impact;
} StDicePrompt;

/* Takes `order`, which is sound and may hold a ruling. Dice that would tell `viewer` of an enemy's
 * secret are rolled by the program, from `seed`. `known` is the battle as that side knows it.
 * Both are NULL for the umpire. */
StDicePrompt *st_dice_prompt_new(const StBattle *battle, StStep *order, const StSide *viewer,
                                 const StKnownBattle *known, guint64 seed);
void st_dice_prompt_free(StDicePrompt *prompt);

/* NULL once the step is whole. */
const StDiceQuestion *st_dice_prompt_question(const StDicePrompt *prompt);
/* What the viewer calls the side or counter with that true id. */
const char *st_dice_prompt_name(const StDicePrompt *prompt, StId id);
/* A sentence that asks the open question. */
char *st_dice_prompt_dup_request(const StDicePrompt *prompt);
/* The roll that the open question is part of: its faces so far, then 0 for each die to come. Free
 * the items. */
StInts st_dice_prompt_dup_roll(const StDicePrompt *prompt);

/* A face, or a pick counted from 1. FALSE if the open question has no such answer. */
gboolean st_dice_prompt_answer(StDicePrompt *prompt, int face);
/* Answers the scatter die with a bearing or ST_SCATTER_HIT. */
gboolean st_dice_prompt_answer_scatter(StDicePrompt *prompt, int bearing);
/* Forgets the last answer. FALSE if there is none. */
gboolean st_dice_prompt_back(StDicePrompt *prompt);
/* The program rolls the dice that are left. A pick is still the player's. */
void st_dice_prompt_roll(StDicePrompt *prompt);

/* Whether the open question is about where a shell falls. */
gboolean st_dice_prompt_awaits_impact(const StDicePrompt *prompt);
/* The nearest place to `at` where the shell can fall. Unset if `at` is well beyond them all. */
StPoint st_dice_prompt_snap_impact(const StDicePrompt *prompt, StPoint at);
/* Answers so that the shell falls at that nearest place, or else at `at` itself. */
void st_dice_prompt_place_impact(StDicePrompt *prompt, StPoint at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDicePrompt, st_dice_prompt_free)
