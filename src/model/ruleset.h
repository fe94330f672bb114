/* A whole ruleset, with `extends` flattened and its sections at hand. It never changes, so threads
 * may share it. A section that the files lack is present with its values absent. */
#pragma once

#include "model/rules.h"

typedef struct {
  StRules *tree;
  const StMechanisms *mechanisms;
  const StTurnLimits *limits;
  const StCommandPointRules *command_points;
  const StLeaderRollRules *leader_roll;
  const StCommandDiceRules *command_dice;
  const StDrawRules *deck, *bag;
  const StReactionRules *reactions;
  const StRoutRules *rout;
  const StHiddenRules *hidden;
  const StSpottingRules *spotting;
  const StSelectionRules *selection;
  const StEffectTable *effect_table;
  const StToHitRules *to_hit;
  const StMeleeRules *melee;
  const StScatterDieRules *scatter_die;
  const StHexAccuracyRules *hex_accuracy;
  const StSuppressionRules *suppression;
  const StGroundRules *ground;
  const StVictoryRules *victory;
  const StBarrageRules *barrage; /* of the artillery system in use, or NULL */
  /* What a squad is taken for: the first type on foot with that symbol, or the first on foot. */
  const StType *infantry;
  StIds files; /* the paths of the rules files that it was made from, base first */

  /*< private >*/
  StNode *stand_ins;
  gboolean reads_effect_table;
  gpointer program; /* made once, by procedures/program.h */
  GDestroyNotify free_program;
  GTree *variants;
  GHashTable *unit_types, *weapon_types, *terrains, *marker_types, *procedures;
} StRuleset;

/* Lays `own` over `base`, which may be NULL. Borrows both. */
StRuleset *st_ruleset_new(const StRules *own, const StRuleset *base);
StRuleset *st_ruleset_ref(StRuleset *rules);
void st_ruleset_unref(StRuleset *rules);

/* NULL for an unknown id. */
const StType *st_ruleset_unit_type(const StRuleset *rules, StId id);
const StType *st_ruleset_weapon_type(const StRuleset *rules, StId id);
const StTerrain *st_ruleset_terrain(const StRuleset *rules, StId id);
const StTerrain *st_ruleset_marker_type(const StRuleset *rules, StId id);
/* Whether the files define it. The id need not be interned. */
gboolean st_ruleset_has_procedure(const StRuleset *rules, const char *id);

/* What a metre of it uses of a move: 1 for NULL, and INFINITY if it is impassable. */
double st_terrain_cost(const StTerrain *terrain, gboolean vehicle);
/* Takes a changed copy of a unit type. Gives it, or its equal, for as long as the rules last. */
const StType *st_ruleset_keep_variant(const StRuleset *rules, StType *variant);

/* Whether the players apply their own rules, so that nothing is refused, judged or rolled. Such a
 * ruleset need have no figures at all. */
static inline gboolean
st_ruleset_is_free(const StRuleset *rules)
{
  return rules->mechanisms->sequence == ST_SEQUENCE_NONE;
}

/* Whether the chosen mechanisms read that child of <rules>. */
gboolean st_ruleset_uses(const StRuleset *rules, const StElement *section);

/* A file's melee power counts the faces that succeed, as Morschauser's original does. Where a melee
 * is won by rolling high, people read and type his revised power, which is the least such face.
 * This turns either into the other; 0, for none, stays. */
int st_melee_power_revise(int power);
/* `field` itself, or st_revised_melee_power where the whole `rules` call for that instead. */
const StField *st_rules_field_as_read(const StRules *rules, const StField *field);

/* These are translated when they come from a shipped ruleset. */
const char *st_ruleset_title(const StRuleset *rules);
const char *st_rules_entry_name(gconstpointer type_or_terrain);
/* The name of a unit type, or the id itself when it is unknown. */
const char *st_ruleset_type_name(const StRuleset *rules, StId id);

/* Whether a `rules` or `extends` attribute, which may be NULL, names a file. */
gboolean st_rules_reference_is_path(const char *reference);

/* In command points or AP. ST_UNSET if they buy none. */
static inline int
st_reaction_cost(const StRuleset *rules)
{
  int sequence = rules->mechanisms->sequence;

  if (rules->reactions->for_points && sequence == ST_SEQUENCE_COMMAND_POINTS)
    return rules->command_points->reaction_cost;
  return rules->reactions->for_points && sequence == ST_SEQUENCE_COMMAND_DICE
             ? rules->command_dice->reaction_cost
             : ST_UNSET;
}

/* Whether a unit could ever react under these rules. */
static inline gboolean
st_rules_have_reactions(const StRuleset *rules)
{
  return rules->reactions->overwatch > 0 || rules->reactions->unpaid > 0 ||
         st_reaction_cost(rules) != ST_UNSET;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRules, st_node_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRuleset, st_ruleset_unref)
