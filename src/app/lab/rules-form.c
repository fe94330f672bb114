#include "app/lab/rules-form.h"

#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/lab/figure-row.h"
#include "app/lab/grid-editor.h"
#include "io/rules-file.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

struct _StRulesForm {
  AdwBin parent_instance;
  StLab *lab;
  GtkBox *groups;
  AdwPreferencesGroup *about;
  GtkDropDown *bases;
  gboolean has_own_base; /* it has started from something other than a shipped ruleset: */
  char *own_base;        /* that file, or NULL for nothing at all */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(StRulesForm, st_rules_form, ADW_TYPE_BIN)

/* What designers change most comes first. */
static const StElement *const sections[] = {
    &st_mechanisms_element,   &st_command_points_element, &st_leader_roll_rules_element,
    &st_command_dice_element, &st_deck_element,           &st_bag_element,
    &st_reactions_element,    &st_effect_table_element,   &st_to_hit_element,
    &st_suppression_element,  &st_rout_element,           &st_scatter_die_element,
    &st_hex_accuracy_element, &st_melee_rules_element,    &st_turn_limits_element,
    &st_hidden_element,       &st_spotting_element,       &st_selection_element,
    &st_ground_element,       &st_victory_element};

/* The shipped rulesets, and last whatever else the file starts from. */
static void
update_bases(StRulesForm *self)
{
  const char *extends = st_rule_editor_get_extends(st_lab_get_editor(self->lab));
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint selected = GTK_INVALID_LIST_POSITION;

  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    selected = g_strcmp0(*name, extends) == 0 ? names->len : selected;
    g_ptr_array_add(names, (gpointer)st_ruleset_title(st_shipped_ruleset(*name)));
  }
  if (selected == GTK_INVALID_LIST_POSITION) {
    selected = names->len;
    self->has_own_base = TRUE;
    g_free(self->own_base);
    self->own_base = g_strdup(extends);
  }
  if (self->has_own_base)
    g_ptr_array_add(names, self->own_base ? self->own_base : _("Nothing"));
  self->updating = TRUE;
  st_drop_down_set_items(self->bases, (const char *const *)names->pdata, names->len, selected);
  self->updating = FALSE;
}

static void
update(StRulesForm *self)
{
  update_bases(self);
  for (ST_WIDGETS_IN(group, self->groups))
    gtk_widget_set_visible(group, st_ruleset_uses(st_lab_get_rules(self->lab),
                                                  g_object_get_data(G_OBJECT(group), "section")));
}

static void
on_base_chosen(StRulesForm *self)
{
  guint chosen = gtk_drop_down_get_selected(self->bases);

  if (self->updating || chosen == GTK_INVALID_LIST_POSITION)
    return;
  st_rule_editor_set_extends(st_lab_get_editor(self->lab), st_shipped_rulesets[chosen]
                                                               ? st_shipped_rulesets[chosen]
                                                               : self->own_base);
  st_lab_changed(self->lab);
}

static void
add_figures(StRulesForm *self, AdwPreferencesGroup *group, const StElement *section)
{
  for (const StField *field = section->fields; field->name; field++)
    if (st_figure_words(section, field).label)
      adw_preferences_group_add(group, st_figure_row_new(self->lab, section, field));
}

static void
add_part(StRulesForm *self, GtkWidget *part, const StElement *section)
{
  g_object_set_data(G_OBJECT(part), "section", (gpointer)section);
  gtk_box_append(self->groups, part);
}

static void
add_section(StRulesForm *self, const StElement *section)
{
  StWords words = st_section_words(section);
  GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", words.label, "description",
                                  words.help, NULL);

  add_figures(self, ADW_PREFERENCES_GROUP(group), section);
  add_part(self, group, section);
  if (section->children && section != &st_effect_table_element)
    add_part(
        self,
        st_grid_editor_new(self->lab, (StRulesGrid){section, .entry = section->children[0]}, FALSE),
        section);
  if (section == &st_selection_element)
    add_part(
        self,
        st_grid_editor_new(self->lab, (StRulesGrid){.entry = &st_sniper_result_element}, FALSE),
        section);
}

GtkWidget *
st_rules_form_new(StLab *lab)
{
  StRulesForm *self = g_object_new(ST_TYPE_RULES_FORM, NULL);

  self->lab = g_object_ref(lab);
  add_figures(self, self->about, &st_rules_element);
  add_figures(self, self->about, &st_description_element);
  for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
    add_section(self, sections[i]);
  ST_CONNECT(lab, "changed", update, self);
  update(self);
  return GTK_WIDGET(self);
}

static void
st_rules_form_finalize(GObject *object)
{
  g_object_unref(ST_RULES_FORM(object)->lab);
  g_free(ST_RULES_FORM(object)->own_base);
  G_OBJECT_CLASS(st_rules_form_parent_class)->finalize(object);
}

static void
st_rules_form_class_init(StRulesFormClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_rules_form_finalize;
  ST_SET_TEMPLATE(class, "rules-form.ui");
  ST_BIND_CHILDREN(class, StRulesForm, groups, about, bases);
  ST_BIND_CALLBACKS(class, on_base_chosen);
}

static void
st_rules_form_init(StRulesForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->bases);
}
