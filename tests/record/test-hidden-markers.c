/* Twins at the recorder: a hidden marker shows in no refusal, route or odds. */
#include "record/reach.h"
#include "support/desk.h"

#define HIDDEN(id, type, more) "<marker id='" id "' type='" type "' hidden='true' " more "/>"
#define ATTACKERS .us = RIFLE("a", "100,500") UNIT("t", "tank", "at='100,450'")
#define DEFENDERS RIFLE("x", "350,500") HIP("h", "1", "450,600", UNIT("y", "rifle", ""))

static char *
dup_answers(const Setup *setup)
{
  g_auto(Desk) desk = desk_new(setup, "curtain='true' entry='rolled'");
  GString *text = g_string_new(NULL);

  st_recorder_set_viewer(desk.recorder, ID("us"));

  const StBattle *known = desk.recorder->known;
  g_autoptr(StReach) reach = st_reach_new(known, st_battle_find(known, ID("t")));
  StPath way = st_reach_dup_way(reach, (StPoint){600, 450});

  for (guint i = 0; i < way.n; i++)
    g_string_append_printf(text, "%g,%g ", way.points[i].x, way.points[i].y);
  st_path_clear(&way);
  ST_EACH_COUNTER(enemy, known->position) {
    for (const char *const *kind = ST_WORDS("fire", "spot"); *kind && enemy->side->id == ID("de");
         kind++) {
      g_autofree char *xml =
          g_strdup_printf("<%s by='a' target='%s'/>", *kind, st_counter_id(enemy));
      g_autoptr(StStep) order = table_parse_order(xml);
      StForecast odds =
          st_order_is_legal(known, order, NULL) ? st_forecast(known, order) : (StForecast){0};

      for (guint i = 0; i < odds.n_outcomes; i++)
        g_string_append_printf(text, "%s %g ", odds.outcomes[i].outcome, odds.outcomes[i].chance);
    }
  }
  return g_string_free(text, FALSE);
}

#define FIELDWORKS                                                                                 \
  HIDDEN("1", "roadblock", "points='200,300 200,700'")                                             \
  HIDDEN("2", "mines", "at='300,450'")                                                             \
  HIDDEN("3", "bunker", "at='350,500'") HIDDEN("4", "bunker", "at='450,600'")

static void
test_routes_and_odds(void)
{
  g_autofree char *bare = dup_answers(SETUP(ATTACKERS, .de = DEFENDERS));
  g_autofree char *laid = dup_answers(SETUP(ATTACKERS, .de = DEFENDERS FIELDWORKS));

  assert_has_words(bare, "600,450");
  assert_has_words(bare, "Pinned");
  g_assert_cmpstr(bare, ==, laid);
}

/* At 36 cm a flag is spotted on a 4 or less, and cover 4 would leave no roll at all. */
static void
test_spotting_is_not_refused(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(ATTACKERS, .de = DEFENDERS FIELDWORKS));

  table_play(t, "<spot by='a' target='h'/>", "1");
  assert_hidden(t, "y");
}

static void
test_a_route_ends_at_what_it_finds(void)
{
  g_auto(Desk) desk = desk_new(SETUP(ATTACKERS, .de = DEFENDERS FIELDWORKS), "entry='rolled'");

  desk_drag(&desk, "a", NULL, 300, 750);
  g_assert_cmpfloat_with_epsilon(st_battle_find(desk.recorder->battle, ID("a"))->at.x, 194, 0.2);
  g_assert_true(g_queue_is_empty(&desk.recorder->waiting) ||
                desk.recorder->due.kind == ST_DUE_REACTION);
  desk_assert_findings(&desk, 0, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hidden-markers/routes-and-odds", test_routes_and_odds);
  g_test_add_func("/hidden-markers/spotting", test_spotting_is_not_refused);
  g_test_add_func("/hidden-markers/a-route-ends", test_a_route_ends_at_what_it_finds);
  return g_test_run();
}
