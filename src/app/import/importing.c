#include "app/import/importing.h"

#include "app/import/forces-files.h"
#include "app/import/ground-files.h"
#include "app/import/import-failure.h"
#include "app/kit/file-chooser.h"
#include "app/kit/job.h"
#include "app/window/opening.h"
#include "import/file-kind.h"

#include <glib/gi18n.h>

typedef struct {
  char *path;
  gboolean may_open;
  StFileKind kind;
  StProblems *problems;
} Sniffing;

static void
free_sniffing(gpointer data)
{
  Sniffing *sniffing = data;

  g_free(sniffing->path);
  g_ptr_array_unref(sniffing->problems);
  g_free(sniffing);
}

static gboolean
sniff(gpointer data, StProgress *progress, GError **error)
{
  Sniffing *sniffing = data;

  sniffing->kind = st_file_kind_of(sniffing->path, sniffing->problems);
  return st_progress_report(progress, 1, error);
}

static void
dispatch(GtkWidget *parent, gpointer data)
{
  const Sniffing *sniffing = data;
  StWindow *window = ST_WINDOW(parent);

  switch (sniffing->kind) {
  case ST_FILE_OSM:
  case ST_FILE_GEOJSON:
    st_import_ground_file(window, sniffing->path);
    break;
  case ST_FILE_CSV:
    st_import_forces(window, sniffing->path);
    break;
  default:
    if (sniffing->may_open && (sniffing->kind == ST_FILE_OTHER_XML ||
                               st_problems_count(sniffing->problems, ST_FAILURE) > 0))
      st_open_file(window, sniffing->path);
    else
      st_show_import_failure(parent, sniffing->path, sniffing->problems);
  }
}

static void
start(StWindow *window, const char *path, gboolean may_open)
{
  Sniffing sniffing = {g_strdup(path), may_open, ST_FILE_REFUSED, st_problems_new()};

  st_job_start(GTK_WIDGET(window), &(StJob){_("Importing"), _("Could Not Import"), sniff, dispatch,
                                            g_memdup2(&sniffing, sizeof sniffing), free_sniffing});
}

void
st_import_file(StWindow *window, const char *path)
{
  start(window, path, FALSE);
}

void
st_open_or_import_file(StWindow *window, const char *path)
{
  start(window, path, TRUE);
}

static void
on_file_chosen(GObject *window, const char *path)
{
  if (path)
    st_import_file(ST_WINDOW(window), path);
}

void
st_choose_and_import(StWindow *window)
{
  st_choose_file_to_import(GTK_WIDGET(window), on_file_chosen, window);
}
