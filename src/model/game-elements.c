/* The tables that describe a game file; see node.h. */
#include "model/game.h"

static const StValueType mission_type = {"mission", ST_STORE_CHOICE,
                                         .words = ST_WORDS("ranging", "effect")};
static const StValueType entry_type = {"entry", ST_STORE_CHOICE,
                                       .words = ST_WORDS("rolled", "typed", "notes")};
static const StValueType extent_type = {"extent", ST_STORE_CHOICE,
                                        .words = ST_WORDS("full", "type")};
static const StValueType scatter_type = {"scatter", ST_STORE_INT, 0, 360, ST_WORDS("hit")};
static const StValueType bearing_type = {"bearing", ST_STORE_INT, 0, 360, NULL};
static const StValueType shift_type = {"shift", ST_STORE_INT, -9999, 9999, NULL};

const StValueType st_time_type = {.name = "utc-time", .storage = ST_STORE_TEXT};

#define MUST(member, name, type, doc) ST_FIELD(StStep, member, name, type, ST_REQUIRED, doc)
#define MAY(member, name, type, doc) ST_FIELD(StStep, member, name, type, ST_OPTIONAL, doc)
#define DICE(doc) MAY(dice, "dice", st_dice_type, doc)
#define POINTS_LEFT                                                                                \
  MAY(points_left, "points-left", st_count_type,                                                   \
      "Working: the command points or AP left afterwards.")
#define FIREPOWER MAY(firepower, "firepower", st_count_type, "Working: the firepower.")
#define SHIFT MAY(shift, "shift", shift_type, "Working: the sum of the column shifts.")
#define STEP(element_name) .name = (element_name), .size = sizeof(StStep)
#define EFFECTS &st_reveal_element, &st_condition_element
#define ATTACHMENTS &st_ruling_element, &st_photo_element
#define STEP_FIELDS(...)                                                                           \
  ST_FIELDS(__VA_ARGS__, MAY(time, "time", st_time_type,                                           \
                             "When it was played. Secret, except on turn and end."))
#define STEP_CHILDREN(...) ST_ELEMENTS(__VA_ARGS__, ATTACHMENTS)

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
    .fields = ST_FIELDS(ST_FIELD(StNote, side, "side", st_id_type, ST_OPTIONAL,
                                 "Only this side and the umpire may read it."),
                        ST_FIELD(StNote, text, "text", st_text_type, ST_CONTENT, NULL)),
};

const StElement st_take_back_element = {
    .name = "take-back",
    .doc =
        "What was played from here on was taken back, under the curtain or against the computer.",
    .size = sizeof(StTakeBack),
    .fields = ST_FIELDS(ST_FIELD(StTakeBack, side, "side", st_id_type, ST_OPTIONAL,
                                 "Who took it back. By default the umpire."),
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
        ST_FIELD(StCondition, unit, "unit", st_id_type, ST_REQUIRED, "The unit."),
        ST_FIELD(StCondition, suppression, "suppression", st_count_type, ST_OPTIONAL,
                 "Its suppression."),
        ST_FIELD(StCondition, status, "status", st_status_type, ST_OPTIONAL, "Its status."),
        ST_FIELD(StCondition, figures, "figures", st_count_type, ST_OPTIONAL, "Its figures.")),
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
                 "Just this unit comes out from under it."),
        ST_FIELD(StReveal, types, "types", st_ids_type, ST_OPTIONAL,
                 "In a side's copy, the types that it shows.")),
    .children = ST_ELEMENTS(&st_unit_element),
};

const StElement st_attack_element = {
    STEP("attack"),
    .doc = "The roll against one unit: of a shell, or of a sniper against a unit that tied.",
    .fields = ST_FIELDS(MUST(target, "target", st_id_type, "The unit or fake."), DICE("As rolled."),
                        FIREPOWER, SHIFT),
};

const StElement st_select_element = {
    .name = "select",
    .doc = "A random selection within a stack.",
    .size = sizeof(StSelect),
    .fields = ST_FIELDS(
        ST_FIELD(StSelect, among, "among", st_ids_type, ST_OPTIONAL,
                 "Whose die each is; a weapon's goes by its holder's id. By default in the "
                 "scenario's order."),
        ST_FIELD(StSelect, dice, "dice", st_dice_type, ST_REQUIRED, "One die for each counter.")),
};

const StElement st_score_element = {
    .name = "score",
    .doc = "One side's result.",
    .size = sizeof(StScore),
    .fields = ST_FIELDS(
        ST_FIELD(StScore, side, "side", st_id_type, ST_REQUIRED, "The side."),
        ST_FIELD(StScore, points, "points", st_count_type, ST_REQUIRED, "Its victory points."),
        ST_FIELD(StScore, objectives, "objectives", st_ids_type, ST_OPTIONAL,
                 "The objectives that it holds.")),
};

const StElement st_step_elements[] = {
    [ST_STEP_TURN] =
        {
            STEP("turn"),
            .doc = "A turn begins. Under command dice it is a round, and has no side.",
            .fields = STEP_FIELDS(MUST(number, "number", st_ordinal_type, "Counted from 1."),
                                  MAY(side, "side", st_id_type, "The side that acts.")),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_INITIATIVE] =
        {
            STEP("initiative"),
            .doc = "The roll for who starts, when the scenario does not say.",
            .fields = STEP_FIELDS(
                DICE("One for each side in the scenario's order, again until one is highest."),
                MAY(side, "winner", st_id_type, "The side that starts.")),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_COMMAND] =
        {
            STEP("command"),
            .doc = "A side's command points, or a platoon's command dice. Secret.",
            .fields = STEP_FIELDS(
                MUST(side, "side", st_id_type, "Whose they are."),
                MAY(helper, "formation", st_id_type,
                    "Under command dice, the platoon; without it, the units that are in none."),
                DICE("As rolled."),
                MAY(number, "points", st_count_type, "The command points that they give.")),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_LEADER_ROLL] =
        {
            STEP("leader-roll"),
            .doc = "A side rolls to go on acting.",
            .fields = STEP_FIELDS(
                MUST(side, "side", st_id_type, "Who rolls."), DICE("One die. Secret."),
                MAY(number, "success", st_switch_type, "If false, play passes to the opponent.")),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_PASS] =
        {
            STEP("pass"),
            .doc = "Under the leader roll, a side hands play to the opponent.",
            .fields = STEP_FIELDS(MUST(side, "side", st_id_type, "Who passes.")),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_ASSIGN] =
        {
            STEP("assign"),
            .doc = "A squad gets one of its platoon's command dice. Secret.",
            .fields = STEP_FIELDS(MUST(actor, "unit", st_id_type, "The squad or fake."),
                                  MUST(number, "die", st_face_type, "The die's face.")),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_PHASE] =
        {
            STEP("phase"),
            .doc = "A combat phase begins.",
            .fields = STEP_FIELDS(
                MUST(number, "number", st_ordinal_type, "Counted from 1 in each round.")),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_TIE_BREAK] =
        {
            STEP("tie-break"),
            .doc = "A roll among those whose squads have the same activation; the highest acts "
                   "first. Only the umpire sees it.",
            .fields =
                STEP_FIELDS(MUST(tied, "among", st_ids_type,
                                 "The sides, or where the rules say so the squads and fakes."),
                            MUST(dice, "dice", st_dice_type, "One die for each.")),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_ACTIVATE] =
        {
            STEP("activate"),
            .doc = "A squad's turn in a combat phase begins. Secret.",
            .fields =
                STEP_FIELDS(MUST(actor, "counter", st_id_type, "The squad or fake."), POINTS_LEFT),
            .children = ST_ELEMENTS(ATTACHMENTS),
        },
    [ST_STEP_ENTER] =
        {
            STEP("enter"),
            .doc = "A reinforcement comes onto the table. In the enemy's copy it holds the unit.",
            .fields =
                STEP_FIELDS(MUST(actor, "counter", st_id_type, "The unit."),
                            MAY(side, "side", st_id_type, "In the enemy's copy, whose it is."),
                            MUST(at, "at", st_point_type, "Where it enters."), POINTS_LEFT),
            .children = STEP_CHILDREN(&st_unit_element, EFFECTS),
        },
    [ST_STEP_MOVE] =
        {
            STEP("move"),
            .doc = "A counter moves.",
            .fields =
                STEP_FIELDS(MUST(actor, "counter", st_id_type, "A unit, hip or fake."),
                            MUST(path, "path", st_path_type, "The points after its present place."),
                            POINTS_LEFT),
            .children = STEP_CHILDREN(EFFECTS),
        },
    [ST_STEP_SPOT] =
        {
            STEP("spot"),
            .doc = "A unit looks for what is under a flag.",
            .fields =
                STEP_FIELDS(MAY(actor, "by", st_id_type, "The unit. Secret while it is hidden."),
                            MUST(target, "target", st_id_type, "The hip or fake."),
                            DICE("One die; none at close range."), POINTS_LEFT),
            .children = STEP_CHILDREN(EFFECTS),
        },
    [ST_STEP_FIRE] =
        {
            STEP("fire"),
            .doc = "Direct fire.",
            .fields =
                STEP_FIELDS(
                    MAY(actor, "by", st_id_type,
                        "The unit that fires. Only the enemy's copy may lack it."),
                    MUST(target, "target", st_id_type, "A unit, hip or fake."),
                    MAY(weapon, "weapon", st_id_type,
                        "The type of a held weapon that fires alone."),
                    MAY(helper, "leader", st_id_type, "A leader who directs it."),
                    DICE("Two on the effect table. One to hit, and then a second if "
                         "the target's side has a sniper number."),
                    MAY(reaction, "reaction", st_switch_type, "Working: it answers an enemy move."),
                    FIREPOWER, SHIFT, POINTS_LEFT),
            .children = STEP_CHILDREN(&st_select_element, EFFECTS),
        },
    [ST_STEP_ARTILLERY] =
        {
            STEP("artillery"),
            .doc = "A ranging round, or one turn of fire for effect.",
            .fields =
                STEP_FIELDS(
                    MAY(side, "side", st_id_type, "In the enemy's copy, who fires."),
                    MAY(actor, "by", st_id_type,
                        "The battery or gun. Only the enemy's copy may lack it."),
                    MAY(helper, "spotter", st_id_type, "Who calls it. Secret."),
                    MUST(mission, "mission", mission_type, "What is fired."),
                    MUST(at, "aim", st_point_type, "The aim point."),
                    DICE("Under hex accuracy: the accuracy die, then the error and direction dice. "
                         "Secret."),
                    MAY(scatter, "scatter", scatter_type,
                        "Crosshairs, or the bearing of the error. Absent when not rolled. Secret."),
                    MAY(error_die, "error-die", st_error_die_type,
                        "The faces of the error die. Secret."),
                    MAY(error, "error", st_count_type, "The steps of error rolled. Secret."),
                    MUST(impact, "impact", st_point_type, "Where it fell."),
                    MAY(facing, "facing", bearing_type,
                        "An impact area that is not round lies across this bearing. By default 0."),
                    MAY(area_length, "area-length", st_metres_type,
                        "Working: the impact area from end to end."),
                    MAY(area_width, "area-width", st_metres_type,
                        "Working: the impact area from front to back."),
                    MAY(greatest_error, "greatest-error", st_metres_type,
                        "Working: the farthest that it could have strayed. Secret."),
                    POINTS_LEFT),
            .children = STEP_CHILDREN(&st_attack_element, EFFECTS),
        },
    [ST_STEP_MELEE] =
        {
            STEP("melee"),
            .doc = "Close combat.",
            .fields = STEP_FIELDS(MAY(actor, "attacker", st_id_type,
                                      "A unit. Only the enemy's copy may lack it."),
                                  MUST(target, "defender", st_id_type, "A unit, hip or fake."),
                                  DICE("In pairs, the attacker's first."), POINTS_LEFT),
            .children = STEP_CHILDREN(&st_select_element, EFFECTS),
        },
    [ST_STEP_RALLY] =
        {
            STEP("rally"),
            .doc = "A unit sheds suppression.",
            .fields =
                STEP_FIELDS(MUST(actor, "unit", st_id_type, "The unit."),
                            MAY(helper, "leader",
                                st_id_type, "The leader who helps. By default the best in range."),
                            DICE("One die, unless the leader's rating is enough. Secret."),
                            POINTS_LEFT),
            .children = STEP_CHILDREN(EFFECTS),
        },
    [ST_STEP_SNIPER] =
        {
            STEP("sniper"),
            .doc = "A sniper attacks a stack.",
            .fields =
                STEP_FIELDS(MUST(side, "side", st_id_type, "Whose sniper."),
                            MUST(target, "target", st_id_type, "A counter in the stack."),
                            DICE("One die."),
                            MAY(helper, "victim",
                                st_id_type, "The unit that he picks among those that tie.")),
            .children = STEP_CHILDREN(&st_select_element, &st_attack_element, EFFECTS),
        },
    [ST_STEP_END] =
        {
            STEP("end"),
            .doc = "The game is over.",
            .fields = STEP_FIELDS(MAY(side, "winner", st_id_type, "The winner. Absent in a draw.")),
            .children = STEP_CHILDREN(&st_score_element),
        },
};

#define OF(kind) &st_step_elements[ST_STEP_##kind]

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
                  ST_FIELD(StGame, seed, "seed", st_text_type, ST_OPTIONAL,
                           "Any text. It fixes the dice that the program rolls while the game is "
                           "recorded. Secret.",
                           .since = 2)),
    .leading = ST_ELEMENTS(&st_scenario_element, &st_rules_element),
    .children = ST_ELEMENTS(&st_note_element, &st_take_back_element, OF(TURN), OF(INITIATIVE),
                            OF(COMMAND), OF(LEADER_ROLL), OF(PASS), OF(ASSIGN), OF(PHASE),
                            OF(TIE_BREAK), OF(ACTIVATE), OF(ENTER), OF(MOVE), OF(SPOT), OF(FIRE),
                            OF(ARTILLERY), OF(MELEE), OF(RALLY), OF(SNIPER), OF(END)),
};
