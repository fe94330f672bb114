/* Passengers, facing, own figures, costs and saved platoons in the editor. */
#include "edit/forces.h"
#include "edit/own-figures.h"
#include "edit/rules-difference.h"
#include "io/own-platoons.h"
#include "io/rules-file.h"
#include "session/arrange.h"
#include "session/force-drops.h"
#include "support/table.h"

static StSession *
session_new(void)
{
  return st_session_new(fixture_parse(
      "<scenario version='2'><map width='1000' height='1000'>"
      "<area terrain='building' storeys='2' points='400,400 440,400 440,440 400,440'/></map>"
      "<side id='a'><formation id='p' name='Recce/Troop'/>"
      "<unit id='truck' name='Truck 1' type='truck' formation='p' cost='10' at='100,100'/>"
      "<unit id='one' name='Able' type='rifle' formation='p' cost='30' aboard='truck'/>"
      "<unit id='two' type='rifle' storey='2' at='420,420'/>"
      "<unit id='three' type='rifle' cost='5' arrives='2'/>"
      "<unit id='gun' type='field-gun' at='200,100'/><unit id='tank' type='tank' at='300,100'/>"
      "</side></scenario>"));
}

static StUnit *
find(StSession *session, const char *id)
{
  return (StUnit *)st_position_find(st_session_get_position(session), ID(id))->piece;
}

static void
test_dropping_on_a_carrier(void)
{
  g_autoptr(StSession) session = session_new();
  StUnit *truck = find(session, "truck");

  g_assert_false(st_forces_drop_on(session, "member:tank", truck));
  g_assert_false(st_forces_drop_on(session, "member:two", find(session, "tank")));
  g_assert_true(st_forces_drop_on(session, "member:three", truck));
  g_assert_false(st_forces_drop_on(session, "member:two", truck));
  g_assert_true(st_forces_drop_on(session, "member:gun", truck));
  g_assert_true(st_forces_drop_on(session, "unit:leader", truck));
  g_assert_cmpint(find(session, "three")->arrives, ==, ST_UNSET);
  g_assert_cmpuint(st_session_get_problems(session)->len, ==, 0);
  st_forces_drop_at(session, "member:gun", (StPoint){50, 50}, NULL);
  g_assert_null(find(session, "gun")->aboard);
}

static void
test_copying_and_deleting_a_carrier(void)
{
  g_autoptr(StSession) session = session_new();

  st_session_select(session, find(session, "truck"));
  st_arrange_duplicate(session);
  g_assert_true(find(session, "a-unit-2")->aboard == ID("a-unit-1"));
  st_session_select(session, find(session, "truck"));
  st_session_delete_selection(session);
  g_assert_null(find(session, "one")->aboard);
  st_session_undo(session);
  g_assert_true(find(session, "one")->aboard == ID("truck"));
}

static void
test_turning_and_coming_down(void)
{
  g_autoptr(StSession) session = session_new();

  st_session_select(session, find(session, "tank"));
  st_arrange_transform(session, (StPoint){0, 0}, -15, 1, NULL);
  g_assert_cmpint(find(session, "tank")->facing, ==, 345);
  st_session_select(session, find(session, "two"));
  st_arrange_transform(session, (StPoint){10, 0}, 15, 1, NULL);
  g_assert_cmpint(find(session, "two")->facing, ==, ST_UNSET);
  g_assert_cmpint(find(session, "two")->piece.storey, ==, 2);
  st_arrange_transform(session, (StPoint){20, 0}, 0, 1, NULL);
  g_assert_cmpint(find(session, "two")->piece.storey, ==, 1);
}

static gboolean
type_figure(StSession *session, const char *name, const char *text)
{
  gboolean taken =
      st_edit_set_own_figure(st_session_begin(session, "Edit", NULL), find(session, "tank"),
                             st_element_field(&st_stats_element, name), text,
                             st_session_get_document(session)->rules, NULL);

  st_session_end(session);
  return taken;
}

static void
test_own_figures(void)
{
  g_autoptr(StSession) session = session_new();
  const StRuleset *rules = st_session_get_document(session)->rules;
  const StUnit *tank = find(session, "tank");

  g_assert_true(type_figure(session, "range", "60"));
  g_assert_true(type_figure(session, "melee-power", "4"));
  g_assert_false(type_figure(session, "firepower", "lots"));
  g_assert_cmpfloat(st_usual_metres(st_unit_type(rules, tank)->range), ==, 600);
  g_assert_cmpint(st_unit_type(rules, tank)->melee_power, ==, 3);
  g_assert_cmpint(st_unit_type(rules, tank)->firepower, ==, 8);
  g_assert_true(type_figure(session, "range", "100 cm") && type_figure(session, "melee-power", ""));
  g_assert_null(tank->piece.node.first);
}

static void
test_totals(void)
{
  g_autoptr(StSession) session = session_new();

  g_assert_cmpint(st_cost_of_units(st_session_get_side(session), NULL), ==, 45);
  g_assert_cmpint(st_cost_of_units(st_session_get_side(session), ID("p")), ==, 40);
  g_assert_cmpint(st_cost_of_units(find(session, "tank"), NULL), ==, ST_UNSET);
}

static void
test_saved_platoon(void)
{
  g_autoptr(StSession) session = session_new();
  StSide *side = st_session_get_side(session);
  const StGroup *platoon = st_node_child(side, &st_formation_element);

  g_assert_true(st_own_platoon_save(platoon, NULL) && st_own_platoon_save(platoon, NULL));

  g_auto(GStrv) names = st_own_platoons_dup_names();

  g_assert_cmpstrv(names, ST_WORDS("Recce-Troop (2).platoon.xml", "Recce-Troop.platoon.xml"));

  g_autoptr(StNode) file = st_own_platoon_read(names[1], &platoon);

  st_edit_add_own_platoon(st_session_begin(session, "Add", NULL), side, platoon, NULL,
                          st_session_get_document(session)->rules);
  st_session_end(session);
  g_assert_cmpstr(find(session, "a-unit-1")->name, ==, "Truck 2");
  g_assert_false(st_point_is_set(find(session, "a-unit-1")->piece.at));
  g_assert_true(find(session, "a-unit-2")->aboard == ID("a-unit-1"));
  g_assert_cmpint(st_cost_of_units(side, NULL), ==, 85);
  g_assert_null(st_own_platoon_read("missing.platoon.xml", &platoon));
}

/* A name alone would make it a new type, as it does in rules of the first format. */
static void
test_a_renamed_truck_still_carries(void)
{
  const StRuleset *base = st_shipped_ruleset("suppression");
  g_autoptr(StRules) wanted = st_node_copy_bare(base->tree);
  g_autoptr(StRules) own = st_node_new(&st_rules_element);
  StType *truck = st_node_find(wanted, &st_unit_type_element, ID("truck"));

  st_value_assign(&st_text_type, &truck->name, &(const char *){"Lorry"});
  st_rules_restate(own, base, wanted);

  g_autoptr(StRuleset) rules = st_ruleset_new(own, base);

  g_assert_cmpint(st_node_compare(st_ruleset_unit_type(rules, ID("truck")), truck), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_setenv("XDG_DATA_HOME", fixture_folder(), TRUE);
  g_test_add_func("/particulars/dropping-on-a-carrier", test_dropping_on_a_carrier);
  g_test_add_func("/particulars/copying-and-deleting-a-carrier",
                  test_copying_and_deleting_a_carrier);
  g_test_add_func("/particulars/turning-and-coming-down", test_turning_and_coming_down);
  g_test_add_func("/particulars/own-figures", test_own_figures);
  g_test_add_func("/particulars/totals", test_totals);
  g_test_add_func("/particulars/saved-platoon", test_saved_platoon);
  g_test_add_func("/particulars/a-renamed-truck-still-carries", test_a_renamed_truck_still_carries);
  return g_test_run();
}
