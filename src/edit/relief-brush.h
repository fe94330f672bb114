/* One stroke of the brush over a map's relief. It works from the ground as it was at the start, so
 * going over a place twice, or slowly, changes it no more than going over it once. */
#pragma once

#include "model/relief.h"

typedef enum {
  ST_BRUSH_RAISE,
  ST_BRUSH_LOWER,
  ST_BRUSH_SMOOTH
} StBrushKind;

typedef struct {
  double width;  /* in metres; its effect fades to nothing at the rim */
  double height; /* that a stroke raises or lowers the ground by, along its middle */
} StBrush;

/* 30 cm of table wide and 1 cm high, in whole metres. */
StBrush st_usual_brush(const StMap *map);

typedef struct StBrushStroke StBrushStroke;

/* On a flat map it starts from 0. NULL if the relief is damaged. */
StBrushStroke *st_brush_stroke_new(const StMap *map, StBrushKind kind, StBrush brush);
void st_brush_stroke_free(StBrushStroke *stroke);

/* Returns the ground that it has changed. */
StRect st_brush_stroke_add(StBrushStroke *stroke, StPoint from, StPoint to);
const StHeights *st_brush_stroke_get_heights(const StBrushStroke *stroke);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StBrushStroke, st_brush_stroke_free)
