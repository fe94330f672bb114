#include "app/editor/tool-input.h"

#include "app/canvas/map-view.h"
#include "app/kit/file-chooser.h"
#include "app/kit/widgets.h"
#include "draw/raster.h"
#include "export/setup-text.h"
#include "session/arrange.h"

#include <glib/gi18n.h>

static const StCounterLayout *
get_counters(const StToolState *state)
{
  return st_canvas_get_counters(state->view);
}

static double
get_pixel(const StToolState *state)
{
  return st_canvas_get_pixel(state->view);
}

static StPoint
get_pointer(const StToolState *state)
{
  return st_canvas_get_pointer(state->view);
}

static void
put_cursor(StToolState *state, StPoint at)
{
  st_canvas_put_cursor(state->view, at);
}

static void
switch_tool(StToolState *state, const char *spec)
{
  gtk_widget_activate_action(state->view, "editor.tool", "s", spec);
}

static void
ask_name(StToolState *state)
{
  gtk_widget_activate_action(state->view, "editor.rename", NULL);
}

static void
on_distance_given(GtkEditable *entry, StToolState *state)
{
  if (!st_calibrate_tool_finish(state, gtk_editable_get_text(entry))) {
    st_widget_set_error(GTK_WIDGET(entry), _("Type a length such as 250 m"));
    return;
  }
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(entry), GTK_TYPE_POPOVER)));
  switch_tool(state, "select");
}

static void
ask_distance(StToolState *state)
{
  const char *question = _("How far apart are they on the ground?");
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "250 m", NULL);

  st_set_accessible_label(entry, question);
  g_signal_connect(entry, "activate", G_CALLBACK(on_distance_given), state);
  gtk_box_append(GTK_BOX(box), gtk_label_new(question));
  gtk_box_append(GTK_BOX(box), entry);
  st_canvas_pop_up(state->view, box);
}

static void
set_clipboard(StToolState *state, const char *text)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(state->view), text);
}

typedef struct {
  StSession *session;
  GtkWidget *view;
  StPoint at;
} Pasting;

static void
on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Pasting *pasting = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (text && st_is_setup_text(text))
    gtk_widget_activate_action(pasting->view, "win.take-setup", "s", text);
  else if (text && *text != '<' && strpbrk(text, "\t|") && strchr(text, '\n'))
    gtk_widget_activate_action(pasting->view, "win.paste-forces", NULL);
  else
    st_arrange_paste(pasting->session, text ? text : "", pasting->at);
  g_object_unref(pasting->view);
  g_object_unref(pasting->session);
}

static void
paste(StToolState *state)
{
  Pasting pasting = {g_object_ref(state->session), g_object_ref(state->view), get_pointer(state)};

  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(state->view), NULL, on_clipboard_read,
                                g_memdup2(&pasting, sizeof pasting));
}

const StToolHost st_canvas_tool_host = {get_counters, get_pixel,     get_pointer,
                                        put_cursor,   switch_tool,   ask_name,
                                        ask_distance, set_clipboard, paste};

/* The page shows it when the tool or the selection changes, but this one changes at each click. */
static void
update_hint(StToolState *state)
{
  if (state->tool == &st_fit_tool)
    st_map_view_set_hint(ST_MAP_VIEW(gtk_widget_get_ancestor(state->view, ST_TYPE_MAP_VIEW)),
                         state->tool->hint(state));
}

static gboolean
press(gpointer data, StPoint at, int clicks, GdkModifierType modifiers)
{
  StToolState *state = data;

  gtk_widget_queue_draw(state->view);

  gboolean taken = state->tool->press(state, at, clicks, (modifiers & GDK_SHIFT_MASK) != 0);

  update_hint(state);
  return taken;
}

static void
drag(gpointer data, StPoint at)
{
  StToolState *state = data;

  state->tool->drag(state, at);
}

static void
release(gpointer data, StPoint at, gboolean dragged)
{
  StToolState *state = data;

  if (state->tool->release)
    state->tool->release(state, at, dragged);
}

static gboolean
take_key(gpointer data, guint key, GdkModifierType modifiers)
{
  static const struct {
    guint key;
    StToolKey meaning;
    gboolean control;
  } keys[] = {
      {GDK_KEY_Escape, ST_KEY_ESCAPE, FALSE},
      {GDK_KEY_Return, ST_KEY_ENTER, FALSE},
      {GDK_KEY_KP_Enter, ST_KEY_ENTER, FALSE},
      {GDK_KEY_Delete, ST_KEY_DELETE, FALSE},
      {GDK_KEY_KP_Delete, ST_KEY_DELETE, FALSE},
      {GDK_KEY_BackSpace, ST_KEY_BACKSPACE, FALSE},
      {GDK_KEY_Left, ST_KEY_LEFT, FALSE},
      {GDK_KEY_Right, ST_KEY_RIGHT, FALSE},
      {GDK_KEY_Up, ST_KEY_UP, FALSE},
      {GDK_KEY_Down, ST_KEY_DOWN, FALSE},
      {GDK_KEY_Page_Up, ST_KEY_PAGE_UP, FALSE},
      {GDK_KEY_Page_Down, ST_KEY_PAGE_DOWN, FALSE},
      {GDK_KEY_period, ST_KEY_NEXT, FALSE},
      {GDK_KEY_comma, ST_KEY_PREVIOUS, FALSE},
      {GDK_KEY_bracketleft, ST_KEY_TURN_LEFT, FALSE},
      {GDK_KEY_bracketright, ST_KEY_TURN_RIGHT, FALSE},
      {GDK_KEY_d, ST_KEY_DUPLICATE, TRUE},
      {GDK_KEY_a, ST_KEY_SELECT_ALL, TRUE},
      {GDK_KEY_c, ST_KEY_COPY, TRUE},
      {GDK_KEY_x, ST_KEY_CUT, TRUE},
      {GDK_KEY_v, ST_KEY_PASTE, TRUE},
  };
  StToolState *state = data;
  gboolean taken = FALSE;

  gtk_widget_queue_draw(state->view);
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    if (keys[i].key == gdk_keyval_to_lower(key) &&
        (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == (keys[i].control ? GDK_CONTROL_MASK : 0))
      taken = state->tool->key(state, keys[i].meaning, (modifiers & GDK_SHIFT_MASK) != 0);
  update_hint(state);
  return taken;
}

static void
paint(gpointer data, const StPen *pen)
{
  ((StToolState *)data)->tool->paint(data, pen);
}

static void
drop(gpointer data, StPoint at, const char *text)
{
  st_tool_drop(data, at, text);
}

const StCanvasHandler *
st_tool_get_handler(const StTool *tool)
{
  static const StCanvasHandler dragging = {press, drag, release, take_key, paint, drop};
  static const StCanvasHandler clicking = {press, NULL, release, take_key, paint, drop};

  return tool->drag ? &dragging : &clicking;
}

static StUnderlay *
underlay_of(StSession *session)
{
  return st_node_child(st_scenario_map(st_session_get_document(session)->scenario),
                       &st_underlay_element);
}

static void
on_picture_chosen(GObject *object, const char *path)
{
  StSession *session = ST_SESSION(object);
  StMap *map = st_scenario_map(st_session_get_document(session)->scenario);
  g_autoptr(GError) error = NULL;
  GRefString *data = path ? st_picture_data_dup_from_file(path, ST_RASTER_TRACING, &error) : NULL;

  if (error)
    st_session_notify(session, error->message);
  if (!data)
    return;

  StUnderlay *underlay = st_node_new(&st_underlay_element);

  underlay->at = (StPoint){0, 0};
  underlay->width = map->width;
  underlay->data = data;
  st_edit_add(st_session_begin(session, _("Add Picture"), NULL), map, underlay);
  st_session_end(session);
  st_session_select(session, underlay);
}

void
st_tool_choose_underlay(StToolState *state)
{
  switch_tool(state, "select");
  if (underlay_of(state->session))
    st_session_select(state->session, underlay_of(state->session));
  else
    st_choose_picture(state->view, _("Open a Picture to Trace"), on_picture_chosen, state->session);
}
