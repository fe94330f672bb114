#include "checks/check.h"
#include "io/rules-file.h"
#include "support/table.h"

static void
test_mixes(void)
{
  static const struct {
    const char *name;
    int sequence, fire, melee, artillery, morale;
  } mixes[] = {{"suppression", ST_SEQUENCE_COMMAND_POINTS, ST_FIRE_EFFECT_TABLE, ST_MELEE_ROLL_OVER,
                ST_ARTILLERY_SCATTER_DIE, ST_MORALE_SUPPRESSION},
               {"leader-roll", ST_SEQUENCE_LEADER_ROLL, ST_FIRE_EFFECT_TABLE, ST_MELEE_ROLL_OVER,
                ST_ARTILLERY_SCATTER_DIE, ST_MORALE_SUPPRESSION},
               {"hex-artillery", ST_SEQUENCE_COMMAND_POINTS, ST_FIRE_EFFECT_TABLE,
                ST_MELEE_ROLL_OVER, ST_ARTILLERY_HEX_ACCURACY, ST_MORALE_SUPPRESSION},
               {"command-dice", ST_SEQUENCE_COMMAND_DICE, ST_FIRE_EFFECT_TABLE, ST_MELEE_ROLL_OVER,
                ST_ARTILLERY_SCATTER_DIE, ST_MORALE_SUPPRESSION},
               {"morschauser", ST_SEQUENCE_ALTERNATING, ST_FIRE_TO_HIT, ST_MELEE_ROLL_OVER,
                ST_ARTILLERY_NONE, ST_MORALE_NONE},
               {"morschauser-original", ST_SEQUENCE_ALTERNATING, ST_FIRE_TO_HIT,
                ST_MELEE_ROLL_UNDER, ST_ARTILLERY_NONE, ST_MORALE_NONE}};

  for (guint i = 0; i < G_N_ELEMENTS(mixes); i++) {
    const StMechanisms *uses = st_shipped_ruleset(mixes[i].name)->mechanisms;

    g_assert_cmpint(uses->sequence, ==, mixes[i].sequence);
    g_assert_cmpint(uses->fire, ==, mixes[i].fire);
    g_assert_cmpint(uses->melee, ==, mixes[i].melee);
    g_assert_cmpint(uses->artillery, ==, mixes[i].artillery);
    g_assert_cmpint(uses->morale, ==, mixes[i].morale);
  }
}

static void
test_all_are_sound_and_share_their_words(void)
{
  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    const StRuleset *rules = st_shipped_ruleset(*name);
    g_autoptr(StProblems) problems = st_problems_new();

    st_check_rules(rules, problems);
    g_assert_cmpuint(problems->len, ==, 0);
    for (const char *const *id =
             ST_WORDS("rifle", "machine-gun", "anti-tank", "mortar", "field-gun", "howitzer",
                      "leader", "observer", "sniper", "tank", "scout-car", "battery");
         *id; id++)
      g_assert_nonnull(st_ruleset_unit_type(rules, ID(*id)));
    for (const char *const *id = ST_WORDS("machine-gun", "anti-tank", "mortar", "grenades"); *id;
         id++)
      g_assert_nonnull(st_ruleset_weapon_type(rules, ID(*id)));
    for (const char *const *id =
             ST_WORDS("open", "field", "orchard", "woods", "marsh", "water", "rough", "hill",
                      "building", "stone-building", "road", "track", "railway", "stream", "bridge",
                      "hedge", "wall", "ditch", "trench");
         *id; id++)
      g_assert_nonnull(st_ruleset_terrain(rules, ID(*id)));
  }
}

static void
test_morschauser_units(void)
{
  static const struct {
    const char *id;
    double move, range;
    int power;
  } units[] = {{"rifle", 9, 15, 4},     {"machine-gun", 9, 15, 2}, {"anti-tank", 9, 9, 2},
               {"field-gun", 6, 36, 1}, {"howitzer", 6, 24, 1},    {"tank", 9, 24, 5},
               {"scout-car", 6, 15, 3}};

  for (const char *const *name = ST_WORDS("morschauser", "morschauser-original"); *name; name++) {
    for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
      const StType *type = st_ruleset_unit_type(st_shipped_ruleset(*name), ID(units[i].id));

      g_assert_cmpfloat_with_epsilon(st_length_metres(type->move, 10), units[i].move * 25.4, 1e-9);
      g_assert_cmpfloat_with_epsilon(st_length_metres(type->range, 10), units[i].range * 25.4,
                                     1e-9);
      g_assert_cmpint(type->melee_power, ==, units[i].power);
    }
  }
}

static void
test_new_types_and_terrain(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.changes = "<unit-type id='cavalry' name='Cavalry' like='rifle' "
                                       "move='16in'/><terrain id='sand' name='Sand' cost='2'/>",
                            .map = "<area terrain='sand' points='0,0 900,0 900,900 0,900'/>",
                            .us = UNIT("a", "cavalry", "at='0,100'"), .de = RIFLE("x", "600,100")));

  table_refuse(t, MOVE("a", "203.3,100"), ST_RULE_MOVEMENT, "too far");
  table_play(t, MOVE("a", "203.2,100"), "");
  g_assert_cmpint(table_play(t, FIRE("a", "x"), "6 6")->firepower, ==, 2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rulesets/mixes", test_mixes);
  g_test_add_func("/rulesets/all-are-sound-and-share-their-words",
                  test_all_are_sound_and_share_their_words);
  g_test_add_func("/rulesets/morschauser-units", test_morschauser_units);
  g_test_add_func("/rulesets/new-types-and-terrain", test_new_types_and_terrain);
  return g_test_run();
}
