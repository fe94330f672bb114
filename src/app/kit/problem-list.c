#include "app/kit/problem-list.h"

#include "app/kit/widgets.h"

#include <glib/gi18n.h>

enum {
  MOST_ROWS = 100
};

static char *
dup_text(const StProblem *problem, gboolean places)
{
  g_autofree char *name = problem->file ? g_filename_display_basename(problem->file) : NULL;

  if (!name || !places)
    return g_strdup(problem->message);
  if (problem->line == 0)
    return g_strdup_printf("%s: %s", name, problem->message);
  return g_strdup_printf(_("%s, line %u: %s"), name, problem->line, problem->message);
}

void
st_problem_list_fill(GtkListBox *list, const StProblems *problems, gboolean places)
{
  st_widget_remove_children(GTK_WIDGET(list));
  for (guint i = 0; i < MIN(problems->len, MOST_ROWS); i++) {
    const StProblem *problem = problems->pdata[i];
    gboolean warning = problem->severity == ST_WARNING;
    g_autofree char *text = dup_text(problem, places || !problem->culprit);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon = g_object_new(
        GTK_TYPE_IMAGE, "icon-name", warning ? "dialog-warning-symbolic" : "dialog-error-symbolic",
        "valign", GTK_ALIGN_START, "tooltip-text", warning ? _("Warning") : _("Error"), NULL);

    gtk_widget_add_css_class(icon, warning ? "warning" : "error");
    gtk_widget_add_css_class(box, "problem");
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                              "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0F,
                                              "hexpand", TRUE, "max-width-chars", 10, NULL));
    gtk_list_box_append(list, box);
    st_set_accessible_label(gtk_widget_get_parent(box), text);
  }
}
