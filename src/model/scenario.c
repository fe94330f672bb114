#include "model/scenario.h"

#include "base/text.h"

#include <glib/gi18n.h>

StScenario *
st_scenario_new(const char *title, double width, double height, double metres_per_cm)
{
  StScenario *scenario = st_node_new(&st_scenario_element);
  StMap *map = st_node_add(scenario, &st_map_element);

  scenario->version = 1;
  scenario->title = g_strdup(title);
  scenario->rules = g_strdup(ST_DEFAULT_RULESET);
  map->width = width;
  map->height = height;
  map->metres_per_cm = metres_per_cm;
  /* Whoever opens the XML should see the scale and the length of the game. */
  scenario->node.stated =
      1U << (st_element_field(&st_scenario_element, "turns") - st_scenario_element.fields);
  map->node.stated =
      1U << (st_element_field(&st_map_element, "metres-per-cm") - st_map_element.fields);
  return scenario;
}

const char *
st_scenario_title(const StScenario *scenario)
{
  return scenario->title && *scenario->title ? scenario->title : _("Untitled Scenario");
}

char *
st_scenario_dup_setting(const StScenario *scenario)
{
  GString *setting = g_string_new(scenario->place);

  if (scenario->date && *scenario->date)
    st_list_add(setting, scenario->date);
  return g_string_free(setting, FALSE);
}

StMap *
st_scenario_map(const StScenario *scenario)
{
  return st_node_child(scenario, &st_map_element);
}

StRect
st_map_bounds(const StMap *map)
{
  return (StRect){0, 0, map->width, map->height};
}

StPoint
st_map_size_within(const StMap *map, StPoint most)
{
  double scale = MIN(most.x / map->width, most.y / map->height);

  return (StPoint){map->width * scale, map->height * scale};
}

double
st_usual_metres(StLength length)
{
  return st_length_metres(length, ST_USUAL_METRES_PER_CM);
}

StSide *
st_scenario_side(const StScenario *scenario, StId id)
{
  return st_node_find(scenario, &st_side_element, id);
}

StSide *
st_side_next(const StSide *side)
{
  StSide *next = st_node_next_alike(side);

  return next ? next : st_node_child(side->node.parent, &st_side_element);
}

StSide *
st_scenario_first_to_set_up(const StScenario *scenario)
{
  StSide *named = st_scenario_side(scenario, scenario->sets_up),
         *moves_first = st_scenario_side(scenario, scenario->first);

  return named || !moves_first ? named : st_side_next(moves_first);
}

StScale
st_map_scale(const StMap *map)
{
  return (StScale){map->metres_per_cm,
                   map->grid == ST_GRID_INCHES ? ST_UNIT_INCH : ST_UNIT_CENTIMETRE};
}

void
st_map_set_unit(StMap *map, StLengthUnit unit)
{
  if (unit != st_map_scale(map).unit)
    map->grid = unit == ST_UNIT_INCH ? ST_GRID_INCHES : ST_GRID_CENTIMETRES;
}

guint
st_side_index(const StSide *side)
{
  guint index = 0;

  for (const StNode *before = side->node.previous; before; before = before->previous)
    index += ST_IS(before, st_side_element);
  return index;
}

const char *
st_briefing_of(gconstpointer owner)
{
  return st_prose_of(owner, &st_briefing_element);
}

const char *
st_prose_of(gconstpointer owner, const StElement *element)
{
  const StNode *prose = st_node_child(owner, element);

  return prose ? *(char **)st_node_slot(prose, st_element_field(element, "text")) : NULL;
}

StVictoryRules
st_scenario_scoring(const StScenario *scenario, const StVictoryRules *usual)
{
  const StVictoryConditions *own = st_node_child(scenario, &st_victory_conditions_element);

  return (StVictoryRules){
      .per_objective_value = own && own->per_objective_value != ST_UNSET
                                 ? own->per_objective_value
                                 : usual->per_objective_value,
      .per_loss_value =
          own && own->per_loss_value != ST_UNSET ? own->per_loss_value : usual->per_loss_value,
      .margin = own && own->margin != ST_UNSET ? own->margin : usual->margin,
  };
}

gboolean
st_node_is_piece(gconstpointer node)
{
  return ST_IS(node, st_unit_element) || ST_IS(node, st_hip_element) ||
         ST_IS(node, st_fake_element) || ST_IS(node, st_flag_element);
}

StPoint
st_piece_place(const StPiece *piece)
{
  return ST_IS(piece->node.parent, st_hip_element) ? ((const StPiece *)piece->node.parent)->at
                                                   : piece->at;
}

const char *
st_node_name(gconstpointer node)
{
  const StField *field = st_element_field(((const StNode *)node)->element, "name");
  const char *name = field ? *(char **)st_node_slot(node, field) : NULL;

  return name && *name ? name : st_node_id(node);
}

gboolean
st_area_contains(const StShape *area, StPoint p)
{
  gboolean inside = st_ring_contains(area->points, p);

  ST_EACH(const StShape, hole, area, st_hole_element)
    inside ^= st_ring_contains(hole->points, p);
  return inside;
}

gboolean
st_node_is_terrain(gconstpointer node)
{
  return ST_IS(node, st_area_element) || ST_IS(node, st_line_element);
}

double
st_shape_width(const StShape *line, const StTerrain *terrain, double metres_per_cm)
{
  if (!isnan(line->width))
    return line->width;
  /* A line of a terrain that is usually an area is half a centimetre of table wide. */
  return terrain && !isnan(terrain->width.amount) ? st_length_metres(terrain->width, metres_per_cm)
                                                  : metres_per_cm / 2;
}

double
st_shape_height(const StShape *shape, const StTerrain *terrain, double metres_per_cm)
{
  if (ST_IS(shape, st_area_element) && !isnan(shape->height))
    return shape->height;
  /* A line of hill that states its rise is no higher than that. */
  if (!terrain || (terrain->raises_ground && st_shape_rise(shape) != 0))
    return 0;

  double usual = st_length_metres(terrain->height, metres_per_cm);
  int storeys = st_shape_storeys(shape, terrain);

  /* The roof adds a metre. */
  return storeys > 1 ? fmax(usual, storeys * ST_STOREY_METRES + 1) : usual;
}

double
st_shape_rise(const StShape *shape)
{
  return ST_IS(shape, st_line_element) && !isnan(shape->height) ? shape->height : 0;
}

int
st_shape_storeys(const StShape *shape, const StTerrain *terrain)
{
  return terrain && st_look_is_building(terrain->look) ? MAX(shape->storeys, 1) : 1;
}

int
st_map_storeys_at(const StMap *map, const StRuleset *rules, StPoint at)
{
  int storeys = 1;

  ST_EACH(const StShape, area, map, st_area_element) {
    const StTerrain *terrain = st_ruleset_terrain(rules, area->terrain);

    if (terrain && st_look_is_building(terrain->look) && st_area_contains(area, at))
      storeys = st_shape_storeys(area, terrain);
  }
  return storeys;
}
