#include "import/ground/json-splitter.h"

#include "base/limits.h"

#include <glib/gi18n.h>

typedef struct {
  GString *text;
  guint line;
} Value;

typedef struct {
  StImportStream *stream;
  StJsonFound found;
  gpointer data;
  Value outer, feature;
  guint line, depth;
  guint list_depth; /* of the list of features, while it is open */
  gsize key;        /* where the last string starts in `outer` */
  gboolean in_feature, in_string, escaped;
  gboolean skimming, finished;
} Splitter;

#define FAIL(splitter, line, ...)                                                                  \
  st_import_stream_report((splitter)->stream, ST_ERROR, line, __VA_ARGS__)

static void
note_line(JsonParser *parser, gconstpointer error, guint *line)
{
  *line = MAX(json_parser_get_current_line(parser), 1);
}

static void
parse(Splitter *splitter, Value *value)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  guint line = 1;

  g_signal_connect(parser, "error", G_CALLBACK(note_line), &line);
  if (!g_utf8_validate_len(value->text->str, value->text->len, NULL))
    FAIL(splitter, value->line, _("JSON must be UTF-8. Save the file again with that encoding."));
  else if (!json_parser_load_from_data(parser, value->text->str, (gssize)value->text->len, NULL))
    FAIL(splitter, value->line + line - 1,
         _("The JSON is damaged here. Look for a missing comma, quote or bracket, or a number "
           "such as NaN."));
  else if (JSON_NODE_HOLDS_OBJECT(json_parser_get_root(parser)))
    splitter->found(json_node_get_object(json_parser_get_root(parser)), value->line,
                    splitter->data);
  g_string_truncate(value->text, 0);
}

static gboolean
is_at_list(const Splitter *splitter)
{
  const char *key = splitter->outer.text->str + splitter->key;

  return splitter->depth == 1 || (splitter->depth == 2 && (g_str_has_prefix(key, "\"features\"") ||
                                                           g_str_has_prefix(key, "\"elements\"")));
}

static void
open_bracket(Splitter *splitter, char bracket)
{
  GString *outer = splitter->outer.text;

  if (splitter->depth == 0) {
    splitter->outer.line = splitter->line;
    splitter->key = 0;
  }
  if (++splitter->depth > ST_MAX_NESTING) {
    FAIL(splitter, splitter->line, _("The file passes the limit of %d levels of nesting."),
         ST_MAX_NESTING);
  } else if (bracket == '[' && splitter->list_depth == 0 && is_at_list(splitter)) {
    splitter->list_depth = splitter->depth;
  } else if (bracket == '{' && splitter->list_depth > 0 &&
             splitter->depth == splitter->list_depth + 1) {
    splitter->in_feature = TRUE;
    splitter->feature.line = splitter->line;
  }
  g_string_append_c(splitter->in_feature ? splitter->feature.text : outer, bracket);
}

static void
close_bracket(Splitter *splitter)
{
  if (splitter->depth-- == splitter->list_depth)
    splitter->list_depth = 0;
  if (splitter->in_feature && splitter->depth == splitter->list_depth) {
    splitter->in_feature = FALSE;
    if (!splitter->skimming)
      parse(splitter, &splitter->feature);
    g_string_truncate(splitter->feature.text, 0);
  } else if (splitter->depth == 0) {
    parse(splitter, &splitter->outer);
    splitter->finished = splitter->skimming;
  }
}

static void
take(Splitter *splitter, char c)
{
  GString *text = splitter->in_feature ? splitter->feature.text : splitter->outer.text;
  gboolean between_features = splitter->list_depth > 0 && splitter->depth == splitter->list_depth;

  if (splitter->in_string) {
    splitter->in_string = splitter->escaped || c != '"';
    splitter->escaped = !splitter->escaped && c == '\\';
    g_string_append_c(text, c);
  } else if (c == '{' || c == '[') {
    open_bracket(splitter, c);
  } else if (splitter->depth == 0) {
    if (!g_ascii_isspace(c) && c != '\x1e' && c != ',')
      FAIL(splitter, splitter->line, _("There is text here that is not part of the JSON."));
  } else if (c == '}' || c == ']') {
    g_string_append_c(text, c);
    close_bracket(splitter);
  } else if (!between_features || (c != ',' && !g_ascii_isspace(c))) {
    splitter->in_string = c == '"';
    if (c == '"' && splitter->depth == 1)
      splitter->key = text->len;
    g_string_append_c(text, c);
  }
  splitter->line += c == '\n';
}

static void
split(StImportStream *stream, gboolean skimming, StJsonFound found, gpointer data)
{
  g_autoptr(GString) outer = g_string_new(NULL);
  g_autoptr(GString) feature = g_string_new(NULL);
  Splitter splitter = {
      stream, found, data, {outer, 1}, {feature, 1}, .line = 1, .skimming = skimming};
  const char *piece;
  gsize size;

  for (gboolean first = TRUE; !splitter.finished && st_import_stream_next(stream, &piece, &size);
       first = FALSE) {
    gsize i = first && size >= 3 && memcmp(piece, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;

    if (memchr(piece, '\0', size))
      FAIL(&splitter, 0, _("JSON must be UTF-8. Save the file again with that encoding."));
    for (; i < size && !splitter.finished && !st_import_stream_has_failed(stream); i++)
      take(&splitter, piece[i]);
    if (MAX(outer->len, feature->len) >> 20 >= ST_MAX_FEATURE_MEGABYTES)
      FAIL(&splitter, splitter.line, _("This feature passes the limit of %d MB. Simplify it."),
           ST_MAX_FEATURE_MEGABYTES);
  }
  if (splitter.depth > 0 && !st_import_stream_has_failed(stream))
    FAIL(&splitter, splitter.line, _("The JSON is cut off, or lacks a closing bracket or quote."));
}

void
st_json_split(StImportStream *stream, StJsonFound found, gpointer data)
{
  split(stream, FALSE, found, data);
}

static void
keep(JsonObject *object, guint line, gpointer kept)
{
  *(JsonObject **)kept = json_object_ref(object);
}

JsonObject *
st_json_dup_outline(StImportStream *stream)
{
  JsonObject *outline = NULL;

  split(stream, TRUE, keep, &outline);
  st_import_stream_rewind(stream);
  return outline;
}
