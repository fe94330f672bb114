/* The player that searches, on a small share of its usual effort. tests/benchmarks/bench_expert.py
 * measures its strength. */
#include "io/rules-file.h"
#include "player/guess.h"
#include "player/known-battle.h"
#include "player/seat.h"
#include "referee/referee.h"
#include "support/table.h"

enum {
  SOME_EFFORT = 12000,
  GUESSES = 200
};

/* Every kind of goal, some of them secret or about hidden units. */
#define SKIRMISH                                                                                   \
  .scenario_attributes = "first='us' turns='2'",                                                   \
  .objectives = "<objective id='hill' at='350,200' radius='50' value='2'/>",                       \
  .us = "<goal kind='destroy' units='y' value='3'/><goal kind='break' wins='true'/>" UNIT(         \
      "lt", "leader", "rating='1' at='100,200'") RIFLE("a", "150,150")                             \
      HIP("h", "1", "150,250", UNIT("b", "rifle", "")),                                            \
  .de = "<goal kind='exit' edge='west' count='1' wins='true'/>"                                    \
        "<goal kind='hold' objective='hill' turn='1' value='2' secret='true'/>" RIFLE("x",         \
                                                                                      "550,150")   \
            HIP("k", "1", "550,250", UNIT("y", "machine-gun", "")) FAKE("f", "600,200")

/* Between two experts. st_resolve() checks each order against the true battle. */
static StDocument *
dup_game(const StDocument *scenario, StRuleset *rules, guint64 seed, gint64 effort)
{
  StDocument *game = st_document_new_game(scenario->scenario, rules);
  g_autoptr(StMapAnalysis) analysis = st_map_analysis_new(game->scenario, rules);
  g_autoptr(StBattle) battle = st_battle_new(game->scenario, rules, analysis->ground);
  g_autoptr(GPtrArray) seats = g_ptr_array_new_with_free_func((GDestroyNotify)st_seat_free);
  StSeededDice dice = st_seeded_dice(seed);
  guint declined = 0;

  ST_EACH(const StSide, side, game->scenario, st_side_element) {
    g_ptr_array_add(seats, st_seat_new(analysis, game->scenario, side, ST_TEMPER_EXPERT, seed));
    st_seat_set_effort(seats->pdata[seats->len - 1], effort);
  }
  for (StDue due; (due = st_battle_due(battle, declined)).kind != ST_DUE_NOTHING;) {
    g_autoptr(GError) error = NULL;
    g_autoptr(StStep) order =
        due.order ? due.order : st_seat_choose(seats->pdata[st_side_index(due.side)], &due);
    StStep *step = order ? st_resolve(battle, order, &dice.dice, &error) : NULL;

    g_assert_no_error(error);
    declined = step ? 0 : declined + 1;
    if (!step)
      continue;
    st_node_append(game->game, step);
    st_battle_record(battle, step);
    for (guint i = 0; i < seats->len; i++)
      st_seat_show(seats->pdata[i], step);
  }
  return game;
}

static void
test_plays_under_all_rules_and_goals(void)
{
  g_autoptr(Table) table = table_new(SETUP(SKIRMISH));

  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    g_autoptr(StDocument) game =
        dup_game(table->document, st_shipped_ruleset(*name), 1, SOME_EFFORT);
    g_autoptr(StFindings) findings = st_referee_audit(game, game->rules, 0);

    g_assert_cmpuint(findings->len, ==, 0);
    g_assert_true(st_step_has((const StStep *)game->game->node.last, ST_TRAIT_ENDS_GAME));
  }
}

static void
test_a_seed_gives_one_game(void)
{
  g_autoptr(Table) table = table_new(SETUP(SKIRMISH));
  StRuleset *rules = table->document->rules;
  g_autoptr(StDocument) first = dup_game(table->document, rules, 2, SOME_EFFORT);
  g_autoptr(StDocument) again = dup_game(table->document, rules, 2, SOME_EFFORT);
  g_autoptr(StDocument) unsearched = dup_game(table->document, rules, 2, 0);

  g_assert_cmpint(st_node_compare(first->game, again->game), ==, 0);
  g_assert_cmpint(st_node_compare(first->game, unsearched->game), !=, 0);
}

/* The Americans know that one of two flags hides the machine gun of their goal, but not which. */
static void
test_guesses_fit_what_it_knows(void)
{
  g_autoptr(Table) table = table_new(SETUP(SKIRMISH));
  const StDocument *truth = table->document;
  StKnownBattle *known = st_known_battle_new(truth->scenario, truth->rules, table->ground,
                                             st_scenario_side(truth->scenario, ID("us")));
  StSeededDice dice = st_seeded_dice(1);
  int right = 0;

  for (guint i = 0; i < GUESSES; i++) {
    StScenario *guess =
        st_guess_dup_scenario(known->battle, st_scenario_side(known->battle->scenario, ID("us")),
                              st_ruleset_unit_type(truth->rules, ID("rifle")), &dice.dice);
    int guns = 0;

    ST_EACH(const StPiece, hip, st_scenario_side(guess, ID("de")), st_hip_element) {
      ST_EACH(const StUnit, unit, hip, st_unit_element) {
        guns += unit->type == ID("machine-gun");
        right += unit->type == ID("machine-gun") && st_point_equal(hip->at, (StPoint){550, 250});
      }
    }
    g_assert_cmpint(guns, ==, 1);
    st_node_free(guess);
  }
  /* Three standard deviations. */
  g_assert_cmpint(ABS(right - GUESSES / 2), <=, 21);
  st_known_battle_free(known);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/expert/plays-under-all-rules-and-goals", test_plays_under_all_rules_and_goals);
  g_test_add_func("/expert/a-seed-gives-one-game", test_a_seed_gives_one_game);
  g_test_add_func("/expert/guesses-fit-what-it-knows", test_guesses_fit_what_it_knows);
  return g_test_run();
}
