/* The dice of the rules' own procedures. Each roll is its roller's secret unless it is public. */
#include "view/viewer-private.h"

static gboolean
sees_roll(const StViewer *viewer, const StStep *holder, const StRollRecord *roll, gboolean own)
{
  const StCounter *target = st_position_find(viewer->before, holder->target);

  if (roll->seen_by != ST_SEEN_BY_ROLLER)
    return roll->seen_by == ST_SEEN_BY_ALL;
  if (roll->by == ST_WHO_UNIT)
    return own;
  return target ? target->side == viewer->side : !own;
}

static gboolean
is_by_own_procedure(const StViewer *viewer, const StStep *step)
{
  const char *id = st_step_kind(step)->procedure;

  return step->procedure || (id && st_ruleset_has_procedure(viewer->rules, id));
}

void
st_viewer_see_dice(const StViewer *viewer, const StStep *step, const StStep *holder, gboolean own,
                   StStep *seen)
{
  guint first = 0;

  /* A mission's own dice only say where it falls. */
  if (!st_node_child(holder, &st_roll_element) &&
      (seen->dice.n + seen->faces.n == 0 || !is_by_own_procedure(viewer, step) ||
       (holder == step && st_step_has(step, ST_TRAIT_SCATTERS))))
    return;
  st_value_clear(&st_dice_type, &seen->dice);
  st_value_clear(&st_die_sizes_type, &seen->faces);
  ST_EACH(const StRollRecord, roll, holder, st_roll_element) {
    guint end = MIN(first + (guint)roll->count, holder->dice.n);

    if (sees_roll(viewer, holder, roll, own) && end > first) {
      for (guint i = first; i < end; i++)
        st_step_add_die(seen, holder->dice.items[i], st_step_die_faces(holder, i));
      st_node_append(seen, st_node_copy_values(roll));
    }
    first = end;
  }
}
