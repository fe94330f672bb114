#include "model/id-index.h"

static StIdIndex
with_room_for(guint n)
{
  guint size = 4U << g_bit_storage(n);

  return (StIdIndex){g_new0(StIdEntry, size), 0, size - 1};
}

StIdIndex *
st_id_index_new(guint n)
{
  StIdIndex index = with_room_for(n);

  return g_atomic_rc_box_dup(sizeof index, &index);
}

static void
clear(gpointer index)
{
  g_free(((StIdIndex *)index)->entries);
}

void
st_id_index_unref(StIdIndex *index)
{
  g_atomic_rc_box_release_full(index, clear);
}

static void
grow(StIdIndex *index)
{
  StIdIndex old = *index;

  *index = with_room_for(old.n);
  index->n = old.n;
  for (guint i = 0; i <= old.mask; i++)
    if (old.entries[i].id)
      *st_id_index_find(index, old.entries[i].id) = old.entries[i];
  clear(&old);
}

void
st_id_index_set(StIdIndex *index, StId id, guint number)
{
  if (!id)
    return;

  StIdEntry *entry = st_id_index_find(index, id);

  index->n += !entry->id;
  *entry = (StIdEntry){id, number};
  if (4 * index->n > index->mask)
    grow(index);
}
