#include "app/window/new-scenario-dialog.h"

#include "app/editor/editor-page.h"
#include "app/kit/dialog-class.h"
#include "app/kit/settings.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "base/text.h"
#include "edit/figure-text.h"
#include "model/table-sizes.h"

#include <glib/gi18n.h>
#include <string.h>

struct _StNewScenarioDialog {
  AdwWindow parent_instance;
  GtkEditable *name, *width, *depth, *scale;
  GtkDropDown *units; /* in the order of StGridKind */
  gboolean typing;
  GtkLabel *ground;
  GtkBox *usual_sizes;
  GtkWidget *create;
  StMap map; /* only its values */
};

G_DEFINE_FINAL_TYPE(StNewScenarioDialog, st_new_scenario_dialog, ADW_TYPE_WINDOW)

/* Reads an entry into the map's attribute. */
static gboolean
read_length(StNewScenarioDialog *self, GtkEditable *entry, const char *attribute)
{
  const StField *field = st_element_field(&st_map_element, attribute);
  gboolean good =
      st_figure_read_metres(field, gtk_editable_get_text(entry), st_map_scale(&self->map).unit,
                            self->map.metres_per_cm, st_node_slot(&self->map, field));

  st_widget_set_error(GTK_WIDGET(entry),
                      good ? NULL : _("Type a length such as 150 cm, 60 in or 6 ft"));
  return good;
}

static void
on_size_changed(StNewScenarioDialog *self)
{
  StScale scale = {ST_USUAL_METRES_PER_CM, ST_UNIT_CENTIMETRE};

  if (gtk_drop_down_get_selected(self->units) == ST_GRID_INCHES)
    scale.unit = ST_UNIT_INCH;
  st_map_set_unit(&self->map, scale.unit);

  gboolean good = st_figure_read_scale(gtk_editable_get_text(self->scale), &scale);

  st_widget_set_error(GTK_WIDGET(self->scale), good ? NULL : st_scale_advice());
  self->map.metres_per_cm = scale.metres_per_cm;
  if (good) {
    good &= read_length(self, self->width, "width");
    good &= read_length(self, self->depth, "height");
  }

  StLengthUnit unit = st_scale_ground_unit(scale);
  g_autofree char *ground = g_strdup_printf(
      _("That is %.0f × %s of ground."), st_scale_length(scale, self->map.width, unit, 0).amount,
      st_length_text(st_scale_length(scale, self->map.height, unit, 0)).text);

  gtk_label_set_text(self->ground,
                     good ? ground : _("Give lengths such as 150 cm, 60 in or 6 ft, and 10 m."));
  gtk_widget_set_sensitive(self->create, good);
}

static void
show_unit(StNewScenarioDialog *self, StLengthUnit unit)
{
  gtk_drop_down_set_selected(self->units,
                             unit >= ST_UNIT_INCH ? ST_GRID_INCHES : ST_GRID_CENTIMETRES);
}

/* "1 in = 10 yd" says which unit is meant. */
static void
on_scale_changed(StNewScenarioDialog *self)
{
  StScale scale = st_map_scale(&self->map);

  self->typing = TRUE;
  if (st_figure_read_scale(gtk_editable_get_text(self->scale), &scale))
    show_unit(self, scale.unit);
  self->typing = FALSE;
  on_size_changed(self);
}

/* The same scale, told in the other unit. */
static void
on_units_changed(StNewScenarioDialog *self)
{
  on_size_changed(self);
  if (!self->typing && strchr(gtk_editable_get_text(self->scale), '='))
    gtk_editable_set_text(self->scale, st_scale_text(st_map_scale(&self->map)).text);
}

static void
show_length(GtkEditable *entry, StLength length)
{
  g_autofree char *text = g_strdup_printf("%g %s", length.amount, st_length_symbol(length.unit));

  gtk_editable_set_text(entry, text);
}

static void
on_usual_size_clicked(GtkWidget *button, const StTableSize *size)
{
  StNewScenarioDialog *self = ST_NEW_SCENARIO_DIALOG(gtk_widget_get_root(button));

  show_unit(self, size->width.unit);
  show_length(self->width, size->width);
  show_length(self->depth, size->depth);
}

static void
on_create(StNewScenarioDialog *self)
{
  StWindow *window = ST_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self)));
  g_autofree char *title = g_strstrip(st_text_dup_clean(gtk_editable_get_text(self->name)));
  StScenario *scenario = st_scenario_new(*title ? title : NULL, self->map.width, self->map.height,
                                         self->map.metres_per_cm);

  st_scenario_map(scenario)->grid = self->map.grid;
  gtk_window_destroy(GTK_WINDOW(self));
  st_window_add_page(window, st_editor_page_new(st_document_new(scenario, NULL)));
}

void
st_new_scenario_dialog_show(StWindow *window)
{
  gtk_window_present(g_object_new(ST_TYPE_NEW_SCENARIO_DIALOG, "transient-for", window, NULL));
}

static void
st_new_scenario_dialog_class_init(StNewScenarioDialogClass *class)
{
  ST_SET_TEMPLATE(class, "new-scenario-dialog.ui");
  ST_BIND_CHILDREN(class, StNewScenarioDialog, name, width, depth, scale, units, ground,
                   usual_sizes, create);
  ST_BIND_CALLBACKS(class, on_size_changed, on_scale_changed, on_units_changed, on_create);
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
}

static void
st_new_scenario_dialog_init(StNewScenarioDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_editable_set_text(self->scale,
                        st_scale_text((StScale){ST_USUAL_METRES_PER_CM, ST_UNIT_CENTIMETRE}).text);
  for (const StTableSize *size = st_table_sizes; size->name; size++) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", _(size->name), "hexpand", TRUE, NULL);

    g_signal_connect(button, "clicked", G_CALLBACK(on_usual_size_clicked), (gpointer)size);
    gtk_box_append(self->usual_sizes, button);
    if (size->width.unit == st_settings_get_table_unit())
      on_usual_size_clicked(button, size);
  }
  on_size_changed(self);
}
