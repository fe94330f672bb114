/* The fonts of maps and pages. Each thread loads its own, as Pango requires. */
#pragma once

#include "draw/pen.h"

#define ST_HALO_ALPHA 0.9
#define ST_HALO_WIDTH 0.3 /* of the size */

typedef struct {
  double size; /* in points */
  StColour colour;
  gboolean bold, italic, serif;
  gboolean halo;
} StFont;

/* An empty layout in points, with the same metrics on every output. It belongs to the calling
 * thread. */
PangoLayout *st_font_layout_new(const StFont *font);

/* Starts loading the fonts of a map on another core, for the calling thread's first layout. */
void st_fonts_load_ahead(void);
/* Ends that, if no layout has. A thread that loads ahead must call it before it ends. */
void st_fonts_finish_loading(void);
