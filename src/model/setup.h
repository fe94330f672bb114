/* What a scenario leaves to its players: the counters and markers that they place within a zone,
 * and the support that they choose. */
#pragma once

#include "model/document.h"

extern const StElement st_supply_element;
extern const StValueType st_support_type;

#define ST_DEPLOYS_FIELD                                                                           \
  ST_FIELD(StPiece, deploys, "deploys", st_id_type, ST_OPTIONAL,                                   \
           "The set-up zone within which its player places it. A position as well is the place "   \
           "chosen.",                                                                              \
           .since = 2)
#define ST_SUPPORT_FIELD(Struct)                                                                   \
  ST_FIELD(Struct, support, "support", st_support_type, ST_OPTIONAL,                               \
           "Optional support, which its player takes or leaves as he sets up. Secret.",            \
           .since = 2)

/* A counter or a marker, both of which start with an StPiece. */
gboolean st_node_is_placeable(gconstpointer node);

/* The side's zone of that id. NULL for NULL. */
StZone *st_side_zone(const StSide *side, StId id);
/* Its edge is in it. */
gboolean st_zone_contains(const StZone *zone, StPoint at);
/* Whether a counter or a marker, with all its points, is in it. One that has no place is. */
gboolean st_zone_holds(const StZone *zone, gconstpointer node);
/* Its name, or else its id, or else "Set-up Zone". */
const char *st_zone_name(const StZone *zone);

/* The id of the zone in which its player places it, or NULL if the designer does. A hidden unit
 * that names none has its hip's, and a passenger goes with its carrier. Any node may be asked. */
StId st_deploys(gconstpointer node);
/* What stands on the table for it: its hip, or else itself. */
StPiece *st_piece_top(const StPiece *piece);
/* Whether it has a place of its own or its hip's. */
gboolean st_is_placed(gconstpointer node);
/* An StSupport, or ST_UNSET for anything that is no optional support. */
int st_support(gconstpointer node);
void st_set_support(gpointer node, int support);
/* FALSE for optional support that has not been chosen, and its passengers: it is in the file, but
 * not in the game. */
gboolean st_takes_part(gconstpointer node);
/* Whether its player has still to place it, or to take or leave it. */
gboolean st_awaits_player(gconstpointer node);

/* The counters and markers that are to go there and have no place yet. */
guint st_zone_count_unplaced(const StZone *zone);
/* Whether the scenario leaves anything to the side's player, done or not. */
gboolean st_side_has_choices(const StSide *side);
gboolean st_side_must_set_up(const StSide *side);
/* Where the order of setting up begins, also if the scenario does not say. */
StSide *st_scenario_leader_of_setup(const StScenario *scenario);
/* The first side, in the scenario's order of setting up, that must; or NULL. */
StSide *st_scenario_next_to_set_up(const StScenario *scenario);
gboolean st_game_has_steps(const StGame *game);
/* Whether it is a game with no steps, one of whose sides has still to set up. */
gboolean st_game_awaits_setup(const StDocument *document);

/* Whether a player decides that attribute of something that he places. */
gboolean st_field_is_of_place(const StField *field);

/* Takes it off the table. A marker whose points are all that gives it a size stays. */
void st_clear_place(StPiece *piece);
/* Takes back its player's places and his choice of support. */
void st_side_clear_setup(StSide *side);

/* `wanted` if that is free, or else one like "us-fake-3". `side` may be NULL, and need not be in
 * the scenario yet. */
StId st_scenario_free_id(gconstpointer scenario, const StSide *side, const StElement *element,
                         StId wanted);

/* Makes it no reinforcement. */
void st_unit_clear_arrival(StUnit *unit);

/* Its hip of that number, or NULL. */
StPiece *st_side_find_hip(const StSide *side, int number);
