#include "app/editor/inspector/inspector.h"

#include "app/editor/inspector/arranging-form.h"
#include "app/editor/inspector/properties.h"
#include "app/kit/popovers.h"
#include "app/kit/settings.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"

#include <glib/gi18n.h>

/* Long enough that a held key does not build the form for every nudge. */
enum {
  REBUILD_DELAY_MS = 60
};

struct _StInspector {
  GtkBox parent_instance;
  GtkLabel *heading;
  GtkGrid *grid;
  GtkWidget *back, *delete;
  StForm form;
  const StToolState *tool_state;
  guint rebuild_source;
  gboolean wants_typing, waits_for_drag;
};

G_DEFINE_FINAL_TYPE(StInspector, st_inspector, GTK_TYPE_BOX)

/* The row of the control that has the keyboard, or -1. */
static int
focused_row(StInspector *self)
{
  GtkWidget *child = gtk_widget_get_focus_child(GTK_WIDGET(self->grid));
  int row = -1;

  if (child && gtk_widget_get_state_flags(child) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_grid_query_child(self->grid, child, NULL, &row, NULL, NULL);
  return row;
}

/* HIP counters have little to share: each has a number and units of its own. */
static gboolean
are_alike(const GPtrArray *nodes)
{
  const StElement *element = ((const StNode *)nodes->pdata[0])->element;

  for (guint i = 1; i < nodes->len; i++)
    if (!ST_IS(nodes->pdata[i], *element))
      return FALSE;
  return element != &st_hip_element;
}

static gboolean
is_dragging(StInspector *self)
{
  return self->tool_state->grab || self->tool_state->gesture == ST_GESTURE_CORNER;
}

static gboolean
rebuild(gpointer data)
{
  StInspector *self = data;
  StSession *session = self->form.session;
  const GPtrArray *selection = st_session_get_selection(session);
  g_autofree char *several =
      g_strdup_printf(ngettext("%u Thing", "%u Things", selection->len), selection->len);
  int row = focused_row(self);

  self->rebuild_source = 0;
  /* Building a form takes longer than a frame, which would make a drag stutter. */
  self->waits_for_drag = is_dragging(self);
  if (self->waits_for_drag)
    return G_SOURCE_REMOVE;
  /* First, since a popover that closes hands the focus back to its field. */
  st_widget_close_popovers(GTK_WIDGET(self->grid));
  if (row >= 0)
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  st_widget_remove_children(GTK_WIDGET(self->grid));
  self->form = (StForm){.session = session, .grid = self->grid};
  self->form.for_many = selection->len > 1;
  if (selection->len <= 1 || are_alike(selection))
    gtk_label_set_text(
        self->heading,
        st_properties_fill(&self->form, selection->len > 0
                                            ? selection->pdata[0]
                                            : st_session_get_document(session)->scenario));
  if (selection->len > 1)
    gtk_label_set_text(self->heading, several);
  st_form_add_arranging(&self->form);
  gtk_widget_set_visible(self->back, selection->len > 0);
  gtk_widget_set_visible(self->delete, selection->len > 0);
  if (self->wants_typing && self->form.first)
    gtk_widget_grab_focus(self->form.first);
  else if (row >= 0 && gtk_grid_get_child_at(self->grid, 1, row))
    gtk_widget_child_focus(gtk_grid_get_child_at(self->grid, 1, row), GTK_DIR_TAB_FORWARD);
  self->wants_typing = FALSE;
  return G_SOURCE_REMOVE;
}

static void
queue_rebuild(StInspector *self)
{
  if (self->form.editing)
    return;
  self->form.stale = TRUE;
  g_clear_handle_id(&self->rebuild_source, g_source_remove);
  self->rebuild_source = g_timeout_add(REBUILD_DELAY_MS, rebuild, self);
}

/* The map is drawn again as a drag ends. */
static void
on_painted(StInspector *self)
{
  if (self->waits_for_drag && !self->rebuild_source && !is_dragging(self))
    queue_rebuild(self);
}

static gboolean
on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ST_CONNECT(clock, "after-paint", on_painted, widget);
  queue_rebuild(ST_INSPECTOR(widget));
  return G_SOURCE_REMOVE;
}

void
st_inspector_begin_typing(StInspector *self)
{
  self->wants_typing = TRUE;
  queue_rebuild(self);
}

void
st_inspector_set_tool_state(StInspector *self, const StToolState *state)
{
  StSession *session = state->session;

  self->tool_state = state;
  self->form.session = g_object_ref(session);
  ST_CONNECT(session, "changed", queue_rebuild, self);
  ST_CONNECT(session, "selection-changed", queue_rebuild, self);
  st_settings_watch_table_unit(G_CALLBACK(queue_rebuild), self);
  /* The first picture of the map need not wait for the form. */
  gtk_widget_add_tick_callback(GTK_WIDGET(self), on_first_frame, NULL, NULL);
}

static void
st_inspector_dispose(GObject *object)
{
  StInspector *self = ST_INSPECTOR(object);

  self->form.stale = TRUE;
  g_clear_handle_id(&self->rebuild_source, g_source_remove);
  g_clear_object(&self->form.session);
  G_OBJECT_CLASS(st_inspector_parent_class)->dispose(object);
}

static void
st_inspector_class_init(StInspectorClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_inspector_dispose;
  ST_SET_TEMPLATE(class, "inspector.ui");
  ST_BIND_CHILDREN(class, StInspector, heading, grid, back, delete);
}

static void
st_inspector_init(StInspector *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
