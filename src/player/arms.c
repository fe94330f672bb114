#include "player/arms.h"

#include "rules/effect-table.h"
#include "rules/fire.h"
#include "rules/morale.h"

enum {
  LOWEST_ROLL = 2,
  N_ROLLS = 11
};

void
st_fire_chart_init(StFireChart *chart, const StRuleset *rules, gboolean to_hit)
{
  *chart = (StFireChart){rules, to_hit, to_hit ? ST_D6 + 1 : (int)rules->effect_table->columns.n,
                         to_hit ? ST_D6 : N_ROLLS, NULL};
  chart->cells = g_new(int, chart->n_columns * chart->n_rolls);
  for (int column = 0; column < chart->n_columns; column++)
    for (int roll = 0; roll < chart->n_rolls; roll++)
      chart->cells[column * chart->n_rolls + roll] =
          !to_hit         ? st_effect_cell_at(rules, column, LOWEST_ROLL + roll)
          : roll < column ? ST_CELL_ELIMINATED
                          : 0;
}

void
st_fire_chart_clear(StFireChart *chart)
{
  g_free(chart->cells);
}

static double
chance_of(const StFireChart *chart, int roll)
{
  return chart->to_hit ? 1.0 / ST_D6 : (double)MIN(roll + 1, N_ROLLS - roll) / (ST_D6 * ST_D6);
}

/* Each status is a step worse than the suppression that leads up to it. That is what makes it pay
 * to go on firing at one unit until it breaks. */
double
st_damage(const StRuleset *rules, const StCounter *unit)
{
  static const double by_status[] = {[ST_FRESH] = 0, [ST_PINNED] = 0.14, [ST_ROUTED] = 0.42};
  const StUnit *whole = st_counter_unit(unit);

  if (unit->status == ST_ELIMINATED)
    return 1;

  double damage =
      by_status[unit->status] + 0.07 * MIN((double)unit->suppression / whole->quality, 3);

  if (unit->figures != ST_UNSET && unit->figures < whole->figures)
    damage += (1 - damage) * 0.7 * (whole->figures - unit->figures) / whole->figures;
  return damage;
}

double
st_fire_chart_harm(const StFireChart *chart, int column, const StCounter *unit)
{
  double before = st_damage(chart->rules, unit), harm = 0;

  for (int roll = 0; roll < chart->n_rolls; roll++) {
    int cell = chart->cells[column * chart->n_rolls + roll];
    StCounter after = *unit;

    if (cell == 0)
      continue;
    st_morale_suffer(chart->rules, &after, cell, 0);
    /* A routed unit comes back and a dead one does not, so finishing one off keeps its appeal. */
    harm +=
        chance_of(chart, roll) *
        (after.status == ST_ELIMINATED ? 1 - before / 2 : st_damage(chart->rules, &after) - before);
  }
  return harm;
}

double
st_fire_chart_chance(const StFireChart *chart, int column)
{
  double chance = 0;

  for (int roll = 0; roll < chart->n_rolls; roll++)
    chance += chart->cells[column * chart->n_rolls + roll] != 0 ? chance_of(chart, roll) : 0;
  return chance;
}

typedef struct {
  const StRuleset *rules;
  double scale;
  const StType *type;
  const StCounter *unit;
} Firer;

static const StWeapon *
first_weapon(const Firer *firer)
{
  return firer->unit ? st_node_child(firer->unit->piece, &st_weapon_element) : NULL;
}

static int
firepower_of(const Firer *firer, const StType *arm, double range, gboolean armoured)
{
  if (st_length_metres(arm->range, firer->scale) < range)
    return 0;
  return armoured ? arm->armour_firepower : arm->firepower;
}

/* Of the named weapon alone, or else of the unit with all that adds to its fire. */
static int
column_of(const Firer *firer, const StType *named, double range, gboolean armoured)
{
  const StType *arm = named ? named : firer->type;
  gint64 total = named ? 0 : firepower_of(firer, arm, range, armoured);
  gint64 full = firer->unit ? st_counter_unit(firer->unit)->figures : ST_UNSET;

  if (firer->rules->mechanisms->fire == ST_FIRE_TO_HIT)
    return st_length_metres(arm->range, firer->scale) < range
               ? -1
               : (int)MIN(st_shot_hits_on(firer->rules, arm).n, ST_D6);
  for (const StWeapon *held = first_weapon(firer); held; held = st_node_next_alike(held)) {
    const StType *weapon = st_ruleset_weapon_type(firer->rules, held->type);

    if (named ? weapon == named : !weapon->thrown)
      total += firepower_of(firer, weapon, range, armoured);
  }
  if (full != ST_UNSET)
    total = (total * MIN(firer->unit->figures, full) + full - 1) / full;
  return st_effect_column(firer->rules, (int)MIN(total, G_MAXINT), 0);
}

static StRangeBand
band_to(const Firer *firer, double range)
{
  StRangeBand band = {.range = range};

  for (int armoured = 0; armoured < 2; armoured++) {
    band.column[armoured] = column_of(firer, NULL, range, armoured);
    for (const StWeapon *held = first_weapon(firer); held; held = st_node_next_alike(held)) {
      int column =
          column_of(firer, st_ruleset_weapon_type(firer->rules, held->type), range, armoured);

      if (column > band.column[armoured]) {
        band.column[armoured] = column;
        band.weapon[armoured] = held->type;
      }
    }
  }
  return band;
}

/* The shortest range of any of its arms that is over `beyond`, or the longest; 0 if none is. */
static double
next_range(const Firer *firer, double beyond, gboolean longest)
{
  double next = st_length_metres(firer->type->range, firer->scale);

  for (const StWeapon *held = first_weapon(firer); held; held = st_node_next_alike(held)) {
    double range =
        st_length_metres(st_ruleset_weapon_type(firer->rules, held->type)->range, firer->scale);

    if (range > beyond && (next <= beyond || (longest ? range > next : range < next)))
      next = range;
  }
  return next > beyond ? next : 0;
}

StArms
st_arms_of(const StRuleset *rules, double metres_per_cm, const StType *type, const StCounter *unit)
{
  Firer firer = {rules, metres_per_cm, type, unit};
  StArms arms = {0};

  for (double range;
       arms.n < ST_MAX_RANGE_BANDS &&
       (range = next_range(&firer, arms.range, arms.n + 1 == ST_MAX_RANGE_BANDS)) > 0;) {
    arms.bands[arms.n++] = band_to(&firer, range);
    arms.range = range;
  }
  return arms;
}

double
st_melee_kill_chance(const StType *victor, const StType *victim)
{
  double own = (double)MIN(victor->melee_power, ST_D6) / ST_D6;
  double other = (double)MIN(victim->melee_power, ST_D6) / ST_D6;

  return own > 0 ? own / (1 - (1 - own) * (1 - other)) : 0;
}
