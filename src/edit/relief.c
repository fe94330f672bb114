#include "edit/relief.h"

void
st_edit_set_heights(StHistory *history, StMap *map, const StHeights *heights)
{
  StRelief *relief = st_map_relief(map);

  if (!heights) {
    if (relief)
      st_history_remove(history, relief);
    return;
  }

  StRelief *values = relief ? st_node_copy_values(relief) : st_node_new(&st_relief_element);

  st_relief_set_heights(values, heights);
  if (relief)
    st_history_change(history, relief, values);
  else
    st_history_insert(history, map, NULL, values);
}
