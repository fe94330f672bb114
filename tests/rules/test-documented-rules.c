#include "support/table.h"

#include <string.h>

static void
test_example_validates(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "docs", "writing-rules.md", NULL);
  g_autofree char *page = NULL;

  g_assert_true(g_file_get_contents(path, &page, NULL, NULL));

  const char *start = strstr(page, "<?xml");
  g_autofree char *xml = g_strndup(start, (gsize)(strstr(start, "```") - start));
  g_autoptr(StDocument) house = fixture_parse(xml);

  assert_one_error(xml, NULL);
  g_assert_cmpint(st_ruleset_unit_type(house->rules, ID("cavalry"))->melee_power, ==, 4);
  g_assert_cmpint(st_ruleset_unit_type(house->rules, ID("machine-gun"))->firepower, ==, 8);
  g_assert_cmpuint(st_node_count(house->rules->scatter_die, &st_scatter_band_element), ==, 2);
  g_assert_cmpuint(st_node_count(house->rules->effect_table, &st_effect_row_element), ==, 11);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/documented-rules/example-validates", test_example_validates);
  return g_test_run();
}
