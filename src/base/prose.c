#include "base/prose.h"

#include "base/arrays.h"
#include "base/text.h"

#include <md4c.h>

/* md4c gets each paragraph after this, so that it looks for no headings, quotations or rules. */
static const char lead_in[] = "x ";

gsize
st_prose_bullet_length(const char *line)
{
  gsize digits = strspn(line, "0123456789");
  gboolean numbered = digits >= 1 && digits <= 2 && (line[digits] == '.' || line[digits] == ')');
  gsize length = numbered ? digits + 1 : *line == '-' || *line == '*' || *line == '+';

  return length > 0 && (g_ascii_isspace(line[length]) || !line[length]) ? length : 0;
}

static void
append_words(GString *out, const char *line)
{
  g_autofree char *words = st_text_dup_flowed(line);

  g_string_append(out, words);
}

/* The indentation of each list that is open. */
typedef struct {
  gsize indents[ST_MOST_LIST_DEPTH];
  guint n;
} Lists;

static guint
depth_of_item(Lists *lists, gsize indent)
{
  while (lists->n > 1 && indent < lists->indents[lists->n - 1])
    lists->n--;
  if (lists->n == 0 || (lists->n < ST_MOST_LIST_DEPTH && indent > lists->indents[lists->n - 1] + 1))
    lists->n++;
  lists->indents[lists->n - 1] = indent;
  return lists->n - 1;
}

char *
st_prose_dup_flowed(const char *prose)
{
  g_auto(GStrv) lines = g_strsplit(prose ? prose : "", "\n", -1);
  GString *flowed = g_string_new(NULL);
  Lists lists = {0};
  gboolean open = FALSE;

  for (guint i = 0; lines[i]; i++) {
    const char *line = st_text_skip_space(lines[i]);
    gboolean runs_on = open && line > lines[i];
    gsize bullet = st_prose_bullet_length(line);

    open = *line != '\0';
    if (!open)
      continue;
    /* A sentence may end in a number just after a line break. */
    if (runs_on && lists.n == 0 && bullet > 1 && !(bullet == 2 && *line == '1'))
      bullet = 0;
    if (flowed->len > 0)
      g_string_append_c(flowed, runs_on && bullet == 0 ? ' ' : '\n');
    if (bullet > 0)
      g_string_append_printf(flowed, "%*s",
                             2 * (int)depth_of_item(&lists, (gsize)(line - lines[i])), "");
    else if (!runs_on)
      lists.n = 0;
    append_words(flowed, line);
  }
  return g_string_free(flowed, FALSE);
}

typedef struct {
  GString *text;
  GArray *spans, *open; /* of StSpan */
} Reading;

static int
on_block(MD_BLOCKTYPE type, void *detail, void *data)
{
  return 0;
}

static int
on_enter_span(MD_SPANTYPE type, void *detail, void *data)
{
  Reading *reading = data;
  StSpan span = {(guint)(reading->text->len - strlen(lead_in)), 0, type == MD_SPAN_STRONG};

  g_array_append_val(reading->open, span);
  return 0;
}

static int
on_leave_span(MD_SPANTYPE type, void *detail, void *data)
{
  Reading *reading = data;
  StSpan span = g_array_index(reading->open, StSpan, reading->open->len - 1);

  span.end = (guint)(reading->text->len - strlen(lead_in));
  g_array_append_val(reading->spans, span);
  g_array_set_size(reading->open, reading->open->len - 1);
  return 0;
}

static int
on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  g_string_append_len(((Reading *)data)->text, text, size);
  return 0;
}

/* Of all the punctuation, only that of emphasis reaches md4c unescaped. */
static char *
dup_without_marks(const char *line, GArray *spans)
{
  static const MD_PARSER parser = {.enter_block = on_block,
                                   .leave_block = on_block,
                                   .enter_span = on_enter_span,
                                   .leave_span = on_leave_span,
                                   .text = on_text};

  if (!strpbrk(line, "*_\\"))
    return g_strdup(line);

  g_autoptr(GString) source = g_string_new(lead_in);
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(StSpan));
  Reading reading = {g_string_new(NULL), spans, open};

  for (const char *p = line; *p; p++) {
    if (*p == '\\' && g_ascii_ispunct(p[1]))
      g_string_append_c(source, *p++);
    else if (g_ascii_ispunct(*p) && *p != '*' && *p != '_')
      g_string_append_c(source, '\\');
    g_string_append_c(source, *p);
  }
  md_parse(source->str, (MD_SIZE)source->len, &parser, &reading);
  g_string_erase(reading.text, 0, (gssize)MIN(strlen(lead_in), reading.text->len));
  return g_string_free(reading.text, FALSE);
}

static void
clear_paragraph(gpointer data)
{
  StParagraph *paragraph = data;

  g_free(paragraph->text);
  g_free(paragraph->bullet);
  g_array_unref(paragraph->spans);
}

static gboolean
is_item(const char *line)
{
  return line && st_prose_bullet_length(st_text_skip_space(line)) > 0;
}

GArray *
st_prose_parse(const char *prose)
{
  g_autofree char *flowed = st_prose_dup_flowed(prose);
  g_auto(GStrv) lines = g_strsplit(flowed, "\n", -1);
  GArray *paragraphs = g_array_new(FALSE, FALSE, sizeof(StParagraph));

  g_array_set_clear_func(paragraphs, clear_paragraph);
  for (guint i = 0; lines[i]; i++) {
    const char *line = st_text_skip_space(lines[i]);
    gsize bullet = st_prose_bullet_length(line);
    StParagraph paragraph = {.depth = (guint)(line - lines[i]) / 2,
                             .spans = g_array_new(FALSE, FALSE, sizeof(StSpan))};

    /* One number makes no list: "1. Zug" and "6. Juni" start sentences. */
    if (bullet > 1 && !is_item(lines[i + 1]) && (i == 0 || !is_item(lines[i - 1])))
      bullet = 0;
    if (bullet > 0)
      paragraph.bullet =
          bullet > 1 ? g_strndup(line, bullet) : g_strdup(paragraph.depth == 0 ? "•" : "–");
    paragraph.text = dup_without_marks(st_text_skip_space(line + bullet), paragraph.spans);
    g_array_append_val(paragraphs, paragraph);
  }
  return paragraphs;
}

char *
st_prose_dup_text(const char *prose)
{
  g_autoptr(GArray) paragraphs = st_prose_parse(prose);
  GString *text = g_string_new(NULL);

  for (ST_ITEMS(const StParagraph, paragraph, paragraphs)) {
    if (text->len > 0)
      g_string_append_c(text, '\n');
    if (paragraph->bullet)
      g_string_append_printf(text, "%s ", paragraph->bullet);
    g_string_append(text, paragraph->text);
  }
  return g_string_free(text, FALSE);
}

static gboolean
has_marks(const char *prose)
{
  g_autoptr(GArray) paragraphs = st_prose_parse(prose);
  g_autofree char *read = st_prose_dup_text(prose), *typed = st_text_dup_flowed(prose);

  for (ST_ITEMS(const StParagraph, paragraph, paragraphs))
    if (paragraph->bullet)
      return TRUE;
  return !g_str_equal(read, typed);
}

char *
st_prose_dup_from_plain(const char *plain)
{
  if (!has_marks(plain))
    return g_strdup(plain ? plain : "");

  GString *prose = g_string_new(NULL);
  const char *bullet_end = NULL;

  for (const char *p = plain; *p; p++) {
    if (p == plain || p[-1] == '\n') {
      const char *line = p + strspn(p, " \t\r\f");

      bullet_end =
          st_prose_bullet_length(line) > 0 ? line + st_prose_bullet_length(line) - 1 : NULL;
    }
    if (p == bullet_end || strchr("*_\\", *p))
      g_string_append_c(prose, '\\');
    g_string_append_c(prose, *p);
  }
  return g_string_free(prose, FALSE);
}

char *
st_prose_dup_as_plain(const char *prose)
{
  g_autoptr(GString) plain = g_string_new(NULL);

  for (const char *p = prose ? prose : ""; *p; p++)
    g_string_append_c(plain, *p == '\\' && g_ascii_ispunct(p[1]) ? *++p : *p);

  g_autofree char *again = st_prose_dup_from_plain(plain->str);

  return g_str_equal(again, prose ? prose : "") ? g_strdup(plain->str) : NULL;
}
