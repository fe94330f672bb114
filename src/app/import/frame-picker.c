#include "app/import/frame-picker.h"

#include "app/canvas/canvas.h"
#include "app/kit/template.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5

enum {
  FRAME_INK = 0x1C5FB8,
  /* In pixels. */
  KNOB_RADIUS = 8,
  KNOB_STALK = 22,
  GRIP = 16,
  /* For a key, and for a key with Shift. */
  STEP_METRES = 10,
  LONG_STEP_METRES = 100,
  LONG_TURN = 15
};

struct _StFramePicker {
  AdwBin parent_instance;
  StCanvas *canvas;
  GtkLabel *hint;
  StOverview *overview;
  StRuleset *rules;
  StPosition *position;
  StFrame frame;
  gboolean fixed;

  /* The drag under way. */
  gboolean turning;
  StPoint pressed, middle_when_pressed;
  double angle_when_pressed;
};

G_DEFINE_FINAL_TYPE(StFramePicker, st_frame_picker, ADW_TYPE_BIN)

static StPoint
locate(StFramePicker *self, double x, double y)
{
  return st_overview_locate(self->overview, &self->frame, (StPoint){x, y});
}

static StPoint
corner(StFramePicker *self, int i)
{
  return locate(self, self->frame.width * (i == 1 || i == 2 ? 0.5 : -0.5),
                self->frame.depth * (i >= 2 ? 0.5 : -0.5));
}

static StPoint
knob(StFramePicker *self)
{
  return locate(self, 0, -self->frame.depth / 2 - KNOB_STALK * st_canvas_get_pixel(self->canvas));
}

static void
paint(gpointer data, const StPen *pen)
{
  StFramePicker *self = data;
  StPoint corners[] = {corner(self, 0), corner(self, 1), corner(self, 2), corner(self, 3)};
  StRect all = st_map_bounds(st_scenario_map(self->overview->scenario));

  cairo_save(pen->cr);
  st_pen_box(pen, all, 0);
  cairo_clip_preserve(pen->cr);
  st_pen_path(pen, (StPath){corners, 4}, TRUE);
  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  st_pen_fill(pen, ST_INK, 0.25);
  cairo_restore(pen->cr);
  st_pen_path(pen, (StPath){corners, 4}, TRUE);
  st_pen_stroke_cased(pen, FRAME_INK, 2, 0);
  if (self->fixed)
    return;
  st_pen_line(pen, st_point_between(corners[0], corners[1], 0.5), knob(self));
  st_pen_cross(pen, locate(self, 0, 0), 5 * pen->point);
  st_pen_stroke_cased(pen, FRAME_INK, 2, 0);
  st_pen_circle(pen, knob(self), KNOB_RADIUS * pen->point);
  st_pen_fill_and_stroke(pen, FRAME_INK, ST_WHITE, 2 * pen->point);
  for (int i = 0; i < 4; i++) {
    st_pen_circle(pen, corners[i], 5 * pen->point);
    st_pen_fill_and_stroke(pen, ST_WHITE, FRAME_INK, 2 * pen->point);
  }
}

static gboolean
press(gpointer data, StPoint at, int clicks, GdkModifierType modifiers)
{
  StFramePicker *self = data;
  double grip = GRIP * st_canvas_get_pixel(self->canvas);

  self->pressed = at;
  self->middle_when_pressed = locate(self, 0, 0);
  self->angle_when_pressed = self->frame.angle;
  self->turning = st_distance(at, knob(self)) <= grip;
  for (int i = 0; i < 4; i++)
    self->turning |= st_distance(at, corner(self, i)) <= grip;
  return self->turning || st_overview_is_in_frame(self->overview, &self->frame, at);
}

static void
announce(StFramePicker *self)
{
  gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
  g_signal_emit_by_name(self, "moved");
}

static void
turn_to(StFramePicker *self, double angle)
{
  self->frame.angle = fmod(round(angle) + 720, 360);
  announce(self);
}

static void
move_by(StFramePicker *self, StPoint from, double east, double south)
{
  st_overview_move_frame(self->overview, &self->frame, (StPoint){from.x + east, from.y + south});
  announce(self);
}

static void
drag(gpointer data, StPoint at)
{
  StFramePicker *self = data;
  StPoint middle = self->middle_when_pressed;

  if (self->turning)
    turn_to(self,
            self->angle_when_pressed + st_bearing(middle, at) - st_bearing(middle, self->pressed));
  else
    move_by(self, middle, at.x - self->pressed.x, at.y - self->pressed.y);
}

static gboolean
key(gpointer data, guint pressed, GdkModifierType modifiers)
{
  StFramePicker *self = data;
  StPoint way = st_arrow_key_direction(pressed);
  gboolean far = (modifiers & GDK_SHIFT_MASK) != 0;
  double step = far ? LONG_STEP_METRES : STEP_METRES;
  int turn = (pressed == GDK_KEY_Page_Down) - (pressed == GDK_KEY_Page_Up);

  if (modifiers & GDK_CONTROL_MASK || (turn == 0 && !st_point_is_set(way)))
    return pressed == GDK_KEY_space;
  if (turn != 0) {
    turn_to(self, self->frame.angle + turn * (far ? LONG_TURN : 1));
  } else {
    move_by(self, locate(self, 0, 0), way.x * step, way.y * step);
    st_canvas_reveal(self->canvas, st_rect_spanning(locate(self, 0, 0), locate(self, 0, 0)));
  }
  return TRUE;
}

void
st_frame_picker_set_ground(StFramePicker *self, StOverview *overview, StRuleset *rules)
{
  self->overview = overview;
  self->rules = st_ruleset_ref(rules);
  self->position = st_position_new(overview->scenario);
  st_canvas_set_terrain(self->canvas, st_scenario_map(overview->scenario), rules, ST_WHOLE_MAP);
  st_canvas_set_position(self->canvas, self->position, rules, NULL);
}

StFrame
st_frame_picker_get_frame(StFramePicker *self)
{
  return self->frame;
}

void
st_frame_picker_set_frame(StFramePicker *self, StFrame frame, gboolean fixed)
{
  static const StCanvasHandler free_frame = {press, drag, .key = key, .paint = paint};
  static const StCanvasHandler fixed_frame = {.paint = paint};

  self->frame = frame;
  self->fixed = fixed;
  gtk_label_set_text(
      self->hint,
      fixed ? _("The frame is the scenario’s table, so that this file lines up with its ground.")
            : _("Drag the frame to move it, and its handle or a corner to turn it. The arrow keys "
                "move it too, Page Up and Page Down turn it, and Shift goes faster."));
  st_canvas_set_handler(self->canvas, fixed ? &fixed_frame : &free_frame, self);
}

static void
on_zoom_in(StFramePicker *self)
{
  st_canvas_zoom(self->canvas, ZOOM_STEP);
}

static void
on_zoom_out(StFramePicker *self)
{
  st_canvas_zoom(self->canvas, 1 / ZOOM_STEP);
}

static void
on_zoom_fit(StFramePicker *self)
{
  st_canvas_fit(self->canvas);
}

static gboolean
st_frame_picker_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(ST_FRAME_PICKER(widget)->canvas));
}

static void
st_frame_picker_finalize(GObject *object)
{
  StFramePicker *self = ST_FRAME_PICKER(object);

  g_clear_pointer(&self->position, st_position_free);
  g_clear_pointer(&self->overview, st_overview_free);
  g_clear_pointer(&self->rules, st_ruleset_unref);
  G_OBJECT_CLASS(st_frame_picker_parent_class)->finalize(object);
}

static void
st_frame_picker_class_init(StFramePickerClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_frame_picker_finalize;
  widget_class->grab_focus = st_frame_picker_grab_focus;
  g_signal_new("moved", ST_TYPE_FRAME_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_type_ensure(ST_TYPE_CANVAS);
  ST_SET_TEMPLATE(class, "frame-picker.ui");
  ST_BIND_CHILDREN(class, StFramePicker, canvas, hint);
  ST_BIND_CALLBACKS(class, on_zoom_in, on_zoom_out, on_zoom_fit);
}

static void
st_frame_picker_init(StFramePicker *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
