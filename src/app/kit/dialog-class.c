#include "app/kit/dialog-class.h"

static gboolean
show_help(GtkWidget *dialog, GVariant *arguments, gpointer data)
{
  return gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(dialog))),
                                    "win.help", NULL);
}

void
st_dialog_class_init(GtkWidgetClass *class)
{
  gtk_widget_class_set_accessible_role(class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_add_binding_action(class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding(class, GDK_KEY_F1, 0, show_help, NULL);
}
