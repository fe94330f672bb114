/* The heights that geodata gives one table, from its grids or else its contours. */
#pragma once

#include "base/progress.h"
#include "import/ground/contours.h"
#include "import/ground/earth.h"

typedef struct {
  StHeights *heights; /* with NAN where the geodata has none; NULL if it has none anywhere */
  StHeightRange range;
  double missing;  /* the share of the table that is NAN */
  double interval; /* of the contours, or NAN */
  guint n_contours;
  char *damage; /* what is wrong with a grid's file, or NULL */
} StSurvey;

/* The contours are a GArray of StContourLine, and the grids a GPtrArray of StHeightGrid. `blank` is
 * the grid to fill, which it takes. */
StSurvey st_survey_take(StHeights *blank, const StProjection *projection, const GPtrArray *grids,
                        const GArray *contours, StProgress *progress);
void st_survey_clear(StSurvey *survey);

/* Its heights, which it must have, without gaps. A wide gap keeps the heights of `before`, unless
 * that is NULL, which is how tiles join. Any other is filled in from its edges. */
StHeights *st_survey_dup_filled(const StSurvey *survey, const StHeights *before);
