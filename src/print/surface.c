#include "print/surface.h"

#include "print/png.h"

#include <cairo-pdf.h>
#include <gio/gio.h>

static cairo_status_t
collect(void *out, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(out, data, length);
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *
st_pdf_surface_new(GByteArray *out, double width, double height, const char *title)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(collect, out, width, height);

  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Sandtable");
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  return surface;
}

GBytes *
st_surface_finish(cairo_t *cr, GByteArray *out, GError **error)
{
  cairo_surface_t *surface = cairo_get_target(cr);
  cairo_status_t status = cairo_status(cr);

  if (status == CAIRO_STATUS_SUCCESS && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
    st_png_append(out, surface);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  if (status == CAIRO_STATUS_SUCCESS) {
    gsize size;
    guint8 *data = g_byte_array_steal(out, &size);

    return g_bytes_new_take(data, size);
  }
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
  return NULL;
}
