#include "measure/fire-plan.h"

#include "base/sorting.h"

enum {
  MOST_STAGES = 12,
  CHANCE_CELLS = 140
};

StFirePlan *
st_fire_plan_new(const StDocument *document, const StGround *ground, const StSmokeScreens *screens,
                 const StCounter *spotter, StPoint aim)
{
  StFirePlan *plan = g_new0(StFirePlan, 1);
  StShellFall *fall;

  plan->spotter = spotter;
  plan->aim = aim;
  plan->obstacle = st_smoke_screens_obstacle(
      screens, spotter->at, aim,
      st_obstacle_between(ground, st_eye_on_storey(ground, spotter->at, spotter->storey),
                          (StEye){aim, 0}));
  plan->battle = st_battle_new(document->scenario, document->rules, ground);
  plan->stages = g_ptr_array_new_with_free_func((GDestroyNotify)st_shell_fall_free);
  plan->friends = g_array_new(FALSE, FALSE, sizeof(StDanger));
  do {
    fall = st_shell_fall_new(plan->battle, spotter, aim, (int)plan->stages->len);
    g_ptr_array_add(plan->stages, fall);
  } while (fall->greatest_error > 0 && plan->stages->len < MOST_STAGES);
  return plan;
}

void
st_fire_plan_free(StFirePlan *plan)
{
  st_lattice_clear(&plan->chances);
  g_array_unref(plan->friends);
  g_ptr_array_unref(plan->stages);
  st_battle_free(plan->battle);
  g_free(plan);
}

static int
compare_dangers(gconstpointer a, gconstpointer b)
{
  return st_compare_doubles(&((const StDanger *)b)->chance, &((const StDanger *)a)->chance);
}

void
st_fire_plan_choose_stage(StFirePlan *plan, guint stage)
{
  stage = MIN(stage, plan->stages->len - 1);
  if (plan->chances.values && plan->stage == stage)
    return;

  const StShellFall *fall = plan->stages->pdata[stage];

  plan->stage = stage;
  st_lattice_clear(&plan->chances);
  plan->chances = st_shell_fall_dup_lattice(fall, CHANCE_CELLS);
  g_array_set_size(plan->friends, 0);
  ST_EACH_COUNTER(unit, plan->battle->position) {
    if (unit->side != plan->spotter->side || !st_battle_is_steady(unit))
      continue;

    StDanger danger = {unit, st_shell_fall_chance_at(fall, unit->at)};

    if (danger.chance > 0)
      g_array_append_val(plan->friends, danger);
  }
  g_array_sort(plan->friends, compare_dangers);
}
