#include "measure/shell-fall.h"
#include "support/table.h"

#define OBSERVER UNIT("eye", "observer", "at='100,700'")
#define assert_chance(found, expected) g_assert_cmpfloat_with_epsilon(found, expected, 1e-9)

static StShellFall *
fall_of(const Table *t, double east, int rounds)
{
  return st_shell_fall_new(t->battle, table_counter(t, "eye"), (StPoint){east, 700}, rounds);
}

/* A third are on target. Of the rest, 1 or 2 steps of 25 m leave the aim in a radius of 60 m. */
static void
test_stages_of_the_scatter_die(void)
{
  static const struct {
    double east;
    int rounds;
    double error, chance;
  } cases[] = {{1000, 0, 150, 5.0 / 9},
               {1000, 1, 75, 7.0 / 9},
               {1000, 2, 0, 1},
               {850, 0, 75, 7.0 / 9},
               {850, 1, 0, 1}};
  g_autoptr(Table) t = table_new(SETUP(.us = OBSERVER));

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(StShellFall) fall = fall_of(t, cases[i].east, cases[i].rounds);

    assert_chance(fall->greatest_error, cases[i].error);
    assert_chance(st_shell_fall_chance_at(fall, fall->aim), cases[i].chance);
    assert_chance(st_shell_fall_chance_at(fall, (StPoint){cases[i].east, 761 + cases[i].error}), 0);
  }
}

/* Only two hexes due north reaches 130 m north: a miss, 2 faces of 6, and 1 direction of 6. */
static void
test_risk_counts_a_shell_once(void)
{
  g_autoptr(Table) t = table_new(SETUP(.rules = "hex-artillery", .us_attributes = "nation='usa'",
                                       .us = OBSERVER RIFLE("north", "1000,570")
                                           HIP("h", "1", "1000,570", UNIT("hid", "rifle", ""))
                                               RIFLE("south", "1000,830") FAKE("fake", "1000,700"),
                                       .de = RIFLE("enemy", "1000,700")));
  g_autoptr(StShellFall) fall = fall_of(t, 1000, 0);

  assert_chance(st_shell_fall_chance_at(fall, (StPoint){1000, 570}), 1.0 / 54);
  assert_chance(st_shell_fall_risk(fall, table_counter(t, "eye")->side), 2.0 / 54);
  assert_chance(st_shell_fall_risk(fall, table_counter(t, "enemy")->side), 8.0 / 9);
}

/* Wherever a shell falls it covers one impact area, so the chances add up to that area. */
static void
test_shading_adds_up(void)
{
  g_autoptr(Table) t = table_new(SETUP(.us = OBSERVER));
  g_autoptr(StShellFall) fall = fall_of(t, 1000, 0);
  g_auto(StLattice) lattice = st_shell_fall_dup_lattice(fall, 105);
  double sum = 0;

  for (guint i = 0; i < lattice.columns * lattice.rows; i++)
    sum += lattice.values[i];
  g_assert_cmpfloat_with_epsilon(sum * 4 * 4, G_PI * 60 * 60, 100);
  assert_chance(*st_lattice_cell(&lattice, 52, 52), 5.0 / 9);
}

static void
test_who_directs_fire(void)
{
  g_autoptr(Table) t =
      table_new(SETUP(.us = OBSERVER RIFLE("rifle", "1,1") UNIT("mortar", "mortar", "at='9,9'")
                          UNIT("battery", "battery", "") UNIT("late", "observer", "arrives='2'")));

  ST_EACH_COUNTER(counter, t->battle->position)
    g_assert_cmpint(st_can_direct_fire(t->battle->rules, counter), ==,
                    st_counter_id(counter) == ID("eye") || st_counter_id(counter) == ID("mortar"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shell-fall/stages-of-the-scatter-die", test_stages_of_the_scatter_die);
  g_test_add_func("/shell-fall/risk-counts-a-shell-once", test_risk_counts_a_shell_once);
  g_test_add_func("/shell-fall/shading-adds-up", test_shading_adds_up);
  g_test_add_func("/shell-fall/who-directs-fire", test_who_directs_fire);
  return g_test_run();
}
