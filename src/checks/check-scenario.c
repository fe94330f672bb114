#include "base/limits.h"
#include "base/scribbles.h"
#include "checks/check-effects.h"
#include "checks/check-goals.h"
#include "checks/check-places.h"
#include "checks/check-procedures.h"
#include "checks/check-setup.h"
#include "checks/check-zones.h"
#include "checks/check.h"
#include "model/annotations.h"
#include "model/inheritance.h"
#include "model/relief.h"
#include "model/supply.h"

#include <glib/gi18n.h>

typedef struct {
  const StScenario *scenario;
  const StMap *map;
  const StRuleset *rules; /* NULL when they could not be loaded */
  gboolean copy;
  StProblems *problems;
  GHashTable *ids;
  guint n_counters, n_markers;
  const StSide *side; /* of a unit that is not within one */
} Check;

#define FAIL(check, node, ...) st_node_report(node, (check)->problems, ST_ERROR, __VA_ARGS__)
#define WARN(check, node, ...) st_node_report(node, (check)->problems, ST_WARNING, __VA_ARGS__)

static void
check_id(Check *check, const StNode *node)
{
  StId id = st_node_id(node);
  const StNode *first = g_hash_table_lookup(check->ids, id);

  if (first)
    FAIL(check, node,
         _("The id “%s” is used twice, first on line %u. Give one of them another id."), id,
         first->line);
  else
    g_hash_table_insert(check->ids, (gpointer)id, (gpointer)node);
}

static void
check_on_map(Check *check, gconstpointer node, StPoint at)
{
  if (st_point_is_set(at) && !st_rect_contains(st_map_bounds(check->map), st_point_round(at)))
    FAIL(check, node,
         _("“%s” is off the map, at x %g and y %g. Move it inside the %g × %g m table."),
         ST_CALLED(node), at.x, at.y, check->map->width, check->map->height);
}

static void
check_points(Check *check, const StShape *shape, guint least)
{
  if (shape->points.n < least)
    FAIL(check, shape, _("This <%s> needs at least %u points. Add some, or remove it."),
         shape->node.element->name, least);
  if (st_path_is_scribble(shape->points))
    WARN(check, shape,
         _("This <%s> runs to and fro over more than %d times its own size, so most of its points "
           "are left out when it is drawn or played on. Simplify it."),
         shape->node.element->name, ST_MAX_WINDINGS);
}

static void
check_terrain(Check *check, const StShape *shape)
{
  check_points(check, shape, ST_IS(shape, st_area_element) ? 3 : 2);
  if (check->rules && !st_ruleset_terrain(check->rules, shape->terrain)) {
    g_autofree char *hint =
        st_check_dup_id_hint(shape->terrain, check->rules->tree, &st_terrain_element,
                             _("Use one that they have, or add it to a rules file."));

    FAIL(check, shape, _("The rules have no terrain “%s”. %s"), shape->terrain, hint);
  }
}

static void
check_type(Check *check, const StNode *node, StId type, const StElement *element)
{
  if (!check->rules ||
      (element == &st_unit_type_element ? st_ruleset_unit_type(check->rules, type)
                                        : st_ruleset_weapon_type(check->rules, type)))
    return;

  g_autofree char *hint = st_check_dup_id_hint(
      type, check->rules->tree, element, _("Use one that they have, or add it to a rules file."));

  if (element == &st_unit_type_element)
    FAIL(check, node, _("“%s” has the type “%s”, which the rules do not know. %s"), ST_CALLED(node),
         type, hint);
  else
    FAIL(check, node, _("“%s” has the weapon “%s”, which the rules do not know. %s"),
         ST_CALLED(node->parent), type, hint);
}

/* A formation or a player must be one of the same side. */
static void
check_member(Check *check, gconstpointer node, const StElement *element, StId id)
{
  const StSide *side = check->side ? check->side : st_node_enclosing(node, &st_side_element);

  if (!id || st_node_find(side, element, id))
    return;

  g_autofree char *hint =
      st_check_dup_id_hint(id, side, element, _("Add it to the side, or remove the attribute."));

  FAIL(check, node, _("“%s” has %s=\"%s\", but the side “%s” has none with that id. %s"),
       ST_CALLED(node), element->name, id, ST_CALLED(side), hint);
}

static void
check_unit(Check *check, const StUnit *unit)
{
  const StType *type = check->rules ? st_ruleset_unit_type(check->rules, unit->type) : NULL;
  gboolean placed = st_point_is_set(st_piece_place(&unit->piece));

  check_type(check, &unit->piece.node, unit->type, &st_unit_type_element);
  check_member(check, unit, &st_formation_element, unit->formation);
  st_check_transport(unit, check->rules, check->problems);
  /* Only a warning, since the scenario may be tried under rules that have no use for a trait. */
  if (check->rules && st_node_child(unit, &st_stats_element))
    st_check_traits(check->rules->tree, st_node_child(unit, &st_stats_element), ST_WARNING,
                    check->problems);
  if (ST_IS(unit->piece.node.parent, st_hip_element) && st_point_is_set(unit->piece.at))
    FAIL(check, unit,
         _("“%s” is under a HIP counter, so it stands where that does. Remove its “at”."),
         ST_CALLED(unit));
  if (placed && unit->arrives != ST_UNSET)
    FAIL(
        check, unit,
        _("“%s” is a reinforcement, but it starts on the table. Take it off, or remove “arrives”."),
        ST_CALLED(unit));
  else if (unit->arrives > check->scenario->turns + check->scenario->extra_turns)
    WARN(check, unit, _("“%s” arrives after the last turn."), ST_CALLED(unit));
  if (placed && type && type->off_table)
    WARN(check, unit, _("“%s” is of a type that stays off the table, but it is on it."),
         ST_CALLED(unit));
}

static void
check_piece(Check *check, const StPiece *piece)
{
  if (++check->n_counters == ST_MAX_COUNTERS + 1)
    FAIL(check, piece, _("The scenario passes the limit of %d counters."), ST_MAX_COUNTERS);
  check_on_map(check, piece, piece->at);
  check_member(check, piece, &st_player_element, piece->player);
  st_check_storey(piece, check->map, check->rules, check->problems);
  if (ST_IS(piece, st_unit_element))
    check_unit(check, (const StUnit *)piece);
  else if (ST_IS(piece, st_hip_element) && !st_node_child(piece, &st_unit_element))
    WARN(check, piece, _("“%s” of “%s” hides no unit. Put one under it, or use a fake."),
         ST_CALLED(piece), ST_CALLED(piece->node.parent));
  else if (ST_IS(piece, st_flag_element) && !check->copy)
    FAIL(check, piece, _("The flag “%s” belongs only in a side’s copy. Make it a hip or a fake."),
         piece->id);
}

static void
check_supply(Check *check, const StSide *side, const StElement *element)
{
  int limit = st_side_supply(side, check->rules, element);
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);

  ST_EACH(const StPiece, piece, side, *element) {
    StId owner = st_hip_owner(piece);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, owner)) + 1;

    g_hash_table_insert(counts, (gpointer)owner, GINT_TO_POINTER(count));
    if (count <= limit)
      continue;

    gconstpointer player = st_node_find(side, &st_player_element, owner);

    if (element == &st_hip_element)
      FAIL(check, piece,
           _("“%s” is one HIP counter too many for “%s”: a player has %d. Remove it, or put its "
             "units under another."),
           ST_CALLED(piece), ST_CALLED(player ? player : (gconstpointer)side), limit);
    else
      FAIL(check, piece, _("“%s” is one fake too many for “%s”: a player has %d. Remove it."),
           ST_CALLED(piece), ST_CALLED(player ? player : (gconstpointer)side), limit);
  }
}

/* Of two with one number. */
static StCalled
tell_apart(const StPiece *hip)
{
  const StUnit *unit = st_node_child(hip, &st_unit_element);
  StCalled called = st_check_called(unit ? (gconstpointer)unit : hip);

  if (st_node_chosen_id(hip))
    g_strlcpy(called.text, hip->id, sizeof called.text);
  return called;
}

static void
check_side(Check *check, const StSide *side)
{
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);

  if (side->unplaced && !check->copy)
    FAIL(check, side, "%s", _("“unplaced” belongs only in a side’s copy. Remove it."));
  ST_EACH(const StPiece, hip, side, st_hip_element) {
    const StPiece *first = g_hash_table_lookup(numbers, GINT_TO_POINTER(hip->number));

    if (first)
      FAIL(check, hip,
           _("“%s” has the HIP number %d, which “%s” already has. Give it a free number, such as "
             "%d."),
           tell_apart(hip).text, hip->number, tell_apart(first).text, st_hip_free_number(side));
    else
      g_hash_table_insert(numbers, GINT_TO_POINTER(hip->number), (gpointer)hip);
  }
  st_check_zones(side, check->problems);
  if (check->rules) {
    check_supply(check, side, &st_hip_element);
    check_supply(check, side, &st_fake_element);
  }
}

static void
check_side_reference(Check *check, gconstpointer node, const char *attribute, StId side)
{
  if (side && !st_scenario_side(check->scenario, side)) {
    g_autofree char *hint = st_check_dup_id_hint(side, check->scenario, &st_side_element,
                                                 _("Use the id of one of the sides."));

    FAIL(check, node, _("%s=\"%s\" names no side. %s"), attribute, side, hint);
  }
}

static void
check_annotation(Check *check, const StAnnotation *annotation)
{
  if (annotation->shape.points.n > 0)
    check_points(check, &annotation->shape, 2);
  check_side_reference(check, annotation, "side", annotation->side);
}

static void
check_marker(Check *check, const StMarker *marker)
{
  if (++check->n_markers == ST_MAX_MARKERS + 1)
    FAIL(check, marker, _("The table passes the limit of %d markers."), ST_MAX_MARKERS);
  st_check_marker(marker, check->map, check->problems);
}

static void
check_node(Check *check, const StNode *node)
{
  if (st_node_id(node))
    check_id(check, node);
  if (st_node_is_piece(node) && st_node_count(node, &st_weapon_element) > ST_MAX_WEAPONS)
    FAIL(check, node, _("“%s” passes the limit of %d weapons. Remove some."), ST_CALLED(node),
         ST_MAX_WEAPONS);
  if (st_node_is_piece(node))
    check_piece(check, (const StPiece *)node);
  else if (ST_IS(node, st_marker_element))
    check_marker(check, (const StMarker *)node);
  else if (st_node_is_terrain(node))
    check_terrain(check, (const StShape *)node);
  else if (ST_IS(node, st_hole_element) || ST_IS(node, st_zone_element))
    check_points(check, (const StShape *)node, 3);
  else if (st_node_is_annotation(node))
    check_annotation(check, (const StAnnotation *)node);
  else if (ST_IS(node, st_relief_element) && !st_node_repeated(node))
    st_relief_check((const StRelief *)node, check->problems);
  else if (ST_IS(node, st_objective_element))
    check_on_map(check, node, ((const StObjective *)node)->at);
  else if (ST_IS(node, st_weapon_element))
    check_type(check, node, ((const StWeapon *)node)->type, &st_weapon_type_element);
  else if (ST_IS(node, st_formation_element))
    check_member(check, node, &st_player_element, ((const StGroup *)node)->player);
  else if (ST_IS(node, st_side_element))
    check_side(check, (const StSide *)node);
  else if (st_node_repeated(node))
    FAIL(check, node, _("This <%s> repeats the one on line %u. Join the two."), node->element->name,
         st_node_repeated(node)->line);
}

void
st_check_scenario(const StScenario *scenario, const StRuleset *rules, gboolean copy,
                  StProblems *problems)
{
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  Check check = {.scenario = scenario,
                 .map = st_scenario_map(scenario),
                 .rules = rules,
                 .copy = copy,
                 .problems = problems,
                 .ids = ids};

  check_side_reference(&check, scenario, "first", scenario->first);
  check_side_reference(&check, scenario, "sets-up", scenario->sets_up);
  ST_EACH_BELOW(node, scenario) {
    if (problems->len > ST_MAX_PROBLEMS && st_problems_count(problems, ST_ERROR) > 0)
      break;
    if (!st_node_enclosing(node->parent, &st_rules_element))
      check_node(&check, node);
  }
  st_check_goals(scenario, copy, problems);
  if (!copy)
    st_check_setup(scenario, rules, problems);
}

void
st_check_added_unit(const StDocument *document, const StSide *side, const StUnit *unit,
                    StProblems *problems)
{
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  Check check = {.scenario = document->scenario,
                 .map = st_scenario_map(document->scenario),
                 .rules = document->rules_missing ? NULL : document->rules,
                 .problems = problems,
                 .ids = ids,
                 .side = side};

  check_node(&check, &unit->piece.node);
  ST_EACH_BELOW(node, unit)
    check_node(&check, node);
}
