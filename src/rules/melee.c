#include "rules/melee.h"

#include "rules/action.h"
#include "rules/morale.h"
#include "rules/selection.h"

typedef struct {
  StMeleeKind kind;
  int powers[2];
} Fight;

static gboolean
succeeds(const Fight *fight, int who, const int *pair)
{
  return fight->kind == ST_MELEE_ROLL_UNDER ? pair[who] <= fight->powers[who]
                                            : pair[who] >= ST_D6 + 1 - fight->powers[who];
}

static gboolean
is_decided(const int *pair, gconstpointer fight)
{
  return succeeds(fight, 0, pair) || succeeds(fight, 1, pair);
}

StMeleeOutcome
st_melee_fight(const StRuleset *rules, const StType *attacker, const StType *defender, StDice *dice,
               GArray *faces)
{
  Fight fight = {rules->mechanisms->melee, {attacker->melee_power, defender->melee_power}};

  st_dice_until(dice, 2, is_decided, &fight, faces);

  const int *pair = &g_array_index(faces, int, faces->len - 2);

  if (!succeeds(&fight, 1, pair))
    return ST_MELEE_ATTACKER;
  return succeeds(&fight, 0, pair) ? ST_MELEE_NEITHER : ST_MELEE_DEFENDER;
}

static gboolean
melee_is_possible(const StCase *c, GError **error)
{
  const StCounter *attacker = st_case_actor(c), *defender = st_case_target(c);
  double reach = st_battle_metres(c->battle, c->battle->rules->melee->reach),
         distance = st_distance(attacker->at, defender->at);

  if (!st_case_need_steady(c, attacker, error))
    return FALSE;
  if (attacker->status == ST_PINNED)
    return ST_REFUSE(error, ST_RULE_MORALE, _("%s is pinned and cannot start a melee."),
                     st_case_name(c, attacker));
  if (st_battle_type(c->battle, attacker)->melee_power == 0)
    return ST_REFUSE(error, ST_RULE_MELEE, _("%s has no melee power."), st_case_name(c, attacker));
  if (!st_case_within(c, distance, reach))
    return ST_REFUSE(error, ST_RULE_MELEE, _("%s is %s from %s, and a melee needs them within %s."),
                     st_case_name(c, attacker), ST_FINE_DISTANCE(distance, c->battle->scale),
                     st_case_name(c, defender), ST_FINE_DISTANCE(reach, c->battle->scale));
  return TRUE;
}

/* Under a hip, the first of the units that roll highest. NULL if it hides none. */
static const StCounter *
choose_defender(StCase *c, const StCounter *target)
{
  StIds units = {0};

  if (target->kind == ST_COUNTER_UNIT)
    return target;
  for (const StCounter *unit = NULL;
       (unit = st_position_next_under(c->battle->position, target, unit));)
    st_ids_append(&units, st_counter_id(unit));
  StIds tied = st_select_highest(units, c->dice, c->step);

  target = tied.n > 0 ? st_battle_find(c->battle, tied.items[0]) : NULL;
  g_free(units.items);
  g_free(tied.items);
  return target;
}

static void
work_out_melee(StCase *c)
{
  const StCounter *attacker = st_case_actor(c), *defender = choose_defender(c, st_case_target(c));
  const StType *attacker_type = st_battle_type(c->battle, attacker),
               *defender_type = defender ? st_battle_type(c->battle, defender) : NULL;

  st_case_reveal_counter(c, attacker);
  st_case_reveal_counter(c, st_case_target(c));
  if (!defender_type || attacker_type->melee_power + defender_type->melee_power == 0)
    return;

  GArray *faces = g_array_new(FALSE, FALSE, sizeof(int));
  StMeleeOutcome survivor =
      st_melee_fight(c->battle->rules, attacker_type, defender_type, c->dice, faces);

  c->step->dice.n = faces->len;
  c->step->dice.items = (gpointer)g_array_free(faces, FALSE);
  if (survivor != ST_MELEE_ATTACKER)
    st_case_harm(c, attacker, ST_CELL_ELIMINATED);
  if (survivor != ST_MELEE_DEFENDER)
    st_case_harm(c, defender, ST_CELL_ELIMINATED);
}

static int
melee_ap_cost(const StBattle *battle, const StStep *step)
{
  return battle->rules->command_dice->melee_cost;
}

static int
try_melee(StDice *dice, gconstpointer data)
{
  const StCase *c = data;
  g_autoptr(StStep) step = st_case_dup_tried(c, dice);

  if (!st_step_condition(step, c->order->actor))
    return 0;
  return st_step_condition(step, c->order->target) ? 1 : 2;
}

static void
forecast_melee(const StCase *c, const StStep *tried, StForecast *forecast)
{
  if (st_case_target(c)->kind == ST_COUNTER_UNIT &&
      st_battle_type(c->battle, st_case_actor(c))->melee_power > 0)
    st_forecast_add_odds(forecast, try_melee, c,
                         ST_WORDS(C_("a melee", "Wins"), _("Both fall"), C_("a melee", "Loses")));
}

static const char *
ask_for_melee_die(guint index)
{
  return index % 2 == 0 ? _("Type the attacker’s die.") : _("Type the defender’s die.");
}

static StId
melee_thrower(const StStep *step, const StScenario *scenario, guint die)
{
  return die % 2 == 0 ? step->actor : step->target;
}

static const StAction melee_action = {
    .rule = ST_RULE_MELEE,
    .limit = ST_LIMIT_OF_ATTACKS,
    .verbs = ST_VERBS({&st_melee_step, N_("Melee"), .suits = st_suits_unit_in_play}),
    .is_sound = st_case_need_opponents,
    .is_possible = melee_is_possible,
    .work_out = work_out_melee,
    .ap_cost = melee_ap_cost,
    .forecast = forecast_melee,
    .ask_for_die = ask_for_melee_die,
};

const StStepKind st_melee_step = {
    ST_STEP_ELEMENT("melee"),
    .element.doc = "Close combat.",
    .element.fields =
        ST_FIELDS(ST_DECISION(actor, "attacker", st_id_type, ST_OPTIONAL, ST_AS_SEEN,
                              "A unit. Only the enemy's copy may lack it.", .refers = ST_TO_UNIT),
                  ST_DECISION(target, "defender", st_id_type, ST_REQUIRED, ST_AS_SEEN,
                              "A unit, hip or fake."),
                  ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC,
                            "In pairs, the attacker's first."),
                  ST_FACES_FIELD(ST_PUBLIC), ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(&st_select_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_ATTACKS | ST_TRAIT_MUTUAL,
    .category = ST_CATEGORY_MELEE,
    .drawing = ST_DRAW_SWORDS,
    .title = N_("%s attacks %s in melee"),
    .sentence = N_("%s attacks %s in melee."),
    .thrower = melee_thrower,
    .action = &melee_action,
};
