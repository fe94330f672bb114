#include "app/editor/map-properties.h"

#include "app/editor/arrange.h"
#include "app/editor/properties.h"
#include "app/shell/settings.h"
#include "app/shell/widgets.h"
#include "model/table-sizes.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

static StMap *
map_of(const StForm *form)
{
  return st_scenario_map(st_session_get_document(form->session)->scenario);
}

static const char *
fill_terrain(StForm *form, StShape *shape)
{
  const StRuleset *rules = st_session_get_document(form->session)->rules;
  const StTerrain *terrain = st_ruleset_terrain(rules, shape->terrain);
  StShape bare = {.node.element = shape->node.element, .height = NAN, .width = NAN};
  double scale = map_of(form)->metres_per_cm;

  st_properties_add_reference(form, shape, "terrain", _("Terrain"), rules->tree,
                              &st_terrain_element, NULL);
  if (ST_IS(shape, st_line_element)) {
    st_form_add_length(form, shape, "width", _("Width"), ST_UNIT_METRE,
                       st_shape_width(&bare, terrain, scale));
    return _("Line");
  }
  st_form_add_length(form, shape, "height", _("Height"), ST_UNIT_METRE,
                     st_shape_height(&bare, terrain, scale));
  return _("Area");
}

static void
choose_by_text(StForm *form, gpointer node, const char *attribute, const char *value)
{
  StNode *values = st_node_copy_values(node);
  const StField *field = st_element_field(values->element, attribute);

  st_value_parse(field->type, st_node_slot(values, field), value);
  st_history_change(st_session_begin(form->session, _("Edit"), NULL), node, values);
  st_session_end(form->session);
}

/* The choices' values are the attribute as a file spells it. */
static void
add_spelt_choice(StForm *form, gpointer node, const char *attribute, const char *label,
                 const StChoice *choices, guint n)
{
  const StField *field = st_element_field(((StNode *)node)->element, attribute);
  g_autoptr(GArray) all =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(StChoice)), choices, n);
  g_autoptr(GString) current = g_string_new(NULL);

  st_value_append(field->type, st_node_slot(node, field), current);
  st_form_add_choice(form, node, attribute, label, all, current->str, choose_by_text);
}

static const char *
fill_underlay(StForm *form, StNode *underlay)
{
  const StChoice strengths[] = {
      {"0", _("Hidden")}, {"0.3", _("Faint")}, {"0.6", _("Medium")}, {"1", _("Full")}};
  GtkWidget *calibrate = gtk_toggle_button_new_with_label(_("Scale from Two Points"));

  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(calibrate), "editor.tool::calibrate");
  st_form_add_wide(form, calibrate);
  st_form_add_length(form, underlay, "width", _("Width"), ST_UNIT_METRE, NAN);
  st_form_add_place(form, underlay);
  add_spelt_choice(form, underlay, "opacity", C_("of a picture", "Strength"), strengths,
                   G_N_ELEMENTS(strengths));
  return _("Picture");
}

const char *
st_map_properties_fill(StForm *form, StNode *node)
{
  if (st_node_is_terrain(node))
    return fill_terrain(form, (StShape *)node);
  if (ST_IS(node, st_underlay_element))
    return fill_underlay(form, node);
  if (ST_IS(node, st_label_element)) {
    st_form_add_text(form, node, "text", _("Text"));
    st_form_add_place(form, node);
    return _("Label");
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
    }
  }
  st_history_change(st_session_begin(form->session, _("Resize Table"), NULL), map, values);
  st_session_end(form->session);
}

void
st_map_properties_add_table(StForm *form, StMap *map)
{
  const StChoice grids[] = {
      {"centimetres", _("Centimetres")}, {"inches", _("Inches")}, {"hexes", _("40 m hexes")}};
  g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(StChoice));

  /* It only sets the two fields below, which may then be changed, so it claims no size itself. */
  g_array_append_vals(sizes, &(StChoice){NULL, _("Usual sizes…")}, 1);
  for (const StTableSize *size = st_table_sizes; size->name; size++)
    g_array_append_vals(sizes, &(StChoice){size->name, _(size->name)}, 1);
  st_form_add_choice(form, map, "size", _("Table"), sizes, NULL, choose_size);
  st_form_add_length(form, map, "width", _("Table width"), st_settings_get_table_unit(), NAN);
  st_form_add_length(form, map, "height", _("Table depth"), st_settings_get_table_unit(), NAN);
  st_form_add_length(form, map, "metres-per-cm", _("1 cm is"), ST_UNIT_METRE, NAN);
  add_spelt_choice(form, map, "grid", _("Grid"), grids, G_N_ELEMENTS(grids));
}

typedef enum {
  TO_EAST,
  TO_SOUTH,
  TURN_BY,
  SCALE_BY
} Placing;

static void
on_placing_given(GtkEditable *entry, StForm *form)
{
  Placing placing = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(entry), "placing"));
  g_autoptr(GString) text = g_string_new(gtk_editable_get_text(entry));
  StPoint middle = st_rect_centre(st_arrange_bounds(form->session));
  StLength given;

  g_string_replace(text, "°", "", 0);
  g_string_replace(text, "%", "", 0);

  double value = st_length_parse_typed(text->str, ST_UNIT_METRE, &given)
                     ? st_length_metres(given, map_of(form)->metres_per_cm)
                     : NAN;
  gboolean good = fabs(value) <= st_metres_type.max && (placing != SCALE_BY || value >= 1);

  st_widget_set_faulty(GTK_WIDGET(entry), good ? NULL : _("Type a number and press Enter"));
  if (good && !form->stale)
    st_arrange_place(form->session,
                     (StPoint){placing == TO_EAST ? value - middle.x : 0,
                               placing == TO_SOUTH ? value - middle.y : 0},
                     placing == TURN_BY ? value : 0, placing == SCALE_BY ? value / 100 : 1, NULL);
}

static void
add_placing(StForm *form, Placing placing, const char *label, const char *format, double value)
{
  g_autofree char *text = g_strdup_printf(format, value);
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "width-chars", 6, "max-width-chars",
                                  6, "tooltip-text", _("Type a number and press Enter"), NULL);

  g_object_set_data(G_OBJECT(entry), "placing", GINT_TO_POINTER(placing));
  g_signal_connect(entry, "activate", G_CALLBACK(on_placing_given), form);
  st_form_add_row(form, label, entry);
}

static void
add_button(GtkWidget *box, const char *label, const char *tooltip, const char *action)
{
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text",
                                            tooltip, "action-name", action, "hexpand", TRUE, NULL));
}

void
st_map_properties_add_arranging(StForm *form)
{
  const GPtrArray *selection = st_session_get_selection(form->session);
  const StNode *subject = st_session_get_subject(form->session);
  StRect bounds = st_arrange_bounds(form->session);
  gboolean stacks = FALSE;

  if (bounds.x0 > bounds.x1 || ST_IS(subject, st_underlay_element))
    return;
  if (bounds.x1 > bounds.x0 || bounds.y1 > bounds.y0) {
    add_placing(form, TO_EAST, _("Middle from west"), "%.9g m",
                st_point_round(st_rect_centre(bounds)).x);
    add_placing(form, TO_SOUTH, _("Middle from north"), "%.9g m",
                st_point_round(st_rect_centre(bounds)).y);
    add_placing(form, TURN_BY, _("Turn by"), "%g°", 0);
    add_placing(form, SCALE_BY, _("Scale to"), "%g%%", 100);
  }
  if (ST_IS(subject, st_hole_element))
    return;

  GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-top", 6, NULL);

  for (guint i = 0; i < selection->len; i++)
    stacks |= st_node_is_terrain(selection->pdata[i]);
  add_button(buttons, _("Duplicate"), _("Make a Copy Beside It"), "editor.duplicate");
  if (stacks) {
    add_button(buttons, _("Raise"), _("Put It on Top of Its Layer"), "editor.raise");
    add_button(buttons, _("Lower"), _("Put It at the Bottom of Its Layer"), "editor.lower");
  }
  st_form_add_wide(form, buttons);
}
