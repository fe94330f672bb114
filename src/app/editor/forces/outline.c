#include "app/editor/forces/outline.h"

#include "base/text.h"
#include "edit/forces.h"
#include "model/grid.h"
#include "model/markers.h"
#include "model/setup.h"
#include "model/unit-type.h"
#include "words/counter-words.h"
#include "words/goal-words.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

static void
clear_line(gpointer data)
{
  g_free(((StOutlineLine *)data)->title);
  g_free(((StOutlineLine *)data)->detail);
}

/* Takes both strings. */
static void
add_line(GArray *lines, gconstpointer node, int depth, char *title, char *detail)
{
  StOutlineLine line = {.node = node, .depth = depth};

  line.title = title;
  line.detail = detail;
  g_array_append_val(lines, line);
}

static char *
dup_square(const StPiece *piece)
{
  return st_grid_dup_square(st_scenario_map(st_node_enclosing(piece, &st_scenario_element)),
                            piece->at);
}

static char *
dup_whereabouts(const StUnit *unit)
{
  const StNode *parent = unit->piece.node.parent;

  if (ST_IS(parent, st_hip_element))
    return g_strdup_printf(_("Under HIP %d"), ((const StPiece *)parent)->number);
  return st_point_is_set(unit->piece.at) ? NULL : st_piece_dup_whereabouts(&unit->piece);
}

static void
add_weapons(GArray *lines, gconstpointer holder, int depth, const StRuleset *rules)
{
  ST_EACH(const StWeapon, weapon, holder, st_weapon_element)
    add_line(lines, weapon, depth, g_strdup(st_weapon_name(weapon, rules)), NULL);
}

static void
add_unit(GArray *lines, const StUnit *unit, int depth, const StRuleset *rules)
{
  g_autofree char *where = dup_whereabouts(unit);
  g_autofree char *cost = st_cost_dup_text(unit->cost);
  GString *detail = g_string_new(where);

  if (cost)
    st_list_add(detail, cost);
  add_line(lines, unit, depth, g_strdup(st_node_name(unit)),
           g_string_free(detail, detail->len == 0));
  add_weapons(lines, unit, depth + 1, rules);
}

static void
add_hip(GArray *lines, const StPiece *hip, int depth, const StRuleset *rules)
{
  g_autoptr(GString) hidden = g_string_new(NULL);

  ST_EACH(const StUnit, unit, hip, st_unit_element)
    st_list_add(hidden, st_node_name(unit));
  add_line(lines, hip, depth, g_strdup_printf(_("HIP %d"), hip->number),
           g_strdup(hidden->len > 0 ? hidden->str : _("Empty")));
  add_weapons(lines, hip, depth + 1, rules);
}

/* What names no player of the side is the first one's. NULL on a side that lists none. */
static const StGroup *
owner(const StSide *side, StId id)
{
  const StGroup *player = st_node_find(side, &st_player_element, id);

  return player ? player : st_node_child(side, &st_player_element);
}

static void
add_platoons(GArray *lines, const StSide *side, const StGroup *player, const StRuleset *rules)
{
  int depth = player ? 2 : 1;

  ST_EACH(const StGroup, platoon, side, st_formation_element) {
    if (owner(side, platoon->player) != player)
      continue;

    g_autoptr(GPtrArray) units = st_platoon_dup_units(platoon);

    add_line(lines, platoon, depth, g_strdup(st_node_name(platoon)),
             units->len > 0 ? st_cost_dup_text(st_cost_of_units(side, platoon->id))
                            : g_strdup(_("Drag units here")));
    for (guint i = 0; i < units->len; i++)
      add_unit(lines, units->pdata[i], depth + 1, rules);
  }
}

static void
add_hidden_counters(GArray *lines, const StSide *side, const StGroup *player,
                    const StRuleset *rules)
{
  int depth = player ? 2 : 1;

  ST_EACH(const StPiece, hip, side, st_hip_element)
    if (owner(side, hip->player) == player)
      add_hip(lines, hip, depth, rules);
  ST_EACH(const StPiece, fake, side, st_fake_element) {
    g_autofree char *square = st_is_placed(fake) ? dup_square(fake) : NULL;

    if (owner(side, fake->player) == player)
      add_line(lines, fake, depth,
               square ? g_strdup_printf(_("Fake %s"), square) : st_piece_dup_setup_name(fake),
               square ? NULL : st_piece_dup_whereabouts(fake));
  }
}

GArray *
st_outline_new(const StSide *side, const StRuleset *rules)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(StOutlineLine));

  g_array_set_clear_func(lines, clear_line);
  add_line(lines, side, 0, g_strdup(st_node_name(side)),
           st_cost_dup_text(st_cost_of_units(side, NULL)));
  add_platoons(lines, side, NULL, rules);
  ST_EACH_BELOW(node, side)
    if (ST_IS(node, st_unit_element) &&
        !st_node_find(side, &st_formation_element, ((const StUnit *)node)->formation))
      add_unit(lines, (const StUnit *)node, 1, rules);
  ST_EACH(const StGroup, player, side, st_player_element) {
    add_line(lines, player, 1, g_strdup(st_node_name(player)), NULL);
    add_platoons(lines, side, player, rules);
    add_hidden_counters(lines, side, player, rules);
  }
  add_hidden_counters(lines, side, NULL, rules);
  /* These cannot be clicked on the map. */
  ST_EACH(const StPiece, marker, side, st_marker_element)
    add_line(lines, marker, 1, st_piece_dup_setup_name(marker),
             st_is_placed(marker) ? NULL : st_piece_dup_whereabouts(marker));
  ST_EACH(const StGoal, goal, side, st_goal_element)
    add_line(lines, goal, 1, g_strdup(_("Goal")), st_goal_dup_sentence(goal, rules));
  return lines;
}
