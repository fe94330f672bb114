#include "record/standing.h"

#include "rules/resolver.h"

char *
st_battle_dup_standing(const StBattle *battle)
{
  g_autoptr(StStep) order = st_step_new(st_step_kind_with(ST_TRAIT_ENDS_GAME));
  g_autoptr(StStep) end = st_case_work_out(&(StCase){.battle = battle, .order = order});
  GString *text = g_string_new(NULL);

  ST_EACH(const StScore, score, end, st_score_element)
    g_string_append_printf(text, "%s%s %d", text->len > 0 ? " · " : "",
                           st_node_name(st_scenario_side(battle->scenario, score->side)),
                           score->points);
  return g_string_free(text, text->len == 0);
}
