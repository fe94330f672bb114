#include "lab/rule-odds.h"

#include "base/arrays.h"
#include "measure/odds.h"
#include "rules/morale.h"
#include "rules/scatter.h"

enum {
  MOST_STATES = 20000,
  MOST_SWEEPS = 200,
  LEAST_CEILING = 64 /* of suppression */
};

/* A unit that takes a procedure again and again. The first three givens are its state. */
typedef struct {
  StSetting setting;
  StGiven given[8];
  const StRoutine *routine;
  StWho who;
  int ceiling; /* more suppression counts as this much */
} Trial;

static void
give(Trial *trial, StFactKind kind, StWho who, double value)
{
  trial->given[trial->setting.n_given++] = (StGiven){kind, who, value, NULL};
}

static void
put_in_state(Trial *trial, const StCounter *state)
{
  trial->given[0].value = state->status;
  trial->given[1].value = state->suppression;
  /* The scale is given in place of figures that it does not count. */
  if (state->figures != ST_UNSET)
    trial->given[2] = (StGiven){ST_FACT_FIGURES, trial->who, state->figures, NULL};
}

static void
begin_trial(Trial *trial, const StRuleset *rules, StRoutineRole role, StWho who, int quality)
{
  *trial = (Trial){{rules, ST_USUAL_METRES_PER_CM, .given = trial->given},
                   .routine = st_ruleset_routine(rules, role),
                   .who = who};
  give(trial, ST_FACT_STATUS, who, ST_FRESH);
  give(trial, ST_FACT_SUPPRESSION, who, 0);
  give(trial, ST_FACT_SCALE, ST_WHO_UNIT, ST_USUAL_METRES_PER_CM);
  give(trial, ST_FACT_QUALITY, who, quality);
}

static gboolean
begin_attack(Trial *trial, const StRuleset *rules, const StAttack *attack)
{
  begin_trial(trial, rules, attack->barrage ? ST_ROUTINE_SHELL : ST_ROUTINE_FIRE, ST_WHO_TARGET,
              attack->quality);
  trial->setting.parties[ST_WHO_UNIT].type = attack->firer;
  trial->setting.parties[ST_WHO_TARGET].type = attack->target;
  give(trial, ST_FACT_COVER, ST_WHO_TARGET, attack->cover);
  if (attack->barrage || !attack->firer)
    give(trial, ST_FACT_FIREPOWER, ST_WHO_UNIT,
         attack->firer ? attack->firer->barrage : attack->firepower);
  if (!trial->routine ||
      (!attack->firer && !st_routine_find_fact(trial->routine, ST_FACT_FIREPOWER)))
    return FALSE;
  if (attack->firer &&
      !(attack->barrage ? attack->firer->barrage > 0 : attack->firer->range.amount > 0))
    return FALSE;
  return !st_routine_unmet(trial->routine, st_setting_facts(&trial->setting));
}

gboolean
st_attack_is_possible(const StRuleset *rules, const StAttack *attack)
{
  Trial trial;

  return begin_attack(&trial, rules, attack);
}

static int
cell_after(const double *values, gconstpointer data)
{
  const Trial *trial = data;
  StCounter after = st_setting_state_after(&trial->setting, trial->routine, values, trial->who);

  return after.status == ST_ELIMINATED ? ST_CELL_ELIMINATED : after.suppression;
}

static int
status_after(const double *values, gconstpointer data)
{
  const Trial *trial = data;

  return (int)st_setting_state_after(&trial->setting, trial->routine, values, trial->who).status;
}

static StOdds *
dup_attack_odds(const StRuleset *rules, const StAttack *attack,
                int (*sort)(const double *values, gconstpointer data))
{
  Trial trial;

  if (!begin_attack(&trial, rules, attack)) {
    StOdds *nothing = st_odds_new();

    mpq_set_ui(st_odds_chance(nothing, 0)->chance, 1, 1);
    return nothing;
  }

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&trial.setting, trial.routine);

  return st_outcomes_dup_odds(outcomes, sort, &trial);
}

StOdds *
st_attack_odds(const StRuleset *rules, const StAttack *attack)
{
  return dup_attack_odds(rules, attack, cell_after);
}

double
st_attack_chance(const StRuleset *rules, const StAttack *attack, StStatus at_least)
{
  g_autoptr(StOdds) odds = dup_attack_odds(rules, attack, status_after);
  mpq_t sum;

  mpq_init(sum);
  for (ST_ITEMS(const StChance, status, odds))
    if (status->outcome >= (int)at_least)
      mpq_add(sum, sum, status->chance);

  double chance = mpq_get_d(sum);

  mpq_clear(sum);
  return chance;
}

/* A state that is not yet the goal, and where one more run takes it. */
typedef struct {
  gint64 key; /* it rises as the unit fares worse */
  StCounter unit;
  GArray *ways; /* of Way, to other such states */
  double leaving, mean;
} State;

typedef struct {
  const State *to;
  double chance;
} Way;

static void
state_free(gpointer state)
{
  g_array_unref(((State *)state)->ways);
  g_free(state);
}

static State *
state_of(GPtrArray *states, GHashTable *known, StCounter unit)
{
  gint64 key =
      ((gint64)unit.status << 44) - ((gint64)MAX(unit.figures, 0) << 22) + unit.suppression;
  State *state = g_hash_table_lookup(known, &key);

  if (!state) {
    state =
        g_memdup2(&(State){key, unit, g_array_new(FALSE, FALSE, sizeof(Way)), 0, 0}, sizeof(State));
    g_hash_table_insert(known, &state->key, state);
    g_ptr_array_add(states, state);
  }
  return state;
}

static void
explore(Trial *trial, State *state, GPtrArray *states, GHashTable *known)
{
  put_in_state(trial, &state->unit);

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&trial->setting, trial->routine);

  for (guint i = 0; i < outcomes->n; i++) {
    StCounter after = st_setting_state_after(&trial->setting, trial->routine,
                                             st_outcome_values(outcomes, i), trial->who);

    after.suppression = MIN(after.suppression, trial->ceiling);

    gboolean done =
        trial->who == ST_WHO_TARGET ? after.status >= ST_ROUTED : after.status == ST_FRESH;
    Way way = {done ? NULL : state_of(states, known, after), outcomes->chances[i]};

    state->leaving += way.to != state ? way.chance : 0;
    if (way.to && way.to != state)
      g_array_append_val(state->ways, way);
  }
}

static int
harm_after(const double *values, gconstpointer data)
{
  const Trial *trial = data;
  StCounter after = st_setting_state_after(&trial->setting, trial->routine, values, trial->who);

  return (int)after.status + (ST_ELIMINATED + 1) * MAX(after.figures, 0);
}

static StOdds *
dup_harm_odds(Trial *trial, StCounter unit, int suppression)
{
  unit.suppression = suppression;
  put_in_state(trial, &unit);

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(&trial->setting, trial->routine);

  return st_outcomes_dup_odds(outcomes, harm_after, trial);
}

/* Whether the unit fares alike with that much suppression, and with the most there can be. */
static gboolean
is_saturated(Trial *trial, StCounter unit, int suppression)
{
  g_autoptr(StOdds) here = dup_harm_odds(trial, unit, suppression);
  g_autoptr(StOdds) beyond = dup_harm_odds(trial, unit, (int)st_count_type.max);

  for (ST_ITEMS(const StChance, harm, here))
    if (!mpq_equal(harm->chance, st_odds_chance(beyond, harm->outcome)->chance))
      return FALSE;
  return TRUE;
}

/* Where nothing routs a unit for it, suppression piles up without end, and so would the states. */
static int
find_ceiling(Trial *trial, StCounter unit)
{
  int ceiling = MAX(LEAST_CEILING, 4 * unit.suppression);

  for (unit.status = ST_FRESH; unit.status < ST_ELIMINATED; unit.status++)
    while (ceiling < MOST_STATES && !is_saturated(trial, unit, ceiling))
      ceiling *= 2;
  return ceiling;
}

static int
compare_states(gconstpointer a, gconstpointer b)
{
  gint64 first = (*(State *const *)a)->key, second = (*(State *const *)b)->key;

  return (first > second) - (first < second);
}

/* How many runs it takes on average until an attack routs the target, or a rally makes the unit
 * fresh. Each state is solved after those that it usually leads to, so one sweep is often enough.
 */
static double
mean_runs(Trial *trial)
{
  g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(state_free);
  g_autoptr(GHashTable) known = g_hash_table_new(g_int64_hash, g_int64_equal);
  const State *start = state_of(states, known, st_setting_state(&trial->setting, trial->who));

  trial->ceiling = find_ceiling(trial, start->unit);
  for (guint i = 0; i < MIN(states->len, MOST_STATES); i++)
    explore(trial, states->pdata[i], states, known);
  g_ptr_array_sort(states, compare_states);
  for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    double was = start->mean;

    for (guint i = 0; i < states->len; i++) {
      State *state = states->pdata[trial->who == ST_WHO_TARGET ? states->len - 1 - i : i];
      double after = 0;

      for (ST_ITEMS(const Way, way, state->ways))
        after += way->chance * way->to->mean;
      state->mean = state->leaving > 0 ? (1 + after) / state->leaving : INFINITY;
    }
    if (start->mean <= was * (1 + 1e-12))
      return start->mean;
  }
  return INFINITY;
}

double
st_attacks_to_rout(const StRuleset *rules, const StAttack *attack)
{
  Trial trial;

  return begin_attack(&trial, rules, attack) ? mean_runs(&trial) : INFINITY;
}

double
st_turns_to_rally(const StRuleset *rules, int quality, int leader_quality, int leader_rating)
{
  StUnit unit = {.quality = quality};
  StCounter routed = {.piece = &unit.piece, .figures = ST_UNSET};
  Trial trial;

  st_morale_force(rules, &routed, ST_ROUTED);
  if (routed.status != ST_ROUTED)
    return NAN;
  begin_trial(&trial, rules, ST_ROUTINE_RALLY, ST_WHO_UNIT, quality);
  give(&trial, ST_FACT_LEADER_QUALITY, ST_WHO_UNIT, leader_quality);
  give(&trial, ST_FACT_LEADER_RATING, ST_WHO_UNIT, leader_rating);
  put_in_state(&trial, &routed);
  return trial.routine ? mean_runs(&trial) : INFINITY;
}

StOdds *
st_shell_odds(const StRuleset *rules, const StShell *shell)
{
  StOdds *odds = st_odds_answer(&(StQuestion){.kind = ST_ODDS_SCATTER,
                                              .rules = rules,
                                              .distance = shell->distance,
                                              .metres_per_cm = ST_USUAL_METRES_PER_CM,
                                              .round = shell->round,
                                              .nation = shell->nation},
                                NULL);

  for (guint i = 0; odds && i < odds->len; i++) {
    int *outcome = &g_array_index(odds, StChance, i).outcome;

    *outcome = (int)fmin(round(*outcome * st_usual_metres(rules->barrage->step) * 100), G_MAXINT);
  }
  return odds;
}

double
st_shell_mean_error(const StRuleset *rules, const StShell *shell)
{
  g_autoptr(StOdds) odds = st_shell_odds(rules, shell);
  double mean = odds ? 0 : NAN;

  for (guint i = 0; odds && i < odds->len; i++)
    mean += g_array_index(odds, StChance, i).outcome *
            mpq_get_d(g_array_index(odds, StChance, i).chance) / 100;
  return mean;
}

int
st_shell_certain_round(const StRuleset *rules, const StShell *shell)
{
  StAim aim = {shell->distance, 0, shell->nation, ST_USUAL_METRES_PER_CM};

  if (!rules->barrage)
    return 0;
  while (st_scatter_most_steps(rules, &aim) > 0)
    aim.rounds++;
  return aim.rounds + 1;
}

StOdds *
st_melee_odds(const StRuleset *rules, const StType *attacker, const StType *defender)
{
  if (!attacker || !defender || attacker->off_table || defender->off_table)
    return NULL;
  return st_odds_answer(&(StQuestion){.kind = ST_ODDS_MELEE,
                                      .status = ST_FRESH,
                                      .rules = rules,
                                      .attacker = attacker,
                                      .defender = defender},
                        NULL);
}

double
st_odds_chance_of(const StOdds *odds, int outcome)
{
  for (guint i = 0; odds && i < odds->len; i++)
    if (g_array_index(odds, StChance, i).outcome == outcome)
      return mpq_get_d(g_array_index(odds, StChance, i).chance);
  return odds ? 0 : NAN;
}

const StType *
st_ruleset_infantry(const StRuleset *rules)
{
  return rules->infantry;
}
