/* The player that thinks. Once in a turn it races plans, and before each order it races the orders
 * that the tactician would give in several moods. docs/expert.md describes it. */
#pragma once

#include "player/situation.h"

enum {
  ST_USUAL_EFFORT = 1800000
};

/* It starts zeroed but for its effort, and must stay where it is. */
typedef struct {
  gint64 effort; /* the work for a turn's orders in a small battle: see rehearsal.h */

  /*< private >*/
  StBattlePlan plan;
  gint64 purse; /* what is left of that */
} StExpert;

/* An order, and how it came by it. All is in the ids of the side's view. */
typedef struct {
  StStep *order;        /* NULL passes the chance up */
  StStep *runner_up;    /* the same, if there were `others` */
  guint others, trials; /* the orders that it beat, and the rehearsals of them all */
  guint games, wins;    /* of those that it played to the end after the order */
} StCounsel;

void st_counsel_clear(StCounsel *counsel);

/* A legal order, or NULL to pass the chance up. The situation is of an StKnownBattle. */
StStep *st_expert_choose(StExpert *expert, StSituation *situation, const StDue *due, guint64 seed);
/* The same for a person who asks. It leaves the situation read. */
StCounsel st_expert_advise(StExpert *expert, StSituation *situation, const StDue *due,
                           guint64 seed);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StCounsel, st_counsel_clear)
