#include "import/ground/height-grid.h"

#include <string.h>

#define FOOT 0.3048
/* In cells. A point on the line between two tiles belongs to both, however their corners round. */
#define SEAM 0.01

enum {
  /* In cells. A larger piece is thinned, since a table has far fewer points. */
  WIDEST_WINDOW = 3000,
  READ = 0,   /* GF_Read */
  FLOAT32 = 6 /* GDT_Float32 */
};

struct StHeightGrid {
  GMutex mutex;
  StDataset *dataset;
  StProblems *problems;
  gpointer band;
  StCrs *crs;
  double transform[6];
  int columns, rows;
  StFixedPlace corners[4];
};

/* A piece of a grid, in metres, with NAN for empty cells. */
typedef struct {
  StRect cells; /* of the grid */
  int columns, rows;
  float *metres;
} Window;

static StPoint
from_cells(const StHeightGrid *grid, double column, double row)
{
  const double *t = grid->transform;

  return (StPoint){t[0] + column * t[1] + row * t[2], t[3] + column * t[4] + row * t[5]};
}

static StPoint
to_cells(const StHeightGrid *grid, StPoint at)
{
  const double *t = grid->transform;
  double x = at.x - t[0], y = at.y - t[3], area = t[1] * t[5] - t[2] * t[4];

  return (StPoint){(x * t[5] - y * t[2]) / area, (y * t[1] - x * t[4]) / area};
}

static gboolean
find_corners(StHeightGrid *grid)
{
  StPoint corners[] = {from_cells(grid, 0, 0), from_cells(grid, grid->columns, 0),
                       from_cells(grid, grid->columns, grid->rows),
                       from_cells(grid, 0, grid->rows)};

  st_crs_to_degrees(grid->crs, (StPath){corners, 4});
  for (int i = 0; i < 4; i++) {
    /* Half a cell may overhang a pole, and some grids count longitude from 0 to 360. */
    if (!(fabs(corners[i].y) < 91 && fabs(corners[i].x) < 361))
      return FALSE;
    grid->corners[i] =
        st_place_to_fixed((StPlace){CLAMP(corners[i].y, -90, 90), remainder(corners[i].x, 360)});
  }
  return st_height_grid_cell(grid) > 0;
}

StHeightGrid *
st_height_grid_new(StDataset *dataset, gpointer handle, StCrs *crs, const double *transform)
{
  StHeightGrid *grid = g_new0(StHeightGrid, 1);

  g_mutex_init(&grid->mutex);
  grid->dataset = dataset;
  grid->problems = st_problems_new();
  st_dataset_set_problems(dataset, grid->problems);
  grid->band = st_gdal()->GDALGetRasterBand(handle, 1);
  grid->crs = crs;
  memcpy(grid->transform, transform, sizeof grid->transform);
  grid->columns = st_gdal()->GDALGetRasterXSize(handle);
  grid->rows = st_gdal()->GDALGetRasterYSize(handle);
  if (!find_corners(grid))
    g_clear_pointer(&grid, st_height_grid_free);
  return grid;
}

void
st_height_grid_free(StHeightGrid *grid)
{
  st_crs_free(grid->crs);
  st_dataset_free(grid->dataset);
  g_ptr_array_unref(grid->problems);
  g_mutex_clear(&grid->mutex);
  g_free(grid);
}

const StFixedPlace *
st_height_grid_corners(const StHeightGrid *grid)
{
  return grid->corners;
}

double
st_height_grid_cell(const StHeightGrid *grid)
{
  return st_fixed_place_rough_distance(grid->corners[0], grid->corners[3]) / grid->rows;
}

static void
convert_to_metres(const StHeightGrid *grid, Window *window)
{
  const StGdal *gdal = st_gdal();
  int has_empty = FALSE;
  double empty = gdal->GDALGetRasterNoDataValue(grid->band, &has_empty);
  double scale = gdal->GDALGetRasterScale(grid->band, NULL);
  double offset = gdal->GDALGetRasterOffset(grid->band, NULL);
  g_autofree char *unit = g_ascii_strdown(gdal->GDALGetRasterUnitType(grid->band), -1);
  double length = strstr(unit, "foot") || strstr(unit, "feet") || strstr(unit, "ft") ? FOOT : 1;

  for (int i = 0; i < window->columns * window->rows; i++) {
    double raw = window->metres[i], metres = (raw * scale + offset) * length;
    gboolean is_empty = raw == -9999 || (has_empty && fabs(raw - empty) <= 1e-6 * fabs(raw));

    window->metres[i] = !is_empty && st_height_is_possible(metres) ? (float)metres : NAN;
  }
}

/* With two cells round `wanted`, as far as the grid has them. */
static gboolean
read_window(StHeightGrid *grid, StRect wanted, Window *window)
{
  StRect cells = {MAX(floor(wanted.x0) - 2, 0), MAX(floor(wanted.y0) - 2, 0),
                  MIN(ceil(wanted.x1) + 2, grid->columns), MIN(ceil(wanted.y1) + 2, grid->rows)};
  int columns = (int)(cells.x1 - cells.x0), rows = (int)(cells.y1 - cells.y0);

  *window = (Window){cells, MIN(columns, WIDEST_WINDOW), MIN(rows, WIDEST_WINDOW), NULL};
  window->metres = g_new0(float, window->columns * window->rows);
  st_gdal()->CPLErrorReset();
  st_gdal()->GDALRasterIO(grid->band, READ, (int)cells.x0, (int)cells.y0, columns, rows,
                          window->metres, window->columns, window->rows, FLOAT32, 0, 0);
  if (st_dataset_has_failed(grid->dataset))
    return FALSE;
  convert_to_metres(grid, window);
  return TRUE;
}

static double
cell_at(const Window *window, int column, int row)
{
  return column >= 0 && column < window->columns && row >= 0 && row < window->rows
             ? window->metres[row * window->columns + column]
             : NAN;
}

/* Catmull and Rom's curve, between the middle two. */
static double
curve(const double *h, double t)
{
  return h[1] +
         t / 2 *
             (h[2] - h[0] +
              t * (2 * h[0] - 5 * h[1] + 4 * h[2] - h[3] + t * (3 * (h[1] - h[2]) + h[3] - h[0])));
}

/* Through the heights at the cells' middles, without the creases that straight lines would leave in
 * the contours. NAN unless all sixteen cells are there. */
static double
smooth_height(const Window *window, int column, int row, StPoint part)
{
  double along[4], across[4];

  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++)
      along[x] = cell_at(window, column + x - 1, row + y - 1);
    across[y] = curve(along, part.x);
  }
  return curve(across, part.y);
}

static void
add_sample(const Window *window, StPoint at, StHeightSample *sample)
{
  StRect cells = window->cells;
  double x = (at.x - cells.x0) * window->columns / (cells.x1 - cells.x0) - 0.5;
  double y = (at.y - cells.y0) * window->rows / (cells.y1 - cells.y0) - 0.5;
  int column = (int)floor(x), row = (int)floor(y);
  StPoint part = {x - column, y - row};
  double smooth = smooth_height(window, column, row, part);

  for (int i = 0; i < 4; i++)
    sample->covered |= !isnan(cell_at(window, (int)lround(x + (i % 2 ? SEAM : -SEAM)),
                                      (int)lround(y + (i / 2 ? SEAM : -SEAM))));
  if (!isnan(smooth)) {
    sample->sum += smooth * (1 - sample->weight);
    sample->weight = 1;
    return;
  }
  for (int i = 0; i < 4; i++) {
    double height = cell_at(window, column + i % 2, row + i / 2);
    double weight = (i % 2 ? part.x : 1 - part.x) * (i / 2 ? part.y : 1 - part.y);

    if (!isnan(height)) {
      sample->sum += height * weight;
      sample->weight += weight;
    }
  }
}

/* Turns places into cells, or into ST_NOWHERE, and gives the box round them. */
static StRect
locate(StHeightGrid *grid, StPath places, const StHeightSample *samples)
{
  StRect reach = st_rect_grow((StRect){0, 0, grid->columns, grid->rows}, 0.5), box = ST_EMPTY_RECT;
  double middle = from_cells(grid, grid->columns / 2.0, grid->rows / 2.0).x;
  gboolean wraps = st_crs_is_in_degrees(grid->crs);

  st_crs_from_degrees(grid->crs, places);
  for (guint i = 0; i < places.n; i++) {
    StPoint *at = &places.points[i];

    if (wraps)
      at->x = middle + remainder(at->x - middle, 360);
    *at = to_cells(grid, *at);
    if (samples[i].weight < 0.999 && st_rect_contains(reach, *at))
      box = st_rect_union(box, st_rect_spanning(*at, *at));
    else
      *at = ST_NOWHERE;
  }
  return box;
}

char *
st_height_grid_sample(StHeightGrid *grid, StPath places, StHeightSample *samples)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&grid->mutex);
  g_auto(StPath) cells = st_path_new(places.points, places.n);
  StRect wanted = locate(grid, cells, samples);
  Window window;

  if (wanted.x0 > wanted.x1)
    return NULL;

  gboolean good = read_window(grid, wanted, &window);

  for (guint i = 0; good && i < cells.n; i++)
    if (st_point_is_set(cells.points[i]))
      add_sample(&window, cells.points[i], &samples[i]);
  g_free(window.metres);
  return good ? NULL : g_strdup(st_problems_first_error(grid->problems)->message);
}
