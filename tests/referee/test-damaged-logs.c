#include "checks/check.h"
#include "io/document-file.h"
#include "io/rules-file.h"
#include "io/writer.h"
#include "referee/referee.h"
#include "referee/working.h"
#include "support/played.h"
#include "view/view.h"

static gpointer
any_of(GPtrArray *items, GRand *chance)
{
  return items->pdata[g_rand_int_range(chance, 0, (int)items->len)];
}

/* Gives one attribute the value of another of that name and element, or drops it. */
static void
garble(StNode *node, GPtrArray *nodes, GRand *chance)
{
  const StField *fields = node->element->fields;
  const StNode *other;
  int n = 0;

  while (fields[n].name)
    n++;
  do
    other = any_of(nodes, chance);
  while (other->element != node->element);

  const StField *field = &fields[g_rand_int_range(chance, 0, n)];

  if (field->use == ST_OPTIONAL && g_rand_int_range(chance, 0, 3) == 0) {
    st_value_clear(field->type, st_node_slot(node, field));
    st_value_init(field->type, st_node_slot(node, field), field->fallback);
  } else if (other != node) {
    st_value_assign(field->type, st_node_slot(node, field), st_node_slot(other, field));
  }
}

static void
damage(StGame *game, GRand *chance)
{
  g_autoptr(GPtrArray) nodes = g_ptr_array_new();

  ST_EACH_CHILD(step, game) {
    if (!st_node_is_step(step))
      continue;
    g_ptr_array_add(nodes, step);
    ST_EACH_CHILD(part, step)
      g_ptr_array_add(nodes, part);
  }

  StNode *node = any_of(nodes, chance), *place = any_of(nodes, chance);
  int kind = g_rand_int_range(chance, 0, 6);

  if (kind == 0)
    st_node_free(node);
  else if (kind <= 2 && node->parent->element == place->parent->element)
    st_node_insert(place->parent, place, st_node_copy(node));
  else
    garble(node, nodes, chance);
}

/* NULL when it has an error that would stop `audit`. */
static StDocument *
reopen(const StDocument *document)
{
  g_autoptr(GBytes) bytes = st_write_bytes(document->file);
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) read = st_document_open_bytes(bytes, NULL, problems);

  if (read)
    st_check_document(read, problems);
  return st_problems_count(problems, ST_ERROR) == 0 ? g_steal_pointer(&read) : NULL;
}

/* Returns how many findings it has. */
static guint
audit(const StDocument *game, const StRuleset *rules, double tolerance)
{
  g_autoptr(StFindings) findings = st_referee_audit(game, rules, tolerance);

  for (guint i = 0, last = 0; i < findings->len; i++) {
    const StFinding *finding = &g_array_index(findings, StFinding, i);

    g_assert_cmpuint(finding->step, >, last);
    g_assert_true(g_str_has_prefix(finding->message, "Turn "));
    g_assert_null(g_strrstr(finding->message, "2147483648"));
    g_assert_null(g_strrstr(finding->message, "nan "));
    last = finding->step;
  }
  return findings->len;
}

static void
test_nothing_crashes(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  guint n_games = g_test_slow() ? 1500 : 48, judged = 0;

  for (guint seed = 0; seed < n_games; seed++) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    g_autoptr(StDocument) game =
        played_game(rich, st_shipped_ruleset(st_shipped_rulesets[seed % 6]), seed, NULL);

    for (int i = 0; i < 60; i++)
      damage(game->game, chance);

    g_autoptr(StDocument) read = reopen(game);

    if (!read)
      continue;
    judged++;
    g_assert_cmpuint(audit(read, read->rules, 0), >, 0);
    for (const char *const *name = st_shipped_rulesets; *name; name++)
      audit(read, st_shipped_ruleset(*name), seed % 2 * 10);
    st_derive_working(read);
    ST_EACH(const StSide, side, read->scenario, st_side_element) {
      g_autoptr(StDocument) view = st_view_document(read, side);
      g_autofree char *xml = fixture_dup_xml(view->file);

      st_document_free(fixture_parse(xml));
    }
  }
  g_assert_cmpuint(judged, >, n_games / 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/damaged-logs/nothing-crashes", test_nothing_crashes);
  return g_test_run();
}
