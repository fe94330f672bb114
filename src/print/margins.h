/* The header and the footer of a page. Units are points. */
#pragma once

#include "draw/pen.h"

/* What every page carries. The texts are borrowed, and may be NULL. */
typedef struct {
  const char *title, *footer;
  const char *owner;   /* says whose secret the page is */
  const char *part;    /* goes with the page number */
  gboolean true_scale; /* adds the 100 mm check bar */
} StMargins;

/* The room that they leave on a page of this size. It is centred from side to side. */
StRect st_margins_body(const StMargins *margins, StPoint size);
void st_paint_margins(const StPen *pen, const StMargins *margins, StPoint size, guint page);
