#include "base/limits.h"
#include "checks/check-effects.h"
#include "checks/check.h"
#include "model/position.h"
#include "model/setup.h"

#include <glib/gi18n.h>

typedef struct {
  const StDocument *document;
  StRect bounds;
  StPosition *position; /* after the step, so that it has the units that a side's copy shows */
  StProblems *problems;
} Check;

#define FAIL(check, node, ...) st_node_report(node, (check)->problems, ST_ERROR, __VA_ARGS__)

static void
report_unknown(Check *check, const StNode *node, const StField *field, StId id,
               const StElement *element)
{
  g_autofree char *hint = st_check_dup_id_hint(id, check->document->scenario, element,
                                               _("Use an id from the scenario."));

  FAIL(check, node, _("<%s> has %s=\"%s\", but the scenario has no such id. %s"),
       node->element->name, field->name, id, hint);
}

static void
check_counter(Check *check, const StNode *node, const StField *field, StId id)
{
  const StCounter *counter = st_position_find(check->position, id);

  if (!counter)
    report_unknown(check, node, field, id, NULL);
  else if ((field->refers == ST_TO_UNIT && counter->kind == ST_COUNTER_FAKE) ||
           ((field->refers == ST_TO_UNIT || field->refers == ST_TO_SQUAD) &&
            counter->kind == ST_COUNTER_HIP))
    FAIL(check, node, _("<%s> has %s=\"%s\", which is not a unit. Name the unit itself."),
         node->element->name, field->name, id);
  else if (counter->kind == ST_COUNTER_UNIT && ST_IS(node, st_reveal_element) &&
           field == node->element->fields)
    FAIL(check, node,
         _("<reveal> has counter=\"%s\", which is a unit. Name its HIP counter, and the unit in "
           "“unit”."),
         id);
}

static void
check_reference(Check *check, const StNode *node, const StField *field, StId id)
{
  const StScenario *scenario = check->document->scenario;

  if (field->refers == ST_TO_SIDE) {
    if (!st_scenario_side(scenario, id))
      report_unknown(check, node, field, id, &st_side_element);
  } else if (field->refers == ST_TO_FORMATION) {
    if (!st_node_find(st_scenario_side(scenario, ((const StStep *)node)->side),
                      &st_formation_element, id))
      report_unknown(check, node, field, id, &st_formation_element);
  } else if (field->refers == ST_TO_OBJECTIVE) {
    if (!st_node_find(scenario, &st_objective_element, id))
      report_unknown(check, node, field, id, &st_objective_element);
  } else if (field->refers == ST_TO_WEAPON) {
    if (!st_ruleset_weapon_type(check->document->rules, id))
      FAIL(check, node, _("The rules have no weapon “%s”. Use one that the unit holds."), id);
  } else if (field->refers != ST_TO_TYPE && field->refers != ST_TO_MARKER &&
             !(field->refers == ST_TO_SIDE_OR_COUNTER && st_scenario_side(scenario, id))) {
    check_counter(check, node, field, id);
  }
}

static void
check_references(Check *check, const StNode *node)
{
  for (const StField *field = node->element->fields; field->name; field++) {
    gconstpointer slot = st_node_slot(node, field);

    if (field->type == &st_id_type && *(const StId *)slot)
      check_reference(check, node, field, *(const StId *)slot);
    for (guint i = 0; field->type == &st_ids_type && i < ((const StIds *)slot)->n; i++)
      check_reference(check, node, field, ((const StIds *)slot)->items[i]);
  }
}

static void
check_reveal(Check *check, const StReveal *reveal)
{
  const StCounter *counter = st_position_find(check->position, reveal->counter);
  const StCounter *unit = st_position_find(check->position, reveal->unit);

  if (counter && unit && counter->kind != ST_COUNTER_FLAG &&
      unit->piece->node.parent != &counter->piece->node)
    FAIL(check, reveal, _("“%s” was never under “%s”. Name the HIP counter that hides it."),
         reveal->unit, reveal->counter);
}

static void
check_on_map(Check *check, const StStep *step, StPoint at)
{
  if (!st_rect_contains(check->bounds, st_point_round(at)))
    FAIL(check, step,
         _("“%s” goes off the map, to x %g and y %g. Keep it inside the %g × %g m table."),
         step->actor, at.x, at.y, check->bounds.x1, check->bounds.y1);
}

static void
check_step(Check *check, const StStep *step)
{
  const StField *actor = ST_KIND_FIELD(st_step_kind(step), actor);
  gboolean copy = st_document_view(check->document) != NULL;

  st_check_placings(check->document, check->position, step, check->problems);
  st_position_apply(check->position, step);
  st_check_effect_limits(check->position, step, check->problems);
  st_check_dice(step, check->problems);
  if (ST_STEP_USES(step, phase) && step->phase == ST_UNSET && !st_step_name(step))
    FAIL(check, step, "%s", _("<phase> needs a “number” or a “name”."));
  check_references(check, &step->node);
  if (!copy && actor && actor->role == ST_ROLE_DECISION && !step->actor &&
      !st_step_has(step, ST_TRAIT_BY_HAND))
    FAIL(check, step, _("<%s> does not say which unit acts. Add “%s”."), step->node.element->name,
         actor->name);
  for (guint i = 0; i < step->path.n; i++)
    check_on_map(check, step, step->path.points[i]);
  if (st_step_has(step, ST_TRAIT_ARRIVES))
    check_on_map(check, step, step->at);
  ST_EACH_BELOW(part, step) {
    if (ST_IS(part, st_unit_element) && !copy && !ST_IS(part->parent, st_place_element))
      FAIL(check, part, _("The unit “%s” belongs in the scenario, or in a <place> that adds it."),
           st_node_id(part));
    if (ST_IS(part, st_attack_element))
      st_check_dice((const StStep *)part, check->problems);
    if (ST_IS(part, st_reveal_element))
      check_reveal(check, (const StReveal *)part);
    if (part->parent == &step->node && !ST_IS(part, st_unit_element))
      check_references(check, part);
  }
}

void
st_check_game(const StDocument *document, StProblems *problems)
{
  g_autoptr(StPosition) position = st_position_new(document->scenario);
  Check check = {document, st_map_bounds(st_scenario_map(document->scenario)), position, problems};
  const StSide *unready = st_scenario_next_to_set_up(document->scenario);

  if (unready && !st_game_awaits_setup(document))
    st_node_report(document->game, problems, ST_WARNING,
                   _("The game is played before “%s” has set up, so some of its counters are "
                     "missing. Set the scenario up with: sandtable-cli deploy"),
                   st_node_name(unready));
  ST_EACH_CHILD(child, document->game) {
    if (problems->len > ST_MAX_PROBLEMS && st_problems_count(problems, ST_ERROR) > 0)
      break;
    if (st_node_is_step(child))
      check_step(&check, (const StStep *)child);
    else if (ST_IS(child, st_note_element) || ST_IS(child, st_take_back_element))
      check_references(&check, child);
  }
}
