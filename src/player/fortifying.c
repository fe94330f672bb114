/* Digs the side's counters in, and lays obstacles where the enemy will come. */
#include "base/arrays.h"
#include "model/markers.h"
#include "model/setup.h"
#include "model/unit-type.h"
#include "player/deployment.h"

/* What things count for, against 1 for lying right in the enemy's way. */
#define ON_ROAD 0.6
#define FORWARD 1.5
#define IN_THE_WAY_OF_FRIENDS 5.0
#define CHANCE 0.4

enum {
  TRIES = 12
};

gboolean
st_deployment_is_shelter(const StDeployment *deployment, const StMarker *marker)
{
  const StTerrain *type = st_ruleset_marker_type(deployment->rules, marker->type);

  /* A roadblock gives a little cover too. The players' own rules give no figures. */
  if (type && !st_ruleset_is_free(deployment->rules))
    return type->cover > 1;
  return g_strv_contains(ST_WORDS("foxhole", "bunker"), marker->type);
}

static gboolean
is_vehicle(const StDeployment *deployment, const StNode *node)
{
  const StType *type =
      ST_IS(node, st_unit_element) ? st_unit_type(deployment->rules, (const StUnit *)node) : NULL;

  return type && type->vehicle;
}

/* The ends of a line of that length about `at`, across the enemy's path. */
static void
find_ends(const StDeployment *deployment, StPoint at, double length, StPoint ends[2])
{
  double distance = st_distance(at, deployment->threat), half = length / 2;
  StPoint across = distance > 0 ? (StPoint){(at.y - deployment->threat.y) / distance,
                                            (deployment->threat.x - at.x) / distance}
                                : (StPoint){1, 0};

  ends[0] = st_point_round((StPoint){at.x - across.x * half, at.y - across.y * half});
  ends[1] = st_point_round((StPoint){at.x + across.x * half, at.y + across.y * half});
}

/* How many of the side's markers, and perhaps its counters, it would touch at `at`. */
static int
count_overlaps(const StDeployment *deployment, const StMarker *marker, StPoint at,
               gboolean counters)
{
  double reach =
      isnan(marker->length) ? st_marker_radius(marker, deployment->scale) : deployment->scale;
  StPoint ends[2];
  int n = 0;

  find_ends(deployment, at, fmax(marker->length, 0), ends);
  ST_EACH_CHILD(child, deployment->side) {
    gboolean is_marker = ST_IS(child, st_marker_element);

    if (!st_is_placed(child) || !(is_marker || counters))
      continue;

    StPoint other =
        is_marker ? st_marker_centre((const StMarker *)child) : ((const StPiece *)child)->at;

    n += st_distance(other, st_segment_nearest(ends[0], ends[1], other)) <
             reach + deployment->scale ||
         (is_marker && st_marker_covers((const StMarker *)child, deployment->scale, at));
  }
  return n;
}

/* Under the counter with the least cover. A fake is as likely to get it as a hip, or else it would
 * show which is real; a marker that is itself hidden need not bother. */
static StPoint
find_counter_to_cover(StDeployment *deployment, const StMarker *marker, const StZone *zone)
{
  StPoint best = ST_NOWHERE;
  double most = -INFINITY;

  ST_EACH_CHILD(child, deployment->side) {
    StPoint at = st_node_is_piece(child) ? ((const StPiece *)child)->at : ST_NOWHERE;

    if (!st_point_is_set(at) || !st_zone_contains(zone, at) || is_vehicle(deployment, child) ||
        (marker->hidden && ST_IS(child, st_fake_element)))
      continue;

    double value = st_deployment_chance(deployment) - st_ground_cover(deployment->ground, at) -
                   IN_THE_WAY_OF_FRIENDS * count_overlaps(deployment, marker, at, FALSE);

    if (value > most) {
      most = value;
      best = at;
    }
  }
  return best;
}

static StPoint
find_way_to_block(StDeployment *deployment, const StMarker *marker, const StZone *zone)
{
  const StZoneSurvey *survey = g_hash_table_lookup(deployment->surveys, zone->id);
  StRect box = st_path_bounds(zone->shape.points);
  double breadth = fmax(box.x1 - box.x0, box.y1 - box.y0), most = -INFINITY;
  StPoint best = ST_NOWHERE;

  for (ST_ITEMS(const StSite, site, survey->sites)) {
    gboolean passable = !site->terrain || site->terrain->cost != ST_IMPASSABLE;
    double value = st_deployment_approach(deployment, site->at) * passable +
                   ON_ROAD * (site->terrain && site->terrain->road) -
                   FORWARD * st_distance(site->at, deployment->threat) / breadth -
                   IN_THE_WAY_OF_FRIENDS * count_overlaps(deployment, marker, site->at, TRUE) +
                   CHANCE * st_deployment_chance(deployment);

    if (value > most) {
      most = value;
      best = site->at;
    }
  }
  return best;
}

/* As long as the zone has room for. */
static void
lay_line(const StDeployment *deployment, StMarker *marker, const StZone *zone, StPoint at)
{
  for (int try = 0; try <= TRIES; try++) {
    StPoint ends[2];

    find_ends(deployment, at, marker->length * (TRIES - try) / TRIES, ends);
    st_path_clear(&marker->points);
    marker->points = st_path_new(ends, G_N_ELEMENTS(ends));
    if (st_zone_holds(zone, marker))
      return;
  }
}

void
st_deployment_fortify(StDeployment *deployment)
{
  ST_EACH(StMarker, marker, deployment->side, st_marker_element) {
    if (!st_awaits_player(marker))
      continue;

    const StZone *zone = st_side_zone(deployment->side, marker->piece.deploys);
    StPoint at = st_deployment_is_shelter(deployment, marker)
                     ? find_counter_to_cover(deployment, marker, zone)
                     : ST_NOWHERE;

    if (!st_point_is_set(at))
      at = find_way_to_block(deployment, marker, zone);
    if (isnan(marker->length))
      marker->piece.at = at;
    else if (st_point_is_set(at))
      lay_line(deployment, marker, zone, at);
  }
}
