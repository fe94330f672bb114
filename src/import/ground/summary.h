/* What came in and what was left out, in words. */
#pragma once

#include "import/ground/extract.h"

/* Each gives one line for each item, such as "Woods: 12", and none if there is nothing to say. */
GStrv st_extract_dup_taken(const StExtract *extract, const StRuleset *rules);
GStrv st_extract_dup_omitted(const StExtract *extract, const StGeodata *geodata);

/* Where else to look if the table has next to none of the file's ground, or else NULL. */
char *st_extract_dup_hint(const StExtract *extract, const StGeodata *geodata);
/* Why the cutting cannot be used, or NULL if it can. */
char *st_extract_dup_fault(const StExtract *extract, const StGeodata *geodata);
