/* The choice of a property of a file's features, and of a terrain for each of its values. It emits
 * "changed" when the user makes one. */
#pragma once

#include "import/ground/extract.h"

#include <gtk/gtk.h>

#define ST_TYPE_TERRAIN_CHOICES (st_terrain_choices_get_type())
G_DECLARE_FINAL_TYPE(StTerrainChoices, st_terrain_choices, ST, TERRAIN_CHOICES, GtkBox)

/* Starts again, and hides what there is no choice of. It adds a reference to the geodata. */
void st_terrain_choices_set(StTerrainChoices *self, StGeodata *geodata, const StRuleset *rules);
/* Sets `untagged`, `property` and `terrains`, which is a new table for the caller to unref. */
void st_terrain_choices_fill(StTerrainChoices *self, StExtractOptions *order);
