#include "edit/patch.h"

/* New values cannot change which defaults a node spells out; only a new node can. */
static gboolean
can_become(const StNode *node, const StNode *wanted)
{
  if (node->element != wanted->element)
    return FALSE;
  if (node->stated == wanted->stated)
    return TRUE;

  g_autoptr(StNode) trial = st_node_copy_values(wanted);

  trial->stated = node->stated;
  for (const StField *field = node->element->fields; field->name; field++)
    if (st_node_states(trial, field) != st_node_states(wanted, field))
      return FALSE;
  return TRUE;
}

static guint
count_children(const StNode *parent)
{
  guint n = 0;

  ST_EACH_CHILD(child, parent)
    n++;
  return n;
}

static void
patch_children(StHistory *history, StNode *parent, const StNode *model)
{
  int surplus = (int)count_children(parent) - (int)count_children(model);
  StNode *done = NULL;

  ST_EACH_CHILD(wanted, model) {
    StNode *node = done ? done->next : parent->first;

    /* The first difference is taken to be where elements were deleted or added. */
    for (; surplus > 0 && st_node_compare(node, wanted) != 0; surplus--) {
      st_history_remove(history, node);
      node = done ? done->next : parent->first;
    }
    if (surplus < 0 && (!node || st_node_compare(node, wanted) != 0)) {
      surplus++;
    } else if (can_become(node, wanted)) {
      if (st_node_compare_values(node, wanted) != 0)
        st_history_change(history, node, st_node_copy_values(wanted));
      patch_children(history, node, wanted);
      done = node;
      continue;
    } else {
      st_history_remove(history, node);
    }
    node = st_node_copy(wanted);
    st_history_insert(history, parent, done, node);
    done = node;
  }
  while (parent->last != done)
    st_history_remove(history, parent->last);
}

void
st_patch_file(StHistory *history, StNode *file, const StNode *wanted)
{
  patch_children(history, file, wanted);
}
