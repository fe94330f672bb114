#include "app/print/printer.h"

#include "app/kit/dialogs.h"

#include <glib/gi18n.h>

static void
draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, StProof *proof)
{
  st_proof_paint(proof, (guint)page, gtk_print_context_get_cairo_context(context));
}

/* The map as one large page is the only one that is not on the chosen paper. */
static void
size_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, GtkPageSetup *setup,
          StProof *proof)
{
  StPoint size = st_proof_page_size(proof, (guint)page);

  if (fabs(gtk_page_setup_get_paper_width(setup, GTK_UNIT_POINTS) - size.x) < 1 &&
      fabs(gtk_page_setup_get_paper_height(setup, GTK_UNIT_POINTS) - size.y) < 1)
    return;

  g_autoptr(GtkPaperSize) paper =
      gtk_paper_size_new_custom("table-map", _("Table map"), size.x, size.y, GTK_UNIT_POINTS);

  gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_PORTRAIT);
  gtk_page_setup_set_paper_size(setup, paper);
}

static void
on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  g_autoptr(GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error && gtk_widget_get_visible(parent))
    st_show_error(parent, _("Could Not Print"), error->message, NULL);
}

static void
set_defaults(GtkPrintOperation *operation, const StPackOptions *options)
{
  static const char *const names[] = {GTK_PAPER_NAME_A4, GTK_PAPER_NAME_LETTER, GTK_PAPER_NAME_A3};
  g_autoptr(GtkPaperSize) paper = gtk_paper_size_new(names[options->paper]);
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new();

  gtk_page_setup_set_paper_size(setup, paper);
  gtk_print_settings_set_paper_size(settings, paper);
  gtk_print_settings_set_scale(settings, 100);
  /* GTK's "horizontal" turns on the long edge. */
  gtk_print_settings_set_duplex(settings, options->duplex ? GTK_PRINT_DUPLEX_HORIZONTAL
                                                          : GTK_PRINT_DUPLEX_SIMPLEX);
  gtk_print_operation_set_default_page_setup(operation, setup);
  gtk_print_operation_set_print_settings(operation, settings);
}

void
st_print_proof(GtkWindow *parent, StProof *proof, const StPackOptions *options, const char *title)
{
  g_autoptr(GtkPrintOperation) operation = g_object_new(
      GTK_TYPE_PRINT_OPERATION, "job-name", title, "n-pages", (int)st_proof_count(proof), "unit",
      GTK_UNIT_POINTS, "use-full-page", TRUE, "show-progress", TRUE, "allow-async", TRUE, NULL);

  set_defaults(operation, options);
  g_object_set_data_full(G_OBJECT(operation), "proof", st_proof_ref(proof),
                         (GDestroyNotify)st_proof_unref);
  g_signal_connect(operation, "request-page-setup", G_CALLBACK(size_page), proof);
  g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), proof);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_done), parent, 0);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
