/* Text through Pango, with the same metrics on every output. Text is never read as markup. */
#pragma once

#include "draw/fonts.h"
#include "draw/label-space.h"

/* A layout in points, for the calling thread alone. `text` may be NULL. */
PangoLayout *st_layout_new(const char *text, const StFont *font);
/* A centred one that the pen may have made before, so it must not be changed. */
PangoLayout *st_pen_dup_layout(const StPen *pen, const char *text, const StFont *font);
/* Width and height in points. */
StPoint st_layout_size(PangoLayout *layout);

/* `at` is the top left corner. */
void st_pen_layout(const StPen *pen, StPoint at, PangoLayout *layout, const StFont *font);
/* `at` is the centre. */
void st_pen_text(const StPen *pen, StPoint at, const char *text, const StFont *font);
/* Turned clockwise about its centre, which is `at`; and the upright box that it then covers. */
void st_pen_turned_layout(const StPen *pen, StPoint at, double degrees, PangoLayout *layout,
                          const StFont *font);
StRect st_layout_turned_box(PangoLayout *layout, StPoint at, double degrees, double point);

/* Writes a short text beside `anchor`. FALSE if there is no room for it. */
gboolean st_pen_label(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
                      const StFont *font);
/* The same for a name that must not be taken for one of the `rivals`: it may get a leader line. */
gboolean st_pen_name(const StPen *pen, StLabelSpace *space, StRect anchor, const GArray *rivals,
                     const char *text, const StFont *font);
/* The same for one that must be read: it stands further off if need be, or covers what it must. */
void st_pen_squeeze_label(const StPen *pen, StLabelSpace *space, StRect anchor, const char *text,
                          const StFont *font);
