/* The unit and weapon types that every shipped ruleset has, and that every player therefore knows.
 */
#pragma once

#include "model/rules.h"

/* Whether a child of <rules> is a unit or weapon type that is not one of them. */
gboolean st_node_is_house_type(gconstpointer node);
