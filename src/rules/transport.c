#include "rules/transport.h"

#include "base/text.h"
#include "rules/action.h"
#include "rules/morale.h"
#include "words/counter-words.h"

gboolean
st_battle_has_room(const StBattle *battle, const StCounter *carrier, const StCounter *unit)
{
  StLoad load = {0};

  if (carrier == unit || carrier->kind != ST_COUNTER_UNIT || carrier->side != unit->side ||
      !st_type_is_carrier(st_battle_type(battle, carrier)) ||
      st_position_next_aboard(battle->position, unit, NULL))
    return FALSE;
  st_load_add(&load, st_battle_type(battle, unit));
  for (const StCounter *other = NULL;
       (other = st_position_next_aboard(battle->position, carrier, other));)
    st_load_add(&load, st_battle_type(battle, other));
  return st_load_fits(load, st_battle_type(battle, carrier));
}

gboolean
st_case_need_on_foot(const StCase *c, const StCounter *counter, GError **error)
{
  const StCounter *carrier = counter ? st_position_carrier(c->battle->position, counter) : NULL;

  if (carrier && counter->status < ST_ELIMINATED)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s is aboard %s."), st_case_name(c, counter),
                     st_case_name(c, carrier));
  return TRUE;
}

gboolean
st_passengers_get_out_pinned(const StRuleset *rules)
{
  return rules->mechanisms->morale != ST_MORALE_NONE;
}

static void
bail_out(const StBattle *battle, StCounter *state, const StType *type)
{
  int figures = state->figures != ST_UNSET ? state->figures : type->figures;

  if (!st_type_is_gun(type) && st_passengers_get_out_pinned(battle->rules))
    st_morale_force(battle->rules, state, ST_PINNED);
  else if (!st_type_is_gun(type) && figures != ST_UNSET)
    state->figures = figures - figures / 2;
  else
    state->status = ST_ELIMINATED;
}

static void
shake_passengers(StCase *c, const StCounter *carrier, const StCondition *harm)
{
  const StBattle *battle = c->battle;
  gboolean wrecked = harm->status == ST_ELIMINATED;
  int shock = harm->suppression == ST_UNSET || st_battle_type(battle, carrier)->armoured
                  ? 0
                  : harm->suppression - carrier->suppression;

  for (const StCounter *unit = NULL;
       (unit = st_position_next_aboard(battle->position, carrier, unit));) {
    StCounter state = *unit;

    if (wrecked) {
      st_case_reveal_unit(c, carrier);
      bail_out(battle, &state, st_battle_type(battle, unit));
    } else if (shock > 0) {
      state.suppression = MIN(state.suppression + shock, (int)st_count_type.max);

      StStatus reached =
          st_morale_threshold(battle->rules, st_counter_unit(unit)->quality, 0, state.suppression);

      state.status = MAX(state.status, reached);
    }
    if (!st_step_condition(c->step, st_counter_id(unit)))
      st_case_change(c, &state);
  }
}

void
st_case_shake_passengers(StCase *c)
{
  if (!c->battle->position->has_passengers)
    return;
  ST_EACH(const StCondition, condition, c->step, st_condition_element) {
    const StCounter *unit = st_battle_find(c->battle, condition->unit);

    if (unit && unit->kind == ST_COUNTER_UNIT && st_counter_in_play(unit))
      shake_passengers(c, unit, condition);
  }
}

static char *
dup_label(const StBattle *battle, const char *format, StId counter)
{
  return g_strdup_printf(format, st_battle_name(battle, st_battle_find(battle, counter)));
}

static gboolean
mount_is_sound(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c), *carrier = st_battle_find(c->battle, c->order->vehicle);

  if (!st_case_need_unit(c, unit, error) || !st_case_need_unit(c, carrier, error))
    return FALSE;
  if (unit == carrier || unit->side != carrier->side)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s can mount only another unit of its side."),
                     st_case_name(c, unit));
  return TRUE;
}

static gboolean
mount_is_possible(const StCase *c, GError **error)
{
  const StBattle *battle = c->battle;
  const StCounter *unit = st_case_actor(c), *carrier = st_battle_find(battle, c->order->vehicle);
  double reach = st_battle_metres(battle, ST_MOUNTING_REACH);

  if (!st_case_need_mobile(c, unit, error))
    return FALSE;
  if (!st_battle_has_room(battle, carrier, unit))
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s has no room for %s."), st_case_name(c, carrier),
                     st_case_name(c, unit));
  if (!st_case_within(c, st_distance(unit->at, carrier->at), reach))
    return ST_REFUSE(error, ST_RULE_MOVEMENT,
                     _("%s is %s from %s, and must be within %s to mount."), st_case_name(c, unit),
                     ST_FINE_DISTANCE(st_distance(unit->at, carrier->at), battle->scenario),
                     st_case_name(c, carrier), ST_DISTANCE(reach, battle->scenario));
  return TRUE;
}

static void
work_out_mount(StCase *c)
{
  st_case_reveal_unit(c, st_case_actor(c));
  st_case_reveal_unit(c, st_battle_find(c->battle, c->order->vehicle));
}

/* Those that are within reach, or else the nearest, so that its button can say why not. */
static StIds
dup_carriers(const StBattle *battle, const StCounter *unit)
{
  double reach = st_battle_metres(battle, ST_MOUNTING_REACH) + battle->tolerance;
  const StCounter *nearest = NULL;
  StIds carriers = {0};

  ST_EACH_COUNTER(other, battle->position) {
    if (!st_counter_in_play(other) || !st_battle_has_room(battle, other, unit))
      continue;
    if (st_distance(unit->at, other->at) <= reach)
      st_ids_append(&carriers, st_counter_id(other));
    if (!nearest || st_distance(unit->at, other->at) < st_distance(unit->at, nearest->at))
      nearest = other;
  }
  if (nearest && carriers.n == 0)
    st_ids_append(&carriers, st_counter_id(nearest));
  return carriers;
}

static char *
dup_mount_label(const StBattle *battle, StId carrier)
{
  return dup_label(battle, _("Mount %s"), carrier);
}

static void
fill_mount(const StBattle *battle, StStep *order, StId carrier, StPoint at)
{
  order->vehicle = carrier;
}

static void
tell_mount(const StStory *story)
{
  const StCounter *carrier = st_position_find(story->after, story->step->vehicle);
  g_autofree char *name = st_counter_dup_name(story->after, carrier);

  st_story_add(story->text, _("%s mounts %s."), story->actor_name, name);
}

static const StAction mount_action = {
    .rule = ST_RULE_MOVEMENT,
    .limit = ST_LIMIT_OF_MOVES,
    .verbs =
        ST_VERBS({&st_mount_step, N_("Mount"), .suits = st_suits_unit_in_play,
                  .dup_choices = dup_carriers, .dup_label = dup_mount_label, .fill = fill_mount}),
    .is_sound = mount_is_sound,
    .is_possible = mount_is_possible,
    .work_out = work_out_mount,
    .record = st_battle_count_move,
    .ap_cost = st_ap_cost_of_one_move,
};

const StStepKind st_mount_step = {
    ST_STEP_ELEMENT("mount"),
    .element.doc = "A unit gets into a vehicle, or a gun is hitched to it.",
    .element.since = 2,
    .element.fields = ST_FIELDS(ST_DECISION(actor, "unit", st_id_type, ST_REQUIRED, ST_IF_OPEN,
                                            "The passenger.", .refers = ST_TO_UNIT),
                                ST_DECISION(vehicle, "carrier", st_id_type, ST_REQUIRED, ST_IF_OPEN,
                                            "The vehicle.", .refers = ST_TO_UNIT),
                                ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_MOUNTS,
    .category = ST_CATEGORY_MOVES,
    .drawing = ST_DRAW_RING,
    .title = N_("%s mounts"),
    .tell = tell_mount,
    .action = &mount_action,
};

/* The next of the passengers that the step names. */
static const StCounter *
next_leaving(const StPosition *position, const StStep *step, const StCounter *unit)
{
  const StCounter *carrier = st_position_find(position, step->actor);

  do
    unit = carrier ? st_position_next_aboard(position, carrier, unit) : NULL;
  while (unit && step->passenger && step->passenger != st_counter_id(unit));
  return unit;
}

static gboolean
dismount_is_sound(const StCase *c, GError **error)
{
  const StCounter *carrier = st_case_actor(c);

  if (!st_case_need_unit(c, carrier, error))
    return FALSE;
  if (next_leaving(c->battle->position, c->order, NULL))
    return TRUE;
  if (c->order->passenger)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s is not aboard %s."),
                     st_case_name(c, st_battle_find(c->battle, c->order->passenger)),
                     st_case_name(c, carrier));
  return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s has no passengers."), st_case_name(c, carrier));
}

static void
work_out_dismount(StCase *c)
{
  st_case_reveal_unit(c, st_case_actor(c));
}

static void
record_dismount(StBattle *battle, const StStep *step)
{
  for (const StCounter *unit = NULL; (unit = next_leaving(battle->position, step, unit));)
    st_battle_counter_record(battle, unit)->turn.moves++;
}

static gboolean
rides_or_carries(const StBattle *battle, const StCounter *counter)
{
  const StCounter *carrier = st_position_carrier(battle->position, counter);

  return carrier ? st_counter_in_play(carrier)
                 : st_counter_in_play(counter) &&
                       st_position_next_aboard(battle->position, counter, NULL);
}

/* Of several, the carrier's own id stands for them all. */
static StIds
dup_passengers(const StBattle *battle, const StCounter *counter)
{
  const StCounter *first = st_position_next_aboard(battle->position, counter, NULL);
  StIds choices = {0};

  if (!first || st_position_next_aboard(battle->position, counter, first))
    st_ids_append(&choices, st_counter_id(counter));
  for (const StCounter *unit = first; unit;
       unit = st_position_next_aboard(battle->position, counter, unit))
    st_ids_append(&choices, st_counter_id(unit));
  return choices;
}

static char *
dup_dismount_label(const StBattle *battle, StId choice)
{
  return st_battle_find(battle, choice)->carrier ? dup_label(battle, _("Dismount %s"), choice)
                                                 : g_strdup(_("Dismount All"));
}

static void
fill_dismount(const StBattle *battle, StStep *order, StId choice, StPoint at)
{
  const StCounter *chosen = st_battle_find(battle, choice ? choice : order->actor);
  const StCounter *carrier = st_position_carrier(battle->position, chosen);

  order->actor = st_counter_id(carrier ? carrier : chosen);
  order->passenger = carrier ? st_counter_id(chosen) : NULL;
}

static void
tell_dismount(const StStory *story)
{
  const StCounter *carrier = st_position_find(story->after, story->step->actor);
  g_autoptr(GString) names = g_string_new(NULL);

  /* A side's copy may first learn of them in this step. */
  ST_EACH_COUNTER(unit, story->after) {
    const StCounter *was = st_position_find(story->before, st_counter_id(unit));
    const StCounter *in = was ? st_position_carrier(story->before, was) : NULL;

    if (carrier && unit->kind == ST_COUNTER_UNIT && !unit->carrier &&
        (was ? (in ? st_counter_id(in) : NULL) : st_counter_unit(unit)->aboard) ==
            st_counter_id(carrier))
      st_list_add(names, st_node_name(unit->piece));
  }
  if (names->len > 0)
    st_story_add(story->text, _("%s sets down %s."), story->actor_name, names->str);
  else
    st_story_add(story->text, _("%s sets down nobody."), story->actor_name);
}

static const StAction dismount_action = {
    .rule = ST_RULE_MOVEMENT,
    .verbs = ST_VERBS({&st_dismount_step, N_("Dismount"), .suits = rides_or_carries,
                       .dup_choices = dup_passengers, .dup_label = dup_dismount_label,
                       .fill = fill_dismount}),
    .is_sound = dismount_is_sound,
    .work_out = work_out_dismount,
    .record = record_dismount,
    .ap_cost = st_ap_cost_of_one_move,
};

const StStepKind st_dismount_step = {
    ST_STEP_ELEMENT("dismount"),
    .element.doc = "A vehicle sets its passengers down where it stands.",
    .element.since = 2,
    .element.fields = ST_FIELDS(ST_DECISION(actor, "carrier", st_id_type, ST_REQUIRED, ST_IF_OPEN,
                                            "The vehicle.", .refers = ST_TO_UNIT),
                                ST_DECISION(passenger, "unit", st_id_type, ST_OPTIONAL, ST_IF_OPEN,
                                            "Just this one. By default all.", .refers = ST_TO_UNIT),
                                ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_DISMOUNTS,
    .category = ST_CATEGORY_MOVES,
    .drawing = ST_DRAW_RING,
    .title = N_("%s sets down"),
    .tell = tell_dismount,
    .action = &dismount_action,
};
