/* The computer player over whole games: how well it plays, and what it may know. */
#include "io/rules-file.h"
#include "player/computer-game.h"
#include "playtest/playtest.h"
#include "record/opponents.h"
#include "referee/referee.h"
#include "rules/step-kinds.h"
#include "support/played.h"
#include "view/view.h"

#include <string.h>

static StPlaytest *
run(const StDocument *scenario, const char *rules, guint games, StTemper first, StTemper second)
{
  StPlaytestSettings settings = {games, 1, .tempers = {(StTemper[]){first, second}, 2}};
  StPlaytest *playtest =
      st_playtest_run(scenario->scenario, st_shipped_ruleset(rules), &settings, NULL, NULL);

  g_assert_nonnull(playtest);
  return playtest;
}

/* A draw is not a win. */
static void
test_beats_a_random_player(void)
{
  g_autoptr(StDocument) mirror = played_scenario("mirror.scenario.xml");
  guint games = g_test_slow() ? 500 : 30;
  int turns = mirror->scenario->turns;

  for (const char *const *rules = st_shipped_rulesets; *rules; rules++) {
    /* A platoon's card comes up in half of all turns, so it needs twice as many to get as far. */
    mirror->scenario->turns = g_str_equal(*rules, "cards") ? 2 * turns : turns;
    for (StTemper temper = ST_TEMPER_BOLD; temper <= ST_TEMPER_CAREFUL; temper++) {
      for (int side = 0; side < 2; side++) {
        g_autoptr(StPlaytest) playtest =
            run(mirror, *rules, games, side == 0 ? temper : ST_TEMPER_RANDOM,
                side == 1 ? temper : ST_TEMPER_RANDOM);

        g_test_message("%s, %s, side %d: %u of %u", *rules, st_temper_ids[temper], side,
                       playtest->sides[side].wins, games);
        g_assert_cmpuint(playtest->sides[side].wins * 10, >=, games * 9);
        /* The yardstick is no yardstick if it stands still. */
        g_assert_cmpfloat(st_playtest_figure(playtest, ST_MEASURE_ORDERS, !side)->estimate.mean, >,
                          20);
      }
    }
  }
}

static void
test_never_shells_its_own_men(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();

  for (const char *const *rules = ST_WORDS("suppression", "hex-artillery", "command-dice"); *rules;
       rules++) {
    g_autoptr(StPlaytest) playtest = run(rich, *rules, 40, ST_TEMPER_BOLD, ST_TEMPER_CAREFUL);

    for (int side = 0; side < 2; side++) {
      g_assert_cmpfloat(st_playtest_figure(playtest, ST_MEASURE_LOST_TO_ARTILLERY, side)->most, >,
                        0);
      g_assert_cmpfloat(st_playtest_figure(playtest, ST_MEASURE_SHELLED_BY_OWN, side)->most, ==, 0);
    }
  }
}

static void
test_every_temper_passes_audit(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  StTempers tempers = {(StTemper[]){ST_TEMPER_CAREFUL, ST_TEMPER_RANDOM}, 2};

  for (const char *const *rules = st_shipped_rulesets; *rules; rules++) {
    g_autoptr(StMatch) match = st_match_new(rich->scenario, st_shipped_ruleset(*rules), tempers);

    for (guint seed = 1; seed <= 5; seed++) {
      g_autoptr(StDocument) game = st_match_dup_game(match, seed, NULL, NULL);
      g_autoptr(StFindings) findings = st_referee_audit(game, game->rules, 0);

      g_assert_cmpuint(findings->len, ==, 0);
    }
  }
}

/* The same flags in the same places, over other troops and in another order. */
static StDocument *
dup_with_other_secrets(const StDocument *mill)
{
  g_autofree char *text = fixture_dup_xml(mill->file);
  g_autoptr(GString) xml = g_string_new_len(text, strstr(text, "<hip id=\"de-h1\"") - text);

  g_string_append(
      xml,
      "<fake id='x1' at='983,789'/><fake id='x2' at='860,720'/><fake id='x3' at='1000,450'/>"
      "<hip id='x4' number='7' at='1100,350'><unit id='x5' type='tank' quality='6'/></hip>"
      "<fake id='x6' at='900,800'/><unit id='x7' type='tank' arrives='8' edge='north'/>"
      "<hip id='x8' number='2' at='950,930'><unit id='x9' type='field-gun'/></hip>"
      "<hip id='x10' number='3' at='1250,1100'><unit id='x11' type='leader' quality='5'/></hip>"
      "<unit id='x12' type='battery'/></side></scenario>");
  return fixture_parse(xml->str);
}

/* The Americans play while the Germans pass. Their orders, as they know them, up to the first that
 * uncovers a flag. The dice depend on nothing but the numbers of the turn and the order. */
static char *
dup_choices(const StDocument *scenario, StRuleset *rules, StTemper temper, guint64 seed, guint *n)
{
  g_autoptr(StDocument) game = st_document_new_game(scenario->scenario, rules);
  g_autoptr(StOpponents) opponents = st_opponents_new(game, (StTempers){&temper, 1}, seed);
  g_autoptr(StGround) ground = st_ground_new(st_scenario_map(game->scenario), rules);
  g_autoptr(StBattle) battle = st_battle_new(game->scenario, rules, ground);
  GString *choices = g_string_new(NULL);
  guint declined = 0;
  gboolean uncovered = FALSE;

  *n = 0;
  for (StDue due; !uncovered && (due = st_battle_due(battle, declined)).kind != ST_DUE_NOTHING;) {
    gboolean chooses = !due.order && due.side->id == ID("us");
    g_autoptr(StStep) order = chooses ? st_opponents_choose(opponents, &due) : due.order;

    declined = order ? 0 : declined + 1;
    if (!order)
      continue;

    const StCounter *target = st_battle_find(battle, order->target);
    StSeededDice dice = st_seeded_dice(seed * 100000 + (guint)battle->turn * 1000 + *n +
                                       g_str_hash(order->node.element->name));
    static const int falling[] = {6, 5, 4, 3, 2, 1, 6, 5, 4, 3, 2, 1};
    StTypedDice in_order = st_typed_dice(falling, G_N_ELEMENTS(falling));
    StStep *step =
        st_resolve(battle, order,
                   st_step_kind(order) == &st_tie_break_step ? &in_order.dice : &dice.dice, NULL);

    if (chooses) {
      order->target = NULL;

      g_autofree char *xml = fixture_dup_xml(order);

      g_string_append_printf(choices, "%s at %g,%g\n", xml, target ? target->at.x : 0,
                             target ? target->at.y : 0);
      ++*n;
    }
    ST_EACH(const StReveal, reveal, step, st_reveal_element)
      uncovered |= st_battle_find(battle, reveal->counter)->side->id == ID("de");
    /* A shot at a flag is the last, as even a miss may tell what lies under it. */
    uncovered |=
        (target && st_counter_is_concealed(target)) || st_node_child(step, &st_attack_element);
    st_node_append(game->game, step);
    st_battle_record(battle, step);
  }
  return g_string_free(choices, FALSE);
}

static void
test_enemy_secrets_change_nothing(void)
{
  g_autoptr(StDocument) mill = fixture_example("mill.scenario.xml");
  g_autoptr(StDocument) other = dup_with_other_secrets(mill);
  guint n, total = 0;

  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    for (StTemper temper = 0; temper < ST_N_TEMPERS; temper++) {
      StRuleset *rules = st_shipped_ruleset(*name);
      g_autofree char *first = dup_choices(mill, rules, temper, temper + 1, &n);
      g_autofree char *second = dup_choices(other, rules, temper, temper + 1, &n);

      g_assert_cmpstr(first, ==, second);
      g_assert_cmpuint(n, >, 0);
      total += n;
    }
  }
  g_test_message("%u orders compared", total);
  g_assert_cmpuint(total, >, 60);
}

/* What the match has cached from other games must not show. */
static void
test_earlier_games_change_nothing(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  g_autoptr(StMatch) match = st_match_new(rich->scenario, rich->rules, (StTempers){0});

  for (guint seed = 2; seed < 20; seed++)
    g_assert_true(st_match_play(match, seed, NULL, NULL, NULL, NULL));

  g_autoptr(StDocument) late = st_match_dup_game(match, 1, NULL, NULL);
  g_autoptr(StDocument) alone = played_game(rich, rich->rules, 1, NULL);

  g_assert_cmpint(st_node_compare(late->game, alone->game), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/player/beats-a-random-player", test_beats_a_random_player);
  g_test_add_func("/player/never-shells-its-own-men", test_never_shells_its_own_men);
  g_test_add_func("/player/every-temper-passes-audit", test_every_temper_passes_audit);
  g_test_add_func("/player/enemy-secrets-change-nothing", test_enemy_secrets_change_nothing);
  g_test_add_func("/player/earlier-games-change-nothing", test_earlier_games_change_nothing);
  return g_test_run();
}
