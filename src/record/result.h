/* A step's result as the umpire sets it by hand: for notes that lack the dice, or to overrule them.
 * It is made from the true battle, so it is for his eyes only. */
#pragma once

#include "rules/battle.h"

typedef struct {
  const StCounter *was; /* before the step */
  StCounter state;      /* of a unit, after it */
  gboolean revealed;    /* of what was concealed: it comes into the open, or a fake is removed */
} StResultLine;

typedef struct {
  const StBattle *battle;
  StStep *step;     /* its points, success or winner are set directly */
  GPtrArray *lines; /* of StResultLine: the units and fakes that the step could have touched */
} StResult;

/* Starts from the step's own result. `battle` is the one that it was made in, and is borrowed. */
StResult *st_result_new(const StBattle *battle, const StStep *step);
/* Starts from a step that was worked out with made-up dice, and keeps only what needs none. */
StResult *st_result_new_unrolled(const StBattle *battle, const StStep *step);
void st_result_free(StResult *result);

/* Whether such a step has any result but its effects, and whether it can have those. */
gboolean st_step_has_outcome(const StBattle *battle, const StStep *step);

/* The line of a unit or a fake, which is added if it has none. */
StResultLine *st_result_line(StResult *result, const StCounter *counter);
/* Also gives the unit the status that this much suppression leads to. */
void st_result_set_suppression(StResult *result, StResultLine *line, int suppression);

/* The step with that result. `reason` becomes its ruling; NULL leaves it with none. */
StStep *st_result_dup_step(const StResult *result, const char *reason);

void st_step_set_ruling(StStep *step, const char *reason);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StResult, st_result_free)
