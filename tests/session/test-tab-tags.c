#include "session/tab-tags.h"
#include "support/fixture.h"

/* Each path that has "game" in it is a game of the mill, and the others are its scenario. */
static void
assert_tags(const char *const *paths, const char *expected)
{
  g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func((GDestroyNotify)st_document_free);
  g_autoptr(GString) tags = g_string_new(NULL);

  for (; *paths; paths++) {
    StDocument *document =
        fixture_example(strstr(*paths, "game") ? "mill.game.xml" : "mill.scenario.xml");

    g_free(document->path);
    document->path = **paths == '/' ? g_strdup(*paths) : NULL;
    g_ptr_array_add(documents, document);
  }
  for (guint i = 0; i < documents->len; i++) {
    g_autofree char *tag = st_documents_dup_tag(documents, documents->pdata[i]);

    g_string_append_printf(tags, "%s;", tag ? tag : "");
  }
  g_assert_cmpstr(tags->str, ==, expected);
}

static void
test_tags(void)
{
  assert_tags(ST_WORDS("/a/mill.game.xml"), ";");
  assert_tags(ST_WORDS("/a/mill.scenario.xml", "/a/mill-1.game.xml"), "Scenario;Game;");
  assert_tags(ST_WORDS("/a/mill-1.game.xml", "/a/mill-12.game.xml", "/a/mill.game.xml"),
              "Game 1;Game 12;Game;");
  assert_tags(ST_WORDS("/a/may/mill.game.xml", "/a/march/mill.game.xml"),
              "Game may/mill;Game march/mill;");
  assert_tags(ST_WORDS("game", "game", "/a/mill.game.xml"), "Game (1);Game (2);Game mill;");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tab-tags/differ", test_tags);
  return g_test_run();
}
