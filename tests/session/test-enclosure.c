#include "edit/area-size.h"
#include "session/enclosure.h"
#include "support/fixture.h"

#include <string.h>

#define FIELD "<area terrain='field' points='100,100 300,100 300,200 100,200'/>"

/* With every area selected. */
static StSession *
session_new(const char *terrain)
{
  g_autofree char *xml = g_strdup_printf(
      "<scenario version='2'><map width='1000' height='1000'>%s</map></scenario>", terrain);
  StSession *session = st_session_new(fixture_parse(xml));

  ST_EACH(StShape, area, st_scenario_map(st_session_get_document(session)->scenario),
          st_area_element)
    st_session_toggle(session, area);
  return session;
}

static void
assert_map_has(StSession *session, guint lines, const char *text)
{
  const StMap *map = st_scenario_map(st_session_get_document(session)->scenario);
  g_autofree char *xml = fixture_dup_xml(map);

  if (!strstr(xml, text) || st_node_count(map, &st_line_element) != lines)
    g_error("Expected %u lines and “%s” in:\n%s", lines, text, xml);
}

static void
test_round_a_field(void)
{
  g_autoptr(StSession) session = session_new(FIELD);

  st_enclose_selection(session, ID("hedge"));
  assert_map_has(session, 1, "\"hedge\" points=\"100,100 300,100 300,200 100,200 100,100\"");
  st_session_undo(session);
  assert_map_has(session, 0, "field");
}

/* The road is 8 m wide, and a hedge of 3 m stops 4 m short of it. */
static void
test_a_road_gets_a_gate(void)
{
  g_autoptr(StSession) session = session_new(FIELD "<line terrain='road' points='200,0 200,150'/>");

  st_enclose_selection(session, ID("hedge"));
  assert_map_has(session, 2, "\"208,100 300,100 300,200 100,200 100,100 192,100\"");
}

static void
test_buildings_share_a_yard(void)
{
  g_autoptr(StSession) session =
      session_new("<area terrain='building' points='100,100 130,100 130,120 100,120'/>"
                  "<area terrain='ruin' points='200,120 200,100 160,100 160,120'/>");

  st_enclose_selection(session, ID("wall"));
  assert_map_has(session, 1, "\"85,85 215,85 215,135 85,135 85,85\"");
}

static void
test_typed_size(void)
{
  static const struct {
    const char *text;
    double along, across;
  } good[] = {{"6 × 4 in", 152.4, 101.6}, {"6x4\"", 152.4, 101.6},  {"6 in X 4", 152.4, 101.6},
              {"1,5 * 2", 15, 20},        {"30 m x 1in", 30, 25.4}, {" 5 ", 50, 50}};
  StPoint size;

  for (guint i = 0; i < G_N_ELEMENTS(good); i++) {
    g_assert_true(st_size_parse_typed(good[i].text, ST_UNIT_CENTIMETRE, 10, &size));
    g_assert_cmpfloat_with_epsilon(size.x, good[i].along, 1e-9);
    g_assert_cmpfloat_with_epsilon(size.y, good[i].across, 1e-9);
  }
  for (const char *const *bad =
           ST_WORDS("", "x", "6 x", "6 x 0", "-6 x 4", "6x4x2", "6 by 4", "1e99 x 4");
       *bad; bad++)
    g_assert_false(st_size_parse_typed(*bad, ST_UNIT_CENTIMETRE, 10, &size));
}

/* It is 50 × 25 m, along the slope of 3 in 4. */
static void
test_resizing_keeps_middle_and_angle(void)
{
  g_autoptr(StSession) session =
      session_new("<area terrain='building' points='100,100 140,130 125,150 85,120'/>");

  st_edit_resize_area(st_session_begin(session, "Resize", NULL),
                      (StShape *)st_session_get_selected(session), (StPoint){100, 75});
  st_session_end(session);
  assert_map_has(session, 0, "\"95,65 175,125 130,185 50,125\"");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/enclosure/round-a-field", test_round_a_field);
  g_test_add_func("/enclosure/a-road-gets-a-gate", test_a_road_gets_a_gate);
  g_test_add_func("/enclosure/buildings-share-a-yard", test_buildings_share_a_yard);
  g_test_add_func("/area-size/typed", test_typed_size);
  g_test_add_func("/area-size/resizing-keeps-middle-and-angle",
                  test_resizing_keeps_middle_and_angle);
  return g_test_run();
}
