/* Every change to a scenario, as steps that can be undone and redone without limit.
 *
 * A step is a run of three kinds of change between begin and end: a node is inserted, removed or
 * given new values. Nodes keep their address throughout, and a removed one stays alive here. */
#pragma once

#include "model/node.h"

typedef struct StHistory StHistory;

/* Called before and after each change, done, undone or redone, whenever the node is in the tree. */
typedef void (*StTouched)(const StNode *node, gpointer data);

/* `touched` may be NULL. */
StHistory *st_history_new(StTouched touched, gpointer data);
void st_history_free(StHistory *history);

/* `label` is static and translated. If `merge` is not NULL and equals the last step's, the changes
 * join that step: a drag or a typed word is undone at once. A step with no change is dropped. */
void st_history_begin(StHistory *history, const char *label, gconstpointer merge);
void st_history_end(StHistory *history);
/* Ends merging, so that the next change is a step of its own. */
void st_history_stop_merging(StHistory *history);

/* Takes `node`, which has no parent. `after` NULL puts it first. */
void st_history_insert(StHistory *history, gpointer parent, gpointer after, gpointer node);
void st_history_remove(StHistory *history, gpointer node);
/* Takes `values`, a changed st_node_copy_values() of the node. */
void st_history_change(StHistory *history, gpointer node, gpointer values);

/* The label of the step that would be undone or redone, or NULL. */
const char *st_history_undo_label(const StHistory *history);
const char *st_history_redo_label(const StHistory *history);
void st_history_undo(StHistory *history);
void st_history_redo(StHistory *history);

/* The present state is the saved one. Undoing or redoing back to it is not "modified". */
void st_history_mark_clean(StHistory *history);
gboolean st_history_is_modified(const StHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StHistory, st_history_free)
