/* Keeps labels off each other and off the counters. It knows only boxes, in any one unit. */
#pragma once

#include "base/geometry.h"

typedef struct {
  StRect within;
  GArray *taken;    /* of StRect */
  GArray *counters; /* those of them that are counters */
  GArray *labels;   /* those of them that st_label_space_place() found */
} StLabelSpace;

StLabelSpace st_label_space_new(StRect within);
StLabelSpace st_label_space_copy(const StLabelSpace *space);
void st_label_space_clear(StLabelSpace *space);
void st_label_space_take(StLabelSpace *space, StRect box);
/* A label with this same box as its anchor will not stand nearer to another counter. */
void st_label_space_take_counter(StLabelSpace *space, StRect box);
/* Takes a free box of `size` beside `anchor`, looking up to `rings` boxes away. If there is none,
 * it takes the least crowded when `insist` is set, and otherwise returns FALSE. */
gboolean st_label_space_place(StLabelSpace *space, StRect anchor, StPoint size, int rings,
                              gboolean insist, StRect *box);
/* Takes a free box for the name of what is in `anchor`, where it could be read for none of the
 * `rivals`, which are boxes. Failing that it takes one from which a line can lead to its owner,
 * and sets the two ends of `leader`; otherwise they are unset. FALSE if there is no room. */
gboolean st_label_space_place_name(StLabelSpace *space, StRect anchor, const GArray *rivals,
                                   StPoint size, StRect *box, StPoint leader[2]);
/* The box, or if it is covered, the clearest one close by that lies `within`. It takes nothing. */
StRect st_label_space_dodge(const StLabelSpace *space, StRect box, StRect within);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StLabelSpace, st_label_space_clear)
