#include "import/ground/survey.h"

#include "base/arrays.h"
#include "base/sorting.h"
#include "import/ground/height-grid.h"

#include <string.h>

/* As a share of the table. */
#define WIDE_GAP 0.01
/* Of the interval: how far a summit rises over its last contour. */
#define SUMMIT 0.08

enum {
  SMOOTHINGS = 60
};

/* The middle one of the steps between their levels, or NAN if there is only one level. */
static double
interval_of(const GArray *contours)
{
  g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(double));

  for (ST_ITEMS(const StContourLine, line, contours))
    g_array_append_val(levels, line->level);
  g_array_sort(levels, st_compare_doubles);
  for (guint i = 1; i < levels->len; i++) {
    double step = g_array_index(levels, double, i) - g_array_index(levels, double, i - 1);

    if (step > 0)
      g_array_append_val(steps, step);
  }
  g_array_sort(steps, st_compare_doubles);
  return steps->len > 0 ? g_array_index(steps, double, steps->len / 2) : NAN;
}

/* Lines that stop were cut off where their sheet ends, and say nothing of the ground beyond it. */
static void
keep_within_sheet(StHeights *heights, const GArray *contours)
{
  StRect sheet = ST_EMPTY_RECT;
  gboolean cut_off = FALSE;

  for (ST_ITEMS(const StContourLine, line, contours)) {
    sheet = st_rect_union(sheet, st_path_bounds(line->path));
    cut_off |= !st_point_equal(line->path.points[0], line->path.points[line->path.n - 1]);
  }
  sheet = st_rect_grow(sheet, heights->spacing);
  for (int i = 0; cut_off && i < heights->columns * heights->rows; i++)
    if (!st_rect_contains(sheet,
                          st_heights_point(heights, i % heights->columns, i / heights->columns)))
      heights->metres[i] = NAN;
}

static void
read_grids(StSurvey *survey, const StProjection *projection, const GPtrArray *grids,
           StProgress *progress)
{
  StHeights *heights = survey->heights;
  int n = heights->columns * heights->rows;
  g_auto(StPath) places = {g_new(StPoint, n), (guint)n};
  g_autofree StHeightSample *samples = g_new0(StHeightSample, n);

  for (int i = 0; i < n; i++) {
    StPlace place = st_unproject(
        projection, st_heights_point(heights, i % heights->columns, i / heights->columns));

    places.points[i] = (StPoint){place.longitude, place.latitude};
  }
  for (guint i = 0; i < grids->len && !survey->damage && !st_progress_is_cancelled(progress); i++)
    survey->damage = st_height_grid_sample(grids->pdata[i], places, samples);
  for (int i = 0; i < n; i++)
    if (samples[i].covered && samples[i].weight > 0)
      heights->metres[i] =
          (float)CLAMP(samples[i].sum / samples[i].weight, ST_LOWEST_GROUND, ST_HIGHEST_GROUND);
}

StSurvey
st_survey_take(StHeights *blank, const StProjection *projection, const GPtrArray *grids,
               const GArray *contours, StProgress *progress)
{
  StSurvey survey = {
      blank, {INFINITY, -INFINITY}, .interval = interval_of(contours), .n_contours = contours->len};
  int n = blank->columns * blank->rows, known = 0;

  for (int i = 0; i < n; i++)
    blank->metres[i] = NAN;
  if (contours->len > 0) {
    st_heights_from_contours(blank, (gconstpointer)contours->data, contours->len,
                             isnan(survey.interval) ? 0 : SUMMIT * survey.interval);
    keep_within_sheet(blank, contours);
  }
  if (grids->len > 0)
    read_grids(&survey, projection, grids, progress);
  for (int i = 0; i < n; i++) {
    if (isnan(blank->metres[i]))
      continue;
    survey.range = (StHeightRange){MIN(survey.range.lowest, blank->metres[i]),
                                   MAX(survey.range.highest, blank->metres[i])};
    known++;
  }
  survey.missing = (double)(n - known) / n;
  if (known == 0)
    g_clear_pointer(&survey.heights, st_heights_unref);
  return survey;
}

void
st_survey_clear(StSurvey *survey)
{
  g_clear_pointer(&survey->heights, st_heights_unref);
  g_clear_pointer(&survey->damage, g_free);
}

/* Fills `next`, and returns how many there are. */
static int
neighbours(const StHeights *heights, int index, int *next)
{
  int n = 0;

  if (index % heights->columns > 0)
    next[n++] = index - 1;
  if (index % heights->columns < heights->columns - 1)
    next[n++] = index + 1;
  if (index >= heights->columns)
    next[n++] = index - heights->columns;
  if (index < heights->columns * (heights->rows - 1))
    next[n++] = index + heights->columns;
  return n;
}

/* Adds the empty points that can be reached from those in the queue, nearest first, and returns its
 * new length. */
static int
flood(const StHeights *heights, gboolean *seen, int *queue, int length)
{
  int next[4];

  for (int i = 0; i < length; i++) {
    for (int k = neighbours(heights, queue[i], next) - 1; k >= 0; k--) {
      if (isnan(heights->metres[next[k]]) && !seen[next[k]]) {
        seen[next[k]] = TRUE;
        queue[length++] = next[k];
      }
    }
  }
  return length;
}

static void
keep_in_wide_gaps(StHeights *heights, const StHeights *before)
{
  int n = heights->columns * heights->rows;
  g_autofree gboolean *seen = g_new0(gboolean, n);
  g_autofree int *gap = g_new(int, n);

  for (int start = 0; start < n; start++) {
    if (!isnan(heights->metres[start]) || seen[start])
      continue;
    seen[start] = TRUE;
    gap[0] = start;

    int size = flood(heights, seen, gap, 1);

    for (int i = 0; size > WIDE_GAP * n && i < size; i++)
      heights->metres[gap[i]] = (float)st_heights_at(
          before, st_heights_point(heights, gap[i] % heights->columns, gap[i] / heights->columns));
  }
}

static void
take_mean_of_neighbours(StHeights *heights, int index)
{
  int next[4], known = 0;
  double sum = 0;

  for (int k = neighbours(heights, index, next) - 1; k >= 0; k--) {
    if (!isnan(heights->metres[next[k]])) {
      sum += heights->metres[next[k]];
      known++;
    }
  }
  heights->metres[index] = (float)(sum / MAX(known, 1));
}

static void
fill_from_edges(StHeights *heights)
{
  int n = heights->columns * heights->rows, known = 0;
  g_autofree gboolean *seen = g_new0(gboolean, n);
  g_autofree int *order = g_new0(int, n);

  for (int i = 0; i < n; i++)
    if (!isnan(heights->metres[i]))
      order[known++] = i;
  flood(heights, seen, order, known);
  for (int round = 0; round < SMOOTHINGS; round++)
    for (int i = known; i < n; i++)
      take_mean_of_neighbours(heights, order[i]);
}

StHeights *
st_survey_dup_filled(const StSurvey *survey, const StHeights *before)
{
  const StHeights *own = survey->heights;
  StHeights *heights = st_heights_new(own->columns, own->rows, own->spacing);

  memcpy(heights->metres, own->metres, sizeof *own->metres * (gsize)(own->columns * own->rows));
  if (before)
    keep_in_wide_gaps(heights, before);
  fill_from_edges(heights);
  return heights;
}
