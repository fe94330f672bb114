#include "print/sheets/page-map.h"

#include "draw/furniture.h"
#include "draw/map-marks.h"
#include "draw/scene.h"
#include "draw/terrain.h"

#define MAP_POINT 0.58
#define BARE_MAP_POINT 0.5

StRect
st_place_map(StFlow *flow, const StMap *map, const char *heading)
{
  StPoint room = {st_flow_width(flow), flow->body.y1 - flow->body.y0 - 40};
  double least = st_map_size_within(map, room).y * 0.62;

  if (heading)
    st_flow_heading_over(flow, heading, least + 4);
  st_flow_need(flow, least);

  StPoint size = st_map_size_within(map, (StPoint){room.x, flow->body.y1 - flow->y - 2});
  double left = flow->body.x0 + (room.x - size.x) / 2, top = flow->y + 2;

  flow->y = top + size.y + 6;
  return (StRect){left, top, left + size.x, top + size.y};
}

void
st_paint_bare_map(const StPen *pen, const StSheet *sheet, StRect box, gboolean furniture)
{
  double scale = (box.x1 - box.x0) / sheet->map->width;
  StPen ground = {pen->cr, BARE_MAP_POINT / scale};
  g_auto(StLabelSpace) space = st_label_space_new(st_map_bounds(sheet->map));

  cairo_save(pen->cr);
  cairo_translate(pen->cr, box.x0, box.y0);
  cairo_scale(pen->cr, scale, scale);
  cairo_rectangle(pen->cr, 0, 0, sheet->map->width, sheet->map->height);
  cairo_clip(pen->cr);
  st_paint_terrain(&ground, sheet->pack->plan);
  st_paint_objectives(&ground, sheet->scenario);
  st_paint_place_names(&ground, sheet->map, NULL, &space);
  if (furniture)
    st_paint_furniture(&ground, sheet->map, st_map_bounds(sheet->map));
  st_paint_objective_names(&ground, sheet->scenario, sheet->rules, &space);
  if (furniture)
    st_paint_credit(&ground, sheet->map, st_map_bounds(sheet->map));
  cairo_restore(pen->cr);
}

void
st_paint_setup_map(const StPen *pen, const StSheet *sheet, StRect box)
{
  g_autoptr(StReplay) setup = st_replay_new(sheet->document);

  st_paint_map(pen->cr, box, MAP_POINT, setup, sheet->pack->plan, NULL);
}
