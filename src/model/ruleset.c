#include "model/ruleset.h"

#include "model/scenario.h"

#include <glib/gi18n.h>

gpointer
st_node_counterpart(gconstpointer parent, const StNode *node)
{
  const StField *key = node->element->fields;

  ST_EACH(StNode, other, parent, *node->element)
    if (node->element->identity == ST_SINGLE ||
        st_value_compare(key->type, st_node_slot(other, key), st_node_slot(node, key)) == 0)
      return other;
  return NULL;
}

StNode *
st_node_repeated(const StNode *node)
{
  StNode *first =
      node->element->identity == ST_MANY ? NULL : st_node_counterpart(node->parent, node);

  return first == node ? NULL : first;
}

gboolean
st_field_takes_away(const StField *field)
{
  return g_str_equal(field->name, "without") || g_str_equal(field->name, "removed");
}

gboolean
st_node_is_removal(gconstpointer node)
{
  const StField *removed = st_element_field(((const StNode *)node)->element, "removed");

  return removed && *(const int *)st_node_slot(node, removed);
}

StIds
st_node_without(gconstpointer node)
{
  const StField *without = st_element_field(((const StNode *)node)->element, "without");

  return without ? *(const StIds *)st_node_slot(node, without) : (StIds){0};
}

static void
drop_children(StNode *parent, const StElement *element)
{
  while (st_node_child(parent, element))
    st_node_free(st_node_child(parent, element));
}

static void
drop(StNode *base, StId name)
{
  const StField *field = st_element_field(base->element, name);

  if (field && field->use != ST_REQUIRED) {
    st_value_clear(field->type, st_node_slot(base, field));
    st_value_init(field->type, st_node_slot(base, field), field->fallback);
  }
  for (const StElement *const *child = base->element->children; child && *child; child++)
    if (g_str_equal((*child)->name, name))
      drop_children(base, *child);
}

static void overlay(StNode *base, const StNode *own);

/* Adds a type or terrain. A `like` that leads nowhere is left in it for the checks to find. */
static void
add_entry(StNode *base, const StNode *own)
{
  const StField *like = st_element_field(own->element, "like");
  const StNode *model =
      like ? st_node_find(base, own->element, *(StId *)st_node_slot(own, like)) : NULL;
  StNode *entry = model ? st_node_copy_values(model) : st_node_new(own->element);

  st_node_append(base, entry);
  overlay(entry, own);
  if (model)
    st_value_clear(like->type, st_node_slot(entry, like));
}

static void
overlay(StNode *base, const StNode *own)
{
  StIds without = st_node_without(own);

  base->file = own->file;
  base->line = own->line;
  for (guint i = 0; i < without.n; i++)
    drop(base, without.items[i]);
  for (const StField *field = own->element->fields; field->name; field++)
    if (st_node_states(own, field) && !st_field_takes_away(field))
      st_value_assign(field->type, st_node_slot(base, field), st_node_slot(own, field));

  ST_EACH_CHILD(child, own) {
    const StElement *element = child->element;

    if (st_node_is_remark(child))
      continue;
    if (element->identity == ST_MANY && child == st_node_child(own, element))
      drop_children(base, element);

    StNode *counterpart = element->identity == ST_MANY ? NULL : st_node_counterpart(base, child);

    if (st_node_is_removal(child))
      st_node_free(counterpart);
    else if (counterpart)
      overlay(counterpart, child);
    else
      add_entry(base, child);
  }
}

static gconstpointer
section(StRuleset *rules, const StElement *element)
{
  StNode *found = st_node_child(rules->tree, element);

  if (!found) {
    found = st_node_add(rules->stand_ins, element);
    found->file = rules->tree->node.file;
    found->line = rules->tree->node.line;
  }
  return found;
}

static GHashTable *
index_by_id(const StRules *tree, const StElement *element)
{
  GHashTable *table = g_hash_table_new(NULL, NULL);

  ST_EACH(StNode, entry, tree, *element)
    g_hash_table_insert(table, (gpointer)st_node_id(entry), entry);
  return table;
}

StRuleset *
st_ruleset_new(const StRules *own, const StRuleset *base)
{
  StRuleset *rules = g_atomic_rc_box_new0(StRuleset);
  StRules *tree = base ? st_node_copy(base->tree) : st_node_new(&st_rules_element);

  /* What names and describes a ruleset is not inherited. */
  g_clear_pointer(&tree->name, g_free);
  g_clear_pointer(&tree->title, g_free);
  g_clear_pointer(&tree->revision, g_free);
  st_node_free(st_node_child(tree, &st_description_element));
  overlay(&tree->node, &own->node);
  g_clear_pointer(&tree->extends, g_free);
  g_clear_pointer(&tree->schema_location, g_free);

  if (base)
    st_value_assign(&st_ids_type, &rules->files, &base->files);
  rules->from_outside = base && base->from_outside;
  rules->tree = tree;
  rules->stand_ins = st_node_new(&st_file_element);
  rules->mechanisms = section(rules, &st_mechanisms_element);
  rules->limits = section(rules, &st_turn_limits_element);
  rules->command_points = section(rules, &st_command_points_element);
  rules->leader_roll = section(rules, &st_leader_roll_rules_element);
  rules->command_dice = section(rules, &st_command_dice_element);
  rules->hidden = section(rules, &st_hidden_element);
  rules->spotting = section(rules, &st_spotting_element);
  rules->selection = section(rules, &st_selection_element);
  rules->effect_table = section(rules, &st_effect_table_element);
  rules->to_hit = section(rules, &st_to_hit_element);
  rules->melee = section(rules, &st_melee_rules_element);
  rules->scatter_die = section(rules, &st_scatter_die_element);
  rules->hex_accuracy = section(rules, &st_hex_accuracy_element);
  rules->suppression = section(rules, &st_suppression_element);
  rules->ground = section(rules, &st_ground_element);
  rules->victory = section(rules, &st_victory_element);
  if (rules->mechanisms->artillery == ST_ARTILLERY_SCATTER_DIE)
    rules->barrage = &rules->scatter_die->barrage;
  else if (rules->mechanisms->artillery == ST_ARTILLERY_HEX_ACCURACY)
    rules->barrage = &rules->hex_accuracy->barrage;
  rules->unit_types = index_by_id(tree, &st_unit_type_element);
  rules->weapon_types = index_by_id(tree, &st_weapon_type_element);
  rules->terrains = index_by_id(tree, &st_terrain_element);
  return rules;
}

StRuleset *
st_ruleset_ref(StRuleset *rules)
{
  return g_atomic_rc_box_acquire(rules);
}

static void
ruleset_clear(gpointer data)
{
  StRuleset *rules = data;

  st_node_free(rules->tree);
  st_node_free(rules->stand_ins);
  st_value_clear(&st_ids_type, &rules->files);
  g_hash_table_unref(rules->unit_types);
  g_hash_table_unref(rules->weapon_types);
  g_hash_table_unref(rules->terrains);
}

void
st_ruleset_unref(StRuleset *rules)
{
  g_atomic_rc_box_release_full(rules, ruleset_clear);
}

const StType *
st_ruleset_unit_type(const StRuleset *rules, StId id)
{
  return g_hash_table_lookup(rules->unit_types, id);
}

const StType *
st_ruleset_weapon_type(const StRuleset *rules, StId id)
{
  return g_hash_table_lookup(rules->weapon_types, id);
}

const StTerrain *
st_ruleset_terrain(const StRuleset *rules, StId id)
{
  return g_hash_table_lookup(rules->terrains, id);
}

gboolean
st_ruleset_uses(const StRuleset *rules, const StElement *section)
{
  const StMechanisms *uses = rules->mechanisms;
  const struct {
    const StElement *section;
    gboolean used;
  } optional[] = {
      {&st_command_points_element, uses->sequence == ST_SEQUENCE_COMMAND_POINTS},
      {&st_leader_roll_rules_element, uses->sequence == ST_SEQUENCE_LEADER_ROLL},
      {&st_command_dice_element, uses->sequence == ST_SEQUENCE_COMMAND_DICE},
      {&st_effect_table_element, uses->fire == ST_FIRE_EFFECT_TABLE || rules->barrage},
      {&st_to_hit_element, uses->fire == ST_FIRE_TO_HIT},
      {&st_scatter_die_element, uses->artillery == ST_ARTILLERY_SCATTER_DIE},
      {&st_hex_accuracy_element, uses->artillery == ST_ARTILLERY_HEX_ACCURACY},
      {&st_suppression_element, uses->morale == ST_MORALE_SUPPRESSION},
  };

  for (guint i = 0; i < G_N_ELEMENTS(optional); i++)
    if (optional[i].section == section)
      return optional[i].used;
  return TRUE;
}

const char *
st_ruleset_title(const StRuleset *rules)
{
  const StRules *tree = rules->tree;

  if (tree->title && *tree->title)
    return _(tree->title);
  return tree->name && *tree->name ? tree->name : _("Unnamed rules");
}

const char *
st_rules_entry_name(gconstpointer type_or_terrain)
{
  return _(st_node_name(type_or_terrain));
}

const char *
st_ruleset_type_name(const StRuleset *rules, StId id)
{
  const StType *type = st_ruleset_unit_type(rules, id);

  return type ? st_rules_entry_name(type) : id;
}

gboolean
st_rules_reference_is_path(const char *reference)
{
  return reference && g_str_has_suffix(reference, ".xml");
}
