/* The set-ups that a scenario would allow its players, other than the one in its file.
 *
 * A side is free in what it `deploys`. One that leaves nothing to its player in that way is free
 * in the counters that stand in a zone without an id, since such a zone binds them all. */
#pragma once

#include "model/scenario.h"

gboolean st_side_is_free_to_set_up(const StSide *side);
/* Whether its file has already decided some of that. */
gboolean st_side_has_setup_to_free(const StSide *side);
/* Takes all that off the table, for the computer to set up. */
void st_side_free_setup(StSide *side);

/* Has the computer set up that side, or for NULL all, in place of what the file has. */
gboolean st_scenario_set_up_afresh(StScenario *scenario, StRuleset *rules, StId side, guint64 seed,
                                   GError **error);
