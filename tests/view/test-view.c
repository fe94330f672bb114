/* A typed game may hold any step that the schema allows, however senseless. Whatever it holds, a
 * side's copy must be a valid file, show what lies open on the table, and name nothing else. */
#include "base/sorting.h"
#include "model/replay.h"
#include "rules/step-kinds.h"
#include "support/fixture.h"
#include "view/view.h"
#include "words/narration.h"

#include <string.h>

static const StCounter *
pick(GRand *rand, const StPosition *setup, gboolean unit)
{
  for (;;) {
    const StCounter *counter = &setup->counters[g_rand_int_range(rand, 0, (int)setup->n_counters)];

    if ((counter->kind == ST_COUNTER_UNIT) == unit)
      return counter;
  }
}

static void
add_effects(GRand *rand, const StPosition *setup, StStep *step)
{
  while (g_rand_int_range(rand, 0, 4) == 0) {
    const StCounter *flag = pick(rand, setup, FALSE);
    const StCounter *first = st_position_next_in_hip(setup, flag, NULL);
    StReveal *reveal = st_node_add(step, &st_reveal_element);

    reveal->counter = st_counter_id(flag);
    if (first && g_rand_boolean(rand))
      reveal->unit = st_counter_id(first);
    else if (g_rand_boolean(rand))
      reveal->extent = ST_EXTENT_TYPE;
  }
  while (g_rand_boolean(rand)) {
    StCondition *condition = st_node_add(step, &st_condition_element);

    condition->unit = st_counter_id(pick(rand, setup, TRUE));
    condition->suppression = g_rand_int_range(rand, 0, 9);
    condition->status = g_rand_int_range(rand, ST_FRESH, ST_ELIMINATED);
  }
}

static StStep *
random_step(GRand *rand, const StPosition *setup)
{
  static const StStepKind *const kinds[] = {&st_move_step,      &st_spot_step,  &st_fire_step,
                                            &st_artillery_step, &st_melee_step, &st_rally_step,
                                            &st_sniper_step};
  const StStepKind *kind = kinds[g_rand_int_range(rand, 0, G_N_ELEMENTS(kinds))];
  StStep *step = st_step_new(kind);
  const StCounter *actor = pick(rand, setup, kind != &st_move_step || g_rand_boolean(rand));
  StPoint place = {g_rand_int_range(rand, 0, 3) * 100, 500};

  if (kind == &st_sniper_step)
    step->side = actor->side->id;
  else
    step->actor = st_counter_id(actor);
  if (kind == &st_move_step) {
    step->path = st_path_new(&place, 1);
  } else if (kind == &st_artillery_step) {
    step->mission = ST_MISSION_RANGING;
    step->at = step->impact = place;
  } else if (kind != &st_rally_step) {
    step->target = st_counter_id(pick(rand, setup, g_rand_boolean(rand)));
  }
  if (kind != &st_move_step && kind != &st_spot_step && kind != &st_melee_step)
    *(kind == &st_artillery_step ? &step->spotter
      : kind == &st_sniper_step  ? &step->victim
                                 : &step->leader) = st_counter_id(pick(rand, setup, TRUE));
  add_effects(rand, setup, step);
  return step;
}

/* What anyone who stands at the table can see. */
static char *
dup_table(const StPosition *position)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

  ST_EACH_COUNTER(c, position)
    if (st_counter_shows(c))
      g_ptr_array_add(lines,
                      g_strdup_printf("%s %s %g,%g %d %d %d", c->side->id,
                                      c->kind == ST_COUNTER_UNIT ? st_node_name(c->piece) : "flag",
                                      c->at.x, c->at.y, c->suppression, c->status, c->typed));
  g_ptr_array_sort(lines, st_compare_strings);
  g_ptr_array_add(lines, NULL);
  return g_strjoinv("\n", (char **)lines->pdata);
}

static void
check_copy(const StDocument *game, const StPosition *truth, const StSide *side)
{
  g_autoptr(StDocument) view = st_view_document(game, side);
  g_autofree char *xml = fixture_dup_xml(view->file);
  g_autoptr(StDocument) copy = fixture_parse(xml);
  g_autoptr(StReplay) replay = st_replay_new(copy);

  for (guint step = 1; step <= replay->n_steps; step++) {
    st_replay_seek(replay, step);

    g_autofree char *story =
        st_step_dup_story(st_replay_step(replay, step), replay->before, replay->after, copy->rules);

    g_assert_true(g_str_has_suffix(story, "."));
  }

  g_autofree char *seen = dup_table(replay->after);
  g_autofree char *real = dup_table(truth);

  g_assert_cmpstr(seen, ==, real);
  ST_EACH_COUNTER(counter, truth) {
    if (counter->side == side)
      continue;
    g_assert_null(strstr(xml, st_counter_id(counter)));
    if (counter->kind == ST_COUNTER_UNIT && !st_counter_shows(counter))
      g_assert_null(strstr(xml, st_node_name(counter->piece)));
  }
}

static void
test_random_games(void)
{
  g_autoptr(StDocument) example = fixture_example("mill.scenario.xml");
  g_autoptr(StPosition) setup = st_position_new(example->scenario);

  for (guint32 seed = 0; seed < 300; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(StDocument) game = st_document_new_game(example->scenario, example->rules);
    g_autoptr(StPosition) truth = st_position_new(game->scenario);

    for (guint32 i = 0; i < seed % 40; i++) {
      StStep *step = random_step(rand, setup);

      st_node_append(game->game, step);
      st_position_apply(truth, step);
    }
    ST_EACH(const StSide, side, game->scenario, st_side_element)
      check_copy(game, truth, side);
  }
}

static void
test_a_copy_cannot_be_seen_by_the_other_side(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(StDocument) copy = st_view_document(game, st_scenario_side(game->scenario, ID("us")));

  g_assert_null(st_view_document(copy, st_scenario_side(copy->scenario, ID("de"))));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/view/random-games", test_random_games);
  g_test_add_func("/view/other-side", test_a_copy_cannot_be_seen_by_the_other_side);
  return g_test_run();
}
