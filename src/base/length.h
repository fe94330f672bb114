/* A length with its unit. Table units become metres of ground by a scenario's scale. */
#pragma once

#include <glib.h>

#define ST_CM_PER_INCH 2.54

typedef enum {
  ST_UNIT_METRE, /* of ground */
  ST_UNIT_YARD,
  ST_UNIT_KILOMETRE,
  ST_UNIT_MILLIMETRE, /* of table, from here on */
  ST_UNIT_CENTIMETRE,
  ST_UNIT_INCH,
  ST_UNIT_FOOT,
} StLengthUnit;

typedef struct {
  double amount; /* NAN when there is no length */
  StLengthUnit unit;
} StLength;

/* An absent length is 0 m. */
double st_length_metres(StLength length, double metres_per_cm);

/* As in a file: "8in", "2.5 cm". The unit is required and the amount is not negative. */
gboolean st_length_parse(const char *text, StLength *length);

/* As a person types: "1,5", "8 IN", "8″", or "8 Zoll" in German. Without a unit it is in
 * `usual`. */
gboolean st_length_parse_typed(const char *text, StLengthUnit usual, StLength *length);

/* The unit of the distances in sentences. Like the language, it is the whole program's. It starts
 * as metres of ground, and may be centimetres or inches of table. */
void st_set_distance_unit(StLengthUnit unit);

typedef struct {
  char text[48];
} StDistanceText;

StDistanceText st_distance_text(double metres, double metres_per_cm, gboolean fine);

/* "120 m" or "4.7 in", good to the end of the statement. The fine one has a digit more, to be
 * compared with a limit. */
#define ST_DISTANCE(metres, metres_per_cm) (st_distance_text(metres, metres_per_cm, FALSE).text)
#define ST_FINE_DISTANCE(metres, metres_per_cm) (st_distance_text(metres, metres_per_cm, TRUE).text)

const char *st_length_symbol(StLengthUnit unit);
void st_length_append(GString *out, StLength length);
