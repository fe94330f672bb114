#include "app/kit/drag-source.h"

void
st_widget_make_draggable(GtkWidget *widget, const char *text, GtkWidget *look, int grip)
{
  GtkDragSource *source = gtk_drag_source_new();
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_STRING, text);
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(look);

  gtk_drag_source_set_content(source, content);
  gtk_drag_source_set_icon(source, icon, grip, grip);
  /* A button would keep the press to itself. */
  if (GTK_IS_BUTTON(widget))
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(source));
}
