#include "app/window/window-private.h"

#include "app/kit/dialogs.h"
#include "app/page/autosave.h"
#include "app/page/page-writing.h"
#include "app/page/saving.h"
#include "app/window/recovery.h"

#include <glib/gi18n.h>

static gboolean
offer_as_draft(StWindow *self, StPage *page)
{
  g_autoptr(GError) error = NULL;

  if (!st_autosave_leave_draft(page, &error)) {
    st_show_error(GTK_WIDGET(self), _("Could Not Keep a Draft"), error->message, NULL);
    return FALSE;
  }
  st_recovery_offer_drafts(self->drafts);
  return TRUE;
}

static void
finish_closing_page(StPage *page, gboolean confirmed)
{
  StWindow *self = ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)));
  gboolean go_on = self->closing && confirmed;

  self->closing = FALSE;
  if (confirmed)
    st_autosave_stop(page);
  adw_tab_view_close_page_finish(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)),
                                 confirmed);
  if (go_on)
    gtk_window_close(GTK_WINDOW(self));
}

static void
on_saved_for_closing(StPage *page, gboolean saved)
{
  StWindow *self = ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)));

  finish_closing_page(page, saved && (!st_page_get_unparsed(page) || offer_as_draft(self, page)));
}

static void
on_save_answered(GObject *page, StAnswer answer)
{
  if (answer == ST_ANSWER_ACCEPT)
    st_save_page(ST_PAGE(page), FALSE, on_saved_for_closing);
  else
    finish_closing_page(ST_PAGE(page), answer == ST_ANSWER_DISCARD);
}

gboolean
st_window_on_close_tab(StWindow *self, AdwTabPage *tab)
{
  StPage *page = st_page_in(tab);

  st_page_flush(page);
  if (self->setting_aside || !st_page_has_unsaved_work(page)) {
    st_autosave_stop(page);
    return GDK_EVENT_PROPAGATE;
  }
  adw_tab_view_set_selected_page(self->tabs, tab);
  if (st_page_is_being_written(page))
    st_save_page(page, FALSE, on_saved_for_closing);
  else if (st_page_get_unparsed(page))
    st_ask_to_keep_draft(GTK_WIDGET(self), st_document_title(st_page_get_document(page)),
                         on_save_answered, page);
  else
    st_ask_to_save(GTK_WIDGET(self), st_document_title(st_page_get_document(page)),
                   on_save_answered, page);
  return GDK_EVENT_STOP;
}

gboolean
st_window_set_page_aside(StWindow *self)
{
  StPage *page = st_window_get_page(self);

  st_page_flush(page);
  if (st_page_is_being_written(page) ||
      (st_page_has_unsaved_work(page) && !offer_as_draft(self, page)))
    return FALSE;
  self->setting_aside = TRUE;
  st_window_close_page(self);
  self->setting_aside = FALSE;
  return TRUE;
}

gboolean
st_window_close_unsaved_tab(StWindow *self)
{
  for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
    AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);

    st_page_flush(st_page_in(tab));
    if (st_page_has_unsaved_work(st_page_in(tab))) {
      self->closing = TRUE;
      adw_tab_view_close_page(self->tabs, tab);
      return TRUE;
    }
  }
  return FALSE;
}
