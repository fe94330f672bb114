/* The ground along a line of sight, seen from the side. */
#pragma once

#include "rules/sight.h"

enum {
  ST_SECTION_SLICES = 240
};

/* Heights are in metres. */
typedef struct {
  double ground;
  double top;               /* of what stands on it and blocks sight, or else the ground's */
  const StTerrain *terrain; /* which that is, or NULL */
} StSlice;

typedef struct {
  double length;
  double start, end;                 /* the heights of the two eyes */
  double stop;                       /* how far the line gets, or NAN if it is clear */
  double lowest, highest;            /* of all that is here */
  StSlice slices[ST_SECTION_SLICES]; /* of one width. What is thinner than that fills its slice. */
} StCrossSection;

/* The two are in different places. It borrows the ground's terrains. */
void st_cross_section_init(StCrossSection *section, const StGround *ground, StEye from, StEye to);
