#include "base/arrays.h"
#include "io/rules-file.h"
#include "referee/referee.h"
#include "support/desk.h"

/* A rifle squad moves 8 inches, which is 203.2 m, twice in a turn. */
#define RIVER "<line terrain='water' points='500,0 500,1500'/>"
#define BRIDGE "<line terrain='bridge' points='470,400 530,400'/>"
#define FAR_ENEMY .de = RIFLE("b", "1400,1400")

static StPoint
place_of(const Desk *desk, const char *id)
{
  return st_battle_find(desk->recorder->battle, g_intern_string(id))->at;
}

static void
assert_at(const Desk *desk, const char *id, double x, double y)
{
  g_assert_cmpfloat(st_distance(place_of(desk, id), (StPoint){x, y}), <, 0.02);
}

static guint
count_steps(const Desk *desk)
{
  return desk->recorder->number - 3;
}

static void
test_a_far_move_splits(void)
{
  g_auto(Desk) desk = desk_new(SETUP(.us = RIFLE("a", "100,100"), FAR_ENEMY), "entry='rolled'");
  const StStep *first = desk_drag(&desk, "a", NULL, 500, 100);

  g_assert_cmpuint(count_steps(&desk), ==, 2);
  g_assert_cmpfloat_with_epsilon(first->path.points[0].x, 303.2, 0.02);
  assert_at(&desk, "a", 500, 100);
  desk_assert_findings(&desk, 0, 0);
}

static void
test_a_move_finds_the_bridge(void)
{
  g_auto(Desk) desk = desk_new(SETUP(.map = RIVER BRIDGE, .us = RIFLE("a", "440,280"), FAR_ENEMY),
                               "entry='rolled'");

  desk_drag(&desk, "a", NULL, 560, 280);
  g_assert_cmpuint(count_steps(&desk), ==, 2);
  assert_at(&desk, "a", 560, 280);
  desk_assert_findings(&desk, 0, 0);
}

static void
test_too_far_is_refused_or_begun(void)
{
  g_auto(Desk) desk = desk_new(SETUP(.map = RIVER BRIDGE, .us = RIFLE("a", "440,1000"), FAR_ENEMY),
                               "entry='rolled'");

  g_assert_null(desk_drag(&desk, "a", NULL, 900, 1000));
  g_assert_true(st_recorder_can_go_part_way(desk.recorder));
  st_recorder_go_part_way(desk.recorder);
  desk_store(&desk);
  g_assert_cmpuint(count_steps(&desk), ==, 2);
  g_assert_cmpfloat_with_epsilon(place_of(&desk, "a").y, 1000 - 406, 3);
  desk_assert_findings(&desk, 0, 0);
}

static void
test_the_enemy_may_react_between_legs(void)
{
  g_autofree char *xml =
      setup_dup_game(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("b", "300,300"),
                           .scenario_attributes = "first='de'", .game_attributes = "entry='typed'"),
                     "<turn number='1' side='de'/><command side='de' dice='6' points='6'/>"
                     "<turn number='1' side='us'/><command side='us' dice='6' points='6'/>");
  g_auto(Desk) desk = desk_at(fixture_parse(xml), 1);

  desk_drag(&desk, "a", NULL, 450, 100);
  g_assert_cmpint(desk.recorder->due.kind, ==, ST_DUE_REACTION);
  assert_at(&desk, "a", 303.2, 100);
  st_recorder_decline(desk.recorder);
  desk_store(&desk);
  assert_at(&desk, "a", 450, 100);
  desk_assert_findings(&desk, 0, 0);
}

static void
test_a_group_moves_in_step(void)
{
  g_auto(Desk) desk = desk_new(SETUP(.map = RIVER,
                                     .us = RIFLE("a", "100,100") RIFLE("c", "420,100")
                                         RIFLE("d", "100,200") RIFLE("e", "100,900"),
                                     FAR_ENEMY),
                               "entry='rolled'");

  st_recorder_select_within(desk.recorder, (StRect){0, 0, 450, 300});
  desk_drag(&desk, "d", NULL, 250, 210);
  assert_at(&desk, "a", 250, 110);
  assert_at(&desk, "d", 250, 210);
  assert_at(&desk, "c", 420, 100);
  assert_at(&desk, "e", 100, 900);
  g_assert_nonnull(strstr(desk.recorder->refusal, "Water"));
}

static void
test_a_drag_onto_a_friend_joins_it(void)
{
  g_auto(Desk) desk = desk_new(SETUP(.us = RIFLE("a", "100,100") RIFLE("c", "200,100"), FAR_ENEMY),
                               "entry='rolled'");

  g_assert_null(desk_drag(&desk, "a", "a", 104, 100));
  desk_drag(&desk, "a", "c", 204, 103);
  assert_at(&desk, "a", 200, 100);
}

static void
test_a_shot_needs_no_dice_and_gets_no_leader(void)
{
  g_auto(Desk) desk =
      desk_new(SETUP(.us = RIFLE("a", "100,100") UNIT("lt", "leader", "rating='2' at='100,110'"),
                     .de = RIFLE("b", "300,100")),
               "entry='typed'");

  g_assert_null(desk_drag(&desk, "a", "b", 300, 100));
  g_assert_true(st_recorder_leave_dice_out(desk.recorder));

  g_autoptr(StStep) fire = st_recorder_take_step(desk.recorder, NOON);

  g_assert_true(fire->target == ID("b"));
  g_assert_null(fire->leader);
  g_assert_cmpuint(fire->dice.n, ==, 0);
  g_assert_null(st_referee_dup_objection(desk.recorder->battle, fire));
}

static gboolean
is_painted(const GArray *rings, StPoint at)
{
  gboolean inside = FALSE;

  for (ST_ITEMS(const StPath, ring, rings))
    inside ^= st_ring_contains(*ring, at);
  return inside;
}

static const GArray *
outline_of(Desk *desk, const char *id, gboolean one_order)
{
  st_recorder_select(desk->recorder, g_intern_string(id));
  return st_reach_outline(st_recorder_get_reach(desk->recorder), one_order);
}

static void
test_reach_follows_ground_status_and_points(void)
{
  const Setup *setup =
      SETUP(.map = RIVER "<area terrain='woods' points='0,0 480,0 480,690 0,690'/>",
            .us = RIFLE("a", "400,700") RIFLE("c", "100,1200") RIFLE("d", "1000,300"),
            .de = RIFLE("b", "1000,600"), .game_attributes = "entry='rolled'");
  g_autofree char *xml =
      setup_dup_game(setup, "<turn number='1' side='us'/><command side='us' dice='4' points='4'/>"
                            "<rally unit='c'><condition unit='c' status='pinned'/>"
                            "<condition unit='d' status='routed'/></rally>");
  g_auto(Desk) desk = desk_at(fixture_parse(xml), 1);

  g_assert_true(is_painted(outline_of(&desk, "a", TRUE), (StPoint){400, 895}));
  g_assert_false(is_painted(outline_of(&desk, "a", TRUE), (StPoint){400, 910}));
  g_assert_true(is_painted(outline_of(&desk, "a", FALSE), (StPoint){400, 1095}));
  /* 10 m of open ground, and then 264 m of woods at one and a half. */
  g_assert_true(is_painted(outline_of(&desk, "a", FALSE), (StPoint){400, 435}));
  g_assert_false(is_painted(outline_of(&desk, "a", FALSE), (StPoint){400, 420}));
  g_assert_false(is_painted(outline_of(&desk, "a", FALSE), (StPoint){530, 700}));
  g_assert_cmpuint(outline_of(&desk, "c", FALSE)->len, ==, 0);
  g_assert_true(is_painted(outline_of(&desk, "d", FALSE), (StPoint){1000, 100}));
  g_assert_false(is_painted(outline_of(&desk, "d", FALSE), (StPoint){1000, 400}));
  desk_give(&desk, MOVE("d", "1000,150"));
  desk_give(&desk, MOVE("d", "1000,140"));
  desk_give(&desk, MOVE("d", "1000,130"));
  g_assert_false(is_painted(outline_of(&desk, "a", FALSE), (StPoint){400, 910}));
}

/* The edge of what is painted cuts corners, by less than a cell. */
static void
test_what_is_painted_is_allowed(void)
{
  g_autoptr(StDocument) village = fixture_example("village.scenario.xml");
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  StDocument *game = st_document_new_game(village->scenario, st_shipped_ruleset("suppression"));
  guint tried = 0, refused = 0, n_counters = 0;

  game->game->entry = ST_ENTRY_ROLLED;

  g_auto(Desk) desk = desk_at(game, 1);

  ST_EACH_COUNTER(counter, desk.recorder->battle->position) {
    if (counter->side != desk.recorder->due.side || !st_counter_shows(counter) || n_counters++ % 4)
      continue;

    const GArray *rings = outline_of(&desk, st_counter_id(counter), FALSE);

    for (int i = 0; i < 150; i++) {
      StPoint at = {counter->at.x + g_rand_double_range(random, -500, 500),
                    counter->at.y + g_rand_double_range(random, -500, 500)};
      g_autoptr(StStep) move =
          is_painted(rings, at) ? st_intent_dup_order(&desk.recorder->intent, desk.recorder->known,
                                                      (StPointing){.at = at})
                                : NULL;
      g_autoptr(GPtrArray) legs = move ? st_recorder_dup_legs(desk.recorder, move) : NULL;

      tried += move != NULL;
      refused += move && !legs;
      for (guint k = 0; move && !legs && k <= rings->len; k++) {
        g_assert_cmpuint(k, <, rings->len);
        if (st_path_distance(g_array_index(rings, StPath, k), TRUE, at) < 15)
          break;
      }
    }
  }
  g_test_message("%u of %u refused", refused, tried);
  g_assert_cmpuint(tried, >, 50);
  g_assert_cmpuint(refused * 50, <, tried);
}

static char *
dup_seen_reach(const char *enemy)
{
  g_auto(Desk) desk =
      desk_new(SETUP(.us = RIFLE("a", "100,100"), .de = enemy), "entry='typed' curtain='true'");
  GString *text = g_string_new(NULL);

  st_recorder_set_viewer(desk.recorder, ID("us"));

  const GArray *rings = outline_of(&desk, "a", FALSE);

  for (ST_ITEMS(const StPath, ring, rings))
    for (guint i = 0; i < ring->n; i++)
      g_string_append_printf(text, "%g,%g ", ring->points[i].x, ring->points[i].y);
  return g_string_free(text, FALSE);
}

static void
test_reach_tells_no_secret(void)
{
  g_autofree char *fake = dup_seen_reach(FAKE("f", "300,100") RIFLE("b", "900,900"));
  g_autofree char *real =
      dup_seen_reach(HIP("h", "1", "300,100", UNIT("t", "tank", "")) RIFLE("b", "900,900"));

  g_assert_cmpuint(strlen(fake), >, 100);
  g_assert_cmpstr(fake, ==, real);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/routes/split", test_a_far_move_splits);
  g_test_add_func("/routes/bridge", test_a_move_finds_the_bridge);
  g_test_add_func("/routes/too-far", test_too_far_is_refused_or_begun);
  g_test_add_func("/routes/reaction", test_the_enemy_may_react_between_legs);
  g_test_add_func("/routes/group", test_a_group_moves_in_step);
  g_test_add_func("/routes/stack", test_a_drag_onto_a_friend_joins_it);
  g_test_add_func("/routes/shot", test_a_shot_needs_no_dice_and_gets_no_leader);
  g_test_add_func("/routes/reach", test_reach_follows_ground_status_and_points);
  g_test_add_func("/routes/reach-is-true", test_what_is_painted_is_allowed);
  g_test_add_func("/routes/reach-is-discreet", test_reach_tells_no_secret);
  return g_test_run();
}
