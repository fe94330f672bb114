#include "base/spelling.h"
#include "base/text.h"
#include "import/forces/builder-private.h"
#include "import/forces/words.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

gboolean
st_builder_has_side_names(const StBuilder *builder)
{
  const int *sources = builder->sheet->sources;

  return sources[ST_FORCES_SIDE_NAME] >= 0 &&
         sources[ST_FORCES_SIDE_NAME] != sources[ST_FORCES_SIDE];
}

static StId
read_nation(const StBuilder *builder)
{
  StId id = NULL;

  return st_builder_has_side_names(builder) &&
                 st_value_parse(&st_id_type, &id, CELL(builder, NATION))
             ? id
             : st_name_to_id(CELL(builder, NATION));
}

void
st_builder_update_side(StBuilder *builder, StSide *side)
{
  const StSide *original = st_builder_original(builder, side);
  const char *name = CELL(builder, SIDE_NAME);

  if (!original || !st_spreadsheet_is_export(builder->sheet))
    return;
  if (*name && g_strcmp0(name, original->name) != 0)
    st_value_assign(&st_text_type, &side->name, &name);
  if (st_forces_row_has(&builder->row, ST_FORCES_NATION) &&
      read_nation(builder) != original->nation)
    side->nation = read_nation(builder);
  st_builder_set_shared(builder, ST_FORCES_SNIPER_NUMBER, side);
}

static StSide *
add_side(StBuilder *builder, const char *text)
{
  gboolean has_names = st_builder_has_side_names(builder);
  StSide *side = st_builder_add(builder, builder->plan->scenario, &st_side_element,
                                has_names ? text : st_name_to_id(text));

  if (has_names && *CELL(builder, SIDE_NAME))
    side->name = g_strdup(CELL(builder, SIDE_NAME));
  else if (!has_names && text[strspn(text, "0123456789")] == '\0')
    side->name = g_strdup_printf(_("Side %s"), *text ? text : "1");
  else if (!g_str_equal(side->id, text))
    side->name = g_strdup(text);
  side->nation = read_nation(builder);
  st_forces_row_set(&builder->row, ST_FORCES_SNIPER_NUMBER, side);
  st_builder_register(builder, "side", NULL, text, side);
  st_builder_register(builder, "side", NULL, side->id, side);
  return side;
}

/* A slip of the pen must not raise a third army unnoticed. */
static void
question_new_side(StBuilder *builder, const char *text)
{
  StSpelling spelling = {.typed = text};
  guint old = 0;

  ST_EACH(const StSide, side, builder->plan->scenario, st_side_element) {
    if (!st_forces_plan_adds(builder->plan, side)) {
      st_spelling_offer(&spelling, side->id);
      st_spelling_offer(&spelling, st_node_name(side));
      old++;
    }
  }

  g_autofree char *shown = st_text_dup_excerpt(text);
  g_autofree char *hint = st_spelling_dup_hint(&spelling, "");

  if (old >= 2 && spelling.best)
    st_forces_row_report(&builder->row, ST_ERROR, _("The scenario has no side “%s”. %s"), shown,
                         hint);
  else if (old >= 2)
    st_forces_row_report(&builder->row, ST_WARNING,
                         _("The scenario has no side “%s”, so it is added as a further side."),
                         shown);
}

/* "U.S." is "US". Where the sheet has names too, the side column holds exact ids. */
static StSide *
look_up_side(const StBuilder *builder, const char *text)
{
  StSide *found = st_builder_look_up(builder, "side", NULL, text);
  g_autofree char *word = st_word_dup_folded(text);

  if (found || !*word || st_builder_has_side_names(builder))
    return found;
  ST_EACH(StSide, side, builder->plan->scenario, st_side_element)
    if (st_text_folds_to(side->id, word) || st_text_folds_to(side->name, word))
      return side;
  return NULL;
}

StSide *
st_builder_find_side(StBuilder *builder, const char *text)
{
  StScenario *scenario = builder->plan->scenario;
  StForcesMatch *match;

  if (!st_builder_count_match(builder, builder->plan->sides, text, &match))
    return st_scenario_side(scenario, match->id);

  const char *chosen = st_spreadsheet_get_side(builder->sheet, text);
  StSide *side = look_up_side(builder, chosen ? chosen : text);

  if (!side && !chosen && (chosen = st_spreadsheet_get_side(builder->sheet, ST_FORCES_ANY)))
    side = look_up_side(builder, chosen);
  if (!side && !chosen && !*text && (side = st_node_child(scenario, &st_side_element)) &&
      st_node_next_alike(side))
    st_forces_row_report(&builder->row, ST_WARNING,
                         _("No side is given, so the units join the first, “%s”."),
                         st_node_name(side));
  if (!side && !chosen && !*text && builder->sheet->sources[ST_FORCES_SIDE] >= 0)
    st_forces_row_report(&builder->row, ST_WARNING,
                         _("This row gives no side, so it starts a new one."));
  if (!side && !chosen)
    question_new_side(builder, text);
  if (!side)
    side = add_side(builder, chosen ? chosen : text);
  match->id = side->id;
  return side;
}
