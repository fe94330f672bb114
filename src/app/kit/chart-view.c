#include "app/kit/chart-view.h"

#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "draw/chart-painter.h"

#include <adwaita.h>

enum {
  LEAST_WIDTH = 200,
  NATURAL_WIDTH = 280
};

struct _StChartView {
  GtkWidget parent_instance;
  StChart *chart;
  GtkLabel *reading; /* of the category that the arrow keys have reached */
  int category, row; /* -1 until one is pressed */
};

G_DEFINE_FINAL_TYPE(StChartView, st_chart_view, GTK_TYPE_WIDGET)

static StChartLook
look_of(GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description(gtk_widget_get_pango_context(widget));
  double size = pango_units_to_double(pango_font_description_get_size(font));
  int dpi = -1;

  g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
  if (!pango_font_description_get_size_is_absolute(font))
    size *= (dpi > 0 ? dpi / 1024.0 : 96) / 72;
  return (StChartLook){MAX(size * 0.82, 11),
                       adw_style_manager_get_dark(adw_style_manager_get_default())};
}

static StRect
box_of(GtkWidget *widget)
{
  return (StRect){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

static GtkSizeRequestMode
get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  const StChart *chart = ST_CHART_VIEW(widget)->chart;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = LEAST_WIDTH;
    *natural = NATURAL_WIDTH;
    return;
  }
  /* GTK wants a least height that holds for every width; the plot gives way to the legend. */
  *natural = chart ? (int)ceil(st_chart_height(chart, for_size < 0 ? NATURAL_WIDTH : for_size,
                                               look_of(widget)))
                   : 0;
  *minimum = for_size < 0 ? 0 : *natural;
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  StChartView *self = ST_CHART_VIEW(widget);
  GtkWidget *reading = GTK_WIDGET(self->reading);
  GtkRequisition size;

  if (!gtk_widget_should_layout(reading))
    return;
  gtk_widget_get_preferred_size(reading, NULL, &size);

  gboolean on_left = self->chart && (guint)self->category * 2 >= self->chart->categories->len;

  gtk_widget_size_allocate(
      reading,
      &(GtkAllocation){on_left ? 0 : MAX(width - size.width, 0), 0, size.width, size.height}, -1);
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *to)
{
  StChartView *self = ST_CHART_VIEW(widget);
  StRect box = box_of(widget);

  if (!self->chart)
    return;

  StChart shown = *self->chart;
  cairo_t *cr =
      gtk_snapshot_append_cairo(to, &GRAPHENE_RECT_INIT(0, 0, (float)box.x1, (float)box.y1));

  if (self->category >= 0)
    shown.cursor = self->category;
  st_paint_chart(cr, box, &shown, look_of(widget));
  cairo_destroy(cr);
  gtk_widget_snapshot_child(widget, GTK_WIDGET(self->reading), to);
}

static gboolean
pick(StChartView *self, double x, double y, guint *category, int *series)
{
  GtkWidget *widget = GTK_WIDGET(self);

  return self->chart && st_chart_pick(self->chart, box_of(widget), look_of(widget), (StPoint){x, y},
                                      category, series);
}

static gboolean
on_tooltip(StChartView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  guint category = 0;
  int series = -1;

  if (by_keyboard || !pick(self, x, y, &category, &series))
    return FALSE;

  g_autofree char *text = st_chart_dup_reading(self->chart, category, series);

  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void
on_released(StChartView *self, int presses, double x, double y)
{
  guint category = 0;
  int series = -1;

  if (pick(self, x, y, &category, &series))
    g_signal_emit_by_name(self, "category-chosen", category);
}

static void
show_values(StChartView *self, int category, int row)
{
  g_autofree char *text =
      category >= 0 ? st_chart_dup_reading(self->chart, (guint)category, row) : NULL;

  self->category = category;
  self->row = row;
  st_label_show_text(self->reading, text);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
stop_reading(StChartView *self)
{
  show_values(self, -1, -1);
}

static gboolean
on_key(StChartView *self, guint key, guint code, GdkModifierType state)
{
  const StChart *chart = self->chart;

  if (!chart || chart->categories->len == 0 || chart->series->len == 0 ||
      (state & gtk_accelerator_get_default_mod_mask()))
    return FALSE;

  gboolean grid = chart->kind == ST_CHART_HEAT, started = self->category >= 0;
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int along = chart->sideways ? down : across;
  int category = self->category + along, row = self->row + down;

  if (along != 0 || (grid && down != 0))
    show_values(self, CLAMP(category, 0, (int)chart->categories->len - 1),
                grid ? CLAMP(row, 0, (int)chart->series->len - 1) : -1);
  else if (started && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    g_signal_emit_by_name(self, "category-chosen", (guint)self->category);
  else if (started && key == GDK_KEY_Escape)
    stop_reading(self);
  else
    return FALSE;
  return TRUE;
}

void
st_chart_view_set_chart(StChartView *self, StChart *chart)
{
  g_autofree char *description = chart ? st_chart_dup_description(chart) : NULL;

  st_chart_free(self->chart);
  self->chart = chart;
  if (!chart || self->category >= (int)chart->categories->len ||
      self->row >= (int)chart->series->len)
    stop_reading(self);
  else
    show_values(self, self->category, self->row);
  if (chart && chart->title)
    st_set_accessible_label(self, chart->title);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description ? description : "", -1);
  gtk_widget_set_focusable(GTK_WIDGET(self), chart != NULL);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void
st_chart_view_set_cursor(StChartView *self, double cursor)
{
  if (self->chart)
    self->chart->cursor = cursor;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkWidget *
st_chart_view_new(StChart *chart)
{
  StChartView *self = g_object_new(ST_TYPE_CHART_VIEW, NULL);

  st_chart_view_set_chart(self, chart);
  return GTK_WIDGET(self);
}

static void
st_chart_view_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), ST_TYPE_CHART_VIEW);
  g_clear_pointer(&ST_CHART_VIEW(object)->chart, st_chart_free);
  G_OBJECT_CLASS(st_chart_view_parent_class)->dispose(object);
}

static void
st_chart_view_class_init(StChartViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = st_chart_view_dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
  gtk_widget_class_set_css_name(widget_class, "chart");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  ST_SET_TEMPLATE(class, "chart-view.ui");
  ST_BIND_CHILDREN(class, StChartView, reading);
  ST_BIND_CALLBACKS(class, on_tooltip, on_released, on_key, stop_reading);
  g_signal_new("category-chosen", ST_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
st_chart_view_init(StChartView *self)
{
  self->category = self->row = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
  ST_CONNECT(adw_style_manager_get_default(), "notify::dark", gtk_widget_queue_draw, self);
}
