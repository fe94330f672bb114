#include "edit/rescale.h"

#include "model/relief.h"

gboolean
st_table_fits_scale(const StMap *map, double metres_per_cm)
{
  const StValueType *limits = st_element_field(&st_map_element, "width")->type;
  double factor = metres_per_cm / map->metres_per_cm;

  return fmin(map->width, map->height) * factor >= limits->min &&
         fmax(map->width, map->height) * factor <= limits->max;
}

static StPoint
stretched(StPoint at, double factor)
{
  return st_point_round(st_point_clamp((StPoint){at.x * factor, at.y * factor},
                                       st_rect_grow((StRect){0}, st_metres_type.max)));
}

static gboolean
lies_along_the_ground(const StElement *element, const StField *field)
{
  return g_strv_contains(ST_WORDS("width", "radius", "length", "spacing"), field->name) ||
         (element == &st_map_element && g_str_equal(field->name, "height"));
}

static void
stretch(StNode *values, const StField *field, double factor)
{
  gpointer slot = st_node_slot(values, field);
  StStorage storage = field->type->storage;

  if (!st_value_is_set(field->type, slot))
    return;
  if (storage == ST_STORE_POINT)
    *(StPoint *)slot = stretched(*(StPoint *)slot, factor);
  for (guint i = 0; storage == ST_STORE_PATH && i < ((StPath *)slot)->n; i++)
    ((StPath *)slot)->points[i] = stretched(((StPath *)slot)->points[i], factor);
  if (storage == ST_STORE_NUMBER && lies_along_the_ground(values->element, field)) {
    /* An error in a grid's spacing would add up across the table. */
    double steps = ST_IS(values, st_relief_element) ? 1e6 : 100;
    double length = round(*(double *)slot * factor * steps) / steps;

    *(double *)slot = CLAMP(length, field->type->min, field->type->max);
  }
}

typedef struct {
  StHistory *history;
  const StRuleset *rules;
  double from, to; /* metres to the centimetre */
} Change;

/* Or a road of the usual width would swallow the houses that have shrunk beside it. */
static void
pin_width(const Change *change, StShape *line)
{
  const StTerrain *terrain = st_ruleset_terrain(change->rules, line->terrain);

  if (isnan(line->width) && terrain && terrain->width.unit < ST_UNIT_MILLIMETRE)
    line->width = st_shape_width(line, terrain, change->from);
}

static void
stretch_all(const Change *change, StNode *node)
{
  StNode *values = st_node_copy_values(node);

  if (ST_IS(node, st_line_element))
    pin_width(change, (StShape *)values);
  for (const StField *field = node->element->fields; field && field->name; field++)
    stretch(values, field, change->to / change->from);
  if (ST_IS(node, st_map_element)) {
    ((StMap *)values)->metres_per_cm = change->to;
    ((StMap *)values)->latitude = ((StMap *)values)->longitude = NAN;
  }
  st_history_change(change->history, node, values);
  ST_EACH_CHILD(child, node)
    if (!ST_IS(child, st_rules_element))
      stretch_all(change, child);
}

void
st_edit_stretch_to_scale(StHistory *history, StScenario *scenario, const StRuleset *rules,
                         double metres_per_cm)
{
  stretch_all(&(Change){history, rules, st_scenario_map(scenario)->metres_per_cm, metres_per_cm},
              &scenario->node);
}
