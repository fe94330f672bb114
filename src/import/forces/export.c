#include "import/forces/export.h"

#include "base/csv-writer.h"
#include "import/forces/spreadsheet.h"
#include "import/forces/words.h"
#include "model/value-text.h"

/* No number here is negative, so all of them can be written as text. */
typedef struct {
  char *cells[ST_N_FORCES_COLUMNS];
} Row;

typedef struct {
  GArray *rows;
  const StSide *side;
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

  if (column < ST_FORCES_ID || st_node_states(node, field))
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
}

static void
put_place(Row *row, const StPiece *piece)
{
  const StPiece *hip = st_node_enclosing(piece, &st_hip_element);
  StPoint at = st_piece_place(piece);
  g_autoptr(GString) weapons = g_string_new(NULL);

  row->cells[ST_FORCES_X] = dup_value(&st_metres_type, &at.x);
  row->cells[ST_FORCES_Y] = dup_value(&st_metres_type, &at.y);
  if (hip)
    row->cells[ST_FORCES_HIP] = dup_value(&st_ordinal_type, &hip->number);
  put(row, ST_FORCES_STOREY, hip ? hip : piece);
  ST_EACH(const StWeapon, weapon, piece, st_weapon_element) {
    g_string_append_printf(weapons, "%s%s", weapons->len > 0 ? " + " : "", weapon->type);
    if (weapon->name)
      g_string_append_printf(weapons, " (%s)", weapon->name);
  }
  row->cells[ST_FORCES_WEAPONS] = g_strdup(weapons->str);
}

/* Good until the next is added. */
static Row *
add_row(Export *export, const char *type)
{
  Row row = {.cells = {[ST_FORCES_SIDE] = g_strdup(export->side->id),
                       [ST_FORCES_SIDE_NAME] = g_strdup(export->side->name),
                       [ST_FORCES_TYPE] = g_strdup(type)}};

  put(&row, ST_FORCES_NATION, export->side);
  put(&row, ST_FORCES_SNIPER_NUMBER, export->side);
  g_array_append_val(export->rows, row);
  return &g_array_index(export->rows, Row, export->rows->len - 1);
}

static char *
dup_stats(const StNode *stats)
{
  GString *text = g_string_new(NULL);

  for (const StField *field = st_stats_element.fields; stats && field->name; field++) {
    if (st_node_states(stats, field)) {
      g_string_append_printf(text, "%s%s=", text->len > 0 ? "; " : "", field->name);
      st_value_append(field->type, st_node_slot(stats, field), text);
    }
  }
  return g_string_free(text, FALSE);
}

static void
add_unit(Export *export, const StUnit *unit)
{
  const StGroup *platoon = g_hash_table_lookup(export->platoons, unit->formation);
  Row *row = add_row(export, unit->type);

  row->cells[ST_FORCES_NAME] = g_strdup(st_node_name(unit));
  put(row, ST_FORCES_ID, unit);
  put(row, ST_FORCES_QUALITY, unit);
  if (unit->rating > 0)
    put(row, ST_FORCES_RATING, unit);
  for (guint column = ST_FORCES_RANK; column <= ST_FORCES_ABOARD; column++)
    put(row, column, unit);
  row->cells[ST_FORCES_STATS] = dup_stats(st_node_child(unit, &st_stats_element));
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
             (group->player || !g_hash_table_contains(export->platoons, group->id))) {
    row = add_row(export, ST_FORCES_BARE_PLATOON);
    put_platoon(export, row, group);
    put_group(export, row, ST_FORCES_PLAYER, group->player);
  } else if (ST_IS(node, st_fake_element)) {
    row = add_row(export, ST_FORCES_FAKE);
    put(row, ST_FORCES_ID, node);
    put_place(row, piece);
    put_group(export, row, ST_FORCES_PLAYER, piece->player);
  } else if (ST_IS(node, st_hip_element) &&
             (piece->player || st_node_child(node, &st_weapon_element) ||
              !st_node_child(node, &st_unit_element))) {
    row = add_row(export, ST_FORCES_BARE_HIP);
    put_place(row, piece);
    put_group(export, row, ST_FORCES_PLAYER, piece->player);
  }
}

/* Rows tell platoons and players apart by name, so the second of one name gets a number. */
static void
name_groups(Export *export, const StElement *element)
{
  g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  ST_EACH(const StGroup, group, export->side, *element) {
    char *name = g_strdup(st_node_name(group));

    for (guint n = 2; !g_hash_table_add(used, st_name_dup_key(name)); n++) {
      g_free(name);
      name = g_strdup_printf("%s (%u)", st_node_name(group), n);
    }
    g_hash_table_insert(export->names, (gpointer)group->id, name);
  }
}

static void
add_side(GArray *rows, const StSide *side)
{
  g_autoptr(GHashTable) names = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GHashTable) platoons = g_hash_table_new(NULL, NULL);
  Export export = {rows, side, names, platoons};
  guint before = rows->len;

  name_groups(&export, &st_formation_element);
  name_groups(&export, &st_player_element);
  ST_EACH_BELOW(node, side) {
    StId id = ST_IS(node, st_unit_element) ? ((const StUnit *)node)->formation : NULL;

    if (id && !g_hash_table_contains(platoons, id))
      g_hash_table_insert(platoons, (gpointer)id, st_node_find(side, &st_formation_element, id));
  }
  ST_EACH(const StGroup, player, side, st_player_element)
    put_group(&export, add_row(&export, ST_FORCES_BARE_PLAYER), ST_FORCES_PLAYER, player->id);
  ST_EACH_BELOW(node, side)
    add_node(&export, node);
  if (rows->len == before)
    add_row(&export, ST_FORCES_BARE_SIDE);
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
  return column <= ST_FORCES_ID || column == ST_FORCES_SIDE_NAME;
}

GBytes *
st_forces_dup_csv(const StScenario *scenario)
{
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
  StCsvWriter *writer = st_csv_writer_new();
  gboolean needed[ST_N_FORCES_COLUMNS];

  g_array_set_clear_func(rows, clear_row);
  ST_EACH(const StSide, side, scenario, st_side_element)
    add_side(rows, side);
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
