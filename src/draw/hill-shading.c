#include "draw/hill-shading.h"

enum {
  MOST_PIXELS = 400 /* a side */
};

#define SHADOW 0x4A3C1C
#define DEEPEST_SHADOW 0.4
#define BRIGHTEST_LIGHT 0.6
/* The slope that gets half of either. */
#define TELLING_SLOPE 0.16

static double
level_of(const StHeights *heights, int column, int row)
{
  return heights->metres[CLAMP(row, 0, heights->rows - 1) * heights->columns +
                         CLAMP(column, 0, heights->columns - 1)];
}

/* Eastwards, or with `south` southwards. It is taken over three lines, which softens it. */
static double
slope_at(const StHeights *heights, int column, int row, int reach, gboolean south)
{
  int along = south ? row : column, last = (south ? heights->rows : heights->columns) - 1;
  int before = MAX(MIN(along, last) - reach, 0), after = MIN(along + reach, last);
  double rise = 0;

  for (int aside = -reach; aside <= reach; aside += reach)
    rise +=
        south ? level_of(heights, column + aside, after) - level_of(heights, column + aside, before)
              : level_of(heights, after, row + aside) - level_of(heights, before, row + aside);
  return rise / (3 * (after - before) * heights->spacing);
}

static guint32
pixel_for(double east, double south)
{
  /* Any slope is a little darker than level ground, or those that lie along the light would not
   * show. */
  double light = (east + south) * G_SQRT2 / 2 - 0.25 * sqrt(east * east + south * south);
  double alpha =
      fabs(light) / (fabs(light) + TELLING_SLOPE) * (light > 0 ? BRIGHTEST_LIGHT : DEEPEST_SHADOW);

  return st_colour_premultiplied(light > 0 ? ST_WHITE : SHADOW, alpha);
}

StRaster
st_hill_shading_new(const StHeights *heights, StRect *box)
{
  int stride = (MAX(heights->columns, heights->rows) + MOST_PIXELS - 1) / MOST_PIXELS;
  int width = (heights->columns + stride - 2) / stride + 1;
  int height = (heights->rows + stride - 2) / stride + 1;
  guint32 *pixels = g_new(guint32, (gsize)width * (gsize)height);
  double side = stride * heights->spacing;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      pixels[y * width + x] = pixel_for(slope_at(heights, x * stride, y * stride, stride, FALSE),
                                        slope_at(heights, x * stride, y * stride, stride, TRUE));
  *box = (StRect){-side / 2, -side / 2, (width - 0.5) * side, (height - 0.5) * side};
  return (StRaster){g_bytes_new_take(pixels, (gsize)width * (gsize)height * 4), width, height, NULL,
                    NULL};
}
