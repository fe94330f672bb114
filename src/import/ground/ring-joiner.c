#include "import/ground/ring-joiner.h"

/* Of the length that is known. */
#define LONGEST_GUESS 0.5

typedef struct {
  StIndexRange span;
  gboolean inner, used;
} Piece;

struct StRingJoiner {
  GArray *fixes, *pieces;
  GHashTable *ends; /* from a fix to a GQueue of the pieces that end there */
};

StRingJoiner *
st_ring_joiner_new(void)
{
  StRingJoiner joiner = {
      g_array_new(FALSE, FALSE, sizeof(StFixedPlace)), g_array_new(FALSE, FALSE, sizeof(Piece)),
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                            (GDestroyNotify)g_queue_free)};

  return g_memdup2(&joiner, sizeof joiner);
}

void
st_ring_joiner_free(StRingJoiner *joiner)
{
  g_array_unref(joiner->fixes);
  g_array_unref(joiner->pieces);
  g_hash_table_unref(joiner->ends);
  g_free(joiner);
}

static StFixedPlace
fix_at(const GArray *fixes, guint i)
{
  return g_array_index(fixes, StFixedPlace, i);
}

static GQueue *
pieces_at(StRingJoiner *joiner, StFixedPlace end)
{
  g_autoptr(GBytes) key = g_bytes_new(&end, sizeof end);
  GQueue *pieces = g_hash_table_lookup(joiner->ends, key);

  if (!pieces)
    g_hash_table_insert(joiner->ends, g_steal_pointer(&key), pieces = g_queue_new());
  return pieces;
}

void
st_ring_joiner_add(StRingJoiner *joiner, const StFixedPlace *fixes, guint n, gboolean inner)
{
  Piece piece = {{joiner->fixes->len, 0}, inner, FALSE};
  guint start = 0;

  /* A closed way with a gap starts after the gap, which is then the edge to be guessed. */
  if (n > 0 && st_fixed_place_is_set(fixes[0]) && st_fixed_place_equal(fixes[0], fixes[n - 1]))
    while (start < n && st_fixed_place_is_set(fixes[start]))
      start++;
  for (guint i = 0; i < n; i++)
    if (st_fixed_place_is_set(fixes[(start + i) % n]))
      g_array_append_val(joiner->fixes, fixes[(start + i) % n]);
  piece.span.n = joiner->fixes->len - piece.span.first;
  if (piece.span.n < 2)
    return;

  StFixedPlace first = fix_at(joiner->fixes, piece.span.first);
  StFixedPlace last = fix_at(joiner->fixes, joiner->fixes->len - 1);

  g_array_append_val(joiner->pieces, piece);
  if (st_fixed_place_equal(first, last))
    return;
  g_queue_push_tail(pieces_at(joiner, first), GUINT_TO_POINTER(joiner->pieces->len));
  g_queue_push_tail(pieces_at(joiner, last), GUINT_TO_POINTER(joiner->pieces->len));
}

static gboolean
is_closed(const GArray *ring)
{
  return st_fixed_place_equal(fix_at(ring, 0), fix_at(ring, ring->len - 1));
}

static void
extend(StRingJoiner *joiner, GArray *ring)
{
  while (!is_closed(ring)) {
    StFixedPlace end = fix_at(ring, ring->len - 1);
    guint number = GPOINTER_TO_UINT(g_queue_pop_head(pieces_at(joiner, end)));

    if (number == 0)
      return;

    Piece *piece = &g_array_index(joiner->pieces, Piece, number - 1);
    const StFixedPlace *fixes = &g_array_index(joiner->fixes, StFixedPlace, piece->span.first);

    for (guint i = 1; !piece->used && i < piece->span.n; i++)
      g_array_append_val(ring,
                         fixes[st_fixed_place_equal(fixes[0], end) ? i : piece->span.n - 1 - i]);
    piece->used = TRUE;
  }
}

static void
reverse(GArray *ring)
{
  for (guint i = 0, k = ring->len - 1; i < k; i++, k--) {
    StFixedPlace swapped = fix_at(ring, i);

    g_array_index(ring, StFixedPlace, i) = fix_at(ring, k);
    g_array_index(ring, StFixedPlace, k) = swapped;
  }
}

static gboolean
close_by_guess(GArray *ring)
{
  StFixedPlace first = fix_at(ring, 0);
  double known = 0;

  for (guint i = 1; i < ring->len; i++)
    known += st_fixed_place_rough_distance(fix_at(ring, i - 1), fix_at(ring, i));
  if (st_fixed_place_rough_distance(first, fix_at(ring, ring->len - 1)) > known * LONGEST_GUESS)
    return FALSE;
  g_array_append_val(ring, first);
  return TRUE;
}

gboolean
st_ring_joiner_finish(StRingJoiner *joiner, StGeodata *geodata)
{
  g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(StFixedPlace));
  guint first_part = geodata->parts->len;
  gboolean whole = TRUE;

  /* Outer rings first: without one, holes would turn into islands. */
  for (int inner = FALSE; inner <= TRUE && (!inner || geodata->parts->len > first_part); inner++) {
    for (guint i = 0; i < joiner->pieces->len; i++) {
      Piece *piece = &g_array_index(joiner->pieces, Piece, i);

      if (piece->used || piece->inner != inner)
        continue;
      piece->used = TRUE;
      g_array_set_size(ring, 0);
      g_array_append_vals(ring, &g_array_index(joiner->fixes, StFixedPlace, piece->span.first),
                          piece->span.n);
      extend(joiner, ring);
      if (!is_closed(ring)) {
        reverse(ring);
        extend(joiner, ring);
      }
      whole &= is_closed(ring);
      if ((is_closed(ring) || close_by_guess(ring)) && ring->len >= 4)
        st_geodata_add_part(geodata, (const StFixedPlace *)(gconstpointer)ring->data, ring->len);
    }
  }
  return whole;
}
