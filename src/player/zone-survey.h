/* The ground of a set-up zone: the sites worth standing on, and what each can see of the table.
 * It follows from the map and the objectives alone, and never changes, so threads may share it. */
#pragma once

#include "rules/ground.h"

typedef struct {
  StPoint at;
  const StTerrain *terrain; /* may be NULL */
  int cover;
} StSite;

typedef struct {
  GArray *sites, *watched; /* of StSite: in the zone, and all over the table */
  double grain;            /* metres between the places that were tried */
  float *sight;            /* metres from each site to each watched place; INFINITY if unseen */
} StZoneSurvey;

/* It has no sites if the zone is off the table. */
StZoneSurvey *st_zone_survey_new(const StZone *zone, const StGround *ground);
void st_zone_survey_free(StZoneSurvey *survey);

StSite st_site_at(const StGround *ground, StPoint at);

static inline const float *
st_zone_survey_sight(const StZoneSurvey *survey, guint site)
{
  return survey->sight + (gsize)site * survey->watched->len;
}
