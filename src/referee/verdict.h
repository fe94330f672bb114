/* Compares one recorded step with what the rules make of its dice. */
#pragma once

#include "rules/resolver.h"

typedef struct {
  GString *text; /* whole sentences; NULL when the step is right */
  StRule rule;
  gboolean lacks_dice; /* the fault is that the dice do not fit what the rules ask for */
} StVerdict;

/* The case is sound, and its order is the recorded step. */
StVerdict st_verdict_on(StCase c);
void st_verdict_clear(StVerdict *verdict);

/* Adds a sentence. The first one decides the rule. */
void st_verdict_add(StVerdict *verdict, StRule rule, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds what differs between the effects of the case's order and those of `right`. */
void st_verdict_compare_effects(StVerdict *verdict, const StCase *c, const StStep *right);

/* Likewise for the scores of an end. */
void st_verdict_compare_scores(StVerdict *verdict, const StCase *c, const StStep *right);

/* For a step that has its result but no dice: adds what no roll could have led to. `right` is what
 * the rules make of the order with made-up dice. */
void st_verdict_check_unrolled(StVerdict *verdict, const StCase *c, const StStep *right);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StVerdict, st_verdict_clear)
void st_verdict_compare_markers(StVerdict *verdict, const StCase *c, const StStep *right);

/* verdict-procedure.c. These two say whether the dice fit the procedure, as far as they know. */
gboolean st_verdict_compare_die_sizes(StVerdict *verdict, const StCase *c, const StStep *right);
gboolean st_verdict_compare_named_rolls(StVerdict *verdict, const StCase *c, const StStep *right);
void st_verdict_compare_tracks(StVerdict *verdict, const StCase *c, const StStep *right);
void st_verdict_compare_marker_effects(StVerdict *verdict, const StCase *c, const StStep *right);
/* For a step without dice. FALSE if no procedure of the rules' own works it out. */
gboolean st_verdict_check_outcomes(StVerdict *verdict, const StCase *c);
