#include "edit/relief-brush.h"

struct StBrushStroke {
  StHeights *before, *after;
  StHeights *aim;   /* the ground where the brush has its full effect */
  StHeights *share; /* of that effect, so far */
  double radius;
};

StBrush
st_usual_brush(const StMap *map)
{
  return (StBrush){ceil(30 * map->metres_per_cm), ceil(map->metres_per_cm)};
}

static StHeights *
dup_alike(const StHeights *heights)
{
  return st_heights_new(heights->columns, heights->rows, heights->spacing);
}

/* Each of `n` values, `stride` apart, becomes the mean of those within `reach`. That shrinks
 * towards the ends, so that an even slope stays as it is. */
static void
blur_line(float *values, int n, gssize stride, int reach)
{
  g_autofree double *sums = g_new0(double, n + 1);

  for (int i = 0; i < n; i++)
    sums[i + 1] = sums[i] + values[i * stride];
  for (int i = 0; i < n; i++) {
    int near = MIN(reach, MIN(i, n - 1 - i));

    values[i * stride] = (float)((sums[i + near + 1] - sums[i - near]) / (2 * near + 1));
  }
}

static void
blur(StHeights *heights, int reach)
{
  for (int row = 0; row < heights->rows; row++)
    blur_line(heights->metres + (gssize)row * heights->columns, heights->columns, 1, reach);
  for (int column = 0; column < heights->columns; column++)
    blur_line(heights->metres + column, heights->rows, heights->columns, reach);
}

StBrushStroke *
st_brush_stroke_new(const StMap *map, StBrushKind kind, StBrush brush)
{
  StHeights *before = st_map_relief(map) ? st_map_dup_heights(map)
                                         : st_heights_new_for_table(map->width, map->height, 0);

  if (!before)
    return NULL;

  StBrushStroke stroke = {before, st_heights_dup_for_table(before, map->width, map->height),
                          st_heights_dup_for_table(before, map->width, map->height),
                          dup_alike(before), fmax(brush.width / 2, 1.5 * before->spacing)};

  if (kind == ST_BRUSH_SMOOTH) {
    for (int pass = 0; pass < 2; pass++)
      blur(stroke.aim, (int)ceil(stroke.radius / before->spacing / 4));
  } else {
    for (int i = 0; i < before->columns * before->rows; i++)
      stroke.aim->metres[i] += (float)(kind == ST_BRUSH_RAISE ? brush.height : -brush.height);
  }
  return g_memdup2(&stroke, sizeof stroke);
}

void
st_brush_stroke_free(StBrushStroke *stroke)
{
  st_heights_unref(stroke->before);
  st_heights_unref(stroke->after);
  st_heights_unref(stroke->aim);
  st_heights_unref(stroke->share);
  g_free(stroke);
}

/* A bell: level at the middle and at the rim. */
static float
share_at(double distance, double radius)
{
  double left = fmax(1 - distance * distance / (radius * radius), 0);

  return (float)(left * left);
}

StRect
st_brush_stroke_add(StBrushStroke *stroke, StPoint from, StPoint to)
{
  const StHeights *before = stroke->before;
  StRect reached = st_rect_grow(st_rect_spanning(from, to), stroke->radius);
  StPoint first = st_heights_in_cells(before, (StPoint){reached.x0, reached.y0});
  StPoint last = st_heights_in_cells(before, (StPoint){reached.x1, reached.y1});

  for (int row = (int)first.y; row <= (int)last.y; row++) {
    for (int column = (int)first.x; column <= (int)last.x; column++) {
      StPoint at = st_heights_point(before, column, row);
      int i = row * before->columns + column;
      float share =
          fmaxf(stroke->share->metres[i],
                share_at(st_distance(at, st_segment_nearest(from, to, at)), stroke->radius));

      stroke->share->metres[i] = share;
      stroke->after->metres[i] =
          before->metres[i] + (stroke->aim->metres[i] - before->metres[i]) * share;
    }
  }
  /* Shading and contours reach a little further. */
  return st_rect_grow(reached, 4 * before->spacing);
}

const StHeights *
st_brush_stroke_get_heights(const StBrushStroke *stroke)
{
  return stroke->after;
}
