#include "rules/morale.h"

#include "rules/action.h"

static gboolean
has_morale(const StRuleset *rules)
{
  return rules->mechanisms->morale == ST_MORALE_SUPPRESSION;
}

StStatus
st_morale_threshold(const StRuleset *rules, int quality, int leader_rating, int suppression)
{
  int steadiness = quality + leader_rating;

  if (!has_morale(rules) || suppression <= rules->suppression->pin_factor * steadiness)
    return ST_FRESH;
  return suppression > rules->suppression->rout_factor * steadiness ? ST_ROUTED : ST_PINNED;
}

void
st_morale_suffer(const StRuleset *rules, StCounter *unit, int cell, int leader_rating)
{
  if (cell > 0 && unit->figures != ST_UNSET)
    unit->figures = MAX(unit->figures - cell / rules->effect_table->suppression_per_figure, 0);
  if (cell == ST_CELL_ELIMINATED || unit->figures == 0) {
    unit->status = ST_ELIMINATED;
  } else if (cell > 0 && has_morale(rules)) {
    unit->suppression = MIN(unit->suppression + cell, (int)st_count_type.max);

    StStatus reached = st_morale_threshold(rules, st_counter_unit(unit)->quality, leader_rating,
                                           unit->suppression);

    unit->status = MAX(unit->status, reached);
  }
}

void
st_morale_force(const StRuleset *rules, StCounter *unit, StStatus status)
{
  if (status == ST_ELIMINATED) {
    unit->status = status;
  } else if (status != ST_FRESH && has_morale(rules)) {
    int factor =
        status == ST_ROUTED ? rules->suppression->rout_factor : rules->suppression->pin_factor;

    unit->suppression = MAX(unit->suppression, factor * st_counter_unit(unit)->quality + 1);
    unit->status = MAX(unit->status, status);
  }
}

/* One step of a rally. Returns whether it brought the suppression to 0. */
static gboolean
remove_suppression(const StRuleset *rules, StCounter *unit, int points)
{
  unit->suppression -= MAX(points, 0);
  if (unit->suppression > 0)
    return FALSE;
  unit->suppression = unit->status == ST_ROUTED
                          ? rules->suppression->recovery_factor * st_counter_unit(unit)->quality
                          : 0;
  unit->status = unit->status == ST_ROUTED ? ST_PINNED : ST_FRESH;
  return TRUE;
}

int
st_morale_rally(const StRuleset *rules, StCounter *unit, const StUnit *leader, StDice *dice)
{
  if (remove_suppression(rules, unit, leader ? leader->rating : 0) &&
      (unit->status == ST_FRESH || !rules->suppression->second_step_after_rout))
    return 0;

  int die = st_dice_one(dice, &(StRoll){ST_ROLL_MAIN}, ST_D6);

  remove_suppression(rules, unit,
                     (leader ? leader->quality : 0) + st_counter_unit(unit)->quality - die);
  return die;
}

static gboolean
leads(const StCase *c, const StCounter *leader, const StCounter *unit)
{
  return leader->side == unit->side && leader != unit && st_battle_is_steady(leader) &&
         st_battle_type(c->battle, leader)->leader;
}

static double
leader_range(const StCase *c)
{
  return st_battle_metres(c->battle, c->battle->rules->suppression->leader_range);
}

gboolean
st_leader_can_help(const StCase *c, const StCounter *leader, const StCounter *unit)
{
  return leads(c, leader, unit) &&
         st_case_within(c, st_distance(leader->at, unit->at), leader_range(c));
}

gboolean
st_case_need_leader(const StCase *c, const StCounter *leader, const StCounter *unit, GError **error)
{
  if (!leads(c, leader, unit))
    return ST_REFUSE(
        error, ST_RULE_MORALE,
        _("%s cannot lead %s: that takes another unit of its side, a leader who is not routed."),
        st_case_name(c, leader), st_case_name(c, unit));
  if (!st_leader_can_help(c, leader, unit))
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s is %s from %s, and a leader’s range is %s."),
                     st_case_name(c, leader),
                     ST_DISTANCE(st_distance(leader->at, unit->at), c->battle->scale),
                     st_case_name(c, unit), ST_DISTANCE(leader_range(c), c->battle->scale));
  return TRUE;
}

static gboolean
is_better(const StUnit *leader, const StUnit *than)
{
  return leader->rating != than->rating ? leader->rating > than->rating
                                        : leader->quality > than->quality;
}

const StCounter *
st_best_leader(const StCase *c, const StCounter *unit)
{
  const StCounter *best = NULL;

  ST_EACH_COUNTER(leader, c->battle->position)
    if (st_leader_can_help(c, leader, unit) &&
        (!best || is_better(st_counter_unit(leader), st_counter_unit(best))))
      best = leader;
  return best;
}

void
st_case_harm(StCase *c, const StCounter *unit, int cell)
{
  const StCounter *leader = cell > 0 ? st_best_leader(c, unit) : NULL;
  StCounter state = *unit;

  st_morale_suffer(c->battle->rules, &state, cell, leader ? st_counter_unit(leader)->rating : 0);
  st_case_change(c, &state);
}

static gboolean
rally_is_sound(const StCase *c, GError **error)
{
  if (!has_morale(c->battle->rules))
    return ST_REFUSE(error, ST_RULE_MORALE, "%s",
                     _("These rules have no suppression, so there is no rallying."));
  return st_case_need_unit(c, st_case_actor(c), error) &&
         (!c->order->leader || st_case_need_unit(c, st_case_partner(c), error));
}

/* A leader who is named for his own rally has no leader. */
static const StCounter *
named_leader(const StCase *c)
{
  return c->order->leader != c->order->actor ? st_case_partner(c) : NULL;
}

static gboolean
rally_is_possible(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c);

  if (st_battle_counter_record(c->battle, unit)->turn.rallied)
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s has already rallied in this turn."),
                     st_case_name(c, unit));
  if (unit->status == ST_FRESH && unit->suppression == 0)
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s has no suppression to rally from."),
                     st_case_name(c, unit));
  return !named_leader(c) || st_case_need_leader(c, named_leader(c), unit, error);
}

static void
work_out_rally(StCase *c)
{
  const StCounter *leader =
      c->order->leader ? named_leader(c) : st_best_leader(c, st_case_actor(c));
  StCounter state = *st_case_actor(c);
  int die =
      st_morale_rally(c->battle->rules, &state, leader ? st_counter_unit(leader) : NULL, c->dice);

  c->step->leader = leader ? st_counter_id(leader) : NULL;
  if (die > 0)
    st_ints_append(&c->step->dice, die);
  st_case_change(c, &state);
}

static void
record_rally(StBattle *battle, const StStep *step)
{
  const StCounter *unit = st_battle_find(battle, step->actor);

  if (unit)
    st_battle_counter_record(battle, unit)->turn.rallied = TRUE;
}

static int
try_rally(StDice *dice, gconstpointer data)
{
  const StCase *c = data;
  g_autoptr(StStep) step = st_case_dup_tried(c, dice);
  const StCondition *change = st_step_condition(step, c->order->actor);
  StCounter state = *st_case_actor(c);

  if (change)
    st_counter_apply_condition(&state, change);
  return state.status == ST_FRESH ? 0 : state.status == ST_PINNED ? 1 : 2;
}

static void
forecast_rally(const StCase *c, const StStep *tried, StForecast *forecast)
{
  st_forecast_add_odds(forecast, try_rally, c, ST_WORDS(_("Fresh"), _("Pinned"), _("Routed")));
}

static const char *
why_incomparable(const StMechanisms *was, const StRuleset *now)
{
  return was->morale != now->mechanisms->morale ? _("These rules treat suppression in another way.")
                                                : NULL;
}

static gboolean
is_shaken(const StBattle *battle, const StCounter *unit)
{
  return st_suits_unit_in_play(battle, unit) && (unit->suppression > 0 || unit->status != ST_FRESH);
}

static void
tell_rally(const StStory *story)
{
  if (story->step->leader)
    /* Translators: a unit and its leader. */
    st_story_add(story->text, _("%s rallies under %s."), story->actor_name, story->partner_name);
  else
    st_story_add(story->text, _("%s rallies."), story->actor_name);
}

static const StAction rally_action = {
    .rule = ST_RULE_MORALE,
    .timing = ST_IN_TURN_OR_MORALE_PHASE,
    .verbs = ST_VERBS({&st_rally_step, N_("Rally"), .suits = is_shaken}),
    .is_sound = rally_is_sound,
    .is_possible = rally_is_possible,
    .work_out = work_out_rally,
    .record = record_rally,
    .forecast = forecast_rally,
    .why_incomparable = why_incomparable,
};

const StStepKind st_rally_step = {
    ST_STEP_ELEMENT("rally"),
    .element.doc = "A unit sheds suppression.",
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "unit", st_id_type, ST_REQUIRED, ST_IF_OPEN, "The unit.",
                    .refers = ST_TO_UNIT),
        ST_DECISION(leader, "leader", st_id_type, ST_OPTIONAL, ST_IF_OPEN,
                    "The leader who helps. By default the best in range.", .refers = ST_TO_UNIT),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET,
                  "One die, unless the leader's rating is enough. Secret."),
        ST_FACES_FIELD(ST_SECRET), ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_RECOVERS,
    .category = ST_CATEGORY_RALLIES,
    .drawing = ST_DRAW_HELP,
    .title = N_("%s rallies"),
    .tell = tell_rally,
    .no_effect = N_("It has no effect."),
    .action = &rally_action,
};
