#include "base/problems.h"

#include "base/arrays.h"
#include "base/limits.h"

#include <glib/gi18n.h>

static void
problem_free(gpointer data)
{
  StProblem *problem = data;

  g_free(problem->message);
  g_free(problem);
}

StProblems *
st_problems_new(void)
{
  return g_ptr_array_new_with_free_func(problem_free);
}

void
st_problems_take(StProblems *problems, StProblem problem)
{
  if (problems->len > ST_MAX_PROBLEMS) {
    StProblem *rest = problems->pdata[ST_MAX_PROBLEMS];

    rest->severity = MAX(rest->severity, problem.severity);
    g_free(problem.message);
    return;
  }
  if (problems->len == ST_MAX_PROBLEMS) {
    g_free(problem.message);
    problem.message = g_strdup(_("There are more problems. Fix these first."));
  }
  g_ptr_array_add(problems, g_memdup2(&problem, sizeof problem));
}

void
st_problems_add(StProblems *problems, StSeverity severity, const char *file, guint line,
                const char *format, ...)
{
  va_list args;

  va_start(args, format);
  st_problems_take(problems, (StProblem){.severity = severity,
                                         .file = g_intern_string(file),
                                         .line = line,
                                         .message = g_strdup_vprintf(format, args)});
  va_end(args);
}

guint
st_problems_count(const StProblems *problems, StSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((const StProblem *)problems->pdata[i])->severity >= severity;
  return count;
}

const StProblem *
st_problems_first_error(const StProblems *problems)
{
  for (guint i = 0; i < problems->len; i++)
    if (((const StProblem *)problems->pdata[i])->severity >= ST_ERROR)
      return problems->pdata[i];
  return NULL;
}

static int
compare_places(gconstpointer first, gconstpointer second, gpointer files)
{
  const StProblem *a = *(StProblem *const *)first, *b = *(StProblem *const *)second;

  if (a->file != b->file)
    return g_slist_index(files, a->file) - g_slist_index(files, b->file);
  return (a->line > b->line) - (a->line < b->line);
}

void
st_problems_sort(StProblems *problems)
{
  g_autoptr(GSList) files = NULL;

  for (ST_POINTERS(const StProblem, problem, problems))
    if (!g_slist_find(files, problem->file))
      files = g_slist_append(files, (gpointer)problem->file);
  g_ptr_array_sort_with_data(problems, compare_places, files);
}

char *
st_problem_to_string(const StProblem *problem)
{
  GString *text = g_string_new(problem->file);
  g_autofree char *quoted = problem->id ? g_strdup_printf("“%s”", problem->id) : NULL;

  if (problem->line > 0)
    g_string_append_printf(text, ":%u", problem->line);
  /* Editors and scripts match these two words, so they are not translated. */
  g_string_append_printf(text, "%s%s: %s", text->len > 0 ? ": " : "",
                         problem->severity == ST_WARNING ? "warning" : "error", problem->message);
  if (quoted && !strstr(problem->message, quoted))
    g_string_append_printf(text, " (id %s)", quoted);
  return g_string_free(text, FALSE);
}
