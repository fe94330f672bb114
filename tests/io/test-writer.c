/* Whatever is written opens again. */
#include "base/limits.h"
#include "io/document-file.h"
#include "io/journal.h"
#include "io/writer.h"
#include "support/fixture.h"

#include <math.h>
#include <string.h>

static StDocument *
open_bytes(GBytes *bytes)
{
  g_autoptr(StProblems) problems = st_problems_new();

  return st_document_open_bytes(bytes, NULL, problems);
}

/* The reader is the judge of what the writer should do. */
static gboolean
assert_written_if_it_opens(const StDocument *document, const char *cause)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) written = st_write_file(document->file, &error);
  g_autoptr(GBytes) unchecked = st_write_bytes(document->file);
  g_autoptr(StDocument) again = open_bytes(unchecked);

  if ((written != NULL) != (again != NULL))
    g_error("%s: %s", error ? error->message : "It does not open",
            (const char *)g_bytes_get_data(unchecked, NULL));
  if (cause)
    g_assert_nonnull(strstr(error ? error->message : "", cause));
  return written != NULL;
}

static gpointer
add_copy(gpointer node)
{
  StNode *copy = st_node_copy_values(node);

  st_node_insert(((StNode *)node)->parent, node, copy);
  return copy;
}

static StNode *
first_below(const StDocument *document, const StElement *element)
{
  ST_EACH_BELOW(node, document->file)
    if (node->element == element)
      return node;
  g_assert_not_reached();
}

static void
test_each_limit_is_the_readers(void)
{
  static const struct {
    const StElement *element;
    guint most;
    const char *cause;
  } limits[] = {{&st_side_element, ST_MAX_SIDES, "200 sides"},
                {&st_objective_element, ST_MAX_OBJECTIVES, "1000 objectives"},
                {&st_unit_element, ST_MAX_COUNTERS, "10000 counters"}};

  for (guint i = 0; i < G_N_ELEMENTS(limits); i++) {
    g_autoptr(StDocument) document = fixture_parse(
        "<scenario version='1'><map width='99' height='99'/><objective id='o' at='9,9'/>"
        "<side id='a'><unit id='u' type='rifle' at='9,9'/></side><side id='b'/></scenario>");
    StNode *first = first_below(document, limits[i].element);

    for (guint n = st_node_count(first->parent, first->element); n < limits[i].most; n++)
      add_copy(first);
    g_assert_true(assert_written_if_it_opens(document, NULL));
    add_copy(first);
    assert_written_if_it_opens(document, limits[i].cause);
  }
}

static void
test_an_outline_that_is_too_long(void)
{
  g_autoptr(StDocument) document = fixture_example("mill.scenario.xml");
  StShape *shape = (StShape *)first_below(document, &st_area_element);

  g_free(shape->points.points);
  shape->points = (StPath){g_new0(StPoint, ST_MAX_LIST_ITEMS + 1), ST_MAX_LIST_ITEMS};
  g_assert_true(assert_written_if_it_opens(document, NULL));
  /* libxml2 looks ahead through all of these at once. */
  for (guint i = 0; i < 30; i++)
    add_copy(shape);
  g_assert_true(assert_written_if_it_opens(document, NULL));
  shape->points.n++;
  assert_written_if_it_opens(document, "100000 points");
}

static void
test_long_text(void)
{
  g_autoptr(StDocument) document = fixture_example("mill.scenario.xml");
  g_autoptr(GError) error = NULL;

  g_free(document->scenario->title);
  document->scenario->title = g_strnfill(11000000, 'x');
  g_assert_true(assert_written_if_it_opens(document, NULL));
  g_clear_pointer(&document->scenario->title, g_free);
  ((StText *)st_node_add(document->scenario, &st_briefing_element))->text =
      g_strnfill((gsize)ST_MAX_FILE_MEGABYTES << 20, 'x');
  g_assert_null(st_write_file(document->file, &error));
  g_assert_nonnull(strstr(error->message, "128 MB"));
}

static void
test_what_xml_cannot_hold_is_left_out(void)
{
  g_autoptr(StDocument) document = fixture_example("mill.scenario.xml");

  g_free(document->scenario->title);
  document->scenario->title = g_strdup("a\1\x1b\t\r\n\uFFFE\uFFFFé\xff<");

  g_autoptr(GBytes) bytes = st_write_file(document->file, NULL);
  g_autoptr(StDocument) again = open_bytes(bytes);

  g_assert_cmpstr(again->scenario->title, ==, "a\t\r\né\uFFFD<");
}

static void
spoil(GRand *random, const StField *field, gpointer slot)
{
  static const double numbers[] = {0, 1, 7, 0.0000000001, 99.5, 1e5, 1e6, 1e6 + 1, 2e9};
  static const char *const ids[] = {"a", "a b", "", "a<", "ż-1"};
  double number = numbers[g_rand_int_range(random, 0, G_N_ELEMENTS(numbers))];

  st_value_clear(field->type, slot);
  if (!field->type->words && g_rand_boolean(random))
    number = -number;
  if (field->type->storage == ST_STORE_INT)
    *(int *)slot = (int)number;
  else if (field->type->storage == ST_STORE_NUMBER)
    *(double *)slot = number;
  else if (field->type->storage == ST_STORE_LENGTH)
    *(StLength *)slot = (StLength){number, ST_UNIT_METRE};
  else if (field->type->storage == ST_STORE_POINT)
    *(StPoint *)slot = (StPoint){1, number};
  else if (field->type->storage == ST_STORE_PATH)
    *(StPath *)slot = st_path_new((StPoint[]){{1, 1}, {number, 1}}, 2);
  else if (field->type->storage == ST_STORE_INTS)
    st_ints_append(slot, (int)number);
  else if (field->type->storage == ST_STORE_ID)
    *(StId *)slot = ID(ids[g_rand_int_range(random, 0, G_N_ELEMENTS(ids))]);
}

static void
test_any_value_in_any_field(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
  guint outcomes[2] = {0};

  ST_EACH_BELOW(node, game->file) {
    g_autoptr(StNode) sound = st_node_copy_values(node);

    if (!g_hash_table_add(tried, (gpointer)node->element) || st_node_is_remark(node))
      continue;
    for (const StField *field = node->element->fields; field->name; field++) {
      spoil(random, field, st_node_slot(node, field));
      outcomes[assert_written_if_it_opens(game, NULL)]++;
      st_value_assign(field->type, st_node_slot(node, field), st_node_slot(sound, field));
    }
  }
  g_assert_cmpuint(outcomes[FALSE], >, 30);
  g_assert_cmpuint(outcomes[TRUE], >, 30);
}

static void
test_a_refused_step_leaves_the_journal_as_it_was(void)
{
  g_autoptr(StDocument) game = fixture_example("mill.game.xml");
  g_autofree char *before = NULL, *after = NULL;
  g_autoptr(GError) error = NULL;
  guint counters = 0;

  ST_EACH_BELOW(node, game->file)
    counters += st_node_is_piece(node);
  for (StNode *unit = first_below(game, &st_unit_element); counters < ST_MAX_COUNTERS; counters++)
    add_copy(unit);
  g_free(game->path);
  game->path = g_build_filename(fixture_folder(), "full.game.xml", NULL);
  g_assert_true(st_journal_rewrite(game, NULL));
  g_file_get_contents(game->path, &before, NULL, NULL);

  const StNode *reveal = first_below(game, &st_reveal_element);
  StNode *step = st_node_copy(reveal->parent);

  st_node_append(st_node_child(step, &st_reveal_element),
                 st_node_copy_values(first_below(game, &st_unit_element)));
  st_node_append(game->game, step);
  g_assert_false(st_journal_append(game, &(StFileCounts){0}, &error));
  g_assert_nonnull(strstr(error->message, "10000 counters"));
  g_assert_false(st_journal_rewrite(game, NULL));
  g_file_get_contents(game->path, &after, NULL, NULL);
  g_assert_cmpstr(after, ==, before);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/writer/limits", test_each_limit_is_the_readers);
  g_test_add_func("/writer/long-outline", test_an_outline_that_is_too_long);
  g_test_add_func("/writer/long-text", test_long_text);
  g_test_add_func("/writer/odd-characters", test_what_xml_cannot_hold_is_left_out);
  g_test_add_func("/writer/any-value", test_any_value_in_any_field);
  g_test_add_func("/writer/journal", test_a_refused_step_leaves_the_journal_as_it_was);
  return g_test_run();
}
