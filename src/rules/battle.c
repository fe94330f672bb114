#include "rules/battle.h"

#include "model/setup.h"
#include "rules/action.h"
#include "rules/checks.h"
#include "rules/command-dice.h"
#include "rules/game-length.h"
#include "rules/reactions.h"
#include "rules/rout.h"
#include "rules/sequence.h"
#include "rules/sniper.h"
#include "words/counter-words.h"

/* A side's copy gains counters as they are shown. */
static void
add_counter_records(StBattle *battle)
{
  for (guint i = battle->counter_records->len; i < battle->position->n_counters; i++) {
    const StCounter *counter = &battle->position->counters[i];
    StCounterRecord record = {.shoot.aim = ST_NOWHERE, .tie_weight = 1};

    record.figures_last_turn = record.figures_this_turn = counter->figures;
    if (counter->kind == ST_COUNTER_UNIT)
      record.type = st_unit_type(battle->rules, st_counter_unit(counter));
    if (battle->sequence == &st_command_dice_sequence)
      st_command_dice_enrol(battle, counter, &record);
    battle->has_arrival_rolls |=
        counter->kind == ST_COUNTER_UNIT && st_counter_unit(counter)->arrival_roll != ST_UNSET;
    g_array_append_val(battle->counter_records, record);
  }
}

StBattle *
st_battle_new(const StScenario *scenario, const StRuleset *rules, const StGround *ground)
{
  StBattle *battle = g_new0(StBattle, 1);

  battle->scenario = scenario;
  battle->rules = rules;
  battle->ground = ground;
  battle->sequence = st_sequence_of(rules);
  battle->scale = st_scenario_map(scenario)->metres_per_cm;
  battle->position = st_position_new(scenario);
  battle->last_turn = scenario->turns;
  battle->winning_goals = g_ptr_array_new();
  ST_EACH_GOAL(goal, scenario)
    if (goal->wins)
      g_ptr_array_add(battle->winning_goals, (gpointer)goal);
  battle->first = st_scenario_side(scenario, scenario->first);
  battle->counter_records =
      g_array_sized_new(FALSE, FALSE, sizeof(StCounterRecord), battle->position->n_counters);
  battle->side_records = g_array_new(FALSE, FALSE, sizeof(StSideRecord));
  battle->platoons = g_array_new(FALSE, FALSE, sizeof(StPlatoon));
  battle->cards = g_array_new(FALSE, FALSE, sizeof(StCard));
  ST_EACH(const StSide, side, scenario, st_side_element) {
    g_array_append_vals(battle->side_records, &(StSideRecord){.side = side}, 1);
    ST_EACH(const StGroup, formation, side, st_formation_element)
      g_array_append_vals(battle->platoons, &(StPlatoon){.owner = formation}, 1);
    g_array_append_vals(battle->platoons, &(StPlatoon){.owner = side}, 1);
  }
  add_counter_records(battle);
  st_checks_survey(battle);
  return battle;
}

StBattle *
st_battle_copy(const StBattle *battle)
{
  StBattle *copy = g_memdup2(battle, sizeof *battle);

  copy->position = st_position_copy(battle->position);
  copy->counter_records = g_array_copy(battle->counter_records);
  copy->side_records = g_array_copy(battle->side_records);
  copy->platoons = g_array_copy(battle->platoons);
  copy->cards = g_array_copy(battle->cards);
  g_ptr_array_ref(copy->winning_goals);
  return copy;
}

static GArray *
assign_items(GArray *items, GArray *from)
{
  g_array_set_size(items, from->len);
  if (from->len > 0)
    memcpy(items->data, from->data, (gsize)from->len * g_array_get_element_size(from));
  return items;
}

void
st_battle_assign(StBattle *copy, const StBattle *from)
{
  StBattle was = *copy;

  g_return_if_fail(copy != from && copy->winning_goals == from->winning_goals);
  st_position_assign(was.position, from->position);
  *copy = *from;
  copy->position = was.position;
  copy->counter_records = assign_items(was.counter_records, from->counter_records);
  copy->side_records = assign_items(was.side_records, from->side_records);
  copy->platoons = assign_items(was.platoons, from->platoons);
  copy->cards = assign_items(was.cards, from->cards);
}

void
st_battle_free(StBattle *battle)
{
  st_position_free(battle->position);
  g_array_unref(battle->counter_records);
  g_array_unref(battle->side_records);
  g_array_unref(battle->platoons);
  g_array_unref(battle->cards);
  g_ptr_array_unref(battle->winning_goals);
  g_free(battle);
}

const char *
st_battle_name(const StBattle *battle, const StCounter *counter)
{
  g_autofree char *name = st_counter_dup_name(battle->position, counter);

  return g_intern_string(name);
}

gboolean
st_battle_commands(const StBattle *battle, const StCounter *counter)
{
  const StCounter *carrier = st_position_carrier(battle->position, counter);

  return counter->kind == ST_COUNTER_UNIT && st_battle_type(battle, counter)->leader &&
         counter->status != ST_ELIMINATED && st_counter_in_play(carrier ? carrier : counter);
}

gboolean
st_battle_is_awaited(const StCounter *counter)
{
  return counter->kind == ST_COUNTER_UNIT && !st_point_is_set(counter->at) && !counter->carrier &&
         counter->status < ST_ELIMINATED && !counter->gone &&
         st_counter_unit(counter)->arrives != ST_UNSET && st_takes_part(counter->piece);
}

static void
record_action(StBattle *battle, const StStep *step)
{
  const StAction *action = st_step_action(step);
  const StCounter *actor = st_battle_find(battle, step->actor);
  gboolean reacts = st_is_reaction(battle, step), runs = st_is_run(battle, step);

  if (reacts)
    st_reaction_record(battle, step);
  else
    st_reactions_watch(battle, step);
  if (!reacts && !runs)
    battle->sequence->record(battle, step);
  if (actor && st_step_limit(battle, step) == ST_LIMIT_OF_ATTACKS && !reacts)
    st_battle_counter_record(battle, actor)->turn.attacks++;
  if (action->record)
    action->record(battle, step);
  if (runs)
    st_rout_record_run(battle, step);
}

static void
record_turn(StBattle *battle, const StStep *step)
{
  const StSide *side = st_scenario_side(battle->scenario, step->side);
  gboolean own_turn = battle->sequence->sides_take_turns;

  ST_EACH_COUNTER(counter, battle->position) {
    StCounterRecord *record = st_battle_counter_record(battle, counter);

    if (step->turn != battle->turn || (own_turn && counter->side == side))
      record->turn = (StTurnRecord){0};
    if (step->turn != battle->turn) {
      record->figures_last_turn = record->figures_this_turn;
      record->figures_this_turn = counter->figures;
    }
    if (own_turn && counter->side == side)
      record->overwatch = 0;
  }
}

void
st_battle_record(StBattle *battle, const StStep *step)
{
  gboolean by_hand = st_ruleset_is_free(battle->rules);
  StEvents events = st_checks_watch(battle, step);

  if (st_step_has(step, ST_TRAIT_BEGINS_TURN))
    record_turn(battle, step);
  if (!st_step_has(step, ST_TRAIT_INTERRUPTS))
    battle->sniper_due = by_hand ? NULL : st_sniper_provoked(battle, step);
  if (by_hand)
    battle->sequence->record(battle, step);
  else if (!st_step_has(step, ST_TRAIT_BY_HAND | ST_TRAIT_INTERRUPTS))
    record_action(battle, step);
  if (st_step_has(step, ST_TRAIT_BEGINS_TURN))
    battle->turn = step->turn;

  else if (battle->turn == 0 && step->actor)
    battle->turn = 1; /* Play began without saying so. */
  battle->over = st_step_has(step, ST_TRAIT_ENDS_GAME);
  st_position_apply(battle->position, step);
  st_game_length_record(battle, step);
  if (battle->counter_records->len < battle->position->n_counters)
    add_counter_records(battle);
  st_checks_follow(battle, step, &events);
}
