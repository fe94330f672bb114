/* What came in and what was left out, in words. */
#pragma once

#include "import/ground/extract.h"

/* Each gives one line for each item, such as "Woods: 12", and none if there is nothing to say. */
GStrv st_extract_dup_taken(const StExtract *extract, const StRuleset *rules);
GStrv st_extract_dup_omitted(const StExtract *extract, const StGeodata *geodata);

/* Why the cutting cannot be used, or NULL if it can. */
char *st_extract_dup_fault(const StExtract *extract, const StGeodata *geodata);
/* What becomes of the parts that get no heights, or NULL if there are none. `into` is the map that
 * it is to join, or NULL. */
char *st_extract_dup_gaps(const StExtract *extract, const StGeodata *geodata, const StMap *into);
