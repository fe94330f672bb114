/* The measuring tools' input and results. The input is kept as places and ids, and results are
 * worked out on demand, so both survive any edit.
 *
 * It emits "changed" when either does. What it lends is good until then. */
#pragma once

#include "measure/cross-section.h"
#include "measure/fire-plan.h"
#include "measure/visibility.h"
#include "session/session.h"

typedef struct {
  GArray *tape; /* the ruler's points */
  gboolean tape_finished;
  StPoint eye, target;
  StId spotter;
  StPoint aim;
  guint stage;
  gboolean move_rings, range_rings, leader_rings;
} StMeasureInput;

#define ST_TYPE_MEASUREMENTS (st_measurements_get_type())
G_DECLARE_FINAL_TYPE(StMeasurements, st_measurements, ST, MEASUREMENTS, GObject)

/* The session owns it. */
StMeasurements *st_measurements_of(StSession *session);

/* Call st_measurements_changed() after writing to them. */
StMeasureInput *st_measurements_get_input(StMeasurements *self);
void st_measurements_changed(StMeasurements *self);

const StMap *st_measurements_get_map(StMeasurements *self);
/* NULL if a shape on the map has no points. */
const StGround *st_measurements_get_ground(StMeasurements *self);
/* NULL without an eye or a ground. It fills in while the program is idle. */
const StVisibility *st_measurements_get_visibility(StMeasurements *self);
/* Between the eye and the target, once there is a visibility. A counter at either looks from its
 * storey. */
StObstacle st_measurements_find_obstacle(StMeasurements *self, StPoint target);
/* Of the same line to the input's target. FALSE if there is none. */
gboolean st_measurements_get_section(StMeasurements *self, StCrossSection *section);

/* A sentence that says why there can be no artillery preview, or NULL. */
const char *st_measurements_why_no_artillery(StMeasurements *self);
/* The chosen spotter, or else the first; NULL if there is none. Of the session's position. */
const StCounter *st_measurements_get_spotter(StMeasurements *self);
/* NULL without an aim, or when there can be no preview. */
StFirePlan *st_measurements_get_fire_plan(StMeasurements *self);
