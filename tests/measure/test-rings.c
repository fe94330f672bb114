#include "measure/rings.h"
#include "support/table.h"

static void
assert_rings(const char *counter, const StRing *expected, guint n)
{
  g_autoptr(Table) t = table_new(SETUP(.us = counter));
  g_autoptr(GArray) rings = st_piece_dup_rings(table_counter(t, "it")->piece, t->battle->rules, 10);

  g_assert_cmpuint(rings->len, ==, n);
  for (guint i = 0; i < n; i++) {
    g_assert_cmpint(g_array_index(rings, StRing, i).kind, ==, expected[i].kind);
    g_assert_cmpfloat_with_epsilon(g_array_index(rings, StRing, i).radius, expected[i].radius,
                                   1e-6);
  }
}

static void
test_a_vehicle(void)
{
  static const StRing rings[] = {
      {ST_RING_MOVE, 304.8, NULL}, {ST_RING_ROAD_MOVE, 406.4, NULL}, {ST_RING_RANGE, 1000, NULL}};

  assert_rings(UNIT("it", "tank", "at='9,9'"), rings, G_N_ELEMENTS(rings));
}

static void
test_a_hip_shows_each_ring_once(void)
{
  static const StRing rings[] = {{ST_RING_MOVE, 203.2, NULL},
                                 {ST_RING_RANGE, 100, NULL},
                                 {ST_RING_LEADER, 100, NULL},
                                 {ST_RING_RANGE, 400, NULL},
                                 {ST_RING_RANGE, 600, NULL}};

  assert_rings(
      HIP("it", "1", "9,9",
          UNIT("a", "leader", "") "<unit id='b' type='rifle'><weapon type='machine-gun'/></unit>"),
      rings, G_N_ELEMENTS(rings));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rings/a-vehicle", test_a_vehicle);
  g_test_add_func("/rings/a-hip-shows-each-ring-once", test_a_hip_shows_each_ring_once);
  return g_test_run();
}
