#include "print/sheets/fitting.h"

#include "print/fit.h"

typedef struct {
  const StSheet *sheet;
  StPartWriter write;
  gconstpointer data;
} Part;

static void
try_part(StPageWriter *writer, StFit fit, gconstpointer data)
{
  const Part *part = data;
  g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
  StPackState pack = *part->sheet->pack;
  StSheet on_trial = *part->sheet;

  pack.writer = writer;
  pack.texts = texts;
  pack.fit = fit;
  on_trial.pack = &pack;
  part->write(&on_trial, part->data);
}

gboolean
st_part_fits_one_page(const StSheet *sheet, StFit fit, StPartWriter write, gconstpointer data)
{
  return st_fits_one_page(try_part, &(Part){sheet, write, data}, fit);
}

void
st_write_part_as(const StSheet *sheet, StFit fit, StPartWriter write, gconstpointer data)
{
  sheet->pack->fit = fit;
  write(sheet, data);
  sheet->pack->fit = ST_FULL_SIZE;
}

void
st_write_part(const StSheet *sheet, gboolean true_scale, StPartWriter write, gconstpointer data)
{
  if (!st_page_writer_has_stopped(sheet->pack->writer))
    st_write_part_as(sheet, st_find_fit(try_part, &(Part){sheet, write, data}, true_scale), write,
                     data);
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

void
st_write_on_one_sheet(const StSheet *sheet, void (*write)(const StSheet *))
{
  PlainPart plain = {write};

  if (!st_page_writer_has_stopped(sheet->pack->writer))
    st_write_part_as(sheet, st_find_fit_for_sheet(try_part, &(Part){sheet, write_plain, &plain}),
                     write_plain, &plain);
}
