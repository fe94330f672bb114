#include "playtest/effect-model.h"

/* The variance that each further change, and each unit of total effect, adds to a sum. */
#define DOUBT_PER_CHANGE 0.008
#define DOUBT_PER_EFFECT 0.02

/* The base is the last term. */
struct StEffectModel {
  guint n;
  double means[ST_MAX_EFFECTS + 1];
  double covariances[ST_MAX_EFFECTS + 1][ST_MAX_EFFECTS + 1];
};

typedef struct {
  guint n, terms[ST_MAX_EFFECTS + 1];
  double weights[ST_MAX_EFFECTS + 1];
  StBelief sum;
  double own; /* the variance of what the sum leaves out */
} Sum;

StEffectModel *
st_effect_model_new(StBelief base, const StBelief *effects, guint n)
{
  StEffectModel *model = g_new0(StEffectModel, 1);

  model->n = n;
  for (guint i = 0; i <= n; i++) {
    model->means[i] = (i < n ? effects[i] : base).mean;
    model->covariances[i][i] = (i < n ? effects[i] : base).variance;
  }
  return model;
}

void
st_effect_model_free(StEffectModel *model)
{
  g_free(model);
}

static void
add_up(const StEffectModel *model, const StRecipe *recipe, Sum *sum)
{
  double changes = 0;

  sum->n = 0;
  sum->sum = (StBelief){0, 0};
  for (guint i = 0; i <= model->n; i++) {
    if (i < model->n && recipe->times[i] == 0)
      continue;
    sum->terms[sum->n] = i;
    sum->weights[sum->n++] = i < model->n ? recipe->times[i] : 1;
  }
  for (guint i = 0; i < sum->n; i++) {
    changes += sum->weights[i];
    sum->sum.mean += sum->weights[i] * model->means[sum->terms[i]];
    for (guint k = 0; k < sum->n; k++)
      sum->sum.variance +=
          sum->weights[i] * sum->weights[k] * model->covariances[sum->terms[i]][sum->terms[k]];
  }

  double effect = sum->sum.mean - model->means[model->n];

  /* The base and one change are their own sum. */
  sum->own =
      changes > 2 ? DOUBT_PER_CHANGE * (changes - 2) + DOUBT_PER_EFFECT * effect * effect : 0;
}

void
st_effect_model_learn(StEffectModel *model, const StRecipe *recipe, StBelief seen)
{
  double links[ST_MAX_EFFECTS + 1] = {0};
  Sum sum;

  add_up(model, recipe, &sum);

  double variance = sum.sum.variance + sum.own + seen.variance;

  for (guint i = 0; i <= model->n; i++)
    for (guint k = 0; k < sum.n; k++)
      links[i] += sum.weights[k] * model->covariances[i][sum.terms[k]];
  for (guint i = 0; i <= model->n; i++) {
    model->means[i] += links[i] / variance * (seen.mean - sum.sum.mean);
    for (guint k = 0; k <= model->n; k++)
      model->covariances[i][k] -= links[i] * links[k] / variance;
  }
}

StBelief
st_effect_model_predict(const StEffectModel *model, const StRecipe *recipe, const StBelief *seen)
{
  Sum sum;

  add_up(model, recipe, &sum);
  if (!seen)
    return (StBelief){sum.sum.mean, sum.sum.variance + sum.own};

  double trust = sum.own / (sum.own + seen->variance);

  return (StBelief){sum.sum.mean + trust * (seen->mean - sum.sum.mean),
                    (1 - trust) * (1 - trust) * sum.sum.variance + trust * seen->variance};
}
