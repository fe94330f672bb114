#include "base/dice.h"

#include "base/limits.h"

int
st_dice_one(StDice *dice, const StRoll *roll, int faces)
{
  return dice->one(dice, roll, faces);
}

static void
roll_each(StDice *dice, const StRoll *roll, guint n, int *faces)
{
  for (guint i = 0; i < n; i++)
    faces[i] = dice->one(dice, roll, ST_D6);
}

int
st_dice_sum(StDice *dice, const StRoll *roll, guint n, int *faces)
{
  int total = 0;

  if (dice->sum)
    dice->sum(dice, n, faces);
  else
    roll_each(dice, roll, n, faces);
  for (guint i = 0; i < n; i++)
    total += faces[i];
  return total;
}

int
st_dice_highest(StDice *dice, const StRoll *roll, guint n, int *faces)
{
  int highest = 0;

  if (dice->highest)
    dice->highest(dice, roll, n, faces);
  else
    roll_each(dice, roll, n, faces);
  for (guint i = 0; i < n; i++)
    highest = MAX(highest, faces[i]);
  return highest;
}

void
st_dice_until(StDice *dice, guint n, StDecided decided, gconstpointer data, GArray *faces)
{
  int *last;

  do {
    g_array_set_size(faces, faces->len + n);
    last = &g_array_index(faces, int, faces->len - n);
    if (dice->decisive)
      dice->decisive(dice, n, decided, data, last);
    else
      roll_each(dice, &(StRoll){ST_ROLL_MAIN}, n, last);
  } while (!dice->ran_out && !decided(last, data) && faces->len + n <= ST_MAX_LIST_ITEMS);
}

/* SplitMix64. The remainder's bias is under one part in 10^16. */
static int
roll_seeded(StDice *dice, const StRoll *roll, int faces)
{
  guint64 mix = ((StSeededDice *)dice)->state += G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);

  mix = (mix ^ mix >> 30) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
  mix = (mix ^ mix >> 27) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
  return (int)((mix ^ mix >> 31) % (guint64)faces) + 1;
}

StSeededDice
st_seeded_dice(guint64 seed)
{
  return (StSeededDice){{.one = roll_seeded}, seed};
}

static int
roll_typed(StDice *dice, const StRoll *roll, int faces)
{
  StTypedDice *typed = (StTypedDice *)dice;

  if (typed->used < typed->n && typed->faces[typed->used] >= 1 &&
      typed->faces[typed->used] <= faces)
    return typed->faces[typed->used++];
  dice->ran_out = TRUE;
  return 1;
}

StTypedDice
st_typed_dice(const int *faces, guint n)
{
  return (StTypedDice){{.one = roll_typed}, faces, n, 0};
}
