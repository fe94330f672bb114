/* Arrows, phase lines, boundaries, entry and exit marks and free text, as on a staff map. */
#pragma once

#include "draw/lettering.h"
#include "model/annotations.h"

/* Without `plans` there is only what is public and holds for the whole game, so no arrows. */
void st_paint_annotations(const StPen *pen, const StScenario *scenario, gboolean plans);
/* Their words, which go over the counters and keep off what is in `space`. */
void st_paint_annotation_texts(const StPen *pen, const StScenario *scenario, gboolean plans,
                               StLabelSpace *space);

/* One alone, without its words. `table` gives entry and exit marks their direction. */
void st_paint_annotation(const StPen *pen, const StAnnotation *annotation, StColour colour,
                         StRect table);
/* For a legend or a button. */
void st_paint_annotation_sample(const StPen *pen, const StElement *element, StRect box);
/* From its line as it is drawn, or 0 within its box. */
double st_annotation_distance(const StAnnotation *annotation, StPoint at, double point);
/* What one with an `at` covers, when a point is `point` metres. */
StRect st_annotation_box(const StAnnotation *annotation, double point);
