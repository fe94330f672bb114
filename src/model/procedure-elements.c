/* The tables that describe procedures; see node.h. */
#include "model/procedure.h"

#include <glib/gi18n.h>

const StValueType st_expression_type = {.name = "expression", .storage = ST_STORE_TEXT};

static const StValueType aim_type = {"aim-kind", ST_STORE_CHOICE,
                                     .words = ST_WORDS("none", "enemy", "friend", "point")};
static const StValueType counts_as_type = {"counts-as", ST_STORE_CHOICE,
                                           .words = ST_WORDS("attack", "move", "nothing")};
static const StValueType event_type = {"event", ST_STORE_CHOICE,
                                       .words = ST_WORDS("fired-at", "loss-nearby", "enters-marker",
                                                         "turn-start", "turn-end", "moved")};
const StValueType st_who_type = {"who", ST_STORE_CHOICE, .words = ST_WORDS("unit", "target")};
static const StValueType where_type = {"where", ST_STORE_CHOICE,
                                       .words = ST_WORDS("unit", "target", "aim")};
static const StValueType cap_type = {"cap", ST_STORE_INT, 1, 20, NULL};
static const StValueType price_type = {"price", ST_STORE_INT, 0, 99, NULL};
static const StValueType level_type = {"track-level", ST_STORE_INT, -9999, 9999, NULL};
static const StValueType amount_type = {"amount", ST_STORE_NUMBER, -1000000, 1000000, NULL};
static const StValueType harm_type = {"harm", ST_STORE_NUMBER, -1, 1, NULL};

#define MAY(Struct, member, name, type, doc) ST_FIELD(Struct, member, name, type, ST_OPTIONAL, doc)
#define SAYS(member, name, use, doc)                                                               \
  ST_FIELD(StStatement, member, name, st_expression_type, use, doc)
#define NAMES(name, doc) ST_FIELD(StStatement, subject, name, st_id_type, ST_REQUIRED, doc)
#define ID(use) ST_FIELD(StStatement, id, "id", st_id_type, use, "What later lines call its value.")
#define NAME MAY(StStatement, name, "name", st_text_type, "As players read it.")
#define WHEN SAYS(when, "when", ST_OPTIONAL, "It is skipped unless this is so.")
#define WHO(name, usual, doc) ST_DEFAULT(StStatement, who, name, st_who_type, usual, doc)
#define STATEMENT(element_name)                                                                    \
  .name = (element_name), .schema_type = element_name "-statement", .size = sizeof(StStatement),   \
  .since = 2

const StElement st_modifier_element = {
    STATEMENT("modifier"),
    .doc = "It changes a roll or a number, or shifts a table's column.",
    .fields =
        ST_FIELDS(NAME, SAYS(by, "by", ST_OPTIONAL, "What it adds."),
                  SAYS(times, "times", ST_OPTIONAL, "What it multiplies by, such as 1/2."), WHEN),
};

const StElement st_require_statement = {
    STATEMENT("require"),
    .doc = "The order is refused unless something is so. It stands before any roll.",
    .fields = ST_FIELDS(SAYS(value, "that", ST_REQUIRED, "What must be so."),
                        MAY(StStatement, name, "otherwise", st_text_type,
                            "The refusal. It may hold {unit}, {target} and {range}."),
                        WHEN),
};

const StElement st_input_statement = {
    STATEMENT("input"),
    .doc = "A number that it takes from the procedure that calls it.",
    .fields = ST_FIELDS(ID(ST_REQUIRED), NAME,
                        SAYS(value, "default", ST_OPTIONAL, "If the caller has none; else 0.")),
};

const StElement st_number_statement = {
    STATEMENT("number"),
    .doc = "Works out a value and names it.",
    .fields = ST_FIELDS(ID(ST_REQUIRED), NAME, SAYS(value, "value", ST_REQUIRED, "Its value."),
                        SAYS(least, "least", ST_OPTIONAL, "The least, after its modifiers."),
                        SAYS(most, "most", ST_OPTIONAL, "The most, after its modifiers."), WHEN),
    .children = ST_ELEMENTS(&st_modifier_element),
};

const StElement st_roll_statement = {
    STATEMENT("roll"),
    .doc = "Rolls dice. Its value is their total or, with needs, how many succeed.",
    .fields = ST_FIELDS(
        ID(ST_REQUIRED), NAME, SAYS(dice, "dice", ST_REQUIRED, "2D6, D10 + 1, or firepower D6."),
        SAYS(needs, "needs", ST_OPTIONAL, "What a die succeeds on: 4+, quality-, or 2 4 6."),
        SAYS(keep, "keep", ST_OPTIONAL, "The dice that count: highest 2, or lowest 1."),
        SAYS(reroll, "reroll", ST_OPTIONAL, "Faces that are rolled once more, or failures."),
        SAYS(explode, "explode", ST_OPTIONAL, "Faces that earn a further die."),
        ST_DEFAULT(StStatement, cap, "cap", cap_type, 3, "The most further dice that one earns."),
        SAYS(fails_on, "fails-on", ST_OPTIONAL, "Faces that fail whatever the modifiers."),
        SAYS(succeeds_on, "succeeds-on", ST_OPTIONAL, "Faces that succeed whatever they are."),
        SAYS(count, "count", ST_OPTIONAL, "Faces to count besides, as ID.count."),
        WHO("by", ST_WHO_UNIT, "Whose player rolls."),
        ST_DEFAULT(StStatement, is_public, "public", st_switch_type, FALSE,
                   "Whether the other side sees the dice."),
        WHEN),
    .children = ST_ELEMENTS(&st_modifier_element),
};

const StElement st_again_statement = {
    STATEMENT("again"),
    .doc = "Goes back to an earlier roll. Nothing that happened since then counts.",
    .fields =
        ST_FIELDS(NAMES("from", "The roll."), SAYS(when, "when", ST_REQUIRED, "While this is so.")),
};

const StElement st_change_statement = {
    STATEMENT("change"),
    .doc = "An effect: changes a unit's suppression, figures, status or a track.",
    .fields = ST_FIELDS(NAMES("track", "Such as target.figures or unit.ammunition."),
                        SAYS(by, "by", ST_OPTIONAL, "What it adds."),
                        SAYS(value, "to", ST_OPTIONAL, "Or else its new value."), WHEN),
};

const StElement st_inflict_statement = {
    STATEMENT("inflict"),
    .doc = "An effect: gives a unit a status. It never makes a routed unit merely pinned.",
    .fields = ST_FIELDS(NAMES("status", "pinned, routed, eliminated or one of the rules' own."),
                        WHO("on", ST_WHO_TARGET, "Who gets it."), WHEN),
};

const StElement st_lift_statement = {
    STATEMENT("lift"),
    .doc = "An effect: takes a status away. A routed unit becomes pinned, and a pinned one fresh.",
    .fields = ST_FIELDS(NAMES("status", "pinned, routed or one of the rules' own."),
                        WHO("from", ST_WHO_UNIT, "Who loses it."), WHEN),
};

const StElement st_reveal_statement = {
    STATEMENT("reveal"),
    .doc = "An effect: turns a hidden counter up.",
    .fields = ST_FIELDS(WHO("who", ST_WHO_TARGET, "Whose counter."), WHEN),
};

const StElement st_place_statement = {
    STATEMENT("place"),
    .doc = "An effect: puts a marker on the table.",
    .fields = ST_FIELDS(NAMES("marker", "Its type."),
                        ST_DEFAULT(StStatement, who, "at", where_type, ST_WHO_AIM, "Where."),
                        MAY(StStatement, radius, "radius", st_length_type, "Its size."), WHEN),
};

const StElement st_remove_statement = {
    STATEMENT("remove"),
    .doc = "An effect: takes away the markers of a type that cover a place.",
    .fields = ST_FIELDS(NAMES("marker", "Their type."),
                        ST_DEFAULT(StStatement, who, "at", where_type, ST_WHO_AIM, "The place."),
                        MAY(StStatement, radius, "within", st_length_type, "Or come this near it."),
                        WHEN),
};

const StElement st_call_statement = {
    STATEMENT("call"),
    .doc = "Runs another procedure, and goes on.",
    .fields = ST_FIELDS(
        NAMES("procedure", "Its id."),
        WHO("for", ST_WHO_UNIT, "Who is its unit. With target, the two change places."),
        SAYS(times, "times", ST_OPTIONAL, "How often it runs."),
        ST_DEFAULT(StStatement, cap, "cap", cap_type, 5, "The most times that it runs."), WHEN),
};

const StElement st_stop_statement = {
    STATEMENT("stop"),
    .doc = "Ends this procedure.",
    .fields = ST_FIELDS(WHEN),
};

#define EFFECTS                                                                                    \
  &st_change_statement, &st_inflict_statement, &st_lift_statement, &st_reveal_statement,           \
      &st_place_statement, &st_remove_statement, &st_call_statement, &st_stop_statement

const StElement st_result_element = {
    STATEMENT("result"),
    .doc = "What a code in a table's cells does. The number in the cell is called amount.",
    .fields = ST_FIELDS(ST_FIELD(StStatement, code, "code", st_text_type, ST_REQUIRED,
                                 "As in the cells. # stands for any number: #MC covers 2MC."),
                        NAME),
    .children = ST_ELEMENTS(&st_number_statement, &st_roll_statement, EFFECTS),
};

const StElement st_lookup_statement = {
    STATEMENT("lookup"),
    .doc = "Reads a cell of a table and does what its code says. Its value is the cell's number.",
    .fields =
        ST_FIELDS(ID(ST_OPTIONAL), NAME, NAMES("table", "Its id."),
                  SAYS(row, "row", ST_OPTIONAL, "What picks the row, if it has several."),
                  SAYS(column, "column", ST_OPTIONAL, "What picks the column, likewise."), WHEN),
    .children = ST_ELEMENTS(&st_modifier_element, &st_result_element),
};

#define ENTRY(Struct, element_name, type_name)                                                     \
  .name = (element_name), .schema_type = (type_name), .size = sizeof(Struct),                      \
  .identity = ST_KEYED, .since = 2
#define NAMING(Struct)                                                                             \
  ST_FIELD(Struct, id, "id", st_id_type, ST_REQUIRED, "What the rules call it."),                  \
      MAY(Struct, name, "name", st_text_type, "As players read it.")
#define REMOVED(Struct)                                                                            \
  ST_DEFAULT(Struct, removed, "removed", st_switch_type, 0, "It takes the inherited entry away.")
#define WITHOUT(Struct)                                                                            \
  MAY(Struct, without, "without", st_ids_type, "Attributes that it does not inherit.")
#define BODY                                                                                       \
  .whole = TRUE,                                                                                   \
  .children = ST_ELEMENTS(&st_require_statement, &st_input_statement, &st_number_statement,        \
                          &st_roll_statement, &st_again_statement, &st_lookup_statement, EFFECTS)
#define RUNS                                                                                       \
  MAY(StProcedure, procedure, "procedure", st_id_type, "One to run before its own lines.")

const StElement st_procedure_element = {
    ENTRY(StProcedure, "procedure", NULL),
    .doc = "A rule, as lines that run in order. With the id fire, melee, rally, spot, shell or "
           "thresholds it replaces the standard one.",
    .fields = ST_FIELDS(NAMING(StProcedure), REMOVED(StProcedure)),
    BODY,
};

const StElement st_action_rule_element = {
    ENTRY(StProcedure, "action", "action-rule"),
    .doc = "A new order that units may be given.",
    .fields = ST_FIELDS(
        NAMING(StProcedure),
        ST_DEFAULT(StProcedure, aim, "target", aim_type, ST_AIM_NONE, "What it is aimed at."),
        ST_DEFAULT(StProcedure, cost, "cost", price_type, 1, "In orders, or in AP."),
        MAY(StProcedure, when, "when", st_expression_type, "Which units have it."),
        MAY(StProcedure, range, "range", st_length_type, "How far it reaches."),
        MAY(StProcedure, area, "area", st_length_type,
            "Each unit this near to the point is its target in turn."),
        ST_DEFAULT(StProcedure, sight, "sight", st_switch_type, TRUE,
                   "Whether it needs a line of sight."),
        ST_DEFAULT(StProcedure, counts_as, "counts-as", counts_as_type, ST_COUNTS_AS_ATTACK,
                   "The limit of a turn that it counts against."),
        ST_DEFAULT(StProcedure, per_turn, "per-turn", cap_type, 1,
                   "How often a unit may take it in a turn."),
        MAY(StProcedure, reveals, "reveals", st_switch_type,
            "Whether a hidden unit gives itself away. By default, if it is aimed at an enemy."),
        RUNS, WITHOUT(StProcedure), REMOVED(StProcedure)),
    BODY,
};

const StElement st_check_rule_element = {
    ENTRY(StProcedure, "check", "check-rule"),
    .doc = "A procedure that a unit must take after an event.",
    .fields = ST_FIELDS(
        NAMING(StProcedure),
        ST_FIELD(StProcedure, event, "on", event_type, ST_INHERITED, "The event."),
        MAY(StProcedure, when, "when", st_expression_type, "Which units take it."),
        MAY(StProcedure, within, "within", st_length_type, "How near a loss must be."),
        MAY(StProcedure, marker, "marker", st_id_type, "The type of marker that is entered."), RUNS,
        WITHOUT(StProcedure), REMOVED(StProcedure)),
    BODY,
};

const StElement st_table_row_element = {
    .name = "row",
    .schema_type = "table-row",
    .size = sizeof(StTableRow),
    .since = 2,
    .doc = "One row of a table.",
    .fields = ST_FIELDS(
        MAY(StTableRow, heading, "heading", st_text_type, "Like a column's: 7, 2-5, 20cm, woods."),
        ST_FIELD(StTableRow, cells, "cells", st_text_type, ST_REQUIRED,
                 "For each column a number, a code, or - for nothing.")),
};

const StElement st_table_element = {
    ENTRY(StRuleTable, "table", NULL),
    .doc = "A table on any two axes, and what the codes in its cells do.",
    .fields = ST_FIELDS(
        NAMING(StRuleTable),
        MAY(StRuleTable, columns, "columns", st_text_type,
            "The least value of each column: numbers, lengths or ratios such as 3:1. Or words."),
        ST_DEFAULT(StRuleTable, columns_up_to, "columns-up-to", st_switch_type, FALSE,
                   "The columns are headed by their greatest value instead, as ranges are."),
        ST_DEFAULT(StRuleTable, rows_up_to, "rows-up-to", st_switch_type, FALSE,
                   "Likewise the rows."),
        REMOVED(StRuleTable)),
    .whole = TRUE,
    .children = ST_ELEMENTS(&st_table_row_element, &st_result_element),
};

const StElement st_track_rule_element = {
    ENTRY(StDeclaration, "track", "track-rule"),
    .doc = "A number that each unit keeps, such as shock or ammunition.",
    .fields = ST_FIELDS(
        NAMING(StDeclaration),
        ST_DEFAULT(StDeclaration, start, "start", level_type, 0, "At first."),
        ST_DEFAULT(StDeclaration, least, "least", level_type, 0, "It goes no lower."),
        ST_DEFAULT(StDeclaration, most, "most", level_type, 99, "It goes no higher."),
        ST_DEFAULT(StDeclaration, value, "harm", harm_type, 0,
                   "The share of a unit's worth that a point costs, for the computer player."),
        REMOVED(StDeclaration)),
};

const StElement st_status_rule_element = {
    ENTRY(StDeclaration, "status", "status-rule"),
    .doc = "A state that a unit may be in. With the id pinned or routed, it forbids those more.",
    .fields = ST_FIELDS(
        NAMING(StDeclaration),
        MAY(StDeclaration, forbids, "forbids", st_ids_type,
            "Any of move, fire, melee, spot, rally, artillery, reaction, overwatch and actions' "
            "ids."),
        MAY(StDeclaration, when, "when", st_expression_type,
            "A unit has it while this is so. Without it, procedures inflict and lift it."),
        MAY(StDeclaration, value, "harm", harm_type,
            "The share of a unit's worth that it costs, for the computer player."),
        WITHOUT(StDeclaration), REMOVED(StDeclaration)),
};

const StElement st_trait_element = {
    ENTRY(StDeclaration, "trait", NULL),
    .doc = "A quality or a number that unit and weapon types may have.",
    .fields = ST_FIELDS(
        NAMING(StDeclaration),
        ST_DEFAULT(StDeclaration, value, "default", amount_type, 0, "For a type that lacks it."),
        ST_DEFAULT(StDeclaration, is_length, "length", st_switch_type, FALSE,
                   "Its values are lengths, and its default is in metres."),
        REMOVED(StDeclaration)),
};

const StElement st_constant_element = {
    ENTRY(StDeclaration, "constant", NULL),
    .doc = "A named number, for procedures to read and playtests to sweep.",
    .fields = ST_FIELDS(NAMING(StDeclaration),
                        ST_DEFAULT(StDeclaration, value, "value", amount_type, 0, "Its value."),
                        REMOVED(StDeclaration)),
};

gboolean
st_node_is_procedure(gconstpointer node)
{
  return ST_IS(node, st_procedure_element) || ST_IS(node, st_action_rule_element) ||
         ST_IS(node, st_check_rule_element);
}

const StProcedure *
st_rules_procedure(gconstpointer rules, StId id)
{
  ST_EACH_CHILD(child, rules)
    if (st_node_is_procedure(child) && ((const StProcedure *)child)->id == id)
      return (const StProcedure *)child;
  return NULL;
}

const char *
st_rule_part_name(gconstpointer node)
{
  const StField *field = st_element_field(((const StNode *)node)->element, "name");
  const char *name = field ? *(char *const *)st_node_slot(node, field) : NULL;

  return name && *name ? _(name) : st_node_id(node);
}
