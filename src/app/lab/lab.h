/* What the parts of a rules lab share: the rules being edited, and those that they are compared
 * with.
 *
 * It emits "changed" after anything that alters either, and "flush" when a cell that is being typed
 * in should be stored. */
#pragma once

#include "lab/rule-editor.h"

#include <glib-object.h>

#define ST_TYPE_LAB (st_lab_get_type())
G_DECLARE_FINAL_TYPE(StLab, st_lab, ST, LAB, GObject)

/* Takes the document, which is a rules file. */
StLab *st_lab_new(StDocument *document);

/* Whoever changes something through it calls st_lab_changed(). */
StRuleEditor *st_lab_get_editor(StLab *self);
void st_lab_changed(StLab *self);
void st_lab_flush(StLab *self);

void st_lab_undo(StLab *self);
void st_lab_redo(StLab *self);
/* The present rules are those of the file. */
void st_lab_note_saved(StLab *self);

/* These borrow until the next change. The original is what the file extends, or else the file as it
 * was opened. */
StRuleset *st_lab_get_rules(StLab *self);
StRuleset *st_lab_get_original(StLab *self);
StRuleset *st_lab_get_other(StLab *self);
/* Whether the edited rules are whole and free of errors. */
gboolean st_lab_is_valid(StLab *self);

/* The rules that can be compared with, by name. */
GStrv st_lab_dup_other_names(StLab *self);
guint st_lab_get_other_index(StLab *self);
void st_lab_choose_other(StLab *self, guint index);
/* Adds a reference, and chooses them. */
void st_lab_add_other(StLab *self, StRuleset *rules);
