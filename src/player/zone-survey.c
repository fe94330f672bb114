#include "player/zone-survey.h"

#include "base/arrays.h"
#include "model/setup.h"
#include "rules/sight.h"

enum {
  CELLS = 120,      /* in the box round a zone; each gives a few sites */
  MOST_ACROSS = 40, /* cells, however thin the zone is */
  TRIES_ACROSS = 5, /* in a cell */
  WATCHED_ACROSS = 10,
  MOST_OBJECTIVES = 20
};

StSite
st_site_at(const StGround *ground, StPoint at)
{
  return (StSite){at, st_ground_terrain(ground, st_ground_footing(ground, at)),
                  st_ground_cover(ground, at)};
}

static gboolean
is_road(const StSite *site)
{
  return site->terrain && site->terrain->road;
}

static void
add_site(GArray *sites, StSite site)
{
  if (st_point_is_set(site.at) &&
      (sites->len == 0 ||
       !st_point_equal(g_array_index(sites, StSite, sites->len - 1).at, site.at)))
    g_array_append_val(sites, site);
}

static StPoint
point_in(StRect box, guint index, guint across)
{
  guint column = index % across, row = index / across;

  return st_point_round((StPoint){box.x0 + (box.x1 - box.x0) * (column + 0.5) / across,
                                  box.y0 + (box.y1 - box.y0) * (row + 0.5) / across});
}

/* Its best cover at two opposite corners, one of which is likely to look out of it; its most open
 * ground; and a road, for a roadblock. */
static void
survey_cell(GArray *sites, const StZone *zone, const StGround *ground, StRect cell)
{
  StSite first = {.at = ST_NOWHERE}, last = {.at = ST_NOWHERE}, open = {.at = ST_NOWHERE},
         road = {.at = ST_NOWHERE};
  StPoint middle = st_rect_centre(cell);

  for (guint i = 0; i < TRIES_ACROSS * TRIES_ACROSS; i++) {
    StPoint at = point_in(cell, i, TRIES_ACROSS);

    if (!st_zone_contains(zone, at))
      continue;

    StSite site = st_site_at(ground, at);

    if (site.cover > first.cover)
      first = site;
    if (site.cover > 0 && site.cover >= last.cover)
      last = site;
    if (site.cover <= 0 && !(st_distance(open.at, middle) <= st_distance(at, middle)))
      open = site;
    if (is_road(&site))
      road = site;
  }
  add_site(sites, first);
  add_site(sites, last);
  add_site(sites, open);
  add_site(sites, road);
}

static void
find_sites(StZoneSurvey *survey, const StZone *zone, const StGround *ground, StRect table)
{
  StRect box = st_rect_intersection(st_path_bounds(zone->shape.points), table);
  double width = box.x1 - box.x0, height = box.y1 - box.y0;
  double side = fmax(sqrt(fmax(width * height, 0) / CELLS), fmax(width, height) / MOST_ACROSS);
  int columns = side > 0 ? (int)ceil(width / side) : 0,
      rows = side > 0 ? (int)ceil(height / side) : 0;

  survey->grain = fmax(side, 0) / TRIES_ACROSS;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      survey_cell(survey->sites, zone, ground,
                  (StRect){box.x0 + width * column / columns, box.y0 + height * row / rows,
                           box.x0 + width * (column + 1) / columns,
                           box.y0 + height * (row + 1) / rows});
  /* A sliver has at least a corner. */
  for (guint i = 0; survey->sites->len == 0 && i < zone->shape.points.n; i++) {
    StPoint at = st_point_round(st_point_clamp(zone->shape.points.points[i], table));

    if (st_zone_contains(zone, at))
      add_site(survey->sites, st_site_at(ground, at));
  }
}

/* A square's road if it has one, since that is where vehicles come; or else its middle. */
static StSite
watch_square(const StGround *ground, StRect square, double step)
{
  StPoint middle = st_point_round(st_rect_centre(square));
  int n = (int)CLAMP(fmax(square.x1 - square.x0, square.y1 - square.y0) / step, 1, 50);

  for (int i = 0; i < 2 * n; i++) {
    int along = i / 2;
    StPoint on = st_point_round(st_point_between(
        (StPoint){square.x0, square.y0}, (StPoint){square.x1, square.y1}, (double)along / n));
    StSite site = st_site_at(ground, i % 2 ? (StPoint){middle.x, on.y} : (StPoint){on.x, middle.y});

    if (is_road(&site))
      return site;
  }
  return st_site_at(ground, middle);
}

static void
find_watched(GArray *watched, const StScenario *scenario, const StGround *ground)
{
  const StMap *map = st_scenario_map(scenario);
  double width = map->width / WATCHED_ACROSS, height = map->height / WATCHED_ACROSS;

  ST_EACH(const StObjective, objective, scenario, st_objective_element)
    if (watched->len < MOST_OBJECTIVES)
      add_site(watched, st_site_at(ground, st_point_round(objective->at)));
  for (int row = 0; row < WATCHED_ACROSS; row++)
    for (int column = 0; column < WATCHED_ACROSS; column++)
      add_site(watched, watch_square(ground,
                                     (StRect){width * column, height * row, width * (column + 1),
                                              height * (row + 1)},
                                     map->metres_per_cm / 2));
}

StZoneSurvey *
st_zone_survey_new(const StZone *zone, const StGround *ground)
{
  const StScenario *scenario = st_node_enclosing(zone, &st_scenario_element);
  StZoneSurvey *survey = g_new(StZoneSurvey, 1);

  survey->sites = g_array_new(FALSE, FALSE, sizeof(StSite));
  survey->watched = g_array_new(FALSE, FALSE, sizeof(StSite));
  find_sites(survey, zone, ground, st_map_bounds(st_scenario_map(scenario)));
  find_watched(survey->watched, scenario, ground);

  float *sight = survey->sight = g_new(float, (gsize)survey->sites->len * survey->watched->len + 1);

  for (ST_ITEMS(const StSite, site, survey->sites))
    for (ST_ITEMS(const StSite, watched, survey->watched))
      *sight++ = st_sight_is_clear(ground, site->at, watched->at, 0)
                     ? (float)st_distance(site->at, watched->at)
                     : INFINITY;
  return survey;
}

void
st_zone_survey_free(StZoneSurvey *survey)
{
  g_array_unref(survey->sites);
  g_array_unref(survey->watched);
  g_free(survey->sight);
  g_free(survey);
}
