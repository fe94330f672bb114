/* The charts of a game, for the window and for paper. Those that run by turns show the whole game,
 * and the others count up to a step. Each is the caller's, or NULL if it has nothing to show. */
#pragma once

#include "draw/chart.h"
#include "review/statistics.h"

typedef enum {
  ST_GAME_CHART_STRENGTH,
  ST_GAME_CHART_SUPPRESSION,
  ST_GAME_CHART_TRACKS, /* one for each */
  ST_GAME_CHART_LOSSES,
  ST_GAME_CHART_POINTS, /* or orders, under rules that have no points */
  ST_GAME_CHART_OBJECTIVES,
  ST_GAME_CHART_SCORE,
  ST_GAME_CHART_TIME,
  /* These are of one side. */
  ST_GAME_CHART_DAMAGE,
  ST_GAME_CHART_FACES, /* one for each size of die */
  ST_GAME_CHART_TOTALS,
  ST_N_GAME_CHARTS,
  ST_FIRST_LUCK_CHART = ST_GAME_CHART_DAMAGE
} StGameChart;

/* How many charts there can be of that kind. `nth` counts them from 0. */
guint st_game_chart_count(const StStatistics *statistics, StGameChart which, guint side);
StChart *st_game_chart_new(const StStatistics *statistics, StGameChart which, guint nth, guint side,
                           guint step);

gboolean st_game_chart_runs_by_turns(StGameChart which);
/* For those that do: the `cursor` of a step, and the last step of a category. */
double st_game_chart_cursor(const StStatistics *statistics, StGameChart which, guint step);
guint st_game_chart_step(const StStatistics *statistics, StGameChart which, guint category);

/* A side's name, which in another side's view says that its figures are only what was seen. */
char *st_statistics_dup_side_name(const StStatistics *statistics, guint side);
