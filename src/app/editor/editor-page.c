#include "app/editor/editor-private.h"

#include "app/canvas/tool-button.h"
#include "app/editor/forces/forces-panel.h"
#include "app/editor/layer-list.h"
#include "app/editor/measure/measure-panel.h"
#include "app/editor/source/source-pane.h"
#include "app/kit/fields.h"
#include "app/kit/problem-list.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "tools/measurements.h"
#include "words/annotation-words.h"
#include "words/marker-words.h"

#include <glib/gi18n.h>

enum {
  PALETTE_COLUMNS = 3
};

G_DEFINE_FINAL_TYPE(StEditorPage, st_editor_page, ST_TYPE_PAGE)

static StDocument *
document_of(StEditorPage *self)
{
  return st_session_get_document(self->session);
}

static StCanvas *
canvas_of(StEditorPage *self)
{
  return st_map_view_get_canvas(self->map_view);
}

static void
fill_markers(StEditorPage *self)
{
  g_autoptr(GPtrArray) types = st_ruleset_dup_marker_ids(self->palette_rules);

  st_widget_remove_children(GTK_WIDGET(self->markers));
  for (int i = 0; i < (int)types->len; i++) {
    g_autofree char *spec = g_strconcat("marker:", types->pdata[i], NULL);
    const char *name = st_ruleset_marker_name(self->palette_rules, types->pdata[i]);

    gtk_grid_attach(
        self->markers,
        st_tool_button_new(spec, st_marker_picture_new(types->pdata[i], 28), name, name),
        i % PALETTE_COLUMNS, i / PALETTE_COLUMNS, 1, 1);
  }
}

static void
fill_annotations(StEditorPage *self)
{
  static const StElement *const elements[] = {ST_ANNOTATION_ELEMENTS};

  for (int i = 0; i < (int)G_N_ELEMENTS(elements); i++) {
    const char *name = st_annotation_name(elements[i]);

    gtk_grid_attach(
        self->annotations,
        st_tool_button_new(elements[i]->name, st_annotation_picture_new(elements[i]), name, name),
        i % PALETTE_COLUMNS, i / PALETTE_COLUMNS, 1, 1);
  }
}

static void
fill_palette(StEditorPage *self)
{
  int place = 0;

  g_clear_pointer(&self->palette_rules, st_ruleset_unref);
  self->palette_rules = st_ruleset_ref(document_of(self)->rules);
  st_widget_remove_children(GTK_WIDGET(self->palette));
  ST_EACH(const StTerrain, terrain, self->palette_rules->tree, st_terrain_element) {
    g_autofree char *spec = g_strconcat("terrain:", terrain->id, NULL);
    const char *name = st_rules_entry_name(terrain);

    gtk_grid_attach(self->palette,
                    st_tool_button_new(spec, st_terrain_picture_new(terrain), name, name),
                    place % PALETTE_COLUMNS, place / PALETTE_COLUMNS, 1, 1);
    place++;
  }
  fill_markers(self);
}

static const char *
describe_preview(const StPosition *preview)
{
  ST_EACH(const StSide, side, preview->scenario, st_side_element)
    if (side->unplaced)
      return _("This is all that the side knows at set-up. It sees an enemy’s places only if he "
               "sets up first.");
  return _("This is all that the side knows. Only the umpire’s view can be edited.");
}

static void
show_hint(StEditorPage *self)
{
  st_map_view_set_hint(self->map_view, self->preview
                                           ? describe_preview(self->preview)
                                           : self->tool_state.tool->hint(&self->tool_state));
  gtk_widget_queue_draw(GTK_WIDGET(canvas_of(self)));
}

static void
on_brush_changed(StEditorPage *self, GtkSpinButton *spin)
{
  StBrush *brush = &self->tool_state.brush;

  *(spin == self->brush_width ? &brush->width : &brush->height) = gtk_spin_button_get_value(spin);
}

static void
show_brush(StEditorPage *self)
{
  const StTool *tool = self->tool_state.tool;

  gtk_widget_set_visible(self->brush, tool == &st_raise_tool || tool == &st_lower_tool ||
                                          tool == &st_smooth_tool);
  gtk_widget_set_sensitive(GTK_WIDGET(self->brush_height), tool != &st_smooth_tool);
  gtk_spin_button_set_value(self->brush_width, self->tool_state.brush.width);
  gtk_spin_button_set_value(self->brush_height, self->tool_state.brush.height);
}

void
st_editor_page_show_tool(StEditorPage *self)
{
  show_brush(self);
  st_tool_state_reset(&self->tool_state);
  st_canvas_set_handler(canvas_of(self),
                        self->preview ? NULL : st_tool_get_handler(self->tool_state.tool),
                        &self->tool_state);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(canvas_of(self)),
                                  self->preview ? NULL : self->tool_state.tool->cursor);
  /* A counter's tooltip would cover what the other tools draw beside the pointer. */
  gtk_widget_set_has_tooltip(GTK_WIDGET(canvas_of(self)),
                             self->preview || self->tool_state.tool == &st_select_tool);
  show_hint(self);
}

static void
on_changed(StEditorPage *self)
{
  const StDocument *document = document_of(self);
  StRect damage = st_session_get_damage(self->session);

  if (damage.x0 <= damage.x1)
    st_canvas_set_terrain(canvas_of(self),
                          st_scenario_map(st_page_get_shown(ST_PAGE(self))->scenario),
                          document->rules, damage);
  if (!self->preview)
    st_canvas_set_position(canvas_of(self), st_session_get_position(self->session), document->rules,
                           NULL);
  if (self->palette_rules != document->rules)
    fill_palette(self);
  st_page_changed(ST_PAGE(self));
}

static void
on_checked(StEditorPage *self)
{
  const StProblems *problems = st_session_get_problems(self->session);

  st_problem_list_fill(self->problems, problems, FALSE);
  gtk_widget_set_visible(self->problems_box, problems->len > 0);
}

/* A tool whose button is out of sight would still act on the next click. */
static void
on_panel_changed(StEditorPage *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.tool", "s", "select");
}

/* The first picture of the map need not wait for these two panels. */
static void
on_forces_shown(StEditorPage *self)
{
  if (adw_bin_get_child(self->forces))
    return;

  StForcesPanel *panel = g_object_new(ST_TYPE_FORCES_PANEL, NULL);

  st_forces_panel_set_session(panel, self->session);
  adw_bin_set_child(self->forces, GTK_WIDGET(panel));
}

static void
on_measure_shown(StEditorPage *self)
{
  if (!adw_bin_get_child(self->measure))
    adw_bin_set_child(self->measure, st_measure_panel_new(&self->tool_state));
}

static void
on_problem_activated(StEditorPage *self, GtkListBoxRow *row)
{
  const StProblems *problems = st_session_get_problems(self->session);
  guint index = (guint)gtk_list_box_row_get_index(row);
  StNode *culprit =
      index < problems->len ? (StNode *)((const StProblem *)problems->pdata[index])->culprit : NULL;

  if (ST_IS(culprit, st_weapon_element))
    culprit = culprit->parent;
  st_session_select(self->session,
                    culprit && st_node_enclosing(culprit->parent, &st_scenario_element) ? culprit
                                                                                        : NULL);
  g_action_group_activate_action(G_ACTION_GROUP(self->actions), "reveal", NULL);
}

/* The panels list secrets, so a side's view has none of them. */
static void
show_view(StPage *page)
{
  StEditorPage *self = ST_EDITOR_PAGE(page);
  const StDocument *shown = st_page_get_shown(page);
  gboolean editable = st_document_view(shown) == NULL;

  g_clear_pointer(&self->preview, st_position_free);
  self->preview = editable ? NULL : st_position_new(shown->scenario);
  st_canvas_set_position(canvas_of(self),
                         editable ? st_session_get_position(self->session) : self->preview,
                         shown->rules, NULL);
  /* The ground is the same in every view, but for the umpire's tracing picture. */
  if (st_node_child(st_scenario_map(document_of(self)->scenario), &st_underlay_element))
    st_canvas_set_terrain(canvas_of(self), st_scenario_map(shown->scenario), shown->rules,
                          ST_WHOLE_MAP);
  gtk_widget_set_visible(self->tools, editable);
  gtk_widget_set_visible(self->details, editable);
  st_editor_page_enable_actions(self, editable);
  st_editor_page_show_tool(self);
}

static StDocument *
get_document(StPage *page)
{
  return document_of(ST_EDITOR_PAGE(page));
}

static const StProblems *
get_problems(StPage *page)
{
  return st_session_get_problems(ST_EDITOR_PAGE(page)->session);
}

static StCanvas *
get_canvas(StPage *page)
{
  return canvas_of(ST_EDITOR_PAGE(page));
}

StPage *
st_editor_page_new(StDocument *document)
{
  StEditorPage *self = g_object_new(ST_TYPE_EDITOR_PAGE, NULL);

  self->session = st_session_new(document);
  st_tool_state_init(&self->tool_state, self->session, &st_canvas_tool_host, canvas_of(self));
  st_layer_list_attach(self->layers, &self->tool_state);
  ST_CONNECT(self->session, "changed", on_changed, self);
  ST_CONNECT(self->session, "checked", on_checked, self);
  ST_CONNECT(self->session, "notice", st_widget_toast, self);
  ST_CONNECT(self->session, "selection-changed", show_hint, self);
  ST_CONNECT(st_measurements_of(self->session), "changed", gtk_widget_queue_draw, canvas_of(self));
  st_inspector_set_tool_state(self->inspector, &self->tool_state);
  gtk_paned_set_end_child(self->split, st_source_pane_new(ST_PAGE(self), self->session));
  st_canvas_set_terrain(canvas_of(self), st_scenario_map(document->scenario), document->rules,
                        ST_WHOLE_MAP);
  fill_palette(self);
  fill_annotations(self);
  on_checked(self);
  show_view(ST_PAGE(self));
  return ST_PAGE(self);
}

static void
st_editor_page_finalize(GObject *object)
{
  StEditorPage *self = ST_EDITOR_PAGE(object);

  g_clear_pointer(&self->preview, st_position_free);
  g_clear_pointer(&self->palette_rules, st_ruleset_unref);
  st_tool_state_clear(&self->tool_state);
  g_object_unref(self->actions);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(st_editor_page_parent_class)->finalize(object);
}

static void
st_editor_page_class_init(StEditorPageClass *class)
{
  StPageClass *page_class = ST_PAGE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_editor_page_finalize;
  page_class->get_document = get_document;
  page_class->get_problems = get_problems;
  page_class->get_canvas = get_canvas;
  page_class->show_view = show_view;
  page_class->saver = &st_editor_saver;
  g_type_ensure(ST_TYPE_MAP_VIEW);
  g_type_ensure(ST_TYPE_INSPECTOR);
  ST_SET_TEMPLATE(class, "editor-page.ui");
  ST_BIND_CHILDREN(class, StEditorPage, map_view, tools, details, palette, markers, annotations,
                   measure, split, layers, forces, inspector, problems, problems_box);
  ST_BIND_CHILDREN(class, StEditorPage, brush, brush_width, brush_height);
  ST_BIND_CALLBACKS(class, on_panel_changed, on_forces_shown, on_measure_shown,
                    on_problem_activated, on_brush_changed);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_F2, 0, "editor.rename",
                                      NULL);
}

static void
st_editor_page_init(StEditorPage *self)
{
  st_editor_page_add_actions(self);
  gtk_widget_init_template(GTK_WIDGET(self));
  st_field_attach_spin(self->brush_width, NULL);
  st_field_attach_spin(self->brush_height, NULL);
}
