#include "app/editor/inspector/prose-buffer.h"

#include "base/arrays.h"
#include "base/prose.h"

enum {
  INDENT = 22,
  MARGIN = 16
};

static int
count_stars(GtkTextIter at, gboolean forwards)
{
  int n = 0;

  while ((forwards || gtk_text_iter_backward_char(&at)) && gtk_text_iter_get_char(&at) == '*') {
    n++;
    if (forwards)
      gtk_text_iter_forward_char(&at);
  }
  return n;
}

static gboolean
is_padding(gunichar c)
{
  return c == '*' || g_unichar_isspace(c);
}

/* Marks count only where they touch a word, and within one paragraph. */
static void
find_words(GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end)
{
  if (!gtk_text_buffer_get_selection_bounds(buffer, start, end) &&
      gtk_text_iter_inside_word(start)) {
    if (!gtk_text_iter_starts_word(start))
      gtk_text_iter_backward_word_start(start);
    gtk_text_iter_forward_word_end(end);
  }
  while (gtk_text_iter_compare(start, end) < 0 && is_padding(gtk_text_iter_get_char(start)))
    gtk_text_iter_forward_char(start);
  if (gtk_text_iter_get_line(end) > gtk_text_iter_get_line(start)) {
    *end = *start;
    gtk_text_iter_forward_to_line_end(end);
  }
  for (GtkTextIter last = *end; gtk_text_iter_compare(start, end) < 0 &&
                                gtk_text_iter_backward_char(&last) &&
                                is_padding(gtk_text_iter_get_char(&last));)
    *end = last;
}

static void
replace(GtkTextBuffer *buffer, int from, int to, const char *text)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset(buffer, &start, from);
  gtk_text_buffer_get_iter_at_offset(buffer, &end, to);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, text, -1);
}

void
st_buffer_toggle_emphasis(GtkTextBuffer *buffer, gboolean bold)
{
  GtkTextIter start, end;

  find_words(buffer, &start, &end);

  int before = count_stars(start, FALSE), after = count_stars(end, TRUE), size = bold ? 2 : 1;
  int from = gtk_text_iter_get_offset(&start), to = gtk_text_iter_get_offset(&end);
  gboolean has_it = bold ? MIN(before, after) >= 2 : MIN(before, after) % 2 == 1;
  const char *mark = has_it ? "" : bold ? "**" : "*";

  gtk_text_buffer_begin_user_action(buffer);
  replace(buffer, to, has_it ? to + size : to, mark);
  replace(buffer, has_it ? from - size : from, from, mark);
  gtk_text_buffer_end_user_action(buffer);
  gtk_text_buffer_get_iter_at_offset(buffer, &start, from + (has_it ? -size : size));
  gtk_text_buffer_get_iter_at_offset(buffer, &end, to + (has_it ? -size : size));
  gtk_text_buffer_select_range(buffer, &end, &start);
}

/* Gives where the line's bullet starts, and how long it is with its space. */
static int
find_bullet(GtkTextBuffer *buffer, int line, int *length, gboolean *numbered)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line(buffer, &start, line);
  end = start;
  gtk_text_iter_forward_line(&end);

  g_autofree char *text = gtk_text_iter_get_text(&start, &end);
  gsize indent = strspn(text, " "), bullet = st_prose_bullet_length(text + indent);

  *numbered = bullet > 1;
  *length = (int)(bullet > 0 && text[indent + bullet] == ' ' ? bullet + 1 : bullet);
  return gtk_text_iter_get_offset(&start) + (int)indent;
}

void
st_buffer_toggle_list(GtkTextBuffer *buffer, gboolean numbered)
{
  GtkTextIter start, end;
  gboolean is_numbered;
  int length;

  if (gtk_text_buffer_get_selection_bounds(buffer, &start, &end) && gtk_text_iter_starts_line(&end))
    gtk_text_iter_backward_char(&end);

  int first = gtk_text_iter_get_line(&start), last = gtk_text_iter_get_line(&end);

  find_bullet(buffer, first, &length, &is_numbered);

  gboolean has_it = length > 0 && is_numbered == numbered;

  gtk_text_buffer_begin_user_action(buffer);
  for (int line = first; line <= last; line++) {
    int at = find_bullet(buffer, line, &length, &is_numbered);
    g_autofree char *bullet = numbered ? g_strdup_printf("%d. ", line - first + 1) : g_strdup("- ");

    replace(buffer, at, at + length, has_it ? "" : bullet);
  }
  gtk_text_buffer_end_user_action(buffer);
}

static void
add_tags(GtkTextBuffer *buffer)
{
  g_autoptr(PangoTabArray) tabs =
      pango_tab_array_new_with_positions(1, TRUE, PANGO_TAB_LEFT, INDENT);

  gtk_text_buffer_create_tag(buffer, "bold", "weight", PANGO_WEIGHT_BOLD, NULL);
  gtk_text_buffer_create_tag(buffer, "italic", "style", PANGO_STYLE_ITALIC, NULL);
  gtk_text_buffer_create_tag(buffer, "print", "family", "Noto Serif,Serif", NULL);
  for (int depth = 0; depth < ST_MOST_LIST_DEPTH; depth++)
    gtk_text_buffer_create_tag(buffer, (char[]){(char)('0' + depth), '\0'}, "left-margin",
                               MARGIN + depth * INDENT, "indent", -INDENT, "tabs", tabs, NULL);
}

static void
add_paragraph(GtkTextBuffer *buffer, const StParagraph *paragraph)
{
  g_autofree char *lead =
      g_strconcat(paragraph->bullet ? paragraph->bullet : "", paragraph->bullet ? "\t" : "", NULL);
  g_autofree char *text = g_strconcat(lead, paragraph->text, "\n", NULL);
  GtkTextIter start, end;

  gtk_text_buffer_get_end_iter(buffer, &start);

  int line = gtk_text_iter_get_line(&start), skip = (int)strlen(lead);

  /* GTK would break the line there, and the spans would miss their words. */
  for (char *separator = text; (separator = strstr(separator, "\u2029"));)
    separator[2] = "\u2028"[2];
  gtk_text_buffer_insert_with_tags_by_name(
      buffer, &start, text, -1, "print",
      paragraph->bullet ? (char[]){(char)('0' + paragraph->depth), '\0'} : NULL, NULL);
  for (ST_ITEMS(const StSpan, span, paragraph->spans)) {
    gtk_text_buffer_get_iter_at_line_index(buffer, &start, line, skip + (int)span->start);
    gtk_text_buffer_get_iter_at_line_index(buffer, &end, line, skip + (int)span->end);
    gtk_text_buffer_apply_tag_by_name(buffer, span->bold ? "bold" : "italic", &start, &end);
  }
}

void
st_buffer_show_prose(GtkTextBuffer *buffer, const char *prose)
{
  g_autoptr(GArray) paragraphs = st_prose_parse(prose);

  if (gtk_text_tag_table_get_size(gtk_text_buffer_get_tag_table(buffer)) == 0)
    add_tags(buffer);
  gtk_text_buffer_set_text(buffer, "", 0);
  for (ST_ITEMS(const StParagraph, paragraph, paragraphs))
    add_paragraph(buffer, paragraph);
}
