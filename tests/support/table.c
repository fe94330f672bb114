#include "support/table.h"

#include "checks/check.h"
#include "io/document-file.h"
#include "io/reader.h"

#include <stdlib.h>
#include <string.h>

static const char *
or_nothing(const char *text)
{
  return text ? text : "";
}

char *
setup_dup_game(const Setup *setup, const char *steps)
{
  return g_strdup_printf(
      "<game version='1' %s><scenario version='1' %s><map width='1500' height='1500' %s>%s</map>%s"
      "<side id='us' name='Americans' %s>%s</side><side id='de' name='Germans' %s>%s</side>"
      "</scenario><rules version='1' extends='%s'>%s</rules>\n%s</game>",
      or_nothing(setup->game_attributes),
      setup->scenario_attributes ? setup->scenario_attributes : "first='us'",
      or_nothing(setup->map_attributes), or_nothing(setup->map), or_nothing(setup->objectives),
      or_nothing(setup->us_attributes), or_nothing(setup->us), or_nothing(setup->de_attributes),
      or_nothing(setup->de), setup->rules ? setup->rules : ST_DEFAULT_RULESET,
      or_nothing(setup->changes), steps);
}

StDocument *
setup_parse_game(const Setup *setup, const char *steps)
{
  g_autofree char *xml = setup_dup_game(setup, steps);

  return fixture_parse(xml);
}

Table *
table_new(const Setup *setup)
{
  Table *table = g_new(Table, 1);
  StDocument *document = table->document = setup_parse_game(setup, "");

  table->ground = st_ground_new(st_scenario_map(document->scenario), document->rules);
  table->battle = st_battle_new(document->scenario, document->rules, table->ground);
  return table;
}

Table *
table_new_begun(const Setup *setup)
{
  Table *table = table_new(setup);

  table_begin(table, 1, "us");
  return table;
}

void
table_free(Table *table)
{
  st_battle_free(table->battle);
  st_ground_free(table->ground);
  st_document_free(table->document);
  g_free(table);
}

static StNode *
parse_steps(const char *steps)
{
  g_autofree char *xml = g_strdup_printf("<game version='1'>%s</game>", steps);
  g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
  g_autoptr(StProblems) problems = st_problems_new();
  StNode *file = st_read_bytes(bytes, &(StReadOptions){0}, problems);

  if (!file)
    g_error("%s: %s", steps, st_problem_to_string(problems->pdata[0]));
  return file;
}

StStep *
table_parse_order(const char *order)
{
  g_autoptr(StNode) file = parse_steps(order);

  return st_node_copy(file->first->first);
}

static const StStep *
keep(Table *table, StStep *step)
{
  st_node_append(table->document->game, step);
  st_battle_record(table->battle, step);
  return step;
}

void
table_record(Table *table, const char *steps)
{
  g_autoptr(StNode) file = parse_steps(steps);

  ST_EACH_CHILD(step, file->first)
    keep(table, st_node_copy(step));
}

void
table_begin(Table *table, int turn, const char *side)
{
  g_autofree char *start = g_strdup_printf("<turn number='%d' side='%s'/>", turn, side);
  g_autofree char *command = g_strdup_printf("<command side='%s' points='99'/>", side);

  table_play(table, start, "");
  if (table->battle->rules->mechanisms->sequence == ST_SEQUENCE_COMMAND_POINTS)
    table_record(table, command);
}

StStep *
table_try(const Table *table, const StStep *order, StDice *dice)
{
  g_autoptr(GError) error = NULL;
  StStep *step = st_resolve(table->battle, order, dice, &error);

  if (!step)
    g_error("%s: %s", fixture_dup_xml(order), error->message);
  return step;
}

const StStep *
table_play(Table *table, const char *order, const char *faces)
{
  g_autoptr(StStep) parsed = table_parse_order(order);
  int numbers[32];
  guint n = 0;

  for (char *end; *faces && n < G_N_ELEMENTS(numbers); faces = end)
    numbers[n++] = (int)strtol(faces, &end, 10);

  StTypedDice dice = st_typed_dice(numbers, n);
  StStep *step = table_try(table, parsed, &dice.dice);

  if (dice.used != n)
    g_error("%s used %u of %u dice", order, dice.used, n);
  return keep(table, step);
}

static GBytes *
dup_state(const StBattle *battle)
{
  GByteArray *state = g_byte_array_new();

  g_byte_array_append(state, (gconstpointer)battle, sizeof *battle);
  g_byte_array_append(state, (gconstpointer)battle->position->counters,
                      battle->position->n_counters * sizeof(StCounter));
  g_byte_array_append(state, (gconstpointer)battle->counter_records->data,
                      battle->counter_records->len * sizeof(StCounterRecord));
  g_byte_array_append(state, (gconstpointer)battle->side_records->data,
                      battle->side_records->len * sizeof(StSideRecord));
  g_byte_array_append(state, (gconstpointer)battle->platoons->data,
                      battle->platoons->len * sizeof(StPlatoon));
  return g_byte_array_free_to_bytes(state);
}

void
table_refuse(Table *table, const char *order, StRule rule, const char *words)
{
  g_autoptr(StStep) parsed = table_parse_order(order);
  g_autoptr(GBytes) before = dup_state(table->battle);
  g_autoptr(GError) error = NULL;
  StSeededDice dice = st_seeded_dice(1);

  if (st_resolve(table->battle, parsed, &dice.dice, &error))
    g_error("%s was not refused", order);

  g_autoptr(GBytes) after = dup_state(table->battle);

  assert_has_words(error->message, words);
  g_assert_error(error, ST_RULE_ERROR, (int)rule);
  g_assert_cmpuint(dice.state, ==, 1);
  g_assert_true(g_bytes_equal(before, after));
}

void
table_end(Table *table, int us, int de, const char *winner)
{
  const StStep *end = table_play(table, "<end/>", "");

  g_assert_cmpint(((const StScore *)st_node_find(end, &st_score_element, ID("us")))->points, ==,
                  us);
  g_assert_cmpint(((const StScore *)st_node_find(end, &st_score_element, ID("de")))->points, ==,
                  de);
  g_assert_cmpstr(end->side, ==, winner);
}

StCounter *
table_counter(const Table *table, const char *id)
{
  StCounter *counter = st_battle_find(table->battle, g_intern_string(id));

  g_assert_nonnull(counter);
  return counter;
}

void
table_set(Table *table, const char *id, StStatus status, int suppression)
{
  table_counter(table, id)->status = status;
  table_counter(table, id)->suppression = suppression;
}

void
assert_has_words(const char *text, const char *words)
{
  if (!strstr(text, words))
    g_error("“%s” lacks “%s”", text, words);
}

void
assert_one_error(const char *xml, const char *words)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
  g_autoptr(StDocument) document = st_document_open_bytes(bytes, NULL, problems);

  /* Only a validation error counts, and that leaves the file open. */
  if (!document)
    g_error("%s", st_problem_to_string(problems->pdata[0]));
  st_check_document(document, problems);
  for (guint i = 0; i < problems->len; i++)
    g_test_message("%s", ((const StProblem *)problems->pdata[i])->message);
  g_assert_cmpuint(problems->len, ==, words ? 1 : 0);
  if (words) {
    g_assert_cmpuint(st_problems_count(problems, ST_ERROR), ==, 1);
    assert_has_words(((const StProblem *)problems->pdata[0])->message, words);
  }
}
