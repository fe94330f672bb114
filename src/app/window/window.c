#include "app/window/window-private.h"

#include "app/kit/dialogs.h"
#include "app/kit/settings.h"
#include "app/kit/tab-stops.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/page/autosave.h"
#include "app/page/disk-watch.h"
#include "app/window/importing.h"
#include "app/window/opening.h"
#include "app/window/recovery.h"
#include "app/window/start-page.h"
#include "app/window/tab-bar.h"
#include "app/window/window-actions.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(StWindow, st_window, ADW_TYPE_APPLICATION_WINDOW)

StPage *
st_window_get_page(StWindow *self)
{
  return st_page_in(adw_tab_view_get_selected_page(self->tabs));
}

static void
make_start_page_if_needed(StWindow *self)
{
  if (!adw_bin_get_child(self->start) && self->busy == 0 && !st_window_get_page(self) &&
      gtk_widget_get_realized(GTK_WIDGET(self)))
    adw_bin_set_child(self->start, g_object_new(ST_TYPE_START_PAGE, NULL));
}

static void
update(StWindow *self)
{
  StPage *page = st_window_get_page(self);

  self->updating = TRUE;
  make_start_page_if_needed(self);
  gtk_stack_set_visible_child_name(self->stack, page ? "documents" : "start");
  st_window_update_header(self);
  st_window_update_actions(self);
  self->updating = FALSE;
}

static void
on_viewer_chosen(StWindow *self)
{
  StPage *page = self->updating ? NULL : st_window_get_page(self);
  guint chosen = gtk_drop_down_get_selected(self->viewers);

  st_page_flush(page);

  const StSide *side = page && chosen > 0
                           ? st_node_child(st_page_get_document(page)->scenario, &st_side_element)
                           : NULL;

  while (side && --chosen > 0)
    side = st_node_next_alike(side);
  if (page && !st_page_set_viewer(page, side)) {
    st_show_error(GTK_WIDGET(self), _("Fix the Errors First"),
                  _("With errors in it, a side’s view could give secrets away."),
                  st_page_get_problems(page));
    update(self);
  }
}

static StPage *
open_scenario(StWindow *self, StDocument *document)
{
  g_autoptr(StProblems) none = st_problems_new();

  return st_open_document(self, document, none);
}

void
st_window_add_page(StWindow *self, StPage *page)
{
  st_disk_watch_accept(page);
  st_autosave_start(page, NULL);
  ST_CONNECT(page, "changed", update, self);
  ST_CONNECT(page, "open-game", st_open_game, self);
  ST_CONNECT(page, "open-scenario", open_scenario, self);
  adw_tab_view_set_selected_page(self->tabs, adw_tab_view_append(self->tabs, GTK_WIDGET(page)));
  if (st_page_is_hidden(page))
    return;
  if (st_page_get_canvas(page))
    gtk_widget_grab_focus(GTK_WIDGET(st_page_get_canvas(page)));
  else
    gtk_widget_child_focus(GTK_WIDGET(page), GTK_DIR_TAB_FORWARD);
}

gboolean
st_window_present_file(StWindow *self, const char *path)
{
  for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
    AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);

    if (st_page_has_file(st_page_in(tab), path)) {
      adw_tab_view_set_selected_page(self->tabs, tab);
      return TRUE;
    }
  }
  return FALSE;
}

void
st_window_set_busy(StWindow *self, gboolean busy)
{
  self->busy += busy ? 1 : -1;
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), self->busy > 0);
  gtk_spinner_set_spinning(self->spinner, self->busy > 0);
  make_start_page_if_needed(self);
}

void
st_window_close_page(StWindow *self)
{
  adw_tab_view_close_page(self->tabs, adw_tab_view_get_selected_page(self->tabs));
}

static gboolean
st_window_close_request(GtkWindow *window)
{
  return st_window_close_unsaved_tab(ST_WINDOW(window)) ||
         GTK_WINDOW_CLASS(st_window_parent_class)->close_request(window);
}

static gboolean
on_files_dropped(StWindow *self, const GValue *value)
{
  for (const GSList *item = g_value_get_boxed(value); item; item = item->next) {
    g_autofree char *name =
        g_file_is_native(item->data) ? g_file_get_path(item->data) : g_file_get_uri(item->data);

    st_open_or_import_file(self, name);
  }
  return TRUE;
}

static void
accept_dropped_files(StWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  /* Ahead of the text fields, which would take a file's name for text. */
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
  st_widget_listen(self, target, "drop", G_CALLBACK(on_files_dropped));
}

static void
on_activity_changed(StWindow *self)
{
  if (self->tabs && gtk_window_is_active(GTK_WINDOW(self)) && st_window_get_page(self))
    st_disk_watch_check(st_window_get_page(self));
}

/* Its widgets are made when it is first opened, so that the first frame need not wait for them. */
static void
fill_main_menu(GtkMenuButton *button, gpointer menu)
{
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

StWindow *
st_window_new(GtkApplication *application)
{
  return g_object_new(ST_TYPE_WINDOW, "application", application, NULL);
}

static void
st_window_dispose(GObject *object)
{
  StWindow *self = ST_WINDOW(object);

  if (self->tabs) {
    st_tab_cover_detach(self->cover);
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->tabs), self);
  }
  self->updating = TRUE;
  G_OBJECT_CLASS(st_window_parent_class)->dispose(object);
}

static void
st_window_class_init(StWindowClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_window_dispose;
  GTK_WINDOW_CLASS(class)->close_request = st_window_close_request;
  g_type_ensure(ST_TYPE_TAB_COVER);
  ST_SET_TEMPLATE(class, "window.ui");
  ST_BIND_CHILDREN(class, StWindow, title, tabs, tab_bar, cover, stack, start, viewers, menu_button,
                   main_menu, undo, redo, editing_buttons, source, save, viewing_buttons, spinner,
                   drafts, disk_notice, disk_label, reload);
  ST_BIND_CALLBACKS(class, update, on_viewer_chosen, st_window_on_close_tab);
}

static void
st_window_init(StWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->viewers);
  gtk_menu_button_set_create_popup_func(self->menu_button, fill_main_menu, self->main_menu, NULL);
  st_window_add_actions(self);
  st_settings_attach(GTK_APPLICATION_WINDOW(self));
  accept_dropped_files(self);
  st_recovery_offer_drafts(self->drafts);
  st_tab_stops_attach(GTK_WINDOW(self));
  st_tab_cover_attach(self->cover, self->tabs);
  st_tab_bar_guard(self->tab_bar);
  st_toasts_ignore_escape(GTK_WIDGET(self));
  g_signal_connect_after(self, "realize", G_CALLBACK(make_start_page_if_needed), NULL);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);
  update(self);
}
