#include "base/sorting.h"
#include "io/rules-file.h"
#include "model/replay.h"
#include "player/computer-game.h"
#include "referee/referee.h"
#include "support/played.h"
#include "view/view.h"

#include <string.h>

static guint
n_seeds(void)
{
  return g_test_slow() ? 200 : 6;
}

static void
assert_same_state(const StCounter *a, const StCounter *b)
{
  g_assert_cmpint(a->status, ==, b->status);
  g_assert_cmpint(a->gone, ==, b->gone);
  g_assert_cmpint(a->typed, ==, b->typed);
  g_assert_cmpint(a->hip < 0, ==, b->hip < 0);
  g_assert_true(st_point_equal(a->at, b->at) ||
                (!st_point_is_set(a->at) && !st_point_is_set(b->at)));
  g_assert_cmpint(a->suppression, ==, b->suppression);
  g_assert_cmpint(a->figures, ==, b->figures);
}

static StReplay *
replay_to_end(const StDocument *game)
{
  StReplay *replay = st_replay_new(game);

  st_replay_seek(replay, replay->n_steps);
  return replay;
}

/* What anyone at the table can see, in an order that depends on no id. */
static char *
dup_public_facts(const StPosition *position)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  ST_EACH_COUNTER(counter, position) {
    if (!st_counter_shows(counter))
      continue;
    g_ptr_array_add(
        lines,
        g_strdup_printf("%s %s %.2f,%.2f %d %d %d %d", counter->side->id,
                        counter->kind == ST_COUNTER_UNIT ? st_counter_unit(counter)->type : "flag",
                        counter->at.x, counter->at.y, counter->status, counter->suppression,
                        counter->figures, counter->typed));
  }
  g_ptr_array_sort(lines, st_compare_strings);
  return g_strjoinv("\n", (char **)lines->pdata);
}

static void
assert_copy_agrees(const StDocument *game, const StSide *side, const StPosition *truth)
{
  g_autoptr(StDocument) view = st_view_document(game, side);
  g_autofree char *xml = fixture_dup_xml(view->file);
  g_autoptr(StDocument) copy = fixture_parse(xml);
  g_autoptr(StReplay) replay = replay_to_end(copy);
  g_autofree char *seen = dup_public_facts(replay->after), *real = dup_public_facts(truth);

  g_assert_cmpstr(seen, ==, real);
  ST_EACH_COUNTER(counter, truth)
    if (counter->side == side)
      assert_same_state(st_position_find(replay->after, st_counter_id(counter)), counter);
}

/* Appends the game to `all`. */
static void
assert_sound_game(const StDocument *scenario, StRuleset *rules, guint seed, GString *all)
{
  g_autoptr(StPosition) reached = NULL;
  g_autoptr(StDocument) game = played_game(scenario, rules, seed, &reached);
  g_autofree char *xml = fixture_dup_xml(game->file);
  g_autoptr(StDocument) read = fixture_parse(xml);
  g_autofree char *again = fixture_dup_xml(read->file);
  g_autoptr(StFindings) findings = st_referee_audit(read, read->rules, 0);
  g_autoptr(StReplay) replay = replay_to_end(read);

  g_assert_cmpstr(again, ==, xml);
  if (findings->len > 0)
    g_error("%s, seed %u, line %u: %s", st_ruleset_title(rules), seed,
            g_array_index(findings, StFinding, 0).line,
            g_array_index(findings, StFinding, 0).message);
  g_assert_cmpuint(replay->after->n_counters, ==, reached->n_counters);
  for (guint i = 0; i < reached->n_counters; i++)
    assert_same_state(&replay->after->counters[i], &reached->counters[i]);
  ST_EACH(const StSide, side, game->scenario, st_side_element)
    assert_copy_agrees(game, side, reached);
  g_string_append(all, strstr(xml, "</rules>"));
}

static void
assert_games(const StDocument *scenario, const char *name, const char *const *patterns)
{
  g_autoptr(GString) all = g_string_new(NULL);
  guint seed = 0;

  while (seed < n_seeds())
    assert_sound_game(scenario, st_shipped_ruleset(name), ++seed, all);
  /* What happens in one game of five may miss the first few. */
  for (; *patterns; patterns++) {
    while (!g_regex_match_simple(*patterns, all->str, 0, 0)) {
      if (seed >= 4 * n_seeds())
        g_error("No game under %s has %s", name, *patterns);
      assert_sound_game(scenario, st_shipped_ruleset(name), ++seed, all);
    }
  }
}

#define ANY_RULES                                                                                  \
  "<move ", "<fire ", "<melee ", "<spot ", "<sniper ", "<enter ", "<select ", "<reveal ",          \
      "eliminated", "<score "
#define SUPPRESSION                                                                                \
  ANY_RULES, "\"ranging\"", "\"effect\"", "<attack ", "<rally ", "pinned", "routed",               \
      "figures=", "<fire [^>]*leader="

static void
test_mill(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");

  for (const char *const *name = st_shipped_rulesets; *name; name++)
    assert_games(mill, *name, ST_WORDS("<move ", "<fire ", "<reveal ", "eliminated"));
  assert_games(mill, "suppression", ST_WORDS("extent=\"type\""));
}

static void
test_draws_and_reactions(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  g_autoptr(GString) all = g_string_new(NULL);
  guint seed = 0;

  for (const char *const *changes = ST_WORDS(
           "<mechanisms sequence='deck'/><deck copies='2' end-cards='2' ends-after='2'/>",
           "<mechanisms sequence='deck'/><deck each='unit' end-cards='0'/>",
           "<mechanisms sequence='bag'/><bag each='platoon'/>", "<mechanisms sequence='bag'/>",
           "<mechanisms sequence='alternating'/>", "<mechanisms sequence='command-dice'/>");
       *changes; changes++) {
    g_autofree char *xml = g_strdup_printf(
        "<rules version='2' extends='suppression'>%s<reactions overwatch='1'/></rules>", *changes);
    g_autoptr(StDocument) rules = fixture_parse(xml);

    for (guint i = 0; i < n_seeds() / 6; i++)
      assert_sound_game(rich, rules->rules, ++seed, all);
  }
  for (const char *const *pattern =
           ST_WORDS("<card ", "<chit ", "<overwatch ", "reaction=", "<enter ", "<artillery ");
       *pattern; pattern++)
    g_assert_nonnull(strstr(all->str, *pattern));
}

static void
test_every_mechanism_is_used(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();

  assert_games(rich, "suppression",
               ST_WORDS(SUPPRESSION, "reaction=", "error-die=", "weapon=\"grenades\""));
  assert_games(rich, "leader-roll",
               ST_WORDS(SUPPRESSION, "success=\"true\"", "success=\"false\"", "<pass "));
  assert_games(rich, "hex-artillery", ST_WORDS(SUPPRESSION, "<artillery [^>]*dice="));
  assert_games(rich, "command-dice",
               ST_WORDS(SUPPRESSION, "<assign ", "<tie-break ", "<phase number=\"10\""));
  assert_games(rich, "morschauser", ST_WORDS(ANY_RULES, "<initiative "));
  assert_games(rich, "morschauser-original", ST_WORDS(ANY_RULES, "<initiative "));
}

static void
test_odd_rules(void)
{
  static const char *const changes[] = {
      "<turn-limits moves='0' attacks='0' missions='0'/>",
      "<turn-limits moves='5' attacks='5' missions='3'/><command-points order-cost='0' "
      "reaction-cost='0' dice='0' per-quality='0'/>",
      "<command-points every-commander='true' dice='12' per-quality='999'/>",
      "<mechanisms fire='to-hit'/>",
      "<mechanisms morale='none' sequence='alternating' artillery='hex-accuracy'/>",
      "<mechanisms sequence='leader-roll'/><leader-roll free-actions='3' always-fails='1'/>",
      "<mechanisms sequence='command-dice' fire='to-hit'/><command-dice dice='0' free-ap='3' "
      "move-share='3'/>",
      "<mechanisms sequence='command-dice'/><command-dice phases='1' dice='12' "
      "free-ap='0'><schedule activation='0' phases='1'/></command-dice>",
      "<scatter-die hit-faces='0' stages='20' step='9999km' area-length='0m' turns='1'><band "
      "from='0m' die='20'/></scatter-die>",
      "<scatter-die hit-faces='6' step='0m' area-length='500m' area-width='1m' "
      "ranging-firepower='0' first-roll='-20'/>",
      "<suppression pin-factor='0' rout-factor='0' recovery-factor='0' leader-range='99km'/>",
      "<selection stack='99km' reveal-ties='false'/><melee reach='99km'/><hidden "
      "move-limit='0m'/><ground eye-height='0m' entry-depth='0m'/>",
      "<selection stack='0m'/><spotting automatic='99km'/><terrain id='open' cost='impassable' "
      "cover='999'/>",
      "<unit-type id='rifle' melee-power='0' armoured='true' move='0m'/><unit-type id='tank' "
      "off-table='true' leader='true'/><unit-type id='leader' barrage='999' firepower='999'/>",
  };
  g_autoptr(StDocument) rich = played_rich_scenario();
  g_autoptr(GString) all = g_string_new(NULL);

  for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autofree char *xml = g_strdup_printf(
        "<rules version='1' name='odd %u' extends='suppression'>%s</rules>", i, changes[i]);
    g_autoptr(StDocument) rules = fixture_parse(xml);

    for (guint seed = 1; seed <= n_seeds() / 3; seed++)
      assert_sound_game(rich, rules->rules, seed, g_string_truncate(all, 0));
  }
}

static void
test_rules_without_unused_sections(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  g_autoptr(StNode) tree = st_node_copy(st_shipped_ruleset("morschauser")->tree);
  g_autoptr(GString) all = g_string_new(NULL);

  for (const StElement *const *unused =
           ST_ELEMENTS(&st_command_points_element, &st_leader_roll_rules_element,
                       &st_command_dice_element, &st_effect_table_element, &st_scatter_die_element,
                       &st_hex_accuracy_element, &st_suppression_element);
       *unused; unused++)
    st_node_free(st_node_child(tree, *unused));

  g_autofree char *xml = fixture_dup_xml(tree);
  g_autoptr(StDocument) bare = fixture_parse(xml);

  for (guint seed = 1; seed <= n_seeds(); seed++)
    assert_sound_game(rich, bare->rules, seed, all);
}

static void
test_three_sides(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  g_autofree char *two = fixture_dup_xml(rich->file);
  g_autoptr(GString) xml = g_string_new(two);

  g_string_replace(xml, "</scenario>",
                   "<side id='fr' sniper-number='7'><unit id='fr-1' type='rifle' at='450,500'/>"
                   "<hip id='fr-h' number='1' at='450,250'><unit id='fr-2' "
                   "type='machine-gun'/></hip></side></scenario>",
                   1);

  g_autoptr(StDocument) three = fixture_parse(xml->str);

  for (const char *const *name = st_shipped_rulesets; *name; name++)
    assert_games(three, *name, ST_WORDS("by=\"fr-"));
}

static char *
dup_bytes(const StDocument *scenario, const char *rules, guint64 seed)
{
  g_autoptr(StDocument) game = played_game(scenario, st_shipped_ruleset(rules), seed, NULL);

  return fixture_dup_xml(game->file);
}

static void
test_seed_decides_the_bytes(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario(), same = played_rich_scenario();

  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    g_autofree char *first = dup_bytes(rich, *name, 7), *other = dup_bytes(rich, *name, 8),
                    *again = dup_bytes(same, *name, 7);

    g_assert_cmpstr(first, ==, again);
    g_assert_cmpstr(first, !=, other);
  }
}

/* SplitMix64's published first outputs for the seed 0, so the faces are those of any machine. */
static void
test_seeded_dice_are_portable(void)
{
  static const guint64 outputs[] = {0xE220A8397B1DCDAFU, 0x6E789E6AA1B965F4U, 0x06C45D188009454FU};
  StSeededDice dice = st_seeded_dice(0);

  for (guint i = 0; i < G_N_ELEMENTS(outputs); i++)
    g_assert_cmpint(st_dice_one(&dice.dice, NULL, G_MAXINT), ==, outputs[i] % G_MAXINT + 1);
}

static char *
dup_game_text(StMatch *match, guint64 seed)
{
  g_autoptr(StDocument) game = st_match_dup_game(match, seed, NULL, NULL);

  return fixture_dup_xml(game->file);
}

static void
assert_memory_changes_nothing(const StScenario *scenario, const char *rules, StMatchMemory **memory)
{
  g_autoptr(StMatch) fresh = st_match_new(scenario, st_shipped_ruleset(rules), (StTempers){0});
  g_autoptr(StMatch) later =
      st_match_new_remembering(scenario, st_shipped_ruleset(rules), (StTempers){0}, memory);
  g_autofree char *expected = dup_game_text(fresh, 1), *played = dup_game_text(later, 1);

  g_assert_cmpstr(played, ==, expected);
}

static void
test_memory_of_other_matches(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  StMatchMemory *memory = NULL;
  StMap *map = st_scenario_map(mill->scenario);

  assert_memory_changes_nothing(mill->scenario, ST_DEFAULT_RULESET, &memory);
  /* The waypoints are numbered anew. */
  ST_EACH(StObjective, objective, mill->scenario, st_objective_element)
    objective->at = st_point_round((StPoint){map->width - objective->at.x, objective->at.y + 7});
  assert_memory_changes_nothing(mill->scenario, ST_DEFAULT_RULESET, &memory);
  for (StNode *area; (area = st_node_child(map, &st_area_element));)
    st_node_free(area);
  assert_memory_changes_nothing(mill->scenario, ST_DEFAULT_RULESET, &memory);
  assert_memory_changes_nothing(mill->scenario, "morschauser", &memory);
  st_match_memory_free(memory);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/play/mill", test_mill);
  g_test_add_func("/play/draws-and-reactions", test_draws_and_reactions);
  g_test_add_func("/play/every-mechanism-is-used", test_every_mechanism_is_used);
  g_test_add_func("/play/odd-rules", test_odd_rules);
  g_test_add_func("/play/rules-without-unused-sections", test_rules_without_unused_sections);
  g_test_add_func("/play/three-sides", test_three_sides);
  g_test_add_func("/play/seed-decides-the-bytes", test_seed_decides_the_bytes);
  g_test_add_func("/play/memory-of-other-matches", test_memory_of_other_matches);
  g_test_add_func("/play/seeded-dice-are-portable", test_seeded_dice_are_portable);
  return g_test_run();
}
