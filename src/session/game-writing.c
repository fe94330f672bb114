#include "session/game-session-private.h"

#include "io/journal.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* With more, the wait for the disk would be felt. */
enum {
  MOST_STEPS_WRITTEN_AT_ONCE = 5000,
  MOST_BYTES_WRITTEN_AT_ONCE = 1 << 20
};

/* A large map or photos make a short game slow to write too. */
static gboolean
is_slow_to_rewrite(StGameSession *self)
{
  GStatBuf status;

  return st_game_session_count_true_steps(self) > MOST_STEPS_WRITTEN_AT_ONCE ||
         (g_stat(self->document->path, &status) == 0 &&
          status.st_size > MOST_BYTES_WRITTEN_AT_ONCE);
}

/* Takes `reason`, which is NULL after a success. */
static void
finish_writing(StGameSession *self, char *reason)
{
  g_free(self->unsaved_reason);
  self->unsaved_reason = reason;
  self->file_trusted = reason == NULL;
  self->save_failed &= reason != NULL;
  self->document->cut_off &= reason != NULL;
  g_signal_emit_by_name(self, "written", reason == NULL);
}

static char *
dup_obstacle(StGameSession *self)
{
  gboolean in_the_way = FALSE;

  if (!self->document->path)
    return g_strdup(_("This game has no file yet, so its changes are not saved."));
  g_signal_emit_by_name(self, "writing", &in_the_way);
  return in_the_way
             ? g_strdup(
                   _("The last changes are not saved, as another program has changed the file."))
             : NULL;
}

void
st_game_session_write(StGameSession *self, gboolean appended)
{
  g_autoptr(GError) error = NULL;

  self->file_behind = self->saving;
  if (self->saving)
    return;

  char *reason = dup_obstacle(self);
  gboolean appends = appended && self->file_trusted;

  if (!appends)
    self->counts = (StFileCounts){0};
  if (!reason && !appends && is_slow_to_rewrite(self)) {
    self->save_wanted = !self->save_failed;
    if (self->save_wanted)
      g_signal_emit_by_name(self, "save-wanted");
    return;
  }
  if (!reason && !(appends ? st_journal_append(self->document, &self->counts, &error)
                           : st_journal_rewrite(self->document, &error)))
    reason = g_strdup_printf(_("The last changes are not saved: %s"), error->message);
  finish_writing(self, reason);
}

void
st_game_session_begin_saving(StGameSession *self)
{
  self->saving = TRUE;
  self->counts = (StFileCounts){0};
}

void
st_game_session_end_saving(StGameSession *self, gboolean written)
{
  gboolean behind = self->file_behind, wanted = self->save_wanted;

  self->saving = self->file_behind = self->save_wanted = FALSE;
  if (written)
    finish_writing(self, NULL);
  else if (behind || wanted)
    st_game_session_mark_unsaved(self);
  self->save_failed = self->unsaved_reason != NULL;
  if (written && behind)
    st_game_session_write(self, FALSE);
}

gboolean
st_game_session_is_unsaved(StGameSession *self)
{
  return self->unsaved_reason || self->saving || self->save_wanted;
}

void
st_game_session_mark_unsaved(StGameSession *self)
{
  finish_writing(self, g_strdup(_("The last changes are not saved.")));
}

const char *
st_game_session_get_unsaved_reason(StGameSession *self)
{
  return self->unsaved_reason;
}

void
st_game_session_distrust_file(StGameSession *self)
{
  self->file_trusted = FALSE;
}
