#include "view/fingerprint.h"

#include "base/sorting.h"
#include "model/setup.h"
#include "model/value-text.h"
#include "view/viewer-private.h"

enum {
  DIGITS = 12
};

/* Leaves out what saving the file may change, and what its player decides. */
static void
append_values(GString *text, const StNode *node)
{
  StId zone = st_deploys(node);

  g_string_append_printf(text, "<%s %s %d", node->element->name, zone ? zone : "",
                         st_support(node) != ST_UNSET);
  for (const StField *field = node->element->fields; field->name; field++) {
    gconstpointer slot = st_node_slot(node, field);

    if (!st_value_is_set(field->type, slot) || (zone && st_field_is_of_place(field)) ||
        g_strv_contains(ST_WORDS("version", "rules", "fingerprint", "deploys", "support"),
                        field->name))
      continue;

    g_autoptr(GString) value = g_string_new(NULL);

    st_value_append(field->type, slot, value);
    if (*g_strstrip(value->str))
      g_string_append_printf(text, " %s=%s", field->name, value->str);
  }
}

static void
append_tree(GString *text, const StNode *node)
{
  append_values(text, node);
  ST_EACH_BELOW(below, node)
    if (!st_node_is_remark(below))
      append_values(text, below);
}

static void
add_item(GPtrArray *items, const StNode *node)
{
  GString *text = g_string_new(NULL);

  if (!st_node_is_remark(node))
    append_tree(text, node);
  g_ptr_array_add(items, g_string_free(text, FALSE));
}

/* Sorted, because a player's choices move units about in the file. */
static void
append_side(GString *text, const StSide *side)
{
  g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

  ST_EACH_CHILD(child, side) {
    if (!st_deploys(child) || !(ST_IS(child, st_hip_element) || ST_IS(child, st_fake_element))) {
      add_item(items, child);
      continue;
    }
    ST_EACH_CHILD(hidden, child)
      add_item(items, hidden);
  }
  g_ptr_array_sort(items, st_compare_strings);
  for (guint i = 0; i < items->len; i++)
    g_string_append(text, items->pdata[i]);
}

char *
st_scenario_dup_fingerprint(const StScenario *scenario, const StSide *side)
{
  g_autoptr(StNode) onlooker = st_node_new(&st_side_element);
  g_autoptr(GString) text = g_string_new(NULL);
  StScenario *known;

  st_viewer_free(st_viewer_start(scenario, (const StSide *)onlooker,
                                 ST_VIEWER_TERRAIN | ST_VIEWER_SETTING_UP, &known));
  append_tree(text, &known->node);
  append_side(text, side);
  st_node_free(known);

  g_autofree char *digest =
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);

  return g_strndup(digest, DIGITS);
}
