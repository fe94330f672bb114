#include "app/canvas/canvas-private.h"

void
st_canvas_set_dresser(StCanvas *self, const StCanvasDresser *dresser, gpointer data)
{
  self->dresser = dresser;
  self->dresser_data = data;
}

void
st_canvas_paint_scene(StCanvas *self, const StPen *pen)
{
  StScene scene = {.map = st_tile_cache_get_plan(self->tiles)->map,
                   .rules = self->rules,
                   .counters = st_canvas_get_counters(self),
                   .replay = self->replay,
                   .sprites = self->sprites,
                   .zones = !self->replay || self->replay->step == 0};

  if (self->dresser)
    self->dresser->prepare(self->dresser_data, &scene);
  st_paint_scene(pen, &scene);
  if (self->dresser)
    self->dresser->paint(self->dresser_data, pen, scene.counters);
}
