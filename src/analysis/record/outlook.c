#include "analysis/record/outlook.h"

StOutlook *
st_outlook_new(const StBattle *truth, const StSide *side)
{
  StOutlook *outlook = g_new(StOutlook, 1);
  StScenario *setup;

  outlook->viewer = st_viewer_new(truth->scenario, side, FALSE, &setup);
  outlook->memory = st_node_new(&st_file_element);
  st_node_append(outlook->memory, setup);
  outlook->battle = st_battle_new(setup, truth->rules, truth->ground);
  outlook->battle->tolerance = truth->tolerance;
  return outlook;
}

void
st_outlook_free(StOutlook *outlook)
{
  st_battle_free(outlook->battle);
  st_viewer_free(outlook->viewer);
  st_node_free(outlook->memory);
  g_free(outlook);
}

void
st_outlook_show(StOutlook *outlook, const StStep *step)
{
  StStep *seen = st_viewer_see(outlook->viewer, step);

  if (seen) {
    st_node_append(outlook->memory, seen);
    st_battle_record(outlook->battle, seen);
  }
}
