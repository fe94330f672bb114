#include "review/shell-damage.h"

#include "base/arrays.h"
#include "base/exact-odds.h"
#include "base/limits.h"
#include "review/damage.h"
#include "rules/action.h"
#include "rules/artillery.h"

G_STATIC_ASSERT(ST_MAX_ODDS_UNITS < 64);

typedef struct {
  StPoint offset; /* from the aim point */
  double chance;
} Impact;

typedef struct {
  int most_steps;
  StId nation;
  guint n;
  Impact impacts[]; /* ring by ring, each by bearing */
} Scatter;

typedef struct {
  const StCounter *unit;
  StDistribution damage; /* if the shell covers it */
} Exposed;

StScatterCache *
st_scatter_cache_new(void)
{
  return g_ptr_array_new_with_free_func(g_free);
}

static const Scatter *
scatter_of(StScatterCache *known, const StCase *c)
{
  StAim aim = st_case_aim(c);
  int most_steps = st_scatter_most_steps(c->battle->rules, &aim);

  for (ST_POINTERS(const Scatter, scatter, known))
    if (scatter->most_steps == most_steps && scatter->nation == aim.nation)
      return scatter;

  g_autoptr(StOdds) odds = st_scatter_odds(c->battle->rules, &aim);
  double step_length = st_battle_metres(c->battle, c->battle->rules->barrage->step);
  Scatter *scatter = g_malloc(sizeof *scatter + odds->len * sizeof(Impact));

  scatter->most_steps = most_steps;
  scatter->nation = aim.nation;
  scatter->n = odds->len;
  for (guint i = 0; i < odds->len; i++) {
    const StChance *chance = &g_array_index(odds, StChance, i);

    scatter->impacts[i] = (Impact){st_scatter_impact(chance->outcome, (StPoint){0, 0}, step_length),
                                   mpq_get_d(chance->chance)};
  }
  g_ptr_array_add(known, scatter);
  return scatter;
}

/* Lists the rolls against one unit, and gives every other roll the same face each time. */
typedef struct {
  StDice dice;
  StDice *exact;
  StId unit;
} OneUnitDice;

static int
roll_for_unit(StDice *dice, const StRoll *roll, int faces)
{
  OneUnitDice *one = (OneUnitDice *)dice;

  return roll->purpose == ST_ROLL_ATTACK && roll->subject == one->unit
             ? st_dice_one(one->exact, roll, faces)
             : faces;
}

static guint
weigh_for_unit(StDice *dice, const StRoll *roll, const StWeights *weights)
{
  OneUnitDice *one = (OneUnitDice *)dice;

  return roll->subject == one->unit ? one->exact->weighed(one->exact, roll, weights) : 0;
}

/* The order is a mission that fell on its `target`. */
static int
try_direct_hit(StDice *exact, gconstpointer data)
{
  StCase c = *(const StCase *)data;
  OneUnitDice one = {{.one = roll_for_unit, .weighed = weigh_for_unit}, exact, c.order->target};

  c.dice = &one.dice;

  g_autoptr(StStep) step = st_case_work_out(&c);
  g_autoptr(StStep) alone = st_step_new(st_step_kind(step));
  StCondition *condition = st_step_condition(step, one.unit);

  if (condition) {
    st_node_detach(condition);
    st_node_append(alone, condition);
  }
  return st_step_damage(c.battle, alone, st_case_actor(&c)->side);
}

static const StDistribution *
damage_if_covered(Exposed *exposed, const StCase *c)
{
  if (exposed->damage.n > 0)
    return &exposed->damage;

  g_autoptr(StStep) order = st_node_copy_values(c->order);

  order->impact = exposed->unit->at;
  order->target = st_counter_id(exposed->unit);

  g_autoptr(StOdds) odds = st_exact_odds(
      try_direct_hit, &(StCase){.battle = c->battle, .order = order, .as_played = TRUE});

  for (ST_ITEMS(const StChance, chance, odds))
    st_distribution_add_chance(&exposed->damage, chance->outcome, mpq_get_d(chance->chance));
  return &exposed->damage;
}

typedef struct {
  const StCase *c;
  StPoint centre;
  int facing;
  guint n_exposed;
  Exposed exposed[ST_MAX_ODDS_UNITS];
} Mission;

static gboolean
find_exposed(Mission *mission, int most_steps)
{
  const StBattle *battle = mission->c->battle;
  const StBarrageRules *rules = battle->rules->barrage;
  double area = fmax(st_battle_metres(battle, rules->area_length),
                     st_battle_metres(battle, rules->area_width));
  double reach = most_steps * st_battle_metres(battle, rules->step) + area / 2 + 1;

  ST_EACH_COUNTER(unit, battle->position) {
    if (unit->kind != ST_COUNTER_UNIT || !st_counter_in_play(unit) ||
        st_distance(unit->at, mission->centre) > reach)
      continue;
    if (mission->n_exposed == ST_MAX_ODDS_UNITS)
      return FALSE;
    mission->exposed[mission->n_exposed++].unit = unit;
  }
  return TRUE;
}

/* A bit for each exposed unit. */
static guint64
covered_by(const Mission *mission, StPoint offset)
{
  StPoint impact =
      st_point_round((StPoint){mission->centre.x + offset.x, mission->centre.y + offset.y});
  guint64 covered = 0;

  for (guint i = 0; i < mission->n_exposed; i++)
    if (st_impact_margin(mission->c->battle, impact, mission->facing,
                         mission->exposed[i].unit->at) < 0.005)
      covered |= G_GUINT64_CONSTANT(1) << i;
  return covered;
}

static void
mix_in(StDistribution *distribution, Mission *mission, guint64 covered, double chance)
{
  g_auto(StDistribution) sum = st_distribution_certain(0);

  for (guint i = 0; i < mission->n_exposed; i++)
    if (covered >> i & 1)
      st_distribution_add(&sum, damage_if_covered(&mission->exposed[i], mission->c));
  st_distribution_mix_in(distribution, &sum, chance);
}

StDistribution
st_shell_damage(StScatterCache *known, const StCase *c)
{
  const StGunRecord *shoot = &st_battle_counter_record(c->battle, st_case_actor(c))->shoot;
  const Scatter *scatter = st_case_continues_effect(c) ? NULL : scatter_of(known, c);
  Mission mission = {.c = c,
                     .centre = scatter ? st_point_round(c->order->at) : shoot->impact,
                     .facing = scatter ? c->order->facing : shoot->facing};
  StDistribution distribution = {0};
  double chance = scatter ? 0 : 1;

  if (!find_exposed(&mission, scatter ? scatter->most_steps : 0))
    return distribution;

  /* Neighbouring impacts mostly cover the same units, and are summed together. */
  guint64 covered = covered_by(&mission, (StPoint){0, 0});

  for (guint i = 0; scatter && i < scatter->n; i++) {
    guint64 next = covered_by(&mission, scatter->impacts[i].offset);

    if (next != covered) {
      mix_in(&distribution, &mission, covered, chance);
      covered = next;
      chance = 0;
    }
    chance += scatter->impacts[i].chance;
  }
  mix_in(&distribution, &mission, covered, chance);
  for (guint i = 0; i < mission.n_exposed; i++)
    st_distribution_clear(&mission.exposed[i].damage);
  return distribution;
}
