#include "player/situation.h"

#include "player/assignments.h"
#include "player/prospects.h"
#include "rules/sight.h"
#include "rules/traits.h"

#include <string.h>

/* The unit that a flag or a fake is taken for. */
static const StUnit average_unit = {.quality = 4, .figures = ST_UNSET};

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
  g_free(situation->movers.items);
  g_free(situation->units.items);
  g_free(situation->enemies.items);
}

static void
make_room(StSituation *situation)
{
  guint n = situation->battle->position->n_counters;

  if (n == situation->n_troops)
    return;
  situation->troops = g_renew(StTroop, situation->troops, n);
  situation->movers.items = g_renew(StTroop *, situation->movers.items, n);
  situation->units.items = g_renew(StTroop *, situation->units.items, n);
  situation->enemies.items = g_renew(StTroop *, situation->enemies.items, n);
  for (; situation->n_troops < n; situation->n_troops++)
    situation->troops[situation->n_troops] = (StTroop){.place.at = ST_NOWHERE};
}

/* Many steps do not, such as a die given out or a shot that misses. */
static gboolean
may_change_table(const StStep *step)
{
  return st_step_has_effect(step) || st_node_child(step, &st_score_element) ||
         st_step_has(step, ST_TRAIT_MOVES | ST_TRAIT_ARRIVES | ST_TRAIT_LEAVES | ST_TRAIT_MOUNTS |
                               ST_TRAIT_DISMOUNTS | ST_TRAIT_TURNS | ST_TRAIT_CLIMBS |
                               ST_TRAIT_BEGINS_TURN | ST_TRAIT_BY_HAND);
}

static int
turns_left_in(const StBattle *battle)
{
  return MAX(battle->last_turn - battle->turn, 0);
}

void
st_situation_outdate(StSituation *situation)
{
  situation->is_glanced_at = situation->is_read = FALSE;
}

void
st_situation_watch(StSituation *situation, const StStep *step)
{
  const StCounter *mover =
      st_step_has(step, ST_TRAIT_MOVES) ? st_battle_find(situation->battle, step->actor) : NULL;

  if (may_change_table(step) || situation->turns_left != turns_left_in(situation->battle))
    st_situation_outdate(situation);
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

static double
road_move_of(const StBattle *battle, const StType *type)
{
  return st_battle_metres(battle, isnan(type->road_move.amount) ? type->move : type->road_move);
}

static StMobility *
mobility_for(const StSituation *situation, gboolean vehicle, double move, double road_move)
{
  return move > 0 && road_move > 0
             ? st_routes_mobility(situation->markers.routes ? situation->markers.routes
                                                            : situation->analysis->routes,
                                  vehicle, move, road_move)
             : NULL;
}

StMobility *
st_situation_mobility(const StSituation *situation, const StType *type)
{
  return mobility_for(situation, type->vehicle, st_battle_metres(situation->battle, type->move),
                      road_move_of(situation->battle, type));
}

static double
worth_of(const StSituation *situation, const StType *type, const StUnit *unit)
{
  /* Beyond his price, a leader gives orders and rallies, and an observer brings the guns in. */
  double services = type->leader && situation->leader_range > 0          ? 2.5 + unit->rating
                    : type->spotter && situation->battle->rules->barrage ? 1
                                                                         : 0;

  return situation->loss_rate * fmax(type->value, 0.5) + services;
}

static void
arm(const StSituation *situation, StTroop *troop)
{
  const StMapAnalysis *analysis = situation->analysis;
  const StCounter *unit = troop->counter->kind == ST_COUNTER_UNIT ? troop->counter : NULL;
  guint64 key = st_troop_key(troop);

  if (st_memo_find(&analysis->arms, key, &troop->arms, sizeof troop->arms))
    return;
  troop->arms = st_arms_of(
      &(StSetting){
          analysis->rules, situation->battle->scale, {{troop->type, unit, NULL}}, .weapon = NULL},
      &analysis->charts[ST_ROUTINE_FIRE]);
  st_memo_keep(&analysis->arms, key, &troop->arms, sizeof troop->arms);
}

static void
identify(const StSituation *situation, StTroop *troop)
{
  const StBattle *battle = situation->battle;
  const StCounter *counter = troop->counter;
  const StType *shown = counter->types && counter->types->n > 0
                            ? st_ruleset_unit_type(battle->rules, counter->types->items[0])
                            : NULL;
  gboolean unit = counter->kind == ST_COUNTER_UNIT;

  troop->type = unit    ? st_battle_type(battle, counter)
                : shown ? shown
                        : situation->analysis->usual_type;
  troop->typed = counter->typed;
  troop->state = unit ? *counter : (StCounter){.piece = &average_unit.piece, .figures = ST_UNSET};
  arm(situation, troop);
  troop->move = st_battle_metres(battle, troop->type->move);
  troop->stride = counter->kind == ST_COUNTER_FAKE
                      ? situation->hidden_limit
                      : MAX(troop->move, road_move_of(battle, troop->type));
  troop->real = st_situation_is_flag(situation, counter) && !counter->typed ? ST_FLAG_IS_REAL : 1;
  troop->base_worth = worth_of(situation, troop->type, st_counter_unit(&troop->state));
  troop->damage = st_damage(&troop->state, troop->type);
  st_troop_rekey(situation, troop);
  if (counter->kind == ST_COUNTER_FAKE)
    troop->mobility =
        mobility_for(situation, FALSE, situation->hidden_limit, situation->hidden_limit);
  else if (counter->side == situation->side)
    troop->mobility = st_situation_mobility(situation, troop->type);
}

/* It fights as its longest-ranged unit, and moves as its slowest. */
static void
identify_hip(const StSituation *situation, StTroop *hip)
{
  const StBattle *battle = situation->battle;
  const StTroop *best = NULL;
  double move = INFINITY, road_move = INFINITY, worth = 0;
  gboolean vehicle = FALSE;
  StStatus worst = ST_FRESH;
  guint n = 0;

  for (const StCounter *unit = NULL;
       (unit = st_position_next_under(battle->position, hip->counter, unit)); n++) {
    const StTroop *troop = st_situation_troop(situation, unit);

    best = !best || troop->arms.range > best->arms.range ? troop : best;
    move = MIN(move, troop->move);
    road_move = MIN(road_move, road_move_of(battle, troop->type));
    vehicle |= troop->type->vehicle;
    worth += troop->base_worth;
    worst = worst == ST_PINNED || unit->status == ST_PINNED ? ST_PINNED : MAX(worst, unit->status);
  }
  if (!best || (n == hip->n_under && worst == hip->state.status))
    return;
  hip->n_under = n;
  hip->type = best->type;
  hip->state = best->state;
  hip->state.status = worst;
  hip->arms = best->arms;
  hip->move = move;
  hip->stride = MAX(move, road_move);
  hip->base_worth = worth;
  hip->mobility = mobility_for(situation, vehicle, move, road_move);
  st_troop_rekey(situation, hip);
}

static void
locate(const StSituation *situation, StTroop *troop)
{
  const StMapAnalysis *analysis = situation->analysis;
  StPoint at = troop->counter->at;

  troop->waypoint = st_waypoints_nearest(analysis->waypoints, at);
  troop->place = analysis->waypoints->items[troop->waypoint];
  troop->on_waypoint = st_point_equal(troop->place.at, at);
  troop->storey = troop->counter->storey;
  if (!troop->on_waypoint || troop->storey > 1)
    troop->place = st_waypoint_at(analysis->ground, at, troop->storey);
  if (situation->markers.cover)
    troop->place.cover = st_battle_cover(situation->battle, at);
  troop->objective = -1;
  for (guint i = 0; i < situation->n_stakes; i++)
    if (st_distance(at, situation->stakes[i].objective->at) <=
        situation->stakes[i].objective->radius)
      troop->objective = (int)i;
}

static double
worth_of_passengers(const StSituation *situation, const StCounter *carrier)
{
  const StBattle *battle = situation->battle;
  double worth = 0;

  /* They may get out of the wreck. */
  for (const StCounter *unit = NULL;
       battle->position->has_passengers &&
       (unit = st_position_next_aboard(battle->position, carrier, unit));)
    worth += worth_of(situation, st_battle_type(battle, unit), st_counter_unit(unit)) / 2;
  return worth;
}

static guint64
key_of_tracks(const StPosition *position, const StCounter *unit)
{
  StTracks tracks = st_position_tracks(position, unit);
  guint64 key = 0;

  for (guint i = 0; i < tracks.n; i++)
    key = st_key_with(key + g_str_hash(tracks.items[i].name), (guint64)tracks.items[i].value) | 1;
  return key;
}

static void
update(StSituation *situation, StTroop *troop, const StCounter *counter)
{
  gboolean unit = counter->kind == ST_COUNTER_UNIT;

  guint64 tracks = situation->has_tracks ? key_of_tracks(situation->battle->position, counter) : 0;
  gboolean tracks_changed = tracks != troop->tracks_key;

  troop->counter = counter;
  troop->tracks_key = tracks;
  if (!troop->type || (tracks_changed && unit) ||
      (st_situation_is_flag(situation, counter) && troop->typed != counter->typed) ||
      (unit && troop->state.figures != counter->figures)) {
    identify(situation, troop);
  } else if (unit && (troop->state.status != counter->status ||
                      troop->state.suppression != counter->suppression)) {
    troop->state = *counter;
    troop->damage = st_damage(counter, troop->type);
    st_troop_rekey(situation, troop);
  }
  if (!st_point_equal(troop->place.at, counter->at) || troop->storey != counter->storey)
    locate(situation, troop);
  troop->worth = troop->base_worth + worth_of_passengers(situation, counter);
  troop->direction = 0;
  troop->director = NULL;
}

/* A hidden leader directs only those under his own hip, since it gives him away. */
static void
find_directors(const StSituation *situation, StTroops troops)
{
  for (guint i = 0; i < troops.n; i++) {
    const StTroop *leader = troops.items[i];

    if (!leader->type->leader || !st_battle_is_steady(leader->counter))
      continue;

    int rating = st_counter_unit(leader->counter)->rating;

    for (guint j = 0; j < troops.n; j++) {
      StTroop *unit = troops.items[j];

      if (unit != leader && rating > unit->direction &&
          unit->counter->side == leader->counter->side &&
          (leader->counter->hip < 0 || leader->counter->hip == unit->counter->hip) &&
          st_distance(unit->place.at, leader->place.at) <= situation->leader_range) {
        unit->direction = rating;
        unit->director = leader->counter;
      }
    }
  }
}

/* Whatever was worked out under other markers is worked out again. */
static void
read_markers(StSituation *situation)
{
  StMarkersChange change =
      st_known_markers_update(&situation->markers, situation->analysis, situation->battle);

  for (guint i = 0; change != ST_MARKERS_SAME && i < situation->n_troops; i++) {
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
  situation->n_troops = MIN(situation->n_troops, situation->battle->position->n_counters);
  make_room(situation);
  ST_EACH_COUNTER(counter, situation->battle->position) {
    const StCounter *known = st_battle_find(model->battle, st_counter_id(counter));
    const StTroop *was = known ? st_situation_troop(model, known) : NULL;
    StTroop *troop = st_situation_troop(situation, counter);

    troop->plan = (StMovePlan){0};
    troop->rally = (StRallyOdds){0};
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
  st_situation_outdate(situation);
  situation->plan = plan;
  situation->weights = &plan->weights;
  for (guint i = 0; i < situation->n_troops; i++)
    situation->troops[i].plan = (StMovePlan){0};
}

static void
read_troops(StSituation *situation)
{
  const StBattle *battle = situation->battle;

  make_room(situation);
  read_markers(situation);
  situation->movers.n = situation->units.n = situation->enemies.n = 0;
  situation->turns_left = turns_left_in(battle);
  situation->picture = situation->spirits = 0;
  situation->has_guns = FALSE;
  ST_EACH_COUNTER(counter, battle->position) {
    StTroop *troop = st_situation_troop(situation, counter);

    situation->has_guns |= battle->rules->barrage && counter->side == situation->side &&
                           counter->kind == ST_COUNTER_UNIT && counter->status != ST_ELIMINATED &&
                           st_battle_type(battle, counter)->barrage > 0;
    if (!st_counter_in_play(counter) || (counter->hip >= 0 && counter->side != situation->side))
      continue;
    update(situation, troop, counter);
    if (counter->side != situation->side) {
      situation->enemies.items[situation->enemies.n++] = troop;
      situation->picture += (guint64)(troop->waypoint + 1) * (troop->waypoint + 7919);
      situation->spirits += (guint64)troop->state.status * (troop->waypoint + 1);
      continue;
    }
    if (counter->hip < 0)
      situation->movers.items[situation->movers.n++] = troop;
    if (counter->kind == ST_COUNTER_UNIT)
      situation->units.items[situation->units.n++] = troop;
  }
  for (guint i = 0; i < situation->movers.n; i++) {
    StTroop *mover = situation->movers.items[i];

    if (mover->counter->kind == ST_COUNTER_HIP) {
      identify_hip(situation, mover);
      mover->worth = mover->base_worth;
    }
  }
  if (situation->analysis->charts[ST_ROUTINE_FIRE].leaders_help && situation->leader_range > 0) {
    find_directors(situation, situation->units);
    find_directors(situation, situation->enemies);
  }
}

void
st_situation_read(StSituation *situation)
{
  if (situation->is_read)
    return;
  read_troops(situation);
  st_assign_objectives(situation);
  situation->is_glanced_at = situation->is_read = TRUE;
}

void
st_situation_glance(StSituation *situation)
{
  if (situation->is_glanced_at)
    return;
  read_troops(situation);
  st_weigh_enemies(situation);
  situation->is_glanced_at = TRUE;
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
