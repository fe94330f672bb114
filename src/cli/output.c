#include "cli/output.h"

#include "base/platform.h"
#include "base/text.h"
#include "io/document-file.h"
#include "io/file-paths.h"
#include "io/rules-file.h"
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

void
st_print_bytes(GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);

  if (!st_is_terminal(stdout) || size == 0) {
    (void)fwrite(size > 0 ? data : "", 1, size, stdout);
    return;
  }

  g_autofree char *valid = g_utf8_make_valid(data, (gssize)size);
  g_autofree char *clean = st_text_dup_clean(valid);

  (void)fputs(clean, stdout);
}

void
st_print_json(StJson *json)
{
  g_autofree char *text = st_json_steal(json);

  (void)fputs(text, stdout);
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
flags_lead_to(const StCall *call, const char *path)
{
  const char *reference = st_call_flag(call, "rules"), *tags = st_call_flag(call, "tags");
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StRuleset) rules =
      st_rules_reference_is_path(reference) ? st_rules_load(reference, NULL, problems) : NULL;

  return (rules && st_rules_were_read_from(rules, path)) || (tags && st_same_file(tags, path));
}

static gboolean
is_input(const StCall *call, const StDocument *source, const char *path)
{
  return st_same_file(call->operands[0], path) || st_document_was_read_from(source, path) ||
         flags_lead_to(call, path);
}

const char *
st_output_path(const StCall *call)
{
  const char *path = st_call_flag(call, "output");

  return g_str_equal(path, "-") ? NULL : path;
}

static StExit
say_not_written(const char *path, const GError *error)
{
  g_autofree char *message = g_strdup_printf(_("Could not write the file: %s"), error->message);

  st_say_error("%s: error: %s", path ? path : "-", message);
  return ST_EXIT_FAILED;
}

StExit
st_check_output(const StCall *call, const StDocument *source, const char *path)
{
  if (path && source && is_input(call, source, path))
    return st_call_misuse(call, _("“%s” is one of the input files. Give another output file."),
                          path);
  return ST_EXIT_FINE;
}

StExit
st_write_output_to(const StCall *call, const StDocument *source, GBytes *bytes, const char *path)
{
  g_autoptr(GError) error = NULL;

  if (!path) {
    st_print_bytes(bytes);
    return ST_EXIT_FINE;
  }
  if (st_check_output(call, source, path) != ST_EXIT_FINE)
    return ST_EXIT_USAGE;
  return st_safe_write(path, bytes, &error) ? ST_EXIT_FINE : say_not_written(path, error);
}

StExit
st_write_output(const StCall *call, const StDocument *source, GBytes *bytes)
{
  return st_write_output_to(call, source, bytes, st_output_path(call));
}

StExit
st_write_document(const StCall *call, const StDocument *source, const StDocument *document)
{
  const char *path = st_output_path(call);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = st_document_dup_bytes(document, path, &error);
  StExit status = bytes ? st_write_output(call, source, bytes) : say_not_written(path, error);

  if (status == ST_EXIT_FINE && path)
    st_document_trust_copy(document, path);
  return status;
}

void
st_output_name_rules(const StCall *call, StScenario *scenario)
{
  const char *path = st_output_path(call), *given = st_call_flag(call, "rules");

  if (!given)
    return;

  g_autofree char *reference = path && st_rules_reference_is_path(given)
                                   ? st_file_path_dup_relative(path, given)
                                   : g_strdup(given);

  g_free(scenario->rules);
  scenario->rules = st_text_dup_clean(reference);
}
