#include "app/canvas/canvas-private.h"

#include "app/canvas/image-node.h"
#include "app/kit/frame-times.h"
#include "draw/large-image.h"
#include "words/counter-words.h"

enum {
  FIRST_TILES_MICROSECONDS = 30000
};

G_DEFINE_FINAL_TYPE(StCanvas, st_canvas, GTK_TYPE_WIDGET)

void
st_canvas_view_changed(StCanvas *self)
{
  st_counter_layout_clear(&self->counters);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit_by_name(self, "pointer-moved");
}

void
st_canvas_set_handler(StCanvas *self, const StCanvasHandler *handler, gpointer data)
{
  static const StCanvasHandler none;

  self->handler = handler ? handler : &none;
  self->handler_data = data;
  if (self->drag != ST_DRAG_PAN)
    self->drag = ST_DRAG_NONE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean
st_canvas_has_tool(StCanvas *self)
{
  return self->handler->press != NULL;
}

void
st_canvas_set_hidden(StCanvas *self, GHashTable *terrain, gboolean counters)
{
  self->hidden_terrain = terrain;
  self->counters_hidden = counters;
  st_canvas_view_changed(self);
}

static void
add_underlay(StCanvas *self, StTerrainPlan *plan, const StUnderlay *underlay)
{
  if (st_value_compare(&st_picture_type, &self->underlay_data, &underlay->data) != 0) {
    st_raster_clear(&self->underlay);
    st_value_assign(&st_picture_type, &self->underlay_data, &underlay->data);
    self->underlay = st_picture_data_decode(underlay->data, ST_RASTER_TRACING);
  }
  st_terrain_plan_set_underlay(plan, underlay, &self->underlay);
}

void
st_canvas_pop_up(StCanvas *self, GtkWidget *content)
{
  if (!self->popover) {
    self->popover = gtk_popover_new();
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
  }
  gtk_popover_set_child(GTK_POPOVER(self->popover), content);
  if (st_point_is_set(self->pointer))
    gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                                &(GdkRectangle){(int)self->pointer.x, (int)self->pointer.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->popover));
}

void
st_canvas_set_terrain(StCanvas *self, const StMap *map, const StRuleset *rules, StRect damage)
{
  const StUnderlay *underlay = NULL;
  g_autoptr(StTerrainPlan) plan = st_terrain_plan_new(map, rules, self->hidden_terrain, &underlay);

  if (underlay)
    add_underlay(self, plan, underlay);
  st_terrain_plan_keep_relief(plan, st_tile_cache_get_plan(self->tiles));
  st_tile_cache_set_plan(self->tiles, plan, damage);
  self->map_scale = st_map_scale(map);
  self->viewport.extent = (StPoint){map->width, map->height};
  st_viewport_settle(&self->viewport);
  st_canvas_view_changed(self);
}

void
st_canvas_set_position(StCanvas *self, const StPosition *position, const StRuleset *rules,
                       const StReplay *replay)
{
  self->position = position;
  self->rules = rules;
  self->replay = replay;
  /* It tells of a counter, which another view may not know. */
  gtk_accessible_reset_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  st_counter_layout_clear(&self->counters);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

const StCounterLayout *
st_canvas_get_counters(StCanvas *self)
{
  if (!self->counters.placed)
    self->counters = st_counter_layout_new(self->position, st_canvas_get_pixel(self), self->fanned);
  if (self->counters_hidden)
    st_counter_layout_hide(&self->counters);
  return &self->counters;
}

StPoint
st_canvas_get_pointer(StCanvas *self)
{
  StPoint at = st_viewport_ground_at(&self->viewport, self->pointer);
  /* No more decimals than a pixel can tell apart, so that files stay readable. */
  double per_metre = pow(10, CLAMP(ceil(log10(self->viewport.zoom)), 0, 2));

  return (StPoint){round(at.x * per_metre) / per_metre + 0.0,
                   round(at.y * per_metre) / per_metre + 0.0};
}

double
st_canvas_get_pixel(StCanvas *self)
{
  return 1 / self->viewport.zoom;
}

StScale
st_canvas_get_scale(StCanvas *self)
{
  return self->map_scale;
}

void
st_canvas_zoom(StCanvas *self, double factor)
{
  st_viewport_zoom(&self->viewport, factor,
                   self->keyboard_cursor
                       ? self->pointer
                       : (StPoint){self->viewport.size.x / 2, self->viewport.size.y / 2});
  st_canvas_view_changed(self);
}

void
st_canvas_fit(StCanvas *self)
{
  self->viewport.fitted = TRUE;
  st_viewport_settle(&self->viewport);
  st_canvas_view_changed(self);
}

void
st_canvas_reveal(StCanvas *self, StRect ground)
{
  st_viewport_reveal(&self->viewport, ground);
  st_canvas_view_changed(self);
}

static void
paint_cursor(const StPen *pen, StPoint at, gboolean held)
{
  if (held)
    st_pen_circle(pen, at, 9 * pen->point);
  for (int degrees = 0; degrees < 360; degrees += 90)
    st_pen_line(pen, st_point_at_bearing(at, degrees, 4 * pen->point),
                st_point_at_bearing(at, degrees, 14 * pen->point));
  st_pen_stroke_cased(pen, ST_INK, 1.5, 0);
}

/* Handing GTK one finished image is several times quicker than having it record each stroke. */
static cairo_surface_t *
dup_frame(StCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  int density = gtk_widget_get_scale_factor(widget);
  cairo_surface_t *image =
      st_large_image_new(CAIRO_FORMAT_ARGB32, gtk_widget_get_width(widget) * density,
                         gtk_widget_get_height(widget) * density);
  g_autoptr(cairo_t) cr = cairo_create(image);
  StPoint origin = st_viewport_origin(&self->viewport);
  StPen pen = {cr, st_canvas_get_pixel(self)};

  cairo_scale(cr, density, density);
  st_text_cache_attach(self->texts, cr);
  st_tile_cache_paint(self->tiles, cr, origin, self->viewport.zoom);
  cairo_translate(cr, origin.x, origin.y);
  cairo_scale(cr, self->viewport.zoom, self->viewport.zoom);
  st_canvas_paint_scene(self, &pen);
  if (self->handler->paint)
    self->handler->paint(self->handler_data, &pen);
  if (self->keyboard_cursor && gtk_widget_has_focus(GTK_WIDGET(self)))
    paint_cursor(&pen, st_canvas_get_pointer(self), self->drag == ST_DRAG_HELD);
  return image;
}

static void
st_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  StCanvas *self = ST_CANVAS(widget);
  gint64 began = g_get_monotonic_time();

  if (!self->position)
    return;
  /* Rather than show bare paper first, it loads fonts and sprites while the tiles are painted. */
  if (!self->has_painted) {
    cairo_surface_destroy(dup_frame(self));
    st_tile_cache_await(self->tiles, FIRST_TILES_MICROSECONDS);
    self->has_painted = TRUE;
  }
  st_snapshot_take_image(snapshot, dup_frame(self), gtk_widget_get_scale_factor(widget));
  st_stopwatch_log_drawing(widget, began);
}

static void
st_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  StCanvas *self = ST_CANVAS(widget);

  self->viewport.size = (StPoint){width, height};
  st_viewport_settle(&self->viewport);
  st_counter_layout_clear(&self->counters);
  if (self->popover)
    gtk_popover_present(GTK_POPOVER(self->popover));
}

static gboolean
st_canvas_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  StCanvas *self = ST_CANVAS(widget);
  const StCounter *counter =
      self->position && self->drag == ST_DRAG_NONE
          ? st_counter_layout_pick(st_canvas_get_counters(self), st_canvas_get_pointer(self))
          : NULL;
  g_autofree char *summary =
      counter ? st_counter_dup_summary(self->position, counter, self->rules) : NULL;

  gtk_tooltip_set_text(tooltip, summary);
  return counter != NULL;
}

static void
st_canvas_dispose(GObject *object)
{
  g_clear_pointer(&ST_CANVAS(object)->popover, gtk_widget_unparent);
  G_OBJECT_CLASS(st_canvas_parent_class)->dispose(object);
}

static void
st_canvas_finalize(GObject *object)
{
  StCanvas *self = ST_CANVAS(object);

  st_tile_cache_free(self->tiles);
  g_hash_table_unref(self->sprites);
  st_text_cache_free(self->texts);
  st_value_clear(&st_picture_type, &self->underlay_data);
  st_raster_clear(&self->underlay);
  st_counter_layout_clear(&self->counters);
  G_OBJECT_CLASS(st_canvas_parent_class)->finalize(object);
}

static void
st_canvas_class_init(StCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = st_canvas_dispose;
  G_OBJECT_CLASS(class)->finalize = st_canvas_finalize;
  widget_class->snapshot = st_canvas_snapshot;
  widget_class->size_allocate = st_canvas_size_allocate;
  widget_class->query_tooltip = st_canvas_query_tooltip;
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new("pointer-moved", ST_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
st_canvas_init(StCanvas *self)
{
  self->viewport = (StViewport){.extent = {1, 1}, .zoom = 1, .fitted = TRUE};
  self->tiles = st_tile_cache_new(GTK_WIDGET(self));
  self->sprites = st_sprites_new();
  self->texts = st_text_cache_new();
  self->pointer = self->fanned = ST_NOWHERE;
  g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  st_canvas_set_handler(self, NULL, NULL);
  st_canvas_add_input(self);
  st_canvas_add_keys(self);
}
