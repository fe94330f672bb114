#include "base/spatial-index.h"

#include <stdlib.h>

enum {
  LANES = 4,
  FAN_OUT = 2 * LANES
};

typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef gint32 Ints __attribute__((vector_size(LANES * sizeof(gint32))));

/* The boxes below it are tested several at a time, in single precision and with room for its
 * errors. So only an item's own box is tested exactly. */
typedef struct {
  float x[FAN_OUT], y[FAN_OUT], half_width[FAN_OUT], half_height[FAN_OUT];
  guint below[FAN_OUT]; /* branches or items */
  guint8 used, items;   /* a bit for each */
} Branch;

struct StSpatialIndex {
  GArray *branches; /* the root first */
  StRect *boxes;
  double extent; /* no coordinate is greater */
};

typedef struct {
  guint32 key;
  guint item;
} Leaf;

/* The place along a Z-order curve, which keeps neighbours together. */
static guint32
z_order(StPoint p, StRect all)
{
  double size = fmax(fmax(all.x1 - all.x0, all.y1 - all.y0), 1);
  guint32 x = (guint32)fmin(fmax((p.x - all.x0) / size * 65535, 0), 65535);
  guint32 y = (guint32)fmin(fmax((p.y - all.y0) / size * 65535, 0), 65535);
  guint32 key = 0;

  for (guint bit = 0; bit < 16; bit++)
    key |= ((x >> bit) & 1U) << (2 * bit) | ((y >> bit) & 1U) << (2 * bit + 1);
  return key;
}

static int
compare_leaves(const void *first, const void *second)
{
  const Leaf *a = first, *b = second;

  if (a->key != b->key)
    return a->key < b->key ? -1 : 1;
  return a->item < b->item ? -1 : 1;
}

static StRect
pack(StSpatialIndex *index, const Leaf *leaves, guint n)
{
  guint at = index->branches->len, share = 1;
  Branch branch = {0};
  StRect all = ST_EMPTY_RECT;

  g_array_append_val(index->branches, branch);
  while (share * FAN_OUT < n)
    share *= FAN_OUT;
  for (guint i = 0, slot = 0; i < n; i += share, slot++) {
    gboolean item = MIN(share, n - i) == 1;

    branch.below[slot] = item ? leaves[i].item : index->branches->len;

    StRect box = item ? index->boxes[leaves[i].item] : pack(index, leaves + i, MIN(share, n - i));

    branch.used |= 1U << slot;
    branch.items |= (guint)item << slot;
    branch.x[slot] = (float)((box.x0 + box.x1) / 2);
    branch.y[slot] = (float)((box.y0 + box.y1) / 2);
    branch.half_width[slot] = (float)((box.x1 - box.x0) / 2);
    branch.half_height[slot] = (float)((box.y1 - box.y0) / 2);
    all = st_rect_union(all, box);
  }
  g_array_index(index->branches, Branch, at) = branch;
  return all;
}

static double
extent_of(StRect box)
{
  return MAX(MAX(-box.x0, box.x1), MAX(-box.y0, box.y1));
}

StSpatialIndex *
st_spatial_index_new(const StRect *boxes, guint n)
{
  StSpatialIndex *index = g_new(StSpatialIndex, 1);
  g_autofree Leaf *leaves = g_new(Leaf, n + 1);
  StRect all = ST_EMPTY_RECT;

  for (guint i = 0; i < n; i++)
    all = st_rect_union(all, boxes[i]);
  for (guint i = 0; i < n; i++)
    leaves[i] = (Leaf){z_order(st_rect_centre(boxes[i]), all), i};
  qsort(leaves, n, sizeof *leaves, compare_leaves);
  *index = (StSpatialIndex){g_array_new(FALSE, FALSE, sizeof(Branch)),
                            g_memdup2(boxes, n * sizeof *boxes), extent_of(all)};
  pack(index, leaves, n);
  return index;
}

void
st_spatial_index_free(StSpatialIndex *index)
{
  g_array_unref(index->branches);
  g_free(index->boxes);
  g_free(index);
}

/* For the boxes that overlap `rect` and that the line through its centre along `way` crosses. */
typedef struct {
  const StSpatialIndex *index;
  StRect rect;
  StPoint on, way;
  float x, y, half_width, half_height, way_x, way_y, error;
  StSpatialVisitor visit;
  gpointer data;
} Search;

static gboolean
hits(const Search *search, StRect box)
{
  StPoint on = search->on, way = search->way;

  return st_rect_overlaps(box, search->rect) &&
         fabs(way.x * (box.y0 + box.y1 - 2 * on.y) - way.y * (box.x0 + box.x1 - 2 * on.x)) <=
             fabs(way.x) * (box.y1 - box.y0) + fabs(way.y) * (box.x1 - box.x0) + 1e-6;
}

static inline Floats
load(const float *numbers)
{
  return (Floats){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static inline Floats
size_of(Floats numbers)
{
  return (Floats)((Ints)numbers & G_MAXINT32);
}

/* All bits are set in the lane of each box that may be hit. */
static inline Ints
may_hit(const Search *search, const Branch *branch, guint first)
{
  Floats x = load(branch->x + first) - search->x, y = load(branch->y + first) - search->y;
  Floats width = load(branch->half_width + first) + search->error;
  Floats height = load(branch->half_height + first) + search->error;

  return (size_of(x) <= width + search->half_width) & (size_of(y) <= height + search->half_height) &
         (size_of(search->way_x * y - search->way_y * x) <=
          fabsf(search->way_x) * height + fabsf(search->way_y) * width);
}

static void
search_branch(const Search *search, const Branch *branch)
{
  Ints bits = (may_hit(search, branch, 0) & (Ints){1, 2, 4, 8}) |
              (may_hit(search, branch, LANES) & (Ints){16, 32, 64, 128});

  for (guint left = (guint)(bits[0] | bits[1] | bits[2] | bits[3]) & branch->used; left != 0;
       left &= left - 1) {
    int slot = __builtin_ctz(left);
    guint below = branch->below[slot];

    if (!(branch->items >> slot & 1))
      search_branch(search, &g_array_index(search->index->branches, Branch, below));
    else if (hits(search, search->index->boxes[below]))
      search->visit(below, search->data);
  }
}

static void
search(const StSpatialIndex *index, StRect rect, StPoint way, StSpatialVisitor visit, gpointer data)
{
  StPoint on = st_rect_centre(rect);

  search_branch(&(Search){index, rect, on, way, (float)on.x, (float)on.y, (float)(rect.x1 - on.x),
                          (float)(rect.y1 - on.y), (float)way.x, (float)way.y,
                          (float)(1e-5 * (1 + MAX(index->extent, extent_of(rect)))), visit, data},
                &g_array_index(index->branches, Branch, 0));
}

void
st_spatial_index_in_rect(const StSpatialIndex *index, StRect rect, StSpatialVisitor visit,
                         gpointer data)
{
  search(index, rect, (StPoint){0, 0}, visit, data);
}

void
st_spatial_index_on_segment(const StSpatialIndex *index, StPoint a, StPoint b,
                            StSpatialVisitor visit, gpointer data)
{
  search(index, st_rect_spanning(a, b), (StPoint){b.x - a.x, b.y - a.y}, visit, data);
}

static void
collect(guint item, gpointer items)
{
  g_array_append_val((GArray *)items, item);
}

static int
compare_items(gconstpointer a, gconstpointer b)
{
  return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

GArray *
st_spatial_index_dup_in_rect(const StSpatialIndex *index, StRect rect)
{
  GArray *items = g_array_new(FALSE, FALSE, sizeof(guint));

  st_spatial_index_in_rect(index, rect, collect, items);
  g_array_sort(items, compare_items);
  return items;
}
