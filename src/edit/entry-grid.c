/* A row for each entry, and a column for each of its figures. */
#include "edit/rules-grid-private.h"

#include "model/inheritance.h"
#include "model/ruleset.h"
#include "model/value-text.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

enum {
  MOST_IMPORTED_ROWS = 500
};

static gboolean
is_band(const StElement *entry)
{
  return g_str_equal(entry->name, "band");
}

/* NULL past the last. What has a name shows that first, and its id last. */
static const StField *
field_at(const StElement *entry, guint column)
{
  gboolean named = st_element_field(entry, "name") != NULL;

  for (const StField *field = entry->fields + named; field->name; field++)
    if (st_figure_words(entry, field).label && column-- == 0)
      return field;
  return named && column == 0 ? entry->fields : NULL;
}

static const StField *
field_shown(const StNode *parent, const StElement *entry, guint column)
{
  return st_rules_field_as_read(st_node_enclosing(parent, &st_rules_element),
                                field_at(entry, column));
}

static gpointer
entry_at(const StNode *parent, const StElement *entry, guint row)
{
  StNode *node = st_node_child(parent, entry);

  while (node && row-- > 0)
    node = st_node_next_alike(node);
  return node;
}

StCells *
st_entry_grid_read(const StNode *parent, const StElement *entry, const StNode *original)
{
  guint n_columns = 0, row = 0;

  while (field_at(entry, n_columns))
    n_columns++;

  StCells *cells = st_cells_new(st_node_count(parent, entry), n_columns);

  for (guint j = 0; j < n_columns; j++, row = 0) {
    const StField *field = field_shown(parent, entry, j);
    StWords words = st_figure_words(entry, field);

    cells->columns[j] = (StGridColumn){g_strdup(words.label), words.help, field->type};
    ST_EACH(const StNode, node, parent, *entry) {
      const StNode *before = entry->identity == ST_MANY ? entry_at(original, entry, row)
                                                        : st_node_counterpart(original, node);
      StCell *cell = st_cells_at(cells, row++, j);

      st_cell_fill(cell, st_figure_dup_as_typed(node, field),
                   before ? st_figure_dup_as_typed(before, field) : g_strdup(original ? "" : NULL));
      cell->fixed = is_band(entry) && j == 0;
    }
  }
  return cells;
}

/* Each band starts where the one before it ends. */
static gboolean
join_bands(StNode *parent, const StElement *entry, GError **error)
{
  const StBand *before = NULL;

  ST_EACH(StBand, band, is_band(entry) ? parent : NULL, *entry) {
    if (before && isnan(before->to.amount))
      return ST_GRID_FAIL(error, "%s", _("Only the last row can be without an end."));
    band->from = before ? before->to : (StLength){0, band->from.unit};
    before = band;
  }
  return TRUE;
}

static gboolean
key_is_taken(const StNode *parent, const StNode *node)
{
  const StField *key = node->element->fields;

  ST_EACH(const StNode, other, node->element->identity == ST_KEYED ? parent : NULL, *node->element)
    if (other != node &&
        st_value_compare(key->type, st_node_slot(other, key), st_node_slot(node, key)) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
set_figure(StNode *node, const StField *field, const char *text, GError **error)
{
  if (!st_figure_set_text(node, field, text, error))
    return FALSE;
  return !key_is_taken(node->parent, node) ||
         ST_GRID_FAIL(error, _("Another row has “%s” already."), text);
}

gboolean
st_entry_grid_set(StNode *parent, const StElement *entry, StCellPlace place, const char *text,
                  GError **error)
{
  return set_figure(entry_at(parent, entry, place.row), field_shown(parent, entry, place.column),
                    text, error) &&
         join_bands(parent, entry, error);
}

static void
give_free_id(StNode *node, const char *stem, const StNode *original)
{
  StId *id = st_node_slot(node, node->element->fields);

  for (guint i = 1; i == 1 || key_is_taken(node->parent, node) || key_is_taken(original, node);
       i++) {
    g_autofree char *start =
        g_utf8_substring(stem, 0, MIN(g_utf8_strlen(stem, -1), ST_LONGEST_ID / 5));
    g_autofree char *text = i > 1 ? g_strdup_printf("%s-%u", start, i) : g_strdup(start);

    *id = g_intern_string(text);
  }
}

/* The first entry of a list, which has none to copy. */
static StNode *
first_entry_new(const StElement *entry)
{
  StNode *node = st_node_new(entry);

  for (const StField *field = entry->fields; field->name; field++)
    for (const char *const *text = ST_WORDS("1", "0cm", "pinned");
         field->use != ST_OPTIONAL && *text &&
         !st_value_parse(field->type, st_node_slot(node, field), *text);)
      text++;
  return node;
}

static void
extend_bands(StBand *last, StBand *added)
{
  if (isnan(last->to.amount))
    last->to = (StLength){fmax(last->from.amount * 2, 10), last->from.unit};
  else
    added->to.amount = fmin(last->to.amount * 2, st_metres_type.max);
}

gboolean
st_entry_grid_add(StNode *parent, const StElement *entry, const StNode *original,
                  StCellPlace *place, GError **error)
{
  guint n = st_node_count(parent, entry);
  StNode *last = entry_at(parent, entry, n - 1);
  StNode *model = is_band(entry) ? last : entry_at(parent, entry, place->row);
  StNode *node = model ? st_node_copy_values(model) : first_entry_new(entry);
  const StField *name = st_element_field(entry, "name");

  st_node_insert(parent, last ? last : parent->last, node);
  *place = (StCellPlace){n, 0};
  if (name) {
    g_autofree char *text = g_strdup_printf(_("%s (copy)"), st_rules_entry_name(node));

    st_value_parse(name->type, st_node_slot(node, name), text);
  }
  if (st_node_id(node))
    give_free_id(node, st_node_id(node), original);
  if (is_band(entry) && last)
    extend_bands((StBand *)last, (StBand *)node);
  if (ST_IS(node, st_sniper_result_element)) {
    StSniperResult *result = (StSniperResult *)node;

    for (result->roll = 1; key_is_taken(parent, node);)
      result->roll++;
    if (result->roll > st_face_type.max)
      return ST_GRID_FAIL(error, "%s", _("Every roll has its row already."));
  }
  return join_bands(parent, entry, error);
}

gboolean
st_entry_grid_remove(StNode *parent, const StElement *entry, StCellPlace place, GError **error)
{
  StNode *node = entry_at(parent, entry, place.row);

  if (!node)
    return ST_GRID_FAIL(error, "%s", _("There is no row to remove."));
  if (is_band(entry) && !st_node_next_alike(node) && node->previous &&
      isnan(((StBand *)node)->to.amount))
    ((StBand *)node->previous)->to = ((StBand *)node)->to;
  st_node_free(node);
  return join_bands(parent, entry, error);
}

static gboolean
is_called(const StElement *entry, const StField *field, const char *heading)
{
  return st_text_is_among(heading, ST_WORDS(field->name, st_figure_words(entry, field).label));
}

/* A heading means the same under any rules. */
static const StField *
field_called(const StElement *entry, const char *heading)
{
  const StField *field;

  if (entry == &st_unit_type_element && is_called(entry, &st_revised_melee_power, heading))
    return &st_revised_melee_power;
  for (guint j = 0; (field = field_at(entry, j)) && !is_called(entry, field, heading);)
    j++;
  return field;
}

gboolean
st_entry_grid_is_labelled(const StElement *entry, const StCsv *csv)
{
  const StField *first = NULL;

  /* One heading is not enough: the terrain called “Road” looks like “Road”. */
  for (guint j = 0; csv->n_rows > 1 && j < csv->rows[0].n_cells; j++) {
    const StField *field = field_called(entry, csv->rows[0].cells[j]);

    if (field && first && field != first)
      return TRUE;
    first = first ? first : field;
  }
  return FALSE;
}

/* Empty if the table has no such column. */
static const char *
cell_under(const StCsv *csv, const StCsvRow *row, const StElement *entry, const StField *field)
{
  for (guint j = 0; field && j < csv->rows[0].n_cells; j++)
    if (field_called(entry, csv->rows[0].cells[j]) == field)
      return st_csv_row_get(row, j);
  return "";
}

/* The entry that a row names by its key, or else by its name; a new one if there is none. */
static StNode *
entry_for(StNode *parent, const StElement *entry, const char *key, const char *name)
{
  ST_EACH(StNode, node, entry->identity == ST_KEYED ? parent : NULL, *entry) {
    g_autofree char *own_key = st_figure_dup_as_typed(node, entry->fields);

    if (*key ? g_str_equal(own_key, key)
             : st_texts_match(st_rules_entry_name(node), name) || st_texts_match(own_key, name))
      return node;
  }

  StNode *node = first_entry_new(entry),
         *last = entry_at(parent, entry, st_node_count(parent, entry) - 1);

  st_node_insert(parent, last ? last : parent->last, node);
  if (st_element_field(entry, "name")) {
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_auto(GStrv) words = g_str_tokenize_and_fold(ascii, "C", NULL);
    g_autofree char *stem = g_strjoinv("-", words);

    st_value_parse(&st_text_type, st_node_slot(node, st_element_field(entry, "name")),
                   *name ? name : key);
    give_free_id(node, *stem ? stem : entry->name, NULL);
  }
  return node;
}

static gboolean
import_row(StNode *parent, const StElement *entry, const StCsv *csv, const StCsvRow *row,
           GError **error)
{
  const char *key = cell_under(csv, row, entry, entry->fields);
  const char *name = cell_under(csv, row, entry, st_element_field(entry, "name"));

  if (!*key && !*name)
    return ST_GRID_FAIL(error, _("Line %u does not say which entry it is. Fill in its “%s”."),
                        row->line, st_figure_words(entry, field_at(entry, 0)).label);

  StNode *node = entry_for(parent, entry, key, name);

  for (guint j = 0; j < csv->rows[0].n_cells; j++) {
    const StField *field = field_called(entry, csv->rows[0].cells[j]);
    const char *text = st_csv_row_get(row, j);
    gboolean names_it = field == entry->fields || field == field_at(entry, 0);

    if (names_it && !*key && st_texts_match(text, st_rules_entry_name(node)))
      continue;
    if (field && (*text || !names_it) && !set_figure(node, field, text, error))
      return st_rules_grid_locate_error(error, row, j);
  }
  return TRUE;
}

gboolean
st_entry_grid_import(StNode *parent, const StElement *entry, const StCsv *csv, GError **error)
{
  for (guint j = 0; j < csv->rows[0].n_cells; j++) {
    if (*csv->rows[0].cells[j] && !field_called(entry, csv->rows[0].cells[j])) {
      g_set_error_literal(error, ST_FIGURE_ERROR, 0,
                          _("This table has no such heading. Rename that column or leave it out."));
      return st_rules_grid_locate_error(error, &csv->rows[0], j);
    }
  }
  if (csv->n_rows > MOST_IMPORTED_ROWS + 1)
    return ST_GRID_FAIL(error, _("It passes the limit of %d rows."), MOST_IMPORTED_ROWS);
  while (entry->identity == ST_MANY && st_node_child(parent, entry))
    st_node_free(st_node_child(parent, entry));
  for (guint i = 1; i < csv->n_rows; i++)
    if (!import_row(parent, entry, csv, &csv->rows[i], error))
      return FALSE;
  return join_bands(parent, entry, error);
}
