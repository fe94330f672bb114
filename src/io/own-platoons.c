#include "io/own-platoons.h"

#include "base/sorting.h"
#include "io/reader.h"
#include "io/safe-write.h"
#include "io/writer.h"
#include "model/setup.h"
#include "model/unit-type.h"

#include <errno.h>
#include <string.h>

#define ENDING ".platoon.xml"

enum {
  LONGEST_FILE_STEM = 40 /* characters */
};

/* Of the folder itself for NULL. */
static char *
dup_path(const char *name)
{
  return g_build_filename(g_get_user_data_dir(), "sandtable", "platoons", name, NULL);
}

GStrv
st_own_platoons_dup_names(void)
{
  g_autofree char *path = dup_path(NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  GPtrArray *names = g_ptr_array_new();

  for (const char *name; folder && (name = g_dir_read_name(folder));)
    if (g_str_has_suffix(name, ENDING) && g_utf8_validate(name, -1, NULL))
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, st_compare_strings);
  g_ptr_array_add(names, NULL);
  return (GStrv)g_ptr_array_free(names, FALSE);
}

StNode *
st_own_platoon_read(const char *name, const StGroup **platoon)
{
  g_autofree char *path = dup_path(name);
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StNode) file = st_read_file(path, &(StReadOptions){.name = path}, problems);

  *platoon =
      st_node_child(st_node_child(st_node_child(file, &st_scenario_element), &st_side_element),
                    &st_formation_element);
  return *platoon ? g_steal_pointer(&file) : NULL;
}

static StNode *
file_new(const StGroup *platoon)
{
  StNode *file = st_node_new(&st_file_element);
  StScenario *scenario = st_scenario_new(st_node_name(platoon), 1, 1, ST_USUAL_METRES_PER_CM);
  StSide *side = st_node_add(scenario, &st_side_element);
  StGroup *copy = st_node_copy_values(platoon);
  const StSide *source = (const StSide *)platoon->node.parent;

  st_node_append(file, scenario);
  side->id = source->id;
  copy->player = NULL;
  st_node_append(side, copy);
  ST_EACH_BELOW(node, source) {
    if (!ST_IS(node, st_unit_element) || ((const StUnit *)node)->formation != platoon->id)
      continue;

    const StUnit *carrier = st_unit_carrier((const StUnit *)node);
    StUnit *unit = st_node_copy_bare(node);

    unit->piece.at = ST_NOWHERE;
    unit->piece.storey = 1;
    unit->piece.deploys = NULL;
    unit->facing = unit->support = ST_UNSET;
    unit->aboard = carrier && carrier->formation == platoon->id ? unit->aboard : NULL;
    st_unit_clear_arrival(unit);
    st_node_append(side, unit);
  }
  return file;
}

static char *
dup_free_path(const char *title)
{
  g_autofree char *stem =
      g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_FILE_STEM));

  g_strdelimit(stem, "/\\.:*?\"<>|\t\r\n", '-');
  for (guint number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strconcat(stem, ENDING, NULL)
                                        : g_strdup_printf("%s (%u)" ENDING, stem, number);
    g_autofree char *path = dup_path(name);

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&path);
  }
}

gboolean
st_own_platoon_save(const StGroup *platoon, GError **error)
{
  g_autofree char *folder = dup_path(NULL);
  g_autoptr(StNode) file = file_new(platoon);
  g_autoptr(GBytes) bytes = st_write_file(file, error);
  g_autofree char *path = dup_free_path(st_node_name(platoon));

  if (bytes && g_mkdir_with_parents(folder, 0700) != 0) {
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(errno), g_strerror(errno));
    return FALSE;
  }
  return bytes && st_safe_write(path, bytes, error);
}

gboolean
st_own_platoon_remove(const char *name, GError **error)
{
  g_autofree char *path = dup_path(name);
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return g_file_trash(file, NULL, error);
}

char *
st_own_platoon_dup_title(const char *name)
{
  return g_strndup(name, strlen(name) - strlen(ENDING));
}
