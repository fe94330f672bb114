/* Passengers are secret while their carrier is concealed, and come into sight with it. */
#include "view/viewer-private.h"

gboolean
st_viewer_saw_aboard(const StViewer *viewer, const StCounter *unit)
{
  const StCounter *was = st_position_find(viewer->before, st_counter_id(unit));
  const StCounter *carrier = was ? st_position_carrier(viewer->before, was) : NULL;

  return carrier && carrier->hip < 0 && st_point_is_set(carrier->at);
}

/* Those that were aboard as the step began: the copy's replay sets down any that it sets down. */
static GPtrArray *
dup_passengers(const StViewer *viewer, StId id)
{
  const StPosition *position = viewer->before;
  const StCounter *carrier = position->has_passengers ? st_position_find(position, id) : NULL;
  GPtrArray *copies = g_ptr_array_new();

  for (guint i = 0; carrier && i < position->n_counters; i++) {
    const StCounter *unit = &position->counters[i];

    if (st_position_carrier(position, unit) == carrier && !unit->gone)
      g_ptr_array_add(copies, st_unit_dup_public(st_counter_unit(unit), ST_NOWHERE));
  }
  return copies;
}

StPiece *
st_viewer_dup_shown(const StViewer *viewer, const StCounter *unit, StPoint at)
{
  StUnit *copy = (StUnit *)st_unit_dup_public(st_counter_unit(unit), at);
  const StCounter *was = st_position_find(viewer->before, st_counter_id(unit));
  g_autoptr(GPtrArray) passengers = dup_passengers(viewer, st_counter_id(unit));

  /* One that it first gets in this step follows from the step. */
  if (was && was->facing != ST_UNSET)
    copy->facing = unit->facing;
  for (guint i = 0; i < passengers->len; i++)
    ((StPiece *)passengers->pdata[i])->id = NULL;
  g_ptr_array_sort(passengers, st_compare_by_first_node);
  for (guint i = 0; i < passengers->len; i++)
    st_node_append(copy, passengers->pdata[i]);
  return &copy->piece;
}

void
st_viewer_name(StViewer *viewer, GPtrArray *pieces)
{
  st_aliases_introduce(viewer->aliases, pieces);
  for (guint i = 0, n = pieces->len; i < n; i++) {
    StPiece *carrier = pieces->pdata[i];

    if (!st_node_child(carrier, &st_unit_element))
      continue;
    while (st_node_child(carrier, &st_unit_element))
      st_node_free(st_node_child(carrier, &st_unit_element));

    StId id = st_aliases_resolve(viewer->aliases, carrier->id);
    StId alias = st_aliases_get(viewer->aliases, id);
    GPtrArray *passengers = dup_passengers(viewer, id);

    for (guint k = 0; k < passengers->len; k++)
      ((StUnit *)passengers->pdata[k])->aboard = alias;
    st_aliases_introduce(viewer->aliases, passengers);
    g_ptr_array_extend_and_steal(pieces, passengers);
  }
}
