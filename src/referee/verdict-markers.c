/* What a step should do to markers. A wreck that is left out is no mistake: games were typed before
 * there were any. */
#include "referee/verdict.h"
#include "rules/action.h"
#include "rules/markers.h"

/* In metres. */
#define STOP_ALLOWANCE 0.5

static const StMarker *
find_placed(const StStep *step, StId id, StId type)
{
  ST_EACH(const StPlacing, place, step, st_place_element)
    ST_EACH(const StMarker, marker, place, st_marker_element)
      if (id ? marker->piece.id == id : marker->type == type)
        return marker;
  return NULL;
}

static void
compare_stop(StVerdict *verdict, const StCase *c, const StStep *right)
{
  StPath played = c->order->path;
  const StCounter *mover = st_case_actor(c);

  if (right->path.n > 0 && mover &&
      st_path_length_from(mover->at, played) - st_path_length_from(mover->at, right->path) >
          STOP_ALLOWANCE + c->battle->tolerance)
    st_verdict_add(verdict, ST_RULE_MOVEMENT,
                   _("%s runs into a marker, and should stop at x %.1f and y %.1f."),
                   st_case_name(c, mover), right->path.points[right->path.n - 1].x,
                   right->path.points[right->path.n - 1].y);
}

static void
compare_placing(StVerdict *verdict, const StCase *c, const StStep *right, const StMarker *due)
{
  const StPlacedMarker *hidden = st_position_marker(c->battle->position, due->piece.id);
  const StMarker *played = find_placed(c->order, hidden ? hidden->id : NULL, due->type);

  if (hidden && (!played || played->hidden))
    st_verdict_add(verdict, ST_RULE_HIDDEN, _("This marker should be revealed: %s."),
                   st_marker_name(due));
  else if (!hidden && st_step_has(right, ST_TRAIT_SCATTERS) && right->mission == ST_MISSION_SMOKE &&
           (!played || st_distance(st_marker_centre(played), due->piece.at) >
                           STOP_ALLOWANCE + c->battle->tolerance))
    st_verdict_add(verdict, ST_RULE_ARTILLERY,
                   _("This marker should lie where the shell fell: %s."), st_marker_name(due));
}

/* A typed marker may leave out its radius. */
static gboolean
lies_like(const StCase *c, const StMarker *played, const StMarker *due)
{
  double allowance = STOP_ALLOWANCE + c->battle->tolerance;

  return played->type == due->type && !played->hidden &&
         st_distance(st_marker_centre(played), st_marker_centre(due)) <= allowance &&
         !(fabs(played->radius - st_marker_radius(due, c->battle->scale)) > allowance);
}

/* A new marker may have any id. To show a hidden one early is its owner's loss alone. */
static gboolean
is_called_for(const StCase *c, const StStep *right, const StMarker *played)
{
  const StPlacedMarker *old = st_position_marker(c->battle->position, played->piece.id);

  if (old)
    return old->marker->hidden && lies_like(c, played, old->marker);
  ST_EACH(const StPlacing, place, right, st_place_element)
    ST_EACH(const StMarker, due, place, st_marker_element)
      if (lies_like(c, played, due))
        return TRUE;
  return FALSE;
}

void
st_verdict_compare_markers(StVerdict *verdict, const StCase *c, const StStep *right)
{
  compare_stop(verdict, c, right);
  ST_EACH(const StPlacing, place, right, st_place_element)
    ST_EACH(const StMarker, due, place, st_marker_element)
      compare_placing(verdict, c, right, due);
  ST_EACH(const StPlacing, place, c->order, st_place_element)
    ST_EACH(const StMarker, played, place, st_marker_element)
      if (!verdict->text && !is_called_for(c, right, played))
        st_verdict_add(verdict, st_step_action(right)->rule,
                       _("The rules place no such marker here: %s."), st_marker_name(played));
  ST_EACH(const StRemove, due, st_step_has(right, ST_TRAIT_BEGINS_TURN) ? right : NULL,
          st_remove_element) {
    const StPlacedMarker *placed = st_position_marker(c->battle->position, due->marker);

    if (placed && !st_step_removes_marker(c->order, due->marker))
      st_verdict_add(verdict, ST_RULE_SEQUENCE, _("This marker should be taken away now: %s."),
                     st_marker_name(placed->marker));
  }
  ST_EACH(const StRemove, played, c->order, st_remove_element) {
    const StPlacedMarker *placed = st_position_marker(c->battle->position, played->marker);

    if (placed && !verdict->text && !st_step_removes_marker(right, played->marker))
      st_verdict_add(verdict, st_step_action(right)->rule,
                     _("No marker should be removed here: %s."), st_marker_name(placed->marker));
  }
}
