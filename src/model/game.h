/* A game: a scenario, its rules, and a flat list of steps. A step says what a player did and
 * rolled; its children say what changed. Members marked "working" are optional and for display. */
#pragma once

#include "model/markers.h"

#define ST_SCATTER_HIT ST_KEYWORD(0)

/* Where the dice of a game that is recorded in the window come from. */
typedef enum {
  ST_ENTRY_ROLLED,
  ST_ENTRY_TYPED,
  ST_ENTRY_NOTES /* typed afterwards, so the steps carry no time */
} StEntry;

/* The computer's styles of play. */
typedef enum {
  ST_TEMPER_BOLD,
  ST_TEMPER_CAREFUL,
  ST_TEMPER_RANDOM, /* any legal order: the yardstick that the others are measured against */
  ST_TEMPER_EXPERT, /* plays the game forward before it chooses, so a game takes it seconds */
  ST_N_TEMPERS
} StTemper;

/* "bold"; stable, for scripts. By StTemper, and NULL ends them. */
extern const char *const st_temper_ids[];

typedef struct {
  StNode node;
  int version;
  char *schema_location;
  char *scenario; /* a path; NULL once the scenario is embedded */
  StId view;
  int measured;
  StLength tolerance;
  int entry; /* StEntry; ST_UNSET unless it was recorded in the window */
  int curtain;
  StIds computer;
  int temper; /* StTemper, of those */
  char *seed;
} StGame;

/* See step-kind.h. */
typedef struct StStepKind StStepKind;

typedef enum {
  ST_MISSION_RANGING,
  ST_MISSION_EFFECT,
  ST_MISSION_SMOKE
} StMission;

/* Every kind of step, and an `attack` within one. A kind's element lists the members that it uses;
 * the others are zero. */
typedef struct {
  StNode node;
  StId side;   /* whose turn, roll or sniper; the winner of the initiative or of the game */
  StId actor;  /* counter, by, attacker or unit */
  StId target; /* target or defender */
  StId leader, spotter, formation;
  StId victim;             /* of a sniper */
  StId vehicle, passenger; /* what the actor mounts, or sets down */
  StId weapon;
  StId procedure; /* the id of an action or a check of the rules */
  StIds with;     /* the others of a fire group */
  StIds tied;
  char *name; /* of an action, a turn or a phase */
  StInts dice;
  StInts faces; /* see st_step_die_faces() */
  StPath path;
  StPoint at; /* the aim point, or where a unit enters */
  StPoint impact;
  StPoint meeting_place; /* see st_step_meeting_place() */
  int ends_turn;         /* of a card or chit */
  int turn, phase;
  int points;  /* command points */
  int die;     /* a command die */
  int success; /* of a leader roll */
  int mission; /* StMission */
  int secret;
  int storey;
  int scatter, error_die, error, facing;
  char *time; /* see st_step_seconds() */

  /* Working. */
  int firepower, shift, points_left, reaction;
  double area_length, area_width, greatest_error;
} StStep;

typedef struct {
  StNode node;
  StId unit;
  int suppression, status, figures; /* new values; ST_UNSET is unchanged */
  StPoint at;                       /* where a reaction stops it, or unset */
} StCondition;

typedef struct {
  StNode node;
  StId unit;
  char *name;
  int value;
} StTrack;

/* Holds the markers and units that come into play. */
typedef struct {
  StNode node;
  StId side, from;
} StPlacing;

typedef struct {
  StNode node;
  StId unit, marker, into;
} StRemove;

typedef enum {
  ST_EXTENT_FULL,
  ST_EXTENT_TYPE
} StExtent;

typedef struct {
  StNode node;
  StId counter;
  int extent; /* StExtent */
  StId unit;
  StIds types; /* in a side's copy */
} StReveal;

typedef enum {
  ST_SEEN_BY_ROLLER,
  ST_SEEN_BY_ALL,
  ST_SEEN_BY_UMPIRE
} StSeenBy;

/* The next so many of its parent's dice. */
typedef struct {
  StNode node;
  char *name;
  int count;
  int by;      /* StWho */
  int seen_by; /* StSeenBy */
} StRollRecord;

typedef struct {
  StNode node;
  StIds among;
  StInts dice;
} StSelect;

typedef struct {
  StNode node;
  StId side;
  int points;
  StIds objectives;
  StInts goals; /* see st_goal_number() */
} StScore;

typedef struct {
  StNode node;
  StId side;
  int umpire;
  StPoint at;
  char *text;
} StNote;

/* Like a note, it follows a step and is not counted. */
typedef struct {
  StNode node;
  StId side; /* NULL for the umpire */
  StIds revealed;
} StTakeBack;

extern const StElement st_game_element, st_note_element, st_take_back_element, st_condition_element,
    st_reveal_element, st_attack_element, st_select_element, st_roll_element, st_score_element,
    st_track_element, st_place_element, st_remove_element;
/* Children of any step, each an StText: the umpire's reason, and a picture in base64. */
extern const StElement st_ruling_element, st_photo_element;
/* Text such as 2026-03-14T19:05:00Z. */
extern const StValueType st_time_type;

StStep *st_step_new(const StStepKind *kind);

static inline gboolean
st_node_is_step(gconstpointer node)
{
  return ((const StNode *)node)->element->is_step;
}

static inline const StStepKind *
st_step_kind(const StStep *step)
{
  return (const StStepKind *)step->node.element;
}

/* The further counter that it names: its leader, spotter or victim. */
static inline StId
st_step_partner(const StStep *step)
{
  return step->leader ? step->leader : step->spotter ? step->spotter : step->victim;
}

/* When it was played, in seconds since 1970 UTC, or NAN. A side's copy times only turn and end. */
double st_step_seconds(const StStep *step);
void st_step_set_seconds(StStep *step, gint64 seconds);
/* The umpire's reason, which may be empty, or NULL if he made no ruling on the step. */
const char *st_step_ruling(const StStep *step);

/* What the user called it, or NULL if that is absent or blank. */
const char *st_step_name(const StStep *step);
/* The size of that die of a step or an attack. */
int st_step_die_faces(const StStep *step, guint die);
void st_step_add_die(StStep *step, int face, int faces);
/* Where what was aimed fell, or nowhere. */
StPoint st_step_fall(const StStep *step);

gboolean st_node_is_effect(gconstpointer node);
gboolean st_step_has_effect(const StStep *step);
/* Whether it brings that unit out from under that hip. A NULL unit asks about all of them. */
gboolean st_step_reveals(const StStep *step, StId hip, StId unit);
/* The step's effect on a unit, or NULL. */
StCondition *st_step_condition(const StStep *step, StId unit);
/* Its roll against one target, or NULL. */
StStep *st_step_attack(const StStep *step, StId target);

/* The first take-back between that child of a game and the next step, or NULL. */
StTakeBack *st_take_back_after(gconstpointer node);
/* The side's take-back since the game's last step, which is appended if there is none. Several in
 * a row would count the secret steps between them. */
StTakeBack *st_game_add_take_back(StGame *game, StId side);
/* Keeps the list sorted, since the order of reveals follows a secret roster. */
void st_take_back_add_revealed(StTakeBack *take_back, StId counter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StStep, st_node_free)
