/* A scenario being edited: its document, history, selection and problems.
 *
 * It emits "changed" after every edit, undo and redo, "selection-changed", "checked" a moment after
 * the edits stop, "unparsed-changed", and "notice" with a sentence for the user. */
#pragma once

#include "edit/changes.h"
#include "model/document.h"
#include "model/position.h"

#include <glib-object.h>

#define ST_TYPE_SESSION (st_session_get_type())
G_DECLARE_FINAL_TYPE(StSession, st_session, ST, SESSION, GObject)

/* Takes the document. */
StSession *st_session_new(StDocument *document);

StDocument *st_session_get_document(StSession *self);
StHistory *st_session_get_history(StSession *self);
/* Good until the next change. */
const StPosition *st_session_get_position(StSession *self);
/* During "changed": the ground whose terrain or labels it touched. */
StRect st_session_get_damage(StSession *self);
/* It checks now if it has not yet. Good until the next change. */
const StProblems *st_session_get_problems(StSession *self);

/* All edits go between these two. See st_history_begin(). */
StHistory *st_session_begin(StSession *self, const char *label, gconstpointer merge);
/* Just before the end, from one who knows better what ground the edit has touched. */
void st_session_set_damage(StSession *self, StRect damage);
void st_session_end(StSession *self);
void st_session_undo(StSession *self);
void st_session_redo(StSession *self);
/* Has the scenario use those rules in place of any that it embeds, as one step. With NULL nothing
 * changes, but "changed" is emitted. A file counts as one that the user has consented to. */
void st_session_set_rules(StSession *self, const char *reference);
void st_session_set_rules_file(StSession *self, const char *path);
/* After a rules file has changed. */
void st_session_reload_rules(StSession *self);

/* Source text that does not parse, and so is not in the document; or NULL. */
const char *st_session_get_unparsed(StSession *self);
void st_session_set_unparsed(StSession *self, const char *text);

/* Whether the document differs from its file. */
gboolean st_session_is_modified(StSession *self);
/* That, or there is unparsed text. */
gboolean st_session_has_unsaved_work(StSession *self);
void st_session_mark_saved(StSession *self);
/* No state in the history is the file's, until it is next saved. */
void st_session_mark_unsaved(StSession *self);

/* Nodes, in the order that they were selected. */
const GPtrArray *st_session_get_selection(StSession *self);
/* The one selected node, or NULL. */
StNode *st_session_get_selected(StSession *self);
gboolean st_session_is_selected(StSession *self, gconstpointer node);
/* NULL selects nothing. */
void st_session_select(StSession *self, gpointer node);
void st_session_select_all(StSession *self, gpointer *nodes, guint n);
void st_session_toggle(StSession *self, gpointer node);
void st_session_delete_selection(StSession *self);

/* The side that new counters go to, or NULL. It follows the selection. */
StSide *st_session_get_side(StSession *self);
/* The player whose HIP counters and fakes are placed, or NULL for the side's first. */
StId st_session_get_player(StSession *self);
/* The platoon that a new unit joins: the selected one, or the selected unit's. A new unit is
 * selected in its turn, so a run of them all join the same. NULL for none. */
StId st_session_get_platoon(StSession *self);
void st_session_set_side(StSession *self, const StSide *side, StId player);

void st_session_notify(StSession *self, const char *sentence);
