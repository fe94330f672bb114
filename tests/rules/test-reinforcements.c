/* When and where reinforcements come on. The entry depth is 5 cm, which is 50 m. */
#include "record/verb-options.h"
#include "rules/sequence.h"
#include "rules/step-kinds.h"
#include "rules/victory.h"
#include "support/table.h"
#include "view/view.h"

#define ENTER(unit, at) "<enter counter='" unit "' at='" at "'/>"
#define HOLDING RIFLE("u0", "700,700")
#define ENEMY RIFLE("d0", "1400,100")

static void
test_point_stretch_and_zone(void)
{
  g_autoptr(Table) table = table_new_begun(
      SETUP(.us = "<setup-zone id='drop' points='500,500 600,500 600,600 500,600'/>" //
            UNIT("point", "rifle", "arrives='1' enters='0,600'")                     //
            UNIT("stretch", "rifle", "arrives='1' enters='200,0 400,0'")             //
            UNIT("zone", "rifle", "arrives='1' enters-in='drop'"),
            .de = ENEMY));

  for (const char *const *id = ST_WORDS("point", "stretch", "zone"); *id; id++) {
    g_autoptr(GArray) buttons = st_verb_options_dup(table->battle, table_counter(table, *id));

    g_assert_null(g_array_index(buttons, StVerbOption, 0).refusal);
  }
  table_refuse(table, ENTER("point", "0,651"), ST_RULE_MOVEMENT, "within 50 m");
  table_play(table, ENTER("point", "30,640"), "");
  table_refuse(table, ENTER("stretch", "451,0"), ST_RULE_MOVEMENT, "between C1 and E1");
  table_refuse(table, ENTER("stretch", "300,-1"), ST_RULE_MOVEMENT, "within 50 m");
  table_play(table, ENTER("stretch", "300,50"), "");
  table_refuse(table, ENTER("zone", "499,550"), ST_RULE_MOVEMENT, "in drop");
  table_play(table, ENTER("zone", "500,550"), "");
}

/* The unit whose roll is due, or NULL. */
static StId
due_roll(const Table *table)
{
  g_autoptr(StStep) order = st_battle_due(table->battle, 0).order;

  return order && st_step_kind(order) == &st_arrival_step ? order->actor : NULL;
}

static void
test_roll(void)
{
  g_autoptr(Table) table =
      table_new_begun(SETUP(.us = HOLDING "<formation id='p'/>"                              //
                            UNIT("a", "rifle", "arrives='2' arrival-roll='5' formation='p'") //
                            UNIT("b", "rifle", "arrives='2' arrival-roll='5' formation='p'") //
                            UNIT("c", "rifle", "arrives='2' arrival-roll='5'"),
                            .de = ENEMY));

  g_assert_null(due_roll(table));
  table_refuse(table, "<arrival unit='a'/>", ST_RULE_MOVEMENT, "before turn 2");
  table_begin(table, 1, "de");
  g_assert_null(due_roll(table));
  table_begin(table, 2, "us");
  g_assert_cmpstr(due_roll(table), ==, "a");
  g_assert_false(table_play(table, "<arrival unit='a'/>", "4")->success);
  g_assert_cmpstr(due_roll(table), ==, "c");
  g_assert_true(table_play(table, "<arrival unit='c'/>", "5")->success);
  g_assert_null(due_roll(table));
  table_refuse(table, "<arrival unit='b'/>", ST_RULE_MOVEMENT, "has had its roll");
  table_refuse(table, ENTER("b", "0,0"), ST_RULE_MOVEMENT, "roll of 5+");

  table_begin(table, 2, "de");
  g_assert_null(due_roll(table));
  table_begin(table, 3, "us");
  g_assert_cmpstr(due_roll(table), ==, "a");
  table_play(table, "<arrival unit='a'/>", "6");
  g_assert_null(due_roll(table));
  table_play(table, ENTER("b", "0,0"), "");
  table_play(table, ENTER("c", "0,100"), "");

  g_autoptr(StDocument) enemy = st_view_document(
      table->document, st_scenario_side(table->document->scenario, g_intern_static_string("de")));

  g_assert_cmpuint(st_node_count(table->document->game, &st_arrival_step.element), ==, 3);
  g_assert_cmpuint(st_node_count(enemy->game, &st_arrival_step.element), ==, 0);
}

static void
test_support_that_was_not_chosen(void)
{
  g_autoptr(Table) table =
      table_new_begun(SETUP(.us = UNIT("eye", "observer", "at='700,700'")           //
                            UNIT("late", "rifle", "arrives='1' support='declined'") //
                            UNIT("guns", "battery", "support='declined'"),
                            .de = ENEMY));

  table_refuse(table, ENTER("late", "0,0"), ST_RULE_MOVEMENT, "not a reinforcement");
  table_refuse(table,
               "<artillery by='guns' spotter='eye' mission='ranging' aim='900,700' impact='0,0'/>",
               ST_RULE_ARTILLERY, "has not arrived");
  table_set(table, "eye", ST_ELIMINATED, 0);
  g_assert_true(st_battle_is_decided(table->battle));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reinforcements/point-stretch-and-zone", test_point_stretch_and_zone);
  g_test_add_func("/reinforcements/roll", test_roll);
  g_test_add_func("/reinforcements/support-that-was-not-chosen", test_support_that_was_not_chosen);
  return g_test_run();
}
