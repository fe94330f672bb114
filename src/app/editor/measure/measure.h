/* The editor's tools that ask the rules about the table and change nothing. */
#pragma once

#include "app/editor/tool.h"

/* NULL ends them. */
extern const StTool *const st_measure_tools[];

/* `state` outlives the panel. */
GtkWidget *st_measure_panel_new(StToolState *state);
/* Around the selected unit, whichever tool is in hand. */
void st_measure_paint_rings(const StToolState *state, const StPen *pen);
