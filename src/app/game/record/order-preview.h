/* The order that a click would give, in words. */
#pragma once

#include "app/game/record/recording.h"

/* It owns every member. */
typedef struct {
  StStep *order; /* NULL when a click would give none */
  gboolean allowed;
  char *brief;     /* a few words for the map */
  char *text;      /* a few lines for the panel */
  GPtrArray *legs; /* of a move: the orders that it becomes */
  StStep *route;   /* and those as one */
  StPointing pointing;
} StPreview;

/* That place, with the counter that the canvas draws there. */
StPointing st_pointing_at(StCanvas *canvas, StPoint at);

/* For the pointer as it now is. */
StPreview st_preview_at_pointer(StRecording *recording);
/* Takes the order, which may be NULL. */
StPreview st_preview_of(StRecorder *recorder, StStep *order);
void st_preview_clear(StPreview *preview);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StPreview, st_preview_clear)
