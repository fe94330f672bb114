#include "import/forces/preview.h"

#include "base/decimal.h"
#include "base/text.h"

#include <glib/gi18n.h>

static void
add_text(GString *row, const char *text)
{
  g_autofree char *cell = st_text_dup_excerpt(text ? text : "");

  g_string_append_printf(row, "%s\t", cell);
}

static void
add_number(GString *row, gboolean known, double number)
{
  if (known)
    st_decimal_append(row, number);
  g_string_append_c(row, '\t');
}

static char *
dup_row(const StForcesPlan *plan, const StPiece *piece, const StRuleset *rules)
{
  const StSide *side = st_node_enclosing(piece, &st_side_element);
  const StPiece *hip = st_node_enclosing(piece, &st_hip_element);
  const StUnit *unit = ST_IS(piece, st_unit_element) ? (const StUnit *)piece : NULL;
  const StType *type = unit ? (const StType *)st_ruleset_unit_type(rules, unit->type) : NULL;
  const StGroup *platoon =
      unit && unit->formation ? st_node_find(side, &st_formation_element, unit->formation) : NULL;
  StPoint at = st_piece_place(piece);
  GString *row = g_string_new(NULL);

  add_text(row, st_node_name(side));
  add_text(row, platoon ? st_node_name(platoon) : NULL);
  add_text(row, unit ? st_node_name(unit) : NULL);
  add_text(row, type ? st_rules_entry_name(type) : unit ? "?" : _("Fake"));
  add_number(row, unit && unit->quality != ST_UNSET, unit ? unit->quality : 0);
  add_number(row, unit && unit->rating > 0, unit ? unit->rating : 0);
  add_number(row, hip != NULL, hip ? hip->number : 0);
  add_number(row, st_point_is_set(at), at.x);
  add_number(row, st_point_is_set(at), at.y);
  add_text(row, st_forces_plan_adds(plan, piece)      ? C_("a unit", "New")
                : st_forces_plan_changes(plan, piece) ? C_("a unit", "Updated")
                                                      : NULL);
  return g_string_free(row, FALSE);
}

char **
st_forces_plan_dup_preview(const StForcesPlan *plan, const StRuleset *rules)
{
  char **rows = g_new0(char *, plan->counters->len + 1);

  for (guint i = 0; i < plan->counters->len; i++)
    rows[i] = dup_row(plan, plan->counters->pdata[i], rules);
  return rows;
}

char *
st_spreadsheet_dup_sample(const StSpreadsheet *sheet, guint source)
{
  enum {
    MOST_CELLS = 3,
    MOST_ROWS = 50
  };
  g_autofree char *name = st_spreadsheet_dup_source_name(sheet, source);
  g_autoptr(GString) cells = g_string_new(NULL);
  const char *seen[MOST_CELLS + 1] = {0};
  guint n = 0, end = MIN(sheet->csv->n_rows, sheet->first_row + MOST_ROWS);

  for (guint i = sheet->first_row; i < end && n < MOST_CELLS; i++) {
    const char *cell = st_csv_row_get(&sheet->csv->rows[i], source);

    if (*cell && !g_strv_contains(seen, cell)) {
      g_autofree char *excerpt = st_text_dup_excerpt(cell);

      seen[n++] = cell;
      st_list_add(cells, excerpt);
    }
  }
  return n > 0 ? g_strdup_printf(_("%s: %s"), name, cells->str) : g_steal_pointer(&name);
}
