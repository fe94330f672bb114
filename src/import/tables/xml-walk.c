#include "import/tables/xml-walk.h"

#include "base/limits.h"

#include <glib/gi18n.h>

enum {
  PIECE = 1 << 16,
  MOST_REPEATS = 1 << 24 /* more than the rows of any spreadsheet */
};

static const char *
local_name(const char *name)
{
  const char *colon = strchr(name, ':');

  return colon ? colon + 1 : name;
}

const char *
st_xml_walk_get(const StXmlWalk *walk, const char *name)
{
  for (guint i = 0; walk->names[i]; i++)
    if (g_str_equal(local_name(walk->names[i]), name))
      return walk->values[i];
  return "";
}

guint
st_xml_walk_get_count(const StXmlWalk *walk, const char *name)
{
  guint64 count = g_ascii_strtoull(st_xml_walk_get(walk, name), NULL, 10);

  return (guint)CLAMP(count, 1, MOST_REPEATS);
}

void
st_xml_walk_skip(StXmlWalk *walk)
{
  walk->skipped_depth = walk->depth;
}

static gboolean
is_heeding(const StXmlWalk *walk)
{
  return walk->skipped_depth == 0 && !walk->collector->failed;
}

static void
on_start(GMarkupParseContext *context, const char *name, const char **names, const char **values,
         gpointer data, GError **error)
{
  StXmlWalk *walk = data;

  walk->names = names;
  walk->values = values;
  if (++walk->depth > ST_MAX_NESTING)
    st_collector_fail(walk->collector, 0, _("The file passes the limit of %d levels of nesting."),
                      ST_MAX_NESTING);
  if (is_heeding(walk))
    walk->open(walk, local_name(name));
}

static void
on_end(GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  StXmlWalk *walk = data;

  if (is_heeding(walk) && walk->close)
    walk->close(walk, local_name(name));
  if (walk->depth-- == walk->skipped_depth)
    walk->skipped_depth = 0;
}

static void
on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  StXmlWalk *walk = data;

  if (is_heeding(walk) && walk->text)
    g_string_append_len(walk->text, text, (gssize)length);
}

gboolean
st_xml_walk(StXmlWalk *walk, GBytes *xml)
{
  static const GMarkupParser parser = {on_start, on_end, on_text, NULL, NULL};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, walk, NULL);
  StCollector *collector = walk->collector;
  gsize size;
  const char *text = g_bytes_get_data(xml, &size);
  gboolean sound = size > 0 && g_utf8_validate_len(text, size, NULL);
  gsize at = sound && size > 3 && memcmp(text, "\uFEFF", 3) == 0 ? 3 : 0;

  for (; sound && at < size && !collector->failed; at += PIECE) {
    if (!st_progress_report(collector->progress, (double)at / (double)size, NULL))
      return FALSE;
    sound = g_markup_parse_context_parse(context, text + at, (gssize)MIN(PIECE, size - at), NULL);
  }
  if (!sound || !g_markup_parse_context_end_parse(context, NULL))
    st_collector_fail(collector, 0,
                      _("This workbook is damaged, or protected by a password. Open it in a "
                        "spreadsheet and save it again without one."));
  return !collector->failed;
}
