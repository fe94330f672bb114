#include "edit/rules-grid.h"
#include "io/document-file.h"
#include "io/rules-file.h"
#include "lab/rule-editor.h"
#include "lab/rules-document.h"
#include "model/inheritance.h"
#include "support/fixture.h"

#include <glib/gstdio.h>
#include <string.h>

static const StRulesGrid table = {&st_effect_table_element, .entry = &st_effect_row_element};
static const StRulesGrid units = {.entry = &st_unit_type_element};
static const StRulesGrid bands = {&st_spotting_element, .entry = &st_spotting_band_element};

#define HEAD "<rules version=\"1\" title=\"House Rules\" extends=\"suppression\""

static StRuleEditor *
editor_new(void)
{
  return st_rule_editor_new(st_rules_document_new("suppression"));
}

static const StRuleset *
rules_of(const StRuleEditor *editor)
{
  return st_rule_editor_get_document(editor)->rules;
}

static void
assert_file_has(const StRuleEditor *editor, const char *text)
{
  g_autofree char *xml = fixture_dup_xml(st_rule_editor_get_document(editor)->file);

  if (!strstr(xml, text))
    g_error("No %s in %s", text, xml);
}

static gboolean
set(StRuleEditor *editor, const StElement *section, const char *name, const char *text)
{
  return st_rule_editor_set_figure(editor, section, st_element_field(section, name), text, NULL);
}

/* Gives the error's message, or NULL. */
static char *
paste(StRuleEditor *editor, const StRulesGrid *grid, const char *text, const StCellPlace *place)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StCsv) csv = st_csv_read(text, strlen(text), 0, NULL, problems);
  g_autoptr(StRules) whole = st_rule_editor_dup_whole(editor);
  g_autoptr(GError) error = NULL;

  if (!st_rules_grid_import(grid, whole, csv, place, &error))
    return g_strdup(error->message);
  st_rule_editor_commit(editor, whole, "Paste");
  return NULL;
}

static void
assert_pastes(StRuleEditor *editor, const StRulesGrid *grid, const char *text,
              const StCellPlace *place)
{
  g_autofree char *refusal = paste(editor, grid, text, place);

  g_assert_cmpstr(refusal, ==, NULL);
}

static void
test_small_file_and_undo(void)
{
  g_autoptr(StRuleEditor) editor = editor_new();

  g_assert_true(set(editor, &st_scatter_die_element, "area-length", "5,5 cm"));
  g_assert_false(set(editor, &st_scatter_die_element, "turns", "many"));
  assert_file_has(editor, HEAD ">\n  <scatter-die area-length=\"5.5cm\"/>\n</rules>");
  g_assert_true(st_rule_editor_is_modified(editor));
  st_rule_editor_undo(editor);
  g_assert_false(st_rule_editor_is_modified(editor));
  g_assert_cmpfloat(rules_of(editor)->barrage->area_length.amount, ==, 12);
  st_rule_editor_redo(editor);
  st_rule_editor_set_extends(editor, "leader-roll");
  g_assert_cmpint(rules_of(editor)->mechanisms->sequence, ==, ST_SEQUENCE_LEADER_ROLL);
  g_assert_cmpfloat(rules_of(editor)->barrage->area_length.amount, ==, 5.5);
  st_rule_editor_undo(editor);
  g_assert_true(set(editor, &st_scatter_die_element, "area-length", "12 cm"));
  assert_file_has(editor, HEAD "/>");
}

static void
test_validation(void)
{
  g_autoptr(StRuleEditor) editor = editor_new();

  g_assert_cmpuint(st_rule_editor_get_problems(editor)->len, ==, 0);
  assert_pastes(editor, &table, "99", &(StCellPlace){0, 4});
  g_assert_cmpuint(st_problems_count(st_rule_editor_get_problems(editor), ST_ERROR), >, 0);
  st_rule_editor_undo(editor);
  g_assert_cmpuint(st_rule_editor_get_problems(editor)->len, ==, 0);
}

static void
test_comments_stay(void)
{
  g_autoptr(StRuleEditor) editor =
      st_rule_editor_new(fixture_parse(HEAD "><!-- Why --><melee reach=\"3cm\"/></rules>"));

  g_assert_true(set(editor, &st_mechanisms_element, "melee", "Roll low"));
  assert_file_has(editor, "<!-- Why -->\n  <melee reach=\"3cm\"/>");
  assert_file_has(editor, "<mechanisms melee=\"roll-under\"/>");
}

static void
test_every_ruleset_is_a_difference_from_every_other(void)
{
  for (const char *const *from = st_shipped_rulesets; *from; from++) {
    for (const char *const *to = st_shipped_rulesets; *to; to++) {
      g_autoptr(StRuleEditor) editor = st_rule_editor_new(st_rules_document_new(*from));
      g_autoptr(StRules) wanted = st_node_copy_bare(st_shipped_ruleset(*to)->tree);

      st_rule_editor_commit(editor, wanted, "All");

      g_autofree char *xml = fixture_dup_xml(st_rule_editor_get_document(editor)->file);
      g_autoptr(StDocument) read = fixture_parse(xml);

      ST_EACH_CHILD(part, wanted) {
        g_autoptr(StNode) got = st_node_copy_bare(st_node_counterpart(read->rules->tree, part));

        g_assert_cmpint(st_node_compare(got, part), ==, 0);
      }
    }
  }
}

static void
test_tables_come_back_unchanged(void)
{
  const StRulesGrid grids[] = {table,
                               units,
                               bands,
                               {.entry = &st_terrain_element},
                               {.entry = &st_weapon_type_element},
                               {.entry = &st_sniper_result_element},
                               {&st_command_dice_element, .entry = &st_schedule_element},
                               {&st_hex_accuracy_element, .entry = &st_nation_element},
                               {&st_scatter_die_element, .entry = &st_scatter_band_element}};

  for (guint i = 0; i < G_N_ELEMENTS(grids); i++) {
    g_autoptr(StRuleEditor) editor = editor_new();
    g_autoptr(StCells) cells = st_rules_grid_read(&grids[i], rules_of(editor)->tree, NULL);
    g_autoptr(GBytes) bytes = st_cells_dup_csv(cells);
    g_autofree char *csv = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autofree char *tabbed = st_cells_dup_tabbed(cells);

    assert_pastes(editor, &grids[i], csv, NULL);
    assert_pastes(editor, &grids[i], tabbed, NULL);
    assert_file_has(editor, HEAD "/>");
  }
}

static void
test_own_effect_table(void)
{
  static const char *const layouts[] = {"My table\nRoll;1;4+\n2;KIA;K\n3-7;2,0;5\n8–12;;1\n",
                                        "FP\t2\t3-7\t8-12\n1\tE\t2\t-\n4\tE\t5\t1\n"};

  for (guint i = 0; i < G_N_ELEMENTS(layouts); i++) {
    g_autoptr(StRuleEditor) editor = editor_new();

    assert_pastes(editor, &table, layouts[i], NULL);
    g_assert_cmpuint(st_rule_editor_get_problems(editor)->len, ==, 0);
    assert_file_has(editor, "<effect-table columns=\"1 4\">\n    <row roll=\"2\" cells=\"E E\"/>");
    assert_file_has(editor, "<row roll=\"7\" cells=\"2 5\"/>\n    <row roll=\"8\" cells=\"- 1\"/>");
  }

  g_autoptr(StRuleEditor) editor = editor_new();
  g_autofree char *bad_cell = paste(editor, &table, "Roll,1\n2-6,3\n7-12,lots\n", NULL);
  g_autofree char *too_wide = paste(editor, &table, "1\t2\t3\n", &(StCellPlace){5, 8});

  g_assert_true(g_str_has_prefix(bad_cell, "Line 3, column 2, “lots”"));
  g_assert_nonnull(strstr(too_wide, "does not fit"));
  g_assert_false(st_rule_editor_is_modified(editor));
}

static void
test_rows_and_columns(void)
{
  g_autoptr(StRuleEditor) editor = editor_new();

  assert_pastes(editor, &units,
                "Name,Firepower,Range\nRifle\u00a0squad,3.0,40 cm\nMilitia,1,20\nSniper,1,\n"
                "TOTAL:,5,60\n",
                NULL);
  g_assert_null(st_ruleset_unit_type(rules_of(editor), ID("total")));
  assert_file_has(editor, "<unit-type id=\"rifle\" firepower=\"3\"/>");
  assert_file_has(editor, "<unit-type id=\"sniper\" without=\"range\"/>");
  assert_file_has(editor,
                  "<unit-type id=\"militia\" name=\"Militia\" range=\"20cm\" firepower=\"1\"/>");

  g_autoptr(StRules) whole = st_rule_editor_dup_whole(editor);

  g_assert_false(st_rules_grid_set(&bands, whole, (StCellPlace){1, 2}, "7", NULL));
  g_assert_true(st_rules_grid_set(&bands, whole, (StCellPlace){0, 1}, "25", NULL));
  g_assert_true(st_rules_grid_remove(&units, whole, (StCellPlace){1, 0}, NULL));
  g_assert_true(st_rules_grid_add(&units, whole, NULL, &(StCellPlace){0, 0}, NULL));
  g_assert_true(st_rules_grid_add(&table, whole, NULL, &(StCellPlace){0, 9}, NULL));
  g_assert_true(st_rules_grid_remove(&table, whole, (StCellPlace){0, 1}, NULL));
  st_rule_editor_commit(editor, whole, "Edit");
  assert_file_has(editor, "<band from=\"25cm\" to=\"40cm\" roll=\"4\"/>");
  assert_file_has(editor, "<unit-type id=\"machine-gun\" removed=\"true\"/>");
  assert_file_has(editor, "id=\"rifle-2\" name=\"Rifle squad (copy)\"");
  assert_file_has(editor, "columns=\"- - 1 2 4 8 16 32 64\"");
  g_assert_null(st_ruleset_unit_type(rules_of(editor), ID("machine-gun")));
}

static void
test_saving_elsewhere(void)
{
  g_autofree char *base = g_build_filename(fixture_folder(), "base.rules.xml", NULL);
  g_autofree char *own = g_build_filename(fixture_folder(), "own.rules.xml", NULL);
  g_autofree char *moved = g_build_filename(fixture_folder(), "later", "moved.rules.xml", NULL);
  g_autofree char *folder = g_path_get_dirname(moved);
  g_autoptr(StProblems) problems = st_problems_new();

  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents(base, HEAD "><melee reach=\"3cm\"/></rules>", -1, NULL);
  g_file_set_contents(own, "<rules version=\"1\" extends=\"base.rules.xml\"/>", -1, NULL);

  g_autoptr(StRuleEditor) editor = st_rule_editor_new(st_document_open(own, problems));

  g_assert_true(set(editor, &st_victory_element, "margin", "4"));
  g_assert_false(st_rule_editor_may_save(editor, base, NULL));
  g_assert_true(st_rule_editor_may_save(editor, moved, NULL));
  st_rule_editor_note_saved(editor, moved);
  g_assert_false(st_rule_editor_is_modified(editor));
  g_assert_cmpstr(rules_of(editor)->tree->name, ==, "moved");
  st_rule_editor_undo(editor);
  g_assert_true(st_rule_editor_is_modified(editor));
  assert_file_has(editor, "extends=\"../base.rules.xml\"/>");
  g_assert_cmpfloat(rules_of(editor)->melee->reach.amount, ==, 3);
}

static int
rifle_faces(const StRuleEditor *editor)
{
  return st_ruleset_unit_type(rules_of(editor), ID("rifle"))->melee_power;
}

/* Gives the rifle squad's cell under that heading, which must read `text`. */
static StCellPlace
find_rifle_cell(const StRuleEditor *editor, const char *heading, const char *text)
{
  g_autoptr(StCells) cells = st_rules_grid_read(&units, rules_of(editor)->tree, NULL);
  StCellPlace place = {0};

  while (!g_str_equal(cells->columns[place.column].heading, heading))
    g_assert_cmpuint(++place.column, <, cells->n_columns);
  g_assert_cmpstr(st_cells_at(cells, 0, 0)->text, ==, "Rifle squad");
  g_assert_cmpstr(st_cells_at(cells, 0, place.column)->text, ==, text);
  return place;
}

static void
test_revised_melee_power(void)
{
  g_autoptr(StRuleEditor) editor = st_rule_editor_new(st_rules_document_new("morschauser"));
  StCellPlace place = find_rifle_cell(editor, "Revised melee power", "3");

  assert_pastes(editor, &units, "3", &place);
  g_assert_false(st_rule_editor_is_modified(editor));
  /* 2 or more is five faces. */
  assert_pastes(editor, &units, "2", &place);
  g_assert_cmpint(rifle_faces(editor), ==, 5);
  assert_pastes(editor, &units, "0", &place);
  g_assert_cmpint(rifle_faces(editor), ==, 0);
  assert_pastes(editor, &units, "Name,Revised melee power\nRifle squad,6", NULL);
  g_assert_cmpint(rifle_faces(editor), ==, 1);
  /* As the first release exported it. */
  assert_pastes(editor, &units, "Name,Melee power\nRifle squad,4", NULL);
  find_rifle_cell(editor, "Revised melee power", "3");
  st_rule_editor_set_extends(editor, "morschauser-original");
  find_rifle_cell(editor, "Melee power", "4");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rule-editor/small-file-and-undo", test_small_file_and_undo);
  g_test_add_func("/rule-editor/validation", test_validation);
  g_test_add_func("/rule-editor/comments-stay", test_comments_stay);
  g_test_add_func("/rule-editor/differences", test_every_ruleset_is_a_difference_from_every_other);
  g_test_add_func("/rule-editor/tables-come-back", test_tables_come_back_unchanged);
  g_test_add_func("/rule-editor/own-effect-table", test_own_effect_table);
  g_test_add_func("/rule-editor/rows-and-columns", test_rows_and_columns);
  g_test_add_func("/rule-editor/saving-elsewhere", test_saving_elsewhere);
  g_test_add_func("/rule-editor/revised-melee-power", test_revised_melee_power);
  return g_test_run();
}
