#include "model/position-private.h"

#include "base/sorting.h"
#include "model/goal-progress.h"

#include <stdlib.h>
#include <string.h>

StCounterKind
st_piece_kind(const StPiece *piece)
{
  if (ST_IS(piece, st_unit_element))
    return ST_COUNTER_UNIT;
  if (ST_IS(piece, st_hip_element))
    return ST_COUNTER_HIP;
  return ST_IS(piece, st_fake_element) ? ST_COUNTER_FAKE : ST_COUNTER_FLAG;
}

/* There must be room for it. */
static void
add_counter(StPosition *position, const StPiece *piece, const StSide *side, StPoint at, int hip)
{
  guint index = position->n_counters++;
  StCounterKind kind = st_piece_kind(piece);

  position->counters[index] =
      (StCounter){.piece = piece,
                  .side = side,
                  .at = st_point_round(at),
                  .hip = hip,
                  .facing = kind == ST_COUNTER_UNIT ? ((const StUnit *)piece)->facing : ST_UNSET,
                  .storey = hip < 0 ? piece->storey : position->counters[hip].storey,
                  .kind = kind,
                  .figures = kind == ST_COUNTER_UNIT ? ((const StUnit *)piece)->figures : ST_UNSET};
  if (!st_position_find(position, piece->id))
    st_id_index_set(position->lookup, piece->id, index + 1);
}

static guint
count_pieces(const StScenario *scenario)
{
  guint n = 0;

  ST_EACH(const StSide, side, scenario, st_side_element)
    ST_EACH_BELOW(node, side)
      n += st_node_is_piece(node);
  return n;
}

static void
add_markers(StPosition *position, gconstpointer holder, const StSide *side)
{
  ST_EACH(const StMarker, marker, holder, st_marker_element)
    if (st_marker_is_placed(marker))
      st_position_add_marker(position, marker, side);
}

StPosition *
st_position_new(const StScenario *scenario)
{
  StPosition *position = g_new0(StPosition, 1);
  guint n = count_pieces(scenario);

  position->scenario = scenario;
  position->lookup = st_id_index_new(n);
  position->counters = g_new(StCounter, n);
  add_markers(position, scenario, NULL);
  ST_EACH(const StSide, side, scenario, st_side_element) {
    add_markers(position, side, side);
    ST_EACH_CHILD(child, side) {
      const StPiece *piece = (const StPiece *)child;
      int index = (int)position->n_counters;

      if (!st_node_is_piece(child))
        continue;
      add_counter(position, piece, side, piece->at, -1);
      ST_EACH(const StPiece, unit, piece, st_unit_element)
        add_counter(position, unit, side, piece->at, index);
    }
  }
  st_position_seat_passengers(position, 0);
  return position;
}

StPosition *
st_position_copy(const StPosition *position)
{
  StPosition *copy = g_new0(StPosition, 1);

  copy->lookup = st_id_index_ref(position->lookup);
  st_position_assign(copy, position);
  return copy;
}

static gpointer
assign_items(gpointer items, gconstpointer from, guint n, gsize size)
{
  return n > 0 ? memcpy(g_realloc_n(items, n, size), from, n * size) : items;
}

void
st_position_assign(StPosition *position, const StPosition *from)
{
  StPosition was = *position;

  g_return_if_fail(position->lookup == from->lookup);
  *position = *from;
  position->counters =
      assign_items(was.counters, from->counters, from->n_counters, sizeof(StCounter));
  position->markers =
      assign_items(was.markers, from->markers, from->n_markers, sizeof(StPlacedMarker));
  position->tracks = assign_items(was.tracks, from->tracks, from->n_tracks, sizeof(StTrackValue));
  position->scores = assign_items(was.scores, from->scores, from->n_scores, sizeof(gpointer));
}

void
st_position_free(StPosition *position)
{
  g_free(position->markers);
  g_free(position->tracks);
  g_free(position->scores);
  g_free(position->counters);
  st_id_index_unref(position->lookup);
  g_free(position);
}

StCounter *
st_position_next_in_hip(const StPosition *position, const StCounter *hip, const StCounter *previous)
{
  for (guint i = st_counter_index(position, previous ? previous : hip) + 1;
       i < position->n_counters; i++) {
    StCounter *unit = &position->counters[i];

    if (unit->piece->node.parent != &hip->piece->node)
      break;
    if (unit->hip >= 0 && !unit->gone)
      return unit;
  }
  return NULL;
}

const StCounter *
st_position_search_under(const StPosition *position, const StCounter *hip,
                         const StCounter *previous)
{
  do
    previous = st_position_next_in_hip(position, hip, previous);
  while (previous && previous->status == ST_ELIMINATED);
  return previous;
}

StIds
st_position_dup_types(const StPosition *position, const StCounter *counter)
{
  StIds types = {0};

  if (counter->types)
    st_value_assign(&st_ids_type, &types, counter->types);
  for (const StCounter *unit = NULL; (unit = st_position_next_under(position, counter, unit));)
    if (!st_ids_contain(types, st_counter_unit(unit)->type))
      st_ids_append(&types, st_counter_unit(unit)->type);
  if (types.n > 1)
    qsort(types.items, types.n, sizeof(StId), st_compare_strings);
  return types;
}

const StCounter *
st_position_mover(const StPosition *position, const StStep *move)
{
  const StCounter *named = st_position_find(position, move->actor);

  if (!named || named->hip < 0)
    return named;

  const StCounter *hip = st_position_top(position, named);

  return st_step_reveals(move, st_counter_id(hip), move->actor) ? named : hip;
}

const StSide *
st_position_side_of(const StPosition *position, const StStep *step)
{
  const StCounter *actor = st_position_find(position, step->actor);

  if (actor)
    return actor->side;
  if (step->side)
    return st_scenario_side(position->scenario, step->side);
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    if (st_node_find(reveal, &st_unit_element, step->actor) &&
        (actor = st_position_find(position, reveal->counter)))
      return actor->side;
  return NULL;
}

const StSide *
st_position_side_of_place(const StPosition *position, const StPlacing *place)
{
  const StCounter *origin = st_position_find(position, place->from);

  if (place->side)
    return st_scenario_side(position->scenario, place->side);
  return origin ? origin->side : st_position_side_of(position, (const StStep *)place->node.parent);
}

/* Of a counter and all that is under it. What has left the table may come back. */
static void
set_exited(StPosition *position, const StCounter *mover, gboolean exited)
{
  StCounter *top = &position->counters[st_counter_index(position, mover)];

  for (StCounter *counter = top; counter;
       counter = st_position_next_in_hip(position, top, counter == top ? NULL : counter))
    if (counter->status != ST_ELIMINATED)
      counter->status = exited ? ST_EXITED : ST_FRESH;
}

static void
apply_move(StPosition *position, const StCounter *mover, StPath path)
{
  if (!mover || path.n == 0)
    return;

  if (mover->status == ST_EXITED)
    set_exited(position, mover, FALSE);
  st_counter_follow_path(&position->counters[st_counter_index(position, mover)], path);
  for (StCounter *unit = NULL; (unit = st_position_next_in_hip(position, mover, unit));)
    st_counter_follow_path(unit, path);
}

/* A step defines the units that it adds, and in a side's copy the enemy's that it first shows. */
static void
add_shown_units(StPosition *position, gconstpointer holder, const StSide *side, StPoint at)
{
  ST_EACH(const StPiece, unit, holder, st_unit_element)
    if (side && !st_position_find(position, unit->id)) {
      position->counters = g_renew(StCounter, position->counters, position->n_counters + 1);
      add_counter(position, unit, side, st_point_is_set(at) ? at : unit->at, -1);
    }
}

static void
apply_reveal(StPosition *position, const StReveal *reveal)
{
  StCounter *counter = st_position_find(position, reveal->counter);

  if (!counter || counter->kind == ST_COUNTER_UNIT || counter->gone)
    return;
  if (reveal->extent == ST_EXTENT_TYPE) {
    counter->typed = TRUE;
    counter->types = counter->kind == ST_COUNTER_FLAG ? &reveal->types : NULL;
    return;
  }
  for (StCounter *unit = NULL; (unit = st_position_next_in_hip(position, counter, unit));)
    if (!reveal->unit || reveal->unit == st_counter_id(unit))
      unit->hip = -1;
  counter->gone = !reveal->unit || (counter->kind == ST_COUNTER_HIP &&
                                    !st_position_next_in_hip(position, counter, NULL));

  guint first = position->n_counters;
  int storey = counter->storey;

  add_shown_units(position, reveal, counter->side, counter->at);
  for (guint i = first; i < position->n_counters; i++)
    position->counters[i].storey = storey;
  st_position_seat_passengers(position, first);
}

void
st_counter_apply_condition(StCounter *unit, const StCondition *condition)
{
  if (!unit || unit->kind != ST_COUNTER_UNIT)
    return;
  if (condition->suppression != ST_UNSET)
    unit->suppression = condition->suppression;
  if (condition->status != ST_UNSET)
    unit->status = condition->status;
  if (condition->figures != ST_UNSET)
    unit->figures = condition->figures;
  if (st_point_is_set(condition->at) && st_point_is_set(unit->at) && unit->hip < 0)
    unit->at = st_point_round(condition->at);
}

static void
apply_place(StPosition *position, const StPlacing *place)
{
  const StSide *side = st_position_side_of_place(position, place);

  add_shown_units(position, place, side, ST_NOWHERE);
  ST_EACH(const StMarker, marker, place, st_marker_element)
    if (st_marker_is_placed(marker))
      st_position_place_marker(position, marker, side);
}

static void
apply_removal(StPosition *position, const StRemove *removal)
{
  StCounter *unit = st_position_find(position, removal->unit);

  if (removal->marker)
    st_position_remove_marker(position, removal->marker);
  if (unit && unit->kind == ST_COUNTER_UNIT)
    unit->gone = TRUE;
}

static void
apply_change(StPosition *position, const StNode *effect)
{
  const StCondition *condition = (const StCondition *)effect;
  const StTrack *track = (const StTrack *)effect;

  if (ST_IS(effect, st_condition_element)) {
    st_counter_apply_condition(st_position_find(position, condition->unit), condition);
  } else if (ST_IS(effect, st_track_element)) {
    const StCounter *unit = st_position_find(position, track->unit);

    if (unit && unit->kind == ST_COUNTER_UNIT)
      st_position_set_track(position, unit, track->name, track->value);
  } else if (ST_IS(effect, st_remove_element)) {
    apply_removal(position, (const StRemove *)effect);
  } else if (ST_IS(effect, st_score_element)) {
    st_position_set_score(position, (const StScore *)effect);
  }
}

gboolean
st_position_borrows(const StStep *step)
{
  ST_EACH_CHILD(part, step)
    if (!ST_IS(part, st_condition_element) && !ST_IS(part, st_roll_element) &&
        !ST_IS(part, st_select_element) && !ST_IS(part, st_attack_element))
      return TRUE;
  return step->name != NULL;
}

void
st_position_apply(StPosition *position, const StStep *step)
{
  /* Such as a die given out, or a squad's activation. */
  if (!step->node.first && !st_step_has(step, ST_TRAIT_BEGINS_TURN | ST_TRAIT_BEGINS_PHASE |
                                                  ST_TRAIT_ENDS_GAME | ST_TRAITS_OF_PLACE))
    return;
  ST_EACH(const StPlacing, place, step, st_place_element)
    apply_place(position, place);

  const StCounter *mover =
      st_step_has(step, ST_TRAIT_MOVES) ? st_position_mover(position, step) : NULL;
  /* A hip shows itself where its move ends; a unit comes out from under one before it sets off. */
  gboolean moves_first = mover && mover->hip < 0;

  if (st_step_has(step, ST_TRAIT_BEGINS_TURN | ST_TRAIT_ENDS_GAME))
    st_position_settle_goals(position, step);
  if (st_step_has(step, ST_TRAIT_BEGINS_TURN)) {
    position->turn = step->turn;
    position->phase = 0;
    position->side = step->side;
    position->turn_name = st_step_name(step);
    position->phase_name = NULL;
  } else if (st_step_has(step, ST_TRAIT_BEGINS_PHASE)) {
    position->phase = step->phase == ST_UNSET ? position->phase + 1 : step->phase;
    position->phase_name = st_step_name(step);
  } else if (st_step_has(step, ST_TRAIT_ARRIVES)) {
    StPoint at = step->at;
    guint first = position->n_counters;

    add_shown_units(position, step, st_scenario_side(position->scenario, step->side), at);
    st_position_seat_passengers(position, first);
    apply_move(position, st_position_find(position, step->actor), (StPath){&at, 1});
  }
  if (moves_first)
    apply_move(position, mover, step->path);
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    apply_reveal(position, reveal);
  if (st_step_has(step, ST_TRAIT_MOVES) && !moves_first)
    apply_move(position, st_position_find(position, step->actor), step->path);
  if (st_step_has(step, ST_TRAIT_MOUNTS | ST_TRAIT_DISMOUNTS | ST_TRAIT_TURNS | ST_TRAIT_CLIMBS))
    st_position_apply_stance(position, step);
  ST_EACH_CHILD(effect, step)
    apply_change(position, effect);
  if (st_step_has(step, ST_TRAIT_LEAVES) && st_position_mover(position, step))
    set_exited(position, st_position_mover(position, step), TRUE);
  st_position_settle_passengers(position);
}
