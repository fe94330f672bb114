#include "rules/activation.h"

#include "rules/reinforcements.h"

inline gboolean
st_is_squad(const StBattle *battle, const StCounter *counter)
{
  if (!st_point_is_set(counter->at) && st_battle_is_awaited(counter))
    return st_battle_has_arrived(battle, counter) && !st_battle_type(battle, counter)->off_table;
  return (counter->kind == ST_COUNTER_UNIT || counter->kind == ST_COUNTER_FAKE) &&
         st_counter_in_play(counter);
}

static guint
count_earlier_fakes(const StPiece *fake)
{
  guint n = 0;

  for (const StNode *node = fake->node.previous; node; node = node->previous)
    n += ST_IS(node, st_fake_element);
  return n;
}

const StUnit *
st_fake_model(const StPiece *fake)
{
  guint n = 0;

  ST_EACH(const StPiece, hip, fake->node.parent, st_hip_element)
    n += st_node_child(hip, &st_unit_element) != NULL;

  guint skipped = n > 0 ? count_earlier_fakes(fake) % n : 0;

  ST_EACH(const StPiece, hip, n > 0 ? fake->node.parent : NULL, st_hip_element)
    if (st_node_child(hip, &st_unit_element) && skipped-- == 0)
      return st_node_child(hip, &st_unit_element);
  return NULL;
}

static int
stated_activation(const StRuleset *rules, const StPiece *piece)
{
  int own = ST_IS(piece, st_fake_element) ? ((const StFake *)piece)->activation : ST_UNSET;

  return own != ST_UNSET ? own : rules->command_dice->fake_activation;
}

/* The unit whose activation and phases it has, or NULL. */
static const StUnit *
acts_as(const StRuleset *rules, const StPiece *piece)
{
  if (ST_IS(piece, st_unit_element))
    return (const StUnit *)piece;
  return ST_IS(piece, st_fake_element) && stated_activation(rules, piece) == ST_UNSET
             ? st_fake_model(piece)
             : NULL;
}

/* Fakes that have no hip to copy take the schedules in turn. */
static int
spare_activation(const StRuleset *rules, const StPiece *fake)
{
  guint n = st_node_count(rules->command_dice, &st_schedule_element);
  guint skipped = n > 0 ? count_earlier_fakes(fake) % n : 0;

  ST_EACH(const StSchedule, schedule, rules->command_dice, st_schedule_element)
    if (skipped-- == 0)
      return schedule->activation;
  return 0;
}

int
st_activation(const StRuleset *rules, const StPiece *piece)
{
  const StUnit *unit = acts_as(rules, piece);

  if (unit)
    return unit->activation != ST_UNSET ? unit->activation : unit->quality;
  return stated_activation(rules, piece) != ST_UNSET ? stated_activation(rules, piece)
                                                     : spare_activation(rules, piece);
}

StInts
st_active_phases(const StRuleset *rules, const StPiece *piece)
{
  const StUnit *unit = acts_as(rules, piece);
  int activation = st_activation(rules, piece);
  const StSchedule *reached = NULL, *lowest = NULL;

  if (unit && unit->phases.n > 0)
    return unit->phases;
  ST_EACH(const StSchedule, schedule, rules->command_dice, st_schedule_element) {
    if (schedule->activation <= activation &&
        (!reached || schedule->activation > reached->activation))
      reached = schedule;
    if (!lowest || schedule->activation < lowest->activation)
      lowest = schedule;
  }
  if (!lowest)
    return (StInts){0};
  return reached ? reached->phases : lowest->phases;
}

inline int
st_activation_compare(const StBattle *battle, const StCounter *a, const StCounter *b)
{
  const StCounterRecord *first = st_battle_counter_record(battle, a),
                        *second = st_battle_counter_record(battle, b);
  int lead = first->activation - second->activation;

  return lead != 0 ? lead : (first->tie_key > second->tie_key) - (first->tie_key < second->tie_key);
}

static gboolean
sides_alternate(const StBattle *battle)
{
  return battle->rules->command_dice->ties == ST_TIES_SIDES;
}

static inline gboolean
is_waiting(const StBattle *battle, const StCounter *counter)
{
  const StCounterRecord *record = st_battle_counter_record(battle, counter);
  int phase = battle->position->phase;

  return (record->phase_bits >> phase % 64 & (record->turn.active_phase != phase)) &&
         st_is_squad(battle, counter) && st_ints_contain(record->phases, phase);
}

/* The squad that was last activated, if it ties with this one. */
static const StCounter *
tied_predecessor(const StBattle *battle, const StCounter *squad)
{
  const StCounter *active = st_battle_find(battle, battle->active);

  return active && st_activation_compare(battle, squad, active) == 0 ? active : NULL;
}

/* How many of the side's squads that tie with this one may still act. */
static int
turns_left(const StBattle *battle, const StSide *side, const StCounter *squad)
{
  int n = tied_predecessor(battle, squad) ? -st_battle_side_record(battle, side)->turns_passed : 0;

  ST_EACH_COUNTER(other, battle->position)
    n += other->side == side && st_activation_compare(battle, other, squad) == 0 &&
         is_waiting(battle, other);
  return n;
}

gboolean
st_activation_takes_over(const StBattle *battle, const StCounter *squad)
{
  const StCounter *active = tied_predecessor(battle, squad);

  return sides_alternate(battle) && active && active->side == squad->side && !battle->ordered;
}

inline gboolean
st_activation_was_passed_up(const StBattle *battle, const StCounter *squad)
{
  return st_battle_side_record(battle, squad->side)->turns_passed > 0 &&
         turns_left(battle, squad->side, squad) <= 0;
}

/* The first side that may take a turn in this squad's tie, or NULL if they have yet to roll. */
static const StSide *
first_in_line(const StBattle *battle, const StCounter *squad)
{
  const StCounter *active = tied_predecessor(battle, squad);

  return active ? st_battle_next_side(battle, active->side) : battle->tie_winner;
}

typedef struct {
  const StCounter **items;
  guint n;
} Squads;

/* It is quick, and may give some that do not pass is_waiting(). */
static guint
find_waiting(const StBattle *battle, const StCounter **waiting)
{
  const StCounterRecord *records = st_battle_counter_record(battle, battle->position->counters);
  int phase = battle->position->phase;
  guint n = 0;

  for (guint i = 0, end = battle->position->n_counters; i < end; i++) {
    waiting[n] = &battle->position->counters[i];
    n += records[i].phase_bits >> phase % 64 & (records[i].turn.active_phase != phase);
  }
  return n;
}

/* A squad that let a later one go ahead has given up its turn. */
static inline gboolean
has_turn_left(const StBattle *battle, const StCounter *squad, const StCounter *active)
{
  return !(active && st_activation_compare(battle, squad, active) > 0) &&
         is_waiting(battle, squad) && !st_activation_was_passed_up(battle, squad);
}

gboolean
st_activation_has_turn_left(const StBattle *battle, const StCounter *squad)
{
  return has_turn_left(battle, squad, st_battle_find(battle, battle->active));
}

/* Those that may still act in this phase and that none of the others precedes. */
static void
find_foremost(const StBattle *battle, Squads *foremost)
{
  const StCounter *active = st_battle_find(battle, battle->active);
  guint n = find_waiting(battle, foremost->items);

  for (guint i = 0; i < n; i++) {
    const StCounter *counter = foremost->items[i];
    int order = foremost->n > 0 ? st_activation_compare(battle, counter, foremost->items[0]) : 1;

    if (order < 0 || !has_turn_left(battle, counter, active))
      continue;
    if (order > 0)
      foremost->n = 0;
    foremost->items[foremost->n++] = counter;
  }
}

/* Their places decide, since an order that followed the roster would tell the fakes. */
static const StCounter *
offered_squad(const Squads *tied, const StSide *side)
{
  const StCounter *offered = NULL;

  for (guint i = 0; i < tied->n; i++) {
    const StCounter *squad = tied->items[i];

    if (squad->side == side &&
        (!offered || st_value_compare(&st_point_type, &squad->at, &offered->at) < 0))
      offered = squad;
  }
  return offered;
}

static StIds
dup_next_by_sides(const StBattle *battle, const Squads *tied, const Squads *willing)
{
  const StSide *side = first_in_line(battle, tied->items[0]);
  StIds next = {0};

  if (!side) {
    ST_EACH(const StSide, roller, battle->scenario, st_side_element)
      if (offered_squad(tied, roller) && !st_battle_side_record(battle, roller)->lost_tie)
        st_ids_append(&next, roller->id);
    if (next.n > 1)
      return next;
    side = tied->items[0]->side;
    next.n = 0;
  }

  const StCounter *squad;

  while (!(squad = offered_squad(willing, side)))
    side = st_battle_next_side(battle, side);
  st_ids_append(&next, st_counter_id(squad));
  return next;
}

/* `willing` is at least one of `tied`. */
static StIds
dup_next(const StBattle *battle, const Squads *tied, const Squads *willing)
{
  StIds next = {0};

  if (tied->n > 1 && sides_alternate(battle))
    return dup_next_by_sides(battle, tied, willing);
  for (guint i = 0; i < tied->n; i++)
    st_ids_append(&next, st_counter_id(tied->items[i]));
  return next;
}

StIds
st_activation_dup_next(const StBattle *battle)
{
  Squads tied = {g_newa(const StCounter *, battle->position->n_counters + 1), 0};

  find_foremost(battle, &tied);
  return dup_next(battle, &tied, &tied);
}

StIds
st_activation_dup_next_among(const StBattle *battle,
                             gboolean (*wants_turn)(const StBattle *, const StCounter *))
{
  Squads tied = {g_newa(const StCounter *, battle->position->n_counters + 1), 0},
         willing = {g_newa(const StCounter *, battle->position->n_counters + 1), 0};
  const StCounter *foremost = NULL;

  ST_EACH_COUNTER(squad, battle->position)
    if (st_activation_has_turn_left(battle, squad) && wants_turn(battle, squad) &&
        (!foremost || st_activation_compare(battle, squad, foremost) > 0))
      foremost = squad;
  ST_EACH_COUNTER(squad, battle->position) {
    if (!foremost || !st_activation_has_turn_left(battle, squad) ||
        st_activation_compare(battle, squad, foremost) != 0)
      continue;
    tied.items[tied.n++] = squad;
    if (wants_turn(battle, squad))
      willing.items[willing.n++] = squad;
  }
  return dup_next(battle, &tied, &willing);
}

void
st_activation_begin_phase(StBattle *battle)
{
  battle->active = NULL;
  battle->tie_winner = NULL;
  for (guint i = 0; i < battle->side_records->len; i++)
    g_array_index(battle->side_records, StSideRecord, i).lost_tie = FALSE;
  ST_EACH_COUNTER(counter, battle->position) {
    st_battle_counter_record(battle, counter)->tie_key = 0;
    st_battle_counter_record(battle, counter)->tie_weight = 1;
  }
}

/* Sides that share the highest die roll again. */
static void
record_roll_of_sides(StBattle *battle, const StStep *step)
{
  guint n = MIN(step->tied.n, step->dice.n), n_highest = 0;
  const StSide *winner = NULL;
  int highest = 0;

  for (guint i = 0; i < n; i++)
    highest = MAX(highest, step->dice.items[i]);
  for (guint i = 0; i < n; i++) {
    const StSide *side = st_scenario_side(battle->scenario, step->tied.items[i]);

    if (side && step->dice.items[i] < highest) {
      st_battle_side_record(battle, side)->lost_tie = TRUE;
    } else if (side) {
      winner = side;
      n_highest++;
    }
  }
  if (n_highest == 1)
    battle->tie_winner = winner;
}

/* For a squad, each further die is a further digit, so it orders only those that are still tied. */
void
st_activation_record_tie_break(StBattle *battle, const StStep *step)
{
  record_roll_of_sides(battle, step);
  for (guint i = 0; i < MIN(step->tied.n, step->dice.n); i++) {
    const StCounter *counter = st_battle_find(battle, step->tied.items[i]);
    StCounterRecord *record = counter ? st_battle_counter_record(battle, counter) : NULL;

    if (record) {
      record->tie_weight /= 8;
      record->tie_key += step->dice.items[i] * record->tie_weight;
    }
  }
}

/* Each side that was in line before the squad's has passed up one turn. */
static void
record_passes(StBattle *battle, const StCounter *squad)
{
  const StSide *side = first_in_line(battle, squad);
  gboolean continues_tie = tied_predecessor(battle, squad) != NULL;

  for (guint i = 0; !continues_tie && i < battle->side_records->len; i++)
    g_array_index(battle->side_records, StSideRecord, i).turns_passed = 0;
  for (; side && side != squad->side; side = st_battle_next_side(battle, side))
    st_battle_side_record(battle, side)->turns_passed += turns_left(battle, side, squad) > 0;
}

void
st_activation_record(StBattle *battle, const StCounter *squad, gboolean ordered)
{
  if (ordered && st_activation_takes_over(battle, squad))
    st_battle_counter_record(battle, st_battle_find(battle, battle->active))->turn.active_phase = 0;
  else if (sides_alternate(battle))
    record_passes(battle, squad);
  battle->active = st_counter_id(squad);
  st_battle_counter_record(battle, squad)->turn.active_phase = battle->position->phase;
}
