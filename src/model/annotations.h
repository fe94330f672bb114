/* What a staff officer pencils on the map. In a scenario an annotation is public, and in a side it
 * is that side's secret. The rules pay no heed to any of it. */
#pragma once

#include "model/scenario.h"

typedef struct {
  StShape shape; /* an arrow, a phase line and a boundary have its `points` */
  StPoint at;    /* the others have this */
  char *text;
  StId side;    /* of a public one: whose colour it has */
  int size;     /* of free text: StLabelSize */
  double angle; /* likewise: degrees clockwise */
} StAnnotation;

extern const StElement st_arrow_element, st_phase_line_element, st_boundary_element,
    st_entry_mark_element, st_exit_mark_element, st_free_text_element;

#define ST_ANNOTATION_ELEMENTS                                                                     \
  &st_arrow_element, &st_phase_line_element, &st_boundary_element, &st_entry_mark_element,         \
      &st_exit_mark_element, &st_free_text_element

gboolean st_node_is_annotation(gconstpointer node);
/* The scenario's and then each side's, borrowed. */
GPtrArray *st_scenario_dup_annotations(const StScenario *scenario);
/* Whose colour it has, or NULL. */
const StSide *st_annotation_side(const StAnnotation *annotation);

static inline gboolean
st_annotation_is_secret(const StAnnotation *annotation)
{
  return ST_IS(annotation->shape.node.parent, st_side_element);
}
