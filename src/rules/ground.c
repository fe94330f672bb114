#include "base/scribbles.h"
#include "model/relief.h"
#include "rules/ground-private.h"
#include "rules/movement.h"
#include "rules/profile.h"

/* In metres: a bank that is lower gives no cover. */
#define LOWEST_BANK 0.5

static void
thin(StShape *shape)
{
  if (st_path_is_scribble(shape->points)) {
    StPath fewer = st_path_dup_thinned(shape->points);

    st_path_clear(&shape->points);
    shape->points = fewer;
  }
}

/* The shape as it is drawn. */
static const StShape *
without_scribbles(StGround *ground, const StShape *shape)
{
  gboolean has_any = st_path_is_scribble(shape->points);

  ST_EACH(const StShape, hole, shape, st_hole_element)
    has_any |= st_path_is_scribble(hole->points);
  if (!has_any)
    return shape;

  StShape *copy = st_node_copy(shape);

  st_node_append(ground->thinned, copy);
  thin(copy);
  ST_EACH(StShape, hole, copy, st_hole_element)
    thin(hole);
  return copy;
}

static void
add_area(StGround *ground, const StShape *area, GArray *boxes)
{
  StGroundPart part = {.feature = ground->features->len, .first = ground->stretches->len};
  StRect box = st_path_bounds(area->points);

  st_stretches_add_ring(ground->stretches, area->points);
  ST_EACH(const StShape, hole, area, st_hole_element) {
    st_stretches_add_ring(ground->stretches, hole->points);
    box = st_rect_union(box, st_path_bounds(hole->points));
  }
  part.n_stretches = ground->stretches->len - part.first;
  box = st_rect_grow(box, ST_TOUCH);
  g_array_append_val(ground->parts, part);
  g_array_append_val(boxes, box);
}

static void
add_line(StGround *ground, StPath path, const StTerrain *terrain, double width, GArray *boxes)
{
  StGroundPart part = {.feature = ground->features->len, .radius = fmax(width / 2, 0.01)};

  for (; part.first + 1 < path.n; part.first++) {
    StRect box =
        st_rect_grow(st_rect_spanning(path.points[part.first], path.points[part.first + 1]),
                     part.radius + ST_TOUCH);

    part.is_square[0] = st_look_has_square_ends(terrain->look) && part.first == 0;
    part.is_square[1] = st_look_has_square_ends(terrain->look) && part.first + 2 == path.n;
    g_array_append_val(ground->parts, part);
    g_array_append_val(boxes, box);
  }
}

StGround *
st_ground_new(const StMap *map, const StRuleset *rules)
{
  StGround *ground = g_new0(StGround, 1);
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(StRect));
  double scale = map->metres_per_cm;
  const StTerrain *ditch = st_ruleset_terrain(rules, g_intern_static_string("ditch"));

  ground->bank_cover = ditch ? ditch->cover : 0;
  ground->features = g_array_new(FALSE, FALSE, sizeof(StGroundFeature));
  ground->parts = g_array_new(FALSE, FALSE, sizeof(StGroundPart));
  ground->stretches = g_array_new(FALSE, FALSE, sizeof(StStretch));
  ground->thinned = st_node_new(&st_file_element);
  ground->table = st_map_bounds(map);
  ground->bare = st_ruleset_terrain(rules, g_intern_static_string("open"));
  ground->eye_height = st_length_metres(rules->ground->eye_height, scale);
  ground->cover_reach = st_length_metres(rules->ground->cover_reach, scale);
  ground->climb_cost = rules->ground->climb_cost;
  ground->least_rise = rules->ground->least_rise;
  ST_EACH_CHILD(child, map) {
    if (ST_IS(child, st_relief_element) && !ground->heights)
      ground->heights = st_relief_dup_heights((const StRelief *)child, map);

    const StShape *shape = (const StShape *)child;
    const StTerrain *terrain =
        st_node_is_terrain(child) ? st_ruleset_terrain(rules, shape->terrain) : NULL;

    if (!terrain || shape->points.n < 2)
      continue;

    StGroundFeature feature = {without_scribbles(ground, shape),
                               terrain,
                               st_shape_stacking(shape, terrain, scale, ground->features->len),
                               st_length_metres(terrain->sight_depth, scale),
                               st_shape_rise(shape),
                               ST_IS(shape, st_line_element)};

    if (feature.is_line)
      add_line(ground, feature.shape->points, terrain, st_shape_width(shape, terrain, scale),
               boxes);
    else
      add_area(ground, feature.shape, boxes);
    ground->has_storeys |= st_shape_storeys(shape, terrain) > 1;
    ground->has_rises |= terrain->raises_ground || feature.rise > 0;
    g_array_append_val(ground->features, feature);
  }
  ground->index = st_spatial_index_new((const StRect *)(gconstpointer)boxes->data, boxes->len);
  return ground;
}

void
st_ground_free(StGround *ground)
{
  g_array_unref(ground->features);
  g_array_unref(ground->parts);
  g_array_unref(ground->stretches);
  st_node_free(ground->thinned);
  st_spatial_index_free(ground->index);
  g_clear_pointer(&ground->heights, st_heights_unref);
  st_memo_clear(&ground->footings);
  st_memo_clear(&ground->covers);
  st_memo_clear(&ground->sights);
  st_memo_clear(&ground->legs);
  g_free(ground);
}

void
st_ground_remember(StGround *ground)
{
  ground->footings = st_memo_new(13, sizeof(StFooting));
  ground->covers = st_memo_new(14, sizeof(int));
  ground->sights = st_memo_new(17, sizeof(gboolean));
  ground->legs = st_memo_new(15, sizeof(StGoing));
}

const StHeights *
st_ground_heights(const StGround *ground)
{
  return ground->heights;
}

double
st_ground_climbing(const StGround *ground, StPoint from, StPoint to)
{
  return ground->heights ? st_heights_climb(ground->heights, from, to) * ground->climb_cost : 0;
}

double
st_ground_eye_height(const StGround *ground)
{
  return ground->eye_height;
}

const StTerrain *
st_ground_terrain(const StGround *ground, StFooting footing)
{
  return footing.top ? footing.top->terrain : ground->bare;
}

/* How far the point is from the edge of a line's segment; 0 or less within it. */
static double
distance_outside(const StGroundPart *part, const StPoint *ends, StPoint at)
{
  double aside = st_distance(at, st_segment_nearest(ends[0], ends[1], at));

  for (int i = 0; i < 2; i++) {
    if (!part->is_square[i])
      continue;

    StPoint end = ends[i], out = {end.x - ends[1 - i].x, end.y - ends[1 - i].y};
    double length = st_distance(ends[0], ends[1]);
    double beyond = ((at.x - end.x) * out.x + (at.y - end.y) * out.y) / length;
    double across = fabs((at.y - end.y) * out.x - (at.x - end.x) * out.y) / length;

    if (beyond > 0)
      return st_distance((StPoint){beyond, fmax(across - part->radius, 0)}, (StPoint){0, 0});
  }
  return aside - part->radius;
}

gboolean
st_ground_part_touches(const StGround *ground, const StGroundPart *part, StPoint at)
{
  const StGroundFeature *feature = st_ground_feature_of(ground, part);

  if (feature->is_line)
    return distance_outside(part, feature->shape->points.points + part->first, at) <= ST_TOUCH;
  return st_stretches_contain(st_ground_stretches_of(ground, part), part->n_stretches, at,
                              ST_TOUCH);
}

typedef struct {
  const StGround *ground;
  StPoint at;
  StFooting footing;
  int cover;
  double bank; /* the rise of the highest one near by, or 0 */
} Probe;

static void
probe_footing(guint item, gpointer data)
{
  Probe *probe = data;
  const StGroundPart *part = st_ground_part(probe->ground, item);

  if (st_ground_part_touches(probe->ground, part, probe->at))
    st_footing_add(&probe->footing, st_ground_feature_of(probe->ground, part));
}

StFooting
st_ground_footing(const StGround *ground, StPoint at)
{
  Probe probe = {.ground = ground, .at = at};
  guint64 key = st_key_with_point(0, at);

  if (!st_memo_find(&ground->footings, key, &probe.footing, sizeof probe.footing)) {
    st_spatial_index_in_rect(ground->index, st_rect_around(at, 0), probe_footing, &probe);
    st_memo_keep(&ground->footings, key, &probe.footing, sizeof probe.footing);
  }
  return probe.footing;
}

double
st_ground_level(const StGround *ground, StPoint at)
{
  return st_heights_at(ground->heights, at) + st_footing_level(st_ground_footing(ground, at));
}

static int
storeys_of(StFooting footing)
{
  return footing.top ? st_shape_storeys(footing.top->shape, footing.top->terrain) : 1;
}

static double
floor_height(StFooting footing, int storey)
{
  int storeys = storeys_of(footing);

  if (MIN(storey, storeys) <= 1)
    return 0;
  return (MIN(storey, storeys) - 1) *
         fmin(footing.top->stacking.height / storeys, ST_STOREY_METRES);
}

double
st_ground_floor_height(const StGround *ground, StPoint at, int storey)
{
  return storey > 1 ? floor_height(st_ground_footing(ground, at), storey) : 0;
}

gboolean
st_ground_has_storeys(const StGround *ground)
{
  return ground->has_storeys;
}

int
st_ground_storeys(const StGround *ground, StPoint at)
{
  return ground->has_storeys ? storeys_of(st_ground_footing(ground, at)) : 1;
}

double
st_ground_vantage(const StGround *ground, StPoint at, int storey)
{
  StFooting footing = st_ground_footing(ground, at);

  return st_footing_hill_level(footing) + fmax(st_footing_rise(footing), 0) +
         floor_height(footing, storey);
}

double
st_ground_height_over(const StGround *ground, StPoint at, int storey, StPoint other,
                      int other_storey)
{
  return st_ground_vantage(ground, at, storey) - st_ground_vantage(ground, other, other_storey) +
         st_rise_that_counts(st_heights_at(ground->heights, at) -
                                 st_heights_at(ground->heights, other),
                             ground->least_rise);
}

/* Whether the terrain is on top anywhere on the middle of a segment within `reach` of `at`. */
static gboolean
shows_near(const StGround *ground, const StTerrain *terrain, const StPoint *ends, StPoint at,
           double reach)
{
  double length = st_distance(ends[0], ends[1]);
  StPoint way = {(ends[1].x - ends[0].x) / length, (ends[1].y - ends[0].y) / length};
  double along = (at.x - ends[0].x) * way.x + (at.y - ends[0].y) * way.y;
  double aside = (at.y - ends[0].y) * way.x - (at.x - ends[0].x) * way.y;
  double half = sqrt(fmax(reach * reach - aside * aside, 0));
  g_auto(StProfile) profile;
  gboolean shows = FALSE;

  st_profile_init(&profile, ground,
                  st_point_between(ends[0], ends[1], fmax(along - half, 0) / length),
                  st_point_between(ends[0], ends[1], fmin(along + half, length) / length));
  do {
    for (guint i = 0; i < profile.n; i++)
      shows |= st_ground_terrain(ground, profile.spans[i].footing) == terrain;
  } while (!shows && st_profile_try_other_side(&profile));
  return shows;
}

/* A line such as a wall also covers what is close to it, except where something lies over it. */
static void
probe_cover(guint item, gpointer data)
{
  Probe *probe = data;
  const StGround *ground = probe->ground;
  const StGroundPart *part = st_ground_part(ground, item);
  const StGroundFeature *feature = st_ground_feature_of(ground, part);

  probe_footing(item, probe);
  if (!feature->is_line ||
      (feature->terrain->cover <= probe->cover && feature->rise <= probe->bank))
    return;

  const StPoint *ends = feature->shape->points.points + part->first;

  if (distance_outside(part, ends, probe->at) > ground->cover_reach + ST_TOUCH)
    return;
  probe->bank = fmax(probe->bank, feature->rise);
  if (feature->terrain->cover <= probe->cover)
    return;

  StFooting nearest = st_ground_footing(ground, st_segment_nearest(ends[0], ends[1], probe->at));

  if (st_ground_terrain(ground, nearest) == feature->terrain ||
      (!st_point_equal(ends[0], ends[1]) &&
       shows_near(ground, feature->terrain, ends, probe->at, ground->cover_reach + part->radius)))
    probe->cover = feature->terrain->cover;
}

static int
find_cover(const StGround *ground, StPoint at)
{
  Probe probe = {.ground = ground, .at = at};

  st_spatial_index_in_rect(ground->index, st_rect_around(at, ground->cover_reach), probe_cover,
                           &probe);

  const StTerrain *underfoot = st_ground_terrain(ground, probe.footing);
  int cover = MAX(probe.cover, underfoot ? underfoot->cover : 0);

  /* In a sunken lane, or at the foot of a bank. */
  if (probe.bank - st_footing_rise(probe.footing) >= LOWEST_BANK &&
      (!probe.footing.bank || probe.footing.bank->rise != 0))
    cover = MAX(cover, ground->bank_cover);
  return probe.footing.hill ? MAX(cover, probe.footing.hill->terrain->cover) : cover;
}

int
st_ground_cover(const StGround *ground, StPoint at)
{
  guint64 key = st_key_with_point(0, at);
  int cover;

  if (!st_memo_find(&ground->covers, key, &cover, sizeof cover)) {
    cover = find_cover(ground, at);
    st_memo_keep(&ground->covers, key, &cover, sizeof cover);
  }
  return cover;
}
