/* A map's relief, ready to paint. The first painter to need its parts makes them, so an edit does
 * not wait for that. Threads may share it. */
#pragma once

#include "base/spatial-index.h"
#include "draw/raster.h"
#include "model/relief.h"

/* A short stretch of a contour. */
typedef struct {
  int number; /* its height, in intervals */
  StPath path;
} StContourPiece;

typedef struct {
  StRaster shading;
  StRect shading_box;
  double interval;
  double gap; /* between neighbouring contours on average, in metres */
  GArray *pieces;
  StSpatialIndex *index; /* of the pieces */

  /*< private >*/
  GArray *lines; /* which hold the pieces' points */
} StReliefParts;

typedef struct StReliefPlan StReliefPlan;

/* It copies what it needs. */
StReliefPlan *st_relief_plan_new(const StRelief *relief, const StMap *map);
StReliefPlan *st_relief_plan_ref(StReliefPlan *plan);
void st_relief_plan_unref(StReliefPlan *plan);
/* Whether they paint the same. */
gboolean st_relief_plan_equal(const StReliefPlan *a, const StReliefPlan *b);

/* NULL if the relief is damaged. */
const StReliefParts *st_relief_plan_get_parts(StReliefPlan *plan);
