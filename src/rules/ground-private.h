/* What ground.c and profile.c share. */
#pragma once

#include "base/memo.h"
#include "base/spatial-index.h"
#include "base/stretches.h"
#include "rules/ground.h"

/* A whole area, or one segment of a line. */
typedef struct {
  guint feature;
  guint first;           /* an area's first stretch, or a segment's first point */
  guint n_stretches;     /* of an area */
  gboolean is_square[2]; /* of a segment, at each end */
  double radius;         /* of a segment */
} StGroundPart;

struct StGround {
  GArray *features, *parts, *stretches;
  StNode *thinned;                       /* holds the shapes that stand in for scribbles */
  StSpatialIndex *index;                 /* of the parts */
  StHeights *heights;                    /* NULL without relief */
  StMemo footings, covers, sights, legs; /* see st_ground_remember() */
  StRect table;
  const StTerrain *bare;
  double eye_height, cover_reach, climb_cost, least_rise;
  int bank_cover;
  gboolean has_storeys;
  gboolean has_rises; /* hills or banks, on top of the relief */
};

static inline const StGroundPart *
st_ground_part(const StGround *ground, guint item)
{
  return &g_array_index(ground->parts, StGroundPart, item);
}

static inline const StGroundFeature *
st_ground_feature_of(const StGround *ground, const StGroundPart *part)
{
  return &g_array_index(ground->features, StGroundFeature, part->feature);
}

static inline const StStretch *
st_ground_stretches_of(const StGround *ground, const StGroundPart *area)
{
  return &g_array_index(ground->stretches, StStretch, area->first);
}

gboolean st_ground_part_touches(const StGround *ground, const StGroundPart *part, StPoint at);

/* Takes in one more feature that lies at the place. Their order does not matter. */
static inline void
st_footing_add(StFooting *footing, const StGroundFeature *feature)
{
  const StStacking *own = &feature->stacking,
                   *hill = footing->hill ? &footing->hill->stacking : NULL;

  if (!footing->top || st_stacking_compare(own, &footing->top->stacking) > 0)
    footing->top = feature;
  if (feature->terrain->raises_ground &&
      (!hill || own->height > hill->height ||
       (own->height == hill->height && st_stacking_compare(own, hill) > 0)))
    footing->hill = feature;
  if ((feature->rise != 0 || own->layer == ST_LAYER_BRIDGES) &&
      (!footing->bank || st_stacking_compare(own, &footing->bank->stacking) > 0))
    footing->bank = feature;
}
