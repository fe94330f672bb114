/* What is wrong with a file, collected so that it can all be reported at once. */
#pragma once

#include <glib.h>

typedef enum {
  ST_WARNING,
  ST_ERROR,   /* the input is wrong */
  ST_FAILURE, /* it could not be read at all */
} StSeverity;

typedef struct {
  StSeverity severity;
  const char *file; /* interned; NULL for a document that has no file */
  guint line;       /* 0 when unknown */
  char *message;
  gconstpointer culprit;     /* the StNode concerned, or NULL; good until its document changes */
  const char *needs_consent; /* interned: the path of a file that io/trust.h objects to, or NULL */
  const char *id;            /* interned: the culprit's, if someone chose it, or NULL */
} StProblem;

/* An array that owns its StProblem items. */
typedef GPtrArray StProblems;

StProblems *st_problems_new(void);

/* Takes `problem.message`. Past ST_MAX_PROBLEMS, one last entry stands for the rest. */
void st_problems_take(StProblems *problems, StProblem problem);
void st_problems_add(StProblems *problems, StSeverity severity, const char *file, guint line,
                     const char *format, ...) G_GNUC_PRINTF(5, 6);

/* How many are at least this bad. */
guint st_problems_count(const StProblems *problems, StSeverity severity);

/* The first that is an error or worse, or NULL. */
const StProblem *st_problems_first_error(const StProblems *problems);

/* By line within each file; files keep their order. */
void st_problems_sort(StProblems *problems);

/* "FILE:LINE: error: message", and then the id to search the file for if the message lacks it. */
char *st_problem_to_string(const StProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StProblems, g_ptr_array_unref)
