/* The part of a position that the general effects make: markers, tracks and the score by hand. */
#include "model/position-private.h"

#include <string.h>

/* Makes room for one item at `index`. */
static gpointer
open_gap(gpointer items, guint *n, guint index, gsize size)
{
  char *grown = g_realloc_n(items, *n + 1, size);

  memmove(grown + (index + 1) * size, grown + index * size, ((*n)++ - index) * size);
  return grown;
}

const StPlacedMarker *
st_position_marker(const StPosition *position, StId id)
{
  /* The latest are the likeliest to be moved or lifted. */
  for (guint i = position->n_markers; i > 0; i--)
    if (position->markers[i - 1].id == id)
      return &position->markers[i - 1];
  return NULL;
}

void
st_position_add_marker(StPosition *position, const StMarker *marker, const StSide *side)
{
  guint last = position->n_markers;

  position->markers =
      open_gap(position->markers, &position->n_markers, last, sizeof(StPlacedMarker));
  position->markers[last] = (StPlacedMarker){marker->piece.id, marker, side, position->turn};
}

void
st_position_place_marker(StPosition *position, const StMarker *marker, const StSide *side)
{
  StPlacedMarker *present = (StPlacedMarker *)st_position_marker(position, marker->piece.id);

  if (present)
    present->marker = marker;
  else if (position->n_markers < ST_MAX_MARKERS)
    st_position_add_marker(position, marker, side);
}

void
st_position_remove_marker(StPosition *position, StId id)
{
  StPlacedMarker *present = (StPlacedMarker *)st_position_marker(position, id);

  if (present)
    memmove(present, present + 1,
            (gsize)(position->markers + --position->n_markers - present) * sizeof *present);
}

/* The first track that does not come before that one. A NULL name comes before all. */
static guint
track_place(const StPosition *position, guint counter, const char *name)
{
  guint low = 0, high = position->n_tracks;

  while (low < high) {
    guint middle = (low + high) / 2;
    const StTrackValue *track = &position->tracks[middle];

    if (track->counter < counter || (track->counter == counter && g_strcmp0(track->name, name) < 0))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

StTracks
st_position_tracks(const StPosition *position, const StCounter *unit)
{
  guint index = st_counter_index(position, unit), first = track_place(position, index, NULL);
  guint n = track_place(position, index + 1, NULL) - first;

  return (StTracks){n > 0 ? position->tracks + first : NULL, n};
}

static StTrackValue *
track_at(const StPosition *position, guint place, guint counter, const char *name)
{
  StTrackValue *track = place < position->n_tracks ? &position->tracks[place] : NULL;

  return track && track->counter == counter && g_str_equal(track->name, name) ? track : NULL;
}

int
st_position_track(const StPosition *position, const StCounter *unit, const char *name)
{
  guint index = st_counter_index(position, unit);
  const StTrackValue *track = track_at(position, track_place(position, index, name), index, name);

  return track ? track->value : ST_UNSET;
}

void
st_position_set_track(StPosition *position, const StCounter *unit, const char *name, int value)
{
  guint index = st_counter_index(position, unit), place = track_place(position, index, name);

  if (!track_at(position, place, index, name)) {
    if (st_position_tracks(position, unit).n >= ST_MAX_TRACKS)
      return;
    position->tracks = open_gap(position->tracks, &position->n_tracks, place, sizeof(StTrackValue));
  }
  position->tracks[place] = (StTrackValue){index, value, name};
}

int
st_position_score(const StPosition *position, const StSide *side)
{
  for (guint i = 0; i < position->n_scores; i++)
    if (position->scores[i]->side == side->id)
      return position->scores[i]->points;
  return ST_UNSET;
}

void
st_position_set_score(StPosition *position, const StScore *score)
{
  guint i = 0;

  while (i < position->n_scores && position->scores[i]->side != score->side)
    i++;
  if (i == ST_MAX_SIDES)
    return;
  if (i == position->n_scores)
    position->scores = open_gap(position->scores, &position->n_scores, i, sizeof(gpointer));
  position->scores[i] = score;
}

gboolean
st_step_is_hostile(const StStep *step, const StPosition *position)
{
  const StCounter *target = st_position_find(position, step->target);

  return st_step_has(step, ST_TRAIT_ATTACKS) ||
         (st_step_kind(step)->drawing == ST_DRAW_ACTION && target &&
          target->side != st_position_side_of(position, step));
}
