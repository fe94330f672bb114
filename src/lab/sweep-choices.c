#include "lab/sweep-choices.h"

#include "base/arrays.h"
#include "lab/part-words.h"
#include "lab/rule-parts.h"
#include "model/goal.h"
#include "model/value-text.h"
#include "playtest/scenario-numbers.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

enum {
  REACH = 2 /* values to either side of a whole number */
};

static void
clear_choice(gpointer data)
{
  StSweepChoice *choice = data;

  g_free(choice->name);
  g_free(choice->label);
  g_free(choice->values);
}

static char *
dup_owner(const StNode *node)
{
  guint place = 0;

  if (st_element_field(node->element, "name"))
    return g_strdup(st_rules_entry_name(node));
  if (node->element->identity == ST_SINGLE)
    return g_strdup(st_section_words(node->element).label);
  if (st_node_id(node))
    return g_strdup_printf("%s (%s)", st_section_words(node->element).label, st_node_id(node));
  for (const StNode *earlier = node; earlier; earlier = earlier->previous)
    place += earlier->element == node->element;
  return g_strdup_printf(_("%s, row %u"), st_section_words(node->parent->element).label, place);
}

static char *
dup_label(const StRuleNumber *number)
{
  if (ST_IS(number->node, st_effect_row_element))
    return g_strdup_printf(_("Effect Table: roll %d, column %d"),
                           ((const StEffectRow *)number->node)->roll, number->item + 1);
  if (ST_IS(number->node, st_effect_table_element) && number->item >= 0)
    return g_strdup_printf(_("Effect Table: firepower of column %d"), number->item + 1);

  StFormField shown;

  for (guint i = 0; st_line_part(number->node) && st_form_field(number->node->element, i, &shown);
       i++)
    if (shown.field == number->field)
      return g_strdup_printf(_("%s: %s"), st_part_title(number->node), shown.label);

  g_autofree char *owner = dup_owner(number->node);
  const char *figure = st_figure_words(number->node->element, number->field).label;

  return number->item >= 0 ? g_strdup_printf(_("%s: %s, item %d"), owner, figure, number->item + 1)
                           : g_strdup_printf(_("%s: %s"), owner, figure);
}

static char *
dup_multiples(const StValueType *type, gconstpointer slot)
{
  static const double factors[] = {0.5, 1, 1.5, 2};
  GString *values = g_string_new(NULL);

  for (guint i = 0; i < G_N_ELEMENTS(factors); i++) {
    g_string_append(values, i > 0 ? ", " : "");
    if (type->storage == ST_STORE_LENGTH)
      st_value_append(type,
                      &(StLength){((const StLength *)slot)->amount * factors[i],
                                  ((const StLength *)slot)->unit},
                      values);
    else
      st_value_append(type, &(double){fmax(*(const double *)slot, 1) * factors[i]}, values);
  }
  return g_string_free(values, FALSE);
}

static char *
dup_scheduled_activations(const StNode *command_dice)
{
  int least = G_MAXINT, most = 0;

  ST_EACH(const StSchedule, schedule, command_dice, st_schedule_element) {
    least = MIN(least, schedule->activation);
    most = MAX(most, schedule->activation);
  }
  return g_strdup_printf("%d..%d", MIN(least, most), most);
}

static char *
dup_values(const StRuleNumber *number)
{
  const StValueType *type = number->field->type;
  gconstpointer slot = st_node_slot(number->node, number->field);

  if (type->storage == ST_STORE_LENGTH || type->storage == ST_STORE_NUMBER)
    return dup_multiples(type, slot);

  if (!*number->value)
    return dup_scheduled_activations(number->node);

  /* Its 0 is weaker than its 6, so it has no place on the axis. */
  if (number->field == &st_revised_melee_power)
    return g_strdup("1..6");

  double value =
      fmax(number->item >= 0 ? ((const StInts *)slot)->items[number->item] : *(const int *)slot,
           type->min);

  return g_strdup_printf("%d..%d", (int)fmax(value - REACH, type->min),
                         (int)fmin(value + REACH, type->max));
}

static void
add_impact_area(GArray *choices, const StBarrageRules *barrage)
{
  const char *section = barrage->node.element->name;
  StSweepChoice choice = {g_strdup_printf("%s/area-length+%s/area-width", section, section),
                          g_strdup(_("Impact area: size across")),
                          dup_multiples(&st_length_type, &barrage->area_length)};

  g_array_append_val(choices, choice);
}

/* Of a melee power's two forms, the rules call for one. */
static gboolean
is_as_read(const StRuleset *rules, const StField *field)
{
  const StField *power = st_element_field(&st_unit_type_element, "melee-power");

  return (field != power && field != &st_revised_melee_power) ||
         field == st_rules_field_as_read(rules->tree, power);
}

GArray *
st_sweep_choices_dup(const StRuleset *rules)
{
  GArray *choices = g_array_new(FALSE, FALSE, sizeof(StSweepChoice));
  g_autoptr(GArray) numbers = st_rule_numbers_dup(rules);

  g_array_set_clear_func(choices, clear_choice);
  if (rules->barrage && st_value_is_set(&st_length_type, &rules->barrage->area_length))
    add_impact_area(choices, rules->barrage);
  for (ST_ITEMS(const StRuleNumber, number, numbers)) {
    const StNode *node = number->node;

    if (st_ruleset_uses(rules, node->element) && st_ruleset_uses(rules, node->parent->element) &&
        is_as_read(rules, number->field) && !st_line_part(node->parent))
      g_array_append_vals(
          choices, &(StSweepChoice){g_strdup(number->name), dup_label(number), dup_values(number)},
          1);
  }
  return choices;
}

/* NULL for a number that has no bearing on the balance, or is not in use. */
static const char *
scenario_figure_label(const StRuleNumber *number)
{
  static const char *const labels[][2] = {
      {"turns", N_("Turns")},
      {"value", N_("Value")},
      {"quality", N_("Quality")},
      {"arrives", N_("Arrives on turn")},
      {"count", N_("How many")},
      {"turn", N_("Turn")},
      {"budget", N_("Support points")},
      {"command-dice", N_("Command dice")},
      {"sniper-number", N_("Sniper number")},
  };
  const StGoal *goal = ST_IS(number->node, st_goal_element) ? (const StGoal *)number->node : NULL;

  if (!*number->value || (goal && goal->wins && g_str_equal(number->field->name, "value")))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS(labels); i++)
    if (g_str_equal(labels[i][0], number->field->name))
      return _(labels[i][1]);
  return NULL;
}

static char *
dup_scenario_owner(const StNode *node)
{
  const StSide *side = st_node_enclosing(node, &st_side_element);

  if (ST_IS(node, st_goal_element))
    return g_strdup_printf(_("%s, goal %d"), st_node_name(side),
                           st_goal_number((const StGoal *)node));
  if (side && st_node_id(node) && node != &side->node)
    return g_strdup_printf(_("%s (%s)"), st_node_name(node), st_node_name(side));
  return g_strdup(side               ? st_node_name(side)
                  : st_node_id(node) ? st_node_name(node)
                                     : _("Scenario"));
}

guint
st_sweep_choices_add_scenario(GArray *choices, const StScenario *scenario)
{
  g_autoptr(GArray) numbers = st_scenario_numbers_dup(scenario);
  guint n = 0;

  for (ST_ITEMS(const StRuleNumber, number, numbers)) {
    const char *figure = scenario_figure_label(number);
    g_autofree char *owner = figure ? dup_scenario_owner(number->node) : NULL;

    if (figure)
      g_array_insert_vals(choices, n++,
                          &(StSweepChoice){g_strdup(number->name),
                                           g_strdup_printf(_("%s: %s"), owner, figure),
                                           dup_values(number)},
                          1);
  }
  return n;
}
