/* How much a playtest's wins depend on the set-up and on the tempers, from further games. */
#pragma once

#include "playtest/batch.h"

/* Spends the settings' extra games, if any. It fills in each side's spreads and strongest set-up,
 * and puts its findings before the others. */
gboolean st_dependence_measure(StPlaytest *playtest, const StPlaytestSettings *settings,
                               StGameCount *count, GError **error);
