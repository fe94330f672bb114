#include "app/kit/job.h"

#include "app/kit/dialogs.h"
#include "base/time-left.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
  TICK_MS = 100,
  QUIET_TICKS = 3 /* quicker work would only flash the dialog */
};

typedef struct {
  StJob job;
  char *title, *failure;
  StProgress progress;
  GtkWidget *parent;
  GtkWindow *dialog;
  GtkProgressBar *bar;
  guint source, ticks;
  gint64 started;
} Running;

static GtkWindow *
window_of(GtkWidget *widget)
{
  GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(widget));

  return root && gtk_widget_get_visible(root) ? GTK_WINDOW(root) : NULL;
}

/* The dialog stays until the work has noticed. */
static gboolean
cancel(Running *running)
{
  st_progress_cancel(&running->progress);
  gtk_progress_bar_set_text(running->bar, _("Cancelling…"));
  return GDK_EVENT_STOP;
}

static void
show_dialog(Running *running)
{
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/sandtable/Sandtable/job.ui");

  running->dialog = g_object_ref(GTK_WINDOW(gtk_builder_get_object(builder, "dialog")));
  running->bar = g_object_ref(GTK_PROGRESS_BAR(gtk_builder_get_object(builder, "bar")));
  gtk_window_set_title(running->dialog, running->title);
  gtk_window_set_transient_for(running->dialog, window_of(running->parent));
  g_signal_connect_swapped(running->dialog, "close-request", G_CALLBACK(cancel), running);
  gtk_window_present(running->dialog);
}

static void
show_fraction(Running *running, double fraction)
{
  g_autofree char *text = st_dup_progress_text(
      fraction, (double)(g_get_monotonic_time() - running->started) / G_USEC_PER_SEC);

  gtk_progress_bar_set_fraction(running->bar, fraction);
  if (!st_progress_is_cancelled(&running->progress))
    gtk_progress_bar_set_text(running->bar, text);
}

static gboolean
tick(gpointer data)
{
  Running *running = data;
  double fraction = st_progress_get_fraction(&running->progress);

  if (++running->ticks == QUIET_TICKS && window_of(running->parent))
    show_dialog(running);
  if (running->bar && fraction > 0)
    show_fraction(running, fraction);
  else if (running->bar)
    gtk_progress_bar_pulse(running->bar);
  return G_SOURCE_CONTINUE;
}

static void
work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Running *running = data;
  GError *error = NULL;

  if (running->job.work(running->job.data, &running->progress, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Running *running = data;
  g_autoptr(GError) error = NULL;
  gboolean succeeded = g_task_propagate_boolean(G_TASK(result), &error);
  GtkWindow *window = window_of(running->parent);

  g_source_remove(running->source);
  if (running->dialog) {
    gtk_window_destroy(running->dialog);
    g_object_unref(running->bar);
    g_object_unref(running->dialog);
  }
  /* Work that finished in spite of a late cancel has had its effect, so it counts. */
  if (window && succeeded && running->job.done)
    running->job.done(running->parent, running->job.data);
  else if (window && !succeeded && error->domain != ST_CANCELLED_ERROR)
    st_show_error(GTK_WIDGET(window), running->failure, error->message, NULL);
  if (running->job.free_data)
    running->job.free_data(running->job.data);
  g_object_unref(running->parent);
  g_free(running->title);
  g_free(running->failure);
  g_application_release(g_application_get_default());
}

void
st_job_start(GtkWidget *parent, const StJob *job)
{
  Running *running = g_new0(Running, 1);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, running);

  running->job = *job;
  running->title = g_strdup(job->title);
  running->failure = g_strdup(job->failure);
  running->parent = g_object_ref(parent);
  running->started = g_get_monotonic_time();
  running->source = g_timeout_add(TICK_MS, tick, running);
  g_application_hold(g_application_get_default());
  g_task_set_task_data(task, running, NULL);
  g_task_run_in_thread(task, work_in_thread);
}
