#include "app/lab/lab.h"

#include "io/rules-file.h"

#include <glib/gi18n.h>

/* The places in `others`. The shipped rulesets and chosen files follow. */
enum {
  ORIGINAL,
  AS_SAVED
};

struct _StLab {
  GObject parent_instance;
  StRuleEditor *editor;
  GPtrArray *others; /* of StRuleset */
  guint other;
};

G_DEFINE_FINAL_TYPE(StLab, st_lab, G_TYPE_OBJECT)

StLab *
st_lab_new(StDocument *document)
{
  StLab *self = g_object_new(ST_TYPE_LAB, NULL);

  self->editor = st_rule_editor_new(document);
  g_ptr_array_add(self->others, st_ruleset_ref(document->rules));
  g_ptr_array_add(self->others, st_ruleset_ref(document->rules));
  for (const char *const *name = st_shipped_rulesets; *name; name++)
    g_ptr_array_add(self->others, st_ruleset_ref(st_shipped_ruleset(*name)));
  return self;
}

StRuleEditor *
st_lab_get_editor(StLab *self)
{
  return self->editor;
}

void
st_lab_changed(StLab *self)
{
  g_signal_emit_by_name(self, "changed");
}

void
st_lab_flush(StLab *self)
{
  g_signal_emit_by_name(self, "flush");
}

void
st_lab_undo(StLab *self)
{
  st_lab_flush(self);
  if (st_history_undo_label(st_rule_editor_get_history(self->editor)))
    st_rule_editor_undo(self->editor);
  st_lab_changed(self);
}

void
st_lab_redo(StLab *self)
{
  st_lab_flush(self);
  if (st_history_redo_label(st_rule_editor_get_history(self->editor)))
    st_rule_editor_redo(self->editor);
  st_lab_changed(self);
}

void
st_lab_note_saved(StLab *self)
{
  st_ruleset_unref(self->others->pdata[AS_SAVED]);
  self->others->pdata[AS_SAVED] = st_ruleset_ref(st_lab_get_rules(self));
  st_lab_changed(self);
}

StRuleset *
st_lab_get_rules(StLab *self)
{
  return st_rule_editor_get_document(self->editor)->rules;
}

StRuleset *
st_lab_get_original(StLab *self)
{
  StRuleset *base = st_rule_editor_get_base(self->editor);

  return base ? base : self->others->pdata[ORIGINAL];
}

StRuleset *
st_lab_get_other(StLab *self)
{
  return self->other == ORIGINAL ? st_lab_get_original(self) : self->others->pdata[self->other];
}

gboolean
st_lab_is_valid(StLab *self)
{
  return st_problems_count(st_rule_editor_get_problems(self->editor), ST_ERROR) == 0;
}

GStrv
st_lab_dup_other_names(StLab *self)
{
  GStrv names = g_new0(char *, self->others->len + 1);

  names[ORIGINAL] = g_strdup(_("The original"));
  names[AS_SAVED] = g_strdup(
      st_rule_editor_get_document(self->editor)->path ? _("As last saved") : _("As first opened"));
  for (guint i = AS_SAVED + 1; i < self->others->len; i++)
    names[i] = g_strdup(st_ruleset_title(self->others->pdata[i]));
  return names;
}

guint
st_lab_get_other_index(StLab *self)
{
  return self->other;
}

void
st_lab_choose_other(StLab *self, guint index)
{
  self->other = index;
  st_lab_changed(self);
}

void
st_lab_add_other(StLab *self, StRuleset *rules)
{
  g_ptr_array_add(self->others, st_ruleset_ref(rules));
  st_lab_choose_other(self, self->others->len - 1);
}

static void
st_lab_finalize(GObject *object)
{
  st_rule_editor_free(ST_LAB(object)->editor);
  g_ptr_array_unref(ST_LAB(object)->others);
  G_OBJECT_CLASS(st_lab_parent_class)->finalize(object);
}

static void
st_lab_class_init(StLabClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_lab_finalize;
  g_signal_new("changed", ST_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("flush", ST_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_lab_init(StLab *self)
{
  self->others = g_ptr_array_new_with_free_func((GDestroyNotify)st_ruleset_unref);
}
