#include "view/viewer-private.h"

#include "base/sorting.h"

#include <stdlib.h>

static StStep *
see_arrival(StViewer *viewer, const StCounter *unit)
{
  StStep *seen = st_step_new(st_step_kind_with(ST_TRAIT_ARRIVES));
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  seen->side = unit->side->id;
  seen->at = unit->at;
  g_ptr_array_add(pieces, st_viewer_dup_shown(viewer, unit, ST_NOWHERE));
  st_viewer_introduce(viewer, seen, pieces);
  return seen;
}

static StStep *
copy_public_values(const StStep *step)
{
  StStep *seen = st_step_new(st_step_kind(step));

  for (const StField *field = step->node.element->fields; field->name; field++)
    if (field->secrecy == ST_PUBLIC)
      st_value_assign(field->type, st_node_slot(seen, field), st_node_slot(step, field));
  return seen;
}

static gboolean
involves_concealed(const StViewer *viewer, const StStep *step)
{
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    if (st_viewer_was_concealed(viewer, reveal->counter))
      return TRUE;
  return st_viewer_was_concealed(viewer, step->target) ||
         st_viewer_was_concealed(viewer, st_step_partner(step));
}

/* What the side reads for a counter that an enemy step names. */
static StId
enemy_known_as(StViewer *viewer, const StStep *step, const StField *field)
{
  StId id = *(const StId *)st_node_slot(step, field);
  const StCounter *mover = id == step->actor && st_step_has(step, ST_TRAIT_MOVES | ST_TRAIT_LEAVES)
                               ? st_position_mover(viewer->before, step)
                               : NULL;

  if (field->secrecy == ST_IF_OPEN)
    return st_viewer_known_as(viewer, st_viewer_visible_unit(viewer, id));
  return st_viewer_known_as(viewer, mover ? mover : st_viewer_visible(viewer, id));
}

static gboolean
is_target(const StField *field)
{
  return field->offset == offsetof(StStep, target);
}

/* Those that are in the open, in an order that tells nothing of the roster. */
static void
see_units(StViewer *viewer, StIds units, StIds *seen)
{
  st_value_clear(&st_ids_type, seen);
  for (guint i = 0; i < units.n; i++)
    if (st_viewer_visible_unit(viewer, units.items[i]))
      st_ids_append(seen,
                    st_viewer_known_as(viewer, st_viewer_visible_unit(viewer, units.items[i])));
  if (seen->n > 1)
    qsort(seen->items, seen->n, sizeof(StId), st_compare_strings);
}

static void
see_enemy_field(StViewer *viewer, const StStep *step, const StField *field, const StSide *maker,
                StStep *seen)
{
  gpointer slot = st_node_slot(seen, field);

  if (field->secrecy == ST_IF_OPEN && field->type == &st_ids_type)
    see_units(viewer, *(const StIds *)st_node_slot(step, field), slot);
  else if ((field->secrecy == ST_AS_SEEN || field->secrecy == ST_IF_OPEN) && !is_target(field))
    *(StId *)slot = enemy_known_as(viewer, step, field);
  else if (field->secrecy == ST_IF_ACTOR_OPEN && st_viewer_visible_unit(viewer, step->actor))
    st_value_assign(field->type, slot, st_node_slot(step, field));
  else if (field->secrecy == ST_NAMES_MAKER && maker)
    *(StId *)slot = maker->id;
}

/* A typed step of the side's own may name an enemy unit by mistake. */
static void
see_own_field(StViewer *viewer, const StStep *step, const StField *field, StStep *seen)
{
  StId *id = field->refers == ST_TO_UNIT && !is_target(field) ? st_node_slot(seen, field) : NULL;

  if (field->secrecy == ST_UMPIRE_ONLY ||
      (field->secrecy == ST_UNLESS_CONCEALED && involves_concealed(viewer, step)))
    st_node_reset(seen, field);
  else if (id && field->type == &st_ids_type)
    see_units(viewer, *(const StIds *)st_node_slot(step, field), (StIds *)id);
  else if (id && st_position_find(viewer->after, *id))
    *id = st_viewer_known_as(viewer, st_viewer_visible_unit(viewer, *id));
}

/* Whether an enemy step that the side could see has left nothing for it to see. */
static gboolean
went_unnoticed(const StStep *step, const StStep *seen)
{
  const StField *actor = seen->actor ? NULL : ST_KIND_FIELD(st_step_kind(seen), actor);

  if ((step->target && !seen->target) || (step->vehicle && !seen->vehicle) ||
      (step->passenger && !seen->passenger))
    return TRUE;
  if (!actor)
    return FALSE;
  return actor->use == ST_REQUIRED || (st_step_has(seen, ST_TRAIT_LOOKS) && !seen->node.first);
}

/* Whether the side sees another's action itself, and not just what it changes. One that changes
 * only secrets is a secret too, since its name would tell of them. */
static gboolean
is_watched(const StViewer *viewer, const StStep *step, const StStep *seen)
{
  const StCounter *target = st_position_find(viewer->before, step->target);
  gboolean aimed = st_point_is_set(step->at) ||
                   (target && target->side != st_position_side_of(viewer->before, step));

  if (step->secret == TRUE || (step->actor && !st_viewer_visible_unit(viewer, step->actor)) ||
      (step->target && !seen->target))
    return FALSE;
  if (!aimed && st_viewer_was_concealed(viewer, step->target))
    return FALSE;
  if (!st_step_has_effect(step) || st_step_has_effect(seen))
    return TRUE;
  return aimed && !st_node_child(step, &st_place_element);
}

/* Takes a step that went unnoticed. What it changed on the table shows all the same: as if spotted,
 * or else as an action with no name. */
static StStep *
keep_effects(StStep *unnoticed)
{
  gboolean spotted = !st_step_has(unnoticed, ST_TRAIT_BY_HAND);
  StStep *kept = NULL;

  ST_EACH_CHILD(part, unnoticed)
    if (st_node_is_effect(part))
      spotted &= ST_IS(part, st_reveal_element) || ST_IS(part, st_condition_element);
  for (StNode *part = unnoticed->node.first, *next; part; part = next) {
    next = part->next;
    if (!st_node_is_effect(part) && !ST_IS(part, st_score_element))
      continue;
    if (!kept) {
      kept = st_step_new(st_step_kind_with(spotted ? ST_TRAIT_LOOKS : ST_TRAIT_BY_HAND));
      kept->target = spotted ? *st_effect_subject(part) : NULL;
      kept->name = spotted ? NULL : g_strdup("");
    }
    st_node_detach(part);
    st_node_append(kept, part);
  }
  st_node_free(unnoticed);
  return kept;
}

static StStep *
see(StViewer *viewer, const StStep *step)
{
  const StSide *maker = st_position_side_of(viewer->before, step);
  gboolean own = maker == viewer->side;

  if (!own && st_step_has(step, ST_TRAIT_SECRET))
    return NULL;

  const StCounter *arrival = own ? NULL : st_viewer_arriving_enemy(viewer, step);
  StStep *seen = own       ? st_node_copy_values(step)
                 : arrival ? see_arrival(viewer, arrival)
                           : copy_public_values(step);

  if (step->node.first)
    st_viewer_see_placings(viewer, step, seen);
  seen->target = st_viewer_target_known_as(viewer, step->target);
  if (step->node.first)
    st_viewer_see_reveals(viewer, step, seen);
  for (const StField *field = step->node.element->fields; field->name; field++) {
    if (own)
      see_own_field(viewer, step, field, seen);
    else
      see_enemy_field(viewer, step, field, maker, seen);
  }
  if (step->node.first || seen->dice.n + seen->faces.n > 0)
    st_viewer_see_dice(viewer, step, step, own, seen);
  if (step->node.first || arrival)
    st_viewer_see_effects(viewer, step, own, seen);
  ST_EACH(const StScore, score, step, st_score_element)
    st_node_append(seen, st_viewer_dup_score(viewer, score));
  if (st_step_has(step, ST_TRAIT_BY_HAND))
    return own || is_watched(viewer, step, seen) ? seen : keep_effects(seen);
  return went_unnoticed(step, seen) ? keep_effects(seen) : seen;
}

StStep *
st_viewer_see(StViewer *viewer, const StStep *step)
{
  st_position_apply(viewer->after, step);

  StStep *seen = see(viewer, step);

  st_position_apply(viewer->before, step);
  return seen;
}
