/* Plain text: making it safe to keep and to quote, and putting lists and sentences together. */
#pragma once

#include <glib.h>
#include <string.h>

/* They look like a space, or like nothing, but XML takes them for text. */
#define ST_ODD_SPACES "\u00A0\u2002\u2003\u2007\u2009\u200B\u202F\u3000\uFEFF"

static inline const char *
st_text_skip_space(const char *text)
{
  while (g_ascii_isspace(*text))
    text++;
  return text;
}

/* In bytes, up to the first space or line break. */
static inline gsize
st_text_word_length(const char *text)
{
  return strcspn(text, " \t\r\n");
}

/* A copy of `text` that XML can hold: valid UTF-8 without control characters. */
char *st_text_dup_clean(const char *text);
/* The same on one line, and cut short enough to quote in a message. */
char *st_text_dup_excerpt(const char *text);
/* Typed prose as it should be set: no indentation, and one line break between paragraphs. A line
 * that is indented continues the one before it; any other line starts a paragraph. NULL gives "".
 */
char *st_text_dup_flowed(const char *text);

/* Adds a whole sentence, with a space before it if it is not the first. */
void st_story_add(GString *story, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds an item to a list with commas. */
void st_list_add(GString *list, const char *item);
/* On one line, and with a full stop unless it ends in punctuation already. */
char *st_text_dup_sentence(const char *text);
/* With a capital first letter, for a heading. */
char *st_text_dup_capitalised(const char *text);
