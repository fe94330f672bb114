/* Works out how much of each pixel a shape covers, and lays that much ink on it. All is in pixels,
 * and shapes may reach far outside the picture. */
#pragma once

#include "base/geometry.h"

typedef struct StCoverage StCoverage;

typedef struct {
  StPoint from, to;          /* not the same point */
  gboolean begins;           /* its line or ring */
  gboolean from_end, to_end; /* that point is a loose end */
} StPathEdge;

typedef struct {
  guint32 colour; /* 0xRRGGBB */
  float alpha;
} StInk;

typedef struct {
  double width;
  double dash, gap; /* 0 for a solid line */
  gboolean butt;    /* or else round ends */
} StLineStyle;

/* `pixels` are Cairo's, and are borrowed; `stride` counts pixels. `clip` lies within them. */
StCoverage *st_coverage_new(guint32 *pixels, int stride, StRect clip);
void st_coverage_free(StCoverage *self);

/* The edges make whole rings. */
void st_coverage_fill(StCoverage *self, const StPathEdge *edges, guint n, gboolean even_odd,
                      StInk ink);
void st_coverage_stroke(StCoverage *self, const StPathEdge *edges, guint n,
                        const StLineStyle *style, StInk ink);
void st_coverage_disc(StCoverage *self, StPoint centre, double radius, StInk ink);
