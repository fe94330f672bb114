/* Things that have been picked up to be moved, turned or scaled. Every transform starts from where
 * they were picked up, so a long drag gathers no rounding. */
#pragma once

#include "edit/history.h"

typedef struct StGrab StGrab;

/* Scaling and turning are about `pivot`, and the shift comes last. */
typedef struct {
  StPoint pivot, shift;
  double degrees; /* clockwise */
  double scale;
} StTransform;

/* An area brings its holes and a hidden unit its hip. What has no place is left out. */
StGrab *st_grab_new(gpointer *nodes, guint n);
void st_grab_free(StGrab *grab);

/* As they were picked up. Empty if it holds nothing. */
StRect st_grab_bounds(const StGrab *grab);

/* Within a step of the history. Counters, labels and objectives are kept on the table. */
void st_grab_transform(const StGrab *grab, StHistory *history, StTransform transform);

StPoint st_transform_apply(StTransform transform, StPoint p);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGrab, st_grab_free)
