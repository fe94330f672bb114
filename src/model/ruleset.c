#include "model/ruleset.h"

#include "model/inheritance.h"
#include "model/scenario.h"

#include <glib/gi18n.h>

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

static int
compare_variants(gconstpointer a, gconstpointer b, gpointer unused)
{
  return st_node_compare(a, b);
}

static const StType *
find_infantry(const StRules *tree)
{
  const StType *on_foot = NULL;

  ST_EACH(const StType, type, tree, st_unit_type_element) {
    if (type->vehicle || type->off_table)
      continue;
    if (type->symbol == ST_SYMBOL_INFANTRY)
      return type;
    on_foot = on_foot ? on_foot : type;
  }
  return on_foot;
}

/* To write a procedure called fire is to choose it, unless the file says otherwise. */
static void
choose_own_procedures(StRules *tree, const StRules *own)
{
  StMechanisms *uses = st_node_child(tree, &st_mechanisms_element);
  const StMechanisms *stated = st_node_child(own, &st_mechanisms_element);

  ST_EACH(const StProcedure, procedure, uses ? own : NULL, st_procedure_element) {
    gboolean gone = procedure->removed;

    if (g_str_equal(procedure->id, "fire") && (!stated || stated->fire == ST_UNSET))
      uses->fire = gone ? ST_FIRE_EFFECT_TABLE : ST_FIRE_PROCEDURE;
    if (g_str_equal(procedure->id, "melee") && (!stated || stated->melee == ST_UNSET))
      uses->melee = gone ? ST_MELEE_ROLL_OVER : ST_MELEE_PROCEDURE;
  }
}

/* Whether any procedure reads the HE effect table. */
static gboolean
looks_up_effect_table(const StRules *tree)
{
  ST_EACH_BELOW(node, tree)
    if ((ST_IS(node, st_lookup_statement) || ST_IS(node, st_call_statement)) &&
        g_str_has_prefix(((const StStatement *)node)->subject ? ((const StStatement *)node)->subject
                                                              : "",
                         st_effect_table_element.name))
      return TRUE;
  return FALSE;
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
  st_node_overlay(&tree->node, &own->node);
  choose_own_procedures(tree, own);
  g_clear_pointer(&tree->extends, g_free);
  g_clear_pointer(&tree->schema_location, g_free);

  if (base)
    st_value_assign(&st_ids_type, &rules->files, &base->files);
  rules->tree = tree;
  rules->stand_ins = st_node_new(&st_file_element);
  rules->variants = g_tree_new_full(compare_variants, NULL, st_node_free, NULL);
  rules->mechanisms = section(rules, &st_mechanisms_element);
  rules->limits = section(rules, &st_turn_limits_element);
  rules->command_points = section(rules, &st_command_points_element);
  rules->leader_roll = section(rules, &st_leader_roll_rules_element);
  rules->command_dice = section(rules, &st_command_dice_element);
  rules->deck = section(rules, &st_deck_element);
  rules->bag = section(rules, &st_bag_element);
  rules->reactions = section(rules, &st_reactions_element);
  rules->rout = section(rules, &st_rout_element);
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
  rules->reads_effect_table =
      rules->mechanisms->fire == ST_FIRE_EFFECT_TABLE || looks_up_effect_table(tree) ||
      (rules->barrage && !st_rules_procedure(tree, g_intern_static_string("shell")));
  rules->infantry = find_infantry(tree);
  rules->unit_types = index_by_id(tree, &st_unit_type_element);
  rules->weapon_types = index_by_id(tree, &st_weapon_type_element);
  rules->terrains = index_by_id(tree, &st_terrain_element);
  rules->marker_types = index_by_id(tree, &st_marker_type_element);
  rules->procedures = g_hash_table_new(g_str_hash, g_str_equal);
  ST_EACH_CHILD(child, tree)
    if (st_node_is_procedure(child) && st_node_id(child))
      g_hash_table_add(rules->procedures, (gpointer)st_node_id(child));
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

  g_clear_pointer(&rules->program, rules->free_program);
  st_node_free(rules->tree);
  st_node_free(rules->stand_ins);
  g_tree_unref(rules->variants);
  st_value_clear(&st_ids_type, &rules->files);
  g_hash_table_unref(rules->procedures);
  g_hash_table_unref(rules->unit_types);
  g_hash_table_unref(rules->weapon_types);
  g_hash_table_unref(rules->terrains);
  g_hash_table_unref(rules->marker_types);
}

void
st_ruleset_unref(StRuleset *rules)
{
  g_atomic_rc_box_release_full(rules, ruleset_clear);
}

gboolean
st_ruleset_has_procedure(const StRuleset *rules, const char *id)
{
  return g_hash_table_contains(rules->procedures, id);
}

const StType *
st_ruleset_unit_type(const StRuleset *rules, StId id)
{
  return g_hash_table_lookup(rules->unit_types, id);
}

const StType *
st_ruleset_weapon_type(const StRuleset *rules, StId id)
{
  return id ? g_hash_table_lookup(rules->weapon_types, id) : NULL;
}

const StTerrain *
st_ruleset_terrain(const StRuleset *rules, StId id)
{
  return g_hash_table_lookup(rules->terrains, id);
}

const StTerrain *
st_ruleset_marker_type(const StRuleset *rules, StId id)
{
  return g_hash_table_lookup(rules->marker_types, id);
}

double
st_terrain_cost(const StTerrain *terrain, gboolean vehicle)
{
  double cost = !terrain                                   ? 1
                : vehicle && !isnan(terrain->vehicle_cost) ? terrain->vehicle_cost
                                                           : terrain->cost;

  return cost == ST_IMPASSABLE ? INFINITY : cost;
}

const StType *
st_ruleset_keep_variant(const StRuleset *rules, StType *variant)
{
  static GMutex mutex;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
  const StType *kept = g_tree_lookup(rules->variants, variant);

  if (kept)
    st_node_free(variant);
  else
    g_tree_insert(rules->variants, variant, variant);
  return kept ? kept : variant;
}

int
st_melee_power_revise(int power)
{
  return power > 0 ? 7 - power : power;
}

const StField *
st_rules_field_as_read(const StRules *rules, const StField *field)
{
  const StMechanisms *mechanisms = st_node_child(rules, &st_mechanisms_element);

  return mechanisms && mechanisms->melee == ST_MELEE_ROLL_OVER &&
                 field == st_element_field(&st_unit_type_element, "melee-power")
             ? &st_revised_melee_power
             : field;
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
      {&st_effect_table_element, rules->reads_effect_table},
      {&st_to_hit_element, uses->fire == ST_FIRE_TO_HIT},
      {&st_rout_element, uses->morale != ST_MORALE_NONE},
      {&st_deck_element, uses->sequence == ST_SEQUENCE_DECK},
      {&st_bag_element, uses->sequence == ST_SEQUENCE_BAG},
      {&st_scatter_die_element, uses->artillery == ST_ARTILLERY_SCATTER_DIE},
      {&st_hex_accuracy_element, uses->artillery == ST_ARTILLERY_HEX_ACCURACY},
      {&st_suppression_element, uses->morale != ST_MORALE_NONE},
      {&st_sniper_result_element, uses->snipers != ST_MECHANISM_NONE},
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

int
st_rules_reference_version(const char *reference)
{
  return !reference || st_rules_reference_is_path(reference) ||
                 g_strv_contains(ST_WORDS("suppression", "leader-roll", "hex-artillery",
                                          "command-dice", "morschauser", "morschauser-original"),
                                 reference)
             ? 1
             : 2;
}

const char *
st_status_word(StStatus status)
{
  return status == ST_EXITED ? "exited" : st_status_type.words[status];
}
