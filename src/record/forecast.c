#include "record/forecast.h"

#include "base/exact-odds.h"
#include "rules/action.h"
#include "rules/artillery.h"
#include "rules/fire.h"
#include "rules/melee.h"
#include "rules/morale.h"
#include "rules/movement.h"

#include <glib/gi18n.h>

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

static StStep *
dup_tried(const StCase *c, StDice *dice)
{
  return st_case_work_out(&(StCase){.battle = c->battle, .order = c->order, .dice = dice});
}

static int
try_melee(StDice *dice, gconstpointer data)
{
  const StCase *c = data;
  g_autoptr(StStep) step = dup_tried(c, dice);

  if (!st_step_condition(step, c->order->actor))
    return 0;
  return st_step_condition(step, c->order->target) ? 1 : 2;
}

static int
try_spot(StDice *dice, gconstpointer data)
{
  g_autoptr(StStep) step = dup_tried(data, dice);

  return !st_step_has_effect(step);
}

static int
try_rally(StDice *dice, gconstpointer data)
{
  const StCase *c = data;
  g_autoptr(StStep) step = dup_tried(c, dice);
  const StCondition *change = st_step_condition(step, c->order->actor);
  StCounter state = *st_case_actor(c);

  if (change)
    st_counter_apply_condition(&state, change);
  return state.status == ST_FRESH ? 0 : state.status == ST_PINNED ? 1 : 2;
}

static void
add_odds(StForecast *forecast, StDiceRule trial, const StCase *c, const char *const *names)
{
  g_autoptr(StOdds) odds = st_exact_odds(trial, c);

  for (guint i = 0; i < odds->len; i++) {
    const StChance *chance = &g_array_index(odds, StChance, i);

    forecast->outcomes[forecast->n_outcomes++] =
        (StOutcomeChance){names[chance->outcome], mpq_get_d(chance->chance)};
  }
}

static void
add_mission(StForecast *forecast, const StCase *c)
{
  const StRuleset *rules = c->battle->rules;
  StAim aim = st_case_aim(c);
  int steps = st_case_continues_effect(c) ? 0 : st_scatter_most_steps(rules, &aim);
  int faces = rules->mechanisms->artillery == ST_ARTILLERY_HEX_ACCURACY
                  ? st_scatter_accuracy(rules, aim.nation)->accurate
                  : rules->scatter_die->hit_faces;

  forecast->distance = aim.distance;
  forecast->greatest_error = steps * st_battle_metres(c->battle, rules->barrage->step);
  forecast->outcomes[forecast->n_outcomes++] =
      (StOutcomeChance){st_case_continues_effect(c) ? _("Falls as before") : _("On target"),
                        steps > 0 ? (double)faces / ST_D6 : 1};
}

static void
add_outcomes(StForecast *forecast, const StCase *c)
{
  const StCounter *target = st_case_target(c);
  gboolean known = target && target->kind == ST_COUNTER_UNIT;

  switch (st_step_kind(c->order)) {
  case ST_STEP_FIRE:
    add_odds(forecast, try_fire, c,
             ST_WORDS(_("Eliminated"), _("Routed"), _("Pinned"), known ? _("Suppressed") : _("Hit"),
                      _("No effect")));
    break;
  case ST_STEP_MELEE:
    if (known && st_battle_type(c->battle, st_case_actor(c))->melee_power > 0)
      add_odds(forecast, try_melee, c,
               ST_WORDS(C_("a melee", "Wins"), _("Both fall"), C_("a melee", "Loses")));
    break;
  case ST_STEP_SPOT:
    add_odds(forecast, try_spot, c, ST_WORDS(_("Spotted"), _("Not spotted")));
    break;
  case ST_STEP_RALLY:
    add_odds(forecast, try_rally, c, ST_WORDS(_("Fresh"), _("Pinned"), _("Routed")));
    break;
  case ST_STEP_ARTILLERY:
    add_mission(forecast, c);
    break;
  default:
    break;
  }
}

StForecast
st_forecast(const StBattle *battle, const StStep *order)
{
  StCase c = {.battle = battle, .order = order};
  StSeededDice any = st_seeded_dice(0);
  g_autoptr(StStep) step = dup_tried(&c, &any.dice);
  const StCounter *actor = st_case_actor(&c), *target = st_case_target(&c);
  StForecast forecast = {
      .distance = actor && target ? st_distance(actor->at, target->at) : NAN,
      .share = NAN,
      .points_left = st_step_kind(order) > ST_STEP_ACTIVATE && actor ? step->points_left : ST_UNSET,
      .firepower = ST_UNSET,
      .shift = ST_UNSET};

  if (st_step_kind(order) == ST_STEP_FIRE) {
    forecast.firepower = step->firepower;
    forecast.shift = step->shift;
  } else if (actor && st_step_kind(order) == ST_STEP_MOVE) {
    const StReveal *reveal = st_node_child(step, &st_reveal_element);

    forecast.distance = st_path_length_from(actor->at, order->path);
    forecast.share = st_move_share(battle, actor, order->path, 0);
    forecast.gives_type_away = reveal && reveal->extent == ST_EXTENT_TYPE;
  }
  add_outcomes(&forecast, &c);
  return forecast;
}
