#include "analysis/player/stance.h"

/* Small gains, which decide when nothing weightier does. */
static const double per_cover = 0.06, with_leader = 0.15, in_stack = -0.45, in_huddle = -0.06,
                    whimsy = 0.08;

/* What it costs the side when its own men walk into the way of its guns, which must then stop. */
static const double masking_guns = -1.2;

static void
add_circle(StStance *stance, StPoint at, double radius, double gain)
{
  const StTroop *mover = stance->mover;

  if (stance->n_circles < ST_STANCE_CIRCLES &&
      st_distance(at, mover->place.at) < radius + 1.5 * mover->move)
    stance->circles[stance->n_circles++] = (StCircle){at, radius * radius, gain};
}

static void
add_shellfire(StStance *stance)
{
  const StSituation *situation = stance->situation;
  const StBattle *battle = situation->battle;

  ST_EACH_COUNTER(gun, battle->position) {
    const StLedger *ledger = st_battle_ledger(battle, gun);

    if (gun->side != situation->side || !ledger->type || ledger->type->barrage == 0 ||
        gun->status >= ST_ROUTED)
      continue;
    if (stance->mover->type->spotter && !stance->mover->type->leader)
      stance->view = 1.2;
    if (st_point_is_set(ledger->shoot.aim) && ledger->shoot.effect_turn == battle->turn &&
        situation->turns_left > 1)
      add_circle(stance, ledger->shoot.aim, st_gun_danger_radius(battle, gun) + 1, masking_guns);
  }
  for (guint i = 0; i < ST_KEPT_SHELLS; i++)
    if (situation->shells[i].turn > 0 && situation->shells[i].turn >= battle->turn - 1)
      add_circle(stance, situation->shells[i].at,
                 st_battle_metres(battle, battle->rules->barrage->area_length) * 0.6,
                 -0.35 * stance->caution * stance->mover->worth);
}

static void
add_friends(StStance *stance)
{
  const StSituation *situation = stance->situation;
  const StTroop *mover = stance->mover;
  gboolean led = mover->type->leader || situation->leader_range == 0;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *friend = situation->units.items[i];

    if (friend == mover ||
        friend->counter->hip == (int)st_counter_index(situation->battle->position, mover->counter))
      continue;
    if (mover->type->leader && !friend->type->leader && situation->leader_range > 0)
      add_circle(stance, friend->place.at, situation->leader_range,
                 with_leader + 0.5 * friend->damage * friend->worth);
    if (!led && friend->type->leader && friend->state.status != ST_ROUTED)
      add_circle(stance, friend->place.at, situation->leader_range,
                 with_leader + 0.5 * mover->damage * mover->worth);
  }
  for (guint i = 0; i < situation->movers.n; i++) {
    const StTroop *friend = situation->movers.items[i];

    if (friend == mover)
      continue;
    add_circle(stance, friend->place.at, situation->stack_reach, in_stack);
    if (situation->battle->rules->barrage)
      add_circle(stance, friend->place.at, 3 * situation->stack_reach, in_huddle);
  }
}

static void
add_rival(StStance *stance, StTroop *enemy)
{
  const StTroop *mover = stance->mover;
  double reach = stance->situation->melee_reach;
  StRival rival = {.enemy = enemy, .distance = st_distance(mover->place.at, enemy->place.at)};
  guint slot = stance->n_rivals;

  rival.horizon = stance->view > 0
                      ? INFINITY
                      : MAX(MAX(enemy->arms.range, reach) + enemy->move, mover->arms.range);
  if (rival.distance > rival.horizon + mover->move)
    return;
  if (rival.distance < reach + mover->move + enemy->move) {
    rival.melee_gain = stance->may_charge ? st_melee_gain(mover, enemy) : 0;
    rival.melee_loss =
        enemy->state.status == ST_FRESH ? st_melee_gain(enemy, mover) * enemy->real : 0;
  }
  if (slot == ST_STANCE_RIVALS) {
    for (guint i = slot = 0; i < ST_STANCE_RIVALS; i++)
      slot = stance->rivals[i].distance > stance->rivals[slot].distance ? i : slot;
    if (stance->rivals[slot].distance <= rival.distance)
      return;
  } else {
    stance->n_rivals++;
  }
  stance->rivals[slot] = rival;
}

void
st_stance_init(StStance *stance, const StOptions *options, StTroop *mover)
{
  const StSituation *situation = options->situation;
  const StCounter *first =
      st_position_next_under(situation->battle->position, mover->counter, NULL);
  gboolean strikes =
      options->budget > 1 && st_options_attacks_left(options, first ? first : mover->counter) > 0;

  stance->situation = situation;
  stance->mover = mover;
  stance->aggression = (strikes ? 1 : 0) + (situation->turns_left > 0 ? 0.5 : 0);
  stance->caution =
      situation->habits->caution * (mover->counter->kind == ST_COUNTER_UNIT ? 1 : 0.8);
  /* It gains nothing by standing its ground, and cannot rally while it is being shot at. */
  stance->caution *= mover->state.status == ST_ROUTED ? 2 : 1;
  stance->view = 0;
  stance->may_charge = strikes && mover->state.status == ST_FRESH && mover->type->melee_power > 0 &&
                       mover->counter->kind != ST_COUNTER_FAKE;
  stance->whim = situation->whim + st_counter_index(situation->battle->position, mover->counter);
  stance->n_rivals = stance->n_circles = 0;
  if (situation->battle->rules->barrage)
    add_shellfire(stance);
  add_friends(stance);
  for (guint i = 0; i < situation->enemies.n; i++)
    add_rival(stance, situation->enemies.items[i]);
}

/* From 0 to 1, and the same all through a game, so that games differ but no counter dithers. */
static double
liking_for(const StStance *stance, guint station)
{
  guint64 mix = (stance->whim * 4099 + station) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);

  return (double)(((mix ^ mix >> 29) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9)) >> 54) / 1024;
}

static double
ground_value(const StStance *stance, const StStation *place, guint station)
{
  const StErrand *errand = &stance->mover->errand;
  double value = whimsy * liking_for(stance, station) +
                 (stance->situation->atlas->fire.to_hit ? 0 : per_cover * MIN(place->cover, 4));

  if (errand->costs) {
    double distance = st_distance(place->at, errand->at);

    if (distance <= errand->radius)
      value += errand->on_arrival;
    else
      value -= errand->per_move * (errand->costs[station] +
                                   (errand->radius > 0 ? 0 : 0.3 * distance / stance->mover->move));
  }
  for (guint i = 0; i < stance->n_circles; i++) {
    const StCircle *circle = &stance->circles[i];
    double dx = place->at.x - circle->at.x, dy = place->at.y - circle->at.y;

    value += dx * dx + dy * dy <= circle->square ? circle->gain : 0;
  }
  return value;
}

double
st_stance_value(const StStance *stance, const StStation *place, guint station)
{
  const StSituation *situation = stance->situation;
  StTroop *mover = stance->mover;
  double best_attack = 0, danger = 0, seen = 0;

  for (guint i = 0; i < stance->n_rivals; i++) {
    const StRival *rival = &stance->rivals[i];
    StTroop *enemy = rival->enemy;
    double distance = st_distance(place->at, enemy->place.at);

    if (distance > rival->horizon)
      continue;

    double attack = distance <= situation->melee_reach ? rival->melee_gain : 0;
    double threat = distance <= situation->melee_reach + enemy->move ? rival->melee_loss * 0.6 : 0;

    if (st_atlas_sees(situation->atlas, enemy->station, station)) {
      /* An enemy that must move to get in range is less of a threat. */
      double fire =
          st_situation_loss(situation, mover,
                            st_situation_column(situation, enemy, &enemy->place, mover, place,
                                                MIN(distance, enemy->arms.range))) *
          enemy->real *
          (distance <= enemy->arms.range                 ? 1
           : distance <= enemy->arms.range + enemy->move ? 0.3
                                                         : 0);
      double shot = st_situation_loss(
          situation, enemy,
          st_situation_column(situation, mover, place, enemy, &enemy->place, distance));

      attack = MAX(attack, shot);
      threat = MAX(threat, fire);
      seen += enemy->real;
    }
    best_attack = MAX(best_attack, attack);
    danger += MAX(threat, 0);
  }
  /* It can be lost only once. */
  danger /= 1 + danger / mover->worth;
  return ground_value(stance, place, station) + stance->aggression * best_attack -
         stance->caution * danger + stance->view * seen / (1 + seen);
}
