#include "measure/odds.h"

#include "base/decimal.h"
#include "rules/command-points.h"
#include "rules/melee.h"
#include "rules/morale.h"
#include "rules/scatter.h"
#include "rules/sequence.h"
#include "rules/sniper.h"
#include "rules/traits.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

/* A rally's outcome is a status and a suppression in one number. */
enum {
  PER_STATUS = 1 << 24
};

static int
try_scatter(StDice *dice, gconstpointer data)
{
  const StQuestion *question = data;
  StScatter scatter = st_scatter_roll(
      question->rules,
      &(StAim){question->distance, question->round - 1, question->nation, question->metres_per_cm},
      dice);

  return question->rules->barrage->step.amount > 0 ? MAX(scatter.steps, 0) : 0;
}

/* A battery has no direct fire, so its fire is the first turn of its fire for effect. */
static gboolean
is_barrage(const StType *attacker)
{
  return attacker && attacker->barrage > 0 && isnan(attacker->range.amount);
}

static int
try_command(StDice *dice, gconstpointer data)
{
  const StQuestion *question = data;
  StInts faces = {0};
  int points = st_command_points_roll(question->rules, question->quality, dice, &faces);

  g_free(faces.items);
  return points;
}

static int
try_sniper(StDice *dice, gconstpointer data)
{
  static const char watched[] = "watched", other[] = "other", cover[] = "cover";
  const StQuestion *question = data;
  guint n = (guint)(question->concealed + question->open);
  g_autofree StId *units = g_new(StId, n);

  for (guint i = 0; i < n; i++)
    units[i] = i == 0 ? watched : other;

  StSniperTargets tied = st_sniper_select(
      &(StSniperTargets){{units, n}, (guint)question->concealed, cover}, dice, NULL);
  gboolean spared = !st_ids_contain(tied.units, watched);

  g_free(tied.units.items);
  return spared;
}

static const char *
why_unanswerable(const StQuestion *question)
{
  if (st_ruleset_is_free(question->rules))
    return _("There are no odds under your own rules, as Sandtable does not know them.");
  switch (question->kind) {
  case ST_ODDS_MELEE:
    if (!st_ruleset_routine(question->rules, ST_ROUTINE_MELEE))
      return _("These rules have no melee.");
    return !st_rules_replace(question->rules, ST_ROUTINE_MELEE) &&
                   question->attacker->melee_power + question->defender->melee_power == 0
               ? _("Neither type has any melee power, so their melee is never decided.")
               : NULL;
  case ST_ODDS_SCATTER:
    return question->rules->barrage ? NULL
                                    : _("These rules allow direct fire only, so nothing scatters.");
  case ST_ODDS_FIRE:
    if (is_barrage(question->attacker))
      return question->rules->barrage
                 ? NULL
                 : _("These rules allow direct fire only, and that type has none.");
    if (!st_ruleset_routine(question->rules, ST_ROUTINE_FIRE))
      return _("These rules have no direct fire.");
    if (question->attacker && !(question->attacker->range.amount > 0))
      return _("That type has no range, so it cannot fire.");
    return !question->attacker && st_rules_read(question->rules, ST_ROUTINE_FIRE, ST_FACT_HITS_ON)
               ? _("These rules fire to hit and have no firepower. Name the attacker’s type.")
               : NULL;
  case ST_ODDS_RALLY:
    if (st_ruleset_routine(question->rules, ST_ROUTINE_RALLY))
      return NULL;
    return !st_fire_shakes(question->rules)
               ? _("These rules have no suppression, so there is no rallying.")
               : _("These rules have no rallying.");
  case ST_ODDS_COMMAND:
    return st_sequence_of(question->rules)->currency != ST_PAYS_POINTS
               ? _("These rules have no command points.")
               : NULL;
  default:
    return question->concealed + question->open == 0 ? _("The stack needs at least one unit.")
                                                     : NULL;
  }
}

static gboolean
is_answerable(const StQuestion *question, GError **error)
{
  const char *reason = why_unanswerable(question);

  if (reason)
    g_set_error_literal(error, ST_RULE_ERROR, 0, reason);
  return !reason;
}

static GArray *
dup_given(const StQuestion *question)
{
  StWho who = question->kind == ST_ODDS_RALLY ? ST_WHO_UNIT : ST_WHO_TARGET;
  StStatus reached = st_morale_threshold(question->rules, question->quality,
                                         question->leader_rating, question->suppression);
  const StGiven usual[] = {
      {ST_FACT_SUPPRESSION, who, question->suppression, NULL},
      {ST_FACT_STATUS, who, question->status != ST_UNSET ? question->status : (int)reached, NULL},
      {ST_FACT_LEADER_RATING, who, question->leader_rating, NULL},
      {ST_FACT_LEADER_QUALITY, who, question->leader_quality, NULL},
      {ST_FACT_INPUT, ST_WHO_UNIT, question->shift, g_intern_static_string("shift")}};
  GArray *given = g_array_new(FALSE, FALSE, sizeof(StGiven));
  StGiven firepower = {ST_FACT_FIREPOWER, ST_WHO_UNIT,
                       question->attacker ? question->attacker->barrage : question->firepower,
                       NULL};

  g_array_append_vals(given, question->given, question->n_given);
  g_array_append_vals(given, usual, G_N_ELEMENTS(usual));
  if (question->quality > 0)
    g_array_append_vals(given, &(StGiven){ST_FACT_QUALITY, who, question->quality, NULL}, 1);
  if (question->kind == ST_ODDS_FIRE && (!question->attacker || is_barrage(question->attacker)))
    g_array_append_val(given, firepower);
  return given;
}

static const StRoutine *
routine_for(const StQuestion *question)
{
  return st_ruleset_routine(question->rules, question->kind == ST_ODDS_MELEE   ? ST_ROUTINE_MELEE
                                             : question->kind == ST_ODDS_RALLY ? ST_ROUTINE_RALLY
                                             : is_barrage(question->attacker)  ? ST_ROUTINE_SHELL
                                                                               : ST_ROUTINE_FIRE);
}

const StRoutine *
st_question_setting(const StQuestion *question, StSetting *setting, GArray **given, GError **error)
{
  if (!is_answerable(question, error))
    return NULL;
  *given = dup_given(question);
  *setting =
      (StSetting){question->rules,
                  question->metres_per_cm > 0 ? question->metres_per_cm : ST_USUAL_METRES_PER_CM,
                  {{.type = question->attacker}, {.type = question->defender}},
                  .given = (const StGiven *)(*given)->data,
                  .n_given = (*given)->len};
  return routine_for(question);
}

typedef struct {
  StSetting setting;
  const StRoutine *routine;
  StOddsKind kind;
} Sorting;

static int
sort_outcome(const double *values, gconstpointer data)
{
  const Sorting *sorting = data;

  if (sorting->kind == ST_ODDS_MELEE)
    return st_melee_survivor(values, &sorting->setting);

  gboolean rally = sorting->kind == ST_ODDS_RALLY;
  StCounter after = st_setting_state_after(&sorting->setting, sorting->routine, values,
                                           rally ? ST_WHO_UNIT : ST_WHO_TARGET);

  return rally ? (int)after.status * PER_STATUS + after.suppression : (int)after.status;
}

StOdds *
st_odds_answer(const StQuestion *question, GError **error)
{
  static const StDiceRule trials[] = {[ST_ODDS_SCATTER] = try_scatter,
                                      [ST_ODDS_COMMAND] = try_command,
                                      [ST_ODDS_SNIPER] = try_sniper};
  g_autoptr(GArray) given = NULL;
  Sorting sorting = {.kind = question->kind};

  if (trials[question->kind])
    return is_answerable(question, error) ? st_exact_odds(trials[question->kind], question) : NULL;
  sorting.routine = st_question_setting(question, &sorting.setting, &given, error);
  if (!sorting.routine)
    return NULL;

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&sorting.setting, sorting.routine);

  if (question->trials)
    *question->trials = outcomes->trials;
  return st_outcomes_dup_odds(outcomes, sort_outcome, &sorting);
}

char *
st_odds_dup_outcome_name(const StQuestion *question, int outcome)
{
  GString *name = g_string_new(NULL);

  if (question->kind == ST_ODDS_MELEE)
    g_string_assign(name, ST_WORDS("attacker", "defender", "neither", "both")[outcome]);
  else if (question->kind == ST_ODDS_SCATTER)
    st_decimal_append(
        name, outcome * st_length_metres(question->rules->barrage->step, question->metres_per_cm));
  else if (question->kind == ST_ODDS_FIRE)
    g_string_assign(name, st_status_type.words[outcome]);
  else if (question->kind == ST_ODDS_RALLY)
    g_string_printf(name, "%s %d", st_status_type.words[outcome / PER_STATUS],
                    outcome % PER_STATUS);
  else if (question->kind == ST_ODDS_COMMAND)
    g_string_printf(name, "%d", outcome);
  else
    g_string_assign(name, outcome ? "spared" : "chosen");
  return g_string_free(name, FALSE);
}

char *
st_odds_dup_outcome_label(const StQuestion *question, int outcome)
{
  if (question->kind == ST_ODDS_MELEE)
    return g_strdup(ST_WORDS(C_("survivor", "attacker"), C_("survivor", "defender"),
                             C_("survivor", "neither"), C_("survivor", "both"))[outcome]);
  if (question->kind == ST_ODDS_FIRE)
    return g_strdup(st_status_name((StStatus)outcome));
  if (question->kind == ST_ODDS_RALLY)
    return st_status_dup_text((StStatus)(outcome / PER_STATUS), outcome % PER_STATUS);
  if (question->kind == ST_ODDS_SNIPER)
    return g_strdup(outcome ? C_("by a sniper", "spared") : C_("by a sniper", "chosen"));
  return st_odds_dup_outcome_name(question, outcome);
}
