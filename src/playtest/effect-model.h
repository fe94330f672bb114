/* What several changes do to one figure, learnt from noisy trials of some of their combinations.
 * It is Bayesian linear regression: effects add up, give or take what is a combination's own. */
#pragma once

#include <glib.h>

enum {
  ST_MAX_EFFECTS = 96
};

typedef struct {
  double mean, variance;
} StBelief;

/* How many times each change is made. */
typedef struct {
  guint8 times[ST_MAX_EFFECTS];
} StRecipe;

typedef struct StEffectModel StEffectModel;

/* `base` is the figure with no change, and `effects` what each is thought to add. */
StEffectModel *st_effect_model_new(StBelief base, const StBelief *effects, guint n);
void st_effect_model_free(StEffectModel *model);

/* Once for each recipe that was tried. */
void st_effect_model_learn(StEffectModel *model, const StRecipe *recipe, StBelief seen);
/* `seen` is what was learnt of that very recipe, or NULL. */
StBelief st_effect_model_predict(const StEffectModel *model, const StRecipe *recipe,
                                 const StBelief *seen);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StEffectModel, st_effect_model_free)
