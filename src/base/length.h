/* A length with its unit. Table units become metres of ground by a scenario's scale. */
#pragma once

#include <glib.h>
#include <math.h>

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
static inline double
st_length_metres(StLength length, double metres_per_cm)
{
  /* In metres of ground or centimetres of table. */
  static const double sizes[] = {
      [ST_UNIT_METRE] = 1,
      [ST_UNIT_YARD] = 0.9144,
      [ST_UNIT_KILOMETRE] = 1000,
      [ST_UNIT_MILLIMETRE] = 0.1,
      [ST_UNIT_CENTIMETRE] = 1,
      [ST_UNIT_INCH] = ST_CM_PER_INCH,
      [ST_UNIT_FOOT] = 12 * ST_CM_PER_INCH,
  };
  double size = isnan(length.amount) ? 0 : length.amount * sizes[length.unit];

  return length.unit >= ST_UNIT_MILLIMETRE ? size * metres_per_cm : size;
}

/* As in a file: "8in", "2.5 cm". The unit is required and the amount is not negative. */
gboolean st_length_parse(const char *text, StLength *length);

/* As a person types: "1,5", "8 IN", "8″", or "8 Zoll" in German. Without a unit it is in
 * `usual`. */
gboolean st_length_parse_typed(const char *text, StLengthUnit usual, StLength *length);

/* Words that are good to the end of the statement, and need no freeing. */
typedef struct {
  char text[64];
} StDistanceText;

/* "8 in" in the user's language, with a no-break space. */
StDistanceText st_length_text(StLength length);

const char *st_length_symbol(StLengthUnit unit);
void st_length_append(GString *out, StLength length);
