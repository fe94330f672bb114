#include "app/canvas/canvas-private.h"

#define WHEEL_ZOOM 1.25

enum {
  DRAG_THRESHOLD = 4,
  CURSOR_STEP = 6,
  LONG_STEP = 48
};

static void
move_pointer(StCanvas *self, StPoint pixel, gboolean by_keyboard)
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
    move_pointer(self, (StPoint){x, y}, FALSE);
  self->mouse = (StPoint){x, y};
}

static void
on_leave(StCanvas *self)
{
  self->mouse = ST_NOWHERE;
  if (self->drag == ST_DRAG_NONE && !self->keyboard_cursor)
    move_pointer(self, ST_NOWHERE, FALSE);
}

static int
count_clicks(StCanvas *self, StPoint pixel)
{
  gint64 now = g_get_monotonic_time();
  int interval;

  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval, NULL);
  self->clicks = now - self->pressed_time < interval * G_TIME_SPAN_MILLISECOND &&
                         st_distance(pixel, self->pressed_at) <= DRAG_THRESHOLD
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
fan_out(StCanvas *self)
{
  const StCounter *counter = self->position ? st_counter_layout_pick(st_canvas_get_counters(self),
                                                                     st_canvas_get_pointer(self))
                                            : NULL;

  self->fanned = counter ? counter->at : ST_NOWHERE;
  if (self->dresser && !self->handler->press)
    self->dresser->click(self->dresser_data, counter);
  st_canvas_view_changed(self);
}

static void
on_drag_begin(StCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  gboolean primary =
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY;
  int clicks = count_clicks(self, (StPoint){x, y});

  gtk_widget_grab_focus(GTK_WIDGET(self));
  move_pointer(self, (StPoint){x, y}, FALSE);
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
  move_pointer(self, pixel, FALSE);
  if (self->drag == ST_DRAG_HANDLER && self->handler->drag)
    self->handler->drag(self->handler_data, st_canvas_get_pointer(self));
}

static void
release(StCanvas *self)
{
  StDragKind drag = self->drag;

  self->drag = ST_DRAG_NONE;
  if (drag == ST_DRAG_HANDLER && self->handler->release)
    self->handler->release(self->handler_data, st_canvas_get_pointer(self), self->dragged);
  if (!self->dragged)
    fan_out(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_drag_end(StCanvas *self, double dx, double dy)
{
  on_drag_update(self, dx, dy);
  release(self);
  if (!st_point_is_set(self->mouse))
    on_leave(self);
}

static StPoint
zoom_centre(StCanvas *self)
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
    st_viewport_pan(&self->viewport, (StPoint){-dx * LONG_STEP, 0});
  else if (wheel || gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
                        GDK_CONTROL_MASK)
    st_viewport_zoom(&self->viewport, pow(WHEEL_ZOOM, wheel ? -dy : -dy / LONG_STEP),
                     zoom_centre(self));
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
  st_viewport_zoom(&self->viewport, scale / self->pinch, zoom_centre(self));
  self->pinch = scale;
  st_canvas_view_changed(self);
}

static void
move_by_key(StCanvas *self, StPoint way, GdkModifierType modifiers)
{
  if (!self->handler->press || modifiers & GDK_CONTROL_MASK) {
    st_viewport_pan(&self->viewport, (StPoint){-way.x * LONG_STEP, -way.y * LONG_STEP});
    st_canvas_view_changed(self);
    return;
  }

  double step = modifiers & GDK_SHIFT_MASK ? LONG_STEP : CURSOR_STEP;
  StPoint from = zoom_centre(self), wanted = {from.x + way.x * step, from.y + way.y * step};
  StPoint reached = st_point_clamp(
      wanted,
      st_rect_grow((StRect){0, 0, self->viewport.size.x, self->viewport.size.y}, -CURSOR_STEP));

  if (!st_point_equal(wanted, reached)) {
    st_viewport_pan(&self->viewport, (StPoint){reached.x - wanted.x, reached.y - wanted.y});
    st_canvas_view_changed(self);
  }
  move_pointer(self, reached, TRUE);
}

static gboolean
on_key(StCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  StPoint way = st_arrow_key_direction(key);

  if (!gtk_widget_is_focus(GTK_WIDGET(self)))
    return FALSE;
  if (self->handler->key && self->handler->key(self->handler_data, key, modifiers))
    return TRUE;
  if (st_point_is_set(way)) {
    move_by_key(self, way, modifiers);
  } else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) {
    st_canvas_zoom(self, WHEEL_ZOOM);
  } else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract) {
    st_canvas_zoom(self, 1 / WHEEL_ZOOM);
  } else if (key == GDK_KEY_space && self->handler->press && self->drag == ST_DRAG_NONE) {
    move_pointer(self, zoom_centre(self), TRUE);
    self->dragged = FALSE;
    self->drag = ST_DRAG_HANDLER;
    if (!press(self, 1, modifiers))
      self->drag = ST_DRAG_NONE;
    release(self);
  } else {
    return FALSE;
  }
  return TRUE;
}

StPoint
st_arrow_key_direction(guint key)
{
  StPoint way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                 (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};

  return way.x != 0 || way.y != 0 ? way : ST_NOWHERE;
}

static gboolean
on_drop(StCanvas *self, const GValue *value, double x, double y)
{
  move_pointer(self, (StPoint){x, y}, FALSE);
  if (self->handler->drop)
    self->handler->drop(self->handler_data, st_canvas_get_pointer(self), g_value_get_string(value));
  return self->handler->drop != NULL;
}

static gpointer
add(StCanvas *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped(controller, signal, callback, self);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
  return controller;
}

void
st_canvas_add_input(StCanvas *self)
{
  gpointer motion = add(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
  gpointer drag = add(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
  gpointer pinch = add(self, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinch));

  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_gesture_single_set_button(drag, 0);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
      G_CALLBACK(on_scroll));
  add(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
  add(self, gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY), "drop", G_CALLBACK(on_drop));
}
