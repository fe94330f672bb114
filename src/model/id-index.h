/* A number for each id. Every step looks up a dozen, for which a GHashTable is too slow. */
#pragma once

#include "model/value.h"

typedef struct {
  StId id;
  guint number;
} StIdEntry;

/* Counted by references, and for one thread at a time. */
typedef struct {
  StIdEntry *entries; /* at most a quarter are in use */
  guint n, mask;
} StIdIndex;

/* With room for so many, though it grows. */
StIdIndex *st_id_index_new(guint n);
void st_id_index_unref(StIdIndex *index);

static inline StIdIndex *
st_id_index_ref(StIdIndex *index)
{
  return g_atomic_rc_box_acquire(index);
}

void st_id_index_set(StIdIndex *index, StId id, guint number);

/* Its entry, or the free one that it would get, whose number is 0. */
static inline StIdEntry *
st_id_index_find(const StIdIndex *index, StId id)
{
  guint i = (guint)((guintptr)id * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> 40) & index->mask;

  while (index->entries[i].id != id && index->entries[i].id)
    i = (i + 1) & index->mask;
  return &index->entries[i];
}
