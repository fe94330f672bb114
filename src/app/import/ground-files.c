#include "app/import/ground-files.h"

#include "app/import/ground-dialog.h"
#include "app/import/import-failure.h"
#include "app/kit/job.h"
#include "import/ground/into-scenario.h"
#include "import/ground/readers.h"
#include "io/rules-file.h"

#include <glib/gi18n.h>

static void
free_ground_file(gpointer data)
{
  StGroundFile *file = data;

  g_free(file->path);
  g_ptr_array_unref(file->problems);
  g_clear_pointer(&file->geodata, st_geodata_unref);
  g_clear_pointer(&file->rules, st_ruleset_unref);
  g_clear_pointer(&file->overview, st_overview_free);
  g_free(file);
}

static gboolean
read_ground(gpointer data, StProgress *progress, GError **error)
{
  StGroundFile *file = data;
  g_autoptr(StTagTable) table = st_tag_table_open(NULL, file->problems);
  g_autoptr(StImportStream) stream = st_import_stream_open(file->path, progress, file->problems);

  file->geodata = stream ? st_geodata_read(stream, table) : NULL;
  if (file->geodata) {
    file->rules = st_rules_load(ST_DEFAULT_RULESET, NULL, file->problems);
    file->overview =
        st_overview_new(file->geodata,
                        &(StExtractOptions){st_frame_suggest(file->geodata, NULL),
                                            ST_USUAL_METRES_PER_CM, .rules = file->rules},
                        progress);
  }
  return st_progress_report(progress, 1, error);
}

static void
show_ground(GtkWidget *window, gpointer data)
{
  StGroundFile *file = data;

  if (file->overview)
    st_ground_dialog_show(ST_WINDOW(window), file);
  else
    st_show_import_failure(window, file->path, file->problems);
}

void
st_import_ground_file(StWindow *window, const char *path)
{
  StGroundFile file = {g_strdup(path), .problems = st_problems_new()};

  st_job_start(GTK_WIDGET(window),
               &(StJob){_("Reading the Map"), _("Could Not Import"), read_ground, show_ground,
                        g_memdup2(&file, sizeof file), free_ground_file});
}
