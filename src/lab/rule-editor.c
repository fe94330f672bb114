/* A step of the history swaps the file's root element for a changed copy. */
#include "lab/rule-editor.h"

#include "base/arrays.h"
#include "checks/check.h"
#include "edit/figure-text.h"
#include "edit/rules-difference.h"
#include "io/document-file.h"
#include "io/rules-file.h"

#include <glib/gi18n.h>

struct StRuleEditor {
  StDocument *document;
  StHistory *history;
  StRuleset *base;
  StProblems *problems;
  gboolean unsaved;
};

static StRules *
own_of(const StDocument *document)
{
  return (StRules *)st_document_root(document);
}

/* A root that comes back by undo may date from when the file was somewhere else. */
static void
follow_file(StDocument *document)
{
  g_autofree char *path = document->path;

  document->path = g_strdup(path ? own_of(document)->node.file : NULL);
  if (path)
    st_document_relocate(document, path);
}

static void
refresh(StRuleEditor *editor)
{
  StDocument *document = editor->document;
  g_autoptr(StProblems) told_twice = st_problems_new();

  follow_file(document);

  g_autoptr(StRules) own = st_node_copy(own_of(document));

  /* Games played under these rules carry their name. */
  if (!own->name)
    own->name = document->path ? st_rules_dup_name_of_file(document->path) : g_strdup("untitled");
  g_ptr_array_set_size(editor->problems, 0);
  g_clear_pointer(&editor->base, st_ruleset_unref);
  editor->base = own->extends ? st_rules_load(own->extends, own, told_twice) : NULL;

  StRuleset *rules = st_rules_flatten(own, editor->problems);

  /* They point into the copy, which is about to go. */
  for (ST_POINTERS(StProblem, problem, editor->problems))
    problem->culprit = NULL;
  document->rules_missing = rules == NULL;
  if (!rules)
    return;
  st_ruleset_unref(document->rules);
  document->rules = rules;
  st_check_rules(rules, editor->problems);
}

StRuleEditor *
st_rule_editor_new(StDocument *document)
{
  StRuleEditor *editor = g_new0(StRuleEditor, 1);

  editor->document = document;
  editor->history = st_history_new(NULL, NULL);
  editor->problems = st_problems_new();
  refresh(editor);
  return editor;
}

void
st_rule_editor_free(StRuleEditor *editor)
{
  st_history_free(editor->history);
  st_document_free(editor->document);
  g_clear_pointer(&editor->base, st_ruleset_unref);
  g_ptr_array_unref(editor->problems);
  g_free(editor);
}

StDocument *
st_rule_editor_get_document(const StRuleEditor *editor)
{
  return editor->document;
}

const StHistory *
st_rule_editor_get_history(const StRuleEditor *editor)
{
  return editor->history;
}

StRuleset *
st_rule_editor_get_base(const StRuleEditor *editor)
{
  return editor->base;
}

const char *
st_rule_editor_get_extends(const StRuleEditor *editor)
{
  return own_of(editor->document)->extends;
}

const StProblems *
st_rule_editor_get_problems(const StRuleEditor *editor)
{
  return editor->problems;
}

StRules *
st_rule_editor_dup_whole(const StRuleEditor *editor)
{
  return st_node_copy_bare(editor->document->rules->tree);
}

/* Takes `own`. */
static void
replace_root(StRuleEditor *editor, StRules *own, const char *label)
{
  StRules *old = own_of(editor->document);

  if (st_node_compare(own, old) == 0) {
    st_node_free(own);
    return;
  }
  st_history_begin(editor->history, label, NULL);
  st_history_insert(editor->history, editor->document->file, old, own);
  st_history_remove(editor->history, old);
  st_history_end(editor->history);
  refresh(editor);
}

void
st_rule_editor_commit(StRuleEditor *editor, const StRules *whole, const char *label)
{
  if (editor->document->rules_missing)
    return;

  StRules *own = st_node_copy(own_of(editor->document));
  g_autoptr(StRules) wanted = st_node_copy(whole);

  st_value_assign(&st_text_type, &wanted->name, &own->name);
  st_rules_restate(own, editor->base, wanted);
  replace_root(editor, own, label);
}

gpointer
st_rules_section(const StRules *whole, const StElement *section)
{
  return section == &st_rules_element ? (gpointer)whole : st_node_child(whole, section);
}

gboolean
st_rule_editor_set_figure(StRuleEditor *editor, const StElement *section, const StField *field,
                          const char *text, GError **error)
{
  g_autoptr(StRules) whole = st_rule_editor_dup_whole(editor);
  gpointer node = st_rules_section(whole, section);

  if (!st_figure_set_text(node ? node : st_node_add(whole, section), field, text, error))
    return FALSE;
  st_rule_editor_commit(editor, whole, _("Change a Rule"));
  return TRUE;
}

void
st_rule_editor_set_extends(StRuleEditor *editor, const char *reference)
{
  StRules *own = st_node_copy(own_of(editor->document));

  st_value_assign(&st_text_type, &own->extends, &reference);
  replace_root(editor, own, _("Start from Other Rules"));
}

static void
mark_saved(StRuleEditor *editor)
{
  st_history_mark_clean(editor->history);
  editor->unsaved = FALSE;
  refresh(editor);
}

void
st_rule_editor_reload(StRuleEditor *editor, const StDocument *fresh)
{
  StNode *file = editor->document->file;

  st_history_begin(editor->history, _("Reload"), NULL);
  while (file->first)
    st_history_remove(editor->history, file->first);
  ST_EACH_CHILD(part, fresh->file)
    st_history_insert(editor->history, file, file->last, st_node_copy(part));
  st_history_end(editor->history);
  mark_saved(editor);
}

void
st_rule_editor_undo(StRuleEditor *editor)
{
  st_history_undo(editor->history);
  refresh(editor);
}

void
st_rule_editor_redo(StRuleEditor *editor)
{
  st_history_redo(editor->history);
  refresh(editor);
}

gboolean
st_rule_editor_may_save(const StRuleEditor *editor, const char *path, GError **error)
{
  if (!editor->base || !st_rules_were_read_from(editor->base, path))
    return TRUE;
  g_set_error_literal(
      error, ST_FIGURE_ERROR, 0,
      _("These rules extend that file, so they cannot replace it. Choose another name."));
  return FALSE;
}

void
st_rule_editor_note_saved(StRuleEditor *editor, const char *path)
{
  st_document_relocate(editor->document, path);
  mark_saved(editor);
}

gboolean
st_rule_editor_is_modified(const StRuleEditor *editor)
{
  return editor->unsaved || st_history_is_modified(editor->history);
}

void
st_rule_editor_mark_unsaved(StRuleEditor *editor)
{
  editor->unsaved = TRUE;
}
