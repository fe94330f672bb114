/* How far a shell strays, under either artillery system. */
#pragma once

#include "base/dice.h"
#include "base/exact-odds.h"
#include "rules/rulebook.h"

enum {
  ST_HEX_DEGREES = 60,       /* between the directions of a hex */
  ST_MOST_SCATTER_STEPS = 99 /* that a rules file can state */
};

typedef struct {
  double distance; /* metres from the spotter to the aim point */
  int rounds;      /* ranging rounds already fired at it */
  StId nation;
  double metres_per_cm;
} StAim;

/* Members are ST_UNSET where nothing was rolled. */
typedef struct {
  int bearing; /* or ST_SCATTER_HIT */
  int error_die, steps;
  int faces[3]; /* of the D6 that hex accuracy rolls */
  guint n_faces;
} StScatter;

/* What the two systems of artillery differ in, beside their roll. */
typedef struct {
  int degrees_apart;   /* the bearings that an error may take */
  gboolean plain_dice; /* it rolls D6 into the step's dice, and has no scatter die or error die */
  void (*explain)(StRulebook *book);
  const char *log_dice; /* as in StLogLine */
} StScatterSystem;

/* One way for a shell to fall, with faces that lead there. */
typedef struct {
  StPoint impact;
  int faces[3];
  guint n_faces;
} StLanding;

/* NULL for direct fire only. All that follows needs rules that have artillery. */
const StScatterSystem *st_scatter_system(const StRuleset *rules);

/* The nearest to `at` for a shell aimed at `centre`. Its impact is unset if `at` is more than a
 * step beyond the farthest. */
StLanding st_scatter_nearest(const StRuleset *rules, const StAim *aim, StPoint centre, StPoint at);

StScatter st_scatter_roll(const StRuleset *rules, const StAim *aim, StDice *dice);

/* The most steps that it can stray; 0 when it is on target for certain. */
int st_scatter_most_steps(const StRuleset *rules, const StAim *aim);

/* Under hex accuracy: the nation's own row, or else that of "other". */
const StNationAccuracy *st_scatter_accuracy(const StRuleset *rules, StId nation);

/* The exact odds of every way that it can fall. Only st_scatter_impact() can read their outcomes.
 */
StOdds *st_scatter_odds(const StRuleset *rules, const StAim *aim);
/* `step` is the error for each pip or hex, in metres. */
StPoint st_scatter_impact(int outcome, StPoint aim, double step);
/* The chance that it strays by no more than that many steps. */
double st_scatter_chance_within(const StRuleset *rules, const StAim *aim, int steps);
