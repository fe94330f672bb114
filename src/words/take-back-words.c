#include "words/take-back-words.h"

#include "base/text.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

void
st_story_add_take_backs(GString *story, const StStep *step, const StPosition *position)
{
  for (const StTakeBack *take_back =
           st_take_back_after(step ? (gconstpointer)step : position->scenario);
       take_back; take_back = st_take_back_after(take_back)) {
    const StSide *side = st_scenario_side(position->scenario, take_back->side);
    g_autoptr(GString) names = g_string_new(NULL);

    if (side)
      st_story_add(story, _("What came next was taken back by %s."), st_node_name(side));
    else
      st_story_add(story, "%s", _("What came next was taken back by the umpire."));
    for (guint i = 0; i < take_back->revealed.n; i++) {
      g_autofree char *name =
          st_counter_dup_name(position, st_position_find(position, take_back->revealed.items[i]));

      st_list_add(names, name);
    }
    if (names->len > 0)
      /* Translators: "it" is what was taken back, and %s a list of face-down counters. */
      st_story_add(story, _("It had revealed %s."), names->str);
  }
}
