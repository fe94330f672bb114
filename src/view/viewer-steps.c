#include "view/viewer-private.h"

/* The attributes of the enemy's steps that are public as they stand. NULL makes the step secret.
 * Figures of working are never among them: leaving them out only where a hidden counter took part
 * would tell that one did. */
static const char *const *const public_fields[ST_N_STEP_KINDS] = {
    [ST_STEP_TURN] = ST_WORDS("number", "side", "time"),
    [ST_STEP_INITIATIVE] = ST_WORDS("dice", "winner"),
    [ST_STEP_LEADER_ROLL] = ST_WORDS("side", "success"),
    [ST_STEP_PASS] = ST_WORDS("side"),
    [ST_STEP_PHASE] = ST_WORDS("number"),
    [ST_STEP_ENTER] = ST_WORDS("at"),
    [ST_STEP_MOVE] = ST_WORDS("path"),
    [ST_STEP_SPOT] = ST_WORDS(NULL),
    [ST_STEP_FIRE] = ST_WORDS("dice"),
    [ST_STEP_ARTILLERY] = ST_WORDS("mission", "aim", "impact", "facing"),
    [ST_STEP_MELEE] = ST_WORDS("dice"),
    [ST_STEP_RALLY] = ST_WORDS(NULL),
    [ST_STEP_SNIPER] = ST_WORDS("side", "dice"),
    [ST_STEP_END] = ST_WORDS("winner", "time"),
};

static StStep *
see_arrival(StViewer *viewer, const StCounter *unit)
{
  StStep *seen = st_step_new(ST_STEP_ENTER);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  seen->side = unit->side->id;
  seen->at = unit->at;
  g_ptr_array_add(pieces, st_unit_dup_public(st_counter_unit(unit), ST_NOWHERE));
  st_viewer_introduce(viewer, seen, pieces);
  return seen;
}

static StStep *
copy_public_values(const StStep *step)
{
  StStep *seen = st_step_new(st_step_kind(step));

  for (const char *const *name = public_fields[st_step_kind(step)]; *name; name++) {
    const StField *field = st_element_field(step->node.element, *name);

    st_value_assign(field->type, st_node_slot(seen, field), st_node_slot(step, field));
  }
  return seen;
}

static void
name_enemy_actor(StViewer *viewer, const StStep *step, const StSide *maker, StStep *seen)
{
  StStepKind kind = st_step_kind(step);
  gboolean unseen_act = kind == ST_STEP_ARTILLERY || kind == ST_STEP_SPOT || kind == ST_STEP_RALLY;
  const StCounter *mover = kind == ST_STEP_MOVE ? st_position_mover(viewer->before, step) : NULL;

  if (mover)
    seen->actor = st_viewer_known_as(viewer, mover);
  else
    seen->actor =
        st_viewer_known_as(viewer, unseen_act ? st_viewer_visible_unit(viewer, step->actor)
                                              : st_viewer_visible(viewer, step->actor));
  if (kind == ST_STEP_FIRE || kind == ST_STEP_RALLY)
    seen->helper = st_viewer_known_as(viewer, st_viewer_visible_unit(viewer, step->helper));
  if (kind == ST_STEP_FIRE && st_viewer_visible_unit(viewer, step->actor))
    seen->weapon = step->weapon;
  if (kind == ST_STEP_FIRE && step->reaction == TRUE)
    seen->reaction = TRUE;
  if (maker && (kind == ST_STEP_ARTILLERY || kind == ST_STEP_ENTER))
    seen->side = maker->id;
}

static gboolean
involves_concealed(const StViewer *viewer, const StStep *step)
{
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    if (st_viewer_was_concealed(viewer, reveal->counter))
      return TRUE;
  return st_viewer_was_concealed(viewer, step->target) ||
         st_viewer_was_concealed(viewer, step->helper);
}

/* Whether an enemy step that the side could see has left nothing for it to see. */
static gboolean
went_unnoticed(const StStep *seen)
{
  switch (st_step_kind(seen)) {
  case ST_STEP_ENTER:
  case ST_STEP_MOVE:
  case ST_STEP_RALLY:
    return !seen->actor;
  case ST_STEP_SPOT:
    return !seen->target || (!seen->actor && !seen->node.first);
  case ST_STEP_FIRE:
  case ST_STEP_MELEE:
  case ST_STEP_SNIPER:
    return !seen->target;
  default:
    return FALSE;
  }
}

/* Takes a step that went unnoticed. What it changed on the table shows all the same, as if spotted.
 */
static StStep *
keep_effects(StStep *unnoticed)
{
  StStep *spot = NULL;

  for (StNode *part = unnoticed->node.first, *next; part; part = next) {
    next = part->next;
    if (!ST_IS(part, st_reveal_element) && !ST_IS(part, st_condition_element))
      continue;
    if (!spot) {
      spot = st_step_new(ST_STEP_SPOT);
      spot->target = *st_effect_subject(part);
    }
    st_node_detach(part);
    st_node_append(spot, part);
  }
  st_node_free(unnoticed);
  return spot;
}

static StStep *
see(StViewer *viewer, const StStep *step)
{
  StStepKind kind = st_step_kind(step);
  const StSide *maker = st_position_side_of(viewer->before, step);
  gboolean own = maker == viewer->side;

  if (!own && !public_fields[kind])
    return NULL;

  const StCounter *arrival = st_viewer_arriving_enemy(viewer, step);
  StStep *seen = own       ? st_node_copy_values(step)
                 : arrival ? see_arrival(viewer, arrival)
                           : copy_public_values(step);

  /* The gaps between a side's own steps would tell how long the enemy took over unseen ones. */
  if (kind != ST_STEP_TURN && kind != ST_STEP_END)
    g_clear_pointer(&seen->time, g_free);
  seen->target = st_viewer_target_known_as(viewer, step->target);
  st_viewer_see_reveals(viewer, step, seen);
  if (!own)
    name_enemy_actor(viewer, step, maker, seen);
  else if (kind == ST_STEP_SNIPER)
    seen->helper = NULL; /* Naming a victim would tell that others tied with it. */
  else if (st_position_find(viewer->after, step->helper))
    seen->helper = st_viewer_known_as(viewer, st_viewer_visible_unit(viewer, step->helper));
  if (kind == ST_STEP_FIRE && involves_concealed(viewer, step))
    seen->firepower = seen->shift = ST_UNSET;

  st_viewer_see_effects(viewer, step, own, seen);
  ST_EACH(const StScore, score, step, st_score_element)
    st_node_append(seen, st_node_copy_values(score));
  return went_unnoticed(seen) ? keep_effects(seen) : seen;
}

StStep *
st_viewer_see(StViewer *viewer, const StStep *step)
{
  st_position_apply(viewer->after, step);

  StStep *seen = see(viewer, step);

  st_position_apply(viewer->before, step);
  return seen;
}
