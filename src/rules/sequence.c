#include "rules/sequence.h"

#include "model/setup.h"
#include "rules/action.h"
#include "rules/checks.h"
#include "rules/game-length.h"
#include "rules/reinforcements.h"
#include "rules/victory.h"

#include <glib/gi18n.h>

const StSequence *
st_sequence_of(const StRuleset *rules)
{
  static const StSequence *const sequences[] = {
      [ST_SEQUENCE_COMMAND_POINTS] = &st_command_points_sequence,
      [ST_SEQUENCE_LEADER_ROLL] = &st_leader_roll_sequence,
      [ST_SEQUENCE_COMMAND_DICE] = &st_command_dice_sequence,
      [ST_SEQUENCE_ALTERNATING] = &st_alternating_sequence,
      [ST_SEQUENCE_NONE] = &st_free_sequence,
      [ST_SEQUENCE_DECK] = &st_deck_sequence,
      [ST_SEQUENCE_BAG] = &st_bag_sequence,
  };

  return sequences[rules->mechanisms->sequence];
}

StDue
st_battle_due(const StBattle *battle, guint declined)
{
  if (battle->over)
    return (StDue){.kind = ST_DUE_NOTHING};
  if (st_ruleset_is_free(battle->rules))
    return battle->sequence->due(battle, declined);
  if (st_battle_is_decided(battle) || st_battle_is_won(battle))
    return st_due_step(&st_end_step, NULL);
  /* The roll for another turn has passed up every chance that was left in this one. */
  if (battle->closed_turn > 0 && battle->closed_turn == battle->turn)
    return st_due_next_turn(
        battle, battle->sequence->sides_take_turns ? st_sequence_first_side(battle) : NULL);

  const StCounter *awaited = st_arrival_roll_due(battle);

  if (awaited) {
    StStep *roll = st_step_new(&st_arrival_step);

    roll->actor = st_counter_id(awaited);
    return (StDue){.kind = ST_DUE_STEP, .side = awaited->side, .order = roll};
  }

  StDue due = st_check_due(battle);

  /* Once a turn's last checks have begun, every chance in it has been passed up. */
  for (; !due.order && battle->turn_is_ending; declined++)
    due = battle->sequence->due(battle, declined);
  if (due.order)
    return due;
  if (battle->sniper_due && declined-- == 0)
    return (StDue){.kind = ST_DUE_SNIPER, .side = battle->sniper_due};

  const StCounter *mover =
      st_rules_have_reactions(battle->rules) ? st_battle_find(battle, battle->move.counter) : NULL;

  for (const StSide *side = mover ? st_battle_next_side(battle, mover->side) : NULL;
       mover && side != mover->side; side = st_battle_next_side(battle, side))
    if (declined-- == 0)
      return (StDue){.kind = ST_DUE_REACTION, .side = side};
  return st_check_due_before(battle, battle->sequence->due(battle, declined));
}

StDue
st_due_step(const StStepKind *kind, const StSide *side)
{
  StStep *order = st_step_new(kind);

  order->side = side ? side->id : NULL;
  return (StDue){.kind = ST_DUE_STEP, .side = side, .order = order};
}

StDue
st_due_turn(int turn, const StSide *side)
{
  StDue due = st_due_step(&st_turn_step, side);

  due.order->turn = turn;
  return due;
}

StDue
st_due_next_turn(const StBattle *battle, const StSide *side)
{
  const StStepKind *kind = st_game_length_due(battle);

  return kind ? st_due_step(kind, NULL) : st_due_turn(battle->turn + 1, side);
}

const StStepKind *
st_due_step_kind(StDueKind chance)
{
  static const StStepKind *const kinds[ST_DUE_NOTHING + 1] = {[ST_DUE_REACTION] = &st_fire_step,
                                                              [ST_DUE_ASSIGN] = &st_assign_step,
                                                              [ST_DUE_RALLY] = &st_rally_step,
                                                              [ST_DUE_SNIPER] = &st_sniper_step};

  return kinds[chance];
}

gboolean
st_sequence_has(const StSequence *sequence, const StStepKind *kind)
{
  for (const StStepKind *const *own = sequence->steps; *own; own++)
    if (*own == kind)
      return TRUE;
  return FALSE;
}

gboolean
st_sequence_may_order(const StBattle *battle, const StCounter *counter)
{
  return battle->sequence->may_order ? battle->sequence->may_order(battle, counter)
                                     : !battle->acting || counter->side == battle->acting;
}

const StCounter *
st_sequence_bearer(const StBattle *battle, const StCounter *counter)
{
  const StCounter *first = counter ? st_position_next_under(battle->position, counter, NULL) : NULL;

  return first ? first : counter;
}

const StCounter *
st_sequence_payer(const StBattle *battle, const StStep *step)
{
  return st_sequence_bearer(battle,
                            st_battle_find(battle, step->spotter ? step->spotter : step->actor));
}

gboolean
st_sequence_has_action_left(const StBattle *battle, const StCounter *counter)
{
  const StTurnLimits *limits = battle->rules->limits;
  const StTurnRecord *done = &st_battle_counter_record(battle, counter)->turn;
  const StType *type = st_battle_type(battle, counter);

  if (type && type->barrage > 0 && battle->rules->barrage && counter->status < ST_ROUTED &&
      st_takes_part(counter->piece) && done->missions < limits->missions)
    return TRUE;
  if (!st_counter_in_play(counter))
    return st_battle_is_awaited(counter) && st_battle_has_arrived(battle, counter);
  /* A hidden unit could always attack, so a side that passed with only fakes left would show them.
   */
  if (counter->kind == ST_COUNTER_FAKE ||
      ((counter->suppression > 0 || counter->status != ST_FRESH) && !done->rallied))
    return TRUE;
  return !done->watches && ((counter->status != ST_PINNED && done->moves < limits->moves) ||
                            (st_battle_is_steady(counter) && done->attacks < limits->attacks));
}

const StSide *
st_sequence_first_side(const StBattle *battle)
{
  return battle->first ? battle->first : st_node_child(battle->scenario, &st_side_element);
}

const StUnit *
st_sequence_commander(const StBattle *battle, const StSide *side)
{
  const StUnit *best = NULL;

  ST_EACH_COUNTER(counter, battle->position) {
    const StUnit *unit = st_counter_unit(counter);

    if (counter->side != side || !st_battle_commands(battle, counter))
      continue;
    if (!best || unit->rank > best->rank ||
        (unit->rank == best->rank && unit->quality > best->quality))
      best = unit;
  }
  return best;
}

gboolean
st_sequence_allows_turn_number(const StCase *c, GError **error)
{
  int number = c->order->turn;

  if (number < c->battle->turn)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("Turn %d cannot follow turn %d."), number,
                     c->battle->turn);
  return st_game_length_allows_turn(c, error);
}

gboolean
st_sequence_need_acting(const StCase *c, GError **error)
{
  const StSide *side = st_position_side_of(c->battle->position, c->order),
               *acting = c->battle->acting;

  if (!side)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("The order does not say whose it is."));
  if (acting && side != acting)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("This is a step for %s, but play is with %s."),
                     st_node_name(side), st_node_name(acting));
  return TRUE;
}

gboolean
st_sequence_within_limits(const StCase *c, GError **error)
{
  const StTurnLimits *limits = c->battle->rules->limits;
  const StCounter *actor = st_case_actor(c);
  const StTurnRecord *done = &st_battle_counter_record(c->battle, actor)->turn;
  const StAction *action = st_step_action(c->order);
  StLimit limit = st_step_limit(c->battle, c->order);

  if (limit != ST_UNLIMITED && done->watches)
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("%s has gone on overwatch, in place of moving and firing."),
                     st_case_name(c, actor));
  if (limit == ST_LIMIT_OF_WHOLE_TURN && done->moves + done->attacks > 0)
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("%s has moved or fired, so it is too late for overwatch."),
                     st_case_name(c, actor));
  if (limit == ST_LIMIT_OF_MOVES && done->moves >= limits->moves)
    return ST_REFUSE(error, ST_RULE_MOVEMENT,
                     ngettext("%s may make only %d move in a turn.",
                              "%s may make only %d moves in a turn.", (gulong)limits->moves),
                     st_case_name(c, actor), limits->moves);
  if (limit == ST_LIMIT_OF_ATTACKS && done->attacks >= limits->attacks)
    return ST_REFUSE(error, action->rule,
                     ngettext("%s may make only %d attack or spot roll in a turn.",
                              "%s may make only %d attacks or spot rolls in a turn.",
                              (gulong)limits->attacks),
                     st_case_name(c, actor), limits->attacks);
  return TRUE;
}

static void
tell_turn(const StStory *story)
{
  if (story->step->side)
    st_story_add(story->text, _("Turn %d begins for %s."), story->step->turn, story->side_name);
  else
    st_story_add(story->text, _("Turn %d begins."), story->step->turn);
  if (st_step_name(story->step)) {
    g_autofree char *name = st_text_dup_sentence(story->step->name);

    st_story_add(story->text, "%s", name);
  }
}

static char *
dup_turn_title(const StStep *order, const char *who, const char *target)
{
  if (st_step_name(order))
    /* Translators: a turn's number and the name that the players gave it. */
    return g_strdup_printf(_("Turn %d: %s"), order->turn, order->name);
  return order->side ? g_strdup_printf(_("Turn %d for %s"), order->turn, who)
                     : g_strdup_printf(_("Turn %d"), order->turn);
}

static const StAction turn_action = {.rule = ST_RULE_SEQUENCE, .timing = ST_FROM_THE_START};

const StStepKind st_turn_step = {
    ST_STEP_ELEMENT("turn"),
    .element.doc = "A turn begins. Under command dice it is a round, and has no side.",
    .element.fields = ST_FIELDS(
        ST_DECISION(turn, "number", st_ordinal_type, ST_REQUIRED, ST_PUBLIC, "Counted from 1."),
        ST_DECISION(side, "side", st_id_type, ST_OPTIONAL, ST_PUBLIC, "The side that acts.",
                    .refers = ST_TO_SIDE),
        ST_NAME_FIELD, ST_TIME_FIELD(ST_PUBLIC)),
    .element.children =
        ST_ELEMENTS(&st_track_element, &st_place_element, &st_remove_element, ST_ATTACHMENTS),
    .traits = ST_TRAIT_BEGINS_TURN,
    .category = ST_CATEGORY_TURNS,
    .dup_title = dup_turn_title,
    .tell = tell_turn,
    .action = &turn_action,
};
