#include "app/lab/table-extras.h"

#include "app/kit/labels.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "lab/own-tables.h"

#include <glib/gi18n.h>

static void
add_meaning(GMenu *menu, const char *label, const char *code, int meaning)
{
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

  g_menu_item_set_action_and_target(item, "part.explain", "(si)", code, meaning);
  g_menu_append_item(menu, item);
}

static GtkWidget *
question_new(const StOpenCode *open)
{
  GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "css-classes",
                                (const char *[]){"open-code", NULL}, NULL);
  GtkWidget *label = st_wrapped_label_new(open->examples);
  g_autofree char *name = g_strdup_printf(_("%s: %s"), open->examples, _("What Does It Do?"));
  g_autoptr(GMenu) menu = g_menu_new();

  ST_EACH(const StStatement, meaning, st_usual_meanings(), st_result_element)
    if (*meaning->code != '#' || strchr(open->code, '#'))
      add_meaning(menu, st_rule_part_name(meaning), open->code, (int)st_line_index(meaning));
  add_meaning(menu, _("Nothing"), open->code, ST_MEANS_NOTHING);
  add_meaning(menu, _("Something Else…"), open->code, ST_MEANS_OTHER);

  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("What Does It Do?"),
                                   "menu-model", menu, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_hexpand(label, TRUE);
  st_set_accessible_label(button, name);
  gtk_box_append(GTK_BOX(row), label);
  gtk_box_append(GTK_BOX(row), button);
  return row;
}

void
st_add_open_codes(GtkBox *box, const StRuleTable *table)
{
  g_autoptr(GArray) codes = st_table_dup_open_codes(table);

  if (codes->len > 0 || st_node_child(table, &st_result_element))
    gtk_box_append(box, st_heading_label_new(_("What the Codes Do")));
  for (ST_ITEMS(const StOpenCode, open, codes))
    gtk_box_append(box, question_new(open));
}

void
st_add_table_uses(GtkBox *box, const StRuleTable *table)
{
  static const char *const labels[][2] = {{N_("Use It for Fire"), N_("Replace My Fire with It")},
                                          {N_("Use It for Melee"), N_("Replace My Melee with It")}};

  for (StRoutineRole role = 0; role < G_N_ELEMENTS(labels) && !st_part_user(table); role++) {
    gboolean replaces =
        st_rules_procedure(table->node.parent, g_intern_static_string(st_routine_role_ids[role])) !=
        NULL;

    gtk_box_append(box, g_object_new(GTK_TYPE_BUTTON, "label", _(labels[role][replaces]),
                                     "action-target", g_variant_new_uint32(role), "action-name",
                                     "part.use", NULL));
  }
}

void
st_append_table_shape(GString *shape, const StRuleTable *table)
{
  g_autoptr(GArray) codes = st_table_dup_open_codes(table);

  for (ST_ITEMS(const StOpenCode, open, codes))
    g_string_append_printf(shape, "%s;", open->examples);
  g_string_append_c(shape, st_part_user(table) ? '+' : '-');
}
