/* The odds of any procedure, action or check, given any of its facts. */
#pragma once

#include "rules/setting.h"

typedef struct {
  char *name;   /* as scripts read it: "7", "pinned", or "target.figures 7, target.status pinned" */
  char *label;  /* translated */
  double value; /* of what is shown, or NAN */
  double chance;
  char *fraction; /* in lowest terms */
} StProcedureOutcome;

typedef struct {
  GArray *outcomes; /* of StProcedureOutcome, by rising value */
  StFactType type;  /* of the values */
  guint trials;     /* 0 if the odds are exact; otherwise the seeded runs that they come from */
  const StStatement *unmet; /* a <require> that would refuse the order, or NULL */
} StProcedureOdds;

/* An empty array that owns the text of its outcomes. */
GArray *st_procedure_outcomes_new(void);

/* The fact that it changes, "target.revealed" or "place.smoke"; and the same for people. */
StId st_effect_id(const StEffect *effect);
char *st_effect_dup_label(const StEffect *effect);

/* `show` is one of those, where "figures" will do for "target.figures". With NULL an outcome is all
 * that changes. Gives NULL, with a suggestion, if there is no such thing to show. The rules must be
 * free of errors. A setting for a question is `{rules, metres_per_cm, .given = …, .n_given = …}`.
 */
StProcedureOdds *st_procedure_odds_new(const StSetting *setting, const StRoutine *routine,
                                       const char *show, GError **error);
void st_procedure_odds_free(StProcedureOdds *odds);

double st_procedure_odds_mean(const StProcedureOdds *odds);

/* Reads "cover=2" and appends an StGiven. The fact is one of the rules', or an input of the
 * routine. */
gboolean st_given_parse(GArray *given, const StSetting *setting, const StRoutine *routine,
                        const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StProcedureOdds, st_procedure_odds_free)
