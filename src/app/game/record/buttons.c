#include "app/game/record/buttons.h"

#include "app/kit/widgets.h"
#include "base/dice.h"
#include "draw/callout.h"

GtkWidget *
st_action_button_new(const char *label, const char *action, GVariant *target)
{
  GtkWidget *button = gtk_button_new_with_label(label);
  GtkLabel *text = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)));

  gtk_label_set_ellipsize(text, PANGO_ELLIPSIZE_END);
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  return button;
}

void
st_button_flow_add(GtkFlowBox *flow, GtkWidget *button)
{
  gtk_flow_box_append(flow, button);
  gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(flow), TRUE);
}

void
st_button_flow_clear(GtkFlowBox *flow)
{
  for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index(flow, 0));)
    gtk_flow_box_remove(flow, GTK_WIDGET(child));
  gtk_widget_set_visible(GTK_WIDGET(flow), FALSE);
}

static void
draw_die(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer die)
{
  st_paint_die_of_size(&(StPen){cr, width / (ST_DIE_POINTS + 2.0)},
                       (StPoint){width / 2.0, height / 2.0}, GPOINTER_TO_INT(die) >> 8,
                       GPOINTER_TO_INT(die) & G_MAXUINT8);
}

GtkWidget *
st_die_picture_new(int faces, int face, int size)
{
  GtkWidget *area =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "halign",
                   GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "opacity", face > 0 ? 1.0 : 0.3,
                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_die,
                                 GINT_TO_POINTER(faces << 8 | face), NULL);
  return area;
}

GtkWidget *
st_die_button_new(int face, const char *name, const char *action)
{
  GtkWidget *button = gtk_button_new();

  gtk_button_set_child(GTK_BUTTON(button), st_die_picture_new(ST_D6, face, 30));
  gtk_widget_add_css_class(button, "die");
  gtk_widget_set_tooltip_text(button, name);
  st_set_accessible_label(button, name);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", face);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  return button;
}

void
st_menu_add_plain(GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr(GString) text = g_string_new(label);

  /* In a menu, an underscore marks a mnemonic. */
  g_string_replace(text, "_", "__", 0);

  g_autoptr(GMenuItem) item = g_menu_item_new(text->str, NULL);

  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}
