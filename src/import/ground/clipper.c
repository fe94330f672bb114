#include "import/ground/clipper.h"

#include "base/limits.h"
#include "base/simplify.h"
#include "import/ground/tangles.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* How far beside a shore to look for the sea. */
#define SHORE_PROBE 0.05
/* GEOS keeps rings apart as it simplifies, but may recurse once for each point. */
#define MOST_POINTS_FOR_GEOS 4000

struct StClipper {
  GEOSContextHandle_t geos;
  StRect table;
  GEOSGeometry *outline;
  double tolerance;
};

/* In this file a NULL geometry is a failure, which every step passes on. */

StClipper *
st_clipper_new(StRect table, double tolerance)
{
  StClipper clipper = {GEOS_init_r(), table, NULL, tolerance};

  clipper.outline =
      GEOSGeom_createRectangle_r(clipper.geos, table.x0, table.y0, table.x1, table.y1);
  return g_memdup2(&clipper, sizeof clipper);
}

static void
destroy(const StClipper *clipper, GEOSGeometry *geometry)
{
  if (geometry)
    GEOSGeom_destroy_r(clipper->geos, geometry);
}

void
st_clipper_free(StClipper *clipper)
{
  destroy(clipper, clipper->outline);
  GEOS_finish_r(clipper->geos);
  g_free(clipper);
}

static GEOSGeometry *
replace(const StClipper *clipper, GEOSGeometry *old, GEOSGeometry *made)
{
  destroy(clipper, old);
  return made;
}

static GEOSCoordSequence *
new_sequence(const StClipper *clipper, StPath path)
{
  return GEOSCoordSeq_copyFromBuffer_r(clipper->geos, &path.points->x, path.n, FALSE, FALSE);
}

static GEOSGeometry *
new_polygon(const StClipper *clipper, StPath ring)
{
  GEOSGeometry *shell = GEOSGeom_createLinearRing_r(clipper->geos, new_sequence(clipper, ring));

  return shell ? GEOSGeom_createPolygon_r(clipper->geos, shell, NULL, 0) : NULL;
}

/* Takes the array and its items. */
static GEOSGeometry *
new_collection(const StClipper *clipper, int type, GPtrArray *items)
{
  GEOSGeometry *collection =
      GEOSGeom_createCollection_r(clipper->geos, type, (GEOSGeometry **)items->pdata, items->len);

  g_ptr_array_unref(items);
  return collection;
}

static GEOSGeometry *
new_lines(const StClipper *clipper, const StPath *paths, guint n)
{
  GPtrArray *lines = g_ptr_array_new();

  for (guint i = 0; i < n; i++)
    if (paths[i].n >= 2)
      g_ptr_array_add(lines,
                      GEOSGeom_createLineString_r(clipper->geos, new_sequence(clipper, paths[i])));
  return new_collection(clipper, GEOS_MULTILINESTRING, lines);
}

/* Its polygons or its lines, borrowed, however deeply they are collected. */
static GPtrArray *
dup_pieces(const StClipper *clipper, const GEOSGeometry *geometry, int type)
{
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  GPtrArray *pieces = g_ptr_array_new();

  if (geometry)
    g_ptr_array_add(waiting, (gpointer)geometry);
  for (guint i = 0; i < waiting->len; i++) {
    GEOSGeometry *next = waiting->pdata[i];
    int own = GEOSGeomTypeId_r(clipper->geos, next);

    if (own == type && GEOSisEmpty_r(clipper->geos, next) == 0)
      g_ptr_array_add(pieces, next);
    for (int k = 0; own >= GEOS_MULTIPOINT && k < GEOSGetNumGeometries_r(clipper->geos, next); k++)
      g_ptr_array_add(waiting, (gpointer)GEOSGetGeometryN_r(clipper->geos, next, k));
  }
  return pieces;
}

/* Takes it. Overlays refuse a mixture of areas and lines. */
static GEOSGeometry *
keep_polygons(const StClipper *clipper, GEOSGeometry *geometry)
{
  if (!geometry || GEOSGeomTypeId_r(clipper->geos, geometry) == GEOS_POLYGON)
    return geometry;

  GPtrArray *polygons = dup_pieces(clipper, geometry, GEOS_POLYGON);

  for (guint i = 0; i < polygons->len; i++)
    polygons->pdata[i] = GEOSGeom_clone_r(clipper->geos, polygons->pdata[i]);
  return replace(clipper, geometry, new_collection(clipper, GEOS_MULTIPOLYGON, polygons));
}

static GEOSGeometry *
clip_ring(const StClipper *clipper, StPath ring)
{
  GEOSGeometry *area = new_polygon(clipper, ring);
  StRect box = st_path_bounds(ring);

  if (area && GEOSisValid_r(clipper->geos, area) != 1)
    area = keep_polygons(clipper, replace(clipper, area, GEOSMakeValid_r(clipper->geos, area)));
  if (area && !(st_rect_contains(clipper->table, (StPoint){box.x0, box.y0}) &&
                st_rect_contains(clipper->table, (StPoint){box.x1, box.y1})))
    area = replace(clipper, area, GEOSIntersection_r(clipper->geos, area, clipper->outline));
  return keep_polygons(clipper, area);
}

/* Takes the areas, and folds them in pairs so that many holes cost little more than few. */
static GEOSGeometry *
fold_even_odd(const StClipper *clipper, GEOSGeometry **areas, guint n)
{
  for (guint step = 1; step < n; step *= 2) {
    for (guint i = 0; i + step < n; i += 2 * step) {
      GEOSGeometry *a = areas[i], *b = areas[i + step];

      areas[i] = a && b ? keep_polygons(clipper, GEOSSymDifference_r(clipper->geos, a, b)) : NULL;
      destroy(clipper, a);
      destroy(clipper, b);
    }
  }
  return areas[0];
}

static StPath
dup_path(const StClipper *clipper, const GEOSGeometry *line)
{
  const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(clipper->geos, line);
  StPath path = {0};

  GEOSCoordSeq_getSize_r(clipper->geos, sequence, &path.n);
  path.points = g_new0(StPoint, path.n + 1);
  GEOSCoordSeq_copyToBuffer_r(clipper->geos, sequence, &path.points->x, FALSE, FALSE);
  return path;
}

/* NULL if too little of it is left, or too much for a file. */
static StShape *
new_shape(const StClipper *clipper, const StElement *element, const GEOSGeometry *line,
          gboolean thin)
{
  StShape *shape = st_node_new(element);
  StPath path = dup_path(clipper, line);
  gboolean ring = element != &st_line_element;
  guint kept = 0;

  if (thin)
    path.n = st_path_simplify(path, clipper->tolerance);
  for (guint i = 0; i + (guint)ring < path.n; i++) {
    StPoint point = st_point_clamp(st_point_round(path.points[i]), clipper->table);

    if (kept == 0 || !st_point_equal(point, path.points[kept - 1]))
      path.points[kept++] = point;
  }
  shape->points = (StPath){path.points, kept};
  if (kept >= (ring ? 3 : 2) && kept <= ST_MAX_LIST_ITEMS)
    return shape;
  st_node_free(shape);
  return NULL;
}

static void
add_area(const StClipper *clipper, const GEOSGeometry *polygon, gboolean thin, GPtrArray *shapes)
{
  StShape *area =
      new_shape(clipper, &st_area_element, GEOSGetExteriorRing_r(clipper->geos, polygon), thin);

  for (int i = 0; area && i < GEOSGetNumInteriorRings_r(clipper->geos, polygon); i++) {
    StShape *hole = new_shape(clipper, &st_hole_element,
                              GEOSGetInteriorRingN_r(clipper->geos, polygon, i), thin);

    if (hole)
      st_node_append(area, hole);
  }
  if (area)
    g_ptr_array_add(shapes, area);
}

static void
add_areas(const StClipper *clipper, const GEOSGeometry *geometry, GPtrArray *shapes)
{
  GEOSGeometry *simple =
      GEOSGetNumCoordinates_r(clipper->geos, geometry) > MOST_POINTS_FOR_GEOS
          ? NULL
          : GEOSTopologyPreserveSimplify_r(clipper->geos, geometry, clipper->tolerance);
  g_autoptr(GPtrArray) polygons = dup_pieces(clipper, simple ? simple : geometry, GEOS_POLYGON);

  for (guint i = 0; i < polygons->len; i++)
    add_area(clipper, polygons->pdata[i], !simple, shapes);
  destroy(clipper, simple);
}

gboolean
st_clipper_cut_area(StClipper *clipper, const StPath *rings, guint n, GPtrArray *shapes)
{
  g_autofree GEOSGeometry **areas = g_new0(GEOSGeometry *, n + 1);
  guint kept = 0;

  if (st_paths_are_tangled(rings, n))
    return FALSE;
  for (guint i = 0; i < n; i++)
    if (rings[i].n >= 4 && st_rect_overlaps(st_path_bounds(rings[i]), clipper->table))
      areas[kept++] = clip_ring(clipper, rings[i]);

  GEOSGeometry *area = fold_even_odd(clipper, areas, kept);

  if (!area)
    return kept == 0;
  add_areas(clipper, area, shapes);
  destroy(clipper, area);
  return TRUE;
}

/* Appends the stretches that lie on the table, as StPath. GEOS would also break a line wherever it
 * crosses itself, and lose what runs along the edge. */
static void
clip_line(StRect table, StPath line, GArray *stretches)
{
  g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(StPoint));

  for (guint i = 1; i < line.n; i++) {
    StPoint a = line.points[i - 1], b = line.points[i];
    double change[] = {a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y};
    double room[] = {a.x - table.x0, table.x1 - a.x, a.y - table.y0, table.y1 - a.y};
    double enter = 0, leave = 1;

    for (guint edge = 0; edge < G_N_ELEMENTS(room); edge++) {
      if (change[edge] < 0)
        enter = MAX(enter, room[edge] / change[edge]);
      else if (change[edge] > 0)
        leave = MIN(leave, room[edge] / change[edge]);
      else if (room[edge] < 0)
        leave = -1;
    }
    if (enter < leave && run->len == 0)
      g_array_append_vals(run, (StPoint[]){enter > 0 ? st_point_between(a, b, enter) : a}, 1);
    if (enter < leave)
      g_array_append_vals(run, (StPoint[]){leave < 1 ? st_point_between(a, b, leave) : b}, 1);
    if (run->len > 0 && (leave < 1 || i == line.n - 1)) {
      StPath stretch = st_path_new(&g_array_index(run, StPoint, 0), run->len);

      g_array_append_val(stretches, stretch);
      g_array_set_size(run, 0);
    }
  }
}

static GArray *
dup_stretches(StRect table, const StPath *lines, guint n)
{
  GArray *stretches = g_array_new(FALSE, FALSE, sizeof(StPath));

  g_array_set_clear_func(stretches, (GDestroyNotify)st_path_clear);
  for (guint i = 0; i < n; i++)
    clip_line(table, lines[i], stretches);
  return stretches;
}

gboolean
st_clipper_cut_lines(StClipper *clipper, const StPath *lines, guint n, GPtrArray *shapes)
{
  g_autoptr(GArray) stretches = dup_stretches(clipper->table, lines, n);
  GEOSGeometry *all = new_lines(clipper, (gconstpointer)stretches->data, stretches->len);
  GEOSGeometry *merged = all ? replace(clipper, all, GEOSLineMerge_r(clipper->geos, all)) : NULL;
  g_autoptr(GPtrArray) pieces = dup_pieces(clipper, merged, GEOS_LINESTRING);
  gboolean good = merged != NULL;

  for (guint i = 0; i < pieces->len; i++) {
    StShape *line = new_shape(clipper, &st_line_element, pieces->pdata[i], TRUE);

    if (line)
      g_ptr_array_add(shapes, line);
    good &= line || GEOSGetNumCoordinates_r(clipper->geos, pieces->pdata[i]) <= ST_MAX_LIST_ITEMS;
  }
  destroy(clipper, merged);
  return good;
}

/* Whether more of the shore has the face on its right than on its left. */
static gboolean
is_sea(const StClipper *clipper, const GEOSGeometry *face, const GArray *shores)
{
  const GEOSPreparedGeometry *prepared = GEOSPrepare_r(clipper->geos, face);
  double right = 0, left = 0;
  StRect box = ST_EMPTY_RECT;

  GEOSGeom_getExtent_r(clipper->geos, face, &box.x0, &box.y0, &box.x1, &box.y1);
  box = st_rect_grow(box, SHORE_PROBE);
  for (guint i = 0; prepared && i < shores->len; i++) {
    StPath shore = g_array_index(shores, StPath, i);

    for (guint k = 1; k < shore.n; k += 1 + shore.n / 16) {
      StPoint a = shore.points[k - 1], b = shore.points[k], middle = st_point_between(a, b, 0.5);
      double length = st_distance(a, b);

      for (int hand = -1; hand <= 1 && length > 0 && st_rect_contains(box, middle); hand += 2) {
        GEOSGeometry *probe = GEOSGeom_createPointFromXY_r(
            clipper->geos, middle.x - hand * SHORE_PROBE * (b.y - a.y) / length,
            middle.y + hand * SHORE_PROBE * (b.x - a.x) / length);

        if (GEOSPreparedContains_r(clipper->geos, prepared, probe) == 1)
          *(hand > 0 ? &right : &left) += length;
        destroy(clipper, probe);
      }
    }
  }
  if (prepared)
    GEOSPreparedGeom_destroy_r(clipper->geos, prepared);
  /* A shore that stops short has the same face on both sides, and floods nothing. */
  return right > 2 * left;
}

gboolean
st_clipper_cut_sea(StClipper *clipper, const StPath *shores, guint n, GPtrArray *shapes)
{
  g_autoptr(GArray) stretches = dup_stretches(st_rect_grow(clipper->table, 1), shores, n);

  if (stretches->len > ST_MAX_IMPORT_SHORES ||
      st_paths_are_tangled((gconstpointer)stretches->data, stretches->len))
    return FALSE;

  GEOSGeometry *edge = GEOSBoundary_r(clipper->geos, clipper->outline);
  GEOSGeometry *net = new_lines(clipper, (gconstpointer)stretches->data, stretches->len);

  net = net ? replace(clipper, net, GEOSUnion_r(clipper->geos, net, edge)) : NULL;
  net =
      net ? replace(clipper, net, GEOSPolygonize_r(clipper->geos, (const GEOSGeometry *[]){net}, 1))
          : NULL;

  g_autoptr(GPtrArray) faces = dup_pieces(clipper, net, GEOS_POLYGON);
  gboolean good = net != NULL;

  for (guint i = 0; i < faces->len; i++)
    if (is_sea(clipper, faces->pdata[i], stretches))
      add_areas(clipper, faces->pdata[i], shapes);
  destroy(clipper, net);
  destroy(clipper, edge);
  return good;
}

StPoint
st_clipper_find_middle(StClipper *clipper, const StShape *area)
{
  g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(StPoint));
  StPoint middle = area->points.points[0];

  g_array_append_vals(ring, area->points.points, area->points.n);
  g_array_append_val(ring, middle);

  GEOSGeometry *polygon = new_polygon(clipper, (StPath){(gpointer)ring->data, ring->len});
  GEOSGeometry *point = polygon ? GEOSPointOnSurface_r(clipper->geos, polygon) : NULL;

  if (point && GEOSisEmpty_r(clipper->geos, point) == 0) {
    GEOSGeomGetX_r(clipper->geos, point, &middle.x);
    GEOSGeomGetY_r(clipper->geos, point, &middle.y);
  }
  destroy(clipper, point);
  destroy(clipper, polygon);
  return middle;
}
