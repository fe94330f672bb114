/* The first row has each column's firepower, and the first column the rolls. */
#include "edit/rules-grid-private.h"

#include "base/text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  LEAST_ROLL = 2,
  MOST_ROLL = 12,
  N_ROWS = MOST_ROLL - LEAST_ROLL + 2,
  MOST_NUMBER = 999,
  MOST_COLUMNS = 99
};

static StEffectRow *
row_at(const StEffectTable *table, guint index)
{
  ST_EACH(StEffectRow, row, table, st_effect_row_element)
    if (row->roll == (int)index - 1 + LEAST_ROLL)
      return row;
  return NULL;
}

static StInts *
need_line(StEffectTable *table, guint index)
{
  StEffectRow *row = index > 0 ? row_at(table, index) : NULL;

  if (index == 0)
    return &table->columns;
  if (!row) {
    row = st_node_add(table, &st_effect_row_element);
    row->roll = (int)index - 1 + LEAST_ROLL;
  }
  while (row->cells.n < table->columns.n)
    st_ints_append(&row->cells, ST_CELL_NOTHING);
  row->cells.n = table->columns.n;
  return &row->cells;
}

static char *
dup_cell(const StEffectTable *table, guint index, guint column)
{
  const StEffectRow *row = row_at(table, index);
  StInts line = row ? row->cells : index == 0 && table ? table->columns : (StInts){0};

  if (column >= line.n)
    return g_strdup("");
  if (line.items[column] < 0)
    return g_strdup(line.items[column] == ST_CELL_ELIMINATED ? "E" : "–");
  return g_strdup_printf("%d", line.items[column]);
}

StCells *
st_effect_grid_read(const StEffectTable *table, const StEffectTable *original)
{
  StCells *cells = st_cells_new(N_ROWS, 1 + (table ? table->columns.n : 0));

  cells->heads_itself = cells->is_effect_table = TRUE;
  for (guint j = 0; j < cells->n_columns; j++)
    cells->columns[j] =
        (StGridColumn){j > 0 ? g_strdup_printf("%u", j) : g_strdup(_("Column")),
                       _("Suppression points, E for eliminated, or – for nothing"), &st_text_type};
  for (guint i = 0; i < N_ROWS; i++) {
    *st_cells_at(cells, i, 0) = (StCell){i > 0 ? g_strdup_printf(_("Roll %u"), i - 1 + LEAST_ROLL)
                                               : g_strdup(_("Firepower")),
                                         NULL, TRUE};
    for (guint j = 1; j < cells->n_columns; j++)
      st_cell_fill(st_cells_at(cells, i, j), dup_cell(table, i, j - 1),
                   original ? dup_cell(original, i, j - 1) : NULL);
  }
  return cells;
}

static gboolean
means_nothing(const char *text)
{
  return st_text_is_among(text, ST_WORDS("", "-", "–", "—", "−", ".", "0", "NE"));
}

/* The numbers in a label such as "Roll 7", "32+" or "4–5". FALSE if it has none. */
static gboolean
scan_span(const char *text, int *first, int *last)
{
  char *end;

  text = strpbrk(text, "0123456789");
  if (!text)
    return FALSE;

  guint64 number = g_ascii_strtoull(text, &end, 10);

  *first = *last = (int)MIN(number, MOST_NUMBER + 1);
  text = strpbrk(end, "0123456789");
  if (text) {
    number = g_ascii_strtoull(text, NULL, 10);
    *last = (int)MIN(number, MOST_NUMBER + 1);
  }
  return !text || !strchr(".,", *end);
}

static gboolean
parse_cell(const char *typed, gboolean is_firepower, int *value, GError **error)
{
  g_autofree char *text = g_strstrip(st_text_dup_clean(typed));
  gint64 points;
  int last;

  *value = ST_CELL_NOTHING;
  if (means_nothing(text))
    return TRUE;
  if (is_firepower)
    return (*text != '-' && scan_span(text, value, &last) && *value >= 1 &&
            *value <= MOST_NUMBER) ||
           ST_GRID_FAIL(
               error, _("Type a firepower from 1 to %d, or – for a column that only shifts reach."),
               MOST_NUMBER);
  *value = ST_CELL_ELIMINATED;
  if (st_text_is_among(text, ST_WORDS("E", "K", "KIA", "X", "Elim", "Eliminated", _("Eliminated"))))
    return TRUE;
  if (g_regex_match_simple("^[0-9]+[.,]00?$", text, 0, 0))
    text[strcspn(text, ".,")] = '\0';
  if (!g_ascii_string_to_signed(text, 10, 1, MOST_NUMBER, &points, NULL))
    return ST_GRID_FAIL(error,
                        _("Type suppression points up to %d, E for eliminated, or – for nothing."),
                        MOST_NUMBER);
  *value = (int)points;
  return TRUE;
}

gboolean
st_effect_grid_set(StEffectTable *table, StCellPlace place, const char *text, GError **error)
{
  if (place.column == 0)
    return ST_GRID_FAIL(error, "%s", _("The rolls cannot be changed."));
  return parse_cell(text, place.row == 0, &need_line(table, place.row)->items[place.column - 1],
                    error);
}

void
st_effect_grid_add(StEffectTable *table, StCellPlace *place)
{
  guint n = table->columns.n, at = MIN(MAX(place->column, 1), n);

  /* The firepower comes last, since the rows are fitted to it. */
  for (guint i = N_ROWS; i-- > 0;) {
    StInts *line = need_line(table, i);

    st_ints_append(line, ST_CELL_NOTHING);
    if (at > 0)
      memmove(line->items + at, line->items + at - 1, (n + 1 - at) * sizeof(int));
  }

  int *firepower = table->columns.items + at;

  if (at == n)
    *firepower = CLAMP(*firepower * 2, 1, MOST_NUMBER);
  else if (*firepower > 0)
    *firepower = (*firepower + firepower[1] + 1) / 2;
  place->column = at + 1;
}

gboolean
st_effect_grid_remove(StEffectTable *table, StCellPlace place, GError **error)
{
  if (place.column == 0 || table->columns.n < 2)
    return ST_GRID_FAIL(error, "%s", _("That column cannot be removed."));
  for (guint i = N_ROWS; i-- > 0;) {
    StInts *line = need_line(table, i);

    memmove(line->items + place.column - 1, line->items + place.column,
            (line->n - place.column) * sizeof(int));
    line->n--;
  }
  return TRUE;
}

/* A pasted table, read so that the rolls run down it. */
typedef struct {
  const StCsv *csv;
  gboolean turned;
  guint n_rows, n_columns;
} Source;

static Source
source_of(const StCsv *csv, gboolean turned)
{
  guint width = 0;

  for (guint i = 0; i < csv->n_rows; i++)
    width = MAX(width, csv->rows[i].n_cells);
  return (Source){csv, turned, turned ? width : csv->n_rows, turned ? csv->n_rows : width};
}

static const char *
text_at(const Source *source, guint row, guint column)
{
  return st_csv_row_get(&source->csv->rows[source->turned ? column : row],
                        source->turned ? row : column);
}

/* Whether its first column names each roll once. */
static gboolean
has_rolls(const Source *source)
{
  guint seen = 0;

  for (guint i = 1; i < source->n_rows; i++) {
    int first, last;

    if (!scan_span(text_at(source, i, 0), &first, &last) || first < LEAST_ROLL || last > MOST_ROLL)
      return FALSE;
    for (int roll = first; roll <= last; roll++) {
      if (seen & 1U << roll)
        return FALSE;
      seen |= 1U << roll;
    }
  }
  return seen == (2U << MOST_ROLL) - (1U << LEAST_ROLL) && source->n_columns > 1;
}

gboolean
st_effect_grid_is_labelled(const StCsv *csv)
{
  Source upright = source_of(csv, FALSE), turned = source_of(csv, TRUE);

  return has_rolls(&upright) || has_rolls(&turned);
}

static int
harm_of(const StEffectRow *row)
{
  int harm = 0;

  for (guint i = 0; i < row->cells.n; i++)
    harm +=
        row->cells.items[i] == ST_CELL_ELIMINATED ? MOST_NUMBER + 1 : MAX(row->cells.items[i], 0);
  return harm;
}

gboolean
st_effect_grid_import(StEffectTable *table, const StCsv *csv, GError **error)
{
  Source source = source_of(csv, FALSE);

  if (!has_rolls(&source))
    source = source_of(csv, TRUE);
  if (source.n_columns - 1 > MOST_COLUMNS)
    return ST_GRID_FAIL(error, _("It passes the limit of %d columns."), MOST_COLUMNS);
  table->columns.n = 0;
  while (table->columns.n < source.n_columns - 1)
    st_ints_append(&table->columns, ST_CELL_NOTHING);
  for (guint i = 0; i < source.n_rows; i++) {
    int first = LEAST_ROLL - 1, last = first;

    if (i > 0)
      scan_span(text_at(&source, i, 0), &first, &last);
    for (int roll = first; roll <= last; roll++)
      for (guint j = 1; j < source.n_columns; j++)
        if (!st_effect_grid_set(table, (StCellPlace){(guint)(roll - LEAST_ROLL + 1), j},
                                text_at(&source, i, j), error))
          return st_rules_grid_locate_error(error, &csv->rows[source.turned ? j : i],
                                            source.turned ? i : j);
  }
  return harm_of(row_at(table, N_ROWS - 1)) <= harm_of(row_at(table, 1)) ||
         ST_GRID_FAIL(error, "%s",
                      _("High rolls do most harm in it, but in the effect table low ones must."));
}
