#include "import/ground/placing.h"

#include "base/arrays.h"

#define METRES_PER_DEGREE 111200.0
/* A middle that the file's bounds give need hold only this share of the most. */
#define NEARLY_AS_GOOD 0.9

enum {
  MOST_SAMPLES = 20000,
  /* The first search has cells of an eighth of the table, and counts this many to each side of one.
   */
  CELLS = 8,
  REACH = 3,
  STEPS = 32, /* along a table, in the finer search */
  ROUNDS = 4
};

static double
distance(StPlace a, StPlace b)
{
  return st_fixed_place_rough_distance(st_place_to_fixed(a), st_place_to_fixed(b));
}

typedef struct {
  StRect plain, wrapped;
} Box;

static void
cover(Box *box, const StFixedPlace *fixes, guint n)
{
  for (guint i = 0; i < n; i++) {
    StPlace place = st_place_from_fixed(fixes[i]);
    StPoint at = {place.longitude, place.latitude};

    box->plain = st_rect_union(box->plain, st_rect_spanning(at, at));
    at.x += at.x < 0 ? 360 : 0;
    box->wrapped = st_rect_union(box->wrapped, st_rect_spanning(at, at));
  }
}

/* Contours count only where there is nothing else. */
static gboolean
counts(const StGeodata *geodata, const StGeodataFeature *feature)
{
  return !feature->spare && (isnan(feature->height) || st_geodata_is_only_heights(geodata));
}

StFrame
st_geodata_extent(const StGeodata *geodata)
{
  Box all = {ST_EMPTY_RECT, ST_EMPTY_RECT};

  cover(&all, (gconstpointer)geodata->bounds->data, geodata->bounds->len);
  for (ST_ITEMS(const StGeodataFeature, feature, geodata->features)) {
    for (guint i = 0, n;
         geodata->bounds->len == 0 && counts(geodata, feature) && i < feature->parts.n; i++) {
      const StFixedPlace *fixes = st_geodata_part(geodata, feature->parts.first + i, &n);

      cover(&all, fixes, n);
    }
  }
  for (guint i = 0; geodata->features->len == 0 && i < geodata->grids->len; i++)
    cover(&all, st_height_grid_corners(geodata->grids->pdata[i]), 4);

  /* Ground that straddles the 180th meridian is narrow only when measured across it. */
  StRect box =
      all.wrapped.x1 - all.wrapped.x0 < all.plain.x1 - all.plain.x0 - 1 ? all.wrapped : all.plain;
  StPoint middle = st_rect_centre(box);
  StPlace centre = {middle.y, remainder(middle.x, 360)};

  return (StFrame){centre, 2 * distance(centre, (StPlace){middle.y, remainder(box.x0, 360)}),
                   2 * distance(centre, (StPlace){box.y0, centre.longitude}), 0};
}

/* One place for each feature, however long it is. */
static GArray *
dup_samples(const StGeodata *geodata)
{
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(StPlace));
  guint all = 0, seen = 0, n;

  for (ST_ITEMS(const StGeodataFeature, feature, geodata->features))
    all += (guint)counts(geodata, feature);
  for (ST_ITEMS(const StGeodataFeature, feature, geodata->features)) {
    if (!counts(geodata, feature) || seen++ % (all / MOST_SAMPLES + 1) != 0)
      continue;

    const StFixedPlace *fixes = st_geodata_part(geodata, feature->parts.first, &n);

    g_array_append_vals(samples, (StPlace[]){st_place_from_fixed(fixes[n / 2])}, 1);
  }
  return samples;
}

/* Each row of cells has its own number of them round the Earth. */
static gint64
cell_of(StPlace place, double side, int east, int north)
{
  double row = floor(place.latitude * METRES_PER_DEGREE / side) + north;
  double shrink = cos((row + 0.5) * side / METRES_PER_DEGREE * G_PI / 180);
  double column = floor(place.longitude * METRES_PER_DEGREE * shrink / side) + east;

  return (gint64)row * 1000000007 + (gint64)column;
}

/* The sample with most others about it. */
static StPlace
find_thickest(const GArray *samples, double side)
{
  g_autoptr(GHashTable) numbers = g_hash_table_new(g_int64_hash, g_int64_equal);
  g_autoptr(GHashTable) tried = g_hash_table_new(g_int64_hash, g_int64_equal);
  g_autofree gint64 *cells = g_new(gint64, samples->len);
  guint best = 0, most = 0;

  for (guint i = 0; i < samples->len; i++) {
    cells[i] = cell_of(g_array_index(samples, StPlace, i), side, 0, 0);
    g_hash_table_insert(
        numbers, &cells[i],
        GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(numbers, &cells[i])) + 1));
  }
  for (guint i = 0; i < samples->len; i++) {
    guint near = 0;

    if (!g_hash_table_add(tried, &cells[i]))
      continue;
    for (int north = -REACH; north <= REACH; north++) {
      for (int east = -REACH; east <= REACH; east++) {
        gint64 cell = cell_of(g_array_index(samples, StPlace, i), side, east, north);

        near += GPOINTER_TO_UINT(g_hash_table_lookup(numbers, &cell));
      }
    }
    if (near > most) {
      most = near;
      best = i;
    }
  }
  return g_array_index(samples, StPlace, best);
}

/* Counts the samples on the table, and moves it towards their mean, as far as keeps them well on.
 */
static guint
gather(const GArray *samples, StFrame *table)
{
  StProjection projection = st_projection_of(table);
  StRect box = ST_EMPTY_RECT;
  StPoint sum = {0, 0};
  guint n = 0;

  for (ST_ITEMS(const StPlace, sample, samples)) {
    StPoint at = st_project(&projection, *sample);

    if (!st_rect_contains((StRect){0, 0, table->width, table->depth}, at))
      continue;
    box = st_rect_union(box, st_rect_spanning(at, at));
    sum = (StPoint){sum.x + at.x, sum.y + at.y};
    n++;
  }
  if (n == 0)
    return 0;

  StPoint middle = st_rect_centre(box);
  StPoint play = {(table->width - (box.x1 - box.x0)) / 3, (table->depth - (box.y1 - box.y0)) / 3};
  StRect allowed = {middle.x - play.x, middle.y - play.y, middle.x + play.x, middle.y + play.y};

  table->centre =
      st_unproject(&projection, st_point_clamp((StPoint){sum.x / n, sum.y / n}, allowed));
  return n;
}

static guint
count_at(const GArray *samples, StFrame table, StPlace centre)
{
  table.centre = centre;
  return gather(samples, &table);
}

/* Tries each place within a table's length of its centre. */
static StPlace
find_fullest_nearby(const GArray *samples, const StFrame *table)
{
  StProjection projection = st_projection_of(table);
  StPoint step = {table->width / STEPS, table->depth / STEPS}, best = projection.middle;
  /* At each corner of a step, how many samples lie above and left of it. */
  g_autofree int(*before)[3 * STEPS + 1] = g_malloc0_n(3 * STEPS + 1, sizeof *before);
  const int span = STEPS - 1; /* leaves a margin */
  int most = 0;

  for (ST_ITEMS(const StPlace, sample, samples)) {
    StPoint at = st_project(&projection, *sample);

    at = (StPoint){at.x / step.x + STEPS, at.y / step.y + STEPS};
    if (at.x >= 0 && at.x < 3 * STEPS && at.y >= 0 && at.y < 3 * STEPS)
      before[(int)at.y + 1][(int)at.x + 1]++;
  }
  for (int y = 1; y <= 3 * STEPS; y++) {
    for (int x = 1; x <= 3 * STEPS; x++) {
      before[y][x] += before[y - 1][x] + before[y][x - 1] - before[y - 1][x - 1];

      int n = x < span || y < span ? 0
                                   : before[y][x] - before[y - span][x] - before[y][x - span] +
                                         before[y - span][x - span];

      if (n > most) {
        most = n;
        best = (StPoint){(x - span / 2.0 - STEPS) * step.x, (y - span / 2.0 - STEPS) * step.y};
      }
    }
  }
  return st_unproject(&projection, best);
}

static StPlace
find_busy_place(const GArray *samples, StFrame table)
{
  table.centre = find_thickest(samples, MAX(sqrt(table.width * table.depth), 1) / CELLS);
  table.centre = find_fullest_nearby(samples, &table);
  for (int i = 0; i < ROUNDS; i++)
    gather(samples, &table);
  return table.centre;
}

StPlace
st_geodata_busy_place(const StGeodata *geodata, StFrame table)
{
  if (st_geodata_is_only_heights(geodata))
    return st_geodata_extent(geodata).centre;

  g_autoptr(GArray) samples = dup_samples(geodata);

  return samples->len > 0 ? find_busy_place(samples, table) : st_geodata_extent(geodata).centre;
}

StPlace
st_geodata_best_place(const StGeodata *geodata, StFrame table)
{
  StFrame all = st_geodata_extent(geodata);
  StPlace busy = st_geodata_busy_place(geodata, table);
  g_autoptr(GArray) samples = dup_samples(geodata);
  guint in_middle = count_at(samples, table, all.centre);
  gboolean fits =
      all.width * NEARLY_AS_GOOD <= table.width && all.depth * NEARLY_AS_GOOD <= table.depth;

  if (geodata->bounds->len == 0)
    return fits && in_middle == samples->len ? all.centre : busy;
  return in_middle > 0 && (fits || in_middle >= NEARLY_AS_GOOD * count_at(samples, table, busy))
             ? all.centre
             : busy;
}

gboolean
st_geodata_reaches(const StGeodata *geodata, StFrame table)
{
  StFrame all = st_geodata_extent(geodata);
  StProjection projection = st_projection_of(&all);

  return st_rect_contains(
      st_rect_grow((StRect){0, 0, all.width, all.depth}, MAX(table.width, table.depth) / 2),
      st_project(&projection, table.centre));
}
