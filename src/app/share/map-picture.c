#include "app/share/map-picture.h"

#include "app/page/exporting.h"
#include "app/page/saving.h"
#include "print/picture.h"

#include <glib/gi18n.h>

/* What is on show, as plain data for the thread. */
typedef struct {
  guint step;
  StPictureLayers layers;
  guint n_hidden;
  StId hidden_terrain[];
} Showing;

static GBytes *
make_picture(StDocument *shown, const char *path, gconstpointer options, StProgress *progress,
             GError **error)
{
  const Showing *showing = options;
  g_autoptr(StReplay) replay = st_replay_new(shown);
  g_autoptr(GHashTable) hidden = g_hash_table_new(NULL, NULL);
  StPictureLayers layers = showing->layers;
  StPictureFormat format = ST_PICTURE_PNG;

  for (guint i = 0; i < showing->n_hidden; i++)
    g_hash_table_add(hidden, (gpointer)showing->hidden_terrain[i]);
  layers.hidden_terrain = hidden;
  st_replay_seek(replay, showing->step);
  st_picture_format_of(path, &format);
  return st_picture_dup_bytes(replay, &layers, format,
                              st_picture_usual_width(st_scenario_map(shown->scenario)), error);
}

void
st_share_map_picture(StPage *page)
{
  st_page_flush(page);

  const StDocument *document = st_page_get_document(page);
  const StSide *side =
      st_scenario_side(document->scenario, st_document_view(st_page_get_shown(page)));
  g_autofree char *name =
      st_dup_file_name(document, side ? st_node_name(side) : _("Umpire"), ".png");
  StPictureLayers layers = st_canvas_get_layers(st_page_get_canvas(page));
  g_autoptr(GList) hidden =
      layers.hidden_terrain ? g_hash_table_get_keys(layers.hidden_terrain) : NULL;
  gsize size = sizeof(Showing) + g_list_length(hidden) * sizeof(StId);
  g_autofree Showing *showing = g_malloc0(size);

  showing->step = st_page_get_step(page);
  showing->layers = layers;
  for (const GList *id = hidden; id; id = id->next)
    showing->hidden_terrain[showing->n_hidden++] = id->data;
  st_export(page, name,
            &(StExport){_("Export the Map as PNG, SVG or PDF"), TRUE, make_picture, showing, size});
}
