/* Playtests that the user keeps, each with the scenario and the rules as they then were. A run is
 * two files in the user's data folder, named after its id. Any thread may call these. */
#pragma once

#include "playtest/comparison.h"

enum {
  ST_MAX_RUN_MEGABYTES = 4, /* of the file of results */
  ST_MAX_KEPT_RUNS = 1000,
  ST_MAX_KEPT_MEGABYTES = 500, /* of them all */
  ST_LEAST_KEPT_RUNS = 60      /* whatever their size: more than the longest sweep has */
};

/* What a list shows of one. */
typedef struct {
  char *id;
  gint64 time;            /* microseconds since 1970 */
  char *scenario, *rules; /* each with its revision */
  char *label;            /* or NULL */
  char *wins;
  guint games;
} StKeptRun;

/* Returns its id. To keep the same results again only brings them to the top of the list. The
 * oldest runs are forgotten as far as the limits demand. */
char *st_kept_run_add(const StPlaytest *playtest, GError **error);
/* Of StKeptRun, the latest first. One that cannot be read has its id for a scenario. */
GPtrArray *st_kept_runs_dup(void);
/* Its scenario and its label. */
char *st_kept_run_dup_title(const StKeptRun *run);
/* "1 Jan 2027 14:05", in the user's time and locale. */
char *st_kept_run_dup_date(const StKeptRun *run);

StPlaytest *st_kept_run_load(const char *id, GError **error);
StComparison *st_kept_runs_compare(const char *first, const char *second, GError **error);
gboolean st_kept_run_forget(const char *id, GError **error);

/* The scenario with the rules in it, as a document that has no file. */
StDocument *st_subject_dup_document(StSubject subject);
