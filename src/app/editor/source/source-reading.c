#include "app/editor/source/source-reading.h"

#include "io/reader.h"
#include "io/writer.h"

#include <glib/gi18n.h>
#include <string.h>

StSourceReading *
st_source_reading_new_for_text(char *text, const char *path)
{
  StSourceReading *reading = g_new0(StSourceReading, 1);

  reading->text = text;
  reading->path = g_intern_string(path);
  reading->problems = st_problems_new();
  return reading;
}

StSourceReading *
st_source_reading_new_for_document(const StDocument *document)
{
  StSourceReading *reading = st_source_reading_new_for_text(NULL, document->path);

  reading->unwritten = st_node_copy(document->file);
  return reading;
}

void
st_source_reading_free(StSourceReading *reading)
{
  g_free(reading->text);
  st_document_free(reading->parsed);
  g_ptr_array_unref(reading->problems);
  st_node_free(reading->unwritten);
  g_free(reading);
}

static StDocument *
parse(const char *text, const char *path, StProblems *problems)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  StNode *file = st_read_bytes(bytes, &(StReadOptions){.name = path}, problems);
  g_autoptr(StDocument) parsed = file ? st_document_new(file, NULL) : NULL;

  if (!parsed)
    return NULL;
  if (!parsed->game && parsed->scenario && !st_document_view(parsed))
    return g_steal_pointer(&parsed);
  st_problems_add(
      problems, ST_ERROR, NULL, st_document_root(parsed)->line,
      _("Only a whole scenario can be edited here, not rules, a game or a side’s copy."));
  return NULL;
}

void
st_source_reading_run(StSourceReading *reading)
{
  if (reading->unwritten) {
    g_autoptr(GBytes) bytes = st_write_bytes(reading->unwritten);

    reading->text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_clear_pointer(&reading->unwritten, st_node_free);
  }
  reading->parsed = parse(reading->text, reading->path, reading->problems);
}
