/* OpenDocument, as LibreOffice saves it. */
#include "base/arrays.h"
#include "import/tables/readers.h"
#include "import/tables/xml-walk.h"
#include "model/value.h"

#include <glib/gi18n.h>

typedef struct {
  guint column, repeats, rows_spanned;
  gboolean is_number;
  char *text;
} Cell;

typedef struct {
  StXmlWalk walk;
  GHashTable *hiding; /* the styles that hide a sheet */
  GString *style, *text;
  GArray *row; /* of Cell, without the empty ones */
  Cell cell;
  guint line, row_repeats;
  gboolean in_spreadsheet, has_formula;
} Ods;

static void
clear_cell(gpointer data)
{
  g_free(((Cell *)data)->text);
}

static void
open_cell(Ods *self)
{
  StXmlWalk *walk = &self->walk;
  const char *type = st_xml_walk_get(walk, "value-type");

  self->cell.repeats = st_xml_walk_get_count(walk, "number-columns-repeated");
  self->cell.rows_spanned = st_xml_walk_get_count(walk, "number-rows-spanned");
  self->cell.is_number = g_strv_contains(ST_WORDS("float", "currency"), type);
  self->has_formula = !*type && *st_xml_walk_get(walk, "formula");
  g_string_truncate(self->text, 0);
  g_clear_pointer(&self->cell.text, g_free);
  /* These two are shown in the user's language and format, so the value is read in their place. */
  if (self->cell.is_number)
    self->cell.text = g_strdup(st_xml_walk_get(walk, "value"));
  else if (g_str_equal(type, "boolean"))
    self->cell.text = g_ascii_strup(st_xml_walk_get(walk, "boolean-value"), -1);
}

static void
pass_columns(Ods *self, guint n)
{
  self->cell.column = MIN(self->cell.column + n, ST_MAX_CSV_COLUMNS);
}

static void
close_cell(Ods *self)
{
  if (!self->cell.text && (self->text->len > 0 || self->has_formula))
    self->cell.text = g_strdup(self->text->len > 0 ? self->text->str : ST_UNCALCULATED_CELL);
  if (self->cell.text && *self->cell.text && self->row->len <= ST_MAX_CSV_COLUMNS) {
    g_array_append_val(self->row, self->cell);
    self->cell.text = NULL;
  }
  pass_columns(self, self->cell.repeats);
}

static void
close_row(Ods *self)
{
  StCollector *collector = self->walk.collector;
  guint end = MIN(self->line + self->row_repeats, G_MAXINT);

  for (guint line = self->line; self->row->len > 0 && line < end && !collector->failed; line++) {
    for (ST_ITEMS(const Cell, cell, self->row)) {
      for (guint i = 0; i < MIN(cell->repeats, ST_MAX_CSV_COLUMNS + 1); i++)
        (cell->is_number ? st_collector_put_number
                         : st_collector_put)(collector, line, cell->column + i, cell->text);
      st_collector_merge_down(collector, line, cell->column, line + cell->rows_spanned - 1);
    }
  }
  g_array_set_size(self->row, 0);
  self->line = end;
}

static void
open_in_spreadsheet(Ods *self, const char *name)
{
  StXmlWalk *walk = &self->walk;

  if (g_str_equal(name, "table-cell")) {
    open_cell(self);
  } else if (g_str_equal(name, "p")) {
    walk->text = g_string_append(self->text, self->text->len > 0 ? "\n" : "");
  } else if (g_strv_contains(ST_WORDS("s", "tab", "line-break"), name)) {
    g_string_append_c(self->text, *name == 'l' ? '\n' : ' ');
  } else if (g_str_equal(name, "covered-table-cell")) {
    pass_columns(self, st_xml_walk_get_count(walk, "number-columns-repeated"));
    st_xml_walk_skip(walk);
  } else if (g_str_equal(name, "table-row")) {
    self->row_repeats = st_xml_walk_get_count(walk, "number-rows-repeated");
    self->cell.column = 0;
  } else if (g_str_equal(name, "table")) {
    self->line = 1;
    st_collector_start_table(
        walk->collector, st_xml_walk_get(walk, "name"),
        g_hash_table_contains(self->hiding, st_xml_walk_get(walk, "style-name")));
  } else if (g_strv_contains(
                 ST_WORDS("annotation", "frame", "custom-shape", "shapes", "tracked-changes"),
                 name)) {
    st_xml_walk_skip(walk);
  }
}

static void
open_element(StXmlWalk *walk, const char *name)
{
  Ods *self = (Ods *)walk;

  if (self->in_spreadsheet)
    open_in_spreadsheet(self, name);
  else if (g_str_equal(name, "spreadsheet"))
    self->in_spreadsheet = TRUE;
  else if (g_str_equal(name, "style"))
    g_string_assign(self->style, st_xml_walk_get(walk, "name"));
  else if (g_str_equal(name, "table-properties") &&
           g_str_equal(st_xml_walk_get(walk, "display"), "false"))
    g_hash_table_add(self->hiding, g_strndup(self->style->str, 100));
}

static void
close_element(StXmlWalk *walk, const char *name)
{
  Ods *self = (Ods *)walk;

  if (g_str_equal(name, "p"))
    walk->text = NULL;
  else if (self->in_spreadsheet && g_str_equal(name, "table-cell"))
    close_cell(self);
  else if (self->in_spreadsheet && g_str_equal(name, "table-row"))
    close_row(self);
}

void
st_ods_read(StCollector *collector, GBytes *xml)
{
  g_autoptr(GHashTable) hiding = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) style = g_string_new(NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(Cell));
  Ods self = {{.collector = collector, .open = open_element, .close = close_element},
              hiding,
              style,
              text,
              row,
              .line = 1};

  g_array_set_clear_func(row, clear_cell);
  if (st_xml_walk(&self.walk, xml) && !self.in_spreadsheet)
    st_collector_fail(collector, 0,
                      _("This is a text document or a presentation. Copy its table, and paste that "
                        "into Sandtable or a spreadsheet."));
  clear_cell(&self.cell);
}
