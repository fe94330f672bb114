#include "app/game/record/rules-choice.h"

#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "checks/check.h"
#include "io/rules-file.h"

#include <glib/gi18n.h>

struct _StRulesChoice {
  GtkBox parent_instance;
  GtkDropDown *list;
  GPtrArray *rulesets, *names;
};

G_DEFINE_FINAL_TYPE(StRulesChoice, st_rules_choice, GTK_TYPE_BOX)

static void
add(StRulesChoice *self, StRuleset *rules, const char *name)
{
  g_ptr_array_add(self->rulesets, st_ruleset_ref(rules));
  g_ptr_array_add(self->names, g_strdup(name));
}

static void
show_list(StRulesChoice *self, guint selected)
{
  st_drop_down_set_items(self->list, (const char *const *)self->names->pdata, self->names->len,
                         selected);
}

/* A file goes by its name, as house rules often keep the title of those that they extend. */
static void
add_file(StRulesChoice *self, StRuleset *rules, const char *path)
{
  g_autofree char *name = g_filename_display_basename(path);
  guint older;

  if (g_ptr_array_find_with_equal_func(self->names, name, g_str_equal, &older)) {
    g_ptr_array_remove_index(self->rulesets, older);
    g_ptr_array_remove_index(self->names, older);
  }
  add(self, rules, name);
  show_list(self, self->names->len - 1);
}

static void
on_file_chosen(GObject *owner, const char *path)
{
  GtkWidget *self = GTK_WIDGET(owner);
  const char *heading = _("Cannot Play Under These Rules");

  if (!path || !gtk_widget_get_mapped(self))
    return;
  if (!st_rules_reference_is_path(path)) {
    st_show_error(self, heading, _("Choose a rules file, whose name ends in .xml."), NULL);
    return;
  }

  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StRuleset) rules = st_rules_load(path, NULL, problems);

  if (rules)
    st_check_rules(rules, problems);
  if (st_problems_count(problems, ST_ERROR) > 0)
    st_show_error(self, heading, _("Fix the file, or choose another."), problems);
  else
    add_file(ST_RULES_CHOICE(self), rules, path);
}

static void
on_open(StRulesChoice *self)
{
  st_choose_file_to_open(GTK_WIDGET(self), _("Open a Rules File"), on_file_chosen, self);
}

static void
on_selected(StRulesChoice *self)
{
  if (gtk_drop_down_get_selected(self->list) < self->rulesets->len)
    g_signal_emit_by_name(self, "changed");
}

void
st_rules_choice_fill(StRulesChoice *self, StRuleset *own)
{
  add(self, own, st_ruleset_title(own));
  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    StRuleset *shipped = st_shipped_ruleset(*name);

    if (st_node_compare(shipped->tree, own->tree) != 0)
      add(self, shipped, st_ruleset_title(shipped));
  }
  if (!st_ruleset_is_free(own))
    add(self, st_shipped_ruleset(ST_NO_RULESET),
        st_ruleset_title(st_shipped_ruleset(ST_NO_RULESET)));
  show_list(self, 0);
}

StRuleset *
st_rules_choice_get_rules(StRulesChoice *self)
{
  return self->rulesets->pdata[gtk_drop_down_get_selected(self->list)];
}

static void
st_rules_choice_finalize(GObject *object)
{
  g_ptr_array_unref(ST_RULES_CHOICE(object)->rulesets);
  g_ptr_array_unref(ST_RULES_CHOICE(object)->names);
  G_OBJECT_CLASS(st_rules_choice_parent_class)->finalize(object);
}

static void
st_rules_choice_class_init(StRulesChoiceClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_rules_choice_finalize;
  ST_SET_TEMPLATE(class, "rules-choice.ui");
  ST_BIND_CHILDREN(class, StRulesChoice, list);
  ST_BIND_CALLBACKS(class, on_open);
  g_signal_new("changed", ST_TYPE_RULES_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
st_rules_choice_init(StRulesChoice *self)
{
  self->rulesets = g_ptr_array_new_with_free_func((GDestroyNotify)st_ruleset_unref);
  self->names = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->list);
  ST_CONNECT(self->list, "notify::selected", on_selected, self);
}
