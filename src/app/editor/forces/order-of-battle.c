#include "app/editor/forces/order-of-battle.h"

#include "app/canvas/tool-button.h"
#include "app/editor/forces/outline.h"
#include "app/kit/drag-source.h"
#include "app/kit/labels.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "model/markers.h"
#include "model/setup.h"
#include "session/force-drops.h"

#include <glib/gi18n.h>

enum {
  MOST_ROWS = 300,
  INDENT = 14,
  FOLD_WIDTH = 18,
  FACE = 26
};

struct _StOrderOfBattle {
  AdwBin parent_instance;
  GtkListBox *list;
  StSession *session;
  GHashTable *folded; /* of ids */
  GString *shown;     /* all that the rows were built from, to spare rebuilding them */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(StOrderOfBattle, st_order_of_battle, ADW_TYPE_BIN)

/* Rows are rebuilt a moment after a change, so a row's node may be gone. Then this gives NULL. */
static StNode *
node_of(StOrderOfBattle *self, gpointer row)
{
  StSide *side = self->session ? st_session_get_side(self->session) : NULL;
  gpointer wanted = row ? g_object_get_data(row, "node") : NULL;

  if (!side || wanted == side)
    return (StNode *)side;
  ST_EACH_BELOW(node, side)
    if (node == wanted)
      return node;
  return NULL;
}

static StFace
face_of(StOrderOfBattle *self, const StNode *piece)
{
  return st_face_of_piece((const StPiece *)piece, st_session_get_side(self->session),
                          st_session_get_document(self->session)->rules);
}

static void
set_folded(StOrderOfBattle *self, gpointer row, gboolean folded)
{
  StNode *node = node_of(self, row);

  if (!node || !g_object_get_data(row, "folds"))
    return;
  (void)(folded ? g_hash_table_add(self->folded, (gpointer)st_node_id(node))
                : g_hash_table_remove(self->folded, st_node_id(node)));
  /* This also brings the refresh. */
  st_session_select_all(self->session, (gpointer[]){node}, 1);
}

static void
on_fold_clicked(GtkWidget *button, StOrderOfBattle *self)
{
  GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
  const StNode *node = node_of(self, row);

  if (node)
    set_folded(self, row, !g_hash_table_contains(self->folded, st_node_id(node)));
}

static gboolean
on_key_pressed(StOrderOfBattle *self, guint key)
{
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    set_folded(self, gtk_list_box_get_selected_row(self->list), key == GDK_KEY_Left);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete)
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.delete", NULL);
  else
    return FALSE;
  return TRUE;
}

static GtkWidget *
fold_button_new(StOrderOfBattle *self, gboolean folded)
{
  GtkWidget *button = g_object_new(
      GTK_TYPE_BUTTON, "icon-name", folded ? "pan-end-symbolic" : "pan-down-symbolic", "has-frame",
      FALSE, "focusable", FALSE, "css-name", "fold", "width-request", FOLD_WIDTH, NULL);

  st_set_accessible_label(button, folded ? _("Expand") : _("Collapse"));
  g_signal_connect(button, "clicked", G_CALLBACK(on_fold_clicked), self);
  return button;
}

static GtkWidget *
label_new(const char *text, const char *style)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL);

  if (style)
    gtk_widget_add_css_class(label, style);
  return label;
}

static GtkWidget *
text_new(const StOutlineLine *line)
{
  gboolean is_group = !st_node_is_placeable(line->node) && !ST_IS(line->node, st_weapon_element);
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  g_autofree char *whole = g_strjoin("\n", line->title, line->detail, NULL);

  gtk_box_append(GTK_BOX(box),
                 label_new(line->title, is_group                               ? "heading"
                                        : ST_IS(line->node, st_weapon_element) ? "caption"
                                                                               : NULL));
  if (line->detail) {
    GtkWidget *detail = label_new(line->detail, "caption");

    g_object_set(detail, "wrap", TRUE, "lines", 3, NULL);
    gtk_widget_add_css_class(detail, "dim-label");
    gtk_box_append(GTK_BOX(box), detail);
  }
  gtk_widget_set_tooltip_text(box, whole);
  return box;
}

static GtkWidget *
row_new(StOrderOfBattle *self, const StOutlineLine *line, gboolean folds)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), *text = text_new(line);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_autofree char *dragged = st_forces_dup_drag_text(line->node);
  GtkWidget *face = st_node_is_piece(line->node)
                        ? st_face_picture_new(face_of(self, line->node), FACE)
                    : ST_IS(line->node, st_marker_element)
                        ? st_marker_picture_new(((const StMarker *)line->node)->type, FACE)
                        : NULL;

  gtk_widget_set_margin_start(box, MAX(line->depth - 1, 0) * INDENT +
                                       (ST_IS(line->node, st_weapon_element) ? FACE : 0));
  if (face)
    gtk_box_append(GTK_BOX(box), face);
  else if (folds)
    gtk_box_append(GTK_BOX(box), fold_button_new(self, g_hash_table_contains(
                                                           self->folded, st_node_id(line->node))));
  else if (line->depth > 0 && !ST_IS(line->node, st_weapon_element))
    gtk_widget_set_margin_start(text, FOLD_WIDTH + 4);
  gtk_box_append(GTK_BOX(box), text);
  st_set_accessible_label(row, line->title);
  g_object_set_data(G_OBJECT(row), "node", (gpointer)line->node);
  g_object_set_data(G_OBJECT(row), "folds", folds ? row : NULL);
  if (dragged)
    st_widget_make_draggable(row, dragged, face ? face : text, FACE / 2);
  return row;
}

static GtkWidget *
note_row_new(const char *text)
{
  GtkWidget *label = st_wrapped_label_new(text);

  gtk_widget_add_css_class(label, "dim-label");
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, "selectable", FALSE, "activatable",
                      FALSE, NULL);
}

static void
fill(StOrderOfBattle *self, const GArray *lines)
{
  int folded_depth = G_MAXINT, rows = 0;

  st_widget_remove_children(GTK_WIDGET(self->list));
  for (guint i = 0; i < lines->len; i++) {
    const StOutlineLine *line = &g_array_index(lines, StOutlineLine, i);
    gboolean folds = line->depth > 0 && !st_node_is_piece(line->node) && i + 1 < lines->len &&
                     line[1].depth > line->depth;

    if (line->depth > folded_depth)
      continue;
    if (rows++ == MOST_ROWS) {
      gtk_list_box_append(
          self->list,
          note_row_new(_("There are more. Collapse a platoon, or pick them on the map.")));
      break;
    }
    folded_depth = folds && g_hash_table_contains(self->folded, st_node_id(line->node))
                       ? line->depth
                       : G_MAXINT;
    gtk_list_box_append(self->list, row_new(self, line, folds));
  }
  if (lines->len == 1)
    gtk_list_box_append(
        self->list,
        note_row_new(_("Add a platoon, or pick a counter from the tray and click the map.")));
}

static GString *
dup_signature(StOrderOfBattle *self, const GArray *lines)
{
  GString *signature = g_string_new(NULL);

  for (ST_ITEMS(const StOutlineLine, line, lines)) {
    StId id = st_node_id(line->node);
    StFace face = st_node_is_piece(line->node) ? face_of(self, line->node) : (StFace){0};

    g_string_append_len(signature, (const char *)&face, sizeof face);
    g_string_append_printf(signature, "%p %p %d %d %s\n%s\n", (gconstpointer)line->node,
                           (gconstpointer)id, line->depth, g_hash_table_contains(self->folded, id),
                           line->title, line->detail ? line->detail : "");
  }
  return signature;
}

static GtkListBoxRow *
row_of(StOrderOfBattle *self, const StNode *node)
{
  GtkListBoxRow *row = NULL;

  for (int i = 0; node && (row = gtk_list_box_get_row_at_index(self->list, i)) &&
                  g_object_get_data(G_OBJECT(row), "node") != node;)
    i++;
  return row;
}

/* Waits for the row to be laid out. */
static gboolean
scroll_to_row(GtkWidget *row, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *viewport = gtk_widget_get_ancestor(row, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if (viewport && gtk_widget_get_mapped(row) && gtk_widget_get_height(row) == 0)
    return G_SOURCE_CONTINUE;
  if (viewport &&
      gtk_widget_compute_bounds(row, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &box))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.y, box.origin.y + box.size.height);
  return G_SOURCE_REMOVE;
}

void
st_order_of_battle_refresh(StOrderOfBattle *self)
{
  const StSide *side = st_session_get_side(self->session);

  if (!side)
    return;

  g_autoptr(GArray) lines = st_outline_new(side, st_session_get_document(self->session)->rules);
  GString *signature = dup_signature(self, lines);
  gboolean changed = !g_string_equal(signature, self->shown);
  gboolean had_focus =
      changed && gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN;

  self->refreshing = TRUE;
  if (had_focus)
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  if (changed)
    fill(self, lines);
  g_string_free(self->shown, TRUE);
  self->shown = signature;

  const StNode *subject = st_session_get_selected(self->session);
  GtkListBoxRow *row = row_of(self, subject);

  if (had_focus && row)
    gtk_widget_grab_focus(GTK_WIDGET(row));
  if (row && (changed || row != gtk_list_box_get_selected_row(self->list)))
    gtk_widget_add_tick_callback(GTK_WIDGET(row), scroll_to_row, NULL, NULL);
  gtk_list_box_select_row(self->list, row);
  self->refreshing = FALSE;
}

static void
on_row_selected(StOrderOfBattle *self, GtkListBoxRow *row)
{
  StNode *node = self->refreshing ? NULL : node_of(self, row);

  if (!node)
    return;
  if (ST_IS(node, st_player_element))
    st_session_set_side(self->session, (StSide *)node->parent, st_node_id(node));
  st_session_select(self->session, node);
  if (st_point_is_set(st_edit_anchor(node)))
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.reveal", NULL);
}

static GdkDragAction
on_drag_motion(StOrderOfBattle *self, double x, double y, GtkDropTarget *target)
{
  const GValue *value = gtk_drop_target_get_value(target);
  const char *text = value ? g_value_get_string(value) : NULL;
  GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);

  gtk_list_box_drag_unhighlight_row(self->list);
  if (text && !st_forces_can_drop_on(self->session, text, node_of(self, row)))
    return 0;
  if (text)
    gtk_list_box_drag_highlight_row(self->list, row);
  return GDK_ACTION_COPY;
}

static gboolean
on_drop(StOrderOfBattle *self, const GValue *value, double x, double y)
{
  const char *text = g_value_get_string(value);

  gtk_list_box_drag_unhighlight_row(self->list);
  return text && st_forces_drop_on(self->session, text,
                                   node_of(self, gtk_list_box_get_row_at_y(self->list, (int)y)));
}

void
st_order_of_battle_set_session(StOrderOfBattle *self, StSession *session)
{
  self->session = g_object_ref(session);
}

static void
st_order_of_battle_dispose(GObject *object)
{
  g_clear_object(&ST_ORDER_OF_BATTLE(object)->session);
  G_OBJECT_CLASS(st_order_of_battle_parent_class)->dispose(object);
}

static void
st_order_of_battle_finalize(GObject *object)
{
  g_hash_table_unref(ST_ORDER_OF_BATTLE(object)->folded);
  g_string_free(ST_ORDER_OF_BATTLE(object)->shown, TRUE);
  G_OBJECT_CLASS(st_order_of_battle_parent_class)->finalize(object);
}

static void
st_order_of_battle_class_init(StOrderOfBattleClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_order_of_battle_dispose;
  G_OBJECT_CLASS(class)->finalize = st_order_of_battle_finalize;
}

static void
st_order_of_battle_init(StOrderOfBattle *self)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "css-classes",
                                 ST_WORDS("navigation-sidebar", "roster"), NULL);
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_event_controller_key_new();

  self->list = GTK_LIST_BOX(list);
  self->folded = g_hash_table_new(NULL, NULL);
  self->shown = g_string_new(NULL);
  st_set_accessible_label(list, _("Order of Battle"));
  gtk_drop_target_set_preload(target, TRUE);
  g_signal_connect_swapped(list, "row-selected", G_CALLBACK(on_row_selected), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_drag_motion), self);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(gtk_list_box_drag_unhighlight_row), list);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(target));
  gtk_widget_add_controller(list, keys);
  adw_bin_set_child(ADW_BIN(self), list);
}
