#include "record/running-score.h"

#include "rules/victory.h"

static gboolean
is_scored_by_hand(const StBattle *battle)
{
  ST_EACH(const StSide, side, battle->scenario, st_side_element)
    if (st_position_score(battle->position, side) != ST_UNSET)
      return TRUE;
  return FALSE;
}

static int
points_of(const StBattle *battle, const StSide *side)
{
  int stated = st_position_score(battle->position, side);

  return stated != ST_UNSET                  ? stated
         : st_ruleset_is_free(battle->rules) ? 0
                                             : st_battle_points(battle, side);
}

StId
st_step_leader_on_points(const StStep *step)
{
  StId leader = NULL;
  int best = -1;

  ST_EACH(const StScore, score, step, st_score_element) {
    if (score->points >= best)
      leader = score->points > best ? score->side : NULL;
    best = MAX(best, score->points);
  }
  return leader;
}

void
st_step_add_running_score(StStep *step, const StBattle *battle)
{
  ST_EACH(const StSide, side, battle->scenario, st_side_element) {
    StScore *score = st_node_add(step, &st_score_element);

    score->side = side->id;
    score->points = points_of(battle, side);
  }
  if (st_step_has(step, ST_TRAIT_ENDS_GAME))
    step->side = st_step_leader_on_points(step);
}

char *
st_battle_dup_running_score(const StBattle *battle)
{
  if (st_ruleset_is_free(battle->rules) && !is_scored_by_hand(battle))
    return NULL;

  GString *text = g_string_new(NULL);

  ST_EACH(const StSide, side, battle->scenario, st_side_element)
    g_string_append_printf(text, "%s%s %d", text->len > 0 ? " · " : "", st_node_name(side),
                           points_of(battle, side));
  return g_string_free(text, text->len == 0);
}
