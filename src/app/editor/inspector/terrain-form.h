/* The inspector's controls for an area or a line. */
#pragma once

#include "app/editor/inspector/form.h"

/* Returns a heading. */
const char *st_terrain_form_fill(StForm *form, StShape *shape);
