#include "import/ground/into-scenario.h"

#include "base/text.h"
#include "edit/relief.h"
#include "import/ground/placing.h"

StFrame
st_frame_suggest(const StGeodata *geodata, const StMap *map)
{
  StFrame frame = {{NAN, NAN}, ST_USUAL_TABLE_METRES, ST_USUAL_TABLE_METRES, 0};

  if (map)
    frame = (StFrame){{map->latitude, map->longitude}, map->width, map->height, map->angle};
  if (!st_place_is_valid(frame.centre))
    frame.centre = st_geodata_best_place(geodata, frame);
  return frame;
}

static char *
dup_title(const StMap *map, const char *path)
{
  const StLabel *greatest = st_node_child(map, &st_label_element);

  if (greatest && greatest->size > ST_LABEL_SMALL)
    return g_strdup(greatest->text);

  g_autofree char *name = g_filename_display_basename(path);

  name[strcspn(name, ".")] = '\0';
  return *name ? st_text_dup_clean(name) : NULL;
}

static void
take_place(StMap *map, const StMap *source)
{
  map->latitude = source->latitude;
  map->longitude = source->longitude;
  map->angle = source->angle;
}

/* Contours are drawn as their file had them, if that is a figure that a map may have. */
static double
interval_of(const StExtract *extract)
{
  const StValueType *type = st_element_field(&st_relief_element, "interval")->type;
  double interval = round(extract->survey.interval * 100) / 100;

  return interval >= type->min && interval <= type->max ? interval : NAN;
}

StScenario *
st_extract_new_scenario(const StExtract *extract, const char *path)
{
  const StMap *source = extract->map;
  g_autofree char *title = dup_title(source, path);
  StScenario *scenario =
      st_scenario_new(title, source->width, source->height, source->metres_per_cm);
  StMap *map = st_scenario_map(scenario);

  take_place(map, source);
  map->grid = source->grid;
  map->credit = g_strdup(source->credit);
  if (extract->survey.heights) {
    g_autoptr(StHeights) heights = st_survey_dup_filled(&extract->survey, NULL);
    StRelief *relief = st_node_add(map, &st_relief_element);

    st_relief_set_heights(relief, heights);
    relief->interval = interval_of(extract);
  }
  ST_EACH_CHILD(child, source)
    st_node_append(map, st_node_copy(child));
  return scenario;
}

static void
lay_values(const StMap *source, StHistory *history, StMap *map)
{
  StMap *values = st_node_copy_values(map);

  if (!st_place_is_valid((StPlace){map->latitude, map->longitude}))
    take_place(values, source);
  if (source->credit && !(map->credit && strstr(map->credit, "OpenStreetMap"))) {
    g_free(values->credit);
    values->credit = g_strjoin("; ", source->credit, map->credit, NULL);
  }
  if (st_node_compare_values(values, map) != 0)
    st_history_change(history, map, values);
  else
    st_node_free(values);
}

guint
st_extract_add_to_map(const StExtract *extract, StHistory *history, StMap *map)
{
  g_autoptr(GTree) present = g_tree_new(st_node_compare);
  guint added = 0;

  ST_EACH_CHILD(child, map)
    g_tree_insert(present, child, child);
  lay_values(extract->map, history, map);
  if (extract->survey.heights) {
    g_autoptr(StHeights) before = st_map_dup_heights(map);
    g_autoptr(StHeights) heights = st_survey_dup_filled(&extract->survey, before);

    st_edit_set_heights(history, map, heights);
  }
  ST_EACH_CHILD(child, extract->map) {
    if (g_tree_lookup(present, child))
      continue;
    st_history_insert(history, map, map->node.last, st_node_copy(child));
    added++;
  }
  return added;
}
