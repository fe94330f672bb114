/* How a rules file is laid over the rules that it extends, element by element. */
#pragma once

#include "model/node.h"

/* The earlier sibling that `node` repeats, by the rules of StIdentity, or NULL. */
StNode *st_node_repeated(const StNode *node);
/* The child of `parent`, which may be NULL, that stands for the same section or entry; or NULL. */
gpointer st_node_counterpart(gconstpointer parent, const StNode *node);
/* Whether it is `without` or `removed`, which are no figures of the game. */
gboolean st_field_takes_away(const StField *field);
gboolean st_node_is_removal(gconstpointer node);
/* The names of the attributes and children that it does not inherit. Borrowed. */
StIds st_node_without(gconstpointer node);

/* Changes `base`, a whole tree or a part of one, by all that `own` states. */
void st_node_overlay(StNode *base, const StNode *own);

/* Whether a named entry is a new one, though it has the id of one from a later format version. So a
 * house's own truck owes nothing to the shipped one. */
gboolean st_node_supplants(const StNode *own, const StNode *inherited);
/* Gives `node` copies of the model's children in place of its own, without their comments. */
void st_node_replace_children(StNode *node, const StNode *model);
