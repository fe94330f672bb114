#include "draw/legend.h"

#include "base/arrays.h"
#include "draw/annotation-marks.h"
#include "draw/map-marks.h"
#include "draw/marker-marks.h"
#include "draw/relief-marks.h"
#include "draw/terrain.h"
#include "words/marker-words.h"

#include <glib/gi18n.h>

enum {
  SAMPLE_WIDTH = 17,
  SAMPLE_HEIGHT = 10,
  LINE = 13,
  GAP = 9,
  WIDEST_NAME = 110,
  MOST_ENTRIES = 48
};

#define SAMPLE_POINT 0.42

static const StFont font = {.size = 6.8, .colour = ST_INK};

typedef struct {
  const StNode *example; /* a terrain of the rules, or the first of its kind in the scenario */
  PangoLayout *name;
} Entry;

struct StLegend {
  const StMap *map;
  GArray *entries;
};

static void
clear_entry(gpointer entry)
{
  g_object_unref(((Entry *)entry)->name);
}

static void
add(StLegend *legend, gconstpointer example, const char *name)
{
  if (!example || legend->entries->len == MOST_ENTRIES)
    return;

  Entry entry = {example, st_layout_new(name, &font)};

  pango_layout_set_width(entry.name, WIDEST_NAME * PANGO_SCALE);
  pango_layout_set_single_paragraph_mode(entry.name, TRUE);
  pango_layout_set_auto_dir(entry.name, FALSE);
  pango_layout_set_ellipsize(entry.name, PANGO_ELLIPSIZE_END);
  g_array_append_val(legend->entries, entry);
}

static void
add_terrains(StLegend *legend, const StMap *map, const StRuleset *rules)
{
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);

  ST_EACH_CHILD(child, map) {
    const StShape *shape = (const StShape *)child;

    if (st_node_is_terrain(child) && !g_hash_table_contains(used, shape->terrain) &&
        st_rect_overlaps(st_path_bounds(shape->points), st_map_bounds(map)))
      g_hash_table_add(used, (gpointer)shape->terrain);
  }
  ST_EACH(const StTerrain, terrain, rules->tree, st_terrain_element)
    if (g_hash_table_contains(used, terrain->id))
      add(legend, terrain, st_rules_entry_name(terrain));
}

static void
add_banks(StLegend *legend, const StMap *map)
{
  const StShape *raised = NULL, *sunk = NULL;

  ST_EACH(const StShape, line, map, st_line_element) {
    raised = st_shape_rise(line) > 0 ? line : raised;
    sunk = st_shape_rise(line) < 0 ? line : sunk;
  }
  add(legend, raised, _("Embankment"));
  add(legend, sunk, _("Cutting"));
}

static void
add_contours(StLegend *legend, const StMap *map)
{
  g_autoptr(StHeights) heights = st_map_dup_heights(map);

  if (!heights)
    return;

  const StRelief *relief = st_map_relief(map);
  g_autofree char *name =
      g_strdup_printf(_("Contours, every %g m"), st_relief_interval(relief, heights));

  add(legend, relief, name);
}

static void
add_markers(StLegend *legend, const StScenario *scenario, const StRuleset *rules)
{
  g_autoptr(StPosition) start = st_position_new(scenario);
  g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);

  ST_EACH_MARKER(placed, start)
    if (g_hash_table_add(types, (gpointer)placed->marker->type))
      add(legend, placed->marker, st_ruleset_marker_name(rules, placed->marker->type));
}

/* With `in_sides`, a side's will do. */
static gconstpointer
first_of(const StScenario *scenario, const StElement *element, gboolean in_sides)
{
  gconstpointer found = st_node_child(scenario, element);

  ST_EACH(const StSide, side, scenario, st_side_element)
    if (in_sides && !found)
      found = st_node_child(side, element);
  return found;
}

StLegend *
st_legend_new(const StScenario *scenario, const StRuleset *rules, gboolean plans)
{
  const struct {
    const StElement *element;
    const char *name;
  } kinds[] = {{&st_objective_element, _("Objective")}, {&st_zone_element, _("Set-up zone")},
               {&st_arrow_element, _("Planned move")},  {&st_phase_line_element, _("Phase line")},
               {&st_boundary_element, _("Boundary")},   {&st_entry_mark_element, _("Entry")},
               {&st_exit_mark_element, _("Exit")}};
  StLegend *legend = g_new(StLegend, 1);

  legend->map = st_scenario_map(scenario);
  legend->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(legend->entries, clear_entry);
  add_terrains(legend, st_scenario_map(scenario), rules);
  add_banks(legend, st_scenario_map(scenario));
  add_contours(legend, st_scenario_map(scenario));
  add_markers(legend, scenario, rules);
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (plans || kinds[i].element != &st_arrow_element)
      add(legend, first_of(scenario, kinds[i].element, plans), kinds[i].name);
  return legend;
}

void
st_legend_free(StLegend *legend)
{
  g_array_unref(legend->entries);
  g_free(legend);
}

static void
paint_sample(const StPen *pen, const StMap *map, const StNode *example, StRect box)
{
  StPoint centre = st_rect_centre(box);
  StPoint corners[] = {{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}};

  if (ST_IS(example, st_terrain_element)) {
    st_paint_terrain_swatch(pen, (const StTerrain *)example, map, box);
  } else if (ST_IS(example, st_line_element)) {
    st_paint_bank_swatch(pen, st_shape_rise((const StShape *)example), map, box);
  } else if (ST_IS(example, st_relief_element)) {
    st_paint_contour_swatch(pen, map, box);
  } else if (ST_IS(example, st_marker_element)) {
    st_paint_marker_icon(pen, ((const StMarker *)example)->type, centre, SAMPLE_HEIGHT);
  } else if (ST_IS(example, st_objective_element)) {
    st_paint_objective(pen, &(StObjective){.at = {centre.x, centre.y + 1}, .radius = 4});
  } else if (ST_IS(example, st_zone_element)) {
    st_paint_zone(pen, (StPath){corners, 4}, ST_FADED_INK);
  } else {
    st_paint_annotation_sample(pen, example->element, box);
  }
}

/* Paints nothing without a pen. Returns the height. */
static double
lay_out(const StPen *pen, const StLegend *legend, StPoint corner, double width)
{
  StPoint at = corner;

  for (ST_ITEMS(const Entry, entry, legend->entries)) {
    StPoint size = st_layout_size(entry->name);

    if (at.x > corner.x && at.x + SAMPLE_WIDTH + 3 + size.x > corner.x + width)
      at = (StPoint){corner.x, at.y + LINE};
    if (pen) {
      paint_sample(&(StPen){pen->cr, SAMPLE_POINT}, legend->map, entry->example,
                   (StRect){at.x, at.y, at.x + SAMPLE_WIDTH, at.y + SAMPLE_HEIGHT});
      st_pen_layout(pen, (StPoint){at.x + SAMPLE_WIDTH + 3, at.y + (SAMPLE_HEIGHT - size.y) / 2},
                    entry->name, &font);
    }
    at.x += SAMPLE_WIDTH + 3 + size.x + GAP;
  }
  return legend->entries->len > 0 ? at.y + LINE - corner.y : 0;
}

double
st_legend_width(const StLegend *legend)
{
  double width = 0;

  for (ST_ITEMS(const Entry, entry, legend->entries))
    width = fmax(width, SAMPLE_WIDTH + 3 + st_layout_size(entry->name).x);
  return width;
}

double
st_legend_height(const StLegend *legend, double width)
{
  return lay_out(NULL, legend, (StPoint){0, 0}, width);
}

void
st_paint_legend(const StPen *pen, const StLegend *legend, StPoint corner, double width)
{
  lay_out(pen, legend, corner, width);
}
