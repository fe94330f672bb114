/* Joins the editor's tools to a canvas, the clipboard and the questions that they ask. */
#pragma once

#include "app/canvas/canvas.h"
#include "tools/tool.h"

/* Its view is an StCanvas. */
extern const StToolHost st_canvas_tool_host;
/* Its data is the StToolState. */
const StCanvasHandler *st_tool_get_handler(const StTool *tool);

/* Selects the tracing picture, or asks for one if the map has none. */
void st_tool_choose_underlay(StToolState *state);
