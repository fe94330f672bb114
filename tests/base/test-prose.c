#include "base/arrays.h"
#include "base/prose.h"
#include "base/text.h"

/* Each paragraph as "depth bullet|text|b0-4 i5-9". */
static char *
dup_reading(const char *prose)
{
  g_autoptr(GArray) paragraphs = st_prose_parse(prose);
  GString *out = g_string_new(NULL);

  for (ST_ITEMS(const StParagraph, paragraph, paragraphs)) {
    if (paragraph->bullet)
      g_string_append_printf(out, "%u%s|", paragraph->depth, paragraph->bullet);
    g_string_append(out, paragraph->text);
    for (ST_ITEMS(const StSpan, span, paragraph->spans))
      g_string_append_printf(out, "|%c%u-%u", span->bold ? 'b' : 'i', span->start, span->end);
    g_string_append_c(out, '\n');
  }
  return g_string_free(out, FALSE);
}

static void
test_marks(void)
{
  static const char *const cases[][2] = {
      {"", ""},
      {"a **bold** _word_", "a bold word|b2-6|i7-11\n"},
      {"***both***", "both|b0-4|i0-4\n"},
      {"2 * 3 * 4, snake_case_name, \\*kept\\*", "2 * 3 * 4, snake_case_name, *kept*\n"},
      {"# *a* <b> `c` [d](e) &amp; \\", "# a <b> `c` [d](e) &amp; \\|i2-3\n"},
      {"\n  Take\n  these:\n  - one\n    more\n    - two\n  - three\n\n  End",
       "Take these:\n0•|one more\n1–|two\n0•|three\nEnd\n"},
      {"Orders:\n  1. Go\n  2. Stop", "Orders:\n01.|Go\n02.|Stop\n"},
      {"They hold until turn\n  6. Then they go.", "They hold until turn 6. Then they go.\n"},
      {"1. Zug holds.", "1. Zug holds.\n"},
      {"one\ntwo", "one\ntwo\n"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *flowed = st_prose_dup_flowed(cases[i][0]);
    g_autofree char *reading = dup_reading(cases[i][0]), *again = dup_reading(flowed);

    g_assert_cmpstr(reading, ==, cases[i][1]);
    g_assert_cmpstr(again, ==, cases[i][1]);
  }
}

static void
test_any_plain_text_stays_plain(void)
{
  static const char *const pieces[] = {"*", "**", "_", "\\", "-",  "+", "1.", "12)", " ",
                                       " ", "\n", "a", "é",  "\t", "#", "`",  "&lt;"};
  g_autoptr(GRand) rand = g_rand_new_with_seed(19);

  for (int i = 0; i < 4000; i++) {
    g_autoptr(GString) plain = g_string_new(NULL);

    for (int n = g_rand_int_range(rand, 0, 14); n > 0; n--)
      g_string_append(plain, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);

    g_autofree char *prose = st_prose_dup_from_plain(plain->str);
    g_autofree char *back = st_prose_dup_as_plain(prose), *read = st_prose_dup_text(prose);
    g_autofree char *flowed = st_text_dup_flowed(plain->str), *whatever = dup_reading(plain->str);

    g_assert_cmpstr(back, ==, plain->str);
    g_assert_cmpstr(read, ==, flowed);
    g_assert_true(g_utf8_validate(whatever, -1, NULL));
  }
}

static void
test_marks_are_not_plain(void)
{
  g_assert_null(st_prose_dup_as_plain("**bold**"));
  g_assert_null(st_prose_dup_as_plain("1. one\n2. two"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/prose/marks", test_marks);
  g_test_add_func("/prose/any-plain-text-stays-plain", test_any_plain_text_stays_plain);
  g_test_add_func("/prose/marks-are-not-plain", test_marks_are_not_plain);
  return g_test_run();
}
