#include "edit/changes.h"
#include "support/fixture.h"

static gpointer
pick(GRand *rand, StScenario *scenario, const StElement *element)
{
  StNode *chosen = NULL;
  int n = 0;

  ST_EACH_BELOW(node, scenario)
    if ((element ? node->element == element
                 : !ST_IS(node, st_map_element) && !st_node_is_remark(node)) &&
        g_rand_int_range(rand, 0, ++n) == 0)
      chosen = node;
  return chosen;
}

static void
add_unit(StHistory *history, gpointer parent, StPoint at)
{
  StUnit *unit = st_node_new(&st_unit_element);

  unit->type = ID("rifle");
  unit->piece.at = at;
  st_edit_add(history, parent, unit);
}

static void
add_woods(StHistory *history, StScenario *scenario, StPoint at)
{
  StShape *area = st_node_new(&st_area_element);

  area->terrain = ID("woods");
  area->points = st_path_new((StPoint[]){at, {0, 0}, {50, 0}}, 3);
  st_edit_add(history, st_scenario_map(scenario), area);
}

static void
edit_at_random(GRand *rand, StHistory *history, StScenario *scenario)
{
  StSide *side = pick(rand, scenario, &st_side_element);
  StUnit *unit = pick(rand, scenario, &st_unit_element);
  StPiece *hip = pick(rand, scenario, &st_hip_element);
  StNode *any = pick(rand, scenario, NULL);
  double x = g_rand_double_range(rand, -300, 1800);
  StPoint at = {x, g_rand_double_range(rand, -300, 1800)};
  int choice = g_rand_int_range(rand, 0, 10), quality = g_rand_int_range(rand, 3, 7);

  if (choice == 0)
    add_woods(history, scenario, at);
  else if (!side)
    st_edit_add(history, scenario, st_node_new(&st_side_element));
  else if (choice == 1 || !unit)
    add_unit(history, side, at);
  else if (choice == 2 && hip)
    add_unit(history, hip, ST_NOWHERE);
  else if (choice == 3)
    st_edit_delete(history, any);
  else if (choice == 4)
    st_edit_set(history, unit, st_element_field(&st_unit_element, "quality"), &quality);
  else if (choice == 5)
    st_edit_set_briefing(history, side, quality > 4 ? "" : "Hold <the> line & wait.");
  else if (choice == 6)
    st_edit_transfer_unit(history, unit, NULL, quality > 4 ? at : ST_NOWHERE);
  else if (choice == 7 && hip && hip->node.parent == st_node_enclosing(unit, &st_side_element))
    st_edit_transfer_unit(history, unit, hip, ST_NOWHERE);
  else
    st_edit_move(history, any, (StPoint){at.x - 750, at.y - 750});
}

static void
assert_saves_as(const StDocument *document, const char *expected)
{
  g_autofree char *xml = fixture_dup_xml(document->file);

  g_assert_cmpstr(xml, ==, expected);
}

static void
test_random_edits_undo_and_redo(void)
{
  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(StDocument) document = fixture_example("mill.scenario.xml");
    g_autoptr(StHistory) history = st_history_new(NULL, NULL);
    g_autofree char *original = fixture_dup_xml(document->file);

    for (int i = 0; i < 400; i++) {
      st_history_begin(history, "Edit", g_rand_boolean(rand) ? history : NULL);
      edit_at_random(rand, history, document->scenario);
      st_history_end(history);
      while (g_rand_int_range(rand, 0, 6) == 0 && st_history_undo_label(history))
        st_history_undo(history);
    }
    while (st_history_redo_label(history))
      st_history_redo(history);

    g_autofree char *edited = fixture_dup_xml(document->file);
    /* No edit may leave an error behind. */
    g_autoptr(StDocument) reopened = fixture_parse(edited);

    g_assert_cmpstr(edited, !=, original);
    assert_saves_as(reopened, edited);
    while (st_history_undo_label(history))
      st_history_undo(history);
    assert_saves_as(document, original);
    g_assert_false(st_history_is_modified(history));
    while (st_history_redo_label(history))
      st_history_redo(history);
    assert_saves_as(document, edited);
  }
}

static void
nudge(StHistory *history, gpointer node, double by, gconstpointer merge)
{
  st_history_begin(history, "Move", merge);
  st_edit_move(history, node, (StPoint){by, 0});
  st_history_end(history);
}

static void
test_a_drag_is_one_step(void)
{
  g_autoptr(StDocument) document = fixture_example("mill.scenario.xml");
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  StObjective *mill = st_node_child(document->scenario, &st_objective_element);

  nudge(history, mill, 0, NULL);
  g_assert_null(st_history_undo_label(history));
  for (int i = 0; i < 5; i++)
    nudge(history, mill, 10, mill);
  st_history_stop_merging(history);
  nudge(history, mill, 9000, mill);
  g_assert_cmpfloat(mill->at.x, ==, 1500);
  st_history_undo(history);
  g_assert_cmpfloat(mill->at.x, ==, 910);
  st_history_undo(history);
  g_assert_cmpfloat(mill->at.x, ==, 860);
}

static void
test_modified_follows_the_saved_state(void)
{
  g_autoptr(StDocument) document = fixture_example("mill.scenario.xml");
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  StObjective *mill = st_node_child(document->scenario, &st_objective_element);

  nudge(history, mill, 1, mill);
  st_history_mark_clean(history);
  nudge(history, mill, 1, mill);
  g_assert_true(st_history_is_modified(history));
  st_history_undo(history);
  g_assert_false(st_history_is_modified(history));
  st_history_undo(history);
  g_assert_true(st_history_is_modified(history));
  /* As many steps as when it was saved, but other ones. */
  nudge(history, mill, 7, NULL);
  g_assert_true(st_history_is_modified(history));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/random-edits", test_random_edits_undo_and_redo);
  g_test_add_func("/history/drag", test_a_drag_is_one_step);
  g_test_add_func("/history/modified", test_modified_follows_the_saved_state);
  return g_test_run();
}
