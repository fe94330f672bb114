/* A scenario: the table, the objectives and each side's forces. */
#pragma once

#include "base/scale.h"
#include "model/ruleset.h"

/* Of a table that nobody has sized, and the scale of a map that states none. */
#define ST_USUAL_TABLE_METRES 1500
#define ST_USUAL_METRES_PER_CM 10
/* From floor to floor, unless a building states a height that is too low for it. */
#define ST_STOREY_METRES 3

extern const StValueType st_storey_type, st_facing_type;

typedef struct {
  StNode node;
  int version;
  char *schema_location;
  char *title, *place, *date;
  char *author, *revision;
  int silhouettes; /* on counters, in place of military symbols */
  char *rules;     /* a shipped ruleset's name, or a path that ends in .xml */
  int turns;
  int extra_turns, extra_turn_on; /* at most so many more, each on that roll of a D6 or higher */
  StId first, sets_up;
  StId view;         /* set in a side's copy */
  char *fingerprint; /* in a copy to set up in: see view/fingerprint.h */
} StScenario;

/* The picture on a scenario's card, or on a unit's counter. */
typedef struct {
  StNode node;
  char *caption;
  GRefString *data; /* base64 */
} StIllustration;

/* A number that is unset is the ruleset's. */
typedef struct {
  StNode node;
  char *text;
  int per_objective_value, per_loss_value, margin;
} StVictoryConditions;

typedef enum {
  ST_GRID_CENTIMETRES,
  ST_GRID_INCHES,
  ST_GRID_HEXES
} StGridKind;

typedef enum {
  ST_THEME_TEMPERATE,
  ST_THEME_WINTER,
  ST_THEME_DESERT,
  ST_THEME_INK
} StTheme;

typedef struct {
  StNode node;
  double width, height, metres_per_cm;
  int theme;                  /* StTheme */
  int grid;                   /* StGridKind */
  double angle;               /* the true bearing of its top edge */
  double latitude, longitude; /* of its middle, or NAN */
  char *credit;               /* for the ground's source; whatever shows the map shows this too */
} StMap;

typedef struct {
  StNode node;
  StPoint at;
  double width, angle, stretch, slant, opacity;
  int is_public;
  GRefString *data; /* base64 */
} StUnderlay;

/* An area, a line, a hole in an area or a set-up zone. Only `points` applies to all four. */
typedef struct {
  StNode node;
  StId terrain;
  double height; /* of an area, where NAN takes the terrain's; for a line see st_shape_rise() */
  double width;  /* of a line; NAN takes the terrain's */
  int storeys;   /* of an area */
  StPath points;
} StShape;

typedef struct {
  StShape shape;
  StId id; /* NULL unless something names it */
  char *name;
} StZone;

typedef enum {
  ST_LABEL_SMALL,
  ST_LABEL_MEDIUM,
  ST_LABEL_LARGE
} StLabelSize;

typedef struct {
  StNode node;
  StPoint at;
  char *text;
  int size;     /* StLabelSize */
  double angle; /* degrees clockwise */
} StLabel;

extern const StValueType st_label_size_type, st_turn_type;

typedef struct {
  StNode node;
  StId id;
  char *name;
  StPoint at;
  double radius;
  int value;
} StObjective;

typedef struct {
  StNode node;
  StId id;
  char *name;
  StId nation;
  int sniper_number;
  int unplaced; /* in a side's copy: it has not set up, as far as that side knows */
} StSide;

/* What a side may use as it sets up. What is unset is the ruleset's, or without limit. */
typedef struct {
  StNode node;
  int hips, fakes; /* for each player */
  int budget;
} StSupply;

typedef enum {
  ST_SUPPORT_OFFERED,
  ST_SUPPORT_CHOSEN,
  ST_SUPPORT_DECLINED
} StSupport;

/* A formation or a player. */
typedef struct {
  StNode node;
  StId id;
  char *name;
  int command_dice;
  StId player;
} StGroup;

typedef enum {
  ST_EDGE_NORTH,
  ST_EDGE_EAST,
  ST_EDGE_SOUTH,
  ST_EDGE_WEST
} StEdge;

/* What every counter starts with. A hip and a flag are no more than this. */
typedef struct {
  StNode node;
  StId id;
  StPoint at; /* unset if it is hidden, off the table or not yet set up */
  int number; /* of a hip */
  int storey; /* 1 is the ground */
  StId player;
  StId deploys; /* see setup.h */
} StPiece;

typedef struct {
  StPiece piece;
  int activation;
} StFake;

typedef struct {
  StPiece piece;
  char *name;
  StId type;
  int quality, rating, rank;
  StId formation;
  int activation;
  StInts phases;
  int figures;
  int arrives;
  int arrival_roll;
  int edge; /* StEdge */
  StPath enters;
  StId entry_zone;
  int support; /* StSupport */
  StId aboard;
  int facing;
  int cost;
  char *armament, *note;
} StUnit;

typedef struct {
  StNode node;
  StId type;
  char *name;
} StWeapon;

extern const StValueType st_edge_type;

extern const StElement st_scenario_element, st_briefing_element, st_map_element, st_area_element,
    st_hole_element, st_line_element, st_label_element, st_underlay_element, st_objective_element,
    st_side_element, st_zone_element, st_player_element, st_formation_element, st_unit_element,
    st_weapon_element, st_hip_element, st_fake_element, st_flag_element, st_special_rules_element,
    st_victory_conditions_element;
extern const StElement st_illustration_element, st_sources_element, st_aftermath_element,
    st_balance_notes_element, st_umpire_notes_element;

/* An empty table under the default ruleset. Sizes are in metres. */
StScenario *st_scenario_new(const char *title, double width, double height, double metres_per_cm);

/* Never NULL or empty: "Untitled Scenario" stands in. */
const char *st_scenario_title(const StScenario *scenario);
/* Its place and date, as far as it has them: "Normandy, June 1944". */
char *st_scenario_dup_setting(const StScenario *scenario);
StMap *st_scenario_map(const StScenario *scenario);
StRect st_map_bounds(const StMap *map);
/* The map's proportions, as large as fits in `most`. */
StPoint st_map_size_within(const StMap *map, StPoint most);
/* At ST_USUAL_METRES_PER_CM, for rules that are read with no map at hand. */
double st_usual_metres(StLength length);
StSide *st_scenario_side(const StScenario *scenario, StId id);
/* The side after this one in the file, or the first again. */
StSide *st_side_next(const StSide *side);
guint st_side_index(const StSide *side);
/* Which colours it has: 0 for blue, then red, yellow and green. Among the first four sides, one
 * that is named for a colour gets it, and the rest take what is left in order. Later ones have
 * their index. */
guint st_side_palette(const StSide *side);

/* Its unit is that of the grid. */
StScale st_map_scale(const StMap *map);
/* Hexes stay unless it becomes inches. */
void st_map_set_unit(StMap *map, StLengthUnit unit);
/* As st_distance_text() tells them, good to the end of the statement. */
#define ST_DISTANCE(metres, scenario)                                                              \
  (st_distance_text(metres, st_map_scale(st_scenario_map(scenario)), FALSE).text)
#define ST_FINE_DISTANCE(metres, scenario)                                                         \
  (st_distance_text(metres, st_map_scale(st_scenario_map(scenario)), TRUE).text)
/* The others follow it in the file's order. NULL when all set up at once. */
StSide *st_scenario_first_to_set_up(const StScenario *scenario);
/* A scenario's or a side's briefing, with the marks of base/prose.h, or NULL. */
const char *st_briefing_of(gconstpointer owner);
/* The same for any such `element`: a briefing, special rules or victory conditions. */
const char *st_prose_of(gconstpointer owner, const StElement *element);
/* The ruleset's scoring with the scenario's own numbers in their place. Only the numbers are set.
 */
StVictoryRules st_scenario_scoring(const StScenario *scenario, const StVictoryRules *usual);

/* An area or a line. */
gboolean st_node_is_terrain(gconstpointer node);
gboolean st_node_is_piece(gconstpointer node);
/* Where it stands: for a hidden unit, where its hip does. */
StPoint st_piece_place(const StPiece *piece);
/* Its name, or else its id. For a side, objective, formation, player or unit. */
const char *st_node_name(gconstpointer node);
/* In metres: its own, or else its terrain's, which may be NULL. */
double st_shape_width(const StShape *line, const StTerrain *terrain, double metres_per_cm);
double st_shape_height(const StShape *shape, const StTerrain *terrain, double metres_per_cm);
/* In metres: how far a line lies above the ground beside it, or below. 0 for an area. */
double st_shape_rise(const StShape *shape);
/* 1 for a line, and for anything but a building. */
int st_shape_storeys(const StShape *shape, const StTerrain *terrain);
/* Of the building that lies on top there, or 1. It walks the whole map. */
int st_map_storeys_at(const StMap *map, const StRuleset *rules, StPoint at);
gboolean st_area_contains(const StShape *area, StPoint p);
