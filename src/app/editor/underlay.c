#include "app/editor/underlay.h"

#include "app/kit/file-chooser.h"
#include "app/kit/widgets.h"
#include "draw/raster.h"

#include <glib/gi18n.h>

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
st_underlay_choose(StToolState *state)
{
  st_tool_switch(state, "select");
  if (underlay_of(state->session))
    st_session_select(state->session, underlay_of(state->session));
  else
    st_choose_picture(GTK_WIDGET(state->canvas), _("Open a Picture to Trace"), on_picture_chosen,
                      state->session);
}

static void
on_distance_given(GtkEditable *entry, StToolState *state)
{
  gpointer underlay = underlay_of(state->session);
  const StPoint *ends = (const StPoint *)(gconstpointer)state->points->data;
  StLength length;
  double metres = st_length_parse_typed(gtk_editable_get_text(entry), ST_UNIT_METRE, &length)
                      ? st_length_metres(length, st_canvas_get_metres_per_cm(state->canvas))
                      : 0;

  if (metres <= 0) {
    st_widget_set_faulty(GTK_WIDGET(entry), _("Type a length such as 250 m"));
    return;
  }
  if (underlay && state->points->len == 2) {
    g_autoptr(StGrab) grab = st_grab_new(&underlay, 1);

    st_grab_place(grab, st_session_begin(state->session, _("Scale Picture"), NULL),
                  (StPlacing){.pivot = ends[0], .scale = metres / st_distance(ends[0], ends[1])});
    st_session_end(state->session);
  }
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(entry), GTK_TYPE_POPOVER)));
  st_tool_switch(state, "select");
}

static void
ask_distance(StToolState *state)
{
  const char *question = _("How far apart are they on the ground?");
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "250 m", NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, question,
                                 -1);
  g_signal_connect(entry, "activate", G_CALLBACK(on_distance_given), state);
  gtk_box_append(GTK_BOX(box), gtk_label_new(question));
  gtk_box_append(GTK_BOX(box), entry);
  st_canvas_pop_up(state->canvas, box);
}

static gboolean
press(gpointer data, StPoint at, int clicks, GdkModifierType modifiers)
{
  StToolState *state = data;

  if (state->points->len == 2)
    st_tool_state_reset(state);
  if (state->points->len == 0 || !st_point_equal(g_array_index(state->points, StPoint, 0), at))
    g_array_append_val(state->points, at);
  return TRUE;
}

static void
release(gpointer data, StPoint at, gboolean dragged)
{
  if (((StToolState *)data)->points->len == 2)
    ask_distance(data);
}

static void
paint(gpointer data, const StPen *pen)
{
  const StToolState *state = data;
  StPath ends = {(StPoint *)(gpointer)state->points->data, state->points->len};

  st_pen_path(pen, ends, FALSE);
  for (guint i = 0; i < ends.n; i++)
    st_pen_cross(pen, ends.points[i], 5 * pen->point);
  st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 1.5, 0);
}

static const char *
hint(const StToolState *state)
{
  return _("Click two points of the picture whose distance you know. The first stays where it is.");
}

const StTool st_calibrate_tool = {
    "calibrate",
    {.press = press, .release = release, .key = st_tool_key, .paint = paint},
    hint,
    "crosshair"};
