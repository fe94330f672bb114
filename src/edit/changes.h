/* What a designer does to a scenario. Each goes between st_history_begin() and st_history_end().
 * Places are rounded to 0.01 m, and counters and objectives are kept on the table. */
#pragma once

#include "edit/history.h"
#include "model/scenario.h"

/* Takes `node` and puts it after the last of its kind in `parent`, or else last. One that needs an
 * id and has none gets a free one. Returns it. */
gpointer st_edit_add(StHistory *history, gpointer parent, gpointer node);

/* Also clears what refers to it. A hip goes with its units, and with the last of them. */
void st_edit_delete(StHistory *history, gpointer node);

/* Moves a shape, label, objective or counter. A hidden unit moves its hip. */
void st_edit_move(StHistory *history, gpointer node, StPoint by);

/* Puts a node of the map on top of its layer, or at the bottom. Returns the one in its place. */
gpointer st_edit_restack(StHistory *history, gpointer node, gboolean to_top);
/* Moves a unit under `hip`, or out to `at` when that is NULL; unset is off the table. Returns the
 * node that takes its place. */
StUnit *st_edit_transfer_unit(StHistory *history, StUnit *unit, StPiece *hip, StPoint at);

/* Sets the text of the owner's briefing. An empty one is removed. */
void st_edit_set_briefing(StHistory *history, gpointer owner, const char *text);

/* Sets one attribute from a value of its type. */
void st_edit_set(StHistory *history, gpointer node, const StField *field, gconstpointer value);

/* Empty for what has no place. */
StRect st_edit_bounds(gconstpointer node);
/* The middle of that, or unset. */
StPoint st_edit_anchor(gconstpointer node);

/* The node's own corners, or NULL if it has none. */
StPath *st_edit_points(gconstpointer node);
/* Whether the last of those joins the first. */
gboolean st_edit_is_ring(gconstpointer node);
