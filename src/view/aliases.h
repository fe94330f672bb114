/* The ids by which one side knows the enemy's counters: "flag-3", "unit-2", and "marker-1"
 * likewise. They are numbered from public facts alone. Counters that look alike share a run of
 * numbers, and each takes the lowest that is left when it first does something, so their order in
 * the file never shows. */
#pragma once

#include "model/scenario.h"

typedef struct StAliases StAliases;

/* The viewer's own ids and the public ones in the scenario are never used as aliases. */
StAliases *st_aliases_new(const StScenario *scenario, const StSide *viewer);
void st_aliases_free(StAliases *aliases);

/* Takes public copies of enemy counters that have just come into sight, which still have their true
 * ids. Sorts them by what can be seen and gives them their aliases. A name that ends in a space
 * gets the next letter: see unit-names.h. */
void st_aliases_introduce(StAliases *aliases, GPtrArray *pieces);

/* NULL for a counter that has not been introduced. The first call for an id settles its alias;
 * peeking gives the alias that it would get, and settles nothing. */
StId st_aliases_get(StAliases *aliases, StId id);
StId st_aliases_peek(const StAliases *aliases, StId id);

/* The true id behind an alias; any other id comes back as it is. */
StId st_aliases_resolve(StAliases *aliases, StId alias);

/* Whether the id is spelt like an alias. One of the viewer's own must then be reserved. */
gboolean st_aliases_could_be(StId id);
void st_aliases_reserve(StAliases *aliases, StId id);
