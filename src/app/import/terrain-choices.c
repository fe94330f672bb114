#include "app/import/terrain-choices.h"

#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"

#include <glib/gi18n.h>

enum {
  LEAVE_OUT = 1,
  FIRST_TERRAIN
};

struct _StTerrainChoices {
  GtkBox parent_instance;
  GtkDropDown *untagged, *property;
  GtkGrid *values;

  StGeodata *geodata;
  GPtrArray *properties; /* for each item of `property` */
  GPtrArray *ids;        /* for each item of a list of terrains */
  GtkStringList *names;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE(StTerrainChoices, st_terrain_choices, GTK_TYPE_BOX)

static void
on_changed(StTerrainChoices *self)
{
  if (!self->showing)
    g_signal_emit_by_name(self, "changed");
}

static void
add_value(StTerrainChoices *self, const char *value, int row)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", value, "tooltip-text", value, "xalign",
                                  0.0F, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 12,
                                  "max-width-chars", 12, NULL);
  GtkWidget *terrain =
      g_object_new(GTK_TYPE_DROP_DOWN, "model", self->names, "hexpand", TRUE, NULL);

  st_drop_down_make_narrow(GTK_DROP_DOWN(terrain));
  st_set_accessible_label(terrain, value);
  g_signal_connect_swapped(terrain, "notify::selected", G_CALLBACK(on_changed), self);
  gtk_grid_attach(self->values, label, 0, row, 1, 1);
  gtk_grid_attach(self->values, terrain, 1, row, 1, 1);
}

static void
on_property_chosen(StTerrainChoices *self)
{
  const StProperty *property = st_drop_down_chosen(self->property, self->properties);

  st_widget_remove_children(GTK_WIDGET(self->values));
  for (guint i = 0; property && i < property->values->len; i++)
    add_value(self, property->values->pdata[i], (int)i);
  gtk_widget_set_visible(GTK_WIDGET(self->values), property != NULL);
  on_changed(self);
}

static void
list_terrains(StTerrainChoices *self, const StRuleset *rules)
{
  g_clear_object(&self->names);
  self->names = gtk_string_list_new(ST_WORDS(_("As the file says"), _("Leave out")));
  g_ptr_array_set_size(self->ids, FIRST_TERRAIN);
  self->ids->pdata[LEAVE_OUT] = (gpointer)ST_LEAVE_OUT;
  ST_EACH(const StTerrain, terrain, rules->tree, st_terrain_element) {
    g_ptr_array_add(self->ids, (gpointer)st_node_id(terrain));
    gtk_string_list_append(self->names, st_rules_entry_name(terrain));
  }
  gtk_drop_down_set_model(self->untagged, G_LIST_MODEL(self->names));
}

static void
list_properties(StTerrainChoices *self)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();

  g_ptr_array_set_size(self->properties, 1);
  g_ptr_array_add(names, _("No property"));
  for (ST_POINTERS(StProperty, property, self->geodata->properties->all)) {
    if (property->values->len == 0)
      continue;
    g_ptr_array_add(self->properties, property);
    g_ptr_array_add(names, g_str_equal(property->name, ST_LAYER_PROPERTY) ? _("Layer or folder")
                                                                          : property->name);
  }
  st_drop_down_set_items(self->property, (const char *const *)names->pdata, names->len, 0);
}

void
st_terrain_choices_set(StTerrainChoices *self, StGeodata *geodata, const StRuleset *rules)
{
  if (!self->geodata)
    self->geodata = st_geodata_ref(geodata);
  self->showing = TRUE;
  list_terrains(self, rules);
  list_properties(self);
  on_property_chosen(self);
  self->showing = FALSE;
  gtk_widget_set_visible(GTK_WIDGET(self->untagged), geodata->n_untagged + geodata->n_contours > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->property), self->properties->len > 1);
}

void
st_terrain_choices_fill(StTerrainChoices *self, StExtractOptions *order)
{
  order->untagged = st_drop_down_chosen(self->untagged, self->ids);
  order->property = st_drop_down_chosen(self->property, self->properties);
  order->terrains = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; order->property && i < order->property->values->len; i++)
    g_hash_table_insert(
        order->terrains, order->property->values->pdata[i],
        st_drop_down_chosen(gtk_grid_get_child_at(self->values, 1, (int)i), self->ids));
}

static void
st_terrain_choices_finalize(GObject *object)
{
  StTerrainChoices *self = ST_TERRAIN_CHOICES(object);

  g_clear_pointer(&self->geodata, st_geodata_unref);
  g_clear_object(&self->names);
  g_ptr_array_unref(self->properties);
  g_ptr_array_unref(self->ids);
  G_OBJECT_CLASS(st_terrain_choices_parent_class)->finalize(object);
}

static void
st_terrain_choices_class_init(StTerrainChoicesClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_terrain_choices_finalize;
  g_signal_new("changed", ST_TYPE_TERRAIN_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  ST_SET_TEMPLATE(class, "terrain-choices.ui");
  ST_BIND_CHILDREN(class, StTerrainChoices, untagged, property, values);
  ST_BIND_CALLBACKS(class, on_changed, on_property_chosen);
}

static void
st_terrain_choices_init(StTerrainChoices *self)
{
  self->properties = g_ptr_array_new();
  self->ids = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->untagged);
  st_drop_down_make_narrow(self->property);
}
