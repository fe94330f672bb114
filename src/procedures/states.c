#include "procedures/states.h"

#include <string.h>

guint
st_row_hash(const double *row, guint width)
{
  guint64 hash = 0;

  for (guint i = 0; i < width; i++) {
    union {
      double number;
      guint64 bits;
    } value = {row[i] + 0.0};

    hash = (hash ^ value.bits ^ value.bits >> 32) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    hash ^= hash >> 29;
  }
  return (guint)(hash >> 32);
}

static gboolean
same_row(const double *a, const double *b, guint width)
{
  for (guint i = 0; i < width; i++)
    if (a[i] != b[i])
      return FALSE;
  return TRUE;
}

static guint *
slot_of(const StStates *states, const double *row)
{
  guint mask = 2 * states->room - 1, slot = st_row_hash(row, states->width) & mask;

  while (states->slots[slot] > 0 &&
         !same_row(st_states_row(states, states->slots[slot] - 1), row, states->width))
    slot = (slot + 1) & mask;
  return &states->slots[slot];
}

static void
grow(StStates *states)
{
  states->room = MAX(states->room * 2, 8);
  states->values = g_renew(double, states->values, (gsize)states->room * states->width);
  states->ways = g_renew(mpz_t, states->ways, states->room);
  g_free(states->slots);
  states->slots = g_new0(guint, 2 * (gsize)states->room);
  for (guint i = 0; i < states->n; i++)
    *slot_of(states, st_states_row(states, i)) = i + 1;
}

mpz_ptr
st_states_find(StStates *states, const double *row)
{
  if (states->n == states->room)
    grow(states);

  guint *slot = slot_of(states, row);

  if (*slot == 0) {
    memcpy(st_states_row(states, states->n), row, states->width * sizeof *row);
    mpz_init(states->ways[states->n]);
    *slot = ++states->n;
  }
  return states->ways[*slot - 1];
}

void
st_states_clear(StStates *states)
{
  for (guint i = 0; i < states->n; i++)
    mpz_clear(states->ways[i]);
  g_free(states->values);
  g_free(states->ways);
  g_free(states->slots);
  *states = (StStates){0};
}
