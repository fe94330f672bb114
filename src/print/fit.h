/* Leaves no last page nearly empty, by writing on trial before writing for good. Content is set a
 * little smaller to save that page, and where that fails the other pages end sooner. A long part
 * tries that first. Three pages become two if that takes only a tenth off. */
#pragma once

#include "print/flow.h"

/* Writes it all with that fit, to a trial writer. */
typedef void (*StTrial)(StPageWriter *writer, StFit fit, gconstpointer data);

/* What must be at `true_scale` is never set smaller. */
StFit st_find_fit(StTrial trial, gconstpointer data, gboolean true_scale);
/* For what should go on the two sides of one sheet, if it can be set small enough. */
StFit st_find_fit_for_sheet(StTrial trial, gconstpointer data);
gboolean st_fits_one_page(StTrial trial, gconstpointer data, StFit fit);

/* Calls `write` several times, and fits the pages that it starts. */
void st_flow_fitted(StFlow *flow, void (*write)(StFlow *flow, gconstpointer data),
                    gconstpointer data);
