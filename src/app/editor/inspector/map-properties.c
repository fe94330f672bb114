#include "app/editor/inspector/map-properties.h"

#include "app/editor/inspector/annotation-form.h"
#include "app/editor/inspector/scale-row.h"
#include "app/editor/inspector/terrain-form.h"
#include "app/kit/widgets.h"
#include "edit/relief.h"
#include "model/table-sizes.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

static void
choose_by_text(StForm *form, gpointer node, const char *attribute, const char *value)
{
  const GPtrArray *selection = st_session_get_selection(form->session);
  StHistory *history = st_session_begin(form->session, _("Edit"), NULL);

  for (guint i = 0; i < (form->for_many ? selection->len : 1); i++) {
    gpointer target = form->for_many ? selection->pdata[i] : node;
    StNode *values = st_node_copy_values(target);
    const StField *field = st_element_field(values->element, attribute);

    st_value_parse(field->type, st_node_slot(values, field), value);
    st_history_change(history, target, values);
  }
  st_session_end(form->session);
}

void
st_form_add_spelt_choice(StForm *form, gpointer node, const char *attribute, const char *label,
                         const StChoice *choices, guint n)
{
  const StField *field = st_element_field(((StNode *)node)->element, attribute);
  g_autoptr(GArray) all = g_array_append_vals(st_choices_new(NULL), choices, n);
  g_autoptr(GString) current = g_string_new(NULL);

  st_value_append(field->type, st_node_slot(node, field), current);
  st_form_add_choice(form, node, attribute, label, all, current->str, choose_by_text);
}

static const char *
fill_underlay(StForm *form, StNode *underlay)
{
  const StChoice strengths[] = {
      {"0", _("Hidden")}, {"0.3", _("Faint")}, {"0.6", _("Medium")}, {"1", _("Full")}};
  const StChoice readers[] = {{"false", _("Umpire")}, {"true", _("Everyone")}};
  GtkWidget *calibrate = gtk_toggle_button_new_with_label(_("Scale from Two Points"));
  GtkWidget *fit = gtk_toggle_button_new_with_label(_("Fit to the Table"));

  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(calibrate), "editor.tool::calibrate");
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(fit), "editor.tool::fit");
  gtk_widget_set_tooltip_text(calibrate, _("Give the Distance Between Two Points of the Picture"));
  gtk_widget_set_tooltip_text(fit, _("Take Two or Three Points of the Picture to Their Places"));
  st_form_add_wide(form, calibrate);
  st_form_add_wide(form, fit);
  st_form_add_length(form, underlay, "width", _("Width"), ST_UNIT_METRE, NAN);
  st_form_add_spelt_choice(form, underlay, "opacity", C_("of a picture", "Strength"), strengths,
                           G_N_ELEMENTS(strengths));
  st_form_add_spelt_choice(form, underlay, "public", _("Seen by"), readers, G_N_ELEMENTS(readers));
  return _("Picture");
}

static void
remove_relief(StSession *session)
{
  StMap *map = st_scenario_map(st_session_get_document(session)->scenario);

  st_edit_set_heights(st_session_begin(session, _("Remove Relief"), NULL), map, NULL);
  st_session_end(session);
}

static void
add_relief(StForm *form, StRelief *relief, const StMap *map)
{
  g_autoptr(StHeights) heights = st_relief_dup_heights(relief, map);
  GtkWidget *remove = gtk_button_new_with_label(_("Remove Relief"));

  if (heights)
    st_form_add_length(form, relief, "interval", _("Contours every"), ST_UNIT_METRE,
                       st_relief_interval(&(StRelief){.interval = NAN}, heights));
  ST_CONNECT(remove, "clicked", remove_relief, form->session);
  st_form_add_wide(form, remove);
}

const char *
st_map_properties_fill(StForm *form, StNode *node)
{
  if (st_node_is_terrain(node))
    return st_terrain_form_fill(form, (StShape *)node);
  if (ST_IS(node, st_underlay_element))
    return fill_underlay(form, node);
  if (ST_IS(node, st_label_element)) {
    st_form_add_text(form, node, "text", _("Text"));
    st_form_add_lettering(form, node);
    st_form_add_place(form, node);
    return _("Label");
  }
  if (ST_IS(node, st_relief_element)) {
    add_relief(form, (StRelief *)node, st_node_enclosing(node, &st_map_element));
    return _("Relief");
  }
  if (!ST_IS(node, st_map_element))
    return _("Hole");
  st_map_properties_add_table(form, (StMap *)node);
  return _("Table");
}

static double
side_metres(StLength side, const StMap *map)
{
  return fmin(round(st_length_metres(side, map->metres_per_cm) * 100) / 100,
              st_element_field(&st_map_element, "width")->type->max);
}

static void
choose_size(StForm *form, gpointer map, const char *attribute, const char *value)
{
  StMap *values = st_node_copy_values(map);

  for (const StTableSize *size = st_table_sizes; size->name; size++) {
    if (g_strcmp0(size->name, value) == 0) {
      values->width = fmax(side_metres(size->width, map), 1);
      values->height = fmax(side_metres(size->depth, map), 1);
      st_map_set_unit(values, size->width.unit >= ST_UNIT_INCH ? ST_UNIT_INCH : ST_UNIT_CENTIMETRE);
    }
  }
  st_history_change(st_session_begin(form->session, _("Resize Table"), NULL), map, values);
  st_session_end(form->session);
}

void
st_map_properties_add_table(StForm *form, StMap *map)
{
  const StChoice grids[] = {{"centimetres", _("Centimetres")},
                            {"inches", _("Inches")},
                            {"hexes", _("Centimetres, with 40 m hexes")}};
  /* It only sets the fields below, which may then be changed, so it claims no size itself. */
  g_autoptr(GArray) sizes = st_choices_new(_("Usual sizes…"));

  for (const StTableSize *size = st_table_sizes; size->name; size++)
    st_choices_add(sizes, size->name, _(size->name));
  st_form_add_choice(form, map, "size", _("Table"), sizes, NULL, choose_size);
  st_form_add_length(form, map, "width", _("Table width"), st_table_unit(st_form_scale(form)), NAN);
  st_form_add_length(form, map, "height", _("Table depth"), st_table_unit(st_form_scale(form)),
                     NAN);
  st_form_add_scale(form);
  st_form_add_spelt_choice(form, map, "grid", _("Measure in"), grids, G_N_ELEMENTS(grids));
  if (st_map_relief(map))
    add_relief(form, st_map_relief(map), map);
}

void
st_map_properties_add_looks(StForm *form, StScenario *scenario)
{
  const StChoice themes[] = {{"temperate", _("Temperate")},
                             {"winter", _("Winter")},
                             {"desert", _("Desert")},
                             {"ink", _("Plain ink")}};
  const StChoice counters[] = {{"false", _("Military symbols")}, {"true", _("Silhouettes")}};

  st_form_add_spelt_choice(form, st_scenario_map(scenario), "theme", _("Theme"), themes,
                           G_N_ELEMENTS(themes));
  st_form_add_spelt_choice(form, scenario, "silhouettes", _("Counters"), counters,
                           G_N_ELEMENTS(counters));
}
