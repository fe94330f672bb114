#include "app/canvas/map-view.h"

#include "app/kit/column-layout.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "measure/readings.h"

struct _StMapView {
  GtkBox parent_instance;
  StCanvas *canvas;
  GtkWidget *words;
  GtkLabel *hint, *position;
};

G_DEFINE_FINAL_TYPE(StMapView, st_map_view, GTK_TYPE_BOX)

StCanvas *
st_map_view_get_canvas(StMapView *self)
{
  return self->canvas;
}

void
st_map_view_set_hint(StMapView *self, const char *hint)
{
  gtk_label_set_text(self->hint, hint);
  st_widget_update_tooltip(GTK_WIDGET(self->hint), hint);
}

static void
on_pointer_moved(StMapView *self)
{
  StPoint at = st_canvas_get_pointer(self->canvas);
  g_autofree char *text = st_dup_place_reading(at, st_canvas_get_scale(self->canvas));

  gtk_label_set_text(self->position, st_point_is_set(at) ? text : "");
}

static void
st_map_view_class_init(StMapViewClass *class)
{
  g_type_ensure(ST_TYPE_CANVAS);
  ST_SET_TEMPLATE(class, "map-view.ui");
  ST_BIND_CHILDREN(class, StMapView, canvas, words, hint, position);
  ST_BIND_CALLBACKS(class, on_pointer_moved);
}

static void
st_map_view_init(StMapView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_column_layout_attach(self->words);
}
