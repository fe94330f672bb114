/* Office Open XML, as Excel and Google Sheets save it. */
#include "import/tables/readers.h"
#include "import/tables/xml-walk.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  StXmlWalk walk;
  StZipArchive *zip;
  GHashTable *paths; /* of the worksheets, by the id of their relationship */
  char *strings_path;
  GStringChunk *chunk;
  GPtrArray *strings; /* the shared ones, in that */
  GString *value;
  guint line, column, next_column;
  char type[sizeof "inlineStr"];
  gboolean has_formula;
} Xlsx;

static void
walk_member(Xlsx *self, const char *member, void (*open)(StXmlWalk *, const char *),
            void (*close)(StXmlWalk *, const char *))
{
  StCollector *collector = self->walk.collector;
  g_autoptr(GBytes) xml = collector->failed ? NULL : st_zip_archive_dup_member(self->zip, member);
  Xlsx part = *self;

  part.walk = (StXmlWalk){.collector = collector, .open = open, .close = close};
  collector->failed |= !xml || !st_xml_walk(&part.walk, xml);
  self->strings_path = part.strings_path;
}

static void
open_relationship(StXmlWalk *walk, const char *name)
{
  Xlsx *self = (Xlsx *)walk;
  const char *type = st_xml_walk_get(walk, "Type"), *target = st_xml_walk_get(walk, "Target");
  g_autofree char *path = *target == '/' ? g_strdup(target + 1) : g_strconcat("xl/", target, NULL);

  if (g_str_has_suffix(type, "/worksheet"))
    g_hash_table_insert(self->paths, g_strdup(st_xml_walk_get(walk, "Id")), g_steal_pointer(&path));
  else if (g_str_has_suffix(type, "/sharedStrings") && !self->strings_path)
    self->strings_path = g_steal_pointer(&path);
}

/* What XML cannot hold is spelt like "_x000D_". This only shortens the text. */
static const char *
unescape(GString *text)
{
  char *out = text->str;

  for (const char *p = text->str; *p;) {
    if (g_str_has_prefix(p, "_x") && strspn(p + 2, "0123456789ABCDEFabcdef") == 4 && p[6] == '_') {
      gunichar c = (gunichar)g_ascii_strtoull(p + 2, NULL, 16);

      out += g_unichar_to_utf8(c && g_unichar_validate(c) ? c : ' ', out);
      p += 7;
    } else {
      *out++ = *p++;
    }
  }
  return g_string_truncate(text, (gsize)(out - text->str))->str;
}

/* A text may come in several runs, and with its pronunciation. */
static void
open_text(StXmlWalk *walk, const char *name)
{
  if (g_str_equal(name, "t"))
    walk->text = ((Xlsx *)walk)->value;
  else if (g_str_equal(name, "rPh"))
    st_xml_walk_skip(walk);
}

static void
close_shared_text(StXmlWalk *walk, const char *name)
{
  Xlsx *self = (Xlsx *)walk;

  walk->text = NULL;
  if (g_str_equal(name, "si")) {
    g_ptr_array_add(self->strings, g_string_chunk_insert(self->chunk, unescape(self->value)));
    g_string_truncate(self->value, 0);
  }
}

/* "B3". It gives what follows. */
static const char *
parse_reference(const char *text, guint *line, guint *column)
{
  guint letters = 0;
  char *end;

  for (guint n = 0; n < 4 && g_ascii_isupper(*text); n++)
    letters = 26 * letters + (guint)(*text++ - 'A' + 1);
  if (letters > 0)
    *column = letters - 1;
  *line = (guint)g_ascii_strtoull(text, &end, 10);
  return end;
}

static void
read_merge(Xlsx *self, const char *range)
{
  guint line, last, column = 0, last_column;
  const char *rest = parse_reference(range, &line, &column);

  parse_reference(rest + (*rest == ':'), &last, &last_column);
  st_collector_merge_down(self->walk.collector, line, column, last);
}

static void
open_in_sheet(StXmlWalk *walk, const char *name)
{
  Xlsx *self = (Xlsx *)walk;
  guint line;

  if (g_str_equal(name, "c")) {
    self->column = self->next_column;
    parse_reference(st_xml_walk_get(walk, "r"), &line, &self->column);
    self->next_column = self->column + 1;
    g_strlcpy(self->type, st_xml_walk_get(walk, "t"), sizeof self->type);
    g_string_truncate(self->value, 0);
    self->has_formula = FALSE;
  } else if (g_str_equal(name, "v")) {
    walk->text = self->value;
  } else if (g_str_equal(name, "f")) {
    self->has_formula = TRUE;
  } else if (g_str_equal(name, "row")) {
    line = st_xml_walk_get_count(walk, "r");
    self->line = MAX(self->line + 1, line);
    self->next_column = 0;
  } else if (g_str_equal(name, "mergeCell")) {
    read_merge(self, st_xml_walk_get(walk, "ref"));
  } else {
    open_text(walk, name);
  }
}

/* NULL for a number. */
static const char *
get_cell_text(Xlsx *self)
{
  if (self->value->len == 0)
    return self->has_formula && !g_str_equal(self->type, "str") ? ST_UNCALCULATED_CELL : "";
  if (g_str_equal(self->type, "b"))
    return g_str_equal(self->value->str, "0") ? "FALSE" : "TRUE";
  if (!*self->type || g_str_equal(self->type, "n"))
    return NULL;
  if (!g_str_equal(self->type, "s"))
    return unescape(self->value);

  guint64 index = g_ascii_strtoull(self->value->str, NULL, 10);

  if (index < self->strings->len)
    return self->strings->pdata[index];
  st_collector_fail(self->walk.collector, self->line,
                    _("This workbook is damaged: a cell’s text is missing from it."));
  return "";
}

static void
close_in_sheet(StXmlWalk *walk, const char *name)
{
  Xlsx *self = (Xlsx *)walk;

  walk->text = NULL;
  if (!g_str_equal(name, "c"))
    return;

  const char *text = get_cell_text(self);

  if (text)
    st_collector_put(walk->collector, MAX(self->line, 1), self->column, text);
  else
    st_collector_put_number(walk->collector, MAX(self->line, 1), self->column, self->value->str);
}

static void
open_in_workbook(StXmlWalk *walk, const char *name)
{
  Xlsx *self = (Xlsx *)walk;
  const char *path = g_hash_table_lookup(self->paths, st_xml_walk_get(walk, "id"));
  const char *state = st_xml_walk_get(walk, "state");

  if (g_str_equal(name, "sheet") && path) {
    st_collector_start_table(walk->collector, st_xml_walk_get(walk, "name"),
                             *state && !g_str_equal(state, "visible"));
    walk_member(self, path, open_in_sheet, close_in_sheet);
  }
}

void
st_xlsx_read(StCollector *collector, StZipArchive *zip)
{
  g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GStringChunk) chunk = g_string_chunk_new(4096);
  g_autoptr(GPtrArray) strings = g_ptr_array_new();
  g_autoptr(GString) value = g_string_new(NULL);
  Xlsx self = {{.collector = collector}, zip, paths, NULL, chunk, strings, .value = value};

  walk_member(&self, "xl/_rels/workbook.xml.rels", open_relationship, NULL);
  if (self.strings_path)
    walk_member(&self, self.strings_path, open_text, close_shared_text);
  walk_member(&self, "xl/workbook.xml", open_in_workbook, NULL);
  g_free(self.strings_path);
}
