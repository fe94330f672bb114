#include "rules/calls.h"

#include "base/arrays.h"
#include "rules/activation.h"
#include "rules/sequence.h"

static StSquadCall *
call_of(const StBattle *battle, const StSide *side)
{
  return &st_battle_side_record(battle, side)->call;
}

void
st_calls_require(StBattle *battle, const StSide *side)
{
  call_of(battle, side)->wanted = battle->sequence->currency == ST_PAYS_AP;
  battle->has_calls |= call_of(battle, side)->wanted;
}

int
st_calls_first_phase(const StBattle *battle, const StCounter *squad, int from)
{
  int now = battle->position->phase;

  for (int phase = MAX(from, MAX(now, 1));
       st_is_squad(battle, squad) && phase <= battle->rules->command_dice->phases; phase++)
    if (phase == now ? st_activation_has_turn_left(battle, squad)
                     : st_ints_contain(st_battle_counter_record(battle, squad)->phases, phase))
      return phase;
  return 0;
}

/* A check may have taken the squad out of play since. */
static gboolean
stands(const StBattle *battle, const StSquadCall *call)
{
  const StCounter *squad = st_battle_find(battle, call->squad);

  return call->made && (!squad || st_calls_first_phase(battle, squad, call->phase) == call->phase);
}

/* It starts with the side that has the screen: after the command dice, that is the last. */
const StSide *
st_calls_awaited(const StBattle *battle)
{
  const StCounter *active = st_battle_find(battle, battle->active);
  guint n = battle->side_records->len;
  const StSide *side =
      active ? active->side : g_array_index(battle->side_records, StSideRecord, n - 1).side;

  for (; n > 0; n--, side = st_side_next(side))
    if (call_of(battle, side)->wanted && !stands(battle, call_of(battle, side)))
      return side;
  return NULL;
}

void
st_calls_answer(StBattle *battle, const StSide *side, StId squad, int phase)
{
  *call_of(battle, side) =
      (StSquadCall){.wanted = TRUE, .made = TRUE, .squad = squad, .phase = phase};
  battle->is_spent = TRUE;
}

static gboolean
wants_to_act(const StBattle *battle, const StCounter *squad)
{
  const StSquadCall *call = call_of(battle, squad->side);

  return !call->wanted ||
         (call->squad == st_counter_id(squad) && call->phase == battle->position->phase);
}

StIds
st_calls_dup_next(const StBattle *battle)
{
  return st_activation_dup_next_among(battle, wants_to_act);
}

gboolean
st_calls_forbid(const StBattle *battle, const StStep *order)
{
  const StCounter *squad =
      battle->has_calls && battle->position->phase > 0 ? st_sequence_payer(battle, order) : NULL;

  return squad && call_of(battle, squad->side)->wanted && st_counter_id(squad) != battle->active &&
         !st_activation_takes_over(battle, squad);
}

void
st_calls_lapse(StBattle *battle)
{
  for (ST_ITEMS(StSideRecord, record, battle->side_records))
    record->call = (StSquadCall){.wanted = record->call.wanted};
}
