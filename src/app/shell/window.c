#include "app/shell/window.h"

#include "app/editor/editor-page.h"
#include "app/import/importing.h"
#include "app/lab/lab-page.h"
#include "app/shell/autosave.h"
#include "app/shell/dialogs.h"
#include "app/shell/disk-watch.h"
#include "app/shell/page-writing.h"
#include "app/shell/recovery.h"
#include "app/shell/saving.h"
#include "app/shell/settings.h"
#include "app/shell/start-page.h"
#include "app/shell/tab-stops.h"
#include "app/shell/widgets.h"
#include "app/shell/window-actions.h"
#include "app/source/source-pane.h"
#include "io/file-paths.h"

#include <glib/gi18n.h>

struct _StWindow {
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  AdwTabView *tabs;
  GtkStack *stack;
  AdwBin *start;
  GtkDropDown *viewers;
  GtkWidget *undo, *redo, *editing_buttons, *source, *save, *viewing_buttons;
  GtkSpinner *spinner;
  GtkBox *drafts;
  GtkWidget *disk_notice, *reload;
  GtkLabel *disk_label;
  int busy;
  gboolean updating, closing;
};

G_DEFINE_FINAL_TYPE(StWindow, st_window, ADW_TYPE_APPLICATION_WINDOW)

static StPage *
page_in(AdwTabPage *tab)
{
  return tab ? ST_PAGE(adw_tab_page_get_child(tab)) : NULL;
}

StPage *
st_window_get_page(StWindow *self)
{
  return page_in(adw_tab_view_get_selected_page(self->tabs));
}

static gboolean
has_unparsed_source(StPage *page)
{
  StSession *session = st_editor_page_session_of(page);

  return session && st_session_get_unparsed(session);
}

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
                           names->len > 1 && !st_page_is_view_locked(page));
}

static char *
dup_title(StPage *page)
{
  return g_strdelimit(
      g_strconcat(st_page_has_unsaved_work(page) ? "• " : "",
                  page ? st_document_title(st_page_get_document(page)) : "Sandtable", NULL),
      "\n", ' ');
}

static gboolean
has_namesake(StWindow *self, StPage *page)
{
  const char *title = st_document_title(st_page_get_document(page));

  for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
    StPage *other = page_in(adw_tab_view_get_nth_page(self->tabs, i));

    if (other != page && g_str_equal(st_document_title(st_page_get_document(other)), title))
      return TRUE;
  }
  return FALSE;
}

/* A scenario and its games share a title, so their tabs name the file too. */
static char *
dup_tab_title(StWindow *self, StPage *page)
{
  const char *path = st_page_get_document(page)->path;
  g_autofree char *title = dup_title(page);
  g_autofree char *file =
      path && has_namesake(self, page) ? g_filename_display_basename(path) : NULL;

  return g_strjoin(" · ", title, file, NULL);
}

static void
update_title(StWindow *self, StPage *page)
{
  const StDocument *document = page ? st_page_get_document(page) : NULL;
  g_autofree char *title = dup_title(page);
  g_autofree char *file =
      document && document->path ? g_filename_display_basename(document->path) : NULL;

  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, file ? file : "");
  gtk_window_set_title(GTK_WINDOW(self), title);
  /* A lab can change a scenario that is not on show. */
  for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
    AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);
    g_autofree char *own = dup_tab_title(self, page_in(tab));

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

  gtk_widget_set_tooltip_text(button, text);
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
  const StHistory *history = st_page_history_on_show(page);
  gboolean has_map = page && st_page_get_canvas(page), lab = st_lab_page_lab_of(page) != NULL;

  self->updating = TRUE;
  make_start_page_if_needed(self);
  gtk_stack_set_visible_child_name(self->stack, page ? "documents" : "start");
  gtk_widget_set_visible(self->editing_buttons, history != NULL);
  gtk_widget_set_visible(self->source, !lab);
  gtk_widget_set_visible(self->save, lab || st_editor_page_session_of(page));
  gtk_widget_set_tooltip_text(self->save, lab ? _("Save the Rules") : _("Save the Scenario"));
  gtk_widget_set_visible(self->viewing_buttons, has_map);
  update_title(self, page);
  update_disk_notice(self, page);
  if (has_map)
    update_viewers(self, page);
  if (history) {
    name_history_button(self->undo, _("Undo"), _("Undo: %s"), st_history_undo_label(history));
    name_history_button(self->redo, _("Redo"), _("Redo: %s"), st_history_redo_label(history));
  }
  st_window_update_actions(self);
  self->updating = FALSE;
}

static void
on_viewer_chosen(StWindow *self)
{
  StPage *page = self->updating ? NULL : st_window_get_page(self);
  guint chosen = gtk_drop_down_get_selected(self->viewers);

  st_source_flush(page);

  const StSide *side = page && chosen > 0
                           ? st_node_child(st_page_get_document(page)->scenario, &st_side_element)
                           : NULL;

  while (side && --chosen > 0)
    side = st_node_next_alike(side);
  if (page && !st_page_set_viewer(page, side)) {
    st_show_error(GTK_WIDGET(self), _("Mend the Errors First"),
                  _("With errors in it, a side’s view could give secrets away."),
                  st_page_get_problems(page));
    update(self);
  }
}

void
st_window_add_page(StWindow *self, StPage *page)
{
  st_disk_watch_accept(page);
  st_autosave_start(page, NULL);
  g_signal_connect_object(page, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  adw_tab_view_set_selected_page(self->tabs, adw_tab_view_append(self->tabs, GTK_WIDGET(page)));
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
    const char *own = st_page_get_document(page_in(tab))->path;

    if (own && st_same_file(own, path)) {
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

static void
finish_closing_page(StPage *page, gboolean confirmed)
{
  StWindow *self = ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)));
  gboolean go_on = self->closing && confirmed;

  self->closing = FALSE;
  if (confirmed)
    st_autosave_stop(page, FALSE);
  adw_tab_view_close_page_finish(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)),
                                 confirmed);
  if (go_on)
    gtk_window_close(GTK_WINDOW(self));
}

static void
on_saved_for_closing(StPage *page, gboolean saved)
{
  if (saved && has_unparsed_source(page)) {
    st_autosave_stop(page, TRUE);
    st_autosave_wait();
    st_recovery_offer_drafts(ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)))->drafts);
  }
  finish_closing_page(page, saved);
}

static void
on_save_answered(GObject *page, StSaveAnswer answer)
{
  if (answer == ST_ANSWER_SAVE)
    st_save_page(ST_PAGE(page), FALSE, on_saved_for_closing);
  else
    finish_closing_page(ST_PAGE(page), answer == ST_ANSWER_DISCARD);
}

static gboolean
on_close_page(StWindow *self, AdwTabPage *tab)
{
  StPage *page = page_in(tab);

  st_page_flush(page);
  if (!st_page_has_unsaved_work(page)) {
    st_autosave_stop(page, FALSE);
    return GDK_EVENT_PROPAGATE;
  }
  adw_tab_view_set_selected_page(self->tabs, tab);
  if (st_page_is_being_written(page))
    st_save_page(page, FALSE, on_saved_for_closing);
  else if (has_unparsed_source(page))
    st_ask_to_keep_draft(GTK_WIDGET(self), st_document_title(st_page_get_document(page)),
                         on_save_answered, page);
  else
    st_ask_to_save(GTK_WIDGET(self), st_document_title(st_page_get_document(page)),
                   on_save_answered, page);
  return GDK_EVENT_STOP;
}

/* Each tab with unsaved work asks in turn. */
static gboolean
st_window_close_request(GtkWindow *window)
{
  StWindow *self = ST_WINDOW(window);

  for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
    AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);

    st_page_flush(page_in(tab));
    if (st_page_has_unsaved_work(page_in(tab))) {
      self->closing = TRUE;
      adw_tab_view_close_page(self->tabs, tab);
      return GDK_EVENT_STOP;
    }
  }
  return GTK_WINDOW_CLASS(st_window_parent_class)->close_request(window);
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
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_files_dropped), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

static void
on_activity_changed(StWindow *self)
{
  if (self->tabs && gtk_window_is_active(GTK_WINDOW(self)) && st_window_get_page(self))
    st_disk_watch_check(st_window_get_page(self));
}

/* There is only one window, so a tab that is dragged out of the bar goes back in. */
static AdwTabView *
on_tab_dragged_out(AdwTabView *tabs)
{
  return tabs;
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

  if (self->tabs)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->tabs), self);
  self->updating = TRUE;
  G_OBJECT_CLASS(st_window_parent_class)->dispose(object);
}

static void
st_window_class_init(StWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = st_window_dispose;
  GTK_WINDOW_CLASS(class)->close_request = st_window_close_request;
  gtk_widget_class_set_template_from_resource(widget_class, "/org/sandtable/Sandtable/window.ui");
  gtk_widget_class_bind_template_child(widget_class, StWindow, title);
  gtk_widget_class_bind_template_child(widget_class, StWindow, tabs);
  gtk_widget_class_bind_template_child(widget_class, StWindow, stack);
  gtk_widget_class_bind_template_child(widget_class, StWindow, start);
  gtk_widget_class_bind_template_child(widget_class, StWindow, viewers);
  gtk_widget_class_bind_template_child(widget_class, StWindow, undo);
  gtk_widget_class_bind_template_child(widget_class, StWindow, redo);
  gtk_widget_class_bind_template_child(widget_class, StWindow, editing_buttons);
  gtk_widget_class_bind_template_child(widget_class, StWindow, source);
  gtk_widget_class_bind_template_child(widget_class, StWindow, save);
  gtk_widget_class_bind_template_child(widget_class, StWindow, viewing_buttons);
  gtk_widget_class_bind_template_child(widget_class, StWindow, spinner);
  gtk_widget_class_bind_template_child(widget_class, StWindow, drafts);
  gtk_widget_class_bind_template_child(widget_class, StWindow, disk_notice);
  gtk_widget_class_bind_template_child(widget_class, StWindow, disk_label);
  gtk_widget_class_bind_template_child(widget_class, StWindow, reload);
  gtk_widget_class_bind_template_callback(widget_class, update);
  gtk_widget_class_bind_template_callback(widget_class, on_viewer_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_close_page);
}

static void
st_window_init(StWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->viewers);
  st_window_add_actions(self);
  st_settings_attach(GTK_APPLICATION_WINDOW(self));
  accept_dropped_files(self);
  st_recovery_offer_drafts(self->drafts);
  st_tab_stops_attach(GTK_WINDOW(self));
  g_signal_connect(self->tabs, "create-window", G_CALLBACK(on_tab_dragged_out), NULL);
  g_signal_connect_after(self, "realize", G_CALLBACK(make_start_page_if_needed), NULL);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);
  update(self);
}
