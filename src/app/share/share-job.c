#include "app/share/share-job.h"

#include "app/page/exporting.h"
#include "app/page/saving.h"
#include "io/safe-write.h"

#include <glib/gi18n.h>

static GBytes *
make_handout(StDocument *document, const char *path, gconstpointer options, StProgress *progress,
             GError **error)
{
  StHandout handout = *(const StHandout *)options;

  /* Without its side it would be the umpire's. */
  if (handout.side && !st_scenario_side(document->scenario, handout.side)) {
    st_progress_cancel(progress);
    st_progress_report(progress, 0, error);
    return NULL;
  }

  g_autoptr(GHashTable) companions = handout.companions = st_companions_new();

  handout.path = path;
  st_picture_format_of(path, &handout.format);

  g_autoptr(GBytes) bytes = st_handout_dup_bytes(&handout, document, progress, error);
  GHashTableIter iter;
  gpointer beside, picture;

  g_hash_table_iter_init(&iter, companions);
  while (bytes && g_hash_table_iter_next(&iter, &beside, &picture))
    if (!st_safe_write(beside, picture, error))
      return NULL;
  return g_steal_pointer(&bytes);
}

static char *
dup_name(const StDocument *document, const StHandout *handout)
{
  const StSide *side = st_scenario_side(document->scenario, handout->side);
  g_autofree char *turn = g_strdup_printf(_("Turn %d"), handout->turn);
  const char *const parts[][2] = {
      [ST_HANDOUT_REPORT] = {_("Report"), ".pdf"},
      [ST_HANDOUT_REPLAY_PAGE] = {_("Replay"), ".html"},
      [ST_HANDOUT_MARKDOWN] = {_("Report"), ".md"},
      [ST_HANDOUT_ANIMATION] = {_("Replay"), ".gif"},
      [ST_HANDOUT_TURN_PICTURE] = {turn, handout->format == ST_PICTURE_SVG ? ".svg" : ".png"},
      [ST_HANDOUT_STEPS] = {_("Steps"), ".csv"},
      [ST_HANDOUT_DICE] = {_("Dice"), ".csv"},
      [ST_HANDOUT_COPY] = {"", document->game ? ".game.xml" : ".scenario.xml"},
      [ST_HANDOUT_SETUP_PAGE] = {_("Set-up"), ".html"},
      [ST_HANDOUT_VASSAL] = {"", ".vmod"},
      [ST_HANDOUT_VTT] = {"", ".dd2vtt"},
  };
  g_autofree char *detail =
      g_strjoin(" ", parts[handout->kind][0], side ? st_node_name(side) : _("Umpire"), NULL);

  return st_dup_file_name(document, detail, parts[handout->kind][1]);
}

void
st_share_handout(StPage *page, StHandout handout)
{
  const StDocument *document = st_page_get_document(page);
  g_autofree char *name = dup_name(document, &handout);

  st_export(page, name,
            &(StExport){_("Export to Share"), FALSE, make_handout, &handout, sizeof handout,
                        handout.kind == ST_HANDOUT_TURN_PICTURE ? st_picture_endings : NULL});
}
