#include "measure/odds.h"
#include "referee/referee.h"
#include "support/table.h"

enum {
  N_ROLLS = 20000
};

/* Names a step's outcome as the odds do. */
typedef char *(*Reading)(const StStep *step);

static char *
read_melee(const StStep *step)
{
  if (!st_step_condition(step, ID("a")))
    return g_strdup("attacker");
  return g_strdup(st_step_condition(step, ID("x")) ? "neither" : "defender");
}

static char *
read_scatter(const StStep *step)
{
  return g_strdup_printf("%.0f", st_distance(step->at, step->impact));
}

static char *
read_fire(const StStep *step)
{
  const StCondition *condition = st_step_condition(step, ID("x"));

  return g_strdup(st_status_type.words[condition ? condition->status : ST_FRESH]);
}

static char *
read_rally(const StStep *step)
{
  const StCondition *condition = st_step_condition(step, ID("a"));

  return g_strdup_printf("%s %d", st_status_type.words[condition->status], condition->suppression);
}

static char *
read_command(const StStep *step)
{
  return g_strdup_printf("%d", step->points);
}

static char *
read_sniper(const StStep *step)
{
  return g_strdup(st_step_condition(step, ID("x")) ? "chosen" : "spared");
}

/* Every outcome comes up within four standard deviations of its odds, and no other comes up. */
static void
assert_agree(const Table *t, const char *order_text, Reading read, StQuestion question)
{
  g_autoptr(StStep) order = table_parse_order(order_text);
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  StSeededDice dice = st_seeded_dice(1944);

  for (int i = 0; i < N_ROLLS; i++) {
    g_autoptr(StStep) step = table_try(t, order, &dice.dice);
    char *name = read(step);

    g_hash_table_insert(counts, name,
                        GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, name)) + 1));
  }
  question.rules = t->battle->rules;
  question.metres_per_cm = t->battle->scale;

  g_autoptr(StOdds) odds = st_odds_answer(&question, NULL);

  g_assert_cmpuint(g_hash_table_size(counts), ==, odds->len);
  for (guint i = 0; i < odds->len; i++) {
    const StChance *chance = &g_array_index(odds, StChance, i);
    g_autofree char *name = st_odds_dup_outcome_name(&question, chance->outcome);
    double p = mpq_get_d(chance->chance);

    g_assert_cmpfloat_with_epsilon(GPOINTER_TO_INT(g_hash_table_lookup(counts, name)), N_ROLLS * p,
                                   4 * sqrt(N_ROLLS * p * (1 - p)) + 0.5);
  }
}

static const StType *
type(const Table *t, const char *id)
{
  return st_battle_type(t->battle, table_counter(t, id));
}

static void
test_melee(void)
{
  for (const char *const *rules = ST_WORDS("morschauser", "morschauser-original"); *rules;
       rules++) {
    g_autoptr(Table) t = table_new_begun(SETUP(.rules = *rules, .us = RIFLE("a", "0,0"),
                                               .de = UNIT("x", "machine-gun", "at='9,0'")));

    assert_agree(
        t, "<melee attacker='a' defender='x'/>", read_melee,
        (StQuestion){.kind = ST_ODDS_MELEE, .attacker = type(t, "a"), .defender = type(t, "x")});
  }
}

static void
test_scatter(void)
{
  static const char order[] =
      "<artillery by='guns' spotter='fo' mission='ranging' aim='900,500' impact='0,0'/>";

  for (const char *const *rules = ST_WORDS("suppression", "hex-artillery"); *rules; rules++) {
    g_autoptr(Table) t = table_new_begun(
        SETUP(.rules = *rules, .us_attributes = "nation='germany'",
              .us = UNIT("guns", "battery", "") UNIT("fo", "observer", "at='0,500'")));

    for (int round = 1; round <= 3; round++) {
      assert_agree(
          t, order, read_scatter,
          (StQuestion){
              .kind = ST_ODDS_SCATTER, .distance = 900, .round = round, .nation = ID("germany")});
      table_record(t, order);
      table_begin(t, round + 1, "us");
    }
  }
}

static void
test_fire(void)
{
  for (const char *const *rules = ST_WORDS("suppression", "morschauser", "morschauser-original");
       *rules; rules++) {
    g_autoptr(Table) t =
        table_new_begun(SETUP(.rules = *rules,
                              .map = "<area terrain='rough' points='190,0 210,0 210,200 190,200'/>",
                              .us = UNIT("a", "tank", "at='0,100'"),
                              .de = UNIT("x", "rifle", "quality='3' at='200,100'")
                                  UNIT("l", "leader", "rating='1' at='250,100'")));

    table_set(t, "x", ST_FRESH, 2);
    assert_agree(t, FIRE("a", "x"), read_fire,
                 (StQuestion){.kind = ST_ODDS_FIRE,
                              .attacker = type(t, "a"),
                              .shift = -1,
                              .quality = 3,
                              .suppression = 2,
                              .leader_rating = 1});
  }
}

static void
test_rally(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = RIFLE("a", "0,0") UNIT("l", "leader", "quality='5' rating='1' at='50,0'")));

  table_set(t, "a", ST_ROUTED, 7);
  assert_agree(t, "<rally unit='a'/>", read_rally,
               (StQuestion){.kind = ST_ODDS_RALLY,
                            .quality = 4,
                            .suppression = 7,
                            .status = ST_ROUTED,
                            .leader_quality = 5,
                            .leader_rating = 1});
}

static void
test_command(void)
{
  for (const char *const *changes = ST_WORDS("", "<command-points dice='3'/>"); *changes;
       changes++) {
    g_autoptr(Table) t =
        table_new(SETUP(.changes = *changes, .us = UNIT("l", "leader", "quality='5' at='0,0'")));

    table_play(t, "<turn number='1' side='us'/>", "");
    assert_agree(t, "<command side='us'/>", read_command,
                 (StQuestion){.kind = ST_ODDS_COMMAND, .quality = 5});
  }
}

#define PINS(roll) "<sniper-result roll='" roll "' single='pinned' squad='pinned'/>"

/* With a result for every roll, each unit that is chosen shows it. */
static void
test_sniper(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.changes = PINS("3") PINS("4") PINS("5") PINS("6"),
            .us_attributes = "sniper-number='7'", .us = RIFLE("a", "0,0"),
            .de = RIFLE("o", "200,0") RIFLE("p", "200,0")
                HIP("h", "1", "200,0",
                    UNIT("y", "rifle", "") UNIT("x", "rifle", "") UNIT("z", "rifle", ""))));

  table_record(t, "<fire by='o' target='a' dice='3 4'/>");
  assert_agree(t, "<sniper side='us' target='h'/>", read_sniper,
               (StQuestion){.kind = ST_ODDS_SNIPER, .concealed = 3, .open = 2});
}

static void
test_one_figure_changes_game_referee_and_odds(void)
{
  static const char order[] = "<melee attacker='a' defender='x'/>";
  g_autoptr(Table) usual = table_new_begun(SETUP(.us = RIFLE("a", "0,0"), .de = RIFLE("x", "9,0")));
  g_autoptr(Table) edited =
      table_new_begun(SETUP(.changes = "<unit-type id='rifle' melee-power='3'/>",
                            .us = RIFLE("a", "0,0"), .de = RIFLE("x", "9,0")));

  /* The referee would fault the ample points that a table begins with. */
  ((StStep *)usual->document->game->node.last)->points = 6;
  ((StStep *)edited->document->game->node.last)->points = 6;
  table_play(usual, order, "4 3");
  table_play(edited, order, "4 3");
  assert_status(usual, "a", ST_ELIMINATED);
  assert_status(edited, "a", ST_FRESH);

  g_autoptr(StFindings) own = st_referee_audit(edited->document, edited->battle->rules, 0);
  g_autoptr(StFindings) changed = st_referee_audit(usual->document, edited->battle->rules, 0);
  g_autoptr(StOdds) odds = st_odds_answer(&(StQuestion){.kind = ST_ODDS_MELEE,
                                                        .rules = edited->battle->rules,
                                                        .attacker = type(edited, "a"),
                                                        .defender = type(edited, "x")},
                                          NULL);
  g_autofree char *attacker_alone = st_chance_dup_fraction(&g_array_index(odds, StChance, 0));

  g_assert_cmpuint(own->len, ==, 0);
  g_assert_cmpuint(changed->len, ==, 1);
  assert_has_words(g_array_index(changed, StFinding, 0).message, "a should not be eliminated");
  g_assert_cmpstr(attacker_alone, ==, "1/3");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/odds-against-rolls/melee", test_melee);
  g_test_add_func("/odds-against-rolls/scatter", test_scatter);
  g_test_add_func("/odds-against-rolls/fire", test_fire);
  g_test_add_func("/odds-against-rolls/rally", test_rally);
  g_test_add_func("/odds-against-rolls/command", test_command);
  g_test_add_func("/odds-against-rolls/sniper", test_sniper);
  g_test_add_func("/odds-against-rolls/one-figure-changes-game-referee-and-odds",
                  test_one_figure_changes_game_referee_and_odds);
  return g_test_run();
}
