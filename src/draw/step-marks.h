/* The shapes that a step's overlay, its animation and the traces of many steps have in common. */
#pragma once

#include "draw/pen.h"
#include "model/document.h"

#define ST_SHELL 0xC2571A
#define ST_NOTE 0x613583

/* The point on the way to `to` that is `gap` metres from it, or `from` if that is nearer. */
StPoint st_point_short_of(StPoint from, StPoint to, double gap);
void st_paint_arrowhead(const StPen *pen, StPoint from, StPoint tip, double points,
                        StColour colour);

/* The impact area's two diameters: as recorded, or else by the rules. */
StPoint st_impact_size(const StStep *shot, const StDocument *document);
/* Adds its outline to the current path. */
void st_pen_impact_area(const StPen *pen, StPoint centre, StPoint size, int facing);
void st_paint_burst(const StPen *pen, StPoint at, double points, double alpha);

/* Its kind's drawing, or for an action the one that suits what it names. */
StDrawing st_step_drawing(const StStep *step);
/* Where its shell fell, or if that is not known, where it was aimed. */
StPoint st_shell_place(const StStep *shot);
/* A note's pin, whose point is `at`. */
void st_paint_pin(const StPen *pen, StPoint at);
