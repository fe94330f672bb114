#include "app/lab/open-part.h"

#include "app/kit/widgets.h"

struct _StOpenPart {
  GObject parent_instance;
  StLab *lab;
  const StElement *kind; /* NULL while none is open */
  StIds ids;             /* all that it has had, since undoing may bring one back */
  guint serial;
  const char *suggestion;
  StRuleset *typed; /* NULL unless something is being typed */
  StProblems *typed_problems;
  StId typed_id;
};

G_DEFINE_FINAL_TYPE(StOpenPart, st_open_part, G_TYPE_OBJECT)

static gpointer
find_in(StOpenPart *self, const StRules *rules)
{
  gpointer part = NULL;

  for (guint i = self->ids.n; self->kind && !part && i-- > 0;)
    part = st_node_find(rules, self->kind, self->ids.items[i]);
  return part;
}

static void
on_changed(StOpenPart *self)
{
  g_clear_pointer(&self->typed, st_ruleset_unref);
  if (self->kind && !st_open_part_get_line(self, 0)) {
    self->kind = NULL;
    self->serial++;
  }
  g_signal_emit_by_name(self, "changed");
  g_signal_emit_by_name(self, "typed");
}

StOpenPart *
st_open_part_new(StLab *lab)
{
  StOpenPart *self = g_object_new(ST_TYPE_OPEN_PART, NULL);

  self->lab = g_object_ref(lab);
  ST_CONNECT(lab, "changed", on_changed, self);
  return self;
}

StLab *
st_open_part_get_lab(StOpenPart *self)
{
  return self->lab;
}

static void
turn_to(StOpenPart *self, const StNode *part)
{
  self->kind = part ? part->element : NULL;
  self->ids.n = 0;
  self->serial++;
  if (part)
    st_ids_append(&self->ids, st_node_id(part));
}

void
st_open_part_choose(StOpenPart *self, gconstpointer like)
{
  turn_to(self, like);
  on_changed(self);
}

void
st_open_part_suggest_chart(StOpenPart *self, const char *text)
{
  self->suggestion = text;
}

const char *
st_open_part_take_suggestion(StOpenPart *self)
{
  return g_steal_pointer(&self->suggestion);
}

guint
st_open_part_get_serial(StOpenPart *self)
{
  return self->serial;
}

gpointer
st_open_part_get_line(StOpenPart *self, guint index)
{
  return st_part_line(find_in(self, st_lab_get_rules(self->lab)->tree), index);
}

gpointer
st_open_part_get_typed_line(StOpenPart *self, guint index)
{
  return self->typed
             ? st_part_line(st_node_find(self->typed->tree, self->kind, self->typed_id), index)
             : st_open_part_get_line(self, index);
}

StRuleset *
st_open_part_get_typed_rules(StOpenPart *self)
{
  return self->typed ? self->typed : st_lab_get_rules(self->lab);
}

const StProblems *
st_open_part_get_typed_problems(StOpenPart *self)
{
  return self->typed ? self->typed_problems
                     : st_rule_editor_get_problems(st_lab_get_editor(self->lab));
}

gpointer
st_open_part_begin(StOpenPart *self, StPartEdit *edit, guint index)
{
  *edit = st_part_edit_begin(st_lab_get_editor(self->lab));
  return st_part_line(find_in(self, edit->whole), index);
}

void
st_open_part_type(StOpenPart *self, const StPartEdit *edit, gconstpointer line)
{
  g_ptr_array_set_size(self->typed_problems, 0);
  g_clear_pointer(&self->typed, st_ruleset_unref);
  self->typed = st_part_edit_dup_rules(edit, self->typed_problems);
  self->typed_id = st_node_id(st_line_part(line));
  g_signal_emit_by_name(self, "typed");
}

void
st_open_part_commit(StOpenPart *self, const StPartEdit *edit, gconstpointer line, const char *label)
{
  const StNode *part = line ? st_line_part(line) : NULL, *same = find_in(self, edit->whole);

  /* If the open one is gone from the edit, this is it under a new id. */
  if (part && part->element == self->kind && !same)
    st_ids_append(&self->ids, st_node_id(part));
  else if (part != same || !part)
    turn_to(self, part);
  st_rule_editor_commit(st_lab_get_editor(self->lab), edit->whole, label);
  st_lab_changed(self->lab);
}

static void
st_open_part_finalize(GObject *object)
{
  StOpenPart *self = ST_OPEN_PART(object);

  g_object_unref(self->lab);
  g_free(self->ids.items);
  g_clear_pointer(&self->typed, st_ruleset_unref);
  g_ptr_array_unref(self->typed_problems);
  G_OBJECT_CLASS(st_open_part_parent_class)->finalize(object);
}

static void
st_open_part_class_init(StOpenPartClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_open_part_finalize;
  g_signal_new("changed", ST_TYPE_OPEN_PART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("typed", ST_TYPE_OPEN_PART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_open_part_init(StOpenPart *self)
{
  self->typed_problems = st_problems_new();
}
