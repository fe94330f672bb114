#include "import/forces/plan.h"

#include "base/arrays.h"
#include "base/text.h"
#include "checks/check.h"
#include "import/forces/builder.h"
#include "import/forces/changes.h"
#include "import/forces/words.h"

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
check_columns(const StSpreadsheet *sheet, gboolean may_update, StProblems *problems)
{
  guint line = sheet->header ? sheet->header->line : 0;

  if (sheet->sources[ST_FORCES_NAME] < 0 && !(may_update && sheet->sources[ST_FORCES_ID] >= 0))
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

static void
widen_table(StScenario *scenario)
{
  StMap *map = st_scenario_map(scenario);
  double most = st_element_field(&st_map_element, "width")->type->max;

  ST_EACH_BELOW(node, scenario) {
    StPoint at = st_node_is_piece(node) ? ((const StPiece *)node)->at : ST_NOWHERE;
    StPath path = ST_IS(node, st_zone_element)   ? ((const StShape *)node)->points
                  : ST_IS(node, st_unit_element) ? ((const StUnit *)node)->enters
                                                 : (StPath){0};

    /* These often lie along the edge. */
    for (guint i = 0; i < path.n; i++) {
      map->width = CLAMP(path.points[i].x, map->width, most);
      map->height = CLAMP(path.points[i].y, map->height, most);
    }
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

      if (!st_node_is_piece(child) || ST_IS(child, st_unit_element) || st_point_is_set(piece->at) ||
          piece->deploys || (side->unplaced && !st_forces_plan_adds(plan, piece)))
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

/* An update may also spoil what no row names, such as a passenger whose carrier becomes a gun. */
static void
add_errors_of_sense(StForcesPlan *plan, const StScenario *into, const StRuleset *rules,
                    const char *file)
{
  g_autoptr(StProblems) found = st_problems_new();
  g_autoptr(StProblems) old = st_problems_new();
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(StNode) before = into ? (StNode *)copy_sides(into) : NULL;

  if (before)
    st_check_scenario((StScenario *)before, rules, FALSE, old);
  for (ST_POINTERS(const StProblem, problem, old))
    g_hash_table_add(known, problem->message);
  st_check_scenario(plan->scenario, rules, FALSE, found);
  for (ST_POINTERS(const StProblem, problem, found))
    if (st_forces_plan_adds(plan, problem->culprit) ||
        (!g_hash_table_contains(known, problem->message) &&
         (problem->line > 0 || g_hash_table_size(plan->changed) > 0)))
      st_problems_add(plan->problems, problem->severity, file, problem->line, "%s",
                      problem->message);
}

static void
find_changed(StForcesPlan *plan, const StScenario *into)
{
  g_autoptr(GHashTable) originals = st_forces_dup_by_id(into);

  for (ST_POINTERS(StPiece, piece, plan->counters))
    if (!st_forces_plan_adds(plan, piece) &&
        st_forces_counter_differs(piece, g_hash_table_lookup(originals, piece->id)))
      g_hash_table_add(plan->changed, piece);
}

static void
mention_other_lists(const StSpreadsheet *sheet, StProblems *problems)
{
  g_autofree char *others = sheet->is_chosen ? NULL : st_spreadsheet_dup_table_names(sheet, TRUE);
  const StTable *table = sheet->workbook->pdata[sheet->table];

  if (others)
    st_problems_add(problems, ST_WARNING, sheet->file, 0,
                    _("Only the sheet “%s” is read. Choose these to import them too: %s."),
                    table->name, others);
}

/* Whether it holds whole numbers that do more than count the rows, from 1 or onwards. */
static gboolean
may_hold_quantities(const StSpreadsheet *sheet, guint source)
{
  guint64 last = 0, number;

  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++) {
    if (!g_ascii_string_to_unsigned(st_csv_row_get(&sheet->csv->rows[i], source), 10, 0, 99,
                                    &number, NULL))
      continue;
    if (number > 1 && number != last + 1)
      return TRUE;
    last = number;
  }
  return FALSE;
}

/* "No." may as well number the units or their men, so it is not read unasked. */
static void
mention_doubtful_columns(const StSpreadsheet *sheet, StProblems *problems)
{
  for (guint source = 0; sheet->header && source < sheet->width; source++) {
    if (st_spreadsheet_reads(sheet, source))
      continue;

    g_autofree char *name = st_spreadsheet_dup_source_name(sheet, source);
    g_autofree char *word = st_word_dup_folded(name);

    if (st_word_find("fake fakes dummy dummies decoy attrappe leurre", word) >= 0)
      st_problems_add(
          problems, ST_WARNING, sheet->file, sheet->header->line,
          _("The column “%s” is not read, so it makes no fakes. Give a fake the type “fake”."),
          name);
    else if (sheet->sources[ST_FORCES_QUANTITY] < 0 &&
             (g_str_equal(name, "#") ||
              st_word_find("no nr n num number units squads teams zahl stuck nombre nb", word) >=
                  0) &&
             may_hold_quantities(sheet, source))
      st_problems_add(problems, ST_WARNING, sheet->file, sheet->header->line,
                      _("The column “%s” is not read. If it says how many such units there are, "
                        "read it as the column “quantity”."),
                      name);
  }
}

StForcesPlan *
st_forces_plan_new(const StSpreadsheet *sheet, const StScenario *into, const StRuleset *rules)
{
  StForcesPlan *plan = g_new0(StForcesPlan, 1);

  plan->scenario = into ? copy_sides(into) : new_blank(sheet->file);
  plan->counters = g_ptr_array_new();
  plan->types = g_ptr_array_new_with_free_func(free_match);
  plan->sides = g_ptr_array_new_with_free_func(free_match);
  plan->headings = g_ptr_array_new_with_free_func(free_match);
  plan->problems = st_problems_new();
  plan->added = g_hash_table_new(NULL, NULL);
  plan->met = g_hash_table_new(NULL, NULL);
  plan->changed = g_hash_table_new(NULL, NULL);
  plan->needs_columns = !check_columns(sheet, into && !sheet->only_adds, plan->problems);
  if (plan->needs_columns)
    return plan;
  mention_other_lists(sheet, plan->problems);
  mention_doubtful_columns(sheet, plan->problems);
  st_forces_build(plan, sheet, into, rules);
  if (!into)
    widen_table(plan->scenario);
  line_up_unplaced(plan, sheet->file);
  find_changed(plan, into);
  if (st_problems_count(plan->problems, ST_ERROR) > 0)
    return plan;
  if (g_hash_table_size(plan->added) + plan->counters->len + plan->n_sightings == 0 &&
      !(into && st_spreadsheet_is_export(sheet) && plan->sides->len > 0))
    st_problems_add(plan->problems, ST_ERROR, sheet->file, sheet->header ? sheet->header->line : 0,
                    _("There are no units under the header."));
  add_errors_of_sense(plan, into, rules, sheet->file);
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
  g_ptr_array_unref(plan->headings);
  g_ptr_array_unref(plan->problems);
  g_hash_table_unref(plan->added);
  g_hash_table_unref(plan->met);
  g_hash_table_unref(plan->changed);
  g_free(plan);
}

gboolean
st_forces_plan_adds(const StForcesPlan *plan, gconstpointer node)
{
  return g_hash_table_contains(plan->added, node);
}

gboolean
st_forces_plan_changes(const StForcesPlan *plan, gconstpointer node)
{
  return g_hash_table_contains(plan->changed, node);
}

const StForcesMatch *
st_forces_plan_find_unknown_type(const StForcesPlan *plan)
{
  for (guint i = 0; i < plan->types->len; i++)
    if (!((const StForcesMatch *)plan->types->pdata[i])->id)
      return plan->types->pdata[i];
  return NULL;
}

static void
add_count(GString *list, const char *format, guint n)
{
  g_autofree char *item = n > 0 ? g_strdup_printf(format, n) : NULL;

  if (item)
    st_list_add(list, item);
}

char *
st_forces_plan_dup_summary(const StForcesPlan *plan)
{
  GString *summary = g_string_new(NULL);

  ST_EACH(const StSide, side, plan->scenario, st_side_element) {
    g_autoptr(GString) counts = g_string_new(NULL);
    guint units = 0, fakes = 0, changed = 0, same = 0;

    ST_EACH_BELOW(node, side) {
      if (st_forces_plan_adds(plan, node)) {
        units += ST_IS(node, st_unit_element);
        fakes += ST_IS(node, st_fake_element);
      } else if (st_forces_plan_changes(plan, node)) {
        changed++;
      } else {
        same += g_hash_table_contains(plan->met, node);
      }
    }
    add_count(counts, ngettext("%u unit", "%u units", units), units);
    add_count(counts, ngettext("%u fake", "%u fakes", fakes), fakes);
    add_count(counts, ngettext("%u updated", "%u updated", changed), changed);
    add_count(counts, ngettext("%u unchanged", "%u unchanged", same), same);
    if (counts->len > 0)
      g_string_append_printf(summary, "%s%s: %s", summary->len > 0 ? "\n" : "", st_node_name(side),
                             counts->str);
  }
  if (plan->n_sightings > 0)
    g_string_append_printf(g_string_append(summary, summary->len > 0 ? "\n" : ""),
                           ngettext("%u row of the enemy left out", "%u rows of the enemy left out",
                                    plan->n_sightings),
                           plan->n_sightings);
  return g_string_free(summary, FALSE);
}

void
st_forces_plan_apply(const StForcesPlan *plan, StHistory *history, StScenario *into)
{
  st_forces_apply_changes(plan->scenario, history, into);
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
