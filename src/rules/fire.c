#include "rules/fire.h"

#include "rules/action.h"
#include "rules/effect-table.h"
#include "rules/morale.h"
#include "rules/selection.h"

static gboolean
is_to_hit(const StRuleset *rules)
{
  return rules->mechanisms->fire == ST_FIRE_TO_HIT;
}

guint
st_shot_dice(const StRuleset *rules)
{
  return is_to_hit(rules) ? 1 : 2;
}

int
st_shot_cell(const StRuleset *rules, const StShot *shot, int roll)
{
  if (is_to_hit(rules))
    return st_ints_contain(shot->hits_on, roll) ? ST_CELL_ELIMINATED : 0;
  return st_effect_cell(rules, shot->firepower, shot->shift, roll);
}

StInts
st_shot_hits_on(const StRuleset *rules, const StType *type)
{
  return type && type->hits_on.n > 0 ? type->hits_on : rules->to_hit->hits_on;
}

/* Whether a held weapon takes part: the one named, or else all that add to the unit's own fire. */
static const StType *
firing_weapon(const StRuleset *rules, const StWeapon *held, StId named)
{
  const StType *type = st_ruleset_weapon_type(rules, held->type);

  return type && (named ? held->type == named : !type->thrown && !is_to_hit(rules)) ? type : NULL;
}

double
st_fire_range(const StBattle *battle, const StCounter *unit, StId weapon)
{
  double range = weapon ? 0 : st_battle_metres(battle, st_battle_type(battle, unit)->range);

  ST_EACH(const StWeapon, held, unit->piece, st_weapon_element) {
    const StType *type = firing_weapon(battle->rules, held, weapon);

    range = fmax(range, type ? st_battle_metres(battle, type->range) : 0);
  }
  return range;
}

static int
firepower_of(const StCase *c, const StType *arm, gboolean armoured)
{
  const StCounter *firer = st_case_actor(c);
  /* A shot from too far is one mistake, so it is worked out as if from the greatest range. */
  double range = fmin(st_distance(firer->at, st_case_target(c)->at),
                      st_fire_range(c->battle, firer, c->order->weapon));

  if (!arm || !st_case_within(c, range, st_battle_metres(c->battle, arm->range)))
    return 0;
  return armoured ? arm->armour_firepower : arm->firepower;
}

static int
total_firepower(const StCase *c, gboolean armoured)
{
  const StCounter *firer = st_case_actor(c);
  gint64 full = st_counter_unit(firer)->figures;
  gint64 total = c->order->weapon ? 0 : firepower_of(c, st_battle_type(c->battle, firer), armoured);

  ST_EACH(const StWeapon, held, firer->piece, st_weapon_element)
    total += firepower_of(c, firing_weapon(c->battle->rules, held, c->order->weapon), armoured);
  if (full != ST_UNSET)
    total = (total * MIN(firer->figures, full) + full - 1) / full;
  return (int)MIN(total, (gint64)st_count_type.max);
}

StFireShifts
st_fire_shifts(const StRuleset *rules, const StGround *ground, const StCounter *firer,
               const StCounter *leader, StPoint target, const StType *type)
{
  const StEffectTable *table = rules->effect_table;
  gboolean higher = st_ground_level(ground, firer->at) > st_ground_level(ground, target);

  return (StFireShifts){st_effect_protection(rules, type, st_ground_cover(ground, target)),
                        firer->status == ST_PINNED ? table->pinned_firer : 0,
                        higher ? table->high_ground : 0,
                        leader ? table->per_rating * st_counter_unit(leader)->rating : 0};
}

StShot
st_case_shot(const StCase *c, const StCounter *victim)
{
  const StBattle *battle = c->battle;
  const StCounter *firer = st_case_actor(c), *leader = st_case_partner(c);
  const StType *type = st_battle_type(battle, victim);
  StShot shot = {
      ST_UNSET, ST_UNSET,
      st_shot_hits_on(battle->rules, c->order->weapon
                                         ? st_ruleset_weapon_type(battle->rules, c->order->weapon)
                                         : st_battle_type(battle, firer))};

  if (is_to_hit(battle->rules))
    return shot;
  shot.firepower = total_firepower(c, type && type->armoured);
  shot.shift = st_fire_shifts_total(
      st_fire_shifts(battle->rules, battle->ground, firer, leader, victim->at, type));
  return shot;
}

static gboolean
fire_is_sound(const StCase *c, GError **error)
{
  if (!st_case_need_opponents(c, error) ||
      (c->order->leader && !st_case_need_unit(c, st_case_partner(c), error)))
    return FALSE;
  if (c->order->weapon &&
      !st_node_find(st_case_actor(c)->piece, &st_weapon_element, c->order->weapon))
    return ST_REFUSE(error, ST_RULE_FIRE, _("%s holds no weapon “%s”."),
                     st_case_name(c, st_case_actor(c)), c->order->weapon);
  return TRUE;
}

/* A flag may hide anything, so any firepower will do against it. */
static gboolean
can_harm(const StCase *c, const StCounter *target)
{
  if (is_to_hit(c->battle->rules))
    return TRUE;
  if (st_counter_is_concealed(target))
    return total_firepower(c, FALSE) > 0 || total_firepower(c, TRUE) > 0;
  return total_firepower(c, st_battle_type(c->battle, target)->armoured) > 0;
}

static gboolean
fire_is_possible(const StCase *c, GError **error)
{
  const StCounter *firer = st_case_actor(c), *target = st_case_target(c);
  double range = st_fire_range(c->battle, firer, c->order->weapon),
         distance = st_distance(firer->at, target->at);

  if (!st_case_need_steady(c, firer, error))
    return FALSE;
  if (range <= 0)
    return ST_REFUSE(error, ST_RULE_FIRE, _("%s has no direct fire."), st_case_name(c, firer));
  if (!st_case_within(c, distance, range))
    return ST_REFUSE(error, ST_RULE_FIRE, _("%s is %s away, and the range of %s is %s."),
                     st_case_name(c, target), ST_FINE_DISTANCE(distance, c->battle->scale),
                     st_case_name(c, firer), ST_FINE_DISTANCE(range, c->battle->scale));
  if (!can_harm(c, target))
    return ST_REFUSE(error, ST_RULE_FIRE, _("%s has no firepower against %s."),
                     st_case_name(c, firer), st_case_name(c, target));
  if (c->order->leader && !st_case_need_leader(c, st_case_partner(c), firer, error))
    return FALSE;
  return st_case_need_sight(c, firer, target->at, error);
}

static int
cell_for(const StCase *c, const StCounter *victim, int roll)
{
  StShot shot = st_case_shot(c, victim);

  return st_shot_cell(c->battle->rules, &shot, roll);
}

/* A shot of one die could never wake a sniper, so a second is rolled for him alone. A recorded
 * game may have done without. */
static gboolean
needs_sniper_die(const StCase *c)
{
  return is_to_hit(c->battle->rules) && st_case_target(c)->side->sniper_number != ST_UNSET &&
         (!c->as_played || c->order->dice.n > 1);
}

static void
work_out_fire(StCase *c)
{
  const StCounter *target = st_case_target(c);
  g_autoptr(GPtrArray) stack = st_stack_dup(c, target);
  StShot shot = st_case_shot(c, st_position_top(c->battle->position, target));
  int roll = st_case_roll_sum(c, c->step, st_shot_dice(c->battle->rules));
  gboolean tells = FALSE;

  if (needs_sniper_die(c))
    st_case_roll(c);
  c->step->firepower = shot.firepower;
  c->step->shift = shot.shift;
  st_case_reveal_counter(c, st_case_actor(c));
  if (c->order->leader)
    st_case_reveal_counter(c, st_case_partner(c));
  for (guint i = 0; i < stack->len && !tells; i++)
    tells =
        (stack->pdata[i] == target && target->hip < 0 ? st_shot_cell(c->battle->rules, &shot, roll)
                                                      : cell_for(c, stack->pdata[i], roll)) != 0;
  if (!tells)
    return;

  g_autoptr(GPtrArray) victims = st_case_dup_selected(c, stack);

  for (guint i = 0; i < victims->len; i++)
    st_case_harm(c, victims->pdata[i], cell_for(c, victims->pdata[i], roll));
}

static int
fire_ap_cost(const StBattle *battle, const StStep *step)
{
  const StCommandDiceRules *rules = battle->rules->command_dice;
  const StType *weapon = st_ruleset_weapon_type(battle->rules, step->weapon);

  return weapon && weapon->thrown ? rules->grenade_cost : rules->fire_cost;
}

enum {
  ELIMINATED,
  ROUTED,
  PINNED,
  SUPPRESSED,
  UNHARMED
};

static int
try_fire(StDice *dice, gconstpointer data)
{
  const StCase *c = data;
  const StRuleset *rules = c->battle->rules;
  const StCounter *target = st_case_target(c);
  StShot shot = st_case_shot(c, target);
  int faces[2];
  int cell = st_shot_cell(
      rules, &shot,
      st_dice_sum(dice, &(StRoll){.purpose = ST_ROLL_MAIN}, st_shot_dice(rules), faces));

  if (cell == 0)
    return UNHARMED;
  if (target->kind != ST_COUNTER_UNIT)
    return SUPPRESSED;

  const StCounter *leader = cell > 0 ? st_best_leader(c, target) : NULL;
  StCounter state = *target;

  st_morale_suffer(rules, &state, cell, leader ? st_counter_unit(leader)->rating : 0);
  if (state.status == target->status)
    return SUPPRESSED;
  return state.status == ST_ELIMINATED ? ELIMINATED : state.status == ST_ROUTED ? ROUTED : PINNED;
}

static void
forecast_fire(const StCase *c, const StStep *tried, StForecast *forecast)
{
  gboolean known = st_case_target(c)->kind == ST_COUNTER_UNIT;

  forecast->firepower = tried->firepower;
  forecast->shift = tried->shift;
  st_forecast_add_odds(forecast, try_fire, c,
                       ST_WORDS(_("Eliminated"), _("Routed"), _("Pinned"),
                                known ? _("Suppressed") : _("Hit"), _("No effect")));
}

static const char *
why_incomparable(const StMechanisms *was, const StRuleset *now)
{
  return was->fire != now->mechanisms->fire ? _("These rules settle fire with other dice.") : NULL;
}

static gboolean
has_fire(const StBattle *battle, const StCounter *counter)
{
  return st_suits_unit_in_play(battle, counter) && st_fire_range(battle, counter, NULL) > 0;
}

static void
tell_fire(const StStory *story)
{
  const StStep *step = story->step;
  const StType *weapon = st_ruleset_weapon_type(story->rules, step->weapon);
  double range =
      story->actor && story->target ? st_distance(story->actor->at, story->target->at) : NAN;

  if (isnan(range))
    st_story_add(story->text, _("%s fires at %s."), story->actor_name, story->target_name);
  else if (step->reaction == TRUE)
    st_story_add(story->text, _("%s reacts and fires at %s from %s."), story->actor_name,
                 story->target_name, ST_DISTANCE(range, story->scale));
  else
    st_story_add(story->text, _("%s fires at %s from %s."), story->actor_name, story->target_name,
                 ST_DISTANCE(range, story->scale));
  if (weapon)
    st_story_add(story->text, _("Weapon: %s."), st_rules_entry_name(weapon));
  if (step->leader)
    st_story_add(story->text, _("%s directs the fire."), story->partner_name);
}

static const StAction fire_action = {
    .rule = ST_RULE_FIRE,
    .timing = ST_IN_TURN_OR_REACTION,
    .limit = ST_LIMIT_OF_ATTACKS,
    .wakes_snipers = TRUE,
    .verbs = ST_VERBS({&st_fire_step, N_("Fire"), .suits = has_fire}),
    .is_sound = fire_is_sound,
    .is_possible = fire_is_possible,
    .work_out = work_out_fire,
    .ap_cost = fire_ap_cost,
    .forecast = forecast_fire,
    .why_incomparable = why_incomparable,
};

const StStepKind st_fire_step = {
    ST_STEP_ELEMENT("fire"),
    .element.doc = "Direct fire.",
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "by", st_id_type, ST_OPTIONAL, ST_AS_SEEN,
                    "The unit that fires. Only the enemy's copy may lack it.",
                    .refers = ST_TO_UNIT),
        ST_DECISION(target, "target", st_id_type, ST_REQUIRED, ST_AS_SEEN, "A unit, hip or fake."),
        ST_DECISION(weapon, "weapon", st_id_type, ST_OPTIONAL, ST_IF_ACTOR_OPEN,
                    "The type of a held weapon that fires alone.", .refers = ST_TO_WEAPON),
        ST_DECISION(leader, "leader", st_id_type, ST_OPTIONAL, ST_IF_OPEN,
                    "A leader who directs it.", .refers = ST_TO_UNIT),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC,
                  "Two on the effect table. One to hit, and then a second if "
                  "the target's side has a sniper number."),
        ST_FACES_FIELD(ST_PUBLIC), ST_REACTION_FIELDS, ST_FIREPOWER_FIELD, ST_SHIFT_FIELD,
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(&st_select_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_ATTACKS | ST_TRAIT_DIRECT_FIRE,
    .category = ST_CATEGORY_FIRE,
    .drawing = ST_DRAW_SHOT,
    .title = N_("%s fires at %s"),
    .tell = tell_fire,
    .no_effect = N_("It has no effect."),
    .action = &fire_action,
};
