/* Lays a position's counters out on the map and paints them. The same layout serves picking, so a
 * click hits what is seen. */
#pragma once

#include "draw/counter-face.h"
#include "draw/lettering.h"

typedef struct {
  const StCounter *counter;
  StPoint centre; /* shifted from its true place when it is in a stack */
} StPlaced;

typedef struct {
  const StPosition *position; /* borrowed */
  double size;                /* in metres */
  GArray *placed;             /* of StPlaced, from the bottom up */
} StCounterLayout;

/* Keeps painted faces for reuse on the screen. For one thread. */
typedef GHashTable StSprites;
StSprites *st_sprites_new(void);

/* A counter is 2 cm of table, or larger where that would be too small to read. */
double st_counter_size(const StMap *map, double point);

/* Counters at about the place of `fanned`, which may be unset, are spread out in a row. */
StCounterLayout st_counter_layout_new(const StPosition *position, double point, StPoint fanned);
void st_counter_layout_clear(StCounterLayout *layout);
/* Shifts the counters that hang over the edge, for a picture that ends there. */
void st_counter_layout_keep_within(StCounterLayout *layout, StRect bounds);

StRect st_counter_layout_box(const StCounterLayout *layout, StPoint centre);
/* Where the counter, or the hip over it, is drawn. Unset if it is off the table. */
StPoint st_counter_layout_centre(const StCounterLayout *layout, const StCounter *counter);
/* The topmost counter there, or NULL. */
const StCounter *st_counter_layout_pick(const StCounterLayout *layout, StPoint at);
void st_counter_layout_reserve(const StCounterLayout *layout, StLabelSpace *space);

/* `sprites` is NULL for vector output. */
void st_paint_counters(const StPen *pen, const StCounterLayout *layout, const StRuleset *rules,
                       StSprites *sprites);
void st_paint_counter_names(const StPen *pen, const StCounterLayout *layout, StLabelSpace *space);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StCounterLayout, st_counter_layout_clear)
