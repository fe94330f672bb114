#include "record/take-back.h"

#include "base/arrays.h"
#include "record/agenda.h"

static gboolean
has_opponents(const StDocument *document)
{
  const StGame *game = document->game;

  ST_EACH(const StSide, side, document->scenario, st_side_element)
    if (!st_game_leaves_to_computer(game, side))
      return game->curtain || game->computer.n > 0;
  return FALSE;
}

gboolean
st_game_ensure_seed(StDocument *document)
{
  if (document->game->seed || !has_opponents(document))
    return FALSE;
  document->game->seed = g_uuid_string_random();
  return TRUE;
}

/* A keyed hash, so that no number of dice seen tells the game's seed or any other roll. */
static guint64
derive_seed(const char *secret, const char *purpose)
{
  g_autofree char *digest = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)secret,
                                                      strlen(secret), purpose, -1);

  digest[16] = '\0';
  return g_ascii_strtoull(digest, NULL, 16);
}

static StId
roller_of(const StStep *step)
{
  return step->actor ? step->actor : step->side;
}

guint64
st_game_dice_seed(const StGame *game, const GPtrArray *steps, const StStep *order)
{
  StId roller = roller_of(order);
  guint earlier = 0;

  for (ST_POINTERS(const StStep, step, steps))
    earlier += step->node.element == order->node.element && (!roller || roller_of(step) == roller);

  g_autofree char *purpose =
      g_strdup_printf("%s %s %u", order->node.element->name, roller ? roller : "", earlier);

  return derive_seed(game->seed, purpose);
}

guint64
st_game_computer_seed(const StGame *game)
{
  return game->seed ? derive_seed(game->seed, "computer")
                    : (guint64)g_random_int() << 32 | g_random_int();
}

/* A side that undoes its own reveal has shown nothing to anyone. */
static void
list_reveals(StTakeBack *take_back, const StNode *step, const StPosition *setup)
{
  ST_EACH(const StReveal, reveal, step, st_reveal_element) {
    const StCounter *counter = st_position_find(setup, reveal->counter);

    if (counter && counter->side->id != take_back->side)
      st_take_back_add_revealed(take_back, reveal->counter);
  }
}

void
st_game_take_back(StDocument *document, guint n_steps, StId side)
{
  g_autoptr(StNode) undone = st_node_new(&st_file_element);
  g_autoptr(StPosition) setup = st_position_new(document->scenario);
  guint number = 0;

  for (StNode *node = document->game->node.first, *next; node; node = next) {
    next = node->next;
    number += st_node_is_step(node);
    if (number > n_steps) {
      st_node_detach(node);
      st_node_append(undone, node);
    }
  }
  ST_EACH(const StTakeBack, earlier, undone, st_take_back_element) {
    StTakeBack *moved = st_game_add_take_back(document->game, earlier->side);

    for (guint i = 0; i < earlier->revealed.n; i++)
      st_take_back_add_revealed(moved, earlier->revealed.items[i]);
  }
  /* Every take-back is logged. If only some were, the entry would tell what kind of thing was done
   * unseen. */
  if (!undone->first || !has_opponents(document))
    return;

  StTakeBack *take_back = st_game_add_take_back(document->game, side);

  ST_EACH_CHILD(step, undone)
    list_reveals(take_back, step, setup);
}
