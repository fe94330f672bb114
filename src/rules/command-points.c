#include "rules/command-points.h"

#include "rules/action.h"
#include "rules/sequence.h"
#include "rules/side-turns.h"

int
st_command_points_roll(const StRuleset *rules, int quality, StDice *dice, StInts *faces)
{
  guint n = (guint)rules->command_points->dice;
  int points = rules->command_points->per_quality * quality;

  if (n == 0)
    return points;
  faces->items = g_renew(int, faces->items, faces->n + n);
  faces->n += n;
  return points + st_dice_sum(dice, &(StRoll){ST_ROLL_MAIN}, n, faces->items + faces->n - n);
}

static int
roll_for_side(const StBattle *battle, const StSide *side, StDice *dice, StInts *faces)
{
  const StUnit *commander = st_sequence_commander(battle, side);
  int points = 0;

  if (!commander || !battle->rules->command_points->every_commander)
    return st_command_points_roll(battle->rules, commander ? commander->quality : 0, dice, faces);
  ST_EACH_COUNTER(unit, battle->position)
    if (unit->side == side && st_battle_commands(battle, unit))
      points += st_command_points_roll(battle->rules, st_counter_unit(unit)->quality, dice, faces);
  return MIN(points, (int)st_count_type.max);
}

static StSideRecord *
side_record_for(const StBattle *battle, const StStep *step)
{
  return st_battle_side_record(battle, st_position_side_of(battle->position, step));
}

static gboolean
rolls_before_start(const StBattle *battle, const StSide *side)
{
  return battle->rules->command_points->from_the_start &&
         !st_battle_side_record(battle, side)->commanded && side != battle->first;
}

static int
cost_of(const StBattle *battle, const StStep *step)
{
  const StAction *action = st_step_action(step);

  return battle->rules->command_points->order_cost *
         (action->orders ? MIN(action->orders(battle, step), 9999) : 1);
}

static gboolean
allows(const StCase *c, GError **error)
{
  if (st_step_kind(c->order) == &st_turn_step)
    return st_turns_allow(c, error);
  if (c->battle->turn == 0)
    return rolls_before_start(c->battle, st_position_side_of(c->battle->position, c->order)) ||
           ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("The first turn has not begun."));
  if (!st_sequence_need_acting(c, error))
    return FALSE;

  const StSideRecord *command = side_record_for(c->battle, c->order);
  const char *side = st_node_name(command->side);
  int cost = cost_of(c->battle, c->order);

  if (st_step_kind(c->order) == &st_command_step)
    return !command->commanded || command->uncounted ||
           ST_REFUSE(error, ST_RULE_COMMAND,
                     _("The command points for %s have already been rolled in this turn."), side);
  if (!command->commanded)
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     _("The command points for %s must be rolled before the first order."), side);
  if (!command->uncounted && command->points < cost)
    return ST_REFUSE(
        error, ST_RULE_COMMAND,
        _("This overspends the command points for %s: the order costs %d, with %d left."), side,
        cost, command->points);
  return st_sequence_within_limits(c, error);
}

static void
work_out(StCase *c)
{
  const StBattle *battle = c->battle;
  StStep *step = c->step;

  if (st_step_kind(step) == &st_command_step)
    step->points =
        roll_for_side(battle, st_scenario_side(battle->scenario, step->side), c->dice, &step->dice);
  if (st_step_is_order(step) && !side_record_for(battle, step)->uncounted)
    step->points_left = MAX(side_record_for(battle, step)->points - cost_of(battle, step), 0);
}

static void
record_command(StBattle *battle, const StStep *step)
{
  StSideRecord *command = side_record_for(battle, step);

  *command = (StSideRecord){.side = command->side, .points = step->points, .commanded = TRUE};
  if (step->points == ST_UNSET) {
    StTypedDice typed = st_typed_dice(step->dice.items, step->dice.n);
    StInts faces = {0};

    command->points = roll_for_side(battle, command->side, &typed.dice, &faces);
    command->uncounted = typed.dice.ran_out;
    g_free(faces.items);
  }
}

static void
record_action(StBattle *battle, const StStep *step)
{
  StSideRecord *command = side_record_for(battle, step);

  command->points = MAX(command->points - cost_of(battle, step), 0);
  if (!command->commanded && (!battle->acting || command->side == battle->acting))
    command->commanded = command->uncounted = TRUE;
}

static void
record(StBattle *battle, const StStep *step)
{
  if (st_step_kind(step) == &st_turn_step) {
    st_turns_record(battle, step);
    if (battle->acting)
      *st_battle_side_record(battle, battle->acting) = (StSideRecord){.side = battle->acting};
  } else if (st_step_kind(step) == &st_command_step) {
    record_command(battle, step);
  } else if (st_step_is_order(step) && st_position_side_of(battle->position, step)) {
    record_action(battle, step);
  }
}

static StDue
due(const StBattle *battle, guint declined)
{
  ST_EACH(const StSide, side, battle->turn == 0 ? battle->scenario : NULL, st_side_element)
    if (side != st_sequence_first_side(battle) && rolls_before_start(battle, side))
      return st_due_step(&st_command_step, side);
  if (!battle->acting)
    return st_turns_next(battle);
  if (!st_battle_side_record(battle, battle->acting)->commanded)
    return st_due_step(&st_command_step, battle->acting);
  return declined == 0 ? (StDue){.kind = ST_DUE_ORDERS, .side = battle->acting}
                       : st_turns_next(battle);
}

const StSequence st_command_points_sequence = {
    .steps = ST_KINDS(&st_turn_step, &st_command_step),
    .sides_take_turns = TRUE,
    .allows = allows,
    .work_out = work_out,
    .record = record,
    .due = due,
    .currency = ST_PAYS_POINTS,
    .done = N_("End Turn"),
    .explain = st_explain_command_points,
    .log = ST_LOG_LINES({N_("Command"), N_("the side"), .dice = N_("the dice for its points")}),
};

static void
tell_command(const StStory *story)
{
  const StStep *step = story->step;
  const StGroup *formation = st_node_find(st_scenario_side(story->after->scenario, step->side),
                                          &st_formation_element, step->formation);

  if (step->points == ST_UNSET)
    st_story_add(story->text, _("Command dice for %s: %s."),
                 formation ? st_node_name(formation) : story->side_name, story->dice);
  else if (step->dice.n > 0)
    st_story_add(story->text,
                 ngettext("%s: a roll of %s gives %d command point.",
                          "%s: a roll of %s gives %d command points.", (gulong)step->points),
                 story->side_name, story->dice, step->points);
  else
    st_story_add(story->text,
                 ngettext("%s: %d command point.", "%s: %d command points.", (gulong)step->points),
                 story->side_name, step->points);
}

static const StAction command_action = {.rule = ST_RULE_COMMAND, .timing = ST_FROM_THE_START};

const StStepKind st_command_step = {
    ST_STEP_ELEMENT("command"),
    .element.doc = "A side's command points, or a platoon's command dice. Secret.",
    .element.fields = ST_FIELDS(
        ST_DECISION(side, "side", st_id_type, ST_REQUIRED, ST_SECRET, "Whose they are.",
                    .refers = ST_TO_SIDE),
        ST_DECISION(formation, "formation", st_id_type, ST_OPTIONAL, ST_SECRET,
                    "Under command dice, the platoon; without it, the units that are in none.",
                    .refers = ST_TO_FORMATION),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET, "As rolled."),
        ST_FACES_FIELD(ST_SECRET),
        ST_RESULT(points, "points", st_count_type, ST_OPTIONAL, ST_SECRET,
                  "The command points that they give."),
        ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_SECRET | ST_TRAIT_TELLS_DICE,
    .category = ST_CATEGORY_COMMAND,
    .title = N_("Command roll for %s"),
    .tell = tell_command,
    .action = &command_action,
};
