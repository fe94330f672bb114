/* Where a file's ground lies, and where a table is best laid on it. The geodata must hold
 * something.
 */
#pragma once

#include "import/ground/geodata.h"

/* North up, round the file's bounds, or else its features, or else its grids. */
StFrame st_geodata_extent(const StGeodata *geodata);
/* The centre at which a table of that size and bearing holds the most features. Heights alone give
 * their middle. */
StPlace st_geodata_busy_place(const StGeodata *geodata, StFrame table);
/* The same, but the middle of the file where that is about as good, or is what the file asks for.
 */
StPlace st_geodata_best_place(const StGeodata *geodata, StFrame table);
/* Whether its extent comes near the table, whose centre may be NAN. */
gboolean st_geodata_reaches(const StGeodata *geodata, StFrame table);
