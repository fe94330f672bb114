/* The tables that describe a game file, but for its kinds of step; see node.h. */
#include "model/step-kind.h"

const char *const st_temper_ids[] = {"bold", "careful", "random", "expert", NULL};

static const StValueType temper_type = {"temper", ST_STORE_CHOICE, .words = st_temper_ids};
static const StValueType entry_type = {"entry", ST_STORE_CHOICE,
                                       .words = ST_WORDS("rolled", "typed", "notes")};
static const StValueType extent_type = {"extent", ST_STORE_CHOICE,
                                        .words = ST_WORDS("full", "type")};

const StValueType st_time_type = {.name = "utc-time", .storage = ST_STORE_TEXT};

const StElement st_ruling_element = {
    .name = "ruling",
    .doc = "The umpire let the step stand whatever the rules say, for this reason. Secret.",
    .size = sizeof(StText),
    .fields = ST_FIELDS(ST_FIELD(StText, text, "text", st_text_type, ST_CONTENT, NULL)),
};

const StElement st_photo_element = {
    .name = "photo",
    .doc = "The table after the step, as a JPEG or PNG in base64. Secret.",
    .size = sizeof(StText),
    .fields = ST_FIELDS(ST_FIELD(StText, text, "text", st_picture_type, ST_CONTENT, NULL)),
};

const StElement st_note_element = {
    .name = "note",
    .doc = "A remark on the step before it.",
    .size = sizeof(StNote),
    .fields =
        ST_FIELDS(ST_FIELD(StNote, side, "side", st_id_type, ST_OPTIONAL,
                           "Only this side and the umpire may read it.", .refers = ST_TO_SIDE),
                  ST_DEFAULT(StNote, umpire, "umpire", st_switch_type, FALSE,
                             "Only the umpire may read it.", .since = 2),
                  ST_FIELD(StNote, at, "at", st_point_type, ST_OPTIONAL,
                           "The place that it is pinned to.", .since = 2),
                  ST_FIELD(StNote, text, "text", st_text_type, ST_CONTENT, NULL)),
};

const StElement st_take_back_element = {
    .name = "take-back",
    .doc =
        "What was played from here on was taken back, under the curtain or against the computer.",
    .size = sizeof(StTakeBack),
    .fields = ST_FIELDS(ST_FIELD(StTakeBack, side, "side", st_id_type, ST_OPTIONAL,
                                 "Who took it back. By default the umpire.", .refers = ST_TO_SIDE),
                        ST_FIELD(StTakeBack, revealed, "revealed", st_ids_type, ST_OPTIONAL,
                                 "The other sides' hips and fakes that it had revealed. Only their "
                                 "owners and the side that took it back may read them.")),
    .since = 2,
};

const StElement st_condition_element = {
    .name = "condition",
    .doc = "An effect: a unit's new values. What is absent is unchanged.",
    .size = sizeof(StCondition),
    .fields = ST_FIELDS(
        ST_FIELD(StCondition, unit, "unit", st_id_type, ST_REQUIRED, "The unit.",
                 .refers = ST_TO_UNIT),
        ST_FIELD(StCondition, suppression, "suppression", st_count_type, ST_OPTIONAL,
                 "Its suppression."),
        ST_FIELD(StCondition, status, "status", st_status_type, ST_OPTIONAL, "Its status."),
        ST_FIELD(StCondition, figures, "figures", st_count_type, ST_OPTIONAL, "Its figures."),
        ST_FIELD(StCondition, at, "at", st_point_type, ST_OPTIONAL,
                 "The place on its path where a reaction stops it.", .since = 2)),
};

static const StValueType track_value_type = {"track-value", ST_STORE_INT, -1000000, 1000000, NULL};

const StElement st_track_element = {
    .name = "track",
    .doc = "An effect: sets a unit's named number, such as its shock or ammunition.",
    .size = sizeof(StTrack),
    .since = 2,
    .fields = ST_FIELDS(
        ST_FIELD(StTrack, unit, "unit", st_id_type, ST_REQUIRED, "The unit.", .refers = ST_TO_UNIT),
        ST_FIELD(StTrack, name, "name", st_text_type, ST_REQUIRED, "As players read it."),
        ST_FIELD(StTrack, value, "value", track_value_type, ST_REQUIRED, "Its new value.")),
};

const StElement st_place_element = {
    .name = "place",
    .doc = "An effect: markers and units come into play. A marker with the id of one on the table "
           "takes its place, and so moves or reveals it.",
    .size = sizeof(StPlacing),
    .since = 2,
    .fields =
        ST_FIELDS(ST_FIELD(StPlacing, side, "side", st_id_type, ST_OPTIONAL,
                           "Whose they are. By default the step's side.", .refers = ST_TO_SIDE),
                  ST_FIELD(StPlacing, from, "from", st_id_type, ST_OPTIONAL,
                           "The unit that they split off from.", .refers = ST_TO_UNIT)),
    .children = ST_ELEMENTS(&st_marker_element, &st_unit_element),
};

const StElement st_remove_element = {
    .name = "remove",
    .doc = "An effect: a marker goes, or a unit is taken off, which is no loss.",
    .size = sizeof(StRemove),
    .since = 2,
    .fields = ST_FIELDS(ST_FIELD(StRemove, unit, "unit", st_id_type, ST_OPTIONAL, "The unit.",
                                 .refers = ST_TO_UNIT),
                        ST_FIELD(StRemove, marker, "marker", st_id_type, ST_OPTIONAL, "The marker.",
                                 .refers = ST_TO_MARKER),
                        ST_FIELD(StRemove, into, "into", st_id_type, ST_OPTIONAL,
                                 "The unit that it merges into.", .refers = ST_TO_UNIT)),
};

const StElement st_reveal_element = {
    .name = "reveal",
    .doc = "An effect: a hip becomes its units, or a fake leaves the table. In a side's copy it "
           "holds the units that it shows.",
    .size = sizeof(StReveal),
    .fields = ST_FIELDS(
        ST_FIELD(StReveal, counter, "counter", st_id_type, ST_REQUIRED, "The hip, fake or flag."),
        ST_DEFAULT(StReveal, extent, "extent", extent_type, ST_EXTENT_FULL,
                   "With type, it stays face down and shows its units' types."),
        ST_FIELD(StReveal, unit, "unit", st_id_type, ST_OPTIONAL,
                 "Just this unit comes out from under it.", .refers = ST_TO_UNIT),
        ST_FIELD(StReveal, types, "types", st_ids_type, ST_OPTIONAL,
                 "In a side's copy, the types that it shows.", .refers = ST_TO_TYPE)),
    .children = ST_ELEMENTS(&st_unit_element),
};

static const StValueType seen_by_type = {"seen-by", ST_STORE_CHOICE,
                                         .words = ST_WORDS("roller", "all", "umpire")};

const StElement st_roll_element = {
    .name = "roll",
    .doc = "Working: which roll of the rules' own procedure the next so many dice are. Dice that "
           "no roll accounts for are seen by the umpire alone.",
    .size = sizeof(StRollRecord),
    .since = 2,
    .fields = ST_FIELDS(
        ST_FIELD(StRollRecord, name, "name", st_text_type, ST_REQUIRED, "As players read it."),
        ST_FIELD(StRollRecord, count, "count", st_ordinal_type, ST_REQUIRED, "How many dice."),
        ST_DEFAULT(StRollRecord, by, "by", st_who_type, ST_WHO_UNIT, "Whose player rolls."),
        ST_DEFAULT(StRollRecord, seen_by, "seen-by", seen_by_type, ST_SEEN_BY_ROLLER,
                   "Who may read them.")),
};

const StElement st_attack_element = {
    .name = "attack",
    .size = sizeof(StStep),
    .doc = "The roll against one unit: of a shell, or of a sniper against a unit that tied.",
    .fields = ST_FIELDS(
        ST_DECISION(target, "target", st_id_type, ST_REQUIRED, ST_IF_OPEN, "The unit or fake."),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC, "As rolled."),
        ST_FACES_FIELD(ST_PUBLIC), ST_FIREPOWER_FIELD, ST_SHIFT_FIELD),
    .children = ST_ELEMENTS(&st_roll_element),
};

const StElement st_select_element = {
    .name = "select",
    .doc = "A random selection within a stack.",
    .size = sizeof(StSelect),
    .fields = ST_FIELDS(
        ST_FIELD(StSelect, among, "among", st_ids_type, ST_OPTIONAL,
                 "Whose die each is; a weapon's goes by its holder's id. By default in the "
                 "scenario's order."),
        ST_FIELD(StSelect, dice, "dice", st_d6s_type, ST_REQUIRED, "One die for each counter.")),
};

const StElement st_score_element = {
    .name = "score",
    .doc = "One side's result, or in an action its score so far.",
    .size = sizeof(StScore),
    .fields = ST_FIELDS(
        ST_FIELD(StScore, side, "side", st_id_type, ST_REQUIRED, "The side.", .refers = ST_TO_SIDE),
        ST_FIELD(StScore, points, "points", st_count_type, ST_REQUIRED, "Its victory points."),
        ST_FIELD(StScore, objectives, "objectives", st_ids_type, ST_OPTIONAL,
                 "The objectives that it holds.", .refers = ST_TO_OBJECTIVE),
        ST_FIELD(StScore, goals, "goals", st_ordinals_type, ST_OPTIONAL,
                 "The goals that it has met, by their places among its own, from 1.", .since = 2)),
};

const StElement st_game_element = {
    .name = "game",
    .doc = "A recorded game. Step 0 is the set-up, and each child other than scenario, rules, "
           "note and take-back is one step.",
    .size = sizeof(StGame),
    .fields =
        ST_FIELDS(ST_ROOT_FIELDS(StGame),
                  ST_FIELD(StGame, scenario, "scenario", st_text_type, ST_OPTIONAL,
                           "The scenario's path relative to this file, when it is not embedded."),
                  ST_FIELD(StGame, view, "view", st_id_type, ST_OPTIONAL,
                           "Marks a copy that holds only what this side knows."),
                  ST_DEFAULT(StGame, measured, "measured", st_switch_type, FALSE,
                             "It was measured on a real table, so its positions are not exact."),
                  ST_FIELD(StGame, tolerance, "tolerance", st_length_type, ST_OPTIONAL,
                           "How far off a measurement may be. By default 1cm if the game is "
                           "measured, and otherwise nothing."),
                  ST_FIELD(StGame, entry, "entry", entry_type, ST_OPTIONAL,
                           "It is recorded in the window, with dice that the program rolled, that "
                           "were typed at the table, or that come from notes."),
                  ST_DEFAULT(StGame, curtain, "curtain", st_switch_type, FALSE,
                             "While it is recorded, each player sees only his own side's view."),
                  ST_FIELD(StGame, computer, "computer", st_ids_type, ST_OPTIONAL,
                           "The sides that the computer plays while it is recorded."),
                  ST_DEFAULT(StGame, temper, "temper", temper_type, ST_TEMPER_BOLD,
                             "The computer's style of play for those sides.", .since = 2),
                  ST_FIELD(StGame, seed, "seed", st_text_type, ST_OPTIONAL,
                           "Any text. It fixes the dice that the program rolls while the game is "
                           "recorded. Secret.",
                           .since = 2)),
    .leading = ST_ELEMENTS(&st_scenario_element, &st_rules_element),
    .children = st_game_children,
};
