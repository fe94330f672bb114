#include "app/game/record/photos.h"

#include "app/kit/file-chooser.h"
#include "app/kit/job.h"
#include "app/kit/toast.h"
#include "draw/raster.h"
#include "session/game-revisions.h"

#include <glib/gi18n.h>

/* Keeps the cursor where it is, as a photo changes nothing that was played. */
static void
replace_quietly(StGameSession *session, guint number, StStep *step)
{
  guint cursor = st_game_session_get_true_step(session);

  st_revise(session, ST_EDIT_REPLACE, number, step, NULL);
  st_game_session_go_to_true(session, cursor);
}

typedef struct {
  char *path;
  GRefString *data;
  guint number;
} Photo;

static void
free_photo(gpointer data)
{
  Photo *photo = data;

  g_free(photo->path);
  g_clear_pointer(&photo->data, g_ref_string_release);
  g_free(photo);
}

static gboolean
read_photo(gpointer data, StProgress *progress, GError **error)
{
  Photo *photo = data;

  photo->data = st_picture_data_dup_from_file(photo->path, ST_RASTER_PHOTO, error);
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
st_photos_attach(StRecording *recording)
{
  StPage *page = st_recording_get_page(recording);
  guint number = st_game_session_get_true_step(st_recording_get_session(recording));

  /* The computer may play on while the file is chosen. */
  g_object_set_data(G_OBJECT(page), "photographed-step", GUINT_TO_POINTER(number));
  st_choose_picture(GTK_WIDGET(page), _("Open a Photo of the Table"), on_photo_chosen, page);
}

void
st_photos_remove(StRecording *recording)
{
  StGameSession *session = st_recording_get_session(recording);
  guint number = st_game_session_get_true_step(session);
  StStep *step = st_node_copy(st_saved_step(session, number));

  for (StNode *photo; (photo = st_node_child(step, &st_photo_element));)
    st_node_free(photo);
  replace_quietly(session, number, step);
}
