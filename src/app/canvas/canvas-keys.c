/* The keyboard does all that the mouse can, with a cursor of its own. */
#include "app/canvas/canvas-private.h"

#include "app/kit/widgets.h"
#include "words/counter-words.h"

enum {
  CURSOR_STEP = 6
};

StPoint
st_arrow_key_direction(guint key)
{
  StPoint way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                 (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};

  return way.x != 0 || way.y != 0 ? way : ST_NOWHERE;
}

/* 1 for the key that sends the cursor onward, -1 for the one that sends it back, or else 0. */
static int
jump_key_direction(guint key)
{
  return (key == GDK_KEY_period) - (key == GDK_KEY_comma);
}

/* It pans where the cursor would leave the widget. */
static void
move_cursor(StCanvas *self, StPoint wanted)
{
  StPoint reached = st_point_clamp(
      wanted,
      st_rect_grow((StRect){0, 0, self->viewport.size.x, self->viewport.size.y}, -CURSOR_STEP));

  if (!st_point_equal(wanted, reached)) {
    st_viewport_pan(&self->viewport, (StPoint){reached.x - wanted.x, reached.y - wanted.y});
    st_canvas_view_changed(self);
  }
  st_canvas_move_pointer(self, reached, TRUE);
  if (self->drag == ST_DRAG_HELD) {
    self->dragged = TRUE;
    self->handler->drag(self->handler_data, st_canvas_get_pointer(self));
  }
}

void
st_canvas_put_cursor(StCanvas *self, StPoint ground)
{
  st_canvas_reveal(self, st_rect_around(ground, ST_LONG_STEP * st_canvas_get_pixel(self)));

  StPoint origin = st_viewport_origin(&self->viewport);

  move_cursor(self, (StPoint){origin.x + ground.x * self->viewport.zoom,
                              origin.y + ground.y * self->viewport.zoom});
}

static void
move_by_key(StCanvas *self, StPoint way, GdkModifierType modifiers)
{
  double step = modifiers & GDK_SHIFT_MASK ? ST_LONG_STEP : CURSOR_STEP;
  StPoint from = st_canvas_pointer_or_middle(self);

  if (!self->handler->press || modifiers & GDK_CONTROL_MASK) {
    st_viewport_pan(&self->viewport, (StPoint){-way.x * ST_LONG_STEP, -way.y * ST_LONG_STEP});
    st_canvas_view_changed(self);
  } else {
    move_cursor(self, (StPoint){from.x + way.x * step, from.y + way.y * step});
  }
}

/* A place where a click takes this counter, and none that is stacked on it. */
static StPoint
bare_part(const StCounterLayout *layout, const StPlaced *placed)
{
  for (int degrees = 45; degrees < 360; degrees += 90) {
    StPoint corner = st_point_at_bearing(placed->centre, degrees, layout->size * 0.62);

    if (st_counter_layout_pick(layout, placed->centre) != placed->counter &&
        st_counter_layout_pick(layout, corner) == placed->counter)
      return corner;
  }
  return placed->centre;
}

static void
jump_to_counter(StCanvas *self, int direction)
{
  const StCounterLayout *layout = st_canvas_get_counters(self);
  int n = (int)layout->placed->len, index = direction > 0 ? -1 : 0;

  if (n == 0)
    return;
  for (int i = 0; i < n; i++)
    if (st_counter_id(g_array_index(layout->placed, StPlaced, i).counter) == self->jumped_to)
      index = i;

  const StPlaced *next = &g_array_index(layout->placed, StPlaced, (index + direction + n) % n);
  g_autofree char *summary = st_counter_dup_summary(self->position, next->counter, self->rules);

  self->jumped_to = st_counter_id(next->counter);
  st_canvas_put_cursor(self, bare_part(layout, next));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary,
                                 -1);
}

static void
press_at_cursor(StCanvas *self, StDragKind kind, GdkModifierType modifiers)
{
  st_canvas_move_pointer(self, st_canvas_pointer_or_middle(self), TRUE);
  self->dragged = FALSE;
  self->drag = kind;
  if (!self->handler->press(self->handler_data, st_canvas_get_pointer(self), 1, modifiers))
    self->drag = ST_DRAG_NONE;
}

static gboolean
is_enter(guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static void
let_go(StCanvas *self)
{
  if (self->drag == ST_DRAG_HELD)
    st_canvas_release(self);
}

/* In mid-drag the handler gets no keys, or the arrows would nudge what is being dragged. */
static gboolean
take_key_while_held(StCanvas *self, guint key, GdkModifierType modifiers)
{
  if (st_point_is_set(st_arrow_key_direction(key)))
    move_by_key(self, st_arrow_key_direction(key), modifiers & ~GDK_CONTROL_MASK);
  else if (jump_key_direction(key) != 0)
    jump_to_counter(self, jump_key_direction(key));
  else if (is_enter(key) || key == GDK_KEY_space || key == GDK_KEY_Escape)
    let_go(self);
  else
    return FALSE;
  return TRUE;
}

static gboolean
take_tool_key(StCanvas *self, guint key, GdkModifierType modifiers)
{
  if (!self->handler->press || self->drag != ST_DRAG_NONE || modifiers & GDK_CONTROL_MASK)
    return FALSE;
  if (jump_key_direction(key) != 0 && self->position) {
    jump_to_counter(self, jump_key_direction(key));
  } else if (key == GDK_KEY_space) {
    press_at_cursor(self, ST_DRAG_HANDLER, modifiers);
    st_canvas_release(self);
  } else if (is_enter(key) && self->keyboard_cursor && self->handler->drag) {
    press_at_cursor(self, ST_DRAG_HELD, modifiers);
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
on_key(StCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  StPoint way = st_arrow_key_direction(key);

  if (!gtk_widget_is_focus(GTK_WIDGET(self)))
    return FALSE;
  if (self->drag == ST_DRAG_HELD)
    return take_key_while_held(self, key, modifiers);
  if (self->handler->key && self->handler->key(self->handler_data, key, modifiers))
    return TRUE;
  if (st_point_is_set(way))
    move_by_key(self, way, modifiers);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    st_canvas_zoom(self, ST_WHEEL_ZOOM);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    st_canvas_zoom(self, 1 / ST_WHEEL_ZOOM);
  else
    return take_tool_key(self, key, modifiers);
  return TRUE;
}

void
st_canvas_add_keys(StCanvas *self)
{
  st_widget_listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
  st_widget_listen(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(let_go));
}
