#include "edit/forces.h"
#include "edit/goals.h"
#include "edit/terms.h"
#include "edit/zones.h"
#include "io/platoons.h"
#include "io/rules-file.h"
#include "support/table.h"
#include "view/view.h"
#include "words/setup-words.h"

#include <string.h>

typedef struct {
  StDocument *document;
  StHistory *history;
  StSide *us;
  char *before;
} Desk;

static void
ignore(const StNode *node, gpointer data)
{
}

static void
set_up(Desk *desk, gconstpointer data)
{
  desk->document = fixture_example("mill.scenario.xml");
  desk->history = st_history_new(ignore, NULL);
  desk->us = st_scenario_side(desk->document->scenario, ID("us"));
  desk->before = fixture_dup_xml(desk->document->file);
  st_history_begin(desk->history, "Edit", NULL);
}

/* Whatever a test did must leave a sound scenario, and be undone and redone as one step. */
static void
tear_down(Desk *desk, gconstpointer data)
{
  st_history_end(desk->history);

  g_autofree char *after = fixture_dup_xml(desk->document->file);

  assert_one_error(after, NULL);
  st_history_undo(desk->history);

  g_autofree char *undone = fixture_dup_xml(desk->document->file);

  st_history_redo(desk->history);

  g_autofree char *redone = fixture_dup_xml(desk->document->file);

  g_assert_cmpstr(undone, ==, desk->before);
  g_assert_cmpstr(redone, ==, after);
  g_free(desk->before);
  st_history_free(desk->history);
  st_document_free(desk->document);
}

static gpointer
find(const Desk *desk, const char *id)
{
  ST_EACH_BELOW(node, desk->document->scenario)
    if (g_strcmp0(st_node_id(node), id) == 0)
      return node;
  return NULL;
}

static StGroup *
add(Desk *desk, const char *pattern)
{
  return st_edit_add_platoon(desk->history, desk->us, st_ready_platoon(ID(pattern)), NULL,
                             desk->document->rules);
}

static void
test_every_ready_platoon(Desk *desk, gconstpointer data)
{
  ST_EACH_BELOW(node, st_ready_platoons()) {
    if (!ST_IS(node, st_formation_element))
      continue;

    g_autoptr(GPtrArray) units = st_platoon_dup_units(add(desk, st_node_id(node)));

    g_assert_cmpuint(units->len, >=, 2);
    for (guint i = 0; st_shipped_rulesets[i]; i++)
      g_assert_true(
          st_ready_platoon_suits((StGroup *)node, st_shipped_ruleset(st_shipped_rulesets[i])));
  }
}

static void
test_names_run_on(Desk *desk, gconstpointer data)
{
  add(desk, "germany-rifle");

  StGroup *second = add(desk, "germany-rifle");
  g_autoptr(GPtrArray) units = st_platoon_dup_units(second);

  g_assert_cmpstr(second->name, ==, "Grenadier platoon 2");
  g_assert_cmpstr(st_node_name(units->pdata[1]), ==, "Grenadier squad 4");
  g_assert_cmpuint(st_node_count(units->pdata[1], &st_weapon_element), ==, 2);
}

static void
test_deploy_in_a_corner(Desk *desk, gconstpointer data)
{
  const StRuleset *rules = desk->document->rules;

  g_assert_cmpuint(
      st_edit_deploy_platoon(desk->history, find(desk, "us-platoon"), (StPoint){0, 0}, 60, rules),
      ==, 3);
  g_assert_cmpfloat(((StPiece *)find(desk, "us-lt"))->at.x, ==, 30);
  g_assert_cmpfloat(((StPiece *)find(desk, "us-2"))->at.x, ==, 150);
  g_assert_true(((StNode *)find(desk, "us-3"))->parent == find(desk, "us-h1"));
  g_assert_cmpuint(
      st_edit_deploy_platoon(desk->history, add(desk, "any-battery"), (StPoint){0, 0}, 60, rules),
      ==, 1);
}

static void
test_reinforcements(Desk *desk, gconstpointer data)
{
  st_edit_set_platoon_arrival(desk->history, find(desk, "us-platoon"), 3, desk->document->rules);
  st_edit_set_entry(desk->history, find(desk, "us-platoon"), (StEntryPlace){.edge = ST_EDGE_WEST});

  g_autofree char *arrival = st_piece_dup_whereabouts(find(desk, "us-3"));
  const StUnit *placed =
      st_edit_place_unit(desk->history, find(desk, "us-1"), NULL, (StPoint){-5, 20});

  g_assert_cmpstr(arrival, ==, "Arrives on turn 3, west edge");
  g_assert_null(find(desk, "us-h1"));
  g_assert_cmpint(placed->arrives, ==, ST_UNSET);
  g_assert_cmpfloat(placed->piece.at.x, ==, 0);
}

static void
test_reassign(Desk *desk, gconstpointer data)
{
  StGroup *player = st_edit_add_player(desk->history, desk->us),
          *platoon = find(desk, "us-platoon");
  StUnit *tank = find(desk, "us-tank");

  g_assert_cmpuint(st_node_count(desk->us, &st_player_element), ==, 2);
  g_assert_false(st_can_reassign(find(desk, "de-3"), platoon));
  g_assert_false(st_can_reassign(tank, find(desk, "us-f1")));
  g_assert_false(st_can_reassign(tank, find(desk, "us-h3")));
  g_assert_false(st_can_reassign(tank, player));
  st_edit_reassign(desk->history, platoon, player);
  g_assert_cmpstr(platoon->player, ==, player->id);
  st_edit_reassign(desk->history, tank, platoon);
  g_assert_cmpstr(tank->formation, ==, "us-platoon");
  st_edit_reassign(desk->history, tank, desk->us);
  g_assert_null(tank->formation);
  tank = st_edit_reassign(desk->history, tank, find(desk, "us-h1"));
  g_assert_true(tank->piece.node.parent == find(desk, "us-h1"));
}

/* The numbers of the three hips as the digits of one. */
static int
hip_numbers(const Desk *desk)
{
  int digits = 0;

  ST_EACH(const StPiece, hip, desk->us, st_hip_element)
    digits = 10 * digits + hip->number;
  return digits;
}

static void
test_hip_numbers(Desk *desk, gconstpointer data)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

  for (int i = 0; i < 100; i++) {
    int before = hip_numbers(desk);

    st_edit_shuffle_hips(desk->history, desk->us, random);
    g_assert_cmpint(hip_numbers(desk), !=, before);
    g_hash_table_add(seen, GINT_TO_POINTER(hip_numbers(desk)));
  }
  g_assert_cmpuint(g_hash_table_size(seen), ==, 6);
  st_edit_renumber_hips(desk->history, desk->us);
  g_assert_cmpint(hip_numbers(desk), ==, 312);
}

static void
test_terms_come_and_go(Desk *desk, gconstpointer data)
{
  StScenario *scenario = desk->document->scenario;
  const StElement *victory = &st_victory_conditions_element;

  st_edit_set_term(desk->history, scenario, victory, "text", &(const char *){"Take the mill."});
  st_edit_set_term(desk->history, scenario, victory, "margin", &(int){4});
  st_edit_set_term(desk->history, scenario, victory, "text", &(const char *){""});
  g_assert_cmpint(st_scenario_scoring(scenario, desk->document->rules->victory).margin, ==, 4);
  st_edit_set_term(desk->history, scenario, victory, "margin", &(int){ST_UNSET});
  g_assert_null(st_node_child(scenario, victory));
  st_edit_set_term(desk->history, scenario, victory, "per-loss-value", &(int){0});
}

static void
test_a_side_s_rules_are_secret(Desk *desk, gconstpointer data)
{
  StScenario *scenario = desk->document->scenario;

  st_edit_set_term(desk->history, scenario, &st_special_rules_element, "text",
                   &(const char *){"Thick fog"});
  st_edit_set_term(desk->history, desk->us, &st_special_rules_element, "text",
                   &(const char *){"A hidden ford"});
  ST_EACH(const StSide, side, scenario, st_side_element) {
    g_autoptr(StDocument) view = st_view_document(desk->document, side);
    g_autofree char *xml = fixture_dup_xml(view->file);

    assert_has_words(xml, "Thick fog");
    g_assert_cmpint(strstr(xml, "A hidden ford") != NULL, ==, side == desk->us);
  }
}

static void
test_goals_follow_deletions(Desk *desk, gconstpointer data)
{
  StGoal *hunt = st_edit_add_goal(desk->history, desk->us);

  st_edit_set_goal_kind(desk->history, hunt, ST_GOAL_DESTROY);
  for (const char *const *id = ST_WORDS("de-3", "de-mg"); *id; id++)
    st_edit_swap_goal_unit(desk->history, hunt, NULL, g_intern_string(*id));
  g_assert_cmpstr(st_edit_add_goal(desk->history, desk->us)->objective, ==, "mill");
  st_edit_delete(desk->history, ((StNode *)find(desk, "de-mg"))->parent);
  g_assert_cmpuint(hunt->units.n, ==, 1);
  st_edit_delete(desk->history, st_node_child(desk->document->scenario, &st_objective_element));
  g_assert_cmpuint(st_node_count(desk->us, &st_goal_element), ==, 1);
  st_edit_delete(desk->history, find(desk, "de-3"));
  g_assert_null(st_goal_first(desk->document->scenario));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add("/forces/every-ready-platoon", Desk, NULL, set_up, test_every_ready_platoon,
             tear_down);
  g_test_add("/forces/names-run-on", Desk, NULL, set_up, test_names_run_on, tear_down);
  g_test_add("/forces/deploy-in-a-corner", Desk, NULL, set_up, test_deploy_in_a_corner, tear_down);
  g_test_add("/forces/reinforcements", Desk, NULL, set_up, test_reinforcements, tear_down);
  g_test_add("/forces/goals", Desk, NULL, set_up, test_goals_follow_deletions, tear_down);
  g_test_add("/forces/reassign", Desk, NULL, set_up, test_reassign, tear_down);
  g_test_add("/forces/hip-numbers", Desk, NULL, set_up, test_hip_numbers, tear_down);
  g_test_add("/forces/terms-come-and-go", Desk, NULL, set_up, test_terms_come_and_go, tear_down);
  g_test_add("/forces/a-sides-rules-are-secret", Desk, NULL, set_up, test_a_side_s_rules_are_secret,
             tear_down);
  return g_test_run();
}
