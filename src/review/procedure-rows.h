/* A step's working, line by line of its procedure. It is worked out again from the game as the
 * reader knows it, so it can hold no secret. */
#pragma once

#include "review/game-index.h"
#include "rules/procedure-case.h"
#include "rules/reactions.h"

typedef struct {
  const StRoutine *routine; /* NULL if the step cannot be worked out again */
  const StStep *holder;
  StCase c;
  StMoment moment;
  StSetting setting;
  StRun run;
  guint known; /* how many of its rolls, from the first, the reader has seen */
} StRerun;

/* `holder` is the step of that number, or an attack in it. `rerun` starts all zero. */
void st_rerun_init(StRerun *rerun, StGameIndex *index, guint number, const StStep *holder);
void st_rerun_clear(StRerun *rerun);
/* The same dice with a recorded firepower and shift in place of those that the rules give. */
void st_rerun_as_recorded(StRerun *rerun);

/* Appends a line such as "−1 Long range" for each named modifier that counted. With a `statement`,
 * only for its own. */
void st_rerun_append_modifiers(const StRerun *rerun, const StStatement *statement, GString *text);

/* Appends an StWorkingRow for each named number, roll and lookup. Rolls that cannot be explained
 * are given as they were recorded. */
void st_rerun_add_rows(const StRerun *rerun, GArray *rows);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StRerun, st_rerun_clear)
