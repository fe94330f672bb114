/* How a table stands for the ground, and how lengths on it are told. */
#pragma once

#include "base/length.h"

typedef struct {
  double metres_per_cm;
  StLengthUnit unit; /* centimetres or inches */
} StScale;

/* Yards where an inch is a round number of them, and otherwise metres. */
StLengthUnit st_scale_ground_unit(StScale scale);
/* "1 in = 10 yd" */
StDistanceText st_scale_text(StScale scale);
/* "1:500", "1 in = 10 yd", "2 cm = 5 m", or only the ground that 1 of the scale's unit stands for.
 * The form with "=" also sets the unit. On FALSE the scale is as it was. */
gboolean st_scale_parse_typed(const char *text, StScale *scale);

/* That ground in `unit`, rounded. A length of table that is within a hundredth of a whole number is
 * that number, since a file keeps only whole centimetres of ground. */
StLength st_scale_length(StScale scale, double metres, StLengthUnit unit, int decimals);

/* What the screen and sentences tell distances in. Like the language, it is the whole program's. It
 * starts as metres of ground, and may be centimetres or inches of table. Sheets pay it no heed. */
void st_set_distance_unit(StLengthUnit unit);
/* From now on each table is told in its own unit. */
void st_unset_distance_unit(void);
StLengthUnit st_distance_unit(StScale scale);
/* The same, but the table's own in place of metres. */
StLengthUnit st_table_unit(StScale scale);

/* "120 m" or "4.7 in". The fine one has a digit more, to be compared with a limit. */
StDistanceText st_distance_text(double metres, StScale scale, gboolean fine);
