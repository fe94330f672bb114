#include "fuzz/mutate.h"

#include <string.h>

static const char *const numbers[] = {
    "0",        "-0",         "-1",         "1",     "2",          "7",
    "90",       "-90",        "180",        "-180",  "179.99999",  "999",
    "100000",   "1000000",    "-1000000",   "1e308", "1e-320",     "1e999",
    "NaN",      "INF",        "-inf",       "0x10",  "2147483648", "-9223372036854775808",
    "0.000001", "4294967295", "2147483647", "",      "1,5",        "99999999999999999999999"};

static const char *const oddities[] = {"\xff",
                                       "\xc3",
                                       "\xed\xa0\x80",
                                       "\xef\xbf\xbe",
                                       "\xef\xbb\xbf",
                                       "\x1b[2J",
                                       "\r",
                                       "\t",
                                       "\"",
                                       "'",
                                       "&amp;",
                                       "&#1;",
                                       "&lt;b&gt;",
                                       "<!--",
                                       "]]>",
                                       "\\u0000",
                                       "%s%n",
                                       "=1+1",
                                       ",",
                                       ";",
                                       "[",
                                       "{",
                                       "null",
                                       "\\ud800",
                                       "\n",
                                       "\u00A0"};

typedef struct {
  gsize start, length;
} Span;

/* The first run of those characters, or of others, from some place on. */
static Span
find_run(const GString *text, const char *characters, gboolean others, GRand *random)
{
  gsize start = (gsize)g_rand_int_range(random, 0, (int)text->len + 1), end;

#define FITS(index) ((strchr(characters, text->str[index]) == NULL) == others)
  while (start < text->len && !FITS(start))
    start++;
  while (start > 0 && FITS(start - 1))
    start--;
  for (end = start; end < text->len && FITS(end);)
    end++;
#undef FITS
  return (Span){start, end - start};
}

static void
replace(GString *text, Span span, const char *other)
{
  g_string_erase(text, (gssize)span.start, (gssize)span.length);
  g_string_insert(text, (gssize)span.start, other);
}

static void
replace_with_its_like(GString *text, const char *characters, gboolean others, GRand *random)
{
  Span source = find_run(text, characters, others, random);
  g_autofree char *copy = g_strndup(text->str + source.start, source.length);

  replace(text, find_run(text, characters, others, random), copy);
}

static void
change(GString *text, GRand *random)
{
  static const char digits[] = "-.0123456789";
  Span line = find_run(text, "\n", TRUE, random);
  Span place = {(gsize)g_rand_int_range(random, 0, (int)text->len + 1), 0};
  g_autofree char *line_text = g_strndup(text->str + line.start, line.length + 1);
  const char *number = FUZZ_PICK(random, numbers), *oddity = FUZZ_PICK(random, oddities);
  int kind = g_rand_int_range(random, 0, 20);

  if (kind < 5)
    replace(text, find_run(text, digits, FALSE, random), number);
  else if (kind < 10)
    replace_with_its_like(text, digits, FALSE, random);
  else if (kind < 13)
    replace_with_its_like(text, "\"<>/=,;:[]{} \n", TRUE, random);
  else if (kind < 15)
    replace(text, line, "");
  else if (kind < 17)
    replace(text, (Span){find_run(text, "\n", TRUE, random).start, 0}, line_text);
  else if (kind < 19)
    replace(text, place, oddity);
  else
    g_string_truncate(text, place.start);
}

GBytes *
fuzz_mutate_text(GBytes *bytes, GRand *random)
{
  GString *text = g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));

  do
    change(text, random);
  while (g_rand_boolean(random));
  return g_string_free_to_bytes(text);
}
