/* Two games that differ only in the enemy's secrets get the same orders from the computer. */
#include "io/rules-file.h"
#include "player/seat.h"
#include "rules/step-kinds.h"
#include "support/table.h"

#include <string.h>

enum {
  SOME_EFFORT = 20000
};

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
      "<unit id='x12' type='battery'/><goal kind='exit' edge='west' wins='true' secret='true'/>"
      "<marker id='x13' type='mines' hidden='true' at='1400,100'/></side></scenario>");
  return fixture_parse(xml->str);
}

/* The Americans play while the Germans pass. Their orders, as they know them, up to the first that
 * uncovers a flag. The dice depend on nothing but the numbers of the turn and the order. */
static char *
dup_choices(const StDocument *scenario, StRuleset *rules, StTemper temper, gint64 effort, guint *n)
{
  guint64 seed = temper + 1;
  g_autoptr(StDocument) game = st_document_new_game(scenario->scenario, rules);
  g_autoptr(StMapAnalysis) analysis = st_map_analysis_new(game->scenario, rules);
  g_autoptr(StSeat) seat = st_seat_new(analysis, game->scenario,
                                       st_scenario_side(game->scenario, ID("us")), temper, seed);
  g_autoptr(StBattle) battle = st_battle_new(game->scenario, rules, analysis->ground);
  GString *choices = g_string_new(NULL);
  guint declined = 0;
  gboolean uncovered = FALSE;

  *n = 0;
  st_seat_set_effort(seat, effort);
  for (StDue due; !uncovered && (due = st_battle_due(battle, declined)).kind != ST_DUE_NOTHING;) {
    gboolean chooses = !due.order && due.side->id == ID("us");
    g_autoptr(StStep) order = chooses ? st_seat_choose(seat, &due) : due.order;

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
    st_seat_show(seat, step);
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
    for (StTemper temper = 0; temper <= ST_TEMPER_RANDOM; temper++) {
      StRuleset *rules = st_shipped_ruleset(*name);
      g_autofree char *first = dup_choices(mill, rules, temper, 0, &n);
      g_autofree char *second = dup_choices(other, rules, temper, 0, &n);

      g_assert_cmpstr(first, ==, second);
      g_assert_cmpuint(n, >, 0);
      total += n;
    }
  }
  g_test_message("%u orders compared", total);
  g_assert_cmpuint(total, >, 60);
}

/* A wood hides the flags for some turns, while every rehearsal has to reckon with them. */
#define APPROACH                                                                                   \
  .scenario_attributes = "first='us' turns='4'",                                                   \
  .map = "<area terrain='woods' points='600,0 760,0 760,900 600,900'/>",                           \
  .objectives = "<objective id='north' at='680,200' radius='50' value='2'/>"                       \
                "<objective id='south' at='680,600' radius='50' value='3'/>",                      \
  .us =                                                                                            \
      UNIT("lt", "leader", "rating='1' at='100,400'") RIFLE("a", "150,300") RIFLE("b", "150,500")

/* Without any effort it searches nothing, so the difference shows that the search was compared. */
static void
test_the_search_cannot_peek(void)
{
  g_autoptr(Table) one = table_new(
      SETUP(APPROACH, .de = HIP("h", "1", "850,200", UNIT("x", "rifle", "")) FAKE("f", "850,600")));
  g_autoptr(Table) other = table_new(
      SETUP(APPROACH,
            .de = "<goal kind='exit' edge='west' wins='true' secret='true'/>" FAKE("g", "850,200")
                HIP("k", "5", "850,600", UNIT("y", "tank", "") UNIT("z", "leader", ""))
                    UNIT("late", "tank", "arrives='4' edge='north'")));
  guint n, total = 0, searched = 0;

  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    StRuleset *rules = st_shipped_ruleset(*name);
    g_autofree char *plain = dup_choices(one->document, rules, ST_TEMPER_EXPERT, 0, &n);
    g_autofree char *first = dup_choices(one->document, rules, ST_TEMPER_EXPERT, SOME_EFFORT, &n);
    g_autofree char *second =
        dup_choices(other->document, rules, ST_TEMPER_EXPERT, SOME_EFFORT, &n);

    g_assert_cmpstr(first, ==, second);
    total += n;
    searched += !g_str_equal(first, plain);
  }
  g_test_message("%u orders compared, and the search changed some under %u rulesets", total,
                 searched);
  g_assert_cmpuint(total, >, 60);
  g_assert_cmpuint(searched, >=, 5);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/twins/enemy-secrets-change-nothing", test_enemy_secrets_change_nothing);
  g_test_add_func("/twins/the-search-cannot-peek", test_the_search_cannot_peek);
  return g_test_run();
}
