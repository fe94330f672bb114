/* A rules file being edited. Changes are made to the whole rules, and the file is kept as the
 * small difference from those that it extends. */
#pragma once

#include "edit/history.h"
#include "model/document.h"

typedef struct StRuleEditor StRuleEditor;

/* Takes a document that is a rules file. Its `rules` follow every change. */
StRuleEditor *st_rule_editor_new(StDocument *document);
void st_rule_editor_free(StRuleEditor *editor);

StDocument *st_rule_editor_get_document(const StRuleEditor *editor);
const StHistory *st_rule_editor_get_history(const StRuleEditor *editor);
/* These three are good until the next change. The first two are NULL if it extends nothing. */
StRuleset *st_rule_editor_get_base(const StRuleEditor *editor);
const char *st_rule_editor_get_extends(const StRuleEditor *editor);
const StProblems *st_rule_editor_get_problems(const StRuleEditor *editor);

/* A copy of the whole rules, to change and commit. */
StRules *st_rule_editor_dup_whole(const StRuleEditor *editor);
/* One step, unless it changes nothing. It does nothing while the rules that
 * the file extends are missing. */
void st_rule_editor_commit(StRuleEditor *editor, const StRules *whole, const char *label);
/* One figure of a section, or of the rules themselves, as it is typed. */
gboolean st_rule_editor_set_figure(StRuleEditor *editor, const StElement *section,
                                   const StField *field, const char *text, GError **error);
/* Lays what the file states over another ruleset. */
void st_rule_editor_set_extends(StRuleEditor *editor, const char *reference);
/* Takes over what a file now holds, as a step that can be undone. */
void st_rule_editor_reload(StRuleEditor *editor, const StDocument *fresh);

void st_rule_editor_undo(StRuleEditor *editor);
void st_rule_editor_redo(StRuleEditor *editor);

/* Not over a file that these rules extend. */
gboolean st_rule_editor_may_save(const StRuleEditor *editor, const char *path, GError **error);
/* The document has been written there. */
void st_rule_editor_note_saved(StRuleEditor *editor, const char *path);
gboolean st_rule_editor_is_modified(const StRuleEditor *editor);
/* No state in the history is the file's, until it is next saved. */
void st_rule_editor_mark_unsaved(StRuleEditor *editor);

/* The section in whole rules, or those themselves for st_rules_element; NULL if they lack it. */
gpointer st_rules_section(const StRules *whole, const StElement *section);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRuleEditor, st_rule_editor_free)
