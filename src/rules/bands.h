/* Looks a distance up in a section's bands. */
#pragma once

#include "model/rules.h"

/* NULL when it is past them all. `distance` is in metres. */
const StBand *st_band_at(gconstpointer section, const StElement *element, double distance,
                         double metres_per_cm);
