/* The one description of a kind of step. The reader, replay, each side's view, narration, overlays,
 * statistics, recorder and referee all ask it, and name no kind themselves.
 *
 * Each description stands beside its rule, and rules/step-kinds.h lists them. Replay reads only the
 * element and the traits. docs/adding-a-step.md shows how to add one. */
#pragma once

#include "model/game.h"

/* Where a field's value comes from: StField.role. */
enum {
  ST_ROLE_DECISION, /* a player chooses it, so an order has it */
  ST_ROLE_ROLL,     /* the dice show it */
  ST_ROLE_RESULT,   /* the rules make it of the dice */
  ST_ROLE_WORKING,  /* likewise, but it is for display only */
};

/* Who may read a field: StField.secrecy. */
enum {
  ST_SECRET, /* the side whose step it is */
  ST_UMPIRE_ONLY,
  ST_PUBLIC,
  ST_AS_SEEN,          /* the enemy gets the counter that he sees, which may be a flag */
  ST_IF_OPEN,          /* he gets it only if it is a unit in the open */
  ST_IF_ACTOR_OPEN,    /* he gets it only if the actor is one */
  ST_NAMES_MAKER,      /* he gets the side that made the step, since he may not see the actor */
  ST_UNLESS_CONCEALED, /* secret, and from that side too if a concealed enemy took part */
};

/* What an id must name: StField.refers. */
enum {
  ST_TO_COUNTER,
  ST_TO_UNIT,
  ST_TO_SQUAD, /* a unit or a fake */
  ST_TO_SIDE,
  ST_TO_SIDE_OR_COUNTER,
  ST_TO_FORMATION,
  ST_TO_OBJECTIVE,
  ST_TO_WEAPON,
  ST_TO_TYPE,
  ST_TO_MARKER,
};

typedef enum {
  ST_FALLS_DUE,   /* the sequence of play calls for it */
  ST_SIDE_CHOICE, /* a side may make it, at no cost */
  ST_UNIT_ORDER,  /* a counter does it, and its side pays */
} StTaker;

typedef enum {
  ST_TRAIT_BEGINS_TURN = 1 << 0,
  ST_TRAIT_BEGINS_PHASE = 1 << 1,
  ST_TRAIT_ENDS_GAME = 1 << 2,
  ST_TRAIT_BOOKKEEPING = 1 << 3,   /* it only says who is next */
  ST_TRAIT_HANDS_OVER = 1 << 4,    /* play passes to the enemy, unless it has `success` */
  ST_TRAIT_SECRET = 1 << 5,        /* the enemy sees nothing of it */
  ST_TRAIT_TELLS_DICE = 1 << 6,    /* its sentence has them */
  ST_TRAIT_ARRIVES = 1 << 7,       /* the actor comes onto the table `at` a place */
  ST_TRAIT_MOVES = 1 << 8,         /* the actor follows `path` */
  ST_TRAIT_LOOKS = 1 << 9,         /* it reveals, and does no harm */
  ST_TRAIT_RECOVERS = 1 << 10,     /* its effects help the actor */
  ST_TRAIT_ATTACKS = 1 << 11,      /* its effects harm, and count towards luck */
  ST_TRAIT_DIRECT_FIRE = 1 << 12,  /* one shot at the target's stack */
  ST_TRAIT_PICKS_VICTIM = 1 << 13, /* its side chooses within the target's stack */
  ST_TRAIT_SCATTERS = 1 << 14,     /* it is aimed `at` a place and falls on `impact` */
  ST_TRAIT_MUTUAL = 1 << 15,       /* the target strikes back */
  ST_TRAIT_WATCHES = 1 << 16,      /* the actor holds its fire for the enemy's moves */
  ST_TRAIT_OWN_ACTION = 1 << 17,   /* it takes the `procedure` of the rules file that it names */
  ST_TRAIT_INTERRUPTS = 1 << 24,   /* it is no part of the sequence, which goes on as before */
  ST_TRAIT_MOUNTS = 1 << 25,       /* the actor gets into `vehicle` */
  ST_TRAIT_DISMOUNTS = 1 << 26,    /* the actor sets down `passenger`, or all */
  ST_TRAIT_TURNS = 1 << 27,        /* the actor takes a new `facing` */
  ST_TRAIT_CLIMBS = 1 << 28,       /* the actor goes to `storey` */
  ST_TRAIT_LEAVES = 1 << 29,       /* the actor leaves the table */
  ST_TRAIT_BY_HAND = 1 << 30,      /* no rule makes it, so it is taken as it stands */
} StTrait;

/* The heading that filters, the timeline and causes of loss put it under. */
typedef enum {
  ST_CATEGORY_OTHER,
  ST_CATEGORY_TURNS,
  ST_CATEGORY_COMMAND,
  ST_CATEGORY_MOVES,
  ST_CATEGORY_SPOTTING,
  ST_CATEGORY_FIRE,
  ST_CATEGORY_ARTILLERY,
  ST_CATEGORY_MELEE,
  ST_CATEGORY_RALLIES,
  ST_CATEGORY_SNIPERS,
  ST_CATEGORY_ACTIONS,
} StCategory;

/* Its mark on the map. Its dice and effects get a card whatever this is. */
typedef enum {
  ST_DRAW_NOTHING,
  ST_DRAW_RING,   /* round the actor */
  ST_DRAW_TRAIL,  /* along the path */
  ST_DRAW_SHOT,   /* an arrow to the target */
  ST_DRAW_LOOK,   /* a dotted one */
  ST_DRAW_SHELL,  /* the aim point, the error and the impact area */
  ST_DRAW_SWORDS, /* between actor and target */
  ST_DRAW_SIGHTS, /* on the target */
  ST_DRAW_HELP,   /* a green ring, and an arrow from the leader */
  ST_DRAW_EXIT,   /* an arrow off the nearest edge */
  ST_DRAW_ACTION, /* a shot, a shell or a ring, as far as it has a target or an aim point */
} StDrawing;

typedef struct StStory StStory;   /* words/narration.h */
typedef struct StAction StAction; /* rules/action.h */

struct StStepKind {
  StElement element;
  StTaker taker;
  guint traits; /* StTrait */
  StCategory category;
  StDrawing drawing;

  /* Untranslated formats, for the name of the actor or else the side, and then the target's. */
  const char *title, *sentence;
  /* In their place, where the words need more. */
  char *(*dup_title)(const StStep *order, const char *who, const char *target);
  void (*tell)(const StStory *story);
  const char *no_effect; /* a further sentence when it has none, or NULL */

  /* Where several throw its dice: the counter or side whose die that is. */
  StId (*thrower)(const StStep *step, const StScenario *scenario, guint die);
  const StAction *action;
  const char *procedure; /* the id of the one that works it out, or NULL */
};

#define ST_STEP_ELEMENT(xml_name)                                                                  \
  .element.name = (xml_name), .element.size = sizeof(StStep), .element.is_step = TRUE

/* The last arguments are the doc, and any further members of StField. */
#define ST_STEP_FIELD(what, member, name, type, use, who, ...)                                     \
  ST_FIELD(StStep, member, name, type, use, __VA_ARGS__, .role = (what), .secrecy = (who))
#define ST_DECISION(...) ST_STEP_FIELD(ST_ROLE_DECISION, __VA_ARGS__)
#define ST_ROLLED(...) ST_STEP_FIELD(ST_ROLE_ROLL, __VA_ARGS__)
#define ST_RESULT(...) ST_STEP_FIELD(ST_ROLE_RESULT, __VA_ARGS__)
#define ST_WORKING(member, name, type, ...)                                                        \
  ST_STEP_FIELD(ST_ROLE_WORKING, member, name, type, ST_OPTIONAL, __VA_ARGS__)

/* The gaps between a side's own steps would tell how long the enemy took over unseen ones. */
#define ST_TIME_FIELD(who)                                                                         \
  ST_DECISION(time, "time", st_time_type, ST_OPTIONAL, who,                                        \
              "When it was played. Secret, except on turn and end.")
/* It follows `dice`, and is as secret. */
#define ST_FACES_FIELD(who)                                                                        \
  ST_ROLLED(faces, "faces", st_die_sizes_type, ST_OPTIONAL, who,                                   \
            "The size of all its dice, or of each in turn. By default 6.", .since = 2)
#define ST_NAME_FIELD                                                                              \
  ST_DECISION(name, "name", st_text_type, ST_OPTIONAL, ST_PUBLIC, "What the players call it.",     \
              .since = 2)
#define ST_POINTS_LEFT_FIELD                                                                       \
  ST_WORKING(points_left, "points-left", st_count_type, ST_SECRET,                                 \
             "Working: the command points or AP left afterwards.")
/* The enemy never gets these: to leave them out only where a hidden counter took part would tell
 * that one did. */
#define ST_FIREPOWER_FIELD                                                                         \
  ST_WORKING(firepower, "firepower", st_count_type, ST_UNLESS_CONCEALED, "Working: the firepower.")
#define ST_SHIFT_FIELD                                                                             \
  ST_WORKING(shift, "shift", st_shift_type, ST_UNLESS_CONCEALED,                                   \
             "Working: the sum of the column shifts.")
/* For a kind that may answer an enemy move. */
#define ST_REACTION_FIELDS                                                                         \
  ST_WORKING(reaction, "reaction", st_switch_type, ST_PUBLIC,                                      \
             "It answers an enemy move. Needed only where it could be the unit's own turn."),      \
      ST_DECISION(meeting_place, "at", st_point_type, ST_OPTIONAL, ST_PUBLIC,                      \
                  "Where on its path a reaction meets the mover. By default where it stands.",     \
                  .since = 2)
#define ST_EFFECTS                                                                                 \
  &st_reveal_element, &st_condition_element, &st_track_element, &st_place_element,                 \
      &st_remove_element
#define ST_ATTACHMENTS &st_ruling_element, &st_photo_element

extern const StValueType st_shift_type;

/* Every kind, and every child that a game may have. NULL ends each. */
extern const StStepKind *const st_step_kinds[];
extern const StElement *const st_game_children[];

/* The first that has the trait. */
const StStepKind *st_step_kind_with(StTrait trait);

/* The kind's field for that member of StStep, or NULL. */
#define ST_KIND_FIELD(kind, member) st_step_kind_field(kind, offsetof(StStep, member))
#define ST_STEP_USES(step, member) (ST_KIND_FIELD(st_step_kind(step), member) != NULL)
const StField *st_step_kind_field(const StStepKind *kind, gsize offset);

/* Whether it has any of the traits. */
/* The traits by which a step changes where or how a counter stands. */
#define ST_TRAITS_OF_PLACE                                                                         \
  (ST_TRAIT_MOVES | ST_TRAIT_ARRIVES | ST_TRAIT_LEAVES | ST_TRAIT_MOUNTS | ST_TRAIT_DISMOUNTS |    \
   ST_TRAIT_TURNS | ST_TRAIT_CLIMBS)

static inline gboolean
st_step_has(const StStep *step, guint traits)
{
  return (st_step_kind(step)->traits & traits) != 0;
}

static inline gboolean
st_step_is_order(const StStep *step)
{
  return st_step_kind(step)->taker == ST_UNIT_ORDER;
}

/* Where on the target's path a reaction meets it. Unset for its present place, and for any other
 * step. */
StPoint st_step_meeting_place(const StStep *step);
/* Whether its kind may change counters. */
gboolean st_step_takes_effects(const StStep *step);
/* Whether its `side` is a result. */
gboolean st_step_has_winner(const StStep *step);
