#include "model/view.h"

#include "model/aliases.h"

struct StViewer {
  const StSide *side;
  StPosition *before, *after; /* the truth, around the step being seen */
  StAliases *aliases;
};

static StPiece *
public_unit(const StUnit *unit, StPoint at)
{
  StUnit *copy = st_node_new(&st_unit_element);

  copy->piece.id = unit->piece.id;
  copy->piece.at = at;
  copy->name = g_strdup(unit->name);
  copy->type = unit->type;
  copy->quality = unit->quality;
  copy->rating = unit->rating;
  copy->rank = unit->rank;
  copy->figures = unit->figures;
  ST_EACH(const StWeapon, weapon, unit, st_weapon_element)
    st_node_append(copy, st_node_copy_values(weapon));
  return &copy->piece;
}

static void
introduce(StViewer *viewer, gpointer parent, GPtrArray *pieces)
{
  st_aliases_introduce(viewer->aliases, pieces);
  for (guint i = 0; i < pieces->len; i++)
    st_node_append(parent, pieces->pdata[i]);
}

static StSide *
public_side(StViewer *viewer, const StSide *side)
{
  StSide *copy = st_node_copy_values(side);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  ST_EACH_CHILD(child, side) {
    const StPiece *piece = (const StPiece *)child;

    if (!st_node_is_piece(child) || !st_point_is_set(piece->at))
      continue;
    if (ST_IS(child, st_unit_element)) {
      g_ptr_array_add(pieces, public_unit((const StUnit *)child, st_point_round(piece->at)));
    } else {
      StPiece *flag = st_node_new(&st_flag_element);

      flag->id = piece->id;
      flag->at = st_point_round(piece->at);
      g_ptr_array_add(pieces, flag);
    }
  }
  introduce(viewer, copy, pieces);
  return copy;
}

StViewer *
st_viewer_new(const StScenario *scenario, const StSide *side, gboolean map, StScenario **setup)
{
  StViewer *viewer = g_new(StViewer, 1);
  StScenario *copy = st_node_copy_values(scenario);

  viewer->side = side;
  viewer->before = st_position_new(scenario);
  viewer->after = st_position_copy(viewer->before);
  viewer->aliases = st_aliases_new(scenario, side);
  copy->view = side->id;
  g_clear_pointer(&copy->schema_location, g_free);
  ST_EACH_CHILD(child, scenario) {
    if (ST_IS(child, st_side_element) && child != &side->node)
      st_node_append(copy, public_side(viewer, (const StSide *)child));
    else if (ST_IS(child, st_map_element) && !map)
      st_node_append(copy, st_node_copy_values(child));
    else if (!st_node_is_remark(child) && !ST_IS(child, st_rules_element))
      st_node_append(copy, st_node_copy_bare(child));
  }
  *setup = copy;
  return viewer;
}

void
st_viewer_free(StViewer *viewer)
{
  st_position_free(viewer->before);
  st_position_free(viewer->after);
  st_aliases_free(viewer->aliases);
  g_free(viewer);
}

StId
st_viewer_resolve(StViewer *viewer, StId id)
{
  return st_aliases_resolve(viewer->aliases, id);
}

/* The counter that the side sees for `id` once the step is over, or NULL. */
static const StCounter *
visible(const StViewer *viewer, StId id)
{
  const StCounter *counter = st_position_find(viewer->after, id);

  if (!counter || counter->side == viewer->side)
    return counter;
  counter = st_position_top(viewer->after, counter);
  return st_aliases_peek(viewer->aliases, st_counter_id(counter)) ? counter : NULL;
}

static StId
known_as(StViewer *viewer, const StCounter *counter)
{
  if (!counter)
    return NULL;
  return counter->side == viewer->side ? st_counter_id(counter)
                                       : st_aliases_get(viewer->aliases, st_counter_id(counter));
}

/* The same, but NULL for anything that is still concealed from the side. */
static const StCounter *
visible_unit(const StViewer *viewer, StId id)
{
  const StCounter *counter = visible(viewer, id);

  return counter && (counter->side == viewer->side || counter->kind == ST_COUNTER_UNIT) ? counter
                                                                                        : NULL;
}

/* A target goes by what the side saw when the step began: for a hidden enemy, its flag. */
static StId
target_known_as(StViewer *viewer, StId id)
{
  const StCounter *target = st_position_find(viewer->before, id);

  if (target && target->side != viewer->side)
    target = st_position_top(viewer->before, target);
  return known_as(viewer, target);
}

static gboolean
was_concealed(const StViewer *viewer, StId id)
{
  const StCounter *counter = st_position_find(viewer->before, id);

  return counter && counter->side != viewer->side && st_counter_is_concealed(counter);
}

static int
compare_nodes(gconstpointer a, gconstpointer b)
{
  return st_node_compare(*(gconstpointer const *)a, *(gconstpointer const *)b);
}

/* An effect or an attack on its way to the side, and the true id of the counter that it names. */
typedef struct {
  StNode *copy;
  StId id;
} Pending;

static StId *
subject_of(StNode *node)
{
  return st_node_slot(node, node->element->fields);
}

static int
compare_pending(gconstpointer a, gconstpointer b)
{
  return st_node_compare(((const Pending *)a)->copy, ((const Pending *)b)->copy);
}

static void
hold(StViewer *viewer, GArray *pending, gpointer copy, const StCounter *subject)
{
  Pending entry = {copy, st_counter_id(subject)};

  *subject_of(copy) =
      subject->side == viewer->side ? entry.id : st_aliases_peek(viewer->aliases, entry.id);
  g_array_append_val(pending, entry);
}

/* The order in the file follows the enemy's secret roster, so it is replaced by one of content. */
static void
release(StViewer *viewer, GArray *pending, StStep *seen)
{
  g_array_sort(pending, compare_pending);
  for (guint i = 0; i < pending->len; i++) {
    const Pending *entry = &g_array_index(pending, Pending, i);

    *subject_of(entry->copy) = known_as(viewer, st_position_find(viewer->after, entry->id));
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
      g_ptr_array_add(units, public_unit(st_counter_unit(&viewer->after->counters[i]), ST_NOWHERE));
  return units;
}

/* What an enemy flag gave away is read off the position, not off how the step spelt it. */
static void
see_flag_revealed(StViewer *viewer, const StCounter *flag, gboolean types, StStep *seen)
{
  g_autoptr(GPtrArray) units = dup_units_shown(viewer, st_counter_index(viewer->after, flag));
  StId alias = known_as(viewer, flag);
  StReveal *reveal = NULL;

  st_aliases_introduce(viewer->aliases, units);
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

static void
see_reveals(StViewer *viewer, const StStep *step, StStep *seen)
{
  g_autoptr(GArray) flags = g_array_new(FALSE, FALSE, sizeof(Pending));
  g_autoptr(GHashTable) summaries = g_hash_table_new_full(NULL, NULL, NULL, st_node_free);

  ST_EACH(const StReveal, reveal, step, st_reveal_element) {
    const StCounter *counter = st_position_find(viewer->before, reveal->counter);
    StReveal *summary = g_hash_table_lookup(summaries, counter);

    if (!counter || counter->kind == ST_COUNTER_UNIT || counter->gone)
      continue;
    if (counter->side == viewer->side) {
      st_node_append(seen, st_node_copy_bare(reveal));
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
      g_ptr_array_sort(units, compare_nodes);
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
  g_array_sort(flags, compare_pending);
  for (guint i = 0; i < flags->len; i++) {
    const Pending *entry = &g_array_index(flags, Pending, i);

    see_flag_revealed(viewer, st_position_find(viewer->after, entry->id),
                      ((StReveal *)entry->copy)->extent == ST_EXTENT_TYPE, seen);
  }
}

static void
see_attacks(StViewer *viewer, const StStep *step, gboolean own, GArray *pending)
{
  ST_EACH(const StStep, attack, step, st_attack_element) {
    const StCounter *target = visible_unit(viewer, attack->target);

    if (!target)
      continue;

    StStep *copy = st_node_copy_values(attack);

    if (!own || was_concealed(viewer, attack->target))
      copy->firepower = copy->shift = ST_UNSET;
    hold(viewer, pending, copy, target);
  }
}

/* The enemy unit that the step brings onto the table, or NULL. A typed game may just move it on. */
static const StCounter *
arriving_enemy(const StViewer *viewer, const StStep *step)
{
  const StCounter *was = st_position_find(viewer->before, step->actor);
  const StCounter *unit = st_position_find(viewer->after, step->actor);

  return was && was->side != viewer->side && !st_point_is_set(was->at) && st_point_is_set(unit->at)
             ? unit
             : NULL;
}

static StStep *
see_arrival(StViewer *viewer, const StCounter *unit)
{
  StStep *seen = st_step_new(ST_STEP_ENTER);
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  seen->side = unit->side->id;
  seen->at = unit->at;
  g_ptr_array_add(pieces, public_unit(st_counter_unit(unit), ST_NOWHERE));
  introduce(viewer, seen, pieces);
  return seen;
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
  const StCounter *was = st_position_find(viewer->before, st_counter_id(unit));

  if (!was || unit->side == viewer->side || visible_unit(viewer, st_counter_id(unit)) != unit)
    return FALSE;
  return was->hip >= 0 || !st_point_is_set(was->at);
}

/* A unit that has just come into sight shows its whole state, whenever it got into it. */
static void
see_conditions(StViewer *viewer, const StStep *step, GArray *pending)
{
  gboolean arrivals = st_node_child(step, &st_reveal_element) || arriving_enemy(viewer, step);

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = visible_unit(viewer, condition->unit);

    if (unit && !has_arrived(viewer, unit) && st_step_condition(step, condition->unit) == condition)
      hold(viewer, pending, dup_joined(condition), unit);
  }
  for (guint i = 0; arrivals && i < viewer->before->n_counters; i++) {
    const StCounter *unit = &viewer->after->counters[i];

    if (!has_arrived(viewer, unit))
      continue;

    gboolean thinned = unit->figures != st_counter_unit(unit)->figures;

    if (unit->status != ST_FRESH || unit->suppression > 0 || thinned) {
      StCondition *condition = st_node_new(&st_condition_element);

      condition->status = unit->status;
      condition->suppression = unit->status == ST_ELIMINATED ? ST_UNSET : unit->suppression;
      condition->figures = thinned && unit->status != ST_ELIMINATED ? unit->figures : ST_UNSET;
      hold(viewer, pending, condition, unit);
    }
  }
}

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
    seen->actor = known_as(viewer, mover);
  else
    seen->actor = known_as(viewer, unseen_act ? visible_unit(viewer, step->actor)
                                              : visible(viewer, step->actor));
  if (kind == ST_STEP_FIRE || kind == ST_STEP_RALLY)
    seen->helper = known_as(viewer, visible_unit(viewer, step->helper));
  if (kind == ST_STEP_FIRE && visible_unit(viewer, step->actor))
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
    if (was_concealed(viewer, reveal->counter))
      return TRUE;
  return was_concealed(viewer, step->target) || was_concealed(viewer, step->helper);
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
      spot->target = *subject_of(part);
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

  const StCounter *arrival = arriving_enemy(viewer, step);
  StStep *seen = own       ? st_node_copy_values(step)
                 : arrival ? see_arrival(viewer, arrival)
                           : copy_public_values(step);
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Pending));

  /* The gaps between a side's own steps would tell how long the enemy took over unseen ones. */
  if (kind != ST_STEP_TURN && kind != ST_STEP_END)
    g_clear_pointer(&seen->time, g_free);
  seen->target = target_known_as(viewer, step->target);
  see_reveals(viewer, step, seen);
  if (!own)
    name_enemy_actor(viewer, step, maker, seen);
  else if (kind == ST_STEP_SNIPER)
    seen->helper = NULL; /* Naming a victim would tell that others tied with it. */
  else if (st_position_find(viewer->after, step->helper))
    seen->helper = known_as(viewer, visible_unit(viewer, step->helper));
  if (kind == ST_STEP_FIRE && involves_concealed(viewer, step))
    seen->firepower = seen->shift = ST_UNSET;

  see_attacks(viewer, step, own, pending);
  release(viewer, pending, seen);
  see_conditions(viewer, step, pending);
  release(viewer, pending, seen);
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

static StGame *
view_game(const StGame *game, StScenario *setup, StViewer *viewer)
{
  StGame *copy = st_node_copy_values(game);

  copy->view = g_steal_pointer(&setup->view);
  g_clear_pointer(&copy->schema_location, g_free);
  /* A copy cannot be played on. */
  copy->entry = ST_UNSET;
  copy->curtain = FALSE;
  st_value_clear(&st_ids_type, &copy->computer);
  st_node_append(copy, setup);
  ST_EACH_CHILD(child, game) {
    const StNote *note = ST_IS(child, st_note_element) ? (const StNote *)child : NULL;
    StStep *seen = st_node_is_step(child) ? st_viewer_see(viewer, (const StStep *)child) : NULL;

    if (seen)
      st_node_append(copy, seen);
    else if (note && (!note->side || note->side == copy->view))
      st_node_append(copy, st_node_copy_values(note));
  }
  return copy;
}

StDocument *
st_view_document(const StDocument *document, const StSide *side)
{
  if (st_document_view(document))
    return st_document_view(document) == side->id
               ? st_document_new(st_node_copy_bare(document->file), document->rules)
               : NULL;

  StScenario *setup;
  g_autoptr(StViewer) viewer = st_viewer_new(document->scenario, side, TRUE, &setup);
  gboolean own_rules = st_node_child(document->scenario, &st_rules_element) ||
                       st_rules_reference_is_path(setup->rules);
  StDocument *view = st_document_new(
      document->game ? (gpointer)view_game(document->game, setup, viewer) : setup, document->rules);

  /* The player has neither the umpire's rules file nor any need to know where it is kept. */
  if (st_rules_reference_is_path(setup->rules))
    g_clear_pointer(&setup->rules, g_free);
  if (document->game || own_rules)
    st_document_embed_rules(view);
  return view;
}
