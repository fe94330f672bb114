#include "analysis/player/seat.h"

#include "analysis/player/random-player.h"
#include "analysis/player/tactician.h"
#include "model/view.h"

struct StSeat {
  StViewer *viewer;
  StNode *memory; /* owns its copy of the scenario and of every step that it has seen */
  StBattle *battle;
  StTemper temper;
  StSeededDice whim;
  StSituation situation;
};

StSeat *
st_seat_new(const StAtlas *atlas, const StScenario *scenario, const StSide *side, StTemper temper,
            guint64 seed)
{
  StSeat *seat = g_new(StSeat, 1);
  StScenario *setup;

  seat->viewer = st_viewer_new(scenario, side, FALSE, &setup);
  seat->memory = st_node_new(&st_file_element);
  st_node_append(seat->memory, setup);
  seat->battle = st_battle_new(setup, atlas->rules, atlas->ground);
  seat->temper = temper;
  seat->whim = st_seeded_dice(seed);
  st_situation_init(&seat->situation, atlas, seat->battle, st_scenario_side(setup, side->id),
                    st_temper_habits(temper), seed);
  return seat;
}

void
st_seat_free(StSeat *seat)
{
  st_situation_clear(&seat->situation);
  st_battle_free(seat->battle);
  st_viewer_free(seat->viewer);
  st_node_free(seat->memory);
  g_free(seat);
}

void
st_seat_show(StSeat *seat, const StStep *step)
{
  StStep *seen = st_viewer_see(seat->viewer, step);

  if (!seen)
    return;
  st_node_append(seat->memory, seen);
  st_battle_record(seat->battle, seen);
  st_situation_watch(&seat->situation, seen);
  /* A game that is replayed to this point must not find the random player at its first whim. */
  seat->whim.state++;
}

StStep *
st_seat_choose(StSeat *seat, const StDue *due)
{
  StDue own = {.kind = due->kind, .side = seat->situation.side, .active = due->active};
  StStep *order = seat->temper == ST_TEMPER_RANDOM
                      ? st_random_player_choose(seat->battle, &own, &seat->whim.dice)
                      : st_tactician_choose(&seat->situation, &own);

  if (order)
    order->target = st_viewer_resolve(seat->viewer, order->target);
  return order;
}
