#include "print/sheets/fitting.h"

enum {
  MOST_FITTED_PAGES = 60
};

/* Of a page's height. */
#define LEAST_FILL 0.34

typedef struct {
  guint pages;
  double fill; /* of the last */
} Extent;

/* It gives up one page past `most_pages`. */
static Extent
try_part(const StSheet *sheet, StFit fit, guint most_pages, StPartWriter write, gconstpointer data)
{
  g_autoptr(StPageWriter) trial = st_page_writer_new_trial(most_pages);
  g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
  StPackState pack = *sheet->pack;
  StSheet on_trial = *sheet;

  pack.writer = trial;
  pack.texts = texts;
  pack.fit = fit;
  on_trial.pack = &pack;
  write(&on_trial, data);
  return (Extent){st_page_writer_count(trial),
                  st_page_writer_has_stopped(trial) ? 1 : st_page_writer_get_fill(trial)};
}

gboolean
st_part_fits_one_page(const StSheet *sheet, StFit fit, StPartWriter write, gconstpointer data)
{
  return try_part(sheet, fit, 1, write, data).pages <= 1;
}

void
st_write_part_as(const StSheet *sheet, StFit fit, StPartWriter write, gconstpointer data)
{
  sheet->pack->fit = fit;
  write(sheet, data);
  sheet->pack->fit = ST_FULL_SIZE;
}

static StFit
find_fit(const StSheet *sheet, gboolean true_scale, StPartWriter write, gconstpointer data)
{
  static const double steps[] = {0.95, 0.9, 0.85, 0.8};
  Extent usual = try_part(sheet, ST_FULL_SIZE, MOST_FITTED_PAGES, write, data);

  if (usual.pages <= 1 || usual.fill >= LEAST_FILL)
    return ST_FULL_SIZE;
  for (guint i = 0; !true_scale && i < G_N_ELEMENTS(steps); i++) {
    Extent smaller = try_part(sheet, (StFit){steps[i], 1}, usual.pages - 1, write, data);

    if (smaller.pages < usual.pages && (smaller.pages == 1 || smaller.fill >= LEAST_FILL))
      return (StFit){steps[i], 1};
  }
  for (int tenths = 9; tenths >= 5; tenths--) {
    Extent shorter = try_part(sheet, (StFit){1, tenths / 10.0}, usual.pages, write, data);

    if (shorter.pages == usual.pages && shorter.fill >= LEAST_FILL)
      return (StFit){1, tenths / 10.0};
  }
  return ST_FULL_SIZE;
}

void
st_write_part(const StSheet *sheet, gboolean true_scale, StPartWriter write, gconstpointer data)
{
  if (!st_page_writer_has_stopped(sheet->pack->writer))
    st_write_part_as(sheet, find_fit(sheet, true_scale, write, data), write, data);
}

typedef struct {
  void (*write)(const StSheet *);
} PlainPart;

static void
write_plain(const StSheet *sheet, gconstpointer part)
{
  ((const PlainPart *)part)->write(sheet);
}

void
st_write_fitted(const StSheet *sheet, gboolean true_scale, void (*write)(const StSheet *))
{
  st_write_part(sheet, true_scale, write_plain, &(PlainPart){write});
}
