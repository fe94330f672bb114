#include "words/effect-words.h"

#include <glib/gi18n.h>

char *
st_tracks_dup_text(StTracks tracks)
{
  GString *text = tracks.n > 0 ? g_string_new(NULL) : NULL;

  for (guint i = 0; i < tracks.n; i++)
    g_string_append_printf(text, "%s%s %d", i > 0 ? ", " : "", tracks.items[i].name,
                           tracks.items[i].value);
  return text ? g_string_free(text, FALSE) : NULL;
}

char *
st_marker_dup_summary(const StPlacedMarker *placed)
{
  g_autoptr(GString) about = g_string_new(placed->side ? st_node_name(placed->side) : NULL);

  if (placed->marker->hidden)
    st_list_add(about, C_("marker", "hidden"));
  return about->len > 0 ? g_strdup_printf("%s (%s)", st_marker_name(placed->marker), about->str)
                        : g_strdup(st_marker_name(placed->marker));
}

static void
tell_marker(const StStory *story, const StMarker *marker)
{
  const StPlacedMarker *was = st_position_marker(story->before, marker->piece.id);
  g_autofree char *square = st_story_dup_square(story, st_marker_centre(marker));
  /* Translators: a marker, such as Smoke or Mines, and a grid square. */
  const char *format = marker->hidden ? _("Hidden at %2$s: %1$s.") : _("Placed at %2$s: %1$s.");

  if (was && was->marker->hidden && !marker->hidden)
    format = _("Revealed at %2$s: %1$s.");
  else if (was && !st_point_equal(st_marker_centre(was->marker), st_marker_centre(marker)))
    format = _("Moved to %2$s: %1$s.");
  st_story_add(story->text, format, st_marker_name(marker), square);
}

static void
tell_unit(const StStory *story, const StPlacing *place, const StPiece *unit)
{
  g_autofree char *name = st_story_dup_name(story, unit->id);
  g_autofree char *origin = place->from ? st_story_dup_name(story, place->from) : NULL;
  g_autofree char *square = st_point_is_set(unit->at) ? st_story_dup_square(story, unit->at) : NULL;

  if (origin)
    st_story_add(story->text, _("%s splits off from %s."), name, origin);
  else if (square)
    st_story_add(story->text, _("%s enters at %s."), name, square);
  else
    st_story_add(story->text, _("%s joins the force, off the table."), name);
}

void
st_story_add_placings(const StStory *story)
{
  ST_EACH(const StPlacing, place, story->step, st_place_element) {
    ST_EACH(const StMarker, marker, place, st_marker_element)
      tell_marker(story, marker);
    ST_EACH(const StPiece, unit, place, st_unit_element)
      tell_unit(story, place, unit);
  }
}

static void
tell_track(const StStory *story, const StTrack *track)
{
  const StCounter *unit = st_position_find(story->before, track->unit);
  int was = unit ? st_position_track(story->before, unit, track->name) : ST_UNSET;
  g_autofree char *name = st_story_dup_name(story, track->unit);

  if (was == ST_UNSET || was == track->value)
    /* Translators: a unit, a track that the user has named, such as shock, and its value. */
    st_story_add(story->text, _("%s has %s %d."), name, track->name, track->value);
  else
    st_story_add(story->text,
                 track->value > was ? _("%s has %s %d, up from %d.")
                                    : _("%s has %s %d, down from %d."),
                 name, track->name, track->value, was);
}

static void
tell_removal(const StStory *story, const StRemove *removal)
{
  const StPlacedMarker *placed = st_position_marker(story->before, removal->marker);
  g_autofree char *name = removal->unit ? st_story_dup_name(story, removal->unit) : NULL;
  g_autofree char *into = removal->into ? st_story_dup_name(story, removal->into) : NULL;
  g_autofree char *square =
      placed ? st_story_dup_square(story, st_marker_centre(placed->marker)) : NULL;

  if (placed)
    st_story_add(story->text, _("Removed from %2$s: %1$s."), st_marker_name(placed->marker),
                 square);
  if (name && into)
    st_story_add(story->text, _("%s merges into %s."), name, into);
  else if (name)
    st_story_add(story->text, _("%s is taken off the table."), name);
}

void
st_story_add_changes(const StStory *story)
{
  ST_EACH(const StTrack, track, story->step, st_track_element)
    tell_track(story, track);
  ST_EACH(const StRemove, removal, story->step, st_remove_element)
    tell_removal(story, removal);
  ST_EACH(const StScore, score, story->step, st_score_element) {
    const StSide *side = st_scenario_side(story->after->scenario, score->side);

    st_story_add(story->text, ngettext("%s: %d point.", "%s: %d points.", (gulong)score->points),
                 side ? st_node_name(side) : score->side, score->points);
  }
}
