#include "record/new-game.h"

#include "model/setup.h"
#include "player/deployer.h"
#include "record/take-back.h"

void
st_game_set_play_options(StGame *game, const StPlayOptions *options)
{
  game->entry = (int)options->entry;
  game->curtain = options->curtain;
  game->temper = options->computer.n > 0 ? (int)options->temper : ST_TEMPER_BOLD;
  game->measured |= options->entry != ST_ENTRY_ROLLED;
  st_value_assign(&st_ids_type, &game->computer, &options->computer);
}

gboolean
st_game_passes_screen(const StDocument *document)
{
  guint n = 0;

  ST_EACH(const StSide, side, document->scenario, st_side_element)
    n += !st_ids_contain(document->game->computer, side->id);
  return document->game->curtain && n > 1;
}

const StSide *
st_game_next_at_setup(const StDocument *document, StId last)
{
  const StSide *side =
      st_game_has_steps(document->game) ? NULL : st_scenario_leader_of_setup(document->scenario);
  const StSide *unready = NULL;
  gboolean all = st_game_passes_screen(document) && document->game->entry != ST_UNSET;
  gboolean past = !last;

  for (guint left = side ? st_node_count(document->scenario, &st_side_element) : 0; left > 0;
       left--, side = st_side_next(side)) {
    if (st_ids_contain(document->game->computer, side->id))
      continue;
    if (all && past)
      return side;
    past = side->id == last;
    if (!unready && st_side_must_set_up(side))
      unready = side;
  }
  return unready;
}

gboolean
st_game_set_up_computers(StDocument *document, GError **error)
{
  guint64 seed = document->game->seed ? st_game_computer_seed(document->game) : g_random_int();

  while (st_game_awaits_setup(document)) {
    StId side = st_scenario_next_to_set_up(document->scenario)->id;

    if (!st_ids_contain(document->game->computer, side))
      break;
    if (!st_computer_set_up(document, side, seed, error))
      return FALSE;
  }
  return TRUE;
}

StDocument *
st_game_dup_beginning(const StDocument *document, guint n_steps)
{
  StDocument *fresh = st_document_new_game(document->scenario, document->rules);
  guint number = 0;

  fresh->game->measured = document->game->measured;
  fresh->game->tolerance = document->game->tolerance;
  ST_EACH_CHILD(child, document->game) {
    gboolean step = st_node_is_step(child);

    number += step;
    if (number > n_steps || (number == n_steps && st_node_is_step(child) &&
                             st_step_has((const StStep *)child, ST_TRAIT_ENDS_GAME)))
      break;
    if (step || ST_IS(child, st_note_element) || ST_IS(child, st_take_back_element))
      st_node_append(fresh->game, st_node_copy(child));
  }
  return fresh;
}
