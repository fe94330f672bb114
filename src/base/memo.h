/* Remembers the answers of a slow function, in memory of a fixed size: a new answer takes the place
 * of an old one. Threads may share it, and take no lock.
 *
 * A question is known only by a hash of 64 bits. So about one in 2^64 gets another's answer. */
#pragma once

#include "base/geometry.h"
#include "base/platform.h"

#include <stdatomic.h>
#include <string.h>

enum {
  ST_MEMO_MOST_WORDS = 32
};

/* One that is all zeros remembers nothing. */
typedef struct {
  _Atomic guint64 *words; /* for each entry, the hash of its key and answer, and then the answer */
  guint mask;
  gsize size; /* in bytes */
} StMemo;

static inline guint64
st_key_with(guint64 key, guint64 more)
{
  key = (key ^ more) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  return (key ^ key >> 32) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
}

static inline guint64
st_key_with_number(guint64 key, double number)
{
  guint64 bits;

  memcpy(&bits, &number, sizeof bits);
  return st_key_with(key + 1, bits ^ bits >> 32);
}

static inline guint64
st_key_with_point(guint64 key, StPoint point)
{
  return st_key_with_number(st_key_with_number(key, point.x), point.y);
}

static inline gsize
st_memo_words(gsize size)
{
  return (size + sizeof(guint64) - 1) / sizeof(guint64);
}

/* `size` is that of every answer, in bytes. It must fit into ST_MEMO_MOST_WORDS. */
static inline StMemo
st_memo_new(guint log2_entries, gsize size)
{
  gsize bytes = (st_memo_words(size) + 1) * sizeof(guint64) << log2_entries;

  return (StMemo){st_table_new(bytes), (1U << log2_entries) - 1, bytes};
}

static inline void
st_memo_clear(StMemo *memo)
{
  st_table_free((gpointer)memo->words, memo->size);
}

static inline _Atomic guint64 *
st_memo_entry(const StMemo *memo, guint64 key, gsize size)
{
  return memo->words + (key >> 32 & memo->mask) * (st_memo_words(size) + 1);
}

/* An entry that another thread has half written fails the check, like one for another key. */
G_ALWAYS_INLINE static inline gboolean
st_memo_find(const StMemo *memo, guint64 key, gpointer answer, gsize size)
{
  if (!memo->words)
    return FALSE;

  _Atomic guint64 *entry = st_memo_entry(memo, key, size);
  guint64 words[ST_MEMO_MOST_WORDS];

  for (gsize i = 0; i < st_memo_words(size); i++) {
    words[i] = atomic_load_explicit(&entry[i + 1], memory_order_relaxed);
    key += st_key_with(i + 1, words[i]);
  }
  if (atomic_load_explicit(entry, memory_order_relaxed) != key)
    return FALSE;
  memcpy(answer, words, size);
  return TRUE;
}

static inline void
st_memo_keep(const StMemo *memo, guint64 key, gconstpointer answer, gsize size)
{
  if (!memo->words)
    return;

  _Atomic guint64 *entry = st_memo_entry(memo, key, size);
  guint64 words[ST_MEMO_MOST_WORDS];

  words[st_memo_words(size) - 1] = 0;
  memcpy(words, answer, size);
  for (gsize i = 0; i < st_memo_words(size); i++) {
    atomic_store_explicit(&entry[i + 1], words[i], memory_order_relaxed);
    key += st_key_with(i + 1, words[i]);
  }
  atomic_store_explicit(entry, key, memory_order_relaxed);
}
