#include "app/print/print-order.h"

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

StPrintOrder *
st_print_order_new(StPrintSource *source, const StSide *side, const StPackOptions *options)
{
  StPrintOrder *order = g_new0(StPrintOrder, 1);

  order->source = g_atomic_rc_box_acquire(source);
  order->side = side;
  order->options = *options;
  return order;
}

void
st_print_order_free(StPrintOrder *order)
{
  st_print_source_unref(order->source);
  g_free(order->path);
  g_free(order);
}

/* NULL for the umpire. */
static StDocument *
dup_view(const StPrintOrder *order)
{
  return order->side ? st_view_document(order->source->document, order->side) : NULL;
}

StProof *
st_print_order_dup_proof(StPrintOrder *order, GError **error)
{
  g_autoptr(StDocument) view = dup_view(order);

  return st_pack_dup_proof(order->side ? view : order->source->document, &order->options,
                           &order->progress, error);
}

gboolean
st_print_order_export(const StPrintOrder *order, StProgress *progress, GError **error)
{
  g_autoptr(StDocument) view = dup_view(order);
  g_autoptr(GBytes) pdf = st_pack_dup_pdf(order->side ? view : order->source->document,
                                          &order->options, progress, error);
  g_autofree char *name = g_filename_display_name(order->path);

  if (!pdf || !st_progress_report(progress, 1, error))
    return FALSE;
  if (st_safe_write(order->path, pdf, error))
    return TRUE;
  g_prefix_error(error, "%s: ", name);
  return FALSE;
}
