#include "analysis/record/opponents.h"

#include "analysis/player/seat.h"

typedef struct {
  StSeat *seat;
  guint n_shown;
} Opponent;

struct StOpponents {
  const StBattle *truth;
  const GPtrArray *steps;
  guint64 seed;
  StAtlas *atlas;
  Opponent *by_side;
};

StOpponents *
st_opponents_new(const StBattle *truth, const GPtrArray *steps, guint64 seed)
{
  StOpponents *opponents = g_new(StOpponents, 1);

  *opponents = (StOpponents){truth, steps, seed, st_atlas_new(truth->scenario, truth->rules),
                             g_new0(Opponent, truth->purses->len)};
  return opponents;
}

void
st_opponents_free(StOpponents *opponents)
{
  for (guint i = 0; i < opponents->truth->purses->len; i++)
    g_clear_pointer(&opponents->by_side[i].seat, st_seat_free);
  st_atlas_free(opponents->atlas);
  g_free(opponents->by_side);
  g_free(opponents);
}

StStep *
st_opponents_choose(StOpponents *opponents, const StDue *due)
{
  guint index = st_side_index(due->side);
  Opponent *opponent = &opponents->by_side[index];

  if (!opponent->seat)
    opponent->seat = st_seat_new(opponents->atlas, opponents->truth->scenario, due->side,
                                 ST_TEMPER_BOLD, opponents->seed + index);
  while (opponent->n_shown < opponents->steps->len)
    st_seat_show(opponent->seat, opponents->steps->pdata[opponent->n_shown++]);
  return st_seat_choose(opponent->seat, due);
}
