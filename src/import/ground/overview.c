#include "import/ground/overview.h"

#include "import/ground/into-scenario.h"
#include "import/ground/placing.h"

enum {
  WIDEST_GROUND = 30000,
  WIDEST_GRID = 120000,  /* a tile of one degree */
  MOST_IN_DETAIL = 50000 /* features; with more, a wide overview drops the small ones */
};

static StFrame
frame_all(const StGeodata *geodata, const StFrame *table)
{
  StFrame all = st_geodata_extent(geodata);
  double diagonal = hypot(table->width, table->depth);
  double widest = geodata->features->len > 0 ? WIDEST_GROUND : WIDEST_GRID;

  if (MAX(all.width, all.depth) > widest)
    all.centre = table->centre;
  all.width = ceil(MAX(MIN(all.width, widest) + diagonal / 4, diagonal * 1.1));
  all.depth = ceil(MAX(MIN(all.depth, widest) + diagonal / 4, diagonal * 1.1));
  return all;
}

static StFrame
frame_near(const StFrame *table)
{
  double side = ceil(2 * hypot(table->width, table->depth));

  return (StFrame){table->centre, side, side, 0};
}

StOverview *
st_overview_new(const StGeodata *geodata, const StExtractOptions *order, gboolean close_up,
                StProgress *progress)
{
  StExtractOptions all = {close_up ? frame_near(&order->frame) : frame_all(geodata, &order->frame),
                          order->metres_per_cm, order->rules,
                          geodata->n_contours > 0 ? NULL : g_intern_static_string("rough"),
                          .zoomable = geodata->features->len <= MOST_IN_DETAIL};
  g_autoptr(StExtract) extract = st_extract_new(geodata, &all, progress);

  if (!extract)
    return NULL;
  /* At this scale larger names would run into each other. */
  ST_EACH(StLabel, label, extract->map, st_label_element)
    label->size = ST_LABEL_SMALL;

  StOverview overview = {st_extract_new_scenario(extract, ""), st_projection_of(&all.frame)};

  return g_memdup2(&overview, sizeof overview);
}

void
st_overview_free(StOverview *overview)
{
  st_node_free(overview->scenario);
  g_free(overview);
}

StPoint
st_overview_locate(const StOverview *overview, const StFrame *frame, StPoint offset)
{
  StProjection table = st_projection_of(frame);

  return st_project(
      &overview->projection,
      st_unproject(&table, (StPoint){table.middle.x + offset.x, table.middle.y + offset.y}));
}

gboolean
st_overview_is_in_frame(const StOverview *overview, const StFrame *frame, StPoint at)
{
  StProjection table = st_projection_of(frame);

  return st_rect_contains((StRect){0, 0, frame->width, frame->depth},
                          st_project(&table, st_unproject(&overview->projection, at)));
}

void
st_overview_move_frame(const StOverview *overview, StFrame *frame, StPoint to)
{
  frame->centre =
      st_unproject(&overview->projection,
                   st_point_clamp(to, st_map_bounds(st_scenario_map(overview->scenario))));
}
