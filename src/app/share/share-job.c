#include "app/share/share-job.h"

#include "app/shell/dialogs.h"
#include "app/shell/job.h"
#include "app/shell/saving.h"
#include "app/shell/widgets.h"
#include "io/safe-write.h"

#include <glib/gi18n.h>

typedef struct {
  StHandout handout;
  StDocument *document; /* a copy */
  char *path;
} Errand;

static void
errand_free(gpointer data)
{
  Errand *errand = data;

  st_document_free(errand->document);
  g_free(errand->path);
  g_free(errand);
}

static gboolean
write_handout(gpointer data, StProgress *progress, GError **error)
{
  Errand *errand = data;
  g_autoptr(GBytes) bytes =
      st_handout_dup_bytes(&errand->handout, errand->document, progress, error);

  return bytes && st_progress_report(progress, 1, error) &&
         st_safe_write(errand->path, bytes, error);
}

static void
say_written(GtkWidget *page, gpointer data)
{
  g_autofree char *name = g_filename_display_basename(((Errand *)data)->path);
  g_autofree char *text = g_strdup_printf(_("Saved “%s”"), name);

  st_widget_toast(page, text);
}

static void
on_path_chosen(GObject *page, const char *path)
{
  const StDocument *document = st_page_get_document(ST_PAGE(page));
  StHandout handout = *(const StHandout *)g_object_get_data(page, "handout");

  if (!path || (handout.side && !st_scenario_side(document->scenario, handout.side)))
    return;
  if (!st_may_export_to(ST_PAGE(page), path))
    return;

  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *failure = g_strdup_printf(_("Could Not Save “%s”"), name);
  Errand *errand = g_new(Errand, 1);

  st_picture_format_of(path, &handout.format);
  *errand = (Errand){handout, st_document_copy(document), g_strdup(path)};
  st_job_start(GTK_WIDGET(page),
               &(StJob){_("Exporting"), failure, write_handout, say_written, errand, errand_free});
}

static char *
dup_name(const StDocument *document, const StHandout *handout)
{
  const StSide *side = st_scenario_side(document->scenario, handout->side);
  g_autofree char *turn = g_strdup_printf(_("Turn %d"), handout->turn);
  const char *const parts[][2] = {
      [ST_HANDOUT_REPORT] = {_("Report"), ".pdf"},
      [ST_HANDOUT_TURN_PICTURE] = {turn, handout->format == ST_PICTURE_SVG ? ".svg" : ".png"},
      [ST_HANDOUT_STEPS] = {_("Steps"), ".csv"},
      [ST_HANDOUT_DICE] = {_("Dice"), ".csv"},
      [ST_HANDOUT_COPY] = {"", document->game ? ".game.xml" : ".scenario.xml"},
  };
  g_autofree char *detail =
      g_strjoin(" ", parts[handout->kind][0], side ? st_node_name(side) : _("Umpire"), NULL);

  return st_dup_file_name(document, detail, parts[handout->kind][1]);
}

void
st_share_handout(StPage *page, StHandout handout)
{
  const StDocument *document = st_page_get_document(page);
  g_autofree char *name = dup_name(document, &handout);

  g_object_set_data_full(G_OBJECT(page), "handout", g_memdup2(&handout, sizeof handout), g_free);
  st_choose_file_to_save(GTK_WIDGET(page), _("Export to Share"), name, document->path,
                         on_path_chosen, page);
}
