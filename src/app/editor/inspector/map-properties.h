/* The inspector's controls for the table and for what is on its map. */
#pragma once

#include "app/editor/inspector/form.h"

/* Fills the form for a node in the map, and returns a heading. */
const char *st_map_properties_fill(StForm *form, StNode *node);
/* The table's size, scale and grid. */
void st_map_properties_add_table(StForm *form, StMap *map);
/* The map's theme, and what counters show. */
void st_map_properties_add_looks(StForm *form, StScenario *scenario);

/* The choices' values are the attribute as a file spells it. */
void st_form_add_spelt_choice(StForm *form, gpointer node, const char *attribute, const char *label,
                              const StChoice *choices, guint n);
