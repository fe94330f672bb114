/* A source of dice. Rules ask it for rolls and never know whether the faces are seeded, typed in,
 * read from a log or enumerated. */
#pragma once

#include <glib.h>

enum {
  ST_D6 = 6
};

typedef enum {
  ST_ROLL_MAIN,       /* the step's own dice */
  ST_ROLL_CROSSHAIRS, /* the scatter die: `need` or less is a hit */
  ST_ROLL_BEARING,    /* its arrow: 1 to 360 */
  ST_ROLL_ERROR,
  ST_ROLL_ATTACK, /* against `subject` */
  ST_ROLL_SELECT, /* one die for each of `among` */
  ST_ROLL_PICK,   /* a player's choice from `among`, which chance makes evenly */
} StRollPurpose;

typedef enum {
  ST_DIE_FIRST,
  ST_DIE_REROLLED,
  ST_DIE_FURTHER
} StDieStage;

/* What a roll is for, so that a log can look it up and a person can be asked for it. */
typedef struct {
  StRollPurpose purpose;
  const char *subject;
  const char *const *among; /* may be NULL */
  int need;

  /* Of a procedure's roll. */
  gconstpointer line; /* its StStatement */
  guint serial;       /* the same for all dice of one roll, and for no others of the step */
  StDieStage stage;
  const char *opponent; /* the procedure's target */
  gboolean by_target;
  gboolean varies; /* which dice are asked for may tell of the target */
} StRoll;

typedef gboolean (*StDecided)(const int *faces, gconstpointer data);

typedef struct StDice StDice;
typedef struct StWeights StWeights; /* exact-odds.h */

/* A source starts with this struct. Only `one` is required; the rest let a source solve a whole
 * roll at once. */
struct StDice {
  int (*one)(StDice *dice, const StRoll *roll, int faces);
  void (*sum)(StDice *dice, guint n, int *faces);
  void (*highest)(StDice *dice, const StRoll *roll, guint n, int *faces);
  void (*decisive)(StDice *dice, guint n, StDecided decided, gconstpointer data, int *faces);
  /* Picks one of several outcomes, by its index, in place of all the dice that lead to them. */
  guint (*weighed)(StDice *dice, const StRoll *roll, const StWeights *weights);
  gboolean ran_out; /* it had too few faces and made some up, so the result is worthless */
};

/* From 1 to `faces`. */
int st_dice_one(StDice *dice, const StRoll *roll, int faces);

/* These roll `n` D6 into `faces`. */

/* For when only the total matters. Returns it. */
int st_dice_sum(StDice *dice, const StRoll *roll, guint n, int *faces);
/* For when only the set of highest dice matters. Returns their face. */
int st_dice_highest(StDice *dice, const StRoll *roll, guint n, int *faces);

/* Rolls `n` D6 again and again until they decide, which some faces must. Appends all of them to an
 * array of ints, so the last `n` are the decisive ones. It gives up, undecided, before they are
 * more than a file can hold: a hundred sides would never see a single highest die. */
void st_dice_until(StDice *dice, guint n, StDecided decided, gconstpointer data, GArray *faces);

/* The same faces for the same seed on every machine. */
typedef struct {
  StDice dice;
  guint64 state;
} StSeededDice;

StSeededDice st_seeded_dice(guint64 seed);

/* Faces from a real table, in the order that the rules ask for them. */
typedef struct {
  StDice dice;
  const int *faces; /* borrowed */
  guint n, used;
} StTypedDice;

StTypedDice st_typed_dice(const int *faces, guint n);
