#include "app/setup/setup-desk.h"

#include "app/canvas/map-view.h"
#include "app/editor/measure/measure-panel.h"
#include "app/editor/tool-input.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/setup/briefing-panel.h"
#include "app/setup/setup-list.h"
#include "model/setup.h"
#include "model/supply.h"
#include "session/setting-up.h"
#include "tools/measurements.h"

#include <glib/gi18n.h>

enum {
  MOST_NUMBERS_LISTED = 40
};

struct _StSetupDesk {
  AdwBin parent_instance;
  StMapView *map_view;
  StSetupList *list;
  AdwBin *measure, *briefing;
  GtkLabel *progress;
  GtkWidget *controls, *storey_row;
  GtkDropDown *concealment;
  GtkSpinButton *storey;
  GtkButton *fake, *done;

  StSession *session;
  GSimpleActionGroup *actions;
  StToolState tool_state;
  StInts numbers; /* of the items of `concealment` */
  gboolean updating;
  guint idle;
};

G_DEFINE_FINAL_TYPE(StSetupDesk, st_setup_desk, ADW_TYPE_BIN)

StSession *
st_setup_desk_get_session(StSetupDesk *self)
{
  return self->session;
}

StCanvas *
st_setup_desk_get_canvas(StSetupDesk *self)
{
  return st_map_view_get_canvas(self->map_view);
}

static StPiece *
in_hand(StSetupDesk *self)
{
  return st_setup_in_hand(self->session);
}

/* What stands on the table for it. */
static StPiece *
top_in_hand(StSetupDesk *self)
{
  StPiece *held = in_hand(self);

  return held ? st_piece_top(held) : NULL;
}

/* A hip with one unit stands for that unit. */
static StPiece *
unit_in_hand(StSetupDesk *self)
{
  StPiece *held = in_hand(self);

  if (ST_IS(held, st_hip_element) && st_node_count(held, &st_unit_element) == 1)
    return st_node_child(held, &st_unit_element);
  return ST_IS(held, st_unit_element) ? held : NULL;
}

static void
show_concealment(StSetupDesk *self)
{
  const StSide *side = st_setup_side(self->session);
  const StPiece *unit = unit_in_hand(self);
  int now = unit && ST_IS(unit->node.parent, st_hip_element)
                ? ((const StPiece *)unit->node.parent)->number
                : 0;
  int supply = st_side_supply(side, st_session_get_document(self->session)->rules, &st_hip_element);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  guint selected = 0;

  self->numbers.n = 0;
  st_ints_append(&self->numbers, 0);
  for (int number = 1; number <= MIN(supply * (int)MAX(st_node_count(side, &st_player_element), 1),
                                     MOST_NUMBERS_LISTED);
       number++)
    if (unit && st_setup_may_hide(self->session, unit, number))
      st_ints_append(&self->numbers, number);
  ST_EACH(const StPiece, hip, unit ? side : NULL, st_hip_element)
    if (!st_ints_contain(self->numbers, hip->number) &&
        (hip->number == now || st_setup_may_hide(self->session, unit, hip->number)))
      st_ints_append(&self->numbers, hip->number);
  for (guint i = 0; i < self->numbers.n; i++) {
    g_ptr_array_add(names, i == 0 ? g_strdup(unit ? _("In the open") : _("Concealment"))
                                  : g_strdup_printf(_("Under HIP %d"), self->numbers.items[i]));
    selected = self->numbers.items[i] == now ? i : selected;
  }
  st_drop_down_set_items(self->concealment, (const char *const *)names->pdata, names->len,
                         selected);
  gtk_widget_set_sensitive(GTK_WIDGET(self->concealment), names->len > 1);
}

static void
show_storey(StSetupDesk *self)
{
  const StDocument *document = st_session_get_document(self->session);
  const StPiece *top = top_in_hand(self);
  int storeys =
      top && st_node_is_piece(top) && st_is_placed(top) && !st_setup_may_turn(self->session, top)
          ? st_map_storeys_at(st_scenario_map(document->scenario), document->rules, top->at)
          : 1;

  gtk_widget_set_visible(self->storey_row, storeys > 1);
  gtk_spin_button_set_range(self->storey, 1, storeys);
  gtk_spin_button_set_value(self->storey, storeys > 1 ? top->storey : 1);
}

static void
show_progress(StSetupDesk *self)
{
  const StSide *side = st_setup_side(self->session);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *fake = g_strdup_printf(_("Add Fake (%d)"), st_setup_fakes_left(self->session));
  guint left = 0;

  ST_EACH_CHILD(child, side)
    left += st_setup_may_place(self->session, child) && !st_is_placed(child);
  if (left > 0)
    g_string_printf(text, ngettext("%u still to place.", "%u still to place.", left), left);
  else
    g_string_assign(text, _("Everything has a place."));
  if (st_side_budget(side) != ST_UNSET)
    g_string_append_printf(g_string_append_c(text, ' '), _("Support: %d of %d points."),
                           (int)MIN(st_side_spent(side), G_MAXINT), st_side_budget(side));
  gtk_label_set_text(self->progress, text->str);
  gtk_button_set_label(self->fake, fake);
}

static gboolean
update_controls(gpointer data)
{
  StSetupDesk *self = data;
  const StPiece *held = in_hand(self);
  gboolean turns = held && st_setup_may_turn(self->session, held);

  self->idle = 0;
  self->updating = TRUE;
  show_concealment(self);
  show_storey(self);
  show_progress(self);
  st_action_set_enabled(self->actions, "turn", turns);
  st_action_set_enabled(self->actions, "lift",
                        held && (st_is_placed(held) || ST_IS(held, st_fake_element)));
  st_action_set_enabled(self->actions, "add-fake", st_setup_fakes_left(self->session) > 0);
  st_map_view_set_hint(self->map_view, self->tool_state.tool->hint(&self->tool_state));
  self->updating = FALSE;
  return G_SOURCE_REMOVE;
}

/* Later, since the change may have come from the drop-down whose items it replaces. */
static void
queue_update(StSetupDesk *self)
{
  if (!self->idle && self->session)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_controls, self, NULL);
  gtk_widget_queue_draw(GTK_WIDGET(st_setup_desk_get_canvas(self)));
}

static void
on_changed(StSetupDesk *self)
{
  st_canvas_set_position(st_setup_desk_get_canvas(self), st_session_get_position(self->session),
                         st_session_get_document(self->session)->rules, NULL);
  queue_update(self);
}

static void
on_concealment_chosen(StSetupDesk *self)
{
  guint index = gtk_drop_down_get_selected(self->concealment);

  if (self->session && !self->updating && unit_in_hand(self) && index < self->numbers.n)
    st_setup_hide(self->session, unit_in_hand(self), self->numbers.items[index]);
}

static void
on_storey_changed(StSetupDesk *self)
{
  StPiece *top = self->session && !self->updating ? top_in_hand(self) : NULL;

  if (!top || !st_node_is_piece(top))
    return;
  st_edit_set(st_session_begin(self->session, C_("an edit", "Move"), self->storey), top,
              st_element_field(top->node.element, "storey"),
              &(int){gtk_spin_button_get_value_as_int(self->storey)});
  st_session_end(self->session);
}

/* A tool whose button is out of sight would still act on the next click. */
static void
on_panel_changed(StSetupDesk *self)
{
  if (self->session)
    g_action_group_change_action_state(G_ACTION_GROUP(self->actions), "tool",
                                       g_variant_new_string("select"));
}

static void
take_up(StSetupDesk *self, const StTool *tool)
{
  StCanvas *canvas = st_setup_desk_get_canvas(self);

  self->tool_state.tool = tool;
  st_tool_state_reset(&self->tool_state);
  st_canvas_set_handler(canvas, st_tool_get_handler(tool), &self->tool_state);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(canvas), tool->cursor);
  gtk_widget_set_has_tooltip(GTK_WIDGET(canvas), tool == &st_setup_tool);
  queue_update(self);
}

static void
change_tool(GSimpleAction *action, GVariant *value, gpointer data)
{
  const StTool *tool = st_tool_find(g_variant_get_string(value, NULL), &(StId){NULL});
  gboolean measures =
      tool == &st_ruler_tool || tool == &st_sight_tool || tool == &st_artillery_tool;

  g_simple_action_set_state(action, value);
  take_up(data, measures ? tool : &st_setup_tool);
  if (measures)
    gtk_widget_grab_focus(GTK_WIDGET(st_setup_desk_get_canvas(data)));
}

static void
turn(GSimpleAction *action, GVariant *degrees, gpointer data)
{
  if (in_hand(data))
    st_setup_turn(ST_SETUP_DESK(data)->session, in_hand(data), g_variant_get_int32(degrees));
}

static void
lift(GSimpleAction *action, GVariant *value, gpointer data)
{
  if (in_hand(data))
    st_setup_lift(ST_SETUP_DESK(data)->session, in_hand(data));
}

static void
add_fake(GSimpleAction *action, GVariant *value, gpointer data)
{
  st_setup_add_fake(ST_SETUP_DESK(data)->session);
}

static void
suggest(GSimpleAction *action, GVariant *value, gpointer data)
{
  if (st_problems_first_error(st_session_get_problems(ST_SETUP_DESK(data)->session)))
    st_widget_toast(
        data,
        st_problems_first_error(st_session_get_problems(ST_SETUP_DESK(data)->session))->message);
  else
    st_setup_suggest(ST_SETUP_DESK(data)->session, g_random_int());
}

static void
finish(GSimpleAction *action, GVariant *value, gpointer data)
{
  if (st_setup_finish(ST_SETUP_DESK(data)->session))
    g_signal_emit_by_name(data, "done");
}

StSetupDesk *
st_setup_desk_new(StDocument *view, const char *done)
{
  StSetupDesk *self = g_object_new(ST_TYPE_SETUP_DESK, NULL);
  StCanvas *canvas = st_setup_desk_get_canvas(self);

  self->session = st_session_new(view);
  st_tool_state_init(&self->tool_state, self->session, &st_canvas_tool_host, canvas);
  ST_CONNECT(self->session, "changed", on_changed, self);
  ST_CONNECT(self->session, "selection-changed", queue_update, self);
  ST_CONNECT(self->session, "notice", st_widget_toast, self);
  ST_CONNECT(st_measurements_of(self->session), "changed", queue_update, self);
  st_session_select(self->session, st_setup_next_unplaced(self->session));
  st_setup_list_set_session(self->list, self->session);
  adw_bin_set_child(self->measure, st_measure_panel_new(&self->tool_state));
  adw_bin_set_child(self->briefing, st_briefing_panel_new(view));
  gtk_button_set_label(self->done, done ? done : "");
  gtk_widget_set_visible(self->controls, done != NULL);
  for (ST_WIDGETS_IN(control, gtk_widget_get_parent(GTK_WIDGET(self->done))))
    gtk_widget_set_visible(control, control == GTK_WIDGET(self->done) ||
                                        st_side_has_choices(st_setup_side(self->session)));
  st_canvas_set_terrain(canvas, st_scenario_map(view->scenario), view->rules, ST_WHOLE_MAP);
  take_up(self, &st_setup_tool);
  on_changed(self);
  return self;
}

static void
st_setup_desk_dispose(GObject *object)
{
  StSetupDesk *self = ST_SETUP_DESK(object);

  g_clear_handle_id(&self->idle, g_source_remove);
  self->session = NULL;
  G_OBJECT_CLASS(st_setup_desk_parent_class)->dispose(object);
}

static void
st_setup_desk_finalize(GObject *object)
{
  StSetupDesk *self = ST_SETUP_DESK(object);
  StSession *session = self->tool_state.session;

  st_tool_state_clear(&self->tool_state);
  g_object_unref(session);
  g_object_unref(self->actions);
  g_free(self->numbers.items);
  G_OBJECT_CLASS(st_setup_desk_parent_class)->finalize(object);
}

static void
st_setup_desk_class_init(StSetupDeskClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_setup_desk_dispose;
  G_OBJECT_CLASS(class)->finalize = st_setup_desk_finalize;
  g_signal_new("done", ST_TYPE_SETUP_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure(ST_TYPE_MAP_VIEW);
  g_type_ensure(ST_TYPE_SETUP_LIST);
  ST_SET_TEMPLATE(class, "setup-desk.ui");
  ST_BIND_CHILDREN(class, StSetupDesk, map_view, list, measure, briefing, progress, controls,
                   storey_row, concealment, storey, fake, done);
  ST_BIND_CALLBACKS(class, on_panel_changed, on_concealment_chosen, on_storey_changed);
}

static void
st_setup_desk_init(StSetupDesk *self)
{
  static const GActionEntry entries[] = {
      {.name = "tool", .parameter_type = "s", .state = "'select'", .change_state = change_tool},
      {.name = "turn", .parameter_type = "i", .activate = turn},
      {.name = "lift", .activate = lift},
      {.name = "add-fake", .activate = add_fake},
      {.name = "suggest", .activate = suggest},
      {.name = "finish", .activate = finish},
  };

  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
  /* The measuring tools ask for a tool under the editor's name. */
  gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", G_ACTION_GROUP(self->actions));
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->concealment);
}
