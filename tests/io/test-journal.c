#include "base/limits.h"
#include "io/document-file.h"
#include "io/journal.h"
#include "support/fixture.h"
#include "support/table.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static const char *const steps[] = {
    "<turn number='1' side='us' time='2026-03-14T19:05:00Z'/>",
    "<command side='us' dice='3' points='3'/>",
    "<move counter='a' path='110,100 150,100'><ruling>Über &amp; “quoted” &gt; €</ruling></move>",
    ("<fire by='a' target='b' dice='1 2'><condition unit='b' suppression='5' status='pinned'/>"
     "<photo>AAAA</photo></fire>"),
    "<end/>",
};

static StDocument *
new_game(void)
{
  g_autofree char *xml =
      setup_dup_game(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("b", "300,100")), "");
  g_autoptr(StDocument) typed = fixture_parse(xml);
  StDocument *game = st_document_new_game(typed->scenario, typed->rules);

  game->path = g_build_filename(fixture_folder(), "live.game.xml", NULL);
  g_assert_true(st_journal_rewrite(game, NULL));
  return game;
}

static char *
dup_file(const StDocument *game)
{
  char *text;

  g_assert_true(g_file_get_contents(game->path, &text, NULL, NULL));
  return text;
}

static void
append_and_compare(StDocument *game, const char *step)
{
  st_node_append(game->game, table_parse_order(step));
  g_assert_true(st_journal_append(game, &(StFileCounts){0}, NULL));

  g_autofree char *file = dup_file(game), *whole = fixture_dup_xml(game->file);

  g_assert_cmpstr(file, ==, whole);
}

static void
test_appends_in_place(void)
{
  g_autoptr(StDocument) game = new_game();
  GStatBuf before, after;

  g_stat(game->path, &before);
  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    append_and_compare(game, steps[i]);
    g_stat(game->path, &after);
    g_assert_cmpuint(after.st_ino, ==, before.st_ino);
  }
}

static void
test_carries_its_counts_on(void)
{
  g_autoptr(StDocument) game = new_game();
  StFileCounts counts = {0};

  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    guint elements = 0;

    st_node_append(game->game, table_parse_order(steps[i]));
    g_assert_true(st_journal_append(game, &counts, NULL));
    ST_EACH_BELOW(node, game->file)
      elements++;
    g_assert_cmpuint(counts.elements, ==, elements);
  }
  counts.steps = ST_MAX_STEPS;
  st_node_append(game->game, table_parse_order(steps[0]));
  g_assert_false(st_journal_append(game, &counts, NULL));
}

static void
test_mends_a_file_that_is_cut_or_gone(void)
{
  g_autoptr(StDocument) game = new_game();

  g_file_set_contents(game->path, "<game", -1, NULL);
  append_and_compare(game, steps[0]);
  g_unlink(game->path);
  append_and_compare(game, steps[1]);
}

static void
test_a_full_disk_leaves_the_file_whole(void)
{
  g_autoptr(StDocument) game = new_game();
  g_autofree char *before = dup_file(game);
  g_autoptr(GError) error = NULL;
  struct rlimit usual;

  getrlimit(RLIMIT_FSIZE, &usual);
  (void)signal(SIGXFSZ, SIG_IGN);
  st_node_append(game->game, table_parse_order(steps[0]));
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(before) + 10, usual.rlim_max});

  gboolean done = st_journal_append(game, &(StFileCounts){0}, &error);

  setrlimit(RLIMIT_FSIZE, &usual);

  g_autofree char *after = dup_file(game);

  g_assert_false(done);
  g_assert_nonnull(error);
  g_assert_cmpstr(after, ==, before);
}

static void
test_cut_at_every_byte(void)
{
  g_autoptr(StDocument) game = new_game();
  gsize ends[G_N_ELEMENTS(steps) + 1];

  for (guint i = 0; i <= G_N_ELEMENTS(steps); i++) {
    if (i > 0)
      append_and_compare(game, steps[i - 1]);

    g_autofree char *so_far = dup_file(game);

    ends[i] = strlen(so_far) - strlen("\n</game>\n");
  }

  g_autofree char *text = dup_file(game);

  for (gsize length = ends[0]; length < strlen(text) - 1; length++) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
    g_autoptr(GPtrArray) problems = st_problems_new();
    g_autoptr(StDocument) cut = st_document_open_bytes(bytes, NULL, problems);
    const StNode *original = game->game->node.first;
    guint whole = 0, read = 0;

    while (whole < G_N_ELEMENTS(steps) && ends[whole + 1] <= length)
      whole++;
    if (!cut)
      g_error("It does not open when it ends in: %.40s", text + length - 40);
    g_assert_true(cut->cut_off);
    g_assert_cmpuint(st_problems_count(problems, ST_ERROR), ==, 0);
    g_assert_cmpuint(st_problems_count(problems, ST_WARNING), ==, 1);
    ST_EACH_CHILD(child, cut->game) {
      read += st_node_is_step(child);
      g_assert_cmpint(st_node_compare(child, original), ==, 0);
      original = original->next;
    }
    g_assert_cmpuint(read, ==, whole);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/journal/appends-in-place", test_appends_in_place);
  g_test_add_func("/journal/counts", test_carries_its_counts_on);
  g_test_add_func("/journal/mends", test_mends_a_file_that_is_cut_or_gone);
  g_test_add_func("/journal/full-disk", test_a_full_disk_leaves_the_file_whole);
  g_test_add_func("/journal/cut-at-every-byte", test_cut_at_every_byte);
  return g_test_run();
}
