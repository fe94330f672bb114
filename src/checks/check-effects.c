#include "checks/check-effects.h"

#include "base/limits.h"
#include "base/spelling.h"
#include "base/text.h"
#include "checks/check.h"

#include <glib/gi18n.h>

#define FAIL(problems, node, ...) st_node_report(node, problems, ST_ERROR, __VA_ARGS__)

void
st_check_marker(const StMarker *marker, const StMap *map, StProblems *problems)
{
  if (st_point_is_set(marker->piece.at) && marker->points.n > 0)
    FAIL(problems, marker, _("The marker “%s” has both “at” and “points”. Remove one of them."),
         marker->piece.id);
  else if (marker->points.n == 1)
    FAIL(problems, marker, _("The marker “%s” has only one point. Add another, or use “at”."),
         marker->piece.id);
  else if (!st_marker_is_placed(marker) && !marker->piece.deploys)
    FAIL(problems, marker, _("The marker “%s” has no place. Give it “at” or “points”."),
         marker->piece.id);
  else if (st_marker_is_placed(marker) &&
           !st_rect_overlaps(st_map_bounds(map), st_marker_bounds(marker, map->metres_per_cm)))
    FAIL(problems, marker,
         _("“%s” is off the map, at x %g and y %g. Move it inside the %g × %g m table."),
         marker->piece.id, st_marker_centre(marker).x, st_marker_centre(marker).y, map->width,
         map->height);
}

void
st_check_dice(const StStep *roll, StProblems *problems)
{
  /* The first format set no limit, and knew only sixes. */
  if (roll->dice.n > ST_MAX_DICE && (roll->faces.n > 0 || roll->node.element->since > 1)) {
    FAIL(problems, roll, _("This step has %u dice, which passes the limit of %d."), roll->dice.n,
         ST_MAX_DICE);
    return;
  }
  if (roll->faces.n > 1 && roll->faces.n != roll->dice.n) {
    FAIL(problems, roll,
         _("“faces” gives %u sizes, but “dice” lists %u. Give one size for all, or one for each."),
         roll->faces.n, roll->dice.n);
    return;
  }
  for (guint i = 0; i < roll->dice.n; i++) {
    if (roll->dice.items[i] <= st_step_die_faces(roll, i))
      continue;
    FAIL(problems, roll,
         roll->faces.n > 0
             ? _("A D%d cannot show %d. Correct “dice” or “faces”.")
             : _("A D%d cannot show %d. Correct “dice”, or give the size of the dice in “faces”."),
         st_step_die_faces(roll, i), roll->dice.items[i]);
    return;
  }
}

static void
check_id_is_free(const StPosition *before, const StPiece *piece, StProblems *problems)
{
  const StCounter *counter = st_position_find(before, piece->id);
  const StPlacedMarker *marker =
      ST_IS(piece, st_unit_element) ? st_position_marker(before, piece->id) : NULL;
  const StNode *first = counter  ? &counter->piece->node
                        : marker ? &marker->marker->piece.node
                                 : NULL;
  const StNode *step = piece->node.parent->parent;

  for (const StNode *node = step->first; !first && node != &piece->node;
       node = st_node_following(node, step))
    if (st_node_id(node) == piece->id)
      first = node;
  if (!first)
    first = (const StNode *)st_scenario_side(before->scenario, piece->id);
  if (first)
    FAIL(problems, piece,
         _("The id “%s” is used twice, first on line %u. Give one of them another id."), piece->id,
         first->line);
}

static void
check_place(const StDocument *document, const StPosition *before, const StPlacing *place,
            StProblems *problems)
{
  const StSide *side = st_position_side_of_place(before, place);
  const StStep *step = (const StStep *)place->node.parent;

  ST_EACH(const StMarker, marker, place, st_marker_element) {
    check_id_is_free(before, &marker->piece, problems);
    st_check_marker(marker, st_scenario_map(document->scenario), problems);
  }
  ST_EACH(const StUnit, unit, place, st_unit_element) {
    check_id_is_free(before, &unit->piece, problems);
    if (unit->arrives != ST_UNSET && !st_point_is_set(unit->piece.at))
      FAIL(problems, unit,
           _("“%s” comes into play in this step, so it cannot arrive later. Give it “at” in place "
             "of “arrives”."),
           unit->piece.id);
    else if (side)
      st_check_added_unit(document, side, unit, problems);
    else if (!place->side && !step->side && !step->actor)
      FAIL(problems, unit, _("Nothing says whose unit “%s” is. Add “side” to the step."),
           unit->piece.id);
  }
}

static void
check_removal(const StPosition *before, const StRemove *removal, StProblems *problems)
{
  StSpelling spelling = {.typed = removal->marker};

  if (!removal->marker == !removal->unit)
    FAIL(problems, removal, "%s", _("<remove> needs either a “marker” or a “unit”."));
  if (!removal->marker || st_position_marker(before, removal->marker))
    return;
  ST_EACH_MARKER(placed, before)
    st_spelling_offer(&spelling, placed->id);

  g_autofree char *hint = st_spelling_dup_hint(
      &spelling, _("Name one that the scenario or an earlier step has placed."));

  FAIL(problems, removal, _("There is no marker “%s” on the table at this step. %s"),
       removal->marker, hint);
}

void
st_check_placings(const StDocument *document, const StPosition *before, const StStep *step,
                  StProblems *problems)
{
  guint n_placed = 0;

  ST_EACH(const StPlacing, place, step, st_place_element) {
    n_placed += st_node_count(place, &st_marker_element) + st_node_count(place, &st_unit_element);
    if (n_placed > ST_MAX_MARKERS) {
      FAIL(problems, place, _("The table passes the limit of %d markers."), ST_MAX_MARKERS);
      return;
    }
    check_place(document, before, place, problems);
  }
  ST_EACH(const StRemove, removal, step, st_remove_element)
    check_removal(before, removal, problems);
}

void
st_check_effect_limits(const StPosition *after, const StStep *step, StProblems *problems)
{
  ST_EACH(const StTrack, track, step, st_track_element) {
    const StCounter *unit = st_position_find(after, track->unit);

    if (!*st_text_skip_space(track->name) || g_utf8_strlen(track->name, -1) > ST_MAX_TRACK_NAME)
      FAIL(problems, track, _("A track needs a name of 1 to %d letters."), ST_MAX_TRACK_NAME);
    else if (unit && unit->kind == ST_COUNTER_UNIT &&
             st_position_track(after, unit, track->name) == ST_UNSET)
      FAIL(problems, track, _("“%s” passes the limit of %d tracks."), track->unit, ST_MAX_TRACKS);
  }
  if (after->n_markers < ST_MAX_MARKERS)
    return;
  ST_EACH(const StPlacing, place, step, st_place_element)
    ST_EACH(const StMarker, marker, place, st_marker_element)
      if (!st_position_marker(after, marker->piece.id))
        FAIL(problems, marker, _("The table passes the limit of %d markers."), ST_MAX_MARKERS);
}
