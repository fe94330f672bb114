/* A row of an StNumberList: two lines of text between a number and small marks. It paints itself,
 * so that changing it never costs a new layout of the window. */
#pragma once

#include "draw/pen.h"

#include <gtk/gtk.h>

typedef struct {
  char *number, *text, *aside; /* owned, and plain; any may be NULL */
  gboolean heading, dim;
  StColour stripe;      /* at its left edge, or 0 */
  const char *icons[2]; /* names of icons, or NULL */
  const char *state;    /* what the icons say, in a word, or NULL */
  gboolean warning;     /* colours the first icon */
} StRowContent;

void st_row_content_clear(StRowContent *content);

#define ST_TYPE_LIST_ROW (st_list_row_get_type())
G_DECLARE_FINAL_TYPE(StListRow, st_list_row, ST, LIST_ROW, GtkWidget)

/* Takes what `content` holds. NULL empties the row. */
void st_list_row_fill(StListRow *self, StRowContent *content);
gboolean st_list_row_is_filled(StListRow *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StRowContent, st_row_content_clear)
