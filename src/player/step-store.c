#include "player/step-store.h"

#include "model/position.h"

void
st_step_store_add(StStepStore *store, StStep *step)
{
  StStep *last = g_steal_pointer(&store->last);

  /* A battle keeps the path of its last move. */
  if (last && st_step_has(last, ST_TRAIT_MOVES)) {
    st_node_free(store->last_move);
    store->last_move = last;
  } else {
    st_node_free(last);
  }
  if (store->keeps_all || st_position_borrows(step))
    st_node_append(store->parent, step);
  else
    store->last = step;
}

void
st_step_store_clear(StStepStore *store)
{
  st_node_free(store->last);
  st_node_free(store->last_move);
}
