#include "base/spelling.h"
#include "base/text.h"
#include "import/forces-muster-private.h"
#include "import/forces-words.h"

#include <glib/gi18n.h>

gboolean
st_muster_has_side_names(const StMuster *muster)
{
  const int *sources = muster->sheet->sources;

  return sources[ST_FORCES_SIDE_NAME] >= 0 &&
         sources[ST_FORCES_SIDE_NAME] != sources[ST_FORCES_SIDE];
}

static StSide *
add_side(StMuster *muster, const char *text)
{
  gboolean has_names = st_muster_has_side_names(muster);
  StSide *side = st_muster_add(muster, muster->plan->scenario, &st_side_element,
                               has_names ? text : st_name_to_id(text));

  if (has_names && *CELL(muster, SIDE_NAME))
    side->name = g_strdup(CELL(muster, SIDE_NAME));
  else if (!has_names && text[strspn(text, "0123456789")] == '\0')
    side->name = g_strdup_printf(_("Side %s"), *text ? text : "1");
  else if (!g_str_equal(side->id, text))
    side->name = g_strdup(text);
  side->nation = st_name_to_id(CELL(muster, NATION));
  st_forces_row_set(&muster->row, ST_FORCES_SNIPER_NUMBER, side);
  st_muster_enrol(muster, "side", NULL, text, side);
  st_muster_enrol(muster, "side", NULL, side->id, side);
  return side;
}

/* A slip of the pen must not raise a third army unnoticed. */
static void
question_new_side(StMuster *muster, const char *text)
{
  StSpelling spelling = {.typed = text};
  guint old = 0;

  ST_EACH(const StSide, side, muster->plan->scenario, st_side_element) {
    if (!st_forces_plan_adds(muster->plan, side)) {
      st_spelling_offer(&spelling, side->id);
      st_spelling_offer(&spelling, st_node_name(side));
      old++;
    }
  }

  g_autofree char *shown = st_text_dup_excerpt(text);
  g_autofree char *hint = st_spelling_dup_hint(&spelling, "");

  if (old >= 2 && spelling.best)
    st_forces_row_report(&muster->row, ST_ERROR, _("The scenario has no side “%s”. %s"), shown,
                         hint);
  else if (old >= 2)
    st_forces_row_report(&muster->row, ST_WARNING,
                         _("The scenario has no side “%s”, so it is added as a further side."),
                         shown);
}

/* "U.S." is "US". Where the sheet has names too, the side column holds exact ids. */
static StSide *
look_up_side(const StMuster *muster, const char *text)
{
  StSide *found = st_muster_look_up(muster, "side", NULL, text);
  g_autofree char *word = st_word_dup_folded(text);

  if (found || !*word || st_muster_has_side_names(muster))
    return found;
  ST_EACH(StSide, side, muster->plan->scenario, st_side_element)
    if (st_text_folds_to(side->id, word) || st_text_folds_to(side->name, word))
      return side;
  return NULL;
}

StSide *
st_muster_find_side(StMuster *muster, const char *text)
{
  StScenario *scenario = muster->plan->scenario;
  StForcesMatch *match;

  if (!st_muster_meet(muster, muster->plan->sides, text, &match))
    return st_scenario_side(scenario, match->id);

  const char *chosen = st_forces_sheet_get_side(muster->sheet, text);
  StSide *side = look_up_side(muster, chosen ? chosen : text);

  if (!side && !chosen && (chosen = st_forces_sheet_get_side(muster->sheet, ST_FORCES_ANY)))
    side = look_up_side(muster, chosen);
  if (!side && !chosen && !*text && (side = st_node_child(scenario, &st_side_element)) &&
      st_node_next_alike(side))
    st_forces_row_report(&muster->row, ST_WARNING,
                         _("No side is given, so the units join the first, “%s”."),
                         st_node_name(side));
  if (!side && !chosen && !*text && muster->sheet->sources[ST_FORCES_SIDE] >= 0)
    st_forces_row_report(&muster->row, ST_WARNING,
                         _("This row gives no side, so it starts a new one."));
  if (!side && !chosen)
    question_new_side(muster, text);
  if (!side)
    side = add_side(muster, chosen ? chosen : text);
  match->id = side->id;
  return side;
}
