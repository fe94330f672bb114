#include "rules/side-turns.h"

#include "rules/action.h"

#include <glib/gi18n.h>

static guint
place_in_turn(const StBattle *battle, const StSide *side)
{
  guint n = battle->side_records->len;

  return (st_side_index(side) + n - st_side_index(st_sequence_first_side(battle))) % n;
}

/* A side that does nothing needs no turn step, so only going back is a mistake. */
static gboolean
goes_back(const StBattle *battle, const StStep *turn)
{
  const StSide *side = st_scenario_side(battle->scenario, turn->side);

  return side && battle->acting && turn->turn == battle->turn &&
         place_in_turn(battle, side) <= place_in_turn(battle, battle->acting);
}

gboolean
st_turns_allow(const StCase *c, GError **error)
{
  const StSide *side = st_scenario_side(c->battle->scenario, c->order->side);

  if (!side)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s",
                     _("Under these rules a turn belongs to one side, and this one names none."));
  if (side == c->battle->acting && goes_back(c->battle, c->order))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("This turn has already been played by %s."),
                     st_node_name(side));
  if (goes_back(c->battle, c->order))
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("The turn for %s should come before the one for %s."), st_node_name(side),
                     st_node_name(c->battle->acting));
  return st_sequence_allows_turn_number(c, error);
}

void
st_turns_record(StBattle *battle, const StStep *turn)
{
  const StSide *side = st_scenario_side(battle->scenario, turn->side);

  if (side != battle->acting && goes_back(battle, turn))
    battle->first = battle->acting;
  else if (!battle->first)
    battle->first = side;
  battle->acting = side;
}

StDue
st_turns_next(const StBattle *battle)
{
  const StSide *first = st_sequence_first_side(battle);

  if (!battle->acting || st_side_next(battle->acting) == first)
    return st_due_next_turn(battle, first);
  return st_due_turn(battle->turn, st_side_next(battle->acting));
}
