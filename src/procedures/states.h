/* Rows of numbers, each once, with the ways in which it comes about. Private to this folder. */
#pragma once

#include <glib.h>
#include <gmp.h>

typedef struct {
  guint n, width;
  double *values;
  mpz_t *ways;

  guint room;
  guint *slots; /* twice `room` of them: the index of a row, plus 1 */
} StStates;

static inline double *
st_states_row(const StStates *states, guint i)
{
  return states->values + (gsize)i * states->width;
}

/* Starts as `{.width = …}`, which is at least 1. Gives the row's ways, at first 0. The pointer is
 * good until the next call. */
mpz_ptr st_states_find(StStates *states, const double *row);
void st_states_clear(StStates *states);

guint st_row_hash(const double *row, guint width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StStates, st_states_clear)
