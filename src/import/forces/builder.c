#include "import/forces/builder.h"

#include "base/limits.h"
#include "base/text.h"
#include "checks/check.h"
#include "import/forces/builder-private.h"
#include "import/forces/words.h"

#include <glib/gi18n.h>

enum {
  MOST_SIDES = 100,
  MOST_TYPES = 1000
};

/* A platoon or a player; NULL for no name. */
static StGroup *
find_group(StBuilder *builder, StSide *side, const StElement *element, const char *name)
{
  StGroup *group = *name ? st_builder_look_up(builder, element->name, side, name) : NULL;

  if (group || !*name)
    return group;
  group = st_builder_add(builder, side, element, NULL);
  group->name = g_strdup(name);
  st_builder_register(builder, element->name, side, name, group);
  return group;
}

static void
set_player(StBuilder *builder, gpointer owned, StId *player)
{
  StSide *side = st_node_enclosing(owned, &st_side_element);

  if (!*player && st_forces_plan_adds(builder->plan, owned) &&
      !g_hash_table_contains(builder->declared, owned) && *CELL(builder, PLAYER))
    *player = find_group(builder, side, &st_player_element, CELL(builder, PLAYER))->id;
}

static StGroup *
find_platoon(StBuilder *builder, StSide *side)
{
  StGroup *platoon = find_group(builder, side, &st_formation_element, CELL(builder, PLATOON));

  if (platoon && platoon->command_dice == ST_UNSET && st_forces_plan_adds(builder->plan, platoon))
    st_forces_row_set(&builder->row, ST_FORCES_COMMAND_DICE, platoon);
  if (platoon)
    set_player(builder, platoon, &platoon->player);
  return platoon;
}

/* A new hip gets its number at the end, unless the row's own is free. */
static StPiece *
find_hip(StBuilder *builder, StSide *side, int number, StPoint at)
{
  g_autofree char *name = g_strdup_printf("%d", number);
  StPiece *hip = number > 0 ? st_builder_look_up(builder, "hip", side, name) : NULL;
  gboolean elsewhere = hip && st_point_is_set(hip->at) && st_point_is_set(at) &&
                       hypot(hip->at.x - at.x, hip->at.y - at.y) > 0.01;

  if (elsewhere && st_forces_plan_adds(builder->plan, hip)) {
    st_forces_row_report(&builder->row, ST_ERROR,
                         _("HIP counter %d is at another place on line %u. Give its units one "
                           "place, or this unit another number."),
                         number, hip->node.line);
  } else if (!hip || elsewhere) {
    if (elsewhere)
      st_forces_row_report(&builder->row, ST_WARNING,
                           _("“%s” has a HIP counter %d at another place already, so this one "
                             "gets a free number."),
                           st_node_name(side), number);
    hip = st_builder_add(builder, side, &st_hip_element, NULL);
    hip->number = number > 0 && !elsewhere ? number : ST_UNSET;
    g_hash_table_insert(builder->named, st_builder_dup_key("hip", side, name), hip);
  }
  if (!st_point_is_set(hip->at))
    hip->at = at;
  set_player(builder, hip, &hip->player);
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
find_type(StBuilder *builder, const char *text)
{
  StForcesMatch *match;

  if (!st_builder_count_match(builder, builder->plan->types, text, &match))
    return match->id;

  if (!(match->id = st_spreadsheet_get_type(builder->sheet, text)))
    match->id = st_forces_find_counter_type(builder->rules, text);
  if (!match->id)
    match->id = st_spreadsheet_get_type(builder->sheet, ST_FORCES_ANY);
  if (!match->id && !*text)
    match->id = st_forces_usual_type(builder->rules);
  if (!match->id) {
    g_autofree char *shown = st_text_dup_excerpt(text);
    g_autofree char *hint = st_check_dup_id_hint(text, builder->rules->tree, &st_unit_type_element,
                                                 _("Say which of their types it stands for."));

    st_forces_row_report(&builder->row, ST_ERROR, _("The rules have no unit type “%s”. %s"), shown,
                         hint);
  }
  return match->id;
}

static StPoint
read_place(StBuilder *builder)
{
  return st_forces_row_get_place(&builder->row,
                                 st_scenario_map(builder->plan->scenario)->metres_per_cm);
}

/* In other people's sheets a bare number only counts the rows, and a side may go by the same. */
static const char *
wished_id(const StBuilder *builder)
{
  const char *id = CELL(builder, ID);

  return id[strspn(id, "0123456789.,")] || st_builder_has_side_names(builder) ? id : NULL;
}

static void
add_unit(StBuilder *builder, StSide *side, StId type)
{
  static const StForcesColumn attributes[] = {
      ST_FORCES_QUALITY, ST_FORCES_RATING,  ST_FORCES_RANK,     ST_FORCES_ACTIVATION,
      ST_FORCES_PHASES,  ST_FORCES_FIGURES, ST_FORCES_ARRIVES,  ST_FORCES_EDGE,
      ST_FORCES_COST,    ST_FORCES_NOTE,    ST_FORCES_ARMAMENT, ST_FORCES_FACING};
  const StGroup *platoon = find_platoon(builder, side);
  int number = st_forces_row_get_hip(&builder->row);
  StPoint at = read_place(builder);
  StPiece *hip = number == ST_FORCES_NOT_HIDDEN ? NULL : find_hip(builder, side, number, at);
  StUnit *unit =
      st_builder_add(builder, hip ? (gpointer)hip : side, &st_unit_element, wished_id(builder));

  if (!g_str_equal(CELL(builder, NAME), unit->piece.id))
    unit->name = g_strdup(CELL(builder, NAME));
  unit->type = type;
  unit->formation = platoon ? platoon->id : NULL;
  unit->piece.at = hip ? ST_NOWHERE : at;
  for (guint i = 0; i < G_N_ELEMENTS(attributes); i++)
    st_forces_row_set(&builder->row, attributes[i], unit);
  st_forces_row_set(&builder->row, ST_FORCES_STOREY, hip ? hip : &unit->piece);
  st_forces_row_add_stats(&builder->row, unit);
  st_forces_row_add_weapons(&builder->row, builder->rules, unit);
  st_builder_register(builder, "unit-id", side, CELL(builder, ID), unit);
  st_builder_register(builder, "unit", side, CELL(builder, NAME), unit);
  if (*CELL(builder, ABOARD))
    g_hash_table_insert(builder->carriers, unit, g_strdup(CELL(builder, ABOARD)));
  g_ptr_array_add(builder->plan->counters, unit);
}

/* A carrier's row may come after its passengers'. */
static void
seat_passengers(StBuilder *builder)
{
  for (guint i = 0; i < builder->plan->counters->len; i++) {
    StUnit *unit = builder->plan->counters->pdata[i];
    const char *text = g_hash_table_lookup(builder->carriers, unit);

    if (!text)
      continue;

    const StSide *side = st_node_enclosing(unit, &st_side_element);
    const StUnit *carrier = st_builder_look_up(builder, "unit-id", side, text);
    g_autofree char *shown = st_text_dup_excerpt(text);

    carrier = carrier ? carrier : st_builder_look_up(builder, "unit", side, text);
    if (carrier && carrier != unit) {
      unit->aboard = carrier->piece.id;
      unit->piece.at = ST_NOWHERE;
    } else {
      st_problems_take(
          builder->plan->problems,
          (StProblem){
              ST_WARNING, builder->sheet->file, unit->piece.node.line,
              g_strdup_printf(_("The side has no other unit “%s”, so this one is aboard nothing."),
                              shown),
              NULL, NULL, NULL});
    }
  }
}

static void
add_fake(StBuilder *builder, StSide *side)
{
  StPiece *fake = st_builder_add(builder, side, &st_fake_element, wished_id(builder));

  fake->at = read_place(builder);
  st_forces_row_set(&builder->row, ST_FORCES_STOREY, fake);
  set_player(builder, fake, &fake->player);
  g_ptr_array_add(builder->plan->counters, fake);
}

static void
add_bare_hip(StBuilder *builder, StSide *side)
{
  StPiece *hip = find_hip(builder, side, st_forces_row_get_hip(&builder->row), read_place(builder));
  const StNode *last = hip->node.last;

  g_hash_table_add(builder->declared, hip);
  st_forces_row_add_weapons(&builder->row, builder->rules, hip);
  for (StNode *weapon = hip->node.last; weapon != last; weapon = weapon->previous)
    g_hash_table_add(builder->plan->added, weapon);
}

static gboolean
gives_only_groups(const StBuilder *builder)
{
  for (guint column = ST_FORCES_NAME; column <= ST_FORCES_Y; column++)
    if (*builder->row.cells[column])
      return FALSE;
  return TRUE;
}

static void
read_row(StBuilder *builder)
{
  const char *type_text = CELL(builder, TYPE);

  /* A cell that is merged down a spreadsheet's rows is saved in the first alone. */
  if (*CELL(builder, SIDE)) {
    g_free(builder->side_above);
    builder->side_above = g_strdup(CELL(builder, SIDE));
  }
  if (gives_only_groups(builder)) {
    st_forces_row_report(&builder->row, ST_WARNING,
                         _("This row names no unit, so it is left out."));
    return;
  }

  StSide *side = st_builder_find_side(builder, builder->side_above);

  if (!*CELL(builder, SIDE) && *builder->side_above && !builder->side_inherited) {
    builder->side_inherited = TRUE;
    st_forces_row_report(
        &builder->row, ST_WARNING,
        _("This row gives no side, so it joins the side above, as do any like it."));
  }

  if (g_str_equal(type_text, ST_FORCES_BARE_PLAYER)) {
    find_group(builder, side, &st_player_element, CELL(builder, PLAYER));
  } else if (g_str_equal(type_text, ST_FORCES_BARE_PLATOON)) {
    g_hash_table_add(builder->declared, find_platoon(builder, side));
  } else if (g_str_equal(type_text, ST_FORCES_BARE_HIP)) {
    add_bare_hip(builder, side);
  } else if (!g_str_equal(type_text, ST_FORCES_BARE_SIDE)) {
    StId type = find_type(builder, type_text);

    if (g_strcmp0(type, ST_FORCES_FAKE) == 0)
      add_fake(builder, side);
    else if (*CELL(builder, NAME))
      add_unit(builder, side, type);
    else
      st_forces_row_report(&builder->row, ST_ERROR,
                           _("This unit has no name. Give it one, or remove the row."));
  }
}

static void
register_side(StBuilder *builder, StSide *side)
{
  ST_EACH_BELOW(node, side) {
    g_autofree char *number =
        ST_IS(node, st_hip_element) ? g_strdup_printf("%d", ((StPiece *)node)->number) : NULL;

    builder->n_pieces += st_node_is_piece(node);
    if (ST_IS(node, st_unit_element)) {
      st_builder_register(builder, "unit", side, st_node_id(node), node);
      st_builder_register(builder, "unit", side, st_node_name(node), node);
    }
    if (number)
      st_builder_register(builder, "hip", side, number, node);
    if (ST_IS(node, st_formation_element) || ST_IS(node, st_player_element)) {
      st_builder_register(builder, node->element->name, side, st_node_name(node), node);
      st_builder_register(builder, node->element->name, side, st_node_id(node), node);
    }
  }
}

/* An id counts for more than a name, and a name for more than a nation. */
static void
register_scenario(StBuilder *builder, const StScenario *into)
{
  ST_EACH_BELOW(node, into)
    g_hash_table_add(builder->ids, (gpointer)st_node_id(node));
  ST_EACH(StSide, side, builder->plan->scenario, st_side_element) {
    register_side(builder, side);
    st_builder_register(builder, "side", NULL, side->id, side);
  }
  ST_EACH(StSide, side, builder->plan->scenario, st_side_element)
    st_builder_register(builder, "side", NULL, st_node_name(side), side);
  ST_EACH(StSide, side, builder->plan->scenario, st_side_element)
    if (side->nation)
      st_builder_register(builder, "side", NULL, side->nation, side);
}

static gboolean
is_within_limits(const StBuilder *builder)
{
  if (builder->n_pieces > ST_MAX_COUNTERS ||
      g_hash_table_size(builder->plan->added) > 3 * ST_MAX_COUNTERS)
    st_forces_row_report(&builder->row, ST_ERROR,
                         _("The scenario passes the limit of %d counters."), ST_MAX_COUNTERS);
  else if (builder->plan->sides->len > MOST_SIDES || builder->plan->types->len > MOST_TYPES)
    st_forces_row_report(&builder->row, ST_ERROR,
                         _("The table passes the limit of %d sides or %d types. Check which "
                           "columns they are read from."),
                         MOST_SIDES, MOST_TYPES);
  else
    return builder->plan->problems->len <= ST_MAX_PROBLEMS ||
           st_problems_count(builder->plan->problems, ST_ERROR) == 0;
  return FALSE;
}

void
st_forces_build(StForcesPlan *plan, const StSpreadsheet *sheet, const StScenario *into,
                const StRuleset *rules)
{
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) carriers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  StBuilder builder = {plan,         sheet,    rules, {.sheet = sheet, .problems = plan->problems},
                       g_strdup(""), FALSE,    ids,   counts,
                       named,        declared, 0,     carriers};

  if (into)
    register_scenario(&builder, into);
  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++) {
    if (!st_forces_row_load(&builder.row, &sheet->csv->rows[i]))
      continue;
    read_row(&builder);
    if (!is_within_limits(&builder))
      break;
  }
  ST_EACH(StSide, side, plan->scenario, st_side_element)
    number_hips(side);
  seat_passengers(&builder);
  st_forces_row_clear(&builder.row);
  g_free(builder.side_above);
}
