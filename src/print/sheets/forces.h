/* Forces as a scenario card lists them: units that are alike share a counter, as "3 × Rifle squad".
 */
#pragma once

#include "print/sheets/sheet.h"

/* For the side of the sheet that it is given. */
typedef void (*StSideWriter)(StFlow *flow, const StSheet *sheet);

/* Each side under its banner, two abreast. With `apart`, none starts in a column that another has
 * run into. */
void st_write_sides(StFlow *flow, const StSheet *sheet, gboolean apart, StSideWriter write);

/* Its units in the open, and how many hidden counters it has. */
void st_write_seen_forces(StFlow *flow, const StSheet *sheet);
/* All of them, by platoon, with where each starts or enters. */
void st_write_whole_forces(StFlow *flow, const StSheet *sheet);
