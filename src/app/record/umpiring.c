#include "app/record/umpiring.h"

#include "app/record/play-dialog.h"
#include "app/record/result-dialog.h"
#include "app/record/revisions.h"
#include "app/shell/dialogs.h"
#include "app/shell/job.h"
#include "app/shell/toast.h"
#include "draw/raster.h"

#include <glib/gi18n.h>

static guint
step_on_show(StRecording *recording)
{
  return st_game_session_get_true_step(st_recording_get_session(recording));
}

void
st_umpire_correct(StRecording *recording)
{
  st_recording_edit(recording, ST_EDIT_REPLACE);
}

void
st_umpire_insert(StRecording *recording)
{
  st_recording_edit(recording, ST_EDIT_INSERT);
}

void
st_umpire_delete(StRecording *recording)
{
  st_revise(st_recording_get_session(recording), ST_EDIT_REPLACE, step_on_show(recording), NULL);
}

gboolean
st_umpire_can_change(const StRecorder *recorder, const StStep *step)
{
  return st_step_takes_effects(step) || st_step_has_outcome(recorder->battle, step);
}

static void
on_result_changed(StRecording *recording, StStep *step)
{
  StRecorder *recorder = st_recording_get_recorder(recording);
  guint number = recorder->number;

  if (step) {
    st_revise(st_recording_get_session(recording), ST_EDIT_REPLACE, number, step);
  } else {
    st_recorder_restart(recorder);
    st_recording_go_on_soon(recording);
  }
}

void
st_umpire_change_result(StRecording *recording)
{
  StRecorder *recorder = st_recording_get_recorder(recording);
  guint number = step_on_show(recording);

  /* The cursor stays on the step, so the recorder only lends its battle. */
  st_recorder_edit(recorder, ST_EDIT_INSERT, number);
  st_result_dialog_show(
      recording,
      st_result_new(recorder->battle, st_saved_step(st_recording_get_session(recording), number)),
      on_result_changed);
}

static void
on_result_given(StRecording *recording, StStep *step)
{
  if (step)
    st_recorder_finish_with(st_recording_get_recorder(recording), step);
  st_recording_go_on(recording);
}

void
st_umpire_skip_dice(StRecording *recording)
{
  StRecorder *recorder = st_recording_get_recorder(recording);
  g_autoptr(StResult) result = st_result_new_unrolled(recorder->battle, recorder->prompt->step);

  if (st_umpire_can_change(recorder, result->step))
    st_result_dialog_show(recording, g_steal_pointer(&result), on_result_given);
  else
    st_recorder_finish_with(recorder, st_result_dup_step(result, st_step_ruling(result->step)));
}

/* Keeps the cursor where it is, as a photo changes nothing that was played. */
static void
replace_quietly(StGameSession *session, guint number, StStep *step)
{
  guint cursor = st_game_session_get_true_step(session);

  st_revise(session, ST_EDIT_REPLACE, number, step);
  st_game_session_go_to_true(session, cursor);
}

typedef struct {
  char *path, *data;
  guint number;
} Photo;

static void
free_photo(gpointer data)
{
  Photo *photo = data;

  g_free(photo->path);
  g_free(photo->data);
  g_free(photo);
}

static gboolean
read_photo(gpointer data, StProgress *progress, GError **error)
{
  Photo *photo = data;

  photo->data = st_picture_data_dup_from_file(photo->path, error);
  return photo->data != NULL;
}

static void
attach_photo(GtkWidget *page, gpointer data)
{
  Photo *photo = data;
  StGameSession *session = st_replay_page_session_of(ST_PAGE(page));
  const StStep *old = st_saved_step(session, photo->number);
  StStep *step = old ? st_node_copy(old) : NULL;

  if (!step)
    return;
  ((StText *)st_node_add(step, &st_photo_element))->text = g_steal_pointer(&photo->data);
  replace_quietly(session, photo->number, step);
  st_widget_toast(page, _("The photo is attached to the step"));
}

static void
on_photo_chosen(GObject *page, const char *path)
{
  guint number = GPOINTER_TO_UINT(g_object_get_data(page, "photographed-step"));

  if (path && gtk_widget_get_root(GTK_WIDGET(page)))
    st_job_start(GTK_WIDGET(page),
                 &(StJob){_("Attaching the Photo"), _("Could Not Attach the Photo"), read_photo,
                          attach_photo,
                          g_memdup2(&(Photo){g_strdup(path), NULL, number}, sizeof(Photo)),
                          free_photo});
}

void
st_umpire_attach_photo(StRecording *recording)
{
  StPage *page = st_recording_get_page(recording);

  /* The computer may play on while the file is chosen. */
  g_object_set_data(G_OBJECT(page), "photographed-step", GUINT_TO_POINTER(step_on_show(recording)));
  st_choose_picture(GTK_WIDGET(page), _("Open a Photo of the Table"), on_photo_chosen, page);
}

void
st_umpire_remove_photos(StRecording *recording)
{
  StGameSession *session = st_recording_get_session(recording);
  StStep *step = st_node_copy(st_saved_step(session, step_on_show(recording)));

  for (StNode *photo; (photo = st_node_child(step, &st_photo_element));)
    st_node_free(photo);
  replace_quietly(session, step_on_show(recording), step);
}

void
st_umpire_play_on(StRecording *recording)
{
  st_play_dialog_show_for_step(st_recording_get_page(recording), step_on_show(recording));
}

void
st_umpire_arrange(StRecording *recording)
{
  st_play_dialog_show_for_recording(recording);
}
