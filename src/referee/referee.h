/* Goes through a game and finds each step that breaks the rules. After a mistake it carries on from
 * the position as played, and a step has at most one finding. A step with a ruling is always
 * listed, as a ruling. */
#pragma once

#include "model/document.h"
#include "rules/resolver.h"

typedef struct {
  guint step, line;
  StRule rule;
  gboolean incomparable; /* under other rules: these dice say nothing about this step */
  gboolean ruling;       /* the umpire's; the message has his reason, then what the rules say */
  char *message;
} StFinding;

/* Whether it counts against the game: a ruling and a step that cannot be compared do not. */
static inline gboolean
st_finding_is_breach(const StFinding *finding)
{
  return !finding->incomparable && !finding->ruling;
}

/* Of StFinding, by step. */
typedef GArray StFindings;

/* `document` is the umpire's copy of a game, and has no validation errors under `rules`, which are
 * its own or others. `tolerance` is in metres. */
StFindings *st_referee_audit(const StDocument *document, const StRuleset *rules, double tolerance);

/* What an audit would find in one step that is made in that battle, or NULL. */
char *st_referee_dup_objection(const StBattle *battle, const StStep *step);

/* The tolerance that the game carries, in metres. */
double st_game_tolerance(const StDocument *document);

/* NULL when the step has none. */
const StFinding *st_findings_at(const StFindings *findings, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StFindings, g_array_unref)
