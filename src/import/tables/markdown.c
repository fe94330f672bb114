/* The tables of a Markdown file. Those with mostly the same columns become one table, in which each
 * has its headings and then the header above it, as people lay out a spreadsheet.
 *
 * The rows are found here, since md4c passes over a table with no empty line above it, and drops
 * cells beyond the header's. It takes the marks off each cell. */
#include "base/arrays.h"
#include "base/limits.h"
#include "base/text.h"
#include "import/tables/readers.h"

#include <glib/gi18n.h>
#include <md4c.h>

typedef struct {
  guint line; /* from 0 */
  guint level;
  char *text;
} Heading;

typedef struct {
  guint header, end; /* lines from 0 */
  GArray *headings;  /* since the table before */
} Block;

typedef struct {
  GPtrArray *columns, *blocks;
} Group;

static void
append_entity(GString *out, const char *entity)
{
  static const char *const named[][2] = {
      {"&amp;", "&"},  {"&lt;", "<"},    {"&gt;", ">"},    {"&quot;", "\""}, {"&apos;", "'"},
      {"&nbsp;", " "}, {"&times;", "×"}, {"&ndash;", "–"}, {"&mdash;", "—"},
  };
  gboolean hex = g_ascii_tolower(entity[2]) == 'x';
  gunichar c =
      entity[1] == '#' ? (gunichar)g_ascii_strtoull(entity + 2 + hex, NULL, hex ? 16 : 10) : 0;

  for (guint i = 0; i < G_N_ELEMENTS(named); i++)
    if (g_str_equal(entity, named[i][0]))
      c = g_utf8_get_char(named[i][1]);
  if (c && g_unichar_validate(c))
    g_string_append_unichar(out, c);
  else
    g_string_append(out, entity);
}

static int
on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *out)
{
  g_autofree char *piece = g_strndup(text, size);

  if (type == MD_TEXT_ENTITY)
    append_entity(out, piece);
  else if (type != MD_TEXT_HTML)
    g_string_append(out, piece);
  else if (g_ascii_strncasecmp(piece, "<br", 3) == 0)
    g_string_append_c(out, '\n');
  return 0;
}

static int
on_block(MD_BLOCKTYPE type, void *detail, void *out)
{
  return 0;
}

static int
on_span(MD_SPANTYPE type, void *detail, void *out)
{
  return 0;
}

/* The word before it keeps "1. Zug" from starting a list. */
static char *
dup_plain(const char *marked)
{
  static const MD_PARSER parser = {.enter_block = on_block,
                                   .leave_block = on_block,
                                   .enter_span = on_span,
                                   .leave_span = on_span,
                                   .text = on_text};

  if (!strpbrk(marked, "*_`[<&\\") || strlen(marked) > ST_MAX_LAYOUT_BYTES)
    return g_strstrip(g_strdup(marked));

  g_autofree char *source = g_strconcat("a ", marked, NULL);
  g_autoptr(GString) plain = g_string_new(NULL);

  md_parse(source, (MD_SIZE)strlen(source), &parser, plain);
  return g_strstrip(g_strdup(plain->str + (plain->len > 0)));
}

static GPtrArray *
dup_cells(const char *line)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
  const char *p = st_text_skip_space(line);

  for (p += *p == '|'; *st_text_skip_space(p) && cells->len <= ST_MAX_CSV_COLUMNS; p += *p == '|') {
    const char *start = p;

    while (*p && *p != '|')
      p += *p == '\\' && p[1] ? 2 : 1;

    g_autofree char *marked = g_strndup(start, (gsize)(p - start));

    g_ptr_array_add(cells, dup_plain(marked));
  }
  return cells;
}

static gboolean
is_dashes(const char *line)
{
  gsize length = strspn(line, "|:- \t");

  return strchr("\r\n", line[length]) && memchr(line, '|', length) && memchr(line, '-', length) &&
         g_regex_match_simple("^[ \t]*\\|?[ \t]*:?(--|-[ \t:]*\\|[ \t:]*-)", line, 0, 0);
}

static gboolean
starts_table(const char *line, const char *next)
{
  return next && memchr(line, '|', strcspn(line, "\r\n")) && is_dashes(next);
}

static const char *
next_line(const char *line)
{
  line += strcspn(line, "\r\n");
  return *line ? line + (g_str_has_prefix(line, "\r\n") ? 2 : 1) : NULL;
}

gboolean
st_markdown_has_table(const char *text)
{
  for (const char *line = text; line; line = next_line(line))
    if (starts_table(line, next_line(line)))
      return TRUE;
  return FALSE;
}

/* "## Blue", "Blue" with a rule under it, "**Blue**" or "Blue:". It ends those that it is not
 * under. */
static void
note_heading(GArray *headings, char **lines, guint line)
{
  enum {
    LOWEST_LEVEL = 7,
    LONGEST_LABEL = 40
  };
  g_autofree char *text = g_strstrip(g_strdup(lines[line]));
  const char *next = lines[line + 1] ? lines[line + 1] : "";
  gsize hashes = strspn(text, "#"), length = strlen(text);
  guint level = (guint)MIN(hashes, LOWEST_LEVEL);

  while (hashes > 0 && length > hashes && text[length - 1] == '#')
    text[--length] = '\0';
  if (hashes == 0 && *text && (g_str_has_prefix(next, "==") || g_str_has_prefix(next, "--")))
    level = *next == '=' ? 1 : 2;
  else if (hashes == 0 && length < LONGEST_LABEL &&
           (g_str_has_suffix(text, ":") ||
            (g_str_has_prefix(text, "**") && g_str_has_suffix(text, "**"))))
    level = LOWEST_LEVEL;
  if (level == 0)
    return;
  while (headings->len > 0 && g_array_index(headings, Heading, headings->len - 1).level >= level)
    g_array_set_size(headings, headings->len - 1);

  Heading heading = {line, level, dup_plain(text + hashes)};

  g_array_append_val(headings, heading);
}

static void
clear_heading(gpointer data)
{
  g_free(((Heading *)data)->text);
}

static GArray *
new_headings(void)
{
  GArray *headings = g_array_new(FALSE, FALSE, sizeof(Heading));

  g_array_set_clear_func(headings, clear_heading);
  return headings;
}

static void
free_block(gpointer data)
{
  g_array_unref(((Block *)data)->headings);
  g_free(data);
}

static void
free_group(gpointer data)
{
  Group *group = data;

  g_ptr_array_unref(group->columns);
  g_ptr_array_unref(group->blocks);
  g_free(group);
}

static gboolean
same_heading(gconstpointer first, gconstpointer second)
{
  return g_ascii_strcasecmp(first, second) == 0;
}

/* Where each of the header's cells goes among the group's columns, which gain those that are new.
 */
static GArray *
dup_places(Group *group, const GPtrArray *header)
{
  GArray *places = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree gboolean *taken = g_new0(gboolean, group->columns->len + header->len + 1);

  for (ST_POINTERS(const char, cell, header)) {
    guint place = 0;

    while (place < group->columns->len &&
           (taken[place] || !same_heading(group->columns->pdata[place], cell)))
      place++;
    if (place == group->columns->len)
      g_ptr_array_add(group->columns, g_strdup(cell));
    taken[place] = TRUE;
    g_array_append_val(places, place);
  }
  return places;
}

static Group *
find_group(GPtrArray *groups, const GPtrArray *header)
{
  for (ST_POINTERS(Group, group, groups)) {
    guint shared = 0;

    for (ST_POINTERS(const char, cell, header))
      shared += g_ptr_array_find_with_equal_func(group->columns, cell, same_heading, NULL);
    if (2 * shared > MIN(header->len, group->columns->len))
      return group;
  }

  Group group = {g_ptr_array_new_with_free_func(g_free),
                 g_ptr_array_new_with_free_func(free_block)};

  g_ptr_array_add(groups, g_memdup2(&group, sizeof group));
  return groups->pdata[groups->len - 1];
}

static void
find_blocks(StCollector *collector, char **lines, GPtrArray *groups)
{
  g_autoptr(GArray) headings = new_headings();

  for (guint i = 0, n_blocks = 0; lines[i] && !collector->failed;) {
    if (!starts_table(lines[i], lines[i + 1])) {
      note_heading(headings, lines, i++);
      continue;
    }

    g_autoptr(GPtrArray) header = dup_cells(lines[i]);
    g_autoptr(GPtrArray) dashes = dup_cells(lines[i + 1]);
    Group *group = find_group(groups, header);
    Block block = {i, i + 2, g_steal_pointer(&headings)};

    while (lines[block.end] && strchr(lines[block.end], '|') &&
           !starts_table(lines[block.end], lines[block.end + 1]))
      block.end++;
    g_array_unref(dup_places(group, header));
    g_ptr_array_add(group->blocks, g_memdup2(&block, sizeof block));
    if (++n_blocks > ST_MAX_WORKBOOK_SHEETS || group->columns->len > ST_MAX_MARKDOWN_COLUMNS)
      st_collector_fail(collector, i + 1,
                        _("The file passes the limit of %d tables, or of %d columns in one."),
                        ST_MAX_WORKBOOK_SHEETS, ST_MAX_MARKDOWN_COLUMNS);
    if (header->len > dashes->len)
      st_collector_fail(collector, i + 1,
                        _("This header has more cells than the row of dashes under it. Write a bar "
                          "that is part of a text as \\|."));
    headings = new_headings();
    i = block.end;
  }
}

static void
put_block(StCollector *collector, char **lines, Group *group, const Block *block)
{
  g_autoptr(GPtrArray) header = dup_cells(lines[block->header]);
  g_autoptr(GArray) places = dup_places(group, header);

  for (ST_ITEMS(const Heading, heading, block->headings))
    st_collector_put_heading(collector, heading->line + 1, heading->level, heading->text);
  for (guint i = 0; i < group->columns->len; i++)
    st_collector_put(collector, block->header + 1, i, group->columns->pdata[i]);
  for (guint line = block->header + 2; line < block->end && !collector->failed; line++) {
    g_autoptr(GPtrArray) cells = dup_cells(lines[line]);

    for (guint i = 0; i < cells->len; i++)
      st_collector_put(collector, line + 1,
                       i < places->len ? g_array_index(places, guint, i)
                                       : group->columns->len + i - places->len,
                       cells->pdata[i]);
  }
}

/* Text from a web page has no-break spaces, which would set two like headers apart. */
static char *
dup_line(const char *text)
{
  GString *line = g_string_new(NULL);

  for (const char *p = text; !strchr("\r\n", *p); p = g_utf8_next_char(p)) {
    if (g_utf8_get_char(p) != 0xA0)
      g_string_append_unichar(line, g_utf8_get_char(p));
    else if (!g_ascii_isspace(*g_utf8_next_char(p)))
      g_string_append_c(line, ' ');
  }
  return g_string_free(line, FALSE);
}

void
st_markdown_read(StCollector *collector, const char *text, const char *encoding)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(free_group);

  for (const char *line = text; line && !collector->failed; line = next_line(line)) {
    g_ptr_array_add(lines, dup_line(line));
    if (lines->len > ST_MAX_CSV_ROWS)
      st_collector_fail(collector, lines->len, _("A table may have at most %d rows."),
                        ST_MAX_CSV_ROWS);
  }
  find_blocks(collector, (char **)lines->pdata, groups);
  for (ST_POINTERS(Group, group, groups)) {
    const Block *first = group->blocks->pdata[0];
    guint n = first->headings->len;
    g_autofree char *name = n > 0 ? g_strdup(g_array_index(first->headings, Heading, n - 1).text)
                                  : g_strdup_printf(_("Table on line %u"), first->header + 1);
    StCsv *csv = st_collector_start_table(collector, name, FALSE);

    csv->encoding = encoding;
    csv->separator = '|';
    for (ST_POINTERS(const Block, block, group->blocks))
      put_block(collector, (char **)lines->pdata, group, block);
  }
}
