/* The tables that describe a rules file; see node.h. */
#include "model/rules.h"

const StValueType st_status_type = {"status", ST_STORE_CHOICE,
                                    .words = ST_WORDS("fresh", "pinned", "routed", "eliminated")};
const StValueType st_dice_count_type = {"dice-count", ST_STORE_INT, 0, 12, NULL};
const StValueType st_error_die_type = {"error-die", ST_STORE_INT, 1, 20, NULL};

static const StValueType sequence_type = {"sequence-mechanism", ST_STORE_CHOICE,
                                          .words = ST_WORDS("command-points", "leader-roll",
                                                            "command-dice", "alternating", "none",
                                                            "deck", "bag")};
static const StValueType fire_type = {"fire-mechanism", ST_STORE_CHOICE,
                                      .words =
                                          ST_WORDS("effect-table", "to-hit", "procedure", "none")};
static const StValueType melee_type = {
    "melee-mechanism", ST_STORE_CHOICE,
    .words = ST_WORDS("roll-over", "roll-under", "procedure", "none")};
static const StValueType artillery_type = {"artillery-mechanism", ST_STORE_CHOICE,
                                           .words =
                                               ST_WORDS("scatter-die", "hex-accuracy", "none")};
static const StValueType morale_type = {"morale-mechanism", ST_STORE_CHOICE,
                                        .words = ST_WORDS("suppression", "none", "procedure")};
static const StValueType use_type = {"mechanism-use", ST_STORE_CHOICE,
                                     .words = ST_WORDS("standard", "none")};
static const StValueType ties_type = {"ties", ST_STORE_CHOICE,
                                      .words = ST_WORDS("squads", "sides")};
static const StValueType symbol_type = {
    "symbol", ST_STORE_CHOICE,
    .words = ST_WORDS("infantry", "machine-gun", "anti-tank", "mortar", "gun", "howitzer",
                      "headquarters", "observer", "sniper", "armour", "reconnaissance", "artillery",
                      "cavalry", "engineer", "plain", "truck", "half-track")};
static const StValueType look_type = {
    "look", ST_STORE_CHOICE,
    .words = ST_WORDS("hill", "open", "field", "rough", "marsh", "orchard", "woods", "water",
                      "stream", "ditch", "track", "road", "railway", "bridge", "trench", "hedge",
                      "wall", "building", "stone-building", "ruin", "fence")};
static const StValueType colour_type = {"colour", ST_STORE_CHOICE,
                                        .words = ST_WORDS("red", "orange", "yellow", "olive",
                                                          "green", "teal", "blue", "violet", "pink",
                                                          "brown", "grey", "white")};
static const StValueType pattern_type = {"pattern", ST_STORE_CHOICE,
                                         .words = ST_WORDS("blank", "trees", "rows", "tufts",
                                                           "stones", "furrows", "hatching",
                                                           "crosshatch", "waves")};
static const StValueType small_type = {"small-count", ST_STORE_INT, 0, 999, NULL};
static const StValueType positive_type = {"small-ordinal", ST_STORE_INT, 1, 999, NULL};
static const StValueType faces_type = {"faces", ST_STORE_INT, 0, 6, NULL};
static const StValueType two_dice_type = {"two-dice", ST_STORE_INT, 2, 12, NULL};
static const StValueType share_type = {"share", ST_STORE_NUMBER, 0.01, 100, NULL};
static const StValueType cost_type = {"cost", ST_STORE_NUMBER, 0.01, 1000, ST_WORDS("impassable")};
static const StValueType columns_type = {"columns", ST_STORE_INTS, 1, 999, ST_WORDS("-")};
static const StValueType cells_type = {"cells", ST_STORE_INTS, 0, 999, ST_WORDS("-", "E")};
static const StValueType stages_type = {"error-dice", ST_STORE_INTS, 1, 20, NULL};
static const StValueType errors_type = {"errors", ST_STORE_INTS, 0, 99, NULL};

#define NEED(Struct, member, name, type, ...)                                                      \
  ST_FIELD(Struct, member, name, type, ST_INHERITED, __VA_ARGS__)
#define MAY(Struct, member, name, type, doc) ST_FIELD(Struct, member, name, type, ST_OPTIONAL, doc)
#define ADDED(Struct, member, name, type, doc)                                                     \
  ST_FIELD(Struct, member, name, type, ST_OPTIONAL, doc, .since = 2)
#define KEY(Struct, member, type, doc) ST_FIELD(Struct, member, #member, type, ST_REQUIRED, doc)
#define WITHOUT(Struct, doc) MAY(Struct, without, "without", st_ids_type, doc)
#define REMOVED(Struct)                                                                            \
  ST_DEFAULT(Struct, removed, "removed", st_switch_type, 0, "It takes the inherited entry away.")
#define TAKING_AWAY(Struct)                                                                        \
  WITHOUT(Struct, "Attributes whose inherited values are dropped."), REMOVED(Struct)
#define SECTION(Struct, element_name)                                                              \
  .name = (element_name), .size = sizeof(Struct), .identity = ST_SINGLE
#define ENTRY(Struct, element_name)                                                                \
  .name = (element_name), .size = sizeof(Struct), .identity = ST_KEYED

const StElement st_description_element = {
    SECTION(StText, "description"),
    .doc = "What the ruleset is for, and whose ideas it uses.",
    .fields = ST_FIELDS(ST_FIELD(StText, text, "text", st_text_type, ST_CONTENT, NULL)),
};

const StElement st_mechanisms_element = {
    SECTION(StMechanisms, "mechanisms"),
    .doc = "The mechanism for each part of the game. Each takes its figures from the element of "
           "its name.",
    .fields = ST_FIELDS(
        NEED(StMechanisms, sequence, "sequence", sequence_type, "Who acts when.",
             .new_words_from = 4),
        NEED(StMechanisms, fire, "fire", fire_type, "How a shot is settled.", .new_words_from = 2),
        NEED(StMechanisms, melee, "melee", melee_type, "How a melee die is read.",
             .new_words_from = 2),
        NEED(StMechanisms, artillery, "artillery", artillery_type,
             "Where shells fall; none allows direct fire only."),
        NEED(StMechanisms, morale, "morale", morale_type, "What suppression does.",
             .new_words_from = 2),
        ADDED(StMechanisms, rally, "rally", use_type, "With none, no unit rallies."),
        ADDED(StMechanisms, spotting, "spotting", use_type, "With none, no unit spots."),
        ADDED(StMechanisms, snipers, "snipers", use_type, "With none, sniper numbers do nothing.")),
};

const StElement st_turn_limits_element = {
    SECTION(StTurnLimits, "turn-limits"),
    .doc = "The most that one unit may do in a turn. Under command dice, AP limit moves and "
           "attacks instead.",
    .fields = ST_FIELDS(
        NEED(StTurnLimits, moves, "moves", small_type, "Moves."),
        NEED(StTurnLimits, attacks, "attacks", small_type,
             "Shots, melees and spot rolls together."),
        NEED(StTurnLimits, missions, "missions", small_type, "Artillery missions of one battery.")),
};

const StElement st_command_points_element = {
    SECTION(StCommandPointRules, "command-points"),
    .doc = "Each turn a side's commander gives it points to spend on orders or keep for reaction "
           "fire.",
    .fields = ST_FIELDS(
        NEED(StCommandPointRules, per_quality, "per-quality", small_type,
             "Points for each point of the commander's quality."),
        NEED(StCommandPointRules, dice, "dice", st_dice_count_type, "D6 added to them."),
        NEED(StCommandPointRules, every_commander, "every-commander", st_switch_type,
             "Whether every leader on the table gives points, or only the highest."),
        NEED(StCommandPointRules, order_cost, "order-cost", small_type, "Points for an order."),
        NEED(StCommandPointRules, reaction_cost, "reaction-cost", small_type,
             "Kept points for a reaction shot."),
        ST_DEFAULT(StCommandPointRules, from_the_start, "from-the-start", st_switch_type, FALSE,
                   "Whether a side that does not move first rolls before the first turn, so that "
                   "it can react.",
                   .since = 2)),
};

const StElement st_leader_roll_rules_element = {
    SECTION(StLeaderRollRules, "leader-roll"),
    .schema_type = "leader-roll-rules",
    .doc = "A side goes on acting while a D6 shows its commander's quality or less.",
    .fields = ST_FIELDS(NEED(StLeaderRollRules, free_actions, "free-actions", positive_type,
                             "Actions before the first roll."),
                        NEED(StLeaderRollRules, always_fails, "always-fails", positive_type,
                             "This roll or more fails whatever the quality."),
                        NEED(StLeaderRollRules, leaderless_quality, "leaderless-quality",
                             faces_type, "What a side with no leader rolls against.")),
};

const StElement st_schedule_element = {
    .name = "schedule",
    .size = sizeof(StSchedule),
    .doc = "The phases of squads with this activation or more. The lowest schedule also serves all "
           "below it.",
    .fields = ST_FIELDS(
        KEY(StSchedule, activation, st_count_type, "The least activation."),
        KEY(StSchedule, phases, st_ordinals_type, "The phases in which they are active.")),
};

const StElement st_command_dice_element = {
    SECTION(StCommandDiceRules, "command-dice"),
    .doc = "Platoons hand out dice as pools of action points (AP), and squads act by phase and "
           "activation.",
    .fields = ST_FIELDS(
        NEED(StCommandDiceRules, phases, "phases", positive_type, "Combat phases in a round."),
        NEED(StCommandDiceRules, dice, "dice", st_dice_count_type,
             "Dice of a platoon that does not state its own."),
        NEED(StCommandDiceRules, free_ap, "free-ap", small_type,
             "AP in each active phase, lost if unspent."),
        NEED(StCommandDiceRules, move_share, "move-share", share_type,
             "The part of a unit's move that one move action covers."),
        NEED(StCommandDiceRules, move_cost, "move-cost", positive_type, "AP for a move action."),
        NEED(StCommandDiceRules, fire_cost, "fire-cost", positive_type, "AP for a shot."),
        NEED(StCommandDiceRules, melee_cost, "melee-cost", positive_type, "AP for a melee."),
        NEED(StCommandDiceRules, grenade_cost, "grenade-cost", positive_type,
             "AP for an attack with a thrown weapon."),
        NEED(StCommandDiceRules, spot_cost, "spot-cost", positive_type, "AP for a spot roll."),
        NEED(StCommandDiceRules, artillery_cost, "artillery-cost", positive_type,
             "AP that a spotter pays for a mission."),
        ST_FIELD(StCommandDiceRules, reaction_cost, "reaction-cost", positive_type, ST_OPTIONAL,
                 "AP from its die for a squad's reaction shot. Without it, they buy none.",
                 .since = 2),
        ST_FIELD(StCommandDiceRules, fake_activation, "fake-activation", st_count_type, ST_OPTIONAL,
                 "Of a fake that states none. Without it, a side's fakes copy its hips in turn."),
        ST_FIELD(StCommandDiceRules, ties, "ties", ties_type, ST_OPTIONAL,
                 "Who rolls a D6 for equal activations: each side, once a phase, or by default "
                 "each squad.",
                 .since = 2),
        WITHOUT(StCommandDiceRules, "With schedule, the inherited ones are dropped.")),
    .children = ST_ELEMENTS(&st_schedule_element),
};

const StElement st_hidden_element = {
    SECTION(StHiddenRules, "hidden"),
    .doc = "Hidden initial placement (HIP).",
    .fields = ST_FIELDS(
        NEED(StHiddenRules, counters, "counters", small_type,
             "Numbered HIP counters for each player."),
        NEED(StHiddenRules, fakes, "fakes", small_type, "Fakes for each player."),
        NEED(
            StHiddenRules, move_limit, "move-limit", st_length_type,
            "A hidden counter that covers more in a turn shows its units' types. A fake may not.")),
};

#define SPAN                                                                                       \
  KEY(StBand, from, st_length_type, "It starts just past this distance."),                         \
      MAY(StBand, to, "to", st_length_type,                                                        \
          "It ends at this distance. Without it, it has no end.")

const StElement st_spotting_band_element = {
    .name = "band",
    .schema_type = "spotting-band",
    .size = sizeof(StBand),
    .doc = "The roll that spots at some distances. Past the last band nothing is spotted.",
    .fields = ST_FIELDS(SPAN, ST_FIELD(StBand, value, "roll", faces_type, ST_REQUIRED,
                                       "A D6 of this or less spots.")),
};

const StElement st_spotting_element = {
    SECTION(StSpottingRules, "spotting"),
    .doc = "Looking for what is under a flag that is in sight.",
    .fields = ST_FIELDS(NEED(StSpottingRules, automatic, "automatic", st_length_type,
                             "Up to this distance no roll is needed."),
                        NEED(StSpottingRules, per_cover, "per-cover", small_type,
                             "Added to the roll for each point of the flag's cover."),
                        WITHOUT(StSpottingRules, "With band, the inherited ones are dropped.")),
    .children = ST_ELEMENTS(&st_spotting_band_element),
};

const StElement st_selection_element = {
    SECTION(StSelectionRules, "selection"),
    .doc = "Random selection within a stack.",
    .fields = ST_FIELDS(
        NEED(StSelectionRules, stack, "stack", st_length_type,
             "A side's counters within this distance of the target are one stack."),
        NEED(StSelectionRules, reveal_ties, "reveal-ties", st_switch_type,
             "Whether concealed units that tie for a sniper are revealed before he picks."),
        ADDED(StSelectionRules, fire_groups, "fire-groups", st_switch_type,
              "Whether the units of a stack may add their firepower in one shot.")),
};

const StElement st_sniper_result_element = {
    ENTRY(StSniperResult, "sniper-result"),
    .doc = "What a sniper's D6 does. A roll that is not listed does nothing; any other removes a "
           "stack of fakes.",
    .fields = ST_FIELDS(
        KEY(StSniperResult, roll, st_face_type, "The roll."),
        NEED(StSniperResult, single, "single", st_status_type, "What becomes of a single man."),
        NEED(StSniperResult, squad, "squad", st_status_type, "What becomes of any other unit."),
        REMOVED(StSniperResult)),
};

const StElement st_effect_row_element = {
    ENTRY(StEffectRow, "row"),
    .doc = "The results for one total of 2D6.",
    .fields =
        ST_FIELDS(KEY(StEffectRow, roll, two_dice_type, "The total."),
                  NEED(StEffectRow, cells, "cells", cells_type,
                       "For each column: suppression points, E for eliminated, or - for nothing."),
                  REMOVED(StEffectRow)),
};

const StElement st_effect_table_element = {
    SECTION(StEffectTable, "effect-table"),
    .doc = "The HE effect table. Shifts are columns: negative to the left. They stop at the "
           "table's edges.",
    .fields = ST_FIELDS(
        NEED(StEffectTable, columns, "columns", columns_type,
             "The least firepower of each column. Leading - columns are reached only by shifts."),
        NEED(StEffectTable, pinned_firer, "pinned-firer", st_modifier_type,
             "The shift when the firer is pinned."),
        NEED(StEffectTable, high_ground, "high-ground", st_modifier_type,
             "The shift when the firer stands higher than the target."),
        NEED(StEffectTable, armour, "armour", st_modifier_type,
             "The shift against an armoured target, when it is better than its cover."),
        NEED(StEffectTable, per_rating, "per-rating", st_modifier_type,
             "The shift for each point of a directing leader's rating."),
        NEED(StEffectTable, suppression_per_figure, "suppression-per-figure", positive_type,
             "A unit that counts figures loses one for each this many points from one attack.")),
    .children = ST_ELEMENTS(&st_effect_row_element),
};

const StElement st_to_hit_element = {
    SECTION(StToHitRules, "to-hit"),
    .doc = "One D6 a shot; a hit removes the unit.",
    .fields = ST_FIELDS(NEED(StToHitRules, hits_on, "hits-on", st_d6s_type,
                             "The faces that hit, for a type that does not state its own.")),
};

const StElement st_melee_rules_element = {
    SECTION(StMeleeRules, "melee"),
    .schema_type = "melee-rules",
    .doc =
        "Both units roll against their own melee power until one succeeds and destroys the other.",
    .fields = ST_FIELDS(
        NEED(StMeleeRules, reach, "reach", st_length_type, "How near the two counters must be."),
        ADDED(StMeleeRules, pinned, "pinned", st_modifier_type, "Added to a pinned unit's power."),
        ADDED(StMeleeRules, cover, "cover", st_modifier_type,
              "Added to the attacker's when the target has good cover."),
        ADDED(StMeleeRules, cover_from, "cover-from", small_type, "The least cover that is good."),
        ADDED(StMeleeRules, quality, "quality", st_modifier_type,
              "Added to the power of a unit of clearly better quality."),
        ADDED(StMeleeRules, quality_lead, "quality-lead", small_type,
              "The least lead in quality that is clear."),
        ADDED(StMeleeRules, least, "least", faces_type, "Those take no power below this."),
        ADDED(StMeleeRules, most, "most", faces_type, "Nor above this."),
        ADDED(StMeleeRules, routed_fails, "routed-fails", st_switch_type,
              "Whether a routed unit never succeeds.")),
};

#define BARRAGE(step_doc)                                                                          \
  NEED(StBarrageRules, step, "step", st_length_type, step_doc),                                    \
      NEED(StBarrageRules, area_length, "area-length", st_length_type,                             \
           "The impact area from end to end, across the mission's facing."),                       \
      NEED(StBarrageRules, area_width, "area-width", st_length_type,                               \
           "The impact area from front to back."),                                                 \
      NEED(StBarrageRules, turns, "turns", positive_type,                                          \
           "The most turns in a row of fire for effect."),                                         \
      NEED(StBarrageRules, later_shift, "later-shift", st_modifier_type,                           \
           "The shift on its second and later turns."),                                            \
      NEED(StBarrageRules, first_roll, "first-roll", st_modifier_type,                             \
           "Added to the attack roll on its first turn."),                                         \
      NEED(StBarrageRules, ranging_firepower, "ranging-firepower", small_type,                     \
           "The firepower of a ranging round.")

const StElement st_scatter_band_element = {
    .name = "band",
    .schema_type = "scatter-band",
    .size = sizeof(StBand),
    .doc = "The first round's error die at some distances from spotter to aim point.",
    .fields = ST_FIELDS(SPAN, ST_FIELD(StBand, value, "die", st_error_die_type, ST_REQUIRED,
                                       "Its faces: 3 for a D3.")),
};

const StElement st_scatter_die_element = {
    SECTION(StScatterDieRules, "scatter-die"),
    .doc = "Artillery that scatters by a die of arrows and crosshairs.",
    .fields =
        ST_FIELDS(NEED(StScatterDieRules, hit_faces, "hit-faces", faces_type,
                       "Faces of the six that show crosshairs."),
                  NEED(StScatterDieRules, stages, "stages", stages_type,
                       "The error dice from worst to best. Each ranging round moves one on; "
                       "after the last, fire is on target."),
                  BARRAGE("The error for each pip of the error die."),
                  ADDED(StScatterDieRules, measured_from_gun, "measured-from-gun", st_switch_type,
                        "The bands go by the distance from the gun, not the spotter. A battery off "
                        "the table is in the last."),
                  WITHOUT(StScatterDieRules, "With band, the inherited ones are dropped.")),
    .children = ST_ELEMENTS(&st_scatter_band_element),
};

const StElement st_nation_element = {
    ENTRY(StNationAccuracy, "nation"),
    .doc = "One nation's accuracy.",
    .fields = ST_FIELDS(KEY(StNationAccuracy, id, st_id_type,
                            "A side's nation, or other for all that are not listed."),
                        NEED(StNationAccuracy, accurate, "accurate", faces_type,
                             "A D6 of this or less is on target."),
                        NEED(StNationAccuracy, errors, "errors", errors_type,
                             "Otherwise the error in hexes, for each face of a second D6."),
                        REMOVED(StNationAccuracy)),
};

const StElement st_hex_accuracy_element = {
    SECTION(StHexAccuracyRules, "hex-accuracy"),
    .doc =
        "Artillery whose accuracy depends on its nation. A third D6 picks one of six directions.",
    .fields = ST_FIELDS(NEED(StHexAccuracyRules, spotting_rounds, "spotting-rounds", positive_type,
                             "Ranging rounds after which fire is on target."),
                        BARRAGE("A hex.")),
    .children = ST_ELEMENTS(&st_nation_element),
};

const StElement st_suppression_element = {
    SECTION(StSuppressionRules, "suppression"),
    .doc = "Pinning, routing and rallying.",
    .fields = ST_FIELDS(
        NEED(StSuppressionRules, pin_factor, "pin-factor", small_type,
             "Suppression over this many times its quality pins a unit."),
        NEED(StSuppressionRules, rout_factor, "rout-factor", small_type,
             "Suppression over this many times its quality routs it."),
        NEED(StSuppressionRules, recovery_factor, "recovery-factor", small_type,
             "A routed unit that rallies is pinned, with this many times its quality."),
        NEED(StSuppressionRules, leader_range, "leader-range", st_length_type,
             "How far a leader steadies, rallies and directs."),
        NEED(StSuppressionRules, second_step_after_rout, "second-step-after-rout", st_switch_type,
             "Whether a unit that the leader's rating lifts from routed still rolls its die.")),
};

static const StValueType climb_type = {"climb", ST_STORE_NUMBER, 0, 1000, NULL};

const StElement st_ground_element = {
    SECTION(StGroundRules, "ground"),
    .doc = "Sight, cover and the table's edges.",
    .fields = ST_FIELDS(
        NEED(StGroundRules, eye_height, "eye-height", st_length_type,
             "Lines of sight run this far above the ground."),
        NEED(StGroundRules, cover_reach, "cover-reach", st_length_type,
             "A unit this near to a line, such as a wall, has its cover."),
        NEED(StGroundRules, entry_depth, "entry-depth", st_length_type,
             "A reinforcement enters this near to its table edge."),
        ST_DEFAULT(StGroundRules, climb_cost, "climb-cost", climb_type, 8,
                   "Each metre climbed on a map's relief uses up this many more of a move.",
                   .since = 2),
        ST_DEFAULT(StGroundRules, least_rise, "least-rise", climb_type, 5,
                   "The metres by which a map's relief must differ to give high ground.",
                   .since = 2)),
};

const StElement st_victory_element = {
    SECTION(StVictoryRules, "victory"),
    .doc = "Scoring at the end of the last turn.",
    .fields = ST_FIELDS(NEED(StVictoryRules, per_objective_value, "per-objective-value", small_type,
                             "Points for each point of value of an objective held."),
                        NEED(StVictoryRules, per_loss_value, "per-loss-value", small_type,
                             "Points for each point of value of an enemy unit eliminated."),
                        NEED(StVictoryRules, margin, "margin", positive_type,
                             "The lead that wins. Less is a draw.")),
};

#define NAMING(Struct)                                                                             \
  NEED(Struct, name, "name", st_text_type, "As players read it. A new entry needs one."),          \
      MAY(Struct, like, "like", st_id_type,                                                        \
          "An earlier entry that a new one takes its other values from.")

#define ARMAMENT                                                                                   \
  KEY(StType, id, st_id_type, "What scenarios call it."), NAMING(StType),                          \
      MAY(StType, range, "range", st_length_type, "How far it fires. Without it, it cannot."),     \
      ST_DEFAULT(StType, firepower, "firepower", small_type, 0, "On the effect table."),           \
      ST_DEFAULT(StType, armour_firepower, "armour-firepower", small_type, 0,                      \
                 "The same against an armoured target."),                                          \
      MAY(StType, hits_on, "hits-on", st_d6s_type, "The faces that hit under to-hit fire."),       \
      ADDED(StType, traits, "traits", st_text_type,                                                \
            "Its traits, for procedures: veteran armour=6 short-range=20cm.")

const StElement st_weapon_type_element = {
    ENTRY(StType, "weapon-type"),
    .doc = "A support weapon. Within its range it adds to its holder's firepower.",
    .fields = ST_FIELDS(ARMAMENT,
                        ST_DEFAULT(StType, thrown, "thrown", st_switch_type, 0,
                                   "It adds nothing, and makes an attack of its own."),
                        TAKING_AWAY(StType)),
};

const StElement st_unit_type_element = {
    ENTRY(StType, "unit-type"),
    .doc = "A kind of unit.",
    .fields = ST_FIELDS(
        ARMAMENT,
        ST_DEFAULT(StType, symbol, "symbol", symbol_type, ST_SYMBOL_PLAIN,
                   "On its counter. A gun or howitzer is towed, and has a facing.",
                   .new_words_from = ST_SYMBOL_TRUCK),
        MAY(StType, move, "move", st_length_type,
            "One move over open ground. Without it, it cannot move."),
        MAY(StType, road_move, "road-move", st_length_type,
            "One move along a road, if that is different."),
        ST_DEFAULT(StType, barrage, "barrage", small_type, 0,
                   "The firepower of its fire for effect. With none it fires no missions."),
        ST_DEFAULT(StType, melee_power, "melee-power", faces_type, 0,
                   "Roll-under needs this or less; roll-over needs 7 minus this, or more."),
        ST_DEFAULT(StType, value, "value", small_type, 0, "What its loss is worth."),
        ADDED(StType, figures, "figures", positive_type, "For a unit that does not state its own."),
        ST_DEFAULT(StType, vehicle, "vehicle", st_switch_type, 0,
                   "It pays terrain's vehicle cost."),
        ST_DEFAULT(StType, armoured, "armoured", st_switch_type, 0,
                   "Only armour firepower harms it, and no sniper."),
        ST_DEFAULT(StType, single, "single", st_switch_type, 0, "It is a single man."),
        ST_DEFAULT(StType, leader, "leader", st_switch_type, 0,
                   "It commands, steadies, rallies and directs fire."),
        ST_DEFAULT(StType, spotter, "spotter", st_switch_type, 0, "It may call artillery."),
        ST_DEFAULT(StType, off_table, "off-table", st_switch_type, 0,
                   "It stays off the table and reaches all of it."),
        ST_DEFAULT(StType, carries, "carries", small_type, 0,
                   "The squads and teams that may ride in it. Single men take no room.",
                   .since = 2),
        ST_DEFAULT(StType, tows, "tows", small_type, 0, "The guns that it may tow.", .since = 2),
        TAKING_AWAY(StType)),
};

#define OWN(member, name, type) MAY(StType, member, name, type, "In place of its type's.")

const StElement st_stats_element = {
    SECTION(StType, "stats"),
    .doc = "The figures in which one unit differs from its type.",
    .since = 2,
    .fields = ST_FIELDS(
        OWN(move, "move", st_length_type), OWN(road_move, "road-move", st_length_type),
        OWN(range, "range", st_length_type), OWN(firepower, "firepower", small_type),
        OWN(armour_firepower, "armour-firepower", small_type), OWN(hits_on, "hits-on", st_d6s_type),
        OWN(barrage, "barrage", small_type), OWN(melee_power, "melee-power", faces_type),
        OWN(value, "value", small_type), OWN(armoured, "armoured", st_switch_type),
        OWN(carries, "carries", small_type), OWN(tows, "tows", small_type),
        MAY(StType, traits, "traits", st_text_type,
            "Beside its type's, and in place of any of the same name.")),
};

const StElement st_terrain_element = {
    ENTRY(StTerrain, "terrain"),
    .doc = "A kind of ground. Where several overlap, a road counts for movement, or else the "
           "dearest; the best cover counts.",
    .fields = ST_FIELDS(
        KEY(StTerrain, id, st_id_type, "What maps call it."), NAMING(StTerrain),
        ST_DEFAULT(StTerrain, look, "look", look_type, ST_LOOK_ROUGH, "How it is painted.",
                   .new_words_from = ST_LOOK_RUIN),
        ST_FIELD(StTerrain, colour, "colour", colour_type, ST_OPTIONAL, "In place of its look's.",
                 .since = 2),
        ST_FIELD(StTerrain, pattern, "pattern", pattern_type, ST_OPTIONAL,
                 "On an area, in place of its look's.", .since = 2),
        ST_DEFAULT(StTerrain, cost, "cost", cost_type, 1,
                   "What a metre of it uses of a move on foot."),
        MAY(StTerrain, vehicle_cost, "vehicle-cost", cost_type,
            "The same for a vehicle, if that is different."),
        ST_DEFAULT(StTerrain, road, "road", st_switch_type, 0,
                   "It overrides the terrain under it, and gives the road move."),
        ST_DEFAULT(StTerrain, cover, "cover", small_type, 0,
                   "Columns to the left for a target in it."),
        MAY(StTerrain, height, "height", st_length_type,
            "For an area that does not state its own, and for lines."),
        MAY(StTerrain, width, "width", st_length_type, "For a line that does not state its own."),
        ST_DEFAULT(StTerrain, blocks_sight, "blocks-sight", st_switch_type, 0,
                   "It blocks lines of sight that pass below its top."),
        MAY(StTerrain, sight_depth, "sight-depth", st_length_type,
            "How far one sees into or out of it, or from how far behind a line of it."),
        ST_DEFAULT(StTerrain, raises_ground, "raises-ground", st_switch_type, 0,
                   "It is a hill: all else stands on it."),
        TAKING_AWAY(StTerrain)),
};

static int
rules_version(gconstpointer rules)
{
  return st_rules_reference_version(((const StRules *)rules)->extends);
}

static const StValueType source_type = {"marker-source", ST_STORE_CHOICE,
                                        .words = ST_WORDS("guns", "vehicles")};

const StElement st_marker_type_element = {
    ENTRY(StTerrain, "marker-type"),
    .doc = "What a kind of marker does. Its cost adds to the ground's, and the best cover counts.",
    .since = 2,
    .fields = ST_FIELDS(
        KEY(StTerrain, id, st_id_type, "What markers call it."), NAMING(StTerrain),
        ST_DEFAULT(StTerrain, cost, "cost", cost_type, 1,
                   "What a metre of it uses of a move on foot."),
        MAY(StTerrain, vehicle_cost, "vehicle-cost", cost_type,
            "The same for a vehicle, if that is different."),
        ST_DEFAULT(StTerrain, cover, "cover", small_type, 0,
                   "Columns to the left for a target in it."),
        ST_DEFAULT(StTerrain, blocks_sight, "blocks-sight", st_switch_type, 0,
                   "It blocks lines of sight at any height, unless it is hidden."),
        MAY(StTerrain, sight_depth, "sight-depth", st_length_type,
            "How much of it one still sees through."),
        ST_DEFAULT(StTerrain, stops, "stops", st_switch_type, 0,
                   "A move ends where it enters one."),
        MAY(StTerrain, lasts, "lasts", st_ordinal_type,
            "The turns until it lifts, counting the one in which it comes."),
        MAY(StTerrain, comes_from, "comes-from", source_type,
            "Guns lay it with a smoke mission, or destroyed vehicles leave it."),
        MAY(StTerrain, radius, "radius", st_length_type, "Of one that comes in those ways."),
        TAKING_AWAY(StTerrain)),
};

const StElement st_rules_element = {
    .name = "rules",
    .version = rules_version,
    .doc = "A ruleset. With extends, it states only what differs; bands and schedules replace the "
           "inherited ones as a whole.",
    .size = sizeof(StRules),
    .identity = ST_SINGLE,
    .fields =
        ST_FIELDS(ST_ROOT_FIELDS(StRules),
                  MAY(StRules, name, "name", st_text_type, "A short name. By default the file's."),
                  MAY(StRules, title, "title", st_text_type, "As players read it."),
                  MAY(StRules, revision, "revision", st_text_type,
                      "Printed on every sheet, to tell drafts apart."),
                  MAY(StRules, extends, "extends", st_text_type,
                      "A shipped ruleset or, if it ends in .xml, a path relative to this file.")),
    .children = ST_ELEMENTS(
        &st_description_element, &st_mechanisms_element, &st_turn_limits_element,
        &st_command_points_element, &st_leader_roll_rules_element, &st_command_dice_element,
        &st_deck_element, &st_bag_element, &st_reactions_element, &st_hidden_element,
        &st_spotting_element, &st_selection_element, &st_sniper_result_element,
        &st_effect_table_element, &st_to_hit_element, &st_melee_rules_element,
        &st_scatter_die_element, &st_hex_accuracy_element, &st_suppression_element,
        &st_rout_element, &st_ground_element, &st_victory_element, &st_unit_type_element,
        &st_weapon_type_element, &st_terrain_element, &st_marker_type_element, &st_constant_element,
        &st_trait_element, &st_track_rule_element, &st_status_rule_element, &st_table_element,
        &st_procedure_element, &st_action_rule_element, &st_check_rule_element),
};

const StField st_revised_melee_power = ST_DEFAULT(StType, melee_power, "revised-melee-power",
                                                  faces_type, 0, "Roll-over needs this or more.");
