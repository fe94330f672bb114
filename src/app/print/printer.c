#include "app/print/printer.h"

#include "app/kit/dialogs.h"

#include <glib/gi18n.h>

/* A run of pages on one size of paper. */
typedef struct {
  StProof *proof;
  guint first, end;
  StPackOptions options;
  char *title;
} Job;

static void start_job(GtkWindow *parent, Job job);

static void
free_job(gpointer data)
{
  Job *job = data;

  st_proof_unref(job->proof);
  g_free(job->title);
  g_free(job);
}

static void
draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  st_proof_paint(job->proof, job->first + (guint)page,
                 gtk_print_context_get_cairo_context(context));
}

/* The dialog makes new settings, which the job then takes. Left to itself, CUPS shrinks the pages
 * for a printer whose paper is smaller, and some printers are set to fit every page. */
static void
forbid_scaling(GtkPrintOperation *operation)
{
  gtk_print_settings_set(gtk_print_operation_get_print_settings(operation), "cups-print-scaling",
                         "none");
}

/* The large map gets a dialog of its own, as it is usually for another printer. */
static void
on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  Job next = *(const Job *)g_object_get_data(G_OBJECT(operation), "job");
  g_autoptr(GError) error = NULL;

  if (!gtk_widget_get_visible(parent))
    return;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error)
    st_show_error(parent, _("Could Not Print"), error->message, NULL);
  next.first = next.end;
  next.end = st_proof_count(next.proof);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY && next.first < next.end)
    start_job(GTK_WINDOW(parent), next);
}

static void
set_defaults(GtkPrintOperation *operation, const Job *job)
{
  static const char *const names[] = {GTK_PAPER_NAME_A4, GTK_PAPER_NAME_LETTER, GTK_PAPER_NAME_A3};
  StPoint size = st_proof_page_size(job->proof, job->first);
  gboolean large = size.y != st_paper_size(job->options.paper).y;
  g_autoptr(GtkPaperSize) paper =
      large ? gtk_paper_size_new_custom("custom_table-map", _("Table map"), size.x, size.y,
                                        GTK_UNIT_POINTS)
            : gtk_paper_size_new(names[job->options.paper]);
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new();

  gtk_page_setup_set_paper_size(setup, paper);
  gtk_print_settings_set_paper_size(settings, paper);
  gtk_print_settings_set_scale(settings, 100);
  /* GTK's "horizontal" turns on the long edge. */
  gtk_print_settings_set_duplex(settings, job->options.duplex && !large
                                              ? GTK_PRINT_DUPLEX_HORIZONTAL
                                              : GTK_PRINT_DUPLEX_SIMPLEX);
  /* Or else Print to File would offer to write it over the first job. */
  if (job->first > 0)
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, _("Table map"));
  gtk_print_operation_set_default_page_setup(operation, setup);
  gtk_print_operation_set_print_settings(operation, settings);
}

static void
start_job(GtkWindow *parent, Job job)
{
  g_autoptr(GtkPrintOperation) operation =
      g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", job.title, "n-pages",
                   (int)(job.end - job.first), "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                   "show-progress", TRUE, "allow-async", TRUE, NULL);
  Job *kept = g_memdup2(&job, sizeof job);

  kept->proof = st_proof_ref(job.proof);
  kept->title = g_strdup(job.title);
  g_object_set_data_full(G_OBJECT(operation), "job", kept, free_job);
  g_signal_connect(operation, "notify::print-settings", G_CALLBACK(forbid_scaling), NULL);
  g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), kept);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_done), parent, 0);
  set_defaults(operation, kept);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

void
st_print_proof(GtkWindow *parent, StProof *proof, const StPackOptions *options, const char *title)
{
  guint end = st_proof_count(proof) - (st_pack_has_separate_map(options) ? 1 : 0);

  start_job(parent, (Job){proof, 0, end, *options, (char *)title});
}
