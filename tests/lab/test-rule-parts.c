#include "base/arrays.h"
#include "lab/part-words.h"
#include "lab/procedure-charts.h"
#include "support/fixture.h"
#include "support/workbench.h"

static void
type(StPartEdit *edit, gpointer node, const char *attribute, const char *text)
{
  g_autoptr(GError) error = NULL;

  st_field_set_text(edit, node, st_element_field(((StNode *)node)->element, attribute), text,
                    &error);
  g_assert_no_error(error);
}

static void
assert_file_has(const StRuleEditor *editor, const char *text)
{
  g_autofree char *xml = fixture_dup_xml(st_rule_editor_get_document(editor)->file);

  if (!strstr(xml, text))
    g_error("No %s in %s", text, xml);
}

static StRuleEditor *
editor_of(const char *extends, const char *body)
{
  g_autofree char *xml =
      g_strdup_printf("<rules version='2' extends='%s'>%s</rules>", extends, body);

  return st_rule_editor_new(fixture_parse(xml));
}

static void
test_a_check_is_built(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  StProcedure *check = st_part_add(&edit, &st_check_rule_element);
  StStatement *roll = st_line_add(&edit, check, &st_roll_statement);
  StStatement *modifier = st_line_add(&edit, roll, &st_modifier_element);

  st_line_add(&edit, check, &st_inflict_statement);
  type(&edit, check, "name", "Keep your head down!");
  type(&edit, roll, "name", "Cover");
  type(&edit, modifier, "times", "2");
  g_assert_null(modifier->by);
  type(&edit, modifier, "by", "-unit.cover");
  workbench_commit(editor, &edit);
  /* The fact "cover" keeps its name, and the effect follows the roll's. */
  assert_file_has(editor, "<inflict status=\"pinned\" on=\"unit\" when=\"cover2 ");
  /* 2D6 is over 7 in 15 ways, and over 9 in 6. */
  workbench_assert_odds(editor, "keep-your-head-down", "", "unit.status", "pinned", "5/12");
  workbench_assert_odds(editor, "keep-your-head-down", "unit.cover=2", "unit.status", "pinned",
                        "1/6");
}

static void
add_every_line(StPartEdit *edit, StNode *parent)
{
  for (const StElement *const *kind = parent->element->children; kind && *kind; kind++) {
    if (*kind == &st_table_row_element || !st_line_fits(parent, *kind))
      continue;
    g_assert_nonnull(st_part_kind_name(*kind));
    add_every_line(edit, &st_line_add(edit, parent, *kind)->node);
  }
}

static void
assert_has_form(const StRuleset *rules, const StNode *node)
{
  guint n = 0, chosen = G_MAXUINT;
  StFormField shown;

  for (; st_form_field(node->element, n, &shown); n++) {
    g_autoptr(GArray) choices = st_field_dup_choices(rules, node, shown.field, &chosen);

    if (st_field_is_chosen(shown.field))
      g_assert_cmpstr(g_array_index(choices, StOffer, chosen).label, !=, "");
  }
  for (const StField *field = node->element->fields; field->name; field++)
    n -= !g_strv_contains(ST_WORDS("removed", "without", "columns"), field->name);
  g_assert_cmpuint(n, ==, 0);
}

static void
test_all_that_is_added_is_sound(void)
{
  for (const StElement *const *kind = st_part_kinds; *kind; kind++) {
    g_autoptr(StRuleEditor) editor = workbench_new();
    g_auto(StPartEdit) edit = st_part_edit_begin(editor);
    StNode *part = st_part_add(&edit, *kind);

    add_every_line(&edit, part);
    if (st_node_is_procedure(part))
      st_line_add_table(&edit, part);
    workbench_commit(editor, &edit);
    for (const StNode *line = part; line; line = st_node_following(line, part))
      if (!ST_IS(line, st_table_row_element))
        assert_has_form(workbench_rules(editor), line);
  }
}

static void
test_names_are_followed(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();

  workbench_add_idea(editor, "flank-armour");
  workbench_add_idea(editor, "ammunition");

  g_auto(StPartEdit) edit = st_part_edit_begin(editor);

  type(&edit, st_node_find(edit.whole, &st_track_rule_element, ID("ammunition")), "name",
       "Rounds 2");
  type(&edit, st_node_find(edit.whole, &st_trait_element, ID("armour")), "name", "Plate");
  st_part_remove(&edit, st_node_find(edit.whole, &st_trait_element, ID("penetration")));
  workbench_commit(editor, &edit);
  assert_file_has(editor, "when=\"unit.rounds2 = 0\"");
  assert_file_has(editor, "<change track=\"unit.rounds2\"");
  assert_file_has(editor, "<unit-type id=\"tank\" traits=\"plate=9\"/>");
}

static void
test_a_file_keeps_its_ids_and_comments(void)
{
  g_autoptr(StRuleEditor) editor = editor_of(
      "suppression",
      "<check id='nerve' name='Nerve' on='moved'><!--first--><roll id='a' dice='D6'><!--inner-->"
      "<modifier by='1'/></roll><!--second--><stop/><!--third--><reveal who='unit'/></check>");
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  StNode *check = st_node_find(edit.whole, &st_check_rule_element, ID("nerve"));

  type(&edit, check, "name", "Courage");
  type(&edit, st_part_line(check, 2), "by", "2");
  workbench_commit(editor, &edit);
  st_line_remove(&edit, st_part_line(check, 3));
  workbench_commit(editor, &edit);
  st_line_add(&edit, check, &st_require_statement);
  workbench_commit(editor, &edit);

  g_autofree char *xml = fixture_dup_xml(st_rule_editor_get_document(editor)->file);

  if (!g_regex_match_simple(
          "id=\"nerve\" "
          "name=\"Courage\".*<require.*first.*<roll.*inner.*by=\"2\".*second.*third.*<reveal",
          xml, G_REGEX_DOTALL, 0))
    g_error("%s", xml);
}

static void
test_a_standard_rule_is_changed(void)
{
  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++) {
    g_autoptr(StRuleEditor) editor = workbench_new();
    g_auto(StPartEdit) edit = st_part_edit_begin(editor);
    StProcedure *own = st_part_add_role(&edit, role);

    g_assert_true(st_call_can_unfold(edit.rules, st_part_line(own, 1)));
    st_call_unfold(&edit, st_part_line(own, 1));
    workbench_commit(editor, &edit);
    g_assert_false(st_routine_is_standard(st_ruleset_routine(workbench_rules(editor), role)));
    workbench_assert_odds(editor, "fire", "", "target.status", "pinned", "1/4");
    workbench_assert_odds(editor, "melee", "", "target.status", "eliminated", "3/4");
    st_part_remove(&edit, own);
    workbench_commit(editor, &edit);
    g_assert_null(st_document_root(st_rule_editor_get_document(editor))->first);
  }
}

static void
test_what_is_inherited_can_be_emptied(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  StNode *mines = st_node_find(edit.whole, &st_check_rule_element, ID("mines"));

  type(&edit, mines, "marker", "");
  while (st_node_child(mines, &st_roll_statement) || mines->first != mines->last)
    st_line_remove(&edit, mines->last);
  workbench_commit(editor, &edit);

  const StProcedure *check = st_rules_procedure(workbench_rules(editor)->tree, ID("mines"));

  g_assert_null(check->marker);
  g_assert_true(ST_IS(check->node.last, st_stop_statement) &&
                check->node.first == check->node.last);
}

static void
test_fire_gets_a_column_shift(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  StStatement *call = st_part_line(st_part_add_role(&edit, ST_ROUTINE_FIRE), 1);
  StStatement *modifier = st_call_add_shift(&edit, call);

  type(&edit, modifier, "when", "unit.moved");
  type(&edit, modifier->node.parent, "name", "Shift");
  type(&edit, modifier->node.parent, "name", "Haste");
  workbench_commit(editor, &edit);
  /* The columns for 2 and 1 do over 4 points on rolls up to 5 and 3. */
  workbench_assert_odds(editor, "fire", "", "target.status", "fresh", "13/18");
  workbench_assert_odds(editor, "fire", "unit.moved", "target.status", "fresh", "11/12");
}

static void
test_the_mechanism_can_be_chosen_back(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();

  workbench_add_idea(editor, "saving-throws");
  st_rule_editor_set_figure(editor, &st_mechanisms_element,
                            st_element_field(&st_mechanisms_element, "fire"), "effect-table", NULL);
  workbench_assert_odds(editor, "fire", "", "target.status", "pinned", "1/4");
}

static void
test_a_mistake_names_its_field(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();
  g_auto(StPartEdit) edit = st_part_edit_begin(editor);
  g_autoptr(StProblems) problems = st_problems_new();
  StStatement *roll =
      st_line_add(&edit, st_part_add(&edit, &st_action_rule_element), &st_roll_statement);
  const StField *blamed;

  type(&edit, roll, "dice", "firepowr D6");

  g_autoptr(StRuleset) rules = st_part_edit_dup_rules(&edit, problems);
  g_autofree char *message = st_problem_dup_for_form(problems->pdata[0], &blamed);

  g_assert_cmpstr(message, ==, "Dice: Nothing is called “firepowr”. Did you mean “firepower”?");
  g_assert_cmpstr(blamed->name, ==, "dice");
  g_assert_cmpuint(st_line_index(((StProblem *)problems->pdata[0])->culprit), ==, 1);
  g_assert_false(st_field_set_text(&edit, roll, blamed, " ", NULL));
}

static void
test_charts(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();
  g_autoptr(GHashTable) given = g_hash_table_new(NULL, NULL);
  StChartQuestion question = {workbench_add_idea(editor, "long-range"), ID("target.status"),
                              ID("range"), given};
  g_autoptr(StProcedureCharts) near = st_procedure_charts_new(
      workbench_rules(editor), st_rule_editor_get_base(editor), &question, NULL);

  /* At 0, 5 … 40 cm. The standard fire pins or worse in 10 ways of 36 at any range. */
  g_assert_cmpuint(near->trend->categories->len, ==, 9);
  g_assert_cmpstr(near->trend->categories->pdata[5], ==, "25 cm");
  g_assert_cmpfloat_with_epsilon(st_chart_series(near->trend, 0)->values[5], 3 / 36.0, 1e-9);
  g_assert_cmpfloat_with_epsilon(st_chart_series(near->trend, 1)->values[5], 10 / 36.0, 1e-9);
  g_assert_true(st_chart_series(near->trend, 1)->secondary);

  /* By every fact that it reads, each column of outcomes is whole or refused. */
  g_hash_table_insert(given, (gpointer)ID("target.cover"), (gpointer) "1");
  for (ST_ITEMS(const StChartFact, fact, near->facts)) {
    question.by = fact->id;

    g_autoptr(StProcedureCharts) charts =
        st_procedure_charts_new(workbench_rules(editor), NULL, &question, NULL);
    double all = 0;

    g_assert_cmpstr(g_array_index(charts->facts, StChartFact, charts->by).id, ==, fact->id);
    for (guint i = 0; i < charts->spread->series->len; i++)
      for (guint j = 0; j < charts->spread->categories->len; j++)
        all += fmax(st_chart_series(charts->spread, i)->values[j], 0);
    for (guint i = 0; i < fact->values->len; i++)
      all -= !isnan(st_chart_series(charts->trend, 0)->values[i]);
    g_assert_cmpfloat_with_epsilon(all, 0, 1e-9);
    if (fact->id == ID("range"))
      g_assert_cmpfloat_with_epsilon(st_chart_series(charts->trend, 0)->values[1], 10 / 36.0, 1e-9);
  }
}

/* Nothing that is typed, and no order of lines, stops the form from wording and charting it. */
static void
test_any_typing(void)
{
  const char *const *words =
      ST_WORDS("range", "hits", "(", ")", "not", "and", "or", "in", ",", "-", "+", "/", "2", "D6",
               "D(", "if(", "min(", "20cm", ">", "=", "target.terrain", "rules.",
               "rules.melee.reach", "fire.hits", "hits.count", "pinned", "é", "%s", "highest", "");
  g_autoptr(GRand) random = g_rand_new_with_seed(17);
  g_autoptr(StRuleEditor) editor = workbench_new();
  StChartQuestion question = {.procedure = workbench_add_idea(editor, "saving-throws")};

  for (int i = 0; i < 250; i++) {
    g_auto(StPartEdit) edit = st_part_edit_begin(editor);
    g_autoptr(StProblems) problems = st_problems_new();
    g_autoptr(GString) text = g_string_new(NULL);
    StNode *fire = st_node_find(edit.whole, &st_procedure_element, question.procedure);
    StNode *line = st_part_line(fire, (guint)g_rand_int_range(random, 1, 7));

    for (int n = g_rand_int_range(random, 1, 7); n > 0; n--)
      g_string_append_printf(
          text, "%s ", words[g_rand_int_range(random, 0, (int)g_strv_length((char **)words))]);
    for (const StField *field = line->element->fields; field->name; field++)
      if (g_rand_int_range(random, 0, 3) == 0)
        st_field_set_text(&edit, line, field, text->str, NULL);
    st_line_move(line, g_rand_boolean(random));

    g_autoptr(StRuleset) rules = st_part_edit_dup_rules(&edit, problems);
    g_auto(StWording) wording = {.rules = rules};
    g_autoptr(StProcedureCharts) charts = st_procedure_charts_new(rules, NULL, &question, NULL);

    ST_EACH_BELOW(each, fire) {
      const char *sentence = st_word_line(&wording, (StStatement *)each);

      g_assert_true(!sentence || g_utf8_validate(sentence, -1, NULL));
    }
    g_assert_cmpint(charts == NULL, ==, st_problems_first_error(problems) != NULL);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rule-parts/a-check-is-built", test_a_check_is_built);
  g_test_add_func("/rule-parts/all-that-is-added-is-sound", test_all_that_is_added_is_sound);
  g_test_add_func("/rule-parts/names-are-followed", test_names_are_followed);
  g_test_add_func("/rule-parts/a-file-keeps-its-ids-and-comments",
                  test_a_file_keeps_its_ids_and_comments);
  g_test_add_func("/rule-parts/a-standard-rule-is-changed", test_a_standard_rule_is_changed);
  g_test_add_func("/rule-parts/the-mechanism-can-be-chosen-back",
                  test_the_mechanism_can_be_chosen_back);
  g_test_add_func("/rule-parts/a-mistake-names-its-field", test_a_mistake_names_its_field);
  g_test_add_func("/rule-parts/what-is-inherited-can-be-emptied",
                  test_what_is_inherited_can_be_emptied);
  g_test_add_func("/rule-parts/fire-gets-a-column-shift", test_fire_gets_a_column_shift);
  g_test_add_func("/rule-parts/charts", test_charts);
  g_test_add_func("/rule-parts/any-typing", test_any_typing);
  return g_test_run();
}
