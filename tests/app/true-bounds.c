/* Preloaded into the window, it mends the places that later versions of GTK give to AT-SPI. They
 * measure a widget from inside its parent's padding, and the parent from outside it, so each padded
 * ancestor would move a click further off its mark. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier, cert-dcl*) */

#include <dlfcn.h>
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean (*get_own_bounds)(GtkAccessible *, int *, int *, int *, int *);

static gboolean
get_bounds(GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(accessible));
  graphene_rect_t outside;

  if (!get_own_bounds(accessible, x, y, width, height))
    return FALSE;
  if (parent && gtk_widget_compute_bounds(parent, parent, &outside)) {
    *x -= (int)outside.origin.x;
    *y -= (int)outside.origin.y;
  }
  return TRUE;
}

/* No subclass has yet been made, so each will inherit it. */
int
g_application_run(GApplication *application, int argc, char **argv)
{
  __typeof__(g_application_run) *real = dlsym(RTLD_NEXT, __func__);
  GtkAccessibleInterface *methods =
      g_type_interface_peek(g_type_class_ref(GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

  get_own_bounds = methods->get_bounds;
  methods->get_bounds = get_bounds;
  return real(application, argc, argv);
}

#endif
