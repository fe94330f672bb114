#include "model/replay.h"
#include "rules/step-kinds.h"
#include "support/fixture.h"
#include "view/view.h"
#include "words/narration.h"

#include <string.h>

static char *
dup_dump(const StPosition *position)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%d %d", position->turn, position->phase);
  ST_EACH_COUNTER(c, position)
    g_string_append_printf(text, "|%s %g,%g %d %d %d %d %d", st_counter_id(c), c->at.x, c->at.y,
                           c->hip, c->suppression, c->status, c->typed, c->gone);
  return g_string_free(text, FALSE);
}

static void
assert_at(StReplay *replay, guint step, const GPtrArray *expected)
{
  st_replay_seek(replay, step);

  g_autofree char *before = dup_dump(replay->before);
  g_autofree char *after = dup_dump(replay->after);

  g_assert_cmpuint(replay->step, ==, step);
  g_assert_cmpstr(before, ==, expected->pdata[step > 0 ? step - 1 : 0]);
  g_assert_cmpstr(after, ==, expected->pdata[step]);
}

/* The example with moves between its steps, so that its reveals fall among many checkpoints. */
static StDocument *
long_game(void)
{
  StDocument *document = fixture_example("mill.game.xml");
  int n = 0;

  ST_EACH_CHILD(child, document->game) {
    for (int i = 0; i < 40 && st_node_is_step(child); i++, n++) {
      StStep *move = st_step_new(&st_move_step);

      move->actor = ID(n % 3 ? "us-f1" : "de-h3");
      move->path = st_path_new(&(StPoint){n % 1500, n % 700}, 1);
      st_node_insert(document->game, child->previous, move);
    }
  }
  return document;
}

static void
test_every_way_to_a_step_agrees(gconstpointer side)
{
  g_autoptr(StDocument) whole = long_game();
  g_autoptr(StDocument) view =
      side ? st_view_document(whole, st_scenario_side(whole->scenario, ID(side))) : NULL;
  const StDocument *document = view ? view : whole;
  g_autoptr(StPosition) position = st_position_new(document->scenario);
  g_autoptr(GPtrArray) expected = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(StReplay) walker = st_replay_new(document);
  g_autoptr(StReplay) jumper = st_replay_new(document);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  g_ptr_array_add(expected, dup_dump(position));
  ST_EACH_CHILD(child, document->game) {
    if (st_node_is_step(child)) {
      st_position_apply(position, (const StStep *)child);
      g_ptr_array_add(expected, dup_dump(position));
    }
  }
  g_assert_cmpuint(walker->n_steps, ==, expected->len - 1);
  for (guint step = 0; step < expected->len; step++)
    assert_at(walker, step, expected);
  for (guint step = expected->len; step-- > 0;)
    assert_at(walker, step, expected);
  for (int i = 0; i < 1000; i++)
    assert_at(jumper, (guint)g_rand_int_range(rand, 0, (int)expected->len), expected);
}

static void
test_turns(void)
{
  static const guint starts[] = {1, 8, 12, 17, 20, 25, 28, 33, 36, 39};
  g_autoptr(StDocument) document = fixture_example("mill.game.xml");
  g_autoptr(StReplay) replay = st_replay_new(document);

  for (guint i = 0; i < G_N_ELEMENTS(starts); i++) {
    st_replay_seek(replay, st_replay_find_turn(replay, TRUE));
    g_assert_cmpuint(replay->step, ==, starts[i]);
    g_assert_cmpuint(st_replay_find_turn(replay, FALSE), ==, i > 0 ? starts[i - 1] : 0);
  }
  st_replay_seek(replay, 1000);
  g_assert_cmpuint(replay->step, ==, 39);
}

static void
test_a_note_belongs_to_the_step_before(void)
{
  g_autoptr(StDocument) document = fixture_example("mill.game.xml");
  g_autoptr(StReplay) replay = st_replay_new(document);

  for (guint step = 0; step <= replay->n_steps; step++)
    g_assert_cmpint(st_replay_next_note(replay, step, NULL) != NULL, ==, step == 10 || step == 22);
}

static void
test_stories_name_what_happened(void)
{
  static const struct {
    guint step;
    const char *words[5];
  } cases[] = {
      {4, {"Bravo", "180 m", "F9"}},
      {6, {"HIP 3", "280 m", "Tank"}},
      {7, {"Baker Battery", "Forward Observer", "125 m", "north-east"}},
      {11, {"MG-Trupp", "400 m", "2, 2", "Bravo is pinned"}},
      {32, {"Alpha", "hid nothing"}},
      {39, {"melee", "Zugtrupp is eliminated"}},
  };
  g_autoptr(StDocument) document = fixture_example("mill.game.xml");
  g_autoptr(StReplay) replay = st_replay_new(document);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    st_replay_seek(replay, cases[i].step);

    g_autofree char *story = st_step_dup_story(st_replay_step(replay, replay->step), replay->before,
                                               replay->after, document->rules);

    for (const char *const *word = cases[i].words; *word; word++)
      if (!strstr(story, *word))
        g_test_fail_printf("“%s” lacks “%s”", story, *word);
  }
}

static void
test_stories_tell_namesakes_apart(void)
{
  g_autoptr(StDocument) document = fixture_parse(
      "<game version='1'><scenario version='1'><map width='500' height='500'/>"
      "<side id='b' name='Blue'><unit id='b1' name='Squad' type='rifle' at='9,9'/>"
      "<unit id='b2' name='Scout' type='rifle' at='9,50'/></side>"
      "<side id='r' name='Red'><unit id='r1' name='Squad' type='rifle' at='99,9'/></side>"
      "</scenario><fire by='b1' target='r1' dice='6 6'/><fire by='b2' target='r1' dice='6 6'/>"
      "</game>");
  g_autoptr(StReplay) replay = st_replay_new(document);
  const char *openings[] = {"Squad (Blue) fires at Squad (Red) ", "Scout fires at Squad (Red) "};

  for (guint i = 0; i < G_N_ELEMENTS(openings); i++) {
    st_replay_seek(replay, i + 1);

    g_autofree char *story = st_step_dup_story(st_replay_step(replay, replay->step), replay->before,
                                               replay->after, document->rules);

    g_assert_true(g_str_has_prefix(story, openings[i]));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/replay/every-way-agrees/umpire", NULL, test_every_way_to_a_step_agrees);
  g_test_add_data_func("/replay/every-way-agrees/side", "us", test_every_way_to_a_step_agrees);
  g_test_add_func("/replay/turns", test_turns);
  g_test_add_func("/replay/notes", test_a_note_belongs_to_the_step_before);
  g_test_add_func("/replay/stories", test_stories_name_what_happened);
  g_test_add_func("/replay/namesakes", test_stories_tell_namesakes_apart);
  return g_test_run();
}
