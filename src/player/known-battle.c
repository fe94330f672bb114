#include "player/known-battle.h"

StKnownBattle *
st_known_battle_new(const StScenario *scenario, const StRuleset *rules, const StGround *ground,
                    const StSide *side)
{
  StKnownBattle *known = g_new(StKnownBattle, 1);
  StScenario *setup;

  known->viewer = st_viewer_new(scenario, rules, side, &setup);
  known->memory = (StStepStore){st_node_new(&st_file_element), .keeps_all = TRUE};
  st_node_append(known->memory.parent, setup);
  known->battle = st_battle_new(setup, rules, ground);
  return known;
}

void
st_known_battle_free(StKnownBattle *known)
{
  st_battle_free(known->battle);
  st_viewer_free(known->viewer);
  st_step_store_clear(&known->memory);
  st_node_free(known->memory.parent);
  g_free(known);
}

const StStep *
st_known_battle_show(StKnownBattle *known, const StStep *step)
{
  StStep *seen = st_viewer_see(known->viewer, step);

  if (seen) {
    st_step_store_add(&known->memory, seen);
    st_battle_record(known->battle, seen);
  }
  return seen;
}
