/* Where a position's counters lie on the map. Painting and picking share it, so a click hits what
 * is seen. It is good until the position or the size of a point changes. */
#pragma once

#include "draw/label-space.h"
#include "model/position.h"

typedef struct {
  const StCounter *counter;
  StPoint centre; /* shifted from its true place when it is in a stack */
} StPlaced;

typedef struct {
  const StPosition *position; /* borrowed */
  double size;                /* in metres */
  GArray *placed;             /* of StPlaced, from the bottom up */
  GArray *set_up;             /* likewise, as they lay before the first step */
} StCounterLayout;

/* A counter is 2 cm of table, or larger where that would be too small to read. */
double st_counter_size(const StMap *map, double point);

/* Counters at about the place of `fanned`, which may be unset, are spread out in a row. */
StCounterLayout st_counter_layout_new(const StPosition *position, double point, StPoint fanned);
void st_counter_layout_clear(StCounterLayout *layout);
/* Shifts the counters that hang over the edge, for a picture that ends there. */
void st_counter_layout_keep_within(StCounterLayout *layout, StRect bounds);

static inline const StPlaced *
st_counter_layout_get(const StCounterLayout *layout, guint index)
{
  return &g_array_index(layout->placed, StPlaced, index);
}

StRect st_counter_layout_box(const StCounterLayout *layout, StPoint centre);
/* The box with the margin that labels keep from it. */
StRect st_counter_layout_room(const StCounterLayout *layout, StPoint centre);
/* Where the counter, its carrier or the hip over them is drawn. Unset if it is off the table. */
StPoint st_counter_layout_centre(const StCounterLayout *layout, const StCounter *counter);
/* The topmost counter there, or NULL. */
const StCounter *st_counter_layout_pick(const StCounterLayout *layout, StPoint at);
/* Takes the boxes of those that are within the space. */
void st_counter_layout_reserve(const StCounterLayout *layout, StLabelSpace *space);
/* The same for the set-up, so the boxes are alike at every step of a game. */
void st_counter_layout_reserve_set_up(const StCounterLayout *layout, StLabelSpace *space);

/* Leaves no counter to paint or pick, and none for names to stand aside for. */
void st_counter_layout_hide(StCounterLayout *layout);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StCounterLayout, st_counter_layout_clear)
