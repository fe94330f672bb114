/* Pieces of one wood, lake or hill are painted as a whole, with no outline where they meet. */
#pragma once

#include "draw/terrain-plan.h"

enum {
  ST_MOST_PIECES = 16
};

/* An area, and then those that may join it. */
typedef struct {
  const StFeature *areas[ST_MOST_PIECES];
  guint n;
} StPieces;

/* A side of an area, or a part of one. */
typedef struct {
  StPoint from, to;
  StPoint outwards; /* a unit vector */
  gboolean is_seam; /* another piece lies beyond it, or a hill runs off the table there */
} StAreaEdge;

/* Fields and houses stay apart, and so do pieces that would take long to compare. The answer does
 * not depend on what a pen can see, so tiles agree. */
StPieces st_area_pieces(const StFeature *area);
/* The StAreaEdge of the first piece, in order round its rings. */
GArray *st_pieces_dup_edges(const StPieces *pieces);
