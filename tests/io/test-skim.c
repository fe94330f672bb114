#include "base/limits.h"
#include "io/skim.h"
#include "support/table.h"

#include <string.h>

/* `words` are those of the refusal, or NULL if there must be none. */
static void
assert_skim(const char *before, const char *each, guint n, const char *words, guint line)
{
  g_autoptr(GString) xml = g_string_new(before);
  g_autoptr(StProblems) problems = st_problems_new();
  gsize start = xml->len, size = n * strlen(each);

  for (g_string_append(xml, each); xml->len - start < size;)
    g_string_append_len(xml, xml->str + start, MIN(xml->len - start, size - (xml->len - start)));

  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(xml->str, xml->len, NULL);

  g_assert_cmpint(st_skim_is_within_limits(stream, xml->len, "a.xml", problems), ==, !words);
  g_assert_cmpuint(problems->len, ==, words != NULL);
  if (words) {
    assert_has_words(((StProblem *)problems->pdata[0])->message, words);
    g_assert_cmpuint(((StProblem *)problems->pdata[0])->line, ==, line);
  }
}

static void
test_at_a_limit_and_past_it(void)
{
  const char *game = "<game><scenario><map/></scenario><note>a</note>", *map = "<scenario><map>";

  assert_skim(game, "<end/>\n", ST_MAX_STEPS, NULL, 0);
  assert_skim(game, "<end/>\n", ST_MAX_STEPS + 1, "1000000 steps", ST_MAX_STEPS + 1);
  assert_skim(map, "<line a='>'/>\n", ST_MAX_FEATURES, NULL, 0);
  assert_skim(map, "<line a='>'/>\n", ST_MAX_FEATURES + 1, "500000 areas", ST_MAX_FEATURES + 1);
  assert_skim("<?xml version='1.0'?><rules>", "<?a?>", ST_MAX_ELEMENTS - 1, NULL, 0);
  assert_skim("<?xml version='1.0'?><rules>", "<?a?>", ST_MAX_ELEMENTS, "2000000 elements", 1);
}

static void
test_what_only_looks_like_a_tag(void)
{
  assert_skim("<scenario>", "<!--><line/><line/>-->", ST_MAX_FEATURES / 2 + 1, NULL, 0);
  assert_skim("<scenario>", "<![CDATA[><line/><line/>]]>", ST_MAX_FEATURES / 2 + 1, NULL, 0);
  assert_skim("<scenario>", "<lines/>", ST_MAX_FEATURES + 1, NULL, 0);
  assert_skim("<game><fire>", "<end/>", ST_MAX_STEPS + 1, NULL, 0);
}

/* What is malformed is the parser's to report, wherever a block ends. */
static void
test_scraps(void)
{
  const char *const scraps[] = {"<",   ">",  "/",  "'",     "\"",  "<!--", "-->", "<![CDATA[",
                                "]]>", "<?", "?>", "<line", "1,1", "\n",   "<!"};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int i = 0; i < 300; i++) {
    g_autoptr(GString) xml = g_string_new(NULL);
    gsize length = g_rand_int_range(random, 1, 30) + (i % 10 == 0 ? 70000 : 0);

    while (xml->len < length)
      g_string_append(xml, scraps[g_rand_int_range(random, 0, G_N_ELEMENTS(scraps))]);
    assert_skim("", xml->str, 1, NULL, 0);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/skim/limits", test_at_a_limit_and_past_it);
  g_test_add_func("/skim/lookalikes", test_what_only_looks_like_a_tag);
  g_test_add_func("/skim/scraps", test_scraps);
  return g_test_run();
}
