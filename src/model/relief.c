/* Each height is written in centimetres, as its difference from the plane through the three points
 * before and above it. On real ground that is so small that one digit of Base64 VLQ holds it. */
#include "model/relief.h"

#include "base/limits.h"
#include "base/text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  DIGIT_BITS = 5,
  MORE = 1 << DIGIT_BITS, /* set in every digit but a number's last */
  MOST_DIGITS = 5,
  MOST_USUAL_LEVELS = 30,
};

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static const StValueType side_type = {"relief-side", ST_STORE_INT, 2, ST_MAX_RELIEF_SIDE, NULL};
static const StValueType spacing_type = {"spacing", ST_STORE_NUMBER, 0.01, 100000, NULL};
static const StValueType interval_type = {"interval", ST_STORE_NUMBER, 0.1, 1000, NULL};

const StElement st_relief_element = {
    .name = "relief",
    .doc = "The height of the ground at each point of a grid that starts at the table's top left "
           "corner, packed as the manual describes. Hills stand on top of it. Public.",
    .size = sizeof(StRelief),
    .identity = ST_SINGLE,
    .since = 2,
    .fields = ST_FIELDS(
        ST_FIELD(StRelief, columns, "columns", side_type, ST_REQUIRED, "Points from west to east."),
        ST_FIELD(StRelief, rows, "rows", side_type, ST_REQUIRED, "Points from north to south."),
        ST_FIELD(StRelief, spacing, "spacing", spacing_type, ST_REQUIRED,
                 "Metres from one point to the next."),
        ST_FIELD(StRelief, interval, "interval", interval_type, ST_OPTIONAL,
                 "Metres of height between contours. By default it suits the ground."),
        ST_FIELD(StRelief, data, "text", st_picture_type, ST_CONTENT, NULL)),
};

StRelief *
st_map_relief(const StMap *map)
{
  return st_node_child(map, &st_relief_element);
}

/* `at` points at the place of the height in question. Outside the grid all is 0. */
static inline int
predicted(const int *at, int column, int row, int columns)
{
  return (column > 0 ? at[-1] : 0) + (row > 0 ? at[-columns] : 0) -
         (column > 0 && row > 0 ? at[-columns - 1] : 0);
}

static void
append_number(GString *text, int number)
{
  guint bits = (guint)ABS(number) << 1 | (number < 0);

  for (; bits >= MORE; bits >>= DIGIT_BITS)
    g_string_append_c(text, digits[MORE | (bits & (MORE - 1))]);
  g_string_append_c(text, digits[bits]);
}

void
st_relief_set_heights(StRelief *relief, const StHeights *heights)
{
  g_autofree int *centimetres = g_new0(int, (gsize)heights->columns *(gsize)heights->rows);
  g_autoptr(GString) text = g_string_new("\n");

  for (int row = 0, i = 0; row < heights->rows; row++) {
    for (int column = 0; column < heights->columns; column++, i++) {
      double metres = isnan(heights->metres[i]) ? 0 : heights->metres[i];

      centimetres[i] = (int)round(CLAMP(metres, ST_LOWEST_GROUND, ST_HIGHEST_GROUND) * 100);
      append_number(text,
                    centimetres[i] - predicted(&centimetres[i], column, row, heights->columns));
    }
    g_string_append_c(text, '\n');
  }
  relief->columns = heights->columns;
  relief->rows = heights->rows;
  relief->spacing = heights->spacing;
  st_value_clear(&st_picture_type, &relief->data);
  relief->data = g_ref_string_new_len(text->str, (gssize)text->len);
}

/* `values` has each byte's value as a digit, or -1. */
static gboolean
scan_number(const char **cursor, const gint8 *values, int *number)
{
  guint bits = 0;

  for (int i = 0; i < MOST_DIGITS; i++) {
    const char *at = st_text_skip_space(*cursor);
    int digit = (int)values[(guchar)*at];

    if (digit < 0)
      return FALSE;
    *cursor = at + 1;
    bits |= (guint)(digit & (MORE - 1)) << (i * DIGIT_BITS);
    if (digit < MORE) {
      *number = bits & 1 ? -(int)(bits >> 1) : (int)(bits >> 1);
      return TRUE;
    }
  }
  return FALSE;
}

/* Returns how many heights are sound, and leaves the cursor after the last that it read. `metres`
 * may be NULL. */
static int
unpack(const StRelief *relief, float *metres, const char **cursor)
{
  int columns = relief->columns;
  g_autofree int *two_rows = g_new0(int, 2 * (gsize)columns);
  int *centimetres = two_rows + columns;
  gint8 values[256];
  int n = 0;

  memset(values, -1, sizeof values);
  for (int i = 0; digits[i]; i++)
    values[(guchar)digits[i]] = (gint8)i;
  for (int row = 0; row < relief->rows; row++) {
    memcpy(two_rows, centimetres, (gsize)columns * sizeof(int));
    for (int *at = centimetres; at < centimetres + columns; at++, n++) {
      if (!scan_number(cursor, values, at))
        return n;
      *at += predicted(at, (int)(at - centimetres), row, columns);
      if (*at < ST_LOWEST_GROUND * 100 || *at > ST_HIGHEST_GROUND * 100)
        return n;
      if (metres)
        metres[n] = (float)(*at / 100.0);
    }
  }
  return n;
}

/* The reader has reported what is missing. */
static gboolean
has_size(const StRelief *relief)
{
  return relief->columns != ST_UNSET && relief->rows != ST_UNSET && !isnan(relief->spacing);
}

/* Either of the last two may be NULL. */
static gboolean
read_heights(const StRelief *relief, float *metres, StProblems *problems)
{
  const char *cursor = relief->data ? relief->data : "";
  int n = unpack(relief, metres, &cursor);
  gboolean is_full = n == relief->columns * relief->rows, is_at_end = !*st_text_skip_space(cursor);

  if (is_full && is_at_end)
    return TRUE;
  if (problems && is_full)
    st_node_report(relief, problems, ST_ERROR,
                   _("The relief holds more than %d × %d heights. Correct “columns” and “rows”, or "
                     "import it again."),
                   relief->columns, relief->rows);
  else if (problems)
    st_node_report(relief, problems, ST_ERROR,
                   is_at_end ? _("The relief’s heights end early, in row %d at column %d. Import "
                                 "it again, or remove it.")
                             : _("The relief’s heights are damaged in row %d at column %d. Import "
                                 "it again, or remove it."),
                   n / relief->columns + 1, n % relief->columns + 1);
  return FALSE;
}

StHeights *
st_relief_dup_heights(const StRelief *relief, const StMap *map)
{
  g_autoptr(StHeights) kept =
      has_size(relief) ? st_heights_new(relief->columns, relief->rows, relief->spacing) : NULL;

  if (!kept || !read_heights(relief, kept->metres, NULL))
    return NULL;
  return st_heights_fit_table(kept, map->width, map->height)
             ? g_steal_pointer(&kept)
             : st_heights_dup_for_table(kept, map->width, map->height);
}

StHeights *
st_map_dup_heights(const StMap *map)
{
  const StRelief *relief = st_map_relief(map);

  return relief ? st_relief_dup_heights(relief, map) : NULL;
}

/* Divided by an interval, it is about the number of points that the contours have. */
static double
sum_of_steps(const StHeights *heights)
{
  const float *at = heights->metres;
  double sum = 0;

  for (int row = 0; row < heights->rows; row++)
    for (int column = 0; column < heights->columns; column++, at++)
      sum += (column > 0 ? fabsf(at[0] - at[-1]) : 0) +
             (row > 0 ? fabsf(at[0] - at[-heights->columns]) : 0);
  return sum;
}

static double
usual_interval(double span)
{
  static const double round_figures[] = {1, 2, 5, 10, 20, 50, 100, 200, 500};

  for (guint i = 0; i < G_N_ELEMENTS(round_figures); i++)
    if (span <= round_figures[i] * MOST_USUAL_LEVELS)
      return round_figures[i];
  return interval_type.max;
}

double
st_relief_interval(const StRelief *relief, const StHeights *heights)
{
  StHeightRange range = st_heights_whole_range(heights);
  double span = range.highest - range.lowest;
  double interval = isnan(relief->interval) ? usual_interval(span) : relief->interval;
  double least = fmax(span / ST_MAX_CONTOUR_LEVELS, sum_of_steps(heights) / ST_MAX_CONTOUR_POINTS);

  while (interval < least)
    interval *= 2;
  return interval;
}

void
st_relief_check(const StRelief *relief, StProblems *problems)
{
  if (has_size(relief))
    read_heights(relief, NULL, problems);
}
