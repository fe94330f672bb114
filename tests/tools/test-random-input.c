/* A monkey below the window: any tool, with keys, undo and redo in mid-drag, and a frame painted
 * after each input. With `-m slow` it plays many more seeds. */
#include "draw/scene.h"
#include "draw/terrain-pixels.h"
#include "io/document-file.h"
#include "support/editor.h"
#include "support/fixture.h"

enum {
  INPUTS = 60,
  FRAME_SIDE = 256
};

typedef struct {
  Editor *editor;
  GRand *random;
  StSprites *sprites;
} Monkey;

static guint
pick(const Monkey *monkey, guint n)
{
  return (guint)g_rand_int_range(monkey->random, 0, (int)n);
}

/* On a counter, near the last place, or anywhere on the table or just off it. */
static StPoint
aim(const Monkey *monkey)
{
  const Editor *editor = monkey->editor;
  const GArray *placed = editor->state.host->get_counters(&editor->state)->placed;
  StRect within = st_rect_grow(st_map_bounds(st_tool_map(&editor->state)), 40 * editor->pixel);
  guint choice = pick(monkey, 5);

  if (choice == 0 && placed->len > 0)
    return g_array_index(placed, StPlaced, pick(monkey, placed->len)).centre;
  if (choice < 3 && st_point_is_set(editor->pointer))
    within = st_rect_around(editor->pointer, (choice == 1 ? 8 : 80) * editor->pixel);

  double x = g_rand_double_range(monkey->random, within.x0, within.x1);
  double y = g_rand_double_range(monkey->random, within.y0, within.y1);

  return (StPoint){round(x * 10) / 10, round(y * 10) / 10};
}

/* Round the pointer, where the tool paints. */
static void
paint_frame(const Monkey *monkey)
{
  Editor *editor = monkey->editor;
  StToolState *state = &editor->state;
  g_autoptr(StTerrainPlan) plan =
      st_terrain_plan_new_whole(st_tool_map(state), st_tool_document(state)->rules);
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, FRAME_SIDE, FRAME_SIDE);
  int left = (int)(editor->pointer.x / editor->pixel) - FRAME_SIDE / 2;
  int top = (int)(editor->pointer.y / editor->pixel) - FRAME_SIDE / 2;

  st_paint_terrain_tile(image, &(StTerrainScale){plan, 1 / editor->pixel, editor->pixel},
                        MAX(left, 0), MAX(top, 0));

  g_autoptr(cairo_t) cr = cairo_create(image);
  StPen pen = {cr, editor->pixel};

  cairo_translate(cr, -left, -top);
  cairo_scale(cr, 1 / editor->pixel, 1 / editor->pixel);
  st_paint_scene(&pen,
                 &(StScene){plan, st_tool_document(state)->rules, state->host->get_counters(state),
                            .sprites = monkey->sprites, .zones = TRUE});
  state->tool->paint(state, &pen);
  g_assert_cmpstr(cairo_status_to_string(cairo_status(cr)), ==,
                  cairo_status_to_string(CAIRO_STATUS_SUCCESS));
  g_assert_nonnull(state->tool->hint(state));
}

static void
press_key(const Monkey *monkey)
{
  StToolState *state = &monkey->editor->state;
  const StHistory *history = st_session_get_history(state->session);
  guint key = pick(monkey, ST_KEY_PASTE + 7);

  if (key <= ST_KEY_PASTE)
    state->tool->key(state, key, pick(monkey, 4) == 0);
  else if (key <= ST_KEY_PASTE + 4 && st_history_undo_label(history))
    st_session_undo(state->session);
  else if (st_history_redo_label(history))
    st_session_redo(state->session);
}

static void
use_pointer(const Monkey *monkey, guint moves)
{
  Editor *editor = monkey->editor;
  StToolState *state = &editor->state;
  const StTool *tool = state->tool;
  int clicks = pick(monkey, 6) == 0 ? 2 : 1;

  editor->pointer = aim(monkey);
  if (!tool->press(state, editor->pointer, clicks, pick(monkey, 4) == 0))
    return;
  /* The window drops the gesture when the tool changes. */
  for (guint i = 0; i < moves && state->tool == tool; i++) {
    editor->pointer = aim(monkey);
    if (tool->drag)
      tool->drag(state, editor->pointer);
    if (pick(monkey, 6) == 0)
      press_key(monkey);
    paint_frame(monkey);
  }
  if (state->tool == tool && tool->release)
    tool->release(state, editor->pointer, moves > 0);
}

static void
change_tool(const Monkey *monkey)
{
  g_auto(GStrv) tools = g_strsplit(
      "terrain:woods terrain:hill terrain:building terrain:road terrain:hedge terrain:stream "
      "terrain:orchard terrain:field terrain:marsh zone hole label objective unit:rifle hip fake "
      "entry ruler sight artillery marker:smoke marker:wire marker:mines arrow phase-line boundary "
      "entry-mark exit-mark free-text raise lower smooth calibrate fit",
      " ", -1);
  StToolState *state = &monkey->editor->state;

  state->mode = pick(monkey, 2) ? ST_SHAPE_OUTLINE : pick(monkey, ST_SHAPE_STAMP + 1);
  state->snaps_to_grid = pick(monkey, 5) == 0;
  state->host->switch_tool(state,
                           pick(monkey, 3) ? tools[pick(monkey, g_strv_length(tools))] : "select");
}

static void
give_input(const Monkey *monkey)
{
  guint choice = pick(monkey, 20);

  if (choice == 0)
    monkey->editor->pixel = exp2(g_rand_double_range(monkey->random, -3, 2));
  else if (choice < 5)
    change_tool(monkey);
  else if (choice < 10)
    press_key(monkey);
  else
    use_pointer(monkey, choice < 14 ? 0 : 1 + pick(monkey, 4));
  paint_frame(monkey);
}

static void
assert_opens(const StDocument *document)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = st_document_dup_bytes(document, NULL, &error);

  g_assert_no_error(error);

  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) opened = st_document_open_bytes(bytes, NULL, problems);

  g_assert_cmpstr(opened ? NULL : st_problems_first_error(problems)->message, ==, NULL);
}

static void
assert_holds(const StDocument *document, const char *xml)
{
  g_autofree char *now = fixture_dup_xml(document->file);

  g_assert_cmpstr(now, ==, xml);
}

static void
play(const char *example, guint32 seed)
{
  g_autoptr(Editor) editor = editor_open(fixture_example(example));
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GHashTable) sprites = st_sprites_new();
  StSession *session = editor->state.session;
  const StDocument *document = st_session_get_document(session);
  g_autofree char *first = fixture_dup_xml(document->file);
  guint steps = 0;

  g_test_message("Seed %u", seed);
  editor->pointer = (StPoint){0, 0};
  for (int i = 0; i < INPUTS; i++)
    give_input(&(Monkey){editor, random, sprites});
  assert_opens(document);

  g_autofree char *last = fixture_dup_xml(document->file);

  for (; st_history_undo_label(st_session_get_history(session)); steps++)
    st_session_undo(session);
  assert_holds(document, first);
  while (steps-- > 0)
    st_session_redo(session);
  assert_holds(document, last);
}

static void
test_any_input_is_saved_undone_and_redone(gconstpointer example)
{
  for (guint32 seed = 0; seed < (g_test_slow() ? 300 : 2); seed++)
    play(example, seed * 1000 + g_str_hash(example) % 1000);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/random-input/ford", "ford.scenario.xml",
                       test_any_input_is_saved_undone_and_redone);
  g_test_add_data_func("/random-input/dyke", "dyke.scenario.xml",
                       test_any_input_is_saved_undone_and_redone);
  g_test_add_data_func("/random-input/bridges", "bridges.scenario.xml",
                       test_any_input_is_saved_undone_and_redone);
  return g_test_run();
}
