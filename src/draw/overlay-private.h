/* Shared by overlay-ground.c, which paints under the counters, and overlay-cards.c, over them. */
#pragma once

#include "draw/overlay.h"

enum {
  ST_RALLY = 0x2E7D46,
  ST_REVEAL = 0x0B7285
};

typedef struct {
  const StPen *pen;
  const StReplay *replay;
  const StStep *step;
  const StCounterLayout *layout;
  StLabelSpace *space;
  const StRuleset *rules;
  StColour colour; /* of the side that acts */
} StOverlay;

StOverlay st_overlay_of(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                        StLabelSpace *space);
/* Where the counter is painted, or nowhere. */
StPoint st_overlay_place_of(const StOverlay *overlay, StId id);
/* It stops `gap` metres short of `to`. */
void st_overlay_paint_arrow(const StOverlay *overlay, StPoint from, StPoint to, double gap,
                            StColour colour, double dash);
/* Writes it beside the line, and keeps cards and names off that line. */
void st_overlay_paint_distance(const StOverlay *overlay, StPoint from, StPoint to, double metres,
                               StColour colour);
