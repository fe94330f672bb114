#include "checks/check.h"
#include "io/document-file.h"
#include "model/replay.h"
#include "support/fixture.h"

#include <string.h>

static const char head[] = "<game version='1'><scenario version='1'><map width='99' height='99'/>"
                           "<side id='ö'><unit id='u' type='rifle' at='1,1'/></side></scenario>";

/* Each with whether it is a step. A > may stand in a comment, a text or a value. */
static const struct {
  const char *text;
  gboolean step;
} parts[] = {
    {"\n<turn number='1' side='ö'/>", TRUE},
    {"\r\n<!-- a -> b, <move/> -->", FALSE},
    {"\n<move counter='u' path='2,2 3,3'></move>", TRUE},
    {"<note>Müller &amp; 水 > &#233; <![CDATA[<b>]]></note>", FALSE},
    {"<?mark a>b ?>", FALSE},
    {"\n<rally unit='u'>\n  <condition unit='u' suppression='12'/>\n</rally>", TRUE},
    {"\n<end/>", TRUE},
    {"\n</game", FALSE},
};

static StDocument *
open_text(const char *text, gsize length, StProblems *problems)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, length);

  return st_document_open_bytes(bytes, NULL, problems);
}

static void
assert_cut_off(const char *text, gsize length, guint n_steps)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = open_text(text, length, problems);

  if (!document)
    g_error("Did not open: %.*s", (int)length, text);

  g_autoptr(StReplay) replay = st_replay_new(document);

  st_check_document(document, problems);
  g_assert_true(document->cut_off);
  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_cmpuint(st_problems_count(problems, ST_ERROR), ==, 0);
  g_assert_cmpuint(replay->n_steps, ==, n_steps);
}

static void
test_a_game_cut_anywhere_keeps_its_whole_steps(void)
{
  g_autoptr(GString) text = g_string_new(head);
  guint whole = 0;

  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    for (const char *p = parts[i].text; *p; p++) {
      assert_cut_off(text->str, text->len, whole);
      g_string_append_c(text, *p);
    }
    whole += parts[i].step;
  }
  assert_cut_off(text->str, text->len, whole);
}

/* The parser reads in blocks, and a cut may fall anywhere in one. */
static void
test_a_long_game_cut_anywhere(void)
{
  static const char step[] = "<rally unit='u'><condition unit='u' status='fresh'/></rally>";
  g_autoptr(GString) text = g_string_new(head);

  for (int i = 0; i < 140; i++)
    g_string_append(text, step);
  for (gsize length = strlen(head); length <= text->len; length++)
    assert_cut_off(text->str, length, (guint)((length - strlen(head)) / strlen(step)));
}

static void
test_a_game_cut_in_its_set_up_does_not_open(void)
{
  for (gsize length = 0; length < strlen(head); length++) {
    g_autoptr(StProblems) problems = st_problems_new();

    g_assert_null(open_text(head, length, problems));
    g_assert_cmpuint(st_problems_count(problems, ST_ERROR), >, 0);
  }
}

static void
test_damage_before_the_end_is_not_a_cut(void)
{
  static const char *const tails[] = {"<turn number='1/><end/></game>", "<!-- <end/></game>",
                                      "<rally unit='u'><end/></game>", "<end/></gmae>",
                                      "<turn number='x'/><end/>"};

  for (guint i = 0; i < G_N_ELEMENTS(tails); i++) {
    g_autofree char *text = g_strconcat(head, tails[i], NULL);
    g_autoptr(StProblems) problems = st_problems_new();

    if (open_text(text, strlen(text), problems))
      g_error("Opened: %s", tails[i]);
    g_assert_cmpuint(st_problems_count(problems, ST_ERROR), >, 0);
  }
}

/* A file with a slip of the finger is refused with a reason, or else opens and saves faithfully. */
static void
test_slips_of_the_finger(void)
{
  static const char keys[] = "<>/\"= &-,.019az\n\xC3";
  g_autoptr(StDocument) example = fixture_example("mill.game.xml");
  g_autofree char *good = fixture_dup_xml(example->file);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < 1500; i++) {
    g_autofree char *text = g_strdup(good);
    g_autoptr(StProblems) problems = st_problems_new();
    int place = g_rand_int_range(rand, 0, (int)strlen(text));

    text[place] = keys[g_rand_int_range(rand, 0, sizeof keys - 1)];

    g_autoptr(StDocument) document = open_text(text, strlen(text), problems);

    if (!document) {
      g_assert_cmpuint(st_problems_count(problems, ST_ERROR), >, 0);
      continue;
    }
    st_check_document(document, problems);

    g_autofree char *saved = fixture_dup_xml(document->file);
    g_autoptr(StDocument) again = open_text(saved, strlen(saved), problems);

    g_assert_nonnull(again);
    g_assert_cmpint(st_node_compare(again->file, document->file), ==, 0);
  }
}

static void
test_embedded_rules_find_their_base_after_a_move(void)
{
  static const char text[] = "<scenario version='1'><map width='99' height='99'/>"
                             "<rules version='1' extends='club.xml'/></scenario>";
  g_autofree char *below = g_build_filename(fixture_folder(), "below", NULL);
  g_autofree char *club = g_build_filename(below, "club.xml", NULL);
  g_autofree char *from = g_build_filename(below, "a.xml", NULL);
  g_autofree char *to = g_build_filename(fixture_folder(), "a.xml", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(StProblems) problems = st_problems_new();

  g_assert_cmpint(g_mkdir_with_parents(below, 0700), ==, 0);
  g_assert_true(g_file_set_contents(club, "<rules version='1' extends='morschauser'/>", -1, NULL));

  g_autoptr(StDocument) document = st_document_open_bytes(bytes, from, problems);

  st_document_relocate(document, to);
  st_document_load_rules(document, problems);
  g_assert_cmpuint(problems->len, ==, 0);
  g_assert_cmpint(document->rules->mechanisms->fire, ==, ST_FIRE_TO_HIT);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reader/embedded-rules-after-a-move",
                  test_embedded_rules_find_their_base_after_a_move);
  g_test_add_func("/reader/cut-anywhere", test_a_game_cut_anywhere_keeps_its_whole_steps);
  g_test_add_func("/reader/long-game-cut-anywhere", test_a_long_game_cut_anywhere);
  g_test_add_func("/reader/cut-in-set-up", test_a_game_cut_in_its_set_up_does_not_open);
  g_test_add_func("/reader/damage-is-not-a-cut", test_damage_before_the_end_is_not_a_cut);
  g_test_add_func("/reader/slips-of-the-finger", test_slips_of_the_finger);
  return g_test_run();
}
