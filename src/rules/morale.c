#include "rules/morale.h"

#include "rules/action.h"
#include "rules/procedure-case.h"

StStatus
st_morale_threshold(const StRuleset *rules, int quality, int leader_rating, int suppression)
{
  const StRoutine *thresholds = st_ruleset_routine(rules, ST_ROUTINE_THRESHOLDS);
  const StGiven given[] = {{ST_FACT_QUALITY, ST_WHO_UNIT, quality, NULL},
                           {ST_FACT_LEADER_RATING, ST_WHO_UNIT, leader_rating, NULL},
                           {ST_FACT_SUPPRESSION, ST_WHO_UNIT, suppression, NULL}};
  StSetting setting = {rules, ST_USUAL_METRES_PER_CM, .given = given,
                       .n_given = G_N_ELEMENTS(given)};

  if (!thresholds)
    return ST_FRESH;

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&setting, thresholds);

  return st_setting_state_after(&setting, thresholds, outcomes->values, ST_WHO_UNIT).status;
}

void
st_morale_force(const StRuleset *rules, StCounter *unit, StStatus status)
{
  if (status == ST_ELIMINATED || rules->mechanisms->morale == ST_MORALE_PROCEDURE) {
    unit->status = MAX(unit->status, status);
  } else if (status != ST_FRESH && rules->mechanisms->morale == ST_MORALE_SUPPRESSION) {
    int factor =
        status == ST_ROUTED ? rules->suppression->rout_factor : rules->suppression->pin_factor;

    unit->suppression = MAX(unit->suppression, factor * st_counter_unit(unit)->quality + 1);
    unit->status = MAX(unit->status, status);
  }
}

static inline gboolean
leads(const StCase *c, const StCounter *leader, const StCounter *unit)
{
  const StType *type = st_battle_type(c->battle, leader);

  return type && type->leader && leader->side == unit->side && leader != unit &&
         st_battle_is_steady(leader);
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
                     ST_DISTANCE(st_distance(leader->at, unit->at), c->battle->scenario),
                     st_case_name(c, unit), ST_DISTANCE(leader_range(c), c->battle->scenario));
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
    if (leads(c, leader, unit) && st_leader_can_help(c, leader, unit) &&
        (!best || is_better(st_counter_unit(leader), st_counter_unit(best))))
      best = leader;
  return best;
}

static const StRoutine *
rally_of(const StBattle *battle)
{
  return st_ruleset_routine(battle->rules, ST_ROUTINE_RALLY);
}

static gboolean
rally_is_sound(const StCase *c, GError **error)
{
  return st_case_need_routine(c, ST_ROUTINE_RALLY, error) &&
         st_case_need_unit(c, st_case_actor(c), error) &&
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
  if (!st_case_need_requirements(c, rally_of(c->battle), error))
    return FALSE;
  return !named_leader(c) || st_case_need_leader(c, named_leader(c), unit, error);
}

static void
work_out_rally(StCase *c)
{
  const StCounter *leader =
      c->order->leader ? named_leader(c) : st_best_leader(c, st_case_actor(c));

  c->step->leader = leader ? st_counter_id(leader) : NULL;
  st_case_run(c, rally_of(c->battle), st_case_actor(c), NULL);
}

static void
record_rally(StBattle *battle, const StStep *step)
{
  const StCounter *unit = st_battle_find(battle, step->actor);

  if (unit)
    st_battle_counter_record(battle, unit)->turn.rallied = TRUE;
}

static int
status_after(const double *values, gconstpointer data)
{
  const StSetting *setting = data;

  return (int)st_setting_state_after(setting, rally_of(setting->c->battle), values, ST_WHO_UNIT)
      .status;
}

static void
forecast_rally(const StCase *c, const StStep *tried, StForecast *forecast)
{
  StSetting setting = st_case_setting(c, st_case_actor(c), NULL);

  st_forecast_add_odds(forecast, &setting, rally_of(c->battle), status_after, &setting,
                       ST_WORDS(_("Fresh"), _("Pinned"), _("Routed"), _("Eliminated")));
}

static const char *
why_incomparable(const StRuleset *was, const StRuleset *now)
{
  return was->mechanisms->morale != now->mechanisms->morale
             ? _("These rules treat suppression in another way.")
             : NULL;
}

/* Whether it has anything to rally from. */
static gboolean
could_rally(const StBattle *battle, const StCounter *unit)
{
  StCase c = {.battle = battle};
  StSetting setting = st_case_setting(&c, unit, NULL);

  return rally_of(battle) && st_suits_unit_in_play(battle, unit) &&
         !st_routine_unmet(rally_of(battle), st_setting_facts(&setting));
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
    .verbs = ST_VERBS({&st_rally_step, N_("Rally"), .suits = could_rally}),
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
    .element.children = ST_ELEMENTS(&st_roll_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_RECOVERS,
    .category = ST_CATEGORY_RALLIES,
    .drawing = ST_DRAW_HELP,
    .title = N_("%s rallies"),
    .tell = tell_rally,
    .no_effect = N_("It has no effect."),
    .action = &rally_action,
    .procedure = "rally",
};
