/* Finds which of many boxes touch a rectangle or a segment. A packed tree: it is built once and
 * never changes, so threads may share it. */
#pragma once

#include "base/geometry.h"

typedef struct StSpatialIndex StSpatialIndex;

/* `item` is an index into the boxes that the tree was built from. Items come in no useful order. */
typedef void (*StSpatialVisitor)(guint item, gpointer data);

/* Copies the boxes. */
StSpatialIndex *st_spatial_index_new(const StRect *boxes, guint n);
void st_spatial_index_free(StSpatialIndex *index);

void st_spatial_index_in_rect(const StSpatialIndex *index, StRect rect, StSpatialVisitor visit,
                              gpointer data);
void st_spatial_index_on_segment(const StSpatialIndex *index, StPoint a, StPoint b,
                                 StSpatialVisitor visit, gpointer data);

/* The same as an array of guint, in rising order. */
GArray *st_spatial_index_dup_in_rect(const StSpatialIndex *index, StRect rect);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSpatialIndex, st_spatial_index_free)
