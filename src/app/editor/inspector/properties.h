/* Which controls each kind of thing has in the inspector. */
#pragma once

#include "app/editor/inspector/form.h"

/* Fills the form for the node, and returns a heading for it. */
const char *st_properties_fill(StForm *form, StNode *node);

/* A choice among the children of `parent`, which is in the scenario or in the rules. `none` names
 * the attribute's absence, and is NULL if it is required. */
void st_properties_add_reference(StForm *form, gpointer node, const char *attribute,
                                 const char *label, gconstpointer parent, const StElement *element,
                                 const char *none);
