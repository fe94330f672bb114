/* The inspector's forms for a side and everything in it. */
#pragma once

#include "app/editor/inspector/form.h"

/* Returns the form's heading. */
const char *st_force_properties_fill(StForm *form, StNode *node);
