#include "rules/scatter.h"
#include "support/table.h"

/* The schema wants an impact, which the resolver ignores in an order. */
#define MISSION(kind, aim)                                                                         \
  "<artillery by='guns' spotter='fo' mission='" kind "' aim='" aim "' impact='0,0'/>"
#define RANGING(aim) MISSION("ranging", aim)
#define EFFECT(aim) MISSION("effect", aim)
#define BATTERY UNIT("guns", "battery", "") HIP("h", "1", "0,500", UNIT("fo", "observer", ""))

static void
assert_impact(const StStep *step, double x, double y)
{
  g_assert_cmpfloat_with_epsilon(step->impact.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon(step->impact.y, y, 1e-9);
}

static int
first_error_die(const char *order)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = BATTERY));

  return table_play(t, order, "3 90 1")->error_die;
}

static void
test_error_die_by_distance(void)
{
  g_assert_cmpint(first_error_die(RANGING("600,500")), ==, 3);
  g_assert_cmpint(first_error_die(RANGING("750,500")), ==, 3);
  g_assert_cmpint(first_error_die(RANGING("750.01,500")), ==, 6);
  g_assert_cmpint(first_error_die(EFFECT("900,500")), ==, 6);
}

static void
test_distance_is_the_spotters(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = UNIT("guns", "howitzer", "at='800,500'") UNIT("fo", "observer", "at='0,500'")));

  g_assert_cmpint(table_play(t, RANGING("900,500"), "3 90 1")->error_die, ==, 6);
}

static void
test_ranging_in(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = BATTERY));
  const StStep *round = table_play(t, RANGING("900,500"), "3 90 6");

  assert_impact(round, 1050, 500);
  g_assert_cmpfloat(round->greatest_error, ==, 150);
  table_refuse(t, RANGING("900,500"), ST_RULE_ARTILLERY, "no mission left");
  table_begin(t, 2, "us");
  round = table_play(t, RANGING("900,500"), "6 360 2");
  assert_impact(round, 900, 450);
  g_assert_cmpint(round->error_die, ==, 3);
  table_begin(t, 3, "us");
  assert_impact(table_play(t, RANGING("900,500"), ""), 900, 500);
  table_begin(t, 4, "us");
  g_assert_cmpint(table_play(t, RANGING("901,500"), "3 90 1")->error_die, ==, 6);
  assert_hidden(t, "fo");
}

static void
test_crosshairs_improve_the_stage_too(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = BATTERY));

  assert_impact(table_play(t, RANGING("900,500"), "2"), 900, 500);
  table_begin(t, 2, "us");
  g_assert_cmpint(table_play(t, EFFECT("900,500"), "3 90 1")->error_die, ==, 3);
}

static void
test_impact_area(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = BATTERY RIFLE("friend", "600,440"),
                            .de = RIFLE("in", "660,500") RIFLE("out", "600,560.1") FAKE(
                                "f", "600,500") HIP("g", "1", "590,500", UNIT("x", "rifle", ""))));
  const StStep *step = table_play(t, EFFECT("600,500"), "1  3 4  3 4  6 6  5 5");

  g_assert_null(st_step_attack(step, ID("out")));
  assert_unit(t, "friend", ST_ROUTED, 12);
  assert_unit(t, "in", ST_ROUTED, 12);
  g_assert_true(table_counter(t, "f")->gone);
  assert_open(t, "x");
  assert_unit(t, "x", ST_PINNED, 5);
}

static void
test_ranging_round_is_weak(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = BATTERY, .de = RIFLE("x", "600,500")));

  table_play(t, RANGING("600,500"), "1  3 4");
  assert_unit(t, "x", ST_FRESH, 2);
}

static void
test_four_turns_of_fire_for_effect(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = BATTERY, .de = RIFLE("x", "675,500")));

  g_assert_cmpint(st_step_attack(table_play(t, EFFECT("600,500"), "3 90 3  3 4"), ID("x"))->shift,
                  ==, 0);
  for (int turn = 2; turn <= 4; turn++) {
    table_set(t, "x", ST_FRESH, 0);
    table_begin(t, turn, "us");

    const StStep *later = table_play(t, EFFECT("600,500"), "3 4");

    assert_impact(later, 675, 500);
    g_assert_cmpint(st_step_attack(later, ID("x"))->shift, ==, -2);
    assert_unit(t, "x", ST_FRESH, 4);
  }
  table_begin(t, 5, "us");
  table_refuse(t, EFFECT("600,500"), ST_RULE_ARTILLERY, "at most 4 turns in a row");
  table_begin(t, 6, "us");
  assert_impact(table_play(t, EFFECT("600,500"), "1"), 600, 500);
}

/* 135 by 35 yards reaches 61.7 m to each side and 16 m to the front. */
static void
test_ellipse(void)
{
  for (int facing = 0; facing <= 90; facing += 90) {
    g_autoptr(Table) t = table_new_begun(
        SETUP(.changes = "<scatter-die area-length='135yd' area-width='35yd'/>", .us = BATTERY,
              .de = RIFLE("east", "661,500") RIFLE("south", "600,517") RIFLE("beyond", "662,500")));
    g_autofree char *order = g_strdup_printf("<artillery by='guns' spotter='fo' mission='effect' "
                                             "aim='600,500' impact='0,0' facing='%d'/>",
                                             facing);

    g_assert_nonnull(
        st_step_attack(table_play(t, order, "1  6 6"), facing == 0 ? ID("east") : ID("south")));
  }
}

static void
test_refusals(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = BATTERY RIFLE("a", "0,0") UNIT("m", "mortar", "at='0,10'"),
            .map = "<area terrain='woods' points='200,400 300,400 300,600 200,600'/>"));
  g_autoptr(Table) direct = table_new_begun(SETUP(.rules = "morschauser", .us = BATTERY));

  table_refuse(t, RANGING("600,500"), ST_RULE_SIGHT, "Woods");
  table_refuse(t, RANGING("0,1600"), ST_RULE_ARTILLERY, "on the table");
  table_refuse(t, "<artillery by='guns' mission='effect' aim='9,9' impact='0,0'/>",
               ST_RULE_ARTILLERY, "needs a spotter");
  table_refuse(t, "<artillery by='guns' spotter='a' mission='effect' aim='9,9' impact='0,0'/>",
               ST_RULE_ARTILLERY, "cannot spot");
  table_refuse(t, "<artillery by='a' spotter='fo' mission='effect' aim='9,9' impact='0,0'/>",
               ST_RULE_ARTILLERY, "fires no artillery");
  table_refuse(t, "<artillery by='m' mission='effect' aim='1201,10' impact='0,0'/>",
               ST_RULE_ARTILLERY, "1200.0 m");
  table_refuse(direct, RANGING("600,500"), ST_RULE_ARTILLERY, "direct fire only");
}

static Table *
new_hex_table(const char *nation, const char *changes, const char *de)
{
  return table_new_begun(SETUP(.rules = "hex-artillery", .changes = changes,
                               .us_attributes = nation, .us = BATTERY, .de = de));
}

static void
test_hex_accuracy(void)
{
  static const struct {
    const char *nation, *faces;
    double x, y;
  } shots[] = {{"nation='usa'", "4", 600, 500},         {"nation='usa'", "5 4 1", 600, 460},
               {"nation='usa'", "5 6 4", 600, 580},     {"nation='germany'", "3", 600, 500},
               {"nation='germany'", "4 3 1", 600, 460}, {"nation='britain'", "3", 600, 500},
               {"nation='britain'", "4 4 1", 600, 420}, {"nation='italy'", "2", 600, 500},
               {"nation='italy'", "3 6 1", 600, 380},   {"", "3 1 2", 634.64, 480}};

  for (guint i = 0; i < G_N_ELEMENTS(shots); i++) {
    g_autoptr(Table) t = new_hex_table(shots[i].nation, NULL, NULL);

    assert_impact(table_play(t, RANGING("600,500"), shots[i].faces), shots[i].x, shots[i].y);
  }
}

static void
test_hex_fire_for_effect(void)
{
  g_autoptr(Table) t = new_hex_table(NULL, NULL, RIFLE("x", "660,500") RIFLE("out", "600,560.1"));
  g_autoptr(Table) plain =
      new_hex_table(NULL, "<hex-accuracy first-roll='0'/>", RIFLE("x", "660,500"));

  table_play(t, EFFECT("600,500"), "1  6 6");
  assert_unit(t, "x", ST_FRESH, 3);
  table_begin(t, 2, "us");
  table_play(t, EFFECT("600,500"), "6 6");
  assert_unit(t, "x", ST_FRESH, 4);
  table_begin(t, 3, "us");
  table_refuse(t, EFFECT("600,500"), ST_RULE_ARTILLERY, "at most 2 turns");
  table_play(plain, EFFECT("600,500"), "1  6 6");
  assert_unit(plain, "x", ST_FRESH, 1);
}

/* On target a third of the time, and otherwise one to six steps off, each alike. */
static void
test_chance_of_a_near_miss(void)
{
  g_autoptr(Table) t = table_new(SETUP(.rules = "suppression"));
  StAim far = {.distance = 900, .metres_per_cm = 10};

  g_assert_cmpfloat_with_epsilon(st_scatter_chance_within(t->battle->rules, &far, 0), 1.0 / 3,
                                 1e-12);
  g_assert_cmpfloat_with_epsilon(st_scatter_chance_within(t->battle->rules, &far, 2), 5.0 / 9,
                                 1e-12);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/artillery/error-die-by-distance", test_error_die_by_distance);
  g_test_add_func("/artillery/distance-is-the-spotters", test_distance_is_the_spotters);
  g_test_add_func("/artillery/ranging-in", test_ranging_in);
  g_test_add_func("/artillery/crosshairs-improve-the-stage-too",
                  test_crosshairs_improve_the_stage_too);
  g_test_add_func("/artillery/impact-area", test_impact_area);
  g_test_add_func("/artillery/ranging-round-is-weak", test_ranging_round_is_weak);
  g_test_add_func("/artillery/four-turns-of-fire-for-effect", test_four_turns_of_fire_for_effect);
  g_test_add_func("/artillery/ellipse", test_ellipse);
  g_test_add_func("/artillery/refusals", test_refusals);
  g_test_add_func("/artillery/hex-accuracy", test_hex_accuracy);
  g_test_add_func("/artillery/hex-fire-for-effect", test_hex_fire_for_effect);
  g_test_add_func("/artillery/chance-of-a-near-miss", test_chance_of_a_near_miss);
  return g_test_run();
}
