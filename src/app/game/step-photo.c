#include "app/game/step-photo.h"

#include "draw/raster.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
  HEIGHT = 180
};

static void
decode(GTask *task, gpointer source, gpointer base64, GCancellable *cancellable)
{
  if (g_task_return_error_if_cancelled(task))
    return;

  g_auto(StRaster) raster = st_picture_data_decode(base64);

  g_task_return_pointer(task,
                        raster.pixels ? gdk_memory_texture_new(raster.width, raster.height,
                                                               GDK_MEMORY_DEFAULT, raster.pixels,
                                                               (gsize)raster.width * 4)
                                      : NULL,
                        g_object_unref);
}

static void
on_decoded(GObject *source, GAsyncResult *result, gpointer button)
{
  g_autoptr(GdkTexture) texture = g_task_propagate_pointer(G_TASK(result), NULL);

  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  if (texture)
    gtk_picture_set_paintable(GTK_PICTURE(gtk_button_get_child(button)), GDK_PAINTABLE(texture));
  else
    gtk_button_set_label(button, _("This photo cannot be read"));
  gtk_widget_set_sensitive(button, texture != NULL);
}

static void
on_clicked(GtkButton *button)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/org/sandtable/Sandtable/step-photo.ui");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

  gtk_picture_set_paintable(GTK_PICTURE(gtk_builder_get_object(builder, "picture")),
                            gtk_picture_get_paintable(GTK_PICTURE(gtk_button_get_child(button))));
  gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(button))));
  gtk_window_present(window);
}

GtkWidget *
st_step_photo_new(const char *base64)
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "sensitive", FALSE, "tooltip-text",
                   _("Photo of the Table"), "child",
                   g_object_new(GTK_TYPE_PICTURE, "height-request", HEIGHT, NULL), NULL);
  g_autoptr(GCancellable) gone = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, gone, on_decoded, button);

  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Photo of the Table"), -1);
  g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
  g_signal_connect_object(button, "destroy", G_CALLBACK(g_cancellable_cancel), gone,
                          G_CONNECT_SWAPPED);
  g_task_set_task_data(task, g_strdup(base64), g_free);
  g_task_run_in_thread(task, decode);
  return button;
}
