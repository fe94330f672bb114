/* The results of computer games: the balance, every figure with its interval, games to watch and a
 * map of where units fall. */
#pragma once

#include "lab/rule-experiment.h"

#include <gtk/gtk.h>

#define ST_TYPE_PLAYTEST_RESULTS (st_playtest_results_get_type())
G_DECLARE_FINAL_TYPE(StPlaytestResults, st_playtest_results, ST, PLAYTEST_RESULTS, GtkBox)

/* Adds a reference to the experiment, which has been played. */
GtkWidget *st_playtest_results_new(StExperiment *experiment);
