/* The whole of the geodata as one north-up map, over which a table's frame can be shown. */
#pragma once

#include "import/ground/extract.h"

typedef struct {
  StScenario *scenario;
  StProjection projection;
} StOverview;

/* It leaves room round the ground for the frame in `order`. With `close_up` it shows
 * only the ground near that frame. NULL if the work was cancelled. */
StOverview *st_overview_new(const StGeodata *geodata, const StExtractOptions *order,
                            gboolean close_up, StProgress *progress);
void st_overview_free(StOverview *overview);

/* Where a point of the table lies on the overview. `offset` is from the table's middle. */
StPoint st_overview_locate(const StOverview *overview, const StFrame *frame, StPoint offset);
gboolean st_overview_is_in_frame(const StOverview *overview, const StFrame *frame, StPoint at);
/* Puts the frame's middle at a point of the overview, or as near as its edges allow. */
void st_overview_move_frame(const StOverview *overview, StFrame *frame, StPoint to);
