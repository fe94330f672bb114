#include "session/arrange.h"
#include "session/force-drops.h"
#include "support/fixture.h"

static StSession *
session_new(void)
{
  return st_session_new(fixture_parse(
      "<scenario version='1'><map width='1500' height='1500'>"
      "<area terrain='woods' points='100,100 300,100 300,300'/></map>"
      "<side id='red'><formation id='first'/><unit id='a' type='rifle' at='600,600'/></side>"
      "<side id='blue'><unit id='b' type='rifle' at='900,900'/></side></scenario>"));
}

static gpointer
find(StSession *session, const char *id)
{
  ST_EACH_BELOW(node, st_session_get_document(session)->scenario)
    if (st_node_id(node) == g_intern_string(id))
      return node;
  return NULL;
}

static void
test_unsaved_work(void)
{
  g_autoptr(StSession) session = session_new();

  st_session_select(session, find(session, "a"));
  g_assert_false(st_session_has_unsaved_work(session));
  st_session_delete_selection(session);
  g_assert_true(st_session_is_modified(session));
  st_session_mark_saved(session);
  st_session_undo(session);
  g_assert_true(st_session_is_modified(session));
  st_session_redo(session);
  g_assert_false(st_session_is_modified(session));
  st_session_set_unparsed(session, "<scen");
  g_assert_true(st_session_has_unsaved_work(session) && !st_session_is_modified(session));
}

static void
test_selection(void)
{
  g_autoptr(StSession) session = session_new();

  g_assert_true(st_session_get_side(session) == find(session, "red"));
  st_session_select(session, find(session, "b"));
  st_arrange_duplicate(session);
  g_assert_cmpuint(st_node_count(find(session, "blue"), &st_unit_element), ==, 2);
  g_assert_cmpuint(st_session_get_position(session)->n_counters, ==, 3);
  /* The copy was selected, and is gone. */
  st_session_undo(session);
  g_assert_cmpuint(st_session_get_selection(session)->len, ==, 0);
  g_assert_true(st_session_get_side(session) == find(session, "blue"));
}

static void
keep_damage(StSession *session, StRect *damage)
{
  *damage = st_session_get_damage(session);
}

static void
test_damage(void)
{
  g_autoptr(StSession) session = session_new();
  StRect damage;

  g_signal_connect(session, "changed", G_CALLBACK(keep_damage), &damage);
  st_session_select(session,
                    st_scenario_map(st_session_get_document(session)->scenario)->node.first);
  st_arrange_transform(session, (StPoint){50, 0}, 0, 1, NULL);
  g_assert_cmpmem(&damage, sizeof damage, (&(StRect){100, 100, 350, 300}), sizeof damage);
  st_session_select(session, find(session, "a"));
  st_arrange_transform(session, (StPoint){50, 0}, 0, 1, NULL);
  g_assert_cmpfloat(damage.x0, >, damage.x1);
}

static void
test_problems_and_rules_follow_edits(void)
{
  g_autoptr(StSession) session = session_new();

  g_assert_cmpuint(st_problems_count(st_session_get_problems(session), ST_ERROR), ==, 0);
  st_session_set_rules(session, "no-such-rules");
  g_assert_cmpuint(st_problems_count(st_session_get_problems(session), ST_ERROR), >, 0);
  st_session_set_rules(session, "morschauser");
  g_assert_cmpint(st_session_get_document(session)->rules->mechanisms->fire, ==, ST_FIRE_TO_HIT);
  st_session_undo(session);
  st_session_undo(session);
  g_assert_cmpint(st_session_get_document(session)->rules->mechanisms->fire, ==,
                  ST_FIRE_EFFECT_TABLE);
  g_assert_cmpuint(st_problems_count(st_session_get_problems(session), ST_ERROR), ==, 0);
}

static void
test_drops(void)
{
  g_autoptr(StSession) session = session_new();
  g_autofree char *own = st_forces_dup_drag_text(find(session, "a"));
  g_autofree char *enemy = st_forces_dup_drag_text(find(session, "b"));

  g_assert_false(st_forces_drop_on(session, enemy, find(session, "first")));
  g_assert_true(st_forces_drop_on(session, own, find(session, "first")));
  g_assert_cmpstr(((StUnit *)find(session, "a"))->formation, ==, "first");
  g_assert_true(st_forces_drop_at(session, own, (StPoint){40, 50}, NULL));
  g_assert_true(st_point_equal(((StPiece *)find(session, "a"))->at, (StPoint){40, 50}));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/session/unsaved-work", test_unsaved_work);
  g_test_add_func("/session/selection", test_selection);
  g_test_add_func("/session/damage", test_damage);
  g_test_add_func("/session/problems-and-rules", test_problems_and_rules_follow_edits);
  g_test_add_func("/session/drops", test_drops);
  return g_test_run();
}
