#include "import/forces/plan.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/text.h"
#include "checks/check.h"
#include "edit/changes.h"
#include "import/forces/builder.h"

#include <glib/gi18n.h>
#include <string.h>

#define TABLE_STEP 100.0

static void
free_match(gpointer data)
{
  g_free(((StForcesMatch *)data)->text);
  g_free(data);
}

static StScenario *
new_blank(const char *path)
{
  g_autofree char *name = g_filename_display_basename(path);

  if (g_str_has_suffix(name, ".gz"))
    *strrchr(name, '.') = '\0';
  if (strchr(name, '.'))
    *strrchr(name, '.') = '\0';

  g_autofree char *title = st_text_dup_clean(name);

  return st_scenario_new(*title ? title : NULL, ST_USUAL_TABLE_METRES, ST_USUAL_TABLE_METRES,
                         ST_USUAL_METRES_PER_CM);
}

/* Without terrain and objectives, checking it is quick however large the map. */
static StScenario *
copy_sides(const StScenario *scenario)
{
  StScenario *copy = st_node_copy_values(scenario);

  st_node_append(copy, st_node_copy_values(st_scenario_map(scenario)));
  ST_EACH(const StSide, side, scenario, st_side_element)
    st_node_append(copy, st_node_copy_bare(side));
  return copy;
}

static gboolean
check_columns(const StSpreadsheet *sheet, StProblems *problems)
{
  guint line = sheet->header ? sheet->header->line : 0;

  if (sheet->sources[ST_FORCES_NAME] < 0)
    st_problems_add(problems, ST_ERROR, sheet->file, line,
                    _("No column is headed “name”. Say which column has the units’ names."));
  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++) {
    g_autofree char *heading =
        sheet->rivals[column] < 0
            ? NULL
            : st_spreadsheet_dup_source_name(sheet, (guint)sheet->rivals[column]);

    if (heading)
      st_problems_add(
          problems, ST_ERROR, sheet->file, line,
          _("Columns %d and %d are both headed “%s”. Say which to read, or rename one."),
          sheet->sources[column] + 1, sheet->rivals[column] + 1, heading);
  }
  return problems->len == 0;
}

/* Only the places can be ambiguous, so only they are evidence of the decimal mark. */
static void
learn_decimal_mark(const StSpreadsheet *sheet)
{
  sheet->csv->decimal_points = sheet->csv->decimal_commas = FALSE;
  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++)
    for (guint column = ST_FORCES_X; column <= ST_FORCES_Y; column++)
      if (sheet->sources[column] >= 0)
        st_csv_note_number(sheet->csv,
                           st_csv_row_get(&sheet->csv->rows[i], (guint)sheet->sources[column]));
}

static void
widen_table(StScenario *scenario)
{
  StMap *map = st_scenario_map(scenario);
  double most = st_element_field(&st_map_element, "width")->type->max;

  ST_EACH_BELOW(node, scenario) {
    StPoint at = st_node_is_piece(node) ? ((const StPiece *)node)->at : ST_NOWHERE;

    if (at.x > map->width)
      map->width = MIN((floor(at.x / TABLE_STEP) + 1) * TABLE_STEP, most);
    if (at.y > map->height)
      map->height = MIN((floor(at.y / TABLE_STEP) + 1) * TABLE_STEP, most);
  }
}

/* A counter cannot be off the table, so one with no place waits in a row along the top or the
 * bottom edge. */
static void
line_up_unplaced(StForcesPlan *plan, const char *file)
{
  const StMap *map = st_scenario_map(plan->scenario);
  double gap = MIN(5 * map->metres_per_cm, MIN(map->width, map->height) / 4);
  guint abreast = (guint)(map->width / gap) - 1, index = 0;

  ST_EACH(StSide, side, plan->scenario, st_side_element) {
    guint count = 0, rank = index / 2;

    ST_EACH_CHILD(child, side) {
      StPiece *piece = (StPiece *)child;

      if (!st_node_is_piece(child) || ST_IS(child, st_unit_element) || st_point_is_set(piece->at))
        continue;

      guint row = rank + count / abreast;
      double depth = gap * (1 + row);

      piece->at = st_point_round(st_point_clamp(
          (StPoint){gap * (1 + count % abreast), index % 2 ? map->height - depth : depth},
          st_map_bounds(map)));
      if (count++ == 0)
        st_problems_add(plan->problems, ST_WARNING, file, child->line,
                        _("The HIP counters and fakes of “%s” that have no x and y are lined up "
                          "at the table’s edge. Move them to their places."),
                        st_node_name(side));
    }
    index++;
  }
}

static void
add_errors_of_sense(StForcesPlan *plan, const StRuleset *rules, const char *file)
{
  g_autoptr(StProblems) found = st_problems_new();

  st_check_scenario(plan->scenario, rules, FALSE, found);
  for (ST_POINTERS(const StProblem, problem, found))
    if (st_forces_plan_adds(plan, problem->culprit))
      st_problems_add(plan->problems, problem->severity, file, problem->line, "%s",
                      problem->message);
}

StForcesPlan *
st_forces_plan_new(const StSpreadsheet *sheet, const StScenario *into, const StRuleset *rules)
{
  StForcesPlan *plan = g_new0(StForcesPlan, 1);

  plan->scenario = into ? copy_sides(into) : new_blank(sheet->file);
  plan->counters = g_ptr_array_new();
  plan->types = g_ptr_array_new_with_free_func(free_match);
  plan->sides = g_ptr_array_new_with_free_func(free_match);
  plan->problems = st_problems_new();
  plan->added = g_hash_table_new(NULL, NULL);
  plan->needs_columns = !check_columns(sheet, plan->problems);
  if (plan->needs_columns)
    return plan;
  learn_decimal_mark(sheet);
  st_forces_build(plan, sheet, into, rules);
  if (!into)
    widen_table(plan->scenario);
  line_up_unplaced(plan, sheet->file);
  if (st_problems_count(plan->problems, ST_ERROR) > 0)
    return plan;
  if (g_hash_table_size(plan->added) == 0)
    st_problems_add(plan->problems, ST_ERROR, sheet->file, sheet->header ? sheet->header->line : 0,
                    _("There are no units under the header."));
  add_errors_of_sense(plan, rules, sheet->file);
  st_problems_sort(plan->problems);
  return plan;
}

void
st_forces_plan_free(StForcesPlan *plan)
{
  st_node_free(plan->scenario);
  g_ptr_array_unref(plan->counters);
  g_ptr_array_unref(plan->types);
  g_ptr_array_unref(plan->sides);
  g_ptr_array_unref(plan->problems);
  g_hash_table_unref(plan->added);
  g_free(plan);
}

gboolean
st_forces_plan_adds(const StForcesPlan *plan, gconstpointer node)
{
  return g_hash_table_contains(plan->added, node);
}

const StForcesMatch *
st_forces_plan_find_unknown_type(const StForcesPlan *plan)
{
  for (guint i = 0; i < plan->types->len; i++)
    if (!((const StForcesMatch *)plan->types->pdata[i])->id)
      return plan->types->pdata[i];
  return NULL;
}

char *
st_forces_plan_dup_summary(const StForcesPlan *plan)
{
  GString *summary = g_string_new(NULL);

  ST_EACH(const StSide, side, plan->scenario, st_side_element) {
    guint units = 0, fakes = 0;

    ST_EACH_BELOW(node, side) {
      units += ST_IS(node, st_unit_element) && st_forces_plan_adds(plan, node);
      fakes += ST_IS(node, st_fake_element) && st_forces_plan_adds(plan, node);
    }
    if (units + fakes == 0)
      continue;

    g_autoptr(GString) counts = g_string_new(NULL);

    g_string_printf(counts, ngettext("%u unit", "%u units", units), units);
    if (fakes > 0)
      g_string_append_printf(g_string_append(counts, ", "), ngettext("%u fake", "%u fakes", fakes),
                             fakes);
    g_string_append_printf(summary, "%s%s: %s", summary->len > 0 ? "\n" : "", st_node_name(side),
                           counts->str);
  }
  return g_string_free(summary, FALSE);
}

static void
add_children(const StForcesPlan *plan, StHistory *history, gconstpointer planned, gpointer target)
{
  ST_EACH_CHILD(child, planned)
    if (st_forces_plan_adds(plan, child))
      st_edit_add(history, target, st_node_copy_bare(child));
}

void
st_forces_plan_apply(const StForcesPlan *plan, StHistory *history, StScenario *into)
{
  ST_EACH(const StSide, side, plan->scenario, st_side_element) {
    StSide *own = st_forces_plan_adds(plan, side) ? NULL : st_scenario_side(into, side->id);

    if (!own)
      continue;
    add_children(plan, history, side, own);
    ST_EACH(const StPiece, hip, side, st_hip_element)
      if (!st_forces_plan_adds(plan, hip))
        add_children(plan, history, hip, st_node_find(own, &st_hip_element, hip->id));
  }
  add_children(plan, history, plan->scenario, into);
}

StScenario *
st_forces_plan_dup_scenario(const StForcesPlan *plan)
{
  const StMap *map = st_scenario_map(plan->scenario);
  StScenario *scenario =
      st_scenario_new(plan->scenario->title, map->width, map->height, map->metres_per_cm);

  ST_EACH(const StSide, side, plan->scenario, st_side_element)
    st_node_append(scenario, st_node_copy_bare(side));
  return scenario;
}
