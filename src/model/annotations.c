#include "model/annotations.h"

#define POINTS(doc) ST_FIELD(StAnnotation, shape.points, "points", st_path_type, ST_REQUIRED, doc)
#define PLACE(doc) ST_FIELD(StAnnotation, at, "at", st_point_type, ST_REQUIRED, doc)
#define TEXT(use) ST_FIELD(StAnnotation, text, "text", st_text_type, use, "What is written there.")
#define SIDE                                                                                       \
  ST_FIELD(StAnnotation, side, "side", st_id_type, ST_OPTIONAL,                                    \
           "Gives a public one that side's colour.")
#define ANNOTATION(xml_name, what, ...)                                                            \
  {                                                                                                \
    .name = (xml_name), .doc = what " Public in a scenario, and secret in a side.",                \
    .size = sizeof(StAnnotation), .since = 2, .fields = ST_FIELDS(__VA_ARGS__, SIDE)               \
  }

const StElement st_arrow_element = ANNOTATION("arrow", "A line of advance or retreat.",
                                              TEXT(ST_OPTIONAL), POINTS("From tail to head."));
const StElement st_phase_line_element =
    ANNOTATION("phase-line", "A line by which progress is measured.", TEXT(ST_OPTIONAL),
               POINTS("Its course."));
const StElement st_boundary_element =
    ANNOTATION("boundary", "The limit between two formations' sectors.", TEXT(ST_OPTIONAL),
               POINTS("Its course."));
const StElement st_entry_mark_element =
    ANNOTATION("entry-mark", "Where troops come on.", TEXT(ST_OPTIONAL),
               PLACE("Where it is. It points away from the nearest edge."));
const StElement st_exit_mark_element =
    ANNOTATION("exit-mark", "Where troops leave.", TEXT(ST_OPTIONAL),
               PLACE("Where it is. It points at the nearest edge."));
const StElement st_free_text_element = ANNOTATION(
    "free-text", "A remark on the map.", TEXT(ST_OPTIONAL), PLACE("Where its centre is."),
    ST_DEFAULT(StAnnotation, size, "size", st_label_size_type, ST_LABEL_MEDIUM, "Of its letters."),
    ST_DEFAULT(StAnnotation, angle, "angle", st_turn_type, 0, "Degrees clockwise."));

gboolean
st_node_is_annotation(gconstpointer node)
{
  static const StElement *const elements[] = {ST_ANNOTATION_ELEMENTS};

  for (guint i = 0; i < G_N_ELEMENTS(elements); i++)
    if (ST_IS(node, *elements[i]))
      return TRUE;
  return FALSE;
}

static void
add_annotations(GPtrArray *annotations, gconstpointer owner)
{
  ST_EACH_CHILD(child, owner)
    if (st_node_is_annotation(child))
      g_ptr_array_add(annotations, child);
}

GPtrArray *
st_scenario_dup_annotations(const StScenario *scenario)
{
  GPtrArray *annotations = g_ptr_array_new();

  add_annotations(annotations, scenario);
  ST_EACH(const StSide, side, scenario, st_side_element)
    add_annotations(annotations, side);
  return annotations;
}

const StSide *
st_annotation_side(const StAnnotation *annotation)
{
  const StNode *parent = annotation->shape.node.parent;

  if (st_annotation_is_secret(annotation))
    return (const StSide *)parent;
  return parent ? st_scenario_side((const StScenario *)parent, annotation->side) : NULL;
}
