/* The header and the footer of a page. Units are points. */
#pragma once

#include "draw/pen.h"
#include "model/scenario.h"

/* What every page carries. The texts are borrowed, and may be NULL. */
typedef struct {
  const char *title, *footer;
  const char *owner;   /* says whose secret the page is */
  const char *part;    /* goes with the page number */
  gboolean true_scale; /* adds the 100 mm check bar */
  gboolean cover;      /* the page bears the title itself, so the header has only the owner */
} StMargins;

/* The room that they leave on a page of this size. It is centred from side to side. */
StRect st_margins_body(const StMargins *margins, StPoint size);
void st_paint_margins(const StPen *pen, const StMargins *margins, StPoint size, guint page);

/* The red label of what is secret, for pictures too. `side` is NULL for the umpire, and `at` is the
 * text's top left corner. */
char *st_secret_dup_label(const StSide *side);
PangoLayout *st_secret_label_new(const char *text, double width);
void st_paint_secret_label(const StPen *pen, PangoLayout *layout, StPoint at);
