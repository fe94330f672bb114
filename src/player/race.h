/* Finds the best of some orders by rehearsing them. The worse half drops out in each round, so most
 * of the work goes to telling the good ones apart. It counts work and never time. */
#pragma once

#include "player/situation.h"

typedef struct StRace StRace;

typedef struct {
  StBattlePlan plan;
  StStep *order; /* NULL passes the chance up */
  guint games;

  /*< private >*/
  double score;
  guint number;
} StEntrant;

/* Borrows both. A rehearsal lasts so many turns, and all of them may take about so much work. */
StRace *st_race_new(const StSituation *situation, const StDue *due, guint64 seed, int turns,
                    gint64 work);
void st_race_free(StRace *race);

/* Whether the work is enough for one more. */
gboolean st_race_has_room(const StRace *race);
gboolean st_race_has_order(const StRace *race, const StStep *order);
/* Takes the order. The first is the favourite, which only a clearly better one beats. */
void st_race_enter(StRace *race, const StBattlePlan *plan, StStep *order);

/* Of StEntrant, the winner first. The race owns them. */
GArray *st_race_run(StRace *race);
/* The work that it has done. */
gint64 st_race_work(const StRace *race);
/* Plays that one's game to the end, with as much work again. Returns how often, and `*wins` gets
 * how often it won. */
guint st_race_play_out(StRace *race, const StEntrant *entrant, guint *wins);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRace, st_race_free)
