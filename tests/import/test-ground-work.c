#include "import/ground/into-scenario.h"
#include "import/ground/overview.h"
#include "import/ground/readers.h"
#include "io/rules-file.h"

/* A house of about 7 × 11 m in a county of 22 km. */
static const char county[] =
    "<osm><bounds minlat='49' minlon='1' maxlat='49.2' maxlon='1.3'/><way id='1'>"
    "<nd lat='49.1' lon='1.1'/><nd lat='49.1001' lon='1.1'/><nd lat='49.1001' lon='1.1001'/>"
    "<nd lat='49.1' lon='1.1001'/><nd lat='49.1' lon='1.1'/><tag k='building' v='yes'/>"
    "</way></osm>";

static StGeodata *
read_county(StProgress *progress, gboolean cancel)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(GBytes) bytes = g_bytes_new_static(county, strlen(county));
  g_autoptr(StTagTable) table = st_tag_table_open(NULL, problems);
  g_autoptr(StImportStream) stream = st_import_stream_new(bytes, "county", progress, problems);

  if (cancel)
    st_progress_cancel(progress);

  StGeodata *geodata = st_geodata_read(stream, &(StReadOptions){.table = table});

  g_assert_cmpuint(problems->len, ==, 0);
  return geodata;
}

static void
test_cancelled_work_gives_nothing(void)
{
  StProgress progress = {0};
  g_autoptr(StGeodata) geodata = read_county(&progress, FALSE);
  StExtractOptions order = {.frame = st_frame_suggest(geodata, NULL), .metres_per_cm = 10};

  g_assert_cmpfloat(st_progress_get_fraction(&progress), ==, 1);
  g_assert_null(read_county(&progress, TRUE));
  g_assert_null(st_extract_new(geodata, &order, &progress));
}

static void
test_a_wide_overview_keeps_its_houses(void)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StRuleset) rules = st_rules_load(ST_DEFAULT_RULESET, NULL, problems);
  g_autoptr(StGeodata) geodata = read_county(NULL, FALSE);
  StExtractOptions order = {st_frame_suggest(geodata, NULL), 10, .rules = rules};
  StOverview *overview = st_overview_new(geodata, &order, FALSE, NULL);
  const StShape *house = st_node_child(st_scenario_map(overview->scenario), &st_area_element);

  g_assert_nonnull(house);
  g_assert_true(st_overview_is_in_frame(overview, &order.frame, house->points.points[0]));
  st_overview_move_frame(overview, &order.frame, (StPoint){0, 0});
  g_assert_false(st_overview_is_in_frame(overview, &order.frame, house->points.points[0]));
  st_overview_move_frame(overview, &order.frame, st_rect_centre(st_path_bounds(house->points)));
  g_assert_cmpfloat_with_epsilon(order.frame.centre.latitude, 49.10005, 1e-6);
  g_assert_cmpfloat_with_epsilon(order.frame.centre.longitude, 1.10005, 1e-6);
  st_overview_free(overview);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ground/cancelled-work-gives-nothing", test_cancelled_work_gives_nothing);
  g_test_add_func("/ground/a-wide-overview-keeps-its-houses",
                  test_a_wide_overview_keeps_its_houses);
  return g_test_run();
}
