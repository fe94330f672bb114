/* The changes that would balance a scenario, each with a button that makes it or takes it back. */
#pragma once

#include "app/page/page.h"
#include "lab/rule-experiment.h"

#define ST_TYPE_PROPOSAL_LIST (st_proposal_list_get_type())
G_DECLARE_FINAL_TYPE(StProposalList, st_proposal_list, ST, PROPOSAL_LIST, GtkBox)

/* Adds a reference to the experiment, which is a search for balance that has been played. `subject`
 * is the page of its scenario, or NULL; unless that is an open editor, a copy is changed. */
GtkWidget *st_proposal_list_new(StExperiment *experiment, StPage *subject);
