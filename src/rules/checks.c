#include "rules/checks.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "model/marker-crossing.h"
#include "rules/action.h"
#include "rules/procedure-case.h"
#include "rules/victory.h"

static const GPtrArray *
checks_of(const StBattle *battle)
{
  return battle->checks;
}

static gboolean
lies_on_table(const StPosition *position, StId type)
{
  ST_EACH_MARKER(placed, position)
    if (placed->marker->type == type)
      return TRUE;
  return FALSE;
}

/* Most games have no mines, and so need not look for checks after every step. */
void
st_checks_survey(StBattle *battle)
{
  battle->checks = st_ruleset_program(battle->rules)->checks;
  battle->check_events = 0;
  for (ST_POINTERS(const StRoutine, check, checks_of(battle)))
    if (!check->source->marker || lies_on_table(battle->position, check->source->marker))
      battle->check_events |= 1U << check->source->event;
}

static gboolean
has_checks(const StBattle *battle)
{
  return battle->check_events != 0;
}

static guint32
bit_of(const StBattle *battle, const StRoutine *check)
{
  guint index;

  return g_ptr_array_find((GPtrArray *)checks_of(battle), check, &index) && index < ST_MAX_CHECKS
             ? 1U << index
             : 0;
}

static gboolean
takes(const StBattle *battle, const StRoutine *check, const StCounter *unit, const StCounter *cause)
{
  StCase c = {.battle = battle};
  StSetting setting = st_case_setting(&c, unit, cause);

  return st_suits_unit_in_play(battle, unit) &&
         st_routine_applies(check, st_setting_facts(&setting));
}

/* The turn is that of the side that acts, or else everybody's. */
static gboolean
is_turn_of(const StBattle *battle, const StCounter *unit)
{
  return !battle->sequence->sides_take_turns || !battle->acting || unit->side == battle->acting;
}

static guint32
owed_at(const StBattle *battle, const StCounter *unit, StEvent event)
{
  guint32 owed = 0;

  for (ST_POINTERS(const StRoutine, check, checks_of(battle)))
    if (check->source->event == (int)event && is_turn_of(battle, unit) &&
        takes(battle, check, unit, NULL))
      owed |= bit_of(battle, check);
  return owed;
}

static guint32
owed_by(const StBattle *battle, const StCounter *unit, gboolean at_end)
{
  if (!st_counter_in_play(unit))
    return 0;
  return at_end ? owed_at(battle, unit, ST_EVENT_TURN_END)
                : st_battle_counter_record(battle, unit)->checks_owed;
}

/* Their places decide, since an order that followed the roster would tell of it. */
static StDue
first_owed(const StBattle *battle, gboolean at_end)
{
  const StCounter *first = NULL;
  guint32 owed = 0;

  ST_EACH_COUNTER(unit, battle->position) {
    guint32 own = at_end || st_battle_counter_record(battle, unit)->checks_owed
                      ? owed_by(battle, unit, at_end)
                      : 0;

    if (own && (!first || st_value_compare(&st_point_type, &unit->at, &first->at) < 0)) {
      first = unit;
      owed = own;
    }
  }
  if (!first)
    return (StDue){0};

  const StRoutine *check = checks_of(battle)->pdata[g_bit_nth_lsf(owed, -1)];
  StDue due = {ST_DUE_STEP, first->side, NULL, st_step_new(&st_check_step)};

  due.order->actor = st_counter_id(first);
  due.order->procedure = check->source->id;
  return due;
}

StDue
st_check_due(const StBattle *battle)
{
  return has_checks(battle) && battle->owes_checks ? first_owed(battle, FALSE) : (StDue){0};
}

static gboolean
ends_turn(const StBattle *battle, const StStep *step)
{
  return has_checks(battle) && battle->turn > 0 && !battle->turn_is_ending &&
         st_step_has(step, ST_TRAIT_BEGINS_TURN | ST_TRAIT_ENDS_GAME);
}

StDue
st_check_due_before(const StBattle *battle, StDue next)
{
  StDue due = next.order && ends_turn(battle, next.order) ? first_owed(battle, TRUE) : (StDue){0};

  if (!due.order)
    return next;
  st_node_free(next.order);
  return due;
}

/* Dice for command and the like may come between an event and its checks. */
static gboolean
lets_checks_lapse(const StStep *step)
{
  return (st_step_is_order(step) && st_step_action(step)->timing != ST_IN_TURN_OR_MORALE_PHASE) ||
         st_step_has(step, ST_TRAIT_BEGINS_TURN);
}

char *
st_checks_dup_missed(const StBattle *battle, const StStep *step)
{
  StDue due = lets_checks_lapse(step) ? st_check_due(battle) : (StDue){0};

  if (!due.order && ends_turn(battle, step) && !st_battle_is_decided(battle))
    due = first_owed(battle, TRUE);

  g_autoptr(StStep) missed = due.order;

  return missed ? g_strdup_printf(_("%s should first take the check “%s”."),
                                  st_battle_name(battle, st_battle_find(battle, missed->actor)),
                                  st_step_procedure_name(battle->rules, missed))
                : NULL;
}

static const StRoutine *
check_named(const StBattle *battle, const StStep *step)
{
  const StRoutine *routine = st_step_routine(battle->rules, step);

  return routine && ST_IS(routine->source, st_check_rule_element) ? routine : NULL;
}

static void
begin_ending(StBattle *battle)
{
  battle->turn_is_ending = battle->owes_checks = TRUE;
  ST_EACH_COUNTER(unit, battle->position)
    st_battle_counter_record(battle, unit)->checks_owed |= owed_by(battle, unit, TRUE);
}

/* A bit for each event that such a step ever is. */
static guint
events_of(const StBattle *battle, const StStep *step)
{
  gboolean moves = st_step_has(step, ST_TRAIT_MOVES), kills = FALSE;

  ST_EACH(const StCondition, condition, step, st_condition_element)
    kills |= condition->status == ST_ELIMINATED;
  return (guint)st_step_has(step, ST_TRAIT_DIRECT_FIRE | ST_TRAIT_SCATTERS | ST_TRAIT_PICKS_VICTIM)
             << ST_EVENT_FIRED_AT |
         (guint)kills << ST_EVENT_LOSS_NEARBY |
         (guint)(moves && battle->position->n_markers > 0) << ST_EVENT_ENTERS_MARKER |
         (guint)moves << ST_EVENT_MOVED |
         (guint)st_step_has(step, ST_TRAIT_BEGINS_TURN) << ST_EVENT_TURN_START;
}

StEvents
st_checks_watch(StBattle *battle, const StStep *step)
{
  StEvents events = {0};

  if (!has_checks(battle))
    return events;

  const StRoutine *check = step->procedure ? check_named(battle, step) : NULL;
  const StCounter *actor = check ? st_battle_find(battle, step->actor) : NULL;

  if (check && check->source->event == ST_EVENT_TURN_END && !battle->turn_is_ending)
    begin_ending(battle);
  if (check && actor)
    st_battle_counter_record(battle, actor)->checks_owed &= ~bit_of(battle, check);
  if (battle->owes_checks && lets_checks_lapse(step)) {
    for (ST_ITEMS(StCounterRecord, record, battle->counter_records))
      record->checks_owed = 0;
    battle->owes_checks = FALSE;
  }
  battle->turn_is_ending &= !st_step_has(step, ST_TRAIT_BEGINS_TURN);
  events.kinds = events_of(battle, step) & battle->check_events;
  if (events.kinds == 0)
    return events;
  actor = st_battle_find(battle, step->actor);
  events.from = actor ? actor->at : ST_NOWHERE;
  events.losses = g_ptr_array_new();
  events.shot_at = g_ptr_array_new();
  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_battle_find(battle, condition->unit);

    if (condition->status == ST_ELIMINATED && (!unit || unit->status != ST_ELIMINATED))
      g_ptr_array_add(events.losses, (gpointer)condition->unit);
    g_ptr_array_add(events.shot_at, (gpointer)condition->unit);
  }
  ST_EACH(const StStep, attack, step, st_attack_element)
    g_ptr_array_add(events.shot_at, (gpointer)attack->target);
  g_ptr_array_add(events.shot_at, (gpointer)step->target);
  return events;
}

typedef struct {
  StBattle *battle;
  const StStep *step;
  const StEvents *events;
  const StCounter *actor;
} Aftermath;

static gboolean
was_fired_at(const Aftermath *after, const StCounter *unit)
{
  const StStep *step = after->step;
  StId top = st_counter_id(st_position_top(after->battle->position, unit));

  return unit != after->actor &&
         (g_ptr_array_find(after->events->shot_at, st_counter_id(unit), NULL) ||
          top == step->target);
}

static const StCounter *
loss_near(const Aftermath *after, const StProcedure *check, const StCounter *unit)
{
  for (ST_POINTERS(const char, id, after->events->losses)) {
    const StCounter *lost = st_battle_find(after->battle, id);

    if (lost && lost->side == unit->side &&
        (isnan(check->within.amount) ||
         st_distance(lost->at, unit->at) < st_battle_metres(after->battle, check->within) + 0.005))
      return lost;
  }
  return NULL;
}

static gboolean
has_moved(const Aftermath *after, const StCounter *unit)
{
  return after->actor &&
         (unit == after->actor || (unit->piece->node.parent == &after->actor->piece->node &&
                                   st_point_equal(unit->at, after->actor->at)));
}

static gboolean
path_enters(const Aftermath *after, const StMarker *marker)
{
  double scale = after->battle->scale;
  StPoint from = after->events->from;

  for (guint i = 0; i < after->step->path.n; from = after->step->path.points[i++]) {
    StCrossing crossing = st_marker_crossing(marker, scale, from, after->step->path.points[i]);

    if (crossing.metres > (st_marker_covers(marker, scale, from) ? crossing.first : 0))
      return TRUE;
  }
  return FALSE;
}

static gboolean
entered_marker(const Aftermath *after, const StProcedure *check)
{
  ST_EACH_MARKER(placed, after->battle->position)
    if ((!check->marker || placed->marker->type == check->marker) &&
        st_point_is_set(after->events->from) && path_enters(after, placed->marker))
      return TRUE;
  return FALSE;
}

static gboolean
is_called_for(const Aftermath *after, const StProcedure *check, const StCounter *unit,
              const StCounter **cause)
{
  switch (check->event) {
  case ST_EVENT_FIRED_AT:
    *cause = after->actor;
    return was_fired_at(after, unit);
  case ST_EVENT_LOSS_NEARBY:
    *cause = loss_near(after, check, unit);
    return *cause != NULL;
  case ST_EVENT_ENTERS_MARKER:
    return has_moved(after, unit) && entered_marker(after, check);
  case ST_EVENT_MOVED:
    return has_moved(after, unit);
  case ST_EVENT_TURN_START:
    return is_turn_of(after->battle, unit);
  default:
    return FALSE;
  }
}

void
st_checks_follow(StBattle *battle, const StStep *step, StEvents *events)
{
  if (st_node_child(step, &st_place_element) || st_node_child(step, &st_remove_element))
    st_checks_survey(battle);
  if (events->kinds == 0)
    return;

  Aftermath after = {battle, step, events, st_battle_find(battle, step->actor)};

  for (ST_POINTERS(const StRoutine, check, checks_of(battle))) {
    if (!(events->kinds >> check->source->event & 1))
      continue;
    ST_EACH_COUNTER(unit, battle->position) {
      StCounterRecord *record = st_battle_counter_record(battle, unit);
      const StCounter *cause = NULL;

      if (!st_suits_unit_in_play(battle, unit) ||
          !is_called_for(&after, check->source, unit, &cause) || !takes(battle, check, unit, cause))
        continue;
      record->checks_owed |= bit_of(battle, check);
      battle->owes_checks = TRUE;
      record->causes[check->source->event == ST_EVENT_LOSS_NEARBY] =
          cause ? st_counter_id(cause) : record->causes[0];
    }
  }
  g_ptr_array_unref(events->losses);
  g_ptr_array_unref(events->shot_at);
}

static gboolean
is_sound(const StCase *c, GError **error)
{
  if (!check_named(c->battle, c->order))
    return ST_REFUSE(error, ST_RULE_CHECK, _("These rules have no check “%s”."),
                     c->order->procedure ? c->order->procedure : "");
  return st_case_need_unit(c, st_case_actor(c), error);
}

static gboolean
is_possible(const StCase *c, GError **error)
{
  const StRoutine *check = check_named(c->battle, c->order);
  gboolean at_end = check->source->event == ST_EVENT_TURN_END && !c->battle->turn_is_ending;

  return owed_by(c->battle, st_case_actor(c), at_end) & bit_of(c->battle, check) ||
         ST_REFUSE(error, ST_RULE_CHECK, _("Nothing calls on %s to take the check “%s”."),
                   st_case_name(c, st_case_actor(c)), st_rule_part_name(check->source));
}

const StCounter *
st_check_cause(const StBattle *battle, const StStep *step)
{
  const StRoutine *check = check_named(battle, step);
  const StCounter *unit = check ? st_battle_find(battle, step->actor) : NULL;

  if (!unit || check->source->event > ST_EVENT_LOSS_NEARBY)
    return NULL;
  return st_battle_find(
      battle,
      st_battle_counter_record(battle, unit)->causes[check->source->event == ST_EVENT_LOSS_NEARBY]);
}

static void
work_out(StCase *c)
{
  const StCounter *cause = st_check_cause(c->battle, c->order), *unit = st_case_actor(c);
  g_auto(StOutcome) outcome = st_case_play(c, check_named(c->battle, c->order),
                                           st_case_setting(c, unit, cause), c->step, FALSE);

  st_case_apply(c, &outcome, ST_WHO_UNIT);
  if (cause && st_counter_shows(cause))
    st_case_apply(c, &outcome, ST_WHO_TARGET);
}

static void
tell(const StStory *story)
{
  st_story_add(story->text, _("%s takes the check “%s”."), story->actor_name,
               st_step_procedure_name(story->rules, story->step));
}

static const StAction action = {.rule = ST_RULE_CHECK,
                                .timing = ST_AT_ANY_TIME,
                                .is_sound = is_sound,
                                .is_possible = is_possible,
                                .work_out = work_out};

const StStepKind st_check_step = {
    ST_STEP_ELEMENT("check"),
    .element.doc = "A unit takes a check that the rules file calls for.",
    .element.since = 2,
    .element.fields = ST_FIELDS(
        ST_DECISION(procedure, "name", st_id_type, ST_REQUIRED, ST_PUBLIC, "The check's id.",
                    .refers = ST_TO_TYPE),
        ST_DECISION(actor, "unit", st_id_type, ST_REQUIRED, ST_IF_OPEN, "The unit.",
                    .refers = ST_TO_UNIT),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET, "In the order rolled."),
        ST_FACES_FIELD(ST_SECRET), ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(&st_roll_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_FALLS_DUE,
    .traits = ST_TRAIT_INTERRUPTS,
    .category = ST_CATEGORY_ACTIONS,
    .drawing = ST_DRAW_RING,
    .title = N_("%s takes a check"),
    .tell = tell,
    .no_effect = N_("It has no effect."),
    .action = &action,
};
