#include "app/share/map-picture.h"

#include "app/kit/job.h"
#include "app/kit/toast.h"
#include "app/page/exporting.h"
#include "app/page/saving.h"

#include <glib/gi18n.h>

StShowing *
st_showing_new(StPage *page)
{
  st_page_flush(page);

  StPictureLayers layers = st_canvas_get_layers(st_page_get_canvas(page));
  g_autoptr(GList) hidden =
      layers.hidden_terrain ? g_hash_table_get_keys(layers.hidden_terrain) : NULL;
  gsize size = sizeof(StShowing) + g_list_length(hidden) * sizeof(StId);
  StShowing *showing = g_malloc0(size);
  const StMap *map = st_scenario_map(st_page_get_shown(page)->scenario);

  showing->size = size;
  showing->step = st_page_get_step(page);
  showing->layers = layers;
  showing->width = st_picture_width_for(map, layers.crop, 0);
  for (const GList *id = hidden; id; id = id->next)
    showing->hidden_terrain[showing->n_hidden++] = id->data;
  return showing;
}

/* The caller owns its set of terrain. */
static StPictureLayers
dup_layers(const StShowing *showing)
{
  StPictureLayers layers = showing->layers;

  layers.hidden_terrain = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < showing->n_hidden; i++)
    g_hash_table_add(layers.hidden_terrain, (gpointer)showing->hidden_terrain[i]);
  return layers;
}

static GBytes *
make_picture(StDocument *shown, const char *path, gconstpointer options, StProgress *progress,
             GError **error)
{
  const StShowing *showing = options;
  g_autoptr(StReplay) replay = st_replay_new(shown);
  StPictureLayers layers = dup_layers(showing);
  g_autoptr(GHashTable) hidden = layers.hidden_terrain;
  StPictureFormat format = showing->format;

  st_replay_seek(replay, showing->step);
  st_picture_format_of(path, &format);
  return st_picture_dup_bytes(replay, &layers, format, showing->width, error);
}

GdkTexture *
st_showing_dup_texture(const StShowing *showing, const StDocument *shown, GError **error)
{
  g_autoptr(GBytes) png = make_picture((StDocument *)shown, ".png", showing, NULL, error);

  return png ? gdk_texture_new_from_bytes(png, error) : NULL;
}

void
st_showing_export(const StShowing *showing, StPage *page)
{
  const StDocument *document = st_page_get_document(page);
  const StSide *side =
      st_scenario_side(document->scenario, st_document_view(st_page_get_shown(page)));
  g_autofree char *name = st_dup_file_name(document, side ? st_node_name(side) : _("Umpire"),
                                           st_picture_endings[showing->format]);

  st_export(page, name,
            &(StExport){_("Save the Picture"), TRUE, make_picture, showing, showing->size,
                        st_picture_endings});
}

typedef struct {
  StShowing *showing;
  StDocument *shown;
  GdkTexture *texture;
} Copying;

static gboolean
paint_copy(gpointer data, StProgress *progress, GError **error)
{
  Copying *copying = data;

  copying->texture = st_showing_dup_texture(copying->showing, copying->shown, error);
  return copying->texture != NULL;
}

static void
put_on_clipboard(GtkWidget *page, gpointer data)
{
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(page), ((Copying *)data)->texture);
  st_widget_toast(page, _("Copied the picture"));
}

static void
copying_free(gpointer data)
{
  Copying *copying = data;

  g_free(copying->showing);
  st_document_free(copying->shown);
  g_clear_object(&copying->texture);
  g_free(copying);
}

void
st_showing_copy(const StShowing *showing, StPage *page)
{
  Copying copying = {g_memdup2(showing, showing->size), st_document_copy(st_page_get_shown(page)),
                     NULL};

  st_job_start(GTK_WIDGET(page),
               &(StJob){_("Copying"), _("Could Not Copy the Picture"), paint_copy, put_on_clipboard,
                        g_memdup2(&copying, sizeof copying), copying_free});
}
