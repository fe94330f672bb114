/* The lettered grid that maps and rosters share: columns A, B, … from the west, rows 1, 2, … from
 * the north. A square is 10 cm or 6 in of table, or a multiple of that on a very large one. */
#pragma once

#include "model/scenario.h"

/* In metres. */
double st_grid_spacing(const StMap *map);
/* A centimetre or an inch of table. */
double st_grid_step(const StMap *map);
/* The nearest whole centimetre or inch, or the middle of the nearest hex. */
StPoint st_grid_snap(const StMap *map, StPoint at);

/* Hexes have flat tops, and are this far across. Odd columns lie half a hex further south. */
#define ST_HEX_METRES 40.0
StPoint st_grid_hex_centre(long column, long row);

char *st_grid_dup_column_name(int column);
/* "I8" */
char *st_grid_dup_square(const StMap *map, StPoint at);
/* "A1–C12", or one square, for as much of `ground` as is on the table. */
char *st_grid_dup_squares(const StMap *map, StRect ground);
/* The columns or rows in that many metres. A sliver at the far edge is part of the one before. */
int st_grid_count(const StMap *map, double extent);
