/* A ruleset's procedures, compiled: its own, and the standard ones that its mechanisms choose
 * (data/rules/standard-procedures.xml). docs/procedures.md describes the language. */
#pragma once

#include "procedures/routine.h"

/* What the game itself calls on. */
typedef enum {
  ST_ROUTINE_FIRE,
  ST_ROUTINE_MELEE,
  ST_ROUTINE_RALLY,
  ST_ROUTINE_SPOT,
  ST_ROUTINE_SHELL,      /* an artillery round against one unit */
  ST_ROUTINE_THRESHOLDS, /* what a unit's suppression does to its status */
  ST_N_ROUTINE_ROLES
} StRoutineRole;

/* The id under which a rules file replaces each. NULL ends them. */
extern const char *const st_routine_role_ids[];

typedef struct {
  const StDeclaration *declaration;
  const StRoutine *test; /* it applies to a unit that has the status */
} StStatusRule;

/* It borrows from the rules and never changes. Where `problems` has an error, the rest is safe to
 * use but means nothing. */
typedef struct {
  const StRuleset *rules;
  GPtrArray *facts;                           /* of StFact: all that an expression may name */
  const StRoutine *roles[ST_N_ROUTINE_ROLES]; /* NULL where the mechanism is off */
  GPtrArray *routines;                        /* of the rules' own procedures, actions and checks */
  GPtrArray *actions, *checks;                /* those among them, in the file's order */
  GArray *statuses;                           /* of StStatusRule */
  StProblems *problems;

  /*< private >*/
  GPtrArray *others; /* routines */
  GHashTable *facts_by_id, *constants, *procedures, *tables, *blamed;
  StNode *made_tables;
  const StProcedure *thresholds;
  int budget;
} StProgram;

/* It is compiled the first time, and lasts as long as the rules do. */
const StProgram *st_ruleset_program(const StRuleset *rules);

static inline const StRoutine *
st_ruleset_routine(const StRuleset *rules, StRoutineRole role)
{
  return st_ruleset_program(rules)->roles[role];
}

/* By a role's id, or that of one of the rules' own procedures, actions or checks. Or NULL. */
const StRoutine *st_program_routine(const StProgram *program, const char *id);
/* By its id, such as "target.cover", or a short form such as "cover". NULL if there is none. */
const StFact *st_program_fact(const StProgram *program, const char *id);
/* What a <call> of that id runs: the rules' own or a standard one. Or NULL. */
const StProcedure *st_program_procedure(const StProgram *program, StId id);

gboolean st_routine_is_standard(const StRoutine *routine);
/* The <rules> that hold the standard procedures, for a designer to copy and change. */
const StRules *st_standard_procedures(void);
