#include "support/table.h"

#define DUEL .us = RIFLE("a", "100,100"), .de = RIFLE("x", "300,100")
#define AROUND_X "points='290,90 310,90 310,110 290,110'"
#define ARMED(more, weapon)                                                                        \
  "<unit id='a' type='rifle' at='100,100' " more "><weapon type='" weapon "'/></unit>"

static int
shift_in(const Setup *setup)
{
  g_autoptr(Table) t = table_new_begun(setup);

  return table_play(t, FIRE("a", "x"), "6 6")->shift;
}

static int
firepower_in(const Setup *setup)
{
  g_autoptr(Table) t = table_new_begun(setup);

  return table_play(t, FIRE("a", "x"), "6 6")->firepower;
}

static void
test_one_roll_settles_it(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(DUEL));

  table_play(t, FIRE("a", "x"), "1 3");
  assert_unit(t, "x", ST_PINNED, 6);
  table_play(t, FIRE("a", "x"), "1 1");
  assert_status(t, "x", ST_ELIMINATED);
  table_refuse(t, FIRE("a", "x"), ST_RULE_FIRE, "has been eliminated");
}

static void
test_cover(void)
{
  static const struct {
    const char *terrain;
    int shift;
  } covers[] = {{"field", 0},     {"woods", -1},          {"orchard", -1},
                {"hedge", -2},    {"ditch", -2},          {"trench", -2},
                {"building", -2}, {"stone-building", -3}, {"wall", -3}};

  for (guint i = 0; i < G_N_ELEMENTS(covers); i++) {
    g_autofree char *map = g_strdup_printf("<area terrain='%s' " AROUND_X "/>", covers[i].terrain);

    g_assert_cmpint(shift_in(SETUP(DUEL, .map = map)), ==, covers[i].shift);
  }
  g_assert_cmpint(shift_in(SETUP(DUEL, .map = "<line terrain='wall' points='290,0 290,200'/>")), ==,
                  -3);
  g_assert_cmpint(shift_in(SETUP(DUEL, .map = "<line terrain='wall' points='280,0 280,200'/>")), ==,
                  0);
}

static void
test_high_ground(void)
{
  g_assert_cmpint(
      shift_in(SETUP(DUEL, .map = "<area terrain='hill' points='90,90 110,90 110,110 90,110'/>")),
      ==, 1);
  g_assert_cmpint(shift_in(SETUP(DUEL, .map = "<area terrain='hill' " AROUND_X "/>")), ==, 0);
}

/* The firer is due west of its target. */
static void
test_facing(void)
{
#define SHOT(name, gun, tank)                                                                      \
  shift_in(SETUP(.rules = name, .us = UNIT("a", "field-gun", "at='100,100' " gun),                 \
                 .de = UNIT("x", "tank", "at='300,100' " tank)))
  const int armour = -2;

  g_assert_cmpint(SHOT("flanks", "", ""), ==, armour);
  g_assert_cmpint(SHOT("flanks", "facing='135'", "facing='315'"), ==, armour);
  g_assert_cmpint(SHOT("flanks", "facing='90'", "facing='316'"), ==, armour + 1);
  g_assert_cmpint(SHOT("flanks", "facing='90'", "facing='45'"), ==, armour + 1);
  g_assert_cmpint(SHOT("flanks", "facing='90'", "facing='46'"), ==, armour + 2);
  g_assert_cmpint(SHOT("flanks", "facing='136'", "facing='270'"), ==, armour - 1);
  g_assert_cmpint(SHOT("suppression", "facing='270'", "facing='90'"), ==, armour);
}

static void
test_pinned_firer_and_directing_leader(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.us = RIFLE("a", "100,100")
                                                 UNIT("l", "leader", "rating='2' at='100,200'")
                                                     UNIT("far", "leader", "at='100,200.1'"),
                                             .de = RIFLE("x", "300,100")));

  table_refuse(t, "<fire by='a' target='x' leader='far'/>", ST_RULE_MORALE, "leader’s range");
  g_assert_cmpint(table_play(t, "<fire by='a' target='x' leader='l'/>", "3 4")->shift, ==, 2);
  assert_unit(t, "x", ST_PINNED, 7);
  table_set(t, "a", ST_PINNED, 5);
  g_assert_cmpint(table_play(t, FIRE("a", "x"), "6 6")->shift, ==, -1);
}

static void
test_armour(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = RIFLE("a", "200,100") UNIT("at", "anti-tank", "at='200,100'"),
                            .de = UNIT("x", "tank", "at='300,100'")));

  table_refuse(t, FIRE("a", "x"), ST_RULE_FIRE, "no firepower against");

  const StStep *shot = table_play(t, FIRE("at", "x"), "2 2");

  g_assert_cmpint(shot->firepower, ==, 32);
  g_assert_cmpint(shot->shift, ==, -2);
  assert_status(t, "x", ST_ELIMINATED);
}

static void
test_weapons_add_within_their_range(void)
{
  g_assert_cmpint(firepower_in(SETUP(.us = ARMED("", "machine-gun"), .de = RIFLE("x", "500,100"))),
                  ==, 4);
  g_assert_cmpint(
      firepower_in(SETUP(.us = ARMED("", "machine-gun"), .de = RIFLE("x", "500.1,100"))), ==, 2);
  g_assert_cmpint(firepower_in(SETUP(.us = ARMED("", "grenades"), .de = RIFLE("x", "110,100"))), ==,
                  2);
}

static void
test_grenades(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = ARMED("", "grenades"), .de = RIFLE("x", "140,100") RIFLE("y", "100,141")));

  table_refuse(t, "<fire by='a' target='y' weapon='grenades'/>", ST_RULE_FIRE, "40.0 m");
  table_refuse(t, "<fire by='a' target='x' weapon='mortar'/>", ST_RULE_FIRE, "holds no weapon");
  g_assert_cmpint(table_play(t, "<fire by='a' target='x' weapon='grenades'/>", "6 6")->firepower,
                  ==, 8);
}

static void
test_figures(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = UNIT("a", "machine-gun", "at='100,100' figures='4'"),
                            .de = UNIT("x", "rifle", "at='300,100' figures='3'")));

  table_play(t, FIRE("a", "x"), "2 2");
  g_assert_cmpint(table_counter(t, "x")->figures, ==, 1);
  table_counter(t, "a")->figures = 2;
  g_assert_cmpint(table_play(t, FIRE("a", "x"), "2 2")->firepower, ==, 2);
  assert_status(t, "x", ST_ELIMINATED);
}

static void
test_refusals(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = RIFLE("a", "100,100") RIFLE("b", "0,0") FAKE("f", "9,9"),
                            .de = RIFLE("x", "500.1,100")));

  table_refuse(t, FIRE("a", "x"), ST_RULE_FIRE, "x is 400.1 m away");
  table_refuse(t, FIRE("a", "b"), ST_RULE_FIRE, "same side");
  table_refuse(t, FIRE("f", "x"), ST_RULE_FIRE, "not a unit");
  table_refuse(t, FIRE("a", "nobody"), ST_RULE_FIRE, "no counter");
}

static void
test_too_few_dice(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(DUEL));
  g_autoptr(StStep) order = table_parse_order(FIRE("a", "x"));
  g_autoptr(GError) error = NULL;
  StTypedDice dice = st_typed_dice((const int[]){1}, 1);

  g_assert_null(st_resolve(t->battle, order, &dice.dice, &error));
  assert_has_words(error->message, "more dice");
}

static void
assert_hits_on(const char *rules, const char *type, const char *expected)
{
  g_autofree char *us = g_strdup_printf(UNIT("a", "%s", "at='100,100'"), type);
  g_autoptr(GString) hits = g_string_new(NULL);

  for (const char *const *face = ST_WORDS("1", "2", "3", "4", "5", "6"); *face; face++) {
    g_autoptr(Table) t =
        table_new_begun(SETUP(.rules = rules, .us = us, .de = RIFLE("x", "300,100")));

    if (st_step_has_effect(table_play(t, FIRE("a", "x"), *face))) {
      assert_status(t, "x", ST_ELIMINATED);
      g_string_append(hits, *face);
    }
  }
  g_assert_cmpstr(hits->str, ==, expected);
}

static void
test_to_hit(void)
{
  assert_hits_on("morschauser", "machine-gun", "456");
  assert_hits_on("morschauser-original", "machine-gun", "246");
  for (const char *const *type =
           ST_WORDS("rifle", "anti-tank", "field-gun", "howitzer", "tank", "scout-car");
       *type; type++) {
    assert_hits_on("morschauser", *type, "56");
    assert_hits_on("morschauser-original", *type, "46");
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fire/one-roll-settles-it", test_one_roll_settles_it);
  g_test_add_func("/fire/cover", test_cover);
  g_test_add_func("/fire/facing", test_facing);
  g_test_add_func("/fire/high-ground", test_high_ground);
  g_test_add_func("/fire/pinned-firer-and-directing-leader",
                  test_pinned_firer_and_directing_leader);
  g_test_add_func("/fire/armour", test_armour);
  g_test_add_func("/fire/weapons-add-within-their-range", test_weapons_add_within_their_range);
  g_test_add_func("/fire/grenades", test_grenades);
  g_test_add_func("/fire/figures", test_figures);
  g_test_add_func("/fire/refusals", test_refusals);
  g_test_add_func("/fire/too-few-dice", test_too_few_dice);
  g_test_add_func("/fire/to-hit", test_to_hit);
  return g_test_run();
}
