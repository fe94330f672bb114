#include "playtest/kept-runs.h"

#include "base/arrays.h"
#include "base/text.h"
#include "checks/check.h"
#include "io/document-file.h"
#include "io/safe-write.h"
#include "playtest/results-file.h"
#include "playtest/wording.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define RESULTS ".run"
#define SCENARIO ".scenario.xml"
#define GROUP "Run"

enum {
  ID_LENGTH = 8
};

static char *
dup_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "sandtable", "runs", NULL);
}

static char *
dup_path(const char *id, const char *ending)
{
  g_autofree char *folder = dup_folder(), *name = g_strconcat(id, ending, NULL);

  return g_build_filename(folder, name, NULL);
}

static gboolean
is_kept(const char *id, GError **error)
{
  g_autofree char *path = dup_path(id, RESULTS);

  if (strlen(id) == ID_LENGTH && strspn(id, "0123456789abcdef") == ID_LENGTH &&
      g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return TRUE;

  g_autofree char *quoted = st_text_dup_excerpt(id);

  g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, _("No run is kept as “%s”."), quoted);
  return FALSE;
}

StDocument *
st_subject_dup_document(StSubject subject)
{
  StScenario *scenario = st_node_copy(subject.scenario);
  StDocument *document = st_document_new(scenario, subject.rules);

  st_node_free(st_node_child(scenario, &st_rules_element));
  g_clear_pointer(&scenario->rules, g_free);
  st_document_embed_rules(document);
  return document;
}

static void
set_title(GKeyFile *keys, const char *key, const char *title, const char *revision)
{
  g_autofree char *text = revision && *revision
                              ? g_strdup_printf(_("%s, revision %s"), title, revision)
                              : g_strdup(title);

  g_key_file_set_string(keys, GROUP, key, text);
}

static char *
dup_id(GKeyFile *keys, GBytes *scenario)
{
  g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
  g_autofree char *results = g_key_file_to_data(keys, NULL, NULL);

  g_checksum_update(digest, (const guchar *)results, -1);
  g_checksum_update(digest, g_bytes_get_data(scenario, NULL), (gssize)g_bytes_get_size(scenario));
  return g_strndup(g_checksum_get_string(digest), ID_LENGTH);
}

static void
describe(GKeyFile *keys, const StPlaytest *playtest)
{
  g_autofree char *wins = st_playtest_dup_wins_text(playtest);

  g_key_file_set_int64(keys, GROUP, "time", g_get_real_time());
  set_title(keys, "scenario", st_scenario_title(playtest->scenario), playtest->scenario->revision);
  set_title(keys, "rules", st_ruleset_title(playtest->rules), playtest->rules->tree->revision);
  if (playtest->label)
    g_key_file_set_string(keys, GROUP, "label", playtest->label);
  g_key_file_set_string(keys, GROUP, "wins", wins);
  g_key_file_set_uint64(keys, GROUP, "games", playtest->games);
}

/* A run as the folder lists it. */
typedef struct {
  char id[ID_LENGTH + 1];
  gint64 written, bytes;
} Entry;

static GArray *
dup_entries(void)
{
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_autofree char *folder = dup_folder();
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    Entry entry = {0};

    g_strlcpy(entry.id, name, sizeof entry.id);
    if (!g_str_equal(name + strlen(entry.id), RESULTS) || !is_kept(entry.id, NULL))
      continue;

    g_autofree char *results = dup_path(entry.id, RESULTS),
                    *scenario = dup_path(entry.id, SCENARIO);
    GStatBuf about;

    if (g_stat(results, &about) == 0) {
      entry.written = about.st_mtime;
      entry.bytes = about.st_size;
    }
    if (g_stat(scenario, &about) == 0)
      entry.bytes += about.st_size;
    g_array_append_val(entries, entry);
  }
  return entries;
}

static int
compare_entries(gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;

  return (a->written < b->written) - (a->written > b->written);
}

/* One that cannot be deleted does no harm by staying. */
static void
forget_oldest(void)
{
  g_autoptr(GArray) entries = dup_entries();
  gint64 bytes = 0;
  guint n = 0;

  g_array_sort(entries, compare_entries);
  for (ST_ITEMS(const Entry, entry, entries)) {
    bytes += entry->bytes;
    n++;
    if (n > ST_MAX_KEPT_RUNS ||
        (n > ST_LEAST_KEPT_RUNS && bytes > (gint64)ST_MAX_KEPT_MEGABYTES << 20))
      st_kept_run_forget(entry->id, NULL);
  }
}

char *
st_kept_run_add(const StPlaytest *playtest, GError **error)
{
  g_autoptr(StDocument) document =
      st_subject_dup_document((StSubject){playtest->scenario, playtest->rules});
  g_autoptr(GBytes) scenario = st_document_dup_bytes(document, NULL, error);
  g_autoptr(GKeyFile) keys = g_key_file_new();

  if (!scenario)
    return NULL;
  st_results_write(keys, playtest);

  g_autofree char *id = dup_id(keys, scenario), *folder = dup_folder();
  g_autofree char *scenario_path = dup_path(id, SCENARIO), *results_path = dup_path(id, RESULTS);
  gsize length;

  describe(keys, playtest);

  char *text = g_key_file_to_data(keys, &length, NULL);
  g_autoptr(GBytes) results = g_bytes_new_take(text, length);

  /* It holds both sides' secrets. If it cannot be made, writing says why. */
  g_mkdir_with_parents(folder, 0700);
  if (st_safe_write(scenario_path, scenario, error) &&
      st_safe_write(results_path, results, error)) {
    forget_oldest();
    return g_steal_pointer(&id);
  }
  g_prefix_error(error, "%s: ", folder);
  return NULL;
}

static gboolean
load_keys(GKeyFile *keys, const char *id, GError **error)
{
  g_autofree char *path = dup_path(id, RESULTS);
  GStatBuf about;

  if (g_stat(path, &about) != 0 || about.st_size <= (goffset)ST_MAX_RUN_MEGABYTES << 20)
    return g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, error);
  g_set_error(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE, _("It passes the limit of %d MB."),
              ST_MAX_RUN_MEGABYTES);
  return FALSE;
}

static void
free_run(gpointer data)
{
  StKeptRun *run = data;

  g_free(run->id);
  g_free(run->scenario);
  g_free(run->rules);
  g_free(run->label);
  g_free(run->wins);
  g_free(run);
}

static char *
dup_text(GKeyFile *keys, const char *key, const char *otherwise)
{
  char *text = g_key_file_get_string(keys, GROUP, key, NULL);

  return text ? text : g_strdup(otherwise);
}

static StKeptRun *
read_run(const char *id)
{
  g_autoptr(GKeyFile) keys = g_key_file_new();
  StKeptRun *run = g_new(StKeptRun, 1);

  load_keys(keys, id, NULL);
  *run = (StKeptRun){g_strdup(id),
                     g_key_file_get_int64(keys, GROUP, "time", NULL),
                     dup_text(keys, "scenario", id),
                     dup_text(keys, "rules", ""),
                     dup_text(keys, "label", NULL),
                     dup_text(keys, "wins", ""),
                     (guint)g_key_file_get_uint64(keys, GROUP, "games", NULL)};
  return run;
}

static int
compare_latest_first(gconstpointer first, gconstpointer second)
{
  const StKeptRun *a = *(StKeptRun *const *)first, *b = *(StKeptRun *const *)second;

  return a->time != b->time ? (a->time < b->time) - (a->time > b->time) : strcmp(a->id, b->id);
}

GPtrArray *
st_kept_runs_dup(void)
{
  GPtrArray *runs = g_ptr_array_new_with_free_func(free_run);
  g_autoptr(GArray) entries = dup_entries();

  for (ST_ITEMS(const Entry, entry, entries))
    g_ptr_array_add(runs, read_run(entry->id));
  g_ptr_array_sort(runs, compare_latest_first);
  return runs;
}

char *
st_kept_run_dup_title(const StKeptRun *run)
{
  return run->label ? g_strdup_printf(_("%s: %s"), run->scenario, run->label)
                    : g_strdup(run->scenario);
}

char *
st_kept_run_dup_date(const StKeptRun *run)
{
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(run->time / G_USEC_PER_SEC);

  /* Translators: a date and a time of day, as g_date_time_format() takes them. */
  return time ? g_date_time_format(time, _("%-d %b %Y %H:%M")) : g_strdup("");
}

static StDocument *
open_scenario(const char *path, GError **error)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_document_open(path, problems);

  if (document)
    st_check_document(document, problems);
  if (document && document->scenario && !st_problems_first_error(problems))
    return g_steal_pointer(&document);
  g_set_error_literal(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE,
                      problems->len > 0 ? ((const StProblem *)problems->pdata[0])->message
                                        : _("This is a rules file. Give a scenario or a game."));
  return NULL;
}

StPlaytest *
st_kept_run_load(const char *id, GError **error)
{
  if (!is_kept(id, error))
    return NULL;

  g_autofree char *scenario_path = dup_path(id, SCENARIO), *results_path = dup_path(id, RESULTS);
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(StDocument) document = open_scenario(scenario_path, error);
  StPlaytest *playtest =
      document && load_keys(keys, id, error)
          ? st_results_read(keys, (StSubject){document->scenario, document->rules}, error)
          : NULL;

  if (!playtest)
    g_prefix_error(error, "%s: ", document ? results_path : scenario_path);
  return playtest;
}

StComparison *
st_kept_runs_compare(const char *first, const char *second, GError **error)
{
  g_autoptr(StPlaytest) before = st_kept_run_load(first, error);
  g_autoptr(StPlaytest) after = before ? st_kept_run_load(second, error) : NULL;

  return after && st_scenarios_are_comparable(before->scenario, after->scenario, error)
             ? st_comparison_new(g_steal_pointer(&before), g_steal_pointer(&after))
             : NULL;
}

gboolean
st_kept_run_forget(const char *id, GError **error)
{
  if (!is_kept(id, error))
    return FALSE;

  g_autofree char *scenario_path = dup_path(id, SCENARIO), *results_path = dup_path(id, RESULTS);

  if (g_remove(results_path) == 0 && (g_remove(scenario_path) == 0 || errno == ENOENT))
    return TRUE;

  int code = errno;

  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), "%s: %s", results_path,
              g_strerror(code));
  return FALSE;
}
