/* Twins: whatever is under a flag, the same seed gives the enemy the same draws and the same copy.
 */
#include "rules/sequence.h"
#include "support/table.h"
#include "view/view.h"

#include <string.h>

#define PLATOONS "<formation id='one' name='Ambush'/><formation id='two' name='Reserve'/>"
#define IN(id, platoon, more) UNIT(id, "rifle", "formation='" platoon "' " more)
#define OPEN PLATOONS IN("a", "one", "at='100,100'")

static const char *const twins[] = {
    OPEN FAKE("h", "100,300"),
    OPEN HIP("h", "1", "100,300", IN("p", "one", "")),
    HIP("h", "4", "100,300", IN("p", "two", "") IN("q", "one", "") IN("r", "two", "")) OPEN,
    OPEN FAKE("h", "100,300") UNIT("gun", "battery", "") IN("late", "two", "arrives='2'"),
};

static char *
dup_enemys_copy(const Table *t)
{
  g_autoptr(StDocument) view =
      st_view_document(t->document, st_scenario_side(t->document->scenario, ID("de")));
  char *xml = fixture_dup_xml(view->file);
  g_autoptr(StDocument) again = fixture_parse(xml);

  return xml;
}

/* Nobody gives an order. */
static char *
dup_idle_game(const char *changes, const char *us)
{
  g_autoptr(Table) t = table_new(SETUP(.changes = changes, .us = us, .de = RIFLE("x", "900,100")));
  StSeededDice dice = st_seeded_dice(7);

  for (int i = 0; i < 12 && !t->battle->over; i++) {
    g_autoptr(StStep) order = st_battle_due(t->battle, 1).order;
    StStep *step = table_try(t, order, &dice.dice);

    st_node_append(t->document->game, step);
    st_battle_record(t->battle, step);
  }
  return dup_enemys_copy(t);
}

static void
test_draws(void)
{
  for (const char *const *changes =
           ST_WORDS("<mechanisms sequence='deck'/>", "<mechanisms sequence='bag'/>",
                    "<mechanisms sequence='deck'/><deck each='unit' end-cards='0'/>");
       *changes; changes++) {
    g_autofree char *first = dup_idle_game(*changes, twins[0]);

    assert_has_words(strstr(first, "</rules>"), " side=\"us\"/>");
    g_assert_null(strstr(first, "Ambush"));
    g_assert_null(strstr(strstr(first, "</rules>"), "formation="));
    g_assert_null(strstr(first, "side=\"us\" counter="));
    for (guint i = 1; i < G_N_ELEMENTS(twins); i++) {
      g_autofree char *other = dup_idle_game(*changes, twins[i]);

      g_assert_cmpstr(other, ==, first);
    }
  }
}

static char *
dup_after(const char *us, const char *steps)
{
  g_autoptr(Table) t =
      table_new(SETUP(.changes = "<mechanisms sequence='deck'/><reactions overwatch='1'/>",
                      .us = us, .de = RIFLE("x", "900,100")));

  table_record(t, "<turn number='1'/>");
  table_record(t, steps);
  return dup_enemys_copy(t);
}

static void
test_hidden_overwatch(void)
{
  g_autofree char *idle = dup_after(twins[0], "<card side='us' formation='two'/>");
  g_autofree char *hidden =
      dup_after(twins[1], "<card side='us' formation='one'/><overwatch unit='p'/>");
  g_autofree char *open =
      dup_after(twins[1], "<card side='us' formation='one'/><overwatch unit='a'/>");

  g_assert_cmpstr(hidden, ==, idle);
  assert_has_words(open, "<overwatch unit=\"unit-1\"/>");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/draw-secrets/draws", test_draws);
  g_test_add_func("/draw-secrets/hidden-overwatch", test_hidden_overwatch);
  return g_test_run();
}
