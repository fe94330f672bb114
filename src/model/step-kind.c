#include "model/step-kind.h"

const StValueType st_shift_type = {"shift", ST_STORE_INT, -9999, 9999, NULL};

StStep *
st_step_new(const StStepKind *kind)
{
  return st_node_new(&kind->element);
}

const StStepKind *
st_step_kind_with(StTrait trait)
{
  const StStepKind *const *kind = st_step_kinds;

  while (!((*kind)->traits & trait))
    kind++;
  return *kind;
}

const StField *
st_step_kind_field(const StStepKind *kind, gsize offset)
{
  for (const StField *field = kind->element.fields; field->name; field++)
    if (field->offset == offset)
      return field;
  return NULL;
}

gboolean
st_step_takes_effects(const StStep *step)
{
  for (const StElement *const *child = step->node.element->children; *child; child++)
    if (*child == &st_condition_element)
      return TRUE;
  return FALSE;
}

gboolean
st_step_has_winner(const StStep *step)
{
  const StField *side = ST_KIND_FIELD(st_step_kind(step), side);

  return side && side->role == ST_ROLE_RESULT;
}

StPoint
st_step_meeting_place(const StStep *step)
{
  return st_point_is_set(step->meeting_place) && ST_STEP_USES(step, meeting_place)
             ? st_point_round(step->meeting_place)
             : ST_NOWHERE;
}
