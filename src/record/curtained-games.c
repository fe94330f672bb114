#include "record/curtained-games.h"

/* One for the title, and one for each side with a counter on the table. */
static GStrv
dup_fingerprints(const StScenario *scenario)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  if (scenario->title) {
    g_autofree char *title = g_compute_checksum_for_string(G_CHECKSUM_SHA256, scenario->title, -1);

    g_strv_builder_add(builder, title);
  }
  ST_EACH(const StSide, side, scenario, st_side_element) {
    g_autoptr(GChecksum) places = g_checksum_new(G_CHECKSUM_SHA256);
    gboolean any = FALSE;

    ST_EACH_CHILD(child, side) {
      if (st_node_is_piece(child) && st_point_is_set(((const StPiece *)child)->at)) {
        StPoint at = st_point_round(((const StPiece *)child)->at);

        g_checksum_update(places, (const guchar *)&at, sizeof at);
        any = TRUE;
      }
    }
    if (any)
      g_strv_builder_add(builder, g_checksum_get_string(places));
  }
  return g_strv_builder_end(builder);
}

static gboolean
overlap(GStrv first, GStrv second)
{
  for (; first && *first; first++)
    if (g_strv_contains((const char *const *)second, *first))
      return TRUE;
  return FALSE;
}

gboolean
st_scenarios_share_secrets(const StScenario *first, const StScenario *second)
{
  g_auto(GStrv) of_first = dup_fingerprints(first);
  g_auto(GStrv) of_second = dup_fingerprints(second);

  return overlap(of_first, of_second);
}

static char *
dup_list_path(void)
{
  return g_build_filename(g_get_user_state_dir(), "sandtable", "curtained-games.ini", NULL);
}

/* It has a group for each game, named by its URI. */
static GKeyFile *
load_list(void)
{
  g_autofree char *path = dup_list_path();
  GKeyFile *list = g_key_file_new();

  g_key_file_load_from_file(list, path, G_KEY_FILE_NONE, NULL);
  return list;
}

static void
save_list(GKeyFile *list)
{
  g_autofree char *path = dup_list_path();
  g_autofree char *folder = g_path_get_dirname(path);

  g_mkdir_with_parents(folder, 0700);
  g_key_file_save_to_file(list, path, NULL);
}

static char *
dup_uri(const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);

  return g_filename_to_uri(absolute, NULL, NULL);
}

void
st_curtained_game_remember(const char *path, const StScenario *scenario)
{
  g_autoptr(GKeyFile) list = load_list();
  g_autofree char *uri = dup_uri(path);
  g_auto(GStrv) fingerprints = dup_fingerprints(scenario);

  g_key_file_set_string_list(list, uri, "fingerprints", (const char *const *)fingerprints,
                             g_strv_length(fingerprints));
  save_list(list);
}

void
st_curtained_game_forget(const char *path)
{
  g_autoptr(GKeyFile) list = load_list();
  g_autofree char *uri = dup_uri(path);

  if (g_key_file_remove_group(list, uri, NULL))
    save_list(list);
}

char *
st_curtained_game_dup_path_for(const StScenario *scenario)
{
  g_autoptr(GKeyFile) list = load_list();
  g_auto(GStrv) uris = g_key_file_get_groups(list, NULL);
  g_auto(GStrv) wanted = *uris ? dup_fingerprints(scenario) : NULL;

  for (char **uri = uris; *uri; uri++) {
    g_auto(GStrv) fingerprints = g_key_file_get_string_list(list, *uri, "fingerprints", NULL, NULL);
    g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);

    if (path && overlap(fingerprints, wanted) && g_file_test(path, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&path);
  }
  return NULL;
}
