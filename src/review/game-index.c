#include "review/game-index.h"

#include "base/sorting.h"
#include "words/narration.h"

#include <glib/gi18n.h>

enum {
  LEAST_STEPS_APART = 256, /* between the battles that are kept for going back */
  LONG_GAME = 2000         /* steps; a shorter one is played through within a millisecond */
};

static const struct {
  const char *id, *name;
} marks[ST_N_MARKS] = {
    {"turn", N_("Turns")},          {"phase", N_("Phases")},   {"fire", N_("Fire")},
    {"artillery", N_("Artillery")}, {"action", N_("Actions")}, {"loss", N_("Losses")},
    {"reveal", N_("Reveals")},      {"note", N_("Notes")},     {"finding", N_("Findings")},
};

const char *
st_mark_id(StMarkKind mark)
{
  return marks[mark].id;
}

const char *
st_mark_name(StMarkKind mark)
{
  return _(marks[mark].name);
}

static gboolean
costs_lives(const StStep *step, const StPosition *before)
{
  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_position_find(before, condition->unit);

    if (condition->status == ST_ELIMINATED && !(unit && unit->status == ST_ELIMINATED))
      return TRUE;
    if (unit && condition->figures != ST_UNSET &&
        (unit->figures == ST_UNSET || condition->figures < unit->figures))
      return TRUE;
  }
  return FALSE;
}

static void
mark_step(StGameIndex *index, guint number, const StPosition *before)
{
  const StStep *step = st_replay_step(index->replay, number);
  gboolean aimed = ST_STEP_USES(step, impact) && st_point_is_set(step->at);
  const gboolean has[ST_N_MARKS] = {
      [ST_MARK_TURN] = st_step_has(step, ST_TRAIT_BEGINS_TURN),
      [ST_MARK_PHASE] = st_step_has(step, ST_TRAIT_BEGINS_PHASE),
      [ST_MARK_FIRE] = st_step_is_hostile(step, before) && !aimed,
      [ST_MARK_ARTILLERY] = aimed,
      [ST_MARK_ACTION] = st_step_kind(step)->category == ST_CATEGORY_ACTIONS,
      [ST_MARK_LOSS] = costs_lives(step, before),
      [ST_MARK_REVEAL] = st_node_child(step, &st_reveal_element) != NULL,
      [ST_MARK_NOTE] = st_replay_next_note(index->replay, number, NULL) != NULL,
  };

  for (int mark = 0; mark < ST_N_MARKS; mark++)
    if (has[mark])
      g_array_append_val(index->marked[mark], number);
}

StGameIndex *
st_game_index_new(const StDocument *game, gboolean sound)
{
  StGameIndex *index = g_new0(StGameIndex, 1);
  g_autoptr(StPosition) position = st_position_new(game->scenario);

  index->replay = st_replay_new(game);
  index->sound = sound;
  for (int mark = 0; mark < ST_N_MARKS; mark++)
    index->marked[mark] = g_array_new(FALSE, TRUE, sizeof(guint));
  if (st_replay_next_note(index->replay, 0, NULL))
    g_array_set_size(index->marked[ST_MARK_NOTE], 1);
  for (guint number = 1; number <= index->replay->n_steps; number++) {
    mark_step(index, number, position);
    st_position_apply(position, st_replay_step(index->replay, number));
  }
  /* This lays every checkpoint, so that the first jump is as quick as the rest. */
  st_replay_seek(index->replay, G_MAXUINT);
  if (sound && !st_ruleset_is_free(game->rules) && index->replay->n_steps > LONG_GAME)
    st_game_index_battle_before(index, index->replay->n_steps);
  return index;
}

void
st_game_index_free(StGameIndex *index)
{
  for (int mark = 0; mark < ST_N_MARKS; mark++)
    g_array_unref(index->marked[mark]);
  g_clear_pointer(&index->battle, st_battle_free);
  g_clear_pointer(&index->battles, g_ptr_array_unref);
  g_clear_pointer(&index->ground, st_ground_free);
  st_replay_free(index->replay);
  g_free(index);
}

void
st_game_index_extend(StGameIndex *index, const StStep *step)
{
  st_replay_extend(index->replay, step);
  st_replay_seek(index->replay, G_MAXUINT);
  mark_step(index, index->replay->n_steps, index->replay->before);
}

void
st_game_index_set_findings(StGameIndex *index, const StFindings *findings)
{
  GArray *marked = index->marked[ST_MARK_FINDING];

  index->findings = findings;
  g_array_set_size(marked, 0);
  for (guint i = 0; findings && i < findings->len; i++)
    if (!g_array_index(findings, StFinding, i).incomparable)
      g_array_append_val(marked, g_array_index(findings, StFinding, i).step);
}

guint
st_numbers_bisect(const GArray *numbers, guint number)
{
  return number > 0 ? st_sorted_count_up_to(numbers, number - 1) : 0;
}

gboolean
st_game_index_has(const StGameIndex *index, StMarkKind mark, guint step)
{
  const GArray *marked = index->marked[mark];
  guint i = st_numbers_bisect(marked, step);

  return i < marked->len && g_array_index(marked, guint, i) == step;
}

guint
st_game_index_find(const StGameIndex *index, StMarkKind mark, guint step, gboolean forward)
{
  const GArray *marked = index->marked[mark];
  guint i = forward ? st_numbers_bisect(marked, step + 1) : st_numbers_bisect(marked, step) - 1;

  return i < marked->len ? g_array_index(marked, guint, i) : ST_NO_STEP;
}

const StFinding *
st_game_index_finding(const StGameIndex *index, guint step)
{
  return index->findings ? st_findings_at(index->findings, step) : NULL;
}

/* Made when it is first needed. NULL unless the game is sound. */
static const StGround *
get_ground(StGameIndex *index)
{
  const StDocument *game = index->replay->document;

  if (!index->ground && index->sound)
    index->ground = st_ground_new(st_scenario_map(game->scenario), game->rules);
  return index->ground;
}

char *
st_game_index_dup_story(StGameIndex *index, guint step)
{
  StReplay *replay = index->replay;

  st_replay_seek(replay, step);
  return st_step_dup_story(st_replay_step(replay, replay->step), replay->before, replay->after,
                           replay->document->rules);
}

const StBattle *
st_game_index_battle_before(StGameIndex *index, guint step)
{
  const StDocument *document = index->replay->document;

  if (!index->battles) {
    index->battles = g_ptr_array_new_with_free_func((GDestroyNotify)st_battle_free);
    g_ptr_array_add(index->battles,
                    st_battle_new(document->scenario, document->rules, get_ground(index)));
  }

  guint apart =
      MAX(((const StBattle *)index->battles->pdata[0])->position->n_counters, LEAST_STEPS_APART);
  guint kept = MIN((step - 1) / apart, index->battles->len - 1);

  if (!index->battle || index->n_recorded >= step || index->n_recorded < kept * apart) {
    g_clear_pointer(&index->battle, st_battle_free);
    index->battle = st_battle_copy(index->battles->pdata[kept]);
    index->n_recorded = kept * apart;
  }
  while (index->n_recorded + 1 < step) {
    st_battle_record(index->battle, st_replay_step(index->replay, ++index->n_recorded));
    if (index->n_recorded == index->battles->len * apart)
      g_ptr_array_add(index->battles, st_battle_copy(index->battle));
  }
  return index->battle;
}
