/* The editor's tools, with a stand-in for the window at one metre to the pixel. */
#include "model/annotations.h"
#include "session/arrange.h"
#include "support/editor.h"
#include "support/fixture.h"
#include "tools/measuring.h"

#include <string.h>

#define WOOD "<area terrain='woods' points='100,100 300,100 300,300 100,300'/>"
#define ROAD "<line terrain='road' points='0,0 1000,1000'/>"
#define AT(x, y) ((StPoint){x, y})

static void
switch_tool(StToolState *state, const char *spec)
{
  state->host->switch_tool(state, spec);
}

static Editor *
editor_new(const char *terrain, const char *forces, const char *tool)
{
  g_autofree char *xml =
      g_strdup_printf("<scenario version='1'><map width='1500' height='1500'>%s</map><side "
                      "id='red'>%s</side></scenario>",
                      terrain, forces);
  Editor *editor = editor_open(fixture_parse(xml));

  switch_tool(&editor->state, tool);
  return editor;
}

static void
click_with(Editor *editor, StPoint at, int clicks, gboolean shift)
{
  const StTool *tool = editor->state.tool;

  editor->pointer = at;
  if (tool->press(&editor->state, at, clicks, shift) && tool->release)
    tool->release(&editor->state, at, FALSE);
}

static void
click(Editor *editor, StPoint at)
{
  click_with(editor, at, 1, FALSE);
}

static void
drag(Editor *editor, StPoint from, StPoint to)
{
  const StTool *tool = editor->state.tool;

  g_assert_true(tool->press(&editor->state, from, 1, FALSE));
  for (int i = 1; tool->drag && i <= 4; i++)
    tool->drag(&editor->state, st_point_between(from, to, i / 4.0));
  tool->release(&editor->state, to, TRUE);
}

static gboolean
press_key(Editor *editor, StToolKey key)
{
  return editor->state.tool->key(&editor->state, key, FALSE);
}

static gboolean
has(const Editor *editor, const char *text)
{
  g_autofree char *xml = fixture_dup_xml(st_tool_document(&editor->state)->file);

  g_test_message("%s", g_strdelimit(g_strdelimit(xml, "\"", '\''), "\n", ' '));
  return strstr(xml, text) != NULL;
}

static guint
count_selected(const Editor *editor)
{
  return st_session_get_selection(editor->state.session)->len;
}

static gpointer
selected(const Editor *editor)
{
  return st_session_get_selected(editor->state.session);
}

static void
test_outline(void)
{
  g_autoptr(Editor) editor = editor_new("", "", "terrain:woods");

  click(editor, AT(100, 100));
  click(editor, AT(300, 100));
  press_key(editor, ST_KEY_ENTER);
  g_assert_false(has(editor, "<area"));
  click(editor, AT(900, 900));
  press_key(editor, ST_KEY_BACKSPACE);
  click(editor, AT(1600, 300));
  /* Near the first corner, which closes it. */
  click(editor, AT(103, 102));
  g_assert_true(has(editor, "<area terrain='woods' points='100,100 300,100 1500,300'/>"));
  g_assert_true(ST_IS(selected(editor), st_area_element));
}

static void
test_line_snaps_to_corners(void)
{
  g_autoptr(Editor) editor = editor_new(WOOD, "", "terrain:road");

  click(editor, AT(304, 297));
  editor->state.snaps_to_grid = TRUE;
  click(editor, AT(704, 797));
  click_with(editor, AT(704, 797), 2, FALSE);
  g_assert_true(has(editor, "<line terrain='road' points='300,300 700,800'/>"));
}

static void
test_rectangle_and_stamp(void)
{
  g_autoptr(Editor) editor = editor_new(ROAD, "", "terrain:field");

  editor->state.mode = ST_SHAPE_RECTANGLE;
  drag(editor, AT(500, 100), AT(700, 100));
  click(editor, AT(650, 180));
  g_assert_true(has(editor, "points='500,100 700,100 700,180 500,180'"));
  editor->state.mode = ST_SHAPE_STAMP;
  switch_tool(&editor->state, "terrain:building");
  click(editor, AT(1200, 200));
  g_assert_true(has(editor, "points='1187,191 1213,191 1213,209 1187,209'"));
  click(editor, AT(450, 400));

  const StPoint *corners = ((const StShape *)selected(editor))->points.points;

  g_assert_cmpfloat_with_epsilon(st_bearing(corners[0], corners[1]), 135, 0.1);
}

static void
test_hole_zone_and_contour(void)
{
  g_autoptr(Editor) editor =
      editor_new("<area terrain='hill' height='25' points='100,100 900,100 900,900'/>", "", "hole");

  click(editor, AT(100, 1200));
  g_assert_cmpstr(editor->notice, ==, "Start the hole inside an area");
  for (const char *const *tool = ST_WORDS("terrain:hill", "hole"); *tool; tool++) {
    switch_tool(&editor->state, *tool);
    click(editor, AT(600, 200));
    click(editor, AT(800, 200));
    click(editor, AT(800, 400));
    press_key(editor, ST_KEY_ENTER);
  }
  g_assert_cmpfloat(((const StShape *)((StNode *)selected(editor))->parent)->height, ==, 35);
  g_assert_true(has(editor, "<hole points='600,200 800,200 800,400'/>"));
  switch_tool(&editor->state, "zone");
  drag(editor, AT(0, 1000), AT(500, 1400));
  g_assert_true(has(editor, "<setup-zone points='0,1000 500,1000 500,1400 0,1400'/>"));
}

static void
test_picking(void)
{
  g_autoptr(Editor) editor =
      editor_new(ROAD WOOD, "<unit id='a' type='rifle' at='150,150'/>", "select");
  StPicker *picker = editor->state.picker;

  click(editor, AT(150, 150));
  g_assert_true(ST_IS(selected(editor), st_unit_element));
  /* A road is painted over a wood, whichever comes first in the file. */
  click(editor, AT(220, 220));
  g_assert_true(ST_IS(selected(editor), st_line_element));
  press_key(editor, ST_KEY_ESCAPE);
  g_hash_table_add(picker->locked, (gpointer)ID("road"));
  g_hash_table_add(picker->locked, (gpointer)ST_COUNTERS_LAYER);
  click(editor, AT(150, 150));
  g_assert_true(ST_IS(selected(editor), st_area_element));
  g_hash_table_add(picker->hidden, (gpointer)ID("woods"));
  click(editor, AT(150, 150));
  press_key(editor, ST_KEY_SELECT_ALL);
  g_assert_cmpuint(count_selected(editor), ==, 0);
  /* What is locked still snaps, and what is hidden does not. */
  g_assert_true(st_point_equal(st_tool_snap(&editor->state, AT(998, 998), FALSE), AT(1000, 1000)));
  g_assert_true(st_point_equal(st_tool_snap(&editor->state, AT(298, 102), FALSE), AT(298, 102)));
}

static void
test_picking_follows_edits(void)
{
  g_autoptr(Editor) editor = editor_new(WOOD, "", "select");

  /* Enough searches for it to build its index. */
  for (int i = 0; i < 9; i++)
    g_assert_null(st_pick_area(editor->state.picker, AT(700, 700)));
  drag(editor, AT(200, 200), AT(700, 700));
  for (int i = 0; i < 9; i++)
    g_assert_nonnull(st_pick_area(editor->state.picker, AT(700, 700)));
}

static void
test_selecting_and_moving(void)
{
  g_autoptr(Editor) editor = editor_new(WOOD, "<unit id='a' type='rifle' at='600,600'/>", "select");

  drag(editor, AT(50, 50), AT(700, 280));
  g_assert_cmpuint(count_selected(editor), ==, 0);
  drag(editor, AT(50, 50), AT(700, 400));
  click_with(editor, AT(600, 600), 1, TRUE);
  g_assert_cmpuint(count_selected(editor), ==, 2);
  drag(editor, AT(200, 200), AT(240, 300));
  press_key(editor, ST_KEY_LEFT);
  g_assert_true(has(editor, "points='139,200 339,200") && has(editor, "at='639,700'"));
  /* The nudge is one step, and the whole drag another. */
  st_session_undo(editor->state.session);
  st_session_undo(editor->state.session);
  g_assert_false(st_session_is_modified(editor->state.session));
}

static void
test_handles(void)
{
  g_autoptr(Editor) editor = editor_new(WOOD, "", "select");

  click(editor, AT(200, 200));
  drag(editor, AT(300, 300), AT(400, 350));
  drag(editor, AT(200, 100), AT(200, 40));
  click_with(editor, AT(100, 300), 2, FALSE);
  g_assert_true(has(editor, "points='100,100 200,40 300,100 400,350'"));
  press_key(editor, ST_KEY_NEXT);
  press_key(editor, ST_KEY_BACKSPACE);
  g_assert_true(has(editor, "points='200,40 300,100 400,350'"));
  click_with(editor, AT(200, 40), 2, FALSE);
  g_assert_true(has(editor, "points='200,40 300,100 400,350'"));
}

static void
test_knobs(void)
{
  g_autoptr(Editor) editor = editor_new(WOOD, "", "select");

  click(editor, AT(200, 200));
  drag(editor, AT(200, 80), AT(500, 200));
  g_assert_true(has(editor, "points='300,100 300,300 100,300 100,100'"));
  drag(editor, AT(320, 320), AT(260, 260));
  g_assert_true(has(editor, "points='250,150 250,250 150,250 150,150'"));
}

static void
test_undo_in_mid_drag(void)
{
  g_autoptr(Editor) editor = editor_new(WOOD, "", "select");
  StToolState *state = &editor->state;

  click(editor, AT(200, 200));
  press_key(editor, ST_KEY_DUPLICATE);
  st_select_tool.press(state, AT(250, 250), 1, FALSE);
  st_session_undo(state->session);
  g_assert_null(state->grab);
  st_select_tool.drag(state, AT(600, 600));
  st_select_tool.release(state, AT(600, 600), TRUE);
  g_assert_false(st_session_is_modified(state->session));
}

static void
test_clipboard(void)
{
  g_autoptr(Editor) editor = editor_new(WOOD, "", "select");

  click(editor, AT(200, 200));
  press_key(editor, ST_KEY_CUT);
  g_assert_false(has(editor, "<area"));
  editor->pointer = AT(700, 900);
  press_key(editor, ST_KEY_PASTE);
  g_assert_true(has(editor, "<area terrain='woods' points='600,800 800,800 800,1000 600,1000'/>"));
  editor->state.host->set_clipboard(&editor->state, "Dear Sir");
  press_key(editor, ST_KEY_PASTE);
  g_assert_cmpstr(editor->notice, ==, "The clipboard holds nothing from a map");
}

static void
test_hiding_units(void)
{
  g_autoptr(Editor) editor = editor_new("", "", "unit:rifle");

  click(editor, AT(200, 200));
  click(editor, AT(600, 200));
  switch_tool(&editor->state, "hip");
  click(editor, AT(205, 195));

  const StPiece *hip = selected(editor);

  g_assert_true(ST_IS(hip, st_hip_element) && st_point_equal(hip->at, AT(200, 200)));
  switch_tool(&editor->state, "select");
  drag(editor, AT(600, 200), AT(203, 200));
  st_tool_drop(&editor->state, AT(200, 200), "unit:tank");
  g_assert_cmpuint(st_node_count(hip, &st_unit_element), ==, 3);
  g_assert_true(editor->state.tool == &st_select_tool);
}

static void
test_the_tray_runs_out(void)
{
  g_autoptr(Editor) editor = editor_new("", "", "fake");

  for (int i = 1; i <= 11; i++)
    click(editor, AT(100 * i, 100));
  g_assert_cmpuint(st_node_count(st_session_get_side(editor->state.session), &st_fake_element), ==,
                   10);
  g_assert_cmpstr(editor->notice, ==, "No fakes are left");
}

static void
test_a_label_wants_its_name(void)
{
  g_autoptr(Editor) editor = editor_new("", "", "label");

  click(editor, AT(400, 500));
  g_assert_true(has(editor, "<label at='400,500'>"));
  g_assert_cmpstr(editor->asked, ==, "name");
  g_assert_true(editor->state.tool == &st_select_tool);
}

static void
test_calibrating(void)
{
  g_autoptr(Editor) editor =
      editor_new("<underlay at='0,0' "
                 "width='1500'>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+"
                 "M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==</underlay>",
                 "", "calibrate");

  click(editor, AT(100, 100));
  g_assert_null(editor->asked);
  click(editor, AT(500, 100));
  g_assert_cmpstr(editor->asked, ==, "distance");
  g_assert_false(st_calibrate_tool_finish(&editor->state, "-200"));
  g_assert_true(st_calibrate_tool_finish(&editor->state, "20 cm"));
  g_assert_true(has(editor, "at='50,50' width='750'"));
}

#define PICTURE                                                                                    \
  "<underlay at='0,0' width='1000'>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+"  \
  "M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==</underlay>"

static void
take(Editor *editor, StPoint from, StPoint to)
{
  click(editor, from);
  click(editor, to);
}

static void
test_fitting(void)
{
  g_autoptr(Editor) editor = editor_new(PICTURE, "", "fit");

  take(editor, AT(100, 100), AT(200, 300));
  g_assert_true(has(editor, "at='100,200' width='1000'>"));
  take(editor, AT(600, 300), AT(200, 300));
  g_assert_nonnull(strstr(editor->notice, "flatten"));
  take(editor, AT(600, 300), AT(200, 500));
  g_assert_true(has(editor, "at='250,250' width='500' angle='90'>"));
  /* One in line with the others, and one that would go to their other side. */
  take(editor, AT(200, 700), AT(300, 700));
  take(editor, AT(100, 300), AT(300, 300));
  g_assert_true(has(editor, "at='250,250' width='500' angle='90'>"));
  take(editor, AT(100, 300), AT(0, 400));
  g_assert_true(has(editor, "at='300,200' width='500' angle='90' stretch='2' slant='26.565'>"));
  g_assert_true(editor->state.tool == &st_select_tool);
}

static void
test_a_picture_turns_about_its_middle(void)
{
  g_autoptr(Editor) editor = editor_new(PICTURE, "", "select");

  st_session_select(editor->state.session,
                    st_node_child(st_tool_map(&editor->state), &st_underlay_element));
  drag(editor, AT(500, 20), AT(1200, 500));
  g_assert_true(has(editor, "at='1000,0' width='1000' angle='90'>"));
}

static void
test_measuring(void)
{
  g_autoptr(Editor) editor =
      editor_new(WOOD, "<unit id='a' type='observer' at='600,200'/>", "ruler");
  StMeasurements *measurements = st_measurements_of(editor->state.session);
  const StMeasureInput *input = st_measurements_get_input(measurements);

  /* From the counter's true place, unless Shift is held. */
  click(editor, AT(605, 204));
  click_with(editor, AT(603, 204), 1, TRUE);
  press_key(editor, ST_KEY_ENTER);
  g_assert_true(input->tape_finished && input->tape->len == 2);
  g_assert_cmpfloat(
      st_distance(g_array_index(input->tape, StPoint, 0), g_array_index(input->tape, StPoint, 1)),
      ==, 5);
  switch_tool(&editor->state, "sight");
  drag(editor, AT(605, 204), AT(20, 200));
  g_assert_nonnull(
      st_sight_obstacle(st_measurements_get_ground(measurements), input->eye, input->target)
          .feature);
  switch_tool(&editor->state, "artillery");
  click(editor, AT(900, 900));
  press_key(editor, ST_KEY_PAGE_DOWN);
  g_assert_cmpuint(st_measurements_get_fire_plan(measurements)->stage, ==, 1);
  press_key(editor, ST_KEY_DELETE);
  g_assert_null(st_measurements_get_fire_plan(measurements));
  g_assert_false(st_session_is_modified(editor->state.session));
}

static void
test_annotations(void)
{
  g_autoptr(Editor) editor = editor_new("", "", "arrow");
  StToolState *state = &editor->state;

  click(editor, AT(100, 100));
  click(editor, AT(400, 100));
  press_key(editor, ST_KEY_ENTER);
  g_assert_true(has(editor, "<side id='red'>     <arrow points='100,100 400,100'/>"));
  switch_tool(state, "phase-line");
  drag(editor, AT(700, 0), AT(700, 900));
  g_assert_true(has(editor, "</side>   <phase-line points='700,0 700,900'/>"));
  switch_tool(state, "free-text");
  click(editor, AT(300, 600));
  g_assert_cmpstr(editor->asked, ==, "name");
  press_key(editor, ST_KEY_TURN_LEFT);
  g_assert_true(has(editor, "at='300,600' angle='-15'"));
  click(editor, AT(250, 103));
  g_assert_true(ST_IS(selected(editor), st_arrow_element));
  st_arrange_duplicate(state->session);
  g_assert_true(has(editor, "<arrow points='130,130 430,130'/>   </side>"));
  click(editor, AT(300, 600));
  g_assert_true(ST_IS(selected(editor), st_free_text_element));
}

static void
test_sizes_follow_a_large_scale(void)
{
  g_autoptr(Editor) editor = editor_new("", "", "objective");

  st_tool_map(&editor->state)->metres_per_cm = 1.2;
  click(editor, AT(100, 100));
  g_assert_true(has(editor, "radius='6'"));
  switch_tool(&editor->state, "terrain:building");
  editor->state.mode = ST_SHAPE_STAMP;
  click(editor, AT(500, 500));
  /* 13 by 9 m, and so wider than a road's 8 m. */
  g_assert_true(has(editor, "493.5,495.5 506.5,495.5 506.5,504.5"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tools/outline", test_outline);
  g_test_add_func("/tools/line-snaps-to-corners", test_line_snaps_to_corners);
  g_test_add_func("/tools/rectangle-and-stamp", test_rectangle_and_stamp);
  g_test_add_func("/tools/hole-zone-and-contour", test_hole_zone_and_contour);
  g_test_add_func("/tools/picking", test_picking);
  g_test_add_func("/tools/picking-follows-edits", test_picking_follows_edits);
  g_test_add_func("/tools/selecting-and-moving", test_selecting_and_moving);
  g_test_add_func("/tools/handles", test_handles);
  g_test_add_func("/tools/knobs", test_knobs);
  g_test_add_func("/tools/undo-in-mid-drag", test_undo_in_mid_drag);
  g_test_add_func("/tools/clipboard", test_clipboard);
  g_test_add_func("/tools/hiding-units", test_hiding_units);
  g_test_add_func("/tools/the-tray-runs-out", test_the_tray_runs_out);
  g_test_add_func("/tools/a-label-wants-its-name", test_a_label_wants_its_name);
  g_test_add_func("/tools/calibrating", test_calibrating);
  g_test_add_func("/tools/fitting", test_fitting);
  g_test_add_func("/tools/turning-a-picture", test_a_picture_turns_about_its_middle);
  g_test_add_func("/tools/measuring", test_measuring);
  g_test_add_func("/tools/annotations", test_annotations);
  g_test_add_func("/tools/large-scale", test_sizes_follow_a_large_scale);
  return g_test_run();
}
