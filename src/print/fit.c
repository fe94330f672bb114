#include "print/fit.h"

enum {
  MOST_SHRUNK_PAGES = 8,
  MOST_FITTED_PAGES = 60
};

/* Of a page's height. */
#define LEAST_FILL 0.34

static const double zooms[] = {0.95, 0.9, 0.85, 0.8};

typedef struct {
  guint pages;
  double fill; /* of the last */
} Extent;

/* It gives up one page past `most_pages`. */
static Extent
measure(StTrial trial, gconstpointer data, StFit fit, guint most_pages)
{
  g_autoptr(StPageWriter) writer = st_page_writer_new_trial(most_pages);

  trial(writer, fit, data);
  return (Extent){st_page_writer_count(writer),
                  st_page_writer_has_stopped(writer) ? 1 : st_page_writer_get_fill(writer)};
}

gboolean
st_fits_one_page(StTrial trial, gconstpointer data, StFit fit)
{
  return measure(trial, data, fit, 1).pages <= 1;
}

static gboolean
fills_last_page(StTrial trial, gconstpointer data, StFit fit, guint pages)
{
  Extent extent = measure(trial, data, fit, pages);

  return extent.pages == pages && extent.fill >= LEAST_FILL;
}

/* Each page gives up a line or two. The lines stay as they are, so they are not set again. */
static StFit
spread_over_pages(StTrial trial, gconstpointer data, Extent usual)
{
  static const double fills[] = {0.6, 0.75, 0.45, 0.9};

  for (guint i = 0; i < G_N_ELEMENTS(fills); i++) {
    StFit fit = {1, (usual.pages - 1 + usual.fill) / (usual.pages - 1 + fills[i])};

    if (fills_last_page(trial, data, fit, usual.pages))
      return fit;
  }
  return ST_FULL_SIZE;
}

StFit
st_find_fit(StTrial trial, gconstpointer data, gboolean true_scale)
{
  Extent usual = measure(trial, data, ST_FULL_SIZE, MOST_FITTED_PAGES);

  /* A third page takes a second sheet of paper, and often a blank page after it. */
  for (guint i = 0; !true_scale && usual.pages == 3 && zooms[i] >= 0.9; i++) {
    Extent smaller = measure(trial, data, (StFit){zooms[i], 1}, 2);

    if (smaller.pages == 2 && smaller.fill >= LEAST_FILL)
      return (StFit){zooms[i], 1};
  }
  if (usual.pages <= 1 || usual.fill >= LEAST_FILL)
    return ST_FULL_SIZE;
  if (usual.pages > MOST_SHRUNK_PAGES) {
    StFit spread = spread_over_pages(trial, data, usual);

    if (spread.depth < 1)
      return spread;
  }
  for (guint i = 0; !true_scale && i < G_N_ELEMENTS(zooms); i++) {
    Extent smaller = measure(trial, data, (StFit){zooms[i], 1}, usual.pages - 1);

    if (smaller.pages < usual.pages && (smaller.pages == 1 || smaller.fill >= LEAST_FILL))
      return (StFit){zooms[i], 1};
  }
  for (int tenths = 9; tenths >= 5; tenths--)
    if (fills_last_page(trial, data, (StFit){1, tenths / 10.0}, usual.pages))
      return (StFit){1, tenths / 10.0};
  return ST_FULL_SIZE;
}

StFit
st_find_fit_for_sheet(StTrial trial, gconstpointer data)
{
  if (measure(trial, data, ST_FULL_SIZE, 2).pages <= 2)
    return ST_FULL_SIZE;
  for (guint i = 0; i < G_N_ELEMENTS(zooms); i++)
    if (measure(trial, data, (StFit){zooms[i], 1}, 2).pages <= 2)
      return (StFit){zooms[i], 1};
  return st_find_fit(trial, data, FALSE);
}

typedef struct {
  const StFlow *flow;
  void (*write)(StFlow *flow, gconstpointer data);
  gconstpointer data;
} Passage;

/* The page that the flow is on keeps its fit. */
static void
try_passage(StPageWriter *writer, StFit fit, gconstpointer data)
{
  const Passage *passage = data;
  StFlow flow = *passage->flow;

  flow.writer = writer;
  flow.next_fit = fit;
  flow.pen.cr = st_page_writer_start_page(writer, flow.size);
  passage->write(&flow, passage->data);
}

void
st_flow_fitted(StFlow *flow, void (*write)(StFlow *flow, gconstpointer data), gconstpointer data)
{
  flow->next_fit = st_find_fit(try_passage, &(Passage){flow, write, data}, FALSE);
  write(flow, data);
  flow->next_fit = ST_FULL_SIZE;
}
