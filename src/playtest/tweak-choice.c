/* Which tweaks of tweaks.h a scenario is open to. */
#include "base/arrays.h"
#include "edit/forces.h"
#include "model/goal.h"
#include "model/setup.h"
#include "model/unit-type.h"
#include "playtest/tweaks.h"

enum {
  GREEN = 3,
  ELITE = 6,
  PERCENT_STEP = 10,
  LARGE_FORCE = 12, /* units, among which one's quality is hardly felt */
  MOST_TIMES = 4
};

static const struct {
  double guess;
  int size;
  guint most; /* to try, on each side */
} kinds[ST_N_TWEAKS] = {
    [ST_TWEAK_ADD] = {0.4, 3, 4},          [ST_TWEAK_QUALITY] = {0.12, 1, 6},
    [ST_TWEAK_PLATOON] = {0.1, 1, 3},      [ST_TWEAK_ARRIVAL] = {0.12, 1, 3},
    [ST_TWEAK_GOAL_VALUE] = {0.15, 1, 3},  [ST_TWEAK_GOAL_COUNT] = {0.6, 2, 2},
    [ST_TWEAK_GOAL_PERCENT] = {0.4, 2, 1}, [ST_TWEAK_GOAL_TURN] = {0, 2, 4},
    [ST_TWEAK_OBJECTIVE] = {0, 1, 8},      [ST_TWEAK_TURNS] = {0, 2, 2},
    [ST_TWEAK_REMOVE] = {0.4, 3, 4},
};

typedef struct {
  GArray *tweaks;
  const StRuleset *rules;
  const StScenario *scenario;
  const StSide *side;
  int favour; /* 1 for the weaker side, -1 for the stronger */
} Choice;

/* `weight` is how many units it touches. */
static void
offer_for(const Choice *choice, StTweak tweak, int room, int weight)
{
  guint alike = 0;

  tweak.side = choice->side ? choice->side->id : NULL;
  tweak.most_times = MIN(room, MOST_TIMES);
  tweak.size = kinds[tweak.kind].size * weight;
  tweak.guess = kinds[tweak.kind].guess * sqrt(weight);
  for (ST_ITEMS(const StTweak, other, choice->tweaks))
    alike += other->kind == tweak.kind && other->side == tweak.side;
  if (room > 0 && weight > 0 && alike < kinds[tweak.kind].most)
    g_array_append_val(choice->tweaks, tweak);
}

static void
offer(const Choice *choice, StTweak tweak, int room)
{
  offer_for(choice, tweak, room, 1);
}

static int
quality_room(const Choice *choice, const StUnit *unit)
{
  return choice->favour > 0 ? ELITE - unit->quality : unit->quality - GREEN;
}

/* Nothing else in the scenario would be left wanting without it. */
static gboolean
can_be_spared(const Choice *choice, const StUnit *unit)
{
  ST_EACH_GOAL(goal, choice->scenario)
    if (st_ids_contain(goal->units, unit->piece.id))
      return FALSE;
  ST_EACH(const StUnit, other, choice->side, st_unit_element)
    if (other->aboard == unit->piece.id)
      return FALSE;
  return TRUE;
}

static void
offer_unit(const Choice *choice, const StUnit *unit)
{
  StId id = unit->piece.id;
  gboolean ordinary = !st_unit_type(choice->rules, unit)->leader && unit->support == ST_UNSET;

  offer(choice, (StTweak){ST_TWEAK_QUALITY, .target = id, .by = choice->favour},
        quality_room(choice, unit));
  if (unit->arrives != ST_UNSET)
    offer(choice, (StTweak){ST_TWEAK_ARRIVAL, .target = id, .by = -choice->favour},
          choice->favour > 0 ? unit->arrives - 1 : choice->scenario->turns - unit->arrives);
  if (ordinary && choice->favour > 0 && !unit->aboard)
    offer(choice, (StTweak){ST_TWEAK_ADD, .target = id, .by = 1}, MOST_TIMES);
  if (ordinary && choice->favour < 0 && can_be_spared(choice, unit))
    offer(choice, (StTweak){ST_TWEAK_REMOVE, .target = id, .by = -1}, 1);
}

static void
offer_platoon(const Choice *choice, const StGroup *platoon)
{
  g_autoptr(GPtrArray) units = st_platoon_dup_units(platoon);
  int room = MOST_TIMES;

  for (ST_POINTERS(const StUnit, unit, units))
    room = MIN(room, quality_room(choice, unit));
  offer_for(choice, (StTweak){ST_TWEAK_PLATOON, .target = platoon->id, .by = choice->favour}, room,
            units->len > 1 ? (int)units->len : 0);
}

/* One of each type comes first, since a large force has more than can be tried. */
static void
offer_forces(const Choice *choice)
{
  g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) others = g_ptr_array_new();

  ST_EACH_BELOW(node, choice->side) {
    if (!ST_IS(node, st_unit_element) || st_support(node) == ST_SUPPORT_DECLINED)
      continue;
    if (g_hash_table_add(types, (gpointer)((const StUnit *)node)->type))
      offer_unit(choice, (const StUnit *)node);
    else
      g_ptr_array_add(others, node);
  }
  for (ST_POINTERS(const StUnit, unit, others))
    offer_unit(choice, unit);
  if (g_hash_table_size(types) + others->len > LARGE_FORCE)
    ST_EACH(const StGroup, platoon, choice->side, st_formation_element)
      offer_platoon(choice, platoon);
}

static void
offer_goal(const Choice *choice, const StGoal *goal)
{
  int number = st_goal_number(goal), favour = choice->favour, named = st_goal_n_named(goal);

  if (!goal->wins)
    offer(choice, (StTweak){ST_TWEAK_GOAL_VALUE, .goal = number, .by = favour},
          favour > 0 ? MOST_TIMES : goal->value - 1);
  if (st_goal_takes(goal, "count"))
    offer(choice, (StTweak){ST_TWEAK_GOAL_COUNT, .goal = number, .by = -favour},
          favour > 0  ? st_goal_count(goal) - 1
          : named > 0 ? named - st_goal_count(goal)
                      : MOST_TIMES);
  if (st_goal_takes(goal, "percent"))
    offer(choice, (StTweak){ST_TWEAK_GOAL_PERCENT, .goal = number, .by = -favour * PERCENT_STEP},
          (favour > 0 ? goal->percent - 1 : 100 - goal->percent) / PERCENT_STEP);
  if (goal->turn != ST_UNSET && goal->turn < choice->scenario->turns) {
    offer(choice, (StTweak){ST_TWEAK_GOAL_TURN, .goal = number, .by = -1}, goal->turn - 1);
    offer(choice, (StTweak){ST_TWEAK_GOAL_TURN, .goal = number, .by = 1},
          choice->scenario->turns - goal->turn - 1);
  }
}

static int
compare_kinds(gconstpointer a, gconstpointer b)
{
  return (int)((const StTweak *)a)->kind - (int)((const StTweak *)b)->kind;
}

GArray *
st_tweaks_dup_choice(const StSide *weaker, const StSide *stronger, const StRuleset *rules)
{
  Choice choice = {g_array_new(FALSE, FALSE, sizeof(StTweak)), rules,
                   st_node_enclosing(weaker, &st_scenario_element), NULL, 0};

  offer(&choice, (StTweak){ST_TWEAK_TURNS, .by = 1}, MOST_TIMES);
  offer(&choice, (StTweak){ST_TWEAK_TURNS, .by = -1}, choice.scenario->turns / 2);
  ST_EACH(const StObjective, objective, choice.scenario, st_objective_element) {
    offer(&choice, (StTweak){ST_TWEAK_OBJECTIVE, .target = objective->id, .by = 1}, MOST_TIMES);
    offer(&choice, (StTweak){ST_TWEAK_OBJECTIVE, .target = objective->id, .by = -1},
          objective->value - 1);
  }
  for (choice.favour = 1; choice.favour >= -1; choice.favour -= 2) {
    choice.side = choice.favour > 0 ? weaker : stronger;
    offer_forces(&choice);
    ST_EACH(const StGoal, goal, choice.side, st_goal_element)
      offer_goal(&choice, goal);
  }
  g_array_sort(choice.tweaks, compare_kinds);
  return choice.tweaks;
}

gboolean
st_tweaks_clash(const StTweak *first, const StTweak *second)
{
  if (first->side != second->side)
    return FALSE;
  if (MIN(first->kind, second->kind) == ST_TWEAK_QUALITY &&
      MAX(first->kind, second->kind) == ST_TWEAK_PLATOON)
    return TRUE;
  if (first->target != second->target || first->goal != second->goal)
    return FALSE;
  return first->kind == second->kind
             ? first->by != second->by
             : first->kind == ST_TWEAK_REMOVE || second->kind == ST_TWEAK_REMOVE;
}
