/* A game in progress as the rules see it: the position, and the book-keeping that it lacks, such as
 * points spent and rounds ranged. It changes only by recording steps, and it records any step as it
 * was played, legal or not. */
#pragma once

#include "base/dice.h"
#include "base/limits.h"
#include "model/goal-progress.h"
#include "model/unit-type.h"
#include "rules/ground.h"

/* What one counter has done in this turn. */
typedef struct {
  double moved; /* metres along its paths */
  int moves, attacks, missions;
  gboolean rallied, has_die;
  gboolean ran;                   /* as a routed unit must */
  gboolean watches;               /* it has gone on overwatch */
  int reactions;                  /* that cost nothing */
  int activations;                /* by a card or chit */
  int pool;                       /* AP left of its command die */
  int active_phase;               /* the last that it was activated in */
  guint8 actions[ST_MAX_ACTIONS]; /* how often it has taken each of the rules' own */
} StTurnRecord;

/* Where a gun last fired, and how far it has got with that aim point. */
typedef struct {
  StPoint aim, impact;
  int facing;
  int rounds;       /* ranging rounds at this aim */
  int effect_turns; /* in a row, up to `effect_turn` */
  int effect_turn;
} StGunRecord;

/* All that the battle keeps for one counter. */
typedef struct {
  const StType *type; /* NULL unless it is a unit */
  StTurnRecord turn;
  StGunRecord shoot;
  guint platoon; /* an index; under command dice, like its activation and phases */
  int activation;
  StInts phases;
  guint64 phase_bits;         /* one for each of those, modulo 64 */
  guint moved_by, reacted_to; /* serial numbers of moves */
  int overwatch;              /* shots left */
  gconstpointer holder;       /* whose card it acts on in this turn; NULL for any of its side's */
  guint activated_by;         /* the number of a draw */
  double tie_key, tie_weight; /* its tie-break dice in this phase, as one number */
  int rolled_in;              /* the last turn in which its arrival was rolled for */
  gboolean released;          /* that roll has succeeded */
  int figures_last_turn, figures_this_turn; /* as each began */
  guint32 checks_owed;                      /* a bit for each of the rules' checks */
  StId causes[2];                           /* of those: who fired at it, and who was lost nearby */
} StCounterRecord;

/* See calls.h. */
typedef struct {
  gboolean wanted, made;
  StId squad; /* NULL for a pass */
  int phase;
} StSquadCall;

/* All that the battle keeps for a side. Every side has one, in the scenario's order. */
typedef struct {
  const StSide *side;
  int points;
  gboolean commanded; /* it has rolled for points in its present turn */
  gboolean uncounted; /* it acted without, so its points are unknown */

  /* Command dice. */
  gboolean lost_tie; /* in this phase */
  int turns_passed;  /* in the tie of the active squad */
  StSquadCall call;
} StSideRecord;

/* A platoon's command dice in this round. */
typedef struct {
  gconstpointer owner; /* a formation, or a side for its units that are in none */
  gboolean rolled;
  int unassigned[ST_D6 + 1]; /* by face */
} StPlatoon;

/* The cards or chits of one face that are still to be drawn in this turn. */
typedef struct {
  const StSide *side;   /* NULL for those that end the turn */
  gconstpointer holder; /* the side, formation or piece that they name, or NULL */
  int left;
} StCard;

/* What the other sides may react to. */
typedef struct {
  guint serial;
  StId counter; /* NULL once anything else has been done */
  StPoint from;
  StPath path;      /* borrowed from the step */
  guint n_counters; /* of the position before it */
} StLastMove;

typedef struct StSequence StSequence;

typedef struct {
  const StScenario *scenario;
  const StRuleset *rules;
  const StGround *ground;
  const StSequence *sequence;
  double scale;     /* metres to the centimetre */
  double tolerance; /* metres by which a real table’s measurements may be off; 0 unless set */
  /* Passing over a side that has nothing to do would tell what it has off the table. */
  gboolean asks_idle_sides;
  /* Every step comes straight from the resolver, so what it cost need not be worked out again. */
  gboolean trusts_working;
  StPosition *position;
  GArray *counter_records, *side_records, *platoons, *cards;

  int turn;
  const StSide *first, *acting; /* `first` is NULL until it is known */
  const StSide *sniper_due;
  gboolean over;

  /* The rules' checks. */
  const GPtrArray *checks;
  guint check_events;      /* a bit for the StEvent of each that could come up */
  gboolean owes_checks;    /* or may */
  gboolean turn_is_ending; /* its last checks have begun */

  /* The length of the game. */
  int last_turn;   /* as far as it has been rolled for */
  int closed_turn; /* the last one that ended with that roll, or 0 */
  GPtrArray *winning_goals;
  const StGoal *won_by; /* the first of them to be met */
  gboolean both_won;    /* another side met one in the same step */
  gboolean played_on;   /* after that */
  gboolean has_arrival_rolls;
  StLastMove move;

  /* Deck and bag. */
  guint n_draws;
  gconstpointer holder; /* of the card in play, once that is known */

  /* Leader roll. */
  int actions_in_row, passes;
  gboolean may_go_on;

  /* Command dice. */
  StId active;
  gboolean ordered;   /* the active squad has had an order */
  gboolean is_spent;  /* its turn is over, since the next has been rolled or called for */
  gboolean has_calls; /* see calls.h */
  int free_ap;
  const StSide *tie_winner; /* of this phase */
} StBattle;

/* It borrows all three, and each step that it records. They must be free of validation errors. */
StBattle *st_battle_new(const StScenario *scenario, const StRuleset *rules, const StGround *ground);
/* To try steps out on. See st_position_copy(). */
StBattle *st_battle_copy(const StBattle *battle);
/* Takes a copy back to `from`, or on to it, and allocates only if that has grown. */
void st_battle_assign(StBattle *copy, const StBattle *from);
void st_battle_free(StBattle *battle);

void st_battle_record(StBattle *battle, const StStep *step);

static inline StCounter *
st_battle_find(const StBattle *battle, StId id)
{
  return st_position_find(battle->position, id);
}

static inline StCounterRecord *
st_battle_counter_record(const StBattle *battle, const StCounter *counter)
{
  return &g_array_index(battle->counter_records, StCounterRecord,
                        st_counter_index(battle->position, counter));
}

static inline const StType *
st_battle_type(const StBattle *battle, const StCounter *counter)
{
  return st_battle_counter_record(battle, counter)->type;
}

/* As st_side_index(), but quicker. */
static inline guint
st_battle_side_index(const StBattle *battle, const StSide *side)
{
  guint i = 0;

  while (i + 1 < battle->side_records->len &&
         g_array_index(battle->side_records, StSideRecord, i).side != side)
    i++;
  return i;
}

static inline StSideRecord *
st_battle_side_record(const StBattle *battle, const StSide *side)
{
  return &g_array_index(battle->side_records, StSideRecord, st_battle_side_index(battle, side));
}

/* As st_side_next(), but quicker. */
static inline const StSide *
st_battle_next_side(const StBattle *battle, const StSide *side)
{
  guint next = st_battle_side_index(battle, side) + 1;

  return g_array_index(battle->side_records, StSideRecord,
                       next < battle->side_records->len ? next : 0)
      .side;
}

static inline double
st_battle_metres(const StBattle *battle, StLength length)
{
  return st_length_metres(length, battle->scale);
}

/* For messages. Interned. */
const char *st_battle_name(const StBattle *battle, const StCounter *counter);

/* A unit that is on the table and not routed. */
static inline gboolean
st_battle_is_steady(const StCounter *counter)
{
  return counter->kind == ST_COUNTER_UNIT && st_counter_in_play(counter) &&
         counter->status < ST_ROUTED;
}

/* A leader who is on the table, or aboard something that is. */
gboolean st_battle_commands(const StBattle *battle, const StCounter *counter);
/* A reinforcement that is still to enter. */
gboolean st_battle_is_awaited(const StCounter *counter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StBattle, st_battle_free)
