/* The checks that a rules file makes units take after an event. Each is a step of its own, which
 * falls due before anything else. */
#pragma once

#include "rules/sequence.h"

/* The next check that is owed. Its `order` is NULL if there is none. */
StDue st_check_due(const StBattle *battle);
/* The same for the end of a turn, if `next` would end it. Takes `next`, or gives it back. */
StDue st_check_due_before(const StBattle *battle, StDue next);

/* The firer or the lost unit that the check answers, or NULL. */
const StCounter *st_check_cause(const StBattle *battle, const StStep *step);

/* For the referee: a check that should have come before this step, in words, or NULL. */
char *st_checks_dup_missed(const StBattle *battle, const StStep *step);

/* For the battle: as it begins. */
void st_checks_survey(StBattle *battle);

/* And before a step changes the position, and after. */
typedef struct {
  guint kinds;        /* a bit for each StEvent that a check waits for; the rest is unset if none */
  StPoint from;       /* of its mover */
  GPtrArray *losses;  /* the ids of units that it eliminates */
  GPtrArray *shot_at; /* likewise */
} StEvents;

StEvents st_checks_watch(StBattle *battle, const StStep *step);
/* Frees what `events` holds. */
void st_checks_follow(StBattle *battle, const StStep *step, StEvents *events);
