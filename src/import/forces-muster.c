#include "import/forces-muster.h"

#include "base/limits.h"
#include "base/text.h"
#include "import/forces-muster-private.h"
#include "import/forces-words.h"
#include "rules/check.h"

#include <glib/gi18n.h>

enum {
  MOST_SIDES = 100,
  MOST_TYPES = 1000
};

/* A platoon or a player; NULL for no name. */
static StGroup *
find_group(StMuster *muster, StSide *side, const StElement *element, const char *name)
{
  StGroup *group = *name ? st_muster_look_up(muster, element->name, side, name) : NULL;

  if (group || !*name)
    return group;
  group = st_muster_add(muster, side, element, NULL);
  group->name = g_strdup(name);
  st_muster_enrol(muster, element->name, side, name, group);
  return group;
}

static void
set_player(StMuster *muster, gpointer owned, StId *player)
{
  StSide *side = st_node_enclosing(owned, &st_side_element);

  if (!*player && st_forces_plan_adds(muster->plan, owned) &&
      !g_hash_table_contains(muster->declared, owned) && *CELL(muster, PLAYER))
    *player = find_group(muster, side, &st_player_element, CELL(muster, PLAYER))->id;
}

static StGroup *
find_platoon(StMuster *muster, StSide *side)
{
  StGroup *platoon = find_group(muster, side, &st_formation_element, CELL(muster, PLATOON));

  if (platoon && platoon->command_dice == ST_UNSET && st_forces_plan_adds(muster->plan, platoon))
    st_forces_row_set(&muster->row, ST_FORCES_COMMAND_DICE, platoon);
  if (platoon)
    set_player(muster, platoon, &platoon->player);
  return platoon;
}

/* A new hip gets its number at the end, unless the row's own is free. */
static StPiece *
find_hip(StMuster *muster, StSide *side, int number, StPoint at)
{
  g_autofree char *name = g_strdup_printf("%d", number);
  StPiece *hip = number > 0 ? st_muster_look_up(muster, "hip", side, name) : NULL;
  gboolean elsewhere = hip && st_point_is_set(hip->at) && st_point_is_set(at) &&
                       hypot(hip->at.x - at.x, hip->at.y - at.y) > 0.01;

  if (elsewhere && st_forces_plan_adds(muster->plan, hip)) {
    st_forces_row_report(&muster->row, ST_ERROR,
                         _("HIP counter %d is at another place on line %u. Give its units one "
                           "place, or this unit another number."),
                         number, hip->node.line);
  } else if (!hip || elsewhere) {
    if (elsewhere)
      st_forces_row_report(&muster->row, ST_WARNING,
                           _("“%s” has a HIP counter %d at another place already, so this one "
                             "gets a free number."),
                           st_node_name(side), number);
    hip = st_muster_add(muster, side, &st_hip_element, NULL);
    hip->number = number > 0 && !elsewhere ? number : ST_UNSET;
    g_hash_table_insert(muster->named, st_muster_dup_key("hip", side, name), hip);
  }
  if (!st_point_is_set(hip->at))
    hip->at = at;
  set_player(muster, hip, &hip->player);
  return hip;
}

static void
number_hips(StSide *side)
{
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  int number = 0;

  ST_EACH(const StPiece, hip, side, st_hip_element)
    g_hash_table_add(used, GINT_TO_POINTER(hip->number));
  ST_EACH(StPiece, hip, side, st_hip_element)
    while (hip->number == ST_UNSET)
      if (!g_hash_table_contains(used, GINT_TO_POINTER(++number)))
        hip->number = number;
}

static StId
find_type(StMuster *muster, const char *text)
{
  StForcesMatch *match;

  if (!st_muster_meet(muster, muster->plan->types, text, &match))
    return match->id;

  if (!(match->id = st_forces_sheet_get_type(muster->sheet, text)))
    match->id = st_forces_find_counter_type(muster->rules, text);
  if (!match->id)
    match->id = st_forces_sheet_get_type(muster->sheet, ST_FORCES_ANY);
  if (!match->id && !*text)
    match->id = st_forces_usual_type(muster->rules);
  if (!match->id) {
    g_autofree char *shown = st_text_dup_excerpt(text);
    g_autofree char *hint = st_check_dup_id_hint(text, muster->rules->tree, &st_unit_type_element,
                                                 _("Say which of their types it stands for."));

    st_forces_row_report(&muster->row, ST_ERROR, _("The rules have no unit type “%s”. %s"), shown,
                         hint);
  }
  return match->id;
}

static StPoint
read_place(StMuster *muster)
{
  return st_forces_row_get_place(&muster->row,
                                 st_scenario_map(muster->plan->scenario)->metres_per_cm);
}

/* In other people's sheets a bare number only counts the rows, and a side may go by the same. */
static const char *
wished_id(const StMuster *muster)
{
  const char *id = CELL(muster, ID);

  return id[strspn(id, "0123456789.,")] || st_muster_has_side_names(muster) ? id : NULL;
}

static void
add_unit(StMuster *muster, StSide *side, StId type)
{
  static const StForcesColumn attributes[] = {
      ST_FORCES_QUALITY, ST_FORCES_RATING,  ST_FORCES_RANK,    ST_FORCES_ACTIVATION,
      ST_FORCES_PHASES,  ST_FORCES_FIGURES, ST_FORCES_ARRIVES, ST_FORCES_EDGE};
  const StGroup *platoon = find_platoon(muster, side);
  int number = st_forces_row_get_hip(&muster->row);
  StPoint at = read_place(muster);
  StPiece *hip = number == ST_FORCES_NOT_HIDDEN ? NULL : find_hip(muster, side, number, at);
  StUnit *unit =
      st_muster_add(muster, hip ? (gpointer)hip : side, &st_unit_element, wished_id(muster));

  if (!g_str_equal(CELL(muster, NAME), unit->piece.id))
    unit->name = g_strdup(CELL(muster, NAME));
  unit->type = type;
  unit->formation = platoon ? platoon->id : NULL;
  unit->piece.at = hip ? ST_NOWHERE : at;
  for (guint i = 0; i < G_N_ELEMENTS(attributes); i++)
    st_forces_row_set(&muster->row, attributes[i], unit);
  st_forces_row_add_weapons(&muster->row, muster->rules, unit);
  g_ptr_array_add(muster->plan->counters, unit);
}

static void
add_fake(StMuster *muster, StSide *side)
{
  StPiece *fake = st_muster_add(muster, side, &st_fake_element, wished_id(muster));

  fake->at = read_place(muster);
  set_player(muster, fake, &fake->player);
  g_ptr_array_add(muster->plan->counters, fake);
}

static void
add_bare_hip(StMuster *muster, StSide *side)
{
  StPiece *hip = find_hip(muster, side, st_forces_row_get_hip(&muster->row), read_place(muster));
  const StNode *last = hip->node.last;

  g_hash_table_add(muster->declared, hip);
  st_forces_row_add_weapons(&muster->row, muster->rules, hip);
  for (StNode *weapon = hip->node.last; weapon != last; weapon = weapon->previous)
    g_hash_table_add(muster->plan->added, weapon);
}

static gboolean
gives_only_groups(const StMuster *muster)
{
  for (guint column = ST_FORCES_NAME; column <= ST_FORCES_Y; column++)
    if (*muster->row.cells[column])
      return FALSE;
  return TRUE;
}

static void
read_row(StMuster *muster)
{
  const char *type_text = CELL(muster, TYPE);

  /* A cell that is merged down a spreadsheet's rows is saved in the first alone. */
  if (*CELL(muster, SIDE)) {
    g_free(muster->side_above);
    muster->side_above = g_strdup(CELL(muster, SIDE));
  }
  if (gives_only_groups(muster)) {
    st_forces_row_report(&muster->row, ST_WARNING, _("This row names no unit, so it is left out."));
    return;
  }

  StSide *side = st_muster_find_side(muster, muster->side_above);

  if (!*CELL(muster, SIDE) && *muster->side_above && !muster->side_inherited) {
    muster->side_inherited = TRUE;
    st_forces_row_report(
        &muster->row, ST_WARNING,
        _("This row gives no side, so it joins the side above, as do any like it."));
  }

  if (g_str_equal(type_text, ST_FORCES_BARE_PLAYER)) {
    find_group(muster, side, &st_player_element, CELL(muster, PLAYER));
  } else if (g_str_equal(type_text, ST_FORCES_BARE_PLATOON)) {
    g_hash_table_add(muster->declared, find_platoon(muster, side));
  } else if (g_str_equal(type_text, ST_FORCES_BARE_HIP)) {
    add_bare_hip(muster, side);
  } else if (!g_str_equal(type_text, ST_FORCES_BARE_SIDE)) {
    StId type = find_type(muster, type_text);

    if (g_strcmp0(type, ST_FORCES_FAKE) == 0)
      add_fake(muster, side);
    else if (*CELL(muster, NAME))
      add_unit(muster, side, type);
    else
      st_forces_row_report(&muster->row, ST_ERROR,
                           _("This unit has no name. Give it one, or remove the row."));
  }
}

static void
enrol_side(StMuster *muster, StSide *side)
{
  ST_EACH_BELOW(node, side) {
    g_autofree char *number =
        ST_IS(node, st_hip_element) ? g_strdup_printf("%d", ((StPiece *)node)->number) : NULL;

    muster->n_pieces += st_node_is_piece(node);
    if (number)
      st_muster_enrol(muster, "hip", side, number, node);
    if (ST_IS(node, st_formation_element) || ST_IS(node, st_player_element)) {
      st_muster_enrol(muster, node->element->name, side, st_node_name(node), node);
      st_muster_enrol(muster, node->element->name, side, st_node_id(node), node);
    }
  }
}

/* An id counts for more than a name, and a name for more than a nation. */
static void
enrol_scenario(StMuster *muster, const StScenario *into)
{
  ST_EACH_BELOW(node, into)
    g_hash_table_add(muster->ids, (gpointer)st_node_id(node));
  ST_EACH(StSide, side, muster->plan->scenario, st_side_element) {
    enrol_side(muster, side);
    st_muster_enrol(muster, "side", NULL, side->id, side);
  }
  ST_EACH(StSide, side, muster->plan->scenario, st_side_element)
    st_muster_enrol(muster, "side", NULL, st_node_name(side), side);
  ST_EACH(StSide, side, muster->plan->scenario, st_side_element)
    if (side->nation)
      st_muster_enrol(muster, "side", NULL, side->nation, side);
}

static gboolean
is_within_limits(const StMuster *muster)
{
  if (muster->n_pieces > ST_MAX_COUNTERS ||
      g_hash_table_size(muster->plan->added) > 3 * ST_MAX_COUNTERS)
    st_forces_row_report(&muster->row, ST_ERROR, _("The scenario passes the limit of %d counters."),
                         ST_MAX_COUNTERS);
  else if (muster->plan->sides->len > MOST_SIDES || muster->plan->types->len > MOST_TYPES)
    st_forces_row_report(&muster->row, ST_ERROR,
                         _("The table passes the limit of %d sides or %d types. Check which "
                           "columns they are read from."),
                         MOST_SIDES, MOST_TYPES);
  else
    return muster->plan->problems->len <= ST_MAX_PROBLEMS ||
           st_problems_count(muster->plan->problems, ST_ERROR) == 0;
  return FALSE;
}

void
st_forces_muster(StForcesPlan *plan, const StForcesSheet *sheet, const StScenario *into,
                 const StRuleset *rules)
{
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
  StMuster muster = {plan,         sheet,    rules, {.sheet = sheet, .problems = plan->problems},
                     g_strdup(""), FALSE,    ids,   counts,
                     named,        declared, 0};

  if (into)
    enrol_scenario(&muster, into);
  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++) {
    if (!st_forces_row_load(&muster.row, &sheet->csv->rows[i]))
      continue;
    read_row(&muster);
    if (!is_within_limits(&muster))
      break;
  }
  ST_EACH(StSide, side, plan->scenario, st_side_element)
    number_hips(side);
  st_forces_row_clear(&muster.row);
  g_free(muster.side_above);
}
