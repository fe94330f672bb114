#include "cli/output.h"

#include "io/safe-write.h"

#include <glib/gi18n.h>
#include <stdio.h>

G_GNUC_PRINTF(2, 0)
static void
say(FILE *stream, const char *format, va_list args)
{
  g_autofree char *raw = g_strdup_vprintf(format, args);
  g_autofree char *text = g_utf8_make_valid(raw, -1);
  g_autoptr(GString) line = g_string_new(NULL);

  for (const char *p = text; *p; p = g_utf8_next_char(p))
    g_string_append_unichar(line, g_unichar_iscntrl(g_utf8_get_char(p)) ? ' ' : g_utf8_get_char(p));
  /* main() checks the stream once, at the end. */
  (void)fputs(g_string_append_c(line, '\n')->str, stream);
}

void
st_say(const char *format, ...)
{
  va_list args;

  va_start(args, format);
  say(stdout, format, args);
  va_end(args);
}

void
st_say_error(const char *format, ...)
{
  va_list args;

  va_start(args, format);
  say(stderr, format, args);
  va_end(args);
}

StExit
st_say_problems(const StProblems *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *line = st_problem_to_string(problems->pdata[i]);

    st_say_error("%s", line);
  }
  if (st_problems_count(problems, ST_FAILURE) > 0)
    return ST_EXIT_FAILED;
  return st_problems_count(problems, ST_ERROR) > 0 ? ST_EXIT_WRONG_INPUT : ST_EXIT_FINE;
}

static gboolean
was_read_from(const StDocument *document, const char *path)
{
  const char *files[] = {document->path, document->scenario ? document->scenario->node.file : NULL,
                         document->rules->tree->node.file};

  for (guint i = 0; i < G_N_ELEMENTS(files); i++)
    if (files[i] && st_same_file(files[i], path))
      return TRUE;
  return FALSE;
}

StExit
st_write_output(const StCall *call, const StDocument *source, GBytes *bytes)
{
  const char *path = st_call_flag(call, "output");
  g_autoptr(GError) error = NULL;

  if (g_str_equal(path, "-")) {
    (void)fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
    return ST_EXIT_FINE;
  }
  if (source && was_read_from(source, path))
    return st_call_misuse(call, _("“%s” is one of the input files. Give another output file."),
                          path);
  if (st_safe_write(path, bytes, &error))
    return ST_EXIT_FINE;

  g_autofree char *message = g_strdup_printf(_("Could not write the file: %s"), error->message);

  st_say_error("%s: error: %s", path, message);
  return ST_EXIT_FAILED;
}
