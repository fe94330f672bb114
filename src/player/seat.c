#include "player/seat.h"

#include "player/known-battle.h"
#include "player/random-player.h"
#include "player/tactician.h"
#include "view/view.h"

struct StSeat {
  StKnownBattle *known;
  StTemper temper;
  StSeededDice random;
  StSituation situation;
  StExpert expert;
};

StSeat *
st_seat_new(const StMapAnalysis *analysis, const StScenario *scenario, const StSide *side,
            StTemper temper, guint64 seed)
{
  StSeat *seat = g_new(StSeat, 1);

  seat->known = st_known_battle_new(scenario, analysis->rules, analysis->ground, side);
  /* The expert plays the game again, with his guesses. */
  seat->known->memory.keeps_all = temper == ST_TEMPER_EXPERT;
  seat->temper = temper;
  seat->expert = (StExpert){.effort = ST_USUAL_EFFORT};
  seat->random = st_seeded_dice(seed);
  st_situation_init(&seat->situation, analysis, seat->known->battle,
                    st_scenario_side(seat->known->battle->scenario, side->id),
                    st_temper_weights(temper), seed);
  return seat;
}

void
st_seat_free(StSeat *seat)
{
  st_situation_clear(&seat->situation);
  st_known_battle_free(seat->known);
  g_free(seat);
}

void
st_seat_set_effort(StSeat *seat, gint64 effort)
{
  seat->expert.effort = effort;
}

void
st_seat_trust_working(StSeat *seat)
{
  seat->known->battle->trusts_working = TRUE;
}

void
st_seat_show(StSeat *seat, const StStep *step)
{
  const StStep *seen = st_known_battle_show(seat->known, step);

  if (!seen)
    return;
  st_situation_watch(&seat->situation, seen);
  /* A game that is replayed to this point must not find the random player at its first roll. */
  seat->random.state++;
}

StStep *
st_seat_choose(StSeat *seat, const StDue *due)
{
  StDue own = {.kind = due->kind, .side = seat->situation.side, .active = due->active};
  StStep *order = seat->temper == ST_TEMPER_RANDOM
                      ? st_random_player_choose(seat->known->battle, &own, &seat->random.dice)
                  : seat->temper == ST_TEMPER_EXPERT
                      ? st_expert_choose(&seat->expert, &seat->situation, &own, seat->random.state)
                      : st_tactician_choose(&seat->situation, &own);

  if (order && order->target)
    order->target = st_seat_resolve(seat, order->target);
  return order;
}

StCounsel
st_seat_advise(StSeat *seat, const StDue *due)
{
  StDue own = {.kind = due->kind, .side = seat->situation.side, .active = due->active};

  return st_expert_advise(&seat->expert, &seat->situation, &own, seat->random.state);
}

const StSituation *
st_seat_situation(const StSeat *seat)
{
  return &seat->situation;
}

StId
st_seat_resolve(const StSeat *seat, StId id)
{
  return st_viewer_resolve(seat->known->viewer, id);
}
