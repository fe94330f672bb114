/* Text through Pango, with the same metrics on every output. Text is never read as markup. */
#pragma once

#include "draw/fonts.h"

/* A layout in points. It belongs to the calling thread. */
PangoLayout *st_layout_new(const char *text, const StFont *font);
/* A centred one that the pen may have made before, so it must not be changed. */
PangoLayout *st_pen_dup_layout(const StPen *pen, const char *text, const StFont *font);
/* Width and height in points. */
StPoint st_layout_size(PangoLayout *layout);

/* `at` is the top left corner. */
void st_pen_layout(const StPen *pen, StPoint at, PangoLayout *layout, const StFont *font);
/* `at` is the centre. */
void st_pen_text(const StPen *pen, StPoint at, const char *text, const StFont *font);

/* Keeps labels off each other and off the counters. */
typedef struct {
  StRect within;
  GArray *taken; /* of StRect */
} StLabelSpace;

StLabelSpace st_label_space_new(StRect within);
void st_label_space_clear(StLabelSpace *space);
void st_label_space_take(StLabelSpace *space, StRect box);
/* Takes a free box of `size` beside `anchor`, looking up to `rings` boxes away. If there is none,
 * it takes the least crowded when `insist` is set, and otherwise returns FALSE. */
gboolean st_label_space_place(StLabelSpace *space, StRect anchor, StPoint size, int rings,
                              gboolean insist, StRect *box);
/* The box, or if it is covered, the clearest one close by that lies `within`. It takes nothing. */
StRect st_label_space_dodge(const StLabelSpace *space, StRect box, StRect within);

/* Writes a short text beside `anchor` if there is room for it. */
void st_pen_label(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
                  const StFont *font);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StLabelSpace, st_label_space_clear)
