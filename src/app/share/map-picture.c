#include "app/share/map-picture.h"

#include "app/page/exporting.h"
#include "app/page/saving.h"
#include "print/picture.h"

#include <glib/gi18n.h>

static GBytes *
make_picture(StDocument *shown, const char *path, gconstpointer step, StProgress *progress,
             GError **error)
{
  g_autoptr(StReplay) replay = st_replay_new(shown);
  StPictureFormat format = ST_PICTURE_PNG;

  st_replay_seek(replay, *(const guint *)step);
  st_picture_format_of(path, &format);
  return st_picture_dup_bytes(replay, format,
                              st_picture_usual_width(st_scenario_map(shown->scenario)), error);
}

void
st_share_map_picture(StPage *page)
{
  const StDocument *document = st_page_get_document(page);
  const StSide *side =
      st_scenario_side(document->scenario, st_document_view(st_page_get_shown(page)));
  g_autofree char *name =
      st_dup_file_name(document, side ? st_node_name(side) : _("Umpire"), ".png");
  guint step = st_page_get_step(page);

  st_export(
      page, name,
      &(StExport){_("Export the Map as PNG, SVG or PDF"), TRUE, make_picture, &step, sizeof step});
}
