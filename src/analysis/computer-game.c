#include "analysis/computer-game.h"

#include "analysis/plain-player.h"
#include "base/limits.h"
#include "model/view.h"

#include <glib/gi18n.h>

struct StMatch {
  const StScenario *scenario;
  StRuleset *rules;
  StGround *ground;
  StTempers tempers;
};

typedef struct {
  guint64 seed;
  const StProgress *progress;
  StOnlooker onlooker;
  gpointer data;
} Play;

/* A side's place at the table: all that it knows. */
typedef struct {
  StViewer *viewer;
  StNode *memory; /* owns its copy of the scenario and of every step that it has seen */
  StBattle *battle;
  StSeededDice whim;
} Seat;

static void
clear_seat(gpointer data)
{
  Seat *seat = data;

  st_battle_free(seat->battle);
  st_viewer_free(seat->viewer);
  st_node_free(seat->memory);
}

static GArray *
dup_seats(const StBattle *truth, StDice *dice)
{
  GArray *seats = g_array_new(FALSE, FALSE, sizeof(Seat));

  g_array_set_clear_func(seats, clear_seat);
  ST_EACH(const StSide, side, truth->scenario, st_side_element) {
    StScenario *setup;
    Seat seat = {.viewer = st_viewer_new(truth->scenario, side, FALSE, &setup),
                 .memory = st_node_new(&st_file_element),
                 .whim = st_seeded_dice((guint64)st_dice_one(dice, NULL, G_MAXINT))};

    st_node_append(seat.memory, setup);
    seat.battle = st_battle_new(setup, truth->rules, truth->ground);
    g_array_append_val(seats, seat);
  }
  return seats;
}

static void
show_step(GArray *seats, const StStep *step)
{
  for (guint i = 0; i < seats->len; i++) {
    Seat *seat = &g_array_index(seats, Seat, i);
    StStep *seen = st_viewer_see(seat->viewer, step);

    if (seen) {
      st_node_append(seat->memory, seen);
      st_battle_record(seat->battle, seen);
    }
  }
}

static StStep *
ask_player(GArray *seats, StDue due)
{
  Seat *seat = &g_array_index(seats, Seat, st_side_index(due.side));

  due.side = st_scenario_side(seat->battle->scenario, due.side->id);

  StStep *order = st_plain_player_choose(seat->battle, &due, &seat->whim.dice);

  if (order)
    order->target = st_viewer_resolve(seat->viewer, order->target);
  return order;
}

/* Appends the steps to `record`. */
static gboolean
play_out(StMatch *match, StBattle *battle, gpointer record, const Play *play, GError **error)
{
  StSeededDice dice = st_seeded_dice(play->seed);
  g_autoptr(GArray) seats = dup_seats(battle, &dice.dice);
  guint declined = 0, n_steps = 0;

  for (StDue due; (due = st_battle_due(battle, declined)).kind != ST_DUE_NOTHING;) {
    g_autoptr(StStep) order = due.order ? due.order : ask_player(seats, due);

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

    StStep *step = st_resolve(battle, order, &dice.dice, error);

    if (!step)
      return FALSE;
    st_node_append(record, step);
    if (play->onlooker)
      play->onlooker(battle, step, play->data);
    st_battle_record(battle, step);
    show_step(seats, step);
    declined = 0;
  }
  return TRUE;
}

StMatch *
st_match_new(const StScenario *scenario, StRuleset *rules, StTempers tempers)
{
  StMatch *match = g_new(StMatch, 1);

  match->scenario = scenario;
  match->rules = st_ruleset_ref(rules);
  match->ground = st_ground_new(st_scenario_map(scenario), rules);
  match->tempers = (StTempers){g_memdup2(tempers.items, tempers.n * sizeof(StTemper)), tempers.n};
  return match;
}

void
st_match_free(StMatch *match)
{
  g_free((gpointer)match->tempers.items);
  st_ground_free(match->ground);
  st_ruleset_unref(match->rules);
  g_free(match);
}

gboolean
st_match_play(StMatch *match, guint64 seed, StOnlooker onlooker, gpointer data,
              const StProgress *progress, GError **error)
{
  g_autoptr(StNode) steps = st_node_new(&st_file_element);
  g_autoptr(StBattle) battle = st_battle_new(match->scenario, match->rules, match->ground);

  return play_out(match, battle, steps, &(Play){seed, progress, onlooker, data}, error);
}

static StDocument *
dup_game(StMatch *match, const Play *play, StPosition **reached, GError **error)
{
  g_autoptr(StDocument) document = st_document_new_game(match->scenario, match->rules);
  g_autoptr(StBattle) battle = st_battle_new(document->scenario, match->rules, match->ground);

  if (!play_out(match, battle, document->game, play, error))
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
