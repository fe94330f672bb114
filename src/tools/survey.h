/* What the measuring tools have been asked, and their answers. Questions are kept as places and
 * ids, and answers are worked out on demand, so both survive any edit.
 *
 * It emits "changed" when a question or an answer does. What it lends is good until then. */
#pragma once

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
} StQuestions;

#define ST_TYPE_SURVEY (st_survey_get_type())
G_DECLARE_FINAL_TYPE(StSurvey, st_survey, ST, SURVEY, GObject)

/* The session owns it. */
StSurvey *st_survey_of(StSession *session);

/* Call st_survey_changed() after writing to them. */
StQuestions *st_survey_get_questions(StSurvey *self);
void st_survey_changed(StSurvey *self);

const StMap *st_survey_get_map(StSurvey *self);
/* NULL if a shape on the map has no points. */
const StGround *st_survey_get_ground(StSurvey *self);
/* NULL without an eye or a ground. It fills in while the program is idle. */
const StVisibility *st_survey_get_visibility(StSurvey *self);

/* A sentence that says why there can be no artillery preview, or NULL. */
const char *st_survey_get_artillery_excuse(StSurvey *self);
/* The chosen spotter, or else the first; NULL if there is none. Of the session's position. */
const StCounter *st_survey_get_spotter(StSurvey *self);
/* NULL with an excuse or without an aim. */
StFirePlan *st_survey_get_fire_plan(StSurvey *self);
