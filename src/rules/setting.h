/* The facts that a procedure reads: of an order in a battle, or of a question about odds. */
#pragma once

#include "procedures/outcomes.h"
#include "procedures/program.h"
#include "rules/resolver.h"

/* The unit or the target. All may be absent: it is then a fresh, unarmoured squad in the open. */
typedef struct {
  const StType *type;
  const StCounter *state;  /* a unit, or a copy of one */
  const StCounter *placed; /* the battle's own counter, which may be a flag */
} StParty;

/* A value that takes the place of what the setting would say. */
typedef struct {
  StFactKind kind;
  StWho who;
  double value;
  StId id; /* needed where several facts are of that kind, as traits and inputs are */
} StGiven;

/* It borrows all. A question needs only `rules` and `scale`. */
typedef struct {
  const StRuleset *rules;
  double scale;
  StParty parties[2]; /* by StWho */
  StId weapon;        /* that fires alone */
  const StCase *c;
  const StGiven *given;
  guint n_given;
  const StSide *knower; /* if set, the markers that are hidden from it do not count */
} StSetting;

static inline StGiven
st_given(const StFact *fact, double value)
{
  return (StGiven){fact->kind, fact->who, value, fact->id};
}

/* `unit` and `target` are the battle's counters, or NULL. */
StSetting st_case_setting(const StCase *c, const StCounter *unit, const StCounter *target);

/* `data` is an StSetting. */
double st_setting_read(const StFact *fact, gconstpointer data);

static inline StFactSource
st_setting_facts(const StSetting *setting)
{
  return (StFactSource){st_setting_read, setting};
}

/* The routine's odds in this setting. */
static inline StOutcomes *
st_setting_outcomes(const StSetting *setting, const StRoutine *routine)
{
  return st_routine_outcomes(routine, st_setting_facts(setting));
}

/* In these, `values` is an outcome: a value for each of the routine's effects. */

/* The party as it is, and as the outcome leaves it: its status, suppression and figures. */
StCounter st_setting_state(const StSetting *setting, StWho who);
StCounter st_setting_state_after(const StSetting *setting, const StRoutine *routine,
                                 const double *values, StWho who);
/* Whether the outcome changes or reveals the party. */
gboolean st_setting_touches(const StSetting *setting, const StRoutine *routine,
                            const double *values, StWho who);

/* The figures that a unit starts with, or ST_UNSET if it counts none. Either may be NULL. */
int st_full_figures(const StUnit *unit, const StType *type);

/* setting-arms.c: what the unit fires with. */
double st_setting_reach(const StSetting *setting);
double st_setting_firepower(const StSetting *setting);
double st_setting_weapon_trait(const StSetting *setting, const StDeclaration *trait);
/* The faces that hit for a unit or weapon type, which may be NULL. */
StInts st_shot_hits_on(const StRuleset *rules, const StType *type);

/* For setting-arms.c. */
const StType *st_setting_type(const StSetting *setting, StWho who);
const StType *st_setting_weapon(const StSetting *setting);
gboolean st_setting_target_is_armoured(const StSetting *setting);
double st_setting_number(const StSetting *setting, StFactKind kind, StWho who);
