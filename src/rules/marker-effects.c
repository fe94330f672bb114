/* What steps do to markers, whatever their kind. */
#include "model/marker-crossing.h"
#include "rules/action.h"
#include "rules/markers.h"

/* In metres. A move that has been stopped ends this far from the marker's edge, and one that ends
 * within three times as much has run into it, so that working the step out again finds it too. */
static const double hair = 0.1;

typedef struct {
  const StPlacedMarker *placed;
  guint leg;
  double metres; /* along that leg, to its edge */
} Meeting;

static StPoint
leg_start(const StCase *c, StPath path, guint leg)
{
  return leg > 0 ? st_point_round(path.points[leg - 1]) : st_case_actor(c)->at;
}

/* Where the path first meets a marker that ends a move: a hidden one of the enemy's, or any that
 * stops all who enter it. Its `placed` is NULL if it never does. */
static Meeting
meeting_with(const StCase *c, StPath path, const StPlacedMarker *placed)
{
  const StTerrain *type = st_battle_marker_type(c->battle, placed->marker);
  gboolean known = st_marker_is_known_to(placed, st_case_actor(c)->side);

  if (!type || (known && (!type->stops || st_marker_covers(placed->marker, c->battle->scale,
                                                           st_case_actor(c)->at))))
    return (Meeting){0};
  for (guint i = 0; i < path.n; i++) {
    StPoint from = leg_start(c, path, i), to = st_point_round(path.points[i]);
    double length = st_distance(from, to);

    if (i + 1 == path.n && length > 0)
      to = st_point_between(from, to, 1 + 3 * hair / length);

    double entry = st_marker_crossing(placed->marker, c->battle->scale, from, to).entry;

    if (!isnan(entry))
      return (Meeting){placed, i, entry};
  }
  return (Meeting){0};
}

static gboolean
walks(const StCase *c, const StStep *step)
{
  return st_step_has(step, ST_TRAIT_MOVES) && st_case_actor(c) &&
         st_point_is_set(st_case_actor(c)->at);
}

StStep *
st_case_dup_stopped_move(const StCase *c)
{
  StPath path = c->order->path;
  Meeting first = {0};

  for (guint i = 0; i < c->battle->position->n_markers && walks(c, c->order); i++) {
    Meeting meeting = meeting_with(c, path, &c->battle->position->markers[i]);

    /* One that it stands in already does not hold it up. */
    if (meeting.placed && (meeting.leg > 0 || meeting.metres > 0) &&
        (!first.placed || meeting.leg < first.leg ||
         (meeting.leg == first.leg && meeting.metres < first.metres)))
      first = meeting;
  }
  if (!first.placed)
    return NULL;

  const StTerrain *type = st_battle_marker_type(c->battle, first.placed->marker);
  /* Every counter stops at the same place, or a flag would show what it hides. */
  gboolean bars =
      !type->stops && (isinf(st_terrain_cost(type, TRUE)) || isinf(st_terrain_cost(type, FALSE)));
  StPoint from = leg_start(c, path, first.leg), to = st_point_round(path.points[first.leg]);
  double metres = fmax(first.metres + (bars ? -hair : hair), 0);
  StStep *stopped = st_node_copy(c->order);

  stopped->path.n = first.leg + 1;
  if (metres < st_distance(from, to))
    stopped->path.points[first.leg] =
        st_point_round(st_point_between(from, to, metres / st_distance(from, to)));
  return stopped;
}

static gboolean
places(const StStep *step, StId marker)
{
  ST_EACH(const StPlacing, place, step, st_place_element)
    if (st_node_find(place, &st_marker_element, marker))
      return TRUE;
  return FALSE;
}

gboolean
st_case_move_is_cut_short(const StCase *c)
{
  StPath path = c->order->path;

  for (guint i = 0; i < c->battle->position->n_markers && c->order->actor && walks(c, c->order);
       i++) {
    const StPlacedMarker *placed = &c->battle->position->markers[i];
    Meeting meeting =
        st_marker_is_known_to(placed, st_case_actor(c)->side) || places(c->order, placed->id)
            ? meeting_with(c, path, placed)
            : (Meeting){0};

    if (meeting.placed && meeting.leg + 1 == path.n &&
        st_distance(leg_start(c, path, meeting.leg), path.points[meeting.leg]) - meeting.metres <
            3 * hair + c->battle->tolerance)
      return TRUE;
  }
  return FALSE;
}

/* A unit that stays hidden keeps its foxhole hidden too. */
static gboolean
shelters(const StCase *c, const StPlacedMarker *placed, StId id)
{
  const StCounter *unit = st_battle_find(c->battle, id);

  if (!unit || !st_marker_covers(placed->marker, c->battle->scale, unit->at))
    return FALSE;
  return !st_counter_is_concealed(unit) ||
         (unit->kind != ST_COUNTER_FAKE &&
          st_step_reveals(c->step, st_counter_id(st_position_top(c->battle->position, unit)),
                          unit->hip >= 0 ? id : NULL));
}

static gboolean
is_found(const StCase *c, const StPlacedMarker *placed)
{
  const StTerrain *type = st_battle_marker_type(c->battle, placed->marker);

  if (walks(c, c->step))
    return meeting_with(c, c->step->path, placed).placed != NULL;
  if (!type || type->cover == 0 || !st_step_has(c->step, ST_TRAIT_ATTACKS))
    return FALSE;
  ST_EACH(const StStep, attack, c->step, st_attack_element)
    if (shelters(c, placed, attack->target))
      return TRUE;
  ST_EACH(const StCondition, condition, c->step, st_condition_element)
    if (shelters(c, placed, condition->unit))
      return TRUE;
  return shelters(c, placed, c->step->target);
}

static gboolean
has_lifted(const StCase *c, const StPlacedMarker *placed)
{
  const StTerrain *type = st_battle_marker_type(c->battle, placed->marker);

  return type && type->lasts != ST_UNSET && st_step_has(c->step, ST_TRAIT_BEGINS_TURN) &&
         c->step->turn - MAX(placed->turn, 1) >= type->lasts;
}

static gboolean
is_taken(const StCase *c, StId id)
{
  ST_EACH_BELOW(node, c->step)
    if (st_node_id(node) == id)
      return TRUE;
  return st_battle_find(c->battle, id) || st_position_marker(c->battle->position, id);
}

/* The id is numbered among the side's own, so it counts nothing that the enemy has hidden. */
void
st_case_place_marker(StCase *c, const StTerrain *type, StPoint at)
{
  if (!st_rect_contains(st_map_bounds(st_scenario_map(c->battle->scenario)), at))
    return;

  const StSide *side = st_position_side_of(c->battle->position, c->step);
  StMarker *marker = st_node_new(&st_marker_element);
  double radius = st_battle_metres(c->battle, type->radius);
  g_autofree char *whole = g_strjoin("-", type->id, side ? side->id : NULL, NULL);
  g_autofree char *stem = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), 24));

  for (int number = 1; !marker->piece.id || is_taken(c, marker->piece.id); number++) {
    g_autofree char *id = g_strdup_printf("%s-%d.%d", stem, MAX(c->battle->turn, 1), number);

    marker->piece.id = g_intern_string(id);
  }
  marker->type = type->id;
  marker->piece.at = at;
  marker->radius = isnan(radius) ? NAN : fmin(round(radius * 100) / 100, st_metres_type.max);
  st_node_append(st_node_add(c->step, &st_place_element), marker);
}

static int
compare_places(gconstpointer a, gconstpointer b)
{
  return st_value_compare(&st_point_type, a, b);
}

/* By their places, since the order of a side's units is its secret. */
static void
leave_wrecks(StCase *c)
{
  g_autoptr(GArray) places = NULL;

  ST_EACH(const StCondition, condition, c->step, st_condition_element) {
    const StCounter *unit = st_battle_find(c->battle, condition->unit);

    if (condition->status != ST_ELIMINATED || !unit || !st_counter_in_play(unit) ||
        !st_battle_type(c->battle, unit)->vehicle)
      continue;
    places = places ? places : g_array_new(FALSE, FALSE, sizeof(StPoint));
    g_array_append_val(places, unit->at);
  }
  if (!places)
    return;
  g_array_sort(places, compare_places);
  ST_EACH(const StTerrain, type, c->battle->rules->tree, st_marker_type_element)
    for (guint i = 0; type->comes_from == ST_FROM_VEHICLES && i < places->len; i++)
      st_case_place_marker(c, type, g_array_index(places, StPoint, i));
}

/* It is placed again, in the open. */
static void
reveal(StCase *c, const StMarker *marker)
{
  StMarker *open = st_node_copy_values(marker);

  for (const StField *field = st_marker_element.fields; field->name; field++)
    if (!g_strv_contains(ST_WORDS("id", "type", "name", "at", "radius", "points"), field->name))
      st_node_reset(open, field);
  st_node_append(st_node_add(c->step, &st_place_element), open);
}

void
st_case_change_markers(StCase *c)
{
  ST_EACH_MARKER(placed, c->battle->position) {
    if (has_lifted(c, placed))
      ((StRemove *)st_node_add(c->step, &st_remove_element))->marker = placed->id;
    else if (placed->marker->hidden && is_found(c, placed))
      reveal(c, placed->marker);
  }
  leave_wrecks(c);
}
