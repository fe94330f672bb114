#include "procedures/pool.h"

#include "base/limits.h"
#include "procedures/graph.h"

#include <stdlib.h>

gboolean
st_pool_shows(const StPool *pool, StFaceRule rule, int face)
{
  double value = face + (rule == ST_NEEDS ? pool->bonus : 0), operand = pool->operands[rule];

  switch (pool->kinds[rule]) {
  case ST_FACES_AT_LEAST:
    return value >= operand - ST_HAIR;
  case ST_FACES_AT_MOST:
    return value <= operand + ST_HAIR;
  case ST_FACES_LISTED:
    return value >= 1 && value <= ST_MAX_LISTED_FACE && (guint64)operand >> ((int)value - 1) & 1;
  case ST_FACES_FAILING:
    return st_pool_score(pool, face) == 0;
  default:
    return FALSE;
  }
}

int
st_pool_score(const StPool *pool, int face)
{
  if (pool->kinds[ST_NEEDS] == ST_FACES_NONE)
    return face;
  return !st_pool_shows(pool, ST_FAILS_ON, face) &&
         (st_pool_shows(pool, ST_SUCCEEDS_ON, face) || st_pool_shows(pool, ST_NEEDS, face));
}

static int
result_of(const StPool *pool, int face)
{
  return st_pool_score(pool, face) + ST_PER_COUNTED * st_pool_shows(pool, ST_COUNT, face);
}

static gboolean
is_plain_sum(const StPool *pool)
{
  for (StFaceRule rule = 0; rule < ST_N_FACE_RULES; rule++)
    if (pool->kinds[rule] != ST_FACES_NONE)
      return FALSE;
  return pool->faces == ST_D6 && !pool->keeps;
}

static int
compare_ints(const void *a, const void *b)
{
  return *(const int *)a - *(const int *)b;
}

static int
throw_one(const StPool *pool, StDice *dice, StRoll roll, StInts *faces)
{
  /* A log may hold a face that this die does not have. That is for the referee to say. */
  int face = st_dice_one(dice, &roll, pool->faces);

  st_ints_append(faces, face);
  return CLAMP(face, 1, pool->faces);
}

int
st_pool_throw(const StPool *pool, StDice *dice, const StRoll *roll, StInts *faces)
{
  int last[ST_MAX_POOL], totals[ST_MAX_POOL], result = 0;
  StRoll next = *roll;

  if (pool->n > 0 && is_plain_sum(pool)) {
    faces->items = g_renew(int, faces->items, faces->n + (guint)pool->n);
    faces->n += (guint)pool->n;
    return st_dice_sum(dice, roll, (guint)pool->n, faces->items + faces->n - pool->n);
  }
  for (int i = 0; i < pool->n; i++)
    last[i] = throw_one(pool, dice, next, faces);
  next.stage = ST_DIE_REROLLED;
  for (int i = 0; i < pool->n; i++) {
    if (st_pool_shows(pool, ST_REROLL, last[i]))
      last[i] = throw_one(pool, dice, next, faces);
    totals[i] = last[i];
    result += result_of(pool, last[i]);
  }
  next.stage = ST_DIE_FURTHER;
  for (int round = 0; pool->kinds[ST_EXPLODE] != ST_FACES_NONE && round < pool->cap; round++) {
    for (int i = 0; i < pool->n; i++) {
      if (!st_pool_shows(pool, ST_EXPLODE, last[i]))
        continue;
      last[i] = throw_one(pool, dice, next, faces);
      totals[i] += last[i];
      result = result_of(pool, last[i]) + (pool->keeps ? 0 : result);
    }
  }
  if (!pool->keeps)
    return result;
  qsort(totals, (gsize)pool->n, sizeof *totals, compare_ints);
  result = 0;
  for (int i = 0; i < pool->keep; i++)
    result += result_of(pool, totals[pool->keeps_lowest ? i : pool->n - 1 - i]);
  return result;
}
