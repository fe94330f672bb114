#include "draw/map-marks.h"
#include "support/fixture.h"

/* Every name would stand on the counter, and the first takes the best place beside it. */
static void
test_a_label_s_box_holds_its_name_where_it_is_painted(void)
{
  g_autoptr(StDocument) document =
      fixture_parse("<scenario version='1'><map width='600' height='600'>"
                    "<label at='300,300'>Mill</label><label at='300,300'>Ford</label>"
                    "<label at='300,300'>Weir</label></map>"
                    "<side id='us'><unit id='a' type='rifle' at='300,300'/></side></scenario>");
  const StMap *map = st_scenario_map(document->scenario);
  g_autoptr(StPosition) position = st_position_new(document->scenario);
  g_auto(StCounterLayout) counters = st_counter_layout_new(position, 1, ST_NOWHERE);
  g_auto(StLabelSpace) painted = st_label_space_new(st_map_bounds(map));
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 600, 600);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_autoptr(GArray) names =
      st_place_names_new(&(StPen){NULL, 1}, map, &counters, st_map_bounds(map));
  guint i = 0;

  st_paint_place_names(&(StPen){cr, 1}, map, &counters, &painted);
  g_assert_cmpuint(painted.taken->len, ==, 3);
  ST_EACH(const StLabel, label, map, st_label_element) {
    StRect name = g_array_index(painted.taken, StRect, i++);
    StRect box = st_label_box(label, 1, names);

    g_assert_false(st_rect_contains(name, label->at));
    g_assert_true(st_rect_contains(box, label->at));
    g_assert_true(st_rect_contains(box, st_rect_centre(name)));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/map-marks/label-box", test_a_label_s_box_holds_its_name_where_it_is_painted);
  return g_test_run();
}
