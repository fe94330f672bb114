#include "print/page-writer.h"

#include "base/limits.h"
#include "print/surface.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

struct StPageWriter {
  GByteArray *out; /* these two for a PDF */
  cairo_surface_t *pdf;
  StProof *proof;
  cairo_t *cr;
  guint count, expected, most;
  guint filled_page;
  double fill;
  gboolean saves_ink;
  StProgress *progress;
  GError *error;
};

StPageWriter *
st_page_writer_new_pdf(const char *title, StProgress *progress)
{
  StPageWriter *writer = g_new0(StPageWriter, 1);

  writer->progress = progress;
  writer->most = ST_MAX_PAGES;
  writer->out = g_byte_array_new();
  writer->pdf = st_pdf_surface_new(writer->out, 1, 1, title);
  return writer;
}

StPageWriter *
st_page_writer_new_proof(StProgress *progress)
{
  StPageWriter *writer = g_new0(StPageWriter, 1);

  writer->progress = progress;
  writer->most = ST_MAX_PAGES;
  writer->proof = st_proof_new();
  return writer;
}

StPageWriter *
st_page_writer_new_trial(guint most_pages)
{
  StPageWriter *writer = g_new0(StPageWriter, 1);

  writer->most = most_pages;
  return writer;
}

gboolean
st_page_writer_is_trial(const StPageWriter *writer)
{
  return !writer->pdf && !writer->proof;
}

void
st_page_writer_note_fill(StPageWriter *writer, double fill)
{
  writer->fill = writer->filled_page == writer->count ? MAX(writer->fill, fill) : fill;
  writer->filled_page = writer->count;
}

double
st_page_writer_get_fill(const StPageWriter *writer)
{
  return writer->fill;
}

void
st_page_writer_free(StPageWriter *writer)
{
  g_clear_pointer(&writer->cr, cairo_destroy);
  g_clear_pointer(&writer->pdf, cairo_surface_destroy);
  g_clear_pointer(&writer->out, g_byte_array_unref);
  g_clear_pointer(&writer->proof, st_proof_unref);
  g_clear_error(&writer->error);
  g_free(writer);
}

void
st_page_writer_save_ink(StPageWriter *writer)
{
  writer->saves_ink = TRUE;
}

void
st_page_writer_expect(StPageWriter *writer, guint pages)
{
  writer->expected = pages;
}

void
st_page_writer_stop(StPageWriter *writer, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  if (!writer->error)
    writer->error = g_error_new_valist(G_IO_ERROR, G_IO_ERROR_FAILED, format, arguments);
  va_end(arguments);
}

gboolean
st_page_writer_has_stopped(const StPageWriter *writer)
{
  return writer->error != NULL;
}

static void
end_page(StPageWriter *writer)
{
  if (writer->cr && writer->pdf && !writer->error)
    cairo_show_page(writer->cr);
  if (writer->cr && cairo_status(writer->cr) != CAIRO_STATUS_SUCCESS)
    st_page_writer_stop(writer, "%s", cairo_status_to_string(cairo_status(writer->cr)));
  g_clear_pointer(&writer->cr, cairo_destroy);
}

static cairo_surface_t *
dup_page_surface(StPageWriter *writer, StPoint size)
{
  if (writer->error || st_page_writer_is_trial(writer))
    return cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
  if (writer->proof)
    return cairo_surface_reference(st_proof_add_page(writer->proof, size));
  cairo_pdf_surface_set_size(writer->pdf, size.x, size.y);
  return cairo_surface_reference(writer->pdf);
}

cairo_t *
st_page_writer_start_page(StPageWriter *writer, StPoint size)
{
  end_page(writer);
  if (++writer->count > writer->most)
    st_page_writer_stop(
        writer, _("It would pass the limit of %d pages. Print one kind of sheet at a time."),
        ST_MAX_PAGES);
  if (!writer->error)
    st_progress_report(writer->progress,
                       writer->count / (MAX(writer->expected, writer->count) + 1.0),
                       &writer->error);

  g_autoptr(cairo_surface_t) surface = dup_page_surface(writer, size);

  writer->cr = cairo_create(surface);
  st_pen_save_ink(writer->cr, writer->saves_ink);
  return writer->cr;
}

void
st_page_writer_bookmark(StPageWriter *writer, const char *name)
{
  g_autofree char *link = g_strdup_printf("page=%u", writer->count);

  if (writer->error || st_page_writer_is_trial(writer))
    return;
  if (writer->proof)
    st_proof_name_page(writer->proof, name);
  else
    cairo_pdf_surface_add_outline(writer->pdf, CAIRO_PDF_OUTLINE_ROOT, name, link, 0);
}

guint
st_page_writer_count(const StPageWriter *writer)
{
  return writer->count;
}

static gboolean
finish(StPageWriter *writer, GError **error)
{
  end_page(writer);
  if (writer->error)
    g_propagate_error(error, g_error_copy(writer->error));
  return !writer->error && st_progress_report(writer->progress, 1, error);
}

GBytes *
st_page_writer_finish_pdf(StPageWriter *writer, GError **error)
{
  if (!finish(writer, error))
    return NULL;

  g_autoptr(cairo_t) cr = cairo_create(writer->pdf);

  return st_surface_finish(cr, writer->out, error);
}

StProof *
st_page_writer_finish_proof(StPageWriter *writer, GError **error)
{
  return finish(writer, error) ? g_steal_pointer(&writer->proof) : NULL;
}
