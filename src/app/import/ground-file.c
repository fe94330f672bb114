#include "app/import/ground-file.h"

#include "import/ground/into-scenario.h"
#include "import/ground/placing.h"
#include "import/ground/readers.h"
#include "io/rules-file.h"

StGroundFile
st_ground_file_new(const char *path, int epsg, StPage *page)
{
  StGroundFile file = {g_strdup(path), st_problems_new(), epsg, .open_table.centre = {NAN, NAN}};
  StSession *session = st_page_get_session(page);

  if (session) {
    const StMap *map = st_scenario_map(st_session_get_document(session)->scenario);

    file.open_table =
        (StFrame){{map->latitude, map->longitude}, map->width, map->height, map->angle};
    file.open_table_is_bare =
        !st_node_child(map, &st_area_element) && !st_node_child(map, &st_line_element);
  }
  return file;
}

void
st_ground_file_clear(StGroundFile *file)
{
  g_free(file->path);
  g_ptr_array_unref(file->problems);
  g_clear_pointer(&file->geodata, st_geodata_unref);
  g_clear_pointer(&file->rules, st_ruleset_unref);
  g_clear_pointer(&file->overview, st_overview_free);
}

void
st_ground_file_read(StGroundFile *file, StProgress *progress)
{
  g_autoptr(StTagTable) table = st_tag_table_open(NULL, file->problems);
  StReadOptions options = {table, .epsg = file->epsg};

  file->geodata = st_geodata_open(ST_WORDS(file->path), &options, progress, file->problems);
  file->lacks_crs = options.lacks_crs;
  if (!file->geodata)
    return;
  file->rules = st_rules_load(ST_DEFAULT_RULESET, NULL, file->problems);
  file->completes_open_map =
      (file->open_table_is_bare || st_geodata_is_only_heights(file->geodata)) &&
      st_geodata_reaches(file->geodata, file->open_table);

  StExtractOptions order = {file->completes_open_map ? file->open_table
                                                     : st_frame_suggest(file->geodata, NULL),
                            ST_USUAL_METRES_PER_CM, .rules = file->rules};

  file->overview = st_overview_new(file->geodata, &order, file->completes_open_map, progress);
}
