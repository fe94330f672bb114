#include "rules/procedure-case.h"

#include "base/arrays.h"

#include "rules/action.h"
#include "rules/markers.h"

#include <string.h>

gboolean
st_case_need_routine(const StCase *c, StRoutineRole role, GError **error)
{
  const char *refusals[] = {[ST_ROUTINE_FIRE] = N_("These rules have no direct fire."),
                            [ST_ROUTINE_MELEE] = N_("These rules have no melee."),
                            [ST_ROUTINE_RALLY] = N_("These rules have no rallying."),
                            [ST_ROUTINE_SPOT] = N_("These rules have no spotting.")};
  const StRuleset *rules = c->battle->rules;

  if (role == ST_ROUTINE_RALLY && rules->mechanisms->morale == ST_MORALE_NONE)
    refusals[role] = N_("These rules have no suppression, so there is no rallying.");
  return st_ruleset_routine(rules, role) ||
         ST_REFUSE(error, st_step_action(c->order)->rule, "%s", _(refusals[role]));
}

const StRoutine *
st_step_routine(const StRuleset *rules, const StStep *step)
{
  const char *id = step->procedure ? step->procedure : st_step_kind(step)->procedure;

  return id && !st_ruleset_is_free(rules) ? st_program_routine(st_ruleset_program(rules), id)
                                          : NULL;
}

static char *
dup_refusal(const StSetting *setting, const StStatement *unmet)
{
  const StCase *c = setting->c;
  GString *text = g_string_new(NULL);
  const char *names[][2] = {
      {"{unit}", st_case_name(c, st_case_actor(c))},
      {"{target}", st_case_name(c, st_case_target(c))},
      {"{range}", ST_DISTANCE(st_setting_number(setting, ST_FACT_RANGE, ST_WHO_UNIT) + c->slack,
                              c->battle->scenario)}};

  if (!unmet->name || !*unmet->name) {
    g_string_printf(text, _("%s cannot do this. The rules require: %s."), names[0][1],
                    unmet->value);
    return g_string_free(text, FALSE);
  }
  for (const char *at = _(unmet->name); *at;) {
    guint i = 0;

    while (i < G_N_ELEMENTS(names) && !g_str_has_prefix(at, names[i][0]))
      i++;
    if (i < G_N_ELEMENTS(names))
      g_string_append(text, names[i][1]);
    else
      g_string_append_c(text, *at);
    at += i < G_N_ELEMENTS(names) ? strlen(names[i][0]) : 1;
  }
  return g_string_free(text, FALSE);
}

gboolean
st_case_need_requirements(const StCase *c, const StRoutine *routine, GError **error)
{
  const StCounter *target = st_case_target(c);
  gboolean unknown =
      target && target->side != st_case_actor(c)->side && st_counter_is_concealed(target);
  StSetting setting = st_case_setting(
      c, st_case_actor(c), unknown ? st_position_top(c->battle->position, target) : target);

  setting.knower = st_case_actor(c)->side;

  const StStatement *unmet = st_routine_unmet(routine, st_setting_facts(&setting));
  StGiven armour = {ST_FACT_OF_TYPE, ST_WHO_TARGET, TRUE, NULL};

  /* A flag may hide anything. */
  if (unmet && unknown) {
    armour.id = g_intern_static_string("target.armoured");
    setting.given = &armour;
    setting.n_given = 1;
    unmet = st_routine_unmet(routine, st_setting_facts(&setting)) ? unmet : NULL;
  }
  if (!unmet || !error)
    return !unmet;

  g_autofree char *refusal = dup_refusal(&setting, unmet);

  return ST_REFUSE(error, st_step_action(c->order)->rule, "%s", refusal);
}

static StOutcome
outcome_of(const StRoutine *routine, StSetting setting, const StRun *run)
{
  StOutcome outcome = {routine, setting, g_new(double, routine->effects->len + 1), ST_UNSET,
                       ST_UNSET};
  const StLine *line = st_routine_effect_table_line(routine);

  for (guint i = 0; i < routine->effects->len; i++)
    outcome.values[i] = run->values[g_array_index(routine->effects, StEffect, i).value];
  if (line) {
    outcome.firepower = (int)CLAMP(run->values[line->column_value], 0, st_count_type.max);
    outcome.shift = (int)CLAMP(run->values[line->shift], st_shift_type.min, st_shift_type.max);
  }
  return outcome;
}

/* The standard procedures' dice are as secret as their kind of step says. Those of the rules' own
 * say so for themselves. */
static void
add_rolls(StStep *holder, const StRoutine *routine, const StRun *run)
{
  gboolean is_own = !st_routine_is_standard(routine);
  StNode *after = NULL;

  ST_EACH(StNode, earlier, holder, st_roll_element)
    after = earlier;
  for (ST_ITEMS(const StThrown, thrown, run->thrown)) {
    const StThrow *throw = &g_array_index(routine->throws, StThrow, thrown->index);
    StRollRecord *record = is_own ? st_node_new(&st_roll_element) : NULL;

    for (guint i = 0; i < thrown->faces.n; i++)
      st_step_add_die(holder, thrown->faces.items[i], MAX(thrown->pool.faces, 2));
    if (!record)
      continue;
    record->name = g_strdup(throw->statement->name ? throw->statement->name : throw->statement->id);
    record->count = (int)thrown->faces.n;
    record->by = throw->who;
    record->seen_by = throw->statement->is_public ? ST_SEEN_BY_ALL : ST_SEEN_BY_ROLLER;
    st_node_insert(holder, after, record);
    after = &record->node;
  }
}

void
st_step_conceal_rolls(StStep *holder)
{
  ST_EACH(StRollRecord, record, holder, st_roll_element)
    record->seen_by = ST_SEEN_BY_UMPIRE;
}

StOutcome
st_case_play(StCase *c, const StRoutine *routine, StSetting setting, StStep *holder,
             gboolean faces_needed)
{
  const StCounter *target = setting.parties[ST_WHO_TARGET].placed;
  StRoll roll = {.purpose = holder == c->step ? ST_ROLL_MAIN : ST_ROLL_ATTACK,
                 .subject = holder == c->step ? NULL : holder->target,
                 .opponent = target ? st_counter_id(target) : NULL,
                 .varies = !routine->fixed_dice,
                 .serial = holder->dice.n};

  if (c->dice->weighed && !faces_needed) {
    g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&setting, routine);
    guint chosen = c->dice->weighed(c->dice, &roll,
                                    &(StWeights){outcomes->n, outcomes->ways, outcomes->total});

    return (StOutcome){
        routine, setting,
        g_memdup2(st_outcome_values(outcomes, chosen), outcomes->width * sizeof(double)), ST_UNSET,
        ST_UNSET};
  }

  g_auto(StRun) run = st_routine_run(routine, st_setting_facts(&setting), c->dice, roll);

  add_rolls(holder, routine, &run);
  return outcome_of(routine, setting, &run);
}

StOutcome
st_case_replay(const StRoutine *routine, StSetting setting, StInts faces)
{
  StTypedDice typed = st_typed_dice(faces.items, faces.n);
  g_auto(StRun) run = st_routine_run(routine, st_setting_facts(&setting), &typed.dice, (StRoll){0});

  return outcome_of(routine, setting, &run);
}

void
st_outcome_clear(StOutcome *outcome)
{
  g_clear_pointer(&outcome->values, g_free);
}

/* Of a type that the rules lack, it is a token with no effect of its own. */
static void
place_marker(StCase *c, const StStatement *place, StPoint at)
{
  const StTerrain *known = st_ruleset_marker_type(c->battle->rules, place->subject);
  StTerrain type = {.id = place->subject, .radius = {1, ST_UNIT_CENTIMETRE}};

  if (place->radius.amount > 0)
    type.radius = place->radius;
  else if (known && known->radius.amount > 0)
    type.radius = known->radius;
  st_case_place_marker(c, &type, st_point_round(at));
}

static void
remove_markers(StCase *c, const StStatement *remove, StPoint at)
{
  ST_EACH_MARKER(placed, c->battle->position)
    if (placed->marker->type == remove->subject && !st_step_removes_marker(c->step, placed->id) &&
        st_marker_is_near(placed->marker, c->battle->scale, at,
                          st_battle_metres(c->battle, remove->radius)))
      ((StRemove *)st_node_add(c->step, &st_remove_element))->marker = placed->id;
}

/* An order without an aim point is aimed at its target, or else at its unit. */
static StPoint
place_for(const StSetting *setting, StWho where)
{
  const StStep *order = setting->c->order;
  const StCounter *target = setting->parties[ST_WHO_TARGET].placed;

  if (where == ST_WHO_AIM && ST_STEP_USES(order, at) && st_point_is_set(order->at))
    return order->at;
  return where != ST_WHO_UNIT && target ? target->at : setting->parties[ST_WHO_UNIT].placed->at;
}

static void
apply_markers(StCase *c, const StOutcome *outcome)
{
  for (guint i = 0; i < outcome->routine->effects->len; i++) {
    const StEffect *effect = &g_array_index(outcome->routine->effects, StEffect, i);

    if (!effect->statement || outcome->values[i] == 0)
      continue;

    StPoint at = place_for(&outcome->setting, effect->who);

    if (st_point_is_set(at))
      (effect->kind == ST_EFFECT_PLACE ? place_marker : remove_markers)(c, effect->statement, at);
  }
}

static void
change_unit(StCase *c, const StOutcome *outcome, StWho who, const StCounter *unit)
{
  StCounter before = st_setting_state(&outcome->setting, who), state = *unit;
  StCounter after =
      st_setting_state_after(&outcome->setting, outcome->routine, outcome->values, who);

  state.suppression = after.suppression;
  state.status = after.status != before.status ? after.status : unit->status;
  state.figures = after.figures != before.figures ? after.figures : unit->figures;
  st_case_change(c, &state);
  for (guint i = 0; state.status != ST_ELIMINATED && i < outcome->routine->effects->len; i++) {
    const StEffect *effect = &g_array_index(outcome->routine->effects, StEffect, i);

    if (effect->who != who || !effect->fact || effect->fact->kind != ST_FACT_TRACK ||
        outcome->values[i] == st_setting_read(effect->fact, &outcome->setting))
      continue;

    StTrack *track = st_node_add(c->step, &st_track_element);

    track->unit = st_counter_id(unit);
    track->name = g_strdup(st_node_id(effect->fact->about));
    track->value = (int)outcome->values[i];
  }
}

void
st_case_apply(StCase *c, const StOutcome *outcome, StWho who)
{
  const StCounter *counter = outcome->setting.parties[who].placed;
  int reveal = st_routine_find_effect(outcome->routine, who, ST_FACT_HIDDEN, NULL);

  if (who == ST_WHO_UNIT && counter && reveal >= 0 && outcome->values[reveal] != 0)
    st_case_reveal_counter(c, counter);
  if (counter && counter->kind == ST_COUNTER_UNIT)
    change_unit(c, outcome, who, counter);
  if (who == ST_WHO_UNIT && counter)
    apply_markers(c, outcome);
}

void
st_case_run(StCase *c, const StRoutine *routine, const StCounter *unit, const StCounter *target)
{
  g_auto(StOutcome) outcome =
      st_case_play(c, routine, st_case_setting(c, unit, target), c->step, FALSE);

  if (target && target->side != unit->side && st_outcome_touches(&outcome, ST_WHO_TARGET))
    st_case_reveal_counter(c, target);
  st_case_apply(c, &outcome, ST_WHO_UNIT);
  st_case_apply(c, &outcome, ST_WHO_TARGET);
}
