#include "model/setup.h"
#include "view/unit-names.h"
#include "view/viewer-private.h"

StPiece *
st_unit_dup_public(const StUnit *unit, StPoint at)
{
  StUnit *copy = st_node_new(&st_unit_element);
  g_autofree char *stem = st_unit_dup_name_stem(unit);

  copy->piece.id = unit->piece.id;
  copy->piece.at = at;
  copy->name = stem ? g_strconcat(stem, " ", NULL) : g_strdup(unit->name);
  copy->type = unit->type;
  copy->quality = unit->quality;
  copy->rating = unit->rating;
  copy->rank = unit->rank;
  copy->figures = unit->figures;
  copy->armament = g_strdup(unit->armament);
  if (st_node_child(unit, &st_stats_element))
    st_node_append(copy, st_node_copy_values(st_node_child(unit, &st_stats_element)));
  ST_EACH(const StWeapon, weapon, unit, st_weapon_element)
    st_node_append(copy, st_node_copy_values(weapon));
  ST_EACH(const StIllustration, picture, unit, st_illustration_element)
    ((StIllustration *)st_node_add(copy, &st_illustration_element))->data =
        picture->data ? g_ref_string_acquire(picture->data) : NULL;
  return &copy->piece;
}

void
st_viewer_introduce(StViewer *viewer, gpointer parent, GPtrArray *pieces)
{
  st_viewer_name(viewer, pieces);
  for (guint i = 0; i < pieces->len; i++)
    st_node_append(parent, pieces->pdata[i]);
}

static void
add_public_markers(StViewer *viewer, const StSide *side, StSide *copy)
{
  g_autoptr(GPtrArray) markers = g_ptr_array_new();

  ST_EACH(const StMarker, marker, side, st_marker_element)
    if (!marker->hidden && st_marker_is_placed(marker))
      g_ptr_array_add(markers, st_marker_dup_public(marker));
  st_viewer_introduce(viewer, copy, markers);
}

static StPiece *
dup_public_piece(const StViewer *viewer, const StCounter *counter, gboolean placed)
{
  StPoint at = placed ? counter->at : ST_NOWHERE;
  StPiece *copy = counter->kind == ST_COUNTER_UNIT ? st_viewer_dup_shown(viewer, counter, at)
                                                   : st_node_new(&st_flag_element);

  copy->id = st_counter_id(counter);
  copy->at = at;
  copy->storey = placed ? counter->storey : 1;
  if (!placed && counter->kind == ST_COUNTER_UNIT)
    ((StUnit *)copy)->facing = ST_UNSET;
  return copy;
}

static StSide *
public_side(StViewer *viewer, const StSide *side, gboolean placed)
{
  StSide *copy = st_node_copy_values(side);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  ST_EACH_COUNTER(counter, viewer->before) {
    const StPiece *piece = counter->piece;

    if (piece->node.parent != &side->node || counter->carrier ||
        !(st_point_is_set(piece->at) || side->unplaced))
      continue;
    /* Its player may yet hide it. */
    if (!placed && piece->deploys)
      continue;
    g_ptr_array_add(pieces, dup_public_piece(viewer, counter, placed));
  }
  copy->unplaced = !placed && (pieces->len > 0 || side->unplaced || st_side_has_choices(side));
  st_viewer_introduce(viewer, copy, pieces);
  if (placed)
    add_public_markers(viewer, side, copy);
  return copy;
}

static StMap *
public_map(const StMap *map)
{
  StMap *copy = st_node_copy_values(map);

  ST_EACH_CHILD(child, map) {
    const StUnderlay *picture = ST_IS(child, st_underlay_element) ? (gconstpointer)child : NULL;

    if (!st_node_is_remark(child) && (!picture || (picture->is_public && picture->opacity > 0)))
      st_node_append(copy, st_node_copy_bare(child));
  }
  return copy;
}

/* What the sides may not read, though it stands beside them in the scenario. */
static gboolean
is_umpire_s(const StNode *child)
{
  return ST_IS(child, st_aftermath_element) || ST_IS(child, st_balance_notes_element) ||
         ST_IS(child, st_umpire_notes_element);
}

/* An onlooker, who is on no side, comes before all. */
static gboolean
has_set_up_before(const StScenario *scenario, const StSide *other, const StSide *side)
{
  const StSide *next = side->node.parent ? st_scenario_first_to_set_up(scenario) : NULL;

  while (next && next != side && next != other)
    next = st_side_next(next);
  return next && next == other && !other->unplaced && !st_side_must_set_up(other);
}

StViewer *
st_viewer_start(const StScenario *scenario, const StSide *side, StViewerFlags flags,
                StScenario **setup)
{
  StViewer *viewer = g_new(StViewer, 1);
  StScenario *copy = st_node_copy_values(scenario);

  viewer->side = side;
  viewer->before = st_position_new(scenario);
  viewer->after = st_position_copy(viewer->before);
  viewer->aliases = st_aliases_new(scenario, side);
  if (ST_IS(scenario->node.parent, st_game_element))
    st_viewer_reserve_own_ids(viewer, (const StGame *)scenario->node.parent);
  copy->view = side->id;
  g_clear_pointer(&copy->schema_location, g_free);
  g_clear_pointer(&copy->fingerprint, g_free);
  ST_EACH_CHILD(child, scenario) {
    if (ST_IS(child, st_side_element) && child != &side->node)
      st_node_append(copy,
                     public_side(viewer, (const StSide *)child,
                                 !(flags & ST_VIEWER_SETTING_UP) ||
                                     has_set_up_before(scenario, (const StSide *)child, side)));
    else if (ST_IS(child, st_marker_element) && ((const StMarker *)child)->hidden)
      continue;
    else if (ST_IS(child, st_map_element))
      st_node_append(copy, flags & ST_VIEWER_TERRAIN ? public_map((const StMap *)child)
                                                     : st_node_copy_values(child));
    else if (!st_node_is_remark(child) && !ST_IS(child, st_rules_element) && !is_umpire_s(child))
      st_node_append(copy, st_node_copy_bare(child));
  }
  st_viewer_see_goals(viewer, copy);
  *setup = copy;
  return viewer;
}

StViewer *
st_viewer_new(const StScenario *scenario, const StRuleset *rules, const StSide *side,
              StScenario **setup)
{
  StViewer *viewer = st_viewer_start(scenario, side, 0, setup);

  viewer->rules = rules;
  return viewer;
}

void
st_viewer_free(StViewer *viewer)
{
  st_position_free(viewer->before);
  st_position_free(viewer->after);
  st_aliases_free(viewer->aliases);
  g_free(viewer);
}

StId
st_viewer_resolve(StViewer *viewer, StId id)
{
  return st_aliases_resolve(viewer->aliases, id);
}

const StCounter *
st_viewer_visible(const StViewer *viewer, StId id)
{
  const StCounter *counter = st_position_find(viewer->after, id);

  if (!counter || counter->side == viewer->side)
    return counter;
  counter = st_position_top(viewer->after, counter);
  return st_aliases_peek(viewer->aliases, st_counter_id(counter)) ? counter : NULL;
}

StId
st_viewer_known_as(StViewer *viewer, const StCounter *counter)
{
  if (!counter)
    return NULL;
  return counter->side == viewer->side ? st_counter_id(counter)
                                       : st_aliases_get(viewer->aliases, st_counter_id(counter));
}

const StCounter *
st_viewer_visible_unit(const StViewer *viewer, StId id)
{
  const StCounter *counter = st_viewer_visible(viewer, id);

  return counter && (counter->side == viewer->side || counter->kind == ST_COUNTER_UNIT) ? counter
                                                                                        : NULL;
}

StId
st_viewer_target_known_as(StViewer *viewer, StId id)
{
  const StCounter *target = st_position_find(viewer->before, id);

  if (target && target->side != viewer->side)
    target = st_position_top(viewer->before, target);
  return st_viewer_known_as(viewer, target);
}

gboolean
st_viewer_was_concealed(const StViewer *viewer, StId id)
{
  const StCounter *counter = st_position_find(viewer->before, id);

  return counter && counter->side != viewer->side && st_counter_is_concealed(counter);
}

const StCounter *
st_viewer_arriving_enemy(const StViewer *viewer, const StStep *step)
{
  const StCounter *was = st_position_find(viewer->before, step->actor);
  const StCounter *unit = st_position_find(viewer->after, step->actor);

  return was && was->side != viewer->side && !st_point_is_set(was->at) &&
                 st_point_is_set(unit->at) && !st_viewer_saw_aboard(viewer, unit)
             ? unit
             : NULL;
}

int
st_compare_by_first_node(gconstpointer a, gconstpointer b)
{
  return st_node_compare(*(gconstpointer const *)a, *(gconstpointer const *)b);
}
