#include "player/rehearsal.h"

#include "player/guess.h"
#include "player/outlook.h"
#include "player/tactician.h"
#include "rules/step-kinds.h"

#include <string.h>

enum {
  MOST_STEPS = 2000, /* after which a game is scored as it stands */
  LUCK_STREAMS = 64,
  OTHER_THROWS = 4 /* that show what an attack might have done instead */
};

/* The leads that are worth half as much as any can be: at the end, and while the game is open. */
static const double clear_result = 5, clear_outlook = 8;

/* What a point's worth of luck in the attacks usually adds to the value of a finished game. */
static const double per_fortune = 0.04;

struct StRehearsal {
  StNode *memory; /* owns the guessed scenario, and the secret steps guessed with it */
  StBattle *start, *battle;
  StSituation *players; /* by side, of `battle` */
  guint n_players, own;
  guint declined; /* chances before the one that it starts from */
  const StSituation *model;
  gint64 *work;
};

static StStep *
choose(const StRehearsal *rehearsal, const StDue *due)
{
  *rehearsal->work += rehearsal->battle->position->n_counters;
  return st_tactician_choose(&rehearsal->players[st_side_index(due->side)], due);
}

/* Plays what the enemy would now be doing unseen: his rolls for command, and his sharing of dice.
 */
static void
guess_secret_steps(StRehearsal *rehearsal, StDice *dice)
{
  for (guint declined = 0;;) {
    StDue due = st_battle_due(rehearsal->battle, declined);
    g_autoptr(StStep) order = due.order;
    const StStepKind *kind = order ? st_step_kind(order) : st_due_step_kind(due.kind);
    gboolean own = !due.side || st_side_index(due.side) == rehearsal->own;

    if (!kind || !(kind->traits & ST_TRAIT_SECRET) || (order && own))
      return;
    if (!order && !own) {
      st_situation_outdate(&rehearsal->players[st_side_index(due.side)]);
      order = choose(rehearsal, &due);
    }
    declined = order ? 0 : declined + 1;
    if (order) {
      StStep *step = st_resolve_legal(rehearsal->battle, order, dice);

      st_node_append(rehearsal->memory, step);
      st_battle_record(rehearsal->battle, step);
    }
  }
}

/* Secrets of turns before the last have lapsed. */
static void
replay(StRehearsal *rehearsal, const StBattle *known, StDice *dice)
{
  for (const StNode *step = known->scenario->node.next;; step = step->next) {
    if (rehearsal->battle->turn >= known->turn - 1)
      guess_secret_steps(rehearsal, dice);
    if (!step)
      return;
    st_battle_record(rehearsal->battle, (const StStep *)step);
    ++*rehearsal->work;
  }
}

static gboolean
find_chance(StRehearsal *rehearsal, const StDue *wanted)
{
  for (;; rehearsal->declined++) {
    StDue due = st_battle_due(rehearsal->battle, rehearsal->declined);
    g_autoptr(StStep) order = due.order;

    if (order || due.kind == ST_DUE_NOTHING)
      return FALSE;
    if (due.kind == wanted->kind && due.side->id == wanted->side->id &&
        due.active == wanted->active)
      return TRUE;
  }
}

static void
rewind_players(const StRehearsal *rehearsal)
{
  for (guint i = 0; i < rehearsal->n_players; i++)
    st_situation_rewind(&rehearsal->players[i], rehearsal->model);
}

StRehearsal *
st_rehearsal_new(const StSituation *situation, const StDue *due, guint64 seed, gint64 *work)
{
  const StBattle *known = situation->battle;
  StSeededDice dice = st_seeded_dice(seed);
  StScenario *scenario =
      st_guess_dup_scenario(known, situation->side, situation->analysis->usual_type, &dice.dice);
  StRehearsal *rehearsal = g_new(StRehearsal, 1);

  *rehearsal = (StRehearsal){.memory = st_node_new(&st_file_element),
                             .battle = st_battle_new(scenario, known->rules, known->ground),
                             .players = g_new(StSituation, known->side_records->len),
                             .own = st_side_index(situation->side),
                             .work = work,
                             .model = situation};
  st_node_append(rehearsal->memory, scenario);
  ST_EACH(const StSide, side, scenario, st_side_element)
    st_situation_init(&rehearsal->players[rehearsal->n_players++], situation->analysis,
                      rehearsal->battle, side, st_temper_weights(ST_TEMPER_BOLD),
                      side->id == situation->side->id ? situation->noise_seed : seed);
  replay(rehearsal, known, &dice.dice);
  rehearsal->start = st_battle_copy(rehearsal->battle);
  rewind_players(rehearsal);
  if (!find_chance(rehearsal, due))
    g_clear_pointer(&rehearsal, st_rehearsal_free);
  return rehearsal;
}

void
st_rehearsal_free(StRehearsal *rehearsal)
{
  for (guint i = 0; i < rehearsal->n_players; i++)
    st_situation_clear(&rehearsal->players[i]);
  g_free(rehearsal->players);
  st_battle_free(rehearsal->start);
  st_battle_free(rehearsal->battle);
  st_node_free(rehearsal->memory);
  g_free(rehearsal);
}

typedef struct {
  const StTrial *trial;
  StNode *steps;
  double fortune; /* what the attacks did for the side, less what they might be expected to */
  int turn;
  guint drawn[LUCK_STREAMS]; /* in that turn */
} Game;

/* A side's third shot of a turn has the same dice in every game of that luck, whatever else has
 * happened, and so for each kind of step. */
static StSeededDice
dice_for(Game *game, const StBattle *battle, const StStep *order, const StSide *side)
{
  guint64 stream = st_key_with(g_str_hash(order->node.element->name),
                               (side ? st_side_index(side) + 1 : 0) * 2 + (side == battle->acting));

  if (game->turn != battle->turn)
    memset(game->drawn, 0, sizeof game->drawn);
  game->turn = battle->turn;
  return st_seeded_dice(st_key_with(st_key_with(game->trial->luck + stream, (guint64)battle->turn),
                                    game->drawn[(stream >> 32) % LUCK_STREAMS]++));
}

static double
fortune_of(const StSituation *own, const StStep *order, const StStep *step, StDice *dice)
{
  double fortune = st_outlook_of_harm(own, step);

  for (int i = 0; i < OTHER_THROWS; i++) {
    g_autoptr(StStep) other = st_resolve_legal(own->battle, order, dice);

    fortune -= st_outlook_of_harm(own, other) / OTHER_THROWS;
  }
  return fortune;
}

static void
play(const StRehearsal *rehearsal, Game *game, const StStep *order, const StSide *side)
{
  StBattle *battle = rehearsal->battle;
  StSeededDice dice = dice_for(game, battle, order, side);
  StStep *step = st_resolve_legal(battle, order, &dice.dice);

  if (st_step_is_hostile(step, battle->position))
    game->fortune += fortune_of(&rehearsal->players[rehearsal->own], order, step, &dice.dice);
  st_node_append(game->steps, step);
  st_battle_record(battle, step);
  for (guint i = 0; i < rehearsal->n_players; i++)
    st_situation_watch(&rehearsal->players[i], step);
}

/* Where the sides take turns, the enemy has had his answer. */
static gboolean
is_far_enough(const StRehearsal *rehearsal, const StTrial *trial, const StStep *next)
{
  return trial->turns > 0 && st_step_has(next, ST_TRAIT_BEGINS_TURN) &&
         next->turn >= rehearsal->start->turn + trial->turns &&
         (!rehearsal->battle->sequence->sides_take_turns ||
          next->side == rehearsal->model->side->id);
}

static StEnding
judge_result(const StRehearsal *rehearsal, const Game *game)
{
  const StSituation *own = &rehearsal->players[rehearsal->own];
  const StStep *end = (const StStep *)game->steps->last;
  int points = 0, others = 0;

  ST_EACH(const StScore, score, end, st_score_element) {
    if (score->side == own->side->id)
      points = score->points;
    else
      others = MAX(others, score->points);
  }

  int result = end->side == own->side->id ? 1 : end->side ? -1 : 0;
  double lead = (points - others) * own->point_rate;

  /* A goal has won it outright. */
  if (result != 0 && lead * result <= 0)
    lead = 3 * clear_result * result;
  return (StEnding){0.3 * result + 0.7 * lead / (fabs(lead) + clear_result) -
                        per_fortune * game->fortune,
                    result > 0};
}

static StEnding
judge_outlook(const StRehearsal *rehearsal, const Game *game)
{
  double lead =
      st_outlook(rehearsal->players, rehearsal->n_players, rehearsal->own) - game->fortune;

  return (StEnding){lead / (fabs(lead) + clear_outlook), FALSE};
}

StEnding
st_rehearsal_play(StRehearsal *rehearsal, const StTrial *trial)
{
  StBattle *battle = rehearsal->battle;
  StSituation *own = &rehearsal->players[rehearsal->own];
  g_autoptr(StNode) steps = st_node_new(&st_file_element);
  Game game = {.trial = trial, .steps = steps};
  guint declined = rehearsal->declined + 1;

  *rehearsal->work += battle->position->n_counters;
  st_situation_follow(own, trial->plan);
  if (trial->order && st_order_is_legal(battle, trial->order, NULL)) {
    play(rehearsal, &game, trial->order, own->side);
    declined = 0;
  }
  for (guint n = 0; !battle->over; n++) {
    StDue due = n < MOST_STEPS ? st_battle_due(battle, declined)
                               : st_due_step(st_step_kind_with(ST_TRAIT_ENDS_GAME), NULL);
    g_autoptr(StStep) next = due.order ? due.order : choose(rehearsal, &due);

    if (next && is_far_enough(rehearsal, trial, next))
      break;
    declined = next ? 0 : declined + 1;
    if (next)
      play(rehearsal, &game, next, due.side);
  }

  StEnding ending = battle->over ? judge_result(rehearsal, &game) : judge_outlook(rehearsal, &game);

  st_battle_assign(battle, rehearsal->start);
  rewind_players(rehearsal);
  return ending;
}
