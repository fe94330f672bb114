#include "app/game/step-photo.h"

#include "app/kit/widgets.h"
#include "draw/raster.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
  HEIGHT = 180
};

typedef struct {
  GRefString *base64;
  StRasterUse use;
} Order;

static void
free_order(gpointer order)
{
  g_ref_string_release(((Order *)order)->base64);
  g_free(order);
}

/* It has one thread. A PNG takes its full size for a moment, and each thread would keep that
 * memory. */
static GThreadPool *decoder;

static void
decode(gpointer data, gpointer unused)
{
  g_autoptr(GTask) task = data;
  const Order *order = g_task_get_task_data(task);

  if (g_task_return_error_if_cancelled(task))
    return;

  g_auto(StRaster) raster = st_picture_data_decode(order->base64, order->use);

  g_task_return_pointer(task,
                        raster.pixels ? gdk_memory_texture_new(raster.width, raster.height,
                                                               GDK_MEMORY_DEFAULT, raster.pixels,
                                                               (gsize)raster.width * 4)
                                      : NULL,
                        g_object_unref);
}

static void
on_decoded(GObject *source, GAsyncResult *result, gpointer picture)
{
  g_autoptr(GdkTexture) texture = g_task_propagate_pointer(G_TASK(result), NULL);

  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;

  GtkWidget *button = gtk_widget_get_ancestor(picture, GTK_TYPE_BUTTON);

  gtk_picture_set_paintable(picture, GDK_PAINTABLE(texture));
  if (button && texture)
    gtk_widget_set_sensitive(button, TRUE);
  else if (button)
    gtk_button_set_label(GTK_BUTTON(button), _("This photo cannot be read"));
}

static void
fill(GtkPicture *picture, GRefString *base64, StRasterUse use)
{
  g_autoptr(GCancellable) gone = g_cancellable_new();
  GTask *task = g_task_new(NULL, gone, on_decoded, picture);

  ST_CONNECT(picture, "destroy", g_cancellable_cancel, gone);
  g_task_set_task_data(task, g_memdup2(&(Order){g_ref_string_acquire(base64), use}, sizeof(Order)),
                       free_order);
  if (!decoder)
    decoder = g_thread_pool_new(decode, NULL, 1, FALSE, NULL);
  g_thread_pool_push(decoder, task, NULL);
}

static void
on_clicked(GtkButton *button)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/org/sandtable/Sandtable/step-photo.ui");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  GtkPicture *picture = GTK_PICTURE(gtk_builder_get_object(builder, "picture"));

  gtk_picture_set_paintable(picture,
                            gtk_picture_get_paintable(GTK_PICTURE(gtk_button_get_child(button))));
  fill(picture, g_object_get_data(G_OBJECT(button), "base64"), ST_RASTER_PHOTO);
  gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(button))));
  gtk_window_present(window);
}

GtkWidget *
st_step_photo_new(GRefString *base64)
{
  GRefString *shared = base64 ? g_ref_string_acquire(base64) : g_ref_string_new("");
  GtkPicture *picture = g_object_new(GTK_TYPE_PICTURE, "height-request", HEIGHT, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "sensitive", FALSE,
                                   "tooltip-text", _("Photo of the Table"), "child", picture, NULL);

  st_set_accessible_label(button, _("Photo of the Table"));
  g_object_set_data_full(G_OBJECT(button), "base64", shared, (GDestroyNotify)g_ref_string_release);
  g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
  fill(picture, shared, ST_RASTER_THUMBNAIL);
  return button;
}
