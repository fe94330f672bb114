#include "base/arrays.h"
#include "edit/rules-grid.h"
#include "lab/own-tables.h"
#include "support/fixture.h"
#include "support/workbench.h"

static StCsv *
csv_of(const char *text)
{
  g_autoptr(StProblems) problems = st_problems_new();

  return st_csv_read(text, strlen(text), 0, NULL, problems);
}

static StCsv *
csv_in(const char *name)
{
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "tests/lab/tables", name, NULL), &text, NULL, NULL));
  return csv_of(text);
}

/* `answers` has each code that is asked about, in order, and the name of its meaning. */
static StRuleEditor *
load(const char *name, StRoutineRole role, const char *const *answers)
{
  StRuleEditor *editor = workbench_new();
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  g_autoptr(StCsv) csv = csv_in(name);
  StRuleTable *table = st_table_import(&edit, csv, "Mine", NULL);
  g_autoptr(GArray) codes = st_table_dup_open_codes(table);

  for (ST_ITEMS(const StOpenCode, open, codes)) {
    g_assert_cmpstr(open->code, ==, *answers++);
    ST_EACH(const StStatement, meaning, st_usual_meanings(), st_result_element)
      if (g_str_equal(meaning->name, *answers))
        st_table_explain(table, open->code, meaning);
    answers++;
  }
  g_assert_null(*answers);
  st_table_use(&edit, table, role);
  workbench_commit(editor, &edit);

  g_autoptr(GArray) left = st_table_dup_open_codes(table);

  g_assert_cmpuint(left->len, ==, 0);
  return editor;
}

static void
test_roll_high(void)
{
  g_autoptr(StRuleEditor) editor = load(
      "roll-high.csv", ST_ROUTINE_FIRE,
      ST_WORDS("#", "The target gains that much suppression", "E", "The target is eliminated"));

  /* 2D6 shows 9 to 11 in 9 ways, 6 to 8 in 16, and 12 in one. */
  workbench_assert_odds(editor, "fire", "firepower=2", "target.status", "pinned", "1/4");
  workbench_assert_odds(editor, "fire", "firepower=8", "target.status", "routed", "4/9");
  workbench_assert_odds(editor, "fire", "firepower=8", "target.status", "eliminated", "5/18");
  workbench_assert_odds(editor, "fire", "firepower=8 cover=1", "target.status", "eliminated",
                        "1/36");
}

static void
test_odds_one_die(void)
{
  g_autoptr(StRuleEditor) editor =
      load("odds-one-die.csv", ST_ROUTINE_MELEE,
           ST_WORDS("AE", "The attacker is eliminated", "AR", "The attacker is routed", "DR",
                    "The target is routed", "EX", "Both are eliminated", "DE",
                    "The target is eliminated"));

  /* Melee powers of 4 and 4 read 1:1, 4 and 1 read 3:1, and 2 and 4 read 1:2. */
  workbench_assert_odds(editor, "melee", "", "target.status", "eliminated", "1/3");
  workbench_assert_odds(editor, "melee", "target.type=sniper", "target.status", "eliminated",
                        "2/3");
  workbench_assert_odds(editor, "melee", "unit.type=mortar", "unit.status", "routed", "1/2");
}

static void
test_letter_codes(void)
{
  g_autoptr(StRuleEditor) editor =
      load("letter-codes.csv", ST_ROUTINE_FIRE,
           ST_WORDS("#KIA", "The target is eliminated", "K/#", "The target loses that many figures",
                    "#MC", "The target takes a morale check, with that added", "NMC",
                    "The target takes a morale check", "PTC", "The target is pinned"));

  /* 3 ways to 1MC, failed in 21 of 36; 4 to NMC, failed in 15; and 5 to PTC. That is 303 of 1296.
   */
  workbench_assert_odds(editor, "fire", "firepower=1 target.figures=10", "target.status", "pinned",
                        "101/432");
  /* K/2 is on the roll of 4. */
  workbench_assert_odds(editor, "fire", "firepower=4 target.figures=10", "target.figures", "8",
                        "1/12");
}

static void
test_no_effect_table(void)
{
  static const StRulesGrid effects = {&st_effect_table_element, .entry = &st_effect_row_element};
  g_autoptr(StRuleEditor) editor = workbench_new();

  for (const char *const *name = ST_WORDS("roll-high.csv", "odds-one-die.csv", "letter-codes.csv");
       *name; name++) {
    g_auto(StPartEdit) edit = st_part_edit_begin(editor);
    g_autoptr(StCsv) csv = csv_in(*name);

    g_assert_false(st_rules_grid_import(&effects, edit.whole, csv, NULL, NULL));
  }
}

static void
assert_table(const StRuleTable *table, const char *wanted)
{
  g_autoptr(GString) text = g_string_new(table->columns);

  ST_EACH(const StTableRow, row, table, st_table_row_element)
    g_string_append_printf(text, "; %s: %s", row->heading, row->cells);
  g_assert_cmpstr(text->str, ==, wanted);
}

static void
test_as_people_write_them(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  g_autoptr(StCsv) csv = csv_of("Small arms\nRange;≤ 1;2 – 5;≥6\n10 cm;;1 MC;2,00\n12,5 cm;—;;K\n");
  g_autoptr(StCsv) ragged = csv_of("Die,1,2\n1,a,b\n2,a,b,c\n");
  g_autoptr(GError) error = NULL;
  const StRuleTable *table = st_table_import(&edit, csv, "Fire", NULL);

  assert_table(table, "1- 2-5 6+; 10cm: - 1MC 2; 12.5cm: - - K");
  g_assert_cmpstr(table->id, ==, "fire2");

  const StProcedure *fire = st_table_use(&edit, table, ST_ROUTINE_FIRE);
  const StStatement *lookup = st_node_child(fire, &st_lookup_statement);

  g_assert_cmpstr(((StStatement *)st_node_child(fire, &st_roll_statement))->dice, ==, "D6");
  g_assert_cmpstr(lookup->row, ==, "range");
  g_assert_null(st_table_import(&edit, ragged, "Ragged", &error));
  g_assert_cmpstr(error->message, ==, "Line 3, column 4, “c”: It has no heading.");
}

static void
test_grid(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  g_autoptr(StCsv) csv = csv_of("Die,1,2\n1-3,a,b\n"), block = csv_of("x,y\n");
  const StRuleTable *table = st_table_import(&edit, csv, "Mine", NULL);
  StRulesGrid grid = {NULL, &st_table_row_element, table->id};
  StCellPlace in_row = {1, 1}, in_head = {0, 2};

  g_assert_false(st_rules_grid_remove(&grid, edit.whole, in_row, NULL));
  g_assert_true(st_rules_grid_add(&grid, edit.whole, NULL, &in_row, NULL));
  g_assert_true(st_rules_grid_add(&grid, edit.whole, NULL, &in_head, NULL));
  assert_table(table, "1 2 3; 1-3: a b b; 4: a b b");
  g_assert_true(st_rules_grid_import(&grid, edit.whole, block, &in_row, NULL));
  g_assert_true(st_rules_grid_set(&grid, edit.whole, (StCellPlace){1, 3}, "", NULL));
  g_assert_true(st_rules_grid_remove(&grid, edit.whole, (StCellPlace){0, 1}, NULL));
  assert_table(table, "2 3; 1-3: b -; 4: y b");

  g_autoptr(StCells) cells = st_rules_grid_read(&grid, edit.whole, NULL);
  g_autofree char *copied = st_cells_dup_tabbed(cells);
  g_autoptr(StCsv) again = csv_of(copied);

  g_assert_true(st_rules_grid_import(&grid, edit.whole, again, &(StCellPlace){0, 0}, NULL));
  assert_table(table, "2 3; 1-3: b -; 4: y b");
}

/* Whatever is read can be used, and saved as a file that opens. */
static void
test_any_cells(void)
{
  const char *const *cells = ST_WORDS("", "1", "2-5", "3:1", "-", "1:0", "K/1", "#", "<&>", "≥",
                                      "20 cm", "9e99", "é ü", "\"a\nb\"", "woods");
  g_autoptr(GRand) random = g_rand_new_with_seed(17);
  g_autoptr(StRuleEditor) editor = workbench_new();

  for (int i = 0; i < 60; i++) {
    g_auto(StPartEdit) edit = st_part_edit_begin(editor);
    g_autoptr(GString) text = g_string_new("Die");
    g_autoptr(StProblems) problems = st_problems_new();

    for (int j = 1; j < 12; j++)
      g_string_append_printf(
          text, "%c%s", j % 3 ? ',' : '\n',
          cells[g_rand_int_range(random, 0, (int)g_strv_length((char **)cells))]);

    g_autoptr(StCsv) csv = csv_of(text->str);
    const StRuleTable *table = st_table_import(&edit, csv, text->str, NULL);

    if (!table)
      continue;
    g_array_unref(st_table_dup_open_codes(table));
    st_table_use(&edit, table, (StRoutineRole)(i % 2));
    st_ruleset_unref(st_part_edit_dup_rules(&edit, problems));
    g_free(fixture_dup_xml(edit.whole));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own-tables/roll-high", test_roll_high);
  g_test_add_func("/own-tables/odds-one-die", test_odds_one_die);
  g_test_add_func("/own-tables/letter-codes", test_letter_codes);
  g_test_add_func("/own-tables/no-effect-table", test_no_effect_table);
  g_test_add_func("/own-tables/as-people-write-them", test_as_people_write_them);
  g_test_add_func("/own-tables/grid", test_grid);
  g_test_add_func("/own-tables/any-cells", test_any_cells);
  return g_test_run();
}
