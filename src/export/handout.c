#include "export/handout.h"

#include "export/animation.h"
#include "export/markdown-report.h"
#include "export/replay-page.h"
#include "export/setup-page.h"
#include "export/universal-vtt.h"
#include "export/vassal.h"
#include "io/document-file.h"
#include "print/report/report.h"
#include "referee/referee.h"
#include "referee/working.h"
#include "review/game-tables.h"
#include "view/view.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

GHashTable *
st_companions_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

static GBytes *
dup_turn_picture(const StHandout *handout, const StDocument *shown, GError **error)
{
  g_autoptr(StReplay) replay = st_replay_new(shown);

  return st_turn_picture_dup_bytes(replay, handout->turn, NULL, handout->format,
                                   st_picture_usual_width(st_scenario_map(shown->scenario)), error);
}

GBytes *
st_handout_dup_bytes(const StHandout *handout, StDocument *document, StProgress *progress,
                     GError **error)
{
  const StSide *side = st_scenario_side(document->scenario, handout->side);
  gboolean refereed =
      handout->kind <= ST_HANDOUT_REPLAY_PAGE && !side && !st_document_view(document);

  g_return_val_if_fail(side || !handout->side, NULL);

  /* The referee judges the game as it was written, before any working is added. */
  g_autoptr(StFindings) findings =
      refereed ? st_referee_audit(document, document->rules, st_game_tolerance(document)) : NULL;

  if (handout->kind < ST_HANDOUT_COPY)
    st_derive_working(document);

  g_autoptr(StDocument) view = side ? st_view_document(document, side) : NULL;
  const StDocument *shown = side ? view : document;

  if (!shown) {
    g_set_error_literal(
        error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
        _("This is another side’s copy, so it does not hold what that side knows."));
    return NULL;
  }
  switch (handout->kind) {
  case ST_HANDOUT_REPORT:
    return st_report_dup_pdf(shown, findings, handout->paper, progress, error);
  case ST_HANDOUT_REPLAY_PAGE:
    return st_replay_page_dup_bytes(shown, findings, progress, error);
  case ST_HANDOUT_MARKDOWN:
    return st_markdown_report_dup_bytes(shown, handout->path, handout->companions, progress, error);
  case ST_HANDOUT_ANIMATION:
    return st_animation_dup_bytes(shown, handout->turn, handout->last_turn, progress, error);
  case ST_HANDOUT_SETUP_PAGE:
    return st_setup_page_dup_bytes(shown);
  case ST_HANDOUT_VASSAL:
    return st_vassal_dup_bytes(shown, progress, error);
  case ST_HANDOUT_VTT:
    return st_universal_vtt_dup_bytes(shown, error);
  case ST_HANDOUT_TURN_PICTURE:
    return dup_turn_picture(handout, shown, error);
  case ST_HANDOUT_STEPS:
    return st_game_dup_steps_csv(shown);
  case ST_HANDOUT_DICE:
    return st_game_dup_dice_csv(shown);
  default:
    return st_document_dup_bytes(shown, NULL, error);
  }
}
