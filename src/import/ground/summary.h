/* What came in and what was left out, in words. */
#pragma once

#include "import/ground/cutting.h"

/* Each gives one line for each item, such as "Woods: 12", and none if there is nothing to say. */
GStrv st_cutting_dup_taken(const StCutting *cutting, const StRuleset *rules);
GStrv st_cutting_dup_omitted(const StCutting *cutting, const StLandscape *landscape);

/* Where else to look if the table has next to none of the file's ground, or else NULL. */
char *st_cutting_dup_hint(const StCutting *cutting, const StLandscape *landscape);
/* Why the cutting cannot be used, or NULL if it can. */
char *st_cutting_dup_fault(const StCutting *cutting, const StLandscape *landscape);
