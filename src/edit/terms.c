#include "edit/terms.h"

static gboolean
is_blank(const StNode *term)
{
  for (const StField *field = term->element->fields; field->name; field++) {
    gconstpointer slot = st_node_slot(term, field);

    if (st_value_is_set(field->type, slot) && (field->use != ST_CONTENT || **(char *const *)slot))
      return FALSE;
  }
  return TRUE;
}

void
st_edit_set_term(StHistory *history, gpointer owner, const StElement *element,
                 const char *attribute, gconstpointer value)
{
  const StField *field = st_element_field(element, attribute);
  StNode *term = st_node_child(owner, element);
  g_autoptr(StNode) values = term ? st_node_copy_values(term) : st_node_new(element);

  /* As it would be read from a file. */
  if (!term)
    st_value_assign(&st_text_type, st_node_slot(values, st_element_field(element, "text")),
                    &(const char *){""});
  st_value_assign(field->type, st_node_slot(values, field), value);
  if (term && is_blank(values))
    st_history_remove(history, term);
  else if (term)
    st_history_change(history, term, g_steal_pointer(&values));
  else if (!is_blank(values))
    st_history_insert(history, owner, st_node_child(owner, &st_briefing_element),
                      g_steal_pointer(&values));
}

void
st_edit_set_prose(StHistory *history, gpointer owner, const StElement *element, const char *prose)
{
  if (element == &st_briefing_element)
    st_edit_set_briefing(history, owner, prose);
  else
    st_edit_set_term(history, owner, element, "text", &prose);
}
