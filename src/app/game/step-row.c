#include "app/game/step-row.h"

#include "draw/counter-face.h"
#include "review/turn-times.h"

#include <glib/gi18n.h>

void
st_step_row_fill(StGameIndex *index, guint number, StRowContent *content)
{
  const StStep *step = st_replay_step(index->replay, number);
  const StFinding *finding = st_game_index_finding(index, number);
  gboolean turn = step && st_step_has(step, ST_TRAIT_BEGINS_TURN);
  double seconds = turn ? st_side_turn_seconds(index, number) : NAN;

  content->number = g_strdup_printf("%u", number);
  content->text = st_game_index_dup_story(index, number);
  content->aside = isnan(seconds) ? NULL : st_duration_dup_text(seconds);
  content->heading = !step || turn;

  const StSide *side = step ? st_position_side_of(index->replay->before, step) : NULL;

  content->stripe = side ? st_side_colours(st_side_palette(side))->line : 0;
  if (st_take_back_after(step ? (gconstpointer)step : index->replay->document->scenario)) {
    content->icons[1] = "edit-undo-symbolic";
    content->state = _("Play was taken back to here");
  } else if (st_game_index_has(index, ST_MARK_NOTE, number)) {
    content->icons[1] = "document-edit-symbolic";
    content->state = _("Has a note");
  } else if (step && st_node_child(step, &st_photo_element)) {
    content->icons[1] = "camera-photo-symbolic";
    content->state = _("Has a photo");
  }
  if (finding && st_finding_is_breach(finding)) {
    content->icons[0] = "dialog-warning-symbolic";
    content->state = _("Disputed");
    content->warning = TRUE;
  } else if (finding) {
    content->icons[0] = finding->ruling ? "emblem-important-symbolic" : "dialog-question-symbolic";
    content->state = finding->ruling ? _("Ruling") : _("Cannot be compared");
  }
}
