/* The roll for a reinforcement that may be late. */
#include "model/setup.h"
#include "rules/action.h"
#include "rules/reinforcements.h"
#include "rules/sequence.h"

static gboolean
waits_for_roll(const StBattle *battle, const StCounter *counter)
{
  return st_battle_is_awaited(counter) && st_counter_unit(counter)->arrival_roll != ST_UNSET &&
         !st_battle_counter_record(battle, counter)->released;
}

gboolean
st_battle_has_arrived(const StBattle *battle, const StCounter *counter)
{
  if (!st_battle_is_awaited(counter))
    return st_takes_part(counter->piece);
  return st_counter_unit(counter)->arrives <= battle->turn && !waits_for_roll(battle, counter);
}

const StCounter *
st_arrival_roll_due(const StBattle *battle)
{
  if (!battle->has_arrival_rolls)
    return NULL;
  ST_EACH_COUNTER(counter, battle->position)
    if (waits_for_roll(battle, counter) && st_counter_unit(counter)->arrives <= battle->turn &&
        st_battle_counter_record(battle, counter)->rolled_in < battle->turn &&
        (!battle->sequence->sides_take_turns || counter->side->id == battle->position->side))
      return counter;
  return NULL;
}

static gboolean
is_sound(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c);

  if (!unit || !waits_for_roll(c->battle, unit))
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s is not waiting for a roll to arrive."),
                     st_case_name(c, unit));
  return TRUE;
}

static gboolean
is_possible(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c);

  if (st_counter_unit(unit)->arrives > c->battle->turn)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s does not arrive before turn %d."),
                     st_case_name(c, unit), st_counter_unit(unit)->arrives);
  if (st_battle_counter_record(c->battle, unit)->rolled_in >= c->battle->turn)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s has had its roll to arrive in this turn."),
                     st_case_name(c, unit));
  return TRUE;
}

static void
work_out(StCase *c)
{
  c->step->success = st_case_roll(c) >= st_counter_unit(st_case_actor(c))->arrival_roll;
}

static gboolean
share_a_die(const StUnit *a, const StUnit *b)
{
  return a == b || (a->formation && a->formation == b->formation && a->arrives == b->arrives &&
                    a->arrival_roll == b->arrival_roll);
}

static void
record(StBattle *battle, const StStep *step)
{
  const StCounter *actor = st_battle_find(battle, step->actor);

  if (!actor || !waits_for_roll(battle, actor))
    return;

  const StUnit *unit = st_counter_unit(actor);
  gboolean success = step->success != ST_UNSET
                         ? step->success
                         : step->dice.n == 0 || step->dice.items[0] >= unit->arrival_roll;

  ST_EACH_COUNTER(other, battle->position) {
    if (waits_for_roll(battle, other) && share_a_die(unit, st_counter_unit(other))) {
      st_battle_counter_record(battle, other)->rolled_in = battle->turn;
      st_battle_counter_record(battle, other)->released = success;
    }
  }
}

static void
tell(const StStory *story)
{
  st_story_add(story->text,
               story->step->success == FALSE ? _("%s is delayed.") : _("%s is ready to enter."),
               story->actor_name);
}

static const StAction action = {
    .rule = ST_RULE_MOVEMENT,
    .timing = ST_AT_ANY_TIME,
    .is_sound = is_sound,
    .is_possible = is_possible,
    .work_out = work_out,
    .record = record,
};

const StStepKind st_arrival_step = {
    ST_STEP_ELEMENT("arrival"),
    .element.doc = "The roll for a reinforcement, and for those that share its die. Secret.",
    .element.since = 2,
    .element.fields =
        ST_FIELDS(ST_DECISION(actor, "unit", st_id_type, ST_REQUIRED, ST_SECRET,
                              "The reinforcement.", .refers = ST_TO_UNIT),
                  ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET, "One die."),
                  ST_RESULT(success, "success", st_switch_type, ST_OPTIONAL, ST_SECRET,
                            "If true, it may enter from now on."),
                  ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_SECRET,
    .category = ST_CATEGORY_COMMAND,
    .title = N_("Roll for %s to arrive"),
    .tell = tell,
    .action = &action,
};
