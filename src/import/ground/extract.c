#include "import/ground/extract.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "import/ground/clipper.h"
#include "import/ground/label-places.h"

/* The licence asks for these words, so they are the same in every language. */
#define OSM_CREDIT "© OpenStreetMap contributors, ODbL (openstreetmap.org/copyright)"

/* Half a millimetre of table, but never coarser than a picture of the whole would show. */
#define TOLERANCE_CM 0.05
#define FINEST_PICTURE 4000
/* In tolerances: the side of the smallest building and of other areas, and the shortest line. */
#define SMALLEST_BUILDING 5
#define SMALLEST_AREA 10
#define SHORTEST_LINE 2
/* Of its length: the widest gap in a line that still goes round something. */
#define WIDEST_GAP 0.1
/* Points along the longer side of heights that can be zoomed into. */
#define FINE_HEIGHTS 500

/* The lines of one kind, which are cut together so that they can be joined. */
typedef struct {
  StGeodataFeature kind;
  GArray *paths;
} Network;

typedef struct {
  const StGeodata *geodata;
  const StExtractOptions *order;
  StExtract *extract;
  StProjection projection;
  StRect table;
  double tolerance;
  StClipper *clipper;
  GArray *networks;
  StHeights *blank; /* the grid that heights go in */
  GArray *contours;
  GPtrArray *areas, *lines, *labels;
  GHashTable *seen;
  gsize n_points, n_shapes;
} Extractor;

static GArray *
new_paths(void)
{
  GArray *paths = g_array_new(FALSE, FALSE, sizeof(StPath));

  g_array_set_clear_func(paths, (GDestroyNotify)st_path_clear);
  return paths;
}

static void
clear_network(gpointer network)
{
  g_array_unref(((Network *)network)->paths);
}

static void
clear_contour(gpointer contour)
{
  st_path_clear(&((StContourLine *)contour)->path);
}

/* NULL if it is nowhere near `area`. */
static GArray *
dup_projected(const Extractor *extractor, const StGeodataFeature *feature, StRect area)
{
  g_autoptr(GArray) paths = new_paths();
  StRect reach = st_rect_grow(extractor->table, ST_MAX_IMPORT_REACH_KM * 1000.0);
  gboolean touches = FALSE, near = FALSE;

  for (guint i = 0; i < feature->parts.n; i++) {
    StPath path;
    const StFixedPlace *fixes =
        st_geodata_part(extractor->geodata, feature->parts.first + i, &path.n);

    path.points = g_new(StPoint, path.n);
    for (guint k = 0; k < path.n; k++) {
      path.points[k] = st_project(&extractor->projection, st_place_from_fixed(fixes[k]));
      near |= st_rect_contains(reach, path.points[k]);
    }
    touches |= st_rect_overlaps(st_path_bounds(path), area);
    g_array_append_val(paths, path);
  }
  /* What lies round the far side of the Earth is projected all about the table. */
  return touches && near ? g_steal_pointer(&paths) : NULL;
}

/* Whether its like has come before, wherever its rings start. osmium, for one, writes a closed way
 * both as a line and as a polygon. */
static gboolean
is_repeated(Extractor *extractor, const StGeodataFeature *feature)
{
  guint64 print =
      ((guint64)g_str_hash(feature->terrain ? feature->terrain : "") << 8) + feature->shape;

  for (guint i = 0; i < feature->parts.n; i++) {
    guint n;
    const StFixedPlace *fixes = st_geodata_part(extractor->geodata, feature->parts.first + i, &n);

    for (guint k = n > 1 && st_fixed_place_equal(fixes[0], fixes[n - 1]); k < n; k++) {
      guint64 mix = ((guint64)(guint32)fixes[k].latitude << 32 | (guint32)fixes[k].longitude) *
                    0x9E3779B97F4A7C15U;

      print += (mix ^ mix >> 29) * 0xBF58476D1CE4E5B9U;
    }
  }
  return !g_hash_table_add(extractor->seen, g_memdup2(&print, sizeof print));
}

static double
size_of(const StShape *area)
{
  return fabs(st_ring_area(area->points));
}

static gboolean
is_built(const Extractor *extractor, StId terrain)
{
  return st_look_is_building(st_ruleset_terrain(extractor->order->rules, terrain)->look);
}

static double
smallest_side(const Extractor *extractor, StId terrain)
{
  return extractor->tolerance * (is_built(extractor, terrain) ? SMALLEST_BUILDING : SMALLEST_AREA);
}

static void
count(Extractor *extractor, gsize n_points)
{
  extractor->n_points += n_points;
  extractor->extract->overfull |= ++extractor->n_shapes > ST_MAX_IMPORT_SHAPES ||
                                  extractor->n_points > ST_MAX_IMPORT_TABLE_POINTS;
}

/* Takes the shapes, and keeps those that would show. Returns how many. */
static guint
keep(Extractor *extractor, GPtrArray *shapes, const StGeodataFeature *feature)
{
  double least = pow(smallest_side(extractor, feature->terrain), 2);
  guint kept = 0;

  for (ST_POINTERS(StShape, shape, shapes)) {
    gboolean is_area = ST_IS(shape, st_area_element);

    if (is_area ? size_of(shape) < least
                : st_path_length_from(shape->points.points[0], shape->points) <
                      SHORTEST_LINE * extractor->tolerance) {
      st_node_free(shape);
      continue;
    }
    shape->terrain = feature->terrain;
    shape->width = is_area ? NAN : feature->width;
    /* A ruin's tags give the storeys that it once had. */
    if (is_area && feature->storeys > 1 && is_built(extractor, feature->terrain) &&
        st_ruleset_terrain(extractor->order->rules, feature->terrain)->look != ST_LOOK_RUIN)
      shape->storeys = feature->storeys;
    g_ptr_array_add(is_area ? extractor->areas : extractor->lines, shape);
    ST_EACH(const StShape, hole, shape, st_hole_element)
      count(extractor, hole->points.n);
    kept++;
  }
  g_ptr_array_unref(shapes);
  return kept;
}

/* These return why the feature is left out, or ST_N_OMISSIONS. */

static StOmission
cut_area(Extractor *extractor, const StGeodataFeature *feature, const GArray *rings)
{
  StRect box = st_path_bounds(g_array_index(rings, StPath, 0));

  /* A guess at a wood's edge does little harm, but a house with a corner missing is a wedge. */
  if (feature->partial && rings->len == 1 && is_built(extractor, feature->terrain))
    return ST_OMITTED_INCOMPLETE;
  if (rings->len == 1 &&
      (box.x1 - box.x0) * (box.y1 - box.y0) < pow(smallest_side(extractor, feature->terrain), 2))
    return ST_OMITTED_SMALL;

  GPtrArray *shapes = g_ptr_array_new();
  gboolean good =
      st_clipper_cut_area(extractor->clipper, (gconstpointer)rings->data, rings->len, shapes);
  guint n_pieces = shapes->len;

  for (guint i = 0; i < shapes->len; i++)
    count(extractor, ((const StShape *)shapes->pdata[i])->points.n);
  if (keep(extractor, shapes, feature) > 0)
    return ST_N_OMISSIONS;
  return !good ? ST_OMITTED_TANGLED : n_pieces > 0 ? ST_OMITTED_SMALL : ST_OMITTED_OUTSIDE;
}

static StOmission
gather_line(Extractor *extractor, const StGeodataFeature *feature, const GArray *paths)
{
  Network *network = NULL;

  for (guint i = 0; i < extractor->networks->len && !network; i++) {
    Network *other = &g_array_index(extractor->networks, Network, i);

    if (other->kind.shape == feature->shape && other->kind.terrain == feature->terrain &&
        (other->kind.width == feature->width ||
         (isnan(other->kind.width) && isnan(feature->width))))
      network = other;
  }
  if (!network) {
    g_array_append_vals(extractor->networks, &(Network){*feature, new_paths()}, 1);
    network = &g_array_index(extractor->networks, Network, extractor->networks->len - 1);
  }
  for (guint i = 0; i < paths->len; i++) {
    StPath path = g_array_index(paths, StPath, i);

    path = st_path_new(path.points, path.n);
    g_array_append_val(network->paths, path);
    count(extractor, path.n);
  }
  return ST_N_OMISSIONS;
}

/* In the middle of as much of an area as is on the table. */
static StPoint
place_label(Extractor *extractor, const GArray *paths)
{
  g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func(st_node_free);
  StPath first = g_array_index(paths, StPath, 0);
  const StShape *largest = NULL;

  if (first.n < 4 || !st_point_equal(first.points[0], first.points[first.n - 1]))
    return first.points[first.n / 2];
  st_clipper_cut_area(extractor->clipper, (gconstpointer)paths->data, paths->len, pieces);
  for (guint i = 0; i < pieces->len; i++)
    if (!largest || size_of(pieces->pdata[i]) > size_of(largest))
      largest = pieces->pdata[i];
  return largest ? st_clipper_find_middle(extractor->clipper, largest) : ST_NOWHERE;
}

static StOmission
cut_label(Extractor *extractor, const StGeodataFeature *feature, const GArray *paths)
{
  StPoint at = place_label(extractor, paths);

  if (!st_rect_contains(extractor->table, at))
    return ST_OMITTED_OUTSIDE;

  StLabel *label = st_node_new(&st_label_element);

  label->at = st_point_clamp(st_point_round(at), extractor->table);
  label->text = g_strdup(feature->name);
  label->size = (int)feature->label_size;
  g_ptr_array_add(extractor->labels, label);
  count(extractor, 1);
  return ST_N_OMISSIONS;
}

static StOmission
gather_contour(Extractor *extractor, const StGeodataFeature *feature)
{
  g_autoptr(GArray) paths =
      dup_projected(extractor, feature, st_heights_contour_reach(extractor->blank));

  for (guint i = 0; paths && i < paths->len; i++) {
    StPath *path = &g_array_index(paths, StPath, i);

    g_array_append_vals(extractor->contours, &(StContourLine){*path, feature->height}, 1);
    *path = (StPath){NULL, 0};
  }
  return paths ? ST_N_OMISSIONS : ST_OMITTED_OUTSIDE;
}

/* What the user says of its property's value, or NULL. */
static StId
chosen_terrain(const Extractor *extractor, const StGeodataFeature *feature)
{
  const StExtractOptions *order = extractor->order;
  const char *value = order->property ? st_properties_value(extractor->geodata->properties,
                                                            feature->values, order->property)
                                      : NULL;

  return value ? g_hash_table_lookup(order->terrains, value) : NULL;
}

/* A walk round a wood comes as a line. Closes it, if it is one. */
static gboolean
goes_round(const StTerrain *terrain, GArray *paths)
{
  StPath *path = &g_array_index(paths, StPath, 0);

  if (!isnan(terrain->width.amount) || paths->len > 1 || path->n < 4 ||
      st_distance(path->points[0], path->points[path->n - 1]) >
          WIDEST_GAP * st_path_length_from(path->points[0], *path))
    return FALSE;
  path->points = g_renew(StPoint, path->points, path->n + 1);
  path->points[path->n++] = path->points[0];
  return TRUE;
}

static StOmission
cut_feature(Extractor *extractor, StGeodataFeature feature)
{
  const StExtractOptions *order = extractor->order;
  StId chosen = chosen_terrain(extractor, &feature);
  gboolean untagged = !feature.terrain || feature.guessed;

  if (!chosen && untagged && !feature.spare && feature.shape != ST_TAGGED_LABEL)
    chosen = order->untagged;
  if (chosen && g_str_equal(chosen, ST_LEAVE_OUT))
    return ST_OMITTED_BY_CHOICE;
  if (feature.spare && !chosen)
    return ST_OMITTED_NO_TERRAIN;
  if (chosen)
    feature.terrain = chosen;

  const StTerrain *terrain =
      feature.terrain ? st_ruleset_terrain(order->rules, feature.terrain) : NULL;

  if (!isnan(feature.height) && (!terrain || terrain->raises_ground))
    return gather_contour(extractor, &feature);

  g_autoptr(GArray) paths = dup_projected(extractor, &feature, extractor->table);

  if (!paths)
    return ST_OMITTED_OUTSIDE;
  if (feature.shape != ST_TAGGED_LABEL && !feature.terrain)
    return ST_OMITTED_UNTAGGED;
  if (feature.shape == ST_TAGGED_LINE && terrain && (chosen || untagged) &&
      goes_round(terrain, paths))
    feature.shape = ST_TAGGED_AREA;
  if (is_repeated(extractor, &feature))
    return ST_OMITTED_REPEATED;
  if (feature.shape == ST_TAGGED_LABEL)
    return cut_label(extractor, &feature, paths);
  if (!terrain)
    return ST_OMITTED_NOT_IN_RULES;
  return feature.shape == ST_TAGGED_AREA ? cut_area(extractor, &feature, paths)
                                         : gather_line(extractor, &feature, paths);
}

static void
cut_network(Extractor *extractor, const Network *network)
{
  const StPath *paths = (gconstpointer)network->paths->data;
  GPtrArray *shapes = g_ptr_array_new();
  gboolean shore = network->kind.shape == ST_TAGGED_SHORE;

  if (!(shore ? st_clipper_cut_sea : st_clipper_cut_lines)(extractor->clipper, paths,
                                                           network->paths->len, shapes))
    extractor->extract->omitted[ST_OMITTED_TANGLED] += network->paths->len;
  else if (shore && shapes->len == 0)
    extractor->extract->omitted[ST_OMITTED_INCOMPLETE] += network->paths->len;
  keep(extractor, shapes, &network->kind);
}

static int
compare_areas(gconstpointer first, gconstpointer second)
{
  double a = size_of(*(const StShape *const *)first), b = size_of(*(const StShape *const *)second);

  return (a < b) - (a > b);
}

static int
compare_lines(gconstpointer first, gconstpointer second)
{
  const StShape *a = *(const StShape *const *)first, *b = *(const StShape *const *)second;

  /* Narrow first, so that a lane ends at the edge of the main road. */
  if (a->terrain == b->terrain && (a->width < b->width || a->width > b->width))
    return a->width < b->width ? -1 : 1;
  return st_node_compare(a, b);
}

static int
compare_labels(gconstpointer first, gconstpointer second)
{
  return (*(const StLabel *const *)second)->size - (*(const StLabel *const *)first)->size;
}

/* Takes the nodes. */
static void
append_sorted(StMap *map, GPtrArray *nodes, GCompareFunc compare)
{
  g_ptr_array_sort(nodes, compare);
  for (guint i = 0; i < nodes->len; i++)
    st_node_append(map, nodes->pdata[i]);
  g_ptr_array_unref(nodes);
}

static StMap *
new_map(const StGeodata *geodata, const StExtractOptions *order)
{
  StMap *map = st_node_new(&st_map_element);
  StPlace centre = st_place_from_fixed(st_place_to_fixed(order->frame.centre));

  map->width = order->frame.width;
  map->height = order->frame.depth;
  map->metres_per_cm = order->metres_per_cm;
  st_map_set_unit(map, order->unit);
  map->angle = order->frame.angle;
  map->latitude = centre.latitude;
  map->longitude = centre.longitude;
  map->credit = geodata->from_osm ? g_strdup(OSM_CREDIT) : NULL;
  return map;
}

StExtract *
st_extract_new(const StGeodata *geodata, const StExtractOptions *order, StProgress *progress)
{
  g_autoptr(StExtract) extract = g_new0(StExtract, 1);
  StMap *map = extract->map = new_map(geodata, order);
  /* From the values that are saved, so that a later import lines up exactly. */
  StFrame frame = {{map->latitude, map->longitude}, map->width, map->height, map->angle};
  double tolerance = MAX(TOLERANCE_CM * map->metres_per_cm,
                         order->zoomable ? 0 : MAX(map->width, map->height) / FINEST_PICTURE);
  g_autoptr(StClipper) clipper = st_clipper_new(st_map_bounds(map), tolerance);
  g_autoptr(GArray) networks = g_array_new(FALSE, FALSE, sizeof(Network));
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GArray) contours = g_array_new(FALSE, FALSE, sizeof(StContourLine));
  Extractor extractor = {
      geodata,
      order,
      extract,
      st_projection_of(&frame),
      st_map_bounds(map),
      tolerance,
      clipper,
      networks,
      st_heights_new_for_table(map->width, map->height,
                               order->zoomable ? MAX(map->width, map->height) / FINE_HEIGHTS : 0),
      contours,
      g_ptr_array_new(),
      g_ptr_array_new(),
      g_ptr_array_new(),
      .seen = seen};

  g_array_set_clear_func(contours, clear_contour);
  g_array_set_clear_func(networks, clear_network);
  memcpy(extract->omitted, geodata->omitted, sizeof extract->omitted);
  for (guint i = 0; i < geodata->features->len && !extract->overfull &&
                    st_progress_report(progress, (double)i / geodata->features->len, NULL);
       i++) {
    StGeodataFeature feature = g_array_index(geodata->features, StGeodataFeature, i);
    StOmission omission = cut_feature(&extractor, feature);

    if (omission < ST_N_OMISSIONS)
      extract->omitted[omission]++;
    else
      extract->n_partial += feature.partial && feature.shape != ST_TAGGED_LABEL;
  }
  for (guint i = 0; i < networks->len && !st_progress_is_cancelled(progress); i++)
    cut_network(&extractor, &g_array_index(networks, Network, i));
  append_sorted(map, extractor.areas, compare_areas);
  append_sorted(map, extractor.lines, compare_lines);
  append_sorted(map, extractor.labels, compare_labels);
  st_map_settle_labels(map, order->rules);
  extract->survey =
      st_survey_take(extractor.blank, &extractor.projection, geodata->grids, contours, progress);
  return st_progress_is_cancelled(progress) ? NULL : g_steal_pointer(&extract);
}

void
st_extract_free(StExtract *extract)
{
  st_node_free(extract->map);
  st_survey_clear(&extract->survey);
  g_free(extract);
}
