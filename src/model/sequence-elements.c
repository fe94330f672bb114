/* The tables for a rules file's deck, bag, reactions and routs; see node.h. */
#include "model/rules.h"

static const StValueType holder_type = {"card-holder", ST_STORE_CHOICE,
                                        .words = ST_WORDS("unit", "platoon", "side")};
static const StValueType few_type = {"few", ST_STORE_INT, 0, 20, NULL};
static const StValueType one_or_few_type = {"one-or-few", ST_STORE_INT, 1, 20, NULL};

#define SECTION(Struct, element_name)                                                              \
  .name = (element_name), .size = sizeof(Struct), .identity = ST_SINGLE, .since = 2

#define DRAW_FIELDS(usual_holder, usually_named, enders_name, usual_enders)                        \
  ST_FIELDS(                                                                                       \
      ST_DEFAULT(StDrawRules, each, "each", holder_type, usual_holder,                             \
                 "Who has one. A HIP counter or a fake counts as one unit."),                      \
      ST_DEFAULT(StDrawRules, named, "named", st_switch_type, usually_named,                       \
                 "Whether it says who acts. If not, it shows only the side, which chooses."),      \
      ST_DEFAULT(StDrawRules, copies, "copies", one_or_few_type, 1,                                \
                 "How many each has, and so how often it may act in a turn."),                     \
      ST_DEFAULT(StDrawRules, enders, enders_name, few_type, usual_enders,                         \
                 "How many belong to no side, and end the turn."),                                 \
      ST_DEFAULT(StDrawRules, ends_after, "ends-after", one_or_few_type, 1,                        \
                 "How many of those must be drawn to end it."))

const StElement st_deck_element = {
    SECTION(StDrawRules, "deck"),
    .doc = "Cards say who acts next. They are shuffled each turn.",
    .fields = DRAW_FIELDS(ST_EACH_PLATOON, TRUE, "end-cards", 1),
};

const StElement st_bag_element = {
    SECTION(StDrawRules, "bag"),
    .doc = "Chits from a bag say who acts next. It is filled again each turn.",
    .fields = DRAW_FIELDS(ST_EACH_UNIT, FALSE, "end-chits", 0),
};

const StElement st_reactions_element = {
    SECTION(StReactionRules, "reactions"),
    .doc = "Fire at an enemy who moves. A unit pays in the first way that it can: by overwatch, "
           "with a free reaction, or with points.",
    .fields = ST_FIELDS(
        ST_DEFAULT(StReactionRules, overwatch, "overwatch", few_type, 0,
                   "The shots of a unit that goes on overwatch. With 0 there is no such order."),
        ST_DEFAULT(StReactionRules, unpaid, "free", few_type, 0,
                   "The reactions that each unit may make in a turn at no cost."),
        ST_DEFAULT(StReactionRules, for_points, "for-points", st_switch_type, TRUE,
                   "Whether the reaction-cost of command points or command dice buys one."),
        ST_DEFAULT(StReactionRules, along_path, "along-path", st_switch_type, FALSE,
                   "Whether it may come at any point of the path, where a mover who is pinned or "
                   "worse then stops. If not, it comes at the end.")),
};

const StElement st_rout_element = {
    SECTION(StRoutRules, "rout"),
    .doc = "What a routed unit does.",
    .fields = ST_FIELDS(ST_DEFAULT(StRoutRules, runs, "runs", st_switch_type, FALSE,
                                   "While an enemy sees it, it makes one free move a turn away "
                                   "from him before it may rally.")),
};
