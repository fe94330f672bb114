/* Names that count. An enemy who reads “Tank 3” knows of two more, so he reads “Tank A” instead:
 * the letters go by the order in which he saw such units. */
#pragma once

#include "model/scenario.h"

/* “Tank” for “Tank 3”. NULL for a name that counts nothing, such as “Alpha” or “Pak 40”. */
char *st_unit_dup_name_stem(const StUnit *unit);
