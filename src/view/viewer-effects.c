#include "view/viewer-private.h"

#include "base/arrays.h"

/* An effect or an attack on its way to the side, and the true id of the counter that it names. */
typedef struct {
  StNode *copy;
  StId id;
} Pending;

StId *
st_effect_subject(StNode *node)
{
  return st_node_slot(node, node->element->fields);
}

static void
hold(StViewer *viewer, GArray *pending, gpointer copy, const StCounter *subject)
{
  Pending entry = {copy, st_counter_id(subject)};

  *st_effect_subject(copy) =
      subject->side == viewer->side ? entry.id : st_aliases_peek(viewer->aliases, entry.id);
  g_array_append_val(pending, entry);
}

/* The order in the file follows the enemy's secret roster, so it is replaced by one of content. */
static void
release(StViewer *viewer, GArray *pending, StStep *seen)
{
  if (pending->len == 0)
    return;
  if (pending->len > 1)
    g_array_sort(pending, st_compare_by_first_node);
  for (ST_ITEMS(const Pending, entry, pending)) {
    *st_effect_subject(entry->copy) =
        st_viewer_known_as(viewer, st_position_find(viewer->after, entry->id));
    st_node_append(seen, entry->copy);
  }
  g_array_set_size(pending, 0);
}

/* Public copies of the units that the step brought out from under an enemy hip. */
static GPtrArray *
dup_units_shown(const StViewer *viewer, guint hip)
{
  GPtrArray *units = g_ptr_array_new();

  for (guint i = hip + 1;
       i < viewer->before->n_counters &&
       viewer->before->counters[i].piece->node.parent == &viewer->before->counters[hip].piece->node;
       i++)
    if (viewer->before->counters[i].hip >= 0 && viewer->after->counters[i].hip < 0)
      g_ptr_array_add(units, st_viewer_dup_shown(viewer, &viewer->after->counters[i], ST_NOWHERE));
  return units;
}

/* What an enemy flag gave away is read off the position, not off how the step spelt it. */
static void
see_flag_revealed(StViewer *viewer, const StCounter *flag, gboolean types, StStep *seen)
{
  g_autoptr(GPtrArray) units = dup_units_shown(viewer, st_counter_index(viewer->after, flag));
  StId alias = st_viewer_known_as(viewer, flag);
  StReveal *reveal = NULL;

  st_viewer_name(viewer, units);
  if (flag->gone) {
    reveal = st_node_add(seen, &st_reveal_element);
    reveal->counter = alias;
  }
  for (guint i = 0; i < units->len; i++) {
    if (!flag->gone) {
      reveal = st_node_add(seen, &st_reveal_element);
      reveal->counter = alias;
      reveal->unit = st_node_id(units->pdata[i]);
    }
    st_node_append(reveal, units->pdata[i]);
  }
  if (types && !flag->gone) {
    reveal = st_node_add(seen, &st_reveal_element);
    reveal->counter = alias;
    reveal->extent = ST_EXTENT_TYPE;
    reveal->types = st_position_dup_types(viewer->after, flag);
  }
}

void
st_viewer_see_reveals(StViewer *viewer, const StStep *step, StStep *seen)
{
  if (!st_node_child(step, &st_reveal_element))
    return;

  g_autoptr(GArray) flags = g_array_new(FALSE, FALSE, sizeof(Pending));
  g_autoptr(GPtrArray) own = g_ptr_array_new();
  g_autoptr(GHashTable) summaries = g_hash_table_new_full(NULL, NULL, NULL, st_node_free);

  ST_EACH(const StReveal, reveal, step, st_reveal_element) {
    const StCounter *counter = st_position_find(viewer->before, reveal->counter);
    StReveal *summary = g_hash_table_lookup(summaries, counter);

    if (!counter || counter->kind == ST_COUNTER_UNIT || counter->gone)
      continue;
    if (counter->side == viewer->side) {
      g_ptr_array_add(own, st_node_copy_bare(reveal));
      continue;
    }
    if (!summary) {
      /* It holds what the flag shows, only so that flags that looked alike sort by it. */
      g_autoptr(GPtrArray) units =
          dup_units_shown(viewer, st_counter_index(viewer->before, counter));

      summary = st_node_new(&st_reveal_element);
      summary->unit = st_position_find(viewer->after, reveal->counter)->gone ? NULL : "stays";
      for (guint i = 0; i < units->len; i++)
        ((StPiece *)units->pdata[i])->id = NULL;
      g_ptr_array_sort(units, st_compare_by_first_node);
      for (guint i = 0; i < units->len; i++)
        st_node_append(summary, units->pdata[i]);
      g_hash_table_insert(summaries, (gpointer)counter, summary);
      hold(viewer, flags, summary, counter);
    }
    if (reveal->extent == ST_EXTENT_TYPE && summary->extent != ST_EXTENT_TYPE) {
      summary->extent = ST_EXTENT_TYPE;
      summary->types =
          st_position_dup_types(viewer->after, st_position_find(viewer->after, reveal->counter));
    }
  }
  g_ptr_array_sort(own, st_compare_by_first_node);
  for (ST_POINTERS(StReveal, reveal, own))
    st_node_append(seen, reveal);
  g_array_sort(flags, st_compare_by_first_node);
  for (ST_ITEMS(const Pending, entry, flags))
    see_flag_revealed(viewer, st_position_find(viewer->after, entry->id),
                      ((StReveal *)entry->copy)->extent == ST_EXTENT_TYPE, seen);
}

static void
see_attacks(StViewer *viewer, const StStep *step, gboolean own, GArray *pending)
{
  ST_EACH(const StStep, attack, step, st_attack_element) {
    const StCounter *target = st_viewer_visible_unit(viewer, attack->target);

    if (!target)
      continue;

    StStep *copy = st_node_copy_values(attack);

    if (!own || st_viewer_was_concealed(viewer, attack->target))
      copy->firepower = copy->shift = ST_UNSET;
    st_viewer_see_dice(viewer, step, attack, own, copy);
    hold(viewer, pending, copy, target);
  }
}

/* With any later ones on the same unit, since sorting would lose their order. */
static StCondition *
dup_joined(const StCondition *first)
{
  StCondition *joined = st_node_copy_values(first);

  for (const StCondition *later = first; (later = st_node_next_alike(later));)
    for (const StField *field = st_condition_element.fields; field->name; field++)
      if (later->unit == first->unit && st_node_states(later, field))
        st_value_assign(field->type, st_node_slot(joined, field), st_node_slot(later, field));
  return joined;
}

static gboolean
has_arrived(const StViewer *viewer, const StCounter *unit)
{
  const StCounter *was =
      unit->side != viewer->side ? st_position_find(viewer->before, st_counter_id(unit)) : NULL;

  return was &&
         (was->hip >= 0 || (!st_point_is_set(was->at) && !st_viewer_saw_aboard(viewer, unit))) &&
         st_viewer_visible_unit(viewer, st_counter_id(unit)) == unit;
}

/* A unit that has just come into sight shows its whole state, whenever it got into it. */
static void
see_conditions(StViewer *viewer, const StStep *step, GArray *pending)
{
  gboolean arrivals =
      st_node_child(step, &st_reveal_element) || st_viewer_arriving_enemy(viewer, step);

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_viewer_visible_unit(viewer, condition->unit);

    if (unit && !has_arrived(viewer, unit) && st_step_condition(step, condition->unit) == condition)
      hold(viewer, pending, dup_joined(condition), unit);
  }
  for (guint i = 0; arrivals && i < viewer->before->n_counters; i++) {
    const StCounter *unit = &viewer->after->counters[i];

    if (st_counter_shows(&viewer->before->counters[i]) || !has_arrived(viewer, unit))
      continue;

    gboolean thinned = unit->figures != st_counter_unit(unit)->figures;

    if (unit->status != ST_FRESH || unit->suppression > 0 || thinned) {
      StCondition *condition = st_node_new(&st_condition_element);

      condition->status = unit->status;
      condition->suppression = unit->status == ST_ELIMINATED ? ST_UNSET : unit->suppression;
      condition->figures = thinned && unit->status != ST_ELIMINATED ? unit->figures : ST_UNSET;
      if (st_step_condition(step, st_counter_id(unit)))
        condition->at = st_step_condition(step, st_counter_id(unit))->at;
      hold(viewer, pending, condition, unit);
    }
  }
}

static void
hold_track(StViewer *viewer, GArray *pending, const StCounter *unit, const char *name, int value)
{
  StTrack *track = st_node_new(&st_track_element);

  track->name = g_strdup(name);
  track->value = value;
  hold(viewer, pending, track, unit);
}

/* A track at 0 on a unit that has just come into sight would tell only what it did while hidden. */
static void
see_tracks(StViewer *viewer, const StStep *step, GArray *pending)
{
  gboolean arrivals = viewer->after->n_tracks > 0 && (st_node_child(step, &st_reveal_element) ||
                                                      st_viewer_arriving_enemy(viewer, step));

  ST_EACH(const StTrack, track, step, st_track_element) {
    const StCounter *unit = st_viewer_visible_unit(viewer, track->unit);

    if (unit && !has_arrived(viewer, unit) &&
        st_position_track(viewer->after, unit, track->name) == track->value)
      hold_track(viewer, pending, unit, track->name, track->value);
  }
  for (guint i = 0; arrivals && i < viewer->after->n_tracks; i++) {
    const StTrackValue *track = &viewer->after->tracks[i];
    const StCounter *unit = &viewer->after->counters[track->counter];

    if (track->value != 0 && has_arrived(viewer, unit))
      hold_track(viewer, pending, unit, track->name, track->value);
  }
}

void
st_viewer_see_effects(StViewer *viewer, const StStep *step, gboolean own, StStep *seen)
{
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Pending));

  see_attacks(viewer, step, own, pending);
  release(viewer, pending, seen);
  see_conditions(viewer, step, pending);
  release(viewer, pending, seen);
  see_tracks(viewer, step, pending);
  release(viewer, pending, seen);
  st_viewer_see_removals(viewer, step, seen);
}
