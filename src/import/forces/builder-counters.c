/* Units, fakes and HIP counters. */
#include "base/text.h"
#include "import/forces/builder-private.h"

#include <glib/gi18n.h>

static gboolean
same_place(StPoint a, StPoint b)
{
  return st_point_is_set(a) == st_point_is_set(b) && !(hypot(a.x - b.x, a.y - b.y) > 0.01);
}

static gboolean
has_places(const StBuilder *builder)
{
  return st_forces_row_has(&builder->row, ST_FORCES_X);
}

/* The units of one row stand five abreast, towards the middle of the table. */
static StPoint
read_place(StBuilder *builder, gboolean spreads)
{
  const StMap *map = st_scenario_map(builder->plan->scenario);
  StPoint at = st_forces_row_get_place(&builder->row, map->metres_per_cm);
  guint file = builder->copy % 5, rank = builder->copy / 5;
  double gap = 4 * map->metres_per_cm;

  if (!spreads || builder->copy == 0 || !st_point_is_set(at))
    return at;
  return st_point_round((StPoint){at.x + copysign(gap * file, map->width / 2 - at.x),
                                  at.y + copysign(gap * rank, map->height / 2 - at.y)});
}

static void
report_second_place(StBuilder *builder, const StPiece *hip, int number)
{
  st_forces_row_report(&builder->row, ST_ERROR,
                       _("HIP counter %d is at another place on line %u. Give its units one "
                         "place, or this unit another number."),
                       number, hip->node.line);
}

/* A new hip gets its number at the end, unless the row's own is free. */
static StPiece *
find_hip(StBuilder *builder, StSide *side, int number, StPoint at)
{
  g_autofree char *name = g_strdup_printf("%d", number);
  StPiece *hip = number > 0 ? st_builder_look_up(builder, "hip", side, name) : NULL;
  gboolean elsewhere =
      hip && st_point_is_set(hip->at) && st_point_is_set(at) && !same_place(hip->at, at);

  if (elsewhere && st_forces_plan_adds(builder->plan, hip)) {
    report_second_place(builder, hip, number);
  } else if (!hip || elsewhere) {
    if (elsewhere)
      st_forces_row_report(&builder->row, ST_WARNING,
                           _("“%s” has a HIP counter %d at another place already, so this one "
                             "gets a free number."),
                           st_node_name(side), number);
    hip = st_builder_add(builder, side, &st_hip_element, CELL(builder, HIP_ID));
    hip->number = number > 0 && !elsewhere ? number : ST_UNSET;
    g_hash_table_insert(builder->named, st_builder_dup_key("hip", side, name), hip);
  }
  if (!st_point_is_set(hip->at))
    hip->at = at;
  if (st_forces_plan_adds(builder->plan, hip))
    st_builder_set_shared(builder, ST_FORCES_STOREY, hip);
  st_builder_set_player(builder, hip, &hip->player, FALSE);
  return hip;
}

/* Each of its units' rows repeats its place, and any one of them may move it. */
static void
update_hip(StBuilder *builder, StPiece *hip, StPoint at)
{
  const StPiece *original = st_builder_original(builder, hip);

  st_builder_set_shared(builder, ST_FORCES_STOREY, hip);
  if (!has_places(builder) || same_place(at, original->at) ||
      (!st_point_is_set(at) && !hip->deploys))
    return;
  if (!same_place(hip->at, original->at) && !same_place(hip->at, at))
    report_second_place(builder, hip, hip->number);
  hip->at = at;
  hip->node.line = builder->row.row->line;
}

static void
put_weapons(StBuilder *builder, gpointer holder, gboolean replaces)
{
  for (StNode *old; replaces && st_forces_row_has(&builder->row, ST_FORCES_WEAPONS) &&
                    (old = st_node_child(holder, &st_weapon_element));)
    st_node_free(old);
  st_forces_row_add_weapons(&builder->row, builder->rules, holder);
}

/* In other people's sheets a bare number only counts the rows, and a side may go by the same. */
static const char *
wished_id(const StBuilder *builder)
{
  const char *id = CELL(builder, ID);

  return id[strspn(id, "0123456789.,")] || st_builder_has_side_names(builder) ? id : NULL;
}

static void
note_row(StBuilder *builder, StPiece *piece)
{
  piece->node.line = builder->row.row->line;
  g_hash_table_add(builder->plan->met, piece);
  g_ptr_array_add(builder->plan->counters, piece);
}

/* The hip that the row's unit goes in, or NULL. `at` gets its place if it stands in the open. */
static StPiece *
find_holder(StBuilder *builder, StSide *side, const StUnit *old, StPoint *at)
{
  StPiece *was = old ? st_node_enclosing(old, &st_hip_element) : NULL;
  int number = was && !st_forces_row_has(&builder->row, ST_FORCES_HIP)
                   ? was->number
                   : st_forces_row_get_hip(&builder->row);
  StPoint old_place = !old  ? ST_NOWHERE
                      : was ? ((const StPiece *)st_builder_original(builder, was))->at
                            : old->piece.at;

  *at = has_places(builder) ? read_place(builder, number <= 0) : old_place;
  if (number == ST_FORCES_NOT_HIDDEN)
    return NULL;
  if (was && (number == was->number || number == ST_FORCES_ANY_HIP)) {
    update_hip(builder, was, *at);
    return was;
  }

  /* A unit that was given another counter's number, and no new place, goes to that counter. */
  g_autofree char *name = g_strdup_printf("%d", number);
  gboolean joins = old && number > 0 && same_place(*at, old_place) &&
                   st_builder_look_up(builder, "hip", side, name);

  return find_hip(builder, side, number, joins ? ST_NOWHERE : *at);
}

static void
set_platoon(StBuilder *builder, StSide *side, StUnit *unit)
{
  const StGroup *platoon = st_builder_find_platoon(builder, side, unit->formation);
  StId id = platoon ? platoon->id : NULL;

  if (id == unit->formation || (!id && !st_forces_row_has(&builder->row, ST_FORCES_PLATOON)))
    return;
  if (unit->formation)
    g_hash_table_add(builder->deserted, g_hash_table_lookup(builder->old_nodes, unit->formation));
  unit->formation = id;
}

static void
set_attributes(StBuilder *builder, StUnit *unit)
{
  static const StForcesColumn attributes[] = {
      ST_FORCES_QUALITY, ST_FORCES_RATING,   ST_FORCES_RANK,    ST_FORCES_ACTIVATION,
      ST_FORCES_PHASES,  ST_FORCES_FIGURES,  ST_FORCES_ARRIVES, ST_FORCES_ARRIVAL_ROLL,
      ST_FORCES_EDGE,    ST_FORCES_ENTERS,   ST_FORCES_SUPPORT, ST_FORCES_COST,
      ST_FORCES_NOTE,    ST_FORCES_ARMAMENT, ST_FORCES_FACING};

  if (*CELL(builder, NAME) && !g_str_equal(CELL(builder, NAME), st_node_name(unit)))
    st_forces_row_set(&builder->row, ST_FORCES_NAME, unit);
  for (guint i = 0; i < G_N_ELEMENTS(attributes); i++)
    st_forces_row_set(&builder->row, attributes[i], unit);
  st_builder_set_zone(builder, ST_FORCES_ENTERS_IN, unit);
  st_builder_set_zone(builder, ST_FORCES_DEPLOYS, unit);
  st_forces_row_set_other_attributes(&builder->row, unit);
  st_forces_row_set_stats(&builder->row, unit);
  put_weapons(builder, unit, TRUE);
  if (st_forces_row_has(&builder->row, ST_FORCES_ABOARD))
    unit->aboard = NULL;
  if (*CELL(builder, ABOARD))
    g_hash_table_insert(builder->carriers, unit, g_strdup(CELL(builder, ABOARD)));
}

void
st_builder_put_unit(StBuilder *builder, StSide *side, StId type, StUnit *old)
{
  /* A new platoon goes before its units in the file. */
  if (!old)
    st_builder_find_platoon(builder, side, NULL);

  StPoint at;
  StPiece *hip = find_holder(builder, side, old, &at);
  gpointer holder = hip ? (gpointer)hip : side;
  StUnit *unit = old ? old : st_builder_add(builder, holder, &st_unit_element, wished_id(builder));

  if (unit->piece.node.parent != holder) {
    g_hash_table_add(builder->deserted, unit->piece.node.parent);
    st_node_detach(unit);
    st_node_append(holder, unit);
    unit->piece.storey = 1;
  }
  unit->type = type;
  unit->piece.at = hip ? ST_NOWHERE : at;
  set_platoon(builder, side, unit);
  set_attributes(builder, unit);
  if (!hip)
    st_forces_row_set(&builder->row, ST_FORCES_STOREY, unit);
  else if (!hip->deploys && !st_point_is_set(hip->at) && st_forces_plan_adds(builder->plan, hip))
    hip->deploys = unit->piece.deploys;
  if (!hip && builder->copy == 0)
    st_forces_row_question_openness(&builder->row);
  st_builder_register(builder, "unit-id", side, CELL(builder, ID), unit);
  st_builder_register(builder, "unit", side, CELL(builder, NAME), unit);
  note_row(builder, &unit->piece);
  builder->last_unit = unit;
}

void
st_builder_put_fake(StBuilder *builder, StSide *side, StPiece *old)
{
  StPiece *fake = old ? old : st_builder_add(builder, side, &st_fake_element, wished_id(builder));

  if (has_places(builder))
    fake->at = read_place(builder, TRUE);
  st_forces_row_set(&builder->row, ST_FORCES_STOREY, fake);
  st_forces_row_set(&builder->row, ST_FORCES_ACTIVATION, fake);
  st_builder_set_zone(builder, ST_FORCES_DEPLOYS, fake);
  st_forces_row_set_other_attributes(&builder->row, fake);
  st_builder_set_player(builder, fake, &fake->player, TRUE);
  note_row(builder, fake);
}

void
st_builder_put_bare_hip(StBuilder *builder, StSide *side)
{
  int number = st_forces_row_get_hip(&builder->row);
  StPoint at = read_place(builder, FALSE);
  StPiece *hip = st_builder_find_old(builder, &st_hip_element, ST_FORCES_HIP_ID);
  gboolean updates = hip && hip->node.parent == &side->node && hip->number == number;

  if (!updates)
    hip = find_hip(builder, side, number, at);
  if (updates || st_forces_plan_adds(builder->plan, hip)) {
    st_builder_set_zone(builder, ST_FORCES_DEPLOYS, hip);
    st_builder_set_player(builder, hip, &hip->player, TRUE);
    st_forces_row_set_other_attributes(&builder->row, hip);
  }
  if (updates)
    update_hip(builder, hip, at);
  put_weapons(builder, hip, updates);
  g_hash_table_add(builder->declared, hip);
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

/* A hip or a platoon goes with the last of its units. */
static void
remove_deserted(StBuilder *builder, StSide *side)
{
  ST_EACH_BELOW(node, side) {
    if (ST_IS(node, st_unit_element))
      g_hash_table_remove(builder->deserted,
                          g_hash_table_lookup(builder->old_nodes, ((StUnit *)node)->formation));
  }
  for (StNode *child = side->node.first, *next; child; child = next) {
    next = child->next;
    if (g_hash_table_remove(builder->deserted, child) && !child->first &&
        !g_hash_table_contains(builder->declared, child)) {
      g_hash_table_remove(builder->old_nodes, st_node_id(child));
      st_node_free(child);
    }
  }
}

void
st_builder_finish_counters(StBuilder *builder)
{
  ST_EACH(StSide, side, builder->plan->scenario, st_side_element) {
    number_hips(side);
    remove_deserted(builder, side);
  }
  seat_passengers(builder);
}
