#include "checks/hip-supply.h"

static StId
first_player(gconstpointer side)
{
  const StGroup *player = st_node_child(side, &st_player_element);

  return player ? player->id : NULL;
}

StId
st_hip_owner(const StPiece *piece)
{
  return piece->player ? piece->player : first_player(piece->node.parent);
}

int
st_hip_supply_left(const StRuleset *rules, const StSide *side, StId player,
                   const StElement *element)
{
  int left = MAX(element == &st_hip_element ? rules->hidden->counters : rules->hidden->fakes, 0);
  StId usual = first_player(side);

  ST_EACH(const StPiece, piece, side, *element)
    left -= (piece->player ? piece->player : usual) == (player ? player : usual);
  return left;
}

int
st_hip_free_number(const StSide *side)
{
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  int number = 1;

  ST_EACH(const StPiece, hip, side, st_hip_element)
    g_hash_table_add(used, GINT_TO_POINTER(hip->number));
  while (g_hash_table_contains(used, GINT_TO_POINTER(number)))
    number++;
  return number;
}
