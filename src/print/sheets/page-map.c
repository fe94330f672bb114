#include "print/sheets/page-map.h"

#include "draw/annotation-marks.h"
#include "draw/furniture.h"
#include "draw/goal-marks.h"
#include "draw/legend.h"
#include "draw/map-marks.h"
#include "draw/marker-marks.h"
#include "draw/scene.h"

#define MAP_POINT 0.58
#define BARE_MAP_POINT 0.5

StRect
st_place_map(StFlow *flow, const StMap *map, const char *heading, double below)
{
  StPoint room = {st_flow_width(flow), flow->body.y1 - flow->body.y0 - 40 - below};
  double least = st_map_size_within(map, room).y * 0.62;

  if (heading)
    st_flow_heading_over(flow, heading, least + below + 6);
  st_flow_need(flow, least + below + 2);

  StPoint size = st_map_size_within(map, (StPoint){room.x, flow->body.y1 - flow->y - below - 2});
  double left = flow->body.x0 + (room.x - size.x) / 2, top = flow->y + 2;

  st_flow_advance(flow, size.y + 8);
  return (StRect){left, top, left + size.x, top + size.y};
}

void
st_paint_bare_map(const StPen *pen, const StSheet *sheet, StRect box, gboolean furniture)
{
  double scale = (box.x1 - box.x0) / sheet->map->width;
  StPen ground = {pen->cr, BARE_MAP_POINT / scale};
  g_auto(StLabelSpace) space = st_label_space_new(st_map_bounds(sheet->map));

  if (st_page_writer_is_trial(sheet->pack->writer))
    return;

  g_autoptr(StPosition) start = st_position_new(sheet->scenario);
  g_auto(StCounterLayout) nobody = st_counter_layout_new(start, ground.point, ST_NOWHERE);

  st_counter_layout_hide(&nobody);
  st_paint_terrain_print(pen, sheet->pack->terrain, box);
  cairo_save(pen->cr);
  cairo_translate(pen->cr, box.x0, box.y0);
  cairo_scale(pen->cr, scale, scale);
  st_pen_set_paper(pen, st_theme_colours(sheet->map)->paper);
  cairo_rectangle(pen->cr, 0, 0, sheet->map->width, sheet->map->height);
  cairo_clip(pen->cr);
  st_paint_annotations(&ground, sheet->scenario, furniture);
  st_paint_objectives(&ground, sheet->scenario);
  st_paint_goals(&ground, &nobody);
  st_paint_set_up_markers(&ground, sheet->scenario);
  st_paint_place_names(&ground, sheet->map, NULL, &space);
  if (furniture)
    st_paint_furniture(&ground, sheet->map, &space);
  st_paint_annotation_texts(&ground, sheet->scenario, furniture, &space);
  st_paint_objective_names(&ground, sheet->scenario, sheet->rules, &space);
  if (furniture)
    st_paint_goal_names(&ground, &nobody, sheet->rules, &space);
  if (furniture)
    st_paint_credit(&ground, sheet->map, st_map_bounds(sheet->map));
  st_pen_set_paper(pen, ST_PAPER);
  cairo_restore(pen->cr);
}

void
st_paint_setup_map(const StPen *pen, const StSheet *sheet, StRect box)
{
  if (st_page_writer_is_trial(sheet->pack->writer))
    return;

  g_autoptr(StReplay) setup = st_replay_new(sheet->document);
  double point = sqrt((box.x1 - box.x0) * (box.y1 - box.y0)) / 720;

  st_paint_terrain_print(pen, sheet->pack->terrain, box);
  st_paint_over_map(pen->cr, box, CLAMP(point, BARE_MAP_POINT, MAP_POINT), setup, sheet->pack->plan,
                    NULL);
}

void
st_write_setup_map(StFlow *flow, const StSheet *sheet, const char *heading)
{
  g_autoptr(StLegend) legend = st_legend_new(sheet->scenario, sheet->rules, TRUE);
  double height = st_legend_height(legend, st_flow_width(flow));

  st_paint_setup_map(&flow->pen, sheet, st_place_map(flow, sheet->map, heading, height + 4));
  if (!st_flow_is_trial(flow))
    st_paint_legend(&flow->pen, legend, (StPoint){flow->body.x0, flow->y}, st_flow_width(flow));
  st_flow_advance(flow, height);
}
