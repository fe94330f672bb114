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

struct _StNewScenarioDialog {
  AdwWindow parent_instance;
  GtkEditable *name, *width, *depth, *scale;
  GtkLabel *ground;
  GtkBox *usual_sizes;
  GtkWidget *create;
  StMap map; /* only its values */
};

G_DEFINE_FINAL_TYPE(StNewScenarioDialog, st_new_scenario_dialog, ADW_TYPE_WINDOW)

/* Reads an entry into the map's attribute. */
static gboolean
read_length(StNewScenarioDialog *self, GtkEditable *entry, const char *attribute, StLengthUnit unit)
{
  const StField *field = st_element_field(&st_map_element, attribute);
  gboolean good = st_figure_read_metres(field, gtk_editable_get_text(entry), unit,
                                        self->map.metres_per_cm, st_node_slot(&self->map, field));

  st_widget_set_error(GTK_WIDGET(entry), good ? NULL
                                         : unit == ST_UNIT_METRE
                                             ? _("Type a length on the ground, such as 10 m")
                                             : _("Type a length such as 150 cm, 60 in or 6 ft"));
  return good;
}

static void
on_size_changed(StNewScenarioDialog *self)
{
  self->map.metres_per_cm = NAN;

  gboolean good = read_length(self, self->scale, "metres-per-cm", ST_UNIT_METRE);

  if (good) {
    good &= read_length(self, self->width, "width", st_settings_get_table_unit());
    good &= read_length(self, self->depth, "height", st_settings_get_table_unit());
  }

  g_autofree char *ground =
      g_strdup_printf(_("That is %.0f × %.0f m of ground."), self->map.width, self->map.height);

  gtk_label_set_text(self->ground,
                     good ? ground : _("Give lengths such as 150 cm, 60 in or 6 ft, and 10 m."));
  gtk_widget_set_sensitive(self->create, good);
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

  if (st_settings_get_table_unit() == ST_UNIT_INCH)
    st_scenario_map(scenario)->grid = ST_GRID_INCHES;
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
  ST_BIND_CHILDREN(class, StNewScenarioDialog, name, width, depth, scale, ground, usual_sizes,
                   create);
  ST_BIND_CALLBACKS(class, on_size_changed, on_create);
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
}

static void
st_new_scenario_dialog_init(StNewScenarioDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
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
