/* Shows and edits what is selected, or the scenario itself when nothing is. */
#pragma once

#include "tools/tool.h"

#include <gtk/gtk.h>

#define ST_TYPE_INSPECTOR (st_inspector_get_type())
G_DECLARE_FINAL_TYPE(StInspector, st_inspector, ST, INSPECTOR, GtkBox)

/* Once. `state` outlives the inspector. */
void st_inspector_set_tool_state(StInspector *self, const StToolState *state);
/* Puts the keyboard in its first text, selected. */
void st_inspector_begin_typing(StInspector *self);
