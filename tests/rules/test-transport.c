/* Passengers, towed guns, facing and storeys in play. */
#include "rules/stance.h"
#include "support/table.h"

#define TRUCK UNIT("t", "truck", "at='100,100'")
#define ABOARD(id, type) UNIT(id, type, "aboard='t'")
#define MOUNT(unit) "<mount unit='" unit "' carrier='t'/>"
#define TOWER "<area terrain='building' storeys='3' points='60,60 110,60 110,110 60,110'/>"

static void
assert_at(const Table *t, const char *id, double x, double y)
{
  g_assert_true(st_counter_in_play(table_counter(t, id)));
  g_assert_cmpfloat(table_counter(t, id)->at.x, ==, x);
  g_assert_cmpfloat(table_counter(t, id)->at.y, ==, y);
}

static void
test_a_ride(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = TRUCK RIFLE("a", "150,100") RIFLE("far", "150.1,100"),
                            .de = RIFLE("x", "400,100")));

  table_refuse(t, MOUNT("far"), ST_RULE_MOVEMENT, "must be within 50 m");
  table_refuse(t, "<dismount carrier='t'/>", ST_RULE_MOVEMENT, "no passengers");
  table_play(t, MOUNT("a"), "");
  table_refuse(t, FIRE("a", "x"), ST_RULE_MOVEMENT, "a is aboard t");
  table_refuse(t, MOVE("a", "200,100"), ST_RULE_MOVEMENT, "a is aboard t");
  table_play(t, MOVE("t", "350,100"), "");
  table_refuse(t, "<dismount carrier='t' unit='far'/>", ST_RULE_MOVEMENT, "far is not aboard t");
  table_play(t, "<dismount carrier='t'/>", "");
  assert_at(t, "a", 350, 100);
  /* Getting in and getting out were its two moves. */
  g_assert_cmpint(st_battle_counter_record(t->battle, table_counter(t, "a"))->turn.moves, ==, 2);
  table_play(t, FIRE("a", "x"), "6 6");
}

static void
test_room(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = TRUCK ABOARD("a", "rifle") ABOARD("b", "mortar") ABOARD("g", "howitzer")
                RIFLE("c", "100,120") UNIT("lt", "leader", "at='100,120'")
                    UNIT("h", "field-gun", "at='100,120'") UNIT("tank", "tank", "at='100,120'"),
            .de = RIFLE("x", "900,100")));

  table_refuse(t, MOUNT("c"), ST_RULE_MOVEMENT, "no room");
  table_refuse(t, MOUNT("h"), ST_RULE_MOVEMENT, "no room");
  table_refuse(t, MOUNT("tank"), ST_RULE_MOVEMENT, "no room");
  table_refuse(t,
               "<artillery by='g' spotter='lt' mission='ranging' aim='900,100' impact='900,100'/>",
               ST_RULE_MOVEMENT, "aboard");
  table_play(t, MOUNT("lt"), "");
  table_play(t, "<dismount carrier='t' unit='b'/>", "");
  g_assert_nonnull(st_position_carrier(t->battle->position, table_counter(t, "a")));
  table_set(t, "c", ST_PINNED, 5);
  table_refuse(t, MOUNT("c"), ST_RULE_MORALE, "pinned");
  g_assert_true(st_battle_commands(t->battle, table_counter(t, "lt")));
}

/* A rifle's firepower of 2 gives 2 points on a roll of 7, and eliminates on 2. */
static void
test_a_hit_on_a_truck(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = RIFLE("a", "300,100"),
                            .de = TRUCK ABOARD("x", "rifle") ABOARD("g", "field-gun")));

  table_refuse(t, FIRE("a", "x"), ST_RULE_MOVEMENT, "aboard");
  table_play(t, FIRE("a", "t"), "3 4");
  assert_unit(t, "t", ST_FRESH, 2);
  assert_unit(t, "x", ST_FRESH, 2);
  table_play(t, FIRE("a", "t"), "1 1");
  assert_status(t, "t", ST_ELIMINATED);
  assert_status(t, "g", ST_ELIMINATED);
  assert_unit(t, "x", ST_PINNED, 5);
  assert_at(t, "x", 100, 100);
}

static void
test_armour_shelters_them(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = UNIT("a", "tank", "at='300,100'"),
                            .de = UNIT("t", "half-track", "at='100,100'") ABOARD("x", "rifle")));

  table_play(t, FIRE("a", "t"), "5 5");
  assert_unit(t, "t", ST_FRESH, 2);
  assert_unit(t, "x", ST_FRESH, 0);
}

static void
test_without_morale_they_are_lost(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.rules = "morschauser", .us = RIFLE("a", "300,100"), .de = TRUCK ABOARD("x", "rifle")));

  table_play(t, FIRE("a", "t"), "6");
  assert_status(t, "x", ST_ELIMINATED);
}

static void
test_without_morale_figures_are_halved(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.rules = "morschauser", .us = RIFLE("a", "300,100"),
                            .de = TRUCK UNIT("x", "rifle", "aboard='t' figures='7'")));

  table_play(t, FIRE("a", "t"), "6");
  assert_at(t, "x", 100, 100);
  g_assert_cmpint(table_counter(t, "x")->figures, ==, 4);
}

static void
test_they_come_and_go_with_it(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = UNIT("t", "truck", "arrives='1'") UNIT("a", "rifle", "aboard='t' arrives='1'")));

  g_assert_false(st_battle_is_awaited(table_counter(t, "a")));
  table_play(t, "<enter counter='t' at='10,100'/>", "");
  table_play(t, "<exit counter='t'/>", "");
  assert_status(t, "a", ST_EXITED);
  g_assert_cmpfloat(table_counter(t, "a")->at.x, ==, 10);
}

static void
test_a_hidden_carrier(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.map = "<line terrain='road' points='0,100 1500,100'/>",
            .us = HIP("h", "1", "100,100", UNIT("t", "truck", "") ABOARD("a", "rifle"))
                ABOARD("b", "rifle")));

  /* At the truck's pace, and it shows no type but the truck's. */
  table_play(t, MOVE("h", "700,100"), "");

  StIds types = st_position_dup_types(t->battle->position, table_counter(t, "h"));

  g_assert_true(types.n == 1 && types.items[0] == ID("truck"));
  g_free(types.items);
  table_play(t, "<dismount carrier='t'/>", "");
  g_assert_true(table_counter(t, "h")->gone);
  assert_at(t, "a", 700, 100);
  assert_at(t, "b", 700, 100);
}

static void
test_facing(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = UNIT("k", "tank", "at='100,100'") RIFLE("a", "500,500")));
  const StCounter *tank = table_counter(t, "k");

  g_assert_cmpint(st_angle_off(t->battle, tank, (StPoint){100, 900}), ==, 0);
  table_play(t, MOVE("k", "200,100 200,50 200,50"), "");
  g_assert_cmpint(tank->facing, ==, 0);
  g_assert_cmpint(st_angle_off(t->battle, tank, (StPoint){200, 900}), ==, 180);
  table_play(t, "<face unit='k' facing='350'/>", "");
  g_assert_cmpint(st_angle_off(t->battle, tank, (StPoint){300, 50}), ==, 100);
  table_refuse(t, "<face unit='a' facing='90'/>", ST_RULE_MOVEMENT, "no facing");
  table_play(t, MOVE("a", "510,500"), "");
  g_assert_cmpint(st_angle_off(t->battle, table_counter(t, "a"), (StPoint){0, 500}), ==, 0);
}

static void
test_climbing(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.map = TOWER "<line terrain='hedge' points='300,0 300,900'/>",
            .us = RIFLE("a", "100,100") RIFLE("out", "50,50") UNIT("g", "field-gun", "at='65,65'"),
            .de = RIFLE("x", "450,100")));

  table_refuse(t, FIRE("a", "x"), ST_RULE_SIGHT, "Hedge");
  table_refuse(t, "<climb counter='a' storey='4'/>", ST_RULE_MOVEMENT, "no storey 4");
  table_refuse(t, "<climb counter='out' storey='2'/>", ST_RULE_MOVEMENT, "no storey 2");
  table_refuse(t, "<climb counter='g' storey='2'/>", ST_RULE_MOVEMENT, "stairs");
  table_play(t, "<climb counter='a' storey='2'/>", "");
  table_play(t, FIRE("a", "x"), "6 6");
  table_begin(t, 1, "de");
  table_play(t, FIRE("x", "a"), "6 6");
  table_begin(t, 2, "us");
  table_play(t, MOVE("a", "101,100"), "");
  g_assert_cmpint(table_counter(t, "a")->storey, ==, 1);
}

static void
test_own_figures(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(
          .us =
              "<unit id='a' type='tank' at='100,100'><stats firepower='2' move='4in'/></unit>" UNIT(
                  "b", "tank", "at='100,200'"),
          .de = RIFLE("x", "400,100")));

  g_assert_cmpint(table_play(t, FIRE("a", "x"), "6 6")->firepower, ==, 2);
  g_assert_cmpint(table_play(t, FIRE("b", "x"), "6 6")->firepower, ==, 8);
  table_refuse(t, MOVE("a", "210,100"), ST_RULE_MOVEMENT, "too far");
  table_play(t, MOVE("b", "210,200"), "");
}

static void
test_what_a_procedure_reads(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.changes =
                "<trait id='armour' name='Armour'/><unit-type id='tank' traits='armour=5'/>"
                "<procedure id='fire' name='Fire'><roll id='r' name='Roll' dice='D6'/>"
                "<change track='target.suppression' by='target.armour'/>"
                "<change track='target.suppression' by='10' when='target.rear'/>"
                "<change track='target.suppression' by='100' when='height > 0'/></procedure>",
            .map = TOWER,
            .us = UNIT("a", "tank", "at='100,130'") UNIT("b", "rifle", "storey='2' at='100,100'"),
            .de = UNIT("x", "tank", "facing='270' at='300,130'") "<unit id='y' type='tank' "
                                                                 "facing='90' at='300,200'><stats "
                                                                 "traits='armour=2'/></unit>" RIFLE(
                                                                     "z", "300,50")));

  table_play(t, FIRE("a", "x"), "1");
  g_assert_cmpint(table_counter(t, "x")->suppression, ==, 5);
  table_play(t, FIRE("a", "y"), "1");
  g_assert_cmpint(table_counter(t, "y")->suppression, ==, 12);
  table_play(t, FIRE("b", "z"), "1");
  g_assert_cmpint(table_counter(t, "z")->suppression, ==, 100);
}

static void
test_bad_set_ups(void)
{
#define SIDE(units)                                                                                \
  "<scenario version='2'><map width='900' height='900'/><side id='s'>" units                       \
  "</side><side id='o'>" RIFLE("foe", "9,9") "</side></scenario>"
  assert_one_error(SIDE(TRUCK ABOARD("a", "rifle")), NULL);
  assert_one_error(SIDE("<unit id='a' type='tank'><stats/><stats/></unit>"), "repeats");
  assert_one_error(SIDE(ABOARD("a", "rifle")), "no unit with that id");
  assert_one_error(SIDE(UNIT("a", "rifle", "aboard='foe'")), "no unit with that id");
  assert_one_error(SIDE(ABOARD("t", "truck")), "a passenger itself");
  assert_one_error(SIDE(TRUCK UNIT("a", "rifle", "aboard='t' at='5,5'")), "Remove its “at”");
  assert_one_error(SIDE(TRUCK UNIT("a", "rifle", "aboard='t' arrives='2'")),
                   "Remove its “arrives”");
  assert_one_error(SIDE(TRUCK HIP("h", "1", "5,5", ABOARD("a", "rifle"))), "not under that one");
}

/* Rules that were written before there was a shipped truck. */
static void
test_a_house_truck_stays_its_own(void)
{
  g_autoptr(StDocument) house = fixture_parse(
      "<rules version='1' extends='suppression'><unit-type id='truck' name='Lorry' "
      "like='scout-car'/>"
      "<terrain id='fence' name='Paling'/><unit-type id='half-track' move='1in'/></rules>");

  g_assert_true(st_ruleset_unit_type(house->rules, ID("truck"))->armoured);
  g_assert_cmpint(st_ruleset_unit_type(house->rules, ID("truck"))->carries, ==, 0);
  g_assert_cmpfloat(st_ruleset_terrain(house->rules, ID("fence"))->cost, ==, 1);
  g_assert_cmpint(st_ruleset_unit_type(house->rules, ID("half-track"))->carries, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/transport/a-ride", test_a_ride);
  g_test_add_func("/transport/room", test_room);
  g_test_add_func("/transport/a-hit-on-a-truck", test_a_hit_on_a_truck);
  g_test_add_func("/transport/armour-shelters-them", test_armour_shelters_them);
  g_test_add_func("/transport/without-morale-they-are-lost", test_without_morale_they_are_lost);
  g_test_add_func("/transport/they-come-and-go-with-it", test_they_come_and_go_with_it);
  g_test_add_func("/transport/a-hidden-carrier", test_a_hidden_carrier);
  g_test_add_func("/transport/bad-set-ups", test_bad_set_ups);
  g_test_add_func("/transport/a-house-truck-stays-its-own", test_a_house_truck_stays_its_own);
  g_test_add_func("/stance/facing", test_facing);
  g_test_add_func("/stance/climbing", test_climbing);
  g_test_add_func("/own-figures/in-play", test_own_figures);
  g_test_add_func("/own-figures/what-a-procedure-reads", test_what_a_procedure_reads);
  g_test_add_func("/transport/without-morale-figures-are-halved",
                  test_without_morale_figures_are_halved);
  return g_test_run();
}
