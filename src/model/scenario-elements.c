/* The tables that describe a scenario file; see node.h. */
#include "model/annotations.h"
#include "model/goal.h"
#include "model/markers.h"
#include "model/relief.h"
#include "model/setup.h"

static const StValueType extent_type = {"map-extent", ST_STORE_NUMBER, 1, 100000, NULL};
static const StValueType scale_type = {"scale", ST_STORE_NUMBER, 0.01, 10000, NULL};
static const StValueType height_type = {"height", ST_STORE_NUMBER, 0, 10000, NULL};
static const StValueType rise_type = {"rise", ST_STORE_NUMBER, -100, 100, NULL};
const StValueType st_storey_type = {"storey", ST_STORE_INT, 1, 20, NULL};
const StValueType st_facing_type = {"facing", ST_STORE_INT, 0, 359, NULL};
static const StValueType width_type = {"width", ST_STORE_NUMBER, 0.1, 1000, NULL};
static const StValueType turns_type = {"turns", ST_STORE_INT, 1, 1000000, NULL};
static const StValueType extra_turns_type = {"extra-turns", ST_STORE_INT, 0, 100, NULL};
static const StValueType extra_roll_type = {"extra-turn-roll", ST_STORE_INT, 2, 6, NULL};
static const StValueType rating_type = {"rating", ST_STORE_INT, 0, 9, NULL};
static const StValueType sniper_type = {"sniper-number", ST_STORE_INT, 2, 7, NULL};
const StValueType st_edge_type = {"edge", ST_STORE_CHOICE,
                                  .words = ST_WORDS("north", "east", "south", "west")};

#define ID(Struct) ST_FIELD(Struct, id, "id", st_id_type, ST_REQUIRED, "Unique in the scenario.")
#define NAME(Struct)                                                                               \
  ST_FIELD(Struct, name, "name", st_text_type, ST_OPTIONAL,                                        \
           "As players read it. The id stands in for it.")
#define POINTS(doc) ST_FIELD(StShape, points, "points", st_path_type, ST_REQUIRED, doc)
#define TERRAIN                                                                                    \
  ST_FIELD(StShape, terrain, "terrain", st_id_type, ST_REQUIRED, "A terrain of the ruleset.")
#define PLAYER(Struct)                                                                             \
  ST_FIELD(Struct, player, "player", st_id_type, ST_OPTIONAL,                                      \
           "Who has it. By default the side's first player.")
#define STOREY                                                                                     \
  ST_DEFAULT(StPiece, storey, "storey", st_storey_type, 1,                                         \
             "In a building: 1 is the ground floor. Public, like its place.", .since = 2)
#define CHOSEN_PLACE                                                                               \
  ST_FIELD(StPiece, at, "at", st_point_type, ST_OPTIONAL,                                          \
           "Where its centre is. Required unless it deploys.")
#define PLACE(Struct) ST_FIELD(Struct, at, "at", st_point_type, ST_REQUIRED, "Where its centre is.")

const StElement st_briefing_element = {
    .name = "briefing",
    .doc = "The situation. A scenario's briefing is public and a side's is secret.",
    .size = sizeof(StText),
    .identity = ST_SINGLE,
    .fields = ST_FIELDS(ST_FIELD(StText, text, "text", st_prose_type, ST_CONTENT, NULL)),
};

const StElement st_special_rules_element = {
    .name = "special-rules",
    .doc =
        "Rules for the players to apply by hand. A scenario's are public and a side's are secret.",
    .size = sizeof(StText),
    .identity = ST_SINGLE,
    .fields = ST_FIELDS(ST_FIELD(StText, text, "text", st_prose_type, ST_CONTENT, NULL)),
};

#define LATER_PROSE(xml_name, what)                                                                \
  {                                                                                                \
    .name = (xml_name), .doc = (what), .size = sizeof(StText), .identity = ST_SINGLE, .since = 2,  \
    .fields = ST_FIELDS(ST_FIELD(StText, text, "text", st_prose_type, ST_CONTENT, NULL))           \
  }

const StElement st_sources_element = LATER_PROSE("sources", "What the scenario rests on. Public.");
const StElement st_aftermath_element =
    LATER_PROSE("aftermath", "What came of the real action. Secret until the game has ended.");
const StElement st_balance_notes_element =
    LATER_PROSE("balance-notes", "How to help the weaker player. It is in no side's copy.");
const StElement st_umpire_notes_element = LATER_PROSE("umpire-notes", "For the umpire alone.");

const StElement st_illustration_element = {
    .name = "picture",
    .doc =
        "A PNG or JPEG picture in base64: a scenario's for its card, or a unit's for its counter.",
    .size = sizeof(StIllustration),
    .identity = ST_SINGLE,
    .since = 2,
    .fields = ST_FIELDS(ST_FIELD(StIllustration, caption, "caption", st_text_type, ST_OPTIONAL,
                                 "What it shows, and whose it is."),
                        ST_FIELD(StIllustration, data, "text", st_picture_type, ST_CONTENT, NULL)),
};

const StElement st_victory_conditions_element = {
    .name = "victory-conditions",
    .doc = "How the game is won, in words for the players and in numbers for the score. Public.",
    .size = sizeof(StVictoryConditions),
    .identity = ST_SINGLE,
    .fields = ST_FIELDS(
        ST_FIELD(StVictoryConditions, per_objective_value, "per-objective-value", st_count_type,
                 ST_OPTIONAL,
                 "Points for each point of value of an objective held. By default the ruleset's."),
        ST_FIELD(StVictoryConditions, per_loss_value, "per-loss-value", st_count_type, ST_OPTIONAL,
                 "Points for each point of value of an enemy unit eliminated. By default the "
                 "ruleset's."),
        ST_FIELD(StVictoryConditions, margin, "margin", st_ordinal_type, ST_OPTIONAL,
                 "The lead that wins. Less is a draw. By default the ruleset's."),
        ST_FIELD(StVictoryConditions, text, "text", st_prose_type, ST_CONTENT, NULL)),
};

const StElement st_hole_element = {
    .name = "hole",
    .doc = "A part that is cut out of an area, such as a clearing or a courtyard.",
    .size = sizeof(StShape),
    .fields = ST_FIELDS(POINTS("Its corners.")),
};

const StElement st_area_element = {
    .name = "area",
    .doc = "A patch of terrain. A hill is one area for each contour.",
    .size = sizeof(StShape),
    .fields =
        ST_FIELDS(TERRAIN,
                  ST_FIELD(StShape, height, "height", height_type, ST_OPTIONAL,
                           "Metres: a hill's above the table, anything else's above the "
                           "ground. By default the terrain's."),
                  ST_DEFAULT(StShape, storeys, "storeys", st_storey_type, 1,
                             "Of a building: how many floors a unit can stand on.", .since = 2),
                  POINTS("Its corners. The last joins the first.")),
    .children = ST_ELEMENTS(&st_hole_element),
};

const StElement st_line_element = {
    .name = "line",
    .doc = "A strip of terrain, such as a road, a stream or a hedge.",
    .size = sizeof(StShape),
    .fields = ST_FIELDS(
        TERRAIN,
        ST_FIELD(StShape, width, "width", width_type, ST_OPTIONAL,
                 "Metres. By default the terrain's."),
        ST_FIELD(StShape, height, "height", rise_type, ST_OPTIONAL,
                 "Metres above the ground beside it, as a causeway is, or below, as a sunken lane.",
                 .since = 2),
        POINTS("Its centre line.")),
};

const StValueType st_turn_type = {"turning", ST_STORE_NUMBER, -180, 180, NULL};
const StValueType st_label_size_type = {"label-size", ST_STORE_CHOICE,
                                        .words = ST_WORDS("small", "medium", "large")};

const StElement st_label_element = {
    .name = "label",
    .doc = "A name on the map.",
    .size = sizeof(StLabel),
    .fields = ST_FIELDS(
        PLACE(StLabel),
        ST_DEFAULT(StLabel, size, "size", st_label_size_type, ST_LABEL_MEDIUM,
                   "A small name is left out where it would cover another."),
        ST_DEFAULT(StLabel, angle, "angle", st_turn_type, 0, "Degrees clockwise.", .since = 2),
        ST_FIELD(StLabel, text, "text", st_text_type, ST_CONTENT, NULL)),
};

static const StValueType grid_type = {"grid", ST_STORE_CHOICE,
                                      .words = ST_WORDS("centimetres", "inches", "hexes")};
static const StValueType theme_type = {"theme", ST_STORE_CHOICE,
                                       .words = ST_WORDS("temperate", "winter", "desert", "ink")};
static const StValueType angle_type = {"angle", ST_STORE_NUMBER, 0, 360, NULL};
static const StValueType latitude_type = {"latitude", ST_STORE_NUMBER, -90, 90, NULL};
static const StValueType longitude_type = {"longitude", ST_STORE_NUMBER, -180, 180, NULL};
static const StValueType opacity_type = {"opacity", ST_STORE_NUMBER, 0, 1, NULL};

static const StValueType stretch_type = {"stretch", ST_STORE_NUMBER, 0.1, 10, NULL};
static const StValueType slant_type = {"slant", ST_STORE_NUMBER, -75, 75, NULL};

const StElement st_underlay_element = {
    .name = "underlay",
    .doc = "A PNG or JPEG picture in base64, under the terrain, for tracing. It is the umpire's "
           "unless it is public.",
    .size = sizeof(StUnderlay),
    .identity = ST_SINGLE,
    .fields = ST_FIELDS(
        ST_FIELD(StUnderlay, at, "at", st_point_type, ST_REQUIRED, "Where its top left corner is."),
        ST_FIELD(StUnderlay, width, "width", extent_type, ST_REQUIRED,
                 "The ground that its top edge covers, in metres."),
        ST_DEFAULT(StUnderlay, angle, "angle", st_turn_type, 0,
                   "Degrees clockwise, about its top left corner.", .since = 2),
        ST_DEFAULT(StUnderlay, stretch, "stretch", stretch_type, 1,
                   "Its height, as a multiple of what its width and its pixels give.", .since = 2),
        ST_DEFAULT(StUnderlay, slant, "slant", slant_type, 0,
                   "Degrees by which its foot is pushed to the right.", .since = 2),
        ST_DEFAULT(StUnderlay, opacity, "opacity", opacity_type, 0.6, "From 0, unseen, to 1."),
        ST_DEFAULT(StUnderlay, is_public, "public", st_switch_type, FALSE,
                   "It is part of the map that every side sees.", .since = 2),
        ST_FIELD(StUnderlay, data, "text", st_picture_type, ST_CONTENT, NULL)),
};

const StElement st_map_element = {
    .name = "map",
    .doc = "The table. Positions are x,y in metres from its top left corner, x east and y south.",
    .size = sizeof(StMap),
    .identity = ST_SINGLE,
    .fields = ST_FIELDS(
        ST_FIELD(StMap, width, "width", extent_type, ST_REQUIRED, "Metres from west to east."),
        ST_FIELD(StMap, height, "height", extent_type, ST_REQUIRED, "Metres from north to south."),
        ST_DEFAULT(StMap, metres_per_cm, "metres-per-cm", scale_type, ST_USUAL_METRES_PER_CM,
                   "The ground that 1 cm of table stands for."),
        ST_DEFAULT(StMap, grid, "grid", grid_type, ST_GRID_CENTIMETRES,
                   "Lettered squares of 10 cm or of 6 in, or 40 m hexes within squares of 10 cm."),
        ST_DEFAULT(
            StMap, angle, "angle", angle_type, 0,
            "The true bearing that the top of the table faces. It turns only the north arrow."),
        ST_DEFAULT(StMap, theme, "theme", theme_type, ST_THEME_TEMPERATE,
                   "The colours that it is painted in. It changes no rule.", .since = 2),
        ST_FIELD(StMap, latitude, "latitude", latitude_type, ST_OPTIONAL,
                 "Of the table's middle, in degrees. Further imports line up by it."),
        ST_FIELD(StMap, longitude, "longitude", longitude_type, ST_OPTIONAL,
                 "Of the table's middle, in degrees."),
        ST_FIELD(StMap, credit, "credit", st_text_type, ST_OPTIONAL,
                 "Where the ground comes from. Every picture and sheet shows it. Public.")),
    .children = ST_ELEMENTS(&st_area_element, &st_line_element, &st_label_element,
                            &st_underlay_element, &st_relief_element),
};

const StElement st_objective_element = {
    .name = "objective",
    .doc = "A place that scores for the side that holds it at the end.",
    .size = sizeof(StObjective),
    .fields =
        ST_FIELDS(ID(StObjective), NAME(StObjective), PLACE(StObjective),
                  ST_DEFAULT(StObjective, radius, "radius", st_metres_type, 50,
                             "How near a unit must be to hold it."),
                  ST_DEFAULT(StObjective, value, "value", st_count_type, 1, "Victory points.")),
};

const StElement st_zone_element = {
    .name = "setup-zone",
    .doc = "Where the side may set up, or its reinforcements enter. Secret.",
    .size = sizeof(StZone),
    .fields = ST_FIELDS(
        ST_FIELD(StZone, id, "id", st_id_type, ST_OPTIONAL, "Unique in the scenario.", .since = 2),
        ST_FIELD(StZone, name, "name", st_text_type, ST_OPTIONAL,
                 "As players read it. The id stands in for it.", .since = 2),
        POINTS("Its corners.")),
};

const StElement st_supply_element = {
    .name = "supply",
    .doc = "What the side may use as it sets up. Secret.",
    .size = sizeof(StSupply),
    .identity = ST_SINGLE,
    .since = 2,
    .fields = ST_FIELDS(
        ST_FIELD(StSupply, hips, "hips", st_count_type, ST_OPTIONAL,
                 "The most HIP counters for each player, if fewer than the ruleset's."),
        ST_FIELD(StSupply, fakes, "fakes", st_count_type, ST_OPTIONAL, "Likewise for fakes."),
        ST_FIELD(StSupply, budget, "budget", st_count_type, ST_OPTIONAL,
                 "The points to spend on optional support. By default there is no limit.")),
};

const StElement st_player_element = {
    .name = "player",
    .doc = "One of a side's players. Each has a full set of HIP counters and fakes.",
    .size = sizeof(StGroup),
    .fields = ST_FIELDS(ID(StGroup), NAME(StGroup)),
};

const StElement st_formation_element = {
    .name = "formation",
    .doc = "A platoon. Secret.",
    .size = sizeof(StGroup),
    .fields =
        ST_FIELDS(ID(StGroup), NAME(StGroup),
                  ST_FIELD(StGroup, command_dice, "command-dice", st_dice_count_type, ST_OPTIONAL,
                           "The dice that it rolls each round. By default the ruleset's."),
                  PLAYER(StGroup)),
};

const StElement st_weapon_element = {
    .name = "weapon",
    .doc = "A support weapon, held by the unit around it. Directly in a hip, nobody holds it.",
    .size = sizeof(StWeapon),
    .fields = ST_FIELDS(
        ST_FIELD(StWeapon, type, "type", st_id_type, ST_REQUIRED, "A weapon type of the ruleset."),
        ST_FIELD(StWeapon, name, "name", st_text_type, ST_OPTIONAL,
                 "Such as MG 42. By default its type's.", .since = 2)),
};

const StElement st_unit_element = {
    .name = "unit",
    .doc = "A squad, team, gun, vehicle or leader.",
    .size = sizeof(StUnit),
    .fields = ST_FIELDS(
        ID(StPiece), NAME(StUnit),
        ST_FIELD(StUnit, type, "type", st_id_type, ST_REQUIRED, "A unit type of the ruleset."),
        ST_DEFAULT(StUnit, quality, "quality", st_quality_type, 4,
                   "3 is green, 4 average, 5 hardened and 6 elite."),
        ST_DEFAULT(StUnit, rating, "rating", rating_type, 0,
                   "A leader's rating: 1 for a -1 leader."),
        ST_DEFAULT(StUnit, rank, "rank", st_count_type, 1, "The leader of highest rank commands."),
        ST_FIELD(StUnit, formation, "formation", st_id_type, ST_OPTIONAL, "Its platoon. Secret."),
        ST_FIELD(StUnit, activation, "activation", st_count_type, ST_OPTIONAL,
                 "Under command dice, the highest acts first. By default its quality. Secret."),
        ST_FIELD(
            StUnit, phases, "phases", st_ordinals_type, ST_OPTIONAL,
            "The combat phases it is active in. By default they follow its activation. Secret."),
        ST_FIELD(StUnit, figures, "figures", st_ordinal_type, ST_OPTIONAL,
                 "If given, fire lowers this count and it scales the unit's firepower."),
        ST_FIELD(StUnit, arrives, "arrives", turns_type, ST_OPTIONAL,
                 "For a reinforcement, the first turn on which it may enter."),
        ST_FIELD(StUnit, arrival_roll, "arrival-roll", st_face_type, ST_OPTIONAL,
                 "From that turn on, it arrives once a die shows this or more. Those of one "
                 "platoon that wait for the same roll share a die.",
                 .since = 2),
        ST_FIELD(StUnit, enters, "enters", st_path_type, ST_OPTIONAL,
                 "The point where a reinforcement comes on, or the ends of a stretch along which "
                 "it does.",
                 .since = 2),
        ST_FIELD(StUnit, entry_zone, "enters-in", st_id_type, ST_OPTIONAL,
                 "The set-up zone in which a reinforcement comes on.", .since = 2),
        ST_SUPPORT_FIELD(StUnit), ST_DEPLOYS_FIELD,
        ST_FIELD(StUnit, edge, "edge", st_edge_type, ST_OPTIONAL,
                 "The edge that a reinforcement enters by. By default any."),
        ST_FIELD(StUnit, armament, "armament", st_text_type, ST_OPTIONAL,
                 "The names of its own weapons, such as 75 mm gun.", .since = 2),
        ST_FIELD(StUnit, cost, "cost", st_count_type, ST_OPTIONAL, "In points. Secret.",
                 .since = 2),
        ST_FIELD(StUnit, note, "note", st_text_type, ST_OPTIONAL, "For its roster. Secret.",
                 .since = 2),
        ST_FIELD(StUnit, aboard, "aboard", st_id_type, ST_OPTIONAL,
                 "The unit that carries or tows it. Secret while that is concealed.", .since = 2),
        ST_FIELD(StUnit, facing, "facing", st_facing_type, ST_OPTIONAL,
                 "Of a vehicle or gun. Without it, it has none until it moves.", .since = 2),
        STOREY,
        ST_FIELD(StPiece, at, "at", st_point_type, ST_OPTIONAL,
                 "Where it stands. Without it, a unit outside a hip is off the table.")),
    .children = ST_ELEMENTS(&st_stats_element, &st_weapon_element, &st_illustration_element),
};

const StElement st_hip_element = {
    .name = "hip",
    .doc = "A numbered counter that hides the units in it. The enemy sees only a flag.",
    .size = sizeof(StPiece),
    .fields = ST_FIELDS(ID(StPiece),
                        ST_FIELD(StPiece, number, "number", st_ordinal_type, ST_REQUIRED,
                                 "The number underneath, used once on a side."),
                        STOREY, PLAYER(StPiece), ST_DEPLOYS_FIELD, CHOSEN_PLACE),
    .children = ST_ELEMENTS(&st_unit_element, &st_weapon_element),
};

const StElement st_fake_element = {
    .name = "fake",
    .doc = "A counter that looks like a hip and hides nothing.",
    .size = sizeof(StFake),
    .fields =
        ST_FIELDS(ID(StPiece), PLAYER(StPiece),
                  ST_FIELD(StFake, activation, "activation", st_count_type, ST_OPTIONAL,
                           "Under command dice. By default a side's fakes copy its hips in turn.",
                           .since = 2),
                  STOREY, ST_DEPLOYS_FIELD, CHOSEN_PLACE),
};

const StElement st_flag_element = {
    .name = "flag",
    .doc = "In a side's copy only: an enemy hip or fake.",
    .size = sizeof(StPiece),
    .fields = ST_FIELDS(ID(StPiece), STOREY,
                        ST_FIELD(StPiece, at, "at", st_point_type, ST_OPTIONAL,
                                 "Where its centre is, unless its side is unplaced.")),
};

const StElement st_side_element = {
    .name = "side",
    .doc = "One side and its forces.",
    .size = sizeof(StSide),
    .fields = ST_FIELDS(
        ID(StSide), NAME(StSide),
        ST_FIELD(
            StSide, nation, "nation", st_id_type, ST_OPTIONAL,
            "Picks its flag and its artillery's accuracy: usa, germany, britain or any other."),
        ST_FIELD(StSide, sniper_number, "sniper-number", sniper_type, ST_OPTIONAL,
                 "Its sniper attacks when the enemy's 2D6 shows this."),
        ST_DEFAULT(StSide, unplaced, "unplaced", st_switch_type, FALSE,
                   "In another side's copy: it does not set up before that side, so its counters "
                   "have no places.",
                   .since = 2)),
    .children =
        ST_ELEMENTS(&st_briefing_element, &st_special_rules_element, &st_zone_element,
                    &st_supply_element, &st_player_element, &st_goal_element, &st_formation_element,
                    &st_unit_element, &st_hip_element, &st_fake_element, &st_flag_element,
                    &st_marker_element, ST_ANNOTATION_ELEMENTS),
};

static int
scenario_version(gconstpointer node)
{
  /* Rules that are embedded take the place of those that it names. */
  const StScenario *scenario = node;
  const StNode *holder = scenario->node.parent;

  return st_node_child(scenario, &st_rules_element) || st_node_child(holder, &st_rules_element)
             ? 1
             : st_rules_reference_version(scenario->rules);
}

const StElement st_scenario_element = {
    .name = "scenario",
    .version = scenario_version,
    .doc = "A table and the forces on it. A rules element in it takes the place of the rules "
           "attribute.",
    .size = sizeof(StScenario),
    .fields = ST_FIELDS(
        ST_ROOT_FIELDS(StScenario),
        ST_FIELD(StScenario, title, "title", st_text_type, ST_OPTIONAL, "Printed on every sheet."),
        ST_FIELD(StScenario, place, "place", st_text_type, ST_OPTIONAL,
                 "Where the action is fought."),
        ST_FIELD(StScenario, date, "date", st_text_type, ST_OPTIONAL,
                 "When it is fought, in any words."),
        ST_FIELD(StScenario, author, "author", st_text_type, ST_OPTIONAL, "Who designed it.",
                 .since = 2),
        ST_FIELD(StScenario, revision, "revision", st_text_type, ST_OPTIONAL,
                 "The scenario's own version, to tell drafts apart.", .since = 2),
        ST_DEFAULT(StScenario, silhouettes, "silhouettes", st_switch_type, FALSE,
                   "Counters show silhouettes in place of military symbols.", .since = 2),
        ST_FIELD(StScenario, rules, "rules", st_text_type, ST_OPTIONAL,
                 "A shipped ruleset or, if it ends in .xml, a path relative to this file. By "
                 "default suppression."),
        ST_DEFAULT(StScenario, turns, "turns", turns_type, 10, "The game ends after this turn."),
        ST_DEFAULT(StScenario, extra_turns, "extra-turns", extra_turns_type, 0,
                   "It may go on for up to so many more, each on a roll.", .since = 2),
        ST_DEFAULT(StScenario, extra_turn_on, "extra-turn-on", extra_roll_type, 4,
                   "The least roll of a D6 that brings another turn.", .since = 2),
        ST_FIELD(StScenario, first, "first", st_id_type, ST_OPTIONAL, "The side that moves first."),
        ST_FIELD(StScenario, sets_up, "sets-up", st_id_type, ST_OPTIONAL,
                 "The side that sets up first. By default the one that moves second."),
        ST_FIELD(StScenario, fingerprint, "fingerprint", st_text_type, ST_OPTIONAL,
                 "In a copy to set up in: tells which scenario it was made from.", .since = 2),
        ST_FIELD(StScenario, view, "view", st_id_type, ST_OPTIONAL,
                 "Marks a copy that holds only what this side knows.")),
    .needed = &st_map_element,
    .children =
        ST_ELEMENTS(&st_briefing_element, &st_special_rules_element, &st_victory_conditions_element,
                    &st_objective_element, &st_marker_element, &st_side_element, &st_rules_element,
                    &st_illustration_element, &st_sources_element, &st_aftermath_element,
                    &st_balance_notes_element, &st_umpire_notes_element, ST_ANNOTATION_ELEMENTS),
};
