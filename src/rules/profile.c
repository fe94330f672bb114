#include "rules/profile.h"

#include "base/sorting.h"
#include "rules/ground-private.h"

#include <stdlib.h>
#include <string.h>

/* In metres. A cut through rounded points leaves a crack between two pieces, which is this long
 * for a line that meets it at a tenth of a degree. */
#define LONGEST_CRACK 4
/* In metres: an error of arithmetic. */
#define NOTHING 1e-6

enum {
  ROOM = ST_PROFILE_ROOM
};

/* A part of the line that lies in a feature, on top or not. */
typedef struct {
  double from, to;
  const StGroundFeature *feature;
  const StGroundPart *part;
} Crossing;

/* Playtests cast millions of rays, so the lists stay on the stack unless they grow long. */
typedef struct {
  const StGround *ground;
  StPoint from, way; /* a unit vector */
  double length;
  const StPoint *ends; /* of the true line, which the ray may run beside */
  gboolean is_aside, grazes;
  Crossing *crossings;
  double *cuts;
  guint n_crossings, n_cuts, most_crossings, most_cuts;
} Ray;

/* Doubles a full list, which is on the heap once it holds more than ROOM. */
static gpointer
grow(gpointer items, guint *n_allocated, gsize size)
{
  guint n = MAX(*n_allocated, ROOM);
  gpointer more = memcpy(g_malloc_n(n, 2 * size), items, n * size);

  if (n > ROOM)
    g_free(items);
  *n_allocated = 2 * n;
  return more;
}

static void
add_crossing(Ray *ray, const StGroundPart *part, double from, double to)
{
  double inside = MIN(to, ray->length) - MAX(from, 0);

  /* A step aside must not push an end over the edge that it stands on. */
  if (inside < NOTHING ||
      (ray->is_aside && inside < ST_BRINK && (from <= 0) != (to >= ray->length)))
    return;
  /* An end that touches the feature is in it. */
  if (from <= 0 ||
      (from < LONGEST_CRACK && st_ground_part_touches(ray->ground, part, ray->ends[0])))
    from = 0;
  if (to >= ray->length ||
      (to > ray->length - LONGEST_CRACK && st_ground_part_touches(ray->ground, part, ray->ends[1])))
    to = ray->length;
  if (ray->n_crossings == ray->most_crossings)
    ray->crossings = grow(ray->crossings, &ray->most_crossings, sizeof(Crossing));
  ray->crossings[ray->n_crossings++] =
      (Crossing){from, to, st_ground_feature_of(ray->ground, part), part};
}

/* A point in the ray's own terms: x along it and y across it. */
static StPoint
seen_from(const Ray *ray, StPoint p)
{
  double dx = p.x - ray->from.x, dy = p.y - ray->from.y;

  return (StPoint){dx * ray->way.x + dy * ray->way.y, dy * ray->way.x - dx * ray->way.y};
}

/* Where a side whose ends are to either hand crosses the ray. */
static double
cut_of(StPoint a, StPoint b)
{
  return a.x + (b.x - a.x) * a.y / (a.y - b.y);
}

static void
cut_stretch(Ray *ray, const StStretch *stretch)
{
  StRect box = stretch->box;
  double aside = (box.y0 + box.y1 - 2 * ray->from.y) * ray->way.x -
                 (box.x0 + box.x1 - 2 * ray->from.x) * ray->way.y;

  /* The box is taken a metre larger, which is far more than any rounding. */
  if (fabs(aside) >
      (box.y1 - box.y0 + 1) * fabs(ray->way.x) + (box.x1 - box.x0 + 1) * fabs(ray->way.y))
    return;

  StPoint a = seen_from(ray, stretch->start);

  for (guint i = 0; i < stretch->corners.n; i++) {
    StPoint b = seen_from(ray, stretch->corners.points[i]);

    if (fabs(b.y) < ST_TOUCH)
      ray->grazes = TRUE;
    if ((a.y > 0) != (b.y > 0)) {
      if (ray->n_cuts == ray->most_cuts)
        ray->cuts = grow(ray->cuts, &ray->most_cuts, sizeof(double));
      ray->cuts[ray->n_cuts++] = cut_of(a, b);
    }
    a = b;
  }
}

static void
cross_area(Ray *ray, const StGroundPart *part)
{
  ray->n_cuts = 0;
  for (guint i = 0; i < part->n_stretches; i++)
    cut_stretch(ray, st_ground_stretches_of(ray->ground, part) + i);
  if (ray->n_cuts > 2)
    qsort(ray->cuts, ray->n_cuts, sizeof(double), st_compare_doubles);
  for (const double *cut = ray->cuts; cut + 1 < ray->cuts + ray->n_cuts; cut += 2)
    add_crossing(ray, part, MIN(cut[0], cut[1]), MAX(cut[0], cut[1]));
}

/* The segment's shape is convex, so the ray is in it from its first cut to its last. */
static void
cross_segment(Ray *ray, const StGroundFeature *feature, const StGroundPart *part)
{
  const StPoint *points = feature->shape->points.points + part->first;
  StPoint ends[] = {seen_from(ray, points[0]), seen_from(ray, points[1])};
  double radius = part->radius, first = INFINITY, last = -INFINITY;

  if (MIN(ends[0].y, ends[1].y) > radius + ST_TOUCH ||
      MAX(ends[0].y, ends[1].y) < -radius - ST_TOUCH)
    return;

  double share = radius / MAX(st_distance(ends[0], ends[1]), NOTHING);
  StPoint shift = {(ends[0].y - ends[1].y) * share, (ends[1].x - ends[0].x) * share};
  const StPoint corners[] = {{ends[0].x + shift.x, ends[0].y + shift.y},
                             {ends[1].x + shift.x, ends[1].y + shift.y},
                             {ends[1].x - shift.x, ends[1].y - shift.y},
                             {ends[0].x - shift.x, ends[0].y - shift.y}};

  for (int i = 0; i < 4; i++) {
    StPoint a = corners[i], b = corners[(i + 1) % 4];

    if (fabs(a.y) < ST_TOUCH && fabs(b.y) < ST_TOUCH && (i % 2 == 0 || part->is_square[i == 1]))
      ray->grazes = TRUE;
    if ((a.y > 0) != (b.y > 0)) {
      first = MIN(first, cut_of(a, b));
      last = MAX(last, cut_of(a, b));
    }
  }
  for (int i = 0; i < 2; i++) {
    double chord = radius * radius - ends[i].y * ends[i].y;
    StPoint out = {ends[i].x - ends[1 - i].x, ends[i].y - ends[1 - i].y};

    for (int hand = -1; hand <= 1 && chord > 0 && !part->is_square[i]; hand += 2) {
      double along = hand * sqrt(chord);

      /* Only the outer half of the circle, since the other end may be square and close by. */
      if (along * out.x - ends[i].y * out.y >= 0) {
        first = MIN(first, ends[i].x + along);
        last = MAX(last, ends[i].x + along);
      }
    }
  }
  add_crossing(ray, part, first, last);
}

static void
cross_part(guint item, gpointer data)
{
  Ray *ray = data;
  const StGroundPart *part = st_ground_part(ray->ground, item);
  const StGroundFeature *feature = st_ground_feature_of(ray->ground, part);

  if (feature->is_line)
    cross_segment(ray, feature, part);
  else
    cross_area(ray, part);
}

static void
sort_crossings(Crossing *crossings, guint n)
{
  G_STATIC_ASSERT(G_STRUCT_OFFSET(Crossing, from) == 0);
  if (n > ROOM) {
    qsort(crossings, n, sizeof *crossings, st_compare_doubles);
    return;
  }
  /* For a few, this is several times as quick. */
  for (guint i = 1; i < n; i++) {
    Crossing next = crossings[i];
    guint place = i;

    for (; place > 0 && crossings[place - 1].from > next.from; place--)
      crossings[place] = crossings[place - 1];
    crossings[place] = next;
  }
}

/* `crossing` with the crack closed that may lie between it and one of those after it. */
static Crossing
without_crack(const Ray *ray, const Crossing *crossing, const Crossing *end)
{
  Crossing whole = *crossing;

  for (const Crossing *next = crossing + 1; next < end && next->from < crossing->to + LONGEST_CRACK;
       next++) {
    if (next->feature->terrain != whole.feature->terrain || next->from <= crossing->to)
      continue;

    double along = (crossing->to + next->from) / 2;
    StPoint middle = {ray->from.x + ray->way.x * along, ray->from.y + ray->way.y * along};

    if (st_ground_part_touches(ray->ground, crossing->part, middle) &&
        st_ground_part_touches(ray->ground, next->part, middle))
      whole.to = next->from;
  }
  return whole;
}

static void
add_span(StProfile *profile, StProfileSpan span)
{
  if (profile->n > 0) {
    StProfileSpan *last = &profile->spans[profile->n - 1];

    if (last->footing.top == span.footing.top && last->footing.hill == span.footing.hill &&
        last->footing.bank == span.footing.bank) {
      last->to = span.to;
      return;
    }
  }
  if (profile->n == profile->n_allocated)
    profile->spans = grow(profile->spans, &profile->n_allocated, sizeof span);
  profile->spans[profile->n++] = span;
}

/* Walks along the ray. The crossings that it is in at the time are kept at the list's front. */
static void
find_spans(StProfile *profile, Ray *ray)
{
  Crossing *open = ray->crossings, *next = open, *end = open + ray->n_crossings;
  guint n_open = 0;

  sort_crossings(ray->crossings, ray->n_crossings);
  for (double at = 0; at < ray->length;) {
    for (; next < end && next->from <= at + NOTHING; next++)
      open[n_open++] = without_crack(ray, next, end);

    StProfileSpan span = {at, next < end ? next->from : ray->length, {NULL, NULL, NULL}};

    for (guint i = n_open; i-- > 0;) {
      if (open[i].to <= at + NOTHING) {
        open[i] = open[--n_open];
        continue;
      }
      span.to = MIN(span.to, open[i].to);
      st_footing_add(&span.footing, open[i].feature);
    }
    add_span(profile, span);
    at = span.to;
  }
}

/* A point of the line, moved a hair to one hand: -1 or 1, or 0 for neither. */
static StPoint
beside(const StProfile *profile, StPoint on, int hand)
{
  StPoint from = profile->ends[0], to = profile->ends[1];
  double share = hand == 0 ? 0 : hand * ST_TOUCH / st_distance(from, to);

  return (StPoint){on.x + (from.y - to.y) * share, on.y + (to.x - from.x) * share};
}

/* Returns whether the line grazes anything. */
static gboolean
cast(StProfile *profile, int hand)
{
  StPoint from = beside(profile, profile->ends[0], hand),
          to = beside(profile, profile->ends[1], hand);
  Crossing crossings[ROOM];
  double cuts[ROOM], length = st_distance(from, to);

  profile->n = 0;
  if (!(length > NOTHING))
    return FALSE;

  Ray ray = {.ground = profile->ground,
             .from = from,
             .way = {(to.x - from.x) / length, (to.y - from.y) / length},
             .length = length,
             .ends = profile->ends,
             .is_aside = hand != 0,
             .crossings = crossings,
             .cuts = cuts,
             .most_crossings = ROOM,
             .most_cuts = ROOM};

  st_spatial_index_on_segment(ray.ground->index, from, to, cross_part, &ray);
  find_spans(profile, &ray);
  if (ray.crossings != crossings)
    g_free(ray.crossings);
  if (ray.cuts != cuts)
    g_free(ray.cuts);
  return ray.grazes;
}

void
st_profile_init(StProfile *profile, const StGround *ground, StPoint from, StPoint to)
{
  profile->spans = profile->room;
  profile->n_allocated = ROOM;
  profile->ground = ground;
  profile->ends[0] = from;
  profile->ends[1] = to;
  profile->other_side = 0;
  if (!cast(profile, 0))
    return;

  /* There is no way round what reaches the table's edge. */
  StPoint middle = st_point_between(from, to, 0.5);
  gboolean left = st_rect_contains(ground->table, beside(profile, middle, -1));
  gboolean right = st_rect_contains(ground->table, beside(profile, middle, 1));

  cast(profile, left ? -1 : 1);
  profile->other_side = left && right ? 1 : 0;
}

gboolean
st_profile_try_other_side(StProfile *profile)
{
  if (profile->other_side == 0)
    return FALSE;
  cast(profile, profile->other_side);
  profile->other_side = 0;
  return TRUE;
}

void
st_profile_clear(StProfile *profile)
{
  if (profile->spans != profile->room)
    g_free(profile->spans);
}
