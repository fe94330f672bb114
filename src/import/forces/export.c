#include "import/forces/export.h"

#include "base/csv-writer.h"
#include "import/forces/spreadsheet.h"
#include "import/forces/words.h"
#include "model/setup.h"
#include "model/value-text.h"

typedef struct {
  char *cells[ST_N_FORCES_COLUMNS];
} Row;

typedef struct {
  GArray *rows;
  const StSide *side;
  StId seen_by;         /* the side whose view it is, if this is another */
  GHashTable *names;    /* of the side's platoons and players, by id */
  GHashTable *platoons; /* those that have a unit */
} Export;

static void
clear_row(gpointer data)
{
  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++)
    g_free(((Row *)data)->cells[column]);
}

static char *
dup_value(const StValueType *type, gconstpointer slot)
{
  GString *text = g_string_new(NULL);

  if (st_value_is_set(type, slot))
    st_value_append(type, slot, text);
  return g_string_free(text, FALSE);
}

/* From the attribute with the column's name. A default is spelt out only in the main columns. */
static void
put(Row *row, StForcesColumn column, gconstpointer node)
{
  const StField *field =
      st_element_field(((const StNode *)node)->element, st_forces_column_heading(column));

  if (field && (column < ST_FORCES_ID || st_node_states(node, field)))
    row->cells[column] = dup_value(field->type, st_node_slot(node, field));
}

static void
put_group(const Export *export, Row *row, StForcesColumn column, StId id)
{
  row->cells[column] = g_strdup(g_hash_table_lookup(export->names, id));
}

static void
put_platoon(const Export *export, Row *row, const StGroup *platoon)
{
  put_group(export, row, ST_FORCES_PLATOON, platoon->id);
  put(row, ST_FORCES_COMMAND_DICE, platoon);
  row->cells[ST_FORCES_PLATOON_ID] = g_strdup(platoon->id);
}

static void
put_place(Row *row, const StPiece *piece)
{
  const StPiece *hip = st_node_enclosing(piece, &st_hip_element);
  StPoint at = st_piece_place(piece);
  g_autoptr(GString) weapons = g_string_new(NULL);

  row->cells[ST_FORCES_X] = dup_value(&st_metres_type, &at.x);
  row->cells[ST_FORCES_Y] = dup_value(&st_metres_type, &at.y);
  if (hip) {
    row->cells[ST_FORCES_HIP] = dup_value(&st_ordinal_type, &hip->number);
    row->cells[ST_FORCES_HIP_ID] = g_strdup(hip->id);
  }
  put(row, ST_FORCES_DEPLOYS, piece);
  put(row, ST_FORCES_STOREY, hip ? hip : piece);
  ST_EACH(const StWeapon, weapon, piece, st_weapon_element) {
    g_string_append_printf(weapons, "%s%s", weapons->len > 0 ? " + " : "", weapon->type);
    if (weapon->name)
      g_string_append_printf(weapons, " (%s)", weapon->name);
  }
  row->cells[ST_FORCES_WEAPONS] = g_strdup(weapons->str);
}

/* "range=120cm; firepower=4". With `others`, only the attributes that have no column. */
static char *
dup_pairs(const StNode *node, gboolean others)
{
  GString *text = g_string_new(NULL);

  for (const StField *field = node ? node->element->fields : NULL; field && field->name; field++) {
    if (st_node_states(node, field) && (!others || st_forces_lacks_column(field->name))) {
      g_autoptr(GString) value = g_string_new(NULL);

      st_value_append(field->type, st_node_slot(node, field), value);
      g_string_replace(value, ";", ";;", 0);
      g_string_append_printf(text, "%s%s=%s", text->len > 0 ? "; " : "", field->name, value->str);
    }
  }
  return g_string_free(text, FALSE);
}

static gboolean
has_other_attributes(gconstpointer node)
{
  g_autofree char *pairs = dup_pairs(node, TRUE);

  return *pairs != '\0';
}

/* Good until the next is added. */
static Row *
add_row(Export *export, const char *type, gconstpointer node)
{
  Row row = {.cells = {[ST_FORCES_SIDE] = g_strdup(export->side->id),
                       [ST_FORCES_SIDE_NAME] = g_strdup(export->side->name),
                       [ST_FORCES_TYPE] = g_strdup(type),
                       [ST_FORCES_ATTRIBUTES] = dup_pairs(node, TRUE),
                       [ST_FORCES_SEEN_BY] = g_strdup(export->seen_by)}};

  put(&row, ST_FORCES_NATION, export->side);
  put(&row, ST_FORCES_SNIPER_NUMBER, export->side);
  g_array_append_val(export->rows, row);
  return &g_array_index(export->rows, Row, export->rows->len - 1);
}

static gboolean
is_relabelled(const Export *export, const StGroup *group)
{
  return !g_str_equal(g_hash_table_lookup(export->names, group->id), st_node_name(group));
}

static Row *
add_group_row(Export *export, const char *type, const StGroup *group)
{
  Row *row = add_row(export, type, group);

  if (is_relabelled(export, group))
    row->cells[ST_FORCES_NAME] = g_strdup(st_node_name(group));
  return row;
}

static void
add_unit(Export *export, const StUnit *unit)
{
  const StGroup *platoon = g_hash_table_lookup(export->platoons, unit->formation);
  Row *row = add_row(export, unit->type, unit);

  row->cells[ST_FORCES_NAME] = g_strdup(st_node_name(unit));
  put(row, ST_FORCES_ID, unit);
  put(row, ST_FORCES_QUALITY, unit);
  if (unit->rating > 0)
    put(row, ST_FORCES_RATING, unit);
  for (guint column = ST_FORCES_RANK; column <= ST_FORCES_ABOARD; column++)
    if (column != ST_FORCES_DEPLOYS)
      put(row, column, unit);
  row->cells[ST_FORCES_STATS] = dup_pairs(st_node_child(unit, &st_stats_element), FALSE);
  put_place(row, &unit->piece);
  if (platoon)
    put_platoon(export, row, platoon);
}

/* A platoon or a hip has a row of its own only for what its units' rows cannot say. */
static void
add_node(Export *export, const StNode *node)
{
  const StGroup *group = (const StGroup *)node;
  const StPiece *piece = (const StPiece *)node;
  Row *row;

  if (ST_IS(node, st_unit_element)) {
    add_unit(export, (const StUnit *)node);
  } else if (ST_IS(node, st_formation_element) &&
             (group->player || has_other_attributes(group) || is_relabelled(export, group) ||
              !g_hash_table_contains(export->platoons, group->id))) {
    row = add_group_row(export, ST_FORCES_BARE_PLATOON, group);
    put_platoon(export, row, group);
    put_group(export, row, ST_FORCES_PLAYER, group->player);
  } else if (ST_IS(node, st_fake_element)) {
    row = add_row(export, ST_FORCES_FAKE, node);
    put(row, ST_FORCES_ACTIVATION, node);
    put(row, ST_FORCES_ID, node);
    put_place(row, piece);
    put_group(export, row, ST_FORCES_PLAYER, piece->player);
  } else if (ST_IS(node, st_hip_element) &&
             (piece->player || piece->deploys || has_other_attributes(node) ||
              st_node_child(node, &st_weapon_element) || !st_node_child(node, &st_unit_element))) {
    row = add_row(export, ST_FORCES_BARE_HIP, node);
    put_place(row, piece);
    put_group(export, row, ST_FORCES_PLAYER, piece->player);
  }
}

static void
label_groups(GHashTable *labels, const StSide *side, const StElement *element)
{
  g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  ST_EACH(const StGroup, group, side, *element) {
    char *name = g_strdup(st_node_name(group));

    for (guint n = 2; !g_hash_table_add(used, st_name_dup_key(name)); n++) {
      g_free(name);
      name = g_strdup_printf("%s (%u)", st_node_name(group), n);
    }
    g_hash_table_insert(labels, (gpointer)group->id, name);
  }
}

GHashTable *
st_forces_dup_group_labels(const StSide *side)
{
  GHashTable *labels = g_hash_table_new_full(NULL, NULL, NULL, g_free);

  label_groups(labels, side, &st_formation_element);
  label_groups(labels, side, &st_player_element);
  return labels;
}

/* What the counters' rows refer to comes before them. */
static void
add_preliminaries(Export *export)
{
  const StSide *side = export->side;
  const StNode *supply = st_node_child(side, &st_supply_element);

  if (has_other_attributes(side))
    add_row(export, ST_FORCES_BARE_SIDE, side);
  if (supply)
    add_row(export, ST_FORCES_BARE_SUPPLY, supply);
  ST_EACH(const StZone, zone, side, st_zone_element) {
    if (zone->id) {
      Row *row = add_row(export, ST_FORCES_BARE_ZONE, zone);

      put(row, ST_FORCES_NAME, zone);
      put(row, ST_FORCES_ID, zone);
    }
  }
  ST_EACH(const StGroup, player, side, st_player_element) {
    Row *row = add_group_row(export, ST_FORCES_BARE_PLAYER, player);

    put_group(export, row, ST_FORCES_PLAYER, player->id);
    put(row, ST_FORCES_ID, player);
  }
}

static void
add_side(GArray *rows, const StSide *side, StId view)
{
  g_autoptr(GHashTable) names = st_forces_dup_group_labels(side);
  g_autoptr(GHashTable) platoons = g_hash_table_new(NULL, NULL);
  Export export = {rows, side, view == side->id ? NULL : view, names, platoons};
  guint before = rows->len;

  ST_EACH_BELOW(node, side) {
    StId id = ST_IS(node, st_unit_element) ? ((const StUnit *)node)->formation : NULL;

    if (id && !g_hash_table_contains(platoons, id))
      g_hash_table_insert(platoons, (gpointer)id, st_node_find(side, &st_formation_element, id));
  }
  add_preliminaries(&export);
  ST_EACH_BELOW(node, side)
    add_node(&export, node);
  if (rows->len == before)
    add_row(&export, ST_FORCES_BARE_SIDE, side);
}

/* The side's name is always there, since that is what marks the side column as holding ids. */
static gboolean
is_needed(const GArray *rows, StForcesColumn column)
{
  for (guint i = 0; i < rows->len; i++) {
    const char *cell = g_array_index(rows, Row, i).cells[column];

    if (cell && *cell)
      return TRUE;
  }
  return column <= ST_FORCES_Y || column == ST_FORCES_ID || column == ST_FORCES_SIDE_NAME;
}

GBytes *
st_forces_dup_csv(const StScenario *scenario)
{
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
  StCsvWriter *writer = st_csv_writer_new();
  gboolean needed[ST_N_FORCES_COLUMNS];

  g_array_set_clear_func(rows, clear_row);
  ST_EACH(const StSide, side, scenario, st_side_element)
    add_side(rows, side, scenario->view);
  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++) {
    needed[column] = is_needed(rows, column);
    if (needed[column])
      st_csv_writer_add_text(writer, st_forces_column_heading(column));
  }
  st_csv_writer_end_row(writer);
  for (guint i = 0; i < rows->len; i++) {
    for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++)
      if (needed[column])
        st_csv_writer_add_text(writer, g_array_index(rows, Row, i).cells[column]);
    st_csv_writer_end_row(writer);
  }
  return st_csv_writer_finish(writer);
}
