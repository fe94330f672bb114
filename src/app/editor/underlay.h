/* The picture under the map, for tracing. */
#pragma once

#include "app/editor/tool.h"

/* Selects the picture, or asks for one if the map has none. */
void st_underlay_choose(StToolState *state);

/* Scales it from two points and the distance between them. */
extern const StTool st_calibrate_tool;
