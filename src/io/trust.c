#include "io/trust.h"

#include "io/file-paths.h"

#include <glib/gi18n.h>

static StTrustPolicy policy_in_force;

/* The names of the records that this process has made, in case the disk did not take them. */
static GHashTable *consents;
G_LOCK_DEFINE_STATIC(consents);

/* One file naming another, with symbolic links followed. */
typedef struct {
  char *folder, *target;
  char *record; /* the file whose existence says that the user has consented */
  char *text;   /* what that holds */
} Reach;

static void
reach_clear(Reach *reach)
{
  g_free(reach->folder);
  g_free(reach->target);
  g_free(reach->record);
  g_free(reach->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reach, reach_clear)

static gboolean
is_within(const char *path, const char *folder)
{
  g_autofree char *inside = g_build_filename(folder, G_DIR_SEPARATOR_S, NULL);

  return g_str_equal(path, folder) || g_str_has_prefix(path, inside);
}

static gboolean
is_special(const char *folder, GUserDirectory kind)
{
  /* GLib knows of no such folder on a desktop that has not named one. */
  static const char *const usual_names[G_USER_N_DIRECTORIES] = {
      [G_USER_DIRECTORY_DESKTOP] = "Desktop",
      [G_USER_DIRECTORY_DOCUMENTS] = "Documents",
      [G_USER_DIRECTORY_DOWNLOAD] = "Downloads"};
  g_autofree char *usual =
      usual_names[kind] ? g_build_filename(g_get_home_dir(), usual_names[kind], NULL) : NULL;
  const char *named = g_get_user_special_dir(kind);

  return (usual && st_same_file(folder, usual)) || (named && st_same_file(folder, named));
}

static gboolean
is_downloads(const char *folder)
{
  return is_special(folder, G_USER_DIRECTORY_DOWNLOAD);
}

/* Where files of all origins land side by side, so that sharing it says nothing about two files. */
static gboolean
is_common_ground(const char *folder)
{
  g_autofree char *home = st_dup_real_path(g_get_home_dir());

  if ((home && is_within(home, folder)) || st_same_file(folder, g_get_tmp_dir()))
    return TRUE;
  for (GUserDirectory kind = 0; kind < G_USER_N_DIRECTORIES; kind++)
    if (is_special(folder, kind))
      return TRUE;
  return FALSE;
}

/* Nobody chose the neighbours of a file loose in Downloads, nor the folders below one that is loose
 * on other common ground. */
static gboolean
belongs_with(const char *target, const char *folder)
{
  g_autofree char *parent = g_path_get_dirname(target);

  return g_str_equal(parent, folder) ? !is_downloads(folder)
                                     : is_within(target, folder) && !is_common_ground(folder);
}

/* Fills `reach` in, unless the target belongs with the file. */
static gboolean
reaches_out(Reach *reach, const char *file, const char *target)
{
  if (!file)
    return FALSE;

  g_autofree char *folder = g_path_get_dirname(file), *name = g_path_get_basename(file);

  reach->folder = st_dup_real_path(folder);
  reach->target = st_dup_real_path(target);
  if (!reach->target || (reach->folder && belongs_with(reach->target, reach->folder)))
    return FALSE;

  g_autofree char *asker = g_build_filename(reach->folder ? reach->folder : folder, name, NULL);

  reach->text = g_strdup_printf("%s\n%s\n", asker, reach->target);

  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, reach->text, -1);

  reach->record = g_build_filename(g_get_user_state_dir(), "sandtable", "trusted", digest, NULL);
  return TRUE;
}

static gboolean
has_consent(const Reach *reach)
{
  G_LOCK(consents);
  gboolean known = consents && g_hash_table_contains(consents, reach->record);
  G_UNLOCK(consents);

  return known || g_file_test(reach->record, G_FILE_TEST_EXISTS);
}

/* As with scenarios/a.xml and rules/house.xml in one folder of the user's making. */
static gboolean
stays_in_project(const Reach *reach)
{
  g_autofree char *project = reach->folder ? g_path_get_dirname(reach->folder) : NULL;

  return project && is_within(reach->target, project) && !is_common_ground(reach->folder) &&
         !is_common_ground(project) && st_same_volume(reach->folder, project) &&
         !st_anyone_may_write(project);
}

static gboolean
admits(const StNode *referrer, const char *path, gboolean is_rules, StProblems *problems)
{
  g_auto(Reach) reach = {0};

  if (policy_in_force == ST_TRUST_ALL || !reaches_out(&reach, referrer->file, path) ||
      has_consent(&reach))
    return TRUE;

  g_autofree char *shown = g_filename_display_name(reach.target);
  gboolean nearby = is_rules && stays_in_project(&reach);
  gboolean admitted = nearby || policy_in_force == ST_TRUST_WITH_WARNING;
  StProblem problem = {.severity = admitted ? ST_WARNING : ST_ERROR,
                       .file = referrer->file,
                       .line = referrer->line,
                       .needs_consent = g_intern_string(reach.target)};

  if (nearby)
    problem.message = g_strdup_printf(_("The rules file “%s” is outside this file’s folder. Games, "
                                        "sheets and copies for a side will contain those rules."),
                                      shown);
  else if (reach.folder && is_downloads(reach.folder))
    problem.message = g_strdup_printf(
        _("This file is in your downloads, so saving or exporting with “%s” needs your consent. "
          "Give --trust to the command, or open this file in the window and allow it."),
        shown);
  else if (reach.folder && is_within(reach.target, reach.folder))
    problem.message = g_strdup_printf(
        _("This file has no folder of its own, so saving or exporting with “%s” needs your "
          "consent. "
          "Give --trust to the command, or open this file in the window and allow it."),
        shown);
  else
    problem.message = g_strdup_printf(
        _("“%s” is outside this file’s folder, so saving or exporting with it needs your consent. "
          "Give --trust to the command, or open this file in the window and allow it."),
        shown);
  st_problems_take(problems, problem);
  return admitted;
}

void
st_trust_set_policy(StTrustPolicy policy)
{
  policy_in_force = policy;
}

gboolean
st_trust_admits_rules(const StNode *referrer, const char *path, StProblems *problems)
{
  return admits(referrer, path, TRUE, problems);
}

gboolean
st_trust_admits_scenario(const StNode *referrer, const char *path, StProblems *problems)
{
  return admits(referrer, path, FALSE, problems);
}

void
st_trust_consent(const char *file, const char *target)
{
  g_auto(Reach) reach = {0};

  if (!reaches_out(&reach, file, target) || has_consent(&reach))
    return;

  g_autofree char *folder = g_path_get_dirname(reach.record);

  if (g_mkdir_with_parents(folder, 0700) == 0 &&
      g_file_set_contents_full(reach.record, reach.text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
    return;
  G_LOCK(consents);
  if (!consents)
    consents = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(consents, g_steal_pointer(&reach.record));
  G_UNLOCK(consents);
}
