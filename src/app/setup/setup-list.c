#include "app/setup/setup-list.h"

#include "app/canvas/tool-button.h"
#include "app/kit/drag-source.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "base/text.h"
#include "model/grid.h"
#include "model/markers.h"
#include "model/setup.h"
#include "model/supply.h"
#include "session/setting-up.h"
#include "words/counter-words.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  PICTURE = 32,
  INDENT = 20
};

struct _StSetupList {
  AdwBin parent_instance;
  GtkListBox *list;
  StSession *session;
  char *shape; /* of the rows: they are made again only when it changes */
  gboolean updating;
  guint idle;
};

G_DEFINE_FINAL_TYPE(StSetupList, st_setup_list, ADW_TYPE_BIN)

static StPiece *
piece_of(StSetupList *self, gpointer row)
{
  return row ? st_setup_find(self->session, g_object_get_data(row, "id")) : NULL;
}

static char *
dup_detail(StSetupList *self, const StPiece *piece)
{
  const StDocument *document = st_session_get_document(self->session);
  GString *text = g_string_new(NULL);
  g_autofree char *where = NULL;
  g_autofree char *cost = st_support(piece) != ST_UNSET && st_support_cost(piece) > 0
                              ? st_cost_dup_text(st_support_cost(piece))
                              : NULL;

  if (st_is_placed(piece) && !ST_IS(piece->node.parent, st_hip_element))
    where = st_grid_dup_square(
        st_scenario_map(document->scenario),
        ST_IS(piece, st_marker_element) ? st_marker_centre((const StMarker *)piece) : piece->at);
  else if (st_setup_may_place(self->session, piece) && !ST_IS(piece->node.parent, st_hip_element))
    where = g_strdup(_("To place"));
  else if (!st_deploys(piece) && !st_is_placed(piece) && st_takes_part(piece))
    where = st_piece_dup_whereabouts(piece);
  if (where)
    st_list_add(text, where);
  if (cost)
    st_list_add(text, cost);
  if (ST_IS(piece, st_unit_element))
    st_list_add(text, st_ruleset_type_name(document->rules, ((const StUnit *)piece)->type));
  if (ST_IS(piece, st_unit_element) && ((const StUnit *)piece)->facing != ST_UNSET) {
    g_autofree char *way = st_facing_dup_text(((const StUnit *)piece)->facing);

    st_list_add(text, way);
  }
  if (st_is_placed(piece) && !st_deploys(piece))
    st_list_add(text, _("fixed"));
  return g_string_free(text, FALSE);
}

static void
update_row(StSetupList *self, GtkWidget *row)
{
  const StPiece *piece = piece_of(self, row);
  GtkWidget *detail = g_object_get_data(G_OBJECT(row), "detail");
  GtkWidget *check = g_object_get_data(G_OBJECT(row), "check");
  g_autofree char *text = dup_detail(self, piece);
  gboolean waits = st_setup_may_place(self->session, piece) && !st_is_placed(piece) &&
                   !ST_IS(piece->node.parent, st_hip_element);

  gtk_label_set_text(GTK_LABEL(detail), text);
  gtk_widget_set_css_classes(detail,
                             (const char *[]){"caption", waits ? "accent" : "dim-label", NULL});
  if (check) {
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), st_takes_part(piece));
    gtk_widget_set_sensitive(check, st_setup_may_choose(self->session, piece));
  }
  if (st_session_get_selected(self->session) == &piece->node)
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
}

static void
on_toggled(GtkCheckButton *check, StSetupList *self)
{
  StPiece *piece =
      self->updating
          ? NULL
          : piece_of(self, gtk_widget_get_ancestor(GTK_WIDGET(check), GTK_TYPE_LIST_BOX_ROW));

  if (piece)
    st_setup_choose(self->session, piece, gtk_check_button_get_active(check));
}

static GtkWidget *
label_new(const char *text)
{
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                      PANGO_ELLIPSIZE_END, "hexpand", TRUE, "max-width-chars", 1, NULL);
}

static GtkWidget *
picture_new(StSetupList *self, const StPiece *piece)
{
  if (ST_IS(piece, st_marker_element))
    return st_marker_picture_new(((const StMarker *)piece)->type, PICTURE);
  return st_face_picture_new(st_face_of_piece(piece, st_setup_side(self->session),
                                              st_session_get_document(self->session)->rules),
                             PICTURE);
}

static void
add_row(StSetupList *self, const StPiece *piece)
{
  g_autofree char *name = st_piece_dup_setup_name(piece);
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-start",
                             ST_IS(piece->node.parent, st_hip_element) ? INDENT : 0, NULL);
  GtkBox *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *picture = picture_new(self, piece), *detail = label_new(NULL);

  g_object_set(detail, "wrap", TRUE, "lines", 3, NULL);
  gtk_box_append(texts, label_new(name));
  gtk_box_append(texts, detail);
  gtk_box_append(box, picture);
  gtk_box_append(box, GTK_WIDGET(texts));
  g_object_set_data(G_OBJECT(row), "id", (gpointer)piece->id);
  g_object_set_data(G_OBJECT(row), "detail", detail);
  st_set_accessible_label(row, name);
  if (ST_IS(piece, st_unit_element)) {
    g_autofree char *description = st_unit_dup_description(
        (const StUnit *)piece, st_session_get_document(self->session)->rules);

    gtk_widget_set_tooltip_text(row, description);
  }
  if (st_support(piece) != ST_UNSET) {
    GtkWidget *check = gtk_check_button_new();
    g_autofree char *label = g_strdup_printf(_("Take %s"), name);

    st_set_accessible_label(check, label);
    g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), self);
    g_object_set_data(G_OBJECT(row), "check", check);
    gtk_box_append(box, check);
  }
  if (st_deploys(piece))
    st_widget_make_draggable(row, piece->id, picture, PICTURE / 2);
  gtk_list_box_append(self->list, row);
}

/* What he places comes first, then the support on offer, and last what the scenario has settled. */
static GPtrArray *
dup_pieces(const StSide *side)
{
  GPtrArray *pieces = g_ptr_array_new();

  for (int rank = 0; rank < 3; rank++) {
    ST_EACH_CHILD(child, side) {
      if (!st_node_is_placeable(child) || rank != (st_support(child) != ST_UNSET ? 1
                                                   : st_deploys(child)           ? 0
                                                                                 : 2))
        continue;
      g_ptr_array_add(pieces, child);
      ST_EACH(StPiece, unit, child, st_unit_element)
        g_ptr_array_add(pieces, unit);
    }
  }
  return pieces;
}

static gboolean
update(gpointer data)
{
  StSetupList *self = data;
  g_autoptr(GPtrArray) pieces = dup_pieces(st_setup_side(self->session));
  g_autoptr(GString) shape = g_string_new(NULL);

  self->idle = 0;
  self->updating = TRUE;
  for (ST_POINTERS(const StPiece, piece, pieces))
    g_string_append_printf(shape, "%s %s %d ", piece->id, st_node_id(piece->node.parent),
                           piece->number);
  if (g_strcmp0(self->shape, shape->str) != 0) {
    g_free(self->shape);
    self->shape = g_strdup(shape->str);
    st_widget_remove_children(GTK_WIDGET(self->list));
    for (ST_POINTERS(const StPiece, piece, pieces))
      add_row(self, piece);
  }
  gtk_list_box_unselect_all(self->list);
  for (ST_WIDGETS_IN(row, self->list))
    update_row(self, row);
  self->updating = FALSE;
  return G_SOURCE_REMOVE;
}

/* Later, since the change may have come from a row that it would destroy. */
static void
queue_update(StSetupList *self)
{
  if (!self->idle)
    self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

static void
on_row_selected(StSetupList *self, GtkListBoxRow *row)
{
  if (!self->updating && self->session && row)
    st_session_select(self->session, piece_of(self, row));
}

void
st_setup_list_set_session(StSetupList *self, StSession *session)
{
  self->session = g_object_ref(session);
  ST_CONNECT(session, "changed", queue_update, self);
  ST_CONNECT(session, "selection-changed", queue_update, self);
  update(self);
}

static void
st_setup_list_dispose(GObject *object)
{
  StSetupList *self = ST_SETUP_LIST(object);

  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_object(&self->session);
  g_clear_pointer(&self->shape, g_free);
  G_OBJECT_CLASS(st_setup_list_parent_class)->dispose(object);
}

static void
st_setup_list_class_init(StSetupListClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_setup_list_dispose;
}

static void
st_setup_list_init(StSetupList *self)
{
  self->list = GTK_LIST_BOX(gtk_list_box_new());
  gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
  st_set_accessible_label(self->list, _("Forces"));
  ST_CONNECT(self->list, "row-selected", on_row_selected, self);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}
