/* Pages that content flows down: headings, paragraphs and tables go on to a new page when they
 * must. Every page gets a header and a footer. Units are points. */
#pragma once

#include "draw/lettering.h"

typedef enum {
  ST_PAPER_A4,
  ST_PAPER_LETTER,
  ST_PAPER_A3
} StPaper;

/* "a4", "letter", "a3"; NULL ends them. */
extern const char *const st_paper_names[];

/* Upright. */
StPoint st_paper_size(StPaper paper);
/* Letter where the locale uses it, or else A4. */
StPaper st_paper_of_locale(void);

typedef struct {
  StPen pen;
  StRect body; /* the page less its margins */
  double y;    /* where the next thing goes */
  guint page;
  const char *title, *owner, *footer; /* borrowed; `owner` says whose secret the page is */
} StFlow;

/* Starts the first page. */
StFlow st_flow_begin(cairo_t *cr, StPaper paper, const char *title, const char *owner,
                     const char *footer);
void st_flow_new_page(StFlow *flow);
/* Goes on to a new page unless this much is left. Returns whether it did. */
gboolean st_flow_need(StFlow *flow, double height);

/* It stays with the first lines of what follows. */
void st_flow_heading(StFlow *flow, const char *text);
void st_flow_text(StFlow *flow, const char *text, const StFont *font);

typedef struct {
  const char *title;
  double share; /* of the width */
} StColumn;

typedef struct {
  StFlow *flow;
  const StColumn *columns;
  guint n_columns;
} StTable;

StTable st_table_begin(StFlow *flow, const StColumn *columns, guint n_columns);
/* Cells may be NULL. Returns the first cell's box, at least `least_height` high, for a picture. */
StRect st_table_row(StTable *table, const char *const *cells, double least_height);
