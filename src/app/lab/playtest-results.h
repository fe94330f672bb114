/* The results of computer games: the balance, what decides it or would change it, every figure with
 * its interval, games to watch and a map of where units fall. */
#pragma once

#include "app/page/page.h"
#include "lab/rule-experiment.h"

#define ST_TYPE_PLAYTEST_RESULTS (st_playtest_results_get_type())
G_DECLARE_FINAL_TYPE(StPlaytestResults, st_playtest_results, ST, PLAYTEST_RESULTS, GtkBox)

/* Adds a reference to the experiment, which has been played. `subject` is the page that its
 * scenario came from, or NULL. The action "playtest.balance" is left to an ancestor. */
GtkWidget *st_playtest_results_new(StExperiment *experiment, StPage *subject);
