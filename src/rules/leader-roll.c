/* A side goes on acting for as long as it passes a roll against its commander's quality. */
#include "rules/action.h"
#include "rules/sequence.h"

static gboolean
needs_roll(const StBattle *battle)
{
  return battle->actions_in_row >= battle->rules->leader_roll->free_actions && !battle->may_go_on;
}

static gboolean
succeeds(const StBattle *battle, const StSide *side, int roll)
{
  const StLeaderRollRules *rules = battle->rules->leader_roll;
  const StUnit *commander = st_sequence_commander(battle, side);

  return roll < rules->always_fails &&
         roll <= (commander ? commander->quality : rules->leaderless_quality);
}

static gboolean
allows(const StCase *c, GError **error)
{
  const StStepKind *kind = st_step_kind(c->order);

  if (kind == &st_turn_step)
    return st_sequence_allows_turn_number(c, error);
  if (!st_sequence_need_acting(c, error))
    return FALSE;
  if (kind == &st_pass_step)
    return TRUE;
  if (kind == &st_leader_roll_step)
    return needs_roll(c->battle) ||
           ST_REFUSE(error, ST_RULE_COMMAND, "%s", _("The next action needs no leader roll."));
  if (needs_roll(c->battle))
    return ST_REFUSE(error, ST_RULE_COMMAND, _("%s may act only after a successful leader roll."),
                     st_case_name(c, st_case_actor(c)));
  return st_sequence_within_limits(c, error);
}

static void
work_out(StCase *c)
{
  if (st_step_kind(c->step) == &st_leader_roll_step)
    c->step->success =
        succeeds(c->battle, st_scenario_side(c->battle->scenario, c->step->side), st_case_roll(c));
}

static void
hand_to(StBattle *battle, const StSide *side)
{
  battle->acting = side;
  battle->actions_in_row = 0;
  battle->may_go_on = FALSE;
}

static void
record(StBattle *battle, const StStep *step)
{
  const StSide *side = st_position_side_of(battle->position, step);
  const StStepKind *kind = st_step_kind(step);

  if (kind == &st_turn_step) {
    hand_to(battle, side ? side : st_sequence_first_side(battle));
    battle->passes = 0;
  } else if (side && kind == &st_pass_step) {
    hand_to(battle, st_side_next(side));
    battle->passes++;
  } else if (side && kind == &st_leader_roll_step) {
    battle->may_go_on = step->success != ST_UNSET
                            ? step->success
                            : step->dice.n == 0 || succeeds(battle, side, step->dice.items[0]);
    if (!battle->may_go_on)
      hand_to(battle, st_side_next(side));
  } else if (side && st_step_is_order(step)) {
    if (side != battle->acting)
      hand_to(battle, side);
    battle->actions_in_row++;
    battle->may_go_on = FALSE;
    battle->passes = 0;
  }
}

/* NULL asks about every side. */
static gboolean
side_may_act(const StBattle *battle, const StSide *side)
{
  ST_EACH_COUNTER(counter, battle->position)
    if ((!side || counter->side == side) && st_sequence_has_action_left(battle, counter))
      return TRUE;
  return battle->asks_idle_sides;
}

static StDue
due(const StBattle *battle, guint declined)
{
  if (!battle->acting || battle->passes >= (int)battle->side_records->len ||
      !side_may_act(battle, NULL))
    return st_due_next_turn(battle, st_sequence_first_side(battle));
  if (declined > 0 || !side_may_act(battle, battle->acting))
    return st_due_step(&st_pass_step, battle->acting);
  if (needs_roll(battle))
    return st_due_step(&st_leader_roll_step, battle->acting);
  return (StDue){.kind = ST_DUE_ORDERS, .side = battle->acting};
}

const StSequence st_leader_roll_sequence = {
    .steps = ST_KINDS(&st_turn_step, &st_leader_roll_step, &st_pass_step),
    .allows = allows,
    .work_out = work_out,
    .record = record,
    .due = due,
    .done = N_("Pass"),
    .explain = st_explain_leader_roll,
    .log = ST_LOG_LINES({N_("Leader roll"), N_("the side"), .dice = N_("one")}),
};

static void
tell_leader_roll(const StStory *story)
{
  st_story_add(story->text,
               story->step->success == FALSE ? _("%s: the leader roll fails, and play passes.")
                                             : _("%s: the leader roll allows another action."),
               story->side_name);
}

static const StAction leader_roll_action = {.rule = ST_RULE_COMMAND};

const StStepKind st_leader_roll_step = {
    ST_STEP_ELEMENT("leader-roll"),
    .element.doc = "A side rolls to go on acting.",
    .element.fields =
        ST_FIELDS(ST_DECISION(side, "side", st_id_type, ST_REQUIRED, ST_PUBLIC, "Who rolls.",
                              .refers = ST_TO_SIDE),
                  ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET, "One die. Secret."),
                  ST_FACES_FIELD(ST_SECRET),
                  ST_RESULT(success, "success", st_switch_type, ST_OPTIONAL, ST_PUBLIC,
                            "If false, play passes to the opponent."),
                  ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_BOOKKEEPING | ST_TRAIT_HANDS_OVER,
    .category = ST_CATEGORY_COMMAND,
    .title = N_("Leader roll for %s"),
    .tell = tell_leader_roll,
    .action = &leader_roll_action,
};

static const StAction pass_action = {.rule = ST_RULE_SEQUENCE};

const StStepKind st_pass_step = {
    ST_STEP_ELEMENT("pass"),
    .element.doc = "Under the leader roll, a side hands play to the opponent.",
    .element.fields = ST_FIELDS(ST_DECISION(side, "side", st_id_type, ST_REQUIRED, ST_PUBLIC,
                                            "Who passes.", .refers = ST_TO_SIDE),
                                ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_BOOKKEEPING | ST_TRAIT_HANDS_OVER,
    .category = ST_CATEGORY_COMMAND,
    .title = N_("Pass for %s"),
    /* Translators: a side lets the other one play. */
    .sentence = N_("%s: pass."),
    .action = &pass_action,
};
