/* Paints the rings around the selected unit. */
#include "base/arrays.h"
#include "draw/callout.h"
#include "measure/rings.h"
#include "tools/measuring.h"

#include <glib/gi18n.h>

/* Each has its own dashes too, so that colour is not all that tells them apart. */
static const struct {
  StColour colour;
  double dash;
} styles[] = {[ST_RING_MOVE] = {0x1F5AA6, 0},
              [ST_RING_ROAD_MOVE] = {0x1F5AA6, 12},
              [ST_RING_RANGE] = {ST_FIRE, 6},
              [ST_RING_LEADER] = {0x613583, 2.5}};

static gboolean
is_wanted(const StMeasureInput *input, StRingKind kind)
{
  if (kind == ST_RING_RANGE)
    return input->range_rings;
  return kind == ST_RING_LEADER ? input->leader_rings : input->move_rings;
}

static char *
dup_caption(const StRing *ring, const StMap *map)
{
  StDistanceText reach = st_distance_text(ring->radius, st_map_scale(map), FALSE);

  switch (ring->kind) {
  case ST_RING_MOVE:
    return g_strdup_printf(_("Move %s"), reach.text);
  case ST_RING_ROAD_MOVE:
    return g_strdup_printf(_("Road move %s"), reach.text);
  case ST_RING_LEADER:
    return g_strdup_printf(_("Leader range %s"), reach.text);
  default:
    return g_strdup_printf(_("%s fires %s"), st_rules_entry_name(ring->arm), reach.text);
  }
}

/* At the first place in view, going round from the north, or for a leader from the south. */
static void
paint_caption(const StPen *pen, StLabelSpace *space, const StMap *map, StPoint centre,
              const StRing *ring)
{
  g_autofree char *caption = dup_caption(ring, map);
  StRect in_view = st_rect_grow(space->within, -24 * pen->point);
  int first = ring->kind == ST_RING_LEADER ? 180 : 0;

  for (int degrees = first; degrees < first + 360; degrees += 15) {
    StPoint at = st_point_at_bearing(centre, degrees % 360, ring->radius);

    if (st_rect_contains(in_view, at)) {
      st_paint_callout(pen, space, st_rect_spanning(at, at), (StInts){0}, caption,
                       styles[ring->kind].colour);
      return;
    }
  }
}

void
st_measure_paint_rings(const StToolState *state, const StPen *pen)
{
  const StNode *subject = st_session_get_selected(state->session);

  if (!subject || !st_node_is_piece(subject) ||
      !st_point_is_set(st_piece_place((const StPiece *)subject)))
    return;

  const StDocument *document = st_tool_document(state);
  const StMap *map = st_scenario_map(document->scenario);
  StPoint centre = st_piece_place((const StPiece *)subject);
  g_autoptr(GArray) rings =
      st_piece_dup_rings((const StPiece *)subject, document->rules, map->metres_per_cm);
  g_auto(StLabelSpace) space = st_measure_label_space(state, pen);

  for (guint i = rings->len; i-- > 0;)
    if (!is_wanted(st_measure_input(state), g_array_index(rings, StRing, i).kind))
      g_array_remove_index(rings, i);
  space.within = st_rect_intersection(space.within, st_map_bounds(map));
  cairo_save(pen->cr);
  st_pen_box(pen, st_map_bounds(map), 0);
  cairo_clip(pen->cr);
  for (ST_ITEMS(const StRing, ring, rings)) {
    st_pen_circle(pen, centre, ring->radius);
    st_pen_stroke_cased(pen, styles[ring->kind].colour, 1.2, styles[ring->kind].dash);
  }
  cairo_restore(pen->cr);
  for (guint i = 0; i < rings->len; i++)
    paint_caption(pen, &space, map, centre, &g_array_index(rings, StRing, i));
}
