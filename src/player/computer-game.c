#include "player/computer-game.h"

#include "base/limits.h"
#include "model/setup.h"
#include "player/deployer.h"
#include "player/seat.h"
#include "player/step-store.h"

#include <glib/gi18n.h>

struct StMatch {
  const StScenario *scenario;
  StRuleset *rules;
  StMapAnalysis *analysis;
  gboolean owns_analysis;
  StDeployer *deployer; /* NULL if everybody is set up */
  StTempers tempers;
};

typedef struct {
  guint64 seed;
  const StProgress *progress;
  StStepObserver observer;
  gpointer data;
} Play;

static GPtrArray *
dup_seats(const StMatch *match, const StScenario *scenario, StDice *dice)
{
  GPtrArray *seats = g_ptr_array_new_with_free_func((GDestroyNotify)st_seat_free);

  ST_EACH(const StSide, side, scenario, st_side_element)
    g_ptr_array_add(seats, st_seat_new(match->analysis, scenario, side,
                                       st_tempers_get(match->tempers, st_side_index(side)),
                                       (guint64)st_dice_one(dice, NULL, G_MAXINT)));
  return seats;
}

static gboolean
play_out(StMatch *match, StBattle *battle, StStepStore *steps, const Play *play, GError **error)
{
  if (st_ruleset_is_free(match->rules)) {
    g_set_error_literal(
        error, ST_RULE_ERROR, ST_RULE_SEQUENCE,
        _("The computer cannot play under your own rules, as it does not know them."));
    return FALSE;
  }

  StSeededDice dice = st_seeded_dice(play->seed);
  g_autoptr(GPtrArray) seats = dup_seats(match, battle->scenario, &dice.dice);
  guint declined = 0, n_steps = 0;

  battle->trusts_working = TRUE;
  for (guint i = 0; i < seats->len; i++)
    st_seat_trust_working(seats->pdata[i]);
  for (StDue due; (due = st_battle_due(battle, declined)).kind != ST_DUE_NOTHING;) {
    g_autoptr(StStep) order =
        due.order ? due.order
                  : st_seat_choose(seats->pdata[st_battle_side_index(battle, due.side)], &due);

    if (!order) {
      declined++;
      continue;
    }
    if (st_progress_is_cancelled(play->progress)) {
      g_set_error_literal(error, ST_CANCELLED_ERROR, 0, _("It was cancelled."));
      return FALSE;
    }
    if (++n_steps > ST_MAX_PLAYED_STEPS) {
      g_set_error(error, ST_RULE_ERROR, ST_RULE_SEQUENCE,
                  _("The game passes the limit of %d steps. Give it fewer turns."),
                  ST_MAX_PLAYED_STEPS);
      return FALSE;
    }

    /* The rules made the order, or a player has checked it, who knows all that makes it legal. */
    StStep *step = st_resolve_legal(battle, order, &dice.dice);

    st_step_store_add(steps, step);
    if (play->observer)
      play->observer(battle, step, play->data);
    st_battle_record(battle, step);
    for (guint i = 0; i < seats->len; i++)
      st_seat_show(seats->pdata[i], step);
    declined = 0;
  }
  return TRUE;
}

static StMatch *
match_new(const StScenario *scenario, StRuleset *rules, StTempers tempers, StMapAnalysis *analysis)
{
  StMatch *match = g_new0(StMatch, 1);

  match->scenario = scenario;
  match->rules = st_ruleset_ref(rules);
  match->analysis = analysis;
  match->deployer = st_scenario_next_to_set_up(scenario)
                        ? st_deployer_new(scenario, rules, match->analysis->ground)
                        : NULL;
  match->tempers = (StTempers){g_memdup2(tempers.items, tempers.n * sizeof(StTemper)), tempers.n};
  return match;
}

StMatch *
st_match_new(const StScenario *scenario, StRuleset *rules, StTempers tempers)
{
  StMatch *match = match_new(scenario, rules, tempers, st_map_analysis_new(scenario, rules));

  match->owns_analysis = TRUE;
  return match;
}

StMatch *
st_match_new_remembering(const StScenario *scenario, StRuleset *rules, StTempers tempers,
                         StMatchMemory **memory)
{
  *memory = st_map_analysis_renew(*memory, scenario, rules);
  return match_new(scenario, rules, tempers, *memory);
}

void
st_match_memory_free(StMatchMemory *memory)
{
  st_map_analysis_free(memory);
}

void
st_match_free(StMatch *match)
{
  g_free((gpointer)match->tempers.items);
  g_clear_pointer(&match->deployer, st_deployer_free);
  if (match->owns_analysis)
    st_map_analysis_free(match->analysis);
  st_ruleset_unref(match->rules);
  g_free(match);
}

gboolean
st_match_play(StMatch *match, guint64 seed, StStepObserver observer, gpointer data,
              const StProgress *progress, GError **error)
{
  g_autoptr(StNode) kept = st_node_new(&st_file_element);
  g_auto(StStepStore) steps = {.parent = kept};
  g_autoptr(StNode) own = match->deployer ? st_node_copy(match->scenario) : NULL;

  if (own && !st_deployer_set_up(match->deployer, (StScenario *)own, NULL, seed, error))
    return FALSE;

  g_autoptr(StBattle) battle = st_battle_new(own ? (StScenario *)own : match->scenario,
                                             match->rules, match->analysis->ground);

  return play_out(match, battle, &steps, &(Play){seed, progress, observer, data}, error);
}

static StDocument *
dup_game(StMatch *match, const Play *play, StPosition **reached, GError **error)
{
  g_autoptr(StDocument) document = st_document_new_game(match->scenario, match->rules);

  if (match->deployer &&
      !st_deployer_set_up(match->deployer, document->scenario, NULL, play->seed, error))
    return NULL;

  g_autoptr(StBattle) battle =
      st_battle_new(document->scenario, match->rules, match->analysis->ground);

  if (!play_out(match, battle, &(StStepStore){&document->game->node, .keeps_all = TRUE}, play,
                error))
    return NULL;
  if (reached)
    *reached = st_position_copy(battle->position);
  return g_steal_pointer(&document);
}

StDocument *
st_match_dup_game(StMatch *match, guint64 seed, const StProgress *progress, GError **error)
{
  return dup_game(match, &(Play){.seed = seed, .progress = progress}, NULL, error);
}

StDocument *
st_computer_game_play(const StScenario *scenario, StRuleset *rules, guint64 seed,
                      StPosition **reached, GError **error)
{
  g_autoptr(StMatch) match = st_match_new(scenario, rules, (StTempers){0});

  return dup_game(match, &(Play){.seed = seed}, reached, error);
}
