#include "referee/referee.h"

#include "base/text.h"
#include "referee/verdict.h"
#include "rules/action.h"
#include "rules/checks.h"
#include "rules/sequence.h"

#include <glib/gi18n.h>
#include <stdlib.h>

typedef struct {
  const StBattle *battle;
  const StRuleset *played_under; /* NULL when the game is judged by its own rules */
} Referee;

double
st_game_tolerance(const StDocument *document)
{
  StLength tolerance = document->game->tolerance;

  if (isnan(tolerance.amount) && document->game->measured)
    tolerance = (StLength){1, ST_UNIT_CENTIMETRE};
  return st_length_metres(tolerance, st_scenario_map(document->scenario)->metres_per_cm);
}

static gboolean
has_other_sequence(const Referee *referee)
{
  return referee->played_under &&
         st_sequence_of(referee->played_under) != referee->battle->sequence;
}

/* Why the step's dice mean nothing under these rules, or NULL. */
static const char *
why_incomparable(const Referee *referee, const StStep *step)
{
  const StAction *action = st_step_action(step);

  if (has_other_sequence(referee) && !action->is_sound && !st_step_has(step, ST_TRAIT_BEGINS_TURN))
    return _("These rules have another sequence of play.");
  return referee->played_under && action->why_incomparable
             ? action->why_incomparable(referee->played_under, referee->battle->rules)
             : NULL;
}

/* On a real table a distance near a limit may fairly be called either way. */
static StVerdict
judge_result(StCase c)
{
  c.slack = 0;

  StVerdict verdict = st_verdict_on(c);

  for (int way = 1; way >= -1 && verdict.text && c.battle->tolerance > 0; way -= 2) {
    c.slack = way * c.battle->tolerance;

    g_auto(StVerdict) other = st_verdict_on(c);

    if (!other.text)
      st_verdict_clear(&verdict);
  }
  return verdict;
}

/* Returns whether the finding is only that the step cannot be compared. */
static gboolean
judge(const Referee *referee, const StStep *step, StVerdict *verdict)
{
  StCase c = {.battle = referee->battle, .order = step, .slack = referee->battle->tolerance};
  const char *reason = why_incomparable(referee, step);
  g_autoptr(GError) refusal = NULL;

  if (st_ruleset_is_free(referee->battle->rules) || st_step_has(step, ST_TRAIT_BY_HAND))
    return FALSE;
  if (reason) {
    st_verdict_add(verdict, st_step_action(step)->rule, "%s", reason);
    return TRUE;
  }

  g_autofree char *missed = st_checks_dup_missed(referee->battle, step);
  gboolean sound = st_case_is_sound(&c, &refusal);

  if (sound && (has_other_sequence(referee) || st_case_is_in_sequence(&c, &refusal)))
    st_case_is_possible(&c, &refusal);
  if (refusal)
    st_verdict_add(verdict, refusal->code, "%s", refusal->message);
  if (missed)
    st_verdict_add(verdict, ST_RULE_CHECK, "%s", missed);
  if (!sound)
    return FALSE;

  g_auto(StVerdict) result = judge_result(c);

  if (result.text)
    st_verdict_add(verdict, result.rule, "%s", result.text->str);
  return referee->played_under && !refusal && result.lacks_dice;
}

char *
st_referee_dup_objection(const StBattle *battle, const StStep *step)
{
  StVerdict verdict = {0};

  judge(&(Referee){.battle = battle}, step, &verdict);
  return verdict.text ? g_string_free(verdict.text, FALSE) : NULL;
}

static char *
dup_ruling_message(int turn, const char *reason, const GString *otherwise)
{
  g_autofree char *flowed = g_strdelimit(st_text_dup_flowed(reason), "\n", ' ');
  GString *message = g_string_new(NULL);

  if (*flowed)
    g_string_printf(message, _("Turn %d: The umpire ruled: “%s”"), turn, flowed);
  else
    g_string_printf(message, _("Turn %d: The umpire ruled, and gave no reason."), turn);
  if (otherwise)
    g_string_append_printf(g_string_append_c(message, ' '), _("By the rules: %s"), otherwise->str);
  return g_string_free(message, FALSE);
}

/* Under a ruleset, what no rule makes is the umpire's doing. */
static const char *
ruling_on(const StBattle *battle, const StStep *step)
{
  const char *reason = st_step_ruling(step);

  if ((!reason || !*reason) && st_step_has(step, ST_TRAIT_BY_HAND) &&
      !st_ruleset_is_free(battle->rules))
    return step->name;
  return reason;
}

static void
clear_finding(gpointer finding)
{
  g_free(((StFinding *)finding)->message);
}

static gboolean
same_figures(const StRuleset *a, const StRuleset *b)
{
  const StNode *first = a->tree->node.first, *second = b->tree->node.first;

  while (first && second && st_node_compare(first, second) == 0) {
    first = first->next;
    second = second->next;
  }
  return !first && !second;
}

StFindings *
st_referee_audit(const StDocument *document, const StRuleset *rules, double tolerance)
{
  g_autoptr(StGround) ground = st_ground_new(st_scenario_map(document->scenario), rules);
  g_autoptr(StBattle) battle = st_battle_new(document->scenario, rules, ground);
  Referee referee = {battle, same_figures(rules, document->rules) ? NULL : document->rules};
  StFindings *findings = g_array_new(FALSE, FALSE, sizeof(StFinding));
  guint number = 0;

  g_array_set_clear_func(findings, clear_finding);
  battle->tolerance = tolerance;
  ST_EACH_CHILD(child, document->game) {
    if (!st_node_is_step(child))
      continue;

    const StStep *step = (const StStep *)child;
    const char *reason = ruling_on(battle, step);
    g_auto(StVerdict) verdict = {0};
    StFinding finding = {
        .step = ++number, .line = child->line, .incomparable = judge(&referee, step, &verdict)};

    st_battle_record(battle, step);
    if (!verdict.text && !reason)
      continue;
    finding.rule = verdict.text ? verdict.rule : st_step_action(step)->rule;
    finding.ruling = reason != NULL;
    finding.incomparable &= !finding.ruling;
    finding.message =
        reason ? dup_ruling_message(MAX(battle->turn, 1), reason, verdict.text)
               : g_strdup_printf(_("Turn %d: %s"), MAX(battle->turn, 1), verdict.text->str);
    g_array_append_val(findings, finding);
  }
  return findings;
}

static int
compare_steps(const void *a, const void *b)
{
  return (int)((const StFinding *)a)->step - (int)((const StFinding *)b)->step;
}

const StFinding *
st_findings_at(const StFindings *findings, guint step)
{
  if (findings->len == 0)
    return NULL;
  return bsearch(&(StFinding){.step = step}, findings->data, findings->len, sizeof(StFinding),
                 compare_steps);
}
