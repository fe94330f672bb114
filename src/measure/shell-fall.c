#include "measure/shell-fall.h"

#include "base/arrays.h"
#include "base/exact-odds.h"
#include "model/unit-type.h"
#include "rules/artillery.h"

enum {
  DEGREES = 360
};

typedef struct {
  StPoint at;
  double chance;
} Impact;

gboolean
st_can_direct_fire(const StRuleset *rules, const StCounter *counter)
{
  const StType *type =
      st_battle_is_steady(counter) ? st_unit_type(rules, st_counter_unit(counter)) : NULL;

  return type && (type->spotter || type->barrage > 0);
}

StShellFall *
st_shell_fall_new(const StBattle *battle, const StCounter *spotter, StPoint aim, int rounds)
{
  StShellFall *fall = g_new(StShellFall, 1);
  StPoint at = st_point_round(aim);
  StAim shot = {st_distance(spotter->at, at), rounds, spotter->side->nation, battle->scale};
  double step = st_battle_metres(battle, battle->rules->barrage->step);
  g_autoptr(StOdds) odds = st_scatter_odds(battle->rules, &shot);

  *fall = (StShellFall){battle, at, (int)lround(st_bearing(spotter->at, at)) % DEGREES,
                        st_scatter_most_steps(battle->rules, &shot) * step,
                        g_array_new(FALSE, FALSE, sizeof(Impact))};
  for (ST_ITEMS(const StChance, chance, odds)) {
    Impact impact = {st_point_round(st_scatter_impact(chance->outcome, at, step)),
                     mpq_get_d(chance->chance)};

    g_array_append_val(fall->impacts, impact);
  }
  return fall;
}

void
st_shell_fall_free(StShellFall *fall)
{
  g_array_unref(fall->impacts);
  g_free(fall);
}

/* The edge counts, to the precision that the rules work at. */
static gboolean
covers(const StShellFall *fall, const Impact *impact, StPoint at)
{
  return st_impact_margin(fall->battle, impact->at, fall->facing, at) < 0.005;
}

/* No impact area reaches further than this from its middle. */
static double
area_reach(const StShellFall *fall)
{
  const StBarrageRules *rules = fall->battle->rules->barrage;

  return fmax(st_battle_metres(fall->battle, rules->area_length),
              st_battle_metres(fall->battle, rules->area_width)) /
             2 +
         0.02;
}

static double
chance_of_any(const StShellFall *fall, const StPoint *places, guint n)
{
  double chance = 0;

  for (ST_ITEMS(const Impact, impact, fall->impacts)) {
    guint missed = 0;

    while (missed < n && !covers(fall, impact, places[missed]))
      missed++;
    chance += missed < n ? impact->chance : 0;
  }
  return chance;
}

static gboolean
is_in_danger(const StShellFall *fall, StPoint at)
{
  return st_distance(at, fall->aim) <= fall->greatest_error + area_reach(fall);
}

double
st_shell_fall_chance_at(const StShellFall *fall, StPoint at)
{
  return is_in_danger(fall, at) ? chance_of_any(fall, &at, 1) : 0;
}

double
st_shell_fall_risk(const StShellFall *fall, const StSide *side)
{
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(StPoint));

  ST_EACH_COUNTER(counter, fall->battle->position)
    if (counter->side == side && counter->kind == ST_COUNTER_UNIT && st_counter_in_play(counter) &&
        is_in_danger(fall, counter->at))
      g_array_append_val(places, counter->at);
  return chance_of_any(fall, (const StPoint *)(gconstpointer)places->data, places->len);
}

StLattice
st_shell_fall_dup_lattice(const StShellFall *fall, guint most_cells)
{
  double reach = area_reach(fall);
  StLattice lattice =
      st_lattice_new(st_rect_around(fall->aim, fall->greatest_error + reach), most_cells, 0);

  for (ST_ITEMS(const Impact, impact, fall->impacts)) {
    StRect box = st_rect_around(impact->at, reach);
    guint left = st_lattice_column(&lattice, box.x0), right = st_lattice_column(&lattice, box.x1);

    for (guint row = st_lattice_row(&lattice, box.y0); row <= st_lattice_row(&lattice, box.y1);
         row++)
      for (guint column = left; column <= right; column++)
        if (covers(fall, impact, st_lattice_centre(&lattice, column, row)))
          *st_lattice_cell(&lattice, column, row) += impact->chance;
  }
  return lattice;
}
