/* Shared by the deployer's parts: deployer.c chooses support and concealment, siting.c puts the
 * counters down, and fortifying.c the markers. All of it is in one side's view. */
#pragma once

#include "base/dice.h"
#include "model/markers.h"
#include "player/zone-survey.h"

typedef struct {
  const StRuleset *rules;
  const StGround *ground;
  GHashTable *surveys; /* by a zone's id */
  const StScenario *view;
  StSide *side;
  StSeededDice dice;
  double scale;   /* metres to the centimetre */
  StPoint home;   /* the middle of the side's zones */
  StPoint threat; /* where the enemy is, or is likely to come from */
} StDeployment;

/* From 0 up to 1. */
double st_deployment_chance(StDeployment *deployment);
void st_deployment_shuffle(StDeployment *deployment, GPtrArray *items);
/* How likely the enemy is to pass there on his way to what he wants: from 0 to 1. */
double st_deployment_approach(const StDeployment *deployment, StPoint at);
/* Whether it is there to be stood in, like a foxhole, and not to be in the way. */
gboolean st_deployment_is_shelter(const StDeployment *deployment, const StMarker *marker);

void st_deployment_site_counters(StDeployment *deployment);
void st_deployment_fortify(StDeployment *deployment);
