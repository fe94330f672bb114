#include "app/canvas/canvas-private.h"

#include "app/kit/widgets.h"

enum {
  DRAG_THRESHOLD = 4
};

void
st_canvas_move_pointer(StCanvas *self, StPoint pixel, gboolean by_keyboard)
{
  if (self->handler->paint || self->keyboard_cursor)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->pointer = pixel;
  self->keyboard_cursor = by_keyboard;
  g_signal_emit_by_name(self, "pointer-moved");
}

static void
on_motion(StCanvas *self, double x, double y)
{
  /* GTK repeats the last motion after a new layout, which must not take the keyboard's cursor. */
  if (self->drag == ST_DRAG_NONE && !st_point_equal(self->mouse, (StPoint){x, y}))
    st_canvas_move_pointer(self, (StPoint){x, y}, FALSE);
  self->mouse = (StPoint){x, y};
}

static void
on_leave(StCanvas *self)
{
  self->mouse = ST_NOWHERE;
  if (self->drag == ST_DRAG_NONE && !self->keyboard_cursor)
    st_canvas_move_pointer(self, ST_NOWHERE, FALSE);
}

static int
count_clicks(StCanvas *self, StPoint pixel)
{
  gint64 now = g_get_monotonic_time();
  int interval, reach;

  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval,
               "gtk-double-click-distance", &reach, NULL);
  self->clicks = now - self->pressed_time < interval * G_TIME_SPAN_MILLISECOND &&
                         st_distance(pixel, self->pressed_at) < reach
                     ? self->clicks + 1
                     : 1;
  self->pressed_time = now;
  self->pressed_at = pixel;
  return self->clicks;
}

static gboolean
press(StCanvas *self, int clicks, GdkModifierType modifiers)
{
  return self->handler->press &&
         self->handler->press(self->handler_data, st_canvas_get_pointer(self), clicks, modifiers);
}

/* A click on a stack fans it out, and a click on no counter closes it. */
static void
fan_out(StCanvas *self, gboolean used_by_tool)
{
  const StCounter *counter = self->position ? st_counter_layout_pick(st_canvas_get_counters(self),
                                                                     st_canvas_get_pointer(self))
                                            : NULL;

  self->fanned = counter ? counter->at : ST_NOWHERE;
  if (self->decorator && !used_by_tool)
    self->decorator->click(self->decorator_data, counter);
  st_canvas_view_changed(self);
}

static void
on_drag_begin(StCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  gboolean primary =
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY;
  int clicks = count_clicks(self, (StPoint){x, y});

  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (self->drag == ST_DRAG_HELD)
    st_canvas_release(self);
  st_canvas_move_pointer(self, (StPoint){x, y}, FALSE);
  self->dragged = FALSE;
  self->drag = ST_DRAG_HANDLER;
  if (!primary ||
      !press(self, clicks,
             gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture))))
    self->drag = ST_DRAG_PAN;
}

static void
on_drag_update(StCanvas *self, double dx, double dy)
{
  StPoint pixel = {self->pressed_at.x + dx, self->pressed_at.y + dy};

  self->dragged |= st_distance(pixel, self->pressed_at) > DRAG_THRESHOLD;
  if (!self->dragged)
    return;
  if (self->drag == ST_DRAG_PAN) {
    st_viewport_pan(&self->viewport,
                    (StPoint){pixel.x - self->pointer.x, pixel.y - self->pointer.y});
    st_canvas_view_changed(self);
  }
  st_canvas_move_pointer(self, pixel, FALSE);
  if (self->drag == ST_DRAG_HANDLER && self->handler->drag)
    self->handler->drag(self->handler_data, st_canvas_get_pointer(self));
}

void
st_canvas_release(StCanvas *self)
{
  StDragKind drag = self->drag;
  /* The release may put the tool away. */
  gboolean used_by_tool = self->handler->press != NULL;

  self->drag = ST_DRAG_NONE;
  if ((drag == ST_DRAG_HANDLER || drag == ST_DRAG_HELD) && self->handler->release)
    self->handler->release(self->handler_data, st_canvas_get_pointer(self), self->dragged);
  if (!self->dragged)
    fan_out(self, used_by_tool);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_drag_end(StCanvas *self, double dx, double dy)
{
  on_drag_update(self, dx, dy);
  st_canvas_release(self);
  if (!st_point_is_set(self->mouse))
    on_leave(self);
}

StPoint
st_canvas_pointer_or_middle(StCanvas *self)
{
  return st_point_is_set(self->pointer)
             ? self->pointer
             : (StPoint){self->viewport.size.x / 2, self->viewport.size.y / 2};
}

/* A wheel zooms. A touchpad pans, or zooms with Ctrl. */
static gboolean
on_scroll(StCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;

  if (wheel && dy == 0)
    st_viewport_pan(&self->viewport, (StPoint){-dx * ST_LONG_STEP, 0});
  else if (wheel || gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
                        GDK_CONTROL_MASK)
    st_viewport_zoom(&self->viewport, pow(ST_WHEEL_ZOOM, wheel ? -dy : -dy / ST_LONG_STEP),
                     st_canvas_pointer_or_middle(self));
  else
    st_viewport_pan(&self->viewport, (StPoint){-dx, -dy});
  st_canvas_view_changed(self);
  return TRUE;
}

static void
on_pinch_begin(StCanvas *self)
{
  self->pinch = 1;
}

static void
on_pinch(StCanvas *self, double scale)
{
  st_viewport_zoom(&self->viewport, scale / self->pinch, st_canvas_pointer_or_middle(self));
  self->pinch = scale;
  st_canvas_view_changed(self);
}

static gboolean
on_drop(StCanvas *self, const GValue *value, double x, double y)
{
  st_canvas_move_pointer(self, (StPoint){x, y}, FALSE);
  if (self->handler->drop)
    self->handler->drop(self->handler_data, st_canvas_get_pointer(self), g_value_get_string(value));
  return self->handler->drop != NULL;
}

void
st_canvas_add_input(StCanvas *self)
{
  gpointer motion =
      st_widget_listen(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
  gpointer drag =
      st_widget_listen(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
  gpointer pinch =
      st_widget_listen(self, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinch));

  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_gesture_single_set_button(drag, 0);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  st_widget_listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                   "scroll", G_CALLBACK(on_scroll));
  st_widget_listen(self, gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY), "drop",
                   G_CALLBACK(on_drop));
}
