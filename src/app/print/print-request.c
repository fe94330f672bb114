#include "app/print/print-request.h"

#include "io/safe-write.h"
#include "view/view.h"

struct StPrintSource {
  StDocument *document;
};

StPrintSource *
st_print_source_new(const StDocument *document)
{
  StPrintSource *source = g_atomic_rc_box_new(StPrintSource);

  source->document = st_document_new(st_node_copy(document->scenario), document->rules);
  /* A game says whose view it is on its root, which is not copied. */
  source->document->scenario->view = st_document_view(document);
  return source;
}

static void
clear_source(gpointer source)
{
  st_document_free(((StPrintSource *)source)->document);
}

void
st_print_source_unref(StPrintSource *source)
{
  g_atomic_rc_box_release_full(source, clear_source);
}

const StDocument *
st_print_source_get_document(const StPrintSource *source)
{
  return source->document;
}

StPrintRequest *
st_print_request_new(StPrintSource *source, const StSide *side, const StPackOptions *options)
{
  StPrintRequest *request = g_new0(StPrintRequest, 1);

  request->source = g_atomic_rc_box_acquire(source);
  request->side = side;
  request->options = *options;
  return request;
}

void
st_print_request_free(StPrintRequest *request)
{
  st_print_source_unref(request->source);
  g_free(request->path);
  g_free(request);
}

/* NULL for the umpire. */
static StDocument *
dup_view(const StPrintRequest *request)
{
  return request->side ? st_view_document(request->source->document, request->side) : NULL;
}

StProof *
st_print_request_dup_proof(StPrintRequest *request, GError **error)
{
  g_autoptr(StDocument) view = dup_view(request);

  return st_pack_dup_proof(request->side ? view : request->source->document, &request->options,
                           &request->progress, error);
}

gboolean
st_print_request_export(const StPrintRequest *request, StProgress *progress, GError **error)
{
  g_autoptr(StDocument) view = dup_view(request);
  g_autoptr(GBytes) pdf = st_pack_dup_pdf(request->side ? view : request->source->document,
                                          &request->options, progress, error);
  g_autofree char *name = g_filename_display_name(request->path);

  if (!pdf || !st_progress_report(progress, 1, error))
    return FALSE;
  if (st_safe_write(request->path, pdf, error))
    return TRUE;
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}
