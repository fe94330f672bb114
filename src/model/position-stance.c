/* What replay does with passengers, facing and storeys. */
#include "model/position-private.h"

static StCounter *
editable(StPosition *position, const StCounter *counter)
{
  return &position->counters[st_counter_index(position, counter)];
}

const StCounter *
st_position_next_aboard(const StPosition *position, const StCounter *carrier,
                        const StCounter *previous)
{
  guint number = st_counter_index(position, carrier) + 1;

  for (guint i = previous ? st_counter_index(position, previous) + 1 : 0;
       position->has_passengers && i < position->n_counters; i++)
    if (position->counters[i].carrier == number && position->counters[i].status != ST_ELIMINATED &&
        !position->counters[i].gone)
      return &position->counters[i];
  return NULL;
}

static void
take_aboard(StPosition *position, StCounter *unit, const StCounter *carrier)
{
  unit->carrier = st_counter_index(position, carrier) + 1;
  unit->at = ST_NOWHERE;
  unit->hip = -1;
  unit->storey = 1;
  position->has_passengers = TRUE;
}

static void
set_down(StCounter *unit, const StCounter *carrier)
{
  unit->carrier = 0;
  unit->at = carrier->at;
  unit->facing = carrier->facing;
}

static gboolean
may_carry(const StCounter *carrier, const StCounter *unit)
{
  return carrier && carrier != unit && carrier->kind == ST_COUNTER_UNIT &&
         carrier->side == unit->side && !carrier->carrier;
}

void
st_position_seat_passengers(StPosition *position, guint first)
{
  for (guint i = first; i < position->n_counters; i++) {
    StCounter *unit = &position->counters[i];
    StId id = unit->kind == ST_COUNTER_UNIT ? st_counter_unit(unit)->aboard : NULL;
    const StCounter *carrier = id ? st_position_find(position, id) : NULL;

    if (may_carry(carrier, unit) && !st_counter_unit(carrier)->aboard)
      take_aboard(position, unit, carrier);
  }
}

/* No seed depends on how the library rounds: no two points to the centimetre make a bearing that
 * lies within its error of half a degree. */
int
st_facing_towards(StPoint from, StPoint to)
{
  /* A computer's game applies each move to the truth and to every side's view of it. */
  static _Thread_local struct {
    StPoint from, to;
    int facing;
  } last;

  if (st_point_equal(from, to) || !st_point_is_set(from))
    return ST_UNSET;
  if (!st_point_equal(from, last.from) || !st_point_equal(to, last.to)) {
    last.from = from;
    last.to = to;
    last.facing = (int)lround(st_bearing(from, to)) % 360;
  }
  return last.facing;
}

void
st_counter_follow_path(StCounter *counter, StPath path)
{
  StPoint end = st_point_round(path.points[path.n - 1]), last = end;

  for (guint i = path.n - 1; i > 0 && st_point_equal(last, end); i--)
    last = st_point_round(path.points[i - 1]);

  /* Under a hip it takes no facing of itself, so a side's copy need not give one. */
  if (counter->kind == ST_COUNTER_UNIT && (counter->hip < 0 || counter->facing != ST_UNSET)) {
    int facing = st_facing_towards(st_point_equal(last, end) ? counter->at : last, end);

    counter->facing = facing == ST_UNSET ? counter->facing : facing;
  }
  counter->at = end;
  counter->storey = 1;
  counter->carrier = 0;
}

static gboolean
is_open_unit(const StCounter *counter)
{
  return counter && counter->kind == ST_COUNTER_UNIT && st_counter_shows(counter);
}

static void
climb(StPosition *position, const StCounter *top, int storey)
{
  editable(position, top)->storey = storey;
  for (StCounter *unit = NULL; (unit = st_position_next_in_hip(position, top, unit));)
    unit->storey = storey;
}

void
st_position_apply_stance(StPosition *position, const StStep *step)
{
  StCounter *actor = st_position_find(position, step->actor);

  if (!actor || !st_counter_in_play(actor))
    return;
  if (st_step_has(step, ST_TRAIT_CLIMBS)) {
    climb(position, st_position_top(position, actor), step->storey);
  } else if (st_step_has(step, ST_TRAIT_TURNS)) {
    actor->facing = step->facing;
  } else if (st_step_has(step, ST_TRAIT_MOUNTS)) {
    const StCounter *carrier = st_position_find(position, step->vehicle);

    if (is_open_unit(actor) && is_open_unit(carrier) && may_carry(carrier, actor) &&
        !st_position_next_aboard(position, actor, NULL))
      take_aboard(position, actor, carrier);
  } else if (is_open_unit(actor)) {
    for (const StCounter *unit = NULL; (unit = st_position_next_aboard(position, actor, unit));)
      if (!step->passenger || step->passenger == st_counter_id(unit))
        set_down(editable(position, unit), actor);
  }
}

void
st_position_settle_passengers(StPosition *position)
{
  for (guint i = 0; position->has_passengers && i < position->n_counters; i++) {
    StCounter *unit = &position->counters[i];
    const StCounter *carrier = st_position_carrier(position, unit);

    if (!carrier)
      continue;
    if (unit->status == ST_ELIMINATED || carrier->status == ST_ELIMINATED || carrier->gone) {
      /* From under a hip, that would give it away. */
      if (carrier->hip < 0)
        set_down(unit, carrier);
    } else if (carrier->status == ST_EXITED) {
      unit->status = ST_EXITED;
      unit->at = carrier->at;
    } else if (unit->status == ST_EXITED) {
      unit->status = ST_FRESH;
      unit->at = ST_NOWHERE;
    }
  }
}
