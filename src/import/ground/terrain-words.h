/* The everyday words by which people name what they draw, such as "Woods" or "house 2". */
#pragma once

#include "model/value.h"

/* The shipped terrain that the whole text names, in English, German or French; or NULL. */
StId st_terrain_named_by(const char *text);
/* The same for its last word, as in "Long Wood", or else its first, as in "Rue Haute". */
StId st_terrain_hinted_by(const char *text);
