/* What each mechanism gives the resolver, and what the mechanisms share. */
#pragma once

#include "rules/resolver.h"

#include <glib/gi18n.h>

/* The stages are those of resolver.h. The last two may be NULL. */
typedef struct {
  StRule rule;
  gboolean (*is_sound)(const StCase *c, GError **error);
  gboolean (*is_possible)(const StCase *c, GError **error);
  void (*work_out)(StCase *c);
} StAction;

extern const StAction st_enter_action, st_move_action, st_spot_action, st_fire_action,
    st_artillery_action, st_melee_action, st_rally_action, st_sniper_action, st_end_action;

/* Is FALSE. The message is made only if it is wanted, because players try many orders. */
#define ST_REFUSE(error, rule, ...)                                                                \
  (((error) ? g_set_error(error, ST_RULE_ERROR, rule, __VA_ARGS__) : (void)0), FALSE)

const StCounter *st_case_actor(const StCase *c);
const StCounter *st_case_target(const StCase *c);
const StCounter *st_case_helper(const StCase *c);
const char *st_case_name(const StCase *c, const StCounter *counter);

/* Whether a distance is no more than a limit, at the rules' precision and with the case's slack. */
gboolean st_case_within(const StCase *c, double distance, double limit);

/* Parts of the checks. */
gboolean st_case_need_on_table(const StCase *c, const StCounter *counter, GError **error);
gboolean st_case_need_unit(const StCase *c, const StCounter *counter, GError **error);
/* A unit of one side and a counter of another, both on the table. */
gboolean st_case_need_opponents(const StCase *c, GError **error);
gboolean st_case_need_steady(const StCase *c, const StCounter *unit, GError **error);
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
