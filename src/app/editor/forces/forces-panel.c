#include "app/editor/forces/forces-panel.h"

#include "app/canvas/tool-button.h"
#include "app/editor/forces/force-actions.h"
#include "app/editor/forces/order-of-battle.h"
#include "app/kit/column-layout.h"
#include "app/kit/drag-source.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "model/supply.h"

#include <glib/gi18n.h>

enum {
  UNIT_COLUMNS = 3,
  TRAY_FACE = 32
};

struct _StForcesPanel {
  GtkBox parent_instance;
  GtkWidget *no_sides, *with_sides, *tray, *hidden_tray, *numbers, *joining;
  GtkMenuButton *add;
  GtkDropDown *sides, *players, *platoons;
  GtkGrid *unit_tray;
  StOrderOfBattle *tree;
  StSession *session;
  char *shown; /* all that the tray was built from, to spare rebuilding it */
  guint refresh_source;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(StForcesPanel, st_forces_panel, GTK_TYPE_BOX)

static StDocument *
document_of(StForcesPanel *self)
{
  return st_session_get_document(self->session);
}

static GtkWidget *
tray_button_new(const char *spec, StFace face, const char *caption, const char *name)
{
  GtkWidget *picture = st_face_picture_new(face, TRAY_FACE);
  GtkWidget *button = st_tool_button_new(spec, picture, caption, name);

  st_widget_make_draggable(button, spec, picture, TRAY_FACE / 2);
  return button;
}

static int
counters_left(StForcesPanel *self, const StSide *side, const StElement *element)
{
  return MAX(st_hip_supply_left(document_of(self)->rules, side,
                                st_session_get_player(self->session), element),
             0);
}

static void
add_hidden_counter(StForcesPanel *self, const StSide *side, const StElement *element)
{
  const StRuleset *rules = document_of(self)->rules;
  gboolean real = element == &st_hip_element;
  int left = counters_left(self, side, element);
  int all = MAX(st_side_supply(side, rules, element), 0);
  StPiece sample = {.node.element = element, .number = st_hip_free_number(side)};
  g_autofree char *caption = g_strdup_printf(
      real ? _("HIP counters\n%d of %d left") : _("Fakes\n%d of %d left"), left, all);
  g_autofree char *name = g_strdelimit(g_strdup(caption), "\n", ' ');

  gtk_box_append(
      GTK_BOX(self->hidden_tray),
      tray_button_new(element->name, st_face_of_piece(&sample, side, rules), caption, name));
}

static void
fill_tray(StForcesPanel *self, const StSide *side)
{
  const StRuleset *rules = document_of(self)->rules;
  int place = 0;

  st_widget_remove_children(self->hidden_tray);
  st_widget_remove_children(GTK_WIDGET(self->unit_tray));
  add_hidden_counter(self, side, &st_hip_element);
  add_hidden_counter(self, side, &st_fake_element);
  ST_EACH(const StType, type, rules->tree, st_unit_type_element) {
    g_autoptr(StNode) sample = st_node_new(&st_unit_element);
    g_autofree char *spec = g_strconcat("unit:", type->id, NULL);

    ((StUnit *)sample)->type = type->id;
    gtk_grid_attach(self->unit_tray,
                    tray_button_new(spec, st_face_of_piece((StPiece *)sample, side, rules),
                                    st_rules_entry_name(type), st_rules_entry_name(type)),
                    place % UNIT_COLUMNS, place / UNIT_COLUMNS, 1, 1);
    place++;
  }
}

static char *
dup_signature(StForcesPanel *self, const StSide *side)
{
  return side
             ? g_strdup_printf("%p %u %s %s %d %d %d", (gpointer)document_of(self)->rules,
                               st_side_palette(side), side->id, side->nation ? side->nation : "",
                               st_hip_free_number(side), counters_left(self, side, &st_hip_element),
                               counters_left(self, side, &st_fake_element))
             : NULL;
}

static void
list_nodes(GtkDropDown *drop_down, gconstpointer parent, const StElement *element, StId chosen)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint selected = 0;

  ST_EACH(const StNode, node, parent, *element) {
    selected = st_node_id(node) == chosen ? names->len : selected;
    g_ptr_array_add(names, (gpointer)st_node_name(node));
  }
  st_drop_down_set_items(drop_down, (const char *const *)names->pdata, names->len, selected);
}

static void
list_platoons(StForcesPanel *self, const StSide *side)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint selected = 0;

  g_ptr_array_add(names, _("No platoon"));
  ST_EACH(const StGroup, platoon, side, st_formation_element) {
    selected = platoon->id == st_session_get_platoon(self->session) ? names->len : selected;
    g_ptr_array_add(names, (gpointer)st_node_name(platoon));
  }
  st_drop_down_set_items(self->platoons, (const char *const *)names->pdata, names->len, selected);
  gtk_widget_set_visible(self->joining, names->len > 1);
}

/* Each time that it opens, since the rules and the saved platoons may have changed. */
static void
fill_add_menu(GtkMenuButton *button, gpointer data)
{
  StForcesPanel *self = data;
  g_autoptr(GMenuModel) menu = st_force_actions_dup_add_menu(document_of(self)->rules);

  gtk_menu_button_set_menu_model(self->add, menu);
}

static gboolean
refresh(gpointer data)
{
  StForcesPanel *self = data;
  const StSide *side = st_session_get_side(self->session);
  char *signature = dup_signature(self, side);

  self->refresh_source = 0;
  self->refreshing = TRUE;
  gtk_widget_set_visible(self->no_sides, side == NULL);
  gtk_widget_set_visible(self->with_sides, side != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->players), st_node_count(side, &st_player_element) > 1);
  list_nodes(self->sides, document_of(self)->scenario, &st_side_element, side ? side->id : NULL);
  list_nodes(self->players, side, &st_player_element, st_session_get_player(self->session));
  if (side && g_strcmp0(signature, self->shown) != 0)
    fill_tray(self, side);
  list_platoons(self, side);
  gtk_widget_set_sensitive(self->numbers, st_node_child(side, &st_hip_element) != NULL);
  st_order_of_battle_refresh(self->tree);
  g_free(self->shown);
  self->shown = signature;
  self->refreshing = FALSE;
  return G_SOURCE_REMOVE;
}

/* Later, because the widget that caused the change may be one that goes. */
static void
queue_refresh(StForcesPanel *self)
{
  if (self->refresh_source == 0)
    self->refresh_source = g_idle_add(refresh, self);
}

static gpointer
chosen_node(GtkDropDown *drop_down, gconstpointer parent, const StElement *element)
{
  StNode *node = st_node_child(parent, element);

  for (guint i = gtk_drop_down_get_selected(drop_down); node && i > 0; i--)
    node = st_node_next_alike(node);
  return node;
}

static void
on_side_chosen(StForcesPanel *self, GParamSpec *spec, GtkDropDown *changed)
{
  const StSide *side =
      self->refreshing || !self->session
          ? NULL
          : chosen_node(self->sides, document_of(self)->scenario, &st_side_element);
  const StGroup *player =
      changed == self->players ? chosen_node(self->players, side, &st_player_element) : NULL;

  if (side)
    st_session_set_side(self->session, side, player ? player->id : NULL);
}

static void
on_platoon_chosen(StForcesPanel *self)
{
  StSide *side = self->refreshing || !self->session ? NULL : st_session_get_side(self->session);
  guint index = gtk_drop_down_get_selected(self->platoons);
  StNode *platoon = index > 0 ? st_node_child(side, &st_formation_element) : NULL;

  for (; platoon && index > 1; index--)
    platoon = st_node_next_alike(platoon);
  if (side)
    st_session_select(self->session, platoon ? platoon : &side->node);
}

void
st_forces_panel_set_session(StForcesPanel *self, StSession *session)
{
  self->session = g_object_ref(session);
  st_order_of_battle_set_session(self->tree, session);
  st_force_actions_install(GTK_WIDGET(self), session);
  gtk_menu_button_set_create_popup_func(self->add, fill_add_menu, self, NULL);
  ST_CONNECT(session, "changed", queue_refresh, self);
  ST_CONNECT(session, "selection-changed", queue_refresh, self);
  refresh(self);
}

static void
st_forces_panel_dispose(GObject *object)
{
  StForcesPanel *self = ST_FORCES_PANEL(object);

  self->refreshing = TRUE;
  g_clear_handle_id(&self->refresh_source, g_source_remove);
  g_clear_object(&self->session);
  g_clear_pointer(&self->shown, g_free);
  G_OBJECT_CLASS(st_forces_panel_parent_class)->dispose(object);
}

static void
st_forces_panel_class_init(StForcesPanelClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_forces_panel_dispose;
  g_type_ensure(ST_TYPE_ORDER_OF_BATTLE);
  ST_SET_TEMPLATE(class, "forces-panel.ui");
  ST_BIND_CHILDREN(class, StForcesPanel, no_sides, with_sides, sides, players, tray, hidden_tray,
                   unit_tray, tree, add, numbers, joining, platoons);
  ST_BIND_CALLBACKS(class, on_side_chosen, on_platoon_chosen);
}

static void
st_forces_panel_init(StForcesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_column_layout_attach(self->tray);
  st_drop_down_make_yielding(self->sides);
  st_drop_down_make_yielding(self->players);
  st_drop_down_make_yielding(self->platoons);
}
