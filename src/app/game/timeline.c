#include "app/game/timeline.h"

#include "app/game/follower.h"
#include "app/game/ink.h"
#include "app/game/timeline-painter.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "review/turn-times.h"

#include <glib/gi18n.h>

#define ZOOM 1.6

enum {
  DRAG_THRESHOLD = 4,
  WHEEL_PAN = 48
};

struct _StTimeline {
  GtkWidget parent_instance;
  StGameSession *session;
  StTimeAxis axis;
  double left, pointer, pressed_at;
  gboolean dragging;
  GdkTexture *picture; /* of all but the cursor; NULL when it is out of date */
};

G_DEFINE_FINAL_TYPE(StTimeline, st_timeline, GTK_TYPE_WIDGET)

static StTimelineLook
look_of(StTimeline *self)
{
  StGameIndex *index = st_game_session_get_index(self->session);

  self->axis.n_steps = index->replay->n_steps;
  return (StTimelineLook){index, &self->axis, self->left, gtk_widget_get_height(GTK_WIDGET(self)),
                          adw_style_manager_get_dark(adw_style_manager_get_default())};
}

static void
repaint(StTimeline *self)
{
  g_clear_object(&self->picture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static GdkTexture *
picture_new(StTimeline *self, int width, int height, int scale)
{
  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  StTimelineLook look = look_of(self);
  gsize stride = (gsize)cairo_image_surface_get_stride(surface);

  cairo_scale(cr, scale, scale);
  st_paint_timeline(cr, &look);
  cairo_surface_flush(surface);

  g_autoptr(GBytes) pixels =
      g_bytes_new(cairo_image_surface_get_data(surface), stride * height * scale);

  return gdk_memory_texture_new(width * scale, height * scale, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
st_timeline_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  StTimeline *self = ST_TIMELINE(widget);
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);

  if (!self->session || width == 0 || height == 0)
    return;
  if (!self->picture)
    self->picture = picture_new(self, width, height, gtk_widget_get_scale_factor(widget));

  double x = st_time_axis_x(&self->axis, st_game_session_get_replay(self->session)->step);
  float middle = roundf((float)(self->left + x));
  GdkRGBA ink = st_style_ink();

  /* The marks lie over the cursor, which would else hide the very one that it is on. */
  if (x >= 0 && x <= self->axis.width) {
    gtk_snapshot_append_color(snapshot, &ink, &GRAPHENE_RECT_INIT(middle - 1, 0, 2, (float)height));
    gtk_snapshot_append_color(snapshot, &ink, &GRAPHENE_RECT_INIT(middle - 4, -2, 8, 3));
    gtk_snapshot_append_color(snapshot, &ink,
                              &GRAPHENE_RECT_INIT(middle - 4, (float)height - 1, 8, 3));
  }
  gtk_snapshot_append_texture(snapshot, self->picture,
                              &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
}

static void
st_timeline_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  StTimeline *self = ST_TIMELINE(widget);

  self->axis.width = fmax(width - self->left, 1);
  g_clear_object(&self->picture);
}

static guint
pick(StTimeline *self, double x, double y)
{
  StTimelineLook look = look_of(self);

  return st_time_axis_pick(&self->axis, look.index, st_timeline_lane_at(&look, y), x - self->left);
}

static gboolean
st_timeline_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                          GtkTooltip *tooltip)
{
  StTimeline *self = ST_TIMELINE(widget);

  if (by_keyboard || x < self->left)
    return FALSE;

  StGameIndex *index = st_game_session_get_index(self->session);
  guint step = pick(self, x, y);
  g_autofree char *story = st_game_index_dup_story(index, step);
  g_autoptr(GString) text = g_string_new(NULL);
  double seconds =
      st_game_index_has(index, ST_MARK_TURN, step) ? st_side_turn_seconds(index, step) : NAN;
  g_autofree char *duration = isnan(seconds) ? NULL : st_duration_dup_text(seconds);

  g_string_printf(text, _("Step %u: %s"), step, story);
  if (duration)
    g_string_append_printf(g_string_append_c(text, '\n'), _("It took %s."), duration);
  gtk_tooltip_set_text(tooltip, text->str);
  return TRUE;
}

static void
on_drag_begin(StTimeline *self, double x, double y)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->pressed_at = x;
  self->dragging = FALSE;
  if (x >= self->left - DRAG_THRESHOLD)
    st_game_session_go_to(self->session, pick(self, x, y));
}

static void
on_drag_update(StTimeline *self, double dx, double dy)
{
  self->dragging |= fabs(dx) > DRAG_THRESHOLD;
  if (self->dragging)
    st_game_session_go_to(self->session,
                          st_time_axis_step_at(&self->axis, self->pressed_at + dx - self->left));
}

static void
on_motion(StTimeline *self, double x, double y)
{
  self->pointer = x;
}

static gboolean
on_scroll(StTimeline *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  double pixels =
      gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_PAN : 1;

  if (fabs(dx) > fabs(dy))
    st_time_axis_pan(&self->axis, dx * pixels);
  else
    st_time_axis_zoom(&self->axis, pow(ZOOM, -dy * pixels / WHEEL_PAN),
                      fmax(self->pointer - self->left, 0));
  repaint(self);
  return TRUE;
}

static gboolean
on_key(StTimeline *self, guint key, guint code, GdkModifierType modifiers)
{
  int way = (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) -
            (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract);
  guint step = st_game_session_get_replay(self->session)->step;

  if (way == 0 || modifiers & GDK_CONTROL_MASK)
    return FALSE;
  st_time_axis_reveal(&self->axis, step);
  st_time_axis_zoom(&self->axis, pow(ZOOM, way), st_time_axis_x(&self->axis, step));
  repaint(self);
  return TRUE;
}

static void
follow(GtkWidget *widget, StUpdates updates)
{
  StTimeline *self = ST_TIMELINE(widget);
  const StReplay *replay = st_game_session_get_replay(self->session);
  double before = st_time_axis_x(&self->axis, 0);

  self->axis.n_steps = replay->n_steps;
  if (updates & ST_UPDATE_CURSOR && self->axis.width > 0)
    st_time_axis_reveal(&self->axis, replay->step);
  if (updates & ST_UPDATE_FINDINGS || before != st_time_axis_x(&self->axis, 0))
    repaint(self);
  gtk_widget_queue_draw(widget);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)replay->n_steps,
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)replay->step, -1);
}

void
st_timeline_attach(StTimeline *self, StGameSession *session)
{
  self->session = session;
  st_widget_follow(GTK_WIDGET(self), session, follow);
}

static void
st_timeline_finalize(GObject *object)
{
  g_clear_object(&ST_TIMELINE(object)->picture);
  G_OBJECT_CLASS(st_timeline_parent_class)->finalize(object);
}

static void
st_timeline_class_init(StTimelineClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_timeline_finalize;
  widget_class->snapshot = st_timeline_snapshot;
  widget_class->size_allocate = st_timeline_size_allocate;
  widget_class->query_tooltip = st_timeline_query_tooltip;
  gtk_widget_class_set_css_name(widget_class, "timeline");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
  ST_SET_TEMPLATE(class, "timeline.ui");
  ST_BIND_CALLBACKS(class, on_drag_begin, on_drag_update, on_motion, on_scroll, on_key, repaint);
}

static void
st_timeline_init(StTimeline *self)
{
  self->left = st_timeline_names_width();
  gtk_widget_init_template(GTK_WIDGET(self));
  ST_CONNECT(adw_style_manager_get_default(), "notify::dark", repaint, self);
}
