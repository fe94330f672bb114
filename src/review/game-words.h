/* The titles and sums that every form of a game's report uses. */
#pragma once

#include "review/statistics.h"

/* Says whose report of that game it is. */
char *st_report_dup_owner(const StDocument *document);
/* "Turn 3: Dusk". `first` is the turn's first step, or NULL for the set-up. */
char *st_turn_dup_title(const StStep *first);
/* Of the side's turn or the phase that the step begins, or NULL. It moves the replay. */
char *st_step_dup_heading(StReplay *replay, guint number);

/* Who won. */
char *st_result_dup_text(const StReplay *replay);
/* How long it took. */
char *st_length_of_game_dup_text(const StStatistics *statistics);

enum {
  ST_N_STANDINGS = 6
};

/* The table of how the sides ended: a column's heading, and a side's row. */
const char *st_standing_name(guint column);
GStrv st_side_dup_standings(const StStatistics *statistics, guint side);

/* Whether a report has the step. Those that only say who is next would bury the story. */
gboolean st_step_is_told(const StReplay *replay, guint number);
