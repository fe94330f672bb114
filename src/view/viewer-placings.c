/* What a side learns of markers and units that come into play or leave it. */
#include "view/viewer-private.h"

#include "base/arrays.h"
#include "view/unit-names.h"

static gboolean
sees(const StViewer *viewer, const StPlacedMarker *placed)
{
  return placed && (!placed->marker->hidden || placed->side == viewer->side);
}

StPiece *
st_marker_dup_public(const StMarker *marker)
{
  StMarker *copy = st_node_new(&st_marker_element);
  char *stem = st_unit_dup_name_stem(&(StUnit){.name = marker->name, .type = marker->type});

  copy->piece.id = marker->piece.id;
  copy->piece.at = marker->piece.at;
  copy->type = marker->type;
  copy->name = stem ? stem : g_strdup(marker->name);
  copy->radius = marker->radius;
  st_value_assign(&st_path_type, &copy->points, &marker->points);
  return &copy->piece;
}

/* One that lay in the open from the start, and is nobody's, has no alias. */
static StId
marker_known_as(StViewer *viewer, const StPlacedMarker *placed, gboolean settle)
{
  StId alias = placed->side == viewer->side ? NULL
               : settle                     ? st_aliases_get(viewer->aliases, placed->id)
                                            : st_aliases_peek(viewer->aliases, placed->id);

  return alias ? alias : placed->id;
}

/* An effect on its way to the side, and the true id of what it is about. */
typedef struct {
  StNode *copy;
  StId id;
} Pending;

static StPlacing *
new_place(const StSide *side, gpointer piece)
{
  StPlacing *place = st_node_new(&st_place_element);

  place->side = side ? side->id : NULL;
  st_node_append(place, piece);
  return place;
}

static void
see_marker_placed(StViewer *viewer, const StMarker *marker, GArray *pending, StStep *seen)
{
  const StPlacedMarker *now = st_position_marker(viewer->after, marker->piece.id);
  const StPlacedMarker *was = st_position_marker(viewer->before, marker->piece.id);

  if (!now || now->marker != marker)
    return;
  if (now->side == viewer->side) {
    st_node_append(seen, new_place(now->side, st_node_copy_values(marker)));
  } else if (sees(viewer, now)) {
    StPiece *copy = st_marker_dup_public(marker);

    copy->id = sees(viewer, was) ? marker_known_as(viewer, was, FALSE) : NULL;
    g_array_append_vals(pending, &(Pending){&new_place(now->side, copy)->node, now->id}, 1);
  } else if (sees(viewer, was)) {
    ((StRemove *)st_node_add(seen, &st_remove_element))->marker =
        marker_known_as(viewer, was, TRUE);
  }
}

static void
see_unit_placed(StViewer *viewer, const StUnit *unit, GArray *pending, StStep *seen)
{
  const StCounter *counter = st_position_find(viewer->after, unit->piece.id);
  const StCounter *origin =
      st_viewer_visible_unit(viewer, ((const StPlacing *)unit->piece.node.parent)->from);
  gboolean own = counter && counter->side == viewer->side;

  if (!counter || counter->piece != &unit->piece || (!own && !st_point_is_set(unit->piece.at)))
    return;

  StPiece *copy = own ? st_node_copy_bare(unit) : st_unit_dup_public(unit, unit->piece.at);
  StPlacing *place = new_place(counter->side, copy);

  place->from = st_viewer_known_as(viewer, origin);
  if (own) {
    st_node_append(seen, place);
  } else {
    copy->id = NULL;
    g_array_append_vals(pending, &(Pending){&place->node, unit->piece.id}, 1);
  }
}

void
st_viewer_see_placings(StViewer *viewer, const StStep *step, StStep *seen)
{
  if (!st_node_child(step, &st_place_element))
    return;

  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Pending));
  g_autoptr(GPtrArray) one = g_ptr_array_new();

  ST_EACH(const StPlacing, place, step, st_place_element) {
    ST_EACH(const StMarker, marker, place, st_marker_element)
      see_marker_placed(viewer, marker, pending, seen);
    ST_EACH(const StUnit, unit, place, st_unit_element)
      see_unit_placed(viewer, unit, pending, seen);
  }
  /* Their order in the file may follow a secret roster. */
  g_array_sort(pending, st_compare_by_first_node);
  for (ST_ITEMS(const Pending, entry, pending)) {
    StPiece *piece = (StPiece *)entry->copy->first;

    if (piece->id) {
      piece->id = marker_known_as(viewer, st_position_marker(viewer->before, entry->id), TRUE);
    } else {
      piece->id = entry->id;
      g_ptr_array_set_size(one, 0);
      g_ptr_array_add(one, piece);
      st_aliases_introduce(viewer->aliases, one);
    }
    st_node_append(seen, entry->copy);
  }
}

void
st_viewer_see_removals(StViewer *viewer, const StStep *step, StStep *seen)
{
  ST_EACH(const StRemove, removal, step, st_remove_element) {
    const StPlacedMarker *marker = st_position_marker(viewer->before, removal->marker);
    const StCounter *unit = st_viewer_visible_unit(viewer, removal->unit);

    if (!sees(viewer, marker) && !unit)
      continue;

    StRemove *copy = st_node_add(seen, &st_remove_element);

    copy->marker = sees(viewer, marker) ? marker_known_as(viewer, marker, TRUE) : NULL;
    copy->unit = st_viewer_known_as(viewer, unit);
    copy->into =
        unit ? st_viewer_known_as(viewer, st_viewer_visible_unit(viewer, removal->into)) : NULL;
  }
}

static gboolean
places_a_possible_alias(const StGame *game)
{
  ST_EACH_CHILD(step, game)
    ST_EACH(const StPlacing, place, step, st_place_element)
      ST_EACH_CHILD(piece, place)
        if (st_node_id(piece) && st_aliases_could_be(st_node_id(piece)))
          return TRUE;
  return FALSE;
}

void
st_viewer_reserve_own_ids(StViewer *viewer, const StGame *game)
{
  g_autoptr(StPosition) position =
      places_a_possible_alias(game) ? st_position_new(viewer->after->scenario) : NULL;

  for (const StNode *step = game->node.first; position && step; step = step->next) {
    if (!st_node_is_step(step))
      continue;
    ST_EACH(const StPlacing, place, step, st_place_element)
      ST_EACH_CHILD(piece, place)
        if (st_position_side_of_place(position, place) == viewer->side)
          st_aliases_reserve(viewer->aliases, st_node_id(piece));
    st_position_apply(position, (const StStep *)step);
  }
}
