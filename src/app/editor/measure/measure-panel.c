/* The sidebar's Measure page: the tools, what the one in hand has found, and the choice of rings.
 */
#include "app/editor/measure/measure-panel.h"
#include "app/editor/measure/artillery-panel.h"
#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "measure/readings.h"
#include "tools/measurements.h"
#include "tools/section-picture.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define ST_TYPE_MEASURE_PANEL (st_measure_panel_get_type())
G_DECLARE_FINAL_TYPE(StMeasurePanel, st_measure_panel, ST, MEASURE_PANEL, AdwBin)

struct _StMeasurePanel {
  AdwBin parent_instance;
  GtkToggleButton *ruler, *sight, *artillery;
  GtkLabel *length, *reading;
  GtkDrawingArea *section;
  StArtilleryPanel *preview;
  GtkCheckButton *move_rings, *range_rings, *leader_rings;

  StSession *session; /* NULL while the panel is built or taken apart */
};

G_DEFINE_FINAL_TYPE(StMeasurePanel, st_measure_panel, ADW_TYPE_BIN)

/* NAN hides the length. */
static void
show_reading(StMeasurePanel *self, double metres, const char *text)
{
  g_autofree char *length =
      isnan(metres) ? NULL
                    : st_dup_length_reading(
                          metres, st_measurements_get_map(st_measurements_of(self->session)));

  st_label_show_text(self->length, length);
  st_label_show_text(self->reading, text);
}

static void
show_ruler(StMeasurePanel *self, const GArray *tape)
{
  StPath path = {(gpointer)tape->data, tape->len};

  if (path.n < 2) {
    show_reading(self, NAN, _("Drag across the map, or click one point after another."));
    return;
  }

  g_autofree char *text =
      path.n == 2
          ? g_strdup_printf(_("The bearing is %ld°."),
                            lround(st_bearing(path.points[0], path.points[1])) % 360)
          : g_strdup_printf(
                _("The ends are %s apart in a straight line."),
                st_distance_text(
                    st_distance(path.points[0], path.points[path.n - 1]),
                    st_map_scale(st_measurements_get_map(st_measurements_of(self->session))), FALSE)
                    .text);

  show_reading(self, st_path_length_from(path.points[0], path), text);
}

static void
draw_section(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const StMeasurePanel *self = data;
  StMeasurements *measurements = self->session ? st_measurements_of(self->session) : NULL;
  StCrossSection section;

  if (measurements && st_measurements_get_section(measurements, &section))
    st_paint_cross_section(&(StPen){cr, 1}, &section, st_measurements_get_map(measurements),
                           (StRect){0, 0, width, height});
}

/* NULL on a map without relief. */
static char *
dup_levels(const StGround *ground, StPoint eye, StPoint target)
{
  if (!st_ground_heights(ground))
    return NULL;
  return st_point_is_set(target)
             ? g_strdup_printf(_("The ground goes from %.1f m to %.1f m."),
                               st_ground_level(ground, eye), st_ground_level(ground, target))
             : g_strdup_printf(_("The ground is %.1f m high."), st_ground_level(ground, eye));
}

static void
show_sight(StMeasurePanel *self, StMeasurements *measurements)
{
  const StVisibility *view = st_measurements_get_visibility(measurements);
  StPoint target = st_measurements_get_input(measurements)->target;

  if (!view) {
    show_reading(self, NAN,
                 st_measurements_get_ground(measurements)
                     ? _("Click a counter or a point to light up all that can be seen from it.")
                     : _("The map has errors. Fix them to check lines of sight."));
    return;
  }

  g_autofree char *share = st_dup_chance_reading(st_visibility_share(view));
  g_autofree char *line =
      st_point_is_set(target)
          ? st_dup_sight_reading(view->eye, st_measurements_find_obstacle(measurements, target),
                                 st_measurements_get_map(measurements))
          : g_strdup(_("Click a second point to check one line."));
  g_autofree char *field = st_visibility_is_done(view)
                               ? g_strdup_printf(_("%s of the table is in sight."), share)
                               : g_strdup(_("Looking around…"));
  g_autofree char *levels = dup_levels(st_measurements_get_ground(measurements), view->eye, target);
  g_autofree char *text = g_strjoin("\n", line, field, levels, NULL);

  show_reading(self, st_distance(view->eye, target), text);
}

static void
refresh(StMeasurePanel *self)
{
  if (!self->session)
    return;

  StMeasurements *measurements = st_measurements_of(self->session);
  gboolean artillery = gtk_toggle_button_get_active(self->artillery);

  gtk_widget_set_visible(GTK_WIDGET(self->preview), artillery);
  gtk_widget_set_visible(GTK_WIDGET(self->section),
                         gtk_toggle_button_get_active(self->sight) &&
                             st_point_is_set(st_measurements_get_input(measurements)->target));
  gtk_widget_queue_draw(GTK_WIDGET(self->section));
  if (artillery) {
    show_reading(self, NAN, NULL);
    st_artillery_panel_show(self->preview, self->session);
  } else if (gtk_toggle_button_get_active(self->ruler)) {
    show_ruler(self, st_measurements_get_input(measurements)->tape);
  } else if (gtk_toggle_button_get_active(self->sight)) {
    show_sight(self, measurements);
  } else {
    show_reading(self, NAN, _("These tools ask the rules about the table. They change nothing."));
  }
}

static void
on_rings_toggled(StMeasurePanel *self)
{
  if (!self->session)
    return;

  StMeasurements *measurements = st_measurements_of(self->session);
  StMeasureInput *input = st_measurements_get_input(measurements);

  input->move_rings = gtk_check_button_get_active(self->move_rings);
  input->range_rings = gtk_check_button_get_active(self->range_rings);
  input->leader_rings = gtk_check_button_get_active(self->leader_rings);
  st_measurements_changed(measurements);
}

GtkWidget *
st_measure_panel_new(StToolState *state)
{
  StMeasurePanel *self = g_object_new(ST_TYPE_MEASURE_PANEL, NULL);
  StMeasurements *measurements = st_measurements_of(state->session);

  self->session = state->session;
  ST_CONNECT(measurements, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void
st_measure_panel_dispose(GObject *object)
{
  ST_MEASURE_PANEL(object)->session = NULL;
  G_OBJECT_CLASS(st_measure_panel_parent_class)->dispose(object);
}

static void
st_measure_panel_class_init(StMeasurePanelClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_measure_panel_dispose;
  g_type_ensure(ST_TYPE_ARTILLERY_PANEL);
  ST_SET_TEMPLATE(class, "measure-panel.ui");
  ST_BIND_CHILDREN(class, StMeasurePanel, ruler, sight, artillery, length, reading, section,
                   preview, move_rings, range_rings, leader_rings);
  ST_BIND_CALLBACKS(class, refresh, on_rings_toggled);
}

static void
st_measure_panel_init(StMeasurePanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->section, draw_section, self, NULL);
}
