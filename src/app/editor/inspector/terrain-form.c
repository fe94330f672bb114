#include "app/editor/inspector/terrain-form.h"

#include "app/kit/fields.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "edit/area-size.h"
#include "session/enclosure.h"

#include <glib/gi18n.h>

static char *
store_size(GtkEditable *entry, const char *text, gpointer data)
{
  StForm *form = data;
  const GPtrArray *selection = st_session_get_selection(form->session);
  StPoint size;

  if (form->stale)
    return NULL;
  if (!st_size_parse_typed(text, st_table_unit(st_form_scale(form)), st_form_metres_per_cm(form),
                           &size)) {
    /* Translators: the units in the examples are typed as they are, so keep "in". */
    const char *advice = _("Type two lengths, such as 6 × 4 in or 15 x 10 cm");

    st_widget_toast(GTK_WIDGET(entry), advice);
    return g_strdup(advice);
  }

  StHistory *history = st_session_begin(form->session, _("Resize"), NULL);

  for (guint i = 0; i < selection->len; i++)
    st_edit_resize_area(history, selection->pdata[i], size);
  st_session_end(form->session);
  return NULL;
}

static void
add_size(StForm *form, const StShape *area)
{
  StLengthUnit unit = st_table_unit(st_form_scale(form));
  double metres = st_length_metres((StLength){1, unit}, st_form_metres_per_cm(form));
  StPoint size = st_area_size(area);
  g_autofree char *text =
      g_strdup_printf("%g × %g %s", round(size.x / metres * 100) / 100,
                      round(size.y / metres * 100) / 100, st_length_symbol(unit));
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "width-chars", 6, "max-width-chars",
                                  6, "enable-undo", FALSE, NULL);

  st_form_add_row(form, _("Size"), entry);
  st_field_attach(GTK_EDITABLE(entry), store_size, form);
}

static void
add_enclosing(StForm *form)
{
  g_autoptr(GMenu) menu = g_menu_new();

  ST_EACH(const StTerrain, terrain, st_form_document(form)->rules->tree, st_terrain_element) {
    g_autofree char *action = g_strconcat("editor.enclose::", terrain->id, NULL);

    if (st_terrain_encloses(terrain))
      g_menu_append(menu, st_rules_entry_name(terrain), action);
  }
  if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
    return;

  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Enclose With"), "tooltip-text",
                   _("Put a Hedge, Wall or Fence Round It"), "menu-model", menu, NULL);

  st_set_accessible_label(button, _("Enclose With"));
  st_form_add_wide(form, button);
}

/* Other rows follow from the terrain, so this change builds the form anew. */
static void
choose_terrain(StForm *form, gpointer node, const char *attribute, const char *value)
{
  st_edit_set(st_session_begin(form->session, _("Edit"), NULL), node,
              st_element_field(((StNode *)node)->element, attribute), &value);
  st_session_end(form->session);
}

static void
add_terrain(StForm *form, StShape *shape)
{
  g_autoptr(GArray) terrains = st_choices_new(NULL);

  ST_EACH(const StTerrain, terrain, st_form_document(form)->rules->tree, st_terrain_element)
    st_choices_add(terrains, terrain->id, st_rules_entry_name(terrain));
  st_form_add_choice(form, shape, "terrain", _("Terrain"), terrains, shape->terrain,
                     form->for_many ? NULL : choose_terrain);
}

const char *
st_terrain_form_fill(StForm *form, StShape *shape)
{
  const StTerrain *terrain = st_ruleset_terrain(st_form_document(form)->rules, shape->terrain);
  StShape bare = {
      .node.element = shape->node.element, .height = NAN, .width = NAN, .storeys = shape->storeys};
  double scale = st_form_metres_per_cm(form);

  add_terrain(form, shape);
  if (ST_IS(shape, st_line_element)) {
    st_form_add_length(form, shape, "width", _("Width"), st_distance_unit(st_form_scale(form)),
                       st_shape_width(&bare, terrain, scale));
    st_form_add_length(form, shape, "height", _("Raised, or sunk (−)"), ST_UNIT_METRE, 0);
    return _("Line");
  }
  add_size(form, shape);
  if (terrain && st_look_is_building(terrain->look))
    st_form_add_int(form, shape, "storeys", _("Storeys"), NULL);
  st_form_add_length(form, shape, "height", _("Height"), ST_UNIT_METRE,
                     st_shape_height(&bare, terrain, scale));
  add_enclosing(form);
  return _("Area");
}
