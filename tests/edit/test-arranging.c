#include "edit/changes.h"
#include "edit/clipping.h"
#include "edit/grab.h"
#include "edit/rescale.h"
#include "support/fixture.h"

#include <string.h>

static const char scenario_xml[] =
    "<scenario version='1'><map width='1000' height='1000'>"
    "<area terrain='woods' points='100,100 300,100 300,200 100,200'>"
    "<hole points='150,150 200,150 200,175'/></area>"
    "<area terrain='field' points='0,0 10,0 10,10'/></map>"
    "<side id='a'><formation id='first'/>"
    "<hip id='h' number='1' at='500,500'><unit id='u' type='rifle' formation='first'/></hip>"
    "</side></scenario>";

static gpointer
woods_of(const StDocument *document)
{
  return st_scenario_map(document->scenario)->node.first;
}

static gpointer
hip_of(const StDocument *document)
{
  return st_node_child(st_scenario_side(document->scenario, ID("a")), &st_hip_element);
}

static void
assert_has(gconstpointer node, const char *text)
{
  g_autofree char *xml = fixture_dup_xml(node);

  if (!strstr(xml, text))
    g_error("“%s” is not in:\n%s", text, xml);
}

static void
test_turning_takes_holes_along_and_gathers_no_rounding(void)
{
  g_autoptr(StDocument) document = fixture_parse(scenario_xml);
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  g_autofree char *original = fixture_dup_xml(document->file);
  g_autoptr(StGrab) grab = st_grab_new((gpointer[]){woods_of(document)}, 1);

  for (int degrees = 1; degrees <= 90; degrees++) {
    st_history_begin(history, "Turn", grab);
    st_grab_transform(grab, history,
                      (StTransform){.pivot = {200, 150}, .degrees = degrees, .scale = 2});
    st_history_end(history);
  }
  assert_has(woods_of(document), "points=\"300,-50 300,350 100,350 100,-50\"");
  assert_has(woods_of(document), "points=\"200,50 200,150 150,150\"");
  st_history_undo(history);

  g_autofree char *undone = fixture_dup_xml(document->file);

  g_assert_cmpstr(undone, ==, original);
  g_assert_null(st_history_undo_label(history));
  st_history_redo(history);
  assert_has(woods_of(document), "points=\"300,-50 300,350 100,350 100,-50\"");
}

static void
test_a_hip_moves_once_with_its_unit_and_stays_on_the_table(void)
{
  g_autoptr(StDocument) document = fixture_parse(scenario_xml);
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  StNode *hip = hip_of(document);
  g_autoptr(StGrab) grab = st_grab_new((gpointer[]){hip, hip->first}, 2);

  st_history_begin(history, "Move", NULL);
  st_grab_transform(grab, history, (StTransform){.shift = {100, 900}, .scale = 1});
  assert_has(hip, "at=\"600,1000\"");
}

static void
test_a_copy_gets_free_ids_and_a_free_number(void)
{
  g_autoptr(StDocument) document = fixture_parse(scenario_xml);
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  g_autoptr(StNode) clipping = (StNode *)st_clipping_new(
      document->scenario, (gpointer[]){hip_of(document), woods_of(document)}, 2);

  st_history_begin(history, "Paste", NULL);

  g_autoptr(GPtrArray) pasted =
      st_clipping_paste((StScenario *)clipping, history, document->scenario, NULL);

  g_assert_cmpuint(pasted->len, ==, 2);
  g_assert_cmpint(st_node_compare(pasted->pdata[0], woods_of(document)), ==, 0);
  assert_has(pasted->pdata[1], "number=\"2\"");
  assert_has(pasted->pdata[1], "formation=\"first\"");

  g_autofree char *xml = fixture_dup_xml(document->file);

  /* It fails on an id or a number that is used twice. */
  st_document_free(fixture_parse(xml));
}

static void
test_forces_pasted_elsewhere_bring_a_side_and_no_broken_reference(void)
{
  g_autoptr(StDocument) source = fixture_parse(scenario_xml);
  g_autoptr(StDocument) target =
      fixture_parse("<scenario version='1'><map width='600' height='600'/></scenario>");
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  g_autoptr(StNode) clipping = (StNode *)st_clipping_new(
      source->scenario, (gpointer[]){((StNode *)hip_of(source))->first}, 1);

  st_history_begin(history, "Paste", NULL);
  g_ptr_array_unref(st_clipping_paste((StScenario *)clipping, history, target->scenario, NULL));
  assert_has(st_node_child(target->scenario, &st_side_element), "type=\"rifle\" at=\"500,500\"/>");
}

static void
test_restacking(void)
{
  g_autoptr(StDocument) document = fixture_parse(scenario_xml);
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  StNode *map = &st_scenario_map(document->scenario)->node;

  st_history_begin(history, "Raise", NULL);
  g_assert_true(st_edit_restack(history, map->first, TRUE) == map->last);
  assert_has(map->last, "<hole");
  assert_has(map->first, "field");
}

static void
test_a_table_that_keeps_its_size_keeps_everything_in_its_place(void)
{
  g_autoptr(StDocument) document = fixture_parse(
      "<scenario version='2'><map width='1000' height='800' latitude='50' longitude='4'>"
      "<area terrain='hill' height='20' points='100,100 300,100 300,200'/>"
      "<line terrain='road' points='0,0 1000,800'/></map><objective id='o' at='400,400'/>"
      "<side id='a'><hip id='h' number='1' at='500,500'><unit id='u' type='rifle'/></hip>"
      "<arrow points='10,10 90,50'/></side></scenario>");
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  g_autofree char *original = fixture_dup_xml(document->file);

  st_history_begin(history, "Scale", NULL);
  st_edit_stretch_to_scale(history, document->scenario, document->rules, 2.5);
  st_history_end(history);
  assert_has(document->file, "<map width=\"250\" height=\"200\" metres-per-cm=\"2.5\">");
  assert_has(document->file, "height=\"20\" points=\"25,25 75,25 75,50\"");
  /* The usual road is 8 m wide, and the usual objective has a radius of 50 m. */
  assert_has(document->file, "width=\"2\" points=\"0,0 250,200\"");
  assert_has(document->file, "at=\"100,100\" radius=\"12.5\"");
  assert_has(document->file, "at=\"125,125\"");
  assert_has(document->file, "points=\"2.5,2.5 22.5,12.5\"");
  g_assert_false(st_table_fits_scale(st_scenario_map(document->scenario), 0.01));
  st_history_undo(history);
  assert_has(document->file, original);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/arranging/turn", test_turning_takes_holes_along_and_gathers_no_rounding);
  g_test_add_func("/arranging/hip", test_a_hip_moves_once_with_its_unit_and_stays_on_the_table);
  g_test_add_func("/arranging/copy", test_a_copy_gets_free_ids_and_a_free_number);
  g_test_add_func("/arranging/elsewhere",
                  test_forces_pasted_elsewhere_bring_a_side_and_no_broken_reference);
  g_test_add_func("/arranging/restack", test_restacking);
  g_test_add_func("/arranging/rescale",
                  test_a_table_that_keeps_its_size_keeps_everything_in_its_place);
  return g_test_run();
}
