#include "rules/victory.h"

#include "rules/action.h"
#include "words/goal-words.h"

const StSide *
st_objective_holder(const StBattle *battle, const StObjective *objective)
{
  return st_position_holder(battle->position, objective, 0);
}

static gboolean
fights_on(const StBattle *battle, const StCounter *counter)
{
  return counter->kind == ST_COUNTER_UNIT &&
         (st_counter_in_play(counter) ||
          (st_battle_is_awaited(counter) && !st_battle_type(battle, counter)->off_table));
}

gboolean
st_battle_is_decided(const StBattle *battle)
{
  const StCounter *counters = battle->position->counters;
  const StSide *seen = NULL;

  /* From both ends in turn, since a side's counters mostly stand together. */
  for (guint i = 0, n = battle->position->n_counters; i < n; i++) {
    const StCounter *counter = &counters[i % 2 == 0 ? i / 2 : n - 1 - i / 2];

    if (counter->side == seen || !fights_on(battle, counter))
      continue;
    if (seen)
      return FALSE;
    seen = counter->side;
  }
  return TRUE;
}

/* The last side on the table has the field, and so every objective. */
static const StSide *
sole_survivor(const StBattle *battle)
{
  ST_EACH_COUNTER(counter, battle->position)
    if (fights_on(battle, counter))
      return st_battle_is_decided(battle) ? counter->side : NULL;
  return NULL;
}

/* The last side on the table holds everything for good, and is free to walk off it. */
static gboolean
survivor_meets(const StBattle *battle, const StGoal *goal)
{
  StGoalProgress progress = st_goal_progress(battle->position, battle->rules, goal);

  if (progress.state != ST_GOAL_OPEN || (goal->kind != ST_GOAL_HOLD && goal->kind != ST_GOAL_EXIT))
    return FALSE;
  ST_EACH_COUNTER(unit, battle->position)
    progress.done += unit->side == st_goal_side(goal) && fights_on(battle, unit) &&
                     (goal->units.n == 0 || st_ids_contain(goal->units, st_counter_id(unit)));
  return progress.done >= progress.needed;
}

static gboolean
is_met(const StCase *c, const StGoal *goal, const StSide *survivor)
{
  const StBattle *battle = c->battle;

  /* A win that came earlier leaves nothing for the end of the game to decide. */
  if (battle->won_by && goal->wins)
    return st_goal_progress(battle->position, battle->rules, goal).state == ST_GOAL_MET;
  return st_goal_state_after(battle->position, battle->rules, goal, TRUE, c->slack) ==
             ST_GOAL_MET ||
         (survivor == st_goal_side(goal) && survivor_meets(battle, goal));
}

static int
count_points(const StBattle *battle, const StSide *side, const StScore *score)
{
  StVictoryRules scoring = st_scenario_scoring(battle->scenario, battle->rules->victory);
  double points = 0;

  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element)
    if (st_ids_contain(score->objectives, objective->id))
      points += (double)scoring.per_objective_value * objective->value;
  ST_EACH(const StGoal, goal, side, st_goal_element)
    if (!goal->wins && st_ints_contain(score->goals, st_goal_number(goal)))
      points += goal->value;
  ST_EACH_COUNTER(unit, battle->position)
    if (unit->side != side && unit->status == ST_ELIMINATED)
      points += (double)scoring.per_loss_value * st_battle_type(battle, unit)->value;
  return (int)CLAMP(points, 0, st_count_type.max);
}

/* `survivor` may be NULL. */
static StScore *
dup_score(const StCase *c, const StSide *side, const StSide *survivor)
{
  const StBattle *battle = c->battle;
  StScore *score = st_node_new(&st_score_element);

  score->side = side->id;
  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element)
    if ((survivor ? survivor : st_position_holder(battle->position, objective, c->slack)) == side)
      st_ids_append(&score->objectives, objective->id);
  ST_EACH(const StGoal, goal, side, st_goal_element)
    if (is_met(c, goal, survivor))
      st_ints_append(&score->goals, st_goal_number(goal));
  score->points = count_points(battle, side, score);
  return score;
}

int
st_battle_points(const StBattle *battle, const StSide *side)
{
  g_autoptr(StNode) score = &dup_score(&(StCase){.battle = battle}, side, NULL)->node;

  return ((const StScore *)score)->points;
}

/* Returns whether the side has met a goal that wins. */
static gboolean
add_score(StCase *c, const StSide *side)
{
  StScore *score = dup_score(c, side, sole_survivor(c->battle));

  st_node_append(c->step, score);
  ST_EACH(const StGoal, goal, side, st_goal_element)
    if (goal->wins && st_ints_contain(score->goals, st_goal_number(goal)))
      return TRUE;
  return FALSE;
}

static gboolean
end_is_sound(const StCase *c, GError **error)
{
  return TRUE; /* Players may stop when they like. */
}

/* Of those sides, or of all if there are none. NULL for a draw. */
static StId
leader_among(const StCase *c, StIds sides)
{
  int best = -1, second = 0;
  StId leader = NULL;

  ST_EACH(const StScore, score, c->step, st_score_element) {
    if (sides.n > 0 && !st_ids_contain(sides, score->side))
      continue;
    second = MAX(second, MIN(best, score->points));
    if (score->points > best) {
      best = score->points;
      leader = score->side;
    }
  }
  return best - second < st_scenario_scoring(c->battle->scenario, c->battle->rules->victory).margin
             ? NULL
             : leader;
}

/* Points decide between sides that win outright at the same moment. */
static void
work_out_end(StCase *c)
{
  const StBattle *battle = c->battle;
  StIds winners = {0};

  ST_EACH(const StSide, side, battle->scenario, st_side_element)
    if (add_score(c, side))
      st_ids_append(&winners, side->id);
  c->step->side = battle->won_by && !battle->both_won ? st_goal_side(battle->won_by)->id
                  : winners.n == 1                    ? winners.items[0]
                                                      : leader_among(c, winners);
  g_free(winners.items);
}

static void
tell_goals(const StStory *story, const StSide *side, const StScore *score)
{
  ST_EACH(const StGoal, goal, side, st_goal_element) {
    g_autofree char *sentence = st_ints_contain(score->goals, st_goal_number(goal))
                                    ? st_goal_dup_sentence(goal, story->rules)
                                    : NULL;

    if (sentence)
      /* Translators: a side, and a sentence that states a goal. */
      st_story_add(story->text, _("Goal met by %s: %s"), st_node_name(side), sentence);
  }
}

static void
tell_end(const StStory *story)
{
  if (story->step->side)
    st_story_add(story->text, _("The game is over. Victory for %s."), story->side_name);
  else
    st_story_add(story->text, "%s",
                 st_node_child(story->step, &st_score_element) ? _("The game ends in a draw.")
                                                               : _("The game is over."));
  ST_EACH(const StScore, score, story->step, st_score_element)
    tell_goals(story, st_scenario_side(story->after->scenario, score->side), score);
}

static const StAction end_action = {
    .rule = ST_RULE_VICTORY,
    .timing = ST_AT_ANY_TIME,
    .is_sound = end_is_sound,
    .work_out = work_out_end,
};

const StStepKind st_end_step = {
    ST_STEP_ELEMENT("end"),
    .element.doc = "The game is over.",
    .element.fields = ST_FIELDS(ST_RESULT(side, "winner", st_id_type, ST_OPTIONAL, ST_PUBLIC,
                                          "The winner. Absent in a draw.", .refers = ST_TO_SIDE),
                                ST_TIME_FIELD(ST_PUBLIC)),
    .element.children = ST_ELEMENTS(&st_score_element, ST_ATTACHMENTS),
    .traits = ST_TRAIT_ENDS_GAME,
    .category = ST_CATEGORY_TURNS,
    .title = N_("End of the game"),
    .tell = tell_end,
    .action = &end_action,
};
