/* Something as large as the table, at true scale: tiles with an index, or one large page. */
#pragma once

#include "print/sheets/sheet.h"

/* Lines and names are larger than on a page, since they are read from across the table. */
#define ST_TRUE_SCALE_POINT 1.25

typedef struct {
  const char *title;
  gboolean as_poster;
  /* Once for each page, with a pen in metres. */
  void (*paint)(const StPen *ground, const StSheet *sheet, gconstpointer data);
  /* For the index, with a pen in points. */
  void (*paint_small)(const StPen *pen, const StSheet *sheet, StRect box, gconstpointer data);
  gconstpointer data;
} StTrueScale;

/* Gives the pages that it will take. If that passes a limit, it stops the page writer. */
guint st_plan_true_scale(const StSheet *sheet, gboolean as_poster);
void st_write_true_scale(const StSheet *sheet, const StTrueScale *subject);
