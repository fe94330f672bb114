#include "base/scale.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

enum {
  EACH_ITS_OWN = -1
};

static int distance_unit = ST_UNIT_METRE;

static double
amount_of(StScale scale, double metres, StLengthUnit unit)
{
  return metres / st_length_metres((StLength){1, unit}, scale.metres_per_cm);
}

static double
ground_of_one(StScale scale, StLengthUnit ground)
{
  return amount_of(scale, st_length_metres((StLength){1, scale.unit}, scale.metres_per_cm), ground);
}

StLengthUnit
st_scale_ground_unit(StScale scale)
{
  return scale.unit == ST_UNIT_INCH &&
                 fabs(remainder(ground_of_one(scale, ST_UNIT_YARD), 0.1)) < 1e-6
             ? ST_UNIT_YARD
             : ST_UNIT_METRE;
}

StDistanceText
st_scale_text(StScale scale)
{
  StLengthUnit unit = st_scale_ground_unit(scale);
  StLength ground = {round(ground_of_one(scale, unit) * 1000) / 1000, unit};
  g_autofree char *text = g_strconcat(st_length_text((StLength){1, scale.unit}).text, " = ",
                                      st_length_text(ground).text, NULL);
  StDistanceText words;

  g_strlcpy(words.text, text, sizeof words.text);
  return words;
}

/* On the ground, a foot is a real one. */
static double
real_metres(StLength length)
{
  return st_length_metres(length, 0.01);
}

gboolean
st_scale_parse_typed(const char *text, StScale *scale)
{
  g_auto(GStrv) parts = g_strsplit_set(text, "=:/", 2);
  gboolean is_ratio = strpbrk(text, ":/") != NULL, has_both = parts[0] && parts[1];
  StLength table = {1, scale->unit}, ground;

  if (!parts[0] ||
      (has_both &&
       !st_length_parse_typed(parts[0], is_ratio ? ST_UNIT_METRE : scale->unit, &table)) ||
      !st_length_parse_typed(parts[has_both], is_ratio ? table.unit : st_scale_ground_unit(*scale),
                             &ground))
    return FALSE;

  /* Without "=", "8 in" could only be a slip. */
  gboolean sound = has_both ? is_ratio || table.unit >= ST_UNIT_MILLIMETRE
                            : ground.unit < ST_UNIT_MILLIMETRE || ground.unit == ST_UNIT_FOOT;
  double metres_per_cm = round(real_metres(ground) / real_metres(table) * 1e7) / 1e9;

  if (!sound || table.amount <= 0 || !isfinite(metres_per_cm) || metres_per_cm <= 0)
    return FALSE;
  scale->metres_per_cm = metres_per_cm;
  if (table.unit >= ST_UNIT_MILLIMETRE)
    scale->unit = table.unit >= ST_UNIT_INCH ? ST_UNIT_INCH : ST_UNIT_CENTIMETRE;
  return TRUE;
}

StLength
st_scale_length(StScale scale, double metres, StLengthUnit unit, int decimals)
{
  double amount = amount_of(scale, metres, unit), steps = pow(10, decimals);

  if (unit >= ST_UNIT_MILLIMETRE && fabs(amount - round(amount)) < 0.01)
    amount = round(amount);
  return (StLength){round(amount * steps) / steps + 0.0, unit};
}

void
st_set_distance_unit(StLengthUnit unit)
{
  g_atomic_int_set(&distance_unit, (int)unit);
}

void
st_unset_distance_unit(void)
{
  g_atomic_int_set(&distance_unit, EACH_ITS_OWN);
}

StLengthUnit
st_distance_unit(StScale scale)
{
  int unit = g_atomic_int_get(&distance_unit);

  return unit == EACH_ITS_OWN ? scale.unit : (StLengthUnit)unit;
}

StLengthUnit
st_table_unit(StScale scale)
{
  StLengthUnit unit = st_distance_unit(scale);

  return unit == ST_UNIT_METRE ? scale.unit : unit;
}

StDistanceText
st_distance_text(double metres, StScale scale, gboolean fine)
{
  StLengthUnit unit = st_distance_unit(scale);
  double amount = amount_of(scale, metres, unit), steps = fine ? 100 : 10;
  StDistanceText words;

  if (unit == ST_UNIT_METRE)
    g_snprintf(words.text, sizeof words.text, fine ? _("%.1f m") : _("%.0f m"), amount);
  else
    g_snprintf(words.text, sizeof words.text, unit == ST_UNIT_INCH ? _("%.10g in") : _("%.10g cm"),
               round(amount * steps) / steps);
  return words;
}
