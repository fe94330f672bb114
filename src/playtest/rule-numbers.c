#include "playtest/rule-numbers.h"

#include "base/arrays.h"
#include "base/spelling.h"
#include "checks/check.h"
#include "model/value-advice.h"
#include "model/value-text.h"

#include <glib/gi18n.h>

static void
clear_number(gpointer data)
{
  StRuleNumber *number = data;

  g_free(number->name);
  g_free(number->value);
}

/* An item of a list is a number of the list's bounds and keywords. */
static StValueType
type_of(const StRuleNumber *number)
{
  StValueType type = *number->field->type;

  type.storage = number->item >= 0 ? ST_STORE_INT : type.storage;
  return type;
}

static gpointer
slot_of(const StRuleNumber *number)
{
  gpointer slot = st_node_slot(number->node, number->field);

  return number->item >= 0 ? &((StInts *)slot)->items[number->item] : slot;
}

void
st_numbers_add(GArray *numbers, const char *way, StRuleNumber number)
{
  StValueType type = type_of(&number);
  GString *value = g_string_new(NULL);

  if (number.field == &st_revised_melee_power)
    g_string_printf(value, "%d", st_melee_power_revise(*(int *)slot_of(&number)));
  else if (number.item >= 0 || st_value_is_set(&type, slot_of(&number)))
    st_value_append(&type, slot_of(&number), value);
  number.value = g_string_free(value, FALSE);
  number.name = number.item >= 0
                    ? g_strdup_printf("%s%s/%d", way, number.field->name, number.item + 1)
                    : g_strconcat(way, number.field->name, NULL);
  g_array_append_val(numbers, number);
}

static void
add_fields(GArray *numbers, const char *way, const StNode *node)
{
  const StElement *element = node->element;

  for (const StField *field = element->fields + (element->identity == ST_KEYED); field->name;
       field++) {
    StStorage storage = field->type->storage;
    gconstpointer slot = st_node_slot(node, field);

    /* A figure for the fakes can be tried although the rules give none. */
    if (!st_value_is_set(field->type, slot) && !ST_IS(node, st_command_dice_element))
      continue;
    if (storage == ST_STORE_INT || storage == ST_STORE_NUMBER || storage == ST_STORE_LENGTH)
      st_numbers_add(numbers, way, (StRuleNumber){.node = node, .field = field, .item = -1});
    for (int i = 0; storage == ST_STORE_INTS && i < (int)((const StInts *)slot)->n; i++)
      st_numbers_add(numbers, way, (StRuleNumber){.node = node, .field = field, .item = i});
  }
  if (ST_IS(node, st_unit_type_element))
    st_numbers_add(numbers, way,
                   (StRuleNumber){.node = node, .field = &st_revised_melee_power, .item = -1});
}

static void
append_step(GString *way, const StNode *node)
{
  const StField *key = node->element->fields;
  guint place = 0;

  g_string_append_printf(way, "%s/", node->element->name);
  if (node->element->identity == ST_KEYED) {
    st_value_append(key->type, st_node_slot(node, key), way);
    g_string_append_c(way, '/');
  } else if (node->element->identity == ST_MANY) {
    for (const StNode *earlier = node; earlier; earlier = earlier->previous)
      place += earlier->element == node->element;
    g_string_append_printf(way, "%u/", place);
  }
}

static void
add_below(GArray *numbers, GString *way, gconstpointer parent)
{
  gsize length = way->len;

  ST_EACH_CHILD(child, parent) {
    append_step(way, child);
    add_fields(numbers, way->str, child);
    add_below(numbers, way, child);
    g_string_truncate(way, length);
  }
}

GArray *
st_numbers_new(void)
{
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(StRuleNumber));

  g_array_set_clear_func(numbers, clear_number);
  return numbers;
}

static GArray *
dup_numbers_of(const StRules *tree)
{
  GArray *numbers = st_numbers_new();
  g_autoptr(GString) way = g_string_new(NULL);

  add_below(numbers, way, tree);
  return numbers;
}

GArray *
st_rule_numbers_dup(const StRuleset *rules)
{
  return dup_numbers_of(rules->tree);
}

static const StRuleNumber *
find_number(GArray *numbers, const char *name, gboolean of_rules, GError **error)
{
  StSpelling spelling = {.typed = name};

  for (ST_ITEMS(const StRuleNumber, number, numbers)) {
    if (g_str_equal(number->name, name))
      return number;
    st_spelling_offer(&spelling, number->name);
  }

  g_autofree char *hint = st_spelling_dup_hint(
      &spelling,
      of_rules
          ? _("Name an element and its attribute, as in “unit-type/rifle/firepower”.")
          : _("Name an element and its attribute, as in “scenario/turns” or “unit/ID/quality”."));

  g_set_error(error, ST_RULE_NUMBER_ERROR, 0,
              of_rules ? _("These rules have no number “%s”. %s")
                       : _("The scenario has no number “%s”. %s"),
              name, hint);
  return NULL;
}

static gboolean
refuse_value(const char *name, const char *value, const char *reason, GError **error)
{
  g_set_error(error, ST_RULE_NUMBER_ERROR, 0, _("“%s” cannot be “%s”. %s"), name, value, reason);
  return FALSE;
}

static gboolean
set_number(const StRuleNumber *number, const char *value, GError **error)
{
  StValueType type = type_of(number);

  if (st_value_parse(&type, slot_of(number), value)) {
    if (number->field == &st_revised_melee_power)
      *(int *)slot_of(number) = st_melee_power_revise(*(int *)slot_of(number));
    return TRUE;
  }

  g_autofree char *advice = st_value_dup_advice(&type, value);

  return refuse_value(number->name, value, advice, error);
}

gboolean
st_numbers_set(GArray *numbers, const char *name, const char *value, gboolean of_rules,
               GError **error)
{
  g_auto(GStrv) names = g_strsplit(*name ? name : "+", "+", 0);

  for (char **each = names; *each; each++) {
    const StRuleNumber *number = find_number(numbers, *each, of_rules, error);

    if (!number || !set_number(number, value, error))
      return FALSE;
  }
  return TRUE;
}

StRuleset *
st_ruleset_dup_varied(const StRuleset *rules, const char *name, const char *value, GError **error)
{
  g_autoptr(StNode) copy = st_node_copy_bare(rules->tree);
  StRules *tree = (StRules *)copy;
  g_autoptr(GArray) numbers = dup_numbers_of(tree);
  g_autoptr(StProblems) problems = st_problems_new();

  if (!st_numbers_set(numbers, name, value, TRUE, error))
    return NULL;

  /* A game under them must not pass for one under the rules that they came from. */
  g_free(tree->title);
  tree->title = g_strdup_printf("%s (%s = %s)", st_ruleset_title(rules), name, value);
  g_clear_pointer(&tree->name, g_free);
  g_clear_pointer(&tree->revision, g_free);

  g_autoptr(StRuleset) varied = st_ruleset_new(tree, NULL);

  st_check_rules(varied, problems);

  const StProblem *problem = st_problems_first_error(problems);

  if (!problem)
    return g_steal_pointer(&varied);
  refuse_value(name, value, problem->message, error);
  return NULL;
}
