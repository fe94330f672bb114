#include "draw/chart.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MOST_DESCRIBED = 24
};

static void
series_free(gpointer data)
{
  StSeries *series = data;

  g_free(series->name);
  g_free(series->values);
  g_free(series->low);
  g_free(series->high);
  g_free(series);
}

StChart *
st_chart_new(StChartKind kind, const char *title)
{
  StChart *chart = g_new0(StChart, 1);

  chart->kind = kind;
  chart->title = g_strdup(title);
  chart->categories = g_ptr_array_new_with_free_func(g_free);
  chart->series = g_ptr_array_new_with_free_func(series_free);
  chart->baseline = chart->cursor = NAN;
  return chart;
}

void
st_chart_free(StChart *chart)
{
  if (!chart)
    return;
  g_free(chart->title);
  g_free(chart->category_title);
  g_free(chart->value_title);
  g_ptr_array_unref(chart->categories);
  g_ptr_array_unref(chart->series);
  g_free(chart);
}

void
st_chart_set_axes(StChart *chart, const char *category_title, const char *value_title)
{
  g_free(chart->category_title);
  g_free(chart->value_title);
  chart->category_title = g_strdup(category_title);
  chart->value_title = g_strdup(value_title);
}

void
st_chart_add_category(StChart *chart, const char *format, ...)
{
  va_list arguments;

  g_return_if_fail(chart->series->len == 0);
  va_start(arguments, format);
  g_ptr_array_add(chart->categories, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

static double *
blanks_new(guint n)
{
  double *values = g_new(double, n + 1);

  for (guint i = 0; i < n; i++)
    values[i] = NAN;
  return values;
}

StSeries *
st_chart_add_series(StChart *chart, const char *name)
{
  StSeries *series = g_new0(StSeries, 1);

  series->name = g_strdup(name);
  series->values = blanks_new(chart->categories->len);
  series->low = blanks_new(chart->categories->len);
  series->high = blanks_new(chart->categories->len);
  series->colour = chart->series->len;
  g_ptr_array_add(chart->series, series);
  return series;
}

char *
st_chart_dup_number(const StChart *chart, double value, int decimals)
{
  double shown = chart->percent ? value * 100 : value;
  g_autofree char *size = g_strdup_printf("%.*f", decimals, fabs(shown));
  const char *sign = shown < 0 ? "−" : chart->diverging ? "+" : "";
  char *number = g_strconcat(strpbrk(size, "123456789") ? sign : "", size, NULL);

  if (!chart->percent)
    return number;

  g_autofree char *bare = number;

  /* Translators: a percentage. */
  return g_strdup_printf(_("%s%%"), bare);
}

static char *
dup_value(const StChart *chart, const StSeries *series, guint i)
{
  int decimals = series->expected ? MAX(chart->decimals, 1) : chart->decimals;
  g_autofree char *value = st_chart_dup_number(chart, series->values[i], decimals);

  if (!isfinite(series->low[i]) || !isfinite(series->high[i]))
    return g_steal_pointer(&value);

  g_autofree char *low = st_chart_dup_number(chart, series->low[i], chart->decimals);
  g_autofree char *high = st_chart_dup_number(chart, series->high[i], chart->decimals);

  /* Translators: a value and the ends of its interval. */
  return g_strdup_printf(_("%s (%s to %s)"), value, low, high);
}

char *
st_chart_dup_reading(const StChart *chart, guint category, int series)
{
  const char *name = g_ptr_array_index(chart->categories, category);
  GString *text = g_string_new(NULL);

  if (chart->category_title)
    /* Translators: what a figure in a chart is of, and the figure. */
    g_string_append_printf(text, _("%s: %s"), chart->category_title, name);
  else
    g_string_append(text, name);
  for (guint i = 0; i < chart->series->len; i++) {
    const StSeries *one = st_chart_series(chart, i);

    if ((series >= 0 && i != (guint)series) || !isfinite(one->values[category]))
      continue;

    g_autofree char *value = dup_value(chart, one, category);

    g_string_append_c(text, '\n');
    if (one->name)
      g_string_append_printf(text, _("%s: %s"), one->name, value);
    else
      g_string_append(text, value);
  }
  return g_string_free(text, FALSE);
}

char *
st_chart_dup_description(const StChart *chart)
{
  guint n = chart->categories->len, shown = MIN(n, MOST_DESCRIBED);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < shown; i++) {
    guint category = shown > 1 ? (guint)((guint64)i * (n - 1) / (shown - 1)) : 0;
    g_autofree char *reading = st_chart_dup_reading(chart, category, -1);

    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", reading);
  }
  g_string_replace(text, "\n", "; ", 0);
  return g_string_free(text, FALSE);
}
