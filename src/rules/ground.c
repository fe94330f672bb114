#include "rules/ground.h"

#include "base/scribbles.h"
#include "base/sorting.h"
#include "base/spatial-index.h"
#include "base/stretches.h"

enum {
  MANY_CORNERS = 200
};

/* A whole area, or one segment of a line with round ends. */
typedef struct {
  guint feature;
  guint segment;
  double radius;     /* 0 for an area */
  GArray *stretches; /* of an area with MANY_CORNERS; otherwise NULL */
} Part;

struct StGround {
  GArray *features, *parts;
  StNode *thinned; /* holds the shapes that stand in for scribbles */
  StSpatialIndex *index;
  const StTerrain *bare;
  double eye_height, cover_reach;
};

static void
part_clear(gpointer part)
{
  g_clear_pointer(&((Part *)part)->stretches, g_array_unref);
}

static GArray *
dup_stretches(const StShape *area)
{
  guint n = area->points.n;

  ST_EACH(const StShape, hole, area, st_hole_element)
    n += hole->points.n;
  if (n < MANY_CORNERS)
    return NULL;

  GArray *stretches = g_array_new(FALSE, FALSE, sizeof(StStretch));

  st_stretches_add_ring(stretches, area->points);
  ST_EACH(const StShape, hole, area, st_hole_element)
    st_stretches_add_ring(stretches, hole->points);
  return stretches;
}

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
add_parts(StGround *ground, const StGroundFeature *feature, double scale, GArray *boxes)
{
  StPath path = feature->shape->points;
  Part part = {.feature = ground->features->len};
  StRect box = st_path_bounds(path);

  if (ST_IS(feature->shape, st_area_element)) {
    part.stretches = dup_stretches(feature->shape);
    g_array_append_val(ground->parts, part);
    g_array_append_val(boxes, box);
    return;
  }
  part.radius = fmax(st_shape_width(feature->shape, feature->terrain, scale) / 2, 0.01);
  for (; part.segment + 1 < path.n; part.segment++) {
    box = st_rect_grow(st_rect_spanning(path.points[part.segment], path.points[part.segment + 1]),
                       part.radius);
    g_array_append_val(ground->parts, part);
    g_array_append_val(boxes, box);
  }
}

StGround *
st_ground_new(const StMap *map, const StRuleset *rules)
{
  StGround *ground = g_new(StGround, 1);
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(StRect));
  double scale = map->metres_per_cm;

  ground->features = g_array_new(FALSE, FALSE, sizeof(StGroundFeature));
  ground->parts = g_array_new(FALSE, FALSE, sizeof(Part));
  g_array_set_clear_func(ground->parts, part_clear);
  ground->thinned = st_node_new(&st_file_element);
  ground->bare = st_ruleset_terrain(rules, g_intern_static_string("open"));
  ground->eye_height = st_length_metres(rules->ground->eye_height, scale);
  ground->cover_reach = st_length_metres(rules->ground->cover_reach, scale);
  ST_EACH_CHILD(child, map) {
    const StShape *shape = (const StShape *)child;
    const StTerrain *terrain =
        st_node_is_terrain(child) ? st_ruleset_terrain(rules, shape->terrain) : NULL;

    if (!terrain)
      continue;

    StGroundFeature feature = {without_scribbles(ground, shape), terrain,
                               st_shape_height(shape, terrain, scale),
                               st_length_metres(terrain->sight_depth, scale)};

    add_parts(ground, &feature, scale, boxes);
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
  st_node_free(ground->thinned);
  st_spatial_index_free(ground->index);
  g_free(ground);
}

double
st_ground_eye_height(const StGround *ground)
{
  return ground->eye_height;
}

const StTerrain *
st_ground_bare(const StGround *ground)
{
  return ground->bare;
}

static gboolean
is_ground_cover(const StGroundFeature *feature)
{
  return ST_IS(feature->shape, st_area_element) && st_look_is_ground_cover(feature->terrain->look);
}

typedef struct {
  const StGround *ground;
  StPoint at;
  double level;
  int cover;
  const StGroundFeature *top;
} Probe;

static void
probe_part(guint item, gpointer data)
{
  Probe *probe = data;
  const Part *part = &g_array_index(probe->ground->parts, Part, item);
  const StGroundFeature *feature =
      &g_array_index(probe->ground->features, StGroundFeature, part->feature);
  const StPoint *ends = feature->shape->points.points + part->segment;
  double outside = 0;

  if (part->radius > 0)
    outside =
        st_distance(probe->at, st_segment_nearest(ends[0], ends[1], probe->at)) - part->radius;
  else if (part->stretches ? !st_stretches_contain(part->stretches, probe->at)
                           : !st_area_contains(feature->shape, probe->at))
    return;
  if (outside <= 0 && feature->terrain->raises_ground)
    probe->level = MAX(probe->level, feature->height);
  if (is_ground_cover(feature))
    probe->top = !probe->top || feature > probe->top ? feature : probe->top;
  else if (outside <= probe->ground->cover_reach)
    probe->cover = MAX(probe->cover, feature->terrain->cover);
}

static Probe
probe_at(const StGround *ground, StPoint at, double reach)
{
  Probe probe = {.ground = ground, .at = at};

  st_spatial_index_in_rect(ground->index, st_rect_around(at, reach), probe_part, &probe);
  return probe;
}

double
st_ground_level(const StGround *ground, StPoint at)
{
  return probe_at(ground, at, 0).level;
}

int
st_ground_cover(const StGround *ground, StPoint at)
{
  Probe probe = probe_at(ground, at, ground->cover_reach);
  const StTerrain *underfoot = probe.top ? probe.top->terrain : ground->bare;

  return MAX(probe.cover, underfoot ? underfoot->cover : 0);
}

typedef struct {
  const StGround *ground;
  StPoint from, way;
  double square; /* of the length */
  GArray *crossings, *cuts;
} Ray;

static void
add_crossing(Ray *ray, const StGroundFeature *feature, double from, double to)
{
  StCrossing crossing = {MAX(from, 0), MIN(to, 1), feature};

  if (crossing.from < crossing.to)
    g_array_append_val(ray->crossings, crossing);
}

/* A point in the ray's own terms: x is the share of the way along it, y the same across it. */
static StPoint
seen_from(const Ray *ray, StPoint p)
{
  double dx = p.x - ray->from.x, dy = p.y - ray->from.y;

  return (StPoint){(dx * ray->way.x + dy * ray->way.y) / ray->square,
                   (dy * ray->way.x - dx * ray->way.y) / ray->square};
}

static void
cut_sides(Ray *ray, StPoint start, StPath corners)
{
  StPoint a = seen_from(ray, start);

  for (guint i = 0; i < corners.n; i++) {
    StPoint b = seen_from(ray, corners.points[i]);

    if ((a.y > 0) != (b.y > 0)) {
      double cut = a.x + (b.x - a.x) * a.y / (a.y - b.y);

      g_array_append_val(ray->cuts, cut);
    }
    a = b;
  }
}

static void
cut_ring(Ray *ray, StPath ring)
{
  if (ring.n > 0)
    cut_sides(ray, ring.points[ring.n - 1], ring);
}

static void
cut_stretches(Ray *ray, const GArray *stretches)
{
  for (guint i = 0; i < stretches->len; i++) {
    const StStretch *stretch = &g_array_index(stretches, StStretch, i);
    StRect box = stretch->box;
    double aside = (box.y0 + box.y1 - 2 * ray->from.y) * ray->way.x -
                   (box.x0 + box.x1 - 2 * ray->from.x) * ray->way.y;

    /* The box is taken a metre larger, which is far more than any rounding. */
    if (fabs(aside) <=
        (box.y1 - box.y0 + 1) * fabs(ray->way.x) + (box.x1 - box.x0 + 1) * fabs(ray->way.y))
      cut_sides(ray, stretch->start, stretch->corners);
  }
}

static void
cross_area(Ray *ray, const StGroundFeature *feature, const Part *part)
{
  g_array_set_size(ray->cuts, 0);
  if (part->stretches) {
    cut_stretches(ray, part->stretches);
  } else {
    cut_ring(ray, feature->shape->points);
    ST_EACH(const StShape, hole, feature->shape, st_hole_element)
      cut_ring(ray, hole->points);
  }
  g_array_sort(ray->cuts, st_compare_doubles);
  for (guint i = 0; i + 1 < ray->cuts->len; i += 2)
    add_crossing(ray, feature, g_array_index(ray->cuts, double, i),
                 g_array_index(ray->cuts, double, i + 1));
}

/* The segment's shape is convex, so the ray is in it from its first cut to its last. */
static void
cross_segment(Ray *ray, const StGroundFeature *feature, const Part *part)
{
  const StPoint *points = feature->shape->points.points + part->segment;
  StPoint ends[] = {seen_from(ray, points[0]), seen_from(ray, points[1])};
  double radius = part->radius / sqrt(ray->square), length = st_distance(ends[0], ends[1]);
  double first = INFINITY, last = -INFINITY;

  for (int i = 0; i < 2; i++) {
    double chord = radius * radius - ends[i].y * ends[i].y;
    double aside = length > 0 ? (2 * i - 1) * radius / length : 0;
    StPoint shift = {(ends[0].y - ends[1].y) * aside, (ends[1].x - ends[0].x) * aside};
    double a = ends[0].y + shift.y, b = ends[1].y + shift.y;

    if (chord > 0) {
      first = MIN(first, ends[i].x - sqrt(chord));
      last = MAX(last, ends[i].x + sqrt(chord));
    }
    if ((a > 0) != (b > 0)) {
      double cut = ends[0].x + shift.x + (ends[1].x - ends[0].x) * a / (a - b);

      first = MIN(first, cut);
      last = MAX(last, cut);
    }
  }
  add_crossing(ray, feature, first, last);
}

static void
cross_part(guint item, gpointer data)
{
  Ray *ray = data;
  const Part *part = &g_array_index(ray->ground->parts, Part, item);
  const StGroundFeature *feature =
      &g_array_index(ray->ground->features, StGroundFeature, part->feature);

  if (part->radius > 0)
    cross_segment(ray, feature, part);
  else
    cross_area(ray, feature, part);
}

static void
remove_covered(Ray *ray)
{
  guint n_found = ray->crossings->len;

  for (guint i = 0; i < ray->crossings->len; i++) {
    for (guint j = 0;
         j < n_found && is_ground_cover(g_array_index(ray->crossings, StCrossing, i).feature);
         j++) {
      StCrossing *lower = &g_array_index(ray->crossings, StCrossing, i);
      StCrossing upper = g_array_index(ray->crossings, StCrossing, j), whole = *lower;

      if (upper.feature > whole.feature && upper.from < whole.to && upper.to > whole.from &&
          is_ground_cover(upper.feature)) {
        lower->to = MAX(whole.from, upper.from);
        add_crossing(ray, whole.feature, upper.to, whole.to);
      }
    }
  }
  for (guint i = ray->crossings->len; i-- > 0;)
    if (g_array_index(ray->crossings, StCrossing, i).from >=
        g_array_index(ray->crossings, StCrossing, i).to)
      g_array_remove_index_fast(ray->crossings, i);
}

GArray *
st_ground_dup_crossings(const StGround *ground, StPoint from, StPoint to)
{
  StPoint way = {to.x - from.x, to.y - from.y};
  g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
  Ray ray = {ground,
             from,
             way,
             way.x * way.x + way.y * way.y,
             g_array_new(FALSE, FALSE, sizeof(StCrossing)),
             cuts};

  if (ray.square > 0) {
    st_spatial_index_on_segment(ground->index, from, to, cross_part, &ray);
    remove_covered(&ray);
  }
  return ray.crossings;
}
