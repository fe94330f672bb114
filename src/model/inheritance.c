#include "model/inheritance.h"

gpointer
st_node_counterpart(gconstpointer parent, const StNode *node)
{
  const StField *key = node->element->fields;

  ST_EACH(StNode, other, parent, *node->element)
    if (node->element->identity == ST_SINGLE ||
        st_value_compare(key->type, st_node_slot(other, key), st_node_slot(node, key)) == 0)
      return other;
  return NULL;
}

StNode *
st_node_repeated(const StNode *node)
{
  StNode *first =
      node->element->identity == ST_MANY ? NULL : st_node_counterpart(node->parent, node);

  return first == node ? NULL : first;
}

gboolean
st_field_takes_away(const StField *field)
{
  return g_str_equal(field->name, "without") || g_str_equal(field->name, "removed");
}

gboolean
st_node_is_removal(gconstpointer node)
{
  const StField *removed = st_element_field(((const StNode *)node)->element, "removed");

  return removed && *(const int *)st_node_slot(node, removed);
}

StIds
st_node_without(gconstpointer node)
{
  const StField *without = st_element_field(((const StNode *)node)->element, "without");

  return without ? *(const StIds *)st_node_slot(node, without) : (StIds){0};
}

gboolean
st_node_supplants(const StNode *own, const StNode *inherited)
{
  const StField *name = st_element_field(own->element, "name");

  return name && st_node_states(own, name) && st_node_version(own) < st_node_version(inherited);
}

static void
drop_children(StNode *parent, const StElement *element)
{
  while (st_node_child(parent, element))
    st_node_free(st_node_child(parent, element));
}

static void
drop(StNode *base, StId name)
{
  const StField *field = st_element_field(base->element, name);

  if (field && field->use != ST_REQUIRED)
    st_node_reset(base, field);
  for (const StElement *const *child = base->element->children; child && *child; child++)
    if (g_str_equal((*child)->name, name))
      drop_children(base, *child);
}

/* Adds a type or terrain. A `like` that leads nowhere is left in it for the checks to find. */
static void
add_entry(StNode *base, const StNode *own)
{
  const StField *like = st_element_field(own->element, "like");
  const StNode *model =
      like ? st_node_find(base, own->element, *(StId *)st_node_slot(own, like)) : NULL;
  StNode *entry = model ? st_node_copy_values(model) : st_node_new(own->element);

  st_node_append(base, entry);
  st_node_overlay(entry, own);
  if (model)
    st_value_clear(like->type, st_node_slot(entry, like));
}

void
st_node_replace_children(StNode *node, const StNode *model)
{
  while (node->first)
    st_node_free(node->first);
  ST_EACH_CHILD(child, model) {
    StNode *copy = st_node_is_remark(child) ? NULL : st_node_copy_values(child);

    if (!copy)
      continue;
    copy->file = child->file;
    copy->line = child->line;
    st_node_append(node, copy);
    st_node_replace_children(copy, child);
  }
}

void
st_node_overlay(StNode *base, const StNode *own)
{
  StIds without = st_node_without(own);

  base->file = own->file;
  base->line = own->line;
  for (guint i = 0; i < without.n; i++)
    drop(base, without.items[i]);
  for (const StField *field = own->element->fields; field->name; field++)
    if (st_node_states(own, field) && !st_field_takes_away(field))
      st_value_assign(field->type, st_node_slot(base, field), st_node_slot(own, field));

  ST_EACH_CHILD(child, own) {
    const StElement *element = child->element;

    if (st_node_is_remark(child))
      continue;
    if (own->element->whole) {
      st_node_replace_children(base, own);
      return;
    }
    if (element->identity == ST_MANY && child == st_node_child(own, element))
      drop_children(base, element);

    StNode *counterpart = element->identity == ST_MANY ? NULL : st_node_counterpart(base, child);

    if (counterpart && st_node_supplants(child, counterpart))
      g_clear_pointer(&counterpart, st_node_free);
    if (st_node_is_removal(child))
      st_node_free(counterpart);
    else if (counterpart)
      st_node_overlay(counterpart, child);
    else
      add_entry(base, child);
  }
}
