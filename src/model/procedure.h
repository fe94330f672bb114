/* The part of a rules file in which a designer writes rules of his own: docs/procedures.md.
 * Here they are only text. procedures/program.h compiles them. */
#pragma once

#include "model/node.h"

/* What an action is aimed at. */
typedef enum {
  ST_AIM_NONE,
  ST_AIM_ENEMY,
  ST_AIM_FRIEND,
  ST_AIM_POINT
} StAimKind;

typedef enum {
  ST_COUNTS_AS_ATTACK,
  ST_COUNTS_AS_MOVE,
  ST_COUNTS_AS_NOTHING
} StCountsAs;

/* What a check follows. */
typedef enum {
  ST_EVENT_FIRED_AT,
  ST_EVENT_LOSS_NEARBY,
  ST_EVENT_ENTERS_MARKER,
  ST_EVENT_TURN_START,
  ST_EVENT_TURN_END,
  ST_EVENT_MOVED
} StEvent;

/* Whom a statement means. */
typedef enum {
  ST_WHO_UNIT,
  ST_WHO_TARGET,
  ST_WHO_AIM /* only as a place */
} StWho;

/* A procedure, an action or a check. Its children are its statements, in order. */
typedef struct {
  StNode node;
  StId id;
  char *name;
  int removed;
  StIds without;

  /* Actions and checks. */
  StId procedure; /* runs before its own statements */
  char *when;     /* which units have the action, or take the check */

  /* Actions. */
  int aim; /* StAimKind */
  int cost, per_turn;
  int counts_as; /* StCountsAs */
  int sight, reveals;
  StLength range, area;

  /* Checks. */
  int event; /* StEvent */
  StId marker;
  StLength within;
} StProcedure;

/* Any statement, and a modifier or result within one. Each element lists the members that it uses.
 * All text but `name` and `code` is an expression. */
typedef struct {
  StNode node;
  StId id;
  char *name, *when;
  char *value, *by, *times, *least, *most;

  char *dice, *needs, *keep, *reroll, *explode, *fails_on, *succeeds_on, *count;
  int cap, is_public;

  char *row, *column, *code;
  StId subject; /* the table, track, status, marker type, procedure or roll that it names */
  int who;      /* StWho */
  StLength radius;
} StStatement;

/* Its children are rows and results. */
typedef struct {
  StNode node;
  StId id;
  char *name, *columns;
  int columns_up_to, rows_up_to;
  int removed;
} StRuleTable;

typedef struct {
  StNode node;
  char *heading, *cells;
} StTableRow;

/* A track, a status, a trait or a constant. */
typedef struct {
  StNode node;
  StId id;
  char *name;
  int start, least, most; /* of a track */
  StIds forbids;          /* of a status */
  char *when;
  double value; /* of a constant, a trait's default, or the harm of a track or status */
  int is_length;
  int removed;
  StIds without;
} StDeclaration;

/* Text that procedures/ reads as an expression, or as something made of them. */
extern const StValueType st_expression_type;
extern const StValueType st_who_type;

/* Children of <rules>. */
extern const StElement st_procedure_element, st_action_rule_element, st_check_rule_element,
    st_table_element, st_track_rule_element, st_status_rule_element, st_trait_element,
    st_constant_element;

extern const StElement st_require_statement, st_input_statement, st_number_statement,
    st_roll_statement, st_again_statement, st_lookup_statement, st_change_statement,
    st_inflict_statement, st_lift_statement, st_reveal_statement, st_place_statement,
    st_remove_statement, st_call_statement, st_stop_statement;
extern const StElement st_modifier_element, st_result_element, st_table_row_element;

/* A procedure, an action or a check. */
gboolean st_node_is_procedure(gconstpointer node);
/* The one of that id among the children of `rules`, or NULL. */
const StProcedure *st_rules_procedure(gconstpointer rules, StId id);
/* Of any element here: its name, translated if it is a shipped one, or else its id, or NULL. */
const char *st_rule_part_name(gconstpointer node);
