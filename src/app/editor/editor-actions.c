#include "app/editor/editor-private.h"

#include "app/editor/layer-list.h"
#include "app/kit/widgets.h"
#include "session/arrange.h"
#include "session/enclosure.h"

#include <glib/gi18n.h>

static void
change_tool(GSimpleAction *action, GVariant *value, gpointer data)
{
  StEditorPage *self = data;
  const StTool *tool = st_tool_find(g_variant_get_string(value, NULL), &self->tool_state.detail);

  if (!tool)
    return;
  const StTerrain *terrain =
      tool == &st_terrain_tool
          ? st_ruleset_terrain(st_tool_document(&self->tool_state)->rules, self->tool_state.detail)
          : NULL;

  self->tool_state.tool = tool;
  /* Or else what is drawn would vanish. */
  if (terrain || tool == &st_unit_tool || tool == &st_hip_tool || tool == &st_fake_tool ||
      tool == &st_zone_tool)
    st_layer_show(&self->tool_state, terrain ? terrain->id : ST_COUNTERS_LAYER);
  if (tool == &st_raise_tool || tool == &st_lower_tool || tool == &st_smooth_tool)
    st_layer_show(&self->tool_state, ST_RELIEF_LAYER);
  /* Buildings are usually stamped, and little else is. */
  if (terrain && (st_look_is_building(terrain->look) || self->tool_state.mode == ST_SHAPE_STAMP))
    g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "shape",
                                       g_variant_new_int32(st_look_is_building(terrain->look)
                                                               ? ST_SHAPE_STAMP
                                                               : ST_SHAPE_OUTLINE));
  g_simple_action_set_state(action, value);
  st_editor_page_show_tool(self);
  gtk_widget_grab_focus(self->tool_state.view);
}

static void
add_side(GSimpleAction *action, GVariant *value, gpointer data)
{
  StEditorPage *self = data;
  StScenario *scenario = st_session_get_document(self->session)->scenario;
  const char *names[] = {_("Blue"), _("Red"), _("Yellow"), _("Green")};
  guint n = st_node_count(scenario, &st_side_element);
  StSide *side = st_node_new(&st_side_element);

  side->name = n < G_N_ELEMENTS(names) ? g_strdup(names[n]) : g_strdup_printf(_("Side %u"), n + 1);
  st_edit_add(st_session_begin(self->session, _("Add Side"), NULL), scenario, side);
  st_session_end(self->session);
  st_session_select(self->session, side);
  st_inspector_begin_typing(self->inspector);
}

static void
edit_side(GSimpleAction *action, GVariant *value, gpointer data)
{
  StEditorPage *self = data;

  st_session_select(self->session, st_session_get_side(self->session));
  st_inspector_begin_typing(self->inspector);
}

static void
rename_selection(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_inspector_begin_typing(ST_EDITOR_PAGE(data)->inspector);
}

static void
delete_selection(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_session_delete_selection(ST_EDITOR_PAGE(data)->session);
}

static void
deselect(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_session_select(ST_EDITOR_PAGE(data)->session, NULL);
}

static void
reveal_selection(GSimpleAction *action, GVariant *value, gpointer data)
{
  const StNode *subject = st_session_get_selected(ST_EDITOR_PAGE(data)->session);
  StPoint at = subject ? st_edit_anchor(subject) : ST_NOWHERE;

  st_canvas_reveal(ST_EDITOR_PAGE(data)->tool_state.view, st_rect_spanning(at, at));
}

static void
change_shape(GSimpleAction *action, GVariant *value, gpointer data)
{
  ST_EDITOR_PAGE(data)->tool_state.mode = g_variant_get_int32(value);
  g_simple_action_set_state(action, value);
  st_editor_page_show_tool(data);
}

static void
change_snapping(GSimpleAction *action, GVariant *value, gpointer data)
{
  StToolState *state = &ST_EDITOR_PAGE(data)->tool_state;

  *(g_str_equal(g_action_get_name(G_ACTION(action)), "snap-grid") ? &state->snaps_to_grid
                                                                  : &state->snaps_to_corners) =
      g_variant_get_boolean(value);
  g_simple_action_set_state(action, value);
}

static void
duplicate(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_arrange_duplicate(ST_EDITOR_PAGE(data)->session);
}

static void
restack(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_arrange_restack(ST_EDITOR_PAGE(data)->session,
                     g_str_equal(g_action_get_name(G_ACTION(action)), "raise"));
}

static void
round_corners(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_arrange_round_corners(ST_EDITOR_PAGE(data)->session);
}

static void
enclose(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_enclose_selection(ST_EDITOR_PAGE(data)->session,
                       g_intern_string(g_variant_get_string(value, NULL)));
}

static void
choose_underlay(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_tool_choose_underlay(&ST_EDITOR_PAGE(data)->tool_state);
}

static const GActionEntry actions[] = {
    {.name = "shape", .parameter_type = "i", .state = "0", .change_state = change_shape},
    {.name = "snap-grid", .state = "false", .change_state = change_snapping},
    {.name = "snap-corners", .state = "true", .change_state = change_snapping},
    {.name = "duplicate", .activate = duplicate},
    {.name = "raise", .activate = restack},
    {.name = "lower", .activate = restack},
    {.name = "round-corners", .activate = round_corners},
    {.name = "enclose", .activate = enclose, .parameter_type = "s"},
    {.name = "underlay", .activate = choose_underlay},
    {.name = "tool", .parameter_type = "s", .state = "'select'", .change_state = change_tool},
    {.name = "add-side", .activate = add_side},
    {.name = "edit-side", .activate = edit_side},
    {.name = "rename", .activate = rename_selection},
    {.name = "delete", .activate = delete_selection},
    {.name = "deselect", .activate = deselect},
    {.name = "reveal", .activate = reveal_selection},
};

void
st_editor_page_add_actions(StEditorPage *self)
{
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), actions, G_N_ELEMENTS(actions),
                                  self);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", G_ACTION_GROUP(self->actions));
}

void
st_editor_page_enable_actions(StEditorPage *self, gboolean enabled)
{
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    st_action_set_enabled(self->actions, actions[i].name, enabled);
}
