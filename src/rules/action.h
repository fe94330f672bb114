/* What each mechanism gives the resolver, and what the mechanisms share. */
#pragma once

#include "rules/forecast.h"
#include "rules/step-kinds.h"
#include "words/narration.h"

#include <glib/gi18n.h>

typedef enum {
  ST_IN_TURN,
  ST_IN_TURN_OR_REACTION,
  ST_IN_TURN_OR_MORALE_PHASE, /* under command dice it comes before combat, and is free */
  ST_FROM_THE_START,          /* also before the first turn */
  ST_AT_ANY_TIME,
} StTiming;

/* The limit of a turn that it counts against. */
typedef enum {
  ST_UNLIMITED,
  ST_LIMIT_OF_MOVES,
  ST_LIMIT_OF_ATTACKS,
  ST_LIMIT_OF_WHOLE_TURN, /* it takes the place of all moves and attacks */
} StLimit;

/* A way to give an order, which has a button. */
typedef struct {
  const StStepKind *kind;
  const char *label; /* untranslated and unique; NULL ends a list */
  /* Whether the counter should have the button, even if the rules forbid the order now. */
  gboolean (*suits)(const StBattle *battle, const StCounter *counter);
  StMission mission;
  gboolean gathers;   /* the rest of its stack join in */
  StAimKind aim;      /* of the rules' own actions */
  gboolean comes_out; /* the unit leaves its hip */
  /* For a verb that completes its own order, which has its actor. With choices, each has a button
   * of its own; without, it waits for a place. The caller frees the items and the label. */
  void (*fill)(const StBattle *battle, StStep *order, StId choice, StPoint at);
  StIds (*dup_choices)(const StBattle *battle, const StCounter *counter);
  char *(*dup_label)(const StBattle *battle, StId choice);
} StVerb;

#define ST_VERBS(...) ((const StVerb[]){__VA_ARGS__, {0}})

/* The rule of a kind of step. Any function may be NULL. */
struct StAction {
  StRule rule;
  StTiming timing;
  StLimit limit;
  gboolean wakes_snipers;
  const StVerb *verbs;

  /* The stages of resolver.h. A kind with no is_sound() belongs to a sequence of play, which judges
   * it and works it out. */
  gboolean (*is_sound)(const StCase *c, GError **error);
  gboolean (*is_possible)(const StCase *c, GError **error);
  void (*work_out)(StCase *c);
  /* Book-keeping, before the step changes the position. */
  void (*record)(StBattle *battle, const StStep *step);

  /* Under command dice; by default 1. */
  int (*ap_cost)(const StBattle *battle, const StStep *step);
  /* How many orders it is paid as; by default 1. */
  int (*orders)(const StBattle *battle, const StStep *step);
  /* In place of `limit`, where that depends on the rules. */
  StLimit (*limit_of)(const StBattle *battle, const StStep *step);
  /* `tried` is the order as some dice worked it out. */
  void (*forecast)(const StCase *c, const StStep *tried, StForecast *forecast);
  /* For a kind that is typed as a choice and not as dice: the finished steps to choose from, and
   * whether that list would tell one side of another. */
  GPtrArray *(*dup_outcomes)(const StBattle *battle, const StStep *order);
  gboolean (*has_secret_outcomes)(const StBattle *battle);
  /* What to ask a player who types its dice. Translated. */
  const char *(*ask_for_die)(guint index);
  /* Why dice that were rolled under other mechanisms mean nothing under these rules, or NULL. */
  const char *(*why_incomparable)(const StRuleset *was, const StRuleset *now);
};

static inline const StAction *
st_step_action(const StStep *step)
{
  return st_step_kind(step)->action;
}

static inline StLimit
st_step_limit(const StBattle *battle, const StStep *step)
{
  const StAction *action = st_step_action(step);

  return action->limit_of ? action->limit_of(battle, step) : action->limit;
}

/* What the rules call the action or check that the step names. */
const char *st_step_procedure_name(const StRuleset *rules, const StStep *step);

/* For a verb that suits any unit on the table. */
gboolean st_suits_unit_in_play(const StBattle *battle, const StCounter *counter);

/* For a kind that takes the place of a move. */
void st_battle_count_move(StBattle *battle, const StStep *step);
int st_ap_cost_of_one_move(const StBattle *battle, const StStep *step);

/* Is FALSE. The message is made only if it is wanted, because players try many orders. */
#define ST_REFUSE(error, rule, ...)                                                                \
  (((error) ? g_set_error(error, ST_RULE_ERROR, rule, __VA_ARGS__) : (void)0), FALSE)

const StCounter *st_case_target(const StCase *c);
const StCounter *st_case_partner(const StCase *c);
const char *st_case_name(const StCase *c, const StCounter *counter);

/* Whether a distance is no more than a limit, at the rules' precision and with the case's slack. */
gboolean st_case_within(const StCase *c, double distance, double limit);

/* Parts of the checks. */
gboolean st_case_need_on_table(const StCase *c, const StCounter *counter, GError **error);
gboolean st_case_need_unit(const StCase *c, const StCounter *counter, GError **error);
/* A unit of one side and a counter of another, both on the table. */
gboolean st_case_need_opponents(const StCase *c, GError **error);
gboolean st_case_need_steady(const StCase *c, const StCounter *unit, GError **error);
/* Neither pinned nor routed. */
gboolean st_case_need_mobile(const StCase *c, const StCounter *counter, GError **error);
gboolean st_case_need_sight(const StCase *c, const StCounter *unit, StPoint to, GError **error);

/* Rolls D6 that matter one by one into the step's dice. */
int st_case_roll(StCase *c);
/* Rolls `n` D6 into the dice of `holder`, the step or an attack in it, and returns their total. */
int st_case_roll_sum(StCase *c, StStep *holder, guint n);

/* These add effects, and do nothing when there is nothing to change. */
void st_case_reveal_counter(StCase *c, const StCounter *counter);
void st_case_reveal_unit(StCase *c, const StCounter *unit);
/* `state` is a changed copy of the unit. */
void st_case_change(StCase *c, const StCounter *state);

static inline const StCounter *
st_case_actor(const StCase *c)
{
  return st_battle_find(c->battle, c->order->actor);
}
