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
    if (unit->side == side && unit->kind == ST_COUNTER_UNIT && st_counter_in_play(unit) &&
        st_battle_type(battle, unit)->leader)
      points += st_command_points_roll(battle->rules, st_counter_unit(unit)->quality, dice, faces);
  return MIN(points, (int)st_count_type.max);
}

static StSideRecord *
side_record_for(const StBattle *battle, const StStep *step)
{
  return st_battle_side_record(battle, st_position_side_of(battle->position, step));
}

static int
cost_of(const StBattle *battle, const StStep *step)
{
  const StCommandPointRules *rules = battle->rules->command_points;

  return st_sequence_is_reaction(battle, step) ? rules->reaction_cost : rules->order_cost;
}

/* The counter that moved, or a unit that has since come out from under it. */
static gboolean
has_just_moved(const StBattle *battle, const StCounter *target)
{
  const StCounter *mover = st_battle_find(battle, battle->mover);

  return mover && target->side == mover->side &&
         (target == mover ||
          (mover->kind != ST_COUNTER_UNIT && st_point_equal(target->at, mover->at)));
}

static gboolean
allows_reaction(const StCase *c, GError **error)
{
  const StCounter *firer = st_case_actor(c);
  const StSideRecord *command = side_record_for(c->battle, c->order);

  if (!has_just_moved(c->battle, st_case_target(c)))
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("In the enemy’s turn, %s may fire only at a counter that has just moved."),
                     st_case_name(c, firer));
  if (st_battle_counter_record(c->battle, firer)->reacted_to == c->battle->move_serial)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("%s has already reacted to this move."),
                     st_case_name(c, firer));
  if (!command->uncounted && command->points < cost_of(c->battle, c->order))
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     _("%s cannot react: too few command points were kept (%d)."),
                     st_case_name(c, firer), command->points);
  return TRUE;
}

static gboolean
allows(const StCase *c, GError **error)
{
  if (st_step_kind(c->order) == &st_turn_step)
    return st_turns_allow(c, error);
  if (st_sequence_is_reaction(c->battle, c->order))
    return allows_reaction(c, error);
  if (!st_sequence_need_acting(c, error))
    return FALSE;

  const StSideRecord *command = side_record_for(c->battle, c->order);
  const char *side = st_node_name(command->side);

  if (st_step_kind(c->order) == &st_command_step)
    return !command->commanded || command->uncounted ||
           ST_REFUSE(error, ST_RULE_COMMAND,
                     _("The command points for %s have already been rolled in this turn."), side);
  if (!command->commanded)
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     _("The command points for %s must be rolled before the first order."), side);
  if (!command->uncounted && command->points < cost_of(c->battle, c->order))
    return ST_REFUSE(
        error, ST_RULE_COMMAND,
        _("This overspends the command points for %s: the order costs %d, with %d left."), side,
        cost_of(c->battle, c->order), command->points);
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
  if (st_sequence_is_reaction(battle, step))
    step->reaction = TRUE;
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
  const StCounter *actor = st_battle_find(battle, step->actor);

  command->points = MAX(command->points - cost_of(battle, step), 0);
  if (st_sequence_is_reaction(battle, step)) {
    if (actor)
      st_battle_counter_record(battle, actor)->reacted_to = battle->move_serial;
    return;
  }
  if (!command->commanded && (!battle->acting || command->side == battle->acting))
    command->commanded = command->uncounted = TRUE;
  battle->mover = st_step_has(step, ST_TRAIT_MOVES) ? step->actor : NULL;
  battle->move_serial++;
}

static void
record(StBattle *battle, const StStep *step)
{
  if (st_step_kind(step) == &st_turn_step) {
    st_turns_record(battle, step);
    battle->mover = NULL;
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
  if (!battle->acting)
    return st_turns_next(battle);
  if (!st_battle_side_record(battle, battle->acting)->commanded)
    return st_due_step(&st_command_step, battle->acting);
  for (const StSide *side = st_side_next(battle->acting); battle->mover && side != battle->acting;
       side = st_side_next(side))
    if (declined-- == 0)
      return (StDue){.kind = ST_DUE_REACTION, .side = side};
  return declined == 0 ? (StDue){.kind = ST_DUE_ORDERS, .side = battle->acting}
                       : st_turns_next(battle);
}

const StSequence st_command_points_sequence = {
    ST_KINDS(&st_turn_step, &st_command_step), TRUE, allows, work_out, record, due};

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

static const StAction command_action = {.rule = ST_RULE_COMMAND};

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
