#include "app/canvas/canvas-private.h"

void
st_canvas_set_decorator(StCanvas *self, const StCanvasDecorator *decorator, gpointer data)
{
  self->decorator = decorator;
  self->decorator_data = data;
}

StPictureLayers
st_canvas_get_layers(StCanvas *self)
{
  StScene scene = {0};
  StPictureLayers layers = {self->hidden_terrain,
                            .hidden = self->counters_hidden ? ST_PARTS_OF_FORCES : 0};
  StPoint from = st_viewport_ground_at(&self->viewport, (StPoint){0, 0});
  StPoint to = st_viewport_ground_at(&self->viewport, self->viewport.size);
  StRect table = {0, 0, self->viewport.extent.x, self->viewport.extent.y};
  StRect seen = st_rect_intersection((StRect){from.x, from.y, to.x, to.y}, table);

  layers.crop = !self->viewport.fitted && seen.x1 > seen.x0 && seen.y1 > seen.y0 ? seen : table;
  if (self->decorator)
    self->decorator->prepare(self->decorator_data, &scene);
  if (scene.traces) {
    layers.traced = scene.traces->range;
    layers.traces = scene.traces->layers;
  }
  return layers;
}

void
st_canvas_paint_scene(StCanvas *self, const StPen *pen)
{
  StScene scene = {.plan = st_tile_cache_get_plan(self->tiles),
                   .rules = self->rules,
                   .counters = st_canvas_get_counters(self),
                   .replay = self->replay,
                   .sprites = self->sprites,
                   .zones = !self->counters_hidden && (!self->replay || self->replay->step == 0)};

  if (self->decorator)
    self->decorator->prepare(self->decorator_data, &scene);
  st_paint_scene(pen, &scene);
  if (self->decorator)
    self->decorator->paint(self->decorator_data, pen, scene.counters);
}
