#include "app/window/window-private.h"

#include "app/kit/widgets.h"
#include "app/lab/lab-page.h"
#include "app/page/disk-watch.h"
#include "app/setup/setup-page.h"
#include "app/window/window-actions.h"
#include "session/tab-tags.h"

#include <glib/gi18n.h>

static void
update_viewers(StWindow *self, StPage *page)
{
  const StDocument *document = st_page_get_document(page);
  StId copy_of = st_document_view(document), viewer = st_document_view(st_page_get_shown(page));
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  guint selected = 0;

  if (!copy_of)
    g_ptr_array_add(names, g_strdup(_("Umpire’s View")));
  ST_EACH(const StSide, side, document->scenario, st_side_element) {
    selected = side->id == viewer ? names->len : selected;
    if (!copy_of || side->id == copy_of)
      g_ptr_array_add(names, g_strdup_printf(_("View of %s"), st_node_name(side)));
  }
  st_drop_down_set_items(self->viewers, (const char *const *)names->pdata, names->len, selected);
  gtk_widget_set_sensitive(GTK_WIDGET(self->viewers),
                           names->len > 1 && !st_setup_page_session_of(page) &&
                               !st_page_is_view_locked(page) && !st_page_is_covered(page));
}

static char *
dup_title(StPage *page, const char *tag)
{
  return g_strdelimit(
      g_strconcat(st_page_has_unsaved_work(page) ? "• " : "", tag ? tag : "", tag ? " · " : "",
                  page ? st_document_title(st_page_get_document(page)) : "Sandtable", NULL),
      "\n", ' ');
}

static char *
dup_tab_title(StWindow *self, StPage *page)
{
  g_autoptr(GPtrArray) documents = g_ptr_array_new();

  for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++)
    g_ptr_array_add(documents,
                    st_page_get_document(st_page_in(adw_tab_view_get_nth_page(self->tabs, i))));

  g_autofree char *tag = st_documents_dup_tag(documents, st_page_get_document(page));

  return dup_title(page, tag);
}

static void
update_title(StWindow *self, StPage *page)
{
  const StDocument *document = page ? st_page_get_document(page) : NULL;
  g_autofree char *title = dup_title(page, NULL);
  g_autofree char *file =
      document && document->path ? g_filename_display_basename(document->path) : NULL;

  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, file ? file : "");
  gtk_window_set_title(GTK_WINDOW(self), title);
  /* A lab can change a scenario that is not on show. */
  for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
    AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);
    g_autofree char *own = dup_tab_title(self, st_page_in(tab));

    adw_tab_page_set_title(tab, own);
  }
}

static void
update_disk_notice(StWindow *self, StPage *page)
{
  StDiskState state = page ? st_disk_watch_get_state(page) : ST_DISK_SAME;

  gtk_widget_set_visible(self->disk_notice, state != ST_DISK_SAME);
  if (state == ST_DISK_SAME)
    return;

  g_autofree char *name = g_filename_display_basename(st_page_get_document(page)->path);
  g_autofree char *text = g_strdup_printf(state == ST_DISK_GONE ? _("“%s” is no longer on disk.")
                                                                : _("“%s” has changed on disk."),
                                          name);

  gtk_label_set_text(self->disk_label, text);
  gtk_widget_set_visible(self->reload, state == ST_DISK_CHANGED);
}

static void
name_history_button(GtkWidget *button, const char *plain, const char *format, const char *step)
{
  g_autofree char *text = step ? g_strdup_printf(format, step) : g_strdup(plain);

  st_widget_update_tooltip(button, text);
}

void
st_window_update_header(StWindow *self)
{
  StPage *page = st_window_get_page(self);
  const StHistory *history = st_page_history_on_show(page);
  gboolean has_map = page && st_page_get_canvas(page), lab = st_lab_page_lab_of(page) != NULL;

  gtk_widget_set_visible(self->editing_buttons, history != NULL);
  gtk_widget_set_visible(self->source, st_page_get_session(page) != NULL);
  gtk_widget_set_visible(self->save,
                         lab || st_page_get_session(page) || st_setup_page_session_of(page));
  st_widget_update_tooltip(self->save, lab ? _("Save the Rules") : _("Save the Scenario"));
  gtk_widget_set_visible(self->viewing_buttons, has_map);
  update_title(self, page);
  update_disk_notice(self, page);
  if (has_map)
    update_viewers(self, page);
  if (history) {
    name_history_button(self->undo, _("Undo"), _("Undo: %s"), st_history_undo_label(history));
    name_history_button(self->redo, _("Redo"), _("Redo: %s"), st_history_redo_label(history));
  }
}
