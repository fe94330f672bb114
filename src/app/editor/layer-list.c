#include "app/editor/layer-list.h"

#include "app/canvas/canvas.h"
#include "app/kit/widgets.h"

#include <glib/gi18n.h>

static void
show_layers(StToolState *state, StId changed)
{
  const StDocument *document = st_tool_document(state);
  GHashTable *hidden = state->picker->hidden;

  st_canvas_set_hidden(state->view, hidden, g_hash_table_contains(hidden, ST_COUNTERS_LAYER));
  if (changed != ST_COUNTERS_LAYER)
    st_canvas_set_terrain(state->view, st_scenario_map(document->scenario), document->rules,
                          ST_WHOLE_MAP);
}

void
st_layer_show(StToolState *state, StId layer)
{
  if (g_hash_table_remove(state->picker->hidden, layer))
    show_layers(state, layer);
}

static void
on_toggled(GtkCheckButton *check, StToolState *state)
{
  GHashTable *set = g_object_get_data(G_OBJECT(check), "set");
  gpointer layer = g_object_get_data(G_OBJECT(check), "layer");
  gboolean shows = set == state->picker->hidden;

  if (gtk_check_button_get_active(check) != shows)
    g_hash_table_add(set, layer);
  else
    g_hash_table_remove(set, layer);
  st_session_select(state->session, NULL);
  if (shows)
    show_layers(state, layer);
}

static GtkWidget *
check_new(StToolState *state, GHashTable *set, StId layer, const char *name)
{
  gboolean shows = set == state->picker->hidden;
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, "active",
                                  g_hash_table_contains(set, layer) != shows, NULL);
  g_autofree char *label = g_strdup_printf(shows ? _("Show: %s") : _("Lock: %s"), name);

  st_set_accessible_label(check, label);
  g_object_set_data(G_OBJECT(check), "set", set);
  g_object_set_data(G_OBJECT(check), "layer", (gpointer)layer);
  g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), state);
  return check;
}

static void
add_row(GtkGrid *grid, int row, StToolState *state, StId layer, const char *name)
{
  gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0F, NULL), 0, row,
                  1, 1);
  gtk_grid_attach(grid, check_new(state, state->picker->hidden, layer, name), 1, row, 1, 1);
  if (layer != ST_RELIEF_LAYER)
    gtk_grid_attach(grid, check_new(state, state->picker->locked, layer, name), 2, row, 1, 1);
}

static void
build_popover(GtkMenuButton *button, gpointer data)
{
  StToolState *state = data;
  const StDocument *document = st_tool_document(state);
  GtkGrid *grid =
      g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "margin-start", 6, "margin-end", 12, NULL);
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  int row = 1;

  ST_EACH_CHILD(child, st_scenario_map(document->scenario))
    if (st_node_is_terrain(child))
      g_hash_table_add(used, (gpointer)((const StShape *)child)->terrain);
  gtk_grid_attach(grid, gtk_label_new(_("Show")), 1, 0, 1, 1);
  gtk_grid_attach(grid, gtk_label_new(_("Lock")), 2, 0, 1, 1);
  add_row(grid, row++, state, ST_COUNTERS_LAYER, _("Counters"));
  if (st_map_relief(st_scenario_map(document->scenario)))
    add_row(grid, row++, state, ST_RELIEF_LAYER, _("Relief"));
  ST_EACH(const StTerrain, terrain, document->rules->tree, st_terrain_element)
    if (g_hash_table_contains(used, terrain->id) ||
        g_hash_table_contains(state->picker->hidden, terrain->id))
      add_row(grid, row++, state, terrain->id, st_rules_entry_name(terrain));

  GtkWidget *scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                   "propagate-natural-height", TRUE, "max-content-height", 420, NULL);

  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
}

void
st_layer_list_attach(GtkMenuButton *button, StToolState *state)
{
  gtk_menu_button_set_create_popup_func(button, build_popover, state, NULL);
}
