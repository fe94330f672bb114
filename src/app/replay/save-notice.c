#include "app/replay/save-notice.h"

#include "app/shell/dialogs.h"
#include "app/shell/disk-watch.h"
#include "app/shell/recent.h"
#include "app/shell/saving.h"
#include "app/shell/widgets.h"

#include <glib/gi18n.h>

struct _StSaveNotice {
  AdwBin parent_instance;
  GtkLabel *reason;
  StPage *page;
  StGameSession *session;
  StPageSaved done;
};

G_DEFINE_FINAL_TYPE(StSaveNotice, st_save_notice, ADW_TYPE_BIN)

static void
on_path_chosen(GObject *object, const char *path)
{
  StSaveNotice *self = ST_SAVE_NOTICE(object);
  g_autoptr(GError) error = NULL;

  if (!gtk_widget_get_root(GTK_WIDGET(self)))
    return;

  gboolean saved = path && st_game_session_save(self->session, path, &error);
  g_autofree char *name = g_filename_display_basename(path ? path : "");
  g_autofree char *text = g_strdup_printf(saved ? _("Saved “%s”") : _("Could Not Save “%s”"), name);

  if (saved) {
    st_disk_watch_accept(self->page);
    st_recent_add(st_page_get_document(self->page));
    st_page_changed(self->page);
    st_widget_toast(GTK_WIDGET(self), text);
  } else if (error) {
    st_show_error(GTK_WIDGET(self), text, error->message, NULL);
  }
  if (self->done)
    self->done(self->page, saved);
}

static void
on_overwrite_answered(GObject *self, StSaveAnswer answer)
{
  g_autofree char *path =
      g_strdup(st_game_session_get_document(ST_SAVE_NOTICE(self)->session)->path);

  on_path_chosen(self, answer == ST_ANSWER_SAVE ? path : NULL);
}

void
st_save_notice_save(StSaveNotice *self, gboolean ask, StPageSaved done)
{
  const StDocument *document = st_game_session_get_document(self->session);
  g_autofree char *name = ask || !document->path ? st_dup_file_name(document, NULL, ".game.xml")
                                                 : g_filename_display_basename(document->path);

  self->done = done;
  if (ask || !document->path)
    st_choose_file_to_save(GTK_WIDGET(self), _("Save the Game"), name, document->path,
                           on_path_chosen, self);
  else if (st_disk_watch_check(self->page) == ST_DISK_CHANGED)
    st_ask_to_overwrite(GTK_WIDGET(self), name, on_overwrite_answered, self);
  else
    on_overwrite_answered(G_OBJECT(self), ST_ANSWER_SAVE);
}

static gboolean
on_writing(StSaveNotice *self)
{
  return st_disk_watch_check(self->page) == ST_DISK_CHANGED;
}

static void
on_written(StSaveNotice *self, gboolean done)
{
  gboolean was_saved = !gtk_widget_get_visible(GTK_WIDGET(self));

  gtk_label_set_text(self->reason, st_game_session_get_unsaved_reason(self->session));
  gtk_widget_set_visible(GTK_WIDGET(self), !done);
  if (done)
    st_disk_watch_note_own_write(self->page);
  else if (was_saved && !st_game_session_get_document(self->session)->path &&
           gtk_widget_get_root(GTK_WIDGET(self)))
    st_save_notice_save(self, TRUE, NULL);
  if (done != was_saved)
    st_page_changed(self->page);
}

static void
on_page_changed(StSaveNotice *self)
{
  if (st_disk_watch_get_state(self->page) != ST_DISK_SAME)
    st_game_session_distrust_file(self->session);
}

void
st_save_notice_attach(StSaveNotice *self, StPage *page, StGameSession *session)
{
  self->page = page;
  self->session = g_object_ref(session);
  g_signal_connect_object(session, "writing", G_CALLBACK(on_writing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "written", G_CALLBACK(on_written), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(page, "changed", G_CALLBACK(on_page_changed), self, G_CONNECT_SWAPPED);
}

static void
st_save_notice_finalize(GObject *object)
{
  g_clear_object(&ST_SAVE_NOTICE(object)->session);
  G_OBJECT_CLASS(st_save_notice_parent_class)->finalize(object);
}

static void
st_save_notice_class_init(StSaveNoticeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_save_notice_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/sandtable/Sandtable/save-notice.ui");
  gtk_widget_class_bind_template_child(widget_class, StSaveNotice, reason);
}

static void
st_save_notice_init(StSaveNotice *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
