/* The form for a marker. */
#pragma once

#include "app/editor/inspector/form.h"
#include "model/markers.h"

/* Returns the heading. */
const char *st_marker_form_fill(StForm *form, StMarker *marker);
