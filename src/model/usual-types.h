/* The unit and weapon types that every shipped ruleset has, and that every player therefore knows.
 */
#pragma once

#include "model/rules.h"

/* Whether a child of <rules> is a unit or weapon type that is not one of them. */
gboolean st_node_is_house_type(gconstpointer node);

/* Whether it is a unit type, terrain, marker type or marker's check that the first format cannot
 * hold. A game may embed such an entry only if it uses it, so whether it is there can tell of a
 * hidden unit. */
gboolean st_entry_is_later(gconstpointer entry);
gboolean st_entry_is_used_in(const StNode *entry, const StNode *root);
