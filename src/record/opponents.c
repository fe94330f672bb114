#include "record/opponents.h"

typedef struct {
  StSeat *seat;
  StTemper temper;
  const StNode *last_shown;
} Opponent;

struct StOpponents {
  const StDocument *document;
  StTempers tempers;
  guint64 seed;
  StMapAnalysis *analysis;
  guint n_sides;
  Opponent *by_side;
};

StOpponents *
st_opponents_new(const StDocument *game, StTempers tempers, guint64 seed)
{
  StOpponents *opponents = g_new(StOpponents, 1);
  guint n_sides = st_node_count(game->scenario, &st_side_element);

  *opponents = (StOpponents){.document = game,
                             .tempers = tempers,
                             .seed = seed,
                             .analysis = st_map_analysis_new(game->scenario, game->rules),
                             .n_sides = n_sides,
                             .by_side = g_new0(Opponent, n_sides)};
  return opponents;
}

void
st_opponents_free(StOpponents *opponents)
{
  for (guint i = 0; i < opponents->n_sides; i++)
    g_clear_pointer(&opponents->by_side[i].seat, st_seat_free);
  st_map_analysis_free(opponents->analysis);
  g_free(opponents->by_side);
  g_free(opponents);
}

/* Shown the game so far. A side has one seat, as either a person or the computer plays it. */
static StSeat *
seat_for(StOpponents *opponents, const StSide *side, StTemper temper)
{
  const StDocument *document = opponents->document;
  guint index = st_side_index(side);
  Opponent *opponent = &opponents->by_side[index];

  if (!opponent->seat || opponent->temper != temper) {
    g_clear_pointer(&opponent->seat, st_seat_free);
    *opponent = (Opponent){.seat = st_seat_new(opponents->analysis, document->scenario, side,
                                               temper, opponents->seed + index),
                           .temper = temper};
  }
  for (const StNode *node = opponent->last_shown ? opponent->last_shown->next
                                                 : document->game->node.first;
       node; node = node->next) {
    if (st_node_is_step(node)) {
      st_seat_show(opponent->seat, (const StStep *)node);
      opponent->last_shown = node;
    }
  }
  return opponent->seat;
}

StStep *
st_opponents_choose(StOpponents *opponents, const StDue *due)
{
  StTemper temper = st_tempers_get(opponents->tempers, st_side_index(due->side));

  return st_seat_choose(seat_for(opponents, due->side, temper), due);
}

StAdvice *
st_opponents_dup_advice(StOpponents *opponents, const StDue *due)
{
  return st_advice_new(seat_for(opponents, due->side, ST_TEMPER_EXPERT), due);
}
