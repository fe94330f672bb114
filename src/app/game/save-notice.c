#include "app/game/save-notice.h"

#include "app/game/replay-page.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/page/disk-watch.h"
#include "app/page/saving.h"
#include "io/document-file.h"

#include <glib/gi18n.h>

struct _StSaveNotice {
  AdwBin parent_instance;
  GtkLabel *reason;
  StPage *page;
  StGameSession *session;
};

G_DEFINE_FINAL_TYPE(StSaveNotice, st_save_notice, ADW_TYPE_BIN)

static gboolean
is_unsaved(StPage *page)
{
  return st_game_session_is_unsaved(st_replay_page_session_of(page));
}

static void
mark_unsaved(StPage *page)
{
  st_game_session_mark_unsaved(st_replay_page_session_of(page));
}

/* The draft stands in for a file that would have had each step before it was shown. */
static gboolean
is_draft_urgent(StPage *page)
{
  return st_game_session_get_unsaved_reason(st_replay_page_session_of(page)) != NULL;
}

static gboolean
begin_saving(StPage *page, const char *path, GError **error)
{
  st_game_session_begin_saving(st_replay_page_session_of(page));
  return TRUE;
}

static void
take_as_saved(StPage *page, const char *path, gboolean edited_since)
{
  st_document_relocate(st_page_get_document(page), path);
}

static void
end_saving(StPage *page, gboolean written)
{
  st_game_session_end_saving(st_replay_page_session_of(page), written);
}

const StSaver st_game_saver = {
    .title = N_("Save the Game"),
    .ending = ".game.xml",
    .is_unsaved = is_unsaved,
    .mark_unsaved = mark_unsaved,
    .is_draft_urgent = is_draft_urgent,
    .take_as_saved = take_as_saved,
    .begin = begin_saving,
    .end = end_saving,
};

static void
on_save_wanted(StSaveNotice *self)
{
  st_save_page(self->page, FALSE, NULL);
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
    st_save_page(self->page, TRUE, NULL);
  if (done != was_saved)
    st_page_changed(self->page);
}

/* A draft follows the page's changes. */
static void
on_game_changed(StSaveNotice *self, const StGameChange *change)
{
  if (change->kind != ST_GAME_JUDGED && st_game_session_is_unsaved(self->session))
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
  ST_CONNECT(session, "writing", on_writing, self);
  ST_CONNECT(session, "written", on_written, self);
  ST_CONNECT(session, "save-wanted", on_save_wanted, self);
  ST_CONNECT(session, "changed", on_game_changed, self);
  ST_CONNECT(page, "changed", on_page_changed, self);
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
  G_OBJECT_CLASS(class)->finalize = st_save_notice_finalize;
  ST_SET_TEMPLATE(class, "save-notice.ui");
  ST_BIND_CHILDREN(class, StSaveNotice, reason);
}

static void
st_save_notice_init(StSaveNotice *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
