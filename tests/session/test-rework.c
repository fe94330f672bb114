#include "base/arrays.h"
#include "session/game-revisions.h"
#include "support/desk.h"

static StGameSession *
session_of(const Desk *desk)
{
  return st_game_session_new(st_document_copy(desk->game), NULL);
}

static guint
count_breaches(StGameSession *session)
{
  guint n = 0;

  for (ST_ITEMS(const StFinding, finding, st_game_session_get_shown_findings(session)))
    n += st_finding_is_breach(finding);
  return n;
}

static void
shoot(Desk *desk, const char *by, const char *dice)
{
  desk_drag(desk, by, "b", 300, 100);
  g_assert_nonnull(desk_type(desk, dice));
}

static GArray *
dup_rework(StGameSession *session, guint corrected)
{
  return st_game_dup_rework(st_game_session_get_document(session), corrected);
}

#define THREE_SQUADS                                                                               \
  .us = RIFLE("a", "100,100") RIFLE("c", "100,200"),                                               \
  .de = RIFLE("b", "300,100") RIFLE("z", "1400,1400")

/* Suppression adds up, so without the first shot the second leaves what it alone would have. */
static void
test_later_shots_follow_a_deletion(void)
{
  g_auto(Desk) both = desk_new(SETUP(THREE_SQUADS), "entry='notes'");
  g_auto(Desk) second = desk_new(SETUP(THREE_SQUADS), "entry='notes'");

  shoot(&both, "a", "22");
  shoot(&both, "c", "22");
  shoot(&second, "c", "22");

  g_autoptr(StGameSession) session = session_of(&both);
  g_autoptr(GArray) nothing = dup_rework(session, 0);

  g_assert_cmpuint(nothing->len, ==, 0);
  g_assert_true(st_revise(session, ST_EDIT_REPLACE, 3, NULL, NULL));
  g_assert_cmpuint(count_breaches(session), ==, 1);

  g_autoptr(GArray) reworks = dup_rework(session, 2);

  g_assert_cmpuint(reworks->len, ==, 1);
  g_assert_cmpint(g_array_index(reworks, StRework, 0).kind, ==, ST_REWORK_CHANGED);
  g_assert_cmpstr(g_array_index(reworks, StRework, 0).was, !=,
                  g_array_index(reworks, StRework, 0).now);
  g_assert_cmpuint(count_breaches(session), ==, 1);
  g_assert_true(st_revise_by_rework(session, reworks, NULL));
  g_assert_cmpint(st_node_compare(st_saved_step(session, 3), second.game->game->node.last), ==, 0);
  g_assert_true(st_revision_undo(session));
  g_assert_true(st_revision_undo(session));
  g_assert_cmpint(st_node_compare(st_game_session_get_document(session)->game, both.game->game), ==,
                  0);
}

static void
test_what_cannot_happen_goes_or_is_listed(void)
{
  g_auto(Desk) desk = desk_new(SETUP(THREE_SQUADS), "entry='notes'");

  shoot(&desk, "a", "66");
  shoot(&desk, "c", "66");
  desk_drag(&desk, "a", NULL, 150, 100);

  g_autoptr(StGameSession) session = session_of(&desk);
  StStep *ruled = st_node_copy(st_saved_step(session, 3));

  for (int i = 0; i < 2; i++) {
    StCondition *condition = st_node_add(ruled, &st_condition_element);

    condition->unit = i == 0 ? ID("b") : ID("a");
    condition->status = i == 0 ? ST_ELIMINATED : ST_PINNED;
  }
  g_assert_true(st_revise(session, ST_EDIT_REPLACE, 3, ruled, NULL));

  g_autoptr(GArray) reworks = dup_rework(session, 3);

  g_assert_cmpuint(reworks->len, ==, 2);
  g_assert_cmpint(g_array_index(reworks, StRework, 0).kind, ==, ST_REWORK_DROPPED);
  g_assert_cmpint(g_array_index(reworks, StRework, 1).kind, ==, ST_REWORK_UNFIT);
  g_assert_nonnull(strstr(g_array_index(reworks, StRework, 1).now, "pinned"));
  g_assert_true(st_revise_by_rework(session, reworks, NULL));
  g_assert_cmpuint(st_game_session_count_true_steps(session), ==, 4);
}

static void
test_a_right_game_needs_nothing(void)
{
  for (const char *const *name = ST_WORDS("village.game.xml", "ridge.game.xml"); *name; name++) {
    g_autoptr(StDocument) game = fixture_example(*name);
    g_autoptr(GArray) reworks = st_game_dup_rework(game, 0);

    g_assert_cmpuint(reworks->len, ==, 0);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rework/deletion", test_later_shots_follow_a_deletion);
  g_test_add_func("/rework/impossible", test_what_cannot_happen_goes_or_is_listed);
  g_test_add_func("/rework/right-game", test_a_right_game_needs_nothing);
  return g_test_run();
}
