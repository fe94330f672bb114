/* The exact distribution of a mission's damage. Listing every scatter with every roll against every
 * unit would never end, so it lists each unit's rolls once, and sums them for each place of impact.
 */
#pragma once

#include "review/distribution.h"
#include "rules/resolver.h"

/* The ways that shells scatter, as they have been needed under one ruleset and scale. */
typedef GPtrArray StScatterCache;

StScatterCache *st_scatter_cache_new(void);

/* The case is a sound mission. Empty if more than ST_MAX_ODDS_UNITS are within its reach. */
StDistribution st_shell_damage(StScatterCache *known, const StCase *c);
