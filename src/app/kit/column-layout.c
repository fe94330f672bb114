#include "app/kit/column-layout.h"

static GtkSizeRequestMode
get_request_mode(GtkWidget *bin)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
width_for(GtkWidget *child, int offered)
{
  int least;

  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return MAX(offered, least);
}

static void
measure(GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child(bin);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  /* With no width given, GTK takes the minimum to hold at every width. */
  if (for_size < 0) {
    gtk_widget_get_size_request(bin, &for_size, NULL);
    minimum = NULL;
  }
  if (for_size >= 0)
    gtk_widget_measure(child, orientation, width_for(child, for_size), minimum, natural, NULL,
                       NULL);
}

static void
allocate(GtkWidget *bin, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child(bin);

  gtk_widget_allocate(child, width_for(child, width), height, baseline, NULL);
}

void
st_column_layout_attach(GtkWidget *bin)
{
  gtk_widget_set_layout_manager(bin, gtk_custom_layout_new(get_request_mode, measure, allocate));
}
