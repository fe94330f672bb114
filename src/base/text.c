#include "base/text.h"

#include <string.h>

char *
st_text_dup_clean(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *clean = g_string_new(NULL);

  for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
    gunichar c = g_utf8_get_char(p);

    if (c == '\n' || c == '\t' || (!g_unichar_iscntrl(c) && c != 0xFFFE && c != 0xFFFF))
      g_string_append_unichar(clean, c);
  }
  return g_string_free(clean, FALSE);
}

char *
st_text_dup_excerpt(const char *text)
{
  enum {
    LONGEST = 60
  };
  g_autofree char *clean = g_strstrip(g_strdelimit(st_text_dup_clean(text), "\n\t", ' '));

  if (g_utf8_strlen(clean, -1) <= LONGEST)
    return g_steal_pointer(&clean);
  *g_utf8_offset_to_pointer(clean, LONGEST) = '\0';
  return g_strconcat(clean, "…", NULL);
}

char *
st_text_dup_flowed(const char *text)
{
  GString *flowed = g_string_new(NULL);

  for (const char *p = st_text_skip_space(text ? text : ""); *p;) {
    const char *word_end = p + MAX(st_text_word_length(p), 1), *next = st_text_skip_space(word_end);
    const char *first_break = memchr(word_end, '\n', (gsize)(next - word_end));

    g_string_append_len(flowed, p, word_end - p);
    if (*next)
      g_string_append_c(flowed,
                        first_break && (next[-1] == '\n' || memchr(first_break + 1, '\n',
                                                                   (gsize)(next - first_break - 1)))
                            ? '\n'
                            : ' ');
    p = next;
  }
  return g_string_free(flowed, FALSE);
}

void
st_story_add(GString *story, const char *format, ...)
{
  va_list args;

  if (story->len > 0)
    g_string_append_c(story, ' ');
  va_start(args, format);
  g_string_append_vprintf(story, format, args);
  va_end(args);
}

void
st_list_add(GString *list, const char *item)
{
  g_string_append(g_string_append(list, list->len > 0 ? ", " : ""), item);
}

char *
st_text_dup_sentence(const char *text)
{
  g_autofree char *line = g_strdelimit(st_text_dup_flowed(text), "\n", ' ');
  const char *last = g_utf8_find_prev_char(line, line + strlen(line));

  return g_strconcat(line, last && !g_utf8_strchr(".!?…。", -1, g_utf8_get_char(last)) ? "." : "",
                     NULL);
}

char *
st_text_dup_capitalised(const char *text)
{
  GString *result = g_string_new(NULL);

  if (*text)
    g_string_append(g_string_append_unichar(result, g_unichar_totitle(g_utf8_get_char(text))),
                    g_utf8_next_char(text));
  return g_string_free(result, FALSE);
}
