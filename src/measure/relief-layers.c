#include "measure/relief-layers.h"

#include "base/arrays.h"
#include "base/isolines.h"
#include "base/limits.h"
#include "base/smoothing.h"

enum {
  MOST_USUAL_LAYERS = 5,
  MOST_POINTS = 100000,
  SMALLEST_PIECE = 4 /* in square centimetres of table */
};

static int
count_layers(double span, double thickness)
{
  return (int)fmin(ceil(span / thickness - 0.5), G_MAXINT);
}

static double
usual_thickness(double span, double metres_per_cm)
{
  static const double centimetres[] = {0.3, 0.5, 1, 2, 3, 4, 5};
  double thickness = 0;

  for (guint i = 0; i < G_N_ELEMENTS(centimetres); i++) {
    thickness = centimetres[i] * metres_per_cm;
    if (count_layers(span, thickness) <= MOST_USUAL_LAYERS)
      return thickness;
  }
  while (count_layers(span, thickness) > MOST_USUAL_LAYERS)
    thickness *= 2;
  return thickness;
}

/* In layers, so that layer n is cut at n. A rim at 0 all round closes every line. */
static StHeights *
dup_in_layers(const StHeights *heights, const StReliefStack *stack)
{
  StHeights *rimmed = st_heights_new(heights->columns + 2, heights->rows + 2, heights->spacing);

  for (int row = 0; row < heights->rows; row++)
    for (int column = 0; column < heights->columns; column++)
      rimmed->metres[(row + 1) * rimmed->columns + column + 1] =
          (float)((heights->metres[row * heights->columns + column] - stack->base) /
                      stack->thickness +
                  0.5);
  return rimmed;
}

static void
clear_layer(gpointer layer)
{
  g_array_unref(((StReliefLayer *)layer)->rings);
}

static void
add_ring(StReliefStack *stack, const StIsoline *line, const StMap *map, double spacing)
{
  StPath ring = {line->path.points, line->path.n - 1};

  for (StPoint *p = ring.points; p < ring.points + ring.n; p++)
    *p = st_point_clamp((StPoint){p->x - spacing, p->y - spacing}, st_map_bounds(map));
  if (fabs(st_ring_area(ring)) < SMALLEST_PIECE * map->metres_per_cm * map->metres_per_cm)
    return;
  while ((int)stack->layers->len < line->number) {
    StReliefLayer layer = {stack->base + (stack->layers->len + 1) * stack->thickness,
                           g_array_new(FALSE, FALSE, sizeof(StPath))};

    g_array_set_clear_func(layer.rings, (GDestroyNotify)st_path_clear);
    g_array_append_val(stack->layers, layer);
  }
  ring = st_path_dup_rounded(ring, TRUE, spacing / 2, st_map_bounds(map));
  g_array_append_val(g_array_index(stack->layers, StReliefLayer, line->number - 1).rings, ring);
}

StReliefStack *
st_relief_stack_new(const StMap *map, double thickness)
{
  g_autoptr(StHeights) heights = st_map_dup_heights(map);

  if (!heights)
    return NULL;

  StHeightRange range = st_heights_whole_range(heights);
  StReliefStack *stack = g_new0(StReliefStack, 1);
  double span = range.highest - range.lowest;

  stack->base = range.lowest;
  stack->thickness = thickness > 0 ? thickness : usual_thickness(span, map->metres_per_cm);
  stack->n_needed = count_layers(span, stack->thickness);
  stack->layers = g_array_new(FALSE, FALSE, sizeof(StReliefLayer));
  g_array_set_clear_func(stack->layers, clear_layer);
  if (stack->n_needed > ST_MAX_RELIEF_LAYERS)
    return stack;

  g_autoptr(StHeights) in_layers = dup_in_layers(heights, stack);
  g_autoptr(GArray) lines = st_isolines_new(in_layers, 1);
  gsize n_points = 0;

  for (ST_ITEMS(const StIsoline, line, lines))
    n_points += line->path.n;
  stack->is_too_ragged = n_points > MOST_POINTS;
  for (ST_ITEMS(const StIsoline, line, lines))
    if (line->number > 0 && !stack->is_too_ragged)
      add_ring(stack, line, map, heights->spacing);
  return stack;
}

void
st_relief_stack_free(StReliefStack *stack)
{
  g_array_unref(stack->layers);
  g_free(stack);
}
