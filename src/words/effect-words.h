/* The general effects in a player's words: tracks, and what comes into play or leaves it. */
#pragma once

#include "words/narration.h"

void st_story_add_placings(const StStory *story);
/* Tracks, removals and the score by hand. */
void st_story_add_changes(const StStory *story);

/* "shock 3, wounds 1", or NULL when the unit has no track. */
char *st_tracks_dup_text(StTracks tracks);
/* "Smoke (Red, hidden)" */
char *st_marker_dup_summary(const StPlacedMarker *placed);
