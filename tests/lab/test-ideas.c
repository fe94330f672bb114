/* Every chance here is worked out by hand, as its comment says. */
#include "base/arrays.h"
#include "lab/ideas.h"
#include "lab/procedure-charts.h"
#include "support/workbench.h"

static const struct {
  const char *idea, *procedure, *given, *show, *outcome, *chance;
} cases[] = {
    /* 2D6 is over 8 in 10 ways, and over 9 in 6. */
    {"morale-check", "nerve", "", "unit.status", "pinned", "5/18"},
    {"morale-check", "nerve", "unit.leader.rating=1", "unit.status", "pinned", "1/6"},
    /* Each of 4 dice gets through 1/2 × 2/3 of the time, or 1/2 × 1/3 in cover 2. Two pin. */
    {"saving-throws", "fire", "", "target.status", "pinned", "8/27"},
    {"saving-throws", "fire", "", "target.status", "eliminated", "1/81"},
    {"saving-throws", "fire", "cover=2", "target.status", "eliminated", "1/1296"},
    /* The columns for 4, 2 and 1 do over 4 points on rolls up to 6, 5 and 3. */
    {"long-range", "fire", "range=5cm", "target.status", "fresh", "7/12"},
    {"long-range", "fire", "range=20cm", "target.status", "fresh", "13/18"},
    {"long-range", "fire", "range=21cm", "target.status", "fresh", "11/12"},
    /* 4 against 2 reads 2:1, with two DE and an EX. Cover makes it 1:1, with one of each. */
    {"odds-ratio", "melee", "target.type=machine-gun", "target.status", "eliminated", "1/2"},
    {"odds-ratio", "melee", "target.type=machine-gun", "unit.status", "eliminated", "1/6"},
    {"odds-ratio", "melee", "target.type=machine-gun cover=2", "target.status", "eliminated",
     "1/3"},
    /* D6 + 4 must beat 9, with 2 more from the flank and 3 from the rear. */
    {"flank-armour", "fire", "unit.type=tank target.type=tank", "target.status", "eliminated",
     "1/6"},
    {"flank-armour", "fire", "unit.type=tank target.type=tank target.angle=90", "target.status",
     "eliminated", "1/2"},
    {"flank-armour", "fire", "unit.type=tank target.type=tank target.angle=180", "target.status",
     "eliminated", "2/3"},
    {"flank-armour", "fire", "", "target.status", "eliminated", "1/36"},
    /* Of the 30 pairs that are no tie, 9 win by 1 or 2, and 6 by more. */
    {"opposed-melee", "melee", "", "target.status", "routed", "3/10"},
    {"opposed-melee", "melee", "", "unit.status", "eliminated", "1/5"},
    /* One hit is a 4 or 5, or a 6 and a miss. Three are 6, 6 and a hit. */
    {"exploding-dice", "fire", "firepower=1", "hits", "1", "5/12"},
    {"exploding-dice", "fire", "firepower=1", "hits", "3", "1/72"},
    /* One die is over 3 half the time, and one of two dice 1 − 1/4 of the time. */
    {"best-of-two", "rally", "unit.status=pinned", "unit.status", "fresh", "1/2"},
    {"best-of-two", "rally", "unit.status=pinned unit.has-leader=true", "unit.status", "fresh",
     "3/4"},
    /* 1 − (2/3)², and 1 − (5/6)². */
    {"aimed-shot", "aimed-shot", "", "target.status", "pinned", "5/9"},
    {"aimed-shot", "aimed-shot", "cover=1 target.type=leader", "target.status", "eliminated",
     "11/36"},
    /* The rest count the faces of one die. */
    {"ammunition", "fire", "", "unit.ammunition", "2", "1/3"},
    {"jams", "fire", "unit.type=machine-gun", "unit.jammed", "true", "1/6"},
    {"jams", "fire", "", "unit.jammed", "true", "0"},
    {"jams", "clear-jam", "unit.jammed=true", "unit.jammed", "false", "2/3"},
    {"smoke-grenades", "throw-smoke", "unit.quality=5", "place.smoke", "true", "5/6"},
    {"barbed-wire", "in-the-wire", "", "unit.status", "pinned", "1/3"},
    {"barbed-wire", "in-the-wire", "unit.type=tank", "remove.wire", "true", "1/1"},
    /* All of three dice are 4 or less. */
    {"steadying", "steady", "target.status=pinned", "target.status", "fresh", "8/27"},
};

static void
test_odds(gconstpointer data)
{
  const StRules *idea = data;
  g_autoptr(StRuleEditor) editor = workbench_new();
  g_autoptr(GHashTable) given = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  StChartQuestion question = {workbench_add_idea(editor, idea->name), .given = given};
  guint n = 0;

  g_assert_cmpuint(st_rule_editor_get_problems(editor)->len, ==, 0);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    if (!g_str_has_suffix(idea->name, cases[i].idea))
      continue;
    workbench_assert_odds(editor, cases[i].procedure, cases[i].given, cases[i].show,
                          cases[i].outcome, cases[i].chance);
    n++;
  }
  g_assert_cmpuint(n, >, 0);

  /* What the lab first shows of it is no flat line. */
  st_chart_question_read(&question, st_idea_chart(idea));

  g_autoptr(StProcedureCharts) charts =
      st_procedure_charts_new(workbench_rules(editor), NULL, &question, NULL);
  const double *values = st_chart_series(charts->trend, 0)->values;
  double least = NAN, most = NAN;

  for (guint i = 0; i < charts->trend->categories->len; i++) {
    least = fmin(least, values[i]);
    most = fmax(most, values[i]);
  }
  g_assert_cmpfloat(least, <, most);
  if (question.by)
    g_assert_cmpstr(g_array_index(charts->facts, StChartFact, charts->by).id, ==, question.by);
}

static void
test_together(void)
{
  g_autoptr(StRuleEditor) editor = workbench_new();

  g_assert_cmpuint(st_ideas()->len, >=, 12);
  for (ST_POINTERS(const StRules, idea, st_ideas())) {
    gboolean had_fire =
        st_rules_procedure(workbench_rules(editor)->tree, g_intern_string("fire")) != NULL;

    if (st_rules_procedure(idea, g_intern_string("fire")))
      g_assert_cmpint(st_idea_clash(idea, workbench_rules(editor)) != NULL, ==, had_fire);
    workbench_add_idea(editor, idea->name);
  }
  for (guint i = 0; i < st_ideas()->len; i++)
    st_rule_editor_undo(editor);
  g_assert_false(st_rule_editor_is_modified(editor));
  g_assert_null(st_document_root(st_rule_editor_get_document(editor))->first);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (ST_POINTERS(const StRules, idea, st_ideas())) {
    g_autofree char *path = g_strconcat("/ideas/", idea->name, NULL);

    g_test_add_data_func(path, idea, test_odds);
  }
  g_test_add_func("/ideas/together", test_together);
  return g_test_run();
}
