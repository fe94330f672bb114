/* A playtest's figures as a person reads them: translated, and in the reader's locale. */
#pragma once

#include "playtest/balance.h"
#include "playtest/comparison.h"

/* "51.2%", "3.40". */
char *st_measure_dup_text(StMeasure measure, double value);
char *st_share_dup_text(double share);
/* "51.2% (48.1 to 54.3)". */
char *st_figure_dup_text(const StFigure *figure);
/* "+2.10 (+1.90 to +2.30)". A change in a share is in percentage points. */
char *st_change_dup_text(const StChange *change);
/* "A win for Germans by 9 points in turn 8". */
char *st_notable_game_dup_text(const StPlaytest *playtest, const StNotableGame *game);
/* "Germans (Bold)", or for people's games the name alone. */
char *st_side_results_dup_name(const StPlaytest *playtest, guint side);

/* "set-up"; stable, for scripts. */
const char *st_factor_id(StFactor factor);
/* "Wins, over set-ups" */
const char *st_factor_name(StFactor factor);
/* "from 36.0% to 59.1%", for one that was measured. */
char *st_spread_dup_text(const StSpread *spread);
/* "Americans 49.0%, Germans 48.2%" */
char *st_playtest_dup_wins_text(const StPlaytest *playtest);
/* The same as a sentence, with intervals and draws. */
char *st_playtest_dup_wins_and_intervals(const StPlaytest *playtest);
/* What its intervals allow for, and so what they do not. */
const char *st_playtest_scope(const StPlaytest *playtest);
/* What to say when none of its changes is clear. */
const char *st_comparison_sameness(const StComparison *comparison);
/* What the search found, in a sentence or two. */
char *st_balance_dup_verdict(const StBalance *balance);
