/* A side's luck up to a step, in plain sentences. */
#pragma once

#include "review/statistics.h"

/* A rank as a percentile from 1 to 99. */
int st_damage_tally_percentile(const StDamageTally *damage_tally);
/* "Unlucky" */
const char *st_damage_tally_verdict(const StDamageTally *damage_tally);
/* The same, or under the players' own rules "High dice". */
const char *st_luck_verdict(const StStatistics *statistics, guint side, guint step);
/* "Germans: Unlucky" */
char *st_luck_dup_heading(const StStatistics *statistics, guint side, guint step);

char *st_luck_dup_damage_text(const StLuck *luck, guint step);
char *st_luck_dup_dice_text(const StLuck *luck, guint step);
/* How damage is counted, and how to read the figures. */
char *st_luck_dup_explanation(const StDocument *document);

/* One of those that st_luck_find_swings() gives. */
char *st_swing_dup_text(const StDamageTally *swing);
