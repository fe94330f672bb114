#include "io/document-file.h"
#include "session/game-revisions.h"
#include "support/fixture.h"

#include <glib/gstdio.h>

/* The example, in a file of its own. */
static StGameSession *
session_new(const char *name)
{
  g_autoptr(StDocument) example = fixture_example("mill.game.xml");
  g_autofree char *path = g_build_filename(fixture_folder(), name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *xml = fixture_dup_xml(example->file);
  StProblems *problems = st_problems_new();

  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_set_contents(path, xml, -1, NULL));
  return st_game_session_new(st_document_open(path, problems), problems);
}

static void
settle(StGameSession *session)
{
  while (st_game_session_is_judging(session))
    g_main_context_iteration(NULL, TRUE);
}

static guint
count_on_disk(StGameSession *session)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) saved =
      st_document_open(st_game_session_get_document(session)->path, problems);
  g_autoptr(StReplay) replay = st_replay_new(saved);

  return replay->n_steps;
}

static StStep *
dup_step(StGameSession *session, guint number)
{
  g_autoptr(StReplay) replay = st_replay_new(st_game_session_get_document(session));

  return st_node_copy(st_replay_step(replay, number));
}

static void
test_every_change_reaches_the_file(void)
{
  g_autoptr(StGameSession) session = session_new("a.game.xml");
  guint n = st_game_session_count_true_steps(session);
  StStep *last = dup_step(session, n);

  g_assert_true(st_revise(session, ST_EDIT_REPLACE, n, NULL, NULL));
  g_assert_cmpuint(count_on_disk(session), ==, n - 1);
  st_game_session_append(session, last);
  g_assert_cmpuint(count_on_disk(session), ==, n);
  g_assert_cmpuint(st_game_session_get_true_step(session), ==, n);
  st_game_session_take_back(session, 10);
  g_assert_cmpuint(count_on_disk(session), ==, 10);
  g_assert_false(st_game_session_is_unsaved(session));
  settle(session);
}

static void
test_a_failed_write_loses_nothing(void)
{
  g_autoptr(StGameSession) session = session_new("gone/a.game.xml");
  const char *path = st_game_session_get_document(session)->path;
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_cmpint(g_remove(path), ==, 0);
  g_assert_cmpint(g_rmdir(folder), ==, 0);
  st_game_session_take_back(session, 10);
  g_assert_true(st_game_session_is_unsaved(session));
  g_assert_nonnull(st_game_session_get_unsaved_reason(session));
  g_mkdir(folder, 0700);
  g_assert_true(st_revise(session, ST_EDIT_REPLACE, 10, NULL, NULL));
  g_assert_false(st_game_session_is_unsaved(session));
  g_assert_cmpuint(count_on_disk(session), ==, 9);
  settle(session);
}

static void
test_a_side_s_view(void)
{
  g_autoptr(StGameSession) session = session_new("b.game.xml");
  guint n = st_game_session_count_true_steps(session);

  st_game_session_go_to(session, G_MAXUINT);

  g_autoptr(StNode) note = st_node_new(&st_note_element);

  ((StNote *)note)->side = ID("de");
  ((StNote *)note)->text = g_strdup("Ours alone");
  st_game_session_set_note(session, n, 0, (StNote *)note);
  g_assert_true(st_game_session_set_viewer(session, ID("us")));

  const StReplay *replay = st_game_session_get_replay(session);
  g_autofree char *shown = fixture_dup_xml(st_game_session_get_shown(session)->file);

  g_assert_cmpuint(replay->n_steps, <, n);
  g_assert_cmpuint(replay->step, ==, replay->n_steps);
  for (guint step = 0; step <= replay->n_steps; step++)
    g_assert_cmpuint(st_game_session_to_shown(session, st_game_session_to_true(session, step)), ==,
                     step);
  g_assert_null(strstr(shown, "Ours alone"));
  g_assert_null(st_game_session_get_shown_findings(session));
  settle(session);
}

static void
test_findings_follow_changes(void)
{
  g_autoptr(StGameSession) session = session_new("c.game.xml");

  settle(session);

  guint before = st_game_session_get_shown_findings(session)->len;

  /* Step 11 is a shot, and each copy of it breaks the limit for a turn. */
  for (int i = 0; i < 4; i++)
    g_assert_true(st_revise(session, ST_EDIT_INSERT, 12, dup_step(session, 11), NULL));
  settle(session);
  g_assert_cmpuint(st_game_session_get_shown_findings(session)->len, >=, before + 4);
  for (int i = 0; i < 4; i++)
    g_assert_true(st_revise(session, ST_EDIT_REPLACE, 12, NULL, NULL));
  settle(session);
  g_assert_cmpuint(st_game_session_get_shown_findings(session)->len, ==, before);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/game-session/changes", test_every_change_reaches_the_file);
  g_test_add_func("/game-session/failed-write", test_a_failed_write_loses_nothing);
  g_test_add_func("/game-session/view", test_a_side_s_view);
  g_test_add_func("/game-session/findings", test_findings_follow_changes);
  return g_test_run();
}
