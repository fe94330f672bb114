#include "base/spatial-index.h"

#include <stdlib.h>

enum {
  FAN_OUT = 8
};

/* Entries lie in depth-first order, so a search is one pass that jumps over missed branches. */
typedef struct {
  StRect box;
  guint after; /* the first entry past this branch */
  guint item;  /* G_MAXUINT for a branch */
} Entry;

struct StSpatialIndex {
  GArray *entries;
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
pack(GArray *entries, const StRect *boxes, const Leaf *leaves, guint n)
{
  guint at = entries->len;
  Entry entry = {.box = ST_EMPTY_RECT, .item = G_MAXUINT};

  g_array_append_val(entries, entry);
  if (n == 1) {
    entry.item = leaves->item;
    entry.box = boxes[entry.item];
  } else {
    guint share = 1;

    while (share * FAN_OUT < n)
      share *= FAN_OUT;
    for (guint i = 0; i < n; i += share)
      entry.box = st_rect_union(entry.box, pack(entries, boxes, leaves + i, MIN(share, n - i)));
  }
  entry.after = entries->len;
  g_array_index(entries, Entry, at) = entry;
  return entry.box;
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
  index->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  pack(index->entries, boxes, leaves, n);
  return index;
}

void
st_spatial_index_free(StSpatialIndex *index)
{
  g_array_unref(index->entries);
  g_free(index);
}

/* Visits the boxes that overlap `rect` and that the line through its centre along `way` crosses. */
static void
search(const StSpatialIndex *index, StRect rect, StPoint way, StSpatialVisitor visit, gpointer data)
{
  StPoint on = st_rect_centre(rect);

  for (guint i = 0; i < index->entries->len;) {
    const Entry *entry = &g_array_index(index->entries, Entry, i);
    StRect box = entry->box;
    gboolean hit =
        st_rect_overlaps(box, rect) &&
        fabs(way.x * (box.y0 + box.y1 - 2 * on.y) - way.y * (box.x0 + box.x1 - 2 * on.x)) <=
            fabs(way.x) * (box.y1 - box.y0) + fabs(way.y) * (box.x1 - box.x0) + 1e-6;

    if (hit && entry->item != G_MAXUINT)
      visit(entry->item, data);
    i = hit ? i + 1 : entry->after;
  }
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
