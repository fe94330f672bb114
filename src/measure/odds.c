#include "measure/odds.h"

#include "base/decimal.h"
#include "rules/command-points.h"
#include "rules/effect-table.h"
#include "rules/fire.h"
#include "rules/melee.h"
#include "rules/morale.h"
#include "rules/scatter.h"
#include "rules/sequence.h"
#include "rules/sniper.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

/* A rally's outcome is a status and a suppression in one number. */
enum {
  PER_STATUS = 1 << 24
};

static int
try_melee(StDice *dice, gconstpointer data)
{
  const StQuestion *question = data;
  g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));

  return (int)st_melee_fight(question->rules, question->attacker, question->defender, dice, faces);
}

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

static StCounter
counter_for(const StQuestion *question, const StUnit *unit)
{
  StStatus reached = st_morale_threshold(question->rules, question->quality,
                                         question->leader_rating, question->suppression);

  return (StCounter){.piece = &unit->piece,
                     .suppression = question->suppression,
                     .figures = ST_UNSET,
                     .status = question->status != ST_UNSET ? (StStatus)question->status : reached};
}

/* A battery has no direct fire, so its fire is the first turn of its fire for effect. */
static gboolean
is_barrage(const StType *attacker)
{
  return attacker && attacker->barrage > 0 && isnan(attacker->range.amount);
}

static int
try_fire(StDice *dice, gconstpointer data)
{
  const StQuestion *question = data;
  const StRuleset *rules = question->rules;
  const StType *attacker = question->attacker;
  gboolean armoured = question->defender && question->defender->armoured;
  gboolean on_table = rules->mechanisms->fire == ST_FIRE_EFFECT_TABLE || is_barrage(attacker);
  StShot shot = {question->firepower,
                 on_table ? question->shift + st_effect_protection(rules, question->defender, 0)
                          : 0,
                 st_shot_hits_on(rules, attacker)};
  StUnit unit = {.quality = question->quality};
  StCounter target = counter_for(question, &unit);
  int faces[2], cell;

  if (is_barrage(attacker)) {
    cell = st_effect_cell(rules, attacker->barrage, shot.shift,
                          st_dice_sum(dice, &(StRoll){ST_ROLL_MAIN}, 2, faces) +
                              rules->barrage->first_roll);
  } else {
    if (attacker)
      shot.firepower = armoured ? attacker->armour_firepower : attacker->firepower;
    cell = st_shot_cell(rules, &shot,
                        st_dice_sum(dice, &(StRoll){ST_ROLL_MAIN}, st_shot_dice(rules), faces));
  }
  st_morale_suffer(rules, &target, cell, question->leader_rating);
  return (int)target.status;
}

static int
try_rally(StDice *dice, gconstpointer data)
{
  const StQuestion *question = data;
  StUnit unit = {.quality = question->quality},
         leader = {.quality = question->leader_quality, .rating = question->leader_rating};
  StCounter state = counter_for(question, &unit);

  st_morale_rally(question->rules, &state, &leader, dice);
  return (int)state.status * PER_STATUS + state.suppression;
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
  const StMechanisms *uses = question->rules->mechanisms;

  if (st_ruleset_is_free(question->rules))
    return _("There are no odds under your own rules, as Sandtable does not know them.");
  switch (question->kind) {
  case ST_ODDS_MELEE:
    return question->attacker->melee_power + question->defender->melee_power == 0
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
    if (question->attacker && !(question->attacker->range.amount > 0))
      return _("That type has no range, so it cannot fire.");
    return !question->attacker && uses->fire == ST_FIRE_TO_HIT
               ? _("These rules fire to hit and have no firepower. Name the attacker’s type.")
               : NULL;
  case ST_ODDS_RALLY:
    return uses->morale == ST_MORALE_NONE
               ? _("These rules have no suppression, so there is no rallying.")
               : NULL;
  case ST_ODDS_COMMAND:
    return st_sequence_of(question->rules)->currency != ST_PAYS_POINTS
               ? _("These rules have no command points.")
               : NULL;
  default:
    return question->concealed + question->open == 0 ? _("The stack needs at least one unit.")
                                                     : NULL;
  }
}

StOdds *
st_odds_answer(const StQuestion *question, GError **error)
{
  static const StDiceRule trials[] = {try_melee, try_scatter, try_fire,
                                      try_rally, try_command, try_sniper};
  const char *reason = why_unanswerable(question);

  if (!reason)
    return st_exact_odds(trials[question->kind], question);
  g_set_error_literal(error, ST_RULE_ERROR, 0, reason);
  return NULL;
}

char *
st_odds_dup_outcome_name(const StQuestion *question, int outcome)
{
  GString *name = g_string_new(NULL);

  if (question->kind == ST_ODDS_MELEE)
    g_string_assign(name, ST_WORDS("attacker", "defender", "neither")[outcome]);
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
                             C_("survivor", "neither"))[outcome]);
  if (question->kind == ST_ODDS_FIRE)
    return g_strdup(st_status_name((StStatus)outcome));
  if (question->kind == ST_ODDS_RALLY)
    return st_status_dup_text((StStatus)(outcome / PER_STATUS), outcome % PER_STATUS);
  if (question->kind == ST_ODDS_SNIPER)
    return g_strdup(outcome ? C_("by a sniper", "spared") : C_("by a sniper", "chosen"));
  return st_odds_dup_outcome_name(question, outcome);
}
