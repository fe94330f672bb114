/* Paints small shapes straight into pixels. A map is tens of thousands of shapes a few pixels wide,
 * and Cairo takes longer to set up for each than this takes to paint it. Painters never call it:
 * while it is attached to a cairo_t, the pen uses it where it can. */
#pragma once

#include "base/geometry.h"

#include <cairo.h>

typedef struct StFineBrush StFineBrush;

/* `cr` paints on an image, unrotated and at one scale both ways. The brush keeps to the rectangle
 * `clip`, in the present units, and knows of no other clip. */
StFineBrush *st_fine_brush_attach(cairo_t *cr, StRect clip);
void st_fine_brush_detach(StFineBrush *brush);
/* NULL if it has none, or the brush is paused. */
StFineBrush *st_fine_brush_of(cairo_t *cr);
/* Pauses nest. Without a brush these do nothing. */
void st_fine_brush_pause(cairo_t *cr);
void st_fine_brush_resume(cairo_t *cr);

/* Colours are 0xRRGGBB. Filling and stroking keep the current path, and follow the fill rule,
 * dashes and caps of the cairo_t. Joins are always round. */
void st_fine_brush_fill(StFineBrush *brush, guint32 colour, double alpha);
/* FALSE if the line is so wide that Cairo is quicker; then nothing is painted. */
gboolean st_fine_brush_stroke(StFineBrush *brush, guint32 colour, double alpha, double width);
void st_fine_brush_disc(StFineBrush *brush, StPoint centre, double radius, guint32 colour,
                        double alpha);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StFineBrush, st_fine_brush_detach)
