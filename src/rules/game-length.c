#include "rules/game-length.h"

#include "base/arrays.h"
#include "rules/action.h"
#include "words/goal-words.h"

void
st_game_length_record(StBattle *battle, const StStep *step)
{
  battle->played_on |= battle->won_by != NULL;
  if (battle->won_by)
    return;
  for (ST_POINTERS(const StGoal, goal, battle->winning_goals)) {
    if (st_goal_progress(battle->position, battle->rules, goal).state != ST_GOAL_MET)
      continue;
    battle->both_won |= battle->won_by && st_goal_side(battle->won_by) != st_goal_side(goal);
    battle->won_by = battle->won_by ? battle->won_by : goal;
    /* A hold is met by the start of a turn that should not have been played. */
    battle->played_on |= st_step_has(step, ST_TRAIT_BEGINS_TURN);
  }
}

gboolean
st_battle_is_won(const StBattle *battle)
{
  return battle->won_by && !battle->played_on;
}

/* The winning goal that the end of this turn meets, however the table is measured; or NULL. */
static const StGoal *
won_by_holding(const StBattle *battle, double slack)
{
  for (ST_POINTERS(const StGoal, goal, battle->winning_goals))
    if (!battle->won_by &&
        st_goal_state_after(battle->position, battle->rules, goal, FALSE, slack) == ST_GOAL_MET &&
        st_goal_state_after(battle->position, battle->rules, goal, FALSE, -slack) == ST_GOAL_MET)
      return goal;
  return NULL;
}

static gboolean
may_roll(const StBattle *battle)
{
  const StScenario *scenario = battle->scenario;

  return battle->turn >= battle->last_turn && battle->closed_turn != battle->turn &&
         battle->turn < scenario->turns + scenario->extra_turns;
}

const StStepKind *
st_game_length_due(const StBattle *battle)
{
  if (won_by_holding(battle, 0))
    return &st_end_step;
  if (may_roll(battle))
    return &st_extra_turn_step;
  return battle->turn >= battle->last_turn ? &st_end_step : NULL;
}

static gboolean
refuse_for(const StCase *c, const StGoal *goal, GError **error)
{
  g_autofree char *task = error ? st_goal_dup_task(goal, c->battle->rules) : NULL;

  /* Translators: a side, and a task such as “Exit 2 units by the east edge”. */
  return ST_REFUSE(error, ST_RULE_VICTORY, _("The game should end with a win for %s: %s."),
                   st_node_name(st_goal_side(goal)), task);
}

gboolean
st_game_length_allows(const StCase *c, GError **error)
{
  const StBattle *battle = c->battle;

  if (st_battle_is_won(battle))
    return refuse_for(c, battle->won_by, error);
  if (battle->closed_turn > 0 && battle->closed_turn == battle->turn &&
      !st_step_has(c->order, ST_TRAIT_BEGINS_TURN))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("Turn %d ended with the roll for another."),
                     battle->turn);
  return TRUE;
}

gboolean
st_game_length_allows_turn(const StCase *c, GError **error)
{
  const StBattle *battle = c->battle;
  const StGoal *goal = c->order->turn > battle->turn ? won_by_holding(battle, c->slack) : NULL;

  if (goal)
    return refuse_for(c, goal, error);
  if (c->order->turn <= battle->last_turn || battle->turn > battle->last_turn)
    return TRUE;
  if (may_roll(battle))
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("The game goes on after turn %d only on a roll of %d or more."),
                     battle->turn, battle->scenario->extra_turn_on);
  return ST_REFUSE(error, ST_RULE_SEQUENCE, _("The game should end after turn %d."),
                   battle->last_turn);
}

static gboolean
is_sound(const StCase *c, GError **error)
{
  return TRUE;
}

static gboolean
is_possible(const StCase *c, GError **error)
{
  const StGoal *goal = won_by_holding(c->battle, c->slack);

  if (goal)
    return refuse_for(c, goal, error);
  return st_game_length_allows(c, error) &&
         (may_roll(c->battle) ||
          ST_REFUSE(error, ST_RULE_SEQUENCE, _("There is no roll for another turn after turn %d."),
                    c->battle->turn));
}

static void
work_out(StCase *c)
{
  c->step->success = st_case_roll(c) >= c->battle->scenario->extra_turn_on;
}

static void
record(StBattle *battle, const StStep *step)
{
  battle->closed_turn = battle->turn;
  if (step->success != ST_UNSET
          ? step->success
          : step->dice.n == 0 || step->dice.items[0] >= battle->scenario->extra_turn_on)
    battle->last_turn = MAX(battle->last_turn, battle->turn + 1);
}

static void
tell(const StStory *story)
{
  st_story_add(story->text, "%s",
               story->step->success == FALSE ? _("The roll for another turn fails.")
                                             : _("The game goes on for another turn."));
}

static const StAction action = {
    .rule = ST_RULE_VICTORY,
    .timing = ST_AT_ANY_TIME,
    .is_sound = is_sound,
    .is_possible = is_possible,
    .work_out = work_out,
    .record = record,
};

const StStepKind st_extra_turn_step = {
    ST_STEP_ELEMENT("extra-turn"),
    .element.doc = "The roll for another turn, in a game whose length varies.",
    .element.since = 2,
    .element.fields =
        ST_FIELDS(ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC, "One die."),
                  ST_FACES_FIELD(ST_PUBLIC),
                  ST_RESULT(success, "success", st_switch_type, ST_OPTIONAL, ST_PUBLIC,
                            "If false, the game ends."),
                  ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .category = ST_CATEGORY_TURNS,
    .title = N_("Roll for another turn"),
    .tell = tell,
    .action = &action,
};
