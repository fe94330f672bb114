#include "review/statistics.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "referee/referee.h"
#include "review/damage.h"
#include "review/thrown-dice.h"
#include "rules/sequence.h"
#include "rules/victory.h"

typedef struct {
  guint step, side;
  StCause cause;
} Loss;

struct StCountingState {
  StGround *ground;
  StBattle *battle;
  StPosition *before; /* a step behind the battle while that step is counted */
  StDamageOdds *odds;
  GArray *losses, *dice;
  const StStep *latest;
};

StSideStrength
st_side_strength(const StPosition *position, const StSide *side)
{
  StSideStrength strength = {0};

  ST_EACH_COUNTER(unit, position) {
    if (unit->side != side || unit->kind != ST_COUNTER_UNIT)
      continue;
    strength.lost += unit->status == ST_ELIMINATED;
    if (st_counter_in_play(unit)) {
      strength.units++;
      strength.fresh += unit->status == ST_FRESH;
      strength.suppression += (guint)unit->suppression;
    }
  }
  return strength;
}

static StTurnStatistics *
present_turn(const StStatistics *statistics)
{
  return &g_array_index(statistics->turns, StTurnStatistics, statistics->turns->len - 1);
}

static void
open_turn(StStatistics *statistics, int number, guint step)
{
  StTurnStatistics turn = {.number = number,
                           .steps = {step, step},
                           .began = NAN,
                           .seconds = NAN,
                           .sides = g_new0(StSideTurn, statistics->sides->len + 1)};

  for (guint i = 0; i < statistics->sides->len; i++)
    turn.sides[i].points = turn.sides[i].kept = NAN;
  g_array_append_val(statistics->turns, turn);
}

/* The final score is public, so it can tell a side more than its view of the table does. */
static guint
count_objectives(const StCountingState *state, const StSide *side)
{
  const StScore *score =
      state->latest ? st_node_find(state->latest, &st_score_element, side->id) : NULL;
  guint held = 0;

  if (score && st_step_has(state->latest, ST_TRAIT_ENDS_GAME) &&
      (score->objectives.n > 0 || !st_ruleset_is_free(state->battle->rules)))
    return score->objectives.n;
  ST_EACH(const StObjective, objective, state->battle->scenario, st_objective_element)
    held += st_objective_holder(state->battle, objective) == side;
  return held;
}

static int
count_pooled(const StBattle *battle, const StSide *side)
{
  int pooled = 0;

  ST_EACH_COUNTER(unit, battle->position)
    if (unit->side == side)
      pooled += st_battle_counter_record(battle, unit)->turn.pool;
  return pooled;
}

static void
count_tracks(StStatistics *statistics, const StPosition *position)
{
  StTurnStatistics *turn = present_turn(statistics);

  g_free(turn->tracks);
  turn->n_tracks = statistics->tracks->len;
  turn->tracks = g_new0(double, (gsize)turn->n_tracks * statistics->sides->len);
  for (guint i = 0; turn->n_tracks > 0 && i < position->n_counters; i++) {
    const StCounter *unit = &position->counters[i];
    StTracks tracks = st_position_tracks(position, unit);
    guint track;

    for (guint k = 0; k < tracks.n && st_counter_in_play(unit); k++)
      if (g_ptr_array_find_with_equal_func(statistics->tracks, tracks.items[k].name, g_str_equal,
                                           &track))
        turn->tracks[st_side_index(unit->side) * turn->n_tracks + track] += tracks.items[k].value;
  }
}

double
st_statistics_track(const StStatistics *statistics, const StTurnStatistics *turn, guint side,
                    guint track)
{
  return track < turn->n_tracks ? turn->tracks[side * turn->n_tracks + track] : 0;
}

static void
count_strength(StStatistics *statistics)
{
  const StBattle *battle = statistics->state->battle;

  count_tracks(statistics, battle->position);
  for (guint i = 0; i < statistics->sides->len; i++) {
    const StSide *side = statistics->sides->pdata[i];
    StSideTurn *figures = &present_turn(statistics)->sides[i];

    figures->strength = st_side_strength(battle->position, side);
    figures->score = st_position_score(battle->position, side);
    figures->objectives = count_objectives(statistics->state, side);
    if (battle->sequence->currency == ST_PAYS_AP && !isnan(figures->points))
      figures->kept = MIN(count_pooled(battle, side), figures->points);
  }
}

static void
count_time(StTurnStatistics *turn, double now)
{
  if (isnan(turn->began))
    turn->began = now;
  else if (now >= turn->began)
    turn->seconds = now - turn->began;
}

/* Once the battle has recorded the step. */
static void
count_points(const StBattle *battle, const StStep *step, const StSide *side, StSideTurn *figures)
{
  const StSideRecord *command = st_battle_side_record(battle, side);
  gboolean gives_points = ST_STEP_USES(step, points);

  figures->orders +=
      st_step_is_order(step) || (st_step_has(step, ST_TRAIT_BY_HAND) && step->actor) ? 1 : 0;
  if (battle->sequence->currency == ST_PAYS_AP && step->die > 0)
    figures->points = fmax(figures->points, 0) + step->die;
  /* Points from before the game count as no turn's. */
  if (battle->turn == 0 || battle->sequence->currency != ST_PAYS_POINTS || command->uncounted)
    return;
  if (gives_points)
    figures->points = command->points;
  /* What a side spends on reactions, it had kept. */
  if (!isnan(figures->points) && (gives_points || side == battle->acting))
    figures->kept = command->points;
}

static void
rate_attack(StStatistics *statistics, const StStep *step, const StSide *side, gboolean ratable)
{
  StCountingState *state = statistics->state;
  g_auto(StDistribution) odds =
      ratable ? st_damage_odds_of(state->odds, state->battle, step, side) : (StDistribution){0};

  st_luck_add_attack(statistics->luck->pdata[st_side_index(side)], statistics->n_steps,
                     st_step_damage(state->battle, step, side), &odds);
}

/* Before the battle records the step. Returns FALSE if its maker is still unknown. */
static gboolean
rate_attacks(StStatistics *statistics, const StStep *step)
{
  const StPosition *position = statistics->state->battle->position;
  const StSide *side = st_position_side_of(position, step);
  const StCounter *target = st_position_find(position, step->target);
  gboolean by_dice = !st_step_ruling(step);

  if (side)
    rate_attack(statistics, step, side, by_dice);
  if (st_step_has(step, ST_TRAIT_MUTUAL) && target && target->side != side)
    rate_attack(statistics, step, target->side, by_dice);
  return side != NULL;
}

static void
count_losses(StStatistics *statistics, const StStep *step)
{
  StCountingState *state = statistics->state;
  g_autofree guint *counts = g_new0(guint, (gsize)statistics->sides->len * ST_N_CAUSES + 1);

  st_step_count_losses(step, state->before, state->battle->position, (gpointer)counts);
  for (guint i = 0; i < statistics->sides->len * ST_N_CAUSES; i++)
    for (guint k = 0; k < counts[i]; k++)
      g_array_append_vals(state->losses,
                          &(Loss){statistics->n_steps, i / ST_N_CAUSES, i % ST_N_CAUSES}, 1);
}

static void
count_dice(StStatistics *statistics, const StStep *step)
{
  StCountingState *state = statistics->state;

  st_step_list_dice(step, state->battle->position, state->battle->rules, state->dice);
  for (ST_ITEMS(const StThrownDie, die, state->dice))
    if (die->side)
      st_luck_add_die(statistics->luck->pdata[st_side_index(die->side)], statistics->n_steps,
                      die->faces, die->face, die->total);
}

static void
count_step(StStatistics *statistics, const StStep *step)
{
  StCountingState *state = statistics->state;
  double now = st_step_seconds(step);

  statistics->n_steps++;
  if (st_step_has(step, ST_TRAIT_BEGINS_TURN) && step->turn != present_turn(statistics)->number) {
    count_strength(statistics);
    if (!isnan(present_turn(statistics)->began))
      count_time(present_turn(statistics), now);
    open_turn(statistics, step->turn, statistics->n_steps);
  }

  StTurnStatistics *turn = present_turn(statistics);
  gboolean makerless =
      st_step_has(step, ST_TRAIT_ATTACKS) &&
      (!step->procedure || step->target || st_node_child(step, &st_attack_element)) &&
      !st_ruleset_is_free(state->battle->rules) && !rate_attacks(statistics, step);

  turn->steps.last = statistics->n_steps;
  count_time(turn, now);
  st_battle_record(state->battle, step);
  state->latest = step;

  const StSide *side = st_position_side_of(state->battle->position, step);

  if (side && makerless)
    rate_attack(statistics, step, side, FALSE);
  if (side)
    count_points(state->battle, step, side, &turn->sides[st_side_index(side)]);
  if (st_node_child(step, &st_condition_element))
    count_losses(statistics, step);
  ST_EACH(const StTrack, track, step, st_track_element)
    if (statistics->tracks->len < ST_MAX_TRACKS &&
        !g_ptr_array_find_with_equal_func(statistics->tracks, track->name, g_str_equal, NULL))
      g_ptr_array_add(statistics->tracks, track->name);
  count_dice(statistics, step);
  st_position_apply(state->before, step);
}

gboolean
st_statistics_catch_up(StStatistics *statistics, const StReplay *replay, gint64 deadline)
{
  while (statistics->n_steps < replay->n_steps) {
    count_step(statistics, st_replay_step(replay, statistics->n_steps + 1));
    if (g_get_monotonic_time() > deadline)
      break;
  }
  count_strength(statistics);
  return statistics->n_steps == replay->n_steps;
}

static void
clear_turn(gpointer turn)
{
  g_free(((StTurnStatistics *)turn)->sides);
  g_free(((StTurnStatistics *)turn)->tracks);
}

StStatistics *
st_statistics_new(const StDocument *document)
{
  StStatistics *statistics = g_new0(StStatistics, 1);
  StCountingState *state = g_new0(StCountingState, 1);

  state->ground = st_ground_new(st_scenario_map(document->scenario), document->rules);
  state->battle = st_battle_new(document->scenario, document->rules, state->ground);
  state->battle->tolerance = st_game_tolerance(document);
  state->before = st_position_new(document->scenario);
  state->odds = st_damage_odds_new();
  state->losses = g_array_new(FALSE, FALSE, sizeof(Loss));
  state->dice = g_array_new(FALSE, FALSE, sizeof(StThrownDie));

  statistics->document = document;
  statistics->state = state;
  statistics->sides = g_ptr_array_new();
  statistics->tracks = g_ptr_array_new();
  statistics->luck = g_ptr_array_new_with_free_func((GDestroyNotify)st_luck_free);
  statistics->turns = g_array_new(FALSE, FALSE, sizeof(StTurnStatistics));
  g_array_set_clear_func(statistics->turns, clear_turn);
  ST_EACH(StSide, side, document->scenario, st_side_element) {
    g_ptr_array_add(statistics->sides, side);
    g_ptr_array_add(statistics->luck, st_luck_new());
  }
  open_turn(statistics, 0, 0);
  count_strength(statistics);
  return statistics;
}

void
st_statistics_free(StStatistics *statistics)
{
  StCountingState *state = statistics->state;

  st_battle_free(state->battle);
  st_ground_free(state->ground);
  st_position_free(state->before);
  st_damage_odds_free(state->odds);
  g_array_unref(state->losses);
  g_array_unref(state->dice);
  g_free(state);
  g_ptr_array_unref(statistics->sides);
  g_ptr_array_unref(statistics->tracks);
  g_ptr_array_unref(statistics->luck);
  g_array_unref(statistics->turns);
  g_free(statistics);
}

guint
st_statistics_find_turn(const StStatistics *statistics, guint step)
{
  guint low = 0, high = statistics->turns->len - 1;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (st_statistics_turn(statistics, middle)->steps.last < step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

guint
st_statistics_losses(const StStatistics *statistics, guint side, StCause cause, guint step)
{
  const GArray *losses = statistics->state->losses;
  guint count = 0;

  for (ST_ITEMS(const Loss, loss, losses))
    count += loss->step <= step && loss->side == side && loss->cause == cause;
  return count;
}

StStatistics *
st_statistics_count_all(const StReplay *replay, StProgress *progress, GError **error)
{
  g_autoptr(StStatistics) statistics = st_statistics_new(replay->document);

  while (!st_statistics_catch_up(statistics, replay, g_get_monotonic_time() + G_USEC_PER_SEC / 20))
    if (!st_progress_report(progress, 0, error))
      return NULL;
  return g_steal_pointer(&statistics);
}
