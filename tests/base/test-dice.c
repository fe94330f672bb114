#include "base/dice.h"
#include "base/limits.h"

static gboolean
never(const int *faces, gconstpointer data)
{
  return FALSE;
}

static void
test_an_endless_tie_ends(void)
{
  g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));
  StSeededDice seeded = st_seeded_dice(1);

  st_dice_until(&seeded.dice, 199, never, NULL, faces);
  g_assert_cmpuint(faces->len, ==, ST_MAX_LIST_ITEMS - ST_MAX_LIST_ITEMS % 199);
  g_assert_false(seeded.dice.ran_out);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/endless-tie", test_an_endless_tie_ends);
  return g_test_run();
}
