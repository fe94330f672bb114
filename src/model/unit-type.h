/* What a unit fights as: its type, with any figures that the unit states for itself. */
#pragma once

#include "model/ruleset.h"
#include "model/scenario.h"

/* The one place where a unit's type is looked up. NULL if the rules lack it. A unit with `stats`
 * gets a type of its own under the same id, which is in no tree. The rules own it, and units that
 * are alike share it, so compare ids to ask whether two units are of one type. */
const StType *st_unit_type(const StRuleset *rules, const StUnit *unit);

/* The unit type's field that is read and typed for one of st_stats_element's. */
const StField *st_stats_field_as_read(const StRuleset *rules, const StField *field);

/* A gun is towed, and does not ride. */
static inline gboolean
st_type_is_gun(const StType *type)
{
  return !type->vehicle && (type->symbol == ST_SYMBOL_GUN || type->symbol == ST_SYMBOL_HOWITZER);
}

static inline gboolean
st_type_has_facing(const StType *type)
{
  return type->vehicle || st_type_is_gun(type);
}

static inline gboolean
st_type_is_carrier(const StType *type)
{
  return type->carries > 0 || type->tows > 0;
}

/* What a carrier has aboard, by the room that it takes. */
typedef struct {
  int men, squads, guns, others;
} StLoad;

void st_load_add(StLoad *load, const StType *passenger);
gboolean st_load_fits(StLoad load, const StType *carrier);
/* Of the units that start aboard it. */
StLoad st_unit_load(const StRuleset *rules, const StUnit *carrier);
/* The unit of its own side that it starts aboard, or NULL. */
StUnit *st_unit_carrier(const StUnit *unit);

/* The points that the units in and below `node` cost together. ST_UNSET if none has a cost. With a
 * `formation`, only its members count. Optional support counts once it is chosen. */
gint64 st_cost_of_units(gconstpointer node, StId formation);
