#include "app/window/lab-opening.h"

#include "app/kit/dialogs.h"
#include "app/lab/lab-page.h"
#include "io/document-file.h"
#include "lab/rules-document.h"

#include <glib/gi18n.h>

/* Goes to the lab that was opened for that page before, if it is still there. */
static gboolean
present_earlier_lab(StPage *subject)
{
  g_autoptr(GPtrArray) pages = st_widget_dup_open_pages(GTK_WIDGET(subject));
  GtkWidget *tabs = gtk_widget_get_ancestor(GTK_WIDGET(subject), ADW_TYPE_TAB_VIEW);

  for (guint i = 0; i < pages->len; i++) {
    if (g_object_get_data(pages->pdata[i], "made-from") == st_page_get_document(subject)->rules) {
      adw_tab_view_set_selected_page(ADW_TAB_VIEW(tabs),
                                     adw_tab_view_get_nth_page(ADW_TAB_VIEW(tabs), (int)i));
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
present_lab_for(StWindow *window, StPage *subject)
{
  const StDocument *document = st_page_get_document(subject);
  g_autofree char *path = st_document_dup_rules_path(document);
  g_autoptr(StProblems) problems = st_problems_new();

  if (path ? st_window_present_file(window, path) : present_earlier_lab(subject))
    return st_lab_page_lab_of(st_window_get_page(window)) != NULL;

  g_autoptr(StDocument) rules =
      path ? st_document_open(path, problems) : st_rules_document_new_like(document);

  if (!rules || rules->scenario) {
    st_show_error(GTK_WIDGET(window), _("Could Not Open the Scenario’s Rules"), NULL,
                  rules ? st_page_get_problems(subject) : problems);
    return FALSE;
  }

  StPage *lab = st_lab_page_new(g_steal_pointer(&rules));

  g_object_set_data_full(G_OBJECT(lab), "made-from", st_ruleset_ref(document->rules),
                         (GDestroyNotify)st_ruleset_unref);
  st_window_add_page(window, lab);
  return TRUE;
}

void
st_open_lab(StWindow *window, gboolean playtest)
{
  StPage *subject = st_window_get_page(window);

  if (!subject || !st_page_get_document(subject)->scenario)
    st_window_add_page(window, st_lab_page_new(st_rules_document_new(ST_DEFAULT_RULESET)));
  else if (present_lab_for(window, subject))
    st_lab_page_set_subject(ST_LAB_PAGE(st_window_get_page(window)), subject, playtest);
}
