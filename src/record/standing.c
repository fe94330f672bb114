#include "record/standing.h"

#include "rules/victory.h"

char *
st_battle_dup_standing(const StBattle *battle)
{
  GString *text = g_string_new(NULL);

  ST_EACH(const StSide, side, battle->scenario, st_side_element)
    g_string_append_printf(text, "%s%s %d", text->len > 0 ? " · " : "", st_node_name(side),
                           st_battle_points(battle, side));
  return g_string_free(text, text->len == 0);
}
