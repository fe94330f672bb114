/* A rules file: which mechanisms are used, and every figure that they work with.
 * Any value may be absent here and come through `extends`; model/ruleset.h is the whole.
 * `without` and `removed` take inherited things away, so the whole never has them. */
#pragma once

#include "model/procedure.h"

#define ST_DEFAULT_RULESET "suppression"
/* The players apply their own rules. */
#define ST_NO_RULESET "none"

/* Keywords that stand for numbers. */
#define ST_IMPASSABLE ST_KEYWORD(0)
#define ST_CELL_NOTHING ST_KEYWORD(0)
#define ST_CELL_ELIMINATED ST_KEYWORD(1)

/* From best to worst, and then a unit that has left the table, which only `exit` brings about. */
typedef enum {
  ST_FRESH,
  ST_PINNED,
  ST_ROUTED,
  ST_ELIMINATED,
  ST_EXITED
} StStatus;

typedef enum {
  ST_SEQUENCE_COMMAND_POINTS,
  ST_SEQUENCE_LEADER_ROLL,
  ST_SEQUENCE_COMMAND_DICE,
  ST_SEQUENCE_ALTERNATING,
  ST_SEQUENCE_NONE,
  ST_SEQUENCE_DECK,
  ST_SEQUENCE_BAG
} StSequenceKind;
typedef enum {
  ST_FIRE_EFFECT_TABLE,
  ST_FIRE_TO_HIT,
  ST_FIRE_PROCEDURE,
  ST_FIRE_NONE
} StFireKind;
typedef enum {
  ST_MELEE_ROLL_OVER,
  ST_MELEE_ROLL_UNDER,
  ST_MELEE_PROCEDURE,
  ST_MELEE_NONE
} StMeleeKind;
typedef enum {
  ST_ARTILLERY_SCATTER_DIE,
  ST_ARTILLERY_HEX_ACCURACY,
  ST_ARTILLERY_NONE
} StArtilleryKind;
typedef enum {
  ST_MORALE_SUPPRESSION,
  ST_MORALE_NONE,
  ST_MORALE_PROCEDURE /* suppression has no thresholds, and procedures set the statuses */
} StMoraleKind;
/* Of a mechanism that can only be switched off. Absent is standard. */
typedef enum {
  ST_MECHANISM_STANDARD,
  ST_MECHANISM_NONE
} StMechanismUse;

typedef enum {
  ST_SYMBOL_INFANTRY,
  ST_SYMBOL_MACHINE_GUN,
  ST_SYMBOL_ANTI_TANK,
  ST_SYMBOL_MORTAR,
  ST_SYMBOL_GUN,
  ST_SYMBOL_HOWITZER,
  ST_SYMBOL_HEADQUARTERS,
  ST_SYMBOL_OBSERVER,
  ST_SYMBOL_SNIPER,
  ST_SYMBOL_ARMOUR,
  ST_SYMBOL_RECONNAISSANCE,
  ST_SYMBOL_ARTILLERY,
  ST_SYMBOL_CAVALRY,
  ST_SYMBOL_ENGINEER,
  ST_SYMBOL_PLAIN,
  ST_SYMBOL_TRUCK,
  ST_SYMBOL_HALF_TRACK
} StSymbol;

typedef enum {
  ST_PATTERN_NONE,
  ST_PATTERN_TREES,
  ST_PATTERN_ROWS,
  ST_PATTERN_TUFTS,
  ST_PATTERN_STONES,
  ST_PATTERN_FURROWS,
  ST_PATTERN_HATCHING,
  ST_PATTERN_CROSSHATCH,
  ST_PATTERN_WAVES
} StPattern;

/* How a terrain is painted. model/layers.h says which lies on which. */
typedef enum {
  ST_LOOK_HILL,
  ST_LOOK_OPEN,
  ST_LOOK_FIELD,
  ST_LOOK_ROUGH,
  ST_LOOK_MARSH,
  ST_LOOK_ORCHARD,
  ST_LOOK_WOODS,
  ST_LOOK_WATER,
  ST_LOOK_STREAM,
  ST_LOOK_DITCH,
  ST_LOOK_TRACK,
  ST_LOOK_ROAD,
  ST_LOOK_RAILWAY,
  ST_LOOK_BRIDGE,
  ST_LOOK_TRENCH,
  ST_LOOK_HEDGE,
  ST_LOOK_WALL,
  ST_LOOK_BUILDING,
  ST_LOOK_STONE_BUILDING,
  ST_LOOK_RUIN,
  ST_LOOK_FENCE,
  ST_N_LOOKS
} StLook;

static inline gboolean
st_look_is_building(StLook look)
{
  return look >= ST_LOOK_BUILDING && look <= ST_LOOK_RUIN;
}

typedef struct {
  StNode node;
  int version;
  char *schema_location;
  char *name, *title, *revision, *extends;
} StRules;

typedef struct {
  StNode node;
  int sequence, fire, melee, artillery, morale; /* the kinds above */
  int rally, spotting, snipers;                 /* StMechanismUse */
} StMechanisms;

typedef struct {
  StNode node;
  int moves, attacks, missions;
} StTurnLimits;

typedef struct {
  StNode node;
  int per_quality, dice, every_commander, order_cost, reaction_cost, from_the_start;
} StCommandPointRules;

typedef struct {
  StNode node;
  int free_actions, always_fails, leaderless_quality;
} StLeaderRollRules;

typedef enum {
  ST_TIES_SQUADS,
  ST_TIES_SIDES
} StTies;

typedef struct {
  StNode node;
  int ties; /* StTies; absent is as squads */
  int phases, dice, free_ap;
  double move_share;
  int move_cost, fire_cost, melee_cost, grenade_cost, spot_cost, artillery_cost, fake_activation;
  int reaction_cost;
  StIds without;
} StCommandDiceRules;

typedef struct {
  StNode node;
  int activation;
  StInts phases;
} StSchedule;

typedef enum {
  ST_EACH_UNIT,
  ST_EACH_PLATOON,
  ST_EACH_SIDE
} StCardHolder;

/* A deck of cards or a bag of chits. */
typedef struct {
  StNode node;
  int each; /* StCardHolder */
  int named, copies, enders, ends_after;
} StDrawRules;

typedef struct {
  StNode node;
  int overwatch, unpaid, for_points, along_path;
} StReactionRules;

typedef struct {
  StNode node;
  int runs;
} StRoutRules;

typedef struct {
  StNode node;
  int counters, fakes;
  StLength move_limit;
} StHiddenRules;

/* A span of distance: over `from`, up to and including `to`. No `to` means no end. */
typedef struct {
  StNode node;
  StLength from, to;
  int value;
} StBand;

typedef struct {
  StNode node;
  StLength automatic;
  int per_cover;
  StIds without;
} StSpottingRules;

typedef struct {
  StNode node;
  StLength stack;
  int reveal_ties, fire_groups;
} StSelectionRules;

typedef struct {
  StNode node;
  int roll;
  int single, squad; /* StStatus */
  int removed;
} StSniperResult;

typedef struct {
  StNode node;
  StInts columns;
  int pinned_firer, high_ground, armour, per_rating, suppression_per_figure;
} StEffectTable;

typedef struct {
  StNode node;
  int roll;
  StInts cells;
  int removed;
} StEffectRow;

typedef struct {
  StNode node;
  StInts hits_on;
} StToHitRules;

typedef struct {
  StNode node;
  StLength reach;
  int pinned, cover, cover_from, quality, quality_lead, least, most, routed_fails; /* or absent */
} StMeleeRules;

/* What both artillery systems have. */
typedef struct {
  StNode node;
  StLength step, area_length, area_width;
  int turns, later_shift, first_roll, ranging_firepower;
} StBarrageRules;

typedef struct {
  StBarrageRules barrage;
  int hit_faces;
  int measured_from_gun;
  StInts stages;
  StIds without;
} StScatterDieRules;

typedef struct {
  StBarrageRules barrage;
  int spotting_rounds;
} StHexAccuracyRules;

typedef struct {
  StNode node;
  StId id;
  int accurate;
  StInts errors;
  int removed;
} StNationAccuracy;

typedef struct {
  StNode node;
  int pin_factor, rout_factor, recovery_factor;
  StLength leader_range;
  int second_step_after_rout;
} StSuppressionRules;

typedef struct {
  StNode node;
  StLength eye_height, cover_reach, entry_depth;
  double climb_cost, least_rise;
} StGroundRules;

typedef struct {
  StNode node;
  int per_objective_value, per_loss_value, margin;
} StVictoryRules;

/* A unit type or a weapon type; a weapon has only the first group of members. */
typedef struct {
  StNode node;
  StId id;
  char *name;
  StId like;
  StLength range;
  int firepower, armour_firepower;
  StInts hits_on;
  char *traits;
  int thrown;

  int symbol; /* StSymbol */
  StLength move, road_move;
  int barrage, melee_power, value, figures;
  int vehicle, armoured, single, leader, spotter, off_table;
  int carries, tows;
  StIds without;
  int removed;
} StType;

typedef enum {
  ST_FROM_GUNS,
  ST_FROM_VEHICLES
} StMarkerSource;

/* A terrain, or a marker type, which shares its costs, cover and sight. */
typedef struct {
  StNode node;
  StId id;
  char *name;
  StId like;
  int look;            /* StLook */
  int colour, pattern; /* an index of the words for it, and an StPattern; unset for the look's */
  double cost, vehicle_cost;
  int road, cover;
  StLength height, width, sight_depth;
  int blocks_sight, raises_ground;
  StIds without;
  int removed;

  /* Of a marker type. */
  int stops, lasts;
  int comes_from; /* StMarkerSource */
  StLength radius;
} StTerrain;

extern const StValueType st_status_type, st_dice_count_type, st_error_die_type;

extern const StElement st_rules_element, st_description_element, st_mechanisms_element,
    st_turn_limits_element, st_command_points_element, st_leader_roll_rules_element,
    st_command_dice_element, st_schedule_element, st_hidden_element, st_spotting_element,
    st_spotting_band_element, st_selection_element, st_sniper_result_element,
    st_effect_table_element, st_effect_row_element, st_to_hit_element, st_melee_rules_element,
    st_scatter_die_element, st_scatter_band_element, st_hex_accuracy_element, st_nation_element,
    st_suppression_element, st_ground_element, st_victory_element, st_unit_type_element,
    st_weapon_type_element, st_terrain_element, st_marker_type_element;

extern const StElement st_deck_element, st_bag_element, st_reactions_element, st_rout_element;

/* A unit type's melee power in its other form, which no file holds: see st_melee_power_revise(). */
extern const StField st_revised_melee_power;
/* A unit's own figures, in an StType whose other members are zero: see model/unit-type.h. */
extern const StElement st_stats_element;

/* As files and JSON spell it. */
const char *st_status_word(StStatus status);
/* The format version that a `rules` or `extends` attribute needs. It may be NULL. */
int st_rules_reference_version(const char *reference);
