#include "player/outlook.h"

#include "player/assignments.h"
#include "player/goal-tactics.h"

/* For what has been scored; for a unit's worth while it lives, and for its damage; for the root of
 * its firepower; and for the share of an objective that a side looks like getting. */
static const double per_point = 0.9, per_life = 0.5, per_damage = 0.9, per_firepower = 0.4,
                    per_share = 0.8;

/* An objective is nobody's as surely as if so much of a unit were there to deny it. */
static const double doubt = 0.3;

static double
standing_of_forces(const StSituation *situation)
{
  const StBattle *battle = situation->battle;
  double standing = 0;

  ST_EACH_COUNTER(unit, battle->position) {
    if (unit->kind != ST_COUNTER_UNIT || unit->gone)
      continue;

    const StType *type = st_battle_type(battle, unit);
    double worth = situation->loss_rate * type->value;

    if (unit->side != situation->side)
      standing += unit->status == ST_ELIMINATED ? per_point * (worth - type->value) : 0;
    else if (unit->status == ST_ELIMINATED)
      standing -= per_life * worth;
    else if (unit->status != ST_EXITED)
      standing += (unit->status == ST_ROUTED ? 0
                                             : per_firepower * sqrt(fmax(type->firepower, 0)) *
                                                   (1 - st_damage(unit, type))) -
                  per_damage * worth * st_damage(unit, type);
  }
  return standing;
}

static int
count_units(const StPosition *position, const StCounter *counter)
{
  int n = counter->kind == ST_COUNTER_UNIT;

  for (const StCounter *unit = NULL; (unit = st_position_next_under(position, counter, unit));)
    n++;
  for (const StCounter *unit = NULL; (unit = st_position_next_aboard(position, counter, unit));)
    n++;
  return n;
}

/* How many units the side can count on having there. */
static double
presence_at(const StSituation *situation, guint stake)
{
  double presence = 0;

  for (guint i = 0; i < situation->movers.n; i++) {
    const StTroop *mover = situation->movers.items[i];
    int n = count_units(situation->battle->position, mover->counter);

    if (mover->mobility && n > 0)
      presence +=
          n * st_assignment_promise(situation, mover, st_mobility_costs_to(mover->mobility, stake),
                                    situation->stakes[stake].turns_left);
    else if (mover->objective == (int)stake && mover->state.status != ST_ROUTED)
      presence += n * (1 - mover->damage);
  }
  return presence;
}

double
st_outlook(StSituation *players, guint n_players, guint own)
{
  g_autofree double *standings = g_new(double, 2 * n_players);
  double *presences = standings + n_players, rival = -INFINITY;

  for (guint i = 0; i < n_players; i++) {
    st_situation_read(&players[i]);
    standings[i] = standing_of_forces(&players[i]) + per_point * st_goals_promise(&players[i]);
  }
  for (guint stake = 0; stake < players->n_stakes; stake++) {
    double all = doubt;

    for (guint i = 0; i < n_players; i++) {
      presences[i] = presence_at(&players[i], stake);
      all += presences[i];
    }
    for (guint i = 0; i < n_players; i++)
      standings[i] += per_share * players[i].stakes[stake].points * presences[i] / all;
  }
  for (guint i = 0; i < n_players; i++)
    rival = i == own ? rival : fmax(rival, standings[i]);
  return standings[own] - rival;
}

double
st_outlook_of_harm(const StSituation *situation, const StStep *step)
{
  const StBattle *battle = situation->battle;
  double gain = 0;

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_battle_find(battle, condition->unit);
    const StType *type = unit ? st_battle_type(battle, unit) : NULL;

    if (!type)
      continue;

    StCounter after = *unit;

    st_counter_apply_condition(&after, condition);
    gain += (unit->side == situation->side ? -1 : 1) * situation->loss_rate * type->value *
            (per_damage * (st_damage(&after, type) - st_damage(unit, type)) +
             0.15 * (after.status == ST_ELIMINATED));
  }
  return gain;
}
