#include "print/press.h"

#include "base/limits.h"
#include "print/surface.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

struct StPress {
  GByteArray *out; /* these two for a PDF */
  cairo_surface_t *pdf;
  StProof *proof;
  cairo_t *cr;
  guint count, expected;
  gboolean saves_ink;
  StProgress *progress;
  GError *error;
};

StPress *
st_press_new_pdf(const char *title, StProgress *progress)
{
  StPress *press = g_new0(StPress, 1);

  press->progress = progress;
  press->out = g_byte_array_new();
  press->pdf = st_pdf_surface_new(press->out, 1, 1, title);
  return press;
}

StPress *
st_press_new_proof(StProgress *progress)
{
  StPress *press = g_new0(StPress, 1);

  press->progress = progress;
  press->proof = st_proof_new();
  return press;
}

void
st_press_free(StPress *press)
{
  g_clear_pointer(&press->cr, cairo_destroy);
  g_clear_pointer(&press->pdf, cairo_surface_destroy);
  g_clear_pointer(&press->out, g_byte_array_unref);
  g_clear_pointer(&press->proof, st_proof_unref);
  g_clear_error(&press->error);
  g_free(press);
}

void
st_press_save_ink(StPress *press)
{
  press->saves_ink = TRUE;
}

void
st_press_expect(StPress *press, guint pages)
{
  press->expected = pages;
}

void
st_press_stop(StPress *press, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  if (!press->error)
    press->error = g_error_new_valist(G_IO_ERROR, G_IO_ERROR_FAILED, format, arguments);
  va_end(arguments);
}

gboolean
st_press_has_stopped(const StPress *press)
{
  return press->error != NULL;
}

static void
end_page(StPress *press)
{
  if (press->cr && press->pdf && !press->error)
    cairo_show_page(press->cr);
  if (press->cr && cairo_status(press->cr) != CAIRO_STATUS_SUCCESS)
    st_press_stop(press, "%s", cairo_status_to_string(cairo_status(press->cr)));
  g_clear_pointer(&press->cr, cairo_destroy);
}

static cairo_surface_t *
dup_page_surface(StPress *press, StPoint size)
{
  if (press->error)
    return cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
  if (press->proof)
    return cairo_surface_reference(st_proof_add_page(press->proof, size));
  cairo_pdf_surface_set_size(press->pdf, size.x, size.y);
  return cairo_surface_reference(press->pdf);
}

cairo_t *
st_press_start_page(StPress *press, StPoint size)
{
  end_page(press);
  if (++press->count > ST_MAX_PAGES)
    st_press_stop(press,
                  _("It would pass the limit of %d pages. Print one kind of sheet at a time."),
                  ST_MAX_PAGES);
  if (!press->error)
    st_progress_report(press->progress, press->count / (MAX(press->expected, press->count) + 1.0),
                       &press->error);

  g_autoptr(cairo_surface_t) surface = dup_page_surface(press, size);

  press->cr = cairo_create(surface);
  if (press->saves_ink)
    st_pen_save_ink(press->cr);
  return press->cr;
}

void
st_press_bookmark(StPress *press, const char *name)
{
  g_autofree char *link = g_strdup_printf("page=%u", press->count);

  if (press->error)
    return;
  if (press->proof)
    st_proof_name_page(press->proof, name);
  else
    cairo_pdf_surface_add_outline(press->pdf, CAIRO_PDF_OUTLINE_ROOT, name, link, 0);
}

guint
st_press_count(const StPress *press)
{
  return press->count;
}

static gboolean
finish(StPress *press, GError **error)
{
  end_page(press);
  if (press->error)
    g_propagate_error(error, g_error_copy(press->error));
  return !press->error && st_progress_report(press->progress, 1, error);
}

GBytes *
st_press_finish_pdf(StPress *press, GError **error)
{
  if (!finish(press, error))
    return NULL;

  g_autoptr(cairo_t) cr = cairo_create(press->pdf);

  return st_surface_finish(cr, press->out, error);
}

StProof *
st_press_finish_proof(StPress *press, GError **error)
{
  return finish(press, error) ? g_steal_pointer(&press->proof) : NULL;
}
