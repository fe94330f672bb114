/* A map's relief as boards to cut out and stack, each within the one below. */
#pragma once

#include "model/relief.h"

typedef struct {
  double level;  /* of its top, in metres */
  GArray *rings; /* of StPath, within the table: outlines run clockwise, and holes the other way */
} StReliefLayer;

typedef struct {
  double base;      /* the height that the table's own top stands for */
  double thickness; /* of a layer, in metres of ground */
  int n_needed;
  gboolean is_too_ragged; /* the outlines have far more bends than anyone could cut */
  GArray *layers; /* from the lowest; none if so, or if more than ST_MAX_RELIEF_LAYERS are needed */
} StReliefStack;

/* Each layer is cut where the ground is half-way up it, so the stack is nowhere more than half a
 * thickness out, but for pieces too small to cut. With a `thickness` of 0 it takes the thinnest
 * usual board that needs no more than five. NULL if the map has no relief. */
StReliefStack *st_relief_stack_new(const StMap *map, double thickness);
void st_relief_stack_free(StReliefStack *stack);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StReliefStack, st_relief_stack_free)
