/* The buttons that mount, dismount, turn and climb, with rules and without. */
#include "base/arrays.h"
#include "record/verb-options.h"
#include "support/desk.h"

#define TOWER "<area terrain='building' storeys='3' points='290,290 310,290 310,310 290,310'/>"

static const StStep *
press(Desk *desk, const char *counter, const char *label)
{
  const StBattle *known = desk->recorder->known;
  g_autoptr(GArray) options = st_verb_options_dup(known, st_battle_find(known, ID(counter)));

  st_recorder_select(desk->recorder, ID(counter));
  for (ST_ITEMS(const StVerbOption, option, options)) {
    if (g_str_equal(option->label, label)) {
      g_assert_cmpstr(option->refusal, ==, NULL);
      st_recorder_choose_verb(desk->recorder, option->verb, option->weapon);
      return desk_store(desk);
    }
  }
  g_error("%s has no button “%s”", counter, label);
}

static const StCounter *
counter_of(const Desk *desk, const char *id)
{
  return st_battle_find(desk->recorder->battle, ID(id));
}

static void
test_buttons(gconstpointer rules)
{
  g_auto(Desk) desk = desk_new(
      SETUP(.rules = rules, .map = TOWER, .de = RIFLE("x", "1400,1400"),
            .us = HIP("h", "1", "100,100", UNIT("t", "truck", ""))
                UNIT("lt", "observer", "aboard='t'") UNIT("g", "field-gun", "aboard='t'")
                    RIFLE("a", "120,100") HIP("up", "2", "300,300", UNIT("s", "sniper", ""))),
      "");

  press(&desk, "a", "Mount t");
  g_assert_true(counter_of(&desk, "h")->gone && counter_of(&desk, "a")->carrier);
  press(&desk, "t", "Dismount g");
  press(&desk, "lt", "Dismount lt");
  g_assert_true(counter_of(&desk, "a")->carrier && !counter_of(&desk, "lt")->carrier);
  g_assert_null(press(&desk, "g", "Turn to Face"));
  st_recorder_point(desk.recorder, (StPointing){.at = {50, 150}});
  g_assert_cmpint(desk_store(&desk)->facing, ==, 225);
  g_assert_true(press(&desk, "up", "To Storey 3")->actor == ID("up"));
  g_assert_cmpint(counter_of(&desk, "s")->storey, ==, 3);
  desk_assert_findings(&desk, 0, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/choices/suppression", "suppression", test_buttons);
  g_test_add_data_func("/choices/own-rules", "none", test_buttons);
  return g_test_run();
}
