/* The inspector's controls for the table and for what is on its map. */
#pragma once

#include "app/editor/inspector/form.h"

/* Fills the form for a node in the map, and returns a heading. */
const char *st_map_properties_fill(StForm *form, StNode *node);
/* The table's size, scale and grid. */
void st_map_properties_add_table(StForm *form, StMap *map);
