#include "playtest/scenario-numbers.h"

#include "base/arrays.h"
#include "edit/changes.h"
#include "model/goal.h"

#include <string.h>

static void
append_way(GString *way, const StNode *node)
{
  guint place = 0;

  if (node->parent && !st_node_id(node) && !ST_IS(node, st_scenario_element) &&
      !ST_IS(node->parent, st_scenario_element))
    append_way(way, node->parent);
  g_string_append_printf(way, "%s/", node->element->name);
  if (st_node_id(node)) {
    g_string_append_printf(way, "%s/", st_node_id(node));
  } else if (node->element->identity == ST_MANY && !ST_IS(node, st_scenario_element)) {
    for (const StNode *earlier = node; earlier; earlier = earlier->previous)
      place += earlier->element == node->element;
    g_string_append_printf(way, "%u/", place);
  }
}

char *
st_scenario_node_dup_way(gconstpointer node)
{
  GString *way = g_string_new(NULL);

  append_way(way, node);
  return g_string_free(way, FALSE);
}

static void
add_parts(GPtrArray *parts, gconstpointer node)
{
  g_ptr_array_add(parts, (gpointer)node);
  ST_EACH_CHILD(child, node)
    if (!st_node_is_remark(child) && !ST_IS(child, st_map_element) &&
        !ST_IS(child, st_rules_element))
      add_parts(parts, child);
}

GPtrArray *
st_scenario_dup_parts(const StScenario *scenario)
{
  GPtrArray *parts = g_ptr_array_new();

  add_parts(parts, scenario);
  return parts;
}

GArray *
st_scenario_numbers_dup(const StScenario *scenario)
{
  GArray *numbers = st_numbers_new();
  g_autoptr(GPtrArray) parts = st_scenario_dup_parts(scenario);

  for (ST_POINTERS(const StNode, node, parts)) {
    g_autofree char *way = st_scenario_node_dup_way(node);

    for (const StField *field = node->element->fields; field && field->name; field++)
      if (field->type != &st_version_type &&
          (field->type->storage == ST_STORE_INT || field->type->storage == ST_STORE_NUMBER ||
           field->type->storage == ST_STORE_LENGTH))
        st_numbers_add(numbers, way, (StRuleNumber){.node = node, .field = field, .item = -1});
  }
  return numbers;
}

gboolean
st_number_is_of_scenario(const char *name)
{
  g_autofree char *first = g_strndup(name, strcspn(name, "/"));

  return st_element_field(&st_scenario_element, name) ||
         g_strv_contains(ST_WORDS("scenario", "victory-conditions", "objective", "side",
                                  "formation", "unit", "hip", "fake", "marker"),
                         first);
}

StScenario *
st_scenario_dup_varied(const StScenario *scenario, const char *name, const char *value,
                       GError **error)
{
  g_autoptr(StNode) copy = st_node_copy(scenario);
  g_autoptr(GArray) numbers = st_scenario_numbers_dup((StScenario *)copy);
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  gboolean names_an_element = strstr(name, "/") != NULL;
  g_autofree char *whole = g_strconcat(names_an_element ? "" : "scenario/", name, NULL);

  if (!st_numbers_set(numbers, whole, value, FALSE, error))
    return NULL;
  st_history_begin(history, "", NULL);
  st_edit_follow_last_turn(history, (StScenario *)copy, scenario->turns);
  st_history_end(history);
  return (StScenario *)g_steal_pointer(&copy);
}

void
st_edit_follow_last_turn(StHistory *history, StScenario *scenario, int last_turn)
{
  for (StGoal *goal = st_goal_first(scenario); goal; goal = st_goal_next(goal))
    if (goal->turn == last_turn && scenario->turns != last_turn)
      st_edit_set(history, goal, st_element_field(&st_goal_element, "turn"), &scenario->turns);
}
