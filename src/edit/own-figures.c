#include "edit/own-figures.h"

#include "edit/figure-text.h"

static gboolean
states_any(const StNode *stats)
{
  for (const StField *field = stats->element->fields; field->name; field++)
    if (st_node_states(stats, field))
      return TRUE;
  return FALSE;
}

gboolean
st_edit_set_own_figure(StHistory *history, StUnit *unit, const StField *field, const char *text,
                       const StRuleset *rules, GError **error)
{
  const StType *usual = st_ruleset_unit_type(rules, unit->type);

  g_return_val_if_fail(usual, FALSE);

  StNode *stats = st_node_child(unit, &st_stats_element);
  g_autoptr(StNode) typed = st_node_copy_values(usual);

  if (*text && !st_figure_set_text(typed, st_stats_field_as_read(rules, field), text, error))
    return FALSE;

  g_autoptr(StNode) values = stats ? st_node_copy_values(stats) : st_node_new(&st_stats_element);

  st_node_reset(values, field);
  if (st_value_compare(field->type, st_node_slot(typed, field), st_node_slot(usual, field)) != 0)
    st_value_assign(field->type, st_node_slot(values, field), st_node_slot(typed, field));
  if (stats && states_any(values))
    st_history_change(history, stats, g_steal_pointer(&values));
  else if (stats)
    st_history_remove(history, stats);
  else if (states_any(values))
    st_history_insert(history, unit, NULL, g_steal_pointer(&values));
  return TRUE;
}
