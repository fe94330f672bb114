#include "referee/referee.h"
#include "rules/forecast.h"
#include "rules/sequence.h"
#include "rules/step-kinds.h"
#include "support/table.h"

#define AT(by, target, at) "<fire by='" by "' target='" target "' at='" at "'/>"
#define WATCH(unit) "<overwatch unit='" unit "'/>"
#define READY                                                                                      \
  "<command side='de' points='3'/><turn number='1' side='us'/><command side='us' points='9'/>"
#define DASH MOVE("a", "100,300")

/* On the effect table, a rifle squad's roll of 7 gives 2 suppression, 5 gives 5, and 2 eliminates.
 */
#define GRAZE "3 4"
#define PIN "1 4"
#define MISS "6 6"

#define FORCES .us = RIFLE("a", "100,100"), .de = RIFLE("x", "400,200") RIFLE("y", "400,250")

static void
assert_place(const Table *t, const char *id, double x, double y)
{
  g_assert_cmpfloat(table_counter(t, id)->at.x, ==, x);
  g_assert_cmpfloat(table_counter(t, id)->at.y, ==, y);
}

static void
test_points_from_the_start(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES));
  g_autoptr(Table) old =
      table_new(SETUP(FORCES, .changes = "<command-points from-the-start='false'/>"));
  g_autoptr(StStep) first = st_battle_due(t->battle, 0).order;

  g_assert_true(st_step_kind(first) == &st_command_step);
  g_assert_cmpstr(first->side, ==, "de");
  table_refuse(t, "<command side='us'/>", ST_RULE_SEQUENCE, "has not begun");
  table_play(t, "<command side='de'/>", "1");
  table_refuse(t, "<command side='de'/>", ST_RULE_SEQUENCE, "has not begun");
  table_begin(t, 1, "us");
  table_play(t, DASH, "");
  g_assert_cmpint(table_play(t, FIRE("x", "a"), MISS)->points_left, ==, 0);
  table_refuse(t, FIRE("y", "a"), ST_RULE_COMMAND, "too few command points");
  table_play(t, "<turn number='1' side='de'/>", "");
  g_assert_cmpint(table_play(t, "<command side='de'/>", "4")->points, ==, 4);
  table_refuse(old, "<command side='de'/>", ST_RULE_SEQUENCE, "has not begun");
}

static void
test_pinned_mover_stops(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES));

  table_record(t, READY DASH);
  table_refuse(t, AT("x", "a", "110,200"), ST_RULE_SEQUENCE, "not on the path");
  table_play(t, AT("x", "a", "100,200"), PIN);
  assert_unit(t, "a", ST_PINNED, 5);
  assert_place(t, "a", 100, 200);
  table_refuse(t, AT("y", "a", "100,250"), ST_RULE_SEQUENCE, "stopped before");
  table_play(t, AT("y", "a", "100,150"), GRAZE);
  assert_place(t, "a", 100, 200);
}

static void
test_shaken_mover_goes_on(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES));

  table_record(t, READY DASH);
  table_play(t, AT("x", "a", "100,200"), GRAZE);
  assert_unit(t, "a", ST_FRESH, 2);
  assert_place(t, "a", 100, 300);
  table_refuse(t, FIRE("x", "a"), ST_RULE_SEQUENCE, "already reacted");
  table_refuse(t, AT("a", "x", "400,200"), ST_RULE_SEQUENCE, "Only a reaction");
}

/* The move ends behind a house, and in a wood. */
static void
test_sight_and_cover_count_there(void)
{
  g_autoptr(Table) t =
      table_new(SETUP(.map = "<area terrain='building' points='200,250 260,250 260,330 200,330'/>"
                             "<area terrain='woods' points='90,280 110,280 110,320 90,320'/>",
                      FORCES));
  g_autoptr(StStep) order = table_parse_order(AT("x", "a", "100,200"));

  table_record(t, READY DASH);
  table_refuse(t, FIRE("x", "a"), ST_RULE_SIGHT, "no line of sight");
  g_assert_cmpfloat(st_forecast(t->battle, order).distance, ==, 300);
  table_play(t, AT("x", "a", "100,200"), PIN);
  assert_unit(t, "a", ST_PINNED, 5);
}

static void
test_hidden_mover(void)
{
  g_autoptr(Table) t = table_new(
      SETUP(.us = HIP("h", "1", "100,100", UNIT("a", "rifle", "")), .de = RIFLE("x", "400,200")));

  table_record(t, READY MOVE("h", "100,300"));
  table_play(t, AT("x", "h", "100,200"), PIN);
  assert_open(t, "a");
  assert_place(t, "a", 100, 200);
}

static void
test_only_at_the_end(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES, .changes = "<reactions along-path='false'/>"));
  g_autoptr(Table) none = table_new(SETUP(FORCES, .changes = "<reactions for-points='false'/>"));

  table_record(t, READY DASH);
  table_refuse(t, AT("x", "a", "100,200"), ST_RULE_SEQUENCE, "end of the move");
  table_play(t, FIRE("x", "a"), PIN);
  assert_place(t, "a", 100, 300);
  table_record(none, READY DASH);
  table_refuse(none, FIRE("x", "a"), ST_RULE_SEQUENCE, "no reaction fire");
  g_assert_cmpint(st_battle_due(none->battle, 0).kind, ==, ST_DUE_ORDERS);
}

static void
test_command_dice(void)
{
  g_autoptr(Table) t =
      table_new(SETUP(.rules = "command-dice", .us = UNIT("a", "rifle", "at='100,100' quality='6'"),
                      .de = RIFLE("x", "400,200") RIFLE("y", "400,250")));

  table_record(
      t, "<turn number='1'/><command side='us' dice='6 6 6'/><command side='de' dice='1 2 3'/>"
         "<assign unit='a' die='6'/><assign unit='x' die='1'/><phase number='1'/>");
  table_play(t, MOVE("a", "100,150"), "");
  g_assert_cmpint(st_battle_due(t->battle, 0).kind, ==, ST_DUE_REACTION);
  table_refuse(t, FIRE("y", "a"), ST_RULE_COMMAND, "too few AP");
  g_assert_cmpint(table_play(t, FIRE("x", "a"), MISS)->points_left, ==, 0);
  g_assert_cmpstr(st_battle_due(t->battle, 1).active, ==, "a");
  table_play(t, MOVE("a", "100,200"), "");
  table_refuse(t, FIRE("x", "a"), ST_RULE_COMMAND, "too few AP");
}

/* How "de" gets to act, and then "us", under each sequence. */
static const struct {
  const char *sequence, *theirs, *ours;
} handovers[] = {
    {"command-points", "<turn number='1' side='de'/><command side='de' points='1'/>",
     "<turn number='2' side='us'/><command side='us' points='9'/>"},
    {"alternating", "<turn number='1' side='de'/>", "<turn number='2' side='us'/>"},
    {"leader-roll", "<turn number='1' side='de'/>", "<pass side='de'/>"},
    {"command-dice", "<turn number='1'/><phase number='3'/>",
     "<phase number='5'/><assign unit='a' die='6'/>"},
    {"deck", "<turn number='1'/><card side='de'/>", "<turn number='2'/><card side='us'/>"},
    {"bag", "<turn number='1'/><chit side='de'/>", "<chit side='us'/>"},
};

static void
test_overwatch_under_any_sequence(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(handovers); i++) {
    g_autofree char *changes = g_strdup_printf(
        "<mechanisms sequence='%s'/><reactions overwatch='1'/><leader-roll free-actions='9'/>",
        handovers[i].sequence);
    g_autoptr(Table) t = table_new(SETUP(FORCES, .changes = changes));

    table_record(t, handovers[i].theirs);
    table_play(t, WATCH("x"), "");
    table_record(t, handovers[i].ours);
    table_play(t, MOVE("a", "100,150"), "");
    g_assert_cmpint(st_battle_due(t->battle, 0).kind, ==, ST_DUE_REACTION);
    table_refuse(t, AT("y", "a", "100,120"), ST_RULE_COMMAND, "cannot react");
    g_assert_true(table_play(t, AT("x", "a", "100,120"), MISS)->reaction == TRUE);
    table_play(t, MOVE("a", "100,200"), "");
    table_refuse(t, AT("x", "a", "100,170"), ST_RULE_COMMAND, "cannot react");
  }
}

static void
test_overwatch_on_a_card(void)
{
  g_autoptr(Table) t = table_new(
      SETUP(FORCES, .changes = "<mechanisms sequence='deck'/><reactions overwatch='1'/>"));
  g_autoptr(Table) without = table_new_begun(SETUP(FORCES));

  table_record(t, "<turn number='1'/><card side='de'/>" MOVE("y", "400,260"));
  table_refuse(t, WATCH("y"), ST_RULE_SEQUENCE, "too late");
  table_play(t, WATCH("x"), "");
  table_refuse(t, MOVE("x", "400,210"), ST_RULE_SEQUENCE, "gone on overwatch");
  table_refuse(t, FIRE("x", "a"), ST_RULE_SEQUENCE, "gone on overwatch");
  table_record(t, "<turn number='2'/><card side='de'/><card side='us'/>" DASH);
  table_refuse(t, FIRE("x", "a"), ST_RULE_COMMAND, "not on overwatch");
  table_refuse(without, WATCH("a"), ST_RULE_SEQUENCE, "no overwatch");
}

static void
test_free_reactions(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(FORCES, .changes = "<mechanisms sequence='alternating'/><reactions free='1'/>"));

  table_play(t, MOVE("a", "100,150"), "");
  table_play(t, FIRE("x", "a"), MISS);
  table_play(t, MOVE("a", "100,200"), "");
  table_refuse(t, FIRE("x", "a"), ST_RULE_COMMAND, "no reaction left");
  table_play(t, FIRE("y", "a"), MISS);
}

static void
assert_objection(const Table *t, const char *condition, const char *words)
{
  g_autofree char *xml =
      g_strdup_printf("<fire by='x' target='a' at='100,200' dice='" PIN "'>"
                      "<condition unit='a' suppression='5' status='pinned' %s/></fire>",
                      condition);
  g_autoptr(StStep) step = table_parse_order(xml);
  g_autofree char *objection = st_referee_dup_objection(t->battle, step);

  if (words)
    assert_has_words(objection, words);
  else
    g_assert_null(objection);
}

static void
test_referee(void)
{
  g_autoptr(Table) t = table_new(SETUP(FORCES));

  table_record(t, READY DASH);
  assert_objection(t, "at='100,200'", NULL);
  assert_objection(t, "", "should stop where");
  assert_objection(t, "at='100,250'", "should stop where");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reactions/points-from-the-start", test_points_from_the_start);
  g_test_add_func("/reactions/pinned-mover-stops", test_pinned_mover_stops);
  g_test_add_func("/reactions/shaken-mover-goes-on", test_shaken_mover_goes_on);
  g_test_add_func("/reactions/sight-and-cover-count-there", test_sight_and_cover_count_there);
  g_test_add_func("/reactions/hidden-mover", test_hidden_mover);
  g_test_add_func("/reactions/only-at-the-end", test_only_at_the_end);
  g_test_add_func("/reactions/command-dice", test_command_dice);
  g_test_add_func("/reactions/overwatch-under-any-sequence", test_overwatch_under_any_sequence);
  g_test_add_func("/reactions/overwatch-on-a-card", test_overwatch_on_a_card);
  g_test_add_func("/reactions/free", test_free_reactions);
  g_test_add_func("/reactions/referee", test_referee);
  return g_test_run();
}
