/* Pages that content flows down: headings, paragraphs and tables go on to a new column or page when
 * they must. Every page gets a header and a footer. Units are points. */
#pragma once

#include "draw/lettering.h"
#include "print/margins.h"
#include "print/page-writer.h"
#include "print/paper.h"
#include "print/paragraph-cache.h"

/* Of hairlines, and of the ground behind a table's titles. */
#define ST_RULE 0xA8A090
#define ST_SHADE 0xEFEADC

/* How content is fitted to its pages. The margins stay as they are. */
typedef struct {
  double zoom;
  double depth; /* the share of each page's height that is used */
} StFit;

#define ST_FULL_SIZE ((StFit){1, 1})

typedef struct {
  StPen pen;          /* it may change with the page */
  StRect body;        /* the present column: with only one, the page less its margins */
  double y;           /* where the next thing goes */
  guint page, column; /* from 1, and from 0 */
  gboolean compact;   /* smaller headings and tables */
  StPageWriter *writer;
  StParagraphCache *paragraphs; /* borrowed, or NULL */

  /*< private >*/
  StMargins margins;
  StPoint size;
  StFit fit, next_fit; /* of this page, and of those to come */
  StRect whole, aside, figure;
  guint n_columns;
  double top, deepest; /* of the columns */
  double to_balance;   /* the height of text that they have still to share, or 0 */
} StFlow;

/* Starts a page. */
StFlow st_flow_open(StPageWriter *writer, StPoint size, const StMargins *margins);
StFlow st_flow_open_fitted(StPageWriter *writer, StPoint size, const StMargins *margins, StFit fit);
void st_flow_new_page(StFlow *flow);
/* To the next column, or from the last to a new page. */
void st_flow_new_column(StFlow *flow);
/* Goes on to a new column unless this much is left. Returns whether it did. */
gboolean st_flow_need(StFlow *flow, double height);
/* Nothing more will reach the paper. */
gboolean st_flow_has_stopped(const StFlow *flow);
/* It is only being measured, so what is slow to paint can be skipped. */
gboolean st_flow_is_trial(const StFlow *flow);
/* Moves down past something that the caller has painted. */
void st_flow_advance(StFlow *flow, double height);

static inline double
st_flow_width(const StFlow *flow)
{
  return flow->body.x1 - flow->body.x0;
}

/* Goes on below all that is on the page, in this many columns. */
void st_flow_set_columns(StFlow *flow, guint n_columns);
/* Calls `write` twice: to measure its text, and to set it in columns that end level. Columns that
 * `figure` stands in start below it. The flow goes on below them all. */
void st_flow_in_columns(StFlow *flow, guint n_columns, StRect figure,
                        void (*write)(StFlow *flow, gconstpointer data), gconstpointer data);
double st_flow_column_start(const StFlow *flow, guint n_columns, guint column);
/* Takes a box at the right, for a picture. Headings and text go past it; tables start below. */
StRect st_flow_set_aside(StFlow *flow, StPoint size);
void st_flow_pass_aside(StFlow *flow);

/* A line across the column, here. */
void st_flow_rule(const StFlow *flow, StColour colour, double width);
/* It stays with the first lines of what follows, or with `following` points of it. */
void st_flow_heading(StFlow *flow, const char *text);
void st_flow_heading_over(StFlow *flow, const char *text, double following);
void st_flow_text(StFlow *flow, const char *text, const StFont *font);
/* With the marks of base/prose.h. */
void st_flow_prose(StFlow *flow, const char *prose, const StFont *font);
/* One paragraph that starts with `lead` in bold. */
void st_flow_item(StFlow *flow, const char *lead, const char *text, const StFont *font);

typedef struct {
  const char *title;
  double share; /* of the width */

} StColumn;

typedef struct {
  StFlow *flow;
  const StColumn *columns;
  guint n_columns;
  const char *styles;
} StTable;

/* The titles, if there are any, are repeated on each page. */
StTable st_table_begin(StFlow *flow, const StColumn *columns, guint n_columns);
/* `styles` has a letter for each column: l for left or c for centred, in capitals for bold. Columns
 * past its end are as the last. */
StTable st_table_begin_styled(StFlow *flow, const StColumn *columns, guint n_columns,
                              const char *styles);
/* Cells may be NULL. Returns the first cell's box, at least `least_height` high, for a picture. */
StRect st_table_row(StTable *table, const char *const *cells, double least_height);
/* Another cell's box in the row whose first is `first`. */
StRect st_table_cell(const StTable *table, StRect first, guint column);

/* As much as one layout or cell takes, up to a space if there is one. */
char *st_text_dup_first_piece(const char *text);
