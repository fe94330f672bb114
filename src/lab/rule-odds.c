#include "lab/rule-odds.h"

#include "base/arrays.h"
#include "measure/odds.h"
#include "rules/effect-table.h"
#include "rules/fire.h"
#include "rules/morale.h"
#include "rules/scatter.h"

typedef struct {
  const StRuleset *rules;
  const StAttack *attack;
} Firing;

typedef struct {
  const StRuleset *rules;
  StCounter unit;
  StUnit leader;
} Rally;

static int
firepower_of(const StAttack *attack)
{
  if (!attack->firer)
    return attack->firepower;
  if (attack->barrage)
    return attack->firer->barrage;
  return attack->target && attack->target->armoured ? attack->firer->armour_firepower
                                                    : attack->firer->firepower;
}

gboolean
st_attack_is_possible(const StRuleset *rules, const StAttack *attack)
{
  if (!attack->firer)
    return rules->mechanisms->fire == ST_FIRE_EFFECT_TABLE;
  if (attack->barrage)
    return rules->barrage && attack->firer->barrage > 0;
  return attack->firer->range.amount > 0 &&
         (rules->mechanisms->fire == ST_FIRE_TO_HIT || firepower_of(attack) > 0);
}

static int
try_attack(StDice *dice, gconstpointer data)
{
  const StRuleset *rules = ((const Firing *)data)->rules;
  const StAttack *attack = ((const Firing *)data)->attack;
  int faces[2];

  if (!st_attack_is_possible(rules, attack))
    return 0;

  StShot shot = {firepower_of(attack), st_effect_protection(rules, attack->target, attack->cover),
                 st_shot_hits_on(rules, attack->firer)};
  int roll = st_dice_sum(dice, &(StRoll){.purpose = ST_ROLL_MAIN},
                         attack->barrage ? 2 : st_shot_dice(rules), faces);

  return attack->barrage
             ? st_effect_cell(rules, shot.firepower, shot.shift, roll + rules->barrage->first_roll)
             : st_shot_cell(rules, &shot, roll);
}

StOdds *
st_attack_odds(const StRuleset *rules, const StAttack *attack)
{
  return st_exact_odds(try_attack, &(Firing){rules, attack});
}

static StCounter
counter_for(const StUnit *unit, int suppression, StStatus status)
{
  return (StCounter){
      .piece = &unit->piece, .suppression = suppression, .figures = ST_UNSET, .status = status};
}

double
st_attack_chance(const StRuleset *rules, const StAttack *attack, StStatus at_least)
{
  g_autoptr(StOdds) odds = st_attack_odds(rules, attack);
  StUnit unit = {.quality = attack->quality};
  mpq_t sum;

  mpq_init(sum);
  for (ST_ITEMS(const StChance, cell, odds)) {
    StCounter target = counter_for(&unit, 0, ST_FRESH);

    st_morale_suffer(rules, &target, cell->outcome, 0);
    if (target.status >= at_least)
      mpq_add(sum, sum, cell->chance);
  }

  double chance = mpq_get_d(sum);

  mpq_clear(sum);
  return chance;
}

/* The least suppression that routs it; 0 if nothing does. */
static int
routing_suppression(const StRuleset *rules, const StUnit *unit)
{
  StCounter routed = counter_for(unit, 0, ST_FRESH);

  st_morale_force(rules, &routed, ST_ROUTED);
  return routed.suppression;
}

/* Suppression only grows, so each state's mean follows from those of the states above it. */
double
st_attacks_to_rout(const StRuleset *rules, const StAttack *attack)
{
  g_autoptr(StOdds) odds = st_attack_odds(rules, attack);
  StUnit unit = {.quality = attack->quality};
  int n_states = MAX(routing_suppression(rules, &unit), 1);
  g_autofree double *means = g_new0(double, n_states);

  for (int suppression = n_states; suppression-- > 0;) {
    double leaving = 0, after = 0;

    for (ST_ITEMS(const StChance, cell, odds)) {
      StCounter target = counter_for(&unit, suppression, ST_FRESH);

      st_morale_suffer(rules, &target, cell->outcome, 0);
      if (target.status < ST_ROUTED && target.suppression == suppression)
        continue;
      leaving += mpq_get_d(cell->chance);
      after += target.status < ST_ROUTED ? mpq_get_d(cell->chance) * means[target.suppression] : 0;
    }
    means[suppression] = leaving > 0 ? (1 + after) / leaving : INFINITY;
  }
  return means[0];
}

static int
state_of(const StCounter *unit)
{
  return unit->status == ST_FRESH ? 0 : 2 * unit->suppression + (int)unit->status;
}

static int
try_rally(StDice *dice, gconstpointer data)
{
  const Rally *rally = data;
  StCounter unit = rally->unit;

  st_morale_rally(rally->rules, &unit, &rally->leader, dice);
  return state_of(&unit);
}

static void
solve_rally(const Rally *rally, double *means)
{
  g_autoptr(StOdds) odds = st_exact_odds(try_rally, rally);
  double leaving = 0, after = 0;

  for (ST_ITEMS(const StChance, next, odds)) {
    if (next->outcome != state_of(&rally->unit)) {
      leaving += mpq_get_d(next->chance);
      after += mpq_get_d(next->chance) * means[next->outcome];
    }
  }
  means[state_of(&rally->unit)] = leaving > 0 ? (1 + after) / leaving : INFINITY;
}

/* A rally leads to less suppression or a better status, so those states are solved first. */
double
st_turns_to_rally(const StRuleset *rules, int quality, int leader_quality, int leader_rating)
{
  StUnit unit = {.quality = quality};
  Rally rally = {.rules = rules, .leader = {.quality = leader_quality, .rating = leader_rating}};
  int routing = routing_suppression(rules, &unit);

  if (routing == 0)
    return NAN;

  int recovered = rules->suppression->recovery_factor * quality;
  g_autofree double *means = g_new0(double, 2 * MAX(routing, recovered) + ST_ROUTED + 1);

  for (StStatus status = ST_PINNED; status <= ST_ROUTED; status++) {
    for (int suppression = 0; suppression <= (status == ST_PINNED ? recovered : routing);
         suppression++) {
      rally.unit = counter_for(&unit, suppression, status);
      solve_rally(&rally, means);
    }
  }
  return means[2 * routing + ST_ROUTED];
}

StOdds *
st_shell_odds(const StRuleset *rules, const StShell *shell)
{
  StOdds *odds = st_odds_answer(&(StQuestion){.kind = ST_ODDS_SCATTER,
                                              .rules = rules,
                                              .distance = shell->distance,
                                              .metres_per_cm = ST_USUAL_METRES_PER_CM,
                                              .round = shell->round,
                                              .nation = shell->nation},
                                NULL);

  for (guint i = 0; odds && i < odds->len; i++) {
    int *outcome = &g_array_index(odds, StChance, i).outcome;

    *outcome = (int)fmin(round(*outcome * st_usual_metres(rules->barrage->step) * 100), G_MAXINT);
  }
  return odds;
}

double
st_shell_mean_error(const StRuleset *rules, const StShell *shell)
{
  g_autoptr(StOdds) odds = st_shell_odds(rules, shell);
  double mean = odds ? 0 : NAN;

  for (guint i = 0; odds && i < odds->len; i++)
    mean += g_array_index(odds, StChance, i).outcome *
            mpq_get_d(g_array_index(odds, StChance, i).chance) / 100;
  return mean;
}

int
st_shell_certain_round(const StRuleset *rules, const StShell *shell)
{
  StAim aim = {shell->distance, 0, shell->nation, ST_USUAL_METRES_PER_CM};

  if (!rules->barrage)
    return 0;
  while (st_scatter_most_steps(rules, &aim) > 0)
    aim.rounds++;
  return aim.rounds + 1;
}

StOdds *
st_melee_odds(const StRuleset *rules, const StType *attacker, const StType *defender)
{
  if (!attacker || !defender || attacker->off_table || defender->off_table)
    return NULL;
  return st_odds_answer(
      &(StQuestion){
          .kind = ST_ODDS_MELEE, .rules = rules, .attacker = attacker, .defender = defender},
      NULL);
}

double
st_odds_chance_of(const StOdds *odds, int outcome)
{
  for (guint i = 0; odds && i < odds->len; i++)
    if (g_array_index(odds, StChance, i).outcome == outcome)
      return mpq_get_d(g_array_index(odds, StChance, i).chance);
  return odds ? 0 : NAN;
}

const StType *
st_ruleset_infantry(const StRuleset *rules)
{
  const StType *on_foot = NULL;

  ST_EACH(const StType, type, rules->tree, st_unit_type_element) {
    if (type->vehicle || type->off_table)
      continue;
    if (type->symbol == ST_SYMBOL_INFANTRY)
      return type;
    on_foot = on_foot ? on_foot : type;
  }
  return on_foot;
}
