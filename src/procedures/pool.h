/* One roll of a procedure with its numbers filled in. It can be thrown, or have its results
 * counted; both read a die by the same functions. */
#pragma once

#include "base/dice.h"
#include "model/value.h"

#include <gmp.h>

typedef enum {
  ST_FACES_NONE,
  ST_FACES_AT_LEAST,
  ST_FACES_AT_MOST,
  ST_FACES_LISTED, /* as st_faces_value() gives them */
  ST_FACES_FAILING
} StFacesKind;

/* What a roll may say about faces. */
typedef enum {
  ST_NEEDS,
  ST_FAILS_ON,
  ST_SUCCEEDS_ON,
  ST_REROLL,
  ST_EXPLODE,
  ST_COUNT,
  ST_N_FACE_RULES
} StFaceRule;

/* A roll's result is its value, plus this for each die that shows a face to count. */
enum {
  ST_PER_COUNTED = 1 << 20
};

/* It has no padding, so pools are equal when their bytes are. */
typedef struct {
  int n, faces;
  int keep; /* no more than n */
  int keeps_lowest;
  int cap;
  int keeps; /* it has `keep`, so a further die adds to the one that earned it */
  StFacesKind kinds[ST_N_FACE_RULES];
  double operands[ST_N_FACE_RULES];
  double bonus; /* added to each die before `needs` */
} StPool;

/* Appends the faces as they are asked for: all the dice, their re-rolls, then each round of further
 * dice. Returns the result. */
int st_pool_throw(const StPool *pool, StDice *dice, const StRoll *roll, StInts *faces);

/* In how many ways each result comes about. What cannot happen is left out. */
typedef struct {
  guint n;
  int *results;
  mpz_t *ways;
  mpz_t total;
} StWays;

/* It takes what it costs from `*budget`, and gives NULL rather than overspend. */
StWays *st_pool_count(const StPool *pool, gint64 *budget);
void st_ways_free(gpointer data);

/* For pool-count.c. */
gboolean st_pool_shows(const StPool *pool, StFaceRule rule, int face);
/* What a die that shows this adds to the roll's value. */
int st_pool_score(const StPool *pool, int face);
