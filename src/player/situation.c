#include "player/situation.h"

#include "player/assignments.h"
#include "player/troops.h"
#include "rules/sight.h"
#include "rules/traits.h"

#include <string.h>

enum {
  SPARE_TROOPS = 16 /* for those that come out from under flags */
};

void
st_situation_init(StSituation *situation, const StMapAnalysis *analysis, const StBattle *battle,
                  const StSide *side, const StTemperWeights *weights, guint64 noise_seed)
{
  const StRuleset *rules = battle->rules;
  StVictoryRules scoring = st_scenario_scoring(battle->scenario, rules->victory);
  double at_stake = 0;

  *situation = (StSituation){
      .analysis = analysis,
      .battle = battle,
      .side = side,
      .weights = weights,
      .noise_seed = noise_seed,
      .picture = 1,
      .end_unread = G_MAXUINT,
      .has_tracks = st_node_child(rules->tree, &st_track_rule_element) ||
                    st_node_child(rules->tree, &st_status_rule_element),
      .stakes = g_new(StObjectiveState, st_node_count(battle->scenario, &st_objective_element)),
      .melee_reach = st_battle_metres(battle, rules->melee->reach),
      .leader_range =
          st_fire_shakes(rules) ? st_battle_metres(battle, rules->suppression->leader_range) : 0,
      .stack_reach = st_battle_metres(battle, rules->selection->stack),
      .hidden_limit = st_battle_metres(battle, rules->hidden->move_limit)};
  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element)
    at_stake += (double)scoring.per_objective_value * objective->value;

  situation->goals = g_ptr_array_new();
  ST_EACH_GOAL(goal, battle->scenario) {
    if (goal->secret && st_goal_side(goal) != side)
      continue;
    g_ptr_array_add(situation->goals, (gpointer)goal);
    at_stake += goal->wins ? 0 : goal->value;
  }

  /* A scenario may score in tens or hundreds. The player's weights are set for a game in which a
   * loss counts once and some fifteen points lie in objectives, so it converts. */
  double unit = fmax((scoring.per_loss_value + at_stake / 15) / 2, 0.01);

  situation->point_rate = 1 / unit;
  situation->loss_rate = 1 + scoring.per_loss_value / unit;
  ST_EACH(const StObjective, objective, battle->scenario, st_objective_element)
    situation->stakes[situation->n_stakes++] = (StObjectiveState){
        .objective = objective,
        .final_points = (double)scoring.per_objective_value * objective->value / unit};
}

void
st_situation_clear(StSituation *situation)
{
  st_known_markers_clear(&situation->markers);
  g_clear_pointer(&situation->options, g_array_unref);
  g_free(situation->stakes);
  g_ptr_array_unref(situation->goals);
  g_free(situation->troops);
  g_free(situation->known);
  g_free(situation->guns.items);
  g_free(situation->leaders.items);
  g_free(situation->movers.items);
  g_free(situation->units.items);
  g_free(situation->enemies.items);
}

static void
grow(StSituation *situation, guint room)
{
  StTroops *lists[] = {&situation->movers, &situation->units, &situation->enemies, &situation->guns,
                       &situation->leaders};

  situation->room = room;
  situation->troops = g_renew(StTroop, situation->troops, room);
  situation->known = g_renew(StCounter, situation->known, room);
  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    lists[i]->items = g_renew(StTroop *, lists[i]->items, room);
}

static void
make_room(StSituation *situation)
{
  guint n = situation->battle->position->n_counters;

  if (n == situation->n_troops)
    return;
  situation->must_regroup = TRUE;
  if (n > situation->room)
    grow(situation, n + SPARE_TROOPS);
  for (; situation->n_troops < n; situation->n_troops++) {
    situation->troops[situation->n_troops] = (StTroop){.place.at = ST_NOWHERE};
    situation->known[situation->n_troops] = (StCounter){.at = ST_NOWHERE};
  }
}

static int
turns_left_in(const StBattle *battle)
{
  return MAX(battle->last_turn - battle->turn, 0);
}

void
st_situation_outdate(StSituation *situation)
{
  situation->first_unread = 0;
  situation->end_unread = G_MAXUINT;
}

/* With those under it. */
static void
outdate_counter(StSituation *situation, const StCounter *counter)
{
  const StPosition *position = situation->battle->position;
  guint first = st_counter_index(position, counter), end = first + 1;

  for (const StCounter *unit = NULL; (unit = st_position_next_under(position, counter, unit));)
    end = st_counter_index(position, unit) + 1;
  situation->first_unread = MIN(situation->first_unread, first);
  situation->end_unread = MAX(situation->end_unread, end);
}

/* Many steps change nothing, such as a die given out or a shot that misses, and most moves and hits
 * change one counter. */
static void
note_changes(StSituation *situation, const StStep *step, const StCounter *mover)
{
  const StPosition *position = situation->battle->position;

  if (st_step_has(step, (ST_TRAITS_OF_PLACE & ~ST_TRAIT_MOVES) | ST_TRAIT_BY_HAND) ||
      (mover && (mover->hip >= 0 || position->has_passengers)))
    st_situation_outdate(situation);
  else if (mover)
    outdate_counter(situation, mover);
  ST_EACH_CHILD(part, step) {
    const StCounter *unit = ST_IS(part, st_condition_element) && !position->has_passengers
                                ? st_position_find(position, ((const StCondition *)part)->unit)
                                : NULL;

    if (unit)
      outdate_counter(situation, unit);
    else if (st_node_is_effect(part))
      st_situation_outdate(situation);
  }
  situation->is_assigned &= !st_node_child(step, &st_score_element);
}

void
st_situation_watch(StSituation *situation, const StStep *step)
{
  const StCounter *mover =
      st_step_has(step, ST_TRAIT_MOVES) ? st_battle_find(situation->battle, step->actor) : NULL;

  note_changes(situation, step, mover);
  if (mover) {
    make_room(situation);
    if (st_situation_troop(situation, mover)->moved_in != situation->battle->turn)
      st_situation_troop(situation, mover)->set_out_from = situation->battle->move.from;
    st_situation_troop(situation, mover)->moved_in = situation->battle->turn;
    st_situation_troop(situation, mover)->last_move = ++situation->n_moves;
  }
  if (!st_step_has(step, ST_TRAIT_SCATTERS) || !situation->battle->rules->barrage ||
      st_position_side_of(situation->battle->position, step) == situation->side)
    return;

  guint slot = 0;

  while (slot < ST_KEPT_SHELLS && !st_point_equal(situation->shells[slot].at, step->at))
    slot++;
  if (slot == ST_KEPT_SHELLS)
    slot = situation->n_shells++ % ST_KEPT_SHELLS;
  situation->shells[slot] = (StShellSeen){step->at, situation->battle->turn};
}

/* A hidden leader directs only those under his own hip, since it gives him away. */
static void
find_director(const StSituation *situation, StTroop *unit)
{
  unit->direction = 0;
  unit->director = NULL;
  for (guint i = 0; i < situation->leaders.n; i++) {
    const StCounter *leader = situation->leaders.items[i]->counter;
    int rating = st_counter_unit(leader)->rating;

    if (leader->side == unit->counter->side && leader != unit->counter &&
        rating > unit->direction && (leader->hip < 0 || leader->hip == unit->counter->hip) &&
        st_distance(unit->counter->at, leader->at) <= situation->leader_range) {
      unit->direction = rating;
      unit->director = leader;
    }
  }
}

static void
find_directors(const StSituation *situation, StTroops troops)
{
  for (guint i = 0; i < troops.n; i++)
    find_director(situation, troops.items[i]);
}

/* Whatever was worked out under other markers is worked out again. */
static void
read_markers(StSituation *situation)
{
  StMarkersChange change =
      st_known_markers_update(&situation->markers, situation->analysis, situation->battle);

  if (change == ST_MARKERS_SAME)
    return;
  situation->must_regroup = TRUE;
  situation->picture++;
  for (guint i = 0; i < situation->n_troops; i++) {
    StTroop *troop = &situation->troops[i];

    troop->place.at = ST_NOWHERE;
    troop->plan = (StMovePlan){0};
    if (change == ST_MARKERS_REROUTED)
      *troop = (StTroop){.place.at = ST_NOWHERE,
                         .last_move = troop->last_move,
                         .moved_in = troop->moved_in,
                         .set_out_from = troop->set_out_from};
  }
}

void
st_situation_rewind(StSituation *situation, const StSituation *model)
{
  st_situation_outdate(situation);
  situation->must_regroup = TRUE;
  situation->picture++;
  situation->n_troops = MIN(situation->n_troops, situation->battle->position->n_counters);
  make_room(situation);
  ST_EACH_COUNTER(counter, situation->battle->position) {
    const StCounter *known = st_battle_find(model->battle, st_counter_id(counter));
    const StTroop *was = known ? st_situation_troop(model, known) : NULL;
    StTroop *troop = st_situation_troop(situation, counter);

    troop->plan = (StMovePlan){0};
    troop->rallies_in = 0;
    troop->unseen_in = 0;
    troop->last_move = was ? was->last_move : 0;
    troop->moved_in = was ? was->moved_in : 0;
    troop->set_out_from = was ? was->set_out_from : ST_NOWHERE;
  }
  for (guint i = 0; i < ST_KEPT_SHELLS; i++)
    situation->shells[i] =
        situation->side->id == model->side->id ? model->shells[i] : (StShellSeen){0};
  situation->n_shells = model->n_shells;
  situation->n_moves = model->n_moves;
  read_markers(situation);
}

void
st_situation_follow(StSituation *situation, const StBattlePlan *plan)
{
  situation->is_assigned = situation->is_weighed = FALSE;
  situation->silent_in = 0;
  situation->plan = plan;
  situation->weights = &plan->weights;
  for (guint i = 0; i < situation->n_troops; i++) {
    situation->troops[i].plan = (StMovePlan){0};
    situation->troops[i].needs_in = 0;
  }
}

static void
enlist(StSituation *situation, const StCounter *counter)
{
  StTroop *troop = st_situation_troop(situation, counter);
  const StType *type =
      counter->side == situation->side ? st_battle_type(situation->battle, counter) : NULL;

  troop->counter = counter;
  if (type && type->barrage > 0 && situation->battle->rules->barrage &&
      counter->status != ST_ELIMINATED)
    situation->guns.items[situation->guns.n++] = troop;
  situation->awaits_units |= type && !type->off_table && st_battle_is_awaited(counter);
  if (!st_counter_in_play(counter) || (counter->hip >= 0 && counter->side != situation->side))
    return;
  st_troop_read(situation, troop, counter);
  troop->passengers_worth = st_troop_worth_aboard(situation, counter);
  situation->has_carriers |= type && (st_type_is_carrier(type) || troop->passengers_worth > 0);
  if (counter->side != situation->side)
    situation->enemies.items[situation->enemies.n++] = troop;
  else if (counter->hip < 0)
    situation->movers.items[situation->movers.n++] = troop;
  if (troop->type->leader && st_battle_is_steady(counter) && situation->leader_range > 0 &&
      situation->analysis->charts[ST_ROUTINE_FIRE].leaders_help)
    situation->leaders.items[situation->leaders.n++] = troop;
  if (type)
    situation->units.items[situation->units.n++] = troop;
}

static void
regroup(StSituation *situation)
{
  situation->movers.n = situation->units.n = situation->enemies.n = 0;
  situation->guns.n = situation->leaders.n = 0;
  situation->has_carriers = situation->awaits_units = FALSE;
  ST_EACH_COUNTER(counter, situation->battle->position)
    enlist(situation, counter);
  for (guint i = 0; i < situation->movers.n; i++)
    if (situation->movers.items[i]->counter->kind == ST_COUNTER_HIP)
      st_troop_read_hip(situation, situation->movers.items[i]);
  find_directors(situation, situation->units);
  find_directors(situation, situation->enemies);
  situation->must_regroup = situation->is_assigned = situation->is_weighed = FALSE;
}

/* Whether it is in the same lists, as the same kind of thing. */
static gboolean
has_same_standing(const StCounter *was, const StCounter *now)
{
  return was->piece == now->piece && was->hip == now->hip && was->carrier == now->carrier &&
         was->typed == now->typed && st_counter_in_play(was) == st_counter_in_play(now);
}

/* Equal bytes are enough: at worst a counter is read once too often. */
static inline gboolean
is_unchanged(const StCounter *was, const StCounter *now)
{
  return memcmp((const guchar *)was, (const guchar *)now, sizeof *was) == 0;
}

static void
read_counter(StSituation *situation, const StCounter *was, const StCounter *counter)
{
  StTroop *troop = st_situation_troop(situation, counter);
  gboolean own = counter->side == situation->side, same = has_same_standing(was, counter);
  gboolean moved = st_counter_in_play(counter) &&
                   (!st_point_equal(was->at, counter->at) || was->storey != counter->storey);
  int objective = troop->objective;

  situation->picture += !own && (moved || !same);
  situation->must_regroup |= !same;
  if (was->status != counter->status) {
    situation->spirits++;
    situation->is_assigned = situation->is_weighed = FALSE;
    situation->must_regroup |= !st_counter_shows(counter) || !troop->type || troop->type->leader;
  }
  if (situation->must_regroup || !st_counter_in_play(counter) || (counter->hip >= 0 && !own))
    return;
  st_troop_read(situation, troop, counter);
  if (moved && troop->type->leader)
    find_directors(situation, own ? situation->units : situation->enemies);
  else if (moved && (!own || counter->kind == ST_COUNTER_UNIT))
    find_director(situation, troop);
  /* Assignments stand through a turn or phase, unless more happens than a move on the way. */
  if (troop->objective != objective || (own && moved && troop->assignment.leaves_for))
    situation->is_assigned = situation->is_weighed = FALSE;
}

static void
read_changes(StSituation *situation)
{
  const StPosition *position = situation->battle->position;

  make_room(situation);
  read_markers(situation);
  for (guint i = situation->first_unread; i < MIN(situation->end_unread, position->n_counters);
       i++) {
    if (is_unchanged(&situation->known[i], &position->counters[i]) && !situation->has_tracks)
      continue;
    read_counter(situation, &situation->known[i], &position->counters[i]);
    situation->known[i] = position->counters[i];
  }
  if (situation->must_regroup)
    regroup(situation);
  situation->first_unread = G_MAXUINT;
  situation->end_unread = 0;
}

static void
read_troops(StSituation *situation)
{
  const StBattle *battle = situation->battle;

  if (situation->end_unread > 0)
    read_changes(situation);
  if (situation->turn != battle->turn || situation->phase != battle->position->phase ||
      situation->turns_left != turns_left_in(battle))
    situation->is_assigned = situation->is_weighed = FALSE;
  situation->turn = battle->turn;
  situation->phase = battle->position->phase;
  situation->turns_left = turns_left_in(battle);
}

/* Without what goals and objectives add. */
static void
reset_worth(StSituation *situation)
{
  for (StTroop *troop = situation->troops; troop < situation->troops + situation->n_troops; troop++)
    troop->worth = troop->base_worth + troop->passengers_worth;
}

void
st_situation_read(StSituation *situation)
{
  read_troops(situation);
  if (situation->is_assigned)
    return;
  reset_worth(situation);
  st_assign_objectives(situation);
  situation->is_weighed = situation->is_assigned = TRUE;
}

void
st_situation_glance(StSituation *situation)
{
  read_troops(situation);
  if (situation->is_weighed)
    return;
  reset_worth(situation);
  st_weigh_enemies(situation);
  situation->is_weighed = TRUE;
}

gboolean
st_situation_sees(const StSituation *situation, const StTroop *from, const StTroop *to)
{
  if (st_known_markers_screen(&situation->markers, from->place.at, to->place.at))
    return FALSE;
  return from->on_waypoint && to->on_waypoint && from->storey <= 1 && to->storey <= 1
             ? st_map_analysis_sees(situation->analysis, from->waypoint, to->waypoint)
             : st_eyes_meet(
                   situation->analysis->ground,
                   st_eye_on_storey(situation->analysis->ground, from->place.at, from->storey),
                   st_eye_on_storey(situation->analysis->ground, to->place.at, to->storey), 0);
}

gboolean
st_situation_has_last_word(const StSituation *situation)
{
  const StScenario *scenario = situation->battle->scenario;

  return situation->battle->turn >= scenario->turns + scenario->extra_turns &&
         situation->battle->sequence->sides_take_turns &&
         st_side_next(situation->side) == st_sequence_first_side(situation->battle);
}
