#include "player/troops.h"

#include "player/prospects.h"

/* The unit that a flag or a fake is taken for. */
static const StUnit average_unit = {.quality = 4, .figures = ST_UNSET};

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
  troop->targets_in = 0;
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

void
st_troop_read_hip(const StSituation *situation, StTroop *hip)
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
  troop->plan.lead.metres = 0;
  troop->targets_in = 0;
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

double
st_troop_worth_aboard(const StSituation *situation, const StCounter *carrier)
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

void
st_troop_read(StSituation *situation, StTroop *troop, const StCounter *counter)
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
}
