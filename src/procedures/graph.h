/* What a procedure is compiled to: terms, each worked out from earlier ones. Nothing jumps; a line
 * with a condition chooses between its new value and the old one. A term's stage is the last roll
 * that it depends on, counted from 1, so stage 0 follows from the facts alone. */
#pragma once

#include <glib.h>

/* The index of a term. */
typedef guint StRef;

/* Every graph starts with these two constants. */
enum {
  ST_ZERO,
  ST_ONE
};

typedef enum {
  ST_OP_CONSTANT,
  ST_OP_FACT, /* `data` is the StFact */
  ST_OP_ROLL,
  ST_OP_ADD,
  ST_OP_SUBTRACT,
  ST_OP_MULTIPLY,
  ST_OP_DIVIDE,
  ST_OP_MIN,
  ST_OP_MAX,
  ST_OP_FLOOR,
  ST_OP_IF,
  ST_OP_GIVEN, /* a, unless that is NAN; then b */
  ST_OP_AXIS,  /* the place of a on the StAxis, or -1; b is the scale */
  ST_OP_CELL,  /* row a and column b of an array of doubles that is `number` wide; 0 outside */
  ST_OP_LESS,  /* by more than `number`; from here on they give 0 or 1 */
  ST_OP_EQUAL, /* to within `number` */
  ST_OP_AND,
  ST_OP_OR,
  ST_OP_NOT,
} StOp;

/* Fractions are doubles, so 30 × 1/10 must still count as 3. */
#define ST_HAIR 1e-9

typedef struct {
  StOp op;
  guint stage;
  StRef a, b, c;
  double number;
  gconstpointer data;
} StTerm;

typedef enum {
  ST_AXIS_FROM,
  ST_AXIS_UP_TO,
  ST_AXIS_WORDS
} StAxisKind;

typedef struct {
  double bound;    /* NAN where only a shift leads; INFINITY for all other values */
  gboolean scaled; /* it is in centimetres of table */
} StHeading;

typedef struct {
  StAxisKind kind;
  gboolean stops_at_edge;
  double hair;
  guint n;
  StHeading headings[];
} StAxis;

typedef struct {
  GArray *terms;
  GHashTable *known; /* while it is being built */
  gboolean overflowed;
} StGraph;

void st_graph_init(StGraph *graph);
/* Frees what only building needs. */
void st_graph_finish(StGraph *graph);
void st_graph_clear(StGraph *graph);

/* Constants are folded, and equal terms are one. Past ST_MAX_TERMS it gives ST_ZERO. */
StRef st_graph_add(StGraph *graph, StTerm term);
StRef st_graph_constant(StGraph *graph, double value);
StRef st_graph_op(StGraph *graph, StOp op, StRef a, StRef b);
StRef st_graph_if(StGraph *graph, StRef condition, StRef then, StRef otherwise);
/* 1 for anything but 0. */
StRef st_graph_truth(StGraph *graph, StRef a);

static inline const StTerm *
st_graph_term(const StGraph *graph, StRef ref)
{
  return &g_array_index(graph->terms, StTerm, ref);
}

/* Works out the listed terms, none of them a fact or a roll, into `values`, which is by StRef. */
void st_graph_evaluate(const StGraph *graph, const StRef *refs, guint n, double *values);
