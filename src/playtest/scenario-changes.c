#include "playtest/scenario-changes.h"

#include "base/arrays.h"
#include "model/value-text.h"
#include "playtest/scenario-numbers.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  LONGEST_VALUE = 40
};

static char *
dup_name(const StNode *node)
{
  char *way = st_scenario_node_dup_way(node);

  if (ST_IS(node, st_scenario_element) || st_node_id(node)) {
    g_free(way);
    return g_strdup(st_node_id(node) ? st_node_name(node) : _("Scenario"));
  }
  way[strlen(way) - 1] = '\0';
  return way;
}

static GString *
dup_value(const StNode *node, const StField *field)
{
  GString *text = g_string_new(NULL);

  if (st_value_is_set(field->type, st_node_slot(node, field)))
    st_value_append(field->type, st_node_slot(node, field), text);
  else
    g_string_append(text, "–");
  return text;
}

static void
compare_fields(GPtrArray *changes, const StNode *before, const StNode *after)
{
  for (const StField *field = after->element->fields; field->name; field++) {
    if (field->type == &st_version_type ||
        (ST_IS(after, st_scenario_element) && g_str_equal(field->name, "rules")) ||
        st_value_compare(field->type, st_node_slot(before, field), st_node_slot(after, field)) == 0)
      continue;

    g_autofree char *name = dup_name(after);
    g_autoptr(GString) old = dup_value(before, field), new = dup_value(after, field);

    g_ptr_array_add(
        changes, MAX(old->len, new->len) > LONGEST_VALUE || field->use == ST_CONTENT
                     ? g_strdup_printf(_("%s: “%s” has changed"), name, field->name)
                     /* Translators: what has changed, its attribute, and two values. */
                     : g_strdup_printf(_("%s: %s %s → %s"), name, field->name, old->str, new->str));
  }
}

/* By their ways. */
static GHashTable *
dup_index(const GPtrArray *parts)
{
  GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (ST_POINTERS(StNode, node, parts))
    g_hash_table_insert(index, st_scenario_node_dup_way(node), node);
  return index;
}

static const StNode *
counterpart(GHashTable *index, const StNode *node)
{
  g_autofree char *way = st_scenario_node_dup_way(node);

  return g_hash_table_lookup(index, way);
}

/* What comes or goes with its parent is not named as well. */
static void
note_if_alone(GPtrArray *changes, GHashTable *others, const StNode *node, gboolean added)
{
  if (counterpart(others, node) || (!st_node_id(node) && !counterpart(others, node->parent)))
    return;

  g_autofree char *name = dup_name(node);

  g_ptr_array_add(changes, g_strdup_printf(added ? _("%s: added") : _("%s: taken out"), name));
}

GPtrArray *
st_scenarios_dup_changes(const StScenario *before, const StScenario *after)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) old = st_scenario_dup_parts(before), new = st_scenario_dup_parts(after);
  g_autoptr(GHashTable) old_index = dup_index(old), new_index = dup_index(new);

  for (ST_POINTERS(const StNode, node, new)) {
    const StNode *earlier = counterpart(old_index, node);

    if (earlier)
      compare_fields(changes, earlier, node);
    else
      note_if_alone(changes, old_index, node, TRUE);
  }
  for (ST_POINTERS(const StNode, node, old))
    note_if_alone(changes, new_index, node, FALSE);
  if (st_node_compare(st_scenario_map(before), st_scenario_map(after)) != 0)
    g_ptr_array_add(changes, g_strdup(_("The map has changed")));
  return changes;
}

gboolean
st_scenarios_are_alike(const StScenario *first, const StScenario *second)
{
  g_autoptr(GPtrArray) changes = st_scenarios_dup_changes(first, second);

  return changes->len == 0;
}
