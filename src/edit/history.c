#include "edit/history.h"

/* Each change is its own inverse: doing it again puts back what it replaced. */
typedef struct {
  StNode *node;
  StNode *values;         /* to swap in; NULL for an insertion or a removal */
  StNode *parent, *after; /* where it goes; `parent` is NULL while it is in the tree */
} Change;

typedef struct {
  const char *label;
  GArray *changes;
} Step;

struct StHistory {
  GPtrArray *steps;
  guint done;
  guint clean; /* G_MAXUINT once that state is out of reach */
  const char *label;
  gconstpointer merge;
  gboolean joining;    /* changes go into the last step */
  GHashTable *changed; /* the nodes whose old values that step has */
  StTouched touched;
  gpointer data;
};

static void
clear_change(gpointer data)
{
  Change *change = data;

  st_node_free(change->parent ? change->node : change->values);
}

static void
free_step(gpointer data)
{
  g_array_unref(((Step *)data)->changes);
  g_free(data);
}

StHistory *
st_history_new(StTouched touched, gpointer data)
{
  return g_memdup2(&(StHistory){.steps = g_ptr_array_new_with_free_func(free_step),
                                .changed = g_hash_table_new(NULL, NULL),
                                .touched = touched,
                                .data = data},
                   sizeof(StHistory));
}

void
st_history_free(StHistory *history)
{
  g_ptr_array_unref(history->steps);
  g_hash_table_unref(history->changed);
  g_free(history);
}

static void
touch(const StHistory *history, const StNode *node)
{
  if (history->touched)
    history->touched(node, history->data);
}

static void
flip(const StHistory *history, Change *change)
{
  StNode *node = change->node;

  if (change->parent) {
    st_node_insert(g_steal_pointer(&change->parent), change->after, node);
    touch(history, node);
    return;
  }
  touch(history, node);
  if (change->values) {
    st_node_swap_values(node, change->values);
    touch(history, node);
  } else {
    change->parent = node->parent;
    change->after = node->previous;
    st_node_detach(node);
  }
}

void
st_history_begin(StHistory *history, const char *label, gconstpointer merge)
{
  history->joining &= merge && merge == history->merge;
  history->label = label;
  history->merge = merge;
}

void
st_history_end(StHistory *history)
{
  history->label = NULL;
}

void
st_history_stop_merging(StHistory *history)
{
  history->joining = FALSE;
}

static GArray *
open_changes(StHistory *history)
{
  if (!history->joining) {
    Step step = {history->label, g_array_new(FALSE, FALSE, sizeof(Change))};

    g_array_set_clear_func(step.changes, clear_change);
    g_ptr_array_set_size(history->steps, (int)history->done);
    g_ptr_array_add(history->steps, g_memdup2(&step, sizeof step));
    if (history->clean > history->done)
      history->clean = G_MAXUINT;
    history->done++;
    history->joining = TRUE;
    g_hash_table_remove_all(history->changed);
  }
  return ((Step *)history->steps->pdata[history->done - 1])->changes;
}

static void
perform(StHistory *history, Change change)
{
  g_return_if_fail(history->label != NULL);

  GArray *changes = open_changes(history);

  flip(history, &change);
  /* In a drag, only the values from before its first move need keeping. */
  if (change.values && !g_hash_table_add(history->changed, change.node))
    st_node_free(change.values);
  else
    g_array_append_val(changes, change);
}

void
st_history_insert(StHistory *history, gpointer parent, gpointer after, gpointer node)
{
  perform(history, (Change){.node = node, .parent = parent, .after = after});
}

void
st_history_remove(StHistory *history, gpointer node)
{
  perform(history, (Change){.node = node});
}

void
st_history_change(StHistory *history, gpointer node, gpointer values)
{
  if (st_node_compare_values(node, values) == 0)
    st_node_free(values);
  else
    perform(history, (Change){.node = node, .values = values});
}

const char *
st_history_undo_label(const StHistory *history)
{
  return history->done > 0 ? ((const Step *)history->steps->pdata[history->done - 1])->label : NULL;
}

const char *
st_history_redo_label(const StHistory *history)
{
  return history->done < history->steps->len
             ? ((const Step *)history->steps->pdata[history->done])->label
             : NULL;
}

void
st_history_undo(StHistory *history)
{
  g_return_if_fail(history->done > 0);

  GArray *changes = ((Step *)history->steps->pdata[--history->done])->changes;

  history->joining = FALSE;
  for (guint i = changes->len; i-- > 0;)
    flip(history, &g_array_index(changes, Change, i));
}

void
st_history_redo(StHistory *history)
{
  g_return_if_fail(history->done < history->steps->len);

  GArray *changes = ((Step *)history->steps->pdata[history->done++])->changes;

  history->joining = FALSE;
  for (guint i = 0; i < changes->len; i++)
    flip(history, &g_array_index(changes, Change, i));
}

void
st_history_mark_clean(StHistory *history)
{
  history->clean = history->done;
  history->joining = FALSE;
}

gboolean
st_history_is_modified(const StHistory *history)
{
  return history->clean != history->done;
}
