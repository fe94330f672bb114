/* Each ruleset is written out twice for a topic, as its wording and as its odds, and the texts are
 * compared. `other` gives the cases that only the other ruleset tells apart. */
#include "lab/rule-equivalence.h"

#include "base/arrays.h"
#include "base/sorting.h"
#include "lab/rule-odds.h"
#include "model/scenario.h"
#include "model/value-text.h"
#include "rules/scatter.h"
#include "rules/traits.h"

typedef struct {
  const StRuleset *rules, *other;
  GString *out;
} Writing;

typedef void (*Writer)(const Writing *writing);

/* Takes the odds, which may be NULL. */
static void
write_odds(GString *out, StOdds *taken)
{
  g_autoptr(StOdds) odds = taken;

  for (guint i = 0; odds && i < odds->len; i++) {
    g_autofree char *fraction = st_chance_dup_fraction(&g_array_index(odds, StChance, i));

    g_string_append_printf(out, "%d:%s ", g_array_index(odds, StChance, i).outcome, fraction);
  }
  g_string_append_c(out, ';');
}

static void
write_field(GString *out, gconstpointer node, const StField *field)
{
  gconstpointer slot = st_node_slot(node, field);

  /* 12 cm and 120 mm are one length, but only at one scale is either of them 120 m. */
  if (field->type == &st_length_type && st_value_is_set(field->type, slot))
    g_string_append_printf(out, "%.0f/%d", st_usual_metres(*(const StLength *)slot) * 1000,
                           ((const StLength *)slot)->unit >= ST_UNIT_MILLIMETRE);
  else if (st_value_is_set(field->type, slot))
    st_value_append(field->type, slot, out);
  g_string_append_c(out, '|');
}

static void
write_fields(GString *out, gconstpointer node, const char *const *names)
{
  for (; *names; names++)
    write_field(out, node, st_element_field(((const StNode *)node)->element, *names));
}

static void write_children(GString *out, gconstpointer parent, const char *const *except);

static void
write_node(GString *out, const StNode *node, const char *const *except)
{
  g_string_append(out, node->element->name);
  for (const StField *field = node->element->fields; field->name; field++)
    if (!g_strv_contains(except, field->name))
      write_field(out, node, field);
  write_children(out, node, except);
}

/* In an order of their own, since that of the file means nothing. */
static void
write_children(GString *out, gconstpointer parent, const char *const *except)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

  ST_EACH_CHILD(child, parent) {
    GString *line = g_string_new(NULL);

    if (!g_strv_contains(except, child->element->name))
      write_node(line, child, except);
    g_ptr_array_add(lines, g_string_free(line, FALSE));
  }
  g_ptr_array_sort(lines, st_compare_strings);
  for (guint i = 0; i < lines->len; i++)
    g_string_append(out, lines->pdata[i]);
}

/* Of StType: this ruleset's types of that element which both have, by id. */
static GPtrArray *
dup_shared(const Writing *writing, const StElement *element)
{
  GPtrArray *types = g_ptr_array_new();

  ST_EACH(const StType, type, writing->rules->tree, *element)
    if (st_node_find(writing->other->tree, element, type->id))
      g_ptr_array_add(types, (gpointer)type->id);
  g_ptr_array_sort(types, st_compare_strings);
  for (guint i = 0; i < types->len; i++)
    types->pdata[i] = st_node_find(writing->rules->tree, element, types->pdata[i]);
  return types;
}

static GPtrArray *
dup_shared_arms(const Writing *writing)
{
  GPtrArray *arms = dup_shared(writing, &st_unit_type_element);

  g_ptr_array_extend_and_steal(arms, dup_shared(writing, &st_weapon_type_element));
  return arms;
}

static gboolean
fires_to_hit(const StRuleset *rules)
{
  return st_rules_read(rules, ST_ROUTINE_FIRE, ST_FACT_HITS_ON);
}

static void
write_fire_wording(const Writing *writing)
{
  const StRuleset *rules = writing->rules;
  g_autoptr(GPtrArray) arms = dup_shared_arms(writing);

  if (st_ruleset_uses(rules, &st_effect_table_element))
    write_node(writing->out, &rules->effect_table->node, ST_WORDS(""));
  if (fires_to_hit(rules))
    write_node(writing->out, &rules->to_hit->node, ST_WORDS(""));
  for (guint i = 0; fires_to_hit(rules) && i < arms->len; i++)
    write_fields(writing->out, arms->pdata[i], ST_WORDS("hits-on"));
}

/* Each column that a firepower starts in, under every shift up to the edges of the wider table. */
static void
write_table_odds(const Writing *writing)
{
  const StRuleset *rules = writing->rules;
  StInts own = rules->effect_table->columns, other = writing->other->effect_table->columns;
  int reach = (int)MAX(own.n, other.n);

  for (int firepower = 1;
       firepower <= st_element_field(&st_effect_table_element, "columns")->type->max; firepower++)
    if (st_ints_contain(own, firepower) || st_ints_contain(other, firepower))
      for (int shift = -reach; shift <= reach; shift++)
        write_odds(writing->out,
                   st_attack_odds(rules, &(StAttack){.firepower = firepower,
                                                     .barrage = !st_fire_is_on_effect_table(rules),
                                                     .cover = shift}));
  write_fields(
      writing->out, rules->effect_table,
      ST_WORDS("pinned-firer", "high-ground", "armour", "per-rating", "suppression-per-figure"));
}

static void
write_fire_odds(const Writing *writing)
{
  const StRuleset *rules = writing->rules;
  g_autoptr(GPtrArray) arms = dup_shared_arms(writing);
  g_autoptr(GPtrArray) terrains = dup_shared(writing, &st_terrain_element);

  for (guint i = 0; i < arms->len; i++) {
    if (fires_to_hit(rules))
      write_odds(writing->out, st_attack_odds(rules, &(StAttack){.firer = arms->pdata[i]}));
    else
      write_fields(writing->out, arms->pdata[i], ST_WORDS("firepower", "armour-firepower"));
  }
  /* A procedure may read anything, so only the same lines count as the same. */
  if (st_rules_replace(rules, ST_ROUTINE_FIRE))
    ST_EACH_CHILD(part, rules->tree)
      if (ST_IS(part, st_procedure_element) || ST_IS(part, st_table_element) ||
          ST_IS(part, st_constant_element))
        write_node(writing->out, part, ST_WORDS("name"));
  if (!st_ruleset_uses(rules, &st_effect_table_element))
    return;
  write_table_odds(writing);
  for (ST_POINTERS(const StType, type, arms))
    g_string_append_printf(writing->out, "%d,%d,", type->armoured,
                           rules->barrage ? type->barrage : 0);
  for (guint i = 0; i < terrains->len; i++)
    write_fields(writing->out, terrains->pdata[i], ST_WORDS("cover"));
  if (rules->barrage)
    write_fields(writing->out, rules->barrage,
                 ST_WORDS("later-shift", "first-roll", "ranging-firepower"));
}

/* No two sets of these figures give the same odds, so the figures stand for them. */
static void
write_morale(const Writing *writing)
{
  if (!st_fire_shakes(writing->rules))
    return;
  g_string_append_printf(writing->out, "%d,%d,", st_rules_have_thresholds(writing->rules),
                         st_ruleset_routine(writing->rules, ST_ROUTINE_RALLY) != NULL);
  write_node(writing->out, &writing->rules->suppression->node, ST_WORDS("leader-range"));
}

#define BARRAGE_EFFECTS "later-shift", "first-roll", "ranging-firepower"

static void
write_scatter_wording(const Writing *writing)
{
  if (writing->rules->barrage)
    write_node(writing->out, &writing->rules->barrage->node,
               ST_WORDS(BARRAGE_EFFECTS, "area-length", "area-width", "turns"));
}

static void
write_rounds(const Writing *writing, StShell shell)
{
  int last = MAX(st_shell_certain_round(writing->rules, &shell),
                 st_shell_certain_round(writing->other, &shell));

  for (shell.round = 1; shell.round <= last; shell.round++)
    write_odds(writing->out, st_shell_odds(writing->rules, &shell));
}

static void
write_scatter_odds(const Writing *writing)
{
  /* Both must go through the cases in one order. */
  const StRuleset *both[] = {MIN(writing->rules, writing->other),
                             MAX(writing->rules, writing->other)};

  if (!writing->rules->barrage)
    return;
  g_string_append_printf(writing->out, "%d,%d,", st_scatter_system(writing->rules)->degrees_apart,
                         writing->rules->barrage->step.unit >= ST_UNIT_MILLIMETRE);
  if (st_element_field(writing->rules->barrage->node.element, "measured-from-gun"))
    write_fields(writing->out, writing->rules->barrage, ST_WORDS("measured-from-gun"));
  for (guint i = 0; i < G_N_ELEMENTS(both); i++) {
    ST_EACH(const StBand, band, both[i]->barrage, st_scatter_band_element)
      write_rounds(writing, (StShell){.distance = st_usual_metres(band->from) + 0.01});
    ST_EACH(const StNationAccuracy, nation, both[i]->barrage, st_nation_element)
      write_rounds(writing, (StShell){.nation = nation->id});
  }
}

static void
write_melee_wording(const Writing *writing)
{
  write_fields(writing->out, st_node_child(writing->rules->tree, &st_mechanisms_element),
               ST_WORDS("melee"));
}

static void
write_melee_odds(const Writing *writing)
{
  g_autoptr(GPtrArray) types = dup_shared(writing, &st_unit_type_element);

  for (guint i = 0; i < types->len; i++)
    for (guint j = 0; j < types->len; j++)
      write_odds(writing->out, st_melee_odds(writing->rules, types->pdata[i], types->pdata[j]));
}

static void
write_rest(const Writing *writing)
{
  const StRuleset *rules = writing->rules;
  g_autoptr(StNode) rest = st_node_new(&st_rules_element);

  ST_EACH_CHILD(section, rules->tree)
    if (st_ruleset_uses(rules, section->element) && section != (gconstpointer)rules->barrage)
      st_node_append(rest, st_node_copy(section));
  write_children(writing->out, rest,
                 ST_WORDS("description", "mechanisms", "effect-table", "to-hit", "suppression",
                          "name", "symbol", "look", "colour", "pattern", "firepower",
                          "armour-firepower", "hits-on", "barrage", "melee-power", "cover"));
  write_fields(writing->out, st_node_child(rules->tree, &st_mechanisms_element),
               ST_WORDS("sequence"));
  g_string_append_printf(writing->out, "%d,", st_ruleset_routine(rules, ST_ROUTINE_SPOT) != NULL);
  write_fields(writing->out, rules->suppression, ST_WORDS("leader-range"));
  if (rules->barrage)
    write_fields(writing->out, rules->barrage, ST_WORDS("area-length", "area-width", "turns"));
  /* Cover hinders spotting under any kind of fire. */
  if (!st_ruleset_uses(rules, &st_effect_table_element) ||
      !st_ruleset_uses(writing->other, &st_effect_table_element)) {
    g_autoptr(GPtrArray) terrains = dup_shared(writing, &st_terrain_element);

    for (guint i = 0; i < terrains->len; i++)
      write_fields(writing->out, terrains->pdata[i], ST_WORDS("cover"));
  }
}

static gboolean
agree(Writer write, const StRuleset *first, const StRuleset *second)
{
  g_autoptr(GString) a = g_string_new(NULL);
  g_autoptr(GString) b = g_string_new(NULL);

  write(&(Writing){first, second, a});
  write(&(Writing){second, first, b});
  return g_string_equal(a, b);
}

StEquivalence
st_rules_equivalence(const StRuleset *first, const StRuleset *second, StTopic topic)
{
  static const Writer writers[ST_N_TOPICS][2] = {
      [ST_TOPIC_FIRE] = {write_fire_odds, write_fire_wording},
      [ST_TOPIC_MORALE] = {write_morale, write_morale},
      [ST_TOPIC_SCATTER] = {write_scatter_odds, write_scatter_wording},
      [ST_TOPIC_MELEE] = {write_melee_odds, write_melee_wording},
      [ST_TOPIC_REST] = {write_rest, write_rest},
  };

  if (!agree(writers[topic][0], first, second))
    return ST_DIFFERENT;
  return agree(writers[topic][1], first, second) ? ST_IDENTICAL : ST_EQUIVALENT;
}
