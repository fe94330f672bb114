#include "app/import/crs-question.h"

#include "app/kit/widgets.h"
#include "import/ground/crs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  GtkWindow *window;
  StCrsGiven given;
  char *path;
} Question;

static void
free_question(gpointer question, GClosure *closure)
{
  g_free(((Question *)question)->path);
  g_free(question);
}

static int
code_in(AdwMessageDialog *dialog)
{
  return st_crs_parse_code(
      gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog))));
}

static void
on_typed(AdwMessageDialog *dialog)
{
  adw_message_dialog_set_response_enabled(dialog, "import", code_in(dialog) > 0);
}

static void
on_answered(AdwMessageDialog *dialog, const char *response, const Question *question)
{
  question->given(question->window, question->path, code_in(dialog));
}

void
st_ask_for_crs(GtkWindow *window, const char *path, const char *cause, StCrsGiven given)
{
  g_autofree char *body = g_strjoin(
      "\n\n", cause,
      _("Type the EPSG code that the file’s source names. Longitude and latitude are EPSG:4326."),
      NULL);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, _("Which Coordinate System?"), body));
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);

  st_set_accessible_label(entry, _("EPSG code"));
  adw_message_dialog_set_extra_child(dialog, entry);
  adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "import", _("_Import"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "import", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "import");
  on_typed(dialog);
  g_signal_connect_object(entry, "changed", G_CALLBACK(on_typed), dialog, G_CONNECT_SWAPPED);
  g_signal_connect_data(dialog, "response::import", G_CALLBACK(on_answered),
                        g_memdup2(&(Question){window, given, g_strdup(path)}, sizeof(Question)),
                        free_question, 0);
  gtk_window_present(GTK_WINDOW(dialog));
  gtk_widget_grab_focus(entry);
}
