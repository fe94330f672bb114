/* What a side might do next. Each tactic adds its options, and the player takes the best that the
 * rules allow. */
#pragma once

#include "player/situation.h"
#include "rules/step-kinds.h"

typedef struct {
  StTrait does; /* the one that marks out its kind of step; 0 for no option */
  double gain;
  const StCounter *actor, *target, *partner;
  StId weapon;
  StId action; /* of the rules' own */
  StPoint at;
  StMission mission;
  gboolean planned;  /* a move follows the mover's plan, and needs no `at` */
  gboolean straight; /* a move goes directly to `at`, which need be no waypoint */
  gboolean reacts;   /* to the target `at` that place on its path */
  gboolean stale;    /* a move whose gain is as it was before the last few orders */
} StOption;

typedef struct {
  StSituation *situation;
  const StCounter *active; /* the only squad that may act, or NULL */
  int budget;              /* orders that the side can still pay for */
  GArray *list;            /* of StOption */
  guint n_weighed;         /* movers so far */
} StOptions;

/* Routes are summed in single precision, so they keep this far inside a limit. */
#define ST_WHOLE_MOVE 0.9999
/* A move that gains less is not worth the bother. */
#define ST_LEAST_GAIN 0.2

/* Rules may make an order free. The player still stops at this many of a kind in a turn. */
enum {
  ST_MOST_REPEATS = 20
};

static inline void
st_options_add(StOptions *options, StOption option)
{
  if (option.gain > 0)
    g_array_append_val(options->list, option);
}

/* Whether the counter could have an order now. */
gboolean st_options_may_order(const StOptions *options, const StCounter *counter);
/* How many moves or attacks the counter has left in this turn. */
int st_options_moves_left(const StOptions *options, const StCounter *counter);
int st_options_attacks_left(const StOptions *options, const StCounter *counter);

/* shooting.c */
void st_options_add_attacks(StOptions *options);
/* Vehicles and guns turn to the enemy, where the rules give them a reason. */
void st_options_add_facings(StOptions *options);
void st_options_add_reactions(StOptions *options);
void st_options_add_sniping(StOptions *options);
/* What a point that is kept for reaction fire may gain. `*targets` gets the enemies that may come
 * into range. */
double st_reaction_prospect(const StSituation *situation, int *targets);

/* gunnery.c */
void st_options_add_missions(StOptions *options);
/* Metres from the aim point within which the gun's next round could hurt someone. */
double st_gun_danger_radius(const StBattle *battle, const StCounter *gun);

/* own-actions.c */
void st_options_add_own_actions(StOptions *options);

/* rallying.c */
void st_options_add_rallies(StOptions *options);

/* carrying.c */
void st_options_add_transport(StOptions *options);
/* For a unit beside it that will mount when its own chance comes. */
gboolean st_carrier_waits(const StSituation *situation, const StTroop *carrier);
void st_options_add_climbs(StOptions *options);

/* manoeuvre.c */
void st_options_add_moves(StOptions *options);
/* In place of its stale one. */
void st_options_renew_move(StOptions *options, const StCounter *mover);
/* The run that a routed unit would choose. It does nothing if it finds none. */
StOption st_options_run(const StOptions *options, StTroop *unit, const StCounter *pursuer);
void st_options_add_arrivals(StOptions *options);

/* goal-tactics.c */
void st_options_add_exits(StOptions *options);

/* move-path.c: the way for a move option. It is empty if there is none. */
StPath st_option_dup_path(const StOptions *options, const StOption *option);
/* The most that the next move may cost, in moves, and the most metres that it may cover. */
double st_options_move_limit(const StOptions *options, const StTroop *mover, double *metres);
/* The metres beyond which its next move gives a hip's type away, if that matters. */
double st_secret_metres(const StSituation *situation, const StTroop *mover);
